#include <algorithm>

#include "lib/toolchain/steps.hpp"

namespace judge::toolchain {
namespace {

/// Warnings that are common in correct contest code.
constexpr std::string_view kNoise =
    "sign-compare unused-parameter unused-variable unused-function unused-local-typedefs "
    "char-subscripts missing-field-initializers missing-braces unknown-pragmas";

/// GCC never gives these warnings by default, so -Werror alone does not make them errors.
constexpr std::string_view kOffByDefault =
    "uninitialized maybe-uninitialized array-bounds parentheses dangling-else sequence-point "
    "misleading-indentation empty-body unused-value address comment";

bool asks_for_a_warning(const std::string& flag) {
  return flag.starts_with("-pedantic") || (flag.starts_with("-W") && flag != "-Werror" &&
                                           !flag.starts_with("-Wno-") && !flag.starts_with("-Wl,"));
}

bool asks_for_a_group(const std::string& flag) {
  static const Strings kGroups{"-W", "-Wall", "-Wextra", "-Wunused", "-Wmost", "-Weverything"};
  return flag == "-pedantic-errors" || contains(kGroups, replace_all(flag, "-Werror=", "-W"));
}

/// Whether the source may have a pragma that makes a warning an error. If in doubt, it says yes.
bool may_make_errors(const std::string& source) {
  const std::string text = replace_all(source, "\\\n", "");
  const auto has = [&](const char* word) { return mentions(text, word); };
  return has("_Pragma") || (has("diagnostic") && (has("error") || has("fatal")));
}

}  // namespace

// Where warnings are errors, both adding one and silencing one would change a verdict.
Strings warning_flags(const StagedSource& staged) {
  if (staged.source.hides_warnings) return {"-w"};
  const bool has_pragma = std::ranges::any_of(
      staged.files, [](const auto& file) { return may_make_errors(file.second); });
  if (has_pragma || std::ranges::any_of(staged.flags, asks_for_a_group)) return {};
  Strings flags;
  if (!contains(staged.flags, "-Werror")) {
    flags = {"-Wall", "-Wextra", "-Wframe-larger-than=268435456"};  // Local arrays over 256 MiB.
    for (const std::string& name : split_words(kNoise)) flags.push_back("-Wno-" + name);
    if (staged.language->id == "cpp") flags.emplace_back("-Wno-reorder");
  } else if (!staged.compiler->is_clang() &&
             std::ranges::none_of(staged.flags, asks_for_a_warning)) {
    for (const std::string& name : split_words(kOffByDefault)) {
      append(flags, {"-W" + name, "-Wno-error=" + name});
    }
  }
  return flags;
}

}  // namespace judge::toolchain
