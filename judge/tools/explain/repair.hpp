#pragma once

#include "tools/explain/structure.hpp"

namespace judge {

/// A small change that may fix a program. It replaces the tokens from `first` to `last`.
struct Repair {
  size_t first, last;
  std::string replacement;
  int rarity;  ///< 0, 1 or 2. The higher it is, the less often such a change is the real fix.
  std::string_view remark{};  ///< What is wrong with the line, if this change helps.
};

/// Each repair changes an operator, a constant, a variable's name, a format or a type, or adds 1 or
/// takes 1 away, or deletes a statement, or makes a condition true or false. A few do not compile.
std::vector<Repair> repairs_of(const CodeTokens& code, const Structure& structure, Syntax syntax);

}  // namespace judge
