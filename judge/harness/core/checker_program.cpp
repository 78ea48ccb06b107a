// testlib's and Kattis's conventions for checkers and interactors; docs/verdicts.md has the table.

#include <algorithm>

#include "harness/core/checker.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

constexpr const char* kNextPassFile = "nextpass.in";
constexpr int kInputFd = 3, kAnswerFd = 4;
const Strings kMessageFiles{"judgemessage.txt", "teammessage.txt", "judgeerror.txt"};

std::string one_line(std::string_view text) {
  return excerpt(join(split_words(text.substr(0, 4 * kKiB)), " "), 1, 400);
}

/// The number after `prefix`, in the first line that starts with it.
std::optional<double> number_after(std::string_view text, std::string_view prefix) {
  for (const std::string& line : split(text, '\n')) {
    if (!line.starts_with(prefix)) continue;
    const std::string_view rest = std::string_view(line).substr(prefix.size());
    return parse_number(rest.substr(0, rest.find_first_of(" )")));
  }
  return std::nullopt;
}

/// Python and Java exit with 1 after an uncaught exception, which is also testlib's code for a
/// wrong answer. A traceback inside a "wrong answer" message is the solution's, and does not count.
bool shows_exception(const std::string& errors) {
  return errors.starts_with("Exception in thread") ||
         (!errors.starts_with("wrong ") &&
          mentions("\n" + errors, "\nTraceback (most recent call last)"));
}

CheckResult partly_right(double credit, const std::string& message) {
  constexpr double kRounding = 1e-9;
  if (credit < 1 - kRounding) return {Verdict::kWA, credit, message};
  return {Verdict::kAC, std::max(credit, 1.0), message};
}

/// What a Kattis program wrote in its message files.
std::string feedback_of(const sandbox::RunResult& run) {
  std::string feedback;
  for (const std::string& name : kMessageFiles) {
    if (run.files.contains(name)) feedback += run.files.at(name).substr(0, 4 * kKiB) + "\n";
  }
  return std::string(trim(feedback));
}

}  // namespace

CheckerProgram::CheckerProgram(Session& session, const Job& job, const Checker& settings, Role role)
    : job_(job),
      settings_(settings),
      identity_{role, settings.source},
      program_(session.program(job.problem, identity_)),
      limits_(problem_program_limits(job.limits)) {
  if (role == Role::kInteractor) limits_.output = std::max(256 * kMiB, job.limits.output);
  // Messages about the program use its file name alone, to stay short.
  identity_.source = identity_.source.filename();
}

sandbox::Command CheckerProgram::command() const {
  const std::string input = path_of_fd(kInputFd), answer = path_of_fd(kAnswerFd);
  Strings args = settings_.args, files_out{kInteractionLog};
  if (settings_.type == Checker::Type::kKattis) {
    args.insert(args.begin(), {input, answer, "./"});
    files_out = kMessageFiles;
    append(files_out, {"score.txt", "score_multiplier.txt", kNextPassFile});
    if (job_.problem.passes > 1) files_out = {"./"};
  } else {
    append(args,
           {input, identity_.role == Role::kChecker ? path_of_fd(0) : kInteractionLog, answer});
  }
  sandbox::Command command = program_.command(args, limits_);
  command.files_out = std::move(files_out);
  for (const auto& [name, text] : job_.feedback) {
    command.files_in[name] = std::make_unique<StringSource>(text);
  }
  const bool raw = job_.problem.raw_data;
  const Data expected = job_.data.answer.value_or(Data{});
  command.extra_inputs.push_back(sealed_copy(*job_.data.input.open(raw)));
  command.extra_inputs.push_back(sealed_copy(*expected.open(raw, FinalNewline::kAdd)));
  return command;
}

CheckResult CheckerProgram::ruling(sandbox::RunResult run) const {
  run.errors = replace_all(program_.readable_errors(run.errors), path_of_fd(kInputFd), "the input");
  run.errors = replace_all(run.errors, path_of_fd(kAnswerFd), "the answer");
  if (!run.exited()) return broken(run, describe(run, limits_));
  return settings_.type == Checker::Type::kTestlib ? testlib_ruling(run) : kattis_ruling(run);
}

