#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "lib/source/lexer.hpp"
#include "lib/support/text.hpp"

namespace judge {

inline bool is_listed(std::string_view word, std::initializer_list<std::string_view> words) {
  return contains(words, word);
}

/// The tokens of a source, with guesses at their roles. Only a compiler can be sure whether `a * b`
/// multiplies, so the guesses use nearby words and spacing. An index may be out of range.
class CodeTokens {
 public:
  /// `source` must outlive this object. Comments and preprocessor lines are left out.
  explicit CodeTokens(std::string_view source, Syntax syntax = Syntax::kC)
      : tokens_(code_tokens(source, syntax)) {
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].starts_directive && text(at + 1) == "define") macros_.insert(text(at + 2));
    }
    std::erase_if(tokens_, [](const Token& token) { return token.in_directive; });
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (is_listed(text(at), {"struct", "class", "union", "enum", "using", "typename"})) {
        type_names_.insert(text(at + 1));
      }
      if (text(at).ends_with("_t")) type_names_.insert(text(at));
      if (text(at) == "typedef") type_names_.insert(text(find_outside_brackets(at, {";"}) - 1));

      std::optional<size_t> last;
      if (text(at) == "<" && syntax == Syntax::kC) last = closing_angle(at);
      if (text(at) == "static_assert") last = closing_parenthesis(at + 1);
      if (text(at) == "operator") last = at + 1;
      for (size_t inside = at; last && inside <= *last; ++inside) for_the_compiler_.insert(inside);
    }
  }

  const std::vector<Token>& tokens() const { return tokens_; }

  /// It is empty if the index is out of range.
  std::string_view text(size_t at) const {
    return at < tokens_.size() ? tokens_[at].text : std::string_view();
  }

  /// The `)` that matches the `(` at `open`.
  std::optional<size_t> closing_parenthesis(size_t open) const {
    return text(open) == "(" ? closing_bracket(tokens_, open, "(", ")") : std::nullopt;
  }

  /// The first of `stops` at or after `at` that is not within further brackets. If a bracket that
  /// was opened before `at` closes first, the result is that closing bracket.
  size_t find_outside_brackets(size_t at,
                               std::initializer_list<std::string_view> stops = {}) const {
    for (int depth = 0; at < tokens_.size(); ++at) {
      if (depth == 0 && is_listed(text(at), stops)) break;
      if (is_listed(text(at), {"(", "[", "{"})) ++depth;
      if (is_listed(text(at), {")", "]", "}"}) && --depth < 0) break;
    }
    return at;
  }

  /// Whether the token is in a template's brackets or a `static_assert`, or names an operator.
  bool is_for_the_compiler(size_t at) const { return for_the_compiler_.contains(at); }

  /// Whether the token stands between two values, and so is not a sign, pointer or reference.
  bool is_binary_operator(size_t at) const {
    const std::string_view left = text(at - 1);
    const bool follows_value = (is_name(at - 1) && !is_type(at - 1)) ||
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

  bool is(size_t at, Token::Kind kind) const {
    return at < tokens_.size() && tokens_[at].kind == kind;
  }

  bool is_type(size_t at) const { return type_names_.contains(text(at)); }

  bool is_macro(size_t at) const { return macros_.contains(text(at)); }

  /// Whether brackets and then a statement follow the token, as after `if` or a macro for a loop.
  bool heads_a_statement(size_t at) const {
    const std::optional<size_t> close = closing_parenthesis(at + 1);
    if (!close || !is_macro(at)) return close && is_listed(text(at), {"if", "for", "while"});
    return text(*close + 1) == "{" || is(*close + 1, Token::Kind::kWord);
  }

  /// Whether the token is a word, other than a keyword such as `return` that precedes a value.
  bool is_name(size_t at) const {
    return is(at, Token::Kind::kWord) &&
           !is_listed(text(at), {"return", "else", "do", "case", "throw", "sizeof", "delete"});
  }

 private:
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
  std::set<std::string_view> macros_;
  std::set<std::string_view> type_names_{"auto",   "bool",     "char", "const", "double",
                                         "float",  "int",      "long", "short", "signed",
                                         "string", "unsigned", "void", "FILE"};
};

}  // namespace judge
