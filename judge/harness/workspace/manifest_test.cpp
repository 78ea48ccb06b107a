#include "harness/workspace/manifest.hpp"

#include "harness/workspace/test_folder.hpp"

namespace judge {
namespace {

class Manifest : public FolderTest {
 protected:
  testing::AssertionResult refuses(const std::string& keys, std::string_view words) const {
    return fails_with([&] { load(R"({"format": 1, )" + keys + "}"); }, words);
  }
};

TEST_F(Manifest, NeedsOnlyItsFormat) {
  const Problem problem = load(R"({"format": 1})");
  EXPECT_EQ(problem.limits, (Limits{1000ms, 256 * kMiB, 64 * kMiB}));
  EXPECT_EQ(problem.checker.type, Checker::Type::kLines);
  EXPECT_TRUE(problem.cases.empty());
  EXPECT_TRUE(problem.reference.empty());
}

TEST_F(Manifest, ReadsProgramsAndSettings) {
  put("problems/p/check/main.cpp");
  put("problems/shared.cpp");
  const Problem problem = load(R"({"format": 1, "cpp_standard": "c++17", "flags": {"c": ["-O1"]},
      "limits": {"time_ms": 250, "memory_mib": 8, "output_mib": 2, "source_kib": 10},
      "checker": {"type": "testlib", "source": "check", "args": ["x"], "full_points": 100},
      "validator": [{"source": "../shared.cpp", "args": ["n=5"]}], "input_file": "a.in",
      "groups": [{"name": "a", "points": 2.5}, {"name": "b", "score": "sum", "requires": ["a"]}]})");
  EXPECT_EQ(problem.limits, (Limits{250ms, 8 * kMiB, 2 * kMiB}));
  EXPECT_EQ(problem.solving.source_limit, 10 * kKiB);
  EXPECT_EQ(problem.checker, (Checker{.type = Checker::Type::kTestlib,
                                      .source = root() / "problems/p/check",
                                      .args = {"x"},
                                      .full_points = 100}));
  EXPECT_EQ(problem.validators.at(0).source, root() / "problems/shared.cpp");
  EXPECT_EQ(problem.validators.at(0).args, Strings{"n=5"});
  EXPECT_EQ(problem.flags.at("c"), Strings{"-O1"});
  EXPECT_EQ(problem.cpp_standard, "c++17");
  EXPECT_EQ(problem.input_file, "a.in");
  EXPECT_EQ(problem.groups, (std::vector<Group>{{"a", 2.5}, {"b", 0, Group::Score::kSum, {"a"}}}));
}

TEST_F(Manifest, ListedCasesComeFirstAndTheRestInNaturalOrder) {
  for (const char* file : {"10.in", "10.ans", "2.in", "2.out", "z.in", "big/1.in", "2-b.in",
                           ".hidden.in", "2.in~", "notes.txt"}) {
    put(fs::path("testdata/p") / file);
  }
  const Problem problem =
      load(R"({"format": 1, "cases": [{"name": "z"}, {"name": "i", "input": "", "output": ""}]})");
  ASSERT_EQ(case_names(problem), (Strings{"z", "i", "2", "2-b", "10", "big/1"}));
  EXPECT_FALSE(problem.cases[0].answer);
  EXPECT_TRUE(problem.cases[1].answer);
  EXPECT_EQ(problem.cases[4].answer.value_or(Data()).file, root() / "testdata/p/10.ans");
}

TEST_F(Manifest, TwoAnswersToOneCaseMustAgree) {
  put("testdata/p/1.in");
  put("testdata/p/1.out", "3\n4\n");
  put("testdata/p/1.ans", "3\r\n4");
  EXPECT_EQ(load(R"({"format": 1})").cases.at(0).answer.value_or(Data()).file,
            root() / "testdata/p/1.out");
  put("testdata/p/1.ans", "3\n5\n");
  EXPECT_TRUE(refuses(R"("title": "")", "1.ans differ"));
  EXPECT_TRUE(refuses(R"("cases": [{"name": "1"}])", "1.ans differ"));
}

TEST_F(Manifest, SurvivesLinksInACircle) {
  put("testdata/p/a/1.in");
  fs::create_directory_symlink("..", root() / "testdata/p/a/up");
  EXPECT_EQ(case_names(load(R"({"format": 1})")), Strings{"a/1"});
}

TEST_F(Manifest, FindsSolutionsButNeitherHeadersNorTests) {
  for (const char* file : {"main.cpp", "a.c", "main_test.cpp", "lib.h", "wa.cpp", "many/x.c"}) {
    put(fs::path("solutions/p") / file);
  }
  const Problem problem =
      load(R"({"format": 1, "solutions": {"wa.cpp": "WA", "many": {"allow": ["TLE", "AC"]}}})");
  Strings names;
  for (const Solution& solution : problem.claims.solutions)
    names.push_back(solution.source.filename());
  ASSERT_EQ(names, (Strings{"main.cpp", "a.c", "many", "wa.cpp"}));
  EXPECT_TRUE(problem.claims.solutions[1].expected.is_accepted());
  EXPECT_EQ(problem.claims.solutions[2].expected.allow, std::vector{Verdict::kTLE});
  EXPECT_EQ(problem.claims.solutions[3].expected.some, std::vector{Verdict::kWA});
}

TEST_F(Manifest, ReadsHoweverItWasSaved) {
  const std::string text = "{\r\n\"format\": 1,\r\n\"title\": \"T\"}";
  std::string utf16 = "\xFF\xFE";
  for (const char byte : text) utf16 += {byte, '\0'};
  for (const std::string& saved : {text, "\xEF\xBB\xBF" + text, utf16}) {
    EXPECT_EQ(load(saved).about.title, "T");
  }
}

TEST_F(Manifest, NamesTheKeyOrLineOfEachFault) {
  put("problems/p/gen.cpp");
  put("solutions/p/a.c");
  put("testdata/p/stored.in");
  const std::pair<const char*, const char*> faults[] = {
      {R"("limts": {})", R"(problem.json: unknown key "limts"; did you mean "limits"?)"},
      {R"("limits": {"time_ms": "1"})", "limits.time_ms: expected a whole number"},
      {R"("limits": {"time_ms": 0})", "limits.time_ms: expected a whole number"},
      {"\n\"title\": \"a\",", "line 2: JSON does not allow a comma"},
      {"\n// why\n", "line 2: JSON does not allow a comment"},
      {R"("format": 1)", R"(the key "format" is repeated)"},
      {R"("generator": {"source": "gne.cpp"})", R"(did you mean "gen.cpp"?)"},
      {R"("checker": {"source": "gen.cpp"})", R"(checker: the key "type" is missing)"},
      {R"("cases": [{"name": "storde"}])", R"(did you mean "stored"?)"},
      {R"("cases": [{"name": "stored"}, {"name": "stored"}])", "cases[1].name: the case"},
      {R"("cases": [{"name": "stored", "input": ""}])", "is also stored as"},
      {R"("cases": [{"name": "../q/1"}])", "would point outside the folder"},
      {R"("cases": [{"name": "a", "generate": []}])", R"(no generator called "generator")"},
      {R"("cases": [{"name": "a", "generate": []}], "generator": {"source": "gen.cpp"})",
       "main.cpp, which is missing"},
      {R"("cases": [{"name": "stored", "group": "g"}])", R"(no group is called "g")"},
      {R"("groups": [{"name": "a", "requires": ["a"]}])", "no earlier group"},
      {R"("groups": [{"name": "a"}, {"name": "a"}])", "groups[1].name: the group"},
      {R"("reference": "a.c", "solutions": {"a.c": "WA"})", "so it must get AC"},
      {R"("solutions": {"a.c": "WA", "./a.c": "RE"})", "listed twice"},
      {R"("solutions": {"b.c": "WA"})", "solutions.b.c: cannot find"},
      {R"("input_file": "a", "output_file": "a")", "must differ"}};
  for (const auto& [keys, words] : faults) EXPECT_TRUE(refuses(keys, words)) << keys;
  EXPECT_TRUE(fails_with([&] { load(R"({"format": 2, "new": 1})"); }, "newer than this judge"));
}

TEST_F(Manifest, RefusesAnAnswerWithoutItsInput) {
  put("testdata/p/1.out");
  EXPECT_TRUE(refuses(R"("title": "")", "1.out has no input"));
}

TEST_F(Manifest, NoPathLeadsOutOfTheWorkspace) {
  put("../outside.cpp");
  put("problems/p/inside.cpp");
  fs::create_symlink("../../../outside.cpp", root() / "problems/p/link.cpp");
  const auto validator = [](const std::string& path) {
    return R"("validator": {"source": ")" + path + "\"}";
  };
  EXPECT_TRUE(refuses(validator("../../../outside.cpp"), "is not inside"));
  EXPECT_TRUE(refuses(validator(root() / "problems/p/inside.cpp"), "is an absolute path"));
  EXPECT_TRUE(refuses(validator("link.cpp"), "is a link to a file outside"));
  EXPECT_TRUE(refuses(R"("reference": "../../../outside.cpp")", "is not inside"));
  EXPECT_TRUE(fails_with([&] { workspace_.load("../p", {}); }, "is not a valid problem name"));
}

TEST_F(Manifest, KeepsItsStatedLimits) {
  std::string too_many = "0";
  for (size_t i = 0; i < kMaxListedCases; ++i) too_many += ",0";
  EXPECT_TRUE(refuses(R"("cases": [)" + too_many + "]", "the list has more than 100000 entries"));
  EXPECT_TRUE(refuses(R"("note": )" + std::string(100'000, '['), "deeper than 32 levels"));
  EXPECT_TRUE(refuses(std::string(kMaxManifestSize, ' '), "larger than the limit of 16 MiB"));
}

TEST_F(Manifest, SuggestsTheNearestProblemAndCase) {
  put("problems/arena/problem.json");
  EXPECT_TRUE(fails_with([&] { workspace_.load("arnea", {}); }, R"(did you mean "arena"?)"));
  const Problem problem = load(R"({"format": 1, "cases": [{"name": "empty", "input": ""}]})");
  EXPECT_EQ(&find_case(problem, "empty"), problem.cases.data());
  EXPECT_TRUE(fails_with([&] { find_case(problem, "emtpy"); }, R"(did you mean "empty"?)"));
}

}  // namespace
}  // namespace judge
