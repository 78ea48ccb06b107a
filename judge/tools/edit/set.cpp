// `judge set`. It edits the manifest as text, so it can fix a problem that does not load.

#include <nlohmann/json.hpp>
#include <set>

#include "harness/cli/problem_flags.hpp"
#include "harness/commands/new/new_files.hpp"
#include "harness/commands/new/starter.hpp"
#include "harness/view/console.hpp"
#include "harness/workspace/problem_edit.hpp"
#include "lib/support/invocation.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Whether the problem has a driver that cannot call functions written in that language. A solution
/// in such a language is judged as a whole program.
bool is_beyond_driver(const Problem& problem, const toolchain::Settings& settings,
                      const std::string& id) {
  if (!problem.driver) return false;
  const toolchain::Language* const driver = settings.language_of(problem.driver->source);
  const toolchain::Language* const chosen = settings.language_with_id(id == "pypy" ? "python" : id);
  return driver && chosen && !driver->drives(*chosen);
}

class ProblemChange {
 public:
  ProblemChange(const Workspace& workspace, const std::string& name, Console& console)
      : console_(console), edit_(workspace, name), files_(workspace, name) {}

  void take_problem_flags(const ProblemFlags& flags) {
    keys_ = flags.keys();
    try {
      before_ = stored_problem();
    } catch (const Error& error) {
      load_error_ = error.what();
      if (flags.only_ignore_case()) throw;  // That flag needs the existing checker.
    }
    if (before_) {
      Problem trial = *before_;
      flags.apply(trial);  // Throws if a flag conflicts with the problem's other settings.
      if (contains(keys_, "/checker")) warn_of_own_checkers();
      if (!before_->checker.is_program()) wanted_.checker = before_->checker;
    }
    flags.apply(wanted_);
    flags.apply_limits(wanted_);
  }

  /// Starts an attempt in that language, unless there is one. "pypy" also sets `prefer_pypy`.
  void take_language(const std::string& id, bool has_attempt) {
    // Without the manifest, the model solution could be taken for the user's own file.
    if (!before_ && !has_attempt) throw Error("{}", load_error_);
    const toolchain::Settings settings = toolchain::load_settings();
    Problem problem = before_.value_or(wanted_);
    const bool is_whole_program = !wanted_.driver && is_beyond_driver(problem, settings, id);
    if (wanted_.driver || is_whole_program) problem.driver = wanted_.driver;
    const Starter starter = starter_for(problem, settings, id, say_nothing);
    const toolchain::Language* const language = settings.language_of(starter.name);
    wanted_.prefer_pypy = id == "pypy";
    if (language->is_python() && wanted_.prefer_pypy != problem.prefer_pypy) {
      keys_.emplace_back("/prefer_pypy");
    }
    if (has_attempt) return;

    fs::path file = problem.solving.attempt;
    if (settings.language_of(file) != language) {
      file = path_of_new_attempt(problem, starter.name);
      if (!is_present(file)) files_.add(file, starter.text);
      name_attempt(file);
    }
    next_step_ = fmt::format("Write {}{}, and judge it with: {}\n",
                             is_whole_program ? "a whole program in " : "", display_path(file),
                             judge_command("run", {wanted_.name}));
  }

  void take_solutions(const std::string& attempt, const std::string& reference) {
    const Problem old = before_.value_or(wanted_);
    if (!reference.empty()) {
      const fs::path file = flagged_file(wanted_, "--reference", reference);
      for (const Solution& listed : old.claims.solutions) {
        if (listed.source != file || listed.expected.is_accepted()) continue;
        throw Error("problem.json lists {} as a solution that fails, so it cannot be the reference",
                    display_path(file));
      }
      wanted_.reference = copy_solution(file, "reference", old.solving.attempt);
      keys_.emplace_back("/reference");
    }
    if (attempt.empty()) return;
    name_attempt(copy_solution(flagged_file(wanted_, "--attempt", attempt), "attempt",
                               reference.empty() ? old.reference : wanted_.reference));
  }

