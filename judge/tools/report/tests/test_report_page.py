"""The HTML report, in headless Chromium."""

import csv
import json
import re

import pytest

from browser import CHROMIUM, PDFTOTEXT
from fixtures import DIFFERENCE
from saved_results import MARKUP, render, sample, sample_with_advisory_cases, sample_with_text

pytestmark = [pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed"),
              pytest.mark.xdist_group("one-browser")]

NAMES = "tbody .name"


@pytest.fixture
def show(ws, browser):
    """Opens a document's page, which must fetch nothing and raise nothing until the test ends."""
    def open_page(document, **view):
        browser.open(render(ws, document, "--html"), **view)
        return browser

    yield open_page
    assert len(browser.reported("Network.requestWillBeSent")) == 1
    assert browser.reported("Runtime.exceptionThrown") + browser.reported("Log.entryAdded") == []


def graded_class(solutions, cases):
    """Solution N takes N ms, and every tenth is WA on case N / 10."""
    def result(number):
        verdicts = ["WA" if number == 10 * index else "AC" for index in range(cases)]
        return {"problem": "sum", "solution": f"handins/{number}.c", "verdict": max(verdicts),
                "cases": [{"name": f"case-{index}", "verdict": verdict, "cpu_ms": number,
                           "wall_ms": number, "memory_kib": 1024}
                          for index, verdict in enumerate(verdicts)]}

    return {"format": 1, "results": [result(number) for number in range(solutions)]}


def test_the_matrix_gives_each_outcome_a_sign(show):
    page = show(sample())
    assert page.texts(".problem h2") == ["sum", "guess"]
    assert page.each("tbody tr", "[...node.cells].map((cell) => cell.textContent).join('|')") == [
        "ann.c|WA|2/4|25/100|1003 ms|20 MiB|✓|P|W|T|",
        "bob.c|CE|0/4|0/100|||error: 'a' undeclared",
        "main.py|RE|1/2|13 ms|9 MiB|✓|R|"]
    assert "T time limit exceeded" in page.texts(".legend > span")


def test_a_click_shows_the_difference_and_keys_move_on(show):
    page = show(sample())
    assert page.texts("#detail") == []
    page.click("td.WA")
    assert page.texts("#detail .here") == ["∑ Total 7", "∑ total 7"]
    assert page.texts("#detail mark") == ["Total", "total"]
    assert page.texts("#detail pre")[2:] == ["-1 8\n", "read -1 and 8\n"]
    page.press("ArrowRight")
    assert page.texts("#detail h2") == ["secret/long"]
    page.press("ArrowDown")
    assert "'a' undeclared" in page.texts("#detail pre")[0]
    page.press("Escape")
    assert page.texts("#detail") == []


def test_a_solution_shows_its_groups(show):
    page = show(sample())
    page.click(NAMES)
    assert page.texts("#detail li")[:2] == ["small25/50", "largerequires small0/50"]


def test_the_chart_places_times_against_the_limit(show):
    page = show(sample())
    assert page.texts(".limit text") == ["limit 1000 ms", "limit 2500 ms"]
    heights = {}
    for verdict in ("WA", "TLE"):
        page.click(f"td.{verdict}")
        heights[verdict], = page.each(".highlight circle", "node.cy.baseVal.value")
    limit = page.each(".limit line", "node.y1.baseVal.value")[0]
    assert limit - 1 < heights["TLE"] < limit < heights["WA"] - 100
    page.click(".problem:last-child path.failed")
    assert page.texts("#detail h2") == ["high"]


def test_a_class_of_200_can_be_sorted_and_filtered(show):
    page = show(graded_class(200, 50), width=1280, height=720)
    assert page.evaluate("document.querySelectorAll('td.cell').length") == 10_000
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.click("tbody tr:last-child td:nth-last-child(2)")
    assert page.texts("#detail h2, #detail .link") == ["case-49", "handins/199.c"]
    assert page.evaluate("""["thead th:nth-last-child(2)", "tr.selected .name"].every((query) => {
        const node = document.querySelector(query), box = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 8));
    })"""), "the cell's headings are out of view"

    page.click("#failures")
    failing = [f"{number}.c" for number in range(0, 200, 10)]
    assert page.texts(NAMES) == failing
    assert len(page.texts("th.case")) == 20
    page.click("thead .time button")
    page.click("thead .time button")
    assert page.texts(NAMES) == failing[::-1]
    page.click("thead .name button")
    assert page.texts(NAMES) == failing
    page.click("th.case button")
    assert page.texts(NAMES) == failing[1:] + failing[:1]
    page.click("#search")
    page.type("30")
    assert page.texts(NAMES) == ["30.c", "130.c"]
    page.type("x")
    assert page.texts(".status") == ["No solution matches."]


