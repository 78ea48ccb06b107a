#pragma once

#include "tools/shared/edits/code_tokens.hpp"

namespace judge {

/// A piece of code that other code of the same kind can replace. Clauses do not overlap.
struct Clause {
  enum class Kind {
    kStatement,  ///< With its semicolon. It declares nothing, and holds no other statement.
    kCondition,
    kLoopStep,  ///< The first or the last part in the brackets of a `for`.
    kValue      ///< The first value of a variable, or the last argument of a loop's macro.
  };

  Kind kind;
  size_t first, last;  ///< Indexes of tokens.
};

struct Variable {
  std::string_view name;
  std::string type;  ///< kNumberType or a type's name, with a `*` for each pointer or array level.
  size_t declared_at, scope_end;
};

inline constexpr std::string_view kNumberType = "number";

/// What the tokens of a source suggest about its parts. Only a compiler can be sure.
struct Structure {
  std::vector<Clause> clauses{};
  std::vector<Variable> variables{};  ///< In the order of their declarations. Python has none.
};

Structure structure_of(const CodeTokens& code, Syntax syntax);

}  // namespace judge
