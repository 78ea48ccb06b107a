"""`judge export --samples`."""

import json
import zipfile

import pytest

from classes import ADD_C, ADD_H, USES_ADD
from fixtures import OBEYING_MODES, SUM
from packages import INTERACTOR, SAME, TESTLIB_CHECKER

SECRET = "hush"
GENERATOR = f"import sys  # {SECRET}\nprint(sys.argv[1], 2)\n"


def secretive_problem(ws, **manifest):
    """All that students must not see has SECRET in it, or the number 987654."""
    ws.problem(pairs=[], title="Sum", note=SECRET, generator={"source": f"{SECRET}.py"},
               validator={"source": "validator.py"}, groups=[{"name": SECRET, "points": 5}],
               solutions={f"{SECRET}.c": {"some": ["WA"], "note": SECRET}},
               cases=[{"name": "example", "sample": True, "input": "1 2\n", "output": "3\n",
                       "note": SECRET},
                      {"name": "made", "sample": True, "generate": ["40", SECRET]},
                      {"name": SECRET, "group": SECRET, "note": SECRET, "generate": ["987654"]}],
               **manifest)
    for path, text in {
            f"problems/sum/{SECRET}.py": GENERATOR, "problems/sum/validator.py": f"# {SECRET}",
            "problems/sum/editorial.md": SECRET, "problems/sum/add.png": SECRET,
            "problems/sum/statement.md": f"![](pictures/a.png) <!-- {SECRET} -->\n",
            "problems/sum/statement.pdf": SECRET, "problems/sum/attachments/a.txt": SECRET,
            "problems/sum/pictures/a.png": "PNG", f"solutions/sum/{SECRET}.c": SUM,
            "solutions/sum/main.c": f"// {SECRET}\n{SUM}", "testdata/sum/x.in": "987654 0\n",
            "../template.c": f"// {SECRET}\n"}.items():
        ws.write(path, text)
    ws.write("../config/judge/config.json",
             json.dumps({"format": 1, "template": str(ws.root / "../template.c")}))


def handed_out(ws):
    """Unpacks the export into ../student, once its bytes and its list of files are checked."""
    said = ws.judge("export", "sum", "../out.zip", "--samples", prefix=OBEYING_MODES).stdout
    with zipfile.ZipFile(ws.root / "../out.zip") as archive:
        for name in archive.namelist():
            for secret in (SECRET.encode(), b"987654"):
                assert secret not in name.encode() + archive.read(name), name
        archive.extractall(ws.root / "../student")
        files = {name for name in archive.namelist() if not name.endswith("/")}
    assert {line.strip() for line in said.splitlines()[1:] if "note: " not in line} == files
    return {name.replace("problems/sum/", "") for name in files}, ws.root / "../student"


# Each statement shows the pictures a to d, and the text "kept".
MARKDOWN = """![](a.png#center) ![](./b.PNG) ![][c] <IMG alt=x src='d.svg'>

[c]: c%20c.jpg
[hush]: e.png
[//]: # (hush
hush)

We publish e.png and [the editorial](f.pdf). `![](e.png) <!-- kept -->` ![](link.png) ![](../e.png)
<!-- ![](e.png)

hush --> ![](notes.md) <!-- hush -- hush -->
"""
LATEX = r"""\includegraphics[trim={1 2 3 4}]{a} \illustration {0.3}{b}{e.png} % hush
\includegraphics{c c.jpg} \includesvg{d} \begin{e} $a \iff b$ \\% \includegraphics{f} hush
5\% \url{%} \verb|%| \begin{verbatim} \includegraphics{e} % \end{verbatim} kept
"""
HTML = '<img src=a.png><img src="b.PNG"><img src="c c.jpg"><img src=d.svg> kept <!-- hush -->'
SAMPLE = {"problem.json", "solutions/sum/main.c", "testdata/sum/1.in", "testdata/sum/1.out"}


@pytest.mark.parametrize("statement, text", [
    ("statement.md", MARKDOWN), ("statement.tex", LATEX), ("problem.html", HTML)])
def test_the_handout_holds_exactly_what_the_statement_shows(ws, statement, text):
    ws.problem(cases=[{"name": "1", "sample": True}])
    shown = {"a.png", "b.PNG", "c c.jpg", "d.svg"}
    for name in shown | {"e.png", "../e.png", "f.pdf", "notes.md", "d.pdf.txt"}:
        ws.write(f"problems/sum/{name}", "picture" if name in shown else SECRET)
    (ws.write(f"problems/sum/{statement}", text).parent / "link.png").symlink_to("e.png")
    files, student = handed_out(ws)
    assert files == SAMPLE | shown | {statement}
    assert "kept" in (student / "problems/sum" / statement).read_text()