def test_many_cases_come_in_pages(show):
    page = show(graded_class(1, 201))
    assert page.texts("th.case")[-1] == "case-199"
    page.evaluate("{ const list = document.querySelector('select'); list.selectedIndex = 1;"
                  "  list.dispatchEvent(new Event('change')); }")
    assert page.texts("th.case") == ["case-200"]


def test_text_stays_text(show):
    page = show(sample_with_text(MARKUP))
    assert page.texts(NAMES)[0] == MARKUP
    page.click("td.WA")
    assert page.texts("#detail h2, #detail .actual .here") == [MARKUP] * 2
    assert page.texts("#detail pre")[2:] == [MARKUP] * 4
    assert page.evaluate("document.querySelectorAll('img, script').length") == 2
    page.click(NAMES)
    assert page.texts("#detail pre") == [MARKUP]
    assert page.evaluate("document.images.length") == 0


def test_the_filters_hold_after_back(show):
    page = show(graded_class(30, 3))
    page.click("#failures")
    page.click("#search")
    page.type("2")
    page.leave_and_go_back()
    assert page.each("#search, #failures", "node.checked || node.value") == ["2", True]
    assert page.texts(NAMES) == ["20.c"]


def scored(points, credit=1, **keys):
    """A result with one case, which is the whole of a group of that many points."""
    group = {"name": "all", "max_score": points, "scoring": "sum", "requires": [], "case_count": 1}
    case = {"name": "1", "group": "all", "verdict": "AC", "credit": credit, "cpu_ms": 1,
            "wall_ms": 1, "memory_kib": 1}
    return {"problem": "sum", "solution": f"{points}-{credit}.c", "verdict": "AC",
            "groups": [group], "cases": [case], **keys}


def test_runs_that_differ_get_the_warning_and_no_mean(ws, browser):
    limits = {"time_ms": 3000, "memory_mib": 256, "output_mib": 64}
    for other, warns, mean in (
            (scored(100, 0.5, limits={**limits, "time_factor": 3}), False, " · mean score 75/100"),
            (scored(100, 0.5, limits=limits), True, " · mean score 75/100"),
            (scored(125, problem_fingerprint="other"), True, "")):
        ws.write("saved.json", json.dumps({"format": 1, "results": [scored(100), other]}))
        terminal = ws.judge("report", "saved.json", "--html", "page.html").stderr
        browser.open(ws.root / "page.html")
        assert bool(terminal) == warns
        assert [text.lower() in terminal.replace("\n", ".")
                for text in browser.texts(".warning")] == [True] * warns
        assert browser.texts(".title > .muted")[0].endswith(f"256 MiB{mean}")


def test_scores_read_the_same_in_every_report(ws, show):
    expected = {0.99996: "99.996", 0.9999996: "99.9999", 1 - 1e-15: "100", 2 / 3: "66.6667",
                1 / 128: "0.7813", 0.1: "10", 0: "0"}
    document = {"format": 1, "results": [scored(100, credit) for credit in expected]}
    scores = [f"{text}/100" for text in expected.values()]
    assert show(document).texts("tbody .score") == scores
    with render(ws, document, "--csv").open(newline="") as file:
        assert [f"{row['score']}/{row['max_score']}" for row in csv.DictReader(file)] == scores
    junit, table = render(ws, document, "--junit").read_text(), ws.judge("report", "saved.json")
    for score, line in zip(scores, table.stdout.splitlines()[1:]):
        assert f"(score {score})" in junit and score in line.split()


def test_a_long_name_is_shown_whole(show):
    document = graded_class(2, 3)
    for number, result in enumerate(document["results"]):
        result["solution"] = f"data_structures_autumn_term_homework_three_student_{number}.cpp"
    page = show(document)
    assert page.each(NAMES, """{
        const text = document.createRange();
        text.selectNodeContents(node);
        const needed = text.getBoundingClientRect(), room = node.getBoundingClientRect();
        return needed.right <= room.right && needed.bottom <= room.bottom && room.width < 240;
    }""") == [True, True]


SELECTED_IS_IN_VIEW = """{
    const cell = document.querySelector("td[aria-selected]"), box = cell.getBoundingClientRect();
    document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === cell && cell.title;
}"""


