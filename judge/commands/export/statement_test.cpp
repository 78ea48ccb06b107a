#include <gtest/gtest.h>

#include "commands/export/steps.hpp"
#include "support/temp_folder.hpp"

namespace judge {
namespace {

Strings pictures_shown_by(const char* statement, const char* text) {
  const TempFolder home;
  for (const char* name : {"add.png", "a.png", "b c.jpg", "d.svg"}) {
    write_file(home.path() / name, "");
  }
  write_file(home.path() / statement, text);
  Strings names;
  for (const auto& [name, file] : files_of_statement(home.path() / statement, home.path())) {
    names.push_back(name);
  }
  return names;
}

TEST(Statement, BringsOnlyThePicturesThatItShows) {
  const Strings shown{"a.png", "b c.jpg", "d.svg"};
  EXPECT_EQ(pictures_shown_by("statement.md",
                              "$x_{add}$ `![](add.png)` ![](./a.png) ![][b] <img src=\"d.svg\">\n\n"
                              "[b]: <b c.jpg>"),
            shown);
  EXPECT_EQ(pictures_shown_by("statement.tex",
                              R"(\texttt{add} \includegraphics[width=.5\textwidth]{a}
                                 \illustration{.3}{b c}{add} \own{d.svg})"),
            shown);
}

}  // namespace
}  // namespace judge