CheckResult CheckerProgram::testlib_ruling(const sandbox::RunResult& run) const {
  constexpr int kWrong = 1, kBadFormat = 2, kFailed = 3, kPoints = 7, kUnexpectedEnd = 8;
  const std::string &errors = run.errors, message = one_line(errors);
  const int code = run.exit_code;
  // testlib exits with the percentage of a partial result, which may equal any other exit code. The
  // message alone is no proof either, since it may quote the solution. So the two must agree. When
  // it is built with -DTESTSYS, testlib adds 50 to the code.
  const auto percent = number_after(errors, "partially correct (");
  if (percent && *percent >= 0 && (*percent == code || *percent + 50 == code) &&
      !errors.starts_with("wrong ")) {
    if (*percent <= 100) return partly_right(*percent / 100, message);
    return broken(run, "gave a percentage that is not from 0 to 100");
  }
  const bool threw = code == 1 && shows_exception(errors);
  if (code == 0) return {Verdict::kAC, 1, message};
  if (!threw && (code == kWrong || code == kBadFormat || code == kUnexpectedEnd)) {
    return rejection(message);
  }
  if (code == kFailed) return broken(run, "reported an error in the problem");
  if (code != kPoints) {
    return broken(
        run, describe(run, limits_),
        code == kKattisAccepts || code == kKattisRejects
            ? "if it was written for Kattis, set its \"type\" to \"kattis\" in problem.json"
            : "");
  }
  const auto points = number_after(errors, "points ");
  const double full_points = settings_.full_points;
  if (!points || *points < 0) return broken(run, "gave points without a number");
  if (full_points != 0 && *points > full_points) {
    return broken(run, fmt::format("gave more than {} points", full_points),
                  "set \"full_points\" in problem.json to the points for a correct output");
  }
  CheckResult result =
      partly_right(full_points == 0 ? share_of(*points) : *points / full_points, message);
  result.gave_points = true;
  return result;
}

CheckResult CheckerProgram::kattis_ruling(const sandbox::RunResult& run) const {
  const std::string feedback = feedback_of(run);
  const std::string message = one_line(feedback.empty() ? run.errors : feedback);
  const bool wants_pass = run.files.contains(kNextPassFile);
  if (run.exit_code == kKattisRejects) {
    return wants_pass ? broken(run, "rejected the output, but also asked for another pass")
                      : rejection(message);
  }
  if (run.exit_code != kKattisAccepts) {
    return broken(run, describe(run, limits_), "a Kattis program must exit with 42 or 43");
  }
  if (!wants_pass) return kattis_score(run, message);
  CheckResult result{.message = message, .feedback = run.files};
  result.next_input = std::move(result.feedback.extract(kNextPassFile).mapped());
  return result;
}

CheckResult CheckerProgram::kattis_score(const sandbox::RunResult& run,
                                         const std::string& message) const {
  const bool has_points = run.files.contains("score.txt");
  const bool has_share = run.files.contains("score_multiplier.txt");
  if (has_points && has_share) return broken(run, "wrote both score.txt and score_multiplier.txt");
  if (!has_points && !has_share) return {Verdict::kAC, 1, message};
  const std::string& written = run.files.at(has_points ? "score.txt" : "score_multiplier.txt");
  const auto number = parse_number(trim(written));
  if (!number || *number < 0 || (has_share && *number > 1)) {
    return broken(run, fmt::format("gave the invalid score \"{}\"", one_line(written)));
  }
  return {Verdict::kAC, has_points ? share_of(*number) : *number, message};
}

CheckResult CheckerProgram::rejection(const std::string& message) const {
  return {Verdict::kWA, 0,
          message.empty() ? printable_line(identity_.name()) + " rejected the output" : message};
}

CheckResult CheckerProgram::broken(const sandbox::RunResult& run, const std::string& fault,
                                   const std::string& hint) const {
  const std::string said = one_line(feedback_of(run) + "\n" + run.errors);
  return {Verdict::kJE, 0,
          fmt::format("{} {}{}{}", printable_line(identity_.name()), fault,
                      said.empty() ? "" : ": ", said),
          hint};
}

/// Converts points into a share of what the case is worth.
double CheckerProgram::share_of(double points) const {
  const Problem& problem = job_.problem;
  const std::string name = job_.test ? job_.test->group : "";
  const auto group = std::ranges::find(problem.groups, name, &Group::name);
  if (group == problem.groups.end()) return points;
  const auto sharers = group->score == Group::Score::kSum ? problem.size_of(*group) : 1;
  return group->points > 0 ? points / (group->points / static_cast<double>(sharers)) : 1;
}

}  // namespace judge
