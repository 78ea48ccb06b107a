"""Untidy classes for the problem `sum`, packed as Moodle, Canvas and GitHub Classroom pack them."""

import csv

from fixtures import DIFFERENCE, SUM
from packages import zipped

PYTHON = "a, b = map(int, input().split())\nprint(a + b)\n"
BROKEN = "int main() { return x; }\n"
PRODUCT = PYTHON.replace("a + b", "a * b")
USES_ADD = '#include "add.h"\n' + SUM.replace("a + b", "add(a, b)")
ADD_H = "#pragma once\nlong add(long a, long b);\n"
ADD_C = '#include "add.h"\nlong add(long a, long b) { return a + b; }\n'


def project(files):
    return {"work.zip": zipped(files)}


# Each kind has its files, its verdict, the end of the name of the file that counts, and its total.
KINDS = {
    "tidy": ({"main.c": SUM}, "AC", "main.c", "100"),
    "python": ({"sum.py": PYTHON}, "AC", "sum.py", "100"),
    "notepad": ({"main.c.txt": SUM.replace("\n", "\r\n").encode("utf-16")}, "AC", ".txt", "100"),
    "documents": ({"main.c": DIFFERENCE, "report.pdf": "%PDF", "a.exe": "MZ", "sum": "\x7fELF\0"},
                  "WA", "main.c", "50"),
    "mac": (project({"sum/main.c": SUM, "__MACOSX/sum/._main.c": "\0\5", "sum/.DS_Store": "\0"}),
            "AC", "work.zip/sum/main.c", "100"),
    "zip in a zip": (project({"inner.zip": zipped({"a.py": PYTHON})}), "AC", "a.py", "100"),
    "several files": ({"add.c": ADD_C, "add.h": ADD_H, "main.c": USES_ADD, "junk.c": "oops"},
                      "AC", "main.c", "100"),
    "uploaded twice": ({"add-1.c": ADD_C, "add-1.h": ADD_H, "main-1.c": USES_ADD},
                       "AC", "main-1.c", "100"),
    "newer header": ({"add.h": "oops", "add (1).h": ADD_H, "add.c": ADD_C, "main.c": USES_ADD},
                     "AC", "main.c", "100"),
    "older header": ({"add.h": ADD_H, "add (1).h": "oops", "add.c": ADD_C, "main.c": USES_ADD},
                     "CE", "main.c", ""),
    "repository": (project({
        "src/main.c": USES_ADD, "src/add.c": ADD_C, "include/add.h": ADD_H, "README.md": "",
        "tests/run.c": BROKEN, "test_add.py": "import pytest\n", ".git/hooks/x.py": PRODUCT,
        "build/CMakeFiles/id.c": BROKEN, "build/made.c": DIFFERENCE}), "AC", "src/main.c", "100"),
    "includes a unit": (project({"main.c": USES_ADD.replace("add.h", "Add.c"), "add.c": ADD_C,
                                 "add.h": ADD_H}), "AC", "main.c", "100"),
    "modules": ({"answer.py": "from add import add\n" + PYTHON.replace("a + b", "add(a, b)"),
                 "add.py": "def add(a, b):\n    return a + b\n"}, "AC", "answer.py", "100"),
    "two versions": ({"main.c": SUM, "main (1).c": DIFFERENCE}, "AC", "main.c", "100"),
    "starter": ({"mine.py": PYTHON, "main.py": "print('Hello')\n"}, "AC", "mine.py", "100"),
    "called test": ({"test.c": SUM}, "AC", "test.c", "100"),
    "in tests": (project({"tests/run.c": SUM}), "AC", "tests/run.c", "100"),
    "empty zip": ({"work.zip": ""}, "MISSING", "", ""),
    "wrong": ({"main.c": DIFFERENCE}, "WA", "main.c", "50"),
    "broken": ({"main.c": BROKEN}, "CE", "main.c", "0"),
    "no main": ({"main.c": SUM.replace("main", "mian")}, "CE", "main.c", "0"),
    "no code": ({"essay.docx": "PK", "main.c": " \n"}, "MISSING", "", ""),
    "damaged": ({"work.zip": zipped({"main.c": SUM})[:-30]}, "MISSING", "", ""),
    "damaged beside code": ({"old.zip": "PK\3\4", "main.c": SUM}, "AC", "main.c", "100"),
}

NAMES = ["Ann Example", "Zoë Müller", "王小明", "Иван Тестов", "علی\u200cرضا نمونه", "Seán O'Test"]


def student_name(layout, number):
    name = f"{NAMES[number % len(NAMES)]} {chr(97 + number // 26)}{chr(97 + number % 26)}"
    if layout == "canvas":
        return "".join(filter(str.isalnum, name.lower()))
    return "week3-" + name.replace(" ", "-") if layout == "github" else name


def download(layout, kinds):
    """The files of a class. Student N has the id 1000 + N, and on Canvas every third is late."""
    files = {}
    for number, kind in enumerate(kinds):
        name, late = student_name(layout, number), "_LATE" * (number % 3 == 0)
        for file, content in KINDS[kind][0].items():
            moodle = f"{name}_{1000 + number}_assignsubmission_file"
            files[{"moodle": moodle + ["/", "_/", "_"][number % 3],
                   "canvas": f"{name}{late}_{1000 + number}_{5000 + len(files)}_",
                   "github": f"week3-submissions/{name}/"}[layout] + file] = content
    return files


def set_problem(ws, name="sum", **manifest):
    """DIFFERENCE passes the first two of its four cases."""
    ws.problem(name, [("1 0\n", "1\n"), ("7 0\n", "7\n"), ("2 3\n", "5\n"), ("40 2\n", "42\n")],
               **manifest)


def read_csv(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def grade(ws, files, *arguments, **options):
    """Grades a zip of the files into `out`. Returns the finished command, and the rows by name."""
    ws.write("class.zip", zipped(files))
    done = ws.judge("grade", "class.zip", *(arguments or ["sum"]), "--out", "out", **options)
    table = ws.root / "out/grades.csv"
    return done, {row["student"]: row for row in read_csv(table)} if table.exists() else None


def check_class(ws, layout, kinds):
    done, rows = grade(ws, download(layout, kinds), status=2)
    remarks, _, ungraded = done.stdout.partition("\nRemarks\n")[2].partition("\nNo grade yet\n")
    assert len(rows) == len(kinds) == len(list((ws.root / "out/feedback").iterdir()))
    for number, kind in enumerate(kinds):
        name, (_, verdict, file, total) = student_name(layout, number), KINDS[kind]
        row = rows[name]
        assert (row["sum verdict"], row["sum"], row["total"]) == (verdict, total, total), kind
        assert row["sum file"].split(", ")[0].endswith(file), kind
        assert row["id"] == ("" if layout == "github" else str(1000 + number))
        assert row["late"] == ("yes" if layout == "canvas" and number % 3 == 0 else "")
        assert (f"  {name}: " in ungraded) == (total == ""), (kind, ungraded)
        assert (f"  {name}: " in remarks) == (kind == "damaged beside code"), (kind, remarks)
