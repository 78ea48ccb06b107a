"""The best of a student's programs counts, and less than full marks needs evidence."""

import json
import random
import shutil
import zipfile

import pytest

from classes import ADD_C, ADD_H, BROKEN, PRODUCT, PYTHON, USES_ADD, grade, read_csv, set_problem
from fixtures import DIFFERENCE, SUM
from untidy import HALF, HOPELESS, JUDGEABLE, set_problems, untidy_hand_in

MINUS = PYTHON.replace("+", "-")


def totals(rows):
    return {name: row["total"] for name, row in rows.items()}


def students(ws):
    listed = json.loads((ws.root / "out/results.json").read_text())["students"]
    return {student["label"]: student for student in listed}


def reasons(ws):
    return {label: "; ".join(doubt["reason"] for doubt in student["no_grade"])
            for label, student in students(ws).items() if student["no_grade"]}


@pytest.mark.parametrize("seed", [1, 2])
def test_an_untidy_class_gets_the_right_grades_or_none(ws, seed):
    """The last five students are late, and come in a second download."""
    rng = random.Random(seed)
    set_problems(ws)
    hand_ins = {f"s{number}": untidy_hand_in(rng, HOPELESS if number == 3 else JUDGEABLE)
                for number in range(20)}
    ws.write("list.csv", "\n".join(["Login", *hand_ins]))
    for names in (list(hand_ins)[:-5], list(hand_ins)[-5:]):
        files = {f"{name}/{path}": text for name in names
                 for path, text in hand_ins[name][0].items()}
        _, rows = grade(ws, files, "sum", "product", "--roster", "list.csv", status=2)
    assert totals(rows) == {name: "" if name == "s3" else str(total)
                            for name, (_, total) in hand_ins.items()}


def test_the_pairing_with_the_highest_total_counts(ws):
    set_problems(ws)
    both = PYTHON.replace("a + b", "a * b if a < 0 or a == 3 or a == 5 else a + b")
    done, rows = grade(ws, {
        "swapped/sum.py": PRODUCT, "swapped/product.py": PYTHON,
        "not greedy/sum.py": both, "not greedy/z.py": HALF["sum"], "one/sum.py": both},
        "sum", "product")
    assert {name: (row["total"], row["sum file"], row["product file"])
            for name, row in rows.items()} == {
        "swapped": ("200", "product.py", "sum.py"), "not greedy": ("150", "z.py", "sum.py"),
        "one": ("100", "sum.py", "")}
    assert all(student["notes"] == [] for student in students(ws).values())
    feedback = (ws.root / "out/feedback/not greedy.txt").read_text()
    assert "Graded files: z.py\nYour other programs that were tried: sum.py\n" in feedback


def test_a_program_that_needs_a_package_may_be_meant_for_any_problem(ws):
    set_problems(ws)
    grade(ws, {"ann/sum.c": "#include <absent.h>\n" + SUM, "ann/sum.py": PYTHON,
               "ann/product.py": HALF["product"], "bob/sum.c": BROKEN, "bob/product.py": PRODUCT},
          "sum", "product", status=2)
    assert list(reasons(ws)) == ["ann"] and "absent.h" in reasons(ws)["ann"]
    assert "also_judged" not in students(ws)["bob"]["grades"][0]  # That could not raise the total.


def test_pick_names_the_file_that_counts(ws):
    set_problem(ws)
    files = {"ann/a.py": PYTHON, "ann/Sum-1.py": MINUS, "ann/b.cs": "class P {}",
             "bob/a.py": PYTHON, "cy/src/b.py": PYTHON}
    _, rows = grade(ws, files, "sum", "--pick", "sum=sum.*", "--pick", "sum=src/*.py", status=2)
    assert totals(rows) == {"ann": "50", "bob": "", "cy": "100"}
    assert "asks for sum.* or src/*.py, but the submission has a.py" in reasons(ws)["bob"]
    for pick in ("other=a.py", "sum=", "a.py"):
        assert "as in sum=main.py" in grade(ws, files, "sum", "--pick", pick, status=2)[0].stderr


