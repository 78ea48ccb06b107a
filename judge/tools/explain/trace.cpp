// Runs the failing case with a probe in the program: shared/trace/resources/trace.c or
// resources/trace.py.
//
// The probe writes a line for each event. Its fields, between tabs, are the kind, a number, and the
// frames, the innermost first:
//
//   ran      when the code last ran, as a count of steps
//   failed   the position in the input where a read failed
//   read     the position in the input at the end; the frames are those of the last read
//   printed  nothing; the frames are those that printed the watched byte
//   values   nothing; in the place of frames, the variables on that line

#include "lib/support/printable.hpp"
#include "tools/explain/inquiry.hpp"
#include "tools/explain/resources.hpp"
#include "tools/shared/trace/traced_source.hpp"

namespace judge {
namespace {

constexpr const char *kTraceFile = "judge-trace", *kTracedOutput = "judge-output";

toolchain::Build traced_build(const Inquiry& inquiry) {
  try {
    for (const toolchain::Source& source : traced_sources(inquiry.staged)) {
      if (toolchain::Build build = inquiry.session.build(source); build.program) return build;
    }
  } catch (const Error&) {  // The compiler has no sanitizers.
  }
  inquiry.session.warn("the program does not compile with run-time checks. Use --debug to see why");
  return {};
}

/// The compiler's warnings that name a line of the solution.
std::vector<Trace::Warning> own_warnings(const Inquiry& inquiry, const std::string& messages) {
  constexpr std::string_view kMark = ": warning: ";
  std::vector<Trace::Warning> warnings;
  const std::string plain = replace_all(replace_all(messages, "‘", "'"), "’", "'");
  for (const std::string& line : split(plain, '\n')) {
    const size_t at = line.find(kMark);
    if (at == std::string::npos) continue;
    for (const SourceLine& place : inquiry.places_in(line.substr(0, at))) {
      warnings.push_back({place, excerpt(line.substr(at + kMark.size()), 1, 300)});
    }
  }
  return warnings;
}

void read_events(const Inquiry& inquiry, const std::string& text, Trace& trace) {
  std::vector<Strings> events;
  for (const std::string& line : split(text, '\n')) {
    const Strings fields = split(line, '\t');
    if (fields.size() <= kFirstFrame) continue;
    if (fields[0] != "values") {
      events.push_back(fields);
      continue;
    }
    for (size_t i = kFirstFrame; i < fields.size(); ++i) {
      trace.values.push_back(excerpt(fields[i], 1, 80));
    }
  }
  std::map<std::string, std::string> lines = inquiry.lines_of(*trace.build, events);
  std::map<long, SourceLine, std::greater<>> visits;
  for (const Strings& event : events) {
    const long number = std::strtol(event[1].c_str(), nullptr, 10);
    std::string stack;
    for (size_t i = kFirstFrame; i < event.size(); ++i) stack += lines[event[i]] + "\n";
    const std::vector<SourceLine> places = inquiry.places_in(stack);
    if (event[0] == "printed") {
      trace.printers = places;
      const bool is_in_driver =
          inquiry.is_python()
              ? !inquiry.staged.script.empty()
              : inquiry.staged.driver &&
                    mentions(stack, inquiry.staged.source.driver.filename().native());
      trace.driver_printed = places.empty() && is_in_driver;
    }
    if (places.empty()) continue;
    if (event[0] == "ran") visits.emplace(number, places[0]);
    if (event[0] == "failed") trace.failed_reads.push_back({places[0], number});
    if (event[0] == "read") trace.last_read = {places[0], number};
  }
  for (const auto& [step, place] : visits) {
    add_once(trace.ran, place);
  }
}

}  // namespace

std::vector<toolchain::Source> traced_sources(const toolchain::StagedSource& staged) {
  // What an unset variable happens to hold must not pass for an overflow, so it is filled with
  // zeros. GCC 11 cannot do that. As a last resort, -w undoes a pragma that makes a warning an
  // error.
  const std::string zeros = "-ftrivial-auto-var-init=zero";
  std::vector<Strings> choices{Strings{zeros}};
  if (staged.compiler
          ->is_clang()) {  // It needs this flag before version 16, and refuses it from 18.
    choices.push_back(
        {zeros, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"});
  }
  append(choices, {Strings{}, Strings{"-w"}});
  std::vector<toolchain::Source> sources;
  for (const Strings& flags : choices) {
    Strings& all = sources.emplace_back(traced_source(staged.source)).extra_flags;
    append(all, {"-Wconversion", "-Wno-sign-conversion"});
    append(all, flags);
  }
  return sources;
}

Trace trace_of(const Inquiry& inquiry) {
  toolchain::Build build = inquiry.is_c() ? traced_build(inquiry) : toolchain::Build{};
  if (inquiry.is_python() && inquiry.ends()) build.program = inquiry.program;
  Trace trace{.build = std::move(build.program),
              .warnings = own_warnings(inquiry, inquiry.result.compiler_output + build.messages)};
  if (!trace.build) return trace;

  const std::optional<WrongOutput>& wrong = inquiry.wrong_output;
  Job job = inquiry.job_for(*trace.build);
  // One that does not end would only make the user wait.
  job.limits.time = (inquiry.ends() ? 10 : 1) * job.limits.time + 200ms;
  job.limits.memory = 2 * job.limits.memory + 64 * kMiB;
  job.adjust = [&](sandbox::Command& command) {
    command.files_out = {kTraceFile, kTracedOutput};
    if (inquiry.is_python()) load_python_probe(command, embedded::trace_py);
    if (!wrong) return;
    command.environment.push_back(
        fmt::format("{}={}", kWatchedByte, wrong->right_start.size() + 1));
  };
  std::string in_file;
  trace.run = run_solution(inquiry.session, job, solution_limits(job.limits), [&](ByteSource& out) {
                if (wrong) in_file = read_all(out, wrong->right_start.size());
              }).first;
  if (!trace.run.succeeded() && !trace.run.inherited_limit.empty() && inquiry.is_c()) {
    inquiry.session.warn("the program with run-time checks " + describe(trace.run, {}));
    return {.warnings = std::move(trace.warnings)};
  }
  read_events(inquiry, trace.run.files[kTraceFile], trace);

  // A program that is random, or whose behaviour is undefined, may have gone another way this time.
  const std::string& printed =
      inquiry.problem.output_file.empty() ? trace.run.files[kTracedOutput] : in_file;
  if (wrong && !printed.starts_with(wrong->right_start)) {
    trace.printers.clear();
    trace.driver_printed = false;
  }
  return trace;
}

}  // namespace judge
