#include <gtest/gtest.h>

#include <fstream>

#include "lib/support/temp_folder.hpp"
#include "lib/support/testing.hpp"
#include "tools/import/readers.hpp"

namespace judge {
namespace {

using PackageFiles = std::map<std::string, std::string>;

const std::string kAbsent = "(absent)", kLinkOut = "(a link out of the package)";

/// Why the package of `files` is refused, once `changes` are made to it.
std::string refusal_of(const PackageFiles& files, PackageFiles changes) {
  const TempFolder folder, scratch;
  const fs::path root = folder.path() / "sum";
  write_file(folder.path() / "private.c", "name: x\n");
  changes.insert(files.begin(), files.end());
  for (const auto& [name, text] : changes) {
    if (text == kAbsent) continue;
    fs::create_directories((root / name).parent_path());
    if (text == kLinkOut) {
      fs::create_symlink(folder.path() / "private.c", root / name);
    } else {
      std::ofstream(root / name) << text;
    }
  }
  return error_of([&] { read_package(root, {scratch.path(), {".c"}, false, say_nothing}); });
}

const PackageFiles kKattisFiles{{"problem.yaml", "name: Sum\n"},
                                {".timelimit", "1.5\n"},
                                {"problem_statement/problem.en.tex", "Add them.\n"},
                                {"data/secret/1.in", "1 0\n"},
                                {"data/secret/1.ans", "1\n"},
                                {"data/secret/2.in", "5 1\n"},
                                {"data/secret/2.ans", "6\n"},
                                {"submissions/accepted/sum.c", "int main() {}\n"}};

TEST(KattisPackage, IsRefusedIfItWouldGiveWrongVerdicts) {
  const std::string yaml = "problem.yaml", custom = "validation: custom",
                    modern = "problem_format_version: 2025-09\nname: Sum\n";
  const std::vector<std::pair<PackageFiles, std::string>> rows{
      {{}, "no error"},
      {{{yaml, modern + "type: submit-answer"}}, "submit-answer"},
      {{{yaml, modern + "type: multi-pass"}}, "output validator is missing"},
      {{{yaml, "problem_format_version: 2031-01"}}, "not 2031-01"},
      {{{yaml, "name: a\nlimits: [\n"}}, "problem.yaml: line 3"},
      {{{yaml, "limits: {memory: lots}"}}, "limits: memory: expected a number"},
      {{{yaml, custom}}, "output validator is missing"},
      {{{yaml, custom}, {"output_validators/v.hs", ""}}, "v.hs, is in a"},
      {{{yaml, custom}, {"output_validators/a.c", ""}, {"output_validators/b.hs", ""}},
       "several output validators"},
      {{{yaml, custom}, {"output_validators/v/v.c", ""}, {"output_validators/v/build", "cc -DX"}},
       "defines macros"},
      {{{yaml, "validator_flags: float_tolerance"}}, "float_tolerance needs a number"},
      {{{"data/secret/testdata.yaml", "grading: custom"}}, "custom grader"},
      {{{"data/secret/2.yaml", "args: [x]"}}, "passes arguments to the solution"},
      {{{"data/secret/2.files/x", ""}}, "gives files to the solution"},
      {{{"data/secret/1.in", kAbsent},
        {"data/secret/2.in", kAbsent},
        {"data/sample/1.in", ""},
        {"data/sample/1.ans", ""},
        {"generators/generators.yaml", ""}},
       "only samples"},
      {{{"data/secret/2.ans", kAbsent}}, "data/secret/2.in has no .ans"},
      {{{".timelimit", "1,5"}}, ".timelimit: expected a number of seconds, found \"1,5\""}};
  for (const auto& [changes, words] : rows) {
    EXPECT_PRED2(mentions, refusal_of(kKattisFiles, changes), words);
  }
}

TEST(KattisPackage, CannotLinkOutside) {
  for (const std::string link : {"data/secret/2.in", "submissions/accepted/sum.c", "problem.yaml",
                                 "problem_statement/problem.en.tex"}) {
    EXPECT_PRED2(mentions, refusal_of(kKattisFiles, {{link, kLinkOut}}),
                 link + " points outside the package");
  }
}

TEST(PolygonPackage, IsRefusedIfItCannotWork) {
  const std::string xml = R"(<problem short-name="add">
<names><name language="english" value="Add"/></names>
<judging input-file="" output-file=""><testset name="tests">
  <time-limit>2500</time-limit><memory-limit>67108864</memory-limit>
  <input-path-pattern>tests/%03d</input-path-pattern>
  <answer-path-pattern>tests/%03d.a</answer-path-pattern>
  <tests><test/></tests>
</testset></judging>
<assets><checker type="testlib"><source path="files/check.c"/></checker></assets></problem>)";
  const PackageFiles files{
      {"problem.xml", xml}, {"files/check.c", ""}, {"tests/001", "1 0\n"}, {"tests/001.a", "1\n"}};
  const auto refusal_with = [&](const char* old, const char* changed) {
    return refusal_of(files, {{"problem.xml", replace_all(xml, old, changed)}});
  };
  EXPECT_EQ(refusal_of(files, {}), "no error");
  EXPECT_PRED2(mentions, refusal_of(files, {{"tests/001", kAbsent}}),
               "tests/001 is missing; download the full");
  EXPECT_PRED2(mentions, refusal_with("</names>", ""), "problem.xml: line");
  EXPECT_PRED2(mentions, refusal_with("<judging", "<judging run-count=\"2\""), "more than once");
  EXPECT_PRED2(mentions, refusal_with("files/check.c", "../private.c"),
               "points outside the package");
}

}  // namespace
}  // namespace judge
