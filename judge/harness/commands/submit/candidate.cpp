#include "harness/commands/submit/candidate.hpp"

#include <algorithm>

#include "lib/source/java_names.hpp"
#include "lib/source/lexer.hpp"

namespace judge {

toolchain::StagedSource Candidate::restaged(const toolchain::Source& source) const {
  toolchain::StagedSource other = session.toolchain().stage(source);
  other.only_functions = staged.only_functions;
  return other;
}

toolchain::Build Candidate::build_as(const toolchain::Source& source) const {
  return session.toolchain().build(session.runner(), restaged(source));
}

std::vector<CaseResult> Candidate::cases_by_cost() const {
  std::vector<CaseResult> cases = result.cases;
  std::erase_if(cases, [](const CaseResult& test) { return test.advisory || test.fails(); });
  // Times below a few milliseconds are noise, so such cases keep their order.
  std::ranges::stable_sort(cases, {}, [](const CaseResult& test) { return test.cpu / 5ms; });
  return cases;
}

CaseResult Candidate::rerun(const Program& program, const CaseResult& first_run,
                            const std::function<void(Job&)>& change) {
  const Case& test = problem.cases[first_run.index];
  const TestData data = data_of(session, problem, test);
  Job job{problem, program, data, &test, result.limits};
  change(job);
  session.progress("checking " + test.name);
  CaseResult second_run = measure(session, job);
  session.progress("");
  time_left -= second_run.cpu;
  return second_run;
}

bool Candidate::uses_any(const Strings& names) const {
  return std::ranges::any_of(code_tokens(*staged.source.text),
                             [&](const Token& token) { return contains(names, token.text); });
}

std::string Candidate::java_class_fault(const std::string& java_class) const {
  if (java_class.empty() || staged.language->id != "java") return "";
  const JavaNames names = java_names(*staged.source.text, java_class);
  const std::string& found = names.file_stem != java_class && names.main_class == java_class
                                 ? names.file_stem
                                 : names.main_class;
  if (found == java_class || found.empty()) return "";
  return fmt::format(
      "the class must be called {} and must not be in a package, but your class is {}", java_class,
      found);
}

}  // namespace judge
