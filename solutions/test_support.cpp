#include "test_support.h"

#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <map>
#include <memory>
#include <stdexcept>

namespace test_support {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

File temporaryFile(const std::string& text) {
  File file(std::tmpfile());
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    throw std::runtime_error("cannot write a temporary file");
  }
  return file;
}

std::string contents(const File& file) {
  std::string text;
  if (std::fseek(file.get(), 0, SEEK_SET) != 0) throw std::runtime_error("cannot read an output");
  for (int byte = 0; (byte = std::fgetc(file.get())) != EOF;) text += static_cast<char>(byte);
  return text;
}

std::string outputOf(const std::string& program, const std::string& input,
                     const std::vector<std::string>& arguments = {}) {
  const Finished finished = runProgram(program, input, arguments);
  EXPECT_EQ(finished.status, 0) << program << " failed on:\n" << input << finished.err;
  return finished.out;
}

void expectBadInput(const std::string& program, const std::string& input) {
  const Finished finished = runProgram(program, input);
  EXPECT_EQ(finished.status, 1) << input;
  EXPECT_EQ(finished.out, "") << input;
  EXPECT_EQ(finished.err.rfind("bad input: expected ", 0), 0U) << input << finished.err;
}

struct Answered {
  std::string input;
  std::string answer;
};

/// The generator's input for these arguments, validated, and the reference's answer. Several tests
/// ask for the same ones, so each is made once.
const Answered& answeredInput(const std::string& problem,
                              const std::vector<std::string>& arguments) {
  static std::map<std::pair<std::string, std::vector<std::string>>, Answered> made;
  const auto [entry, isNew] = made.try_emplace({problem, arguments});
  Answered& answered = entry->second;
  if (isNew) {
    answered.input = outputOf(problem + "_generator", "", arguments);
    EXPECT_EQ(outputOf(problem + "_validator", answered.input), "");
    answered.answer = outputOf(problem + "_main", answered.input);
  }
  return answered;
}

}  // namespace

Finished runProgram(const std::string& program, const std::string& input,
                    std::vector<std::string> arguments) {
  std::string path = PROGRAM_DIR "/" + program;
  std::vector<char*> argv{path.data()};
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  const File streams[] = {temporaryFile(input), temporaryFile(""), temporaryFile("")};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int fd = 0; fd < 3; ++fd) {
    posix_spawn_file_actions_adddup2(&actions, fileno(streams[fd].get()), fd);
  }
  pid_t child = 0;
  const int error = posix_spawn(&child, path.c_str(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (error != 0 || waitpid(child, &status, 0) < 0) throw std::runtime_error("cannot run " + path);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents(streams[1]),
          contents(streams[2])};
}

std::vector<std::string> compareWithReference(const std::string& problem, const std::string& rival,
                                              const std::vector<std::string>& shapes) {
  constexpr std::size_t kSeeds = 120;
  constexpr int kSizes[] = {0, 1, 2, 3, 4, 5, 6, 8, 13, 40};
  std::vector<std::string> answers;
  for (std::size_t seed = 0; seed < kSeeds && !::testing::Test::HasFailure(); ++seed) {
    std::vector<std::string> arguments{std::to_string(seed),
                                       std::to_string(kSizes[seed % std::size(kSizes)])};
    if (!shapes.empty()) arguments.push_back(shapes[seed % shapes.size()]);
    SCOPED_TRACE("generator " + ::testing::PrintToString(arguments));
    const auto& [input, answer] = answeredInput(problem, arguments);
    EXPECT_EQ(outputOf(problem + "_" + rival, input), answer) << input;
    answers.push_back(answer);
  }
  return answers;
}

bool reachesOutcome(const std::vector<std::string>& answers, const std::string& prefix) {
  return std::any_of(answers.begin(), answers.end(), [&](const std::string& answer) {
    const std::size_t lastLine = answer.rfind('\n', answer.size() - 2) + 1;
    return answer.compare(lastLine, prefix.size(), prefix) == 0;
  });
}

void expectDamageIsReported(const std::string& program, const std::string& valid) {
  EXPECT_NE(outputOf(program, valid), "");
  for (std::size_t start = 0; start < valid.size();) {
    const std::size_t end = std::min(valid.find_first_of(" \n", start), valid.size());
    expectBadInput(program, valid.substr(0, start));
    if (std::isdigit(static_cast<unsigned char>(valid[start])) != 0) {
      for (const char* spoiled : {"x", "1x", "-1", "99999999999999999999"}) {
        expectBadInput(program, valid.substr(0, start) + spoiled + valid.substr(end));
      }
    }
    start = end + 1;
  }
}

std::string firstLineAtLargestSize(const std::string& problem, const std::string& shape) {
  const std::string input = outputOf(problem + "_generator", "", {"1", "1000000000", shape});
  return input.substr(0, input.find('\n'));
}

void expectInvalid(const std::string& problem, const std::string& input,
                   const std::string& message) {
  const Finished finished = runProgram(problem + "_validator", input);
  EXPECT_EQ(finished.status, 1) << input;
  EXPECT_NE(finished.err.find(message), std::string::npos) << input << finished.err;
}

}  // namespace test_support
