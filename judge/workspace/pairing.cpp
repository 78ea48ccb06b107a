#include "workspace/pairing.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/printable.hpp"
#include "workspace/foreign_files.hpp"

namespace judge {
namespace {

bool looks_like_sample(const std::string& name) {
  return std::ranges::any_of(split(to_lower(name), '/'), [](const std::string& part) {
    return part.starts_with("sample") || part.starts_with("example");
  });
}

}  // namespace

Pairing::Pairing(fs::path folder, const Strings& files) : folder_(std::move(folder)) {
  for (const std::string& file : files) {
    const std::optional<Half> half = usual_half(file);
    if (!half) {
      unused_.insert(file);
    } else if (const auto [old, is_new] = pairs_[half->key].emplace(half->role, file); !is_new) {
      throw Error("{} and {} are both files of the case \"{}\"; rename one", shown(old->second),
                  shown(file), half->key);
    }
  }
  adopt_plain_inputs();
  pair_loosely();
}

void Pairing::take_as_input(const fs::path& file) {
  if (!unused_.contains(file) || is_no_test_data(file) || as_foreign_file(file) ||
      loose_half(file).role != FileRole::kInput) {
    return;
  }
  const std::string stem = fs::path(file).replace_extension();
  const bool is_numbered = std::ranges::any_of(file.extension().native(), is_digit);
  use(is_numbered || pairs_.contains(stem) ? file.native() : stem, FileRole::kInput, file);
}

std::vector<Case> Pairing::cases() const {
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
      throw Error("{} looks like an answer, but has no input", shown(file));
    }
  }
  std::ranges::sort(cases, natural_less, &Case::name);
  return cases;
}

Strings Pairing::unused() const {
  Strings files(unused_.begin(), unused_.end());
  for (const auto& [key, pair] : pairs_) {
    if (pair.size() == 3) files.push_back(pair.at(FileRole::kOutput));
  }
  std::ranges::sort(files, natural_less);
  return files;
}

std::string Pairing::shown(const std::string& file) const { return display_path(folder_ / file); }

void Pairing::use(const std::string& key, FileRole role, const std::string& file) {
  if (!pairs_[key].emplace(role, file).second) return;
  unused_.erase(file);
  lone_answers_.erase(file);
}

void Pairing::adopt_plain_inputs() {
  for (const std::string& file : unused_) {
    if (std::ranges::all_of(fs::path(file).filename().native(), is_digit)) pairs_[file];
  }
  for (const auto& [key, pair] : pairs_) {
    for (const char* extension : {"", ".txt", ".dat"}) {
      if (unused_.contains(key + extension)) use(key, FileRole::kInput, key + extension);
    }
    if (pair.contains(FileRole::kInput)) continue;
    for (const auto& [role, file] : pair) {
      if (fs::path(file).filename() == "a.out") continue;  // A compiler's, from whatever system.
      unused_.insert(file);
      lone_answers_.insert(file);
    }
  }
  std::erase_if(pairs_, [](const auto& entry) { return !entry.second.contains(FileRole::kInput); });
}

void Pairing::pair_loosely() {
  struct Candidates {
    Strings inputs, answers;
    std::string name;
  };
  std::map<std::string, Candidates> by_key;
  const auto consider = [&](const std::string& file, const std::string& name) {
    const Half half = loose_half(file);
    Candidates& found = by_key[to_lower(half.key)];
    if (half.role != FileRole::kInput) {
      // `in/correct.txt` is an input by its folder alone, and has no part in a guess.
      if (name.empty()) found.answers.push_back(file);
      return;
    }
    found.inputs.push_back(file);
    found.name = name.empty() ? half.key : name;
  };
  for (const auto& [key, pair] : pairs_) {
    if (pair.size() == 1) consider(pair.at(FileRole::kInput), key);
  }
  for (const std::string& file : unused_) {
    if (!is_no_test_data(file)) consider(file, "");
  }
  for (const auto& [key, found] : by_key) {
    if (found.inputs.size() != 1 || found.answers.size() != 1) continue;
    const std::string& input = found.inputs[0];
    const bool is_taken = unused_.contains(input) && pairs_.contains(found.name);
    use(is_taken ? input : found.name, FileRole::kInput, input);
    use(is_taken ? input : found.name, FileRole::kAnswer, found.answers[0]);
  }
}

}  // namespace judge
