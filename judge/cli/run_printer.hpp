#pragma once

#include <optional>
#include <string>

#include "core/scheduler.hpp"
#include "report/run_view.hpp"

namespace judge {

/// How to judge the same solution again.
struct Rerun {
  std::string command{};  ///< Without any `--case`. If it is empty, none is shown.
  bool is_debug = false;
};

/// Shows each solution's cases as they are judged, and its summary.
class RunPrinter : public RunObserver {
 public:
  RunPrinter(Console& console, const Problem& problem, const Rerun& rerun = {},
             bool in_full = false);

  void on_case(const Result& result, const CaseResult& test) override;
  void on_finished(const Result& result) override;

 private:
  RunView& view_of(const Result& result);

  Console& console_;
  RunView::Options options_;
  std::optional<RunView> view_;
};

}  // namespace judge
