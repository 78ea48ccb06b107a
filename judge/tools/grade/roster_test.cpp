#include "tools/grade/roster.hpp"

#include <gtest/gtest.h>

#include "lib/support/temp_folder.hpp"
#include "lib/support/testing.hpp"
#include "tools/grade/matching.hpp"

namespace judge::grade {
namespace {

/// `|` stands for the separator, and `<1>` and `<2>` for the grades of the first two students.
const std::string kWorksheet =
    "Identifier|Full name|Email address|Status|Group|Grade|Maximum Grade|Feedback comments\r\n"
    "Participant 7|Zoë Test|zoe@example.org|Submitted|Red|<1>|12.50|\"\"\"Hi\"\",\nand; go\"\r\n"
    "Participant 8|Bob Test|bobby@example.org|Submitted - 2 hours late|Red|<2>|12.50|\r\n"
    "Participant 10|Di Test|di@example.org|No submission|Blue|9.00|12.50|\r\n";

std::string worksheet(const char* separator = ",", const char* first = "",
                      const char* second = "1.00") {
  return replace_all(replace_all(replace_all(kWorksheet, "|", separator), "<1>", first), "<2>",
                     second);
}

const std::string kCanvasExport =
    "Student,ID,SIS Login ID,Section,Essay (51),Lab 2 (52),Current Score\r\n"
    ",,,,Manual Posting,,\r\n"
    "    Points Possible,,,,5.00,20.00,(read only)\r\n"
    "\"Test, Zoë\",7,007,A,4.00,,80.00\r\n";

/// With these grades for the first members.
std::string uploaded(Roster roster, const Strings& grades) {
  for (size_t i = 0; i < grades.size(); ++i) roster.set_grade(roster.members[i], grades[i]);
  return roster.csv_to_upload();
}

class RosterTest : public testing::Test {
 protected:
  Roster read(const std::string& bytes, const std::string& column = "") {
    write_file(folder_.path() / "roster.csv", bytes, Existing::kReplace);
    warnings_.clear();
    return {folder_.path() / "roster.csv",
            column.empty() ? Strings{} : Strings{column},
            {"sum"},
            [&](const std::string& text) { warnings_ += text; }};
  }

  TempFolder folder_;
  std::string warnings_;
};

TEST_F(RosterTest, ReadsMoodlesWorksheetAsSpreadsheetsSaveIt) {
  const std::string filled = worksheet(",", "12.50", "6.25"), mark = "\xEF\xBB\xBF";
  const auto in_latin_1 = [](const std::string& text) { return replace_all(text, "ë", "\xEB"); };
  std::string utf_16 = "\xFF\xFE";
  for (const char byte : in_latin_1(worksheet("\t"))) utf_16 += {byte, '\0'};
  const std::vector<std::pair<std::string, std::string>> rows{
      {worksheet(), filled},
      {mark + worksheet(), mark + filled},
      {utf_16, filled},
      {"sep=;\r\nCourse 101;;;;\r\n;;;;\r\n" + worksheet(";"), filled},
      {in_latin_1(worksheet()), in_latin_1(filled)}};
  for (const auto& [saved, expected] : rows) {
    const Roster roster = read(saved);
    EXPECT_EQ(uploaded(roster, {"12.50", "6.25"}), expected);
    Strings members;
    for (const Member& member : roster.members) {
      members.push_back(member.id + (member.late ? " late " : " ") + member.grade);
    }
    EXPECT_EQ(members, (Strings{"7 ", "8 late 1.00", "10 9.00"}));
    EXPECT_EQ(mentions(warnings_, "is not UTF-8"), mentions(expected, "\xEB"));
  }
}

TEST_F(RosterTest, LosesNoRowToAHeadingThatIsNotCertain) {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"Ann Lee,ann\nBob Ray,bob\nCy Do,cy2\n", "Ann Lee|Bob Ray|Cy Do"},
      {"Name,\nAnn Lee,\nCy Poe,exchange student\nDee Fox,\n", "Ann Lee|Cy Poe|Dee Fox"},
      {"Ann Lee,\nCy Poe,Student\nDee Fox,Student\n", "Ann Lee|Cy Poe|Dee Fox"},
      {"Cy Poe,exchange student\nDee Fox,\n", "Cy Poe|Dee Fox"},
      {"Name,\nAnn Lee,\nTest Student,x\n", "Ann Lee|Test Student"},
      {"Student list\nNo.,Name\n1,Ann Lee\n", "Ann Lee"}};
  for (const auto& [text, names] : rows) {
    EXPECT_EQ(join(names_of(read(text).members), "|"), names);
    EXPECT_EQ(mentions(warnings_, "not read as students"), text.starts_with("Student list"));
  }
}

TEST_F(RosterTest, ReadsAMaximumOfAThousandOrAsks) {
  const auto blackboard = [](const std::string& maximum) {
    return "Username,\"Lab [Total Pts: " + maximum + " Score] |1\"\nann,\n";
  };
  for (const char* thousand : {"1,000", "1,000.00", "1.000,00", "1 000", "1000"}) {
    EXPECT_EQ(read(blackboard(thousand)).maximum, 1000) << thousand;
  }
  EXPECT_EQ(read(blackboard("12,5")).maximum, 12.5);
  for (const std::string& text :
       {blackboard("1.000"), replace_all(worksheet(), "12.50", "\"1,000\""),
        replace_all(kCanvasExport, "20.00", "\"1,000\"")}) {
    const std::string column = text.starts_with("Student") ? "Lab 2" : "";
    EXPECT_PRED2(mentions, error_of([&] { read(text, column); }), "decimals or thousands");
  }
}

