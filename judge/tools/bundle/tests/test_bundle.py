"""`judge bundle`. The preprocessor decides whether a bundle means what its original means."""

import random
import re
import subprocess
from pathlib import Path

import pytest

from fixtures import SUM

ONCE = "#pragma once\nonce\n"
GUARDED = "#ifndef G_H\n#define G_H\nguarded\n#endif\n"


def include(*names):
    return "".join(f'#include "{name}"\n' for name in names)


def under(macro, text):
    return f"#ifdef {macro}\n{text}#endif\n"


TANGLES = {
    "a main file that includes itself": {
        "o.h": ONCE, "g.h": GUARDED, "a.h": "inner\n",
        "main.cpp": (include("o.h", "g.h") + "#if !__INCLUDE_LEVEL__\n#include __FILE__\nouter\n"
                     f"#else\n{include('a.h')}#endif\n")},
    "comments and strings": {
        "main.cpp": '// #include "a.h"\n/*\n#include "a.h"\n*/\nR"(\n#include "a.h"\n)"\n'
                    '// goes on \\\n#include "a.h"\n\'"\' 1\'000\n'
                    '/* x */ # /* y */ include \\\n "a.h" /* z\n*/\nend\n',
        "a.h": "a // no final newline"},
    "once, first under a condition": {
        "main.cpp": under("X", include("o.h")) + "between\n" + include("o.h", "o.h"), "o.h": ONCE},
    "once, in each branch": {
        "main.cpp": f"#if defined X\n{include('o.h')}#elif defined Y\n{include('o.h')}"
                    f"#else\nnone\n#endif\n{include('o.h')}", "o.h": ONCE},
    "a conditional pragma": {"main.cpp": include("a.h", "a.h"), "a.h": under("X", ONCE) + "a\n"},
    "a guard that is undefined": {
        "main.cpp": include("g.h") + "#undef G_H\n" + include("g.h"), "g.h": GUARDED},
    "one guard in two files": {
        "main.cpp": under("X", include("g.h")) + include("twin.h", "o.h"), "g.h": GUARDED,
        "twin.h": GUARDED.replace("guarded\n", include("o.h")), "o.h": ONCE},
    "what only looks like a guard": {
        "main.cpp": include("a.h", "a.h", "b.h", "b.h"), "a.h": GUARDED + "after\n",
        "b.h": "#ifndef B\n#define B\nfirst\n#else\nagain\n#endif\n"},
    "a list for a macro": {
        "main.cpp": f"#define F(x) x\n{include('l.inc')}#undef F\n"
                    f"#define F(x) -x\n{include('l.inc')}", "l.inc": "F(1) F(2)\n"},
    "a cycle across folders": {
        "main.cpp": include("lib/a.h", "./lib/../b.h"),
        "lib/a.h": "#pragma once\n" + include("../b.h") + "a\n",
        "b.h": "#if !defined(B)\n#define B\n" + include("lib/a.h") + "b\n#endif\n"},
    "has_include": {
        "main.cpp": '#if __has_include("o.h") && !__has_include("no.h")\n' + include("o.h")
                    + "#endif\n", "o.h": ONCE},
    "a macro names the header": {"main.cpp": '#define H "o.h"\n#include H\n', "o.h": ONCE},
    "line numbers": {
        "main.cpp": "__LINE__\n" + under("X", include("a.h") + "__LINE__\n") + "__LINE__\n"
                    + '#include "a.h" // why\n__LINE__\n', "a.h": "#pragma once\n\n__LINE__\n"},
    "saved on Windows": {
        "main.cpp": '\ufeff#include "a b.h"\r\nend', "a b.h": "\ufeff#pragma once\r\na\r\n"},
    "a final backslash": {"main.cpp": include("a.h") + "A\n", "a.h": "#define A 1 \\\n"},
}


def meaning(file, macros):
    command = ["g++", "-E", "-P", "-w", "-nostdinc", *macros, file]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()


def check_bundle(ws, files):
    for name, text in files.items():
        ws.write(f"mine/{name}", text)
    bundle = ws.write("alone/main.cpp", ws.judge("bundle", "sum", "mine/main.cpp").stdout)
    for macros in ([], ["-DX"], ["-DY"], ["-DX", "-DY"]):
        assert meaning(bundle, macros) == meaning(ws.root / "mine/main.cpp", macros), files
    return bundle.read_text()


@pytest.fixture(autouse=True)
def problem(ws):
    ws.problem()


@pytest.mark.parametrize("name", TANGLES)
def test_a_bundle_means_what_the_original_means(ws, name):
    check_bundle(ws, TANGLES[name])


