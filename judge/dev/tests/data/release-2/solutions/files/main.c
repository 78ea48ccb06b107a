#include <stdio.h>
int main() { freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout); long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b); }