@pytest.mark.parametrize("text", [
    r"\iffalse hush \fi", r"\newcommand{\x}[1]{} \x{hush}", r"\begin{comment} hush \end{comment}"])
def test_latex_that_can_hide_text_is_handed_out_only_as_a_pdf(ws, text):
    ws.problem(cases=[{"name": "1", "sample": True}])
    ws.write("problems/sum/statement.tex", text)
    assert "statement.pdf" in ws.judge("export", "sum", "out", "--samples", status=2).stderr
    ws.write("problems/sum/statement.pdf", "compiled")
    assert handed_out(ws)[0] == SAMPLE | {"statement.pdf"}


def test_students_get_a_workspace_that_runs_and_nothing_secret(ws):
    settings = {"flags": {"c": ["-DTWO=2"]}, "cpp_standard": "c++17"}
    secretive_problem(ws, limits={"time_ms": 1500, "time_factors": {"python": 3}}, **settings)
    (ws.root / "testdata/sum/x.in").chmod(0)  # A hidden case is not even read.
    files, student = handed_out(ws)
    assert files == {"problem.json", "statement.md", "pictures/a.png", "solutions/sum/main.c"} | {
        f"testdata/sum/{name}.{kind}" for name in ("example", "made") for kind in ("in", "out")}
    manifest = json.loads((student / "problems/sum/problem.json").read_text())
    assert settings.items() < manifest.items()
    assert manifest["limits"]["time_factors"] == {"python": 3}
    ws.judge("run", "sum", cwd=student, status=1)
    (student / "solutions/sum/main.c").write_text(SUM.replace("a + b", "a + b + TWO - 2"))
    result, = ws.results("sum", cwd=student, status=0)
    assert [case["name"] for case in result["cases"]] == ["example", "made"]


def test_the_driver_and_the_checker_come_with_their_headers(ws):
    secretive_problem(ws, driver={"source": "driver.c", "headers": ["add.h", "unused/types.h"]},
                      checker={"type": "testlib", "source": "check/check.c"})
    jury = '#ifdef JURY\n#include "model.h"\n#endif\n'
    needed = {"driver.c": jury + USES_ADD, "add.h": ADD_H, "unused/types.h": "", "shared.h": "",
              "check/check.c": jury + '#include "../shared.h"\n' + TESTLIB_CHECKER,
              "check/same.h": SAME}
    for path, text in (needed | {"model.h": SECRET, "check/model.h": SECRET}).items():
        ws.write(f"problems/sum/{path}", text)
    files, student = handed_out(ws)
    assert files > set(needed)
    (student / "solutions/sum/main.c").write_text(ADD_C)
    ws.judge("run", "sum", cwd=student)


def test_a_folder_of_an_interactive_problem(ws):
    ws.problem(interactor={"type": "testlib", "source": "talk.c"},
               cases=[{"name": "1", "sample": True}])
    ws.write("problems/sum/talk.c", "#define STATUS(right) !(right)\n" + INTERACTOR)
    ws.judge("export", "sum", "../student", "--samples")
    student = ws.root / "../student"
    (student / "solutions/sum/main.c").write_text(SUM)
    ws.judge("run", "sum", cwd=student)


@pytest.mark.parametrize("manifest, words", [
    ({}, "it has no sample"),
    ({"cases": [{"name": "1", "sample": True}], "checker": {"type": "testlib", "source": "c.c"}},
     "outside the problem's folder"),
    ({"cases": [{"name": "1", "sample": True}], "checker": {"type": "testlib", "source": "."}},
     "to its own folder")])
def test_what_cannot_be_handed_out_writes_nothing(ws, manifest, words):
    ws.problem(**manifest)
    ws.write("problems/sum/c.c", '#include "../model.h"\n' + TESTLIB_CHECKER)
    ws.write("problems/sum/same.h", SAME)
    ws.write("problems/model.h", "")
    before = ws.snapshot()
    assert words in ws.judge("export", "sum", "out", "--samples", status=2).stderr
    assert ws.snapshot() == before


def test_students_get_the_problems_starter_and_not_the_teachers_attempt(ws):
    ws.problem(starter="start.py", attempt="mine.c", cases=[{"name": "1", "sample": True}])
    ws.write("problems/sum/start.py", "a, b = input().split()\n")
    ws.write("solutions/sum/mine.c", SUM)
    ws.judge("export", "sum", "handout", "--samples")
    handed_out = (ws.root / "handout/solutions/sum").iterdir()
    assert {file.name: file.read_text() for file in handed_out} == {
        "main.py": "a, b = input().split()\n"}
