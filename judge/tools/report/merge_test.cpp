#include "tools/report/merge.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "lib/support/error.hpp"

namespace judge {
namespace {

/// Shard `number` of a run of a.c on three cases, of which the second is WA.
SavedRun saved_shard_of(size_t number, size_t count) {
  Result result{.problem = "sum", .solution = "a.c", .shard = {number, count}, .selected_count = 3};
  result.groups = {{{.name = "all", .points = 30, .score = Group::Score::kSum}, 3}};
  for (size_t index = number - 1; index < 3; index += count) {
    result.cases.push_back({.name = fmt::format("case-{}", index),
                            .index = index,
                            .group = "all",
                            .verdict = index == 1 ? Verdict::kWA : Verdict::kAC,
                            .credit = index == 1 ? 0.0 : 1.0});
  }
  return {fmt::format("{}.json", number), {result}};
}

std::string merge_error(std::vector<SavedRun> runs) {
  try {
    merge_runs(std::move(runs));
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

TEST(Merge, GivesTheWholeResultInAnyOrderAndWithEmptyShards) {
  const auto results = merge_runs(
      {saved_shard_of(4, 4), saved_shard_of(3, 4), saved_shard_of(1, 4), saved_shard_of(2, 4)});
  ASSERT_EQ(results.size(), 1U);
  EXPECT_EQ(results[0].shard, Shard{});
  EXPECT_EQ(verdict_of(results[0]), Verdict::kWA);
  EXPECT_DOUBLE_EQ(score_of(results[0]).value_or(Score{}).earned, 20);
}

TEST(Merge, PutsCasesInTheProblemsOrder) {
  const auto results = merge_runs({saved_shard_of(2, 2), saved_shard_of(1, 2)});
  Strings names;
  for (const CaseResult& test : results.at(0).cases) names.push_back(test.name);
  EXPECT_EQ(names, (Strings{"case-0", "case-1", "case-2"}));
}

TEST(Merge, TakesTheBuildFromAShardThatHasCases) {
  std::vector runs{saved_shard_of(1, 2), saved_shard_of(1, 1)};
  runs[0].results[0].cases.clear();
  Result& built = runs[1].results[0];
  built.shard = {2, 2};
  built.compiled = false;
  built.compiler_output = "error";
  const Result whole = merge_runs(runs).at(0);
  EXPECT_EQ(verdict_of(whole), Verdict::kCE);
  EXPECT_EQ(whole.compiler_output, "error");
}

TEST(Merge, CombinesOtherSolutionsAndProblems) {
  std::vector runs{saved_shard_of(1, 1), saved_shard_of(1, 1), saved_shard_of(1, 1)};
  runs[1].results[0].solution = "b.c";
  runs[2].results[0].problem = "product";
  runs[2].results[0].problem_fingerprint = "other";
  auto results = merge_runs(runs);
  ASSERT_EQ(results.size(), 3U);
  EXPECT_EQ(results[1].solution, "b.c");
  EXPECT_EQ(unevenly_judged(results), Strings{});
  results[1].limits.time = 2s;
  EXPECT_EQ(unevenly_judged(results), Strings{"sum"});
}

TEST(Merge, KeepsASolutionThatOneRunWasGivenTwice) {
  std::vector runs{saved_shard_of(1, 2), saved_shard_of(2, 2)};
  for (SavedRun& run : runs) run.results.push_back(run.results[0]);
  EXPECT_EQ(merge_runs(runs).size(), 2U);
}

TEST(Merge, NamesMissingShards) {
  EXPECT_EQ(merge_error({saved_shard_of(1, 3), saved_shard_of(3, 3)}),
            "shard 2/3 is missing for a.c on sum");
  EXPECT_EQ(merge_error({saved_shard_of(1, 4), saved_shard_of(2, 4), saved_shard_of(3, 4)}),
            "shard 4/4 is missing for a.c on sum");  // Though it would hold no case.
  EXPECT_EQ(merge_error({saved_shard_of(2, 3)}), "shards 1/3, 3/3 are missing for a.c on sum");
  EXPECT_TRUE(merge_error({saved_shard_of(1, 99)})
                  .ends_with("10/99, 11/99 and 88 more are missing for a.c on sum"));
}

TEST(Merge, NamesARepeatedShardOrRun) {
  SavedRun copy = saved_shard_of(2, 2);
  copy.file = "copy.json";
  EXPECT_EQ(merge_error({saved_shard_of(2, 2), saved_shard_of(1, 2), copy}),
            "shard 2/2 of a.c on sum is repeated: it is in 2.json and in copy.json");
  EXPECT_EQ(merge_error({saved_shard_of(1, 1), saved_shard_of(1, 1)}),
            "a.c on sum is repeated: it is in 1.json and in 1.json");
}

TEST(Merge, NamesAMismatchedShardAndTheReason) {
  const std::vector<std::pair<std::function<void(Result&)>, std::string>> changes{
      {[](Result& r) { r.problem_fingerprint = "x"; }, "the problem or its test cases differ"},
      {[](Result& r) { r.groups[0].group.points = 1; }, "the problem or its test cases differ"},
      {[](Result& r) { r.solution_hash = "x"; }, "the solution's source differs"},
      {[](Result& r) { r.language = "x"; }, "the languages differ"},
      {[](Result& r) { r.limits.memory = kMiB; }, "the limits differ"},
      {[](Result& r) { r.selected_count = 2; }, "the selected test cases differ"},
      {[](Result& r) { r.selection_hash = "x"; }, "the selected test cases differ"},
      {[](Result& r) { r.compiled = false; }, "it compiled in only one of them"}};
  for (const auto& [change, reason] : changes) {
    SavedRun second = saved_shard_of(2, 2);
    change(second.results[0]);
    EXPECT_EQ(merge_error({saved_shard_of(1, 2), second}),
              "shard 2/2 (2.json) does not match shard 1/2 (1.json) for a.c on sum: " + reason);
  }
  EXPECT_EQ(merge_error({saved_shard_of(1, 1), saved_shard_of(2, 3)}),
            "shard 2/3 (2.json) does not match 1.json for a.c on sum: "
            "the numbers of shards differ");
}

TEST(Merge, RefusesCasesThatOverlapOrAreLost) {
  SavedRun second = saved_shard_of(2, 2);
  second.results[0].cases[0] = saved_shard_of(1, 2).results[0].cases[0];
  EXPECT_TRUE(
      merge_error({saved_shard_of(1, 2), second})
          .starts_with("shard 1/2 (1.json) and shard 2/2 (2.json) both have the test case case-0"));
  second.results[0].cases.clear();
  EXPECT_TRUE(merge_error({saved_shard_of(1, 2), second})
                  .starts_with("the shards have 2 test cases of a.c on sum, but the run had 3"));
}

}  // namespace
}  // namespace judge