def test_too_many_programs_need_a_pick(ws):
    ws.problem()
    files = {"bob/a.py": PYTHON, "ann/z.py": PYTHON,
             **{f"ann/{number}.py": "input()" for number in range(30)}}
    done, _ = grade(ws, files, status=2)
    assert len(students(ws)["ann"]["grades"][0]["also_judged"]) == 20
    assert "31 programs" in reasons(ws)["ann"] and "--pick PROBLEM=GLOB" in done.stdout
    assert totals(grade(ws, files, "sum", "--pick", "sum=[az].py")[1])["ann"] == "100"


@pytest.mark.needs("export")
def test_what_was_handed_out_is_no_program(ws):
    ws.problem(pairs=[("0 0\n", ""), ("1 2\n", "3\n")], cases=[{"name": "2", "sample": True}])
    ws.judge("export", "sum", "handout.zip", "--samples")
    with zipfile.ZipFile(ws.root / "handout.zip") as archive:
        handout = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    files = {f"{student}/{name}": text for name, text in handout.items()
             for student in ("ann", "bob")}
    _, rows = grade(ws, {**files, "bob/mine.c": BROKEN}, "sum", "--force", status=2)
    assert totals(rows) == {"ann": "", "bob": "0"}  # The empty starter would pass the first case.


def test_a_file_that_is_not_accounted_for_withholds_less_than_full_marks(ws):
    set_problem(ws)
    others = {"Program.cs": "class P {}", "sum.ipynb": '{"cells": ["print(1)"]}', "a.rar": "\0",
              "unused.h": "int f();", "answer.txt": "System.Console.Write(1);"}
    files = {f"{name} {grade}/{path}": text for name, other in others.items()
             for grade, program in (("full", PYTHON), ("half", MINUS))
             for path, text in ((name, other), ("main.py", program))}
    done, rows = grade(ws, files, status=2)
    for name in others:
        assert (rows[f"{name} full"]["total"], rows[f"{name} half"]["total"]) == ("100", "")
        assert name in reasons(ws)[f"{name} half"] and rows[f"{name} half"]["sum"] == ""
    assert done.stdout.count("  what to do: ") == done.stdout.count("so far: 50 of 100") == 5


def test_a_failure_that_is_this_machines_gives_no_grade(ws):
    set_problem(ws)
    _, rows = grade(ws, {
        "package/a.py": "import absent_package\n" + PYTHON, "package/hello.py": "print(1)",
        "header/a.c": "#include <absent/header.h>\n" + SUM,
        "encoding/a.py": b"# Gr\xf6\xdfe\n" + PYTHON.encode(),
        "comment/a.c": b"// Gr\xf6\xdfe\n" + DIFFERENCE.encode(),
        "path/a.py": "open('C:/Users/me/zero.txt')\n" + PYTHON, "path/zero.txt": "0",
        "make/a.c": SUM.replace("+", "SIGN"), "make/Makefile": "CFLAGS=-DSIGN=+",
        "plain make/a.c": DIFFERENCE, "plain make/Makefile": "a: a.c"}, status=2)
    causes = {"package": "absent_package", "header": "absent/header.h", "encoding": "UTF-8",
              "path": "zero.txt", "make": "Makefile"}
    assert set(reasons(ws)) == set(causes)
    assert all(cause in reasons(ws)[name] for name, cause in causes.items())
    assert rows["comment"]["total"] == rows["plain make"]["total"] == "50"
    assert json.loads((ws.root / "out/results.json").read_text())["alike"][0]["students"] == [
        "comment", "plain make"]


def test_a_program_gets_what_it_had_on_the_students_machine(ws):
    set_problem(ws)
    _, rows = grade(ws, {
        "beside/a.py": "open(__file__[:-4] + 'zero.txt')\n" + PYTHON, "beside/zero.txt": "0",
        "own input/input.txt": "0 0", "own input/a.py": "import os, sys\n"
        "if os.path.exists('input.txt'): sys.stdin = open('input.txt')\n" + PYTHON,
        "variables/a.c": "extern long zero;\n" + SUM.replace("a + b", "a + b + zero"),
        "variables/globals.c": "long zero;\n", "no extension/homework": SUM})
    assert set(totals(rows).values()) == {"100"}


@pytest.mark.skipif(not shutil.which("javac"), reason="Java is not installed")
def test_java_that_is_not_utf_8_gives_no_grade(ws):
    set_problem(ws)
    grade(ws, {"ann.java": b"// Gr\xf6\xdfe\nclass Main { public static void main(String[] a) {} }",
               "bob.c": SUM}, status=2)
    assert "the encoding of ann.java" in reasons(ws)["ann"]


