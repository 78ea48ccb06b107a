// Wrong: the search for a target starts at 0, and not after the attacker.
#include <cstdio>

#include "function.h"

void magicalAttack(Contestant* self, Contestant* target) {
  if (self->magic > target->resistance) target->health -= self->magic - target->resistance;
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
  for (int other = 0; other < len; ++other) {
    if (other != idx && contestants[other].health > 0) return other;
  }
  return idx;
}
