"""judge rm and judge mv"""

import json
import os
import shlex

import pytest

from list_problem import MANIFEST, case_names, refused_edit
from terminal import on_terminal

LAYOUT = ('{\r\n  "format": 1,\r\n  "cases": [\r\n    {"name": "a"},\r\n'
          '    { "input":"1",  "name": "b" },\r\n    {"name": "sub/c", "note": "]"}\r\n  ]\r\n}')


def write_three_cases(ws):
    ws.write(MANIFEST, LAYOUT)
    for name in ("a.in", "a.out", "sub/c.in", "sub/c.ans", "unlisted.in"):
        ws.write("testdata/list/" + name, name)


def files(ws):
    folder = ws.root / "testdata/list"
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


@pytest.mark.parametrize("cases, cut, left", [
    (["a", "a"], '{"name": "a"},\r\n    ', ["sub", "sub/c.ans", "sub/c.in", "unlisted.in"]),
    (["sub/c", "unlisted"], ',\r\n    {"name": "sub/c", "note": "]"}', ["a.in", "a.out"]),
    (["b", "sub/c", "a"], LAYOUT[LAYOUT.index("[") + 1:LAYOUT.rindex("]")], ["unlisted.in"]),
])
def test_rm_takes_files_and_entries_and_keeps_the_layout(ws, cases, cut, left):
    write_three_cases(ws)
    ws.judge("rm", "list", *cases, "--yes")
    assert (ws.root / MANIFEST).read_bytes().decode() == LAYOUT.replace(cut, "")
    assert files(ws) == left


def test_mv_takes_files_and_entries_and_keeps_the_layout(ws):
    write_three_cases(ws)
    for name, new in [("sub/c", "c"), ("b", 'x/"b"'), ("unlisted", "deep/u")]:
        ws.judge("mv", ".", name, new, cwd=ws.root / "problems/list")
    assert (ws.root / MANIFEST).read_bytes().decode() == LAYOUT.replace("sub/c", "c").replace(
        '"b"', json.dumps('x/"b"'))
    assert files(ws) == ["a.in", "a.out", "c.ans", "c.in", "deep", "deep/u.in"]


@pytest.mark.parametrize("arguments, cause", [
    (("rm", "list", "a"), "--yes"),
    (("rm", "list", "--yes"), "name the cases"),
    (("rm", "list", "a", "unlistd", "--yes"), 'did you mean "unlisted"'),
    (("rm", "list", "../list/a", "--yes"), "is not a valid case name"),
    (("rm", "li", "a", "--yes"), "no problem is called"),
    (("rm", "list", "a", "--yes"), "break the link"),
    (("mv", "li", "a", "z"), "no problem is called"),
    (("mv", "list", "linked", "sub/linked"), "break the link"),
    (("mv", "list", "a", "b"), "already has"),
    (("mv", "list", "b", "unlisted"), "already has"),
    (("mv", "list", "a", "../z"), "is not a valid case name"),
])
def test_a_refused_edit_changes_nothing(ws, arguments, cause):
    write_three_cases(ws)
    (ws.root / "testdata/list/linked.in").symlink_to("a.in")
    assert cause in refused_edit(ws, *arguments)


@pytest.mark.parametrize("reply, status", [(b"y\n", 0), (b"\n", 1), (b"\x04", 1)])
def test_rm_asks_on_a_terminal(ws, reply, status):
    write_three_cases(ws)
    with on_terminal(ws, "rm", "list", "a") as screen:
        assert "testdata/list/a.out" in screen.until("[y/N]")
        os.write(screen.fd, reply)
        assert screen.process.wait(timeout=120) == status
    assert ("a" in case_names(ws)) == bool(status)


@pytest.mark.parametrize("gone, start, left", [
    (["a.in", "sub/c.in", "sub/c.ans"], "judge rm", ["b", "unlisted"]),
    (["a.in", "a.out"], "judge mv", ["unlisted", "b", "sub/c"]),
])
def test_the_message_about_missing_files_has_the_command_that_mends_it(ws, gone, start, left):
    write_three_cases(ws)
    for name in gone:
        (ws.root / "testdata/list" / name).unlink()
    errors = ws.judge("list", "list", status=2).stderr
    command = shlex.split(errors[errors.index(start):].rstrip(")\n"))[1:]
    ws.judge(*command, *(["--yes"] if start == "judge rm" else []))
    assert case_names(ws) == left
