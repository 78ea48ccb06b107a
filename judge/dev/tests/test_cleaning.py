"""What the judge changes in test data, it says once, with the flag that turns it off."""

import json

import pytest

from fixtures import needing
from packages import manifest_of

# It takes a carriage return for part of a line.
ECHO = "import sys\nfor line in sys.stdin.buffer.read().split(b'\\n')[:-1]: print(len(line))\n"
SAVED = {"Unix line ends (LF)": b"12\r\n",
         "plain UTF-8 text": "12\n".encode("utf-16"), None: b"12\n"}


def judge_imported(ws, *flags):
    return ws.judge("import", "t", "--name", "new", *flags), ws.results("new", "echo.py")


def judge_added(ws, *flags):
    return ws.judge("add", "bare", "--from", "t", *flags), ws.results("bare", "echo.py")


def judge_as_sample(ws, *flags):
    said = ws.judge("new", "new", "--sample", "t/1.in", "t/1.out", *flags)
    return said, ws.results("new", "echo.py")


def judge_in_place(ws, *flags):
    arguments = ("--tests", "t", "echo.py", *flags)
    return ws.judge("run", *arguments, status=None), ws.results(*arguments)


def judge_in_class(ws, *flags):
    ws.write("class/ann/bare.py", ECHO)
    (ws.root / "testdata").mkdir()
    (ws.root / "t").rename(ws.root / "testdata/bare")
    said = ws.judge("grade", "class", "bare", "--out", "out", *flags)
    return said, json.loads((ws.root / "out/results.json").read_text())["results"]


@pytest.mark.parametrize("way", [needing("import", judge_imported), judge_added, judge_as_sample,
                                 judge_in_place, needing("grade", judge_in_class)])
@pytest.mark.parametrize("change, flags", [*((change, []) for change in SAVED),
                                           ("Unix line ends (LF)", ["--raw"])])
def test_a_change_is_said_once_and_raw_turns_it_off(ws, way, change, flags):
    for name, content in {"problems/bare/problem.json": '{"format": 1}', "echo.py": ECHO,
                          "t/1.in": SAVED[change], "t/1.out": "2\n"}.items():
        ws.write(name, content)
    said, (result,) = way(ws, *flags)
    lines = [line for line in (said.stdout + said.stderr).splitlines() if "use --raw" in line]
    assert result["verdict"] == ("WA" if flags else "AC")
    assert len(lines) == (change is not None and not flags)
    assert all(change in line for line in lines)


@pytest.mark.needs("verify", "export")
def test_verify_and_export_name_the_manifests_key(ws):
    ws.problem(pairs=[("1 2\r\n", "3\n")])
    for command in [("verify", "sum"), ("export", "sum", "out")]:
        assert ws.judge(*command).stdout.count('use "raw_data": true in problem.json') == 1
    ws.write("t/2.in", "2 2\r\n")
    ws.judge("add", "sum", "--from", "t", "--raw")
    assert manifest_of(ws)["raw_data"] and "raw_data" not in ws.judge("verify", "sum").stdout
    assert (ws.root / "testdata/sum/2.in").read_bytes() == b"2 2\r\n"
