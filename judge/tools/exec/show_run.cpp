#include <fcntl.h>
#include <sys/stat.h>

#include "harness/view/compiler_view.hpp"
#include "lib/support/interrupt.hpp"
#include "lib/support/printable.hpp"
#include "tools/exec/exec.hpp"

namespace judge {
namespace {

using sandbox::Stream;

bool is_same_file(int left, int right) {
  using Status = struct stat;
  Status one{}, other{};
  return fstat(left, &one) == 0 && fstat(right, &other) == 0 && one.st_dev == other.st_dev &&
         one.st_ino == other.st_ino;
}

/// Whether more input may arrive, because stdin is a terminal or a pipe that is still open.
bool is_stdin_live() {
  const fs::file_status status = fs::status(path_of_fd(STDIN_FILENO));
  pollfd closed{STDIN_FILENO, 0, 0};
  return isatty(STDIN_FILENO) != 0 ||
         ((fs::is_fifo(status) || fs::is_socket(status)) && !wait_for({&closed, 1}, 50ms));
}

/// Passes what a program prints on to the judge's own stdout and stderr, as it comes. The
/// transcript of an interaction goes to stderr, so that stdout holds only the program's output.
class Echo {
 public:
  explicit Echo(const Job& job) : program_(job.program), has_interactor_(job.problem.interactor) {}

  /// The command must not outlive this object.
  void attach(sandbox::Command& command) {
    command.watcher = [this](Stream stream, std::string_view text) { show_stream(stream, text); };
    // An interactor gets a pipe, as it does in `run`, so that a missing flush shows here too.
    command.on_terminal = !has_interactor_ && isatty(STDOUT_FILENO) != 0;
    command.merges_errors = command.on_terminal && shares_stderr_;
  }

  void show_stream(Stream stream, std::string_view text) {
    if (stream == Stream::kOutput && !shares_stderr_)
      return write_all(STDOUT_FILENO, text, "to stdout");
    if (stream == Stream::kOutput && has_interactor_) return;  // The transcript shows it.
    if (has_interactor_ && std::exchange(speaker_, stream) != stream) end_line();
    if (stream == Stream::kSent || stream == Stream::kReceived) {
      std::string marked;
      for (const char byte : text) {
        const bool starts_line = marked.empty() ? !line_is_open_ : marked.back() == '\n';
        if (starts_line) marked += stream == Stream::kSent ? "> " : "< ";
        marked += byte;
      }
      return show(printable(marked));
    }
    constexpr size_t kKept = size_t{64} * 1024;
    errors_ += text;
    if (errors_.size() > 2 * kKept) errors_.erase(0, errors_.size() - kKept);
    // A traceback names the judge's copy of the source, and not the user's.
    const bool names_copy = mentions(text, toolchain::kSourceFolder);
    show(names_copy ? program_.readable_errors(text) : std::string(text));
  }

  /// Ends an open line, so that the judge's next message starts on a new one.
  void end_line() {
    if (line_is_open_) show("\n");
  }

  /// The end of what went to stderr, as the program wrote it.
  const std::string& errors() const { return errors_; }

 private:
  void show(std::string_view text) {
    write_all(STDERR_FILENO, text, "to stderr");
    line_is_open_ = !text.ends_with('\n');
  }

  const Program& program_;
  bool has_interactor_;
  bool shares_stderr_ = is_same_file(STDOUT_FILENO, STDERR_FILENO);
  bool line_is_open_ = false;
  Stream speaker_ = Stream::kErrors;
  std::string errors_;
};

}  // namespace

int run_and_show(Session& session, Job job, int input, const std::string& warnings,
                 Console& console) {
  const Problem& problem = job.problem;
  Echo echo(job);
  job.adjust = [&](sandbox::Command& command) {
    echo.attach(command);
    if (input < 0) return;
    command.input = Fd(checked(fcntl(input, F_DUPFD_CLOEXEC, 0), "read stdin"));
    if (is_stdin_live()) command.limits.idle = 24h;
  };
  const sandbox::Limits limits = solution_limits(job.limits);
  auto [run, check] = run_solution(session, job, limits, [&](ByteSource& file) {
    if (problem.output_file.empty()) return;
    echo.end_line();
    console.notice("the program wrote this in " + problem.output_file + ":");
    for (std::string_view chunk; !(chunk = file.next()).empty();)
      echo.show_stream(Stream::kOutput, chunk);
  });
  echo.end_line();

  // An interactor that rejects the solution also stops it, so its exit status then means nothing.
  const bool is_broken = check.verdict == Verdict::kJE;
  const bool was_cut_off = problem.interactor && check.unprompted && (check.rejects() || is_broken);
  if (!was_cut_off) {
    if (!run.succeeded() && !warnings.empty())
      console.notice("the compiler warned:\n" + quoted_compiler(excerpt(warnings, 8, 400)));
    const std::string fault =
        job.program.debug && !run.succeeded()
            ? job.program.fault_in(job.program.with_source_lines(session.runner(), echo.errors()))
            : "";
    if (!fault.empty()) console.notice("the checks of --debug found this error:\n" + fault);
    console.notice(fmt::format("the program {} ({}, {})", describe(run, limits),
                               format_time(run.cpu), format_size(run.memory)));
  }
  if (!check.message.empty())
    console.notice((problem.interactor && !is_broken ? "the interactor said: " : "") +
                   check.message);
  if (problem.passes > 1)
    console.notice("that was only the first pass. `judge run` runs all passes");
  return is_broken ? 2 : run.succeeded() && !was_cut_off ? 0 : 1;
}

}  // namespace judge
