#include "source/mutation.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "source/lexer.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

bool is_listed(std::string_view word, std::initializer_list<std::string_view> words) {
  return contains(words, word);
}

/// The tokens of a source, with guesses at their roles. Only a compiler can be sure whether `a * b`
/// multiplies, so these go by the words nearby and by spacing. Any index may be asked about.
class CodeTokens {
 public:
  /// `source` must outlive it. Comments and preprocessor lines are left out.
  explicit CodeTokens(std::string_view source)
      : tokens_(code_tokens(source)), type_names_{"auto",   "bool",     "char", "const", "double",
                                                  "float",  "int",      "long", "short", "signed",
                                                  "string", "unsigned", "void", "FILE"} {
    std::erase_if(tokens_, [](const Token& token) { return token.in_directive; });
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (is_listed(text(at), {"struct", "class", "union", "enum", "using", "typename"})) {
        type_names_.insert(text(at + 1));
      }
      if (text(at).ends_with("_t")) type_names_.insert(text(at));

      std::optional<size_t> last;
      if (text(at) == "<") last = closing_angle(at);
      if (text(at) == "static_assert") last = closing_parenthesis(at + 1);
      if (text(at) == "operator") last = at + 1;
      for (size_t inside = at; last && inside <= *last; ++inside) for_the_compiler_.insert(inside);
    }
  }

  const std::vector<Token>& tokens() const { return tokens_; }

  /// Empty outside the source.
  std::string_view text(size_t at) const {
    return at < tokens_.size() ? tokens_[at].text : std::string_view();
  }

  /// The `)` that matches the `(` at `open`.
  std::optional<size_t> closing_parenthesis(size_t open) const {
    if (text(open) != "(") return std::nullopt;
    size_t depth = 0;
    for (size_t at = open; at < tokens_.size(); ++at) {
      if (text(at) == "(") ++depth;
      if (text(at) == ")" && --depth == 0) return at;
    }
    return std::nullopt;
  }

  /// Whether it lies in a template's brackets or a `static_assert`, or names an operator.
  bool is_for_the_compiler(size_t at) const { return for_the_compiler_.contains(at); }

  /// Whether it stands between two values: it is no sign, pointer or reference.
  bool is_binary_operator(size_t at) const {
    const std::string_view left = text(at - 1);
    const bool follows_value = (is_name(at - 1) && !type_names_.contains(left)) ||
                               is(at - 1, Token::Kind::kNumber) || left.starts_with('\'') ||
                               is_listed(left, {")", "]", "++", "--"});
    if (!follows_value || is_listed(text(at + 1), {")", ",", ";", "const"})) return false;
    // People write `Node* next` or `Node *next`, but `a * b` or `a*b`.
    const bool may_declare = text(at) == "*" || text(at) == "&&";
    return !may_declare || has_space_before(at) == has_space_before(at + 1);
  }

  /// Whether the number is the size in a declaration such as `char name[100]`.
  bool is_array_size(size_t at) const {
    if (text(at - 1) != "[" || text(at + 1) != "]") return false;
    if (text(at - 2) == "]") return is_array_size(at - 3);
    return is_name(at - 2) && (is_name(at - 3) || is_for_the_compiler(at - 3));
  }

 private:
  bool is(size_t at, Token::Kind kind) const {
    return at < tokens_.size() && tokens_[at].kind == kind;
  }

  /// A word that is no keyword after which a value starts.
  bool is_name(size_t at) const {
    return is(at, Token::Kind::kWord) &&
           !is_listed(text(at), {"return", "else", "do", "case", "throw", "sizeof", "delete"});
  }

  bool has_space_before(size_t at) const {
    return at > 0 && at < tokens_.size() &&
           tokens_[at - 1].offset + text(at - 1).size() < tokens_[at].offset;
  }

  std::optional<size_t> closing_angle(size_t open) const {
    const bool spaced = has_space_before(open) && has_space_before(open + 1);
    if (spaced || !is(open - 1, Token::Kind::kWord)) return std::nullopt;
    std::ptrdiff_t depth = 0;
    for (size_t at = open; at < tokens_.size(); ++at) {
      const std::string_view token = text(at);
      if (is_listed(token, {";", "{", "}", ")", "&&", "||", "?", "==", "!=", "<=", ">="})) break;
      if (token == "<") ++depth;
      if (token == ">" || token == ">>") depth -= std::ssize(token);
      if (depth <= 0) return at;
      at = closing_parenthesis(at).value_or(at);
    }
    return std::nullopt;
  }

  std::vector<Token> tokens_;
  std::set<size_t> for_the_compiler_;
  std::set<std::string_view> type_names_;
};

using Swaps = std::map<std::string_view, Strings>;

Strings swaps_in(const Swaps& swaps, std::string_view token) {
  const auto found = swaps.find(token);
  return found == swaps.end() ? Strings() : found->second;
}

