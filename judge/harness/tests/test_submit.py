"""`judge submit`, with stand-ins for the sites' clients and the clipboard."""

import json
import os
import re
import signal
from pathlib import Path

import pytest

from fixtures import DIFFERENCE, REPOSITORY, SUM

URL = "https://judge.example/problems/sum/?lang=en"
RECORDER = """#!/bin/sh
printf '%s\\n' "$@" > "$0.args"
for last; do :; done
cat "$last" > "$0.got"
echo "Submission ID: 7"
"""


class Desk:
    """The user's settings and programs."""

    def __init__(self, ws):
        self.folder = ws.root.parent / "bin"
        self.folder.mkdir()
        self.settings = ws.root.parent / "config/judge/config.json"
        self.settings.parent.mkdir()
        ws.environment["PATH"] = f"{self.folder}:{ws.environment['PATH']}"
        for desktop in ("DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"):
            ws.environment.pop(desktop, None)
        self.install("client")
        self.configure(("https://judge.example", ["client", "--to={id}", "{url}", "{file}"]))

    def install(self, name, script=RECORDER):
        (self.folder / name).write_text(script)
        (self.folder / name).chmod(0o755)

    def configure(self, *entries):
        clients = [{"url_prefix": prefix, "command": command} for prefix, command in entries]
        self.settings.write_text(json.dumps({"format": 1, "submit": clients}))

    def received(self, name="client"):
        file = self.folder / f"{name}.got"
        return file.read_bytes().decode() if file.exists() else None

    def arguments(self, name="client"):
        return (self.folder / f"{name}.args").read_text().splitlines()


@pytest.fixture
def desk(ws):
    ws.problem(url=URL)
    return Desk(ws)


@pytest.mark.parametrize("problem, file", [
    ("arena", "functions.c"), ("banknotes", "main.cpp"), ("cards", "main.cpp"),
    ("pairs", "main.cpp")])
def test_the_model_solutions_reach_the_client(repository, desk, problem, file):
    desk.configure(("", ["client", "{file}"]))
    assert "model solution" in repository.judge("submit", problem, "--yes").stderr
    assert desk.received() == (REPOSITORY / "solutions" / problem / file).read_text()


def test_the_client_gets_the_bytes_that_were_judged(ws, desk):
    ws.write("my dir/a.c", '#ifdef LOCAL\n#include "../lib/io.h"\n#endif\n#include "add.h"\n'
             '#include "../lib/io.h"\nint main() { printf("%ld\\n", add(next(), next())); }\r\n')
    ws.write("my dir/add.h", '#ifndef ADD\n#define ADD\n#include "../lib/io.h"\n'
             "long add(long a, long b) { return a + b; }\n#endif\n")
    ws.write("lib/io.h", '#pragma once\n#include <stdio.h>\n#include "../my dir/add.h"\n'
             'long next() { long n; scanf("%ld", &n); return n; }')
    before = ws.snapshot()
    done = ws.judge("submit", "sum", "my dir/a.c", "--yes")
    assert ws.snapshot() == before
    assert desk.arguments()[:2] == ["--to=sum", URL]
    assert ws.results("sum", ws.write("sent/a.c", desk.received()))[0]["verdict"] == "AC"
    last_line, = done.stdout.split("Submission ID: 7\n")[1].splitlines()
    assert "The site gives the verdict" in last_line


@pytest.mark.parametrize("text, reason", [
    (DIFFERENCE, "WA"), ("int main( {", "CE"), (SUM + "//" + "x" * 70_000, "size limit of 64 KiB")],
    ids=["wrong", "broken", "large"])
def test_a_failing_file_is_sent_only_by_force(ws, desk, text, reason):
    ws.write("a.c", text)
    done = ws.judge("submit", "sum", "a.c", "--yes", status=1)
    assert reason in done.stdout + done.stderr and desk.received() is None
    ws.judge("submit", "sum", "a.c", "--yes", "--force")
    assert desk.received() == text


def test_the_bundle_is_compiled_without_its_neighbours(ws, desk):
    ws.write("sum.h", SUM)
    ws.write("a.c", '#define SAME(x) x\n#include SAME("sum.h")\n')
    ws.judge("run", "sum", "a.c")
    assert "CE" in ws.judge("submit", "sum", "a.c", "--yes", status=1).stdout
    assert desk.received() is None


@pytest.mark.parametrize("reply, sent", [("y\n", True), ("YES\r\n", True), ("\n", False),
                                         ("no\n", False), ("", False)])
def test_it_asks_first(ws, desk, reply, sent):
    done = ws.judge("submit", "sum", stdin=reply, status=0 if sent else 1)
    assert "client --to=sum" in done.stdout and "[y/N]" in done.stdout
    assert desk.received() == (SUM if sent else None)


def test_a_refusal_is_passed_on(ws, desk):
    desk.install("client", "#!/bin/sh\necho 'Login failed' >&2\necho Goodbye\nexit 3\n")
    done = ws.judge("submit", "sum", "--yes", status=1)
    assert "Login failed" in done.stderr and "status 3" in done.stderr
    assert done.stdout.endswith("\nGoodbye\n")


