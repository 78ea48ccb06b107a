#include "commands/grade/code.hpp"

#include <algorithm>

#include "commands/grade/names.hpp"
#include "source/includes.hpp"
#include "source/lexer.hpp"
#include "source/main_function.hpp"
#include "support/clean_text.hpp"

namespace judge::grade {
namespace {

// For each student.
constexpr size_t kMaxCodeFiles = 500;
constexpr Bytes kMaxCodeSize = 16 * kMiB;

bool is_in(const CodeFile& file, std::string_view id) {
  return file.language && file.language->id == id;
}

bool is_like_c(const CodeFile& file) { return !file.language || file.language->like_gcc; }

/// Of C, C++, Java or Rust.
void scan_tokens(CodeFile& file) {
  static const Strings kTypeWords{"class", "interface", "enum", "record"};
  static const Strings kBodyStarts{"{", "const", "noexcept", ":", "->"};
  const std::vector<Token> tokens = code_tokens(file.text);
  const auto text = [&](size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
  std::vector<bool> braces;  // Whether each open one is a body's, and not a namespace's.
  int bodies = 0;
  std::vector<size_t> parentheses;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const std::string word(tokens[at].text);
    if (tokens[at].kind == Token::Kind::kWord) {
      if (!is_in(file, "rust") || text(at - 1) == "mod") file.uses.insert(word);
      if (is_in(file, "java") && bodies == 0 && contains(kTypeWords, text(at - 1))) {
        file.defines.insert(word);
      }
    } else if (word == "{") {
      braces.push_back(text(at - 1) != "namespace" && text(at - 2) != "namespace" &&
                       text(at - 2) != "extern");
      bodies += braces.back();
    } else if (word == "}" && !braces.empty()) {
      bodies -= braces.back();
      braces.pop_back();
    } else if (word == "(") {
      parentheses.push_back(at);
    } else if (word == ")" && !parentheses.empty()) {
      if (is_like_c(file) && bodies == 0 && !tokens[at].in_directive &&
          contains(kBodyStarts, text(at + 1))) {
        file.defines.emplace(text(parentheses.back() - 1));
      }
      parentheses.pop_back();
    }
  }
}

void scan_imports(CodeFile& file) {
  for (std::string& line : split(file.text, '\n')) {
    std::ranges::replace_if(
        line, [](char byte) { return contains(std::string_view(".,;()"), byte); }, ' ');
    const Strings words = split_words(line.substr(0, line.find('#')));
    if (contains(words, "import")) file.uses.insert(words.begin(), words.end());
  }
}

/// What a file is called in another's code.
std::string plain_name(const fs::path& file) {
  return to_lower(without_copy_mark(file.filename()).native());
}

/// Of two files that could serve a file in `folder`, the nearer, or else the later.
bool serves_better(const CodeFile& a, const CodeFile& b, const fs::path& folder) {
  const auto nearness = [&](const CodeFile& file) {
    const fs::path home = file.name.parent_path();
    const auto [ours, theirs] = std::ranges::mismatch(folder, home);
    return std::pair(std::distance(folder.begin(), ours), -std::distance(theirs, home.end()));
  };
  return nearness(a) != nearness(b) ? nearness(a) > nearness(b) : is_later(a.entry, b.entry);
}

/// A unit is needed if it has something that the rest lacks, or if it goes with one of the headers.
/// So a stray file that does not compile costs nothing.
bool is_needed(const CodeFile& unit, const Assembly& assembly,
               const std::set<std::string>& wanted) {
  const CodeFile& main = assembly.main();
  const bool fits =
      is_like_c(main) ? is_like_c(unit) && !unit.has_main : unit.language == main.language;
  if (!unit.language || !unit.is_read || !fits || contains(assembly.files, &unit)) return false;
  const auto any_file = [&](auto has) { return std::ranges::any_of(assembly.files, has); };
  bool clashes = false;
  for (const std::string& name : unit.defines) {
    if (any_file([&](auto* file) { return file->defines.contains(name); })) {
      clashes = true;
    } else if (wanted.contains(name) ||
               any_file([&](auto* file) { return file->uses.contains(name); })) {
      return true;
    }
  }
  const fs::path name = plain_name(unit.name);
  if (any_file([&](auto* file) { return plain_name(file->name) == name; })) return false;
  return std::ranges::any_of(assembly.included, [&](const CodeFile* header) {
    const fs::path header_name = plain_name(header->name);
    const auto names_it = [&](const Include& include) {
      return plain_name(include.name()) == header_name;
    };
    // It is named like the header, or it has only variables.
    return header_name.stem() == name.stem() ||
           (!clashes && unit.defines.empty() &&
            std::ranges::any_of(includes_in(unit.text), names_it));
  });
}

}  // namespace

void CodeFile::scan(std::string content) {
  text = std::move(content);
  is_read = true;
  for (const char* word : {"scanf", "cin", "getc", "gets", "read", "stdin", "input", "open",
                           "System.in", "ifstream"}) {
    reads_input |= text.find(word) != std::string::npos;
  }
  if (is_like_c(*this) || is_in(*this, "java") || is_in(*this, "rust")) {
    has_main = find_main(text).has_value();
    scan_tokens(*this);
  } else {
    has_main = true;  // A script may start anywhere.
    scan_imports(*this);
  }
  if (is_like_c(*this) || is_in(*this, "java")) return;
  const fs::path module = without_copy_mark(name).stem();
  defines.insert(module == "__init__" || module == "mod" ? name.parent_path().filename() : module);
}

Code::Code(const std::vector<Entry>& entries, const toolchain::Settings& settings, Strings& notes)
    : notes_(notes) {
  for (const Entry& entry : entries) {
    CodeFile& file = files_.emplace_back(CodeFile{entry, without_txt(entry.path)});
    file.language = settings.language_of(file.name);
    if (file.language) read(file);
  }
}

bool Code::read(CodeFile& file) {
  if (file.is_read || !file.entry.read) return file.is_read;
  const auto read_bytes = std::exchange(file.entry.read, nullptr);
  try {
    if (count_ == kMaxCodeFiles || size_ + file.entry.size > kMaxCodeSize) {
      throw Error("a student's code may be {} files and {} in all", kMaxCodeFiles,
                  format_size(kMaxCodeSize));
    }
    ++count_;
    size_ += file.entry.size;
    file.scan(clean_text(read_bytes(), FinalNewline::kAsIs));
  } catch (const Error& error) {
    notes_.push_back(fmt::format("passed over {}: {}", file.entry.path, error.what()));
  }
  return file.is_read;
}

// An upload loses folders and renames files, Windows ignores case, and a Makefile may have had -I.
// So an include is looked for by its last part, in the whole hand-in.
void Code::follow_includes(const CodeFile& file, const toolchain::Source& source,
                           Assembly& assembly) {
  if (!is_like_c(file)) return;
  for (const Include& include : includes_in(file.text)) {
    const std::string written = include.name();
    const fs::path name = replace_all(written, "\\", "/"), folder = file.name.parent_path();
    const bool is_angled = !include.is_quoted();
    const bool is_standard = is_angled && !name.has_extension() && !name.has_parent_path();
    if (is_standard || name.is_absolute() || source.is_supplied(written)) continue;
    const std::string wanted = to_lower(name.filename().native());
    const fs::path expected = (folder / name).lexically_normal();
    const auto is_called_so = [&](const CodeFile& other) {
      return to_lower(other.name.filename().native()) == wanted || plain_name(other.name) == wanted;
    };
    CodeFile* found = nullptr;
    for (CodeFile& other : files_) {
      if (!is_called_so(other)) continue;
      if (!found || serves_better(other, *found, expected.parent_path())) found = &other;
    }
    if (!found || found == &assembly.main() || !read(*found)) continue;
    for (const CodeFile& other : files_) {
      const bool is_beside = other.name.parent_path() == found->name.parent_path();
      if (is_beside && &other != found && is_called_so(other))
        assembly.older.insert(other.entry.path);
    }
    assembly.expected_headers.emplace((folder / written).lexically_normal(), found);
    if (is_angled) assembly.include_folders.insert(folder);
    assembly.included.insert(found);
    if (contains(assembly.files, found)) continue;
    assembly.files.push_back(found);
    follow_includes(*found, source, assembly);
  }
}

Assembly Code::assemble(const CodeFile& main, const toolchain::Source& source,
                        const std::set<std::string>& wanted) {
  Assembly assembly;
  for (const CodeFile* next = &main; next;) {
    assembly.files.push_back(next);
    follow_includes(*next, source, assembly);
    next = nullptr;
    for (const CodeFile& unit : files_) {
      if (!is_needed(unit, assembly, wanted)) continue;
      if (!next || serves_better(unit, *next, main.name.parent_path())) next = &unit;
    }
  }
  return assembly;
}

toolchain::Source source_of(const Assembly& assembly, toolchain::Source source) {
  toolchain::MemoryFolder folder{.include_folders = assembly.include_folders};
  for (const CodeFile* file : assembly.files) {
    const bool is_unit = !assembly.included.contains(file);
    // A module is imported by the name that its author gave it.
    const fs::path name =
        is_unit && file != &assembly.main() ? without_copy_mark(file->name) : file->name;
    if (folder.files.emplace(name, file->text).second && is_unit) folder.units.push_back(name);
  }
  for (const auto& [place, header] : assembly.expected_headers) {
    folder.forwards.emplace(place, header->name);
  }
  source.path = assembly.main().name;
  source.in_memory = std::make_shared<toolchain::MemoryFolder>(std::move(folder));
  return source;
}

}  // namespace judge::grade
