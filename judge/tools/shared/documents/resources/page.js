// One section for each problem, the filters, and the selection.

// What fits across an upright sheet of A4 or Letter.
const PAPER = { pixels: 660, cases: 20 };

const distinct = (values) => [...new Set(values)];

function problemFacts(rows, columns, inClass) {
  const { shard, max_score: points } = rows[0];
  const mean = rows.reduce((sum, row) => sum + (row.score ?? 0), 0) / rows.length;
  // A class has its own mean, which counts those with no code too.
  const hasMean = !inClass && points !== undefined && rows.every((row) => row.max_score === points);
  return [
    countOf(rows.length, "solution"),
    countOf(columns.length, "test case"),
    distinct(rows.map((row) => formatTime(row.limits.time_ms))).join(" or "),
    distinct(rows.map((row) => formatMemory(row.limits.memory_mib * 1024))).join(" or "),
    hasMean && `mean score ${formatScore({ score: mean, max_score: points })}`,
    shard.count > 1 && `only shard ${shard.number}/${shard.count}`,
  ].filter(Boolean).join(" · ");
}

// The same warning as `judge report` prints. A limit that differs by a time factor is no reason
// for it.
function unevenWarning([first, ...others]) {
  const same = (row, key) => JSON.stringify(row[key]) === JSON.stringify(first[key]);
  const even = (row) =>
    ["problem_fingerprint", "selection_hash", "max_score"].every((key) => same(row, key)) &&
    (same(row, "limits") || row.limits.time_factor !== first.limits.time_factor);
  return !others.every(even) && html("p", { class: "warning" },
    `Warning: the solutions of ${first.problem} were not all judged ` +
    "on the same test cases and limits.");
}

function tally(rows) {
  return html("p", { class: "tally" }, Object.keys(OUTCOMES).map((verdict) => {
    const count = rows.filter((row) => row.verdict === verdict).length;
    return count > 0 && html("span", {}, html("b", {}, count), " ", badge(verdict));
  }));
}

function legend(rows) {
  const judged = rows.filter((row) => row.verdict !== "CE");
  const present = new Set(judged.flatMap((row) => row.cases.map(outcomeOf)));
  const some = (holds) => judged.some((row) => row.cases.some((test) => holds(test, row)));
  const entry = (kind, sign, meaning) =>
    html("span", {}, html("span", { class: `cell ${kind}` }, sign), ` ${meaning}`);
  return html("p", { class: "legend muted" },
    Object.entries(OUTCOMES).map(([outcome, { sign, meaning }]) =>
      present.has(outcome) && entry(outcome, sign, meaning)),
    some((test) => test.advisory) && entry("advisory", "*", ADVISORY),
    some((test, row) => row.blockers.get(test.group)) &&
      entry("AC blocked", "✓", "earns no points: a required subtask did not pass"),
    html("span", { class: "advice" }, "Click a cell for details, or a heading to sort."));
}

class ProblemSection {
  constructor(rows, onSelect, inClass) {
    this.rows = rows;
    this.columns = columnsOf(rows);
    this.matrix = new Matrix(rows, onSelect);
    this.chart = new Chart(onSelect);
    this.status = html("span", { class: "status muted", role: "status" });
    this.paper = html("div", { class: "paper" });
    this.legend = legend(rows);
    this.node = html("section", { class: "problem" },
      html("div", { class: "title" },
        html("h2", {}, rows[0].problem),
        html("p", { class: "muted" }, problemFacts(rows, this.columns, inClass)),
        this.status, this.matrix.pager, tally(rows)),
      unevenWarning(rows), this.paper, this.matrix.node, this.legend, this.chart.node);
  }

