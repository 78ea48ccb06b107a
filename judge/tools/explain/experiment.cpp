// Ranks the solution's lines by trying small edits of them. An edit that fixes some failing cases
// and breaks few passing ones points to its line, even if it is not the real fix.

#include <algorithm>
#include <atomic>
#include <span>

#include "lib/support/printable.hpp"
#include "tools/explain/edits.hpp"

namespace judge {
namespace {

constexpr Duration kSearchTime = 8s, kTimeAfterAFix = 1s, kConfirmationTime = 2s;
constexpr size_t kEditsInOneBuild = 400, kEditsInOnePythonRun = 100;

struct Lead {
  const Edit* edit;
  Effect effect;

  /// Of two edits with the same effect, the more usual kind counts more.
  double score() const { return effect.score() * (1 - 0.05 * edit->repair.rarity); }
};

/// A few quick cases of each kind, since every edit is run on them.
std::vector<KnownCase> sample_of(const std::vector<KnownCase>& cases) {
  constexpr size_t kMostFailing = 5, kMostCases = 12;
  std::vector<KnownCase> sample;
  for (const KnownCase& known : cases) {
    const size_t most = is_failure(known.before.verdict) ? kMostFailing : kMostCases;
    const bool is_quick = known.before.cpu <= 2 * cases[0].before.cpu + 10ms;
    if (is_quick && sample.size() < most) sample.push_back(known);
  }
  return sample;
}

/// Tries edits with quick builds, on all threads, until the time is up.
class Experiment {
 public:
  Experiment(const Inquiry& inquiry, std::vector<KnownCase> sample)
      : inquiry_(inquiry), sample_(std::move(sample)) {}

  /// The edits that help, the best first.
  std::vector<Lead> run(const std::vector<Edit>& edits) {
    const bool is_c = inquiry_.is_c();
    std::vector<const Edit*> together;
    std::vector<std::pair<double, const Edit*>> alone;  // Each with its promise.
    for (const Edit& edit : edits) {
      if (edit.clause || !is_c) together.push_back(&edit);
      if (!edit.clause && is_c) alone.emplace_back(kUnknownPromise, &edit);
    }
    Pool& pool = inquiry_.session.pool();
    const size_t size =
        std::min(is_c ? kEditsInOneBuild : kEditsInOnePythonRun, together.size() / pool.size() + 1);
    const Clock::time_point half_time = Clock::now() + kSearchTime / 2;
    pool.for_each((together.size() + size - 1) / size, [&](size_t i) {
      const auto part =
          std::span(together).subspan(i * size, std::min(size, together.size() - i * size));
      const std::vector<const Edit*> batch(part.begin(), part.end());
      if (is_c && (is_over() || try_together(batch))) return;
      std::vector<double> promise(batch.size(), kUnknownPromise);
      if (!is_c && Clock::now() < half_time) promise = screen(inquiry_, batch, sample_);
      const std::lock_guard lock(mutex_);
      for (size_t k = 0; k < batch.size(); ++k) {
        if (promise[k] > 0) alone.emplace_back(promise[k], batch[k]);
      }
    });
    // The pointers have the order of `edits`, which decides between equal values.
    std::ranges::sort(alone, {},
                      [](const auto& entry) { return std::pair(-entry.first, entry.second); });
    pool.for_each(alone.size(), [&](size_t i) {
      if (is_over()) return;
      const Edit& edit = *alone[i].second;
      const std::optional<Program> program = build_alone(inquiry_, edit, /*is_quick=*/true).program;
      if (program) try_edit(edit, {*program}, sample_);
    });
    std::ranges::sort(leads_, {},
                      [](const Lead& lead) { return std::pair(-lead.score(), lead.edit); });
    return leads_;
  }

 private:
  bool is_over() const { return Clock::now() > deadline_.load(); }

  /// Returns false if the switched build does not compile, or does not show the failure.
  bool try_together(const std::vector<const Edit*>& edits) {
    const SwitchedBuild build = build_behind_a_switch(inquiry_, edits);
    if (!build.program) return false;
    // This build is not optimised, so it is slower, and undefined behaviour may go another way.
    std::vector<KnownCase> cases;
    for (KnownCase known : sample_) {
      const bool failed = is_failure(known.before.verdict);
      known.before =
          run_variant(inquiry_, {*build.program}, known, 10 * short_limit(inquiry_, sample_));
      if (is_failure(known.before.verdict) == failed) cases.push_back(std::move(known));
    }
    if (cases.empty() || !is_failure(cases[0].before.verdict)) return false;
    for (size_t i = 0; i < build.edits.size(); ++i) {
      try_edit(*build.edits[i], {*build.program, i + 1}, cases);
    }
    return true;
  }

