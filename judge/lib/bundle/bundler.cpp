#include "lib/bundle/bundler.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "lib/edit/output_file.hpp"
#include "lib/source/directives.hpp"
#include "lib/source/includes.hpp"
#include "lib/support/error.hpp"
#include "lib/support/hash.hpp"

namespace judge {
namespace {

/// The main source, or one of its headers.
struct Part {
  fs::path staged;
  fs::path original;
  std::string_view text;
  Outline outline;
  /// The include guard that replaces `#pragma once`. Symbolic links to one file share it.
  std::string once_macro;
};

using Parts = std::map<fs::path, Part>;

Parts parts_of(const toolchain::StagedSource& staging) {
  Parts parts;
  std::map<fs::path, std::string> macros;
  for (const auto& [staged, text] : staging.files) {
    if (!staged.native().starts_with(toolchain::kSourceFolder)) continue;
    const fs::path original =
        staging.origin / staged.native().substr(toolchain::kSourceFolder.size());
    const std::string name =
        "BUNDLED_" + Hasher().add(staged.native()).add(text).hex().substr(0, 8);
    const std::string& macro = macros.emplace(fs::weakly_canonical(original), name).first->second;
    parts.emplace(staged, Part{staged, original, text, outline_of(text), macro});
  }
  return parts;
}

bool is_pragma_once(const Directive& line) {
  return line.name() == "pragma" && line.word(2) == "once";
}

/// Follows a source from top to bottom, and knows which macros are certainly defined at each
/// point, however the conditions turn out.
class KnownMacros {
 public:
  void define(const std::string& name, const std::string& value) {
    branches_.back().insert(name);
    values_[name].insert(value);
  }

  /// After an `#undef` in any branch, the macro no longer counts as certainly defined.
  void undefine(const std::string& name) { undefined_.insert(name); }

  void open_condition() { branches_.emplace_back(); }
  void start_branch() { branches_.back().clear(); }

  /// `is_guard` says that the branch is the body of an include guard. That body is compiled either
  /// here or in an earlier copy of the header, so its macros are certainly defined afterwards.
  void close_condition(bool is_guard) {
    if (is_guard) branches_[branches_.size() - 2].merge(branches_.back());
    branches_.pop_back();
  }

  bool is_defined(const std::string& name) const {
    return !undefined_.contains(name) &&
           std::ranges::any_of(branches_, [&](const auto& names) { return names.contains(name); });
  }

  /// Every value that the macro has been given so far, in any branch.
  const std::set<std::string>& values_of(const std::string& name) { return values_[name]; }

 private:
  std::vector<std::set<std::string>> branches_{1};  ///< What each open branch has defined.
  std::map<std::string, std::set<std::string>> values_;
  std::set<std::string> undefined_;
};

/// Copies a header wherever it is included, unless its guard or `#pragma once` is certain to make
/// the compiler skip it there.
class Bundler {
 public:
  /// `repeated` holds the `once_macro` of each file that will be copied more than once.
  Bundler(const toolchain::StagedSource& staging, const Parts& parts,
          std::set<std::string> repeated)
      : staged_(staging), parts_(parts), repeated_(std::move(repeated)) {
    for (const auto& [staged, part] : parts) keeps_line_numbers_ |= part.outline.reads_line_numbers;
    keeps_line_numbers_ &= parts.size() > 1;
  }

  void copy(const Part& part) {
    check_limits(part);
    if (!copied_.insert(part.once_macro).second) repeated_.insert(part.once_macro);
    add_once(bundle_.sources, part.original);
    const std::vector<Directive>& lines = part.outline.directives;
    const bool wrap =
        repeated_.contains(part.once_macro) && std::ranges::any_of(lines, is_pragma_once);
    if (wrap) bundle_.text += "#ifndef " + part.once_macro + "\n";
    if (keeps_line_numbers_) bundle_.text += "#line 1\n";
    Splicer splicer(part.text, bundle_.text);
    ++depth_;
    for (const Directive& line : lines) {
      follow_macros(part, line);
      rewrite(part, line, splicer);
    }
    --depth_;
    splicer.finish();
    if (wrap || depth_ > 0) end_line();
    if (wrap) bundle_.text += "#endif\n";
  }

