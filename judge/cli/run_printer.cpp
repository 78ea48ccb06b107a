#include "cli/run_printer.hpp"

#include <algorithm>

#include "support/printable.hpp"

namespace judge {
namespace {

std::string commands_for(const CaseResult& test, const Rerun& rerun, const Console& console) {
  const std::string command =
      printable_line(rerun.command + (test.name.starts_with('-') ? " --case=" : " --case ") +
                     shell_quote(test.name));
  const auto step = [&](std::string_view label, std::string_view flag) {
    return fmt::format("    {} {}{}\n", console.paint(Style::kDim, label), command, flag);
  };
  std::string text = step("rerun:", "");
  const bool crashed = test.verdict == Verdict::kRE && test.ending.kind == Ending::Kind::kSignal;
  if (crashed && !rerun.is_debug) text += step("trace:", " --debug");
  return test.fails() && test.verdict != Verdict::kJE ? text + step("why:  ", " --explain") : text;
}

}  // namespace

RunPrinter::RunPrinter(Console& console, const Problem& problem, const Rerun& rerun, bool in_full)
    : console_(console), options_{.name_width = 12, .unfolded = in_full, .in_full = in_full} {
  constexpr size_t kWidestName = 40;
  for (const Case& test : problem.cases) {
    options_.name_width = std::clamp(width_of(test.name), options_.name_width, kWidestName);
  }
  if (rerun.command.empty()) return;
  options_.next_steps = [rerun, &console](const CaseResult& test) {
    return commands_for(test, rerun, console);
  };
}

RunView& RunPrinter::view_of(const Result& result) {
  if (view_) return *view_;
  RunView::Options options = options_;
  options.unfolded = options.unfolded || result.selected_count == 1;
  RunView& view = view_.emplace(console_, options);
  view.begin(result);
  return view;
}

void RunPrinter::on_case(const Result& result, const CaseResult& test) {
  view_of(result).add(test);
}

void RunPrinter::on_finished(const Result& result) {
  view_of(result).end(result);
  view_.reset();
}

}  // namespace judge
