#include "tools/grade/code.hpp"

#include <algorithm>

#include "lib/source/extensions.hpp"
#include "lib/source/includes.hpp"
#include "lib/source/lexer.hpp"
#include "lib/source/main_function.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/names.hpp"

namespace judge::grade {
namespace {

// These limits hold for each student.
constexpr size_t kMaxCodeFiles = 500, kMaxSteps = 50'000;
constexpr Bytes kMaxCodeSize = 16 * kMiB;

bool is_in(const CodeFile& file, std::string_view id) {
  return file.language && file.language->id == id;
}

/// A file with no language counts, since it may be included.
bool is_like_c(const CodeFile& file) { return !file.language || file.language->like_gcc; }

bool is_source(const CodeFile& file) { return file.language || has_header_extension(file.name); }

/// The key of a file name in the index. The slash keeps it apart from the names of functions.
std::string file_key(std::string_view path) {
  return "/" + to_lower(path.substr(path.find_last_of("/\\\"'") + 1));
}

/// Finds the functions or classes that a file of C, C++ or Java defines at its top level.
void find_definitions(const std::vector<Token>& tokens, CodeFile& file) {
  static const Strings kTypeWords{"class", "interface", "enum", "record"};
  static const Strings kBodyStarts{"{", "const", "noexcept", ":", "->"};
  const auto text = [&](size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
  std::vector<bool> braces;  // For each open brace: whether it starts a body, and no namespace.
  int bodies = 0;
  std::vector<size_t> parentheses;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (text(at) == "{") {
      braces.push_back(text(at - 1) != "namespace" && text(at - 2) != "namespace" &&
                       text(at - 2) != "extern");
      bodies += braces.back();
    } else if (text(at) == "}" && !braces.empty()) {
      bodies -= braces.back();
      braces.pop_back();
    } else if (bodies > 0 || tokens[at].in_directive) {
      continue;
    } else if (!is_like_c(file)) {
      if (contains(kTypeWords, text(at - 1))) file.defines.emplace(text(at));
    } else if (text(at) == "(") {
      parentheses.push_back(at);
    } else if (text(at) == ")" && !parentheses.empty()) {
      if (contains(kBodyStarts, text(at + 1))) file.defines.emplace(text(parentheses.back() - 1));
      parentheses.pop_back();
    }
  }
}

/// The extension that a text of code most likely should have had. Running it tests the guess.
const char* guess_extension(const std::string& text) {
  if (mentions(text, "#include"))
    return mentions(text, "std::") || !mentions(text, ".h>") ? ".cpp" : ".c";
  return mentions(text, "static void main") ? ".java" : mentions(text, "fn main") ? ".rs" : ".py";
}

/// Tells the kind of a file whose extension says nothing.
void classify_by_content(CodeFile& file, const toolchain::Settings& settings) {
  static const Strings kPlainText{"", ".txt", ".dat"};
  if (contains(file.text, '\0')) {
    file.is_document =
        file.text.starts_with("\177ELF") || file.text.starts_with("\xCF\xFA\xED\xFE");
  } else if (has_header_extension(file.name) ? find_main(file.text).has_value()
                                             : looks_like_code(file.text)) {
    file.language = settings.language_of(file.name += guess_extension(file.text));
    file.is_guess = true;
  } else {
    file.is_document = contains(kPlainText, lower_extension(file.name));
  }
}

/// Whether `part` is in a language that can be built into one program with `main`.
bool can_join(const CodeFile& part, const CodeFile& main) {
  if (!part.language) return false;
  return is_like_c(main) ? is_like_c(part) && !part.has_main : part.language == main.language;
}

}  // namespace

void CodeFile::scan() {
  const bool has_classes_or_functions = is_like_c(*this) || is_in(*this, "java");
  const bool is_script = !has_classes_or_functions && !is_in(*this, "rust");
  const std::vector<Token> tokens = code_tokens(text, is_script ? Syntax::kPython : Syntax::kC);
  is_starter |= tokens.empty();
  has_main = is_script || find_main(text);
  has_other_encoding = contains(text, '\0') || (!is_like_c(*this) && !is_utf8(text));
  for (const char* word : {"scanf", "cin", "stdin", "input(", "System.in"})
    reads_input |= mentions(text, word);
  bool is_in_import = false;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token &token = tokens[at], &previous = tokens[at > 0 ? at - 1 : 0];
    // An import ends with its line, unless its list of names goes on.
    if (token.line != previous.line && previous.text != "," && previous.text != "(")
      is_in_import = false;
    is_in_import |=
        is_script ? token.text == "import" || token.text == "from" : token.text == "mod";
    if (token.kind == Token::Kind::kLiteral) {
      named_files.insert(file_key(token.text.substr(0, token.text.size() - 1)));
    } else if (token.kind == Token::Kind::kWord && (has_classes_or_functions || is_in_import)) {
      uses.emplace(token.text);
    }
    has_other_encoding |= !is_utf8(token.text);
  }
  const fs::path stem = without_copy_mark(name).stem();
  if (has_classes_or_functions) {
    find_definitions(tokens, *this);
  } else {
    defines.insert(stem == "__init__" || stem == "mod" ? name.parent_path().filename() : stem);
  }
  // A header "uses" the source file of its name, which may define only variables or operators.
  if (is_like_c(*this)) (language ? defines : uses).insert(to_lower(stem.native()) + " source");
  std::erase_if(uses, [&](const std::string& word) { return defines.contains(word); });
}

