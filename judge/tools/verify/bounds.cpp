#include <algorithm>
#include <sstream>

#include "tools/verify/data_checks.hpp"

namespace judge {
namespace {

/// Marks a bound that depends on the input, such as n for the number of a vertex.
constexpr const char* kVaries = "varies";

/// The lower or upper bound of one value, for the cases with the same validator arguments.
struct Bound {
  std::string name, side, group;
  std::string value;
  bool reached = false;

  bool is_same_end(const Bound& other) const { return name == other.name && side == other.side; }
};

/// Returns the case's group if that group has its own validator arguments, or an empty string.
std::string bounding_group(const Problem& problem, const Case& test) {
  const auto group = std::ranges::find(problem.groups, test.group, &Group::name);
  return group != problem.groups.end() && group->validator_args ? test.group : "";
}

void add_bound(std::vector<Bound>& bounds, const Bound& seen) {
  const auto known = std::ranges::find_if(bounds, [&](const Bound& bound) {
    return bound.is_same_end(seen) && bound.group == seen.group;
  });
  if (known == bounds.end()) return bounds.push_back(seen);
  known->reached |= seen.reached;
  if (known->value != seen.value) known->value = kVaries;
}

}  // namespace

Strings unreached_bounds(const Problem& problem, const Strings& records) {
  std::vector<Bound> bounds;
  for (size_t i = 0; i < records.size(); ++i) {
    for (const std::string& line : split(records[i], '\n')) {
      Bound seen{
          .name = "", .side = "", .group = bounding_group(problem, problem.cases[i]), .value = ""};
      std::istringstream words(line);
      words >> seen.side >> seen.value >> seen.reached >> std::ws;
      if (std::getline(words, seen.name)) add_bound(bounds, seen);
    }
  }
  Strings names;  // In the order in which they are read.
  std::map<std::string, Strings> missed;
  for (const Bound& bound : bounds) {
    bool varies = false;
    for (const Bound& other : bounds) varies |= other.is_same_end(bound) && other.value == kVaries;
    // A bound that several groups share must be reached in only one of them.
    const auto covers_it = [&](const Bound& other) {
      return other.reached && other.is_same_end(bound) && (varies || other.value == bound.value);
    };
    if (std::ranges::any_of(bounds, covers_it)) continue;
    const char* const extreme = bound.side == "least" ? "lowest" : "highest";
    const std::string value = varies ? fmt::format("its {} allowed value", extreme) : bound.value;
    if (!missed.contains(bound.name)) names.push_back(bound.name);
    add_once(missed[bound.name], value);
  }
  Strings findings;
  for (const std::string& name : names) {
    findings.push_back(name + " is never " + join(missed[name], " or "));
  }
  return findings;
}

}  // namespace judge
