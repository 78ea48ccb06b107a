"""Commands that write, killed by strace before each system call that changes the workspace."""

import os
import re
import shutil
import signal

import pytest

from fixtures import DIFFERENCE, SUM, needing
from list_problem import write_list_problem
from tracing import inject, points_of_change, restore, state_of

FORCE = ("add", "p", "deep/a", "--force", "--sample", "--input", "t/1.in", "--output", "t/1.out")
RENAME = ("mv", "p", "q")
EDITS = [("add", "p", "new/b", "--input", "t/1.in", "--output", "t/1.out"),
         FORCE,
         ("add", "p", "--from", "t"),
         needing("edit", ("rm", "p", "deep/a", "--yes")),
         needing("edit", ("mv", "p", "deep/a", "other/b")),
         needing("edit", RENAME),
         needing("edit", ("set", "p", "--checker", "check.py")),
         needing("import", ("import", "t"))]


def write_problem(ws):
    """It has no programs, so that each run is quick."""
    ws.write("problems/p/problem.json", '{"format": 1, "cases": [{"name": "deep/a"}]}\n')
    for name in ("testdata/p/deep/a.in", "testdata/p/deep/a.ans", "t/1.in", "t/1.out"):
        ws.write(name, name + "\n")
    ws.write("check.py", "")


def assert_survives_each_kill(ws, arguments, changes_files=True):
    old = state_of(ws)
    points = points_of_change(ws, arguments)
    new = state_of(ws)
    outcomes = []
    for point in points:
        restore(ws, old)
        assert inject(ws, arguments, point) == -signal.SIGKILL, point
        has_journal = (ws.root / ".judge-journal").exists()
        said = ws.judge("list", status=0 if old else None).stderr
        assert said.count("an earlier command was killed") == has_journal, point
        outcomes.append(state_of(ws))
        assert outcomes[-1] in (old, new), point
    assert (old != new) == changes_files and (outcomes[0], outcomes[-1]) == (old, new)


@pytest.mark.parametrize("arguments", EDITS, ids=" ".join)
def test_a_killed_edit_leaves_the_old_state_or_the_new(ws, arguments):
    write_problem(ws)
    assert_survives_each_kill(ws, arguments)


@pytest.mark.parametrize("unchanged", [[".out"], [".in"], [".in", ".out"]], ids=" ".join)
@pytest.mark.parametrize("listed", [True, False])
def test_so_does_an_edit_in_which_a_new_file_equals_the_old_one(ws, unchanged, listed):
    write_problem(ws)
    (ws.root / "testdata/p/deep/a.ans").rename(ws.root / "testdata/p/deep/a.out")
    if not listed:
        ws.write("problems/p/problem.json", '{"format": 1}\n')
    for extension in unchanged:
        ws.write(f"testdata/p/deep/a{extension}", f"t/1{extension}\n")
    # Without --sample, a listed case leaves the manifest as it is.
    assert_survives_each_kill(ws, [word for word in FORCE if word != "--sample"],
                              changes_files=len(unchanged) == 1 or not listed)


def test_so_does_the_start_of_a_workspace(ws):
    assert_survives_each_kill(ws, ("new", "p", "--bare"))


@pytest.mark.needs("verify")
@pytest.mark.parametrize("flag", ["--refresh", "--repin"])
def test_so_does_verify(ws, flag):
    write_list_problem(ws, pairs=[("1\n4\n", "5\n" if flag == "--refresh" else "4\n")],
                       validator=None, cases=[{"name": "made", "generate": ["1", "1"]}])
    ws.judge("verify", "list", status=None)  # Fills the cache, so later runs make the same calls.
    assert_survives_each_kill(ws, ("verify", "list", flag, "-j1"))


def kill_before_the_manifest_changes(ws, old):
    last_rename = [point for point in points_of_change(ws, FORCE) if "rename" in point[0]][-1]
    restore(ws, old)
    inject(ws, FORCE, last_rename)
    assert (ws.root / "testdata/p/deep/a.in").read_text() == "t/1.in\n"
    return last_rename


