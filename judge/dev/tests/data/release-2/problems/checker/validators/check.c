#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  long a, b;
  return scanf("%ld %ld", &a, &b) == 2 && a <= (argc > 1 ? atol(argv[1]) : 1000) ? 42 : 43;
}
