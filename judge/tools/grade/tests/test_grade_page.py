"""The page that `judge grade` writes, in headless Chromium."""

import json

import pytest

from browser import CHROMIUM, PDFTOTEXT
from classes import BROKEN, PRODUCT, grade, set_problem
from fixtures import DIFFERENCE, SUM

GRADES = ".grades tbody tr"
MARKUP = "// </script><img src=x onerror=alert(1)>\n"
pytestmark = [pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed"),
              pytest.mark.xdist_group("browser-for-grades")]


@pytest.fixture
def page(browser):
    """The page that a test opens must fetch nothing and raise nothing."""
    yield browser
    assert len(browser.reported("Network.requestWillBeSent")) == 1
    assert browser.reported("Runtime.exceptionThrown") + browser.reported("Log.entryAdded") == []


def test_the_page_shows_the_numbers_of_the_csv_the_groups_and_the_sources(ws, page):
    set_problem(ws, cases=[{"name": "4", "advisory": True}])
    ws.problem("product", [("2 2\n", "4\n"), ("2 3\n", "6\n"), ("1 5\n", "5\n")],
               reference="main.py",
               groups=[{"name": "all", "points": 10, "score": "sum"}],
               cases=[{"name": str(number), "group": "all"} for number in (1, 2, 3)])
    ws.write("solutions/product/main.py", PRODUCT)
    done, rows = grade(ws, {
        "王小明_LATE_1_1_sum.c": DIFFERENCE, "王小明_LATE_1_2_product.py": "print(4)",
        "bob_3_4_sum.c": MARKUP + DIFFERENCE, "bob_3_5_product.py": PRODUCT,
        "cy_4_6_sum.c": BROKEN, "cy_4_7_product.py": PRODUCT}, "sum", "product")
    mean = sum(float(row["total"]) for row in rows.values()) / len(rows)
    assert f"the mean is {mean:g} of 110" in done.stdout
    page.open(ws.root / "out/report.html")
    assert page.each(GRADES, "[...node.cells].map((cell) => cell.textContent)") == [
        list(row.values()) for row in rows.values()]
    assert rows["王小明"]["total"] == "70"
    assert page.texts(".problem:last-child .matrix tbody .score") == [
        f"{row['product']}/10" for row in rows.values() if row["product file"]]
    assert page.texts(".problem:last-child .matrix tbody .name") == ["bob", "cy", "王小明"]
    assert page.texts(".alike li > *") == [
        "sum: 2 students fail in the same way, on test case 3 (WA)",
        'for example, test case 3: line 1: expected "5", got "-1"', "bob", "王小明"]
    assert page.texts(".class .title p")[0] in done.stdout.splitlines()
    assert "mean" in page.texts(".class .title p")[0]
    assert "mean" not in "".join(page.texts(".problem .title"))
    assert page.texts(".identical .link") == ["bob", "cy"]

    page.click(".alike .link")
    assert page.texts("#detail h2") == ["bob"]
    assert page.texts("#detail .source") == [MARKUP + DIFFERENCE]
    assert page.each(".source span", "getComputedStyle(node, '::before').content") == [
        '"1"', '"2"', '"3"']
    page.click("#search")
    page.type("王")
    assert page.texts(".grades tbody th") == ["王小明"]
    page.call("Emulation.setEmulatedMedia", media="print")
    page.evaluate("document.body.style.width = '400px'")
    assert page.each(".grades", "node.scrollWidth <= node.clientWidth") == [True]


HALF_CREDIT = """import sys
if input() != open(sys.argv[2]).read().strip():
    open(sys.argv[3] + "/score_multiplier.txt", "w").write("0.5")
sys.exit(42)
"""


