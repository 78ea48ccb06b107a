#include "tools/explain/explain.hpp"

namespace judge {
namespace {

class ExplainExtension : public RunExtension {
 public:
  explicit ExplainExtension(CommandLine& line) {
    line.flag("--explain", is_on_, "Find out why the solution fails, and on which line");
  }

  void prepare(RunFlags& flags) override {
    if (!is_on_) return;
    if (flags.reports.prints_json()) {
      throw Error(
          "--explain prints text, so it cannot be used with --json. Use --json-file instead");
    }
    flags.shows_next_step = false;  // The explanation ends with a step of its own.
  }

  void before_judging(Session& session, const std::vector<Submission>& all) override {
    if (is_on_ && all.size() == 1) build_ahead(session, all[0].staged);
  }

  void after_judging(Session& session, const Submission& submission, const Result& result,
                     const RunFlags& flags, Console& console) override {
    if (is_on_) explain(session, submission, result, flags, console);
  }

 private:
  bool is_on_ = false;
};

}  // namespace

void register_explain(Registry& registry) {
  registry.extend_run<ExplainExtension>();
  offer(Task::kExplainFailure, "--explain");
}

}  // namespace judge
