#include <algorithm>
#include <array>

#include "harness/advice/advice.hpp"
#include "harness/workspace/bare_folder.hpp"
#include "harness/workspace/companion.hpp"
#include "harness/workspace/file_roles.hpp"
#include "harness/workspace/layouts.hpp"
#include "harness/workspace/manifest.hpp"
#include "lib/edit/journal.hpp"
#include "lib/support/error.hpp"
#include "lib/support/invocation.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// How the files of new cases are named: a number, and the texts before and after it.
struct Numbering {
  std::string input_start, input_end, answer_start, answer_end;
  size_t first = 1;
  size_t digits = 1;

  NewPair pair(size_t number) const {
    const std::string text = fmt::format("{:0{}}", number, digits);
    return {input_start + text + input_end, answer_start + text + answer_end};
  }
};

Strings names_in(const fs::path& folder) {
  Strings names;
  for (const fs::path& entry : list_folder(folder)) {
    if (is_file(entry)) names.push_back(entry.filename());
  }
  return names;
}

bool has_an_input(const Strings& files) {
  return std::ranges::any_of(files, [](const std::string& file) {
    const std::optional<CaseFile> part = case_file_by_convention(file);
    return part && part->role == FileRole::kInput;
  });
}

/// `.cph/.A.cpp_HASH.prob`. The hash is that of a path on some machine, so it is ignored.
std::optional<CasesBeside> in_prob_file(const fs::path& source, const Notify& warn) {
  const std::string start = "." + source.filename().native() + "_";
  std::set<fs::path> files;
  std::error_code no_folder;
  for (const fs::path& file : fs::directory_iterator(source.parent_path() / ".cph", no_folder)) {
    const std::string name = file.filename();
    if (name.ends_with(".prob") && name.substr(0, name.rfind('_') + 1) == start) files.insert(file);
  }
  if (files.empty()) return std::nullopt;
  if (files.size() > 1) {
    std::string choices;
    for (const fs::path& file : files) {
      choices += "\n  " + judge_command("run --tests", {display_path(file), display_path(source)});
    }
    throw Error("cph has several files for {}. Delete the old ones, or choose one:{}",
                display_path(source), choices);
  }
  const fs::path& file = *files.begin();
  const std::string shown = display_path(file.parent_path() / (start + "*.prob"));
  Problem problem = read_prob_file(file, warn);
  if (problem.cases.empty() && !problem.solving.is_interactive) {
    warn(fmt::format("cph has saved no test for {}; add one in the editor", display_path(source)));
  }
  return CasesBeside{std::move(problem), shown, {file}};
}

Numbering refuse_prob_file(const fs::path& source, const CasesBeside& found) {
  throw Error(
      "the editor extension cph stores the test cases of {}, so add this case in the editor{}",
      display_path(source),
      advice(", or import the cases as a problem with: ", Task::kImportPackage,
             {display_path(found.places[0])}));
}

/// `A_input0.txt` or `A_1.in` beside `A.cpp`.
std::optional<CasesBeside> in_named_pairs(const fs::path& source, const Notify& warn) {
  const fs::path folder = source.parent_path();
  const std::string own = source.stem();
  Strings files = names_in(folder);
  std::set<std::string> stems = source_stems(files);
  stems.insert(own);
  std::erase_if(files, [&](const fs::path& file) {
    const bool is_by_product = file.stem() == own && file != source.filename() &&
                               !case_file_by_convention(file);  // Such as A.o.
    return source_named_in(file.native(), stems) != own || is_by_product;
  });
  if (!has_an_input(files)) return std::nullopt;
  CasesBeside found{{.name = "", .cases = pair_files(folder, files, warn)}};
  for (const std::string& file : files) found.places.push_back(folder / file);
  const size_t count = found.problem.cases.size();
  found.description = display_path(found.problem.cases.at(0).input.file) +
                      (count > 1 ? fmt::format(" and {} more", count - 1) : "");
  return found;
}