@pytest.fixture
def class_page(ws, page):
    """Émile is AC with partial credit."""
    set_problem(ws, checker={"type": "kattis", "source": "check.py"},
                groups=[{"name": "all", "points": 100, "score": "sum"}],
                cases=[{"name": name, "group": "all"} for name in "1234"])
    ws.write("problems/sum/check.py", HALF_CREDIT)
    grade(ws, {f"{name}_assignsubmission_file/a.c": "// " + "wide " * 15 + "\n" + program
               for name, program in {"Zoë Test_31": SUM, "Émile Essai_207": DIFFERENCE,
                                     "José de la Prueba_9": BROKEN}.items()}, "sum=33.3333")
    page.file = ws.root / "out/report.html"
    page.open(page.file)
    return page


def initials(page):
    return "".join(name[0] for name in page.texts(".grades tbody th"))


def test_grades_sort_and_are_found_as_a_reader_expects(class_page):
    page = class_page
    for title, order in [("Student", "ÉJZ"), ("Student", "ZJÉ"), ("Total", "JÉZ"), ("Id", "JZÉ")]:
        page.click(f'.grades [title="Sort by {title}"]')
        assert initials(page) == order
    page.click("#search")
    for search, found in [("jose", "J"), ("207", "É"), ("prueba, JOSÉ", "J"), ("nobody", "")]:
        page.evaluate("document.activeElement.select()")
        page.type(search)
        assert initials(page) == found
        assert len(page.texts(".matrix tbody .name")) == len(found)
    assert page.texts(".class .status") == ["No student matches."]
    page.open(page.file)
    page.click("#failures")
    assert sorted(initials(page)) == ["J", "É"]
    assert "AC" in page.texts(".grades .badge")


def test_the_keyboard_goes_to_a_source_and_back(class_page):
    page = class_page
    page.evaluate("document.querySelector('.grades tbody td button').focus()")
    name = page.texts(":focus")
    page.press("Enter")
    assert page.each(".source:focus", "node.scrollWidth <= node.clientWidth") == [True]
    assert page.focus_is_in_sight()
    page.press("Escape")
    assert page.texts(".grades :focus") == name and page.texts("#detail") == []


def test_names_stay_on_a_phone_and_numbers_stay_whole_on_paper(class_page):
    page = class_page
    page.open(page.file, width=360, height=640)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.each(".grades", "(node.scrollLeft = 999, node.scrollLeft > 0)") == [True]
    assert min(page.each(".grades tbody th", "node.getBoundingClientRect().left")) >= 0
    page.call("Emulation.setEmulatedMedia", media="print")
    page.evaluate("document.body.style.width = '250px'")
    assert set(page.each(".grades td.number", """{
        const range = new Range();
        range.selectNodeContents(node);
        return range.getClientRects().length;
    }""")) == {1}


def test_the_grades_of_ten_problems_fit_on_paper(ws, page):
    names = [f"task{letter}" for letter in "abcdefghij"]
    for name in names:
        ws.problem(name)
    grade(ws, {f"{student}/taska.c": SUM for student in ("Ann", "Bob")}, *names)
    page.open(ws.root / "out/report.html", width=660)
    page.call("Emulation.setEmulatedMedia", media="print")
    assert page.each(".grades", "node.scrollWidth <= node.clientWidth") == [True]
    assert max(page.each(GRADES, "node.offsetHeight")) < 30
    assert len(page.texts(".grades tbody .number")) == 2 * 11


@pytest.fixture
def untidy_page(ws, page):
    """Ann is right. Bob fails the second problem, Cy hands in nothing for it, and Di has no grade
    because of a file that the judge cannot run."""
    set_problem(ws)
    ws.problem("product", [("2 2\n", "4\n"), ("2 3\n", "6\n")], reference="main.py",
               groups=[{"name": "all", "points": 100, "score": "sum"}],
               cases=[{"name": "1", "group": "all"}, {"name": "2", "group": "all"}])
    ws.write("solutions/product/main.py", PRODUCT)
    grade(ws, {"ann/sum.c": SUM, "ann/product.py": PRODUCT,
               "bob/sum.c": SUM, "bob/product.py": "print(4)\n", "cy/sum.c": SUM,
               "di/sum.c": SUM, "di/product.py": "print(4)\n", "di/product.cs": "class P {}\n"},
          "sum=70", "product=30", status=2)
    page.students = json.loads((ws.root / "out/results.json").read_text())["students"]
    page.open(ws.root / "out/report.html")
    return page


