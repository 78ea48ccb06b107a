#include "testkit.h"

#include <gtest/gtest.h>

#include <climits>
#include <map>
#include <set>

namespace testkit {
namespace {

using ::testing::ExitedWithCode;

/// A validator for a line with a count, then a line with that many integers in -9..9.
std::vector<long long> readList(const std::string& text) {
  Reader in(text);
  const long long count = in.integer("n", 0, 3);
  in.newline();
  std::vector<long long> values = in.integerLine("a value", count, -9, 9);
  in.end();
  return values;
}

Arguments parse(std::vector<const char*> words) {
  words.insert(words.begin(), "generator");
  return {static_cast<int>(words.size()), words.data()};
}

TEST(TestkitReader, ReturnsWhatItReads) {
  EXPECT_EQ(readList("3\n-9 0 9\n"), (std::vector<long long>{-9, 0, 9}));
  EXPECT_TRUE(readList("0\n\n").empty());

  Reader in("Ann red -9223372036854775808");
  EXPECT_EQ(in.word("a name", 3), "Ann");
  in.space();
  EXPECT_EQ(in.oneOf("a colour", {"green", "red"}), "red");
  in.space();
  EXPECT_EQ(in.integer("x", LLONG_MIN, LLONG_MAX), LLONG_MIN);
  in.end();
}

TEST(TestkitReaderDeathTest, NamesTheLineAndColumnOfEachFault) {
  const std::pair<std::string, const char*> faults[] = {
      {"", "line 1, column 1: expected n \\(an integer in 0..3\\), found the end of the input"},
      {"4\n", "line 1, column 1: expected n .*, found \"4\""},
      {"2\n1 -10\n", "line 2, column 3: expected a value .*, found \"-10\""},
      {"1\n01\n", "line 2, column 1: .*found \"01\""},
      {"1\n+1\n", "found \"\\+1\""},
      {"1\n-0\n", "found \"-0\""},
      {"1\n1.0\n", "found \"1.0\""},
      {"1\n18446744073709551617\n", "found \"18446744073709551617\""},
      {std::string(99, 'x'), "found \"x{30}\\.\\.\\.\""},
      {"2\n1  2\n", "line 2, column 3: .*found a space"},
      {"2\n1\t2\n", "line 2, column 2: expected a space, found a tab"},
      {"2\n1\n2\n", "line 2, column 2: expected a space, found the end of the line"},
      {"1 \n1\n", "line 1, column 2: expected the end of the line, found a space"},
      {"1\r\n1\r\n", "line 1, column 2: .*found a carriage return"},
      {std::string("1\0\n", 3), "line 1, column 2: .*found control character 0"},
      {"\xEF\xBB\xBF\x31\n1\n", "line 1, column 1: .*found a byte order mark"},
      {"1\n1", "line 2, column 2: expected the end of the line, found the end of the input"},
      {"1\n1\n\n", "line 3, column 1: expected the end of the input, found the end of the line"},
  };
  for (const auto& fault : faults) {
    EXPECT_EXIT(readList(fault.first), ExitedWithCode(1), fault.second) << fault.first;
  }
}

TEST(TestkitReaderDeathTest, RejectsBadWords) {
  EXPECT_EXIT(Reader("Bill").word("a name", 3), ExitedWithCode(1), "1 to 3 .*found \"Bill\"");
  EXPECT_EXIT(Reader(" Al").word("a name", 3), ExitedWithCode(1), "found a space");
  EXPECT_EXIT(Reader("Red").oneOf("a colour", {"green", "red"}), ExitedWithCode(1),
              "expected a colour \\(green, red\\), found \"Red\"");
}

TEST(TestkitReaderDeathTest, FailPointsAtTheLastItem) {
  Reader in("1 22");
  in.integer("a", 0, 99);
  in.space();
  in.integer("b", 0, 99);
  EXPECT_EXIT(in.fail("b must be odd"), ExitedWithCode(1), "^line 1, column 3: b must be odd");
}

// Every pinned case in every workspace depends on these values: they must never change.
TEST(TestkitRandom, SequenceIsFrozen) {
  Random raw(0);
  EXPECT_EQ(raw.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(raw.next(), 0x6E789E6AA1B965F4U);
  EXPECT_EQ(raw.next(), 0x06C45D188009454FU);

  Random random(42);
  EXPECT_EQ(random.between(1, 100), 14);
  EXPECT_EQ(random.between(-5, 5), 0);
  EXPECT_EQ(random.between(1, 1'000'000'000'000'000), 283'748'462'763'859);
  EXPECT_FALSE(random.chance(50));
  EXPECT_EQ(random.pick({10, 20, 30}), 20);
  std::vector<int> items{1, 2, 3, 4, 5, 6};
  random.shuffle(items);
  EXPECT_EQ(items, (std::vector<int>{3, 4, 2, 5, 6, 1}));

  Random redrawing(0);  // Half of all draws are thrown away for this range.
  EXPECT_EQ(redrawing.between(0U, 1ULL << 63), 7070836379803831726U);
  EXPECT_EQ(redrawing.between(0U, 1ULL << 63), 8686239339925766635U);
}

TEST(TestkitRandom, BetweenIncludesBothEnds) {
  Random random(1);
  std::set<int> seen;
  for (int i = 0; i < 200; ++i) seen.insert(random.between(-2, 1));
  EXPECT_EQ(seen, (std::set<int>{-2, -1, 0, 1}));
  EXPECT_EQ(random.between(7, 7), 7);
  EXPECT_EQ(Random(0).between(LLONG_MIN, LLONG_MAX), static_cast<long long>(Random(0).next()));
}

TEST(TestkitRandomDeathTest, RefusesAnEmptyRange) {
  EXPECT_EXIT(Random(0).between(2, 1), ExitedWithCode(2), "there is no integer in 2..1");
  EXPECT_EXIT(Random(0).pick(std::vector<int>{}), ExitedWithCode(2), "there is no integer in");
}

/// The edges without their order or direction.
std::set<std::pair<int, int>> plain(const Random::Edges& edges) {
  std::set<std::pair<int, int>> sorted;
  for (const auto& [from, to] : edges) sorted.emplace(std::min(from, to), std::max(from, to));
  return sorted;
}

bool isSimpleAndConnected(int vertices, const Random::Edges& edges) {
  std::set<int> reached{1};
  for (int round = 0; round < vertices; ++round) {
    for (const auto& [from, to] : edges) {
      if (from == to || std::min(from, to) < 1 || std::max(from, to) > vertices) return false;
      if (reached.count(from) + reached.count(to) > 0) reached.insert({from, to});
    }
  }
  return std::ssize(reached) == vertices && plain(edges).size() == edges.size();
}

/// Whether `draw` gives `kinds` different results, each about as often as the others.
template <class Draw>
bool isUniform(std::size_t kinds, Draw draw) {
  std::map<decltype(draw()), int> counts;
  for (std::size_t i = 0; i < 400 * kinds; ++i) ++counts[draw()];
  return counts.size() == kinds && std::ranges::all_of(counts, [](const auto& entry) {
           return entry.second > 320 && entry.second < 480;
         });
}

TEST(TestkitRandom, EachResultIsEquallyLikely) {
  Random random(5);
  EXPECT_TRUE(isUniform(6, [&] { return random.permutation(3); }));
  EXPECT_TRUE(isUniform(12, [&] { return random.distinct(2, -1, 2); }));
  EXPECT_TRUE(isUniform(8, [&] { return random.string(3, "01"); }));
  EXPECT_TRUE(isUniform(16, [&] { return plain(random.tree(4)); }));     // Cayley's 4^2.
  EXPECT_TRUE(isUniform(12, [&] { return plain(random.tree(4, 1)); }));  // The paths: 4! / 2.
}

TEST(TestkitRandom, DistinctTakesFullAndVastRanges) {
  Random random(6);
  const std::vector<int> all = random.distinct(4, -2, 1);
  EXPECT_EQ(std::set(all.begin(), all.end()), (std::set<int>{-2, -1, 0, 1}));
  const std::vector<long long> few = random.distinct(50, LLONG_MIN, LLONG_MAX);
  EXPECT_EQ(std::set(few.begin(), few.end()).size(), 50U);
  EXPECT_TRUE(random.distinct(0, 1, 0).empty());
}

TEST(TestkitRandom, GraphsOfEverySizeAreSimpleAndConnected) {
  Random random(7);
  for (int vertices = 1; vertices <= 9; ++vertices) {
    EXPECT_TRUE(isSimpleAndConnected(vertices, random.tree(vertices, 3)));
    for (int count = vertices - 1; count <= vertices * (vertices - 1) / 2; ++count) {
      const Random::Edges edges = random.connectedGraph(vertices, count);
      EXPECT_EQ(std::ssize(edges), count);
      EXPECT_TRUE(isSimpleAndConnected(vertices, edges)) << vertices << " " << count;
    }
  }
}

// Pinned cases depend on these values too.
TEST(TestkitRandom, StructuresAreFrozen) {
  Random random(42);
  EXPECT_EQ(random.permutation(5, 0), (std::vector<int>{1, 2, 0, 4, 3}));
  EXPECT_EQ(random.distinct(3, 1, 100), (std::vector<int>{21, 43, 26}));
  EXPECT_EQ(random.string(6), "gvcyvi");
  EXPECT_EQ(random.tree(5), (Random::Edges{{3, 4}, {5, 2}, {5, 4}, {3, 1}}));
  EXPECT_EQ(random.tree(5, 2), (Random::Edges{{2, 3}, {3, 4}, {5, 4}, {5, 1}}));
  EXPECT_EQ(random.connectedGraph(4, 4), (Random::Edges{{1, 2}, {2, 3}, {4, 3}, {2, 4}}));
}

TEST(TestkitRandomDeathTest, RefusesWhatCannotExist) {
  EXPECT_EXIT(Random(0).distinct(4, 1, 3), ExitedWithCode(2), "no 4 different integers in 1..3");
  EXPECT_EXIT(Random(0).tree(0), ExitedWithCode(2), "at least one vertex");
  EXPECT_EXIT(Random(0).connectedGraph(4, 2), ExitedWithCode(2), "has 3..6 edges, not 2");
  EXPECT_EXIT(Random(0).connectedGraph(4, 7), ExitedWithCode(2), "has 3..6 edges, not 7");
}

TEST(TestkitArguments, TakesAnySeedAndClampsTheSize) {
  EXPECT_EQ(parse({"9223372036854775808", "0"}).seed(), 1ULL << 63);
  EXPECT_EQ(parse({"0", "0"}).size(1, 10), 1);
  EXPECT_EQ(parse({"0", "7"}).size(1, 10), 7);
  EXPECT_EQ(parse({"0", "4294967297"}).size(1, 10), 10);
  EXPECT_EQ(parse({"0", "99999999999999999999999"}).size(1, 10), 10);
  EXPECT_EQ(parse({"0", "1", "a", "b"}).more(), (std::vector<std::string>{"a", "b"}));
}

TEST(TestkitArguments, ShapeIsNamedOrDrawn) {
  Random random(3);
  std::set<std::string> drawn;
  for (int i = 0; i < 20; ++i) {
    EXPECT_EQ(parse({"0", "1", "star"}).shape(random, {"path", "star"}), "star");
    drawn.insert(parse({"0", "1"}).shape(random, {"path", "star"}));
  }
  EXPECT_EQ(drawn, (std::set<std::string>{"path", "star"}));
}

TEST(TestkitArgumentsDeathTest, ExplainsWrongUsage) {
  Random random(0);
  EXPECT_EXIT(parse({"1"}), ExitedWithCode(2), "usage: generator SEED SIZE");
  EXPECT_EXIT(parse({"-1", "1"}), ExitedWithCode(2), "SEED must be a whole number, not \"-1\"");
  EXPECT_EXIT(parse({"18446744073709551616", "1"}), ExitedWithCode(2), "SEED must be below");
  EXPECT_EXIT(parse({"1", "2x"}), ExitedWithCode(2), "SIZE must be a whole number");
  EXPECT_EXIT(parse({"1", "2", "ring"}).shape(random, {"path", "star"}), ExitedWithCode(2),
              "unknown shape \"ring\"; the shapes are path, star");
}

TEST(TestkitPrintLine, SeparatesByOneSpace) {
  ::testing::internal::CaptureStdout();
  printLine(std::vector<int>{3, -1, 0});
  printLine(std::vector<int>{});
  EXPECT_EQ(::testing::internal::GetCapturedStdout(), "3 -1 0\n\n");
}

}  // namespace
}  // namespace testkit