/// Continues after the pair with the highest number, and names the files as that pair's.
Numbering numbering_of_pairs(const fs::path& source, const CasesBeside& found) {
  const std::string start = source.parent_path() / source.stem();
  Numbering numbering{start + "_", ".in", start + "_", ".ans"};
  for (const Case& test : found.problem.cases) {
    // The number is looked for after the source's name, which may have digits of its own.
    const std::string input = test.input.file;
    const size_t from = input.find_first_of("0123456789", start.size());
    if (from == std::string::npos) continue;
    const std::string number =
        input.substr(from, input.find_first_not_of("0123456789", from) - from);
    if (constexpr size_t kMostDigits = 9; number.size() > kMostDigits) continue;
    std::string answer = input.substr(start.size());
    answer = start + (mentions(answer, "input") ? replace_all(answer, "input", "output")
                                                : replace_all(answer, ".in", ".ans"));
    if (test.answer) answer = test.answer->file;
    const size_t at = answer.find(number, start.size());
    if (at == std::string::npos || answer == input) continue;
    numbering = {input.substr(0, from),  input.substr(from + number.size()),
                 answer.substr(0, at),   answer.substr(at + number.size()),
                 std::stoul(number) + 1, number.size()};
  }
  return numbering;
}

/// `test/` or `tests/` beside the source.
std::optional<CasesBeside> in_test_folder(const fs::path& source, const Notify& warn) {
  for (const char* name : {"test", "tests"}) {
    const fs::path folder = source.parent_path() / name;
    if (!is_folder(folder)) continue;
    Strings files = files_below(folder);
    drop_cases_of_other_sources(files, source_stems(names_in(source.parent_path())), source.stem(),
                                warn);
    if (!has_an_input(files)) continue;
    return CasesBeside{{.name = "", .cases = pair_files(folder, files, warn)},
                       display_path(folder) + "/",
                       {folder}};
  }
  return std::nullopt;
}

Numbering numbering_in(const fs::path& folder) {
  return {folder / "case-", ".in", folder / "case-", ".out"};
}

Numbering numbering_in_test_folder(const fs::path& /*source*/, const CasesBeside& found) {
  return numbering_in(found.places[0]);
}

struct Layout {
  const char* tools;
  std::optional<CasesBeside> (*find)(const fs::path& source, const Notify& warn);
  Numbering (*numbering)(const fs::path& source, const CasesBeside& found);
};

constexpr std::array<Layout, 3> kLayouts{{
    {"cph", in_prob_file, refuse_prob_file},
    {"competitest and CP Editor", in_named_pairs, numbering_of_pairs},
    {"online-judge-tools", in_test_folder, numbering_in_test_folder},
}};

}  // namespace

Problem read_prob_file(const fs::path& file, const Notify& warn) {
  return read_companion_problem(JsonValue::load(file, kMaxManifestSize), warn);
}

std::optional<CasesBeside> cases_beside(const fs::path& source, const Notify& warn) {
  // An `add` may have been killed here.
  if (Journal::exists_in(source.parent_path())) lock_and_recover(source.parent_path());
  for (const Layout& layout : kLayouts) {
    std::optional<CasesBeside> found = layout.find(source, warn);
    if (!found) continue;
    found->description = printable_line(fmt::format(
        "the test cases come from {} (in the format of {})", found->description, layout.tools));
    return found;
  }
  return std::nullopt;
}

std::vector<NewPair> next_pairs_beside(const fs::path& source, size_t count) {
  Numbering numbering = numbering_in(source.parent_path() / "test");
  for (const Layout& layout : kLayouts) {
    const std::optional<CasesBeside> found = layout.find(source, say_nothing);
    if (!found) continue;
    numbering = layout.numbering(source, *found);
    break;
  }
  std::vector<NewPair> pairs;
  for (size_t number = numbering.first; pairs.size() < count; ++number) {
    const NewPair pair = numbering.pair(number);
    if (!is_present(pair.input) && !is_present(pair.answer)) pairs.push_back(pair);
  }
  return pairs;
}

}  // namespace judge
