/* Is linked into the build that holds many edits of a solution, and chooses one for this run. */
#include <stdlib.h>

int judge_edit;

__attribute__((constructor(101))) static void choose_edit(void) {
  const char* const number = getenv("JUDGE_EDIT");
  if (number) judge_edit = atoi(number);
}
