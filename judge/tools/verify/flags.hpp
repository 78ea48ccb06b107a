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
    line.flag("--refresh", refresh, "Make the expected outputs again with the reference");
    line.repeatable("--case", "GLOB", case_globs, "With --refresh: only these cases, even samples");
    line.flag("--repin", repin, "Store a new hash for each generated test case");
    line.flag("--mutants", mutants, "Find small bugs that the test cases do not catch");
    line.flag("--save", hunt.save, "With --mutants: add test cases that catch the bugs");
    line.option("--generate", "CALL", hunt.generate,
                "With --mutants: the generator, as 'tree {seed} {size}'");
    line.number("--runs", hunt.runs, 1, 1'000'000'000,
                "With --mutants: inputs to try (default: 2000)");
    line.number("--seed", hunt.seed, 0, INT64_MAX, "With --mutants: the random seed (default: 1)");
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
