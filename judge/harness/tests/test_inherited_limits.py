"""What the judge's own surroundings refuse is named, and never blamed on a solution."""

import json
import resource

import pytest

from fixtures import SUM
from machine import judged_under
from misbehaviours import source_of


@pytest.mark.parametrize("which, value, body, named", [
    (resource.RLIMIT_AS, 100_000 << 10, "touch(malloc(150 * MIB), 150 * MIB);", "-v 100000"),
    (resource.RLIMIT_DATA, 100_000 << 10, "touch(malloc(150 * MIB), 150 * MIB);", "-d 100000"),
    (resource.RLIMIT_AS, 400_000 << 10, "touch(malloc(500 * MIB), MIB);", "-v 400000"),
    (resource.RLIMIT_AS, 100_000 << 10, "void* volatile p = malloc(150 * MIB); if (!p) return 0;",
     "-v 100000"),
    (resource.RLIMIT_AS, 400_000 << 10, "static volatile char table[500 << 20]; table[0] = 1;",
     "-v 400000"),
    (resource.RLIMIT_CPU, 1, "spin(1300);", "-t 1"),
    (resource.RLIMIT_STACK, 8 << 20, "descend(300000);", "-s 8192"),
    (resource.RLIMIT_FSIZE, 1 << 20, 'fill(fopen("f", "w"), 2 * MIB, 0);', "-f 1024"),
])
def test_a_hard_limit_is_named_and_costs_no_solution_its_verdict(ws, which, value, body, named):
    ws.problem(pairs=[("", "ok")], limits={"time_ms": 3000})
    ws.write("right.c", source_of(body + ' puts("ok");'))
    ws.judge("run", "sum", "right.c")
    [case] = json.loads(judged_under(ws, which, value, "right.c").stdout)["results"][0]["cases"]
    assert case["verdict"] == "JE" and f"`ulimit {named}`" in case["message"]


@pytest.mark.parametrize("kib, printed, status", [(100_000, "ok", 0), (400_000, "no", 1)])
def test_a_hard_limit_that_did_no_harm_is_not_blamed(ws, kib, printed, status):
    ws.problem(pairs=[("", "ok")])
    ws.write("small.c", source_of(f'puts("{printed}");'))
    ws.judge("run", "sum", "small.c", status=status)
    judged_under(ws, resource.RLIMIT_AS, kib << 10, "small.c", status=status)


def test_a_limit_on_processes_is_named_when_a_threaded_program_fails(ws):
    ws.problem(pairs=[("", "ok")])
    ws.write("threads.c", source_of("pthread_join(thread(say_ok), 0); abort();"))
    assert ws.results("sum", "threads.c")[0]["verdict"] == "RE"
    assert "`ulimit -u 1000`" in judged_under(ws, resource.RLIMIT_NPROC, 1000, "threads.c").stdout


def test_a_compiler_that_a_hard_limit_starves_gives_no_compile_error(ws):
    ws.problem()
    ws.write("new.cpp", f"// {ws.root}\n#include <regex>\n{SUM}")
    done = judged_under(ws, resource.RLIMIT_AS, 45000 << 10, "new.cpp")
    assert "`ulimit -v 45000`" in done.stderr


def test_a_real_compile_error_stays_one_under_a_hard_limit(ws):
    ws.problem()
    ws.write("bad.c", "int main(void) { oops }")
    done = judged_under(ws, resource.RLIMIT_AS, 400_000 << 10, "bad.c", status=1)
    assert json.loads(done.stdout)["results"][0]["verdict"] == "CE"


def test_a_scratch_folder_that_cannot_be_emptied_is_an_error(ws, without):
    ws.problem(pairs=[("", "ok")] * 2)
    ws.write("nested.c", source_of('mkdir("a", 0700); mkdir("a/b", 0700); puts("ok");'))
    ws.judge("run", "sum", "nested.c", "-j1")
    done = ws.judge("run", "sum", "nested.c", "-j1", prefix=without("renameat"), status=2)
    assert "empty the working folder" in done.stderr
