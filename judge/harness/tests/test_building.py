"""What a compiler can see, and the build cache."""

import json
import os
import shutil
import subprocess

import pytest

from fixtures import DIFFERENCE, SUM, without_refusal
from processes import wait_until
from tracing import trace_of, traced

PRINT_VALUE = '#include <stdio.h>\n#include "%s"\nint main() { printf("%%d", VALUE); }\n'


def verdict(ws, *arguments, **options):
    return ws.results("sum", *arguments, **options)[0]["verdict"]


@pytest.fixture
def own_cache(ws):
    folder = ws.root.parent / "own cache"
    ws.environment["JUDGE_CACHE_DIR"] = str(folder)
    return folder


def programs_in(cache):
    return sorted(cache.glob("*/*/files/program"))


def test_a_source_includes_its_own_headers(ws):
    ws.problem()
    ws.write("mine/a.c", PRINT_VALUE % "../lib/one.h")
    ws.write("lib/one.h", '#define NEXT "deep/two.h"\n#include NEXT\n')
    for value, expected in [(3, "AC"), (4, "WA"), (3, "AC")]:
        ws.write("lib/deep/two.h", f"#define VALUE {value}\n")
        assert verdict(ws, "mine/a.c") == expected


def test_a_source_cannot_pull_in_what_is_not_its_own(ws):
    ws.problem()
    ws.write("solutions/sum/secret.h", SUM)
    ws.write("class/ann/a.c", '#include "a.h"\n')
    ws.write("class/ann/a.h", SUM)
    ws.write("class/bob/peer.c", SUM)
    (ws.root / "class/bob/link.h").symlink_to(ws.root / "solutions/sum/main.c")
    answer = ws.root / "testdata/sum/1.out"
    number = '#include <stdio.h>\nint main() { printf("%%d",\n#include %s\n); }'
    cheats = {
        "answer": number % '"../../testdata/sum/1.out"',
        "absolute": number % f'"{answer}"',
        "angles": number % f"<{answer}>",
        "reference": '#include "../../solutions/sum/main.c"',
        "reference-header": '#include "../../solutions/sum/secret.h"',
        "neighbour": '#include "peer.c"',
        "neighbours-header": '#include "../ann/a.h"',
        "link": '#include "link.h"',
        "assembler": f'asm("text: .incbin \\"{answer}\\"; .byte 0"); extern char text[];\n'
                     "#include <stdio.h>\nint main() { puts(text); }",
    }
    files = [ws.write(f"class/bob/{name}.c", source) for name, source in cheats.items()]
    cheats["is-a-link"] = None
    files.append(ws.root / "class/bob/is-a-link.c")
    files[-1].symlink_to(ws.root / "solutions/sum/main.c")
    honest, *results = ws.results("sum", "class/ann/a.c", *files)
    assert honest["verdict"] == "AC"
    assert dict(zip(cheats, (r["verdict"] for r in results))) == dict.fromkeys(cheats, "CE")
    assert "may not include it" in results[0]["compiler_output"]


def test_the_cache_follows_the_source(ws):
    ws.problem()
    for source, expected in [(SUM, "AC"), (DIFFERENCE, "WA"), (SUM, "AC"), (SUM + "oops", "CE")]:
        os.utime(ws.write("a.c", source), (1, 1))
        assert verdict(ws, "a.c") == expected


def test_the_cache_follows_the_compiler_its_flags_and_its_headers(ws, own_cache):
    ws.problem()
    ws.write("a.c", PRINT_VALUE.replace('"%s"', "<%s>") % "library.h")
    include = ws.root.parent / "include"

    def set_up(header, compiler, flag):
        for path, text in [("../include/library.h", f"#define VALUE {header} + A + B\n"),
                           ("../tools/cc", f'#!/bin/sh\nexec gcc -DA={compiler} "$@"\n')]:
            if not (ws.root / path).exists() or (ws.root / path).read_text() != text:
                ws.write(path, text).chmod(0o755)
        ws.write("../config/judge/config.json", json.dumps({"format": 1, "languages": {"c": {
            "tools": [str(ws.root.parent / "tools/cc")], "readable": [str(include)],
            "flags": [f"-I{include}", f"-DB={flag}"]}}}))
        return verdict(ws, "a.c")

    steps = [(1, 1, 1), (2, 1, 1), (2, 0, 1), (2, 0, 2)]
    assert [set_up(*step) for step in steps] == ["AC", "WA", "AC", "WA"]


def test_a_warm_cache_starts_no_compiler(ws, own_cache):
    ws.problem()
    assert verdict(ws) == "AC"
    ws.write("../config/judge/config.json", '{"format": 1, "compile_limits": {"time_ms": 1}}')
    assert verdict(ws) == "AC"
    shutil.rmtree(own_cache)
    assert "1.0 ms of CPU time" in ws.judge("run", "sum", status=2).stderr


