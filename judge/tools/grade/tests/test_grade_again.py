"""Weights, and grading again."""

import os

import pytest

from classes import PRODUCT, grade, read_csv, set_problem
from fixtures import DIFFERENCE, SUM

WORKSHEET = ("Identifier,Full name,Status,Grade,Maximum Grade\n"
             "Participant 7,Ann,Submitted,{},10\nParticipant 8,Bob,Submitted,{},10\n")


def two_problems(ws):
    set_problem(ws)
    ws.problem("product", [("2 3\n", "6\n")], reference="main.py",
               groups=[{"name": "all", "points": 10}], cases=[{"name": "1", "group": "all"}])
    ws.write("solutions/product/main.py", PRODUCT)
    return {"ann/sum.c": DIFFERENCE, "ann/product.py": PRODUCT, "bob/sum.c": SUM}


def test_weights_scale_each_problem(ws):
    files = two_problems(ws)
    assert "different points: sum=100 product=10" in grade(ws, files, "sum", "product")[0].stderr
    done, rows = grade(ws, files, "sum=40", "product=60")
    assert "different points" not in done.stderr and "the mean is 60 of 100" in done.stdout
    assert [rows["ann"][key] for key in ("sum", "product", "total")] == ["20", "60", "80"]
    assert "== sum: WA, 20 of 40" in (ws.root / "out/feedback/ann.txt").read_text()
    assert "bob: 100 -> 40\n    the points of sum changed\n" in done.stdout


@pytest.mark.parametrize("weight", ["0", "-1", "1e308", "nan", "", "ten"])
def test_a_weight_is_a_sensible_number(ws, weight):
    done, rows = grade(ws, two_problems(ws), f"sum={weight}", status=2)
    assert rows is None and "the points must be a number above 0" in done.stderr


def test_each_change_has_its_reason(ws):
    files = two_problems(ws)
    grade(ws, {**files, "cy/sum.c": SUM}, "sum", "product")
    ws.write("testdata/sum/5.in", "1 1\n")
    ws.write("testdata/sum/5.out", "2\n")
    done, _ = grade(ws, {**files, "bob/product.py": PRODUCT, "cy/sum.c": DIFFERENCE},
                    "sum", "product")
    assert ("Changed grades\n  ann: 60 -> 50\n    the problem sum changed\n"
            "  bob: 100 -> 110\n    the code for product is new\n"
            "  cy: 100 -> 40\n"
            "    the code for sum changed; the problem sum changed\n") in done.stdout


def test_an_edited_grade_is_never_replaced_in_silence(ws):
    def fill(program, old, *flags):
        ws.write("worksheet.csv", WORKSHEET.format(*old))
        done, _ = grade(ws, {f"{name}_assignsubmission_file/a.c": program
                             for name in ("Ann_7", "Bob_8")},
                        "sum", "--roster", "worksheet.csv", *flags)
        return done.stdout, [row["Grade"] for row in read_csv(ws.root / "out/roster.csv")]

    set_problem(ws)
    said, grades = fill(DIFFERENCE, ["", ""])
    assert grades == ["5.00", "5.00"] and "Allow updating" not in said
    for _ in range(2):  # The second time, 5.00 is no longer the last grade that it wrote.
        said, grades = fill(SUM, ["5.00", "8.00"], "--keep-edits")
        assert grades == ["10.00", "8.00"] and "Ann: roster.csv" not in said
        assert 'Bob: roster.csv keeps the grade "8.00"; the judge gives 10.00' in said
    said, grades = fill(SUM, ["5.00", "8.00"])
    assert grades == ["10.00", "10.00"] and "Ann: roster.csv" not in said
    assert 'Bob: roster.csv has 10.00 instead of "8.00"' in said
    assert 'select "Allow updating records that have been modified more recently' in said


def test_the_judges_own_zero_goes_once_it_is_in_doubt(ws):
    set_problem(ws)
    ws.write("list.csv", "login,Grade\nann,\nbob,\ncy,\n")
    files = {"ann/a.c": SUM, "cy/a.c": SUM}
    grade(ws, files, "sum", "--roster", "list.csv")
    ws.write("list.csv", (ws.root / "out/roster.csv").read_bytes())
    done, _ = grade(ws, {**files, "bob/a.rar": "Rar!"}, "sum", "--roster", "list.csv", status=2)
    assert [row["Grade"] for row in read_csv(ws.root / "out/roster.csv")] == [
        "100.00", "", "100.00"]
    assert "bob: the judge's earlier grade, 0.00, was removed" in done.stdout


def test_moodles_upload_line_names_a_grade_that_an_empty_cell_cannot_remove(ws):
    set_problem(ws)
    ws.write("worksheet.csv", WORKSHEET.format("", ""))
    for name, status in (("a.c", 0), ("a.cs", 2)):
        done, _ = grade(ws, {"Ann_7_assignsubmission_file/a.c": SUM,
                             f"Bob_8_assignsubmission_file/{name}": SUM},
                        "sum", "--roster", "worksheet.csv", status=status)
        assert ("remove the old grade of Bob\n" in done.stdout) == (status == 2)


def test_an_edited_results_file_is_kept(ws):
    set_problem(ws)
    grade(ws, {"ann.c": DIFFERENCE, "bob.c": SUM})
    results = ws.root / "out/results.json"
    edited = results.read_text().replace('"total":50', '"total":60')
    results.write_text(edited)
    done, _ = grade(ws, {"ann.c": SUM, "bob.c": SUM}, status=2)
    assert "you made or changed: results.json" in done.stderr and results.read_text() == edited


@pytest.mark.parametrize("line_end", [b"\r\n", b"\n"])
def test_line_ends_that_git_changed_are_no_edit(ws, line_end):
    set_problem(ws)
    grade(ws, {"ann.c": DIFFERENCE, "bob.c": SUM})
    for file in (ws.root / "out").rglob("*.*"):
        file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", line_end))
    assert "ann: 50 -> 100" in grade(ws, {"ann.c": SUM, "bob.c": SUM})[0].stdout


def test_the_slower_of_two_gradings_at_once_names_the_other(ws):
    """The first grading waits for its roster, which is a pipe, until the second has finished."""
    set_problem(ws)
    ws.write("class/ann/a.c", SUM)
    os.mkfifo(ws.root / "list.csv")
    with ws.start("grade", "class", "sum", "--out", "out", "--roster", "list.csv") as first:
        with (ws.root / "list.csv").open("w") as roster:
            ws.judge("grade", "class", "sum", "--out", "out")
            written = (ws.root / "out/results.json").read_text()
            roster.write("Login\nann\n")
        assert "wrote to out at the same time" in first.communicate(timeout=600)[1]
    assert first.returncode == 2 and (ws.root / "out/results.json").read_text() == written
