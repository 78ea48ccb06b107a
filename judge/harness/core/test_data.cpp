#include "harness/core/test_data.hpp"

#include <algorithm>
#include <csignal>

#include "harness/core/job.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

constexpr size_t kShortPinDigits = 16, kSha256Digits = 64;

/// Says how a program ended. The start of its stderr follows on further lines.
std::string describe_failure(const Program& program, const sandbox::RunResult& run,
                             const sandbox::Limits& limits) {
  const std::string errors = excerpt(trim(program.readable_errors(run.errors)), 10, 300);
  return describe(run, limits) + (errors.empty() ? "" : "\n" + errors);
}

void run_generator(Session& session, const Problem& problem, const fs::path& source,
                   const Strings& args, const sandbox::OutputReader& read_input) {
  const ProblemProgram generator{Role::kGenerator, source};
  const Program& program = session.program(problem, generator);
  const sandbox::Limits limits = problem_program_limits(problem.limits);
  sandbox::Command command = program.command(args, limits);
  command.read_output = read_input;
  if (const sandbox::RunResult run = session.runner().run(command); !run.succeeded()) {
    throw ProblemFault("{}, with the arguments \"{}\", {}", generator.name(),
                       printable_line(join(args, " ")), describe_failure(program, run, limits));
  }
}

void run_reference(Session& session, const Problem& problem, const fs::path& source,
                   const Data& input, const Case* test, const sandbox::OutputReader& read_answer) {
  const ProblemProgram reference{Role::kReference, source};
  const Program& program = session.program(problem, reference);
  const Limits usual = problem.limits_for(program.language->id);
  const TestData data{input};
  const Job job{.problem = problem,
                .program = program,
                .data = data,
                .test = test,
                .limits = {3 * usual.time + 2s, 2 * usual.memory, usual.output}};
  const sandbox::Limits limits = solution_limits(job.limits);
  const auto [run, check] = run_solution(session, job, limits, read_answer);
  if (check.verdict != Verdict::kAC && (run.succeeded() || check.unprompted)) {
    throw ProblemFault("{} gets {}: {}", reference.name(), name_of(check.verdict), check.message);
  }
  if (run.succeeded()) return;
  const std::string account = reference.name() + " " + describe_failure(job.program, run, limits);
  if (run.overrun == sandbox::Overrun::kCpu) throw SlowReference("{}", account);
  throw ProblemFault("{}", account);
}

std::optional<std::string> run_validator(Session& session, const Problem& problem,
                                         const Validator& settings, const Data& input,
                                         std::string* bounds) {
  const ProblemProgram validator{Role::kValidator, settings.source};
  const Program& program = session.program(problem, validator);
  const sandbox::Limits limits = problem_program_limits(problem.limits);
  sandbox::Command command = program.command(settings.args, limits);
  std::string printed;
  command.input = sealed_copy(*input.open(problem.raw_data, FinalNewline::kAdd));
  command.read_output = [&](ByteSource& output) { printed = read_all(output, 4 * kKiB); };
  if (bounds)
    command.environment.push_back("TESTKIT_BOUNDS=" + command.files_out.emplace_back("bounds"));
  sandbox::RunResult run = session.runner().run(command);
  if (bounds) *bounds += run.files["bounds"];
  // Many validators reject an input by a failed assertion, so SIGABRT is not an error.
  if (!run.exited() && run.signal != SIGABRT) {
    throw ProblemFault("{} {}", validator.name(), describe_failure(program, run, limits));
  }
  if (run.exited() && (run.exit_code == 0 || run.exit_code == kKattisAccepts)) return std::nullopt;
  const std::string said = excerpt(trim(program.readable_errors(run.errors + printed)), 6, 300);
  return said.empty() ? "the validator " + describe(run, limits) : said;
}

/// A pin is short, unless the case came with a published SHA-256.
std::string pin_of(Session& session, const toolchain::CacheEntry& entry, const Case& test) {
  if (test.hash.size() < kSha256Digits) return entry.hash().substr(0, kShortPinDigits);
  const auto pin =
      session.toolchain().cache().file(hash_of("SHA-256 " + entry.hash()), [&](int fd) {
        FileSource content(entry.files() / "data");
        write_all(fd, sha256_of(content), "to the cache");
      });
  return read_file(pin->files() / "data");
}

