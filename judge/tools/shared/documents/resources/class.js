// What `judge grade` adds: every student's grades, and what they have in common.

const pointsOrNone = (points) => (points === null ? "no grade" : formatPoints(points));

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

const gradeBadge = ({ verdict }) => (verdict in OUTCOMES
  ? badge(verdict) : html("span", { class: "badge SKIPPED" }, verdict));

const judgedAs = ({ verdict, judged_score: score, max_score: most }) =>
  (score === null ? verdict : `${verdict}, ${formatPoints(score)} of ${formatPoints(most)}`);

// A reason may start with a problem's name or a file's, so it keeps its case.
const reasonsAndRemedies = (student) => student.no_grade.map(({ reason, remedy }) =>
  html("div", {}, `${reason}. `, html("i", {}, sentence(remedy))));

// Makes a result one of this student's. Its points become the weighted points of the grade, so that
// the page shows only one score.
function assignRow(row, student, grade) {
  const weight = row.max_score ? grade.max_score / row.max_score : 1;
  return Object.assign(row, {
    student,
    grade,
    searched: student.searched,
    score: grade.score,
    max_score: grade.max_score,
    groups: row.groups?.map((group) =>
      ({ ...group, score: weight * group.score, max_score: weight * group.max_score })),
    fails: row.fails || lacksPoints(grade) || student.total === null,
  });
}

// The top of the panel for a student: why they have no grade, and their score on each problem.
function studentDetail(row, onSelect) {
  const { student } = row;
  const problemLine = (other) => html("li", {},
    other === row
      ? html("b", {}, other.problem)
      : html("button", { class: "link", click: () => onSelect(other) }, other.problem),
    html("span", { class: "muted" }), gradeBadge(other.grade), html("b", {}, formatScore(other)));
  return [
    student.total === null && html("div", { class: "warning" },
      html("b", {}, "No grade yet"), reasonsAndRemedies(student)),
    student.remarks.map((remark) => html("p", { class: "muted" }, `Remark: ${remark}`)),
    (student.rows.length > 1 || !row.cases) &&
      html("section", { class: "problems" }, html("ul", {}, student.rows.map(problemLine))),
    !row.cases && html("p", {}, student.kept
      ? "This download has no file from this student, so the student keeps an earlier grade."
      : `No program was judged for ${row.problem}.`),
  ];
}

