"""A zip serves as `add --from` and as `--tests`, once this tool's program has unpacked it."""

import os
import stat
import zipfile

import pytest

from fixtures import SUM

PAIRS = {"1.in": "4 4\n", "1.out": "8\n", "2.in": "1 1\n", "2.out": "2\n"}


def write_zip(ws, files, links=()):
    with zipfile.ZipFile(ws.root / "cases.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
        for name, target in links:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(entry, target)


@pytest.mark.parametrize("folder", ["", "wrapped/"])
def test_the_cases_of_a_zip_are_added_and_judged(ws, folder):
    write_zip(ws, {"__MACOSX/._1.in": "\0", **{folder + name: PAIRS[name] for name in PAIRS}})
    ws.write("a.c", SUM)
    cases = ws.results("--tests", "cases.zip", "a.c", status=0)[0]["cases"]
    assert [(case["name"], case["verdict"]) for case in cases] == [("1", "AC"), ("2", "AC")]
    ws.judge("new", "fresh", "--bare")
    ws.judge("add", "fresh", "--from", "cases.zip")
    assert {file.name: file.read_text() for file in ws.root.glob("testdata/fresh/*")} == PAIRS
    assert list(ws.root.parent.glob("tmp/**/*.in")) == []


@pytest.mark.needs("stress")
def test_another_tool_that_is_a_program_can_use_a_zip(ws):
    write_zip(ws, {"../1.in": ""})
    ws.write("a.c", SUM)
    assert "points outside" in ws.judge("stress", "--tests", "cases.zip", "a.c", status=2).stderr


@pytest.mark.parametrize("files, links, cause", [
    ({"../3.in": ""}, [], "points outside"),
    ({}, [("here", "."), ("3.in", "here/here/../../private.txt")], "points outside"),
    ({"3.in": "\0"}, [], "cases.zip/3.in is not text")])
def test_a_bad_zip_adds_nothing(ws, files, links, cause):
    write_zip(ws, {**PAIRS, **files}, links)
    ws.write(os.path.join(ws.environment["TMPDIR"], "private.txt"), "1 2\n")
    ws.judge("new", "fresh", "--bare")
    before = ws.snapshot()
    assert cause in ws.judge("add", "fresh", "--from", "cases.zip", status=2).stderr
    assert ws.snapshot() == before
