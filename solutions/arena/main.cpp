// TsingHua Arena: a tournament on a ring.
//
// Idea: play the ring lap by lap. A lap in which nobody is hurt changes nothing, so every later lap
// would be the same: that is a stalemate.
//
// Complexity: a lap takes O(N), and each lap but the last takes at least 1 from the total health H.
// Time O(N * H), memory O(N).
#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

enum class Type { kPhysical, kMagical };

struct Contestant {
  std::string name;
  int health = 0;
  int strength = 0;
  int magic = 0;
  int defense = 0;
  int resistance = 0;
  Type type = Type::kPhysical;

  bool isOut() const { return health <= 0; }
};

using Ring = std::vector<Contestant>;

/// What one attack takes from the target's health. A weak attack does nothing: it never heals.
int damage(const Contestant& attacker, const Contestant& target) {
  if (attacker.type == Type::kPhysical) return std::max(0, attacker.strength - target.defense);
  return std::max(0, attacker.magic - target.resistance);
}

/// The next living contestant after `attacker`, or `attacker` itself if nobody else lives.
std::size_t findTarget(const Ring& ring, std::size_t attacker) {
  std::size_t next = (attacker + 1) % ring.size();
  while (next != attacker && ring[next].isOut()) next = (next + 1) % ring.size();
  return next;
}

/// Plays to the end. Returns the winner's name; nothing if nobody lives or after a stalemate.
std::optional<std::string> tournament(Ring ring) {
  bool someoneWasHurt = true;
  while (someoneWasHurt) {
    someoneWasHurt = false;
    for (std::size_t turn = 0; turn < ring.size(); ++turn) {
      if (ring[turn].isOut()) continue;
      const std::size_t target = findTarget(ring, turn);
      if (target == turn) return ring[turn].name;

      const int dealt = damage(ring[turn], ring[target]);
      ring[target].health -= dealt;
      if (dealt > 0) someoneWasHurt = true;
    }
  }
  return std::nullopt;
}

[[noreturn]] void badInput(const std::string& expected) {
  std::cerr << "bad input: expected " << expected << '\n';
  std::exit(EXIT_FAILURE);
}

/// Reads an integer in 0..100, the range of every number in this problem.
int readNumber(const std::string& name) {
  int value = 0;
  if (std::cin >> value && 0 <= value && value <= 100) return value;
  badInput(name + ", an integer in 0..100");
}

/// Reads at most 99 characters, which is what a name holds in the original.
std::string readWord(const std::string& expected) {
  std::string word;
  if (std::cin >> std::setw(99) >> word) return word;
  badInput(expected);
}

/// The type is told by its first letter, in either case.
Type readType() {
  const auto first = static_cast<unsigned char>(readWord("physical or magical").front());
  if (std::tolower(first) == 'p') return Type::kPhysical;
  if (std::tolower(first) == 'm') return Type::kMagical;
  badInput("physical or magical");
}

Ring readRing() {
  Ring ring(static_cast<std::size_t>(readNumber("N")));
  for (Contestant& contestant : ring) {
    contestant.name = readWord("a name");
    contestant.health = readNumber("health");
    contestant.strength = readNumber("strength");
    contestant.magic = readNumber("magic");
    contestant.defense = readNumber("defense");
    contestant.resistance = readNumber("resistance");
    contestant.type = readType();
  }
  return ring;
}

int main() {
  std::cout << tournament(readRing()).value_or("No one") << " wins the tournament\n";
  return 0;
}
