"""`add` and `new --sample` look at what they store."""

import gzip

import pytest

ROUTES = [("add", "sum", "--from", "t/9.in"),
          ("add", "sum", "--input", "t/9.in", "--output", "t/9.out"),
          ("add", "sum", "--input", "t/9.out", "--output", "t/9.in"),
          ("new", "fresh", "--sample", "t/9.in", "t/9.out")]


@pytest.fixture
def bare(ws):
    """A problem with no programs, and a good answer in t/9.out."""
    ws.write("problems/sum/problem.json", '{"format": 1}')
    ws.write("t/9.out", "3\n")
    return ws


@pytest.mark.parametrize("route", ROUTES, ids=" ".join)
@pytest.mark.parametrize("content, cause", [
    (b"PK\3\4 and so on", "is an archive"), (gzip.compress(b"1 2"), "is not text"),
    (b"\x7fELF\2\1\1\0", "is not text"), ("1 2".encode("utf-16-le"), "save it as UTF-8")],
    ids=["zip", "gzip", "program", "utf-16"])
def test_a_file_that_is_not_text_needs_raw(bare, route, content, cause):
    bare.write("t/9.in", content)
    before = bare.snapshot()
    assert cause in bare.judge(*route, status=2).stderr
    assert bare.snapshot() == before
    bare.judge(*route, "--raw")
    assert content in [file.read_bytes() for file in bare.root.glob("testdata/*/*")]


@pytest.mark.parametrize("name", ["cases.tar.gz", "cases.RAR", "cases.zip"])
@pytest.mark.parametrize("flag", ["--from", "--input"])
def test_an_archive_never_becomes_a_case_even_with_raw(bare, name, flag):
    bare.write(name, "Even a damaged archive is no case.")
    before = bare.snapshot()
    answer = ["--output", "t/9.out"] if flag == "--input" else []
    refusal = bare.judge("add", "sum", flag, name, *answer, "--raw", status=2)
    assert name in refusal.stderr
    assert bare.snapshot() == before


@pytest.mark.parametrize("route", ROUTES, ids=" ".join)
@pytest.mark.parametrize("content, doubt", [
    ("200\n1 2 3 4 5\n...", "a test that a site has cut short"),
    ("<!DOCTYPE html>\n<title>Log in</title>\n", "a web page"),
    ("#include <stdio.h>\nint main() {}\n", "source code")], ids=["cut", "page", "source"])
def test_what_is_plainly_no_test_is_named(bare, route, content, doubt):
    bare.write("t/9.in", content)
    assert f"t/9.in looks like {doubt}" in bare.judge(*route).stderr


@pytest.mark.parametrize("content, is_cut", [
    ("3\r\n0.5 1.25 2...\r\n", True), ("abababab…", True), ("200\n...\n", True),
    ("2 3\n#.#\n...\n", False), ("2 3\n###\n...\n", False), ("1 4\n....\n", False),
    ("...\n", False)])
def test_a_map_that_is_drawn_with_dots_is_not_taken_for_a_cut_test(bare, content, is_cut):
    said = bare.judge("add", "sum", "--output", "t/9.out", stdin=content).stderr
    assert ("the input looks like a test that a site has cut short" in said) == is_cut
    assert is_cut or said == ""


def test_a_source_file_is_known_by_its_extension(bare):
    bare.write("main.py", "print(3)\n")
    said = bare.judge("add", "sum", "--input", "main.py", "--output", "t/9.out").stderr
    assert "main.py looks like source code" in said


@pytest.mark.parametrize("typed, stored", [("2 0\n5 5\n", "2 0\n5 5\n\n"), ("0 0", "0 0\n\n\n"),
                                           ("2 1\n5 5\n", None)])
def test_an_empty_last_line_is_added_if_the_validator_needs_it(bare, typed, stored):
    bare.write("problems/sum/problem.json", '{"format": 1, "validator": {"source": "valid.py"}}')
    bare.write("problems/sum/valid.py", """import sys
sizes, first, second, end = sys.stdin.read().split("\\n")
assert sizes == f"{len(first.split())} {len(second.split())}" and not end
""")
    done = bare.judge("add", "sum", "--output", "t/9.out", stdin=typed, status=0 if stored else 1)
    inputs = [file.read_text() for file in bare.root.glob("testdata/sum/*.in")]
    assert inputs == ([stored] if stored else [])
    assert ("requires an empty last line" in done.stderr) == bool(stored)