@pytest.mark.parametrize("damage", [
    lambda program: program.write_bytes(bytes(program.stat().st_size)),
    lambda program: program.unlink(),
    lambda program: program.chmod(0),
    lambda program: (program.parents[1] / "record").write_text("junk"),
    lambda program: (program.parents[1] / "record").unlink(),
])
def test_a_damaged_entry_is_built_again(ws, own_cache, damage):
    ws.problem()
    assert verdict(ws) == "AC"
    damage(*programs_in(own_cache))
    assert verdict(ws) == "AC"
    assert len(programs_in(own_cache)) == 1


def test_judges_share_a_cold_cache_and_survive_each_others_death(ws, own_cache):
    ws.problem()
    ws.write("big.c", "int big[20000000] = {1};\n" + SUM)
    with ws.start("run", "sum", "big.c") as doomed:
        wait_until(lambda: list(own_cache.glob("*/*")))
        doomed.kill()
    judges = [ws.start("run", "sum", "main.c", "big.c") for _ in range(3)]
    assert [(without_refusal(judge.communicate()[1]), judge.returncode)
            for judge in judges] == [("", 0)] * 3


def test_a_program_that_is_still_open_for_writing_is_waited_for(ws, own_cache):
    ws.problem()
    assert verdict(ws) == "AC"
    with programs_in(own_cache)[0].open("r+b"):
        judge = ws.start("run", "sum", **traced(ws, "-f", "-e", "trace=execve"))
        wait_until(lambda: "ETXTBSY" in trace_of(ws) or judge.poll() is not None)
    assert "1 of 1 case passed" in judge.communicate()[0] and "ETXTBSY" in trace_of(ws)


@pytest.mark.parametrize("name, start", [
    ("a.c", "inline long add(long a, long b) { return a + b; }\n"),
    ("a.cpp", "struct S { static const long zero = 0; };\n"
              "inline long first(const long& a) { return a; }\n"
              "long add(long a, long b) { return a + b + first(S::zero); }\n")], ids=["C", "C++"])
def test_what_links_only_when_optimised_builds_for_debugging_too(ws, name, start):
    ws.problem()
    ws.write(name, start + SUM.replace("a + b", "add(a, b)"))
    assert [verdict(ws, name), verdict(ws, name, "--debug")] == ["AC", "AC"]


def test_an_error_that_only_our_optimising_brings_is_named(ws):
    source = ("#include <stdio.h>\nint main() { long a, b, sum;\n"
              '  if (scanf("%ld %ld", &a, &b) == 2) sum = a + b;\n  printf("%ld", sum); }\n')
    files = [ws.write("a.c", source), ws.write("b.c", source + "oops")]
    ws.problem(flags={"c": ["-Wall", "-Werror"]})
    hinted, broken = (result["compiler_output"] for result in ws.results("sum", *files))
    assert "hint: the file compiles without -O2" in hinted and "-O2" not in broken
    ws.problem(flags={"c": ["-Wall", "-Werror", "-O0"]})
    assert verdict(ws, "a.c") == "AC"


def test_the_cache_keeps_to_its_bound(ws, own_cache):
    ws.problem()
    ws.write("../config/judge/config.json", '{"format": 1, "cache_mib": 3}')
    files = [ws.write(f"{i}.c", f"int big[99999] = {{{i + 1}}};\n{SUM}") for i in range(10)]
    ws.judge("run", "sum", *files)
    assert 0 < sum(program.stat().st_size for program in programs_in(own_cache)) <= 3 << 20


def test_a_full_disk_costs_only_the_cache(ws, own_cache):
    ws.problem()
    own_cache.mkdir()
    mount = ["unshare", "-Urm", "sh", "-c", 'mount -t tmpfs -o size=8k none "$0" && exec "$@"',
             own_cache]
    if subprocess.run([*mount, "true"], capture_output=True).returncode != 0:
        pytest.skip("a small file system needs user namespaces")
    done = ws.judge("run", "sum", prefix=mount)
    assert "cannot be saved in the cache" in done.stderr and "No space left" in done.stderr
    assert list((ws.root.parent / "tmp").iterdir()) == []


def test_an_unwritable_cache_costs_only_the_cache(ws, own_cache):
    ws.problem()
    own_cache.write_text("a file")
    assert "cannot be saved in the cache" in ws.judge("run", "sum").stderr
    assert own_cache.read_text() == "a file"


