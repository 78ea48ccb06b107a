"""`judge grade`: whose a file is, which file is judged, and what is written."""

import io
import json
import shutil
import stat
import zipfile

import pytest

from classes import (ADD_C, ADD_H, BROKEN, KINDS, PRODUCT, PYTHON, USES_ADD, check_class, grade,
                     read_csv, set_problem)
from fixtures import DIFFERENCE, SUM
from manual import follow_page
from packages import SAME, TESTLIB_CHECKER, zipped
from python_driver import ADD_FUNCTION, PYTHON_DRIVER, new_python_exercise
from terminal import on_terminal


def verdicts(rows, problem="sum"):
    return {name: row[f"{problem} verdict"] for name, row in rows.items()}


@pytest.mark.parametrize("layout", ["moodle", "canvas", "github"])
def test_an_untidy_class(ws, layout):
    set_problem(ws)
    check_class(ws, layout, list(KINDS))


@pytest.mark.parametrize("paths, totals", [
    (["ann/", "bob/.git/HEAD", "cy/a.c"], {"ann": "0", "bob": "", "cy": "100"}),
    (["Zoe\u0308/a.c", "Zo\u00eb/b.c", "ann\\a.c"], {"ann": "100", "Zo\u00eb": "100"}),
])
def test_who_is_a_student_in_a_zip(ws, paths, totals):
    set_problem(ws)
    _, rows = grade(ws, {path: "" if path.endswith("/") else SUM for path in paths}, status=None)
    assert {name: row["total"] for name, row in rows.items()} == totals


def test_a_file_for_each_problem(ws):
    set_problem(ws)
    ws.problem("product", [("2 3\n", "6\n")], title="Times Table", reference="main.py",
               groups=[{"name": "all", "points": 40}], cases=[{"name": "1", "group": "all"}])
    ws.write("solutions/product/main.py", PRODUCT)
    _, rows = grade(ws, {
        "named/product.py": PRODUCT, "named/mySum2.c": SUM,
        "folders/sum-and-product/sum/main.c": SUM,
        "folders/sum-and-product/times_table/main.py": PRODUCT,
        "numbered/q2.py": PRODUCT, "numbered/q1.c": SUM,
        "left over/product.py": PRODUCT, "left over/main.c": SUM,
        "swapped/sum.py": PRODUCT, "swapped/product.c": SUM,
        "in order/test1.c": SUM, "in order/test2.py": PRODUCT,
        "half/sum.c": SUM}, "sum", "product")
    assert list(rows["half"]) == ["student", "id", "late", "total", "sum", "sum verdict",
                                  "sum file", "product", "product verdict", "product file"]
    assert {name: row["total"] for name, row in rows.items()} == {
        "named": "140", "folders": "140", "numbered": "140", "left over": "140", "swapped": "140",
        "in order": "140", "half": "100"}
    assert rows["half"]["product verdict"] == "MISSING"


def test_the_functions_count_where_the_problem_has_a_driver(ws):
    set_problem(ws, driver={"source": "driver.c", "headers": ["add.h"]})
    ws.write("problems/sum/driver.c", USES_ADD)
    ws.write("problems/sum/add.h", ADD_H)
    _, rows = grade(ws, {"ann/add.c": ADD_C, "ann/add.h": "broken", "bob/main.c": SUM,
                         "ann/main.c": USES_ADD.replace("(a, b)", "(1, 1)")})
    assert [(row["sum file"], row["sum"]) for row in rows.values()] == [
        ("add.c", "100"), ("main.c", "100")]


@pytest.mark.skipif(not shutil.which("javac"), reason="Java is not installed")
def test_java_of_several_files(ws):
    ws.problem(limits={"time_ms": 5000})
    _, rows = grade(ws, {
        "ann_1_1_Sum-1.java": "public class Sum { public static void main(String[] x) { var s = new"
        " java.util.Scanner(System.in); System.out.println(Add.of(s.nextInt(), s.nextInt())); } }",
        "ann_1_2_Add-1.java": "public class Add { static int of(int a, int b) { return a + b; }"
        " public static void main(String[] x) {} }",
        "ann_1_3_AddTest.java": "import org.junit.Test;"})
    assert (rows["ann"]["sum file"], rows["ann"]["sum"]) == ("Sum-1.java, Add-1.java", "100")


