#include <stdio.h>
#include "same.h"
int main(int argc, char** argv) { return same(fopen(argv[2], "r"), stdin) ? 42 : 43; }
