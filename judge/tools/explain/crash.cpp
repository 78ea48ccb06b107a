// Faults that a runtime or a sanitizer can point at.

#include <algorithm>

#include "lib/support/printable.hpp"
#include "lib/support/traceback.hpp"
#include "tools/explain/inquiry.hpp"

namespace judge {
namespace {

struct Meaning {
  std::string_view sign, words;
};

constexpr std::string_view kOutside =
    "The index is outside the array. An array of n elements has the indexes 0 to n-1.";
constexpr std::string_view kNoInput = "The program tries to read after the end of the input.";

constexpr Meaning kMeanings[] = {
    {"EOFError", kNoInput},
    {"NoSuchElementException", kNoInput},
    {"invalid literal for int()",
     "int() needs exactly one whole number. If a line has several, use split() first."},
    {"index out of range", kOutside},
    {"out of bounds", kOutside},
    {"this->size()", kOutside},
    {"__pos <= size()", kOutside},
    {"buffer-overflow", "The program reads or writes outside an array or a variable."},
    {"buffer-underflow", "The program reads or writes before the start of an array."},
    {"empty()", "The program takes an element from an empty container."},
    {"use-after-", "The program uses memory that was freed, or a variable that no longer exists."},
    {"double-free", "The program frees the same memory twice."},
    {"null pointer", "The program uses a pointer that is null, or that has no value yet."},
    {"SEGV", "The program uses a wrong address, such as a bad pointer or a very large index."},
    {"signed integer overflow",
     "The result does not fit its type. An int holds numbers up to about 2 * 10^9, and a long long "
     "up to about 9 * 10^18."},
    {"without returning a value", "The function that starts here ends without a return statement."},
};

std::string meaning_of(const std::string& fault) {
  for (const auto& [sign, words] : kMeanings) {
    if (mentions(fault, sign)) return std::string(words);
  }
  return "";
}

Finding recursion_at(const std::vector<SourceLine>& places, const std::string& fault) {
  return {"The recursion does not stop: " + fault, commonest(places), kRecursionRemark};
}

}  // namespace

std::optional<Finding> from_traceback(const Inquiry& inquiry) {
  const std::string& errors = inquiry.failure.errors;
  if (inquiry.is_c()) return std::nullopt;
  std::string fault;
  std::vector<SourceLine> places;
  if (const std::optional<Traceback> python = last_python_traceback(errors)) {
    fault = python->error;
    places = inquiry.places_in(join(python->places, "\n"));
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
  if (fault.starts_with("RecursionError") || mentions(fault, "StackOverflowError"))
    return recursion_at(places, fault);
  places.resize(std::min<size_t>(places.size(), 1));
  return Finding{"The program crashes: " + fault, places, meaning_of(fault)};
}

std::optional<Finding> from_sanitizers(const Inquiry& inquiry) {
  const std::optional<Program>& build = inquiry.trace.build;
  const sandbox::RunResult& run = inquiry.trace.run;
  if (!build || !inquiry.is_c() || run.succeeded()) return std::nullopt;
  std::string fault = build->fault_in(run.errors);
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
  if (!crashed && (mentions(fault, "stack-overflow") || fault == "ABRT")) return std::nullopt;
  const bool is_in_driver = places.empty() && inquiry.staged.driver &&
                            mentions(run.errors, inquiry.staged.source.driver.native());
  if (!crashed && places.empty() && !is_in_driver) return std::nullopt;
  if (mentions(fault, "stack-overflow") && places.size() > 10)
    return recursion_at(places, "the stack is full");
  places.resize(std::min<size_t>(places.size(), 1));
  Finding finding{"A run-time check finds an error: " + excerpt(fault, 1, 300), places,
                  meaning_of(fault)};
  for (const auto& [place, warning] : inquiry.trace.warnings) {
    if (contains(places, place) &&
        (mentions(warning, "[-Wformat") || mentions(warning, "uninitialized")))
      finding.remark = trim(meaning_of(fault) + " The compiler says: " + warning);
  }
  if (is_in_driver) {
    finding.remark +=
        " This happens in the problem's own code, when it uses what your functions return.";
  }
  return finding;
}

std::optional<Finding> from_exit_code(const Inquiry& inquiry) {
  const ExitStatus& ending = inquiry.failure.exit_status;
  if (ending.kind != ExitStatus::Kind::kExitCode || ending.exit_code == 0) return std::nullopt;
  const std::string code = std::to_string(ending.exit_code);
  Finding finding{
      fmt::format("The program ends with exit code {}. Only exit code 0 is accepted.", code)};
  for (const auto& [place, warning] : inquiry.trace.warnings) {
    if (!mentions(warning, "return type of") || !mentions(warning, "main")) continue;
    return Finding{finding.cause, {place}, "Declare main as int main, so that it returns 0."};
  }
  const Strings errors = split(trim(inquiry.failure.errors), '\n');
  if (!errors.empty()) {
    finding.cause = fmt::format("The program ends with exit code {} and this message: {}", code,
                                excerpt(errors.back(), 1, 300));
  }
  finding.places = last_line_run(inquiry);
  if (!finding.places.empty())
    finding.remark = "That is the last line of your code that the judge saw run.";
  return finding;
}

}  // namespace judge