Strings other_symbols(const CodeTokens& code, size_t at) {
  static const Swaps anywhere{{"<", {"<="}},  {"<=", {"<"}},  {">", {">="}},  {">=", {">"}},
                              {"==", {"!="}}, {"!=", {"=="}}, {"||", {"&&"}}, {"!", {""}},
                              {"++", {"--"}}, {"--", {"++"}}};
  static const Swaps between_values{{"+", {"-"}},   {"-", {"+"}},        {"*", {"+"}},
                                    {"/", {"*"}},   {"%", {"/"}},        {"+=", {"-=", "="}},
                                    {"*=", {"+="}}, {"-=", {"+=", "="}}, {"/=", {"*="}},
                                    {"%=", {"/="}}, {"&&", {"||"}}};
  const std::string_view symbol = code.text(at);
  if (anywhere.contains(symbol)) return swaps_in(anywhere, symbol);
  const bool joins_strings = symbol.starts_with('+') && code.text(at + 1).ends_with('"');
  return code.is_binary_operator(at) && !joins_strings ? swaps_in(between_values, symbol)
                                                       : Strings();
}

Strings other_words(const CodeTokens& code, size_t at) {
  static const Swaps keywords{{"true", {"false"}}, {"false", {"true"}}, {"continue", {"break"}}};
  static const Swaps functions{{"min", {"max"}},
                               {"max", {"min"}},
                               {"min_element", {"max_element"}},
                               {"max_element", {"min_element"}},
                               {"lower_bound", {"upper_bound"}},
                               {"upper_bound", {"lower_bound"}}};
  const bool called = code.text(at + 1) == "(" || code.is_for_the_compiler(at + 1);
  return swaps_in(called ? functions : keywords, code.text(at));
}

/// One more and one less, for a decimal integer.
Strings other_numbers(const CodeTokens& code, size_t at) {
  const bool ends_program = code.text(at - 1) == "return" && at + 3 == code.tokens().size();
  if (code.text(at - 1) == "case" || code.is_array_size(at) || ends_program) return {};
  const std::string text = replace_all(code.text(at), "'", "");
  const std::string digits = text.substr(0, text.find_first_of("uUlL"));
  const char* const end = digits.data() + digits.size();
  std::int64_t value = 0;
  const auto [stop, failure] = std::from_chars(digits.data(), end, value);
  const bool octal = digits.size() > 1 && digits[0] == '0';
  if (failure != std::errc() || stop != end || octal || value == INT64_MAX) return {};
  const std::string suffix = text.substr(digits.size());
  Strings numbers{std::to_string(value + 1) + suffix};
  if (value > 0) numbers.push_back(std::to_string(value - 1) + suffix);
  return numbers;
}

Strings replacements_of(const CodeTokens& code, size_t at) {
  switch (code.tokens()[at].kind) {
    case Token::Kind::kSymbol: return other_symbols(code, at);
    case Token::Kind::kWord: return other_words(code, at);
    case Token::Kind::kNumber: return other_numbers(code, at);
    default: return {};
  }
}

/// The last token of the condition of the `if` at `at`, unless that may declare a variable.
std::optional<size_t> end_of_condition(const CodeTokens& code, size_t at) {
  const std::optional<size_t> close = code.closing_parenthesis(at + 1);
  if (code.text(at) != "if" || !close || *close == at + 2) return std::nullopt;
  for (size_t inside = at + 2; inside < *close; ++inside) {
    if (code.text(inside) == "=" || code.text(inside) == ";") return std::nullopt;
  }
  return *close - 1;
}

/// The lines that a part of `source` touches, as one.
std::string lines_around(std::string_view source, size_t offset, size_t length) {
  const size_t start = source.substr(0, offset).rfind('\n') + 1;
  const size_t end = std::min(source.find('\n', offset + length), source.size());
  Strings lines = split(source.substr(start, end - start), '\n');
  for (std::string& line : lines) line = std::string(trim(line));
  return join(lines, " ");
}

Mutation mutation_of(std::string_view source, const Token& first, const Token& last,
                     const std::string& replacement) {
  Mutation change{first.line, first.offset, last.offset + last.text.size() - first.offset,
                  replacement};
  change.before = lines_around(source, change.offset, change.length);
  change.after = lines_around(change.applied_to(source), change.offset, replacement.size());
  return change;
}

}  // namespace

std::string Mutation::applied_to(std::string_view source) const {
  return std::string(source).replace(offset, length, replacement);
}

std::vector<Mutation> mutations_of(std::string_view source, const std::string& never) {
  const CodeTokens code(source);
  const std::vector<Token>& tokens = code.tokens();
  std::vector<Mutation> mutations;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (code.is_for_the_compiler(at)) continue;
    if (const std::optional<size_t> last = end_of_condition(code, at)) {
      mutations.push_back(mutation_of(source, tokens[at + 2], tokens[*last], never));
    }
    for (const std::string& replacement : replacements_of(code, at)) {
      mutations.push_back(mutation_of(source, tokens[at], tokens[at], replacement));
    }
  }
  return mutations;
}

}  // namespace judge
