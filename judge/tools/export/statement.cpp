#include "lib/support/error.hpp"
#include "tools/export/latex.hpp"
#include "tools/export/steps.hpp"
#include "tools/export/visible_text.hpp"
#include "tools/shared/packages/package.hpp"

namespace judge {
namespace {

const Strings kLatexPictures{".pdf", ".png", ".jpg", ".jpeg"};  // In LaTeX's order of preference.

bool is_picture(const fs::path& file) {
  const std::string extension = lower_extension(file);
  return contains(kLatexPictures, extension) || extension == ".svg" || extension == ".gif";
}

/// The path within `home` of the picture that a statement names, or an empty path. A symbolic link
/// does not count, since it may lead to a secret.
fs::path find_picture(const fs::path& home, const std::string& address) {
  const std::string path = replace_all(address.substr(0, address.find_first_of("#?")), "%20", " ");
  for (const char* extension : {"", ".pdf", ".png", ".jpg", ".jpeg", ".PNG", ".JPG", ".svg"}) {
    fs::path name = fs::path(path + extension).lexically_normal();
    if (is_picture(name) && name.is_relative() && is_file(home / name) &&
        fs::canonical(home / name) == fs::canonical(home) / name) {
      return name;
    }
  }
  return {};
}

void copy_pictures(const fs::path& home, const Strings& addresses, const fs::path& target) {
  for (const std::string& address : addresses) {
    const fs::path name = find_picture(home, address);
    if (!name.empty() && !fs::exists(target / name)) copy_tree(home / name, target / name);
  }
}

/// The statement as a PDF or HTML file, or an empty path.
fs::path find_compiled_statement(const fs::path& home) {
  for (const char* name : {"statement.pdf", "problem.pdf", "problem.html"}) {
    if (fs::is_regular_file(fs::symlink_status(home / name))) return home / name;
  }
  return {};
}

/// DOMjudge shows a PDF, HTML or text file, but no LaTeX.
void export_domjudge_statement(Exporting& exporting) {
  const fs::path& statement = exporting.problem.about.statement;
  if (const fs::path compiled = find_compiled_statement(exporting.home()); !compiled.empty()) {
    copy_tree(compiled, exporting.root / ("problem" + compiled.extension().native()));
  } else if (statement.extension() == ".tex") {
    exporting.note(
        "DOMjudge cannot show LaTeX; compile the statement to statement.pdf in the same folder");
  } else if (!statement.empty()) {
    write_file(exporting.root / "problem.txt", read_visible_text(statement).text);
  }
}

/// Returns a statement as Kattis's LaTeX, and copies its pictures into `folder`.
std::string latex_of(Exporting& exporting, const fs::path& source, const fs::path& folder) {
  const fs::path home = exporting.home();
  const VisibleText visible = source.empty() ? VisibleText() : read_visible_text(source);
  if (source.extension() == ".tex") {
    Strings pictures = visible.pictures;  // A macro may show others, so all beside it go along.
    for (const fs::path& file : list_folder(home)) pictures.push_back(file.filename());
    copy_pictures(home, pictures, folder);
    const bool has_title = mentions(visible.text, "\\problemname");
    return (has_title ? "" : latex_statement(exporting.problem.title_or_name(), "", {})) +
           read_text(source);
  }
  std::map<fs::path, std::string> names;
  const auto bring_picture = [&](const std::string& url) -> std::optional<std::string> {
    const fs::path file = find_picture(home, url);
    const std::string extension = lower_extension(file);
    if (!contains(kLatexPictures, extension)) {
      exporting.note(
          fmt::format("left out, because it is not a PNG, JPEG or PDF file in the problem's "
                      "folder: the picture {}",
                      url));
      return std::nullopt;
    }
    if (names.contains(file)) return names[file];
    std::string name = kattis_name_of(fs::path(file).replace_extension().native());
    while (fs::exists(folder / (name + extension))) name += '_';
    copy_tree(home / file, folder / (name + extension));
    return names[file] = name + extension;
  };
  std::string latex =
      latex_statement(exporting.problem.title_or_name(), visible.text, bring_picture);
  if (const Strings strange = beyond_pdflatex(latex); !strange.empty()) {
    exporting.note("pdfLaTeX needs an extra package for these characters of the statement: " +
                   list_some(strange, 5));
  }
  return latex;
}

}  // namespace

void copy_visible_statement(Exporting& exporting, const fs::path& target) {
  const fs::path home = exporting.home(), statement = exporting.problem.about.statement;
  // Nothing shows what a PDF holds, so it is used only where students could not read the source.
  const bool needs_compiled = statement.empty() || statement.extension() == ".tex";
  const fs::path compiled = needs_compiled ? find_compiled_statement(home) : fs::path();
  if (statement.empty() && compiled.empty()) exporting.note("the problem has no statement");
  for (const fs::path& file : {statement, compiled}) {
    if (file.empty()) continue;
    if (file.extension() == ".pdf") {
      copy_tree(file, target / file.filename());
      continue;
    }
    const VisibleText visible = read_visible_text(file);
    if (!visible.unsafe_command.empty()) {
      if (!compiled.empty()) continue;
      throw Error("{} uses {}, which can hide text from the reader; compile it to {} for students",
                  display_path(file), visible.unsafe_command, display_path(home / "statement.pdf"));
    }
    write_file(target / file.filename(), visible.text);
    copy_pictures(home, visible.pictures, target);
  }
  Strings left_out = files_below(home);
  std::erase_if(left_out,
                [&](const auto& name) { return !is_picture(name) || fs::exists(target / name); });
  if (left_out.empty()) return;
  exporting.note("pictures left out, because the statement does not show them or they are links: " +
                 list_some(left_out));
}

Strings export_statements(Exporting& exporting) {
  const Description& about = exporting.problem.about;
  const fs::path home = exporting.home();
  const fs::path folder =
      exporting.root / (exporting.is_legacy() ? "problem_statement" : "statement");
  std::map<std::string, fs::path> sources;
  for (const fs::path& file : list_folder(home)) {
    const bool is_text = file.extension() == ".tex" || file.extension() == ".md";
    if (is_text && file.stem().stem() == "problem" && file.stem().has_extension()) {
      sources[file.stem().extension().native().substr(1)] = file;  // As in problem.sv.tex.
    }
  }
  sources[about.language.empty() ? "en" : about.language] = about.statement;
  if (about.statement.empty()) exporting.note("the problem has no statement");
  Strings languages;
  for (const auto& [language, source] : sources) {
    if (language.size() > 5 || kattis_name_of(language) != language) {
      throw Error(R"(Kattis needs a code such as "fr" for a statement's language, not "{}")",
                  language);
    }
    write_file(folder / ("problem." + language + ".tex"), latex_of(exporting, source, folder));
    languages.push_back(language);
  }
  export_domjudge_statement(exporting);
  return languages;
}

}  // namespace judge