  /// Call it just before `commit`, since it moves the manifest's text.
  void mark_samples(const Strings& names) {
    if (names.empty()) return;
    const Problem problem = edit_.problem();
    Strings unlisted;
    for (const std::string& name : std::set<std::string>(names.begin(), names.end())) {
      if (find_case(problem, name).sample) continue;
      if (const ProblemEdit::Entry* entry = edit_.entry(name)) {
        edit_.text.set(entry->span, "sample", "true");
      } else {
        unlisted.push_back(one_line_json({{"name", name}, {"sample", true}}));
      }
      changes_ += fmt::format("  {} is now a sample\n", name);
    }
    edit_.append_cases(unlisted);
    edit_.text.apply();
  }

  /// Saves the change, and prints what changed.
  void commit() {
    files_.copy_programs(wanted_);
    Json values = manifest_json(wanted_, edit_.workspace);
    values.emplace("checker", json_of_checker(Checker(), {}));
    values.emplace("prefer_pypy", false);
    for (const std::string& key : keys_) changes_ += set_key(key, values[Pointer(key)]);
    for (const auto& [path, content] : files_.all()) {
      edit_.files.create(path, content);
      changes_ += fmt::format("  wrote {}\n", display_path(path));
    }
    edit_.commit();
    console_.print(printable(changes_.empty() ? wanted_.name + " has those settings already\n"
                                              : "Changed " + wanted_.name + ":\n" + changes_));
    console_.print(printable(next_step_));
  }

 private:
  using Pointer = Json::json_pointer;

  /// The problem before the change. An attempt whose file was deleted is ignored, so that the user
  /// can start again.
  Problem stored_problem() const {
    const Json attempt = manifest_.value("attempt", Json());
    if (!attempt.is_string() || is_present(solutions_ / attempt.get<std::string>())) {
      return edit_.problem();
    }
    Json rest = manifest_;
    rest.erase("attempt");
    return read_manifest(parse_manifest(rest.dump(), edit_.workspace.manifest(edit_.name)),
                         edit_.workspace, edit_.name, {});
  }

  /// The attempt is called `name`, unless one of the problem's own solutions has that name. Any
  /// other file of that name is an earlier attempt, which the user goes on with.
  fs::path path_of_new_attempt(const Problem& problem, const fs::path& name) const {
    std::vector<fs::path> taken{wanted_.reference, problem.solving.hand_in,
                                problem.solving.starter};
    for (const Solution& listed : problem.claims.solutions) taken.push_back(listed.source);
    if (!contains(taken, solutions_ / name)) return solutions_ / name;
    const auto path_of = [&](const std::string& stem) {
      return solutions_ / (stem + name.extension().native());
    };
    return path_of(free_name(
        "attempt", [&](const std::string& stem) { return contains(taken, path_of(stem)); }));
  }

  /// Copies a solution into the problem, and returns the copy's path. `role` is "attempt" or
  /// "reference", and `other` is the file of the other role. The two never share a file, or an edit
  /// of the attempt would change the expected outputs.
  fs::path copy_solution(const fs::path& source, const std::string& role, const fs::path& other) {
    // Directly in solutions/NAME/, a main.cpp would be taken for the reference, and each file of a
    // folder for a solution of its own.
    const bool needs_folder = fs::is_directory(source) || solutions_ / source.filename() == other ||
                              (source.filename() == "main.cpp" && role != "reference");
    return files_.copy_program(source, role, needs_folder ? solutions_ / role : solutions_)
        .at(source);
  }

