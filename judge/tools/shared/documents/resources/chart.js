// CPU time against the limit: one mark for each run, on a logarithmic scale.

const PLOT = { left: 62, right: 8, top: 16, height: 190, fastestMs: 0.1 };

// The slanted names of the cases; a letter takes about `letter` pixels across, and as many down.
const LABEL = { longest: 24, letter: 4.4, gap: 16 };

const dot = ({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`;
const cross = ({ x, y }) => `M${(x - 3).toFixed(1)} ${(y - 3).toFixed(1)}l6 6m0 -6l-6 6`;
const tickLabel = (ms) => (ms < 1000 ? `${Number(ms.toPrecision(1))} ms` : `${ms / 1000} s`);

class Chart {
  // `onSelect(row, test)` follows a click on a mark.
  constructor(onSelect) {
    this.plot = html("div", {
      class: "plot",
      mousemove: (event) => this.describe(this.markAt(event)),
      click: (event) => {
        const mark = this.markAt(event);
        if (mark) onSelect(mark.row, mark.test);
      },
    });
    this.key = html("span", { class: "muted" });
    this.node = html("figure", { class: "chart card" },
      html("figcaption", {}, html("h3", {}, "CPU time and the time limit"), this.key), this.plot);
    const resized = new ResizeObserver(() => this.plot.clientWidth !== this.width && this.draw());
    resized.observe(this.plot);
  }

  show(rows, columns) {
    this.rows = rows;
    this.columns = columns;
    this.node.hidden = !columns.length || rows.every((row) => row.time === undefined);
    this.draw();
  }

  draw(width = this.plot.clientWidth) {
    this.width = width;
    if (this.node.hidden) return;
    const limits = [...new Set(this.rows.map((row) => row.limits.time_ms))];
    this.step = (this.width - PLOT.left - PLOT.right) / this.columns.length;
    const times = this.rows.map((row) => largest(row.cases.map((test) => test.cpu_ms)));
    this.slowestMs = 1.5 * largest([1, ...limits, ...times]);
    this.marks = this.rows.flatMap((row, position) => this.marksOf(row, position));
    this.highlight = svg("g", { class: "highlight" });
    const failed = this.marks.filter(({ test }) => fellShort(test) && decides(test));
    const excused = this.marks.filter(({ test }) => fellShort(test) && test.advisory);
    const passed = this.marks.filter(({ test }) => !fellShort(test));
    const slowest = formatTime(largest(this.marks.map(({ test }) => test.cpu_ms)));
    const letters = Math.min(LABEL.longest, largest(this.columns.map(({ name }) => name.length)));
    const height = PLOT.top + PLOT.height + LABEL.gap + (letters + 2) * LABEL.letter;
    this.plot.replaceChildren(svg("svg",
      {
        width,
        height,
        viewBox: `0 0 ${width} ${height}`,
        class: this.marks.length > 1000 ? "dense" : undefined,
        role: "img",
        "aria-label": `CPU time of ${countOf(this.marks.length, "run")}; the worst is ${slowest}`,
      },
      this.makeGrid(), this.makeLabels(),
      svg("path", { class: "passed", d: passed.map(dot).join("") }),
      svg("path", { class: "failed", d: failed.map(cross).join("") }),
      svg("path", { class: "excused", d: excused.map(cross).join("") }),
      limits.map((ms) => this.makeLimit(ms)), this.highlight));
    this.mark(this.selection);
  }

  x(column) {
    return PLOT.left + (column + 0.5) * this.step;
  }

  y(ms) {
    const decades = (time) => Math.log10(Math.max(time, PLOT.fastestMs) / PLOT.fastestMs);
    return PLOT.top + PLOT.height * (1 - decades(ms) / decades(this.slowestMs));
  }

  // The solutions stand side by side within a case, so that equal times do not hide each other.
  marksOf(row, position) {
    const spread = Math.min(0.6 * this.step, 7 * this.rows.length);
    const shift = spread * ((position + 0.5) / this.rows.length - 0.5);
    return this.columns.flatMap(({ name }, column) => {
      const test = row.caseByName.get(name);
      if (!test || !wasRun(test)) return [];
      return { row, test, x: this.x(column) + shift, y: this.y(test.cpu_ms) };
    });
  }

  makeRule(y) {
    return svg("line", { x1: PLOT.left, x2: this.width - PLOT.right, y1: y, y2: y });
  }

  makeGrid() {
    const grid = svg("g", { class: "grid" });
    for (let power = Math.log10(PLOT.fastestMs); 10 ** power <= this.slowestMs; power++) {
      const y = this.y(10 ** power);
      const label = svg("text", { x: PLOT.left - 8, y: y + 4 }, tickLabel(10 ** power));
      grid.append(this.makeRule(y), label);
    }
    return grid;
  }

  makeLimit(ms) {
    const y = this.y(ms);
    return svg("g", { class: "limit" }, this.makeRule(y),
      svg("text", { x: PLOT.left + 4, y: y - 6 }, `limit ${formatTime(ms)}`));
  }

  makeLabels() {
    const every = Math.ceil(LABEL.gap / Math.max(this.step, 0.001));
    return svg("g", { class: "labels" }, this.columns.map((test, column) => {
      if (column % every) return false;
      const place = `translate(${this.x(column) + 3} ${PLOT.top + PLOT.height + 12})`;
      const room = Math.min(LABEL.longest, Math.floor(this.x(column) / LABEL.letter));
      return svg("text", { transform: `${place} rotate(-45)` }, labelOf(test, room));
    }));
  }

  markAt(event) {
    const box = this.plot.getBoundingClientRect();
    let nearest;
    let reach = 10;
    for (const mark of this.marks) {
      const distance = Math.hypot(box.x + mark.x - event.clientX, box.y + mark.y - event.clientY);
      if (distance < reach) [nearest, reach] = [mark, distance];
    }
    return nearest;
  }

  describe(mark) {
    this.plot.style.cursor = mark ? "pointer" : "";
    this.plot.title = mark ? `${mark.row.solution}, ${tooltipOf(mark.row, mark.test)}` : "";
  }

  // Joins the selected solution's marks by a line, and rings the selected case.
  mark(selection) {
    this.selection = selection;
    if (this.node.hidden) return;
    const own = this.marks.filter(({ row }) => row === selection?.row);
    const chosen = own.find(({ test }) => test === selection.test);
    this.highlight.replaceChildren(
      svg("polyline", { points: own.map(({ x, y }) => `${x},${y}`).join(" ") }));
    if (chosen) this.highlight.append(svg("circle", { cx: chosen.x, cy: chosen.y, r: 7 }));
    this.key.replaceChildren(
      html("b", { class: "passed" }, "●"), " passed",
      html("b", { class: "failed" }, "×"), " failed");
    if (own.length) this.key.append(html("b", { class: "line" }, "—"), ` ${own[0].row.solution}`);
  }
}
