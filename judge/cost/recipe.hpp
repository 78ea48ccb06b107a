#pragma once

// The inputs that a solution's cost is measured on.

#include <cstdint>
#include <string>
#include <vector>

#include "core/session.hpp"
#include "search/generator_call.hpp"

namespace judge {

/// A generator's call with its seed chosen, which gives one kind of input at any size.
struct Recipe {
  GeneratorCall call;
  std::uint64_t seed = 0;

  /// "generator 3 1000 sorted".
  std::string text(std::uint64_t size) const;
};

/// `generator {seed} {size}`, and the same with each shape that a case names after those two,
/// unless it is advisory. Empty if the problem has no such generator.
std::vector<GeneratorCall> usual_calls(const Problem& problem);

struct GeneratedInput {
  std::string text{};
  std::string fault{};  ///< Why there is no input, if there is none.
  Duration cpu{};
};

/// A generator's failure is a value here, since it may only mean that the size is out of range.
GeneratedInput input_from(Session& session, const Problem& problem, const Recipe& recipe,
                          std::uint64_t size);

}  // namespace judge
