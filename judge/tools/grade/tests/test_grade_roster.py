"""`judge grade --roster`."""

import csv
import io
import json

import pytest

from classes import grade, set_problem
from fixtures import DIFFERENCE, SUM

MOODLE = [
    ["Identifier", "Full name", "Email address", "Status", "Group", "Grade", "Maximum Grade",
     "Last modified (grade)", "Feedback comments"],
    ["Participant 7", "Zoë Test", "zoe@example.org", "Submitted for grading", "Red", "", "12.50",
     "-", 'Say "hi",\nand; go'],
    ["Participant 8", "Bob Test", "bobby@example.org", "Submitted for grading - 2 hours late",
     "Red", "1.00", "12.50", "-", ""],
    ["Participant 9", "Cy Test", "cy@example.org", "No submission", "Blue", "", "12.50", "-", ""],
    ["Participant 10", "Di Test", "di@example.org", "No submission", "Blue", "9.00", "12.50", "-",
     ""]]
MOODLE_CLASS = {"Zoë Test_7_assignsubmission_file/a.c": SUM,
                "Bob Test_8_assignsubmission_file/a.c": DIFFERENCE,
                "Stray Test_99_assignsubmission_file/a.c": SUM}
CANVAS = [
    ["Student", "ID", "SIS Login ID", "Section", "Essay (51)", "Lab 2 (52)", "Current Score"],
    ["", "", "", "", "Manual Posting", "", ""],
    ["    Points Possible", "", "", "", "5.00", "20.00", "(read only)"],
    ["Test, Zoë", "7", "007", "A", "4.00", "", "80.00"],
    ["Test, Bob", "8", "bobby", "A", "", "", ""],
    ["Test, Cy", "9", "cy", "A", "", "", ""],
    ["Test, Di", "10", "di", "A", "", "EX", ""]]
CANVAS_CLASS = {"testzo_7_1_a.c": SUM, "testbob_LATE_8_2_a.c": DIFFERENCE, "testdi_10_3_a.c": SUM}


def saved(rows, encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding)


def with_column(rows, column, cells):
    start = len(rows) - len(cells)
    return rows[:start] + [[*row[:column], cell, *row[column + 1:]]
                           for row, cell in zip(rows[start:], cells)]


def fill(ws, roster, files, *flags, encoding="utf-8-sig", **options):
    set_problem(ws)
    ws.write("roster.csv", roster)
    done, rows = grade(ws, files, "sum", "--roster", "roster.csv", *flags, **options)
    if done.returncode:
        assert not (ws.root / "out").exists()
        return done.stderr
    with (ws.root / "out/roster.csv").open(newline="", encoding=encoding) as file:
        return done, rows, list(csv.reader(file))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_moodles_worksheet(ws, encoding):
    done, rows, filled = fill(ws, saved(MOODLE, encoding), MOODLE_CLASS, encoding=encoding)
    assert filled == with_column(MOODLE, 5, ["12.50", "6.25", "0.00", "9.00"])
    assert [(name, row["id"], row["late"], row["sum verdict"]) for name, row in rows.items()] == [
        ("Zoë Test", "7", "", "AC"), ("Bob Test", "8", "yes", "WA"),
        ("Cy Test", "9", "", "MISSING"), ("Di Test", "10", "", "MISSING"),
        ("Stray Test", "99", "", "AC")]
    assert "Stray Test: this submission matches nobody" in done.stdout
    assert 'Di Test: roster.csv keeps the grade "9.00"' in done.stdout
    assert 'in the column "Grade", out of 12.5' in done.stdout
    assert ("is not UTF-8" in done.stderr) == (encoding == "cp1252")


def test_a_moodle_team_shares_its_grade_whatever_its_id(ws):
    _, _, filled = fill(ws, saved(MOODLE), {"Red_9_assignsubmission_file/a.c": DIFFERENCE})
    assert [row[5] for row in filled[1:]] == ["6.25", "6.25", "0.00", "9.00"]
    assert json.loads((ws.root / "out/results.json").read_text())["identical"] == []


def test_plain_folders_match_by_name_login_or_team(ws):
    set_problem(ws)
    files = {"lab-test_ZOË/a.c": SUM, "lab-bobby/a.c": DIFFERENCE, "lab-Blue/a.c": SUM}
    grade(ws, files)
    done, rows, filled = fill(ws, saved(MOODLE), files)
    assert [row[5] for row in filled[1:]] == ["12.50", "6.25", "12.50", "12.50"]
    assert "Changed grades\n  Di Test: not listed before -> 100\n\n" in done.stdout


def test_no_one_gets_a_zero_while_a_hand_in_may_be_theirs(ws):
    set_problem(ws)
    ws.write("roster.csv", "login\nann\nbob\n")
    done, rows = grade(ws, {"ann.c": SUM, "bobby.c": SUM}, "sum", "--roster", "roster.csv",
                       status=2)
    assert [row["total"] for row in rows.values()] == ["100", "", "100"]
    assert 'bob: no submission has this student' in done.stdout
    assert 'their work may be in "bobby"' in done.stdout


def test_canvass_export_goes_back_without_its_other_grades(ws):
    _, rows, filled = fill(ws, saved(CANVAS), CANVAS_CLASS, "--column", "Lab 2")
    assert filled == [row[:4] + row[5:6] for row in with_column(
        CANVAS[:1] + CANVAS[2:], 5, ["20.00", "10.00", "0.00", "EX"])]
    assert list(rows) == ["Test, Zoë", "Test, Bob", "Test, Cy", "Test, Di"]


@pytest.mark.parametrize("roster, words", [
    (CANVAS, "which assignment of roster.csv gets the grades: Essay (51), Lab 2 (52)"),
    (MOODLE[:1] + MOODLE[3:], "no submission matches a student in roster.csv")])
def test_a_roster_that_cannot_be_filled_in_stops_before_judging(ws, roster, words):
    assert words in fill(ws, saved(roster), MOODLE_CLASS, status=2)
