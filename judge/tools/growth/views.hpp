#pragma once

#include <string>
#include <vector>

#include "harness/view/console.hpp"
#include "tools/shared/cost/curve.hpp"

namespace judge {

/// What was measured of one solution.
struct Growth {
  std::string solution;
  Curve curve{};
  Duration time_limit{};
  bool compiled = true;
};

inline constexpr std::string_view kGrowthCaveat =
    "This is a measurement, not a proof. Other inputs may need more time or memory.";

/// A heading, and then a row for each point: SIZE, steps, rise, CPU time and memory.
std::vector<Strings> growth_table(const Curve& curve);

/// Printable sentences to show below the complexity classes.
Strings growth_remarks(const Problem& problem, const Growth& growth);

/// Whether the time grows faster than the complexity that the manifest states.
bool is_too_steep(const Problem& problem, const Curve& curve);

std::string growth_text(const Problem& problem, const Growth& growth, const Console& console);
std::string growth_json(const Problem& problem, const std::vector<Growth>& growths);

/// A self-contained HTML page without scripts.
std::string growth_page(const Problem& problem, const std::vector<Growth>& growths);

}  // namespace judge
