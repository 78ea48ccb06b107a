#include "tools/shared/cost/curve.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

namespace judge {
namespace {

constexpr double kStepNoise = 3, kHeldNoise = 512, kResidentNoise = 3 * kMiB;

/// The points that decide the class. A generator may cap one of several counts before the
/// others; its last inputs then grow less than their SIZE says.
std::vector<CurvePoint> unbent_points(const Curve& curve) {
  std::vector<CurvePoint> points = curve.points;
  const auto exponent = [&](size_t i) {
    return std::log(points[i].lengthening) /
           std::log(static_cast<double>(points[i].size) / static_cast<double>(points[i - 1].size));
  };
  if (!curve.capped || points.size() < 6) return points;
  const size_t last = points.size() - 1;
  const double least = std::min(exponent(last - 2), std::round(exponent(last - 2))) - 0.08;
  const size_t bent = exponent(last - 1) < least ? 2 : exponent(last) < least ? 1 : 0;
  points.erase(points.end() - static_cast<std::ptrdiff_t>(bent), points.end());
  return points;
}

template <typename Field>
Series series_of(const std::vector<CurvePoint>& points, Field field, double noise, bool exact) {
  Series series{{}, noise, exact};
  for (const CurvePoint& point : points) {
    series.points.push_back(
        {static_cast<double>(point.size), static_cast<double>(std::invoke(field, point.cost))});
  }
  if (exact || points.empty()) return series;
  // The start-up is the median of the readings that are near the least.
  std::vector<double> low;
  for (const CostAtSize& point : series.points) low.push_back(point.cost);
  std::ranges::sort(low);
  low.erase(std::ranges::upper_bound(low, 1.4 * low[0]), low.end());
  series.points[0].cost = low[(low.size() - 1) / 2];
  return series;
}

/// Rounds to two significant digits, as in "45,000".
std::string roughly(double size) {
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(size)) - 1));
  return with_commas(std::llround(std::round(size / unit) * unit));
}

}  // namespace

Series Curve::time() const {
  Series series = series_of(unbent_points(*this), &Cost::amount, counted ? kStepNoise : 0, counted);
  if (counted || points.empty()) return series;
  // A short start-up varies by most of its length, and a long one by a smaller share.
  const double start = series.points.front().cost;
  series.noise = std::max(3000.0, std::min(0.8 * start, 20'000 + 0.3 * start));
  return series;
}

std::string Curve::memory_class() const {
  // A container doubles its capacity, so only sizes that are powers of two are comparable.
  std::vector<CurvePoint> doubling = unbent_points(*this);
  std::erase_if(doubling, [](const CurvePoint& point) { return !std::has_single_bit(point.size); });
  const Series resident = series_of(doubling, &Cost::resident, kResidentNoise, false);
  if (doubling.empty()) return kUnclear;
  const bool resident_grows =
      resident.points.back().cost > resident.points.front().cost + kResidentNoise;
  if (!counted) {
    // From this size on, even one byte per item would exceed the noise.
    return !resident_grows && doubling.back().size >= 4 * kMiB ? "1" : classify(resident);
  }
  const Series held = series_of(doubling, &Cost::held, kHeldNoise, true);
  std::string exact = classify(held);
  // It may have reserved a fixed amount, of which it uses more and more.
  if (exact == "1" && resident_grows) return classify(resident);
  if (exact != kUnclear) return exact;
  // A fixed buffer can hide the growth at small sizes. The memory that each doubling adds does not
  // include such a buffer, and grows in the same way as the total.
  Series added{{{held.points[0].size, 0}}, 2 * kHeldNoise, false};
  for (size_t i = 1; i < held.points.size(); ++i) {
    added.points.push_back({held.points[i].size, held.points[i].cost - held.points[i - 1].cost});
  }
  return classify(added);
}

std::string Curve::reach_of(Duration limit) const {
  const std::string subject = "The time limit of " + format_time(limit);
  std::string complexity = classify(time());
  if (complexity == kNearlyLinear) complexity = "n log n";
  const auto over =
      std::ranges::find_if(points, [&](const CurvePoint& point) { return point.cost.cpu > limit; });
  if (complexity == kUnclear || complexity == kExponential) {
    const bool passed = over != points.end();
    return fmt::format(
        "{} is {} at SIZE {}.", subject, passed ? "exceeded" : "not yet reached",
        with_commas(static_cast<std::int64_t>((passed ? *over : points.back()).size)));
  }
  const CurvePoint& known = over == points.end() ? points.back() : *over;
  Duration start = known.cost.cpu;
  for (const CurvePoint& point : points) start = std::min(start, point.cost.cpu);
  if (start > limit) return subject + " is exceeded at every SIZE.";
  // If start-up takes most of the time, the whole time is still an upper bound on the work.
  const bool is_bound = known.cost.cpu < 2 * start;
  const Duration work = known.cost.cpu - (is_bound ? 0us : start);
  const double wanted =
      class_value(complexity, static_cast<double>(known.size)) * to_ms(limit - start) / to_ms(work);
  constexpr double kFarthest = 1e15;
  double size = 1;
  while (size < kFarthest && class_value(complexity, size) < wanted) size *= 1.01;
  if (size >= kFarthest) return subject + " would not be reached at any practical SIZE.";
  return fmt::format("{} would {} SIZE {}.", subject,
                     is_bound ? "not be reached before" : "be reached at about", roughly(size));
}

}  // namespace judge
