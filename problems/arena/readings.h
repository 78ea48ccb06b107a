// The original leaves open what a weak attack does: nothing, or heal its target. A ring is inside
// the original's rules if both readings end with the same winner's line. The validator tests that,
// and the generator keeps to it.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace arena {

struct Stats {
  int health, strength, magic, defense, resistance;
};

struct Contestant {
  std::string name;
  Stats stats;
  bool magical;
};

using Ring = std::vector<Contestant>;

enum class WeakAttack { kDoesNothing, kHeals };

/// Without healing, each lap takes at least 1 from a total health of at most 100 * 100. Healing
/// gets no more laps than that, so a healing program neither runs long nor overflows an int.
constexpr int kMostLaps = 10'000;

/// The winner's name, or nothing if there is none within kMostLaps laps.
inline std::optional<std::string> winner(Ring ring, WeakAttack weakAttack) {
  const auto isOut = [](const Contestant& contestant) { return contestant.stats.health <= 0; };
  ring.erase(std::remove_if(ring.begin(), ring.end(), isOut), ring.end());

  bool someoneWasHurt = true;
  for (int lap = 0; lap < kMostLaps && someoneWasHurt; ++lap) {
    someoneWasHurt = false;
    for (std::size_t turn = 0; turn < ring.size() && ring.size() > 1; ++turn) {
      const Stats& attacker = ring[turn].stats;
      const std::size_t next = turn + 1 < ring.size() ? turn + 1 : 0;
      Stats& target = ring[next].stats;
      const int damage = ring[turn].magical ? attacker.magic - target.resistance
                                            : attacker.strength - target.defense;
      if (damage > 0) someoneWasHurt = true;
      if (damage > 0 || weakAttack == WeakAttack::kHeals) target.health -= damage;
      if (target.health <= 0) ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(next));
    }
  }
  if (ring.size() != 1) return std::nullopt;
  return ring.front().name;
}

/// Why the ring is outside the original's rules, or nothing if it is inside them.
inline std::optional<std::string> whyOutsideTheOriginal(const Ring& ring) {
  const auto lives = [](const Contestant& contestant) { return contestant.stats.health > 0; };
  if (ring.empty()) return "the ring is empty";
  if (std::none_of(ring.begin(), ring.end(), lives)) return "nobody is alive at the start";

  const std::optional<std::string> floored = winner(ring, WeakAttack::kDoesNothing);
  if (!floored) return "the tournament ends in a stalemate";
  const std::optional<std::string> healed = winner(ring, WeakAttack::kHeals);
  if (healed == floored) return std::nullopt;
  return *floored + " wins if a weak attack does nothing, but " +
         (healed ? *healed + " wins"
                 : "nobody wins within " + std::to_string(kMostLaps) + " laps") +
         " if it heals";
}

}  // namespace arena
