#include "lib/sandbox/sandbox.hpp"

#include <atomic>
#include <cstring>
#include <system_error>

#include "lib/sandbox/process.hpp"

namespace judge::sandbox {
namespace {

class ConfinedRunner : public Runner {
 public:
  ConfinedRunner(bool confine, const Launcher::LayerCheck& check_layers, bool start_now)
      : launcher_(confine, check_layers), partner_(confine, check_layers) {
    if (start_now) launcher_.start();
  }

  RunResult run(const Command& command) override {
    Process process(launcher_, command, command.input.get(), command.limits.idle);
    if (command.read_output && command.output_file.empty()) command.read_output(process);
    RunResult result = process.finish();
    if (!command.output_file.empty()) read_output_file(command, result);
    return result;
  }

  Interaction interact(const Command& solution, const Command& interactor,
                       const std::function<bool(const RunResult&)>& is_final) override {
    return relay(launcher_, solution, partner_, interactor, is_final);
  }

  Layers layers() override { return launcher_.connect(); }

 private:
  void read_output_file(const Command& command, RunResult& result) {
    Fd file = launcher_.scratch().open(command.output_file);
    if (file && size_of(file.get()) > command.limits.output) {
      result.overrun = Overrun::kOutput;
    } else if (file && command.read_output) {
      FileSource output(std::move(file), command.output_file);
      command.read_output(output);
    }
  }

  Launcher launcher_;
  Launcher partner_;  ///< For an interactor.
};

/// Names the missing layers, or returns an empty text.
std::string describe_missing_layers(Layers layers) {
  Strings missing;
  if (!layers.namespaces) missing.emplace_back("user namespaces");
  if (!layers.landlock) missing.emplace_back("Landlock");
  if (!layers.seccomp) missing.emplace_back("seccomp");
  return missing.empty() ? ""
                         : "this system does not let the sandbox use " + join(missing, " and ");
}

}  // namespace

std::vector<std::unique_ptr<Runner>> make_runners(size_t count, Policy policy, const Notify& warn) {
  const auto check_layers = [=, has_warned = std::make_shared<std::atomic_flag>()](Layers layers) {
    const std::string refusal = describe_missing_layers(layers), exposed = what_is_exposed(layers);
    if (refusal.empty() || policy == Policy::kOff) return;
    if (policy == Policy::kRequired) throw Error("--require-sandbox: {}", refusal);
    if (has_warned->test_and_set()) return;
    warn(fmt::format("warning: {}. {}", refusal,
                     exposed.empty() ? "The rest of the sandbox still protects your files"
                                     : "A solution could " + exposed));
  };
  std::vector<std::unique_ptr<Runner>> runners(count);
  for (size_t i = 0; i < count; ++i) {
    // The first launcher starts while the judge reads its files; the others when they are needed.
    runners[i] = std::make_unique<ConfinedRunner>(policy != Policy::kOff, check_layers, i == 0);
  }
  return runners;
}

std::string what_is_exposed(Layers layers) {
  Strings powers;
  if (!layers.namespaces && !layers.landlock) powers.emplace_back("read and write your files");
  if (!layers.seccomp) powers.emplace_back("start processes");
  if (!layers.namespaces && !layers.seccomp) {
    powers.emplace_back("use the network, send signals, change file permissions");
  }
  return join(powers, ", ");
}

std::string describe(const RunResult& run, const Limits& limits) {
  if (!run.succeeded() && !run.inherited_limit.empty())
    return "failed under " + run.inherited_limit + ", which is too low for it";
  switch (run.overrun) {
    case Overrun::kCpu: return "used more than " + format_time(limits.cpu) + " of CPU time";
    case Overrun::kIdle:
      return fmt::format(
          "was idle: it was still running after {}, but had used only {} of CPU time",
          format_time(run.wall), format_time(run.cpu));
    case Overrun::kMemory: return "used more than " + format_size(limits.memory) + " of memory";
    case Overrun::kOutput: return "printed more than " + format_size(limits.output);
    case Overrun::kThreads: return fmt::format("ran more than {} threads at once", kMaxThreads);
    case Overrun::kScratch:
      return fmt::format(
          "wrote too much in its working folder, where the limits are {} and {} files",
          format_size(limits.scratch), kMaxScratchFiles);
    case Overrun::kStarved:
      return fmt::format("got only {} of CPU time in {}, because the machine is too busy",
                         format_time(run.cpu), format_time(run.wall));
    case Overrun::kNone: break;
  }
  if (run.start_error != 0) {
    return "could not be started: " + std::generic_category().message(run.start_error);
  }
  if (run.signal == 0) return fmt::format("exited with code {}", run.exit_code);
  const char* const name = sigabbrev_np(run.signal);
  return name ? fmt::format("was killed by SIG{}", name)
              : fmt::format("was killed by signal {}", run.signal);
}

}  // namespace judge::sandbox
