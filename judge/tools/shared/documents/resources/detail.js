// The panel that explains one case, or one solution.

const block = (title, text) =>
  Boolean(text) && html("section", {}, html("h3", {}, title), html("pre", { tabindex: 0 }, text));

const facts = (pairs) =>
  html("dl", {}, pairs.filter(Boolean).map(([term, value]) =>
    html("div", {}, html("dt", {}, term), html("dd", {}, value))));

const verdictLine = (outcome) =>
  html("p", {}, badge(outcome), ` ${OUTCOMES[outcome].meaning}`);

// The line of the difference, marked from the caret to the end of that word.
function differingLine({ text, caret, ended }) {
  if (ended) return html("em", {}, "ends here");
  const letters = [...text];
  const rest = letters.slice(caret).join("");
  const word = rest.match(/^( +|[^ ]*)/)[0];
  return [letters.slice(0, caret).join(""), html("mark", {}, word), rest.slice(word.length)];
}

function passage(title, side) {
  const line = (offset, content) =>
    html("div", { class: offset === 0 && "here", "data-line": side.line + offset }, content);
  return html("section", { class: title.toLowerCase() },
    html("h3", {}, title, html("small", {}, ` line ${side.line}, column ${side.column}`)),
    html("pre", {},
      side.before.map((text, i) => line(i - side.before.length, text)),
      line(0, differingLine(side)),
      side.after.map((text, i) => line(i + 1, text))));
}

function difference({ expected, actual }) {
  const lines = [expected, actual].flatMap((side) => [...side.before, side.text, ...side.after]);
  const narrow = lines.every((line) => line.length <= 20);
  return html("div", { class: narrow ? "difference narrow" : "difference" },
    passage("Expected", expected), passage("Actual", actual));
}

function caseDetail(row, test, onSelect) {
  const memoryLimit = formatMemory(row.limits.memory_mib * 1024);
  const inputTitle = test.input_bytes
    ? `Start of the input (it has ${countOf(test.input_bytes, "byte")})`
    : "Input";
  const remark = remarkOn(row, test);
  return [
    html("button", { class: "link", click: () => onSelect(row) }, row.solution),
    verdictLine(outcomeOf(test)),
    remark && html("p", { class: "remark" },
      `This test case ${test.advisory ? "is " : ""}${remark}.`),
    Boolean(test.message) && html("p", { class: "message" }, test.message),
    test.note && html("p", { class: "note" }, html("b", {}, "About this test case: "), test.note),
    test.hint && html("p", { class: "hint" }, `Hint: ${test.hint}`),
    wasRun(test) && facts([
      ["CPU time", `${formatTime(test.cpu_ms)} of ${formatTime(row.limits.time_ms)}`],
      ["Wall time", formatTime(test.wall_ms)],
      ["Memory", `${formatMemory(test.memory_kib)} of ${memoryLimit}`],
      test.group && ["Subtask", test.group],
      test.credit !== undefined && ["Points earned", `${formatPoints(100 * test.credit)}%`],
    ]),
    test.difference && difference(test.difference),
    block(inputTitle, test.input),
    block("Output", test.output),
    block("Expected output", test.answer),
    block("End of the interaction (> sent, < received)", test.transcript),
    block("Standard error", test.stderr),
  ];
}

function groupList(row) {
  return html("section", {}, html("h3", {}, "Subtasks"), html("ul", {}, row.groups.map((group) =>
    html("li", {},
      html("span", {}, group.name),
      html("span", { class: "muted" }, group.blocked_by && `requires ${group.blocked_by}`),
      html("b", {}, formatScore(group))))));
}

function failureList(row, tests, noun, onSelect) {
  const failures = tests.filter(fellShort);
  const link = (test) => html("button",
    { class: "link", "data-case": test.index, click: () => onSelect(row, test) }, test.name);
  return failures.length > 0 && html("section", {},
    html("h3", {}, countOf(failures.length, noun)),
    html("ul", {}, failures.map((test) => html("li", {},
      link(test),
      html("span", { class: "muted", title: test.message }, test.message),
      badge(outcomeOf(test))))));
}

// The style sheet draws the line numbers, so they are not copied with the text.
function sourceBlock([file, text]) {
  const lines = (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line, i) =>
    html("span", { "data-line": i + 1 }, line));
  return html("section", {},
    html("h3", {}, file), html("pre", { class: "source", tabindex: 0 }, lines));
}

// Why points were lost comes before the source, which may be long.
function solutionDetail(row, onSelect) {
  const isUngraded = row.student?.total === null;
  return [
    isUngraded ? html("p", {}, `So far: ${judgedAs(row.grade)}`) : verdictLine(row.verdict),
    facts([
      ["Passed", `${row.passed} of ${row.cases.length}`],
      hasScore(row) && ["Score", formatScore(row)],
      row.time !== undefined && ["Longest time", formatTime(row.time)],
      row.memory !== undefined && ["Most memory", formatMemory(row.memory)],
      row.language && ["Language", row.language],
      row.grade?.also_judged && ["Other programs judged", row.grade.also_judged.join(", ")],
    ]),
    row.groups && !isUngraded && groupList(row),
    failureList(row, row.cases.filter(decides), "failure", onSelect),
    failureList(row, row.cases.filter((test) => test.advisory), "advisory failure", onSelect),
    block("Compiler output", row.compiler_output),
    row.grade?.sources?.map((text, i) => sourceBlock([row.grade.files[i], text])),
  ];
}

// Hides the panel if nothing is selected. `onSelect()` closes it.
function showDetail(selection, onSelect) {
  const panel = document.getElementById("detail");
  panel.hidden = !selection;
  panel.replaceChildren();
  if (!selection) return;
  const { row, test } = selection;
  fill(panel, {}, [
    html("button", { class: "close", "aria-label": "Close", click: () => onSelect() }, "×"),
    html("div", { class: "subject muted" }, `Problem ${row.problem}`),
    html("h2", { tabindex: -1 }, test ? test.name : row.solution),
    !test && row.student && studentDetail(row, onSelect),
    test ? caseDetail(row, test, onSelect) : row.cases && solutionDetail(row, onSelect),
  ]);
  panel.scrollTop = 0;
}

// After a link in the panel was followed: the keyboard goes to the link that leads back.
function focusWayBack(earlierTest) {
  const panel = document.getElementById("detail");
  const link = panel.querySelector(`[data-case="${earlierTest?.index}"]`);
  (link ?? panel.querySelector(".link") ?? panel.querySelector(".close")).focus();
}
