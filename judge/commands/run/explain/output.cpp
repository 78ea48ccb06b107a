// A right answer in the wrong form.

#include <algorithm>

#include "commands/run/explain/inquiry.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

constexpr size_t kLargestOutput = 4 * kMiB;

/// Fixed text in one of the source's string literals.
struct Phrase {
  std::string text;
  SourceLine place;
};

/// The stretches of a line's literals between escapes, `%d` and `{x}`, in any usual language.
Strings phrases_in(const std::string& line) {
  Strings phrases;
  char quote = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    const char byte = line[at];
    if (quote == 0 && byte != '"' && byte != '\'') continue;
    if (quote == 0 || byte == quote) {
      quote = quote == 0 ? byte : '\0';
    } else if (byte == '\\') {
      ++at;
    } else if (byte == '%' || byte == '{') {
      at = std::min(line.find_first_of(byte == '%' ? "cdefgisux%\"'" : "}\"'", at + 1),
                    line.size() - 1);
      if (line[at] == '"' || line[at] == '\'') --at;
    } else {
      phrases.back() += byte;
      continue;
    }
    phrases.emplace_back();
  }
  return phrases;
}

/// Those that the output has and the answer lacks, the longest first.
std::vector<Phrase> extra_phrases(const Inquiry& inquiry, const std::string& output,
                                  const std::string& answer) {
  const auto is_wording = [](char byte) {
    return is_letter(byte) || byte == ':' || byte == '=' || is_continuation(byte);
  };
  std::vector<Phrase> phrases;
  for (const auto& [place, line] : inquiry.source_lines()) {
    if (holds(line, "stderr") || holds(line, "cerr") || trim(line).starts_with("//") ||
        trim(line).starts_with('#'))
      continue;
    for (const std::string& phrase : phrases_in(line)) {
      const std::string text(trim(phrase));
      if (std::ranges::any_of(text, is_wording) && holds(output, text) && !holds(answer, text))
        phrases.push_back({text, place});
    }
  }
  std::ranges::stable_sort(phrases, std::greater(),
                           [](const Phrase& phrase) { return phrase.text.size(); });
  return phrases;
}

std::optional<Finding> extra_text(const Inquiry& inquiry, const std::string& output,
                                  const std::string& answer) {
  const Strings wanted = split_words(answer);
  // An answer that was not due, such as "not" or a second "NO", is a mistake of logic and no
  // prompt.
  const bool is_never_right = count_cases(inquiry.result, Verdict::kAC) == 0;
  std::vector<Phrase> used;
  std::string bare = output;
  for (const Phrase& phrase : extra_phrases(inquiry, output, answer)) {
    if (holds(bare, phrase.text)) used.push_back(phrase);
    bare = replace_all(bare, phrase.text, " ");
  }
  Strings other_lines = split(output, '\n');
  std::erase_if(other_lines, [&](const std::string& line) {
    return std::ranges::any_of(used,
                               [&](const Phrase& phrase) { return holds(line, phrase.text); });
  });
  if (used.empty() || wanted.empty() ||
      (split_words(bare) != wanted && split_words(join(other_lines, "\n")) != wanted))
    return std::nullopt;

  std::ranges::sort(used, {}, [&](const Phrase& phrase) { return output.find(phrase.text); });
  Finding finding{fmt::format("The right answer is there, but so is other text: \"{}\".",
                              excerpt(used[0].text, 1, 60))};
  for (const Phrase& phrase : used) {
    if (finding.places.size() < 3 && !contains(finding.places, phrase.place))
      finding.places.push_back(phrase.place);
  }
  if (is_never_right)
    finding.advice =
        "Print only what the statement asks for. Prompts and notes may go to stderr, which is not "
        "judged.";
  return finding;
}

std::optional<Finding> uncalled_main(const Inquiry& inquiry) {
  auto lines = inquiry.source_lines();
  std::erase_if(lines, [](const auto& line) {
    return !holds(replace_all(line.second, "__main__", ""), "main");
  });
  if (lines.size() != 1 || !lines[0].second.starts_with("def main(")) return std::nullopt;
  return Finding{"It prints nothing, and main is defined but never called.",
                 {lines[0].first},
                 "Add the line main() at the end of the file."};
}

bool agree_by(const Comparison& rules, const std::string& answer, const std::string& output) {
  StringSource expected(answer), actual(output);
  return !compare(rules, expected, actual);
}

}  // namespace

std::optional<Finding> from_output(const Inquiry& inquiry) {
  const Job job = inquiry.job_for(inquiry.program);
  if (inquiry.problem.interactor || inquiry.problem.passes > 1 || !inquiry.data.answer)
    return std::nullopt;
  std::string output;
  run_solution(inquiry.session, job, solution_limits(job.limits),
               [&](ByteSource& source) { output = read_all(source, kLargestOutput); });
  const std::string answer =
      read_all(*inquiry.data.answer->open(inquiry.problem.raw_data), kLargestOutput);
  if (std::max(output.size(), answer.size()) == kLargestOutput || output == answer)
    return std::nullopt;

  if (inquiry.failure.wants_files) {
    return Finding{"It does not use stdin and stdout: " + inquiry.failure.hint + "."};
  }
  if (trim(output).empty()) return uncalled_main(inquiry);
  if (auto finding = extra_text(inquiry, output, answer)) return finding;

  using Mode = Comparison::Mode;
  std::string plain = output;
  std::ranges::replace_if(
      plain, [](char byte) { return contains(std::string_view("[](),'"), byte); }, ' ');
  if (agree_by({.mode = Mode::kTokens}, answer, output)) {
    return Finding{"The answer is right, but for its spaces and line breaks."};
  }
  if (agree_by({.mode = Mode::kTokens, .ignore_case = true}, answer, output)) {
    return Finding{"The answer is right, but for capital and small letters."};
  }
  if (agree_by({.mode = Mode::kTokens}, answer, plain)) {
    return Finding{"The answer is right, but for brackets, commas or quotes around its parts.",
                   {},
                   "Print the parts one by one, as the expected output has them."};
  }
  if (agree_by({.mode = Mode::kFloat, .exact_integers = false}, answer, output) &&
      output.find_first_of(".e") != std::string::npos &&
      std::ranges::all_of(split_words(answer),
                          [](const std::string& word) { return word.size() < 16; })) {
    return Finding{"The numbers are right, but they are written in another way.",
                   {},
                   "Print whole numbers without a point, and fractions with as many digits as the "
                   "statement asks for."};
  }
  const std::optional<Difference>& difference = inquiry.failure.difference;
  if (difference && difference->is_near_miss &&
      agree_by({.mode = Mode::kFloat, .absolute = 1e-4, .relative = 1e-4}, answer, output)) {
    return Finding{
        "Each number is within 0.0001 of the right one, but this problem is set to compare them as "
        "text.",
        {},
        "If the statement allows a small error, give it with --tolerance. If not, print the digits "
        "that it asks for."};
  }
  return std::nullopt;
}

}  // namespace judge