Assignment::Assignment(const Problem& graded, const toolchain::Settings& settings)
    : problem(graded), source(solution_source(graded, "main")) {
  if (!problem.driver) return;
  driver.language = settings.language_of(problem.driver->source);
  driver.text = read_text(problem.driver->source);
  for (const fs::path& header : problem.driver->headers) driver.text += read_text(header);
  driver.scan();
}

bool Assignment::drives(const CodeFile& file) const {
  if (!driver.language || !driver.language->drives(*file.language)) return false;
  const auto is_called = [&](const std::string& name) { return driver.uses.contains(name); };
  return file.language->is_python() ||
         (!file.has_main && std::ranges::any_of(file.defines, is_called));
}

Code::Code(const std::vector<Entry>& entries, const toolchain::Settings& settings,
           const std::set<std::string>& handed_out, Strings& unread) {
  std::vector<size_t> order;
  for (const Entry& entry : entries) {
    const fs::path name = without_txt(entry.path);
    order.push_back(files_.size());
    files_.push_back({entry.path, name, settings.language_of(name)});
  }
  // Sources are read first, since the limits may stop the reading, and since a document is read
  // only if the code names it.
  std::stable_partition(order.begin(), order.end(),
                        [&](size_t at) { return is_source(files_[at]); });
  std::set<std::string> used, named;
  for (const size_t at : order) {
    CodeFile& file = files_[at];
    const std::string key = file_key(without_copy_mark(file.name).native());
    file.is_document = !file.language && is_document_name(file.name);
    const bool is_needed = named.contains(key) || used.contains(key) || is_build_file(file.name);
    if ((file.is_document && !is_needed) || !read(entries[at], file, unread)) continue;
    for (const std::string& name : std::set{key, file_key(file.name.native())})
      index_[name].push_back(&file);
    file.is_starter = trim(file.text).empty() || handed_out.contains(std::string(trim(file.text)));
    if (!file.language && !file.is_document && !has_source_extension(file.name)) {
      classify_by_content(file, settings);
    }
    if (is_source(file)) file.scan();
    if (file.is_guess || !is_source(file)) continue;
    for (const std::string& name : file.defines) index_[name].push_back(&file);
    for (const Include& include : includes_in(file.text)) used.insert(file_key(include.name()));
    used.insert(file.uses.begin(), file.uses.end());
    named.insert(file.named_files.begin(), file.named_files.end());
  }
  for (CodeFile& file : files_) {
    const auto is_used = [&](const std::string& name) { return used.contains(name); };
    const bool can_be_linked = !is_like_c(file) || !file.has_main;
    file.is_helper = is_used(file_key(file.name.native())) ||
                     (can_be_linked && std::ranges::any_of(file.defines, is_used));
  }
}

bool Code::read(const Entry& entry, CodeFile& file, Strings& unread) {
  try {
    if (files_read_ == kMaxCodeFiles || bytes_read_ + entry.size > kMaxCodeSize) {
      throw Error("the judge reads at most {} files and {} of one student's code", kMaxCodeFiles,
                  format_size(kMaxCodeSize));
    }
    ++files_read_;
    bytes_read_ += entry.size;
    const std::string bytes = entry.read();
    file.text = clean_text(bytes, FinalNewline::kAsIs);
    if (contains(file.text, '\0')) file.text = bytes;  // Binary data must stay as it is.
    return true;
  } catch (const Error& error) {
    file.language = nullptr;
    unread.push_back(fmt::format("{} was not read: {}", file.path, error.what()));
    return false;
  }
}

// Finds the file of this key that is nearest to `folder`. Of "util.h" and "util (1).h", the second
// is the later upload. If `user` is given, the file must be one that it can use and lacks.
const CodeFile* Code::nearest(const std::string& key, const fs::path& folder,
                              const Assembly* user) {
  const auto found = index_.find(key);
  if (found == index_.end()) return nullptr;
  const auto is_part = [&](const CodeFile* file) { return contains(user->files, file); };
  if (user && std::ranges::any_of(found->second, is_part)) return nullptr;
  if ((steps_ += found->second.size()) > kMaxSteps)
    throw Error("too many files of this submission use one another");
  const auto rank = [&](const CodeFile* file) {
    const fs::path home = file->name.parent_path();
    const auto [ours, theirs] = std::ranges::mismatch(folder, home);
    return std::tuple(std::distance(folder.begin(), ours), -std::distance(theirs, home.end()),
                      -std::ssize(without_copy_mark(file->name).native()), file->path.size());
  };
  const CodeFile* best = nullptr;
  for (const CodeFile* file : found->second) {
    if ((!user || can_join(*file, *user->files[0])) && (!best || rank(file) >= rank(best)))
      best = file;
  }
  return best;
}

