"""A problem for the tests of growth and of stress --slowest: one program with many algorithms."""

import json

# The input is an algorithm's name, n, and then n numbers unless the algorithm needs none.
ALGORITHMS = r"""#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#define IS(text) (strcmp(name, text) == 0)
int a[1 << 21];
char name[32], letters[1 << 21];
int compare(const void* x, const void* y) { return *(int*)x - *(int*)y; }
void swap(int* x, int* y) { int t = *x; *x = *y; *y = t; }
void quicksort(int* a, int n) {
  if (n < 2) return;
  int last = 0;
  for (int i = 1; i < n; ++i) if (a[i] < a[0]) swap(a + ++last, a + i);
  swap(a, a + last);
  quicksort(a, last);
  quicksort(a + last + 1, n - last - 1);
}
long subsets(int n, long sum) {
  return n == 0 ? sum % 7 == 0 : subsets(n - 1, sum) + subsets(n - 1, sum + a[n - 1]);
}
int main(void) {
  int n;
  long r = 0;
  scanf("%31s %d", name, &n);
  for (int i = 0; i < n && scanf("%d", a + i) == 1; ++i) letters[i] = 'a' + a[i] % 20;
  if (IS("formula")) r = n * (n + 1L) / 2;
  if (IS("halving")) for (int m = n; m > 0; m /= 2) r = r * r % 1009 + m;
  if (IS("divisors")) for (int d = 1; d * d <= n; ++d) r += n % d == 0;
  if (IS("sum") || IS("hasty")) for (int i = 0; i < n; ++i) r += a[i];
  if (IS("qsort")) qsort(a, n, sizeof *a, compare);
  if (IS("quicksort")) quicksort(a, n);
  if (IS("insertion")) for (int i = 1; i < n; ++i) {
    for (int j = i; j > 0 && a[j - 1] > a[j]; --j) swap(a + j - 1, a + j);
  }
  if (IS("erase")) for (int m = n; m > 0; memmove(a, a + 1, --m * sizeof *a)) r += a[0];
  if (IS("strlen")) for (size_t i = 0; i < strlen(letters); ++i) r += ++letters[i];
  if (IS("table")) for (int i = 0; i < n; ++i) {
    int* volatile row = malloc(n * sizeof *a);
    for (int j = 0; j < n; ++j) r += row[j] = a[i] ^ a[j];
  }
  if (IS("triples")) for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) for (int k = 0; k < n; ++k) r += a[i] + a[j] > a[k];
  }
  if (IS("subsets")) r = subsets(n, 0);
  if (IS("thirds")) for (int set = 0; set < 1 << n; ++set) {
    for (int part = set; part > 0; part = (part - 1) & set) r += part % 7;
  }
  if (IS("set-up")) {
    for (int i = 0; i < 100000000; ++i) r = r * 31 ^ i;
    for (int i = 0; i < n; ++i) for (int j = 0; j < n; ++j) r = r * 31 ^ j;
  }
  if (IS("crash") && n > 100) return 3;
  printf("%ld\n", r + a[n / 2]);
  fflush(stdout);
  if (IS("hasty")) _exit(0);
}
"""

# generator SEED SIZE [ALGORITHM [SHAPE]]. Like testlib's, it may draw on SIZE for its numbers.
GENERATOR = r"""#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(int argc, char** argv) {
  const char *name = argc > 3 ? argv[3] : "sum", *shape = argc > 4 ? argv[4] : "";
  int seed = atoi(argv[1]), n = atoi(argv[2]);
  srand(strcmp(shape, "reseeded") == 0 ? seed + n : seed);
  if (strcmp(shape, "strict") == 0 && n < 4) return fputs("too small\n", stderr), 1;
  if (strcmp(shape, "fixed") == 0) n = 5;
  if (n > 3000 && strcmp(shape, "bare") != 0) n = 3000;
  printf("%s %d\n", name, n);
  int sorted = strcmp(shape, "rarely-sorted") == 0 && seed == 11;
  for (int i = 0; i < n && strcmp(shape, "bare") != 0; ++i) {
    printf("%d%c", sorted ? i : rand() % 1000000, i + 1 < n ? ' ' : '\n');
  }
}
"""

VALIDATOR = r"""#include <stdio.h>
int main(int argc, char** argv) {
  int n, x, count = 0;
  if (scanf("%*[a-z]%*1[ ]%d", &n) != 1 || n < 1 || n > 600) return fputs("bad n", stderr), 1;
  while (scanf("%d", &x) == 1 && x >= 0 && x < 1000000) ++count;
  return count != n || !feof(stdin);
}
"""


def write_growth_problem(ws, validated=False, **manifest):
    if validated:
        manifest["validator"] = {"source": "validator.c"}
        ws.write("problems/zoo/validator.c", VALIDATOR)
    ws.problem("zoo", [("sum 1\n4\n", "8\n")], generator={"source": "generator.c"}, **manifest)
    ws.write("problems/zoo/generator.c", GENERATOR)
    ws.write("solutions/zoo/main.c", ALGORITHMS)


def call(words):
    """The flag that has the generator ask for this algorithm, and perhaps a shape."""
    return "--generate", "generator {seed} {size} " + words


def growth(ws, *arguments, status=0):
    """The first solution's entry in `judge growth --json`."""
    output = ws.judge("growth", "zoo", "--json", *arguments, status=status).stdout
    return json.loads(output)["growth"][0]
