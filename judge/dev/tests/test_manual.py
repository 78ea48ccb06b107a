"""The walks in the manual that use several tools."""

import pytest

from fixtures import needing
from manual import follow_page


@pytest.mark.parametrize("page", [needing("stress verify", "authoring.md"),
                                  needing("export verify", "setting.md")])
def test_a_walk_in_the_manual_prints_what_it_shows_and_ends_verified(ws, page):
    statuses = follow_page(ws, page)
    last_verify = [status for command, status in statuses if command.startswith("judge verify")][-1]
    assert last_verify == statuses[-1][1] == 0


@pytest.mark.needs("exec", "explain")
def test_the_homework_in_the_manual_fails_once_and_ends_handed_in(ws):
    statuses = follow_page(ws, "solving.md")
    assert [command for command, status in statuses if status] == ["judge run hw4 --explain"]
    assert ("judge submit hw4", 0) in statuses
