#include "harness/workspace/bare_folder.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "harness/workspace/file_roles.hpp"
#include "lib/source/extensions.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

bool looks_like_sample(const std::string& name) {
  return std::ranges::any_of(split(to_lower(name), '/'), [](const std::string& part) {
    return part.starts_with("sample") || part.starts_with("example");
  });
}

bool is_plainly_no_case(const std::string& file) {
  return is_no_test_data(file) || as_foreign_file(file);
}

/// Groups files into cases by their names, and remembers the files that are in no case.
class Pairing {
 public:
  /// The files are relative to the folder. Throws if a case would get two files of one role.
  Pairing(fs::path folder, const Strings& files) : folder_(std::move(folder)) {
    for (const std::string& file : files) {
      const std::optional<CaseFile> part = case_file_by_convention(file);
      if (!part) {
        unused_.insert(file);
      } else if (const auto [old, is_new] = pairs_[part->key].emplace(part->role, file); !is_new) {
        throw Error("{} and {} are both files of the case \"{}\"; rename one of them",
                    display_path(folder_ / old->second), display_path(folder_ / file), part->key);
      }
    }
    adopt_plain_inputs();
    pair_loosely();
  }

  /// Makes an unused file the input of a new case, unless its name shows that it is no input.
  void take_as_input(const fs::path& file) {
    if (!unused_.contains(file) || is_plainly_no_case(file)) return;
    if (guess_case_file(file).role != FileRole::kInput) return;
    const std::string stem = fs::path(file).replace_extension();
    const bool is_numbered = std::ranges::any_of(file.extension().native(), is_digit);
    use(is_numbered || pairs_.contains(stem) ? file.native() : stem, FileRole::kInput, file);
  }

  /// The cases in natural order. Throws for an answer with no input, if it is named like the other
  /// answers or if there is no input at all.
  std::vector<Case> cases() const {
    std::vector<Case> cases;
    std::set<std::string> series;
    for (const auto& [key, pair] : pairs_) {
      Case& test = cases.emplace_back(Case{printable_line(key), looks_like_sample(key)});
      test.input.file = folder_ / pair.at(FileRole::kInput);
      if (const auto answer = pair.upper_bound(FileRole::kInput); answer != pair.end()) {
        test.answer = Data{.file = folder_ / answer->second};
        series.insert(without_digits(answer->second));
      }
    }
    for (const std::string& file : lone_answers_) {
      if (cases.empty() || series.contains(without_digits(file))) {
        throw Error("{} looks like an expected output, but it has no input file",
                    display_path(folder_ / file));
      }
    }
    std::ranges::sort(cases, natural_less, &Case::name);
    return cases;
  }

  /// The unused files that may be test data, in natural order.
  Strings unused() const {
    Strings files(unused_.begin(), unused_.end());
    for (const auto& [key, pair] : pairs_) {
      if (pair.size() == 3) files.push_back(pair.at(FileRole::kOutput));
    }
    std::erase_if(files, is_plainly_no_case);
    std::ranges::sort(files, natural_less);
    return files;
  }

 private:
  void use(const std::string& key, FileRole role, const std::string& file) {
    if (!pairs_[key].emplace(role, file).second) return;
    unused_.erase(file);
    lone_answers_.erase(file);
  }

  /// Takes a file such as `01.txt` as an input if it has an answer, or if its name is a number.
  void adopt_plain_inputs() {
    for (const std::string& file : unused_) {
      if (std::ranges::all_of(fs::path(file).filename().native(), is_digit)) pairs_[file];
    }
    for (const auto& [key, pair] : pairs_) {
      for (const char* extension : {"", ".txt", ".dat"}) {
        if (unused_.contains(key + extension)) use(key, FileRole::kInput, key + extension);
      }
      if (pair.contains(FileRole::kInput)) continue;
      for (const auto& [role, file] : pair) {
        if (fs::path(file).filename() == "a.out") continue;  // A compiled program.
        unused_.insert(file);
        lone_answers_.insert(file);
      }
    }
    std::erase_if(pairs_, [](const auto& pair) { return !pair.second.contains(FileRole::kInput); });
  }

  /// Pairs the remaining files by guessing, but only where exactly one input and one answer match.
  void pair_loosely() {
    struct Candidates {
      std::map<std::string, std::string> inputs;  ///< Maps a file to its case's name.
      Strings answers;
    };
    std::map<std::string, Candidates> by_key;
    for (const auto& [key, pair] : pairs_) {
      if (pair.size() > 1) continue;
      const std::string& file = pair.at(FileRole::kInput);
      const CaseFile part = guess_case_file(file);
      // Skip an input such as `in/correct.txt`, whose name would be guessed to be an answer's.
      if (part.role == FileRole::kInput) by_key[to_lower(part.key)].inputs[file] = key;
    }
    for (const std::string& file : unused_) {
      if (is_no_test_data(file)) continue;
      const CaseFile part = guess_case_file(file);
      Candidates& found = by_key[to_lower(part.key)];
      if (part.role == FileRole::kInput) found.inputs[file] = part.key;
      if (part.role != FileRole::kInput) found.answers.push_back(file);
    }
    for (const auto& [key, found] : by_key) {
      if (found.inputs.size() != 1 || found.answers.size() != 1) continue;
      const auto& [input, name] = *found.inputs.begin();
      const bool is_taken = unused_.contains(input) && pairs_.contains(name);
      use(is_taken ? input : name, FileRole::kInput, input);
      use(is_taken ? input : name, FileRole::kAnswer, found.answers[0]);
    }
  }

