"""Files from strangers that are too large or too deep, under a cap on memory and CPU time."""

import io
import zipfile

import pytest

from fixtures import needing
from packages import KATTIS, POLYGON, write_package, zipped

CAPS = ["prlimit", f"--as={2 << 30}", "--cpu=10"]
DEEP = 200_000
LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30))


@pytest.mark.needs("import")
@pytest.mark.parametrize("files, words", [
    ({"info.toml": "a = " + "[" * 1990}, "info.toml: line 1"),
    ({"info.toml": "a" + ".a" * DEEP + " = 1"}, "more than 2000 dots"),
    ({"info.toml": "a = [" + "1, " * 14_000}, "info.toml: line 1"),
    ({"info.toml": "# padding\n" * DEEP}, "the limit of 1 MiB"),
    (KATTIS | {"problem.yaml": "name: " + "[" * DEEP}, "problem.yaml"),
    (KATTIS | {"problem.yaml": "- a\n" * 2 * DEEP}, "the limit of 1 MiB"),
    (KATTIS | {"problem.yaml": LAUGHS + "type: *a30"}, "expected a single value"),
    (POLYGON | {"problem.xml": "<a>" * DEEP + "</a>" * DEEP}, "problem.xml"),
    (POLYGON | {"problem.xml": " " * (17 << 20)}, "the limit of 16 MiB"),
], ids=range(9))
def test_a_package(ws, files, words):
    assert words in ws.judge("import", write_package(ws, files), prefix=CAPS, status=2).stderr


@pytest.mark.needs("import")
def test_a_zip_that_declares_too_much(ws):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("1.in", "")
        archive.filelist[0].file_size = 5 << 30
    ws.write("big.zip", buffer.getvalue())
    assert "the limit of 4096 MiB" in ws.judge("import", "big.zip", prefix=CAPS, status=2).stderr


@pytest.mark.parametrize("path, arguments", [
    needing("import", "a.json", ["import", "a.json"]),
    needing("report", "a.json", ["report", "a.json"]),
    ("problems/sum/problem.json", ["run", "sum"]), ("../config/judge/config.json", ["run", "sum"])])
def test_json_that_is_nested_deeply(ws, path, arguments):
    ws.problem()
    ws.write(path, '{"format": 1, "a": ' + "[" * DEEP + "]" * DEEP + "}")
    assert "nested" in ws.judge(*arguments, prefix=CAPS, status=2).stderr


@pytest.mark.needs("grade")
@pytest.mark.parametrize("roster, limit", [
    ("," * 5_000_000, "at most 4000000 cells"),
    ("Identifier,Full name,Grade,Maximum Grade" + ",a" * DEEP + "\na" * DEEP, "4000000 cells"),
    ("Name,Login\n" + "a" * 30_000_000 + ",ann\n", "longer than 1000 bytes")],
    ids=["commas", "wide and long", "a long cell"])
def test_a_roster(ws, roster, limit):
    ws.problem()
    ws.write("class.zip", zipped({"ann/sum.c": ""}))
    said = ws.judge("grade", "class.zip", "sum", "--out", "out", "--roster",
                    ws.write("roster.csv", roster), prefix=CAPS, status=2).stderr
    assert limit in said
