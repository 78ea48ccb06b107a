// Faults that a runtime, a sanitizer or the compiler can point at.

#include <algorithm>

#include "commands/run/explain/inquiry.hpp"
#include "source/main_function.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

struct Meaning {
  std::string_view sign, words;
};

constexpr std::string_view kOutside =
    "It uses an index outside an array. With n elements, the indexes go from 0 to n-1.";
constexpr std::string_view kNoInput = "It reads more input than there is.";

constexpr Meaning kMeanings[] = {
    {"EOFError", kNoInput},
    {"NoSuchElementException", kNoInput},
    {"invalid literal for int()", "int() takes the text of exactly one whole number."},
    {"index out of range", kOutside},
    {"out of bounds", kOutside},
    {"this->size()", kOutside},
    {"__pos <= size()", kOutside},
    {"buffer-overflow", "It reads or writes outside an array or a variable."},
    {"buffer-underflow", "It reads or writes before the start of an array."},
    {"empty()", "It takes an element from an empty container."},
    {"use-after-", "It uses memory that has been given back."},
    {"double-free", "It frees the same memory twice."},
    {"null pointer", "It follows a pointer that is null, or was never set."},
    {"SEGV", "It uses an address that points to nothing of its own."},
    {"signed integer overflow",
     "The result does not fit its type. An int ends near 2e9, and a long long near 9e18."},
    {"without returning a value", "The function that starts here ends without a return statement."},
};

std::string meaning_of(const std::string& fault) {
  for (const auto& [sign, words] : kMeanings) {
    if (holds(fault, sign)) return std::string(words);
  }
  return "";
}

/// The compiler's warnings that name a line of the solution, each without its place.
std::vector<std::pair<SourceLine, std::string>> own_warnings(const Inquiry& inquiry) {
  constexpr std::string_view kMark = ": warning: ";
  std::vector<std::pair<SourceLine, std::string>> warnings;
  for (const std::string& line : split(inquiry.result.compiler_output, '\n')) {
    const size_t at = line.find(kMark);
    if (at == std::string::npos) continue;
    for (const SourceLine& place : inquiry.places_in(line.substr(0, at))) {
      warnings.emplace_back(place, excerpt(line.substr(at + kMark.size()), 1, 300));
    }
  }
  return warnings;
}

/// Whether the code that it is about cannot work, as opposed to looking odd.
bool is_certain(const std::string& warning) {
  if (holds(warning, "[-Wformat=]") || holds(warning, "[-Wformat]")) {
    // Whole numbers of different types mostly print as they should.
    const bool mixes_integers = !holds(warning, "*") && !holds(warning, "double");
    return holds(warning, "argument") && !mixes_integers && !holds(warning, "unsigned") &&
           !holds(warning, "(*)") && !holds(warning, "%ld") && !holds(warning, "%p");
  }
  return holds(warning, "comparison with string literal") ||
         holds(warning, "-Wreturn-local-addr") || holds(warning, "-Wsizeof-array-argument");
}

bool is_in_main(const Inquiry& inquiry, const SourceLine& place) {
  const std::optional<MainFunction> main = find_main(inquiry.staged.files.at(place.file));
  return main && main->first_line <= place.line && place.line <= main->last_line;
}

Finding recursion_at(const std::vector<SourceLine>& places, const std::string& fault) {
  Finding finding{"Runaway recursion: " + fault, {}, kRecursionAdvice};
  if (const auto call = commonest(places)) finding.places = {*call};
  return finding;
}

}  // namespace

std::optional<Finding> from_traceback(const Inquiry& inquiry) {
  const std::string& errors = inquiry.failure.errors;
  if (inquiry.verdict != Verdict::kRE || inquiry.staged.language->like_gcc) return std::nullopt;
  std::string fault;
  std::vector<SourceLine> places;
  if (const size_t python = errors.rfind("Traceback (most recent call last)");
      python != std::string::npos) {
    const Strings lines = split(errors.substr(python), '\n');
    const auto last = std::find_if(lines.begin() + 1, lines.end(), [](const std::string& line) {
      return !line.empty() && is_letter(line[0]);
    });
    if (last != lines.end()) fault = *last;
    places = inquiry.places_in(join(Strings(lines.begin(), last), "\n"));
    std::ranges::reverse(places);
  } else if (const size_t java = errors.find("Exception in thread \""); java != std::string::npos) {
    fault = split(errors.substr(java), '\n')[0];
    fault.erase(0, fault.find("\" ") + 2);
    places = inquiry.places_in(errors.substr(java));
  } else if (const size_t rust = errors.find(" panicked at "); rust != std::string::npos) {
    const Strings lines = split(errors.substr(rust + 1), '\n');
    fault = lines[lines[0].ends_with(':') && lines.size() > 1 ? 1 : 0];
    places = inquiry.places_in(lines[0]);
  }
  if (fault.empty()) return std::nullopt;
  fault = excerpt(fault, 1, 300);
  if (fault.starts_with("RecursionError") || holds(fault, "StackOverflowError"))
    return recursion_at(places, fault);
  places.resize(std::min<size_t>(places.size(), 1));
  return Finding{"It crashed: " + fault, places, meaning_of(fault)};
}