  const Bundle& result() const { return bundle_; }
  const std::set<std::string>& repeated() const { return repeated_; }

 private:
  void check_limits(const Part& part) const {
    constexpr size_t kMaxDepth = 200;  // As in GCC.
    constexpr Bytes kMaxSize = 64 * kMiB;
    const auto fail = [&](std::string_view reason) {
      throw Error("cannot bundle {}: {}", display_path(part.original), reason);
    };
    if (!part.outline.is_balanced) fail("an #if has no #endif, or a comment is not closed");
    if (depth_ > kMaxDepth) fail("it includes itself. Add an include guard or #pragma once to it");
    if (std::ssize(bundle_.text) > kMaxSize)
      fail("the bundle becomes larger than " + format_size(kMaxSize));
  }

  void follow_macros(const Part& part, const Directive& line) {
    const std::string name(line.word(2)), guard(part.outline.guard);
    const Directive* const first = part.outline.directives.data();
    if (line.opens_condition()) macros_.open_condition();
    if (line.starts_branch()) macros_.start_branch();
    if (line.name() == "undef") macros_.undefine(name);
    if (is_pragma_once(line)) macros_.define(part.once_macro, "");
    if (line.name() == "define") {
      // The file is recorded as its guard's value, to notice two files that use the same guard.
      const bool is_guard = !guard.empty() && &line == first + 1;
      macros_.define(name, is_guard ? part.once_macro : std::string(line.word(3)));
    }
    if (line.closes_condition()) {
      const bool ends_guard = !guard.empty() && &line == &part.outline.directives.back();
      macros_.close_condition(ends_guard && macros_.values_of(guard).size() == 1);
    }
  }

  void rewrite(const Part& part, const Directive& line, Splicer& splicer) {
    const Token &first = line.tokens.front(), &last = line.tokens.back();
    bool shifts_lines = line.starts_branch() || line.closes_condition();
    if (is_pragma_once(line)) {
      splicer.cut(first, last);
      if (repeated_.contains(part.once_macro)) bundle_.text += "#define " + part.once_macro;
    } else if (line.name() != "include") {
      replace_include_tests(part, line, splicer);
    } else if (const Part* const header = included_by(part, line)) {
      splicer.cut(first, last);
      include(*header, line.word(2));
      shifts_lines = true;
    }
    // A #line in a skipped branch has no effect, so each branch needs its own.
    if (keeps_line_numbers_ && shifts_lines) {
      splicer.copy_through(last);
      bundle_.text += fmt::format("\n#line {}\n", last.line);
    }
  }

  void include(const Part& header, std::string_view spelling) {
    if (macros_.is_defined(header.once_macro)) return;
    if (macros_.is_defined(std::string(header.outline.guard))) return;
    const std::string name = replace_all(spelling, "*", "_");
    bundle_.text += fmt::format("/* bundled {} */\n", name);
    copy(header);
    bundle_.text += fmt::format("/* end of bundled {} */", name);
  }

  /// The header that the line includes. Returns null if the line must stay as it is.
  const Part* included_by(const Part& part, const Directive& line) {
    const std::string spelling(line.word(2));
    if (spelling.empty() || spelling.starts_with('<')) return find(part, spelling);
    if (spelling == "__FILE__") {
      if (depth_ > 1) return &part;
      // The main source includes itself, so the compiler reads each bundled header a second time.
      for (const auto& [staged, other] : parts_) repeated_.insert(other.once_macro);
      return nullptr;
    }
    const bool is_macro = !spelling.starts_with('"');
    const std::set<std::string> names = is_macro ? macros_.values_of(spelling) : std::set{spelling};
    const std::string where =
        fmt::format("{}:{}", display_path(part.original), line.tokens[0].line);
    for (const std::string& name : names) {
      const Part* const header = find(part, name);
      if (!header) continue;
      if (!is_macro || (names.size() == 1 && macros_.is_defined(spelling))) return header;
      throw Error(
          "cannot tell which header the macro {} means. Write the header's name in this line:\n{}: "
          "#include {}",
          spelling, where, spelling);
    }
    const std::string warning = fmt::format(
        "{}: {} was not copied into the bundle, because {}", where, spelling,
        is_macro ? "a macro gives its name"
                 : "it is not one of your own headers, and is not in a \"library\" folder");
    if ((is_macro || !site_has(spelling)) && !contains(bundle_.warnings, warning)) {
      bundle_.warnings.push_back(warning);
    }
    return nullptr;
  }