def test_an_input_with_no_final_newline_gives_no_grade_until_the_teacher_decides(ws):
    ws.problem(pairs=[("1 2", "3\n")])
    files = {"ann.py": "import sys\nprint(sum(map(int, sys.stdin.read()[:-1].split())))",
             "bob.py": PYTHON, "cy.py": MINUS}
    assert totals(grade(ws, files, status=2)[1]) == {"ann": "", "bob": "100", "cy": "0"}
    assert "final newline" in reasons(ws)["ann"]
    assert totals(grade(ws, files, "sum", "--raw")[1])["ann"] == "0"
    ws.write("testdata/sum/1.in", "1 2\n")
    assert totals(grade(ws, files)[1])["ann"] == "100"


def test_a_sample_that_could_not_be_judged_withholds_even_full_marks(ws):
    ws.problem(pairs=[("1 2\n", None), ("2 2\n", "4\n")], groups=[{"name": "all", "points": 10}],
               cases=[{"name": "1", "sample": True}, {"name": "2", "group": "all"}])
    _, rows = grade(ws, {"ann.c": SUM, "bob.c": SUM}, status=2)
    assert [rows["ann"][key] for key in ("total", "sum", "sum verdict")] == ["", "", "UNCHECKED"]


def test_an_empty_folder_is_no_zero_if_the_roster_says_submitted(ws):
    set_problem(ws)
    ws.write("list.csv", "Identifier,Full name,Status,Grade,Maximum Grade\n"
             "Participant 7,Ann,Submitted,,10\nParticipant 8,Bob,No submission,,10\n")
    _, rows = grade(ws, {"Ann_7_assignsubmission_file/": "", "Bob_8_assignsubmission_file/": ""},
                    "sum", "--roster", "list.csv", status=2)
    assert totals(rows) == {"Ann": "", "Bob": "0"}


def test_a_loose_file_may_be_a_students(ws):
    set_problem(ws)
    ws.write("list.csv", "Login\nann\nbob\ncy\ndi\n")
    _, rows = grade(ws, {"ann/a.py": PYTHON, "bob.txt": PYTHON, "cy.html": "", "notes.txt": ""},
                    "sum", "--roster", "list.csv", status=2)
    assert totals(rows) == {"ann": "100", "bob": "100", "cy": "", "di": "0"}


def test_a_hand_in_that_is_spread_over_attempts_gives_no_grade(ws):
    set_problem(ws)
    attempts = {"Ann": [{"add.c": ADD_C, "add.h": ADD_H}, {"main.c": USES_ADD}],
                "Bob": [{"main.py": PYTHON}, {"util.py": "x = 1"}],
                "Cy": [{"a.c": SUM}, {"a.c": BROKEN}], "Di": [{"a.c": SUM}, {"b.c": DIFFERENCE}]}
    _, rows = grade(ws, {f"{number}-9 - {name} - Sep 24, 2031 92{minute} PM/{path}": text
                         for number, (name, both) in enumerate(attempts.items())
                         for minute, files in enumerate(both) for path, text in files.items()},
                    status=2)
    assert totals(rows) == {"Ann": "", "Bob": "", "Cy": "0", "Di": "50"}


def test_a_folder_of_several_students_gives_no_grade(ws):
    set_problem(ws)
    files = {"secA/ann/a.c": SUM, "secA/bob/b.c": DIFFERENCE, "secB/cy/a.c": SUM}
    assert totals(grade(ws, files, status=2)[1]) == {"secA": "", "secB": ""}
    assert "several students: ann, bob" in reasons(ws)["secA"]
    shutil.rmtree(ws.root / "out")
    loose = {f"{section}/{section}{number}.c": SUM for section in "AB" for number in range(5)}
    assert totals(grade(ws, loose, status=2)[1]) == {"A": "", "B": ""}
    grade(ws, {f"{name}/{folder}/a.c": SUM for name in ("ann", "bob") for folder in ("v1", "v2")})


