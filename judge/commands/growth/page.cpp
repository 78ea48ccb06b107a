#include <algorithm>
#include <cmath>

#include "commands/growth/views.hpp"
#include "report/documents.hpp"
#include "support/resource.hpp"

namespace judge {
namespace {

/// The style sheet has this many colours.
constexpr size_t kColours = 6;

/// A logarithmic axis that starts and ends at a power of ten.
struct Axis {
  double start, end;  ///< In pixels.
  int least = 99, most = -99;

  void include(double value) {
    least = std::min(least, static_cast<int>(std::floor(std::log10(value))));
    most = std::max({most, least + 1, static_cast<int>(std::ceil(std::log10(value)))});
  }

  double place(double value) const {
    return start + (end - start) * (std::log10(value) - least) / (most - least);
  }
};

/// "0.1", "100", "10k", "1M".
std::string power_label(int power) {
  const int thousands = std::clamp(power / 3, 0, 4);
  return fmt::format("{:g}{}", std::pow(10, power - 3 * thousands),
                     Strings{"", "k", "M", "G", "T"}[static_cast<size_t>(thousands)]);
}

std::string grid(const Axis& x, const Axis& y) {
  std::string svg;
  for (int power = x.least; power <= x.most; ++power) {
    svg +=
        fmt::format(R"(<path d="M{0:.1f} {1}V{2}"/><text x="{0:.1f}" y="{3}">{4}</text>)",
                    x.place(std::pow(10, power)), y.start, y.end, y.start + 16, power_label(power));
  }
  for (int power = y.least; power <= y.most; ++power) {
    svg +=
        fmt::format(R"(<path d="M{1} {0:.1f}H{2}"/><text class="y" x="{3}" y="{0:.1f}">{4}</text>)",
                    y.place(std::pow(10, power)), x.start, x.end, x.start - 6, power_label(power));
  }
  return fmt::format(R"(<g class="grid">{}<text x="{}" y="{}">SIZE</text></g>)", svg,
                     (x.start + x.end) / 2, y.start + 32);
}

/// A line for each solution. Values of 0 are left out, and so is a chart without any other.
std::string chart(std::string_view title, const std::vector<Growth>& growths,
                  double (*value_of)(const Curve&, const Cost&), double limit = 0) {
  Axis x{44, 384}, y{240, 10};
  std::vector<std::vector<CostAtSize>> lines;
  for (const Growth& growth : growths) {
    lines.emplace_back();
    for (const CurvePoint& point : growth.curve.points) {
      const double value = value_of(growth.curve, point.cost);
      if (value <= 0) continue;
      lines.back().push_back({static_cast<double>(point.size), value});
      x.include(static_cast<double>(point.size));
      y.include(value);
    }
  }
  if (x.most < x.least) return "";
  if (limit > 0) y.include(limit);
  std::string svg = grid(x, y);
  if (limit > 0) {
    svg += fmt::format(
        R"(<g class="limit"><path d="M{1} {0:.1f}H{2}"/><text x="{1}" y="{0:.1f}" dx="6" dy="14">)"
        "time limit</text></g>",
        y.place(limit), x.start, x.end);
  }
  for (size_t i = 0; i < lines.size(); ++i) {
    std::string places, dots;
    for (const auto& [size, value] : lines[i]) {
      places += fmt::format("{:.1f},{:.1f} ", x.place(size), y.place(value));
      dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.5"/>)", x.place(size),
                          y.place(value));
    }
    svg +=
        fmt::format(R"(<g class="curve colour-{}"><title>{}</title><polyline points="{}"/>{}</g>)",
                    i % kColours, markup_text(growths[i].solution), places, dots);
  }
  return fmt::format(R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 400 278" role="img" )"
                     R"(aria-label="{0}, by SIZE">{1}</svg></figure>)",
                     title, svg);
}

std::string card(const Problem& problem, const Growth& growth, size_t index) {
  std::string table, remarks;
  for (const Strings& row : growth_table(growth.curve)) {
    const char* const tag = table.empty() ? "th" : "td";
    table += "<tr>";
    for (size_t i = 0; i < row.size(); ++i) {
      if (i != 1 || growth.curve.counted) table += fmt::format("<{0}>{1}</{0}>", tag, row[i]);
    }
    table += "</tr>\n";
  }
  for (const std::string& remark : growth_remarks(problem, growth)) {
    remarks += "<li>" + markup_text(remark) + "</li>";
  }
  return fmt::format(
      R"(<section class="colour-{}"><h2>{}</h2><p>time <b class="{}">{}</b> memory <b>{}</b></p>)"
      "<ul>{}</ul><table>{}</table></section>\n",
      index % kColours, markup_text(growth.solution),
      is_too_steep(problem, growth.curve) ? "steep" : "", classify(growth.curve.time()),
      growth.curve.memory_class(), remarks, table);
}

}  // namespace

std::string growth_page(const Problem& problem, const std::vector<Growth>& growths) {
  const auto steps = [](const Curve&, const Cost& cost) { return static_cast<double>(cost.steps); };
  const auto time = [](const Curve&, const Cost& cost) { return to_ms(cost.cpu); };
  const auto memory = [](const Curve& curve, const Cost& cost) {
    return static_cast<double>(curve.counted ? cost.held : cost.resident);
  };
  const std::string charts = chart("Steps", growths, steps) +
                             chart("CPU time in ms", growths, time, to_ms(problem.limits.time)) +
                             chart("Memory in bytes", growths, memory);
  std::string cards;
  for (size_t i = 0; i < growths.size(); ++i) cards += card(problem, growths[i], i);
  const std::string intended =
      problem.claims.complexity.empty()
          ? ""
          : "The problem's complexity is " + problem.claims.complexity + ". ";
  const std::string title = "Growth: " + problem.name;
  return html_page(
      title, resource("commands/growth/resources/page.css"),
      fmt::format("<h1>{}</h1>\n<p>{}{}</p>\n<div class=\"charts\">{}</div>\n<main>{}</main>\n",
                  markup_text(title), intended, kGrowthCaveat, charts, cards));
}

}  // namespace judge