/// Returns the cached file for `key`, and calls `produce` to make it if there is none. `key` hashes
/// everything that the file depends on.
Data cached(Session& session, const Hasher& key, const Case& test, TestData& data,
            const std::function<void(const sandbox::OutputReader&)>& produce) {
  const auto entry = session.toolchain().cache().file(key.hex(), [&](int file) {
    produce([&](ByteSource& output) { copy_all(output, file, "to the cache"); });
  });
  data.cache_entries.push_back(entry);
  data.hash += (data.hash.empty() ? "" : "-") + pin_of(session, *entry, test);
  return {.file = entry->files() / "data", .final_newline = FinalNewline::kAdd};
}

TestData generated_data(Session& session, const Problem& problem, const Case& test) {
  const Strings args = test.generate.value_or(Strings());
  const fs::path generator = problem.generator(test.generator);
  const auto identity_of = [&](const ProblemProgram& which) {
    return session.program(problem, which).identity;
  };
  TestData data;
  Hasher input_key;
  input_key.add("input").add(identity_of({Role::kGenerator, generator}));
  for (const std::string& argument : args) input_key.add(argument);
  data.input = cached(session, input_key, test, data, [&](const auto& save) {
    run_generator(session, problem, generator, args, save);
  });
  if (!problem.needs_answers(&test) || problem.reference.empty()) return data;

  Hasher answer_key;
  answer_key.add("answer").add(identity_of({Role::kReference, problem.reference}));
  answer_key.add(data.cache_entries[0]->hash()).add(problem.raw_data ? "raw" : "");
  answer_key.add(problem.input_file).add(problem.output_file);
  if (const auto& interactor = problem.interactor) {
    answer_key.add(identity_of({Role::kInteractor, interactor->source}));
    answer_key.add(join(interactor->args, "\n"));
  }
  data.answer = cached(session, answer_key, test, data, [&](const auto& save) {
    run_reference(session, problem, problem.reference, data.input, &test, save);
  });
  return data;
}

}  // namespace

TestData data_of(Session& session, const Problem& problem, const Case& test) {
  if (test.generate) return generated_data(session, problem, test);
  return {test.input, test.answer};
}

std::optional<std::string> broken_pin(const Case& test, const TestData& data) {
  if (test.hash.empty() || !test.generate || test.hash == data.hash) return std::nullopt;
  const Strings pinned = split(test.hash, '-');
  if (pinned[0] != split(data.hash, '-')[0])
    return "the generated input has changed, and no longer matches its stored hash";
  if (pinned.size() == 1) return std::nullopt;  // The case was pinned before there was a reference.
  return "the reference solution's output has changed, and no longer matches its stored hash";
}

std::string generate(Session& session, const Problem& problem, const fs::path& generator,
                     const Strings& args) {
  std::string input;
  run_generator(session, problem, generator, args,
                [&](ByteSource& output) { input = read_all(output); });
  return problem.raw_data ? input : clean_text(input);
}

std::string answer_of(Session& session, const Problem& problem, const fs::path& reference,
                      const Data& input) {
  std::string answer;
  run_reference(session, problem, reference, input, nullptr,
                [&](ByteSource& output) { answer = read_all(output); });
  return answer;
}

std::optional<std::string> validate(Session& session, const Problem& problem, const Data& input,
                                    const Case* test, std::string* bounds) {
  std::optional<Strings> args = test ? test->validator_args : std::nullopt;
  for (const Group& group : problem.groups) {
    if (test && !args && group.name == test->group) args = group.validator_args;
  }
  for (Validator validator : problem.validators) {
    if (args) validator.args = *args;
    if (auto complaint = run_validator(session, problem, validator, input, bounds))
      return complaint;
  }
  return std::nullopt;
}

std::optional<std::string> why_advisory(Session& session, const Problem& problem,
                                        const Data& input) {
  for (Validator validator : problem.validators) {
    if (validator.strict_args.empty()) continue;
    append(validator.args, validator.strict_args);
    if (auto complaint = run_validator(session, problem, validator, input, nullptr))
      return complaint;
  }
  return std::nullopt;
}

}  // namespace judge
