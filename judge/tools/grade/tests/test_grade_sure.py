"""`judge grade` gives each student the right grade, or none and a reason."""

import csv
import io
import json
import zipfile

import pytest

from classes import PYTHON, grade, read_csv, set_problem
from course_systems import SYSTEMS, make_class
from fixtures import DIFFERENCE, SUM
from packages import zipped

HEADING = ["Identifier", "Full name", "Status", "Grade", "Maximum Grade"]


def write_roster(ws, rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    ws.write("roster.csv", text.getvalue())


def uploaded(ws):
    """The first column with a grade's name, of each row."""
    rows = read_csv(ws.root / "out/roster.csv")
    column = [name for name in rows[0] if name.startswith(("Grade", "Note", "Sum", "Lab"))]
    return [row[column[0]] for row in rows]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed, awkward", [(1, False), (2, True), (3, True)])
def test_each_student_has_the_right_grade_or_is_listed(ws, system, seed, awkward):
    set_problem(ws)
    people = make_class(seed, 16, awkward)
    files, roster = system(people)
    write_roster(ws, roster)
    done, _ = grade(ws, files, "sum", "--roster", "roster.csv", status=None)
    assert (ws.root / "out").exists(), done.stderr
    students = json.loads((ws.root / "out/results.json").read_text())["students"]
    listed = 0
    for person, cell, student in zip(people, uploaded(ws)[-len(people):], students):
        if student["total"] is None:
            listed += 1
            assert cell in ("", "Needs Grading"), person
            assert f"  {student['label']}: " in done.stdout.partition("No grade yet")[2]
        else:
            assert (cell, student["total"]) == (f"{person.grade}.00", person.grade), person
            assert not person.is_draft and not person.is_lost
    assert done.returncode == (2 if listed else 0) and listed < len(people)
    assert ("No grade yet" in done.stdout) == bool(listed)
    assert awkward or [student["notes"] for student in students] == [[]] * len(people)


def test_ids_that_match_under_other_names_give_no_grade(ws):
    set_problem(ws)
    write_roster(ws, [HEADING, ["Participant 8", "Ann", "Submitted", "", "10"],
                      ["Participant 7", "Bob", "Submitted", "", "10"]])
    done, _ = grade(ws, {"Ann_7_assignsubmission_file/a.c": SUM,
                         "Bob_8_assignsubmission_file/a.c": DIFFERENCE},
                    "sum", "--roster", "roster.csv", status=2)
    assert uploaded(ws) == ["", ""]
    assert 'Ann #8: "Ann" (7) may belong to this student or to another' in done.stdout


def test_what_may_hold_the_work_and_was_not_read_gives_no_grade(ws):
    set_problem(ws)
    ws.problem("other")
    done, rows = grade(ws, {
        "Lab_ann_attempt_2031-01-01-10-00-00_sum.c": SUM,
        "Lab_ann_attempt_2031-01-02-10-00-00_other.c": SUM,
        "Lab_bob_attempt_2031-01-01-10-00-00.txt": "Name: Bob (bob)\nSubmission Field:\n" + SUM,
        "Lab_cy_attempt_2031-01-01-10-00-00_sum.c": SUM,
        "Lab_cy_attempt_2031-01-01-10-00-00_other.rar": "Rar!",
        "Lab_di_attempt_2031-01-01-10-00-00_sum.c": SUM}, "sum", "other", status=2)
    assert [(row["total"], row["sum"], row["other"]) for row in rows.values()] == [
        ("", "", "100"), ("", "", ""), ("", "100", ""), ("100", "100", "0")]
    for words in ("ann: the latest attempt may need",
                  "bob: the judge found no program that it can run in receipt.txt",
                  "cy: other.rar may be part of the solution", "3 with no grade; the mean is 100 "):
        assert words in done.stdout


def test_names_in_a_legacy_encoding(ws):
    class Unflagged(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode("big5"), self.flag_bits

    set_problem(ws)
    with zipfile.ZipFile(ws.root / "big5.zip", "w") as archive:
        for name in ("hw/許甲/main.py", "hw/許乙/main.py", "hw/王成功.py"):
            archive.writestr(Unflagged(name), PYTHON)
    command = ["grade", "big5.zip", "sum", "--out", "out"]
    assert ws.judge(*command).stderr.count("--names-encoding") == 1
    assert [row["total"] for row in read_csv(ws.root / "out/grades.csv")] == ["100"] * 3
    (ws.root / "out").rename(ws.root / "misread")  # It would keep the misread names' grades.
    assert "--names-encoding" not in ws.judge(*command, "--names-encoding", "big5").stderr
    assert {row["student"] for row in read_csv(ws.root / "out/grades.csv")} == {
        "許甲", "許乙", "王成功"}
    assert "no encoding" in ws.judge(*command, "--names-encoding", "nope", status=2).stderr


def test_a_reference_that_fails_stops_the_grading(ws):
    set_problem(ws)
    ws.write("testdata/sum/3.out", "-1\n")
    done, rows = grade(ws, {"ann.c": SUM, "bob.c": SUM}, status=2)
    assert rows is None and "the reference solution of sum gets WA on test case 3" in done.stderr
    assert grade(ws, {"ann.c": SUM, "bob.c": SUM}, "sum", "--force")[1]["ann"]["total"] == "75"


def test_the_teacher_is_told_of_a_problem_without_a_sample(ws):
    set_problem(ws)
    assert "sum has no sample" in grade(ws, {"ann.c": SUM, "bob.c": SUM})[0].stderr
    set_problem(ws, cases=[{"name": "1", "sample": True}])
    assert "sample" not in grade(ws, {"ann.c": SUM, "bob.c": SUM})[0].stderr


def test_a_tangle_of_files_costs_only_its_student(ws):
    def modules(count):
        imports = "".join(f"    import m{number}\n" for number in range(count))
        return zipped({"main.py": "import m0\n" + PYTHON,
                       **{f"m{number}.py": "def unused():\n" + imports for number in range(count)}})

    headers = {"main.c": '#include "a.h"\n' * 500 + SUM, **{f"{n}/a.h": "" for n in range(400)}}
    set_problem(ws)
    done, rows = grade(ws, {"ann/a.zip": modules(400), "bob/a.zip": zipped(headers), "cy/a.c": SUM,
                            "di/a.zip": zipped({f"{n}.c": "int x;" for n in range(45_000)})},
                       status=2)
    assert [row["total"] for row in rows.values()] == ["100", "", "100", ""]
    assert "bob: too many files of this submission use one another" in done.stdout


@pytest.mark.parametrize("roster, folders, flags, cells", [
    ("Student,Tutor|Ann Lee,Sue Tee|Bob Ray,Sue Tee|Cy Fox,Tom Tutor",
     "Ann Lee|Bob Ray|Tom Tutor", "", "100.00|50.00|"),
    ("Login,Reviews|ann,bob|bob,ann|cy,", "ann|bob", "", "100.00|50.00|0.00"),
    ("Name,|Ann Lee,|Cy Poe,exchange student|Dee Fox,", "Ann Lee|Cy Poe", "", "100.00|50.00|0.00"),
    ("Student ID,Name|2024001,Ann Alder|2024002,Bob Birch|2024003,Cy Cedar",
     "2024001_AnnAlder|hw1_2024002", "", "100.00|50.00|0.00"),
    ("Student ID,Name|2024001,Ann Alder|2024002,Bob Birch|2024003,Cy Cedar",
     "2024001_BobBirch|2024003", "", "||50.00"),
    ("Login,Name|wei.li,Wei Li|wei.li2,Wei Li", "wei.li|wei.li2", "", "100.00|50.00"),
    ("No.,Name,Team|1,Ann,2|2,Bob,1|3,Cy,1", "1|2", "", "||"),
    ("No.,Name,Team|1,Ann,2|2,Bob,1|3,Cy,1", "1|2", "--column Team", "50.00|100.00|100.00"),
    ("Login,Team|ann,A|bob,A|cy,B|di,C", "ann|cy", "", "100.00||50.00|0.00"),
    ("Login,Team|ann,A|bob,A|cy,A", "ann|bob", "", "100.00|50.00|0.00"),
    ("Login,Name|ann,Ann|bob,Bob|,Average", "ann|bob", "--column Login", "100.00|50.00|"),
    ("Grade,Maximum Grade,Group,Full name,Identifier|,100,Red,Ann,Participant 1",
     "Red_5_assignsubmission_file", "", "100.00"),
    ("Student,ID,Sum (1)|Points Possible,,100|Mu\u0308ller,101,|Absent,102,",
     "müller_101_5_a", "", "100|100.00|0.00"),
    ("Old,New,Lab|ann,bob,|bob,ann,", "ann|bob", "--column Lab --column New", "50.00|100.00"),
    ("Identifier,Full name,Status,Grade,Maximum Grade|Participant 1,Ann,Submitted,,100|"
     "Participant 2,Bob,No submission - Extension granted until: Friday,,100",
     "Ann_1_assignsubmission_file", "", "100.00|")])
def test_lists_as_teachers_keep_them(ws, roster, folders, flags, cells):
    """The second folder has a program for half the marks."""
    set_problem(ws)
    ws.write("roster.csv", roster.replace("|", "\n"))
    files = {f"{name}/a.c": DIFFERENCE if at == 1 else SUM
             for at, name in enumerate(folders.split("|"))}
    done, _ = grade(ws, files, "sum", "--roster", "roster.csv", *flags.split(), status=None)
    assert uploaded(ws) == cells.split("|")
    assert done.stdout.count("  what to do: ") == cells.split("|").count("")


def test_two_columns_that_name_the_hand_ins_differently_need_a_choice(ws):
    set_problem(ws)
    ws.write("roster.csv", "Login,Username\nann,bob\nbob,ann\n")
    done, rows = grade(ws, {"ann.c": SUM, "bob.c": SUM}, "sum", "--roster", "roster.csv", status=2)
    assert rows is None and "which column of roster.csv has the names" in done.stderr


def test_a_heading_that_is_not_known_gets_no_zero(ws):
    set_problem(ws)
    ws.write("roster.csv", "Öğrenci\nann\nbob\ncy\n")
    _, rows = grade(ws, {"ann.c": SUM, "bob.c": SUM}, "sum", "--roster", "roster.csv", status=2)
    assert [row["total"] for row in rows.values()] == ["", "100", "100", "0"]


def test_a_file_named_for_a_missing_program_gives_no_grade(ws):
    set_problem(ws)
    ws.problem("other")
    done, rows = grade(ws, {"ann/sum.c": SUM, "ann/other.pdf": SUM, "bob/sum.c": SUM,
                            "bob/other.c": "\n", "bob/other/README.md": "Task"},
                       "sum", "other", status=2)
    assert [row["total"] for row in rows.values()] == ["", "100"]
    assert "ann: other.pdf may be part of the solution" in done.stdout
