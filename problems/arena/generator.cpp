// generator SEED SIZE [SHAPE] prints a ring of SIZE contestants.
//
// These shapes stay inside the original's rules (see readings.h), so their ring is never empty:
//   fierce     every attack hurts, so somebody wins
//   graveyard  about one contestant starts alive
//   slow       one contestant deals 1 damage a lap and the others none: the longest tournament
// These may leave them:
//   uniform    any stats; large rings mostly end in a stalemate
//   tiny       stats in 0..3, so that ties and exact kills are common
//   extreme    stats at the ends of their range
//   armored    some attacks just get through, and the others fall far short
// Without a SHAPE it picks any of the seven, and stays inside the rules.
#include <cstdio>
#include <string>

#include "readings.h"
#include "testkit.h"

namespace {

using arena::Ring;
using arena::Stats;

Stats drawStats(testkit::Random& random, const std::string& shape, int count) {
  // Unlike a call's arguments, the items of a braced list are evaluated in order.
  if (shape == "fierce") {
    return {random.between(1, 100), random.between(21, 40), random.between(21, 40),
            random.between(0, 20), random.between(0, 20)};
  }
  if (shape == "armored") {
    const int power = random.chance(30) ? 0 : random.between(51, 55);
    return {random.between(10, 30), power, power, 50, 50};
  }
  const auto draw = [&] {
    if (shape == "extreme") return random.pick({0, 1, 99, 100});
    return random.between(0, shape == "tiny" ? 3 : 100);
  };
  Stats stats{draw(), draw(), draw(), draw(), draw()};
  if (shape == "graveyard" && random.between(0, count) > 0) stats.health = 0;
  return stats;
}

Ring drawRing(testkit::Random& random, const std::string& shape, int count) {
  const int onlyAttacker = count > 0 ? random.between(0, count - 1) : 0;
  Ring ring;
  for (int i = 0; i < count; ++i) {
    std::string name = std::to_string(i);
    name.insert(0, random.chance(10) ? 15 - name.size() : 1, 'P');
    const int power = i == onlyAttacker ? 1 : 0;
    const Stats stats =
        shape == "slow" ? Stats{100, power, power, 0, 0} : drawStats(random, shape, count);
    ring.push_back({name, stats, random.pick({false, true})});
  }
  return ring;
}

/// Draws until a ring is inside the original's rules. If none is, a fierce one always will be.
Ring drawOriginalRing(testkit::Random& random, const std::string& shape, int count) {
  constexpr int kMostDraws = 30;
  for (int draw = 0; draw < kMostDraws; ++draw) {
    Ring ring = drawRing(random, shape, count);
    if (!arena::whyOutsideTheOriginal(ring)) return ring;
  }
  return drawRing(random, "fierce", count);
}

}  // namespace

int main(int argc, char** argv) {
  const testkit::Arguments arguments(argc, argv);
  testkit::Random random(arguments.seed());
  const std::string shape = arguments.shape(
      random, {"uniform", "tiny", "extreme", "fierce", "armored", "graveyard", "slow"});
  const bool staysInside =
      arguments.more().empty() || shape == "fierce" || shape == "graveyard" || shape == "slow";
  const Ring ring = staysInside ? drawOriginalRing(random, shape, arguments.size(1, 100))
                                : drawRing(random, shape, arguments.size(0, 100));

  std::printf("%zu\n", ring.size());
  for (const auto& [name, stats, magical] : ring) {
    std::printf("%s %d %d %d %d %d %s\n", name.c_str(), stats.health, stats.strength, stats.magic,
                stats.defense, stats.resistance, magical ? "magical" : "physical");
  }
}
