#include "commands/export/latex.hpp"
#include "commands/export/steps.hpp"
#include "packages/package.hpp"

namespace judge {
namespace {

/// DOMjudge shows a PDF, HTML or text file, and no LaTeX.
void export_plain_statement(Exporting& exporting, const fs::path& home) {
  for (const fs::path name : {"statement.pdf", "problem.pdf", "problem.html"}) {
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

bool is_picture_in(const fs::path& home, const fs::path& file) {
  std::error_code absent;
  return contains(Strings{".png", ".jpg", ".jpeg", ".pdf"}, to_lower(file.extension().native())) &&
         fs::is_regular_file(file, absent) && is_within(fs::canonical(file), fs::canonical(home));
}

void export_statement(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  const fs::path home = Workspace(problem.workspace).problem_folder(problem.name);
  const fs::path folder =
      exporting.root / (exporting.is_legacy() ? "problem_statement" : "statement");
  std::string text = problem.about.statement.empty() ? "" : read_text(problem.about.statement);
  if (text.empty()) exporting.note("the problem has no statement");
  if (problem.about.statement.extension() != ".tex") {
    text = latex_of_markdown(exporting, text, home, folder);
  } else {
    if (text.find("\\problemname") == std::string::npos) {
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
