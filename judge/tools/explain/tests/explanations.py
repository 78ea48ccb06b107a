"""Runs `judge run --explain`."""

import re

C = "#include <stdio.h>\nint main() {\n%s\n}\n"


def explanation(ws, *arguments):
    return ws.judge("run", *arguments, "--explain", status=1).stdout.partition("\nWhy ")[2]


def named_lines(text):
    """The numbers of the lines that an explanation names, in its order and each once."""
    return list(dict.fromkeys(map(int, re.findall(r"(?m)^ +a\.\w+:(\d+): ", text))))


def line_after(words, text):
    """The line that is named by the finding which has these words."""
    assert words in text, text
    return named_lines(text.partition(words)[2])[0]


def explained(ws, name, source, *flags, pairs=(("1 2\n", "3\n"),), **manifest):
    ws.problem(pairs=pairs, limits={"time_ms": 5000}, **manifest)
    ws.write(name, source)
    text = explanation(ws, "sum", name, *flags)
    assert len(named_lines(text)) <= 3 and text.count("next: ") == 1, text
    return text
