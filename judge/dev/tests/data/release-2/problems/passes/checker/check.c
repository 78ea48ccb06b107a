#include <stdio.h>
int main(int argc, char** argv) {
  long a, b, sum;
  char path[4096];
  fscanf(fopen(argv[1], "r"), "%ld %ld", &a, &b);
  if (scanf("%ld", &sum) != 1 || sum != a + b) return 43;
  snprintf(path, sizeof path, "%s/nextpass.in", argv[3]);
  if (b >= 0) fputs(b > 0 ? "3 0\n" : "9 -9\n", fopen(path, "w"));
  return 42;
}