def test_the_matrix_follows_the_selection_to_another_page(show):
    document = graded_class(1, 450)
    document["results"][0]["cases"][399]["verdict"] = "RE"
    page = show(document)
    page.click(NAMES)
    page.click("#detail li:last-child .link")
    assert page.evaluate(SELECTED_IS_IN_VIEW).startswith("case-399: RE")
    assert page.each("select", "node.selectedOptions[0].text") == ["Cases 201 to 400"]
    page.click("td.RE")
    for key, case in (("ArrowRight", "case-400"), ("ArrowLeft", "case-399")):
        page.press(key)
        assert page.evaluate(SELECTED_IS_IN_VIEW).startswith(case)


def test_the_keyboard_keeps_its_place_in_the_panel(show):
    page = show(sample())

    def after(key):
        page.press(key)
        return page.evaluate("document.activeElement.textContent")

    page.click("td.WA")
    page.evaluate("document.querySelector('#detail .link').focus()")
    assert [after("Enter"), after("Enter")] == ["signs", "handins/ann.c"]
    assert [after("Escape"), after("ArrowRight")] == ["W", "T"]
    page.click(".problem:last-child td.RE")
    page.evaluate("document.querySelector('.close').focus()")
    assert after("Enter") == "R" and page.texts("#detail") == []


def test_a_search_redraws_only_what_it_changes(show):
    page = show(graded_class(30, 3))
    page.evaluate("""window.added = [];
        new MutationObserver((changes) => added.push(...changes.flatMap(
            (change) => [...change.addedNodes].map((node) => node.localName).filter(Boolean))))
          .observe(document.querySelector("main"), { childList: true, subtree: true })""")
    page.click("#search")
    for letter in "handins/":
        page.type(letter)
    assert page.evaluate("added") == []
    page.click("td.WA")
    page.click("#search")
    page.type("2")
    assert page.texts(NAMES) == [f"{number}.c" for number in (2, *range(20, 30))]
    assert not {"table", "tbody", "tr"} & set(page.evaluate("added"))
    page.press("Escape")
    page.evaluate("search.value = ''; search.dispatchEvent(new Event('input'))")
    assert page.texts(NAMES) == [f"{number}.c" for number in range(30)]
    assert page.texts(".selected, [aria-selected]") == []


def test_the_panel_names_the_problem(show):
    page = show(sample())
    for selector, problem in (("td.WA", "sum"), (".problem:last-child tbody .name", "guess")):
        page.click(selector)
        assert page.texts("#detail .subject") == [f"Problem {problem}"]


def test_cells_of_a_blocked_group_say_that_they_earn_nothing(show):
    document = sample()
    document["results"][0]["cases"][3]["verdict"] = "AC"
    page = show(document)
    remark = "earns no points: its subtask large requires small, which did not pass"
    assert page.each("td.blocked", "node.title") == [f"secret/long: AC, 1003 ms; {remark}"]
    assert any("earns no points" in text for text in page.texts(".legend > span"))
    page.click("td.blocked")
    assert page.texts("#detail .remark") == [f"This test case {remark}."]


def test_advisory_cases_are_marked_and_fail_nobody(show):
    page = show(sample_with_advisory_cases())
    assert page.texts("tbody tr > *")[:5] == ["main.py", "AC", "2/3", "13 ms", "9 MiB"]
    assert page.texts("th.case") == page.texts(".labels text") == ["low", "high *", "beyond *"]
    assert page.texts("td.advisory") == ["✓", "T"]
    assert "* advisory: it does not change the verdict or the score" in page.texts(".legend > span")
    page.click("td.TLE")
    assert page.texts("#detail .remark")[0].startswith("This test case is advisory")
    page.click(NAMES)
    assert page.texts("#detail h3") == ["1 advisory failure"]
    page.click("#failures")
    assert page.texts(".status") == ["No failures."]


def test_every_column_and_the_whole_chart_fit_on_paper(show):
    page = show(graded_class(2, 210))
    sheet = 698  # The width of A4, less margins of half an inch.
    page.evaluate("addEventListener('beforeprint', () => window.printed = {"
                  "  page: document.querySelector('main').cloneNode(true),"
                  "  chart: document.querySelector('svg').width.baseVal.value })")
    page.call("Page.printToPDF", pageRanges="1")
    assert page.evaluate("printed.chart") <= sheet < page.each("svg", "node.clientWidth")[0]

    page.evaluate("document.querySelector('main').replaceWith(printed.page)")
    page.call("Emulation.setEmulatedMedia", media="print")
    page.call("Emulation.setDeviceMetricsOverride", width=sheet, height=1000, deviceScaleFactor=1,
              mobile=False)
    headings = page.each("thead .sum, thead .case", "[node.innerText, node.offsetWidth,"
                                                    " node.getBoundingClientRect().right]")
    assert [text for text, _, _ in headings] == [
        "Verdict", "Passed", "Time", "Memory", *(f"case-{index}" for index in range(210))]
    assert all(width >= 20 and right <= sheet for _, width, right in headings)


