#include "cli/report_flags.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "report/documents.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/interrupt.hpp"

namespace judge {
namespace {

struct ReportKind {
  const char* flag;
  const char* help;
  std::string (*render)(const std::vector<Result>&);
  bool (*is_report)(std::string_view start);
};

constexpr std::array<ReportKind, 4> kReportKinds{{
    {"--json-file", "Save the results as JSON", to_json, is_json_report},
    {"--junit", "Save JUnit XML, for CI", to_junit, is_junit_report},
    {"--csv", "Save one row a solution, for a grade book", to_csv, is_csv_report},
    {"--html", "Save a page that opens offline", to_html, is_html_report},
}};

/// Such as /dev/stdout, or a shell's `>(…)`: it is written to, and not replaced.
bool is_stream_target(const fs::path& file) {
  return fs::is_other(file) || is_within(absolute_path(file), "/dev/fd") || file == "/dev/stdout";
}

void require_replaceable(const ReportKind& kind, const fs::path& file) {
  if (fs::is_directory(file) || !file.has_filename()) {
    throw Error("{} needs a file name, but {} is a folder", kind.flag, file.string());
  }
  if (!fs::exists(file)) return;
  constexpr size_t kStartSize = 512;
  FileSource source(file);
  const std::string start = read_all(source, kStartSize);
  if (start.empty() || kind.is_report(start)) return;
  throw Error("{} exists and is no earlier {} report; remove it or choose another name",
              file.string(), kind.flag);
}

void check_report_target(const ReportKind& kind, const fs::path& file) {
  require_replaceable(kind, file);
  fs::path folder = fs::weakly_canonical(absolute_path(file)).parent_path();
  while (!fs::exists(folder)) folder = folder.parent_path();
  checked(access((folder / ".").c_str(), W_OK), "write", file.string());
}

void save_report(const ReportKind& kind, const fs::path& file, std::string_view text) {
  if (!is_stream_target(file)) {
    require_replaceable(kind, file);
    return write_file(file, text, Existing::kReplace);
  }
  const Fd stream(
      checked(open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), "open", file.string()));
  try {
    write_all(stream.get(), text, file.string());
  } catch (const Interrupted&) {
    throw_if_interrupted();
  }
}

}  // namespace

ReportFlags::ReportFlags(CommandLine& line) {
  line.flag("--json", json_, "Print the results as JSON, and nothing else");
  for (const ReportKind& kind : kReportKinds) {
    line.option(kind.flag, "FILE", files_[kind.flag], kind.help);
  }
}

void ReportFlags::check_targets() const {
  std::map<fs::path, const char*> flag_of_file;
  for (const ReportKind& kind : kReportKinds) {
    const std::string& file = files_.at(kind.flag);
    if (file.empty() || is_stream_target(file)) continue;
    check_report_target(kind, file);
    std::signal(SIGPIPE, SIG_IGN);  // The file is wanted even if stdout's reader leaves.
    const auto [earlier, is_new] =
        flag_of_file.emplace(fs::weakly_canonical(absolute_path(file)), kind.flag);
    if (!is_new) throw Error("{} and {} both name {}", earlier->second, kind.flag, file);
  }
}

void ReportFlags::write(const std::vector<Result>& results, Console& console) const {
  for (const ReportKind& kind : kReportKinds) {
    const std::string& file = files_.at(kind.flag);
    if (!file.empty()) save_report(kind, file, kind.render(results));
  }
  if (json_) console.print(to_json(results));
}

void check_page_target(const fs::path& file) {
  if (!is_stream_target(file)) check_report_target(kReportKinds.back(), file);
}

void save_page(const fs::path& file, std::string_view page) {
  save_report(kReportKinds.back(), file, page);
}

}  // namespace judge