@pytest.mark.parametrize("seed", range(25))
def test_random_tangles(ws, seed):
    chance = random.Random(seed)
    kinds = [chance.choice(["once", "once", "guard", "guard", "plain"]) for _ in range(5)]

    def body(owner):
        # A header without a guard includes only later ones, so that every cycle ends.
        plain = owner >= 0 and kinds[owner] == "plain"
        choices = range(owner + 1 if plain else 0, len(kinds))
        lines = [include(f"{n}.h") for n in chance.sample(choices, min(3, len(choices)))]
        lines = [chance.choice([line, under("X", line), under("Y", line)]) for line in lines]
        return "".join(f"{line}file{owner + 1}\n" for line in lines) + "__LINE__\n" * (seed % 2)

    files = {"main.cpp": body(-1) + body(-1)}
    for n, kind in enumerate(kinds):
        files[f"{n}.h"] = {"once": "#pragma once\n{}", "plain": "{}",
                           "guard": f"#ifndef H{n}\n#define H{n}\n{{}}#endif\n"}[kind].format(
                               f"header{n}\n" + body(n))
    check_bundle(ws, files)


def test_a_shared_header_is_copied_once(ws):
    shared = include("o.h", "g.h")
    text = check_bundle(ws, {
        "main.cpp": include("a.h", "b.h") + under("X", shared), "o.h": ONCE, "g.h": GUARDED,
        "a.h": f"#ifndef A\n#define A\n{shared}#endif\n", "b.h": shared})
    assert (text.count("once"), text.count("guarded")) == (1, 1)


def test_system_includes_pragmas_and_supplied_headers_stay(ws):
    ws.problem(driver={"source": "driver.c", "headers": ["function.h"]})
    for name in ("problems/sum/driver.c", "problems/sum/function.h", "function.h", "vector"):
        ws.write(name, "#pragma once\nlocal\n")
    text = ('#pragma GCC optimize("O3")\n#include <vector>\n#include "function.h"\n'
            '#ifdef LOCAL\n#include "debug.h"\n#endif\n')
    ws.write("a.cpp", text)
    done = ws.judge("bundle", "sum", "a.cpp")
    assert done.stdout == text
    assert 'a.cpp:5: "debug.h" was not copied' in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("header, reason", [
    (include("a.h"), "a.h: it includes itself"),
    ("#if 1\n", "a.h: an #if has no #endif"),
    ("/* open\n", "a comment is not closed"),
    (under("X", '#define H "b.h"\n') + "#include H\n", "in this line:\na.h:4: "),
])
def test_what_cannot_be_bundled_is_refused(ws, header, reason):
    for name, text in {"a.c": include("a.h"), "a.h": header, "b.h": ""}.items():
        ws.write(name, text)
    done = ws.judge("bundle", "sum", "a.c", status=2)
    assert reason in done.stderr and done.stdout == ""


def test_output_replaces_only_an_earlier_bundle(ws):
    ws.write("a.c", include("a.h"))
    for version in ("first", "second"):
        ws.write("a.h", version)
        ws.judge("bundle", "sum", "a.c", "-o", "out.c")
        assert version in (ws.root / "out.c").read_text()
    work = ws.write("work.c", "my work")
    before = ws.snapshot()
    assert "--force" in ws.judge("bundle", "sum", "a.c", "-o", "work.c", status=2).stderr
    for source in ("a.c", "a.h"):
        ws.judge("bundle", "sum", "a.c", "-o", source, "--force", status=2)
    assert ws.snapshot() == before
    ws.judge("bundle", "sum", "a.c", "-o", "work.c", "--force")
    assert "second" in work.read_text()


def test_another_language_is_its_own_bundle(ws):
    ws.write("a.h", "header")
    text = ws.write("a.py", '#include "a.h"\nprint(3)\n').read_text()
    assert ws.judge("bundle", "sum", "a.py").stdout == text


def test_it_prints_what_submit_hands_in(ws):
    ws.problem()
    ws.write("my dir/a.c", '#ifdef LOCAL\n#include "../lib/sum.h"\n#endif\n#include "b.h"\r\n')
    ws.write("my dir/b.h", '#include "../lib/sum.h"\n')
    ws.write("lib/sum.h", "#pragma once\n" + SUM)
    said = ws.judge("submit", "sum", "my dir/a.c", "--no-client").stdout
    handed_in = Path(re.search(r"(?m)^  (/.*a\.c)$", said)[1])
    assert handed_in.read_text() == ws.judge("bundle", "sum", "my dir/a.c").stdout
