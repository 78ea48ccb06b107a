// The warnings of `submit`. Each names something that passes here, but may fail on the site.

#include <algorithm>

#include "harness/commands/submit/candidate.hpp"
#include "lib/source/lexer.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Says whose rule it is that the file breaks, if that rule is not confirmed.
std::string whose_rule(const Site& site) {
  if (site.name.empty()) return "on some sites";
  return site.date.empty() ? "perhaps on " + site.name
                           : fmt::format("on {}, by its rules of {}", site.name, site.date);
}

/// Runs the cheapest of `cases` again for a short time, and returns the first that fails. Running
/// out of time does not count, since a busy machine may be the cause.
std::optional<CaseResult> first_to_fail(Candidate& candidate, const Program& program,
                                        const std::vector<CaseResult>& cases,
                                        const std::function<void(Job&)>& change) {
  const Duration end = candidate.time_left - 400ms;
  for (const CaseResult& first_run : cases) {
    if (candidate.time_left <= end || first_run.cpu > candidate.time_left / 2) break;
    CaseResult run = candidate.rerun(program, first_run, change);
    if (run.verdict == Verdict::kWA || run.verdict == Verdict::kRE) return run;
  }
  return std::nullopt;
}

std::string first_line_with(const std::string& messages, std::string_view part) {
  for (const std::string& line : split(messages, '\n')) {
    if (mentions(line, part)) return excerpt(replace_all(line, " warning:", ""), 1, 300);
  }
  return "";
}

std::string remark_on_build(Candidate& candidate, const toolchain::Build& build) {
  const std::string built_so = fmt::format(
      "with {} ({})",
      describe_build(*source_by_possible_rules(candidate), candidate.staged.language->id),
      whose_rule(candidate.site));
  if (!build.program) {
    return fmt::format("the program does not compile {}: {}", built_so,
                       first_line_with(build.messages, "error"));
  }
  // C takes an undeclared function to return an int. Whether that crashes depends on the machine.
  const std::string undeclared = first_line_with(build.messages, "implicit declaration");
  if (!undeclared.empty() && !mentions(candidate.build.messages, "implicit declaration")) {
    return fmt::format("the program may crash {}, because a function is not declared there: {}",
                       built_so, undeclared);
  }
  const auto run = first_to_fail(candidate, *build.program, candidate.cases_by_cost(), [](Job&) {});
  if (!run) return "";
  return fmt::format("the program gets {} on test case {} {}: {}", name_of(run->verdict), run->name,
                     built_so, run->wants_files ? run->hint : run->message);
}

std::string remark_on_stack(Candidate& candidate) {
  const auto& stacks = candidate.site.possible.stack;
  const auto stack = stacks.find(candidate.staged.language->id);
  if (stack == stacks.end() || candidate.problem.limits.stack != 0) return "";
  std::vector<CaseResult> cases = candidate.cases_by_cost();
  std::erase_if(cases, [&](const CaseResult& test) { return test.memory <= stack->second; });
  const auto run = first_to_fail(candidate, *candidate.build.program, cases,
                                 [&](Job& job) { job.limits.stack = stack->second; });
  if (!run || run->verdict != Verdict::kRE) return "";
  return fmt::format("test case {} needs more than {} of stack, which is the limit {}", run->name,
                     format_size(stack->second), whose_rule(candidate.site));
}

std::string remark_on_white_space(Candidate& candidate) {
  using Type = Checker::Type;
  Checker strict = candidate.problem.checker;
  const Type on_site = candidate.site.possible.comparison.value_or(Checker{Type::kExact}).type;
  if (on_site == Type::kTokens || on_site == strict.type || candidate.problem.interactor) return "";
  if (strict.type == Type::kFloat && on_site == Type::kExact) {
    strict.exact_spaces = true;
  } else if (strict.type == Type::kLines || strict.type == Type::kTokens) {
    strict.type = on_site;
  } else {
    return "";
  }
  std::vector<CaseResult> cases = candidate.cases_by_cost();
  std::erase_if(cases,
                [&](const auto& test) { return candidate.problem.cases[test.index].checker; });
  Case strict_case;
  const auto run = first_to_fail(candidate, *candidate.build.program, cases, [&](Job& job) {
    strict_case = {.name = job.test->name, .checker = strict};
    job.test = &strict_case;
  });
  if (!run || !run->difference) return "";
  return fmt::format(
      "on test case {}, the white space in line {} of the output differs from the expected output. "
      "That is accepted here, but the site may reject it",
      run->name, run->difference->actual.line);
}

