"""Whatever a hand-in is or does, it costs that hand-in a verdict and nothing else."""

import json
import os
import shutil

import pytest

from fixtures import OBEYING_MODES, SUM

INTERPRETER = 'const char path[] __attribute__((section(".interp"))) = "/no/such/file";\n'


def many_files(ws, count):
    for number in range(count - 1):
        ws.write(f"odd/{number}.h", "")
    ws.write("odd/main.c", SUM)
    return "odd"


def link(ws, name, target):
    (ws.root / name).parent.mkdir(exist_ok=True)
    (ws.root / name).symlink_to(target)
    return name


def pipe(ws):
    os.mkfifo(ws.root / "odd.c")
    return "odd.c"


def many_folders(ws):
    for number in range(2500):
        ws.write(f"odd/{number}/a.h", "")
    return many_files(ws, 1)


def endless_includes(ws):
    ws.write("odd/a.h", '#include "x/a.h"\n#include "y/a.h"\n')
    link(ws, "odd/x", ".")
    link(ws, "odd/y", ".")
    return ws.write("odd/a.c", '#include "a.h"\n')


ODD = {
    "too many files": (lambda ws: many_files(ws, 4200), "CE", "at most 4000 source files"),
    "as many as may be": (lambda ws: many_files(ws, 4000), "AC", ""),
    "too large": (lambda ws: ws.write("odd.c", " " * (17 << 20)), "CE", "limit of 16 MiB"),
    "endless includes": (endless_includes, "CE", "at most 4000 source files"),
    "a link to itself": (lambda ws: link(ws, "odd.c", "odd.c"), "CE", "symbolic links"),
    "behind such a link": (lambda ws: link(ws, "odd", "odd") + "/a.c", "CE", "symbolic links"),
    "a link to nothing": (lambda ws: link(ws, "odd.c", "gone.c"), "CE", "No such file"),
    "a pipe": (pipe, "CE", "not a regular file"),
    "an empty folder": (lambda ws: ws.write("odd/.hidden", "").parent, "CE", "file extensions"),
    "capital letters": (lambda ws: ws.write("odd/MAIN.PY", "print(3)").parent, "AC", ""),
    "no loader": (lambda ws: ws.write("odd.c", INTERPRETER + SUM), "RE", "could not be started"),
    "a long class name": (lambda ws: ws.write("odd.java", f"public class {'A' * 300} {{}}"),
                          "CE", "name too long"),
}


def judge_between_good_ones(ws, odd, **options):
    ws.problem()
    good = ws.write("good.c", SUM)
    done = ws.judge("run", "sum", good, odd, good, "--json-file", "r.json", status=None, **options)
    assert "of 3 solutions accepted" in done.stdout, done.stderr
    first, result, last = json.loads((ws.root / "r.json").read_text())["results"]
    assert (first["verdict"], last["verdict"]) == ("AC", "AC")
    reason = result.get("compiler_output", "") + result["cases"][0]["message"]
    return result["verdict"], reason, done.returncode


@pytest.mark.parametrize("name", ODD)
def test_an_odd_hand_in_costs_only_itself(ws, name):
    if "class" in name and not shutil.which("javac"):
        pytest.skip("Java is not installed")
    if name == "no loader" and not shutil.which("gcc").startswith("/usr/"):
        pytest.skip("only the system's compiler links statically, and so keeps that loader")
    make, expected, words = ODD[name]
    verdict, reason, status = judge_between_good_ones(ws, make(ws))
    assert (verdict, status) == (expected, 0 if expected == "AC" else 1), reason
    assert words in reason


def test_more_folders_than_a_compiler_has_room_for(ws):
    verdict, reason, _ = judge_between_good_ones(ws, many_folders(ws))
    assert verdict == "CE" and "working folder" in reason


@pytest.mark.parametrize("locked", ["odd/a.c", "odd"])
def test_an_unreadable_hand_in(ws, locked):
    odd = ws.write("odd/a.c", SUM)
    (ws.root / locked).chmod(0)
    try:
        verdict, reason, _ = judge_between_good_ones(ws, odd, prefix=OBEYING_MODES)
    finally:
        (ws.root / locked).chmod(0o700)
    assert verdict == "CE" and "Permission denied" in reason


def test_a_missing_compiler_is_no_fault_of_the_hand_in_and_stops_no_other(ws):
    ws.write("../config/judge/config.json",
             json.dumps({"format": 1, "languages": {"rust": {"tools": ["absent"]}}}))
    verdict, reason, status = judge_between_good_ones(ws, ws.write("odd.rs", ""))
    assert (verdict, reason, status) == ("JE", "Rust needs absent, which is not installed", 2)
