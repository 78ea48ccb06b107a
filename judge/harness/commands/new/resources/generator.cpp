// generator SEED SIZE prints an input with SIZE values. The judge supplies testkit.h.
#include <cstdio>
#include <vector>

#include "testkit.h"

int main(int argc, char** argv) {
  const testkit::Arguments arguments(argc, argv);
  testkit::Random random(arguments.seed());
  const int count = arguments.size(1, 100'000);

  // Small values find bugs with equal values and with zero. Large values find overflows.
  const int largest = random.pick({2, 100, 1'000'000'000});
  std::vector<int> values(static_cast<std::size_t>(count));
  for (int& value : values) value = random.between(-largest, largest);

  std::printf("%d\n", count);
  testkit::printLine(values);
}