  fs::path folder_;
  std::map<std::string, std::map<FileRole, std::string>> pairs_;  ///< By case name.
  std::set<std::string> unused_;
  std::set<std::string> lone_answers_;  ///< The unused files that are named like answers.
};

/// Drops compiled programs that are named like answers: `a.out`, or `sum.out` beside `sum.c`.
Strings without_executables(const fs::path& folder, Strings files) {
  const std::set<std::string> stems = source_stems(files);
  std::erase_if(files, [&](const fs::path& file) {
    const bool is_named_as_built = file.filename() == "a.out" || stems.contains(file.stem()) ||
                                   has_source_extension(file.stem());
    if (!is_named_as_built) return false;
    std::string magic(4, ' ');
    std::ifstream(folder / file, std::ios::binary).read(magic.data(), std::ssize(magic));
    return magic == "\177ELF";
  });
  return files;
}

void warn_of_unused(const fs::path& folder, const Strings& files, const Notify& warn) {
  if (files.empty()) return;
  warn(fmt::format("not used in {}: {}; a test case is a pair of files such as 1.in and 1.out",
                   folder == fs::current_path() ? "this folder" : display_path(folder),
                   printable_line(list_some(files, 6))));
}

/// Editors keep the cases of a whole contest in one folder: `A_input0.txt` beside `A.cpp`.
void warn_of_several_problems(const fs::path& folder, const Strings& files, const Notify& warn) {
  const std::set<std::string> stems = source_stems(files);
  std::set<std::string> owners;
  for (const std::string& file : files) {
    if (case_file_by_convention(file)) owners.insert(source_named_in(file, stems));
  }
  owners.erase("");
  if (owners.size() < 2) return;
  warn(fmt::format(
      "the cases in {} have the names of several source files ({}), so they may belong to "
      "different "
      "problems",
      display_path(folder), printable_line(list_some({owners.begin(), owners.end()}, 4))));
}

/// The folder to search for the other file of a case. For `in/1.txt` it is the parent of `in/`.
fs::path search_folder_of(const fs::path& file) {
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
  for (const std::string& file : named) keys.insert(to_lower(guess_case_file(file).key));
  Strings files = without_executables(base, files_near(base));
  std::erase_if(files, [&](const std::string& file) {
    return named.contains(file) || !keys.contains(to_lower(guess_case_file(file).key));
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

std::vector<Case> pair_files(const fs::path& folder, const Strings& files, const Notify& warn) {
  const Pairing pairing(folder, without_executables(folder, files));
  std::vector<Case> cases = pairing.cases();
  warn_of_unused(folder, pairing.unused(), warn);
  return cases;
}

Problem load_bare_folder(const fs::path& folder, const Notify& warn, const fs::path& solution) {
  const fs::path root = absolute_path(folder);
  if (!is_folder(root)) throw Error("{} is not a folder", folder.native());
  Strings files = files_below(root);
  const std::set<std::string> stems = source_stems(files);
  const std::string own = solution.stem();
  const auto is_own_case = [&](const std::string& file) {
    return case_file_by_convention(file) && source_named_in(file, stems) == own;
  };
  if (!own.empty() && std::ranges::any_of(files, is_own_case)) {
    drop_cases_of_other_sources(files, stems, own, warn);
  }
  warn_of_several_problems(root, files, warn);
  return {.name = printable_line(root.filename().native()), .cases = pair_files(root, files, warn)};
}

void drop_cases_of_other_sources(Strings& files, const std::set<std::string>& stems,
                                 const std::string& own, const Notify& warn) {
  std::set<std::string> others;
  std::erase_if(files, [&](const std::string& file) {
    const std::string owner = source_named_in(file, stems);
    if (owner.empty() || owner == own || looks_like_sample(owner) || has_source_extension(file))
      return false;
    if (case_file_by_convention(file)) others.insert(owner);
    return true;
  });
  if (others.empty()) return;
  warn("skipped the test cases that have the name of another source file: " +
       printable_line(list_some({others.begin(), others.end()}, 4)));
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
      files_by_base[search_folder_of(path)].insert(path.lexically_relative(search_folder_of(path)));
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

}  // namespace judge
