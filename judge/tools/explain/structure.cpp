#include "tools/explain/structure.hpp"

#include <algorithm>
#include <map>

namespace judge {
namespace {

using Kind = Clause::Kind;

/// The variables of C or C++. A name is declared where it follows a type, or the comma that ends
/// the previous declaration.
std::vector<Variable> variables_of(const CodeTokens& code) {
  std::vector<Variable> variables;
  std::vector<size_t> scope_ends{code.tokens().size()};
  std::map<size_t, std::string> type_after_comma;
  for (size_t at = 0; at < code.tokens().size(); ++at) {
    if (code.text(at) == "{") scope_ends.push_back(code.find_outside_brackets(at + 1));
    if (code.text(at) == "(") {  // What these brackets declare lasts through the next statement.
      const size_t close = code.find_outside_brackets(at + 1);
      const size_t body = code.find_outside_brackets(close + 1, {";", "{"});
      scope_ends.push_back(code.text(body) == "{" ? code.find_outside_brackets(body + 1) : body);
    }
    if (is_listed(code.text(at), {")", "}"}) && scope_ends.size() > 1) scope_ends.pop_back();
    const bool is_function = code.text(at + 1) == "(" && scope_ends.size() == 1;
    if (!code.is_name(at) || code.is_type(at) || code.is_for_the_compiler(at) || is_function ||
        !is_listed(code.text(at + 1), {"=", ",", ";", ":", "(", ")", "[", "{"})) {
      continue;
    }

    std::string type, stars;
    size_t before = at - 1;
    for (; is_listed(code.text(before), {"*", "&"}); --before) {
      if (code.text(before) == "*") stars += "*";
    }
    const bool multiplies = before + 1 < at && !is_listed(code.text(before - 1), {";", "{", "}"});
    if (code.is_macro(at - 2) && code.text(before) == "(" && code.heads_a_statement(at - 2)) {
      type = kNumberType;  // As in `rep(i, n)`.
    } else if (code.is_for_the_compiler(before) || code.is_type(before) ||
               (code.is_name(before) && !multiplies)) {
      for (; code.is_for_the_compiler(before); --before) type += code.text(before);
      type += code.text(before);
      if (is_listed(type, {"int", "long", "short", "char", "bool", "float", "double", "unsigned",
                           "size_t", "int64_t", "ll"})) {
        type = kNumberType;
      }
      type_after_comma[code.find_outside_brackets(at, {",", ";"})] = type;
    } else if (code.text(before) == "," && type_after_comma.contains(before)) {
      type = type_after_comma[code.find_outside_brackets(at, {",", ";"})] =
          type_after_comma[before];
    } else {
      continue;
    }
    for (size_t next = at + 1; code.text(next) == "["; stars += "*") {
      next = code.find_outside_brackets(next + 1) + 1;
    }
    variables.push_back({code.text(at), type + stars, at, scope_ends.back()});
  }
  return variables;
}

std::vector<Clause> c_clauses(const CodeTokens& code, const std::vector<Variable>& variables) {
  std::vector<Clause> clauses;
  // Adds the tokens from `first` up to `end`. Of a declaration, it adds the first values.
  const auto add = [&](Kind kind, size_t first, size_t end) {
    std::vector<Clause> parts;
    bool declares = false;
    for (size_t at = first; at < end; ++at) {
      if (is_listed(code.text(at), {";", "const", "constexpr", "static", "using"})) return;
      if (!std::ranges::binary_search(variables, at, {}, &Variable::declared_at)) continue;
      declares = true;
      if (code.text(at + 1) != "=") continue;
      parts.push_back({Kind::kValue, at + 2, code.find_outside_brackets(at, {",", ";"}) - 1});
    }
    if (!declares && first < end) parts = {{kind, first, kind == Kind::kStatement ? end : end - 1}};
    append(clauses, parts);
  };

  int depth = 0;
  size_t header_end = 0;
  for (size_t at = 0; at < code.tokens().size(); ++at) {
    const std::string_view text = code.text(at);
    depth += (text == "{" ? 1 : 0) - (text == "}" ? 1 : 0);
    if (depth <= 0 || at <= header_end) continue;
    if (code.heads_a_statement(at)) {
      header_end = code.find_outside_brackets(at + 2);
      size_t start = at + 2;
      if (text == "for") {
        for (const Kind kind : {Kind::kLoopStep, Kind::kCondition, Kind::kLoopStep}) {
          const size_t end = code.find_outside_brackets(start, {";"});
          if (start <= header_end) add(kind, start, end);
          start = end + 1;
        }
      } else if (code.is_macro(at)) {
        for (size_t end = 0; (end = code.find_outside_brackets(start, {","})) < header_end;) {
          start = end + 1;
        }
        add(Kind::kValue, start, header_end);
      } else {
        add(Kind::kCondition, start, header_end);
      }
    } else if (at == header_end + 1 ||
               is_listed(code.text(at - 1), {";", "{", "}", "else", "do"}) ||
               (code.text(at - 1) == ":" && code.text(at - 3) == "case")) {
      const size_t end = code.find_outside_brackets(
          at, {";", "{", "if", "else", "for", "while", "do", "case", "default", "public"});
      if (code.text(end) == ";" && text != ",") add(Kind::kStatement, at, end);
    }
  }
  return clauses;
}

/// Each logical line of Python is a statement, or has a condition, or starts some other block.
std::vector<Clause> python_clauses(const CodeTokens& code) {
  const std::vector<Token>& tokens = code.tokens();
  std::vector<Clause> clauses;
  for (size_t first = 0, last = 0; first < tokens.size(); first = ++last) {
    for (; last < tokens.size(); ++last) {
      if (is_listed(code.text(last), {"(", "[", "{"})) last = code.find_outside_brackets(last + 1);
      if (last + 1 >= tokens.size() || tokens[last + 1].line != tokens[last].line) break;
    }
    const size_t colon = code.find_outside_brackets(first, {":"});
    if (colon > last) clauses.push_back({Kind::kStatement, first, last});
    if (colon <= last && is_listed(code.text(first), {"if", "elif", "while"})) {
      clauses.push_back({Kind::kCondition, first + 1, colon - 1});
    }
  }
  return clauses;
}

}  // namespace

Structure structure_of(const CodeTokens& code, Syntax syntax) {
  Structure structure;
  if (syntax == Syntax::kC) structure.variables = variables_of(code);
  // Brackets need not match, since both branches of an #if are read.
  for (const Clause& clause :
       syntax == Syntax::kC ? c_clauses(code, structure.variables) : python_clauses(code)) {
    const bool is_next = structure.clauses.empty() || structure.clauses.back().last < clause.first;
    if (is_next && clause.first <= clause.last && clause.last < code.tokens().size()) {
      structure.clauses.push_back(clause);
    }
  }
  return structure;
}

}  // namespace judge
