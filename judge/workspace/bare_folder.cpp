#include "workspace/bare_folder.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "source/endings.hpp"
#include "support/error.hpp"
#include "support/printable.hpp"
#include "workspace/file_roles.hpp"
#include "workspace/foreign_files.hpp"
#include "workspace/pairing.hpp"

namespace judge {
namespace {

std::set<std::string> source_stems(const Strings& files) {
  std::set<std::string> stems;
  for (const fs::path file : files) {
    if (has_source_ending(file)) stems.insert(file.stem());
  }
  return stems;
}

/// A compiler's `a.out`, or a `sum.out` or `sum.c.out` beside `sum.c`, would pass for an answer.
Strings without_executables(const fs::path& folder, Strings files) {
  const std::set<std::string> stems = source_stems(files);
  std::erase_if(files, [&](const fs::path& file) {
    if (file.filename() != "a.out" && !stems.contains(file.stem()) &&
        !has_source_ending(file.stem())) {
      return false;
    }
    std::string magic(4, ' ');
    std::ifstream(folder / file, std::ios::binary).read(magic.data(), std::ssize(magic));
    return magic == "\177ELF";
  });
  return files;
}

void warn_of_unused(const fs::path& folder, const Strings& files, const Notify& warn) {
  if (files.empty()) return;
  warn(fmt::format("not used in {}: {}; a case is a pair such as 1.in and 1.out",
                   folder == fs::current_path() ? "this folder" : display_path(folder),
                   printable_line(list_some(files, 6))));
}

/// Editors keep the cases of a whole contest in one folder: `A_input0.txt` beside `A.cpp`.
void warn_of_several_problems(const Strings& files, const std::vector<Case>& cases,
                              const Notify& warn) {
  Strings patterns;
  for (const std::string& stem : source_stems(files)) {
    const auto own = std::ranges::find_if(cases, [&](const Case& test) {
      const char next = test.name.starts_with(stem) ? test.name[stem.size()] : 'x';
      return !is_letter(next) && !(is_digit(next) && is_digit(stem.back()));
    });
    if (own != cases.end()) patterns.push_back(shell_quote(stem + "*"));
  }
  if (patterns.size() < 2) return;
  warn(fmt::format(
      "the cases are named after {} sources, so they may be of different problems; `judge run` "
      "takes those of one with --case {}",
      patterns.size(), printable_line(list_some(patterns, 4))));
}

/// Where the other half of a file's case may lie: beside it, or in `out/` if it is in `in/`.
fs::path base_of(const fs::path& file) {
  const fs::path folder = file.parent_path();
  return is_role_folder(folder.filename()) ? folder.parent_path() : folder;
}

Strings files_near(const fs::path& base) {
  Strings files;
  std::error_code ignored;
  for (const fs::path& entry : list_folder(base)) {
    if (!fs::is_directory(entry, ignored)) {
      files.push_back(entry.filename());
    } else if (is_role_folder(entry.filename())) {
      for (const std::string& file : files_below(entry)) files.push_back(entry.filename() / file);
    }
  }
  return files;
}

/// The cases of the `named` files, which are relative to `base`.
std::vector<Case> cases_of_files(const fs::path& base, const std::set<std::string>& named,
                                 const Notify& warn) {
  std::set<std::string> keys;
  for (const std::string& file : named) keys.insert(to_lower(loose_half(file).key));
  Strings files = without_executables(base, files_near(base));
  std::erase_if(files, [&](const std::string& file) {
    return named.contains(file) || !keys.contains(to_lower(loose_half(file).key));
  });
  std::ranges::copy(without_executables(base, {named.begin(), named.end()}),
                    std::back_inserter(files));
  Pairing pairing(base, files);
  for (const std::string& file : named) pairing.take_as_input(file);

  std::set<std::string> unused = named;
  const auto is_named = [&](const Data& data) {
    return unused.erase(data.file.lexically_relative(base)) > 0;
  };
  std::vector<Case> cases;
  for (Case& test : pairing.cases()) {
    const bool names_answer = test.answer && is_named(*test.answer);
    if (is_named(test.input) || names_answer) cases.push_back(std::move(test));
  }
  warn_of_unused(base, {unused.begin(), unused.end()}, warn);
  return cases;
}

}  // namespace

Problem load_bare_folder(const fs::path& folder, const Notify& warn) {
  const fs::path root = absolute_path(folder);
  if (std::error_code absent; !fs::is_directory(root, absent)) {
    throw Error("{} is not a folder", folder.native());
  }
  const Strings files = without_executables(root, files_below(root));
  const Pairing pairing(root, files);
  Problem problem{.name = printable_line(root.filename().native()), .cases = pairing.cases()};
  Strings unused = pairing.unused();
  std::erase_if(unused, [](const std::string& file) {
    return is_no_test_data(file) || as_foreign_file(file);
  });
  warn_of_unused(root, unused, warn);
  warn_of_several_problems(files, problem.cases, warn);
  return problem;
}

std::vector<Case> cases_at(const Strings& paths, const Notify& warn) {
  std::vector<Case> cases;
  std::map<fs::path, std::set<std::string>> files_by_base;
  for (const std::string& typed : paths) {
    const fs::path path = absolute_path(typed);
    if (std::error_code absent; !fs::exists(path, absent)) {
      throw Error("there is no file or folder \"{}\"", printable_line(typed));
    }
    if (!fs::is_directory(path)) {
      files_by_base[base_of(path)].insert(path.lexically_relative(base_of(path)));
    } else if (is_role_folder(path.filename())) {
      for (const std::string& file : files_below(path)) {
        files_by_base[path.parent_path()].insert(path.filename() / file);
      }
    } else {
      std::ranges::move(load_bare_folder(path, warn).cases, std::back_inserter(cases));
    }
  }
  for (const auto& [base, named] : files_by_base) {
    std::ranges::move(cases_of_files(base, named, warn), std::back_inserter(cases));
  }
  return cases;
}

void warn_of_foreign_files(const fs::path& folder, const Problem& problem, const Notify& warn) {
  using Kind = ForeignFile::Kind;
  std::map<Kind, std::string> remedies{{Kind::kSettings, "its limits and checker do not apply"}};
  const auto ask_for = [&](Kind kind, const char* key) {
    remedies[kind] = problem.workspace.empty()
                         ? fmt::format("name it with --{}", key)
                         : fmt::format("the manifest would need it as its \"{}\"", key);
  };
  if (problem.checker.is_default() && !problem.interactor) ask_for(Kind::kChecker, "checker");
  if (!problem.interactor) ask_for(Kind::kInteractor, "interactor");
  if (!problem.driver) ask_for(Kind::kDriver, "driver");
  std::map<std::pair<std::string, Kind>, Strings> paths;
  for (const ForeignFile& file : foreign_files(folder)) {
    if (!remedies.contains(file.kind)) continue;
    paths[{file.description, file.kind}].push_back(display_path(folder / file.path));
  }
  for (const auto& [what, files] : paths) {
    warn(fmt::format("not used: {}, which looks like {}; {}", printable_line(list_some(files, 3)),
                     what.first, remedies[what.second]));
  }
}

}  // namespace judge
