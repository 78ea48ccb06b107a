// The line that printed the first wrong byte.

#include <algorithm>

#include "lib/support/printable.hpp"
#include "tools/explain/inquiry.hpp"

namespace judge {
namespace {

/// The bytes of `text` before the passage's place.
size_t offset_of(const Passage& passage, std::string_view text) {
  size_t at = 0;
  for (size_t line = 1; line < passage.line && at < text.size(); ++line) {
    at = std::min(text.find('\n', at), text.size() - 1) + 1;
  }
  for (size_t column = 1; column < passage.column && at < text.size(); ++column) {
    for (++at; at < text.size() && is_continuation(text[at]);) ++at;
  }
  return at;
}

}  // namespace

std::optional<WrongOutput> wrong_output_of(const Inquiry& inquiry) {
  constexpr size_t kLargestOutput = 32 * kMiB;
  const Problem& problem = inquiry.problem;
  if (inquiry.verdict != Verdict::kWA || problem.interactor || problem.passes > 1 ||
      !inquiry.data.answer) {
    return std::nullopt;
  }
  const Job job = inquiry.job_for(inquiry.program);
  std::string output;
  run_solution(inquiry.session, job, solution_limits(job.limits),
               [&](ByteSource& source) { output = read_all(source, kLargestOutput); });
  std::optional<Difference> difference = inquiry.failure.difference;
  if (!difference) {  // A checker program says only that the output is wrong.
    StringSource actual(output);
    const auto mismatch =
        compare({.mode = Comparison::Mode::kTokens},
                *inquiry.data.answer->open(problem.raw_data, FinalNewline::kAdd), actual);
    if (!mismatch) return std::nullopt;
    difference = mismatch->difference;
  }
  const size_t offset = offset_of(difference->actual, output);
  if (offset >= kLargestOutput) return std::nullopt;
  return WrongOutput{output.substr(0, std::min(offset, std::max<size_t>(output.size(), 1) - 1)),
                     offset >= output.size(), output.empty(), is_utf8(output)};
}

std::optional<Finding> from_printing(const Inquiry& inquiry) {
  const Trace& trace = inquiry.trace;
  const std::optional<WrongOutput>& wrong = inquiry.wrong_output;
  if (!wrong || !trace.build) return std::nullopt;
  if (wrong->is_empty) {
    return Finding{trace.ran.empty()
                       ? "The program prints nothing."
                       : "The program prints nothing. This is the last line that runs.",
                   last_line_run(inquiry)};
  }
  if (trace.printers.empty() && !trace.driver_printed) return std::nullopt;

  const std::string what = wrong->ends_early ? "the end of the output, which is too short"
                           : inquiry.failure.difference
                               ? "the first wrong character"
                               : "the first character that differs from the expected output";
  Finding finding{fmt::format("The problem's own code prints {}.", what), last_line_run(inquiry)};
  if (!trace.driver_printed) {
    finding = {fmt::format("This line prints {}.", what), {trace.printers[0]}};
  } else if (!finding.places.empty()) {
    finding.cause += " This is the last line of your code that runs before that.";
  }
  if (!trace.values.empty()) finding.remark = "The values there are: " + join(trace.values, ", ");
  if (!wrong->is_utf8 && !is_utf8(inquiry.staged.files.at(inquiry.staged.units[0]))) {
    finding.remark = "Your file is not in UTF-8, so its output is not either. Save it as UTF-8.";
  }
  return finding;
}

}  // namespace judge
