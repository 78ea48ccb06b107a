// The reference solution. The judge runs it to get the expected output of a new test case.
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long sum = 0;
  for (int i = 0; i < count; ++i) {
    int value = 0;
    std::cin >> value;
    if (value > 0) sum += value;
  }
  std::cout << sum << '\n';
}