def test_the_clearing_up_can_be_killed_too(ws):
    write_problem(ws)
    old = state_of(ws)
    ws.judge(*FORCE)
    new = state_of(ws)
    restore(ws, old)
    last_rename = kill_before_the_manifest_changes(ws, old)
    for point in points_of_change(ws, ["list"]):
        restore(ws, old)
        inject(ws, FORCE, last_rename)
        assert inject(ws, ["list"], point) == -signal.SIGKILL
        ws.judge("list")
        assert state_of(ws) == new, point


def test_a_full_disk_changes_all_or_nothing_and_the_status_says_which(ws):
    write_problem(ws)
    old = state_of(ws)
    points = points_of_change(ws, FORCE)
    new = state_of(ws)
    for point in points:
        restore(ws, old)
        status = inject(ws, FORCE, point, "error=ENOSPC")
        ws.judge("list")
        assert (status, state_of(ws)) in [(2, old), (0, new)], point


def visible_files(ws):
    return {path: content for path, content in state_of(ws).items()
            if content is not False and not any(part.startswith(".") for part in path.parts)}


def mismatched_pairs(files):
    """Each file that a test writes names its case, so the two of a pair have the same stem."""
    return {(content, files[answer]) for path, content in files.items() if path.suffix == ".in"
            for answer in (path.with_suffix(".out"), path.with_suffix(".ans"))
            if answer in files and files[answer].split(b".")[0] != content.split(b".")[0]}


def save_again(ws, old, new):
    return {path: content for path, content in new.items()
            if path.suffix == ".in" and old.get(path) != content}


def move_an_older_file_in(ws, old, new):
    return {path: b"mine.in\n" for path in {*old, *new}
            if path.suffix == ".in" and old.get(path) != new.get(path)}


def edit_the_manifest(ws, old, new):
    return {path: content.replace(b'"format": 1', b'"format": 1, "title": "mine"')
            for path, content in visible_files(ws).items() if path.name == "problem.json"}


def finish_by_hand(ws, old, new):
    for path in visible_files(ws).keys() - new.keys():
        (ws.root / path).unlink()
    return {path: content for path, content in new.items()
            if path.parts[0] == "testdata"}


@pytest.mark.parametrize("arguments", EDITS, ids=" ".join)
@pytest.mark.parametrize("person", [save_again, move_an_older_file_in, edit_the_manifest,
                                    finish_by_hand])
def test_whatever_a_person_does_after_a_kill_nothing_is_lost(ws, arguments, person):
    write_problem(ws)
    ws.write("testdata/p/deep/a.in~", "an editor's backup\n")
    start, old = state_of(ws), visible_files(ws)
    points = points_of_change(ws, arguments)
    new = visible_files(ws)
    was_ever_undone = False
    for point in points:
        if not re.search("rename|fsync|pwrite", point[0]):  # The others show a person no change.
            continue
        restore(ws, start)
        inject(ws, arguments, point)
        has_begun = visible_files(ws) != old
        written = person(ws, old, new)
        for path, content in written.items():
            os.utime(ws.write(path, content), (1, 1))
        before = visible_files(ws)

        has_journal = (ws.root / ".judge-journal").exists()
        said = ws.judge("list", status=None).stderr
        after = visible_files(ws)
        assert said.count("an earlier command was killed") == has_journal, point
        assert all(content in after.values() for content in written.values()), point
        # Only an edit that was carried through may have removed what it was asked to.
        if "cannot be finished" in said:
            was_ever_undone = True
            assert all(content in after.values() for path, content in old.items()
                       if path not in written and path.suffix != ".json"
                       and person != finish_by_hand), point
        assert all(after.get(path) == old[path] for path in old if new.get(path) == old[path]
                   and path not in written), point
        assert mismatched_pairs(after) <= mismatched_pairs(before), point
        if arguments == RENAME:  # Its manifest moves, and it keeps both copies of what was redone.
            continue
        if has_begun and person in (save_again, finish_by_hand):
            assert after == new, point
        if person == edit_the_manifest:
            assert {**after, **written} in ({**old, **written}, {**new, **written}), point
    assert was_ever_undone or (arguments, person) != (FORCE, move_an_older_file_in)


