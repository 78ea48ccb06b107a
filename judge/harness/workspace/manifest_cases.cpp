#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "harness/advice/advice.hpp"
#include "harness/workspace/manifest_parts.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// The files of `testdata/NAME/`. They are listed once, which saves system calls for each case.
class TestFiles {
 public:
  TestFiles(fs::path folder, std::string problem)
      : folder_(std::move(folder)), problem_(std::move(problem)) {
    for (std::string& file : files_below(folder_)) {
      if (file.ends_with(".in")) stems_.push_back(file.substr(0, file.size() - 3));
      files_.insert(std::move(file));
    }
    std::ranges::sort(stems_, natural_less);
  }

  /// The names of the inputs without `.in`, in natural order.
  const Strings& stems() const { return stems_; }
  bool has_input(const std::string& stem) const { return files_.contains(stem + ".in"); }
  fs::path input(const std::string& stem) const { return folder_ / (stem + ".in"); }

  std::optional<Data> answer(const std::string& stem) const {
    std::optional<Data> found;
    for (const char* extension : {".ans", ".out"}) {
      if (!files_.contains(stem + extension)) continue;
      const fs::path file = folder_ / (stem + extension);
      // One of the two may be a solution's own output, so choosing it could accept a wrong answer.
      if (found && trim(read_text(found->file)) != trim(read_text(file))) {
        throw Error("{} and {} differ; keep only the file with the right expected output",
                    display_path(file), display_path(found->file));
      }
      found = Data{.file = file};
    }
    return found;
  }

  /// Throws for an answer with no input, since the input was most likely misnamed.
  void refuse_lone_answers() const {
    for (const std::string& file : files_) {
      if (!file.ends_with(".out") && !file.ends_with(".ans")) continue;
      const std::string stem = file.substr(0, file.size() - 4);
      if (has_input(stem)) continue;
      throw Error("{} has no input: {} is missing; put it back{}", display_path(folder_ / file),
                  display_path(input(stem)),
                  advise(", or remove the case with: ", Task::kRemoveCases, {stem}));
    }
  }

  /// `missing` are the listed cases whose input is gone; `unlisted` may be their new names.
  std::string missing_inputs_message(const Strings& missing, const Strings& unlisted) const {
    constexpr size_t kMostNamed = 200;
    Strings named = missing;
    named.resize(std::min(named.size(), kMostNamed));
    const bool is_one = missing.size() == 1;
    const std::string nearest = suggestion(missing[0], unlisted);
    std::string text =
        fmt::format("cannot find {}{}{} Put {} back{}", display_path(input(missing[0])),
                    is_one ? "" : " and " + count_of(missing.size() - 1, "more input"),
                    nearest.empty() ? "." : nearest, is_one ? "it" : "them",
                    advise(is_one ? ", or remove the case with: " : ", or remove the cases with: ",
                           Task::kRemoveCases, named));
    if (is_one && unlisted.size() == 1) {
      text +=
          advise(" (or, if it was renamed: ", Task::kRenameCase, {missing[0], unlisted[0]}, ")");
    }
    return text;
  }

 private:
  std::string advise(std::string_view lead, Task task, const Strings& cases,
                     const std::string& end = "") const {
    const bool has_dash =
        std::ranges::any_of(cases, [](const std::string& name) { return name.starts_with('-'); });
    std::string names = has_dash ? " --" : "";
    for (const std::string& name : cases) names += " " + shell_quote(name);
    return advice(lead, task, {problem_}, names + end);
  }

  fs::path folder_;
  std::string problem_;
  std::unordered_set<std::string> files_;
  Strings stems_;
};

std::string read_group_name(const JsonValue& value, const std::vector<Group>& groups,
                            std::string_view kind) {
  std::string name = value.string();
  if (std::ranges::find(groups, name, &Group::name) != groups.end()) return name;
  value.fail(fmt::format("no {} is called \"{}\"{}", kind, excerpt(name, 1, 60),
                         suggestion(name, names_of(groups))));
}

Group read_group(const JsonValue& object, const std::vector<Group>& earlier) {
  constexpr double kMaxPoints = 1e9;
  object.allow_keys({"name", "points", "score", "requires", "validator_args"});
  const JsonValue name = object.at("name");
  Group group{.name = name.string()};
  if (group.name.empty() || printable_line(group.name) != group.name) {
    name.fail("expected a name of visible characters");
  }
  if (std::ranges::find(earlier, group.name, &Group::name) != earlier.end()) {
    name.fail(fmt::format("the group \"{}\" is listed twice", group.name));
  }
  if (const auto points = object.find("points")) group.points = points->number(0, kMaxPoints);
  if (const auto score = object.find("score")) {
    group.score = static_cast<Group::Score>(score->one_of({"min", "sum"}));
  }
  if (const auto required = object.find("requires")) {
    for (const JsonValue& other : required->elements()) {
      group.required.push_back(read_group_name(other, earlier, "earlier group"));
    }
  }
  if (const auto args = object.find("validator_args")) group.validator_args = read_arguments(*args);
  return group;
}

