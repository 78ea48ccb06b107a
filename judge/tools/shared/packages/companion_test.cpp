#include <gtest/gtest.h>

#include "lib/support/testing.hpp"
#include "tools/shared/packages/package.hpp"

namespace judge {
namespace {

/// `more` is further keys of the message.
Package companion_problem(const std::string& title, const std::string& more) {
  return read_companion(JsonValue::parse(
      R"({"name": ")" + title + R"(", "tests": [{"input": "1\u00a02", "output": "0.50"}], )" +
          more + "}",
      "message"));
}

TEST(Companion, GivesASafeNameFromTheTitleOrElseTheAddress) {
  const auto name = [](const char* title, const std::string& url) {
    return companion_problem(title, R"("url": ")" + url + '"').problem.name;
  };
  EXPECT_EQ(name("A. Two Numbers", "https://example.org/A"), "a-two-numbers");
  EXPECT_EQ(name("素数", "https://example.org/p/1234?x=1"), "1234");
  EXPECT_EQ(name("B1. Сумма 2", "https://example.org/contest/1900/problem/B1"), "1900-b1");
  EXPECT_EQ(name("A - 素数", "https://example.org/contests/abc1/tasks/abc1_a"), "abc1-a");
  EXPECT_EQ(name("../../B", "https://example.org/."), "problem");
}

TEST(Companion, TakesALabelOnlyWhereItIsSetOff) {
  for (const auto& [title, label] : std::map<std::string, std::string>{{"A. Sum", "A"},
                                                                       {"B2 - Sum", "B2"},
                                                                       {"Ex: Sum", "Ex"},
                                                                       {"Problem C - Sum", "C"},
                                                                       {"Problem Difficulties", ""},
                                                                       {"A + B", ""},
                                                                       {"Mr. X", ""},
                                                                       {"A", ""}}) {
    EXPECT_EQ(companion_problem(title, R"("url": "")").label, label) << title;
  }
}

TEST(Companion, NotesOddSamplesAndLimits) {
  const Package package = companion_problem("Odd", R"("timeLimit": null, "memoryLimit": 512)");
  EXPECT_EQ(package.problem.limits, Limits{.memory = 512 * kMiB});
  for (const char* words : {"non-breaking space", "no valid timeLimit"}) {
    EXPECT_PRED2(mentions, join(package.notes, "\n"), words);
  }
  EXPECT_EQ(package.advice.at(0).flags, " --tolerance 1e-6");
}

TEST(Companion, TakesNoSamplesOfAnInteractiveProblem) {
  const Package package = companion_problem("Talk", R"("interactive": true)");
  EXPECT_TRUE(package.problem.cases.empty());
  EXPECT_TRUE(package.problem.solving.is_interactive);
}

TEST(Companion, TakesAFilesNameButNoPath) {
  const auto input_file = [](const std::string& name) {
    return companion_problem("Files", R"("input": {"type": "file", "fileName": ")" + name + "\"}")
        .problem.input_file;
  };
  EXPECT_EQ(input_file("a.in"), "a.in");
  EXPECT_PRED2(mentions, error_of([&] { input_file("../x"); }), "not a file name");
}

}  // namespace
}  // namespace judge
