"""`judge --help`, and the help of each command."""

import re

import pytest


def sections(help_text):
    """Maps each heading to the commands or the long flags that are listed under it."""
    blocks = [block.split(":\n", 1) for block in help_text.split("\n\n") if ":\n" in block]
    return {heading: re.findall(r"(?m)^  (?:-.,)?([-a-z]+)", rows) for heading, rows in blocks}


def test_the_overview_starts_with_the_three_jobs_and_keeps_the_tools_apart(ws):
    first, second, *tools, _examples = sections(ws.judge("--help").stdout).items()
    assert first == ("The three main jobs", ["run", "add", "submit"])
    assert second == ("Other commands", ["new", "list", "show"])
    assert all("optional tools" in heading.lower() for heading, _ in tools)


def test_the_help_of_run_starts_with_a_few_everyday_options(ws):
    listed = sections(ws.judge("run", "--help").stdout)
    assert list(listed) == [
        "Arguments", "Main options", "Problem flags (they change the problem's rules)",
        "Saving the results", "Options that you rarely need", "Examples"]
    assert listed["Main options"][:4] == ["--case", "--samples", "--verbose", "--debug"]
    assert len(listed["Main options"]) <= 8
    assert "--json" in listed["Saving the results"]
    assert {"--help", "--jobs", "--shard"} <= set(listed["Options that you rarely need"])


def test_a_commands_own_heading_comes_after_the_main_options(ws):
    assert list(sections(ws.judge("add", "--help").stdout))[1:4] == [
        "Main options", "Adding many test cases", "Options that you rarely need"]


def test_every_commands_help_has_an_example(ws):
    commands = re.findall(r"^  (\w+)  +[A-Z]", ws.judge("--help").stdout, re.MULTILINE)
    assert {"run", "add", "submit", "new", "list", "show"} <= set(commands)
    for command in commands:
        assert re.search(f"Examples:\n.*judge {command}", ws.judge(command, "--help").stdout)
    assert re.fullmatch(r"judge \d+\.\d+\.\d+\n", ws.judge("--version").stdout)


@pytest.mark.parametrize("words, message", [
    ("run sum -samples", 'unknown flag -samples; did you mean "--samples"?'),
    ("new hw --sample in.txt", "--sample must be followed by IN OUT;"),
    ("add sum --input", "--input must be followed by FILE;"),
    ("add --sample", "PROBLEM is required")])
def test_a_wrong_command_line_says_what_is_missing(ws, words, message):
    assert message in ws.judge(*words.split(), status=2).stderr
