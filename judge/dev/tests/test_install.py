"""`cmake --install`, the man page and the completions."""

import os
import pty
import shutil
import subprocess

import pytest

from fixtures import JUDGE, REPOSITORY, listed_by_the_build, needing
from terminal import Screen
from tracing import programs_started, traced


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run(["cmake", "--install", JUDGE.parents[1], "--prefix", folder / "first"],
                   check=True, capture_output=True)
    return (folder / "first").rename(folder / "moved")


def test_the_installed_judge_stands_alone(ws, prefix):
    def judge(*arguments, **options):
        return ws.judge(*arguments, program=prefix / "bin/judge", **options).stdout

    programs = sorted(prefix.glob("libexec/judge/*"))
    assert [program.name for program in programs] == [
        f"judge-{name}" for name in listed_by_the_build("own_programs.txt")
        if name in listed_by_the_build("tools.txt")]
    for program in [prefix / "bin/judge", *programs]:
        assert bytes(REPOSITORY) not in program.read_bytes()
    judge("new", "fresh")
    judge("add", "fresh", "more", stdin=judge("show", "fresh", "sample-1", "--input"))
    assert "AC   more" in judge("run", "fresh")


@pytest.mark.needs("export")
def test_the_installed_judge_finds_its_other_programs(ws, prefix):
    for command in [("new", "fresh"), ("export", "fresh", "fresh.zip")]:
        ws.judge(*command, program=prefix / "bin/judge")
    assert (ws.root / "fresh.zip").is_file()


def test_installing_starts_no_compiler_and_no_package_manager(ws):
    cmake = shutil.which("cmake")
    ws.judge("--install", JUDGE.parents[1], "--prefix", ws.root, program=cmake,
             **traced(ws, "-f", "-e", "trace=execve"))
    assert (ws.root / "bin/judge").exists() and programs_started(ws) == [cmake]


@pytest.mark.usefixtures("prefix")
def test_installing_makes_a_new_list_of_files_since_root_may_own_the_old_one(tmp_path):
    build = JUDGE.parents[1]
    with (build / "install_manifest.txt").open("a") as old_list:
        subprocess.run(["cmake", "--install", build, "--prefix", tmp_path], check=True)
        assert os.fstat(old_list.fileno()).st_nlink == 0


def test_testkit_is_installed_as_a_file(prefix):
    source = REPOSITORY / "judge/lib/kit/testkit.h"
    assert (prefix / "include/testkit.h").read_bytes() == source.read_bytes()


@pytest.mark.parametrize("command, flag", [
    ("run", r"\fB\-\-fail\-fast"), needing("import", "import", r"\fB\-\-name")])
def test_the_man_page_has_each_command_and_flag(prefix, command, flag):
    page = (prefix / "share/man/man1/judge.1").read_text()
    assert f".SS {command}" in page and flag in page


@pytest.mark.needs("edit")
@pytest.mark.parametrize("shell", ["bash", "zsh"])
def test_completion(ws, prefix, shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    ws.problem("banana", cases=[{"name": "peeled", "input": "1 2", "output": "3"}])
    ws.write("mine.c", "")
    start, load = {
        "bash": (["bash", "--norc"], f". {prefix}/share/bash-completion/completions/judge"),
        "zsh": (["zsh", "-f"], f"fpath+=({prefix}/share/zsh/site-functions); "
                               "autoload compinit; compinit -uD; bindkey -e"),
    }[shell]
    ours, theirs = pty.openpty()
    environment = {**ws.environment, "PATH": f"{prefix}/bin:{os.environ['PATH']}",
                   "TERM": "xterm", "HISTFILE": "/dev/null"}
    with subprocess.Popen(["setsid", "--ctty", *start], cwd=ws.root, env=environment,
                          stdin=theirs, stdout=theirs, stderr=theirs) as process:
        try:
            screen = Screen(process, ours)
            os.write(ours, f"{load}; echo loaded$((1 + 1))\n".encode())
            screen.until("loaded2")
            for typed, completed in [
                ("ru\tba\tmi\t--ca\tpee\t--fail-f\t",
                 "run banana mine.c --case peeled --fail-fast"),
                ("show ba\tpe\t", "show banana peeled"), ("run -j 2 ba\t", "run -j 2 banana"),
                ("rm ba\tx pe\t", "rm banana x peeled"),
            ]:
                # Ctrl-A goes back to put `echo` before the completed line.
                os.write(ours, f"judge {typed}\x01echo $((2 + 2))\x05 $((3 + 3))\n".encode())
                screen.until("4judge ")
                assert screen.until("\n").strip() == f"{completed} 6"
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
