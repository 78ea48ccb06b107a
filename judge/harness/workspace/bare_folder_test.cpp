#include "harness/workspace/bare_folder.hpp"

#include <array>

#include "harness/workspace/test_folder.hpp"

namespace judge {
namespace {

class BareFolder : public FolderTest {
 protected:
  Problem read_folder() const { return load_bare_folder(root(), say_nothing); }
};

TEST_F(BareFolder, PairsFilesAsPeopleNameThem) {
  const std::array<const char*, 3> pairs[] = {{"1.in", "1.out", "1"},
                                              {"1.in", "1.ans", "1"},
                                              {"A.IN", "A.OUT", "A"},
                                              {"input1.txt", "output1.txt", "1"},
                                              {"input.txt", "output.txt", "1"},
                                              {"01", "01.a", "01"},
                                              {"in_3.txt", "out_3.txt", "3"},
                                              {"test_2_input.txt", "test_2_expected.txt", "test_2"},
                                              {"task.in.1a", "task.out.1a", "task.1a"},
                                              {"4.in.txt", "4.out.txt", "4"},
                                              {"in/big.txt", "out/big.txt", "big"},
                                              {"input/input00.txt", "output/output00.txt", "00"},
                                              {"in/7.in", "out/7.out", "7"},
                                              {"all-in.in", "all-in.out", "all-in"},
                                              {"a/b c.in", "a/b c.out", "a/b c"}};
  for (const auto& [input, answer, name] : pairs) {
    fs::remove_all(root());
    for (const char* file : {input, answer, "README.md", "main.cpp", "a.out"}) put(file);
    const Problem problem = read_folder();
    ASSERT_EQ(case_names(problem), Strings{name}) << input;
    EXPECT_EQ(problem.cases[0].input.file, root() / input);
    EXPECT_EQ(problem.cases[0].answer.value_or(Data()).file, root() / answer);
  }
}

TEST_F(BareFolder, OrdersNaturallyAndKnowsSamples) {
  for (const char* file : {"10.in", "2.in", "sample-1.in"}) put(file);
  const Problem problem = read_folder();
  ASSERT_EQ(case_names(problem), (Strings{"2", "10", "sample-1"}));
  EXPECT_FALSE(problem.cases[0].sample);
  EXPECT_FALSE(problem.cases[0].answer);
  EXPECT_TRUE(problem.cases[2].sample);
}

TEST_F(BareFolder, PrefersAnsToOut) {
  for (const char* file : {"1.in", "1.out", "1.ans"}) put(file);
  EXPECT_EQ(read_folder().cases.at(0).answer.value_or(Data()).file, root() / "1.ans");
}

TEST_F(BareFolder, RefusesWhatItCouldOnlyGuess) {
  const auto read = [&] { read_folder(); };
  EXPECT_TRUE(fails_with(read, "is not a folder"));
  put("1.out");
  EXPECT_TRUE(fails_with(read, "1.out looks like an expected output, but it has no input"));
  put("1.in");
  put("input1.txt");
  EXPECT_TRUE(fails_with(read, R"(are both files of the case "1")"));
}

}  // namespace
}  // namespace judge
