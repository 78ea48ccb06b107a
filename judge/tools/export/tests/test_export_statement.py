"""A statement in Markdown becomes LaTeX."""

import pytest


@pytest.mark.parametrize("markdown, latex", [
    (r"$a_1 * b_2 * \{c\}$ *and* **$n$**", r"$a_1 * b_2 * \{c\}$ \emph{and} \textbf{$n$}"),
    ("$$\na \\\\\n- b_1\n$$", "$$\na \\\\\n- b_1\n$$"),
    (r"$5 or $6, \$<7, `$x$ ≤`", r"\$5 or \$6, \$\textless{}7, \texttt{\$x\$ $\le$}"),
    ("    .$.\n    $..", r"\begin{verbatim} .$. $.. \end{verbatim}"),
    ("    \\end{verbatim}", r"\begin{verbatim} \end {verbatim} \end{verbatim}"),
    ("3. a\n4. [b]", r"\begin{enumerate} \item [3.] a \item [4.] {[}b{]} \end{enumerate}"),
    ("| a | b |\n|---|--:|\n| $|x|$ | 5% |",
     r"\begin{center} \begin{tabular}{lr} a & b \\ $|x|$ & 5\% \\ \end{tabular} \end{center}"),
    ("![tree](<./i/a b.png>) ![far](x.svg)",
     r"\includegraphics[width=0.6\textwidth]{i-a-b.png} far"),
    ("[a_b](https://example.org/#c)", r"\href{https://example.org/\#c}{a\_b}"),
    ("10¹⁸ 2^10 π 語 it's", r"10$^1{}^8$ 2$^{10}$ $\pi$ 語 it's"),
    ("vector<int> <!-- a remark -->", r"vector\textless{}int\textgreater{}"),
    (r"$a \lt b$", r"\providecommand{\lt}{<} $a \lt b$"),
    (r"$$\begin{align}x\end{align}$$", r"\begin{align}x\end{align}"),
    ("# Other\n## Input\nn\n## Samples\n```\n# 1\n```\n## Hint",
     r"\section*{Input} n \section*{Hint}")])
def test_markdown_becomes_latex(ws, markdown, latex):
    ws.problem(title="A & B")
    ws.write("problems/sum/statement.md", markdown + "\n")
    ws.write("problems/sum/i/a b.png", b"\x89PNG")
    said = ws.judge("export", "sum", "../out").stdout
    folder = ws.root / "../out/problem_statement"
    assert (folder / "problem.en.tex").read_text().split() == (
        r"\problemname{A \& B} " + latex).split()
    assert (folder / "i-a-b.png").exists() == ("picture x.svg" in said) == ("![" in markdown)
    assert ("the statement: 語\n" in said) == ("語" in markdown)