std::optional<Finding> from_sanitizers(const Inquiry& inquiry) {
  // What an unset variable happens to hold must not pass for an overflow. GCC 11 lacks this flag.
  std::optional<Program> build = inquiry.rebuilt(/*debug=*/true, {"-ftrivial-auto-var-init=zero"});
  if (!build) build = inquiry.rebuilt(/*debug=*/true, {});
  if (!build && inquiry.staged.language->like_gcc) {
    inquiry.session.warn("it does not build with sanitizers here; --debug shows why");
  }
  if (!build) return std::nullopt;
  Job job = inquiry.job_for(*build);
  // One that does not end would only make the user wait.
  job.limits.time = (inquiry.verdict == Verdict::kWA || inquiry.verdict == Verdict::kRE ? 10 : 1) *
                        job.limits.time +
                    200ms;
  job.limits.memory = 2 * job.limits.memory + 64 * kMiB;
  const auto [run, check] =
      run_solution(inquiry.session, job, solution_limits(job.limits), [](ByteSource&) {});
  std::string fault = run.succeeded() ? "" : build->fault_in(run.errors);
  if (fault.empty()) return std::nullopt;

  // The report starts on the line that names the fault. What the solution printed comes before it.
  const Strings lines = split(run.errors, '\n');
  const auto start = std::ranges::find_if(
      lines, [&](const std::string& line) { return !build->fault_in(line).empty(); });
  std::vector<SourceLine> places =
      inquiry.places_in(build->readable_errors(join(Strings(start, lines.end()), "\n")));
  if (start != lines.end()) fault = build->fault_in(*start);
  if (const size_t end = fault.find(": ");
      end != std::string::npos && !inquiry.places_in(fault.substr(0, end)).empty()) {
    fault.erase(0, end + 2);
  }
  // This build's frames are larger, so only a crash of the real one confirms a full stack.
  const bool crashed = inquiry.verdict == Verdict::kRE;
  if (!crashed && (holds(fault, "stack-overflow") || fault == "ABRT")) return std::nullopt;
  if (holds(fault, "stack-overflow") && places.size() > 10)
    return recursion_at(places, "the stack is full");
  places.resize(std::min<size_t>(places.size(), 1));
  Finding finding{"With run-time checks on, it stops at a fault: " + excerpt(fault, 1, 300), places,
                  meaning_of(fault), true};
  for (const auto& [place, warning] : own_warnings(inquiry)) {
    if (contains(places, place) && (is_certain(warning) || holds(warning, "uninitialized")))
      finding.advice = "The compiler says: " + warning;
  }
  if (places.empty() && inquiry.staged.driver &&
      holds(run.errors, inquiry.staged.source.driver.native())) {
    finding.advice += " That happens in the driver, so check what your functions hand back to it.";
  }
  return finding;
}

std::optional<Finding> from_exit_code(const Inquiry& inquiry) {
  const Ending& ending = inquiry.failure.ending;
  if (ending.kind != Ending::Kind::kExitCode || ending.exit_code == 0) return std::nullopt;
  const std::string code = std::to_string(ending.exit_code);
  Finding finding{
      fmt::format("It ends with exit code {}, and any code but 0 counts as a crash.", code)};
  for (const auto& [place, warning] : own_warnings(inquiry)) {
    if (!holds(warning, "return type of") || !holds(warning, "main")) continue;
    return Finding{finding.cause, {place}, "Declare main as int main, so that it returns 0."};
  }
  for (const auto& [place, line] : inquiry.source_lines()) {
    const std::string packed = join(split_words(line), "");
    if (holds(packed, "exit(" + code + ")") ||
        (holds(packed, "return" + code + ";") && is_in_main(inquiry, place))) {
      finding.places.push_back(place);
    }
  }
  if (finding.places.size() > 1) finding.places.clear();
  return finding;
}

std::optional<Finding> from_warnings(const Inquiry& inquiry) {
  for (const auto& [place, warning] : own_warnings(inquiry)) {
    if (is_certain(warning) && !holds(inquiry.text_at(place), "stderr"))
      return Finding{"The compiler sees a fault: " + warning, {place}};
  }
  return std::nullopt;
}

std::optional<Finding> from_unset_memory(const Inquiry& inquiry) {
  // Two builds that differ only in what fills a new variable. An older compiler refuses both.
  const auto filled_with = [&](const std::string& filling) {
    return inquiry.rebuilt(/*debug=*/false, {"-ftrivial-auto-var-init=" + filling});
  };
  const auto outcome_of = [&](const Program& build) {
    const CaseResult result = measure(inquiry.session, inquiry.job_for(build));
    return std::pair(result.verdict, result.message);
  };
  std::string evidence;
  if (const auto zero = filled_with("zero"), other = filled_with("pattern"); zero && other) {
    // The repeats tell this from a program that is simply random.
    const auto outcome = outcome_of(*zero);
    if (outcome != outcome_of(*other) && outcome == outcome_of(*zero) &&
        outcome == outcome_of(*zero)) {
      evidence =
          outcome.first == Verdict::kAC
              ? "It passes this case if all variables start as 0, but they start with any value."
              : "Its result changes with what that happens to hold. A read that fails sets nothing "
                "either.";
    }
  }
  Finding finding{"It uses a local variable or array before giving it a value.", {}, evidence};
  for (const auto& [place, warning] : own_warnings(inquiry)) {
    if (holds(warning, "is used uninitialized") ||
        (!evidence.empty() && holds(warning, "uninitialized"))) {
      finding.cause += " The compiler says: " + warning;
      finding.places = {place};
      break;
    }
  }
  return evidence.empty() && finding.places.empty() ? std::nullopt : std::optional(finding);
}

}  // namespace judge
