#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/cli/context.hpp"

namespace judge {

struct MutantFlags {
  bool save = false;
  std::string generate;
  std::optional<std::int64_t> runs, seed;
};

struct VerifyFlags {
  explicit VerifyFlags(CommandLine& line) : session(line) {
    line.examples({"judge verify", "judge verify arena --refresh --case 'large-*'",
                   "judge verify arena --mutants --save"});
    line.optional("PROBLEM", problem, "The problem to check (default: every problem)");
    line.flag("--quick", quick, "Stop each wrong solution when it fails as expected");
    line.flag("--suggest-limit", suggest_limit, "Suggest a time limit that fits the solutions");
    line.flag("--mutants", mutants, "Find small bugs that the test cases do not catch");
    line.heading("After you change the reference solution or a generator");
    line.flag("--refresh", refresh, "Make the secret cases' expected outputs again");
    line.repeatable("--case", "GLOB", case_globs, "Refresh only these test cases, even samples");
    line.flag("--repin", repin, "Accept the changes in the generated test cases");
    line.heading("Options for --mutants");
    line.flag("--save", hunt.save, "Add test cases that catch the bugs");
    line.option("--generate", "CALL", hunt.generate,
                "The generator to use, such as 'tree {seed} {size}'");
    line.number("--runs", hunt.runs, 1, 1'000'000'000, "Try N random inputs (default: 2000)");
    line.number("--seed", hunt.seed, 0, INT64_MAX, "The random seed (default: 1)");
  }

  void check() const {
    if (!mutants && (hunt.save || hunt.runs || hunt.seed || !hunt.generate.empty())) {
      throw Error("--save, --generate, --runs and --seed need --mutants");
    }
    if (!refresh && !case_globs.empty()) throw Error("--case needs --refresh");
    if (quick && suggest_limit)
      throw Error("--suggest-limit needs the runs that --quick skips; remove --quick");
  }

  std::string problem;
  bool quick = false, suggest_limit = false, refresh = false, repin = false, mutants = false;
  Strings case_globs;
  MutantFlags hunt;
  SessionFlags session;
};

}  // namespace judge
