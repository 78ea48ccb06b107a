#define STATUS(right) (right) ? 42 : 43
#include <stdio.h>
int main(int argc, char** argv) {
  long a, b, sum;
  fscanf(fopen(argv[1], "r"), "%ld %ld", &a, &b);
  printf("%ld %ld\n", a, b);
  fflush(stdout);
  return STATUS(scanf("%ld", &sum) == 1 && sum == a + b);
}