class ClassSection {
  // `onOpen(row, link, selector)` shows a row in the panel, and focuses that part of the panel.
  constructor({ students, alike, identical, headline, max_total: maxTotal }, rows, onOpen) {
    const problems = students[0].grades.map((grade) => grade.problem);
    const results = new Map(rows.map((row) => [`${row.problem}/${row.solution}`, row]));
    const studentsByLabel = new Map(students.map((student) => [student.label, student]));
    for (const student of students) {
      const { label } = student;
      student.searched = searchable(`${label} ${student.id}`);
      // Where no program was judged, the row has no cases, and only the panel shows it.
      student.rows = student.grades.map((grade) => assignRow(
        results.get(`${grade.problem}/${label}`) ?? { problem: grade.problem, solution: label },
        student, grade));
    }
    const link = (row, text, focused = "h2") =>
      html("button", { class: "link", click: (event) => onOpen(row, event.target, focused) }, text);
    const studentLink = ({ rows: own }, text) =>
      link(own.find(lacksPoints) ?? own.find((row) => row.verdict !== "AC") ?? own[0], text);

    const ungraded = students.filter((student) => student.total === null);
    this.lines = students.map((student) => {
      const cells = student.rows.map((row) => [
        html("td", { class: "number" }, pointsOrNone(row.score)),
        html("td", { class: "minor" }, gradeBadge(row.grade)),
        html("td", { class: "minor" }, row.grade.sources
          ? link(row, row.grade.files.join(", "), ".source") : row.grade.files.join(", ")),
      ]);
      const node = html("tr", {},
        html("th", { scope: "row", class: "name" },
          html("div", {}, studentLink(student, student.name))),
        html("td", {}, student.id),
        html("td", {}, student.late && "yes"),
        html("td", { class: "number" }, pointsOrNone(student.total)),
        ungraded.length > 0 && html("td", { class: "reason minor" },
          student.no_grade.map(({ reason }) => reason).join("; ")),
        cells);
      return { student, node };
    });

    const byText = (key) => (a, b) => byName(key(a), key(b));
    this.body = html("tbody", {}, this.lines.map(({ node }) => node));
    const table = html("table", { class: problems.length > 2 && "wide" },
      html("thead", {}, headingRow(
        this.heading("Student", "name", byText((student) => student.label)),
        this.heading("Id", false, byText((student) => student.id)),
        this.heading("Late", false, compareBy((student) => student.late)),
        this.heading("Total", "number", compareBy((student) => student.total)),
        ungraded.length > 0 && html("th", { scope: "col", class: "minor" }, "Why no grade"),
        problems.map((name, i) => [
          this.heading(name, "number", compareBy((student) => student.grades[i].score)),
          this.heading("Verdict", "minor", byText((student) => student.grades[i].verdict)),
          html("th", { scope: "col", class: "minor" }, "Source")]))),
      this.body);

    // Each item of a list keeps the students that it is about, so that the filters apply to it.
    const item = (about, ...children) => ({ about, node: html("li", {}, ...children) });
    const ungradedItem = (student) => item([student],
      studentLink(student, student.label), html("div", {}, reasonsAndRemedies(student)),
      student.judged_total !== null && html("span", { class: "judged" },
        `Score so far: ${formatPoints(student.judged_total)} of ${formatPoints(maxTotal)}`));
    const remarkItems = (student) =>
      student.remarks.map((remark) => item([student], studentLink(student, student.label), remark));
    const groupItem = ({ problem, description, example, students: labels }) => {
      const members = labels.map((label) => studentsByLabel.get(label));
      return item(members,
        html("b", {}, problems.length > 1 && `${problem}: `, description),
        example && html("code", {}, `for example, ${example}`),
        members.map((student) => link(student.rows[problems.indexOf(problem)], student.label)));
    };
    this.lists = [
      ["no-grade", "No grade yet: you must check these students", ungraded.map(ungradedItem)],
      ["remarks", "Remarks: you do not need to do anything", students.flatMap(remarkItems)],
      ["alike", "What the class got wrong", alike.map(groupItem)],
      ["identical", "Identical sources", identical.map(groupItem)],
    ].map(([kind, title, items]) => ({
      items,
      node: html("section", { class: kind },
        html("h3", {}, title), html("ul", {}, items.map(({ node }) => node))),
    }));

    this.status = html("span", { class: "status muted", role: "status" });
    this.node = html("section", { class: "class" },
      html("div", { class: "title" },
        html("h2", {}, "Grades"), html("p", { class: "muted" }, headline), this.status),
      html("div", { class: "grades card" }, table),
      this.lists.map(({ node }) => node));
  }

  heading(title, kind, compare) {
    const sort = () => {
      const direction = node.ariaSort === "ascending" ? -1 : 1;
      for (const other of node.parentNode.cells) other.ariaSort = null;
      node.ariaSort = direction > 0 ? "ascending" : "descending";
      this.lines.sort((a, b) => direction * compare(a.student, b.student));
      for (const line of this.lines) this.body.append(line.node);
    };
    const node = html("th", { scope: "col", class: kind }, sortButton(title, sort, title));
    return node;
  }

  filter(search, failuresOnly) {
    const isShown = (student) =>
      isFound(student.searched, search) && (!failuresOnly || student.rows.some((row) => row.fails));
    for (const { student, node } of this.lines) node.hidden = !isShown(student);
    for (const list of this.lists) {
      for (const { about, node } of list.items) node.hidden = !about.some(isShown);
      list.node.hidden = list.items.every(({ node }) => node.hidden);
    }
    const shown = this.lines.filter(({ node }) => !node.hidden).length;
    this.status.textContent = "";
    if (!shown) this.status.textContent = search ? "No student matches." : "No failures.";
    else if (shown < this.lines.length) {
      this.status.textContent = `Showing ${shown} of ${countOf(this.lines.length, "student")}.`;
    }
  }
}
