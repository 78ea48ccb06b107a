"""`judge listen`, on a port that the system picks."""

import json
import signal
from pathlib import Path

import pytest

from companion import listening, post, receive
from fixtures import SUM
from packages import manifest_of, message


def test_a_problem_arrives_ready_to_run(ws):
    receive(ws, message())
    manifest = manifest_of(ws, "a-two-numbers")
    assert (manifest["title"], manifest["url"]) == ("A. Two Numbers", "https://example.org/A")
    assert (manifest["limits"]["time_ms"], manifest["limits"]["memory_mib"]) == (2000, 512)
    assert manifest["attempt"] == "main.cpp" and "reference" not in manifest
    assert ws.results("a-two-numbers", "--samples")[0]["verdict"] == "WA"
    assert ws.results("a-two-numbers", ws.write("a.c", SUM))[0]["verdict"] == "AC"


def test_the_users_template_is_the_attempt_and_gives_no_answers(ws):
    start = ws.write("../start.c", "int main() {}\r\n")
    ws.write("../config/judge/config.json", json.dumps({"format": 1, "template": str(start)}))
    said = receive(ws, message("Sum", output={"type": "file", "fileName": "a.out"}))
    assert "solutions/sum/main.c" in said and "must write a.out" in said
    assert (ws.root / "solutions/sum/main.c").read_bytes() == start.read_bytes()
    assert manifest_of(ws)["attempt"] == "main.c" and "reference" not in manifest_of(ws)
    start.unlink()
    assert "start.c is not a file" in ws.judge("listen", "--port", 0, status=2).stderr


def test_a_kattis_problem_gets_its_label_and_kattiss_comparison(ws):
    tests = [{"input": "\n", "output": "Alice\n"}]
    receive(ws, message("Problem A - Game", url="https://open.kattis.com/problems/x", tests=tests),
            message("B. Game", tests=tests))
    ws.write("a.py", "print('ALICE')")
    assert [ws.results(label, "a.py")[0]["verdict"] for label in "AB"] == ["AC", "WA"]


def test_the_users_own_row_gives_the_comparison(ws):
    row = {"name": "Ours", "hosts": ["example.org"], "rules": {"compare": "exact"}}
    ws.write("../config/judge/config.json", json.dumps({"format": 1, "sites": [row]}))
    receive(ws, message("Sum"))
    assert manifest_of(ws)["checker"] == {"type": "exact"}


def test_the_java_class_that_the_site_needs_is_kept(ws):
    receive(ws, message("Sum", languages={"java": {"mainClass": "Solution"}}),
            flags=("--language", "java"))
    assert manifest_of(ws)["java_class"] == "Solution"
    assert "class Solution " in (ws.root / "solutions/sum/Solution.java").read_text()


def test_a_contest_arrives_under_safe_and_distinct_names(ws):
    receive(ws, message("../../B"), message("A. Same"), message("A: same", url="elsewhere"))
    assert ws.judge("list", "--names").stdout.split() == ["a-same", "a-same-2", "problem"]


def test_a_second_click_keeps_the_users_work(ws):
    receive(ws, message())
    ws.write("solutions/a-two-numbers/main.cpp", "mine")
    before = ws.snapshot()
    assert "is already here" in receive(ws, message())
    assert ws.snapshot() == before


def test_named_files_and_interaction_are_handled_or_named(ws):
    said = receive(
        ws, message("Files", input={"type": "file", "fileName": "a.in"},
                    output={"type": "file", "fileName": "a.out"}),
        message("Talk", interactive=True))
    assert manifest_of(ws, "files")["input_file"] == "a.in"
    assert 'freopen("a.out", "w", stdout)' in (ws.root / "solutions/files/main.cpp").read_text()
    assert "cases" not in manifest_of(ws, "talk") and "interactive" in said


@pytest.mark.parametrize("body, options, status", [
    (message(), {"Origin": "https://example.org"}, 403),
    (message(), {"Origin": "null"}, 403),
    (message(), {"Host": "example.org"}, 403),
    (message(), {"Content_Type": "text/plain"}, 415),
    (None, {"method": "OPTIONS"}, 405),
    (None, {"Content_Length": str(17 << 20)}, 413),
    (None, {"Transfer_Encoding": "chunked"}, 411),
    (message(), {"Content_Encoding": "gzip"}, 411),
    ({"name": 7}, {}, 400),
    (message(input={"type": "file", "fileName": "../x"}), {}, 400)])
def test_other_requests_are_refused_and_it_goes_on(ws, body, options, status):
    with listening(ws, "--once") as listener:
        assert post(listener, body, **options) == status
        assert post(listener, message("Good")) == 200
        assert "refused a request" in listener.communicate(timeout=60)[1]
    assert [path.name for path in (ws.root / "problems").iterdir()] == ["good"]


def test_it_binds_only_loopback_shares_no_port_and_ends_on_ctrl_c(ws):
    with listening(ws) as listener:
        tables = [Path(f"/proc/net/{name}") for name in ("tcp", "tcp6")]
        rows = [row.split() for table in tables if table.exists()
                for row in table.read_text().splitlines()]
        bound = {row[1][:-5] for row in rows
                 if row[1].endswith(f":{listener.port:04X}") and row[3] == "0A"}
        assert bound - {"00000000000000000000000001000000"} == {"0100007F"}
        assert "in use" in ws.judge("listen", "--port", listener.port, status=2).stderr
        listener.send_signal(signal.SIGINT)
        assert listener.wait(timeout=60) == -signal.SIGINT
