// Runs the programs that CMakeLists.txt builds for each problem: arena_main, arena_brute and so on.
#pragma once

#include <string>
#include <vector>

namespace test_support {

struct Finished {
  int status;  ///< The exit code, or 128 plus the signal.
  std::string out;
  std::string err;
};

Finished runProgram(const std::string& program, const std::string& input,
                    std::vector<std::string> arguments = {});

/// Expects seeded small inputs to be valid, and `problem`_`rival` to answer each as the reference
/// does. Returns those answers. The generator gets each of `shapes` in turn, if there are any.
std::vector<std::string> compareWithReference(const std::string& problem, const std::string& rival,
                                              const std::vector<std::string>& shapes = {});

/// Whether some answer has a last line that starts with `prefix`.
bool reachesOutcome(const std::vector<std::string>& answers, const std::string& prefix);

/// Expects `program` to accept `valid`, but to exit with 1 and a message if that input is cut off
/// before any one of its tokens, or has any one of its numbers spoiled.
void expectDamageIsReported(const std::string& program, const std::string& valid);

/// The first line of what the generator prints for that shape, given a SIZE past every bound.
std::string firstLineAtLargestSize(const std::string& problem, const std::string& shape);

/// Expects the problem's validator to reject `input` with a message that holds `message`.
void expectInvalid(const std::string& problem, const std::string& input,
                   const std::string& message);

}  // namespace test_support
