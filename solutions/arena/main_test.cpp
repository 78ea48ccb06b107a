#include <gtest/gtest.h>

#include <sstream>

#include "test_support.h"

#define main referenceMain
#include "main.cpp"
#undef main

namespace {

using namespace test_support;

/// Physical contestants A, B, ... with these healths, no protection and the same strength.
Ring ringOf(const std::vector<int>& healths, int strength = 1) {
  Ring ring;
  char name = 'A';
  for (const int health : healths) ring.push_back({std::string(1, name++), health, strength});
  return ring;
}

TEST(Damage, EachTypeMeetsItsOwnProtection) {
  const Contestant target{"B", 50, 0, 0, 3, 5};
  EXPECT_EQ(damage({"A", 9, 10, 20, 0, 0, Type::kPhysical}, target), 7);
  EXPECT_EQ(damage({"A", 9, 10, 20, 0, 0, Type::kMagical}, target), 15);
}

TEST(Damage, NeverHeals) {
  const Contestant target{"B", 50, 0, 0, 7, 7};
  EXPECT_EQ(damage({"A", 9, 2, 2, 0, 0, Type::kPhysical}, target), 0);
  EXPECT_EQ(damage({"A", 9, 2, 2, 0, 0, Type::kMagical}, target), 0);
}

TEST(FindTarget, SkipsWhoIsOutAndWrapsAround) {
  const Ring ring = ringOf({0, 1, 5, -3, 1, 0});
  EXPECT_EQ(findTarget(ring, 1), 2U);
  EXPECT_EQ(findTarget(ring, 2), 4U);
  EXPECT_EQ(findTarget(ring, 4), 1U);
}

TEST(FindTarget, ReturnsTheAttackerWhenNobodyElseLives) {
  EXPECT_EQ(findTarget(ringOf({4}), 0), 0U);
  EXPECT_EQ(findTarget(ringOf({0, 4, 0}), 1), 1U);
  EXPECT_EQ(findTarget(ringOf({0, 0}), 1), 1U);
}

TEST(ReadRing, ReadsEveryFieldAndTellsTheTypeByItsFirstLetter) {
  std::stringbuf text(
      "4\nAnn 1 2 3 4 5 Magic\nB 0 0 0 0 0 P\nC 0 0 0 0 0 magical\nD 0 0 0 0 0 physical");
  std::streambuf* const realInput = std::cin.rdbuf(&text);
  const Ring ring = readRing();
  std::cin.rdbuf(realInput);

  ASSERT_EQ(ring.size(), 4U);
  const Contestant& ann = ring[0];
  EXPECT_EQ(ann.name, "Ann");
  EXPECT_EQ((std::vector<int>{ann.health, ann.strength, ann.magic, ann.defense, ann.resistance}),
            (std::vector<int>{1, 2, 3, 4, 5}));
  EXPECT_EQ(ring[0].type, Type::kMagical);
  EXPECT_EQ(ring[1].type, Type::kPhysical);
  EXPECT_EQ(ring[2].type, Type::kMagical);
  EXPECT_EQ(ring[3].type, Type::kPhysical);
}

TEST(Tournament, TheLastOneStandingWins) {
  EXPECT_EQ(tournament(ringOf({2, 2})), "A");
  EXPECT_EQ(tournament(ringOf({1, 1, 1})), "C");
  EXPECT_EQ(tournament(ringOf({0, 1}, 0)), "B");
}

TEST(Tournament, HasNoWinnerWithoutTheLivingOrWithoutDamage) {
  EXPECT_FALSE(tournament({}));
  EXPECT_FALSE(tournament(ringOf({0, 0})));
  EXPECT_FALSE(tournament(ringOf({5, 5}, 0)));
}

TEST(Arena, BruteForceAndFunctionsAgreeOnEveryOutcome) {
  for (const char* rival : {"brute", "functions_c"}) {
    const std::vector<std::string> answers = compareWithReference(
        "arena", rival, {"uniform", "tiny", "extreme", "fierce", "armored", "graveyard", "slow"});
    EXPECT_TRUE(reachesOutcome(answers, "P"));
    EXPECT_TRUE(reachesOutcome(answers, "No one"));
  }
}

TEST(Arena, ReportsDamagedInput) {
  expectDamageIsReported("arena_main", "1\nAnn 1 2 3 4 5 magical\n");
  EXPECT_EQ(runProgram("arena_main", "1\nAnn 1 2 3 4 5 ranged\n").status, 1);
  EXPECT_EQ(runProgram("arena_main", "101\n").err, "bad input: expected N, an integer in 0..100\n");
}

TEST(Arena, GeneratorReachesTheLimits) {
  EXPECT_EQ(firstLineAtLargestSize("arena", "slow"), "100");
}

TEST(Arena, GeneratorStaysInsideTheOriginalsRules) {
  const auto expectInside = [](const std::vector<std::string>& arguments) {
    const std::string input = runProgram("arena_generator", "", arguments).out;
    EXPECT_EQ(runProgram("arena_validator", input, {"--original"}).status, 0) << input;
  };
  int seed = 0;
  for (const char* size : {"0", "1", "2", "3", "8", "100"}) {
    for (int i = 0; i < 7; ++i) expectInside({std::to_string(++seed), size});
    for (const char* shape : {"fierce", "graveyard", "slow"}) {
      expectInside({std::to_string(++seed), size, shape});
    }
  }
}

TEST(Arena, ValidatorSaysWhyARingIsOutsideTheOriginalsRules) {
  const std::pair<const char*, std::string> rings[] = {
      {"0\n", "the ring is empty"},
      {"1\nA 0 1 1 1 1 magical\n", "nobody is alive at the start"},
      {"2\nA 5 1 0 9 0 physical\nB 5 1 0 9 0 physical\n", "the tournament ends in a stalemate"},
      {"3\nA 8 4 0 5 0 physical\nB 2 2 0 5 0 physical\nC 7 7 0 1 0 physical\n",
       "C wins if a weak attack does nothing, but B wins if it heals"},
      // D deals 1 a lap. B is healed to 10,000 while D fights A, and C to far more.
      {"4\nA 100 0 0 99 0 physical\nB 100 0 0 99 0 physical\nC 100 0 0 99 0 physical\n"
       "D 100 100 0 0 0 physical\n",
       "D wins if a weak attack does nothing, but nobody wins within 10000 laps if it heals"}};
  for (const auto& [input, reason] : rings) {
    EXPECT_EQ(runProgram("arena_validator", input).status, 0) << input;
    const Finished strict = runProgram("arena_validator", input, {"--original"});
    EXPECT_EQ(strict.status, 1) << input;
    EXPECT_EQ(strict.err, "outside the original's rules: " + reason + "\n");
  }
}

TEST(Arena, ValidatorHoldsTheLimits) {
  expectInvalid("arena", "101\n", "line 1, column 1");
  expectInvalid("arena", "1\nSixteenLettersXY 1 1 1 1 1 magical\n", "line 2, column 1");
  expectInvalid("arena", "1\nA 1 1 1 1 101 magical\n", "line 2, column 11: expected resistance");
  expectInvalid("arena", "1\nA 1 1 1 1 1 Magical\n", "expected the type");
  expectInvalid("arena", "0\nA\n", "expected the end of the input");
}

}  // namespace
