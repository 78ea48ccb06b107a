#pragma once

// Everything that the program can do. The harness fills in its own commands, and each tool adds a
// command, a report format, or a flag of `run`.

#include <memory>
#include <string>
#include <vector>

#include "harness/cli/command_line.hpp"
#include "lib/edit/output_file.hpp"

namespace judge {

class Console;
class RunExtension;
struct Result;

/// Runs a command, and returns the exit status.
using CommandFunction = int(CommandLine& line, Console& console);

/// The headings of `judge --help`, in their order.
enum class Section { kMain, kHarness, kSolving, kSetting, kGrading, kAnyone };

struct CommandRow {
  const char* name;
  CommandFunction* function;
  Section section = Section::kHarness;
  const char* summary = "";
};

inline constexpr const char* kJsonFileFlag = "--json-file";

/// A kind of file in which results can be saved.
struct ReportFormat {
  const char* flag;  ///< Takes the name of the file.
  const char* help;
  std::string (*render)(const std::vector<Result>&);
  Seal seal;
  const char* example = nullptr;  ///< A command for `judge run --help`.
};

/// Declares a tool's flags of `run`, and returns the object that acts on them.
using RunExtensionFactory = std::unique_ptr<RunExtension> (*)(CommandLine& line);

struct Registry {
  std::vector<CommandRow> commands;
  std::vector<ReportFormat> report_formats;
  std::vector<RunExtensionFactory> run_extensions;

  /// Unpacks a zip into an empty folder, or throws. It is null if no tool can do that.
  void (*unpack_zip)(const fs::path& zip, const fs::path& folder) = nullptr;

  template <typename Extension>
  void extend_run() {
    run_extensions.push_back([](CommandLine& line) -> std::unique_ptr<RunExtension> {
      return std::make_unique<Extension>(line);
    });
  }
};

/// The program's one registry. It is filled before any thread starts, and only read after that.
inline Registry& registry() {
  static Registry contents;
  return contents;
}

/// Adds the harness's own commands.
void register_harness(Registry& registry);

/// Calls `register_NAME` of each folder in tools/. The build writes this function, and it is empty
/// if there are no tools.
void register_tools(Registry& registry);

}  // namespace judge
