#include "lib/toolchain/steps.hpp"

#include <gtest/gtest.h>

#include "lib/support/testing.hpp"

namespace judge::toolchain {
namespace {

StagedSource staged_c(const Strings& flags = {}, const std::string& text = "") {
  static const Language kC{.id = "c", .like_gcc = true};
  static const Compiler kGcc{"/usr/bin/gcc", "/usr/bin/gcc", {}};
  return {.source = {.path = "a.c", .alone = true},
          .language = &kC,
          .compiler = &kGcc,
          .flags = flags,
          .files = {{"a.c", text}},
          .units = {"a.c"}};
}

TEST(WarningFlags, AskForAllButTheNoiseOfContestCode) {
  const Strings flags = warning_flags(staged_c());
  for (const char* flag : {"-Wall", "-Wextra", "-Wno-sign-compare", "-Wno-unused-variable"}) {
    EXPECT_TRUE(contains(flags, flag)) << flag;
  }
}

TEST(WarningFlags, AddAndSilenceNothingWhereThatCouldDecideTheBuild) {
  for (const Strings& own : std::vector<Strings>{{"-Wall", "-Werror"},
                                                 {"-Werror", "-Wuninitialized"},
                                                 {"-Werror=unused"},
                                                 {"-pedantic-errors"}}) {
    EXPECT_EQ(warning_flags(staged_c(own)), Strings{}) << own[0];
  }
  for (const char* gap : {" ", "  ", "\t", "/**/", " \\\n"}) {
    const std::string pragma = fmt::format("#pragma GCC diagnostic{}error \"-Wall\"\n", gap);
    EXPECT_EQ(warning_flags(staged_c({}, pragma)), Strings{}) << pragma;
  }
}

TEST(WarningFlags, StayWarningsUnderABareWerror) {
  const Strings flags = warning_flags(staged_c({"-Werror"}));
  EXPECT_TRUE(contains(flags, "-Wuninitialized"));
  for (const std::string& flag : flags) {
    if (flag.starts_with("-Wno-error=")) continue;
    EXPECT_TRUE(contains(flags, "-Wno-error=" + flag.substr(2))) << flag;
  }
}

TEST(BuildHints, NameOneCauseInGccsWordsOrClangs) {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"error: ‘::main’ must return ‘int’", "write int main"},
      {"warning: return type of ‘main’ is not ‘int’ [-Wmain]", "write int main"},
      {"fatal error: conio.h: No such file or directory", "conio.h exists only on Windows"},
      {"fatal error: 'conio.h' file not found", "conio.h exists only on Windows"},
      {"undefined reference to `scanf_s'", "scanf_s exists only in Visual Studio"},
      {"error: ‘scanf_s’ was not declared in this scope", "scanf_s exists only in Visual Studio"},
      {"error: use of undeclared identifier 'gets'", "gets was removed"},
      {"error: return type defaults to ‘int’ [-Wimplicit-int]", "\"-Wno-error=implicit-int\""},
      {"error: call to undeclared function 'f'; ISO C99 [-Wimplicit-function-declaration]",
       "\"-Wno-error=implicit-function-declaration\""},
      {"error: implicit declaration of function ‘itoa’ [-Wimplicit-function-declaration]",
       "itoa exists only on Windows"},
      {"fatal error: SDKDDKVer.h: No such file or directory", "Visual Studio project"},
      {"fatal error: stdafx.h: No such file or directory\n 1 | #include \"stdafx.h\"",
       "Visual Studio project"}};
  for (const auto& [message, hint] : rows) {
    const std::string hints = build_hints(staged_c(), "a.c:1:1: " + message + "\n");
    EXPECT_PRED2(mentions, hints, hint);
    EXPECT_EQ(std::ranges::count(hints, '\n'), 1) << hints;
  }
}

TEST(BuildHints, NameTheJavaThatTakesAMainWithoutAClass) {
  const Language java{.id = "java"};
  const StagedSource staged{.source = {.path = "A.java", .alone = true},
                            .language = &java,
                            .files = {{"A.java", "void main() {}\n"}},
                            .units = {"A.java"}};
  for (const char* words : {"class, interface, enum, or record expected",
                            "unnamed classes are a preview feature and are disabled by default.",
                            "implicitly declared classes are a preview feature"}) {
    EXPECT_PRED2(mentions, build_hints(staged, fmt::format("A.java:1: error: {}\n", words)),
                 "Java 25");
  }
}

TEST(BuildHints, DoNotGuess) {
  for (const char* message :
       {"error: ‘oops’ undeclared\n 1 | void main2() { /* gets, scanf_s, conio.h */ oops }",
        "error: ‘get’ was not declared in this scope; did you mean ‘gets’?",
        "error: unused variable ‘a’ [-Werror=unused-variable]",
        "warning: return type defaults to ‘int’ [-Wimplicit-int]",
        "fatal error: iostrem: No such file or directory\n 1 | #include <iostrem>"}) {
    EXPECT_EQ(build_hints(staged_c(), message), "");
  }
}

TEST(ExitHint, SpeaksOnlyWhereTheProgramHasNot) {
  EXPECT_PRED2(mentions, exit_hint(""), "must exit with code 0");
  EXPECT_EQ(exit_hint("Traceback (most recent call last):\nZeroDivisionError\n"), "");
  EXPECT_PRED2(
      mentions,
      exit_hint(
          "Traceback (most recent call last):\nModuleNotFoundError: No module named 'pypyjit'\n"),
      "only in PyPy");
}

}  // namespace
}  // namespace judge::toolchain