  /// Without the key `reference`, main.cpp is the reference unless it is the attempt. So if
  /// main.cpp becomes the attempt or stops being it, that key is written too, and the reference
  /// stays the same.
  void name_attempt(const fs::path& file) {
    wanted_.solving.attempt = file;
    keys_.emplace_back("/attempt");
    if (manifest_.contains("reference") || contains(keys_, "/reference")) return;
    const fs::path usual = solutions_ / "main.cpp";
    const Json old = manifest_.value("attempt", Json());
    const bool was_attempt =
        old.is_string() && absolute_path(solutions_ / old.get<std::string>()) == usual;
    if (!is_present(usual) || was_attempt == (file == usual)) return;
    if (!was_attempt) wanted_.reference = usual;
    keys_.emplace_back("/reference");
  }

  void warn_of_own_checkers() const {
    Strings names;
    for (const Case& test : before_->cases) {
      if (test.checker) names.push_back(test.name);
    }
    if (names.empty()) return;
    console_.notice("warning: these cases have their own checker, which was not changed: " +
                    list_some(names, 5));
  }

  /// Describes the change, or returns an empty string if the key has that value already.
  std::string set_key(std::string key, const Json& value) {
    if (key == "/generator" && manifest_.contains(Pointer("/generators/generator"))) {
      key = "/generators/generator";
    }
    const bool is_there = manifest_.contains(Pointer(key));
    if (is_there && manifest_.at(Pointer(key)) == value) return "";

    const Strings path = split(key.substr(1), '/');
    JsonText& text = edit_.text;
    Span object = text.root();
    if (path.size() > 1) {
      const auto inner = text.member(object, path[0]);
      if (!inner || !text.at(*inner).starts_with('{')) text.set(object, path[0], "{}");
      text.apply();
      object = text.member(text.root(), path[0]).value_or(object);
    }
    text.set(object, path.back(), one_line_json(value));
    text.apply();
    return fmt::format(
        "  {}: {}\n{}", join(path, "."), one_line_json(value),
        is_there ? "    was " + one_line_json(manifest_.at(Pointer(key))) + "\n" : "");
  }

  Console& console_;
  ProblemEdit edit_;
  NewFiles files_;
  const Json& manifest_ = edit_.json.json();  ///< The manifest before the edit.
  const fs::path solutions_ = edit_.workspace.solutions_folder(edit_.name);
  std::optional<Problem> before_;                       ///< Empty if the problem does not load.
  Problem wanted_{edit_.name, edit_.workspace.root()};  ///< Holds the new value of each of `keys_`.
  Strings keys_;
  std::string changes_;     ///< One line for each change, for the user.
  std::string load_error_;  ///< Why `before_` is absent.
  std::string next_step_;
};

}  // namespace

int set_command(CommandLine& line, Console& console) {
  line.examples({"judge set arena --language c", "judge set B --tolerance 1e-6",
                 "judge set B --attempt main.py",
                 "judge set total --checker check.cpp --time-ms 2000"});
  std::string typed, attempt, reference;
  const ProblemFlags flags(line);
  line.required("PROBLEM", typed, "The problem");
  line.option("--attempt", "FILE", attempt, "Your own solution, which `run` judges by default");
  line.option("--reference", "FILE", reference,
              "A correct solution, which makes the expected outputs");
  Strings samples;
  line.several("--sample", "CASE", samples, "Mark these cases as samples");
  line.parse();
  if ((flags.typed() + attempt + reference).empty() && samples.empty()) {
    throw Error("give an option to say what to change; see `judge set --help`");
  }

  const Workspace workspace = Workspace::require();
  const std::string name = name_problem(workspace, typed).name;
  {
    ProblemChange change(workspace, name, console);
    change.take_problem_flags(flags);
    change.take_solutions(attempt, reference);
    if (!flags.language().empty()) change.take_language(flags.language(), !attempt.empty());
    change.mark_samples(samples);
    change.commit();
  }
  try {
    workspace.load(name, {});
  } catch (const Error& error) {
    console.notice(
        fmt::format("warning: the problem {} still has an error: {}", name, error.what()));
  }
  return 0;
}

}  // namespace judge
