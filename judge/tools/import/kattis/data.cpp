#include <algorithm>

#include "harness/workspace/manifest.hpp"
#include "lib/support/error.hpp"
#include "tools/import/kattis/reader.hpp"

namespace judge {
namespace {

/// The built-in checker that acts as Kattis's default validator does with these flags.
Checker checker_of_kattis_flags(const Strings& flags, std::string_view origin) {
  Checker checker{.type = Checker::Type::kTokens, .ignore_case = true};
  bool exact_spaces = false;
  for (size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    const bool absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    if (flag == "case_sensitive") {
      checker.ignore_case = false;
    } else if (flag == "space_change_sensitive") {
      exact_spaces = true;
    } else if (absolute || relative) {
      const auto tolerance = ++i < flags.size() ? parse_number(flags[i]) : std::nullopt;
      if (!tolerance || *tolerance < 0) throw Error("{}: {} needs a number", origin, flag);
      checker.type = Checker::Type::kFloat;
      checker.exact_integers = false;
      if (absolute) checker.absolute = *tolerance;
      if (relative) checker.relative = *tolerance;
    } else {
      throw Error("{}: the default output validator has no flag \"{}\"", origin, flag);
    }
  }
  if (checker.type == Checker::Type::kFloat) {
    checker.exact_spaces = exact_spaces;
  } else if (exact_spaces) {
    checker.type = Checker::Type::kExact;
  }
  return checker;
}

class KattisDataReader {
 public:
  explicit KattisDataReader(KattisReading& reading) : reading_(reading) {}

  /// Reads the cases in and below the group's folder, in the order of their names' bytes.
  void read(KattisGroup& group) {
    const fs::path file = first_present(group.folder, {"test_group.yaml", "testdata.yaml"});
    group.has_settings_file = !file.empty();
    group.settings = reading_.load_yaml(file);
    std::vector<fs::path> entries = list_folder(group.folder);
    std::ranges::sort(entries, {}, [](const fs::path& entry) { return entry.stem().native(); });
    for (const fs::path& entry : entries) {
      if (!group.parent && entry.filename() != "sample" && entry.filename() != "secret") continue;
      if (fs::is_directory(entry)) {
        read_child(group, entry);
      } else if (entry.extension() == ".in") {
        group.cases.push_back(problem_.cases.size());
        problem_.cases.push_back(read_case(group, entry));
      } else if (entry.extension() == ".ans" &&
                 !fs::exists(fs::path(entry).replace_extension(".in"))) {
        reading_.package.note("left out, because its input is missing: " +
                              reading_.folder.name_of(entry));
      }
    }
  }

 private:
  void read_child(KattisGroup& group, const fs::path& folder) {
    const std::string name = reading_.folder.name_of(folder);
    if (folder.extension() == ".files") {
      throw Error("{} gives files to the solution, which this judge does not do", name);
    }
    for (const KattisGroup* above = &group; above; above = above->parent) {
      if (fs::equivalent(above->folder, folder))
        throw Error("{} is a link to a folder that contains it", name);
    }
    read(group.children.emplace_back(KattisGroup{folder, &group}));
  }

  Case read_case(const KattisGroup& group, const fs::path& input) {
    if (problem_.cases.size() >= kMaxListedCases) {
      throw Error("it has more than {} cases", kMaxListedCases);
    }
    const auto beside = [&](const char* extension) {
      return first_present(group.folder, {input.stem().native() + extension});
    };
    Case test{.name =
                  input.lexically_relative(reading_.folder.root() / "data").replace_extension()};
    test.sample = test.name.starts_with("sample/");
    test.input.file = input;
    if (!beside(".ans").empty()) {
      test.answer = Data{.file = beside(".ans")};
    } else if (problem_.needs_answers()) {
      throw Error("{} has no .ans file", reading_.folder.name_of(input));
    }
    if (const fs::path text = beside(".desc"); !text.empty()) {
      test.note = trim(reading_.folder.read(text));
    }

    const KattisGroup own{input, &group, reading_.load_yaml(beside(".yaml"))};
    if (!own.inherited({"args"}).words().empty()) {
      throw Error("data/{} passes arguments to the solution, which this judge does not do",
                  test.name);
    }
    test.checker = checker_for(own);
    test.validator_args = validator_args_for(own);
    return test;
  }

  Checker checker_for(const KattisGroup& group) const {
    const YamlValue general = reading_.config["validator_flags"];
    const YamlValue own = group.inherited({"output_validator_args", "output_validator_flags"});
    Checker checker = problem_.interactor.value_or(problem_.checker);
    checker.args = general.words();
    for (const std::string& word : own.words()) checker.args.push_back(word);
    if (checker.is_program()) return checker;
    return checker_of_kattis_flags(checker.args, own ? own.origin() : general.origin());
  }

  Strings validator_args_for(const KattisGroup& group) {
    const YamlValue args = group.inherited({"input_validator_args", "input_validator_flags"});
    if (!args.is_map()) return args.words();
    if (problem_.validators.size() == 1) {
      const fs::path& only = problem_.validators.front().source;
      return args.first_of({"flags", only.stem(), only.filename()}).words();
    }
    if (!problem_.validators.empty()) {
      problem_.validators.clear();
      reading_.package.note(
          "the input validators were left out, because each takes its own arguments");
    }
    return {};
  }

  KattisReading& reading_;
  Problem& problem_ = reading_.problem;
};

/// The last case's settings become the problem's, and only the cases that differ keep their own.
/// The last subtask is usually the most general one, so it suits cases that are added later.
void share_common_settings(Problem& problem) {
  const Checker checker = problem.checker_of(problem.cases.back());
  const Strings args = problem.cases.back().validator_args.value_or(Strings());
  (problem.interactor ? *problem.interactor : problem.checker) = checker;
  for (Validator& validator : problem.validators) validator.args = args;
  for (Case& test : problem.cases) {
    if (test.checker == checker) test.checker.reset();
    if (test.validator_args == args || problem.validators.empty()) test.validator_args.reset();
    if (test.checker && problem.interactor) {
      throw Error("its interactor's arguments differ between cases, which this judge cannot do");
    }
  }
}

/// This judge forgives or adds a final newline that an expected output lacks, but Kattis does not.
/// That matters where white space counts, and it may matter to a checker program.
bool needs_raw_data(const KattisReading& reading) {
  const Problem& problem = reading.problem;
  return std::ranges::any_of(problem.cases, [&](const Case& test) {
    const Checker& checker = problem.checker_of(test);
    if (!test.answer || !(checker.counts_white_space() || checker.is_program())) return false;
    reading.folder.check(test.answer->file);
    const std::string answer = read_file(test.answer->file);
    return !answer.empty() && !answer.ends_with('\n');
  });
}

}  // namespace

void read_kattis_data(KattisReading& reading) {
  Problem& problem = reading.problem;
  KattisGroup data{reading.folder.root() / "data"};
  KattisDataReader(reading).read(data);
  if (problem.cases.empty()) throw Error("it has no cases in data/sample or data/secret");
  if (problem.cases.back().sample && fs::exists(reading.folder.root() / "generators")) {
    throw Error("it has only samples; run its generators/ with the package's own tools first");
  }
  share_common_settings(problem);
  problem.raw_data = needs_raw_data(reading);
  read_kattis_scoring(reading, data);
}

}  // namespace judge
