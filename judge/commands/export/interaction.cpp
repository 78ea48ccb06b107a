#include "commands/export/steps.hpp"
#include "core/checker.hpp"

namespace judge {
namespace {

/// Starts each line of a talk with its speaker's mark: `<` for the judge, `>` for the solution.
class Protocol {
 public:
  void add(char speaker, std::string_view words) {
    for (const char byte : words) {
      if (speaker != speaker_) end_line();
      if (text_.empty() || text_.back() == '\n') text_ += speaker_ = speaker;
      text_ += byte;
    }
  }

  void end_pass() {
    end_line();
    text_ += "---\n";
  }

  const std::string& finish() {
    end_line();
    return text_;
  }

 private:
  void end_line() {
    if (!text_.empty() && text_.back() != '\n') text_ += '\n';
  }

  std::string text_;
  char speaker_ = 0;
};

}  // namespace

std::optional<std::string> interaction_of(Session& session, const Problem& problem,
                                          const Case& test) {
  if (problem.reference.empty()) return std::nullopt;
  const Program& reference = session.program(problem, {Role::kReference, problem.reference});
  TestData data = data_of(session, problem, test);
  Files feedback;
  Protocol protocol;
  const auto listen = [&](sandbox::Stream stream, std::string_view words) {
    if (stream == sandbox::Stream::kSent) protocol.add('>', words);
    if (stream == sandbox::Stream::kReceived) protocol.add('<', words);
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
      protocol.add('<', read_all(*data.input.open(problem.raw_data)));
      protocol.add('>', output);
      StringSource again(output);
      check = OutputCheck(job, again).finish(session);
    }
    if (check.verdict != Verdict::kAC) break;
    if (!check.next_input) return protocol.finish();
    protocol.end_pass();
    data.input = {.text = *check.next_input};
    feedback = check.feedback;
  }
  return std::nullopt;
}

}  // namespace judge
