// Wrong: magicalAttack is a copy of physicalAttack that still uses the attacker's strength.
#include <cstdio>

#include "function.h"

void magicalAttack(Contestant* self, Contestant* target) {
  if (self->strength > target->resistance) target->health -= self->strength - target->resistance;
}

void physicalAttack(Contestant* self, Contestant* target) {
  if (self->strength > target->defense) target->health -= self->strength - target->defense;
}

void getContestants(Contestant* contestants, int len) {
  for (Contestant* c = contestants; c != contestants + len; ++c) {
    char type[16];
    if (std::scanf("%99s %d %d %d %d %d %15s", c->name, &c->health, &c->strength, &c->magic,
                   &c->defense, &c->resistance, type) != 7) {
      return;
    }
    c->attackType = type[0] == 'm' ? magicalAttack : physicalAttack;
  }
}

int findTarget(Contestant* contestants, int idx, int len) {
  for (int step = 1; step < len; ++step) {
    if (contestants[(idx + step) % len].health > 0) return (idx + step) % len;
  }
  return idx;
}
