// Keeps arena's two forms, main.cpp and functions.c, from drifting apart. main_test.cpp compares
// their answers on generated rings.
#include <gtest/gtest.h>

#include "test_support.h"

namespace {

using namespace test_support;

void expectAlike(const std::string& input) {
  const Finished whole = runProgram("arena_main", input);
  const Finished functions = runProgram("arena_functions_c", input);
  EXPECT_EQ(functions.status, whole.status) << input;
  EXPECT_EQ(functions.out, whole.out) << input;
  EXPECT_EQ(functions.err, whole.err) << input;
}

TEST(TwoForms, TellTheTypeAlike) {
  for (const std::string type : {"physical", "P", "magical", "Magic", "ranged"}) {
    expectAlike("2\nA 1 1 0 0 0 " + type + "\nB 1 1 1 0 0 magical\n");
  }
}

TEST(TwoForms, ReportABadContestantAlike) {
  for (const char* line : {"", "A", "A x", "A -1", "A 1 101", "A 1 2x", "A 1 2 3 99999999999",
                           "A 1 2 3 4", "A 1 2 3 4 5"}) {
    expectAlike(std::string("1\n") + line);
  }
  expectAlike("1\n" + std::string(100, 'A') + " 1 2 3 4 5 magical\n");
}

TEST(TwoForms, FunctionsAlsoWorkAsCpp) {
  const std::string input = "2\nBill 10 6 0 1 0 physical\nAnn 10 0 4 1 9 magical\n";
  EXPECT_EQ(runProgram("arena_functions_cpp", input).out, "Bill wins the tournament\n");
}

TEST(TwoForms, DriverReportsABadCount) {
  for (const char* input : {"", "x\n", "-1\n", "101\n"}) {
    const Finished finished = runProgram("arena_functions_c", input);
    EXPECT_EQ(finished.status, 1) << input;
    EXPECT_EQ(finished.err, "driver: expected N, an integer in 0..100\n") << input;
  }
}

}  // namespace
