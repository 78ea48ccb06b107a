#define PLUS(a, b) ((a) + (b))
