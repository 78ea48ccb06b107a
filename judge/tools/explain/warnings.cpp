// Faults that the compiler sees, where they can bear on the failure.

#include <algorithm>
#include <climits>
#include <cmath>

#include "tools/explain/inquiry.hpp"

namespace judge {
namespace {

/// Whether the case has a number that no int can hold, so that the width of a type may matter.
bool outgrows_int(const Inquiry& inquiry) {
  std::string text = read_all(*inquiry.data.input.open_raw(), kMiB);
  if (inquiry.data.answer) text += " " + read_all(*inquiry.data.answer->open_raw(), kMiB);
  return std::ranges::any_of(split_words(text), [](const std::string& word) {
    const double number = parse_number(word).value_or(0);
    return std::abs(number) > INT_MAX || number != std::trunc(number);
  });
}

/// Whether the code that it is about cannot work, as opposed to looking odd.
bool is_certain(const std::string& warning, bool width_matters) {
  if (mentions(warning, "[-Wformat=]") || mentions(warning, "[-Wformat]")) {
    // Whole numbers of different types print as they should while they are small.
    const bool mixes_integers = !mentions(warning, "*") && !mentions(warning, "double");
    return mentions(warning, "argument") && (!mixes_integers || width_matters) &&
           !mentions(warning, "unsigned") && !mentions(warning, "(*)") &&
           !mentions(warning, "%p") &&
           !(mentions(warning, "%ld") && mentions(warning, "long long"));
  }
  if (mentions(warning, "conversion]") || mentions(warning, "-Wshorten-64-to-32")) {
    return width_matters && mentions(warning, "to 'int'") && !mentions(warning, "unsigned");
  }
  return mentions(warning, "comparison with string literal") ||
         mentions(warning, "-Wreturn-local-addr") || mentions(warning, "-Wsizeof-array-argument");
}

}  // namespace

std::optional<Finding> from_warnings(const Inquiry& inquiry) {
  const bool width_matters = outgrows_int(inquiry);
  for (const auto& [place, warning] : inquiry.trace.warnings) {
    const std::string line = inquiry.text_at(place);
    if (mentions(warning, "[-Wformat") && mentions(line, "%I64")) {
      return Finding{"%I64d works only on Windows. Write %lld instead.", {place}};
    }
    if (is_certain(warning, width_matters) && !mentions(line, "stderr"))
      return Finding{"The compiler warns: " + warning, {place}};
  }
  return std::nullopt;
}

std::optional<Finding> from_unset_memory(const Inquiry& inquiry) {
  const std::vector<Trace::Warning>& warnings = inquiry.trace.warnings;
  const auto unset = std::ranges::find_if(
      warnings, [](const auto& warning) { return mentions(warning.text, "uninitialized"); });
  if (unset == warnings.end()) return std::nullopt;
  // The compiler is often unsure. The traced build starts each variable as 0, so it is the test.
  if (!mentions(unset->text, "is used uninitialized [") &&
      !mentions(unset->text, "is uninitialized when used here")) {
    if (!inquiry.trace.build) return std::nullopt;
    Job job = inquiry.job_for(*inquiry.trace.build);
    job.limits = limits_in_force(job.limits, /*debug=*/true, {});
    if (measure_once(inquiry.session, job).message == inquiry.failure.message) return std::nullopt;
  }
  return Finding{"The program uses a local variable or array before giving it a value.",
                 {unset->place},
                 "The compiler warns: " + unset->text};
}

}  // namespace judge