def test_ctrl_c_ends_a_client_that_hangs(ws, desk):
    desk.install("client", "#!/bin/sh\necho pid $$\nexec sleep 30\n")
    with ws.start("submit", "sum", "--yes") as judge:
        pid = next(line for line in judge.stdout if line.startswith("pid")).split()[1]
        judge.send_signal(signal.SIGINT)
        assert judge.wait(timeout=20) == -signal.SIGINT
    assert not Path("/proc", pid).exists()


@pytest.mark.parametrize("url, flags", [
    ("https://judge.example.net/1", []), (URL, ["--no-client"])])
def test_without_a_client_the_file_is_made_ready(ws, desk, url, flags):
    ws.problem(url=url)
    desk.install("xclip", '#!/bin/sh\ncat > "$0.got"\n')
    assert "clipboard" not in ws.judge("submit", "sum", *flags).stdout
    ws.environment["DISPLAY"] = "stand-in"
    output = ws.judge("submit", "sum", *flags).stdout
    assert "clipboard" in output and url in output
    assert Path(re.search(r"^  (/.*main\.c)$", output, re.M)[1]).read_text() == SUM
    assert (desk.received("xclip"), desk.received()) == (SUM, None)


def test_the_clipboard_of_windows_gets_utf_16(ws, desk):
    desk.install("clip.exe", '#!/bin/sh\ncat > "$0.got"\n')
    ws.environment["WSL_DISTRO_NAME"] = "stand-in"
    text = ws.write("a.c", SUM + "// é 和 🎈\n").read_text()
    ws.judge("submit", "sum", "a.c", "--no-client")
    assert (desk.folder / "clip.exe.got").read_bytes() == text.encode("utf-16-le")


def test_the_longest_prefix_wins(ws, desk):
    ws.environment["HOME"] = str(desk.folder)
    desk.install("special")
    desk.configure(("https://", ["client", "{file}"]), (URL[:30], ["~/special", "{file}"]))
    ws.judge("submit", "sum", "--yes")
    assert (desk.received("special"), desk.received()) == (SUM, None)


@pytest.mark.parametrize("command, url, reason", [
    ([], URL, "submit[0].command: the command must start with"),
    ("client {file}", URL, "submit[0].command: expected a list"),
    (["{id}", "{file}"], URL, "not in the program's name"),
    (["./client", "{file}"], URL, "by its name alone"),
    (["client", "--lang={lang}", "{file}"], URL, "{lang} is not a placeholder"),
    (["client"], URL, "no argument contains {file}"),
    (["no-such-client", "{file}"], URL, "no-such-client"),
    (["client", "{id}", "{file}"], "https://judge.example/--help", "gives no {id}"),
])
def test_a_wrong_command_is_refused(ws, desk, command, url, reason):
    ws.problem(url=url)
    desk.configure(("https://judge.example/", command))
    assert reason in ws.judge("submit", "sum", "--yes", status=2).stderr
    assert desk.received() is None


def test_the_client_can_be_told_the_language(ws, desk):
    desk.configure(("", ["client", "--language={language}", '{"json": {}}', "{file}"]))
    ws.judge("submit", "sum", ws.write("a.py", "print(3)"), "--yes")
    assert desk.arguments()[:2] == ["--language=python", '{"json": {}}']


def test_a_workspace_cannot_name_the_command(ws, desk):
    settings = desk.settings.read_text()
    desk.settings.unlink()
    for name in ("config.json", "judge/config.json", ".config/judge/config.json"):
        ws.write(name, settings)
    ws.judge("submit", "sum", "--yes")
    ws.problem(url=URL, submit=json.loads(settings)["submit"])
    ws.judge("submit", "sum", "--yes", status=2)
    assert desk.received() is None


@pytest.mark.parametrize("url, client, arguments", [
    ("https://open.kattis.com/problems/hello", "kattis", "-f -p hello"),
    ("https://domjudge.example.org/A", "submit", "-y -u https://domjudge.example.org/ -p A"),
    ("https://domjudge.example.org/team/problems/3/text", "submit",
     "-y -u https://domjudge.example.org/ -p 3")])
def test_the_manual_has_ready_entries(ws, desk, url, client, arguments):
    manual = (REPOSITORY / "docs/submitting.md").read_text()
    desk.settings.write_text(re.search("## Clients.*?```json(.*?)```", manual, re.S)[1])
    desk.install(client)
    ws.problem(url=url)
    ws.judge("submit", "sum", "--yes")
    assert (desk.arguments(client)[:-1], desk.received(client)) == (arguments.split(), SUM)


def test_a_bundle_that_the_user_edited_is_neither_replaced_nor_cleared_away(ws):
    ws.environment["JUDGE_CACHE_DIR"] = str(ws.root.parent / "own cache")
    ws.problem()

    def bundle_of(source):
        said = ws.judge("submit", "sum", ws.write("a.c", source)).stdout
        return next(ws.root / line.strip() for line in said.splitlines() if "/bundles/" in line)

    edited, stale = bundle_of(SUM), bundle_of(SUM + "\n")
    edited.write_text("mine")
    for file in (edited, stale):
        os.utime(file.parent, (1, 1))
    assert bundle_of(SUM).read_text() == SUM
    assert edited.read_text() == "mine" and not stale.parent.exists()