TEST_F(RosterTest, TakesBlackboardsStatusForNoGrade) {
  const Roster roster = read(
      "Username,Lab [Total Pts: 10 Score] |1\nann,Needs Grading(9.00)\nbob,In Progress(8.00)\n");
  EXPECT_EQ(roster.members[0].status, Member::Status::kSubmitted);
  EXPECT_EQ(roster.members[1].status, Member::Status::kDraft);
  EXPECT_EQ(roster.members[0].grade + roster.members[1].grade, "");
}

TEST_F(RosterTest, ReadsAWorksheetInAnotherLanguage) {
  const Roster roster = read(
      "ID;Name;Fach;Status;Bewertung;Bestwertung;Geändert\n"
      "Teilnehmer/in7;Zoë Test;3;Abgegeben;;12,50;-\n"
      "Teilnehmer/in8;Bob Test;3;Abgegeben;;12,50;-\n");
  EXPECT_EQ(roster.column(), "Bewertung");
  EXPECT_EQ(roster.maximum, 12.5);
  EXPECT_EQ(uploaded(roster, {"12.50", "6.25"}),
            "ID,Name,Fach,Status,Bewertung,Bestwertung,Geändert\r\n"
            "Teilnehmer/in7,Zoë Test,3,Abgegeben,12.50,\"12,50\",-\r\n"
            "Teilnehmer/in8,Bob Test,3,Abgegeben,6.25,\"12,50\",-\r\n");
}

TEST_F(RosterTest, TakesNoAddedColumnForMoodlesGrade) {
  const std::string text =
      "ID,Name,Status,Bewertung,Bestwertung,Bonus,Gruppe\nTeilnehmer/in7,Ann,Abgegeben,,10,,1\n";
  EXPECT_PRED2(mentions, error_of([&] { read(text); }), "--column");
  EXPECT_EQ(read(text, "Bewertung").maximum, 10);
}

TEST_F(RosterTest, GivesAnyListAColumnOfGrades) {
  EXPECT_EQ(uploaded(read("Name;E-mail\nAnn;a@example.org\n"), {"7.00"}),
            "Name,E-mail,Grade\r\nAnn,a@example.org,7.00\r\n");
  EXPECT_EQ(uploaded(read("Name,Grade\nann\nbob\n"), {"7.00", ""}),
            "Name,Grade\r\nann,7.00\r\nbob,\r\n");
  EXPECT_EQ(uploaded(read("ann\nbob\n"), {"7.00"}), "ann,7.00\r\nbob,\r\n");
  EXPECT_EQ(uploaded(read("login,Lab 1\nann,\n", "Lab 1"), {"7.00"}),
            "login,Lab 1\r\nann,7.00\r\n");
}

TEST_F(RosterTest, TakesAFurtherHeadingForNoAbsentStudent) {
  const std::vector<HandIn> hand_ins{{.name = "ann", .spellings = {"ann"}}};
  for (const char* text : {"Login,Role\nann,Student\nLogin,Role\nbob,Student\n",
                           "Name,Kennung\nAnn A,ann\nName,Kennung\nBob B,bob\n",
                           "Login,Role\nann,Student\nUsername,\nbob,Student\n",
                           "Name,Team\nCy C,ann\nName,Team\nBob B,red\n"}) {
    const std::vector<Evidence> evidence = match(read(text), hand_ins);
    EXPECT_TRUE(evidence.at(1).may_be_heading) << text;
    EXPECT_FALSE(evidence.at(2).may_be_heading) << text;
  }
}

TEST_F(RosterTest, TakesCanvassOnlyColumnOrThatWhichNamesTheProblem) {
  for (const auto& [old, changed] : {std::pair{"Essay (51)", "Notes"}, {"Lab 2", "Lab: Sum"}}) {
    const Roster roster = read(replace_all(kCanvasExport, old, changed));
    EXPECT_EQ(uploaded(roster, {"20.00"}), "Student,ID,SIS Login ID,Section," + roster.column() +
                                               "\r\n    Points Possible,,,,20.00\r\n"
                                               "\"Test, Zoë\",7,007,A,20.00\r\n");
    EXPECT_PRED2(mentions, roster.column(), "(52)");
  }
}

TEST_F(RosterTest, RefusesWhatCannotBeFilledIn) {
  const std::vector<std::array<std::string, 3>> rows{
      {kCanvasExport, "", "roster.csv gets the grades: Essay (51), Lab 2 (52)"},
      {replace_all(kCanvasExport, "Points Possible", ""), "Essay", "no Points Possible for Essay"},
      {replace_all(kCanvasExport, ",7,", ",1.2E+14,"), "Essay", "not a whole number"},
      {replace_all(worksheet(), "Participant 8", "Participant 10"), "", "two rows with the id 10"},
      {replace_all(worksheet(), "9.00,12.50", "9.00,Good"), "", "the same maximum grade"},
      {replace_all(worksheet(), "12.50", "1e308"), "", "at most a million"},
      {replace_all(worksheet(), "Di Test", std::string(2000, 'x')), "", "than 1000 bytes"},
      {worksheet() + "\"open", "", "not a CSV file"},
      {"name,mark\n", "", "lists no student"}};
  for (const auto& row : rows) {
    EXPECT_PRED2(mentions, error_of([&] { read(row[0], row[1]); }), row[2]);
  }
}

}  // namespace
}  // namespace judge::grade
