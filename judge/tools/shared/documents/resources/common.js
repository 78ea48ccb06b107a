// What the parts of the page share. Text from the results only ever becomes a text node or the
// value of an attribute, and never markup.

// Each outcome has its own sign, so that the page can be read without colour.
// They sort in this order.
const OUTCOMES = {
  AC: { sign: "✓", meaning: "accepted" },
  PARTIAL: { sign: "P", meaning: "accepted, for part of the points" },
  UNCHECKED: { sign: "?", meaning: "not checked, because there is no expected output" },
  WA: { sign: "W", meaning: "wrong answer" },
  TLE: { sign: "T", meaning: "time limit exceeded" },
  MLE: { sign: "M", meaning: "memory limit exceeded" },
  OLE: { sign: "O", meaning: "output limit exceeded" },
  RE: { sign: "R", meaning: "run-time error" },
  CE: { sign: "C", meaning: "does not compile" },
  JE: { sign: "J", meaning: "judge error: the problem or the judge is broken" },
  SKIPPED: { sign: "–", meaning: "not run" },
};

const outcomeOf = (test) => (test.verdict === "AC" && test.credit < 1 ? "PARTIAL" : test.verdict);
const rankOf = (outcome) => Object.keys(OUTCOMES).indexOf(outcome);
const wasRun = (test) => test.verdict !== "SKIPPED";
const fellShort = (test) => wasRun(test) && outcomeOf(test) !== "AC";
const decides = (test) => !test.advisory;
const sameItems = (a, b) => a.length === b.length && a.every((item, i) => item === b[i]);

// Unicode does not split a letter such as Ł, Ø or Æ into a plain letter and an accent, but its
// sorting rules know which plain letters it stands for.
const PLAIN_LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AE", "OE", "SS"];
const compareLetters = new Intl.Collator("en", { sensitivity: "base" }).compare;
const plainLetter = (letter) =>
  PLAIN_LETTERS.find((plain) => compareLetters(plain, letter) === 0) ?? letter;

// A search ignores case, accents, apostrophes and the order of words.
const searchable = (text) => text.replace(/['`´ʻʼ‘’]/g, "").normalize("NFKD").toUpperCase()
  .replace(/\p{M}/gu, "").replace(/(?![A-Z])\p{Script=Latin}/gu, plainLetter);
const isFound = (searched, search) =>
  searchable(search).split(/[\s,]+/).every((word) => searched.includes(word));

const ADVISORY = "advisory: it does not change the verdict or the score";

// Says why the case earns no points whatever its verdict is. Undefined for an ordinary case.
function remarkOn(row, test) {
  if (test.advisory) return ADVISORY;
  const needed = row.blockers.get(test.group);
  return needed &&
    `earns no points: its subtask ${test.group} requires ${needed}, which did not pass`;
}

// Attributes and children that are undefined or false are left out.
function fill(node, attributes, children) {
  const given = (value) => value !== undefined && value !== false;
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (given(value)) node.setAttribute(name, value);
  }
  for (const child of children.flat(2)) if (given(child)) node.append(child);
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const badge = (verdict) =>
  html("span", { class: `badge ${verdict}`, title: OUTCOMES[verdict].meaning }, verdict);

// The label is in a span, because a printed table repeats no buttons in its heading. On paper, the
// style sheet leaves only the span.
const sortButton = (subject, sort, ...label) =>
  html("button", { title: `Sort by ${subject}`, click: sort }, html("span", {}, label));

// A row of headings is one stop for the Tab key. The arrow keys move along it.
function headingRow(...cells) {
  const row = html("tr", {}, ...cells);
  const buttons = [...row.querySelectorAll("button")];
  const makeTabStop = (stop) => buttons.forEach((one) => (one.tabIndex = one === stop ? 0 : -1));
  makeTabStop(buttons[0]);
  return fill(row, {
    focusin: (event) => makeTabStop(event.target),
    keydown: (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const shown = buttons.filter((one) => getComputedStyle(one).visibility === "visible");
      shown[shown.indexOf(event.target) + step]?.focus();
    },
  }, []);
}

const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);
const countOf = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// The same steps as format_points in the C++ code, so that a score reads the same in every report.
function formatPoints(points) {
  const exact = points * 1e4;
  let units = Math.round(exact);
  if (units % 10 === 0 && units - exact > 1e-4) units--;
  return (units / 1e4).toFixed(4).replace(/\.?0+$/, "");
}

const formatScore = ({ score, max_score: most }) =>
  (score === null ? "no grade" : `${formatPoints(score)}/${formatPoints(most)}`);
const lacksPoints = ({ score, max_score: most }) =>
  score === null || (score < most && formatPoints(score) !== formatPoints(most));

function formatTime(ms) {
  if (ms < 10) return `${ms.toFixed(1)} ms`;
  return ms < 10000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

function formatMemory(kib) {
  if (kib < 1024) return `${Math.round(kib)} KiB`;
  return `${Number((kib / 1024).toFixed(1))} MiB`;
}

function tooltipOf(row, test) {
  const time = wasRun(test) ? `, ${formatTime(test.cpu_ms)}` : "";
  const remark = remarkOn(row, test);
  return `${test.name}: ${outcomeOf(test)}${time}${remark ? `; ${remark}` : ""}`;
}

// Cut in the middle, since the names of cases often differ only at the end.
function shorten(name, length) {
  const letters = [...name];
  if (letters.length <= length) return name;
  return `${letters.slice(0, length - 7).join("")}…${letters.slice(-6).join("")}`;
}

// A result, with what the page shows of it.
function makeRow(result) {
  const ran = result.cases.filter(wasRun);
  const counted = ran.filter(decides);
  return {
    ...result,
    searched: searchable(result.solution),
    caseByName: new Map(result.cases.map((test) => [test.name, test])),
    blockers: new Map(result.groups?.map((group) => [group.name, group.blocked_by])),
    passed: ran.filter((test) => test.verdict === "AC").length,
    time: counted.length ? largest(counted.map((test) => test.cpu_ms)) : undefined,
    memory: counted.length ? largest(counted.map((test) => test.memory_kib)) : undefined,
    fails: result.verdict === "CE" || counted.some(fellShort) ||
      (result.shard.count === 1 && lacksPoints(result)),
  };
}

// A case's name in a heading; the legend explains the star.
const labelOf = ({ name, advisory }, length) => shorten(name, length) + (advisory ? " *" : "");

// Every case that any of the rows has, in the problem's order.
function columnsOf(rows) {
  const columns = new Map();
  for (const row of rows) for (const test of row.cases) columns.set(test.name, test);
  return [...columns.values()].sort((a, b) => a.index - b.index);
}
