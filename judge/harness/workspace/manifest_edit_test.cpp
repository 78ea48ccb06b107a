#include "harness/workspace/manifest_edit.hpp"

#include <thread>

#include "harness/workspace/test_folder.hpp"
#include "lib/support/files.hpp"

namespace judge {
namespace {

class ManifestEdit : public FolderTest {
 protected:
  std::string manifest() const { return read_file(workspace_.manifest("p")); }
  std::string store(const NewCase& test) const {
    return store_cases(workspace_, "p", {test}).front();
  }
};

TEST_F(ManifestEdit, AddsAnEntryAndKeepsEveryOtherByte) {
  const std::pair<std::string, std::string> edits[] = {
      {R"({"format":1})", R"({"format":1, "cases": [{ "name": "n" }]})"},
      {"{\n\t\"format\": 1\n}\n",
       "{\n\t\"format\": 1,\n\t\"cases\": [\n\t\t{ \"name\": \"n\" }\n\t]\n}\n"},
      {"{\n  \"cases\": [ ],\n  \"format\": 1\n}",
       "{\n  \"cases\": [\n    { \"name\": \"n\" }\n  ],\n  \"format\": 1\n}"},
      {"\xEF\xBB\xBF{\"format\":1,\"cases\":[\r\n {\"name\":\"]\\\"\",\"input\":\"}\"}\r\n]}",
       "\xEF\xBB\xBF{\"format\":1,\"cases\":[\r\n {\"name\":\"]\\\"\",\"input\":\"}\"},\r\n "
       "{ \"name\": \"n\" }\r\n]}"}};
  for (const auto& [before, after] : edits) {
    fs::remove_all(root());
    load(before);
    store({.name = "n", .input = "1\n", .answer = "2\n"});
    EXPECT_EQ(manifest(), after);
    EXPECT_EQ(read_file(root() / "testdata/p/n.in"), "1\n");
    EXPECT_EQ(read_file(root() / "testdata/p/n.out"), "2\n");
  }
}

TEST_F(ManifestEdit, ReplacesOnlyWhenAsked) {
  put("testdata/p/old.in", "old");
  put("testdata/p/old.ans", "old");
  load(R"({"format": 1, "cases": [{"name": "i", "input": "1", "note": "stays"}]})");
  EXPECT_TRUE(fails_with([&] { store({.name = "old", .input = "new"}); }, "already has a case"));
  EXPECT_EQ(read_file(root() / "testdata/p/old.in"), "old");

  store({.name = "old", .input = "new", .replace = true});
  store({.name = "i", .input = "2", .sample = true, .replace = true});
  EXPECT_EQ(files_below(root() / "testdata/p"), (Strings{"i.in", "old.in"}));
  EXPECT_EQ(manifest(), R"({"format": 1, "cases": [{ "name": "i", "note": "stays", )"
                        R"("sample": true }, { "name": "old" }]})");
}

TEST_F(ManifestEdit, ChangesNothingWhenItFails) {
  put("testdata/p/a.out", "kept");
  put("testdata/p/a.in", "kept");
  fs::create_directories(root() / "testdata/p/a.ans");
  fs::create_directories(root() / "testdata/p/b.out");
  load(R"({"format": 1})");
  EXPECT_TRUE(fails_with([&] { store({.name = "a", .input = "", .replace = true}); }, "a folder"));
  EXPECT_TRUE(fails_with([&] { store({.name = "b", .input = "", .answer = ""}); }, "exists"));
  EXPECT_TRUE(fails_with([&] { store({.name = "c", .input = "", .group = "g"}); }, "no subtask"));
  EXPECT_TRUE(
      fails_with([&] { store({.name = "../c", .input = ""}); }, "is not a valid case name"));
  EXPECT_EQ(files_below(root() / "testdata"), (Strings{"p/a.in", "p/a.out"}));
  EXPECT_EQ(read_file(root() / "testdata/p/a.out"), "kept");
  EXPECT_EQ(manifest(), R"({"format": 1})");
}

TEST_F(ManifestEdit, EditsAtTheSameTimeAllSurvive) {
  load(R"({"format": 1})");
  {
    std::vector<std::jthread> writers(4);
    for (auto& writer : writers) writer = std::jthread([&] { store({.name = "", .input = ""}); });
  }
  fs::remove(root() / "testdata/p/case-4.in");
  EXPECT_TRUE(fails_with([&] { workspace_.load("p", {}); }, "cases[3]: cannot find"));
  EXPECT_EQ(files_below(root() / "testdata/p"), (Strings{"case-1.in", "case-2.in", "case-3.in"}));
}

}  // namespace
}  // namespace judge
