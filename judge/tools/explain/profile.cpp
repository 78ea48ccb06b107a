// Where a solution is when it runs into a limit.
//
// A probe interrupts it every few milliseconds, and adds its stack to a file, innermost frame
// first. resources/probe.c writes a line each time. Its fields, between tabs, are 1 if the stack
// fills half of the memory, 1 if stdin is at its end, and then addresses. probe.py writes Python's
// own format.

#include <algorithm>

#include "tools/explain/inquiry.hpp"
#include "tools/explain/resources.hpp"

namespace judge {
namespace {

using sandbox::Overrun;

constexpr const char* kSamplesFile = "judge-samples";

struct StackSample {
  bool is_deep = false;
  bool input_ended = false;
  std::vector<SourceLine> frames{};  ///< Only the solution's own; never empty.
};

struct Profile {
  sandbox::RunResult run{};
  std::vector<StackSample> samples{};
};

std::vector<StackSample> read_samples(const Inquiry& inquiry, const Program& build,
                                      const std::string& text) {
  std::vector<Strings> rows;
  for (const std::string& line : split(text, '\n')) {
    if (inquiry.is_c()) {
      rows.push_back(split(line, '\t'));
    } else if (line.starts_with("Stack (")) {
      rows.push_back({"0", "0"});
    } else if (!rows.empty()) {
      rows.back().push_back(line);
    }
  }
  std::map<std::string, std::vector<SourceLine>> places;
  for (const auto& [frame, lines] : inquiry.lines_of(build, rows)) {
    std::vector<SourceLine>& own = places[frame] = inquiry.places_in(lines);
    // A closing brace tells the reader nothing, so its time goes to the caller's line.
    if (!own.empty() && inquiry.text_at(own[0]) == "}") own.erase(own.begin());
  }

  std::vector<StackSample> samples;
  for (const Strings& fields : rows) {
    if (fields.size() < kFirstFrame) continue;
    StackSample sample{fields[0] == "1", fields[1] == "1"};
    for (size_t i = kFirstFrame; i < fields.size(); ++i) {
      append(sample.frames, places[fields[i]]);
    }
    if (!sample.frames.empty()) samples.push_back(std::move(sample));
  }
  // The time may have gone elsewhere, as in a driver.
  if (2 * samples.size() < rows.size()) samples.clear();
  return samples;
}

std::optional<Program> probed_build(const Inquiry& inquiry) {
  if (!inquiry.is_c()) return inquiry.is_python() ? std::optional(inquiry.program) : std::nullopt;
  toolchain::Source source = inquiry.staged.source;
  // A debug build keeps its symbols. Without the sanitizers, it runs at nearly the real speed.
  source.debug = true;
  source.extra_flags = {"-fno-sanitize=all", "-U_GLIBCXX_ASSERTIONS", "-O1",
                        "-fno-optimize-sibling-calls", "-no-pie"};
  source.hides_warnings = true;  // Under -Werror, other flags could bring other warnings.
  source.extra_units = {{"probe.c", std::string(embedded::probe_c)}};
  try {
    return inquiry.session.build(source).program;
  } catch (const Error&) {
    return std::nullopt;  // The sanitizers do not work here, which the traced build has reported.
  }
}

/// Has no samples if the language has no probe.
Profile profile_of(const Inquiry& inquiry, bool by_wall) {
  const std::optional<Program> build = probed_build(inquiry);
  if (!build) return {};
  Job job = inquiry.job_for(*build);
  job.adjust = [&](sandbox::Command& command) {
    command.files_out = {kSamplesFile};
    if (by_wall) command.environment.emplace_back("JUDGE_PROBE_WALL=1");
    if (inquiry.is_python()) load_python_probe(command, embedded::probe_py);
  };
  sandbox::Limits limits = solution_limits(job.limits);
  limits.cpu += inquiry.verdict == Verdict::kTLE ? 300ms : limits.cpu + 1s;
  Profile profile{run_solution(inquiry.session, job, limits, [](ByteSource&) {}).first};
  profile.samples = read_samples(inquiry, *build, profile.run.files[kSamplesFile]);
  return profile;
}

/// The few lines that took most time, in the order of the source, and their share of it.
std::pair<std::vector<SourceLine>, double> hottest_lines(const std::vector<StackSample>& samples) {
  constexpr size_t kMostLines = kMostLinesNamed - 1;  // One is left for an edit that helps.
  std::map<SourceLine, double> times;
  const auto total = static_cast<double>(samples.size());
  double covered = 0;
  for (const StackSample& sample : samples) ++times[sample.frames[0]];
  std::vector<SourceLine> hottest;
  while (hottest.size() < kMostLines && covered < 0.9 * total) {
    auto& [place, time] =
        *std::ranges::max_element(times, {}, [](const auto& entry) { return entry.second; });
    hottest.push_back(place);
    covered += std::exchange(time, 0);
  }
  std::ranges::sort(hottest);
  return {hottest, covered / total};
}

bool reads_input(const std::string& line) {
  return std::ranges::any_of(
      split_words("scanf( cin>> getchar( getline( gets( getc( input( readline("),
      [&](const std::string& call) {
        return mentions(join(split_words(line), ""), call) && !mentions(line, "sscanf");
      });
}

bool was_idle(const CaseResult& result) {
  return result.exit_status.kind == ExitStatus::Kind::kIdle;
}

}  // namespace

std::optional<Finding> from_profile(const Inquiry& inquiry) {
  if (was_idle(inquiry.failure)) return std::nullopt;
  const auto [run, samples] = profile_of(inquiry, /*by_wall=*/false);
  if (samples.empty()) return std::nullopt;
  const StackSample& last = samples.back();
  if (last.is_deep && (run.overrun == Overrun::kMemory || run.signal != 0) &&
      run.overrun != Overrun::kCpu) {
    return Finding{"The recursion does not stop, and its calls fill the memory.",
                   commonest(last.frames), kRecursionRemark};
  }
  if (inquiry.verdict == Verdict::kMLE) {
    if (run.overrun != Overrun::kMemory) return std::nullopt;
    return Finding{fmt::format("The program reaches its memory limit of {} on this line.",
                               format_size(inquiry.result.limits.memory)),
                   {last.frames[0]},
                   last.frames.size() < 50
                       ? ""
                       : fmt::format("It is deep in a recursion then. {}", kRecursionRemark)};
  }
  const bool floods = inquiry.verdict == Verdict::kOLE;
  const auto [places, share] = hottest_lines(samples);
  if (floods ? run.succeeded() : run.cpu < inquiry.result.limits.time / 2) return std::nullopt;
  Finding finding{
      fmt::format("The program spends {:.0f}% of its time on {}.", 100 * share,
                  places.size() == 1 ? "this line" : "these lines"),
      places,
      floods ? "It never stops printing."
             : "Either this code never ends, or it does too much work for an input of this size."};
  const auto stuck = std::ranges::count_if(samples, [&](const StackSample& sample) {
    return sample.input_ended && reads_input(inquiry.text_at(sample.frames[0]));
  });
  if (stuck > std::ssize(samples) / 2) {
    finding.remark = "The input has ended, but the program does not stop reading.";
  }
  return finding;
}

std::optional<Finding> from_waiting(const Inquiry& inquiry) {
  if (!was_idle(inquiry.failure)) return std::nullopt;
  Finding finding;
  const auto [run, samples] = profile_of(inquiry, /*by_wall=*/true);
  if (run.overrun == Overrun::kIdle && !samples.empty()) {
    finding.places = {samples.back().frames[0]};
    finding.cause = reads_input(inquiry.text_at(finding.places[0]))
                        ? "The program waits here for input that never comes."
                        : "The program was waiting here when it was stopped.";
  }
  if (inquiry.problem.interactor) {
    Job job = inquiry.job_for(inquiry.program);
    job.adjust = [](sandbox::Command& command) { command.on_terminal = true; };
    if (!was_idle(measure(inquiry.session, job))) {
      finding.cause =
          "The program waits for a reply, but its question is still in a buffer and was never "
          "sent.";
      finding.remark =
          "Flush after each line: fflush(stdout) in C, endl in C++, print(…, flush=True) in "
          "Python.";
    }
  }
  return finding.cause.empty() ? std::nullopt : std::optional(finding);
}

}  // namespace judge
