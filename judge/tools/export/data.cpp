#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "harness/core/checker.hpp"
#include "lib/edit/json_text.hpp"
#include "lib/support/error.hpp"
#include "tools/export/steps.hpp"
#include "tools/shared/packages/package.hpp"

namespace judge {
namespace {

struct DataFolder {
  fs::path path;  ///< Below `data/`.
  const Group* group = nullptr;
  std::vector<const Case*> cases{};
};

/// Kattis runs cases and groups in the order of their names, so each name starts with its number.
std::string ordered_name(size_t index, size_t count, const std::string& name) {
  return fmt::format("{:0{}}-{}", index + 1, std::to_string(count).size(), kattis_name_of(name));
}

/// The legacy format has no key for `requires`. A group gets copies of the required cases instead,
/// which gives the same score if a single failure costs the group all of its points.
std::vector<const Case*> cases_of_group(const Exporting& exporting, const Group& group) {
  if (!group.required.empty() &&
      (group.score == Group::Score::kSum || exporting.checker_gives_scores)) {
    throw Error(
        "the subtask {} requires other subtasks and also gives partial points; Kattis cannot do "
        "both",
        group.name);
  }
  std::vector<const Case*> cases = exporting.cases;
  std::erase_if(cases, [&](const Case* test) {
    return test->group != group.name && !contains(group.required, test->group);
  });
  if (exporting.problem.size_of(group) == 0) cases.clear();
  return cases;
}

std::vector<DataFolder> lay_out(const Exporting& exporting) {
  const Problem& problem = exporting.problem;
  DataFolder samples{"sample"}, rest{problem.groups.empty() ? "secret" : "secret/ungrouped"};
  bool has_grouped = false;
  for (const Case* test : exporting.cases) {
    // What an interactor reads is secret, even for a sample.
    const bool shown = test->sample && !problem.interactor;
    if (shown) samples.cases.push_back(test);
    has_grouped |= !test->group.empty();
    if (!shown && test->group.empty()) rest.cases.push_back(test);
  }
  if (rest.cases.empty() && !has_grouped) rest.cases = samples.cases;  // Kattis needs secret cases.
  std::vector<DataFolder> folders{samples};
  for (size_t i = 0; i < problem.groups.size(); ++i) {
    const Group& group = problem.groups[i];
    folders.push_back({"secret/" + ordered_name(i, problem.groups.size(), group.name), &group,
                       cases_of_group(exporting, group)});
  }
  folders.push_back(rest);
  std::erase_if(folders, [](const DataFolder& folder) { return folder.cases.empty(); });
  return folders;
}

std::string scoring_settings(const DataFolder& folder) {
  const double points = folder.group ? folder.group->points : 0;
  const bool sums = folder.group && folder.group->score == Group::Score::kSum;
  return fmt::format("on_reject: {}\naccept_score: {}\nrange: 0 {}\ngrader_flags: {}\n",
                     sums ? "continue" : "break",
                     sums ? points / static_cast<double>(folder.cases.size()) : points, points,
                     sums ? "sum accept_if_any_accepted" : "min");
}

/// The value that `of` returns for all of the cases, or nothing if the values differ.
std::optional<Strings> shared_by(const std::vector<const Case*>& cases,
                                 const std::function<Strings(const Case&)>& of) {
  const Strings first = of(*cases.front());
  const auto differs = [&](const Case* test) { return of(*test) != first; };
  return std::ranges::any_of(cases, differs) ? std::nullopt : std::optional(first);
}

/// The flags with which the package's output validator does the work of `checker`.
Strings exported_flags(const Checker& checker) {
  if (checker.is_program()) {
    if (split_words(join(checker.args, " ")) == checker.args) return checker.args;
    throw Error(
        "an argument of the checker is empty or contains a space, and Kattis does not allow that");
  }
  using enum Checker::Type;
  if (!contains(std::array{kLines, kTokens, kExact, kFloat}, checker.type)) {
    throw Error("Kattis has no comparison like \"{}\"; use another one, or a checker program",
                name_of(checker.type));
  }
  Strings flags;
  if (checker.type == kLines) flags.emplace_back("lines");
  if (checker.type == kFloat && checker.exact_integers) flags.emplace_back("exact_integers");
  if (!checker.ignore_case) flags.emplace_back("case_sensitive");
  if (checker.counts_white_space()) flags.emplace_back("space_change_sensitive");
  if (checker.type == kFloat) {
    append(flags, {"float_absolute_tolerance", fmt::format("{}", checker.absolute),
                   "float_relative_tolerance", fmt::format("{}", checker.relative)});
  }
  return flags;
}

std::optional<Strings> flags_of_cases(const Problem& problem,
                                      const std::vector<const Case*>& cases) {
  return shared_by(cases, [&](const Case& test) {
    return exported_flags(problem.interactor.value_or(problem.checker_of(test)));
  });
}

std::string flag_settings(Exporting& exporting, const DataFolder& folder) {
  const Problem& problem = exporting.problem;
  const auto line = [](const char* key, const Strings& flags) {
    return flags.empty() ? "" : fmt::format("{}: {}\n", key, one_line_json(join(flags, " ")));
  };
  const auto output_flags = flags_of_cases(problem, folder.cases);
  if (!output_flags) {
    throw Error("cases of one subtask have different checkers, and Kattis does not allow that");
  }
  std::string settings =
      exporting.common_flags ? "" : line("output_validator_flags", *output_flags);
  if (problem.validators.empty()) return settings;

  const Strings& usual = problem.validators.front().args;
  const Strings of_group = folder.group ? folder.group->validator_args.value_or(usual) : usual;
  const auto input_flags = shared_by(
      folder.cases, [&](const Case& test) { return test.validator_args.value_or(of_group); });
  if (!input_flags || std::ranges::count(problem.validators, usual, &Validator::args) !=
                          std::ssize(problem.validators)) {
    exporting.note(
        "some validator arguments were changed, because Kattis uses the same arguments for all "
        "validators and cases of a subtask");
  }
  return settings + line("input_validator_flags", input_flags.value_or(of_group));
}

/// Returns a validator's complaint, if there is one.
std::optional<std::string> export_case(Session& session, const Problem& problem, const Case& test,
                                       const std::string& stem) {
  const TestData data = data_of(session, problem, test);
  if (const auto reason = broken_pin(test, data)) throw Error("{}: {}", test.name, *reason);
  if (!data.answer && problem.needs_answers())
    throw Error("the case {} has no expected output", test.name);
  const Data answer = data.answer.value_or(Data());
  const Checker& checker = problem.checker_of(test);
  if (!problem.raw_data && checker.counts_white_space()) {
    const std::string expected = read_all(*answer.open(false, FinalNewline::kAsIs));
    if (!expected.empty() && !expected.ends_with('\n')) {
      throw Error(
          "the expected output of {} has no final newline, so a solution may print that newline or "
          "not, but Kattis cannot allow both; add the newline",
          test.name);
    }
  }
  write_file(stem + ".in", *data.input.open(problem.raw_data));
  write_file(stem + ".ans", *answer.open(problem.raw_data, FinalNewline::kAdd));
  if (!test.note.empty()) write_file(stem + ".desc", test.note + "\n");
  return validate(session, problem, data.input, &test);
}

/// The text of an `.interaction` file. Its lines start with `<` for the judge, `>` for the
/// solution.
struct Transcript {
  std::string text;
  char speaker = 0;