// An upload loses folders and renames files, Windows ignores letter case, and a Makefile may have
// had -I. So an included file is looked for by the last part of its name, in the whole hand-in.
void Code::add(const CodeFile& file, bool is_unit, const Assignment& assignment,
               Assembly& assembly) {
  const bool is_module = !assembly.files.empty() && !is_like_c(file);
  const fs::path place = is_module ? without_copy_mark(file.name) : file.name,
                 folder = place.parent_path();
  assembly.files.push_back(&file);
  if (assembly.folder.files.emplace(place, file.text).second && is_unit)
    assembly.folder.units.push_back(place);
  if (!is_like_c(file)) return;
  for (const Include& include : includes_in(file.text)) {
    const std::string written = include.name();
    const fs::path name = replace_all(written, "\\", "/");
    const bool is_standard =
        !include.is_quoted() && !name.has_extension() && !name.has_parent_path();
    if (is_standard || name.is_absolute() || assignment.source.is_supplied(written)) continue;
    const CodeFile* found =
        nearest(file_key(written), (folder / name).lexically_normal().parent_path(), nullptr);
    if (!found || found == assembly.files[0]) continue;
    assembly.folder.forwards.emplace((folder / written).lexically_normal(), found->name);
    if (!include.is_quoted()) assembly.folder.include_folders.insert(folder);
    std::erase(assembly.folder.units, found->name);
    if (!contains(assembly.files, found)) add(*found, false, assignment, assembly);
  }
}

// A source is added only if it defines something that the rest lacks. So a stray file that does
// not compile costs nothing.
Assembly Code::assemble(const CodeFile& main, const Assignment& assignment) {
  Assembly assembly;
  add(main, true, assignment, assembly);
  const fs::path folder = main.name.parent_path();
  std::set<std::string> seen;
  const auto add_what_is_used_by = [&](const CodeFile& user) {
    for (const std::string& name : user.uses) {
      const CodeFile* found = seen.insert(name).second ? nearest(name, folder, &assembly) : nullptr;
      if (found) add(*found, true, assignment, assembly);
    }
  };
  if (is_like_c(main) && assignment.drives(main)) add_what_is_used_by(assignment.driver);
  for (size_t at = 0; at < assembly.files.size(); ++at) {
    add_what_is_used_by(*assembly.files[at]);
    for (const std::string& key : assembly.files[at]->named_files) {
      const CodeFile* found = nearest(key, folder, nullptr);
      if (found && found != &main && (!found->language || found->is_guess))
        assembly.data.insert(found);
    }
  }
  return assembly;
}

Assembly Code::with_extras(Assembly assembly, const Assignment& assignment) {
  const CodeFile& main = *assembly.files[0];
  const fs::path home = main.name.parent_path();
  // The student may have run the program from its own folder, or from one of the two above it.
  const auto put_within_reach = [&](const CodeFile* file, bool is_data) {
    const fs::path path = without_copy_mark(is_data ? fs::path(file->path) : file->name);
    for (const fs::path& root :
         {home, home.parent_path(), home.parent_path().parent_path(), path.parent_path()}) {
      const fs::path place = path.lexically_relative(root);
      const std::string first = first_part(place);
      if (first == ".." || first == assignment.problem.input_file ||
          first == assignment.problem.output_file)
        continue;
      assembly.folder.files.emplace(home / place, file->text);
      if (is_data) assembly.working_files.emplace(place, file->text);
    }
  };
  for (const CodeFile* file : assembly.data) put_within_reach(file, true);
  for (const CodeFile* file : assembly.files) {
    if (file != &main && main.language->is_python() && !home.empty()) put_within_reach(file, false);
  }
  constexpr size_t kMostStrayFiles = 10;
  const size_t limit =
      main.has_main || assignment.drives(main) ? assembly.files.size() + kMostStrayFiles : 0;
  for (const CodeFile& file : files_) {
    if (assembly.files.size() >= limit) break;
    const bool is_stray = !file.has_main && !file.is_helper && !file.is_guess && !file.is_starter;
    if (is_stray && can_join(file, main) && !contains(assembly.files, &file))
      add(file, true, assignment, assembly);
  }
  return assembly;
}

}  // namespace judge::grade
