long add(long a, long b);
#include <stdio.h>
int main() { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", add(a, b)); }