/// Sets where the case's input and answer come from: the generator, the manifest or files.
void read_case_data(const JsonValue& object, const TestFiles& files, Case& test) {
  const auto input = object.find("input"), output = object.find("output");
  const auto generate = object.find("generate");
  if (input && generate) object.fail(R"(a case has "input" or "generate", not both)");
  if (output && !input) output->fail(R"(this key needs the key "input" in the same case)");
  for (const auto& value : {object.find("hash"), object.find("generator")}) {
    if (value && !generate) value->fail(R"(this key needs the key "generate" in the same case)");
  }
  if ((input || generate) && files.has_input(test.name)) {
    object.fail(fmt::format("the case \"{}\" is also stored as {}; rename one of them", test.name,
                            display_path(files.input(test.name))));
  }
  if (generate) {
    test.generate = read_arguments(*generate);
    object.read("hash", test.hash);
    object.read("generator", test.generator);
  } else if (input) {
    test.input.text = input->string();
    if (output) test.answer = Data{.text = output->string()};
  } else {
    test.input.file = files.input(test.name);
    test.answer = files.answer(test.name);
  }
}

Case read_case(const JsonValue& object, const TestFiles& files, const PathResolver& sources,
               const Problem& problem) {
  static const Strings keys{"name",    "sample",         "note",      "group",
                            "input",   "output",         "generate",  "hash",
                            "checker", "validator_args", "generator", "advisory"};
  object.allow_keys(keys);
  const JsonValue name = object.at("name");
  Case test{.name = name.string()};
  if (const auto fault = relative_path_fault(test.name)) {
    name.fail(
        fmt::format("\"{}\" is not a valid case name: {}", excerpt(test.name, 1, 60), *fault));
  }
  object.read("sample", test.sample);
  object.read("advisory", test.advisory);
  object.read("note", test.note);
  if (const auto group = object.find("group")) {
    test.group = read_group_name(*group, problem.groups, "group");
  }
  if (const auto checker = object.find("checker")) test.checker = read_checker(*checker, sources);
  if (const auto args = object.find("validator_args")) test.validator_args = read_arguments(*args);
  read_case_data(object, files, test);
  if (test.generate && problem.generator(test.generator).empty()) {
    Strings known;
    for (const auto& [called, source] : problem.generators) known.push_back(called);
    object.at("generate")
        .fail(fmt::format("the problem has no generator called \"{}\"{}",
                          excerpt(test.generator, 1, 60),
                          known.empty() ? "" : "; its generators are " + list_some(known)));
  }
  return test;
}

}  // namespace

void read_cases(const JsonValue& manifest, const fs::path& testdata, const PathResolver& sources,
                Problem& problem) {
  constexpr size_t kMaxGroups = 1000;
  if (const auto groups = manifest.find("groups")) {
    for (const JsonValue& object : groups->elements(kMaxGroups)) {
      problem.groups.push_back(read_group(object, problem.groups));
    }
  }
  const TestFiles files(testdata, problem.name);
  std::unordered_set<std::string> listed;
  Strings missing;
  std::optional<JsonValue> first_missing;
  if (const auto cases = manifest.find("cases")) {
    for (const JsonValue& object : cases->elements(kMaxListedCases)) {
      const Case& test = problem.cases.emplace_back(read_case(object, files, sources, problem));
      if (!listed.insert(test.name).second) {
        object.at("name").fail(fmt::format("the case \"{}\" is listed twice", test.name));
      }
      if (test.input.file.empty() || files.has_input(test.name)) continue;
      missing.push_back(test.name);
      if (!first_missing) first_missing = object;
    }
  }
  Strings unlisted = files.stems();
  std::erase_if(unlisted, [&](const std::string& stem) { return listed.contains(stem); });
  if (first_missing) first_missing->fail(files.missing_inputs_message(missing, unlisted));
  files.refuse_lone_answers();
  for (const std::string& stem : unlisted) {
    // GCC 12 would destroy `input` twice if this call threw inside the braces below.
    const std::optional<Data> answer = files.answer(stem);
    problem.cases.push_back(
        {.name = printable_line(stem), .input = {.file = files.input(stem)}, .answer = answer});
  }
}

}  // namespace judge
