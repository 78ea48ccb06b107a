#include "tools/verify/statement_samples.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

Strings differences_from_one_sample(std::string_view statement) {
  return sample_differences(statement, "s.md", {{"first", "1 2\n\n", "3\n"}});
}

TEST(StatementSamples, ReadsBlocksAsPeopleWriteThem) {
  for (const std::string statement :
       {"```input\n1 2\n```\ntext\n```output\n3\n```\n", "~~~ Input\n1 2 \n~~~\n~~~output\n3\n~~~",
        "- item\n  ```input\n  1 2\n\n  ```\n  ```output\n  3\n  ```\n",
        "````text\n```input\n9\n```\n````\n```input\n1 2\n```\n```output\n3\n",
        "> ```input\n> 1 2\n> ```\n<!--\n```input\n9\n```\n-->\n```output\n3\n```\n",
        "```inline```\n```input\n1 2\n```\n```output\n3\n```\n"}) {
    EXPECT_EQ(differences_from_one_sample(statement), Strings()) << statement;
    EXPECT_EQ(differences_from_one_sample(replace_all(statement, "3", "4")).size(), 1U)
        << statement;
  }
}

TEST(StatementSamples, IgnoresAStatementWithoutTaggedBlocks) {
  EXPECT_EQ(differences_from_one_sample("```\n7\n```\n"), Strings());
}

TEST(StatementSamples, NamesTheBlockAndTheCase) {
  EXPECT_EQ(
      differences_from_one_sample("```input\n1 2\n```\n```output\n4\n```\n"),
      Strings{
          R"(s.md:4: this block differs from the expected output of case first: line 1: expected "3", got "4")"});
}

TEST(StatementSamples, NoticesAMissingBlock) {
  EXPECT_EQ(
      differences_from_one_sample("```input\n1 2\n```\n"),
      Strings{"s.md has 1 input block and 0 output blocks, but the problem has 1 sample case"});
}

TEST(StatementSamples, AsksNoOutputOfASampleWithoutAnAnswer) {
  EXPECT_EQ(sample_differences("```input\n5\n```\n", "s.md", {{"talk", "5\n"}}), Strings());
}

}  // namespace
}  // namespace judge
