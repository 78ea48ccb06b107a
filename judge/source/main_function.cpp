#include "source/main_function.hpp"

#include "source/lexer.hpp"

namespace judge {
namespace {

using Tokens = std::vector<Token>;

/// The index of the bracket that closes the first `open` from `at` on, or else of the last token.
size_t closing_bracket(const Tokens& tokens, size_t at, std::string_view open,
                       std::string_view close) {
  for (int depth = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at].text == open) ++depth;
    if (tokens[at].text == close && --depth == 0) break;
  }
  return at;
}

}  // namespace

std::optional<MainFunction> find_main(std::string_view source) {
  const Tokens tokens = code_tokens(source);
  const auto text = [&](size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (text(at) != "main" || text(at + 1) != "(" || text(at - 1) == ".") continue;
    const size_t line = tokens[at].line;
    at = closing_bracket(tokens, at, "(", ")");
    if (text(at + 1) == ";") continue;  // A declaration, or a call.
    return MainFunction{line, tokens[closing_bracket(tokens, at, "{", "}")].line};
  }
  return std::nullopt;
}

bool has_weak_main(std::string_view source) {
  bool is_weak = false;
  for (const Token& token : code_tokens(source)) {
    if (is_weak && token.text == "main") return true;
    is_weak = token.text == "weak" || (is_weak && token.text != ";" && token.text != "{");
  }
  return false;
}

}  // namespace judge
