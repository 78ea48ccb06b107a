#include "lib/support/json.hpp"

#include <gtest/gtest.h>

#include "lib/support/testing.hpp"

namespace judge {
namespace {

TEST(Json, SyntaxErrorsNameTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> rows{
      {" \n", "line 1: the file is empty"},
      {"{\n// why\n}", "line 2: JSON does not allow a comment"},
      {"{\"a\": 1 /* why */}", "line 1: JSON does not allow a comment"},
      {"{\r\n\"a\": 1,\r\n\r\n}", "line 2: JSON does not allow a comma"},
      {"[1,\n2,\n]", "line 2: JSON does not allow a comma"},
      {"{\"a\": 1,\n\"a\": 2}", "line 2: the key \"a\" is repeated"},
      {R"([{"a": {"a": 1, "b": 1}, "b": 1}, {"a": 1, "c": 1, "c": 2}])", "line 1: the key \"c\""},
      {"{'a': 1}", "line 1: JSON takes only straight double quotes"},
      {"{\n“a”: 1}", "line 2: JSON takes only straight double quotes"},
      {"\n\"caf\xE9\"", "line 2: the text is not in UTF-8"},
      {std::string("[1]   \0", 7), "line 1: the text contains a NUL byte"},
      {std::string(100'000, '['), "line 1: the values are nested deeper than 32 levels"},
      {"{\n\"a\": 1", "line 2: unexpected end of input"},
      {"{\"a\": 1\n\"b\": 2}", "line 2: a comma is missing"},
      {"[{}\n{}]", "line 2: a comma is missing"},
      {"{\"a\" \"b\"}", "line 1: unexpected string literal; expected ':'"},
      {"[1e999]", "line 1: a number is too large"}};
  for (const auto& row : rows) {
    const std::string start = "f: " + row.second;
    EXPECT_EQ(error_of([&] { JsonValue::parse(row.first, "f"); }).substr(0, start.size()), start);
  }
}

TEST(Json, ReadsValuesInTheirOrder) {
  const JsonValue root =
      JsonValue::parse("\xEF\xBB\xBF{\"z\": 1e3, \"a\": [\"x\", \"y\"], \"on\": true}\r\n", "f");
  EXPECT_EQ(root.keys(), (Strings{"z", "a", "on"}));
  EXPECT_EQ(root.at("z").integer(0, 1000), 1000);
  EXPECT_EQ(root.at("a").strings(), (Strings{"x", "y"}));
  EXPECT_EQ(root.at("a").elements()[1].one_of({"x", "y"}), 1);
  bool on = false, absent = true;
  root.read("on", on);
  root.read("absent", absent);
  EXPECT_TRUE(on && absent);
}

TEST(Json, WrongValuesNameTheirKey) {
  const JsonValue root =
      JsonValue::parse(R"({"format": 2, "cases": [{"nmae": 1.5, "type": "line"}]})", "f");
  const JsonValue test = root.at("cases").elements()[0];
  EXPECT_EQ(error_of([&] { test.at("nmae").string(); }),
            "f: cases[0].nmae: expected a string, found 1.5");
  EXPECT_EQ(error_of([&] { test.at("nmae").integer(1, 9); }),
            "f: cases[0].nmae: expected a whole number from 1 to 9, found 1.5");
  EXPECT_EQ(error_of([&] { test.at("nmae").number(0, 1); }),
            "f: cases[0].nmae: expected a number from 0 to 1, found 1.5");
  EXPECT_EQ(error_of([&] { test.at("name"); }), R"(f: cases[0]: the key "name" is missing)");
  EXPECT_EQ(error_of([&] {
              test.allow_keys({"name", "type"});
            }),
            R"(f: cases[0]: unknown key "nmae"; did you mean "name"?)");
  EXPECT_EQ(error_of([&] {
              test.at("type").one_of({"lines", "exact"});
            }),
            R"(f: cases[0].type: "line" is not one of lines, exact; did you mean "lines"?)");
  EXPECT_EQ(error_of([&] { root.at("cases").keys(); }),
            "f: cases: expected an object, found a list");
  EXPECT_EQ(error_of([&] { root.require_format(1); }),
            "f: format: 2 is newer than this judge, which reads format 1; update the judge");
}

}  // namespace
}  // namespace judge