@pytest.mark.skipif(not PDFTOTEXT, reason="pdftotext is not installed")
def test_each_printed_sheet_has_the_headings_and_the_first_names_the_filter(ws, show):
    page = show(graded_class(200, 3))
    page.click("#search")
    page.type("1")
    sheets = page.print_sheets(ws.root / "page.pdf")
    assert "Filtered by the search “1”." in sheets[0]
    with_times = [sheet for sheet in sheets if re.search(r"(?m)^3/3|2/3", sheet)]
    with_cases = [sheet for sheet in sheets if sheet.count("✓") > 3]
    assert len(with_times) >= 3 and len(with_cases) >= 3
    assert all("Solution" in sheet and "Verdict" in sheet for sheet in with_times)
    assert all("Solution" in sheet and "case-2" in sheet for sheet in with_cases)


def test_a_few_tabs_reach_the_first_row_and_arrows_reach_each_heading(show):
    page = show(graded_class(2, 38))
    for _ in range(3):  # The search, Failures only, and the headings.
        page.press("Tab")
    for _ in range(3):
        page.press("ArrowRight")
    page.press("Enter")
    page.press("Enter")
    assert page.texts(":focus") == ["Time"] and page.texts(NAMES) == ["1.c", "0.c"]
    page.press("Tab")
    assert page.texts(":focus") == ["1.c"]
    page.press("Tab", shift=True)
    assert page.texts(":focus") == ["Time"]


def test_the_search_finds_a_name_that_is_typed_in_plain_letters(show):
    names = {"lukasz": "Łukasz", "soren": "Søren", "dang": "Đặng", "yilmaz": "Yılmaz",
             "weiss": "Weiß", "obrien": "O’Brien", "o'brien": "O’Brien", "saether": "Sæther",
             "ipek": "İpek", "ŁUKASZ": "Łukasz", "νικοσ": "Νίκος", "小明": "王小明"}
    result, = graded_class(1, 1)["results"]
    page = show({"format": 1,
                 "results": [{**result, "solution": name} for name in set(names.values())]})
    page.click("#search")
    for typed, name in names.items():
        page.evaluate("document.activeElement.select()")
        page.type(typed)
        assert page.texts(NAMES) == [name]


def test_failures_only_keeps_a_solution_that_lost_points_with_no_failed_case(show):
    lacking = scored(100, solution="lacking.c")
    lacking["groups"][0]["case_count"] = 2  # The other case was not selected.
    page = show({"format": 1, "results": [scored(100), lacking]})
    page.click("#failures")
    assert page.texts(f"{NAMES}, tbody .score") == ["lacking.c", "50/100"]


def test_the_note_of_a_failed_case_reaches_the_page_through_saved_results(ws, browser):
    ws.problem(cases=[{"name": "1", "note": "Both are <b>small</b>."}])
    ws.judge("run", "sum", ws.write("a.c", DIFFERENCE), "--json-file", "saved.json", status=1)
    ws.judge("report", "saved.json", "--html", "page.html", "--junit", "junit.xml", status=1)
    browser.open(ws.root / "page.html")
    browser.click("td.WA")
    assert browser.texts("#detail .note") == ["About this test case: Both are <b>small</b>."]
    assert "note:\n  Both are &lt;b&gt;small" in (ws.root / "junit.xml").read_text()


def luminance(colour):
    """As WCAG defines it, of "rgb(1, 2, 3)"."""
    parts = [int(part) / 255 for part in colour[4:-1].split(",")]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_verdict_is_legible(show, scheme):
    document = sample()
    result = document["results"][2]
    result["cases"] += [{**result["cases"][0], "name": verdict, "verdict": verdict, "index": index}
                        for index, verdict in enumerate("MLE OLE JE UNCHECKED SKIPPED".split(), 5)]
    result["case_count"] = len(result["cases"])
    page = show(document, scheme=scheme)
    colours = page.each("body, .cell, .badge",
                        "[getComputedStyle(node).color, getComputedStyle(node).backgroundColor]")
    assert (luminance(colours[0][1]) < 0.5) == (scheme == "dark")
    for pair in colours:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
