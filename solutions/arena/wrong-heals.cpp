// Wrong by our rule, which the original does not settle: a weak attack heals. It fails only
// advisory cases, so `judge run` accepts it. In the four-function form.
#include <algorithm>
#include <iostream>
#include <string>

#include "function.h"

// Without a cap, health could grow with every death until it overflows. No ring inside the
// original's rules reaches this one: 10,000 laps heal at most 100 each.
constexpr int kHealthCap = 2'000'000;

void magicalAttack(Contestant* self, Contestant* target) {
  target->health = std::min(kHealthCap, target->health - self->magic + target->resistance);
}

void physicalAttack(Contestant* self, Contestant* target) {
  target->health = std::min(kHealthCap, target->health - self->strength + target->defense);
}

void getContestants(Contestant* contestants, int len) {
  for (Contestant* c = contestants; c != contestants + len; ++c) {
    std::string type;
    std::cin >> c->name >> c->health >> c->strength >> c->magic >> c->defense >> c->resistance;
    std::cin >> type;
    c->attackType = type == "magical" ? magicalAttack : physicalAttack;
  }
}

int findTarget(Contestant* contestants, int idx, int len) {
  for (int step = 1; step < len; ++step) {
    if (contestants[(idx + step) % len].health > 0) return (idx + step) % len;
  }
  return idx;
}