def test_an_archive_past_a_limit_costs_only_its_student(ws):
    set_problem(ws)
    nested = [zipped({"main.c": SUM})]
    for _ in range(3):
        nested.append(zipped({"in.zip": nested[-1]}))
    flipped = bytearray(nested[0])
    flipped[45] ^= 1
    done, rows = grade(ws, {
        "three deep/a.zip": nested[2], "four deep/a.zip": nested[3], "rar/a.rar": "Rar!",
        "large zip/a.zip": bytes(129 << 20), "large code/a.zip": zipped({"a.c": " " * (17 << 20)}),
        "many/a.zip": zipped({f"{number}.c": "" for number in range(600)}),
        "long name/a.zip": zipped({"a" * 300 + ".c": SUM}), "flipped/a.zip": bytes(flipped),
        "odd include/a.c": '#include "a.h/a.h"\n#include "\0/a.h"\n' + SUM,
        "odd include/a.h": ""},
        status=2)
    assert {name for name, verdict in verdicts(rows).items() if verdict != "MISSING"} == {
        "three deep", "long name", "odd include"}
    assert rows["three deep"]["total"] == "100"
    for words in ("at most 3 levels", "128 MiB in total", "500 files and 16 MiB", "run in a.rar",
                  "and 97 more", "flipped: a.zip/main.c was not read"):
        assert words in done.stdout


def test_no_path_or_link_leads_outside(ws, tmp_path):
    set_problem(ws)
    reference = ws.root / "solutions/sum/main.c"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        link = zipfile.ZipInfo("main.c")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(link, str(reference))
    ws.write("class/zipped link/a.zip", packed.getvalue())
    ws.write("class/climber/a.zip", zipped({"../../../up.c": SUM, f"{tmp_path}/root.c": SUM}))
    ws.write("class/link/notes.txt", "")
    (ws.root / "class/link/main.c").symlink_to(reference)
    (ws.root / "class/link/folder").symlink_to(reference.parent)
    done = ws.judge("grade", "class", "sum", "--out", "class/out", status=2)
    assert [row["sum verdict"] for row in read_csv(ws.root / "class/out/grades.csv")] == [
        "AC", "MISSING", "MISSING"]
    assert done.stdout.count("main.c was not read: it is a link") == 2
    assert not [*tmp_path.rglob("up.c"), *tmp_path.rglob("root.c")]
    assert "No grade changed" in ws.judge(*done.args, status=2).stdout


def test_hand_ins_get_neither_the_teachers_library_nor_local_flags(ws):
    set_problem(ws, checker={"type": "testlib", "source": "check.c"})
    ws.write("problems/sum/check.c", "#include <mine.h>\n" + TESTLIB_CHECKER)
    ws.write("problems/sum/same.h", SAME)
    header = ws.write("../library/mine.h", "")
    ws.write("../config/judge/config.json", json.dumps({
        "format": 1, "library": [str(header.parent)],
        "languages": {"c": {"local_flags": ["-DLOCAL"]}}}))
    _, rows = grade(ws, {"ann.c": "#ifdef LOCAL\n#error\n#endif\n" + SUM,
                         "bob.c": "#include <mine.h>\n" + SUM}, status=2)
    assert verdicts(rows) == {"ann": "AC", "bob": "CE"}


@pytest.mark.needs("report")
def test_grades_open_in_excel_and_hold_no_formula(ws):
    set_problem(ws, cases=[{"name": "4", "advisory": True}])
    _, rows = grade(ws, {"=1+1/@a.c": DIFFERENCE, 'Doe, "Jo";=2/a.c': SUM, "-x/a.c": SUM,
                         "Ann_1_assignsubmission_file/a.c": SUM,
                         "Ann_2_assignsubmission_file/a.c": SUM})
    assert (ws.root / "out/grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,id,")
    assert set(rows) == {"'=1+1", 'Doe, "Jo";\'=2', "'-x", "Ann"}
    assert (rows["'=1+1"]["sum file"], rows["'=1+1"]["total"]) == ("'@a.c", "66.6667")
    assert {file.name for file in (ws.root / "out/feedback").iterdir()} == {
        "=1+1.txt", "Doe, _Jo_;=2.txt", "_-x.txt", "Ann_1.txt", "Ann_2.txt"}
    assert "4 of 5 solutions accepted" in ws.judge("report", "out/results.json", status=1).stdout


def test_a_fault_of_the_judge_gives_no_grade(ws):
    set_problem(ws)
    ws.write("../config/judge/config.json",
             json.dumps({"format": 1, "languages": {"rust": {"tools": ["absent"]}}}))
    done, rows = grade(ws, {"ann.c": SUM, "bob.rs": "fn main() {}"}, status=2)
    assert [(row["sum verdict"], row["total"]) for row in rows.values()] == [
        ("AC", "100"), ("JE", "")]
    assert "bob: sum: bob.rs gets JE on test case 1: Rust needs absent" in done.stdout