def test_a_large_download_of_late_students_keeps_the_one_who_was_on_time(ws):
    set_problem(ws)
    grade(ws, {"ann.c": DIFFERENCE})
    assert totals(grade(ws, {"bob.c": SUM, "cy.c": SUM})[1]) == {
        "ann": "50", "bob": "100", "cy": "100"}
    assert (ws.root / "out/feedback/ann.txt").is_file()


def test_a_secret_case_in_no_group_stops_the_grading(ws):
    set_problem(ws, groups=[{"name": "all", "points": 100}],
                cases=[{"name": "1", "sample": True}, {"name": "2", "group": "all"},
                       {"name": "3", "advisory": True}])
    done, rows = grade(ws, {"ann.c": DIFFERENCE, "bob.c": SUM}, status=2)
    assert rows is None and "the test case 4 of sum is in no subtask" in done.stderr


@pytest.mark.needs("edit")
@pytest.mark.parametrize("prompt, checker", [("Enter two numbers:", "numbers"),
                                             ("Enter 2 numbers:", "contains")])
def test_prompts_lead_to_a_checker_that_allows_them(ws, prompt, checker):
    set_problem(ws)
    files = {"ann.py": f"print('{prompt}')\n" + PYTHON, "bob.py": MINUS}
    done, _ = grade(ws, files)
    assert "At least 4 of the class's 6 WA verdicts" in done.stdout
    ws.judge(*done.stdout.partition("grade again: judge ")[2].splitlines()[0].split())
    manifest = json.loads((ws.root / "problems/sum/problem.json").read_text())
    assert manifest["checker"]["type"] == checker
    assert totals(grade(ws, files)[1]) == {"ann": "100", "bob": "50"}


def test_a_checker_is_advised_only_if_it_fixes_most_failures(ws):
    set_problem(ws)
    prompting = "print('Sum:')\n" + PYTHON
    for programs, is_advised in (([prompting, "print(0)"], False),
                                 ([prompting, MINUS, MINUS], False),
                                 ([prompting] * 2 + ["print(0)"] + [MINUS] * 3, True)):
        done, _ = grade(ws, {f"s{number}.py": text for number, text in enumerate(programs)})
        assert ("--compare" in done.stdout) == is_advised


@pytest.mark.parametrize("flags", [["--roster", "list.csv"], []])
def test_a_second_download_of_late_students_keeps_the_others(ws, flags):
    set_problem(ws)
    ws.write("list.csv", "Name\nann\nbob\ncy\ndi\n")
    grade(ws, {"ann.c": DIFFERENCE, "bob.cs": "class P {}"}, "sum", *flags, status=2)
    feedback = (ws.root / "out/feedback/ann.txt").read_text()
    for late in ("cy.c", "di.c"):
        _, rows = grade(ws, {late: SUM}, "sum", *flags, status=2)
    assert totals(rows) == {"ann": "50", "bob": "", "cy": "100", "di": "100"}
    assert "bob.cs" in reasons(ws)["bob"]
    assert (rows["ann"]["sum verdict"], rows["ann"]["sum file"]) == ("WA", "ann.c")
    assert (ws.root / "out/feedback/ann.txt").read_text() == feedback
    results = json.loads((ws.root / "out/results.json").read_text())["results"]
    assert {result["solution"] for result in results} == {"ann/ann.c", "cy/cy.c", "di/di.c"}
    if flags:
        assert [row["Grade"] for row in read_csv(ws.root / "out/roster.csv")] == [
            "50.00", "", "100.00", "100.00"]
    assert totals(grade(ws, {"di.c": SUM}, "sum=10", *flags, status=2)[1])["ann"] == ""


def test_a_grade_in_the_roster_is_kept_for_a_student_with_no_file(ws):
    set_problem(ws)
    ws.write("list.csv", "Login,Grade\nann,\nbob,70\ncy,EX\ndi,\n")
    arguments = ("sum", "--roster", "list.csv", "--keep-edits")
    _, rows = grade(ws, {"ann.c": SUM}, *arguments, status=2)
    assert totals(rows) == {"ann": "100", "bob": "70", "cy": "", "di": "0"}
    grade(ws, {"ann.c": SUM, "bob.c": SUM}, *arguments, status=2)
    assert [row["Grade"] for row in read_csv(ws.root / "out/roster.csv")] == [
        "100.00", "70", "EX", "0.00"]