  /// Replaces `__has_include("own.h")` by 1, since the bundle has no headers beside it. Also
  /// replaces
  /// `__INCLUDE_LEVEL__` by its value, since libraries test it to leave out a `main` of their own.
  void replace_include_tests(const Part& part, const Directive& line, Splicer& splicer) {
    for (size_t i = 0; i < line.tokens.size(); ++i) {
      if (line.word(i) == "__INCLUDE_LEVEL__" && depth_ > 1 && line.name().ends_with("if")) {
        splicer.cut(line.tokens[i], line.tokens[i]);
        bundle_.text += std::to_string(depth_ - 1);
      }
      if (line.word(i) != "__has_include") continue;
      std::string spelling;
      size_t end = i + 2;
      for (; end < line.tokens.size() && line.word(end) != ")"; ++end) spelling += line.word(end);
      if (end >= line.tokens.size() || !find(part, spelling)) continue;
      splicer.cut(line.tokens[i], line.tokens[end]);
      bundle_.text += "(1)";
      i = end;
    }
  }

  const Part* find(const Part& from, std::string_view spelling) const {
    const auto found = parts_.find(staged_.included_by(from.staged, spelling));
    return found == parts_.end() ? nullptr : &found->second;
  }

  bool site_has(std::string_view quoted) const {
    const std::string_view name = quoted.substr(1, quoted.size() - 2);
    return staged_.source.is_supplied(name) || is_standard_header(name);
  }

  /// A backslash at the end of a file must not join the next line to it.
  void end_line() {
    if (!bundle_.text.ends_with('\n')) bundle_.text += '\n';
    if (bundle_.text.ends_with("\\\n")) bundle_.text += '\n';
  }

  const toolchain::StagedSource& staged_;
  const Parts& parts_;
  std::set<std::string> repeated_, copied_;
  KnownMacros macros_;
  bool keeps_line_numbers_ = false;  ///< Whether `#line` must keep `__LINE__` as it was.
  size_t depth_ = 0;
  Bundle bundle_;
};

}  // namespace

Bundle bundle(const toolchain::StagedSource& staged) {
  const toolchain::Source& source = staged.source;
  if (fs::is_directory(source.path)) {
    throw Error("{} is a folder, but a site takes only one file. Put all its code into one file",
                display_path(source.path));
  }
  if (!staged.fault.empty()) throw Error("{}", staged.fault);
  const fs::path& unit = staged.units.front();
  const fs::path name = (unit.extension() == ".java" ? unit : source.path).filename();
  const Parts parts = staged.language->like_gcc ? parts_of(staged) : Parts();
  // If a source without headers has an unclosed #if or comment, the compiler will report it.
  if (parts.empty() || (parts.size() == 1 && !parts.at(unit).outline.is_balanced)) {
    return {staged.files.at(unit), name, staged.language->id, {source.path}};
  }
  // The first pass finds the few headers whose `#pragma once` needs a macro in its place.
  Bundler first(staged, parts, {});
  first.copy(parts.at(unit));
  Bundler second(staged, parts, first.repeated());
  second.copy(parts.at(unit));
  Bundle result = second.result();
  result.sources.front() = source.path;  // Staging may have changed the file extension.
  result.name = name;
  result.language = staged.language->id;
  if (result.sources.size() > 1) result.text = with_seal(kBundleKind, result.text, Seal::kCComment);
  return result;
}

}  // namespace judge
