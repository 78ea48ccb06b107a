#include "lib/compare/compare.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "lib/support/text.hpp"

namespace judge {
namespace {

using namespace std::string_literals;
using enum Comparison::Mode;

constexpr Comparison kByLines{kLines}, kByTokens{kTokens}, kByBytes{kExact};
constexpr Comparison kByNumbers{kNumbers}, kBySearch{kContains};
constexpr Comparison kAbsolute{.mode = kFloat, .absolute = 1e-6};
constexpr Comparison kRelative{.mode = kFloat, .relative = 1e-6};

std::optional<Mismatch> compare_texts(const Comparison& rules, std::string_view expected,
                                      std::string_view actual) {
  StringSource answer(expected), output(actual);
  return compare(rules, answer, output);
}

Mismatch mismatch_of(const Comparison& rules, std::string_view expected, std::string_view actual) {
  return compare_texts(rules, expected, actual)
      .value_or(Mismatch{"accepted", "accepted", Difference{}});
}

struct Pair {
  std::string expected, actual;
  bool accepted;
};

void expect_verdicts(const Comparison& rules, const std::vector<Pair>& pairs) {
  for (const auto& [expected, actual, accepted] : pairs) {
    EXPECT_EQ(!compare_texts(rules, expected, actual), accepted)
        << expected.substr(0, 80) << " | " << actual.substr(0, 80);
  }
}

TEST(Compare, Lines) {
  expect_verdicts(kByLines, {{"", "", true},
                             {"", " \n\n", true},
                             {"1 2\n3 4\n", "1 2 \n3 4 ", true},
                             {"1\n2\n", "1\r\n2\r\n\r\n", true},
                             {"1 \t\n\n\n", "1", true},
                             {"4 5\n", "4\n5\n", false},
                             {"4 5\n", "\n4 5\n", false},
                             {"4 5\n", " 4 5\n", false},
                             {"4 5\n", "4  5\n", false},
                             {"1\n\n2\n", "1\n2\n", false},
                             {"a\n", "a\0\n"s, false},
                             {"Yes\n", "YES\n", false}});
  expect_verdicts({.ignore_case = true}, {{"Yes\n", "yES \n", true}, {"[", "{", false}});
}

TEST(Compare, Tokens) {
  expect_verdicts(kByTokens, {{"4 5\n", "\n 4\v\f\r\t5", true},
                              {"4 5", "45", false},
                              {"1", "1.0", false},
                              {"1", "1 1", false},
                              {"a", "a\0b"s, false}});
  expect_verdicts({kTokens, true}, {{"Yes no", "YES\nNO", true}, {"é", "É", false}});
}

TEST(Compare, Exact) {
  expect_verdicts(kByBytes, {{"1\n", "1\n", true}, {"1\n", "1", false}, {"1", "1\n", false}});
  expect_verdicts({.mode = kExact, .may_add_final_newline = true}, {{"1", "1\n", true},
                                                                    {"1", "1", true},
                                                                    {"1", "1\n\n", false},
                                                                    {"1\n", "1\n\n", false},
                                                                    {"", "\n", false}});
}

TEST(Compare, FloatGrammar) {
  for (const char* one : {"1.", "+1", "001", ".1e1", "1.e0", "10E-1", "0.1e+1"}) {
    expect_verdicts(kAbsolute, {{"1.0", one, true}, {one, "1.0", true}});
  }
  for (const char* other : {"1e", "1e+", "0x1", "1f", "1,0", "++1", "1.0.", "1e0.0", "one"}) {
    expect_verdicts(kAbsolute, {{"1.0", other, false}, {other, "1.0", false}});
  }
  expect_verdicts(kRelative, {{"0", ".", false},
                              {"0", "+", false},
                              {"-1.0", "+-1", false},
                              {"2.5", "nan", false},
                              {"inf", "0", false},
                              {"inf", "inf", true},
                              {"inf", "infinity", false},
                              {"nan", "nan", true},
                              {"1e999", "2e999", false},
                              {"1e999", "1e999", true},
                              {"0", "3e-500", false},
                              {"4e-500", "3e-500", false},
                              {"30e-501", "3e-500", true},
                              {"0.0", "-0.0", true}});
}

TEST(Compare, ToleranceIsInclusive) {
  expect_verdicts(kAbsolute, {{"0", "3e-500", true},
                              {"0.1", "0.100001", true},
                              {"0.3", "0.299999", true},
                              {"1000000000.5", "1000000000.500001", true},
                              {"0.1", "0.1000010001", false},
                              {"1000000000000000.0", "1000000000000000.2", false}});
  expect_verdicts(kRelative, {{"1000.0", "1000.001", true},
                              {"-1000.0", "-999.999", true},
                              {"1000.0", "1000.0011", false},
                              {"0.0", "1e-30", false},
                              {"1.7e308", "-1.7e308", false}});
  expect_verdicts({kFloat}, {{"0.10", "1e-1", true}, {"1.0", "1.0000000000000002", false}});
}

TEST(Compare, Integers) {
  expect_verdicts(kRelative, {{"5000000 0.5", "5000001 0.5", false},
                              {"9007199254740993", "9007199254740992", false},
                              {"2", "2.0000001", true},
                              {"7", "+007", true},
                              {"0", "-0", true},
                              {"7", "-7", false}});
  expect_verdicts({.mode = kFloat, .relative = 1e-6, .exact_integers = false},
                  {{"5000000", "5000001", true}, {"5", "6", false}});
}

TEST(Compare, DecimalsOfAnyLength) {
  const std::string zeros(100'000, '0'), threes(100'000, '3');
  expect_verdicts(kAbsolute, {{"0.333333", "0." + threes, true},
                              {"0.333333", "0." + threes + "x", false},
                              {"7", zeros + "7", true},
                              {"7", zeros + "8", false},
                              {"1.0", "1" + zeros + "e-100000", true},
                              {"1.0", "0." + zeros + "1e100001", true},
                              {threes + "1", threes + "1", true},
                              {threes + "1", threes + "2", false}});
}

TEST(Compare, FindsTheNumbersInRunningText) {
  expect_verdicts(kByNumbers, {{"-3", "Sum=-3.", true},
                               {"3", "Sum=-3.", false},
                               {"3 4 -1", "3-4=-1", true},
                               {"1 2", "(1,2)", true},
                               {"1000", "1,000", false},
                               {"1 5", "x1 is5cm", true},
                               {"0.5 -0.5", "a .5, b -.5", true},
                               {"5 6", "No.5 wait...6", true},
                               {"1.2 3", "1.2.3", true},
                               {"1500 2", "1.5e+3 2e", true},
                               {"Sum: 7", "total 007.00", true},
                               {"9007199254740993", "9007199254740992.", false},
                               {"1 2", "2 1", false},
                               {"1 2", "1", false},
                               {"7", "Enter 2 numbers: 7", false}});
  expect_verdicts({.mode = kNumbers, .absolute = 0.01},
                  {{"3.14159", "pi is 3.14.", true}, {"3.14159", "pi is 3.1", false}});
}

TEST(Compare, NumbersFallsBackOnTheWordsIfNoNumberIsExpected) {
  expect_verdicts(kByNumbers, {{"no roots\n", "Enter a: no roots", true},
                               {"no roots\n", "", false},
                               {"no roots\n", "no roots 5", false},
                               {"YES\n", "NO\n", false},
                               {"", "Primes:", true},
                               {"", "Primes: 4", false}});
}

TEST(Compare, Contains) {
  expect_verdicts(kBySearch, {{"4 5\n", "Enter n: 4\n\t5 done", true},
                              {"a a b", "a a a b", true},
                              {"4 5", "4 and 5", false},
                              {"4 5", "5 4", false},
                              {"42", "142 420 -42 42.", false},
                              {"Yes", "YES", false},
                              {"\n", "anything", true}});
  expect_verdicts({kContains, true}, {{"Yes", "Prime? YES", true}});
}

TEST(Compare, MessagesAndHints) {
  struct Row {
    Comparison rules;
    std::string expected, actual, message, hint;
  };
  const std::string end = "the end of the output", space = "only white space differs";
  const std::string tolerance = "; if the problem allows a small error, try --tolerance ";
  const std::vector<Row> rows{
      {kByLines, "Bill\n", "Ann\n", R"(line 1: expected "Bill", got "Ann")", ""},
      {kByLines, "4 5\n", "4\n5\n", R"(line 1: expected "4 5", got "4")", space},
      {kByLines, "4 5\n6\n", "4\n5\n7\n", R"(line 1: expected "4 5", got "4")", ""},
      {kByLines, "1 11\n", "11 1\n", R"(line 1: expected "1 11", got "11 1")", ""},
      {kByLines, "No\n", "NO\n", R"(line 1: expected "No", got "NO")",
       "only upper and lower case differ; if the problem allows that, try --ignore-case"},
      {kByLines, "No\n1\n", "NO\n2\n", R"(line 1: expected "No", got "NO")", ""},
      {kByLines, "1\n", "", R"(line 1: expected "1", got )" + end, "the output is empty"},
      {kByLines, "1\n2\n", "1", R"(line 2: expected "2", got )" + end, "the output ends early"},
      {kByLines, "12\n", "1", R"(line 1: expected "12", got "1")", ""},
      {kByLines, "1\n", "1\n\nx", "line 3: expected " + end + R"(, got "x")",
       "there is extra output"},
      {kByLines, "a\u00a0b\n", "a b\n", R"(line 1: expected "a\u00a0b", got "a b")",
       space + ": the expected output has a non-breaking space"},
      {kByLines, "a\n", "\x1b[2J\xff\n", R"(line 1: expected "a", got "\x1b[2J\xff")", ""},
      {kByBytes, "3\n", "3", R"(line 1: expected "3\n", got "3")", space},
      {kByBytes, "3\n", "3\r\n", R"(line 1: expected "3", got "3\r")", space},
      {kByTokens, "1 25 3", "1\n26\n3", R"(line 2: expected "25", got "26")", ""},
      {kByTokens, "1 25", "1 2", R"(line 1: expected "25", got "2")", ""},
      {kByTokens, "1 2", "1", R"(line 1: expected "2", got )" + end, "the output ends early"},
      {{.mode = kFloat, .exact_spaces = true},
       "1.0 2",
       "1  2",
       R"(line 1: expected "1.0 2", got "1  2")",
       space},
      {kByLines, "0.5\n", "0.500\n", R"(line 1: expected "0.5", got "0.500")",
       "the numbers are equal" + tolerance + "1e-6"},
      {kByTokens, "1 2.00002", "1 2", R"(line 1: expected "2.00002", got "2")",
       "the numbers are close" + tolerance + "1e-4"},
      {kByLines, "0.5\n", "0.51\n", R"(line 1: expected "0.5", got "0.51")", ""},
      {kByLines, "1000000\n", "1000001\n", R"(line 1: expected "1000000", got "1000001")", ""},
      {kByNumbers, "7", "n?\nSum=8.", "line 2: expected the number 7, got the number 8", ""},
      {kByNumbers, "7 8", "7 cm", "line 1: expected the number 8, got no more numbers", ""},
      {kByNumbers, "7", "7\n-1", "line 2: expected no more numbers, got the number -1", ""},
      {kByNumbers, "0.5", "x=0.50001", "line 1: expected the number 0.5, got the number 0.50001",
       "the numbers are close; if the problem allows a small error, try --compare numbers "
       "--tolerance 1e-4"},
      {kBySearch, "4\n5\n", "4 6", R"(the output does not contain "4 5")", ""},
      {kBySearch, "No", "so: NO", R"(the output does not contain "No")",
       "only upper and lower case differ; if the problem allows that, try --ignore-case"},
      {kBySearch, "42", "Sum=42", R"(the output does not contain "42")",
       "the output has that text, but it needs a space or a line break on each side"},
      {kAbsolute, "x 0.5", "x 0.51", R"(line 1: expected "0.5", got "0.51")", ""}};
  for (const Row& row : rows) {
    const Mismatch mismatch = mismatch_of(row.rules, row.expected, row.actual);
    EXPECT_EQ(mismatch.message, row.message);
    EXPECT_EQ(mismatch.hint, row.hint) << row.message;
  }
}

TEST(Compare, PassagesShowTheLinesAround) {
  const Difference found =
      mismatch_of(kByLines, "1\n2\n3\né\tà!\n5\n6\n", "1\n2\n3\né\tá!").difference.value();
  EXPECT_EQ(found.expected, (Passage{4, 3, {"2", "3"}, "é\\tà!", {"5"}, 3}));
  EXPECT_EQ(found.actual, (Passage{4, 3, {"2", "3"}, "é\\tá!", {}, 3}));
  for (const char* short_output : {"1", "1\n"}) {
    EXPECT_EQ(mismatch_of(kByLines, "1\n2\n", short_output).difference->actual,
              (Passage{2, 1, {"1"}, "", {}, 0, true}));
  }
}

TEST(Compare, LongLinesAreCutAroundThePlace) {
  const std::string dots(50'000, '.'), shown(36, '.');
  const Mismatch found = mismatch_of(kByLines, "1\n" + dots + "a" + dots, "1\n" + dots + "b");
  EXPECT_EQ(found.difference->expected,
            (Passage{2, 50'001, {}, "…" + shown + "a" + shown.substr(1) + "…", {}, 37}));
  EXPECT_EQ(found.difference->actual, (Passage{2, 50'001, {}, "…" + shown + "b", {}, 37}));
}

TEST(Compare, ThePlaceSurvivesALongRunOfBlanks) {
  const std::string start = std::string(70'000, '\n') + "a";
  const Mismatch found = mismatch_of(kByLines, start, start + std::string(70'000, ' ') + "b");
  EXPECT_EQ(found.difference->actual.line, 70'001);
  EXPECT_EQ(found.difference->actual.column, 2);
  EXPECT_EQ(found.hint, "there is extra output");
}

/// 32 MiB of one byte, then `end`.
class HugeRun : public ByteSource {
 public:
  HugeRun(char byte, std::string_view end) : chunk_(size_t{64} * 1024, byte), end_(end) {}
  std::string_view next() override {
    return count_++ < 512 ? std::string_view(chunk_) : end_.next();
  }

 private:
  std::string chunk_;
  StringSource end_;
  size_t count_ = 0;
};

TEST(Compare, MemoryDoesNotGrowWithALineOrToken) {
  const auto peak_kib = [] {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
  };
  const long before = peak_kib();
  for (const auto& [rules, byte] :
       {std::pair{kByLines, ' '}, {kAbsolute, 'x'}, {kBySearch, 'x'}, {kByNumbers, 'x'}}) {
    HugeRun output(byte, "1");
    StringSource answer("1");
    EXPECT_EQ(!compare(rules, answer, output), rules.mode == kNumbers);
  }
  EXPECT_LT(peak_kib() - before, 16 * 1024);
}

}  // namespace
}  // namespace judge
