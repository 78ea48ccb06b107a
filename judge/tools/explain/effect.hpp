#pragma once

// Runs an edited solution on test cases, and counts what the edit changes.

#include "tools/explain/inquiry.hpp"

namespace judge {

/// A test case, and what the unedited solution does on it.
struct KnownCase {
  const Case* test;  ///< Null for an input that a generator made.
  TestData data;
  CaseResult before;
};

struct KnownCases {
  std::vector<KnownCase> all{};  ///< The failing ones come first, and then the short inputs.
  bool has_every_case = true;
};

/// The cases that count, even those that the user did not ask for, as far as a short time allows.
KnownCases known_cases_of(const Inquiry& inquiry);

/// Whether the case still fails, but its first wrong byte comes later.
bool is_improved(const CaseResult& before, const CaseResult& after);

/// What an edit does to some cases, counted in cases.
struct Effect {
  size_t tried = 0;
  size_t failing = 0;  ///< They fail without the edit.
  size_t fixed = 0;
  size_t improved = 0;
  size_t broken = 0;

  /// Ochiai's formula, from 0 for no sign of the fault to 1 if no case fails any more.
  double score() const;
};

/// One program to try. `edit` is the number of an edit in a switched build.
struct Variant {
  const Program& program;
  size_t edit = 0;
};

CaseResult run_variant(const Inquiry& inquiry, const Variant& variant, const KnownCase& known,
                       Duration limit);

/// A time limit that is enough for these cases. Many edits never end, so it is short.
Duration short_limit(const Inquiry& inquiry, const std::vector<KnownCase>& cases);

/// Stops at the deadline, or when the edit has not helped on any failing case.
Effect effect_of(const Inquiry& inquiry, const Variant& variant,
                 const std::vector<KnownCase>& cases, Duration limit, Clock::time_point deadline);

/// The lines on which an edit helps, the best first. `small_input` is a further failing case.
std::vector<Finding> from_edits(const Inquiry& inquiry, const KnownCases& cases,
                                const std::optional<KnownCase>& small_input);  // experiment.cpp

}  // namespace judge