def test_a_click_on_a_student_shows_why_points_were_lost_with_one_score(untidy_page):
    page = untidy_page
    page.click(f"{GRADES}:nth-child(2) th button")
    assert page.texts("#detail :is(.subject, h2)") == ["Problem product", "bob"]
    assert 'line 1: expected "6", got "4"' in page.texts("#detail li .muted")
    assert page.texts(f"{GRADES}:nth-child(2) .number") == ["85", "70", "15"]
    assert page.texts("#detail li b:last-child") == ["70/70", "15/30", "15/30"]
    assert "15/30" in page.texts("#detail dd")
    assert page.texts(".matrix tbody .score") == ["70/70"] * 4 + ["30/30", "15/30", "no grade"]
    page.click("#detail .problems .link")
    assert page.texts("#detail .subject") == ["Problem sum"]

    page.click(f"{GRADES}:nth-child(3) th button")
    assert page.texts("#detail > p")[-1] == "No program was judged for product."
    page.press("Escape")
    page.click("#failures")
    assert page.texts(".grades tbody th") == ["bob", "cy", "di"]


def test_the_reason_for_no_grade_is_in_the_row_the_list_and_the_panel(untidy_page):
    page = untidy_page
    (reason, remedy), = (doubt.values() for doubt in page.students[3]["no_grade"])
    assert "product.cs" in reason
    assert page.texts(f"{GRADES} .reason") == ["", "", "", reason]
    listed, = page.texts(".no-grade li")
    assert listed.startswith(f"di{reason}") and remedy[1:] in listed
    assert listed.endswith("Score so far: 85 of 100")
    page.click(f"{GRADES}:nth-child(4) th button")
    assert reason in page.texts("#detail h2 + .warning")[0]
    assert page.texts("#detail > p")[-1] == "So far: WA, 15 of 30"
    assert "no grade" in page.texts("#detail dd")


def test_a_kept_grade_is_a_remark_apart_from_those_who_need_the_teacher(ws, page):
    set_problem(ws)
    roster = ("sum", "--roster", ws.write("list.csv", "Name\nann\nbob\ncy\n"))
    grade(ws, {"ann/a.c": DIFFERENCE}, *roster)
    grade(ws, {"bob/b.c": SUM, "cy/c.cs": "class P {}\n"}, *roster, status=2)
    page.open(ws.root / "out/report.html")
    assert page.texts(".no-grade .link") == ["cy"] and page.texts(".remarks .link") == ["ann"]
    assert page.texts(f"{GRADES} td .link") == ["b.c"]  # Ann's source is not in this download.
    page.click(".no-grade .link")
    assert "c.cs" in page.texts("#detail .warning")[0]
    page.click(".remarks .link")
    assert "50/100" in page.texts("#detail dd") and "2 failures" in page.texts("#detail h3")


def test_a_long_class_by_keyboard_and_on_several_sheets(ws, page):
    set_problem(ws)
    grade(ws, {f"student{number}/a.c": SUM for number in range(120)})
    page.open(ws.root / "out/report.html", height=600)
    page.evaluate(f"document.querySelector('{GRADES}:last-child td button').focus()")
    for _ in range(40):
        page.press("Tab", shift=True)
        assert page.focus_is_in_sight()
    page.click("nav button")
    assert page.texts(".matrix :focus") == ["student0"] and page.focus_is_in_sight()

    if not PDFTOTEXT:
        pytest.skip("pdftotext is not installed")
    with_grades = [sheet for sheet in page.print_sheets(ws.root / "all.pdf") if "a.c" in sheet]
    assert len(with_grades) >= 3
    assert all("Student" in sheet and "Total" in sheet for sheet in with_grades)
    page.click("#search")
    page.type("student11")
    first, *_ = page.print_sheets(ws.root / "some.pdf")
    assert "Filtered by the search “student11”." in first and "11 of 120 students" in first
