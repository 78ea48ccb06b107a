#pragma once

#include <memory>
#include <string>
#include <vector>

#include "harness/core/pool.hpp"
#include "harness/core/problem.hpp"
#include "lib/sandbox/sandbox.hpp"
#include "lib/toolchain/toolchain.hpp"

namespace judge {

using toolchain::Program;

/// A checker, interactor, validator, generator or reference does not compile, or has failed. The
/// first line of the message says which.
class ProblemFault : public Error {
 public:
  using Error::Error;
};

enum class Role { kChecker, kInteractor, kValidator, kGenerator, kReference };

/// "checker", "interactor", ….
const char* name_of(Role role);

/// A program that belongs to the problem, as opposed to the solution that is being judged.
struct ProblemProgram {
  Role role;
  fs::path source;

  /// A name for messages, such as "the checker problems/sum/check.cpp".
  std::string name() const { return fmt::format("the {} {}", name_of(role), display_path(source)); }
  bool operator==(const ProblemProgram&) const = default;
};

/// Describes how to build each of `paths` as a solution, with the problem's driver and flags. A
/// solution cannot include files from the problem's folders, or from another solution's folder.
std::vector<toolchain::Source> solution_sources(const Problem& problem,
                                                const std::vector<fs::path>& paths);
toolchain::Source solution_source(const Problem& problem, const fs::path& path);

/// The threads, sandboxes, compilers and built programs that one command uses. The pool's threads
/// may all use it at once.
class Session {
 public:
  /// The core prints nothing itself. It calls these functions, and the command shows the text.
  struct Listeners {
    Notify warn = say_nothing;
    Notify progress = say_nothing;  ///< Names the current step. An empty text clears it.
    Notify announce = say_nothing;  ///< Names a slow step, which stays on the screen until cleared.
  };

  /// The pool gets one thread for each runner.
  Session(std::vector<std::unique_ptr<sandbox::Runner>> runners, toolchain::Settings settings,
          Listeners listeners);

  Pool& pool() { return pool_; }
  toolchain::Toolchain& toolchain() { return toolchain_; }
  void warn(const std::string& text) const { listeners_.warn("warning: " + text); }
  /// `warn`, as a function to pass to code that knows no session.
  Notify warner() const {
    return [this](const std::string& text) { warn(text); };
  }
  void tell(const std::string& text) const { listeners_.warn(text); }
  void progress(const std::string& text) const { listeners_.progress(text); }

  /// The runner of the calling thread.
  sandbox::Runner& runner() { return *runners_[Pool::worker_number()]; }

  toolchain::Build build(const toolchain::Source& source);

  /// The program's source files. They are read once, at the first call.
  const toolchain::StagedSource& staged(const Problem& problem, const ProblemProgram& which);

  /// Builds the program at the first call. Throws ProblemFault if it is missing or does not
  /// compile.
  const Program& program(const Problem& problem, const ProblemProgram& which);

 private:
  Listeners listeners_;
  std::vector<std::unique_ptr<sandbox::Runner>> runners_;
  Pool pool_;
  toolchain::Toolchain toolchain_;
  Memo<Strings, toolchain::StagedSource> staged_;
  Memo<const toolchain::StagedSource*, Program> programs_;
};

}  // namespace judge
