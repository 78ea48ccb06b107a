static int same(FILE* answer, FILE* output) {
  long expected, actual;
  return fscanf(answer, "%ld", &expected) == 1 && fscanf(output, "%ld", &actual) == 1 &&
         expected == actual;
}
