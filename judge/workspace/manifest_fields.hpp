#pragma once

// The keys that are just a text or a switch. The reader and the writer both go by these lists.

#include <string>
#include <variant>
#include <vector>

#include "core/problem.hpp"

namespace judge {

struct PlainField {
  const char* key;
  std::variant<std::string*, bool*> value;
};

using PlainFields = std::vector<PlainField>;

inline PlainFields plain_fields(Problem& problem) {
  return {{"title", &problem.about.title},
          {"url", &problem.about.url},
          {"note", &problem.about.note},
          {"interactive", &problem.solving.is_interactive},
          {"raw_data", &problem.raw_data},
          {"prefer_pypy", &problem.prefer_pypy},
          {"partial_validation", &problem.claims.partial_validation}};
}

inline PlainFields plain_fields(Case& test) {
  return {{"sample", &test.sample}, {"advisory", &test.advisory}, {"note", &test.note}};
}

inline PlainFields plain_fields(Checker& checker) {
  return {{"exact_integers", &checker.exact_integers},
          {"exact_spaces", &checker.exact_spaces},
          {"ignore_case", &checker.ignore_case}};
}

}  // namespace judge