  // With `failuresOnly`, both the solutions and the cases without a failure are hidden.
  filter(search, failuresOnly) {
    const rows = this.rows.filter((row) =>
      isFound(row.searched, search) && (row.fails || !failuresOnly));
    const failures = rows.flatMap((row) => row.cases.filter(decides).filter(fellShort));
    const failed = new Set(failures.map((test) => test.name));
    const columns = this.columns.filter(({ name }) => failed.has(name) || !failuresOnly);

    this.status.textContent = "";
    if (!rows.length) this.status.textContent = search ? "No solution matches." : "No failures.";
    else if (rows.length < this.rows.length || columns.length < this.columns.length) {
      this.status.textContent =
        `Showing ${countOf(rows.length, "solution")} and ${countOf(columns.length, "case")}.`;
    }
    if (this.shown && sameItems(rows, this.shown.rows) && sameItems(columns, this.shown.columns)) {
      return;
    }
    this.shown = { rows, columns };
    this.chart.show(rows, columns);
    this.matrix.node.hidden = this.legend.hidden = !rows.length;
    this.matrix.show(rows, columns);
  }

  // Paper cannot scroll, so it gets a table of the summaries, and as many as the cases need.
  layOutForPaper() {
    const table = (summaries, columns) => {
      const part = new Matrix(this.rows, () => {});
      part.summaries = summaries;
      part.show(this.matrix.rows, columns);
      return part.node;
    };
    const { rows, columns } = this.shown;
    if (!rows.length) return;
    this.paper.replaceChildren(table(this.matrix.summaries, []));
    for (let first = 0; first < columns.length; first += PAPER.cases) {
      this.paper.append(table([], columns.slice(first, first + PAPER.cases)));
    }
    this.chart.draw(PAPER.pixels);
  }

  layOutForScreen() {
    this.paper.replaceChildren();
    this.chart.draw();
  }

  mark(selection) {
    this.matrix.follow(selection);
    this.chart.mark(selection);
  }
}

function start() {
  const data = JSON.parse(document.getElementById("results").textContent);
  const rows = data.results.map(makeRow);
  const problems = distinct(rows.map((row) => row.problem));
  const search = document.getElementById("search");
  const failures = document.getElementById("failures");

  let selection;
  let origin; // The link in the class's part that opened the panel, if one did.
  const select = (row, test) => {
    const earlier = selection;
    const keyboardInPanel = document.getElementById("detail").contains(document.activeElement);
    selection = row && { row, test };
    showDetail(selection, select);
    for (const section of sections) section.mark(selection);
    if (!selection && earlier && origin) origin.focus();
    else if (keyboardInPanel && selection) focusWayBack(earlier.test);
    else if (keyboardInPanel) sections[problems.indexOf(earlier.row.problem)]?.matrix.focus();
    if (!selection || !keyboardInPanel) origin = undefined;
  };
  const open = (row, link, focused) => {
    select(row);
    origin = link;
    document.querySelector(`#detail ${focused}`).focus();
  };
  // This comes first, because it gives the rows their weighted scores.
  const grades = data.students && new ClassSection(data, rows, open);
  const sections = problems.map((problem) =>
    new ProblemSection(rows.filter((row) => row.problem === problem), select, "students" in data));
  const parts = grades ? [grades, ...sections] : sections;
  const filter = () => {
    const words = search.value.trim();
    for (const part of parts) part.filter(words, failures.checked);
    const filters = [words && `the search “${words}”`, failures.checked && "“Failures only”"];
    const named = filters.filter(Boolean).join(" and ");
    document.getElementById("filters").textContent = named && `Filtered by ${named}.`;
  };
  const jumpTo = ({ rows: [{ problem }], matrix, node }) => html("button", {
    class: "link",
    title: `Go to ${problem}`,
    click: () => {
      node.scrollIntoView();
      matrix.focus();
    },
  }, problem);
  if (parts.length > 1) document.querySelector("nav").append(...sections.map(jumpTo));

  const subject = problems.length === 1 ? problems[0] : countOf(problems.length, "problem");
  if (data.students) search.placeholder = search.ariaLabel = "Find a student";
  document.title = `${subject}: results`;
  document.querySelector("main").append(...parts.map((part) => part.node));
  search.addEventListener("input", filter);
  failures.addEventListener("change", filter);
  document.addEventListener("keydown", (event) => event.key === "Escape" && select());
  // After Back, the browser fills in the filters only once this script has run.
  window.addEventListener("pageshow", filter);
  window.addEventListener("beforeprint", () => sections.forEach((one) => one.layOutForPaper()));
  window.addEventListener("afterprint", () => sections.forEach((one) => one.layOutForScreen()));
  filter();
}

start();
