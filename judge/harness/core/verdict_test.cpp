#include <csignal>

#include "harness/core/fake_runner_test.hpp"

namespace judge {
namespace {

using enum Verdict;
using sandbox::Overrun;
using sandbox::RunResult;

class VerdictTest : public FakeSessionTest {
 protected:
  VerdictTest() {
    problem_.groups = {{"g", 20, Group::Score::kSum}};
    add_cases({"a", "b"}, "g");
  }

  /// A program that prints its input, and ends like this.
  fs::path ending(const RunResult& result) {
    return define([result](FakeRun& run) {
      echo(run);
      run.result = result;
    });
  }

  CaseResult first_case(const RunResult& solution = {}) {
    return judge({ending(solution)})[0].cases[0];
  }

  void expect_rulings(Checker::Type type,
                      const std::vector<std::tuple<RunResult, Verdict, double>>& rows) {
    for (const auto& [run, verdict, credit] : rows) {
      problem_.checker = {.type = type, .source = ending(run)};
      const CaseResult result = first_case();
      EXPECT_EQ(result.verdict, verdict) << run.exit_code << " " << result.message;
      EXPECT_DOUBLE_EQ(result.credit, credit) << run.exit_code << " " << result.message;
    }
  }
};

TEST_F(VerdictTest, ARightOutputCountsOnlyAfterAGoodEnding) {
  EXPECT_EQ(first_case({.cpu = 1s}).verdict, kAC);
  EXPECT_EQ(first_case({.exit_code = 1}).verdict, kRE);
  EXPECT_EQ(first_case({.start_error = ENOEXEC}).verdict, kRE);
  EXPECT_EQ(first_case({.signal = SIGSEGV}).message, "the program was killed by SIGSEGV");
  problem_.cases[0].answer.reset();
  EXPECT_EQ(first_case().verdict, kUnchecked);
}

TEST_F(VerdictTest, AnOverrunComesBeforeTheCrashThatItCauses) {
  EXPECT_EQ(first_case({.overrun = Overrun::kMemory, .signal = SIGSEGV}).verdict, kMLE);
  EXPECT_EQ(first_case({.overrun = Overrun::kOutput, .signal = SIGKILL}).verdict, kOLE);
  EXPECT_EQ(first_case({.signal = SIGABRT, .cpu = 1s + 1us}).verdict, kTLE);
}

TEST_F(VerdictTest, ABusyMachineIsNotTheSolutionsFault) {
  const CaseResult starved =
      first_case({.overrun = Overrun::kStarved, .signal = SIGKILL, .cpu = 740ms, .wall = 20s});
  EXPECT_EQ(starved.verdict, kJE);
  EXPECT_NE(starved.message.find("the machine is too busy"), std::string::npos);
  EXPECT_EQ(starved.exit_status.kind, ExitStatus{}.kind);
  EXPECT_EQ(first_case({.overrun = Overrun::kStarved, .cpu = 1s + 1us}).verdict, kTLE);
  EXPECT_EQ(first_case({.overrun = Overrun::kIdle, .wall = 20s}).verdict, kTLE);
}

TEST_F(VerdictTest, AnInteractorWinsIfItIsBrokenOrHadMadeUpItsMind) {
  const auto verdict_against = [&](const RunResult& interactor) {
    problem_.interactor = {.type = Checker::Type::kKattis, .source = ending(interactor)};
    return first_case({.overrun = Overrun::kIdle}).verdict;
  };
  EXPECT_EQ(verdict_against({.signal = SIGSEGV}), kJE);
  EXPECT_EQ(verdict_against({.exit_code = 43}), kWA);
  EXPECT_EQ(verdict_against({.exit_code = 43, .errors = "more?"}), kTLE);
  EXPECT_EQ(verdict_against({.exit_code = 42}), kTLE);
}

TEST_F(VerdictTest, TestlibEndings) {
  expect_rulings(Checker::Type::kTestlib,
                 {{{}, kAC, 1},
                  {{.exit_code = 1}, kWA, 0},
                  {{.exit_code = 2}, kWA, 0},
                  {{.exit_code = 8}, kWA, 0},
                  {{.exit_code = 3}, kJE, 0},
                  {{.exit_code = 42}, kJE, 0},
                  {{.overrun = Overrun::kCpu}, kJE, 0},
                  {{.exit_code = 1, .errors = "Traceback (most recent call last)"}, kJE, 0},
                  {{.exit_code = 7, .errors = "points 0.25"}, kWA, 0.25},
                  {{.exit_code = 7, .errors = "points 1"}, kAC, 1},
                  {{.exit_code = 7, .errors = "points 2"}, kJE, 0},
                  {{.exit_code = 3, .errors = "partially correct (3) "}, kWA, 0.03},
                  {{.exit_code = 1, .errors = "wrong answer\npartially correct (1)"}, kWA, 0}});
}

TEST_F(VerdictTest, KattisEndings) {
  expect_rulings(Checker::Type::kKattis,
                 {{{.exit_code = 42}, kAC, 1},
                  {{.exit_code = 43}, kWA, 0},
                  {{}, kJE, 0},
                  {{.exit_code = 42, .files = {{"score.txt", "4\n"}}}, kAC, 0.4},
                  {{.exit_code = 42, .files = {{"score.txt", "many"}}}, kJE, 0},
                  {{.exit_code = 42, .files = {{"score_multiplier.txt", "0.5"}}}, kAC, 0.5},
                  {{.exit_code = 42, .files = {{"score_multiplier.txt", "2"}}}, kJE, 0}});
}

TEST_F(VerdictTest, EachConventionHasItsOrderOfArguments) {
  std::string called;
  const fs::path spy = define([&](FakeRun& run) {
    called = replace_all(join(run.arguments, " "), "/proc/self/fd/", "") + " < " + run.input;
  });
  problem_.cases.pop_back();
  problem_.checker = {.type = Checker::Type::kTestlib, .source = spy, .args = {"x"}};
  first_case();
  EXPECT_EQ(called, "x 3 0 4 < a\n");
  problem_.checker.type = Checker::Type::kKattis;
  first_case();
  EXPECT_EQ(called, "3 4 ./ x < a\n");
}

}  // namespace
}  // namespace judge
