#pragma once

#include <functional>

#include "harness/core/scheduler.hpp"
#include "harness/view/console.hpp"

namespace judge {

struct RunFlags;

/// What a tool adds to `judge run`. Its constructor declares the tool's flags, which the help lists
/// among the main options unless the constructor sets another heading. The other functions
/// are called whether or not those flags were given.
class RunExtension {
 public:
  virtual ~RunExtension() = default;

  /// Called once the command line has been read. It may change `flags`, or refuse them.
  virtual void prepare(RunFlags& /*flags*/) {}

  /// Stands around the whole run. `run` judges everything once, and returns the exit status.
  virtual int wrap(const std::function<int()>& run, RunFlags& /*flags*/, Console& /*console*/) {
    return run();
  }

  /// Called when the solutions are known, before any of them is built.
  virtual void before_judging(Session& /*session*/, const std::vector<Submission>& /*all*/) {}

  /// Called for each solution, after all results have been printed and saved.
  virtual void after_judging(Session& /*session*/, const Submission& /*submission*/,
                             const Result& /*result*/, const RunFlags& /*flags*/,
                             Console& /*console*/) {}
};

}  // namespace judge