def test_the_big_header_is_precompiled_late_and_changes_no_meaning(ws, own_cache):
    ws.problem()
    ws.write("../config/judge/config.json",  # The header is far smaller in an old standard.
             '{"format": 1, "languages": {"cpp": {"local_flags": ["-std=gnu++11"]}}}')
    header = "#include <bits/stdc++.h>\n"
    body = 'int main() { std::cout << (%s ? 3 : 0); }'
    ws.write("first.cpp", header + body % "1")
    ws.write("second.cpp", "// A comment may come first.\n" + header + body % "2")
    ws.write("defines.cpp", "#define _GLIBCXX_USE_CXX11_ABI 0\n" + header
             + body % "sizeof(std::string) == sizeof(char*)")
    ws.write("forgets.cpp", body % "1")
    ws.write("slow.cpp", header + "#define path 1\n#include <ext/pb_ds/tag_and_trait.hpp>\n"
             + body % "sizeof(std::__atomic_futex_unsigned<>)")
    assert verdict(ws, "first.cpp") == "AC"
    assert not list(own_cache.rglob("*.gch"))
    assert verdict(ws, "second.cpp") == "AC"
    assert len(list(own_cache.rglob("*.gch"))) == 1
    results = ws.results("sum", "defines.cpp", "forgets.cpp", "slow.cpp")
    assert [result["verdict"] for result in results] == ["AC", "CE", "AC"]


def test_a_recurring_start_of_includes_is_precompiled_and_changes_no_meaning(ws, own_cache):
    # -H lists the headers, with "!" before a precompiled one. A linker's flag must not undo that.
    ws.problem(flags={"cpp": ["-H", "-Wl,-O1"]})
    start = "#include <cstdio>\n// A comment\n#include <climits>\n#include <utility>\n"
    body = 'int main() { printf("%%d", %s); }'

    def outcomes(*sources):
        files = [ws.write(f"{number}.cpp", source) for number, source in enumerate(sources)]
        return [(result["verdict"], result["compiler_output"].startswith("! "))
                for result in ws.results("sum", "-j1", *files)]

    ends = ["#include <cfloat>\n", "#include <cctype>\n", "#include <new>\n", "#include <cstdio>\n"]
    first = outcomes(*(start + end + body % 3 for end in ends))
    assert first == [("AC", False)] * 3 + [("AC", True)]
    assert outcomes(start + "#define NDEBUG\n#include <cassert>\n" + body % "(assert(0), 3)",
                    "#include <cstdio>\n#include <utility>\n" + body % "INT_MAX",
                    "#define X\n" + start + body % 3) == [
                        ("AC", True), ("CE", False), ("AC", False)]

    ws.problem(flags={"cpp": ["-H"]}, driver={"source": "main.c", "headers": ["climits"]})
    ws.write("problems/sum/main.c", SUM)
    ws.write("problems/sum/climits", "#define INT_MAX 3\n")
    assert outcomes(start + body % "INT_MAX") == [("AC", False)]


def test_a_driver_is_linked_only_where_main_is_missing(ws):
    ws.problem(driver={"source": "main.c", "headers": ["add.h"]})
    ws.write("problems/sum/add.h",
             '#ifdef __cplusplus\nextern "C"\n#endif\nlong add(long a, long b);\n')
    ws.write("problems/sum/main.c", '#include "add.h"\n' + SUM.replace("a + b", "add(a, b)"))
    function = '#include "add.h"\n// int main()\nlong add(long a, long b) { return a + b; }\n'
    ws.write("add.h", "#error the judge's own header must win")
    files = [ws.write("main.c", function), ws.write("f.cpp", function), ws.write("w.c", DIFFERENCE)]
    assert [result["verdict"] for result in ws.results("sum", *files)] == ["AC", "AC", "WA"]


@pytest.mark.parametrize("flags", [[], ["-flto"]])
def test_a_driver_in_cpp_serves_c_whatever_the_flags(ws, flags):
    ws.problem(driver={"source": "main.cpp"}, flags={"c": flags, "cpp": flags})
    ws.write("problems/sum/main.cpp", '#include <new>\nextern "C" long add(long, long);\n'
             + SUM.replace("a + b", "add(a, *new long(b))"))
    function = ws.write("f.c", "long add(long a, long b) { return a + b; }\n")
    assert [result["verdict"] for result in ws.results("sum", function, "main.c")] == ["AC", "AC"]


def test_a_broken_driver_fails_only_those_who_need_it(ws):
    ws.problem(driver={"source": "main.c"})
    ws.write("problems/sum/main.c", "#error half written\n")
    function, whole = ws.results("sum", ws.write("f.c", "int f;"), "main.c")
    assert (function["verdict"], whole["verdict"]) == ("CE", "AC")
    assert "problems/sum/main.c:1:2: error: #error half written" in function["compiler_output"]
