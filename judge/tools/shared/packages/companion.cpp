#include <algorithm>

#include "harness/workspace/companion.hpp"
#include "lib/support/error.hpp"
#include "tools/shared/packages/package.hpp"

namespace judge {
namespace {

bool has_fraction(const Case& test) {
  return test.answer &&
         std::ranges::any_of(split_words(test.answer->text), [](const std::string& word) {
           return contains(word, '.') && is_digit(word.back()) && parse_number(word);
         });
}

/// The label "B2" in "B2. Trees", "B2 - Trees" or "Problem B2 - Trees", or an empty string.
std::string label_in(std::string title) {
  if (constexpr std::string_view kPrefix = "Problem "; title.starts_with(kPrefix)) {
    title.erase(0, kPrefix.size());
  }
  const size_t end = title.find_first_of(".: ");
  if (end == 0 || end > 3) return "";
  const std::string label = title.substr(0, end), rest = title.substr(end);
  const bool is_code = std::ranges::all_of(
      label, [](char byte) { return is_digit(byte) || (byte >= 'A' && byte <= 'Z'); });
  const bool has_separator =
      rest.starts_with(". ") || rest.starts_with(": ") || rest.starts_with(" - ");
  return (is_code || label == "Ex") && has_separator ? label : "";
}

/// A problem is named after its title. If the title has no Latin letters but its label, the last
/// part of the URL is used instead. If that is just a label too, the contest's number is put in
/// front of it, as in "1900-a".
std::string companion_name(const Description& about, const std::string& label) {
  constexpr size_t kShortest = 3;
  std::string name = slug_of(about.title);
  if (std::ranges::any_of(about.title.substr(label.size()), is_letter) &&
      name.size() >= kShortest) {
    return name;
  }
  Strings parts = split(about.url.substr(0, about.url.find_first_of("?#")), '/');
  name = parts.empty() ? label : parts.back();
  if (name.size() > kShortest || !std::ranges::any_of(name, is_letter)) return slug_of(name);
  std::string round = about.note;
  for (size_t i = 3; i + 1 < parts.size(); ++i) {  // The first three are the scheme and the host.
    if (std::ranges::any_of(parts[i], is_digit)) round = parts[i];
  }
  return slug_of(slug_of(round) + " " + name);
}

}  // namespace

Package read_companion(const JsonValue& message) {
  Package package{.format = "Competitive Companion problem"};
  Problem& problem = package.problem =
      read_companion_problem(message, [&](const std::string& text) { package.note(text); });
  package.label = label_in(problem.about.title);
  problem.name = companion_name(problem.about, package.label);
  if (problem.solving.is_interactive) {
    package.advice.push_back({"the problem is interactive, so its samples were not added",
                              "to type the judge's replies yourself", Task::kRunByHand});
  }
  if (std::ranges::any_of(problem.cases, has_fraction)) {
    package.advice.push_back({"the expected outputs have decimal numbers",
                              "if a small error is allowed, run", Task::kStoreFlags,
                              " --tolerance 1e-6"});
  }
  return package;
}

}  // namespace judge
