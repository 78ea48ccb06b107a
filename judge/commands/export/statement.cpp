#include <cmark-gfm.h>

#include "commands/export/latex.hpp"
#include "commands/export/steps.hpp"
#include "packages/package.hpp"

namespace judge {
namespace {

const Strings kPlainStatements{"statement.pdf", "problem.pdf", "problem.html"};
const Strings kLatexPictures{".png", ".jpg", ".jpeg", ".pdf"};

/// Whether LaTeX reads its format, and it really lies in the problem's folder.
bool is_picture_in(const fs::path& home, const fs::path& file) {
  return contains(kLatexPictures, to_lower(file.extension().native())) && is_file(file) &&
         is_within(fs::canonical(file), fs::canonical(home));
}

/// The addresses of the pictures and links, and of HTML's `src="…"`.
Strings files_in_markdown(std::string_view text) {
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(document.get()),
                                                                cmark_iter_free);
  Strings names;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    if (const char* url = cmark_node_get_url(cmark_iter_get_node(walk.get()))) names.push_back(url);
  }
  const Strings pieces = split(text, '"');
  for (size_t i = 1; i < pieces.size(); ++i) {
    if (pieces[i - 1].ends_with("src=")) names.push_back(pieces[i]);
  }
  return names;
}

/// Any command may show a picture by its whole name, but only two take one without its ending.
Strings files_in_latex(std::string_view text) {
  Strings names;
  const Strings pieces = split(text, '{');
  for (size_t i = 1; i < pieces.size(); ++i) {
    const std::string argument = pieces[i].substr(0, pieces[i].find('}'));
    names.push_back(argument);
    if (mentions(pieces[i - 1], "\\includegraphics") ||
        (i > 1 && pieces[i - 2].ends_with("\\illustration"))) {
      for (const std::string& ending : kLatexPictures) names.push_back(argument + ending);
    }
  }
  return names;
}

/// DOMjudge shows a PDF, HTML or text file, and no LaTeX.
void export_plain_statement(Exporting& exporting, const fs::path& home) {
  for (const fs::path name : kPlainStatements) {
    if (!fs::is_regular_file(fs::symlink_status(home / name))) continue;
    return copy_tree(home / name, exporting.root / ("problem" + name.extension().native()));
  }
  const fs::path& statement = exporting.problem.about.statement;
  if (statement.extension() == ".tex") {
    exporting.note("DOMjudge shows no LaTeX; compile the statement to statement.pdf beside it");
  } else if (!statement.empty()) {
    write_file(exporting.root / "problem.txt", read_text(statement));
  }
}

std::string latex_of_markdown(Exporting& exporting, const std::string& markdown,
                              const fs::path& home, const fs::path& folder) {
  std::map<fs::path, std::string> names;
  const auto bring_picture = [&](const std::string& url) -> std::optional<std::string> {
    const fs::path file = fs::path(url).lexically_normal();
    if (!is_picture_in(home, home / file)) {
      exporting.note(fmt::format(
          "left out, as it is no PNG, JPEG or PDF in the problem's folder: the picture {}", url));
      return std::nullopt;
    }
    if (names.contains(file)) return names[file];
    std::string name = kattis_name_of(fs::path(file).replace_extension().native());
    const std::string ending = to_lower(file.extension().native());
    while (fs::exists(folder / (name + ending))) name += '_';
    copy_tree(home / file, folder / (name + ending));
    return names[file] = name + ending;
  };
  std::string latex = latex_statement(exporting.title(), markdown, bring_picture);
  if (const Strings strange = beyond_pdflatex(latex); !strange.empty()) {
    exporting.note("pdfLaTeX needs a further package for the statement's characters " +
                   list_some(strange, 5));
  }
  return latex;
}

}  // namespace

std::map<fs::path, fs::path> files_of_statement(const fs::path& statement, const fs::path& home) {
  const std::string text = statement.empty() ? "" : read_text(statement);
  Strings named = statement.extension() == ".tex" ? files_in_latex(text) : files_in_markdown(text);
  for (std::string& name : named) name = fs::path(name).lexically_normal();
  std::map<fs::path, fs::path> files;
  for (const fs::path& file : fs::recursive_directory_iterator(home)) {
    if (!fs::is_regular_file(fs::symlink_status(file))) continue;
    const std::string name = file.lexically_relative(home);
    const bool is_picture = is_picture_in(home, file) || file.extension() == ".svg";
    if (contains(kPlainStatements, name) || (is_picture && contains(named, name)))
      files[name] = file;
  }
  return files;
}

void export_statement(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  const fs::path home = exporting.home();
  const fs::path folder =
      exporting.root / (exporting.is_legacy() ? "problem_statement" : "statement");
  std::string text = problem.about.statement.empty() ? "" : read_text(problem.about.statement);
  if (text.empty()) exporting.note("the problem has no statement");
  if (problem.about.statement.extension() != ".tex") {
    text = latex_of_markdown(exporting, text, home, folder);
  } else {
    if (!mentions(text, "\\problemname")) {
      text.insert(0, latex_statement(exporting.title(), "", {}));
    }
    for (const fs::path& file : list_folder(home)) {
      if (is_picture_in(home, file)) copy_tree(file, folder / file.filename());
    }
  }
  write_file(folder / "problem.en.tex", text);
  export_plain_statement(exporting, home);
}

}  // namespace judge
