"""The user's `library` and `local_flags`, and the check that `submit` makes without them."""

import re
import subprocess
from pathlib import Path

import pytest

from fixtures import SUM
from machine import configure

ADD = "#pragma once\nstatic long add(long a, long b) { return a + b; }\n"
USES_ADD = SUM.replace("a + b", "add(a, b)")


def submit(ws, *arguments, status=0):
    done = ws.judge("submit", "sum", *arguments, "--no-client", status=status)
    return done.stdout + done.stderr


def handed_in(output):
    return Path(re.search(r"^Submit this file.*\n  (.*)$", output, re.M)[1])


@pytest.fixture(autouse=True)
def problem(ws):
    ws.problem()
    for desktop in ("DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"):
        ws.environment.pop(desktop, None)


LAYOUTS = {
    "endless names, in angle brackets": ("../my lib", {
        "a.c": "#if __has_include(<contest/add>)\n#include <contest/add>\n#endif\n",
        "../my lib/contest/add": '#include "contest/add.hpp"\n',
        "../my lib/contest/add.hpp": ADD}),
    "the workspace itself": (".", {
        "a.c": '#include "contest/add"\n#define UNUSED "big.txt"\n', "big.txt": " " * (17 << 20),
        "contest/add": '#include "contest/add.hpp"\n', "contest/add.hpp": ADD,
        "stdio.h": "#error this is not the standard one"}),
    "a source with a main of its own": ("lib", {
        "a.c": '#include "lib/add.c"\n',
        "lib/add.c": ADD + "#if __INCLUDE_LEVEL__ == 0\nint main() {}\n#endif\n"}),
    "among the solutions": ("solutions/lib", {
        "a.c": '#include "add.c"\n#include <add.c>\n', "solutions/lib/add.c": ADD}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_library_compiles_and_is_bundled_whole(ws, layout):
    folder, files = LAYOUTS[layout]
    for name, text in files.items():
        ws.write(name, text + USES_ADD * (name == "a.c"))
    without = ws.results("sum", "a.c")[0]
    assert without["verdict"] == "CE"
    assert '"library"' in without["compiler_output"] or "__has_include" in files["a.c"]

    configure(ws, library=[str(ws.root / folder)])
    assert ws.results("sum", "a.c")[0]["verdict"] == "AC"
    subprocess.run(["gcc", "-Werror", handed_in(submit(ws, "a.c")), "-o", ws.root / "a"],
                   check=True)


def test_a_change_in_the_library_is_seen_and_named(ws):
    ws.environment["HOME"] = str(ws.root.parent)
    configure(ws, library=["~/lib"])
    ws.write("a.c", "#include <add.h>\n" + USES_ADD + "#warning here\n")
    for text, verdict in [(ADD, "AC"), (ADD.replace("+", "-"), "WA"), (ADD + "#error there", "CE")]:
        header = ws.write("../lib/add.h", text).resolve()
        result = ws.results("sum", "a.c")[0]
        assert result["verdict"] == verdict
    assert f"\n{header}:3:" in result["compiler_output"] and "\na.c:4:" in result["compiler_output"]


def test_a_library_opens_no_way_to_the_answers(ws):
    configure(ws, library=[str(ws.root)])
    ws.write("a.c", '#include <stdio.h>\nint main() { printf("%d",\n'
                    "#include <testdata/sum/1.out>\n); }")
    ws.write("b.c", "#include <solutions/sum/main.c>\n")
    assert [result["verdict"] for result in ws.results("sum", "a.c", "b.c")] == ["CE", "CE"]


def test_a_missing_library_is_named(ws):
    configure(ws, library=["nowhere"])
    assert "config/judge/nowhere, which is not a folder" in ws.judge("run", "sum").stderr


def test_local_flags_never_reach_the_check_of_submit(ws):
    configure(ws, languages={"c": {"local_flags": ["-DLOCAL"]}})
    ws.write("a.c", "#ifndef LOCAL\n#error only here\n#endif\n" + SUM)
    ws.judge("run", "sum", "a.c")
    assert "only here" in submit(ws, "a.c", status=1)


def test_a_checker_keeps_the_library_under_submit(ws):
    configure(ws, library=[str(ws.write("../lib/accept.h", "int main() { return 0; }").parent)])
    ws.problem(checker={"type": "testlib", "source": "check.c"})
    ws.write("problems/sum/check.c", "#include <accept.h>\n")
    assert "AC" in submit(ws)


@pytest.mark.parametrize("include, status, words", [
    ('#include "ds/add.h"', 1, '"ds/add.h" is not in the file'),
    ("#include <ds/add.h>", 0, "the site must have that header too"),
    ('#ifdef LOCAL\n#include "ds/add.h"\n#endif\n#define add(a, b) a + b', 0, None)])
def test_a_header_that_only_the_settings_supply(ws, include, status, words):
    folder = str(ws.write("../headers/ds/add.h", ADD).parents[1].resolve())
    configure(ws, languages={"c": {"flags": ["-I" + folder], "readable": [folder]}})
    ws.write("a.c", f"{include}\n{USES_ADD}")
    ws.judge("run", "sum", "a.c")
    output = submit(ws, "a.c", status=status)
    assert (words or "") in output and ("is not in the file" in output) == bool(words)


def test_a_site_that_takes_only_functions_gets_no_main(ws):
    ws.problem(driver={"source": "driver.c"})
    ws.write("problems/sum/driver.c", "long add(long, long);\n" + USES_ADD)
    function = "long add(long a, long b) { return a + b; }\n"
    ws.write("solutions/sum/main.c", function)
    ws.write("whole.c", function + USES_ADD)
    ws.write("guarded.c", f"{function}#ifdef LOCAL\n{USES_ADD}#endif\n")
    ws.write("whole.py", "print(3)")
    ws.judge("run", "sum", "whole.c")
    assert "not a whole program" in submit(ws, "whole.c", status=1)
    assert "not a whole program" in submit(ws, "whole.py", status=1)
    submit(ws, "guarded.c")
    ws.write("problems/sum/driver.c", function + "__attribute__((weak)) int main() {}")
    for whole in ("whole.c", "whole.py"):
        submit(ws, whole)


def test_sending_the_model_solution_is_said_aloud(ws):
    assert "solutions/sum/main.c is the problem's model solution" in submit(ws)
    ws.write("solutions/sum/mine.c", SUM + "// mine\n")
    by_file = ws.judge("submit", "solutions/sum/mine.c")
    ws.problem(attempt="mine.c")
    for output in (by_file.stdout + by_file.stderr, submit(ws)):
        assert "model solution" not in output and handed_in(output).name == "mine.c"
