#pragma once

// The steps of an explanation. A step reports only what it has observed, and never guesses.

#include <optional>
#include <string>
#include <vector>

#include "harness/core/job.hpp"
#include "harness/core/scheduler.hpp"

namespace judge {

constexpr size_t kMostLinesNamed = 3;

/// A line in one of the solution's own files.
struct SourceLine {
  fs::path file;  ///< A key of the staged files.
  size_t line = 0;

  auto operator<=>(const SourceLine&) const = default;
};

/// What one step found. All its texts are printable.
struct Finding {
  std::string cause;
  std::vector<SourceLine> places{};
  std::string remark{};
  double score = 0;  ///< For a line that is only suspected: how strong the evidence is, up to 1.
};

/// Where the output first differs from the expected output. The trace watches the first wrong byte.
struct WrongOutput {
  std::string right_start;  ///< The output before the watched byte.
  bool ends_early = false;  ///< The output is too short, so its last byte is watched.
  bool is_empty = false;
  bool is_utf8 = true;
};

/// What a run of the failing case showed, with sanitizers on and tracing code linked in.
struct Trace {
  struct Read {
    SourceLine place;
    long position;  ///< The input offset after the read; negative if stdin was closed.
  };

  struct Warning {
    SourceLine place;
    std::string text;
  };

  std::optional<Program> build{};
  sandbox::RunResult run{};
  std::vector<Warning> warnings{};  ///< The compiler's warnings, including -Wconversion.
  std::vector<SourceLine> ran{};    ///< The lines run before the watched byte, latest first.
  std::vector<Read> failed_reads{};
  std::optional<Read> last_read{};
  std::vector<SourceLine> printers{};  ///< The line that printed that byte, and then its callers.
  bool driver_printed = false;
  Strings values{};  ///< For Python, the values of the variables on the printing line.
};

inline bool is_over_a_limit(Verdict verdict) {
  return verdict == Verdict::kTLE || verdict == Verdict::kMLE || verdict == Verdict::kOLE;
}

/// One solution's failure on one case.
struct Inquiry {
  Session& session;
  const Problem& problem;
  const toolchain::StagedSource& staged;
  const Program& program;
  const Result& result;
  const CaseResult& failure;
  Verdict verdict;  ///< The solution's own verdict, even if the interactor failed after it.
  TestData data;
  bool shows_edit;
  std::optional<WrongOutput> wrong_output{};
  Trace trace{};

  bool is_c() const { return staged.language->like_gcc; }
  bool is_python() const { return staged.language->is_python(); }

  /// Whether the solution ended by itself, without exceeding a limit.
  bool ends() const { return verdict == Verdict::kWA || verdict == Verdict::kRE; }

  /// A job that runs `build` on the failing case, under the same limits.
  Job job_for(const Program& build) const {
    return {problem, build, data, &problem.cases[failure.index], result.limits};
  }

  /// The source lines that a printable text names, at most one for each line of the text.
  std::vector<SourceLine> places_in(const std::string& text) const;

  /// Maps each stack frame in a probe's rows to printable text that names its source line, and the
  /// lines that it was inlined into. In C and C++, a frame is an address.
  std::map<std::string, std::string> lines_of(const Program& build,
                                              const std::vector<Strings>& rows) const;

  std::string text_at(const SourceLine& place) const;
};

/// A probe writes rows of fields. From this field on they are stack frames, the innermost first.
constexpr size_t kFirstFrame = 2;

bool is_own_file(const fs::path& staged_name);

/// The last line that the trace saw run, if any.
std::vector<SourceLine> last_line_run(const Inquiry& inquiry);

/// The place that occurs most often, or the first such place. It is empty if `places` is.
std::vector<SourceLine> commonest(const std::vector<SourceLine>& places);

/// Makes Python run the source code `probe` before the solution.
void load_python_probe(sandbox::Command& command, std::string_view probe);

inline constexpr const char* kRecursionRemark =
    "Either the calls never reach a base case, or the recursion is too deep for this input.";

std::optional<WrongOutput> wrong_output_of(const Inquiry& inquiry);  // output.cpp
Trace trace_of(const Inquiry& inquiry);                              // trace.cpp

/// The traced builds to try, in order. The first one nearly always compiles.
std::vector<toolchain::Source> traced_sources(const toolchain::StagedSource& staged);

using Step = std::optional<Finding>(const Inquiry&);

Step from_traceback, from_sanitizers, from_exit_code;  // crash.cpp
Step from_profile, from_waiting;                       // profile.cpp
Step from_warnings, from_unset_memory;                 // warnings.cpp
Step from_reading;                                     // input.cpp
Step from_printing;                                    // output.cpp
Step from_known_mistakes;                              // known.cpp

}  // namespace judge