  void add(char mark, std::string_view words) {
    for (const char byte : words) {
      if (mark != speaker) end_line();
      if (text.empty() || text.back() == '\n') text += speaker = mark;
      text += byte;
    }
  }

  void end_line() {
    if (!text.empty() && text.back() != '\n') text += '\n';
  }
};

/// Records the reference's transcript on a case. Returns nothing unless the reference passes.
std::optional<std::string> interaction_of(Session& session, const Problem& problem,
                                          const Case& test) {
  if (problem.reference.empty()) return std::nullopt;
  const Program& reference = session.program(problem, {Role::kReference, problem.reference});
  TestData data = data_of(session, problem, test);
  Files feedback;
  Transcript transcript;
  const auto listen = [&](sandbox::Stream stream, std::string_view words) {
    if (stream == sandbox::Stream::kSent) transcript.add('>', words);
    if (stream == sandbox::Stream::kReceived) transcript.add('<', words);
  };
  for (size_t pass = 1; pass <= problem.passes; ++pass) {
    Job job{problem, reference, data, &test};
    job.feedback = feedback;
    job.adjust = [&](sandbox::Command& command) { command.watcher = listen; };
    std::string output;
    auto [run, check] = run_solution(session, job, solution_limits(job.limits),
                                     [&](ByteSource& printed) { output = read_all(printed); });
    if (!run.succeeded()) break;
    if (!problem.interactor) {
      transcript.add('<', read_all(*data.input.open(problem.raw_data)));
      transcript.add('>', output);
      StringSource again(output);
      check = OutputCheck(job, again).finish(session);
    }
    if (check.verdict != Verdict::kAC) break;
    transcript.end_line();
    if (!check.next_input) return transcript.text;
    transcript.text += "---\n";
    data.input = {.text = *check.next_input};
    feedback = check.feedback;
  }
  return std::nullopt;
}

/// A statement shows these in place of a sample's input and answer.
void export_interactions(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  std::vector<const Case*> samples = exporting.cases;
  std::erase_if(samples, [](const Case* test) { return !test->sample; });
  for (size_t i = 0; i < samples.size(); ++i) {
    const std::string name = ordered_name(i, samples.size(), samples[i]->name);
    if (const auto text = interaction_of(exporting.session, problem, *samples[i])) {
      write_file(exporting.root / "data/sample" / (name + ".interaction"), *text);
    } else {
      exporting.note("the sample " + samples[i]->name +
                     " has no .interaction file, because no reference solution passes it");
    }
  }
}

void export_total(Exporting& exporting) {
  double total = 0;
  for (const Group& group : exporting.problem.groups) total += group.points;
  const std::string start = fmt::format("on_reject: continue\nrange: 0 {}\ngrader_flags: ", total);
  write_file(exporting.root / "data/testdata.yaml", start + "ignore_sample\n");
  write_file(exporting.root / "data/secret/testdata.yaml",
             start + "first_error accept_if_any_accepted\n");
}

}  // namespace

void export_data(Exporting& exporting) {
  const auto flags = flags_of_cases(exporting.problem, exporting.cases);
  if (exporting.is_legacy() || flags == Strings()) exporting.common_flags = flags;
  const bool scoring = !exporting.problem.groups.empty();
  if (scoring) export_total(exporting);
  std::vector<std::pair<const Case*, std::string>> places;
  for (const DataFolder& folder : lay_out(exporting)) {
    const fs::path path = exporting.root / "data" / folder.path;
    const std::string settings =
        (scoring ? scoring_settings(folder) : "") + flag_settings(exporting, folder);
    if (!settings.empty()) write_file(path / "testdata.yaml", settings);
    for (size_t i = 0; i < folder.cases.size(); ++i) {
      places.emplace_back(folder.cases[i],
                          path / ordered_name(i, folder.cases.size(), folder.cases[i]->name));
      if (scoring && folder.path == "sample") continue;
      exporting.deciding_order.push_back(
          static_cast<size_t>(folder.cases[i] - exporting.problem.cases.data()));
    }
  }
  const auto complaints = exporting.session.pool().map(places.size(), [&](size_t index) {
    const auto& [test, stem] = places[index];
    exporting.session.progress(
        fmt::format("[{}/{}] writing {}", index + 1, places.size(), test->name));
    return export_case(exporting.session, exporting.problem, *test, stem);
  });
  for (size_t i = 0; i < places.size(); ++i) {
    const std::string fault = fmt::format("the input of {} is invalid", places[i].first->name);
    if (complaints[i]) add_once(exporting.faults, fault);
  }
  if (exporting.problem.interactor || exporting.problem.passes > 1) export_interactions(exporting);
}

}  // namespace judge
