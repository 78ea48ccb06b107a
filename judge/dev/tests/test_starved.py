"""A program that gets next to no CPU time. That takes 12 s, so only scripts/soak runs it."""

import os
import subprocess

import pytest

CORE = min(os.sched_getaffinity(0))
MEEK = f"""#define _GNU_SOURCE
#include <sched.h>
#include <stdio.h>
#include <time.h>
int main() {{
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET({CORE}, &one);
  sched_setaffinity(0, sizeof one, &one);
  sched_setscheduler(0, SCHED_IDLE, &(struct sched_param){{0}});
  while (clock() < CLOCKS_PER_SEC / 1000 * 180) {{}}
  puts("3");
}}
"""


@pytest.mark.skipif("JUDGE_SLOW_RUNS" not in os.environ, reason="scripts/soak runs this")
def test_it_is_a_judge_error_that_names_the_busy_machine(ws):
    ws.problem(limits={"time_ms": 200})
    loop = ["taskset", "-c", str(CORE), "timeout", "60", "sh", "-c", "while :; do :; done"]
    loops = [subprocess.Popen(loop) for _ in range(4)]
    try:
        result, = ws.results("sum", ws.write("meek.c", MEEK), "--no-sandbox", "-j1", status=2)
    finally:
        for process in loops:
            process.terminate()
            process.wait()
    assert result["verdict"] == "JE" and "machine is too busy" in result["cases"][0]["message"]
