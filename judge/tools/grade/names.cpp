#include "tools/grade/names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>

#include "lib/source/extensions.hpp"
#include "lib/support/printable.hpp"

namespace judge::grade {
namespace {

/// Text that is not UTF-8 stays as it is.
std::string composed(std::string_view text, int options = 0) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &mapped, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | options));
  if (size < 0) return std::string(text);
  std::string result(mapped, mapped + size);
  std::free(mapped);
  return result;
}

bool is_in_word(char byte) { return is_letter(byte) || is_digit(byte) || (byte & 0x80) != 0; }

}  // namespace

std::string readable_name(std::string_view name) {
  std::string text = printable_line(composed(name));
  text = replace_all(replace_all(text, "\\u200c", "\u200c"), "\\u200d", "\u200d");
  return std::string(trim(replace_all(text, "\\u00a0", " ")));
}

std::string folded(std::string_view name) {
  return composed(name, UTF8PROC_CASEFOLD | UTF8PROC_COMPAT);
}

std::string name_key(std::string_view name) {
  std::string text = folded(team_key(replace_all(name, "’", "")));
  std::ranges::replace_if(text, std::not_fn(is_in_word), ' ');
  Strings words = split_words(text);
  if (std::ranges::none_of(text, is_digit)) std::ranges::sort(words);
  return join(words, " ");
}

std::string team_key(std::string_view name) {
  std::string text = replace_all(composed(name), "_", " ");
  std::erase_if(text, [](char byte) { return contains(std::string_view("&<>\"`|':/\\"), byte); });
  return join(split_words(text), " ");
}

Strings name_words(std::string_view name) {
  // Letters outside ASCII form words of their own, since Chinese puts no space before "sum".
  std::string spaced = " ";
  for (const char byte : name) {
    if ((byte & 0x80) != (spaced.back() & 0x80)) spaced += ' ';
    spaced += is_in_word(byte) ? byte : ' ';
  }
  return split_words(composed(to_lower(join(words_of_name(spaced), " "))));
}

bool spells(std::string_view name, std::string_view phrase) {
  const Strings words = name_words(name);
  const std::string wanted = join(name_words(phrase), "");
  for (size_t first = 0; first < words.size(); ++first) {
    std::string spelled;
    for (size_t at = first; at < words.size() && spelled.size() < wanted.size(); ++at) {
      if ((spelled += words[at]) == wanted) return true;
    }
  }
  return false;
}

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string first_part(const std::string& path) { return path.substr(0, path.find('/')); }

fs::path without_txt(const fs::path& file) {
  const bool is_doubled = lower_extension(file) == ".txt" && file.stem().has_extension();
  return is_doubled ? file.parent_path() / file.stem() : file;
}

fs::path without_copy_mark(const fs::path& file) {
  std::string stem = file.stem();
  for (const std::string_view mark : {" - copy", " copy"}) {
    stem.resize(std::min(to_lower(stem).find(mark), stem.size()));
  }
  if (const size_t at = stem.find_last_of("-("); at != std::string::npos && at > 0) {
    if (is_number(replace_all(stem.substr(at + 1), ")", ""))) stem.resize(at);
  }
  return file.parent_path() / (std::string(trim(stem)) + file.extension().native());
}

bool is_build_file(const fs::path& file) {
  return contains(Strings{"makefile", "gnumakefile", "cmakelists.txt"},
                  to_lower(file.filename().native()));
}

bool is_document_name(const fs::path& file) {
  static const Strings kExtensions = split_words(
      ".pdf .doc .docx .odt .rtf .pages .md .rst .tex .htm .html .ppt .pptx .xls .xlsx .ods .png "
      ".jpg .jpeg .gif .bmp .svg .heic "
      ".csv .tsv .json .xml .yml .yaml .toml .ini .cfg .db .log .lock .in .out .ans "
      ".exe .o .obj .a .so .dll .class .jar .pyc .pdb .ilk .d .cmake "
      ".sln .vcxproj .filters .user .iml .cbp .layout .depend .dev .win .pro .pbxproj .plist "
      ".properties .code-workspace");
  static const Strings kStems = split_words("readme license receipt");
  static const Strings kBuildFolders = split_words("venv env build target x64 debug release");
  const fs::path name = to_lower(file.native());
  const auto is_build_folder = [](const fs::path& part) { return contains(kBuildFolders, part); };
  if (has_source_extension(name) || has_header_extension(name)) return false;
  return contains(kExtensions, name.extension()) || contains(kStems, name.stem()) ||
         is_build_file(name) ||
         std::ranges::any_of(name.parent_path().parent_path(), is_build_folder);
}

bool looks_like_code(std::string_view text) {
  for (size_t at = 2; at < text.size(); ++at) {
    if (text[at] == '(' && is_letter(text[at - 1]) && is_letter(text[at - 2])) return true;
  }
  return mentions(text, "#include");
}

}  // namespace judge::grade
