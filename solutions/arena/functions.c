// TsingHua Arena, in the form that NTHU's judge takes: it supplies main and function.h.
// Valid as C and as C++. main.cpp is the whole program, and explains the idea.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "function.h"

static void badInput(const char* expected) {
  fprintf(stderr, "bad input: expected %s\n", expected);
  exit(EXIT_FAILURE);
}

/// Reads an integer in 0..100, the range of every number in this problem.
static int readNumber(const char* name) {
  int value = 0;
  if (scanf("%9d", &value) == 1 && 0 <= value && value <= 100) return value;
  fprintf(stderr, "bad input: expected %s, an integer in 0..100\n", name);
  exit(EXIT_FAILURE);
}

/// A weak attack does nothing: it never heals.
static void strike(struct Contestant* target, int power, int protection) {
  if (power > protection) target->health -= power - protection;
}

void magicalAttack(struct Contestant* self, struct Contestant* target) {
  strike(target, self->magic, target->resistance);
}

void physicalAttack(struct Contestant* self, struct Contestant* target) {
  strike(target, self->strength, target->defense);
}

/// Reads `len` contestants. The type is told by its first letter, in either case.
void getContestants(struct Contestant* contestants, int len) {
  for (int i = 0; i < len; ++i) {
    struct Contestant* contestant = &contestants[i];
    if (scanf("%99s", contestant->name) != 1) badInput("a name");
    contestant->health = readNumber("health");
    contestant->strength = readNumber("strength");
    contestant->magic = readNumber("magic");
    contestant->defense = readNumber("defense");
    contestant->resistance = readNumber("resistance");

    char type[100] = "";
    if (scanf("%99s", type) != 1 || !strchr("pPmM", type[0])) badInput("physical or magical");
    contestant->attackType = strchr("pP", type[0]) ? physicalAttack : magicalAttack;
  }
}

/// The next living contestant after `idx` in the ring, or `idx` itself if nobody else lives.
int findTarget(struct Contestant* contestants, int idx, int len) {
  int next = (idx + 1) % len;
  while (next != idx && contestants[next].health <= 0) next = (next + 1) % len;
  return next;
}