  void try_edit(const Edit& edit, const Variant& variant, const std::vector<KnownCase>& cases) {
    const Effect effect =
        effect_of(inquiry_, variant, cases, short_limit(inquiry_, cases), deadline_);
    const std::lock_guard lock(mutex_);
    if (effect.tried == 0) return;
    inquiry_.session.progress(fmt::format("trying small changes: {} so far", ++count_));
    if (effect.tried < cases.size() || effect.score() == 0) return;
    leads_.push_back({&edit, effect});
    if (effect.fixed == effect.failing && effect.broken == 0) {
      deadline_ = std::min(deadline_.load(), Clock::now() + kTimeAfterAFix);
    }
  }

  const Inquiry& inquiry_;
  const std::vector<KnownCase> sample_;
  std::atomic<Clock::time_point> deadline_ = Clock::now() + kSearchTime;
  std::mutex mutex_;
  std::vector<Lead> leads_;
  size_t count_ = 0;
};

/// An edit that brings a warning, such as a format that no longer fits, helps only by luck.
bool adds_a_warning(const Inquiry& inquiry, const std::string& messages) {
  const auto count = [](const std::string& text) {
    return std::ranges::count_if(split(text, '\n'), [](const std::string& line) {
      return mentions(line, ": warning: ") && mentions(line, "[-Wformat");
    });
  };
  return count(messages) > count(inquiry.result.compiler_output);
}

/// What the best edits of different lines do in the real build, on all cases. The best is first.
std::vector<Lead> confirmed(const Inquiry& inquiry, const KnownCases& cases,
                            const std::vector<Lead>& leads) {
  std::vector<const Edit*> best;
  std::set<SourceLine> places;
  for (const Lead& lead : leads) {
    if (best.size() <= kMostLinesNamed && places.insert(lead.edit->place()).second) {
      best.push_back(lead.edit);
    }
  }
  inquiry.session.progress("checking the best changes");
  std::vector<Lead> real = inquiry.session.pool().map(best.size(), [&](size_t i) {
    const auto [program, messages] = build_alone(inquiry, *best[i], /*is_quick=*/false);
    if (!program || adds_a_warning(inquiry, messages)) return Lead{best[i], {}};
    return Lead{best[i],
                effect_of(inquiry, {*program}, cases.all, 10 * short_limit(inquiry, cases.all),
                          Clock::now() + kConfirmationTime)};
  });
  std::erase_if(real, [](const Lead& lead) { return lead.score() == 0; });
  std::ranges::stable_sort(real, std::greater(), &Lead::score);
  // Beside a much better edit, a weak one would only distract.
  while (!real.empty() && real.back().score() < 0.4 * real[0].score()) real.pop_back();
  return real;
}

std::string evidence_in_words(const Effect& effect, bool tried_every_case) {
  const auto share = [&](size_t count) {
    if (count < effect.failing)
      return fmt::format("{} of the {} failing cases", count, effect.failing);
    if (count > 2) return fmt::format("all {} failing cases", count);
    return std::string(count == 1 ? "the failing case" : "both failing cases");
  };
  if (effect.fixed == effect.failing && effect.broken == 0 && tried_every_case) {
    return "Changing this line makes every case pass.";
  }
  std::string text = effect.fixed > 0 ? "Changing this line fixes " + share(effect.fixed)
                                      : "Changing this line makes more of the output right in " +
                                            share(effect.improved);
  if (effect.broken > 0) text += ", but breaks " + count_of(effect.broken, "passing case");
  return text + (tried_every_case ? "." : ". Not all cases were tried.");
}

}  // namespace

std::vector<Finding> from_edits(const Inquiry& inquiry, const KnownCases& cases,
                                const std::optional<KnownCase>& small_input) {
  std::vector<KnownCase> all = cases.all;
  if (small_input) all.insert(all.begin(), *small_input);
  std::deque<EditedFile> files;
  const std::vector<Edit> edits = edits_to_try(inquiry, files);
  std::vector<Finding> findings;
  for (const Lead& lead :
       confirmed(inquiry, cases, Experiment(inquiry, sample_of(all)).run(edits))) {
    const bool tried_every_case = cases.has_every_case && lead.effect.tried == cases.all.size();
    Strings remarks;
    if (!lead.edit->repair.remark.empty()) remarks.emplace_back(lead.edit->repair.remark);
    if (inquiry.shows_edit)
      remarks.push_back("The changed line: " + excerpt(lead.edit->mutation().after, 1, 300));
    if (findings.empty() && !inquiry.shows_edit)
      remarks.emplace_back("Add -v to see the change. It can still be wrong for other inputs.");
    findings.push_back({evidence_in_words(lead.effect, tried_every_case),
                        {lead.edit->place()},
                        join(remarks, "\n"),
                        lead.score()});
  }
  return findings;
}

}  // namespace judge
