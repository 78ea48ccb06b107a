#include "harness/core/fingerprint.hpp"

#include <set>

namespace judge {
namespace {

/// The hash includes no path, so copies of a problem on several machines get the same hash. Saved
/// results contain these hashes, so a new manifest key may be added only when the problem uses it.
class ProblemHasher {
 public:
  ProblemHasher(Session& session, const Problem& problem) : session_(session), problem_(problem) {}

  std::string hex() && {
    const Limits& limits = problem_.limits;
    hash_.add(fmt::format("{} {} {} {}", limits.time.count(), limits.memory, limits.output,
                          problem_.prefer_pypy));
    hash_.add(problem_.input_file).add(problem_.output_file).add(problem_.cpp_standard);
    if (limits.stack > 0) hash_.add(fmt::format("stack {}", limits.stack));
    if (!problem_.c_standard.empty()) hash_.add(problem_.c_standard);
    for (const auto& [id, flags] : problem_.flags) hash_.add(id).add(join(flags, "\n"));
    add_checker(problem_.checker, Role::kChecker);
    if (problem_.interactor) add_checker(*problem_.interactor, Role::kInteractor);
    if (problem_.driver) add_driver(*problem_.driver);
    for (const Group& group : problem_.groups) {
      hash_.add(group.name).add(fmt::format("{} {}", group.points, static_cast<int>(group.score)));
      hash_.add(join(group.required, "\n"));
    }
    for (const Case& test : problem_.cases) add_case(test);
    for (const std::string& name : unpinned_)
      add_program({Role::kGenerator, problem_.generator(name)});
    if (!unpinned_.empty()) add_program({Role::kReference, problem_.reference});
    if (problem_.passes > 1) hash_.add(fmt::format("{} passes", problem_.passes));
    for (const auto& [id, factor] : problem_.time_factors)
      hash_.add(fmt::format("{} {}", id, factor));
    return hash_.hex();
  }

 private:
  void add_program(const ProblemProgram& which) { session_.staged(problem_, which).add_to(hash_); }

  void add_driver(const Driver& driver) {
    const toolchain::Source source{.path = driver.source, .driver_headers = driver.headers};
    session_.toolchain().stage(source).add_to(hash_);
    for (const fs::path& header : driver.headers) hash_.add(read_text(header));
  }

  void add_checker(const Checker& checker, Role role) {
    hash_.add(fmt::format("{} {} {} {} {} {} {}", static_cast<int>(checker.type),
                          checker.ignore_case, checker.absolute, checker.relative,
                          checker.exact_integers, checker.exact_spaces, checker.full_points));
    hash_.add(join(checker.args, "\n"));
    if (checker.is_program()) return add_program({role, checker.source});
    hash_.add("");
  }

  void add_case(const Case& test) {
    hash_.add(test.name).add(test.group).add(test.sample ? "sample" : "");
    if (test.checker) add_checker(*test.checker, Role::kChecker);
    if (test.advisory) hash_.add("advisory");
    if (test.generate) {
      if (test.generator != kUsualGenerator) hash_.add(test.generator);
      if (test.hash.empty()) unpinned_.insert(test.generator);
      hash_.add(join(*test.generate, "\n")).add(test.hash);
      if (problem_.raw_data) hash_.add("raw");
      return;
    }
    hash_.add(*test.input.open(problem_.raw_data)).add(test.answer ? "answer" : "");
    if (test.answer) hash_.add(*test.answer->open(problem_.raw_data, FinalNewline::kAdd));
    if (final_newline_is_optional(test)) hash_.add("optional newline");
  }

  /// Whether the checker compares white space, but allows a final newline that the answer lacks.
  bool final_newline_is_optional(const Case& test) const {
    const Checker& checker = problem_.checker_of(test);
    if (!checker.counts_white_space() || !test.answer || problem_.raw_data) return false;
    const auto answer = test.answer->open(/*raw=*/false, FinalNewline::kAsIs);
    char last = 0;
    for (auto chunk = answer->next(); !chunk.empty(); chunk = answer->next()) last = chunk.back();
    return last != '\n';
  }

  Session& session_;
  const Problem& problem_;
  Hasher hash_;
  std::set<std::string> unpinned_;  ///< The generators of cases that have no pin.
};

}  // namespace

std::vector<ProblemProgram> programs_for_judging(const Problem& problem) {
  std::vector<ProblemProgram> programs;
  const auto need = [&](const ProblemProgram& which) {
    if (!which.source.empty()) add_once(programs, which);
  };
  if (problem.interactor) need({Role::kInteractor, problem.interactor->source});
  for (const Case& test : problem.cases) {
    need({Role::kChecker, problem.checker_of(test).source});
    if (test.generate) need({Role::kGenerator, problem.generator(test.generator)});
    if (test.generate && problem.needs_answers(&test)) need({Role::kReference, problem.reference});
  }
  return programs;
}

std::string stamps_of(const Case& test) {
  return toolchain::stamp_of(test.input.file) +
         (test.answer ? toolchain::stamp_of(test.answer->file) : "");
}

Fingerprint::Fingerprint(Session& session, const Problem& problem) : problem_(problem) {
  for (const Case& test : problem.cases) stamps_.push_back(stamps_of(test));
  text_ = ProblemHasher(session, problem).hex();
}

bool Fingerprint::holds_for(size_t case_index) const {
  return stamps_[case_index] == stamps_of(problem_.cases[case_index]);
}

}  // namespace judge
