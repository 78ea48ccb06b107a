#include "tools/explain/repair.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "tools/shared/edits/mutation.hpp"

namespace judge {
namespace {

using Replacements = std::map<std::string_view, Strings>;

/// Edits to try in addition to those that make mutants.
Strings further_swaps(const CodeTokens& code, size_t at, Syntax syntax) {
  static const Replacements in_any{
      {"<", {">"}}, {">", {"<"}},        {"<=", {">="}},          {">=", {"<="}},
      {"+", {"*"}}, {"*", {"/"}},        {"==", {"<=", ">="}},    {"!=", {"<", ">"}},
      {"/", {"%"}}, {"=", {"+=", "=="}}, {"break", {"continue"}}, {"if", {"while"}}};
  static const Replacements in_c{{"/", {"* 1.0 /"}},    {"int", {"long long", "double"}},
                                 {"float", {"double"}}, {"else", {""}},
                                 {"abs", {"fabs"}},     {"if", {"else if"}},

                                 {"&", {"&&"}}};
  static const Replacements in_python{
      {"/", {"//"}},    {"//", {"/", "%"}},  {"%", {"//"}},       {"and", {"or"}},  {"or", {"and"}},
      {"not", {""}},    {"True", {"False"}}, {"False", {"True"}}, {"elif", {"if"}}, {"^", {"**"}},
      {"if", {"elif"}}, {"int", {"float"}},  {"float", {"int"}}};
  const std::string_view text = code.text(at);
  const bool is_no_operator = is_listed(text, {"*", "&", "+"}) && !code.is_binary_operator(at);
  if (is_no_operator || code.text(at + 1) == "main") return {};
  Strings swaps;
  for (const Replacements* table : {&in_any, syntax == Syntax::kC ? &in_c : &in_python}) {
    if (const auto found = table->find(text); found != table->end()) {
      append(swaps, found->second);
    }
  }
  // Where the search for a greatest or a least value starts.
  if (text == "0" && code.text(at - 1) == "=") return {"-2000000000", "2000000000"};
  return swaps;
}

/// With other conversions, precisions and separators, or without its opening words.
std::set<std::string> other_formats(const std::string& literal) {
  static const Replacements parts{{"%d", {"%lld", "%02d", "%d\\n", "%d "}},
                                  {"%I64d", {"%lld"}},
                                  {"%c", {" %c"}},
                                  {"%f", {"%lf", "%.1f", "%.2f"}},
                                  {"%lf", {"%f", "%.2f"}},
                                  {",", {"", " "}},
                                  {".0f", {".2f"}},
                                  {".1f", {".2f"}},
                                  {".2f", {".1f", ".3f"}},
                                  {".3f", {".2f"}},
                                  {"\\n", {"", " "}},
                                  {" ", {"", "\\n"}}};
  if (literal.size() < 2) return {};
  const std::string text = literal.substr(1, literal.size() - 2);
  Strings texts{text + "\\n", text.substr(std::min(text.find_first_of("%{"), text.size()))};
  for (const auto& [part, others] : parts) {
    const size_t last = text.rfind(part);
    if (last == std::string::npos) continue;
    for (const std::string& other : others) {
      texts.push_back(replace_all(text, part, other));
      texts.push_back(std::string(text).replace(last, part.size(), other));
    }
  }
  std::set<std::string> literals;
  for (const std::string& other : texts) literals.insert(literal.front() + other + literal.back());
  literals.erase(literal);
  return literals;
}

bool names_a_value(const CodeTokens& code, size_t at) {
  static const Strings keywords = split_words(
      "if else elif for while do return break continue case default in is and or not def import "
      "from as using namespace static struct class global lambda pass true false True False None "
      "cin cout cerr endl stdin stdout stderr sys std");
  return code.is(at, Token::Kind::kWord) && !code.is_type(at) && !code.is_for_the_compiler(at) &&
         !contains(keywords, code.text(at)) && code.text(at - 1) != "::" &&
         !is_listed(code.text(at + 1), {"(", "::"}) && !code.is_for_the_compiler(at + 1) &&
         !code.is(at + 1, Token::Kind::kLiteral);
}

bool is_member(const CodeTokens& code, size_t at) {
  return is_listed(code.text(at - 1), {".", "->"});
}

/// The types of the variables that could stand at this token, by name. Python declares nothing, and
/// a struct may be declared in another file. So for Python and for members, the names nearby are
/// taken, and all that are followed by `[` or a member count as one type.
std::map<std::string_view, std::string> variables_at(const CodeTokens& code,
                                                     const Structure& structure, size_t at,
                                                     Syntax syntax) {
  constexpr size_t kReach = 150;
  const bool takes_nearby = syntax == Syntax::kPython || is_member(code, at);
  std::map<std::string_view, std::string> types;
  for (size_t i = at - std::min(at, kReach); takes_nearby && i < at + kReach; ++i) {
    if (!names_a_value(code, i) || is_member(code, i) != is_member(code, at)) continue;
    std::string& type = types.emplace(code.text(i), kNumberType).first->second;
    if (is_listed(code.text(i + 1), {"[", ".", "->"}) && !type.ends_with('*')) type += '*';
  }
  for (const Variable& variable : structure.variables) {
    const bool is_in_scope = variable.declared_at < at && at < variable.scope_end;
    if (takes_nearby ? types.contains(variable.name) : is_in_scope)
      types[variable.name] = variable.type;
  }
  return types;
}

/// Replaces this variable or number, swaps it with the next variable, adds 1 or takes 1 away.
void add_value_repairs(const CodeTokens& code, const Structure& structure, size_t at, Syntax syntax,
                       std::vector<Repair>& repairs) {
  const auto add_one = [&](size_t last) {
    for (const char* change : {" + 1", " - 1"}) {
      repairs.push_back({last, last, std::string(code.text(last)) + change, 1});
    }
  };
  const auto close = code.closing_parenthesis(at + 1);
  if (close && is_listed(code.text(at), {"len", "strlen", "size", "length"})) add_one(*close);

  const bool is_number = code.is(at, Token::Kind::kNumber) && code.text(at - 1) != "case";
  if (!is_number && !names_a_value(code, at)) return;
  const auto types = variables_at(code, structure, at, syntax);
  if (!is_number && !types.contains(code.text(at))) return;
  std::string type(is_number ? kNumberType : types.at(code.text(at)));
  for (const auto& [name, other_type] : types) {
    const bool fits = other_type == type || syntax == Syntax::kPython;
    if (fits && name != code.text(at)) repairs.push_back({at, at, std::string(name), 2});
  }
  if (is_listed(code.text(at + 1), {",", "-", "/"}) && !is_member(code, at) &&
      types.contains(code.text(at + 2)) && types.at(code.text(at + 2)) == type &&
      is_listed(code.text(at + 3), {",", ")", ";"})) {
    repairs.push_back({at, at + 2,
                       fmt::format("{}{} {}", code.text(at + 2), code.text(at + 1), code.text(at)),
                       2});
  }
  size_t last = at;
  for (; code.text(last + 1) == "[" && type.ends_with('*'); type.pop_back()) {
    last = code.find_outside_brackets(last + 2);
  }
  const bool is_set =
      is_listed(code.text(last + 1), {"=", "+=", "-=", "*=", "/=", "%=", "++", "--", "in", "["}) ||
      is_listed(code.text(at - 1), {"&", ">>", "++", "--", "for"});
  if (!is_number && !is_set && type == kNumberType && last < code.tokens().size()) add_one(last);
}

void add_token_repairs(const CodeTokens& code, const Structure& structure, size_t at, Syntax syntax,
                       std::vector<Repair>& repairs) {
  const std::string text(code.text(at));
  const auto add = [&](const auto& replacements, int rarity) {
    for (const std::string& other : replacements) repairs.push_back({at, at, other, rarity});
  };
  const auto is_declared = [&](size_t i) {
    return std::ranges::binary_search(structure.variables, i, {}, &Variable::declared_at);
  };
  if (is_declared(at)) {
    const size_t end = code.find_outside_brackets(at, {",", ";", "=", ":"});
    if (is_listed(code.text(end), {",", ";"}) && (end == at + 1 || code.text(end - 1) == "]")) {
      repairs.push_back({end - 1, end - 1,
                         std::string(code.text(end - 1)) + (end == at + 1 ? " = 0" : " = {0}"), 0,
                         "A variable on this line is used before it has a value."});
    }
  }
  if (code.is_for_the_compiler(at) || is_declared(at) || is_declared(at - 1)) return;
  if (code.is_array_size(at)) return add(Strings{"10 * " + text}, 1);
  add(slips_at(code, at), 0);
  add(further_swaps(code, at, syntax), 1);
  const bool is_character = syntax == Syntax::kC && text.starts_with('\'');
  if (is_character) add(Strings{text + " + 1", text + " - 1"}, 1);
  if (code.is(at, Token::Kind::kLiteral) && !is_character) add(other_formats(text), 1);
  add_value_repairs(code, structure, at, syntax, repairs);
  // A semicolon straight after the brackets of `for` or `if` leaves its body empty.
  const size_t body = code.heads_a_statement(at) ? *code.closing_parenthesis(at + 1) + 1 : at;
  if (body != at && code.text(body) == ";" && text != "while")
    repairs.push_back({body, body, "", 0});
}

}  // namespace

std::vector<Repair> repairs_of(const CodeTokens& code, const Structure& structure, Syntax syntax) {
  const bool is_c = syntax == Syntax::kC;
  std::vector<Repair> repairs;
  for (size_t at = 0; at < code.tokens().size(); ++at) {
    add_token_repairs(code, structure, at, syntax, repairs);
  }
  for (const auto& [kind, first, last] : structure.clauses) {
    if (kind == Clause::Kind::kStatement) repairs.push_back({first, last, is_c ? ";" : "pass", 1});
    if (kind != Clause::Kind::kCondition) continue;
    repairs.push_back({first, last, is_c ? "1" : "True", 1});
    repairs.push_back({first, last, is_c ? "0" : "False", 1});
  }
  return repairs;
}

}  // namespace judge
