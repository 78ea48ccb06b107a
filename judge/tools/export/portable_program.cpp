#include "tools/export/portable_program.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "lib/source/includes.hpp"
#include "lib/support/error.hpp"
#include "tools/shared/packages/package.hpp"

namespace judge {
namespace {

/// Rewrites each include to name what `new_name` returns, unless that is empty.
std::string with_includes_renamed(std::string_view source,
                                  const std::function<std::string(const Include&)>& new_name) {
  std::string renamed;
  const char* copied = source.data();
  for (const Include& include : includes_in(source)) {
    const std::string name = new_name(include);
    if (name.empty()) continue;
    renamed.append(copied, include.spelling.data()) += '"' + name + '"';
    copied = include.spelling.data() + include.spelling.size();
  }
  return renamed.append(copied, source.data() + source.size());
}

}  // namespace

PortableProgram::PortableProgram(Exporting& exporting, const fs::path& path, bool with_driver)
    : name_(kattis_name_of(path.stem().native())) {
  toolchain::Source source = solution_source(exporting.problem, path);
  source.prefer_pypy = false;
  source.driver.clear();
  if (!with_driver) source.driver_headers.clear();
  const toolchain::StagedSource staging = exporting.session.toolchain().stage(source);
  if (!staging.fault.empty()) throw Error("{}", staging.fault);
  language_ = staging.language;
  main_class_ = staging.main_class;
  main_ = staging.units.front();
  if (is_c_family()) {
    flatten(staging);
    return;
  }
  main_ = main_.lexically_relative(toolchain::kSourceFolder);
  for (const auto& [staged, text] : staging.files) {
    const fs::path place = staged.lexically_relative(toolchain::kSourceFolder);
    files_[place] = text;
    if (place.has_parent_path()) {
      exporting.note(
          fmt::format("DOMjudge does not keep the subfolders of {}", path.filename().native()));
    }
  }
}

/// Moves all files into one folder, and updates each `#include` to match.
void PortableProgram::flatten(const toolchain::StagedSource& staging) {
  std::map<fs::path, std::string> names;
  std::set<std::string> taken;
  for (const auto& [path, text] : staging.files) {
    // An included `.cpp` file is renamed, or the other judge would compile it separately.
    const bool is_part =
        !contains(staging.units, path) &&
        (contains(language_->extensions, path.extension()) || path.extension() == ".c");
    const std::string stem = path.stem(), ending = is_part ? ".inc" : path.extension();
    const auto is_taken = [&](const std::string& name) {
      return !taken.insert(name + ending).second;
    };
    names[path] = free_name(stem, is_taken) + ending;
  }
  for (const auto& part : staging.files) {
    files_[names.at(part.first)] = with_includes_renamed(part.second, [&](const Include& include) {
      fs::path file = staging.included_by(part.first, include.spelling);
      if (file.empty()) file = fs::path(toolchain::kSuppliedFolder) / include.name();
      return names.contains(file) ? names.at(file) : "";
    });
  }
  main_ = names.at(main_);
}

bool PortableProgram::mentions(std::string_view text) const {
  return std::ranges::any_of(files_,
                             [&](const auto& file) { return judge::mentions(file.second, text); });
}

void PortableProgram::link_with(const std::string& stem, std::string_view text) {
  files_[stem + main_.extension().native()] = text;
}

void PortableProgram::link_with_driver(Exporting& exporting) {
  const Driver settings = exporting.problem.driver.value_or(Driver());
  PortableProgram driver(exporting, settings.source, true);
  std::string text = driver.files_.extract(driver.main_).mapped();
  if (is_c_family()) {
    link_with("driver", text);
    return files_.merge(driver.files_);
  }
  std::string solution = files_.extract(main_).mapped();
  for (const fs::path& header : settings.headers) files_[header.filename()] = read_text(header);
  files_["solution.py"] = std::move(solution);
  files_[main_ = "main.py"] = std::move(text);
}

void PortableProgram::wrap_python(std::string_view script) {
  auto old = files_.extract(main_);
  old.key() = "wrapped_" + main_.filename().native();
  files_[main_ = "main.py"] = replace_all(script, "VALIDATOR", old.key().native());
  files_.insert(std::move(old));
}

void PortableProgram::add_build_script() {
  const std::string& id = language_->id;
  if (files_.size() == 1 && id != "rust") return;
  Strings sources;
  for (const auto& [path, text] : files_) {
    if (contains(language_->extensions, path.extension()) || path.extension() == ".c") {
      sources.push_back(shell_quote("./" + path.native()));
    }
  }
  const auto run_script = [](const std::string& command) {
    return fmt::format(
        "cat >run <<'END'\n#!/bin/sh\nhere=$(dirname \"$0\")\nexec {} \"$@\"\nEND\n"
        "chmod +x run",
        command);
  };
  const std::string all = join(sources, " "), main = shell_quote(main_.native());
  const std::map<std::string, std::string> commands{
      {"c", "gcc -O2 -std=gnu17 -o run " + all + " -lm"},
      {"cpp", "g++ -O2 -std=gnu++20 -o run " + all},
      {"rust", "rustc -O --edition=2021 -o run ./" + main},
      {"python", run_script("python3 \"$here\"/" + main)},
      {"java", "javac -encoding UTF-8 -d . " + all + "\n" +
                   run_script("java -cp \"$here\" " + shell_quote(main_class_))}};
  if (commands.contains(id)) files_["build"] = "#!/bin/sh\nset -e\n" + commands.at(id) + "\n";
}

void PortableProgram::write_into(const fs::path& folder) const {
  // Staging has named a Java source for its public class, as javac demands.
  const fs::path single =
      main_.extension() == ".java" ? main_.filename().native() : name_ + main_.extension().native();
  if (files_.size() == 1 && !fs::exists(folder / single)) {
    return write_file(folder / single, files_.at(main_));
  }
  const fs::path home =
      folder / free_name(name_, [&](const std::string& name) { return fs::exists(folder / name); });
  for (const auto& [path, text] : files_) write_file(home / path, text);
  if (files_.contains("build")) {
    using fs::perms;
    fs::permissions(home / "build", perms::owner_exec | perms::group_exec | perms::others_exec,
                    fs::perm_options::add);
  }
}

}  // namespace judge
