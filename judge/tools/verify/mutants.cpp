#include <algorithm>
#include <atomic>

#include "harness/commands/add/add_case.hpp"
#include "tools/shared/edits/mutation.hpp"
#include "tools/shared/search/input_table.hpp"
#include "tools/shared/search/search.hpp"
#include "tools/verify/steps.hpp"

namespace judge {
namespace {

constexpr size_t kSeedsPerGeneratedCase = 3;

/// A changed reference that passes every case.
struct Survivor {
  Mutation mutation;
  Program program;
  std::optional<size_t> caught_by{};  ///< An index into `MutantReport::inputs`.
};

struct MutantReport {
  std::vector<Survivor> survivors{};
  std::vector<Counterexample> inputs{};  ///< New inputs, each of which catches a survivor.
};

/// `cases` are the reference's results.
bool passes_all(Session& session, const Problem& problem, const Program& program,
                const std::vector<CaseResult>& cases) {
  return std::ranges::all_of(cases, [&](const CaseResult& known) {
    const Case& test = problem.cases[known.index];
    const CaseResult result =
        measure(session, {problem, program, data_of(session, problem, test), &test});
    if (result.verdict == Verdict::kJE) {
      throw Error("case {}, on a mutant's output: {}", test.name, result.message);
    }
    return result.verdict == Verdict::kAC;
  });
}

/// Lists the searches in the order to try them. The one from the flags comes first. Then each
/// generated case is repeated with other seeds, which reaches the largest sizes. Only cases of the
/// default generator are used, since only it is known to take SEED and SIZE.
std::vector<std::pair<Search, Plan>> searches_for(Session& session, const Problem& problem,
                                                  const MutantFlags& flags) {
  const auto seed = static_cast<std::uint64_t>(flags.seed.value_or(1));
  const Plan growing =
      growing_plan(seed, static_cast<size_t>(flags.runs.value_or(kDefaultRuns)), kDefaultMaxSize);
  std::vector<std::pair<Search, Plan>> searches;
  if (!flags.generate.empty()) {
    searches.emplace_back(Search{session, problem, parse_varying_call(problem, flags.generate)},
                          growing);
  } else if (!problem.generator().empty()) {
    searches.emplace_back(Search{session, problem}, growing);
  }
  for (const Case& test : problem.cases) {
    Strings pattern = test.generate.value_or(Strings());
    if (pattern.empty() || test.generator != kUsualGenerator) continue;
    pattern[0] = "{seed}";
    const std::int64_t size = pattern.size() > 1 ? integer_in(pattern[1]).value_or(0) : 0;
    if (size > 0) pattern[1] = "{size}";
    const size_t first = growing.runs + searches.size() * kSeedsPerGeneratedCase;
    const auto draw = [=](size_t run) {
      return Draw{growing.draw(first + run).seed, static_cast<std::uint64_t>(std::max(size, 0L))};
    };
    searches.emplace_back(Search{session, problem, {kUsualGenerator, pattern}},
                          Plan{kSeedsPerGeneratedCase, draw});
  }
  for (auto& [search, plan] : searches)
    search.is_strict = false;  // Advisory cases catch mutants too.
  return searches;
}

/// Judges each mutant until it fails a case, starting with the fastest cases. A mutant that
/// compiles to the same program as the reference is proved equivalent.
MutantReport run_mutants(Session& session, const Problem& problem, const Result& reference,
                         VerifyView& view) {
  const std::string text = read_text(problem.reference);
  const std::vector<Mutation> mutations =
      mutations_of(text, problem.reference.extension() == ".c" ? "0" : "false");
  std::vector<CaseResult> cases = reference.cases;
  std::ranges::stable_sort(cases, {}, &CaseResult::cpu);

  MutantReport report;
  const std::string& unchanged =
      session.program(problem, {Role::kReference, problem.reference}).identity;
  std::atomic<size_t> uncompilable = 0, equivalent = 0;
  const auto try_mutant = [&](size_t i) {
    session.progress(fmt::format("{}: mutant {} of {}", problem.name, i + 1, mutations.size()));
    toolchain::Source source = solution_source(problem, problem.reference);
    source.text = mutations[i].applied_to(text);
    const std::optional<Program> program = session.build(source).program;
    if (!program) ++uncompilable;
    const bool differs = program && program->identity != unchanged;
    if (program && !differs) ++equivalent;
    return differs && passes_all(session, problem, *program, cases) ? program : std::nullopt;
  };
  session.pool().map(mutations.size(), try_mutant, [&](size_t i, std::optional<Program> survivor) {
    if (survivor) report.survivors.push_back({mutations[i], std::move(*survivor)});
    return true;
  });
  const size_t surviving = report.survivors.size();
  view.noted(
      fmt::format("{} (copies of the reference with one small change): {} fail a test case, {} "
                  "pass all test cases, {} compile to the same program, {} do not compile",
                  count_of(mutations.size(), "mutant"),
                  mutations.size() - surviving - equivalent - uncompilable, surviving,
                  equivalent.load(), uncompilable.load()));
  return report;
}

/// Searches for inputs that catch the remaining survivors, and shrinks those inputs.
void hunt_survivors(const Search& search, const Plan& plan, MutantReport& report) {
  std::vector<Survivor*> hunted;
  std::vector<Program> programs;
  for (Survivor& survivor : report.survivors) {
    // Changes such as `<= 1` and `< 2` often give one program.
    const bool is_duplicate =
        std::ranges::count(programs, survivor.program.identity, &Program::identity) > 0;
    if (survivor.caught_by || is_duplicate) continue;
    hunted.push_back(&survivor);
    programs.push_back(survivor.program);
  }
  if (programs.empty()) return;
  const Findings hunt = search.run(programs, plan);

  // A new input is tried on all that still survive, so that few cases need to be added.
  for (size_t i = 0; i < programs.size(); ++i) {
    const std::optional<Counterexample>& found = hunt.earliest[i];
    if (!found || hunted[i]->caught_by) continue;
    Counterexample& input = report.inputs.emplace_back(*found);
    search.minimize(programs[i], input, kDefaultShrinkTime);
    hunted[i]->caught_by = report.inputs.size() - 1;
    for (Survivor& other : report.survivors) {
      if (!other.caught_by && search.failure_on(other.program, input.data)) {
        other.caught_by = report.inputs.size() - 1;
      }
    }
  }
}

/// The survivors that one input catches, or that none does.
struct Listing {
  size_t count = 0;
  std::string text{};  ///< Each original line with its place, followed by its mutations.
};

Listing list_survivors(const MutantReport& report, std::optional<size_t> input,
                       const Problem& problem) {
  Listing listing;
  std::string last_heading;
  for (const auto& [change, program, caught_by] : report.survivors) {
    if (caught_by != input) continue;
    ++listing.count;
    const std::string heading =
        fmt::format("{}:{}: {}\n", display_path(problem.reference), change.line, change.before);
    if (std::exchange(last_heading, heading) != heading) listing.text += heading;
    listing.text += "  becomes " + change.after + "\n";
  }
  return listing;
}

std::string save_catching_input(Session& session, const MutantReport& report, size_t input,
                                const Problem& problem, Strings& taken_names) {
  const Mutation& change =
      std::ranges::find(report.survivors, input, &Survivor::caught_by)->mutation;
  const TestData& data = report.inputs[input].data;
  const auto is_taken = [&](const std::string& name) { return contains(taken_names, name); };
  NewCase test{.name = free_name(fmt::format("mutant-{}", change.line), is_taken),
               .input = data.input.text,
               .note = "Catches: " + change.after};
  test.advisory = why_advisory(session, problem, data.input).has_value();
  if (data.answer) test.answer = data.answer->text;
  return taken_names.emplace_back(
      store_cases(Workspace(problem.workspace), problem.name, {test}).front());
}

void show_catching_inputs(Session& session, const MutantReport& report, const Problem& problem,
                          bool save, VerifyView& view) {
  Strings taken_names = names_of(problem.cases);
  for (size_t input = 0; input < report.inputs.size(); ++input) {
    const Listing caught = list_survivors(report, input, problem);
    const std::string finding = count_of(caught.count, "mutant") + ":\n" + caught.text +
                                titled_excerpt("input", report.inputs[input].data.input.text, "");
    if (save) {
      view.passed(fmt::format("added case {}, which catches {}",
                              save_catching_input(session, report, input, problem, taken_names),
                              finding));
    } else {
      view.failed("a test case is missing, and --save adds it. It catches " + finding);
    }
  }
  if (save && !report.inputs.empty() && !problem.groups.empty()) {
    view.warned(
        "the new test cases are in no subtask, so they give no points yet. Set their \"group\" in "
        "problem.json");
  }
}

}  // namespace

void check_can_mutate(Session& session, const Problem& problem, const MutantFlags& flags) {
  if (!flags.generate.empty()) parse_varying_call(problem, flags.generate);
  const toolchain::Language* language =
      session.toolchain().settings().language_of(problem.reference);
  if (!language || !(language->like_gcc || language->id == "java")) {
    throw Error(
        "--mutants needs a reference solution that is one file in C, C++ or Java, but {} has no "
        "such solution",
        problem.name);
  }
  if (const auto missing =
          session.staged(problem, {Role::kReference, problem.reference}).missing_compiler()) {
    throw Error("{}", *missing);
  }
}

void verify_mutants(Session& session, const Problem& problem, const Result& reference,
                    const MutantFlags& flags, VerifyView& view) {
  MutantReport report = run_mutants(session, problem, reference, view);
  const auto searches = searches_for(session, problem, flags);
  for (const auto& [search, plan] : searches) hunt_survivors(search, plan, report);
  show_catching_inputs(session, report, problem, flags.save, view);
  if (const Listing rest = list_survivors(report, std::nullopt, problem); rest.count > 0) {
    view.noted(fmt::format(
        "{} passed all test cases, and {}. The changes may be harmless, but read them:\n{}",
        count_of(rest.count, "mutant"),
        !searches.empty()            ? "no random input made them fail"
        : problem.generators.empty() ? "the problem has no generator for random inputs"
                                     : "no generator was chosen with --generate",
        rest.text));
  }
}

}  // namespace judge
