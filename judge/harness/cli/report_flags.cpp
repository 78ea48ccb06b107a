#include "harness/cli/report_flags.hpp"

#include <csignal>

#include "harness/view/json.hpp"
#include "lib/edit/output_file.hpp"
#include "lib/support/error.hpp"

namespace judge {

ReportFlags::ReportFlags(CommandLine& line) {
  line.heading(kResultOptions);
  line.flag("--json", json_, "Print the results as JSON, and nothing else");
  for (const ReportFormat& format : registry().report_formats) {
    line.option(format.flag, "FILE", files_[format.flag], format.help);
  }
  line.heading();
}

void ReportFlags::check_targets() const {
  std::map<fs::path, const char*> flag_of_file;
  for (const ReportFormat& format : registry().report_formats) {
    const std::string& file = files_.at(format.flag);
    if (file.empty() || is_stream(file)) continue;
    check_output(format.flag, file);
    std::signal(SIGPIPE, SIG_IGN);  // Write the file even if the reader of stdout has gone.
    const auto [earlier, is_new] =
        flag_of_file.emplace(fs::weakly_canonical(absolute_path(file)), format.flag);
    if (!is_new)
      throw Error("{} and {} both name {}; give each its own file", earlier->second, format.flag,
                  file);
  }
}

void ReportFlags::write(const std::vector<Result>& results, Console& console) const {
  for (const ReportFormat& format : registry().report_formats) {
    const std::string& file = files_.at(format.flag);
    if (file.empty()) continue;
    write_output(format.flag, file, with_seal(format.flag, format.render(results), format.seal));
  }
  if (json_) console.print(with_seal(kJsonFileFlag, to_json(results), Seal::kJsonKey));
}

}  // namespace judge
