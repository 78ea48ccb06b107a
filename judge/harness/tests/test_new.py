"""judge new"""

import json

import pytest


def test_a_new_problem_joins_the_workspace_above(ws):
    ws.problem("sum")
    ws.judge("new", 'it\'s "new"', cwd=ws.root / "solutions")
    manifest = ws.root / 'problems/it\'s "new"/problem.json'
    assert json.loads(manifest.read_text())["title"] == 'it\'s "new"'


@pytest.mark.parametrize("existing", ["problems/p/notes.txt", "solutions/p/main.cpp",
                                      "testdata/p/sample-1.out", "testdata"])
def test_nothing_is_overwritten_or_left_half_made(ws, existing):
    ws.write(existing, "mine")
    before = sorted(ws.root.rglob("*")), ws.snapshot()
    assert existing.split("/")[0] in ws.judge("new", "p", status=2).stderr
    assert (sorted(ws.root.rglob("*")), ws.snapshot()) == before


@pytest.mark.parametrize("name", ["../p", "a/b", ".hidden"])
def test_a_name_must_be_one_folder(ws, name):
    assert "is not a valid problem name" in ws.judge("new", name, status=2).stderr
    assert list(ws.root.iterdir()) == []
