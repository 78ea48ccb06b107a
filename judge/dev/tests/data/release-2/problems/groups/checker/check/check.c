#include <stdio.h>
#include "same.h"
int main(int argc, char** argv) { return !same(fopen(argv[3], "r"), fopen(argv[2], "r")); }