def test_a_journal_that_cannot_be_read_is_named_and_nothing_is_touched(ws):
    write_problem(ws)
    journal = ws.write(".judge-journal", "")
    steps_without_hashes = ["m", "testdata/p/deep/a.in", "testdata/p/deep/.judge-edit/1"]
    journal.write_text("\0".join(["o", str(journal.stat().st_ino), *steps_without_hashes, ""]))
    before = state_of(ws)
    assert ".judge-journal describes an unfinished edit" in ws.judge("list", status=2).stderr
    assert state_of(ws) == before


@pytest.mark.needs("export")
@pytest.mark.parametrize("destination", ["out/package", "out/package.zip"])
def test_a_killed_export_leaves_a_whole_package_or_none(ws, destination):
    ws.problem(checker={"type": "tokens"})
    ws.write("out/notes.txt", "mine")
    arguments = ("export", "sum", destination, "-j1")
    ws.judge("run", "sum")
    start, old = state_of(ws), visible_files(ws)
    points = [point for point in points_of_change(ws, arguments) if "rename" in point[0]]
    for point in points:
        restore(ws, start)
        assert inject(ws, arguments, point) == -signal.SIGKILL
        assert visible_files(ws) == old, point
        mine = ws.write(destination, "mine")
        assert "already exists" in ws.judge(*arguments, status=2).stderr
        assert mine.read_text() == "mine"
    mine.unlink()
    ws.judge(*arguments)
    assert sorted(os.listdir(ws.root / "out")) == ["notes.txt", mine.name]


def test_a_journal_from_elsewhere_is_not_obeyed(ws):
    write_problem(ws)
    kill_before_the_manifest_changes(ws, state_of(ws))
    copy = shutil.copytree(ws.root, ws.root / "copy")
    before = state_of(ws)
    assert "a copy" in ws.judge("list", cwd=copy, status=2).stderr
    assert state_of(ws) == before


@pytest.mark.needs("report")
def test_the_draft_of_a_killed_report_goes_with_the_next_one(ws):
    ws.problem()
    arguments = ("run", "sum", "-j1", "--csv", "out/r.csv")
    ws.judge(*arguments)
    rename = next(point for point in points_of_change(ws, arguments) if "rename" in point[0])
    inject(ws, arguments, rename)
    assert len(os.listdir(ws.root / "out")) == 2
    ws.judge(*arguments)
    assert os.listdir(ws.root / "out") == ["r.csv"]


@pytest.mark.needs("grade")
def test_a_killed_regrade_leaves_the_old_grading_or_the_new(ws):
    """Ann's feedback stays the same, so its new file equals the old one."""
    def grading():
        # The page and the JSON hold measurements, so only their names are compared.
        return {path: path.suffix in (".html", ".json") or content
                for path, content in state_of(ws).items() if path.parts[0] == "out"}

    ws.problem()
    ws.write("class/ann/sum.c", SUM)
    ws.write("class/bob/sum.c", "// Bob\n" + SUM)
    arguments = ("grade", "class", "sum", "--out", "out", "-j1")
    ws.judge(*arguments)
    ws.write("class/bob/sum.c", DIFFERENCE)
    start, old = state_of(ws), grading()
    ws.judge(*arguments)  # Fills the cache, so later runs make the same calls.
    new = grading()
    assert {path.name for path in old if old[path] != new[path]} == {"bob.txt", "grades.csv"}
    restore(ws, start)
    for point in [point for point in points_of_change(ws, arguments) if "rename" in point[0]]:
        restore(ws, start)
        assert inject(ws, arguments, point) == -signal.SIGKILL
        ws.judge("-C", "out", "list")
        assert grading() in (old, new), point
        ws.judge(*arguments)
        assert grading() == new, point


@pytest.mark.needs("grade")
def test_grades_that_a_teacher_edits_after_a_killed_grading_stay(ws):
    ws.problem()
    ws.write("class/ann/sum.c", SUM)
    arguments = ("grade", "class", "sum", "--out", "out", "-j1")
    ws.judge(*arguments)
    start = state_of(ws)
    for point in [point for point in points_of_change(ws, arguments) if "rename" in point[0]]:
        restore(ws, start)
        assert inject(ws, arguments, point) == -signal.SIGKILL
        os.utime(ws.write("out/grades.csv", "ann,7\n"), (1, 1))
        assert "files that you made or changed" in ws.judge(*arguments, status=2).stderr
        assert (ws.root / "out/grades.csv").read_text() == "ann,7\n", point