def test_who_fails_alike_and_whose_sources_are_identical(ws):
    set_problem(ws, solutions={"minus.c": {"some": ["WA"], "note": "it subtracts"}})
    ws.write("solutions/sum/minus.c", DIFFERENCE)
    done, _ = grade(ws, {
        "ann.c": DIFFERENCE, "bob.py": PYTHON.replace("+", "-"), "cy.py": PRODUCT,
        "di.py": PRODUCT.replace("\n", "\r\n"), "ed.py": PYTHON.replace("a + b", "a"),
        "flo.c": BROKEN, "gus.c": SUM, "hal.py": "input()\n1 / 0", "ida.py": "input()[9]"})
    assert ("Identical sources\n  2 students submitted the same code\n    cy; di\n\n"
            "What the class got wrong\n"
            "  2 students fail just like minus.c: it subtracts\n"
            '    for example, test case 3: line 1: expected "5", got "-1"\n    ann; bob\n'
            "  2 students fail in the same way, on test cases 1 (WA), 2 (WA), 3 (WA) and 1 more\n"
            '    for example, test case 1: line 1: expected "1", got "0"\n    cy; di\n'
            "  2 students fail in the same way, on test cases 1 (RE), 2 (RE), 3 (RE) and 1 more\n"
            "    for example, test case 1: ") in done.stdout
    assert "\n    hal; ida\n\n" in done.stdout


def test_those_who_fail_in_their_own_ways_are_grouped_by_what_they_share(ws):
    ws.problem(pairs=[("40 2\n", "42\n")])
    done, _ = grade(ws, {"ann.py": "print(1)", "bob.py": "print(2)", "cy.c": BROKEN,
                         "di.c": "oops", "ed.c": SUM})
    assert ("  2 students fail first on test case 1, at line 1, column 1 of the expected output\n"
            '    for example, test case 1: line 1: expected "42", got "1"\n    ann; bob\n'
            "  2 students fail to compile\n    for example, cy.c:1:") in done.stdout


def test_grading_again_replaces_only_the_judges_own_files(ws):
    set_problem(ws)
    grade(ws, {"ann.c": DIFFERENCE, "bob.c": SUM, "cy.c": SUM, "di.c": SUM})
    for name in ("notes.txt", "feedback/all.txt"):
        ws.write(f"out/{name}", "mine")
    done, _ = grade(ws, {"ann.c": SUM, "bob.c": SUM, "ed.c": BROKEN})
    assert ("Changed grades\n  ann: 50 -> 100\n    the code for sum changed\n"
            "  ed: not listed before -> 0\n") in done.stdout
    feedback = {file.stem: file.read_text() for file in (ws.root / "out/feedback").iterdir()}
    assert set(feedback) == {"all", "ann", "bob", "cy", "di", "ed"}
    assert feedback["all"] == (ws.root / "out/notes.txt").read_text() == "mine"

    ws.write("out/feedback/ann.txt", "Well done!")
    before = ws.snapshot()
    done = ws.judge("grade", "class.zip", "sum", "--out", "out", status=2)
    assert "you made or changed: feedback/ann.txt" in done.stderr and ws.snapshot() == before


@pytest.mark.parametrize("arguments, words", [
    ("class sum", "needs --out"),
    ("class --out out", "needs a problem"),
    ("class sum sum --out out", "named twice"),
    ("absent sum --out out", "no file or folder"),
    ("class/ann.c sum --out out", "cannot be read as a zip"),
    ("theirs sum --out out", "has no submissions"),
    ("class sum --out theirs", "you made or changed: grades.csv"),
    ("class sum --out class/ann.c", "cannot write in"),
])
def test_wrong_usage_writes_nothing(ws, arguments, words):
    set_problem(ws)
    ws.write("class/ann.c", SUM)
    ws.write("theirs/grades.csv", "student,id")
    before = ws.snapshot()
    assert words in ws.judge("grade", *arguments.split(), status=2).stderr
    assert ws.snapshot() == before


def test_progress_shows_on_a_terminal(ws):
    set_problem(ws)
    ws.write("class/ann.c", SUM)
    with on_terminal(ws, "grade", "class", "sum", "--out", "out") as screen:
        assert "[0/1] reading ann" in screen.until("1 student, 0 with no code")


@pytest.mark.needs("export")
def test_the_manuals_first_class(ws):
    assert {status for _, status in follow_page(ws, "grading.md")} == {0}


def test_a_students_copy_of_the_driver_is_not_graded(ws):
    new_python_exercise(ws)
    ws.write("class/ann/main.py", PYTHON_DRIVER)
    ws.write("class/ann/solution.py", ADD_FUNCTION)
    ws.write("class/bob/hw.py", ADD_FUNCTION)
    ws.judge("grade", "class", "sum", "--out", "out")
    results = json.loads((ws.root / "out/results.json").read_text())["results"]
    assert [result["verdict"] for result in results] == ["AC", "AC"]
