#include "tools/verify/store_answers.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "harness/workspace/manifest_edit.hpp"
#include "harness/workspace/problem_edit.hpp"
#include "lib/support/error.hpp"
#include "lib/support/hash.hpp"

namespace judge {
namespace {

/// A symbolic link is replaced by a file, so its target stays unchanged.
void replace_answer_files(Transaction& files, const fs::path& input, const std::string& answer) {
  std::vector<fs::path> paths;
  for (const char* extension : {".ans", ".out"}) {
    const fs::path path = fs::path(input).replace_extension(extension);
    if (is_present(path)) paths.push_back(path);
  }
  if (paths.empty()) paths.push_back(fs::path(input).replace_extension(".out"));
  files.rely_on(input);
  for (const fs::path& path : paths) {
    files.remove(path);
    files.create(path, answer);
  }
}

std::string inline_answer(const Case& test, const std::string& answer) {
  std::string text = compact_json(answer);
  if (Json::parse(text).get<std::string>() != answer) {
    throw Error("the expected output of {} is not UTF-8, so it cannot be stored in problem.json",
                test.name);
  }
  return text;
}

}  // namespace

std::string state_of(const Case& test) {
  Hasher state;
  state.add(test.sample ? "sample" : "").add(*test.input.open_raw());
  if (test.answer) state.add(*test.answer->open_raw());
  if (test.generate) state.add(test.generator).add(one_line_json(*test.generate)).add(test.hash);
  return state.hex();
}

void store_answers(const Workspace& workspace, const std::string& problem,
                   const std::map<std::string, NewAnswer>& answers) {
  ProblemEdit edit(workspace, problem);
  const std::vector<Case> cases = edit.problem().cases;
  std::set<std::string> unchanged;
  for (const Case& test : cases) {
    const auto answer = answers.find(test.name);
    if (answer != answers.end() && answer->second.made_for == state_of(test)) {
      unchanged.insert(test.name);
    }
  }
  for (const auto& [name, answer] : answers) {
    if (unchanged.contains(name)) continue;
    throw Error(
        "the case {} of {} changed during this command, so nothing was stored; run it again", name,
        problem);
  }
  check_unshared(cases, unchanged, /*inputs_too=*/false);
  for (size_t i = 0; i < cases.size(); ++i) {
    const Case& test = cases[i];
    if (!answers.contains(test.name)) continue;
    const std::string& text = answers.at(test.name).text;
    if (test.input.file.empty()) {
      edit.text.set(edit.entries[i].span, test.generate ? "hash" : "output",
                    inline_answer(test, text));
    } else {
      replace_answer_files(edit.files, test.input.file, text);
    }
  }
  edit.commit();
}

}  // namespace judge
