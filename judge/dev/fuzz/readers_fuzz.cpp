// The readers of files from strangers. Each target goes on to what its command does with the
// result, short of running a program.

#include <fstream>

#include "commands/grade/code.hpp"
#include "commands/grade/matching.hpp"
#include "commands/import/readers.hpp"
#include "dev/fuzz/targets.hpp"
#include "packages/install.hpp"
#include "report/documents.hpp"
#include "support/temp_folder.hpp"

namespace judge {
namespace {

const toolchain::Settings& built_in_settings() {
  static const toolchain::Settings settings =
      toolchain::load_settings(TempFolder().path() / "none");
  return settings;
}

/// A file whose name cannot be one is left out.
fs::path put_file(const fs::path& folder, const fs::path& name, std::string_view bytes) {
  fs::path path = (folder / name).lexically_normal();
  if (is_within(path, folder) && !contains(name.native(), '\0')) {
    std::error_code unusable;
    fs::create_directories(path.parent_path(), unusable);
    std::ofstream(path, std::ios::binary) << bytes;
  }
  return path;
}

fs::path put_folder(const fs::path& folder, std::string_view bytes) {
  constexpr std::string_view kMark = "=== ";
  fs::create_directory(folder);
  for (size_t at = bytes.find(kMark); at < bytes.size();) {
    const size_t name = at + kMark.size(), line_end = bytes.find('\n', name);
    if (line_end == std::string_view::npos) break;
    at = bytes.find(kMark, line_end);
    put_file(folder, bytes.substr(name, line_end - name), bytes.substr(0, at).substr(line_end + 1));
  }
  return folder;
}

void import_from(const fs::path& source) {
  const TempFolder scratch, workspace;
  const Package package =
      read_package(source, {scratch.path(), built_in_settings().extensions(), false, say_nothing});
  install_package(package, Workspace(workspace.path()), say_nothing);
}

void choose_from(const fs::path& download) {
  const Problem sum{.name = "sum"}, diff{.name = "diff"};
  const std::vector<grade::Task> tasks{{sum, built_in_settings()}, {diff, built_in_settings()}};
  Strings notes;
  grade::ZipNames names("BIG5");
  const auto entries = grade::list_download(download, "out", names);
  for (const grade::HandIn& hand_in : grade::sort_by_student(entries, {"sum", "diff"}, notes)) {
    grade::Code code(grade::open_archives(hand_in.entries, names, notes), built_in_settings(),
                     notes);
    for (const auto& program : grade::choose_programs(code, tasks, notes)) {
      if (program) grade::source_of(*program, tasks[0].source);
    }
  }
}

}  // namespace

void fuzz_settings(std::string_view bytes) {
  const TempFolder folder;
  toolchain::load_settings(put_file(folder.path(), "config.json", bytes));
}

void fuzz_results(std::string_view bytes) {
  const std::vector<Result> results = read_results(JsonValue::parse(bytes, "results.json"));
  for (const auto write : {to_json, to_junit, to_csv}) write(results);
}

void fuzz_companion(std::string_view bytes) {
  const TempFolder folder;
  import_from(put_file(folder.path(), "message.json", bytes));
}

void fuzz_roster(std::string_view bytes) {
  const TempFolder folder;
  grade::Roster roster(put_file(folder.path(), "roster.csv", bytes), {}, {"sum"}, say_nothing);
  for (const grade::Member& member : roster.members) roster.set_grade(member, "0.50");
  roster.csv_to_upload();
  grade::match(roster, {{.name = "Bob Test", .spellings = {"Bob Test"}},
                        {grade::System::kMoodle, "Red", "7", false, {"Red"}},
                        {grade::System::kCanvas, "testbob", "8", false, {"testbob"}}});
}

void fuzz_zip(std::string_view bytes) {
  const TempFolder folder;
  const fs::path zip = put_file(folder.path(), "some.zip", bytes);
  choose_from(zip);
  import_from(zip);
}

void fuzz_package(std::string_view bytes) {
  const TempFolder folder;
  import_from(put_folder(folder.path() / "sum", bytes));
}

void fuzz_download(std::string_view bytes) {
  const TempFolder folder;
  choose_from(put_folder(folder.path() / "class", bytes));
}

}  // namespace judge
