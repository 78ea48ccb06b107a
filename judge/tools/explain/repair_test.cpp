#include "tools/explain/repair.hpp"

#include <gtest/gtest.h>

#include "tools/shared/edits/mutation.hpp"

namespace judge {
namespace {

Strings repaired(const std::string& source, Syntax syntax = Syntax::kC) {
  const CodeTokens code(source, syntax);
  Strings texts;
  for (const Repair& repair : repairs_of(code, structure_of(code, syntax), syntax)) {
    const Token &first = code.tokens().at(repair.first), &last = code.tokens().at(repair.last);
    texts.push_back(mutation_of(source, first, last, repair.replacement).applied_to(source));
  }
  return texts;
}

std::string in_function(const std::string& body) {
  return "struct P { int u, v; }; void f(int a, int b, int s[], P p) { " + body + " }";
}

TEST(Repairs, CoverEachKindInC) {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"if (a < b) f();", "if (a > b) f();"},
      {"if (a = b) f();", "if (a == b) f();"},
      {"if (a < b) f();", "if (1) f();"},
      {"if (a < b) f();", "if (a < b) ;"},
      {"if (a) f(); if (b) g();", "if (a) f(); else if (b) g();"},
      {"for (;;); f();", "for (;;) f();"},
      {"a = b / 10;", "a = b / 11;"},
      {"a = b / 10;", "a = b / a;"},
      {"a = (a + b) / 2;", "a = (a + b) * 1.0 / 2;"},
      {"int best = 0;", "int best = -2000000000;"},
      {"a = s[b];", "a = s[b - 1];"},
      {"a = s[b];", "a = s[b] + 1;"},
      {"a = strlen(t);", "a = strlen(t) - 1;"},
      {"a = b + b;", "a = b + a;"},
      {"g(a, b);", "g(b, a);"},
      {"p.v = p.u;", "p.v = p.v;"},
      {R"(printf("%d", a);)", R"(printf("%lld", a);)"},
      {R"(printf("%d", a);)", R"(printf("%d\n", a);)"},
      {R"(printf("Sum: %d", a);)", R"(printf("%d", a);)"},
      {"int sum;", "long long sum;"},
      {"int i, sum;", "int i, sum = 0;"},
      {"char t[5];", "char t[5] = {0};"},
      {"char t[5];", "char t[10 * 5];"}};
  for (const auto& [before, after] : rows) {
    EXPECT_TRUE(contains(repaired(in_function(before)), in_function(after))) << after;
  }
}

TEST(Repairs, TakeOnlyVariablesThatAreInScopeAndOfTheSameType) {
  const std::string start =
      "int g; int h(int k); void f(long a, char* t) { for (int i;;) { int j; } double d, *e; "
      "vector<int> w; return ";
  std::set<std::string> values;
  for (const std::string& text : repaired(start + "a; int z; }")) {
    if (text.starts_with(start + "a; ") || !text.starts_with(start)) continue;
    values.insert(text.substr(start.size(), text.find(';', start.size()) - start.size()));
  }
  EXPECT_EQ(values, (std::set<std::string>{"a + 1", "a - 1", "d", "g"}));
}

TEST(Repairs, CoverEachKindInPython) {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"x = a / b", "x = a // b"},
      {"x = a // b", "x = a / b"},
      {"x = a // b", "x = b // b"},
      {"if a<b or c>d: pass", "if a<=b or c>d: pass"},
      {"if a or b: pass", "if a and b: pass"},
      {"while a[1:]:\n  f(a,\n  b)", "while False:\n  f(a,\n  b)"},
      {"while a[1:]:\n  f(a,\n  b)", "while a[1:]:\n  pass"},
      {"for i in range(n): pass", "for i in range(n + 1): pass"},
      {"n = input('How many? ')", "n = input('')"}};
  for (const auto& [before, after] : rows) {
    EXPECT_TRUE(contains(repaired(before, Syntax::kPython), after)) << after;
  }
}

TEST(Repairs, LeaveCommentsAndTemplatesAlone) {
  EXPECT_EQ(repaired("// a < 1\n#define N 5\nvector<pair<T, U>> f();"), Strings());
  EXPECT_EQ(repaired("# a < 1\nelse:  # don't + 1", Syntax::kPython), Strings());
}

TEST(Repairs, StayWithinAnySource) {
  const std::string source =
      "#define r(i) i\nint f(int a[]) { int b = , c = a[0]; for (;;) r(i) { if () s.size(); } }";
  for (size_t size = 0; size <= source.size(); ++size) {
    for (const Syntax syntax : {Syntax::kC, Syntax::kPython}) {
      EXPECT_NO_THROW(repaired(source.substr(0, size), syntax)) << size;
      EXPECT_NO_THROW(repaired(source.substr(size), syntax)) << size;
    }
  }
}

}  // namespace
}  // namespace judge
