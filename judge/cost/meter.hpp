#pragma once

// What one run of a solution costs.

#include <cstdint>
#include <optional>
#include <string>

#include "core/job.hpp"

namespace judge {

struct Cost {
  std::int64_t steps = 0;  ///< If they are counted.
  Bytes held = 0;          ///< Likewise: the most heap and stack, and the globals that it used.
  Duration cpu{};
  Bytes resident = 0;
  std::string failure{};  ///< How it ended, if not well: "exited with code 3".
  bool timed_out = false;
};

/// A solution, built as usual and, if it is C or C++, once more with a counter of its steps. A
/// step is a basic block, or 8 bytes of work in the C library, so load cannot change the count.
class Meter {
 public:
  /// `program` is the usual build of `source`. No run of it may take longer than `patience`.
  Meter(Session& session, const Problem& problem, toolchain::Source source, Program program,
        Duration patience);

  bool counts_steps() const { return counting_.has_value(); }
  const Program& program() const { return program_; }

  /// Counts the steps if it can, and else takes the time. The output is not checked.
  Cost run(const std::string& input) const;

  /// The quickest of a few runs of the usual build.
  Cost time(const std::string& input) const;

  /// Steps, or else microseconds.
  double amount(const Cost& cost) const;

 private:
  Cost run_once(const std::string& input, bool counts) const;

  Session& session_;
  const Problem& problem_;
  Program program_;
  std::optional<Program> counting_;
  Duration patience_;
};

/// "1,048,576".
std::string with_commas(std::int64_t number);

}  // namespace judge
