#include "tools/growth/views.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>

#include "harness/view/layout.hpp"
#include "harness/view/table.hpp"
#include "lib/support/json.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

constexpr size_t kMostRowsShown = 12;

/// The curve lies on its side. Both scales are logarithmic, so a power of n is a straight line.
void add_bars(std::vector<Strings>& rows, const Curve& curve) {
  constexpr double kLongestBar = 22;
  std::vector<double> heights;
  for (const CurvePoint& point : std::span(curve.points).last(rows.size() - 1)) {
    heights.push_back(std::log2(1 + point.cost.amount()));
  }
  const auto [least, most] = std::ranges::minmax(heights);
  // A cost must double with each row to fill the width, so that a level one looks level.
  const double range = std::max(most - least, static_cast<double>(kMostRowsShown - 1));
  rows[0].emplace_back(curve.counted ? "steps, log scale" : "time, log scale");
  for (size_t row = 1; row < rows.size(); ++row) {
    const auto length = std::lround((heights[row - 1] - least) / range * kLongestBar);
    rows[row].push_back(replace_all(std::string(static_cast<size_t>(length), '-'), "-", "·") + "●");
  }
}

}  // namespace

std::vector<Strings> growth_table(const Curve& curve) {
  std::vector<Strings> rows{{"SIZE", "steps", "rise", "time", "memory"}};
  double before = 0;
  for (const auto& [size, cost, recipe, lengthening] : curve.points) {
    rows.push_back({with_commas(static_cast<std::int64_t>(size)),
                    curve.counted ? with_commas(cost.steps) : "",
                    before > 0 ? fmt::format("×{:.2f}", cost.amount() / before) : "",
                    format_time(cost.cpu), format_size(cost.memory())});
    before = cost.amount();
  }
  return rows;
}

bool is_too_steep(const Problem& problem, const Curve& curve) {
  return !problem.claims.complexity.empty() && outgrows(curve.time(), problem.claims.complexity);
}

Strings growth_remarks(const Problem& problem, const Growth& growth) {
  const Curve& curve = growth.curve;
  Strings remarks = curve.notes;
  if (!curve.points.empty()) {
    const CurvePoint& last = curve.points.back();
    if (curve.recipes > 1) {
      remarks.push_back(fmt::format("Of {} generator calls, `{}` gives the slowest input.",
                                    curve.recipes, last.recipe.text(last.size)));
    }
    const std::optional<double> exponent = exponent_of(curve.time());
    if (exponent && classify(curve.time()) == kUnclear) {
      remarks.push_back(
          fmt::format("At the largest sizes, the time grows about as n^{:.1f}.", *exponent));
    }
    if (classify(curve.time()) == kExponential) {
      remarks.push_back(
          fmt::format("At the largest sizes, adding 1 to SIZE multiplies the time by {:.1f}.",
                      base_of(curve.time()).value_or(0)));
    }
    if (!curve.counted) {
      remarks.emplace_back("Only CPU time was measured, so the result may miss a factor of log n.");
    }
    remarks.push_back(curve.reach_of(growth.time_limit));
  }
  if (is_too_steep(problem, curve)) {
    remarks.push_back(fmt::format("The time grows faster than the problem's complexity, {}.",
                                  problem.claims.complexity));
  }
  for (std::string& remark : remarks) remark = printable_line(remark);
  return remarks;
}

std::string growth_text(const Problem& problem, const Growth& growth, const Console& console) {
  const Curve& curve = growth.curve;
  const std::string name = console.paint(Style::kBold, printable_line(growth.solution));
  if (!growth.compiled) return fmt::format("{}: {}\n", name, console.paint(Style::kRed, "CE"));
  const std::string time = classify(curve.time());
  const Style style = is_too_steep(problem, curve) ? Style::kRed
                      : time == kUnclear           ? Style::kYellow
                                                   : Style::kGreen;
  std::string text = fmt::format("{}: time {}, memory {}\n", name, console.paint(style, time),
                                 curve.memory_class());
  if (!curve.points.empty()) {
    std::vector<Strings> rows = growth_table(curve);
    if (curve.points.size() > kMostRowsShown)
      rows.erase(rows.begin() + 1, rows.end() - kMostRowsShown);
    add_bars(rows, curve);
    text += indented(columns(rows, "rrrrrl", console), "  ");
  }
  for (const std::string& remark : growth_remarks(problem, growth)) {
    text += wrapped(remark, "  ", console);
  }
  return text;
}

std::string growth_json(const Problem& problem, const std::vector<Growth>& growths) {
  Json list = Json::array();
  for (const Growth& growth : growths) {
    Json points = Json::array();
    for (const CurvePoint& point : growth.curve.points) {
      Json& entry = points.emplace_back(Json{{"size", point.size}});
      if (growth.curve.counted) entry["steps"] = point.cost.steps;
      entry["cpu_ms"] = json_number(to_ms(point.cost.cpu));
      entry["memory_kib"] = (point.cost.resident + kKiB - 1) / kKiB;
    }
    list.push_back({{"problem", problem.name},
                    {"solution", growth.solution},
                    {"time", classify(growth.curve.time())},
                    {"memory", growth.curve.memory_class()},
                    {"points", points}});
  }
  return compact_json({{"format", 1}, {"growth", list}}) + "\n";
}

}  // namespace judge
