#pragma once

// Kattis's and DOMjudge's terms to ours and back: the default validator's flags, and what a
// submission should get, which its folder or a comment in it says.

#include <optional>
#include <string>
#include <string_view>

#include "core/problem.hpp"

namespace judge {

/// The built-in checker that acts as Kattis's default validator does with these flags.
/// Errors name `origin`.
Checker checker_of_kattis_flags(const Strings& flags, std::string_view origin);

/// The flags with which the default validator acts most like a built-in checker.
Strings kattis_flags_of(const Checker& checker);

/// What a folder in `submissions/` means, if it means anything.
std::optional<Expectation> expectation_of_folder(const std::string& folder, bool legacy);

/// Verdicts by Kattis's names (`RTE`) or DOMjudge's (`RUN-ERROR`). Neither tells MLE from RE.
std::vector<Verdict> verdicts_of_words(const Strings& words);

/// What a source's `@EXPECTED_RESULTS@` comment means, if it has one.
std::optional<Expectation> expectation_in_source(std::string_view source);

/// The folder for a solution that fails cases with these verdicts.
std::string folder_of_verdicts(const std::vector<Verdict>& failures);

}  // namespace judge
