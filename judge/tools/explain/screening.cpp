// Sorts out the edits of Python that do not help, with one run for many of them. Edits in one
// process can disturb each other, so those that seem to help are then run alone.

#include "harness/core/checker.hpp"
#include "lib/support/json.hpp"
#include "tools/explain/edits.hpp"
#include "tools/explain/resources.hpp"

namespace judge {
namespace {

/// What the edit with this number got in resources/screen.py. It is absent if the run ended sooner.
std::optional<CaseResult> screened_result(Session& session, const Job& job, const Files& outputs,
                                          size_t number) {
  const std::string name = fmt::format("outputs/{}", number);
  if (outputs.contains(name + ".failed")) return CaseResult{.name = "", .verdict = Verdict::kRE};
  if (!outputs.contains(name)) return std::nullopt;
  StringSource output(outputs.at(name));
  return case_result(job, {}, OutputCheck(job, output).finish(session), "");
}

}  // namespace

std::vector<double> screen(const Inquiry& inquiry, const std::vector<const Edit*>& edits,
                           const std::vector<KnownCase>& cases) {
  std::vector<double> unknown(edits.size(), kUnknownPromise);
  const Problem& problem = inquiry.problem;
  const bool is_plain = !problem.interactor && problem.output_file.empty() && problem.passes == 1 &&
                        inquiry.staged.script.empty() && inquiry.staged.files.size() == 1;
  if (!is_plain) return unknown;
  Json changes = Json::array({Json::array({0, 0, ""})});
  for (const Edit* edit : edits) {
    const Mutation change = edit->mutation();
    changes.push_back(Json::array({change.offset, change.length, change.replacement}));
  }
  const std::string list = changes.dump(-1, ' ', false, Json::error_handler_t::replace);

  std::vector<double> promise(edits.size());
  for (const KnownCase& known : cases) {
    if (!is_failure(known.before.verdict)) break;
    Job job{problem, inquiry.program, known.data, known.test, inquiry.result.limits};
    job.limits.time = 1s;
    job.adjust = [&](sandbox::Command& command) {
      load_python_probe(command, embedded::screen_py);
      command.files_in["solution"] = std::make_unique<StringSource>(edits[0]->file->text);
      command.files_in["edits.json"] = std::make_unique<StringSource>(list);
      command.files_out = {"outputs/"};
    };
    const Files outputs =
        run_solution(inquiry.session, job, solution_limits(job.limits), [](ByteSource&) {
        }).first.files;
    const std::optional<CaseResult> unedited = screened_result(inquiry.session, job, outputs, 0);
    const bool is_as_before = unedited && (known.before.verdict == Verdict::kWA
                                               ? unedited->message == known.before.message
                                               : unedited->verdict == Verdict::kRE);
    if (!is_as_before) return unknown;
    for (size_t i = 0; i < edits.size(); ++i) {
      const std::optional<CaseResult> after = screened_result(inquiry.session, job, outputs, i + 1);
      if (!after) promise[i] = std::max(promise[i], kUnknownPromise);
      if (after && after->verdict == Verdict::kAC) promise[i] += 2;
      if (after && is_improved(known.before, *after)) promise[i] += 1;
    }
  }
  return promise;
}

}  // namespace judge