std::string remark_on_static_data(const Candidate& candidate) {
  const Bytes size = candidate.build.program->static_size, limit = candidate.result.limits.memory;
  if (size <= limit) return "";
  return fmt::format(
      "the program's global variables take {}, which is over the memory limit of {}. The test "
      "cases here use only a part of that memory, but some sites count all of it",
      format_size(size), format_size(limit));
}

std::string remark_on_rand(const Candidate& candidate) {
  const std::optional<std::int64_t> rand_max = candidate.site.possible.rand_max;
  const std::vector<Token> tokens = code_tokens(*candidate.staged.source.text);
  for (size_t i = 0; rand_max && i + 4 < tokens.size(); ++i) {
    if (tokens[i].text != "rand" && tokens[i].text != "random_shuffle") continue;
    const auto modulus =
        tokens[i + 3].text == "%" ? parse_number(tokens[i + 4].text) : std::nullopt;
    if (tokens[i + 1].text != "(" || (modulus && *modulus <= static_cast<double>(*rand_max)))
      continue;
    return fmt::format(
        "line {} uses {}, but RAND_MAX is only {} {}. For larger random numbers, use std::mt19937",
        tokens[i].line, tokens[i].text, *rand_max, whose_rule(candidate.site));
  }
  return "";
}

std::string remark_on_time(const Candidate& candidate) {
  const std::vector<CaseResult> cases = candidate.cases_by_cost();
  const Duration limit = candidate.result.limits.time;
  if (cases.empty() || cases.back().cpu < limit * 3 / 4) return "";
  return fmt::format(
      "test case {} takes {}, and the time limit is {}. The site's machine may be slower",
      cases.back().name, format_time(cases.back().cpu), format_time(limit));
}

/// Checks the file's size and its Java class against the site's unconfirmed rules. `objections_to`
/// checks the confirmed rules and those of the manifest.
std::string remark_on_form(const Candidate& candidate) {
  const Solving& solving = candidate.problem.solving;
  const auto& [name, date, confirmed, possible] = candidate.site;
  if (!solving.source_limit && possible.source_limit != confirmed.source_limit &&
      std::ssize(*candidate.staged.source.text) > possible.source_limit) {
    return fmt::format("the file is larger than {}, which is the limit {}",
                       format_size(*possible.source_limit), whose_rule(candidate.site));
  }
  const std::string fault = candidate.java_class_fault(possible.java_class);
  if (fault.empty() || !(solving.java_class + confirmed.java_class).empty()) return "";
  return whose_rule(candidate.site) + ", " + fault;
}

}  // namespace

std::optional<toolchain::Source> source_by_possible_rules(const Candidate& candidate) {
  const toolchain::Source& usual = candidate.staged.source;
  toolchain::Source other = candidate.site.possible.apply_to(candidate.staged);
  if (other.macros == usual.macros && other.cpp_standard == usual.cpp_standard &&
      other.c_standard == usual.c_standard) {
    return std::nullopt;
  }
  return other;
}

std::string describe_build(const toolchain::Source& source, const std::string& language) {
  Strings parts;
  const std::string standard = language == "c"     ? source.c_standard
                               : language == "cpp" ? source.cpp_standard
                                                   : "";
  if (!standard.empty()) parts.push_back("-std=" + standard);
  for (const auto& [name, is_defined] : source.macros) {
    parts.push_back(name + (is_defined ? " defined" : " not defined"));
  }
  return join(parts, " and ");
}

void warn_of_risks(Candidate& candidate, const std::optional<toolchain::Build>& other_build) {
  Strings remarks{remark_on_form(candidate), remark_on_time(candidate),
                  remark_on_white_space(candidate), remark_on_stack(candidate)};
  if (other_build) remarks.push_back(remark_on_build(candidate, *other_build));
  if (candidate.staged.language->like_gcc) {
    append(remarks, {remark_on_static_data(candidate), remark_on_rand(candidate),
                     first_line_with(candidate.build.messages, "uninitialized]")});
  }
  for (const std::string& remark : remarks) {
    if (!remark.empty()) candidate.session.warn(remark);
  }
}

}  // namespace judge
