
// Tables. A column has its distinct `values` and each row's place among them, so a test or a sort looks at each value once.
const MOST_PRINTED_ROWS = 1000;
const collator = new Intl.Collator("en", { numeric: true });
const codeOf = ({ values, codes }, row) => codes[row] ?? (values.length > 1 ? row : 0);
const valueOf = (column, row) => column.values[codeOf(column, row)];
const simplified = text => text.toLowerCase().replace(/[\s_’']/g, "");

// Numbers come before words, and blanks last, in either direction.
function sorted(rows, column, sign) {
  const kind = ([text, number]) => (number !== null ? 0 : text ? 1 : 2);
  const compare = (one, other) =>
    kind(one) - kind(other) || sign * (kind(one) ? collator.compare(one[0], other[0]) : one[1] - other[1]);
  const { values } = column;
  const order = Uint32Array.from(values.keys()).sort((one, other) => compare(values[one], values[other]));
  const ranks = new Uint32Array(values.length);
  order.forEach((code, place) => {
    const before = order[place - 1];
    ranks[code] = place > 0 && compare(values[before], values[code]) === 0 ? ranks[before] : place;
  });
  // Ties keep their order. A typed array sorts many times faster without a function to compare by.
  const keys = Float64Array.from(rows, (row, place) => ranks[codeOf(column, row)] * rows.length + place).sort();
  return Array.from(keys, key => rows[key % rows.length]);
}

const RELATIONS = {
  "=": (one, other) => one === other, "!=": (one, other) => one !== other,
  "<": (one, other) => one < other, "<=": (one, other) => one <= other,
  ">": (one, other) => one > other, ">=": (one, other) => one >= other,
};

// The test of a row for one word of a filter: a comparison such as n>=100, or text that some entry has.
function testOf(word, columns) {
  const fitting = (column, fits) => {
    const verdicts = column.values.map(fits);
    return row => verdicts[codeOf(column, row)];
  };
  const [, name, relation, wanted] = word.match(/^([^<>=!(]+)([<>!]?=|[<>])(.*)$/) ?? [];
  if (!name) {
    const part = word.toLowerCase().replaceAll(",", "");
    const tests = columns.map(column => fitting(column, ([text]) => text.toLowerCase().replaceAll(",", "").includes(part)));
    return row => tests.some(test => test(row));
  }
  const column = columns.find(it => [it.name, it.heading].some(own => simplified(own) === simplified(name)));
  if (!column) throw new RangeError(`No column here is called ${name}. There are ${columns.map(it => it.name).join(", ")}.`);
  const [holds, number] = [RELATIONS[relation], Number(wanted.replaceAll(",", ""))];
  return fitting(column, ([text, own]) => {
    if (wanted === "") return true;
    if (own === null || Number.isNaN(number)) return ["=", "!="].includes(relation) && holds(simplified(text), simplified(wanted));
    // An entry equals the number that it is shown as.
    return holds(Number(text.replaceAll(",", "")) === number ? number : own, number);
  });
}

function setUpTable(grid) {
  const { length, columns, csv, leads, cells } = dataOf(grid);
  const [body, filter, count] = ["tbody", "input", ".count"].map(selector => grid.querySelector(selector));
  const [model, page] = [body.rows[0].cloneNode(true), body.rows.length];
  let [all, first, complaint] = [Array.from({ length }, (_, row) => row), 0, ""];
  let rows = all;

  function show(start = first, size = page) {
    const lines = rows.slice(start, start + size).map((row, place) => {
      const line = model.cloneNode(true);
      line.dataset.row = row;
      line.classList.toggle("even", place % 2 === 1);
      for (const entry of line.querySelectorAll("[data-column]")) entry.textContent = valueOf(columns[entry.dataset.column], row)[0];
      if (leads) line.querySelector(".game button").textContent = valueOf(leads, row);
      return line;
    });
    body.replaceChildren(...lines);
    const [from, to, matching, total] = [start + 1, start + lines.length, rows.length, length].map(it => it.toLocaleString("en"));
    const counted = rows.length ? `Rows ${from} to ${to} of ${matching}` : "No row matches";
    if (count) count.textContent = complaint || (rows.length && rows.length < length ? `${counted} that match, out of ${total}` : counted);
    for (const button of grid.querySelectorAll("[data-turn]")) {
      button.setAttribute("aria-disabled", rows[start + page * button.dataset.turn] === undefined);
    }
  }

  function select() {
    const words = (filter?.value ?? "").replace(/\s*([<>!]?=|[<>])\s*/g, "$1").split(/\s+/).filter(Boolean);
    try {
      const tests = words.map(word => testOf(word, columns));
      [rows, complaint] = [all.filter(row => tests.every(test => test(row))), ""];
    } catch (error) {
      [rows, complaint] = [[], error.message];
    }
    show((first = 0));
  }

  function sortBy(button) {
    const direction = button.dataset.sort === "ascending" ? "descending" : "ascending";
    for (const other of grid.querySelectorAll("thead button")) {
      delete other.dataset.sort;
      other.parentNode.removeAttribute("aria-sort");
    }
    button.parentNode.setAttribute("aria-sort", (button.dataset.sort = direction));
    all = sorted(all, columns[button.dataset.column], direction === "ascending" ? 1 : -1);
    select();
  }

  function toggleLead(button) {
    const [line, wasOpen] = [button.closest("tr"), button.getAttribute("aria-expanded") === "true"];
    button.setAttribute("aria-expanded", !wasOpen);
    if (wasOpen) return line.nextElementSibling.remove();
    const [row, lead, box] = [Number(line.dataset.row), body.insertRow(line.sectionRowIndex + 1), document.createElement("div")];
    box.append(grid.querySelectorAll("template")[codeOf(leads, row)].content.cloneNode(true));
    box.querySelectorAll(".cell").forEach((slot, place) => (slot.textContent = cells[row].split(" ")[place] ?? cells[row]));
    lead.className = "lead";
    Object.assign(lead.insertCell(), { colSpan: [...line.cells].filter(cell => cell.offsetParent).length }).append(box);
  }

  function save() {
    const lines = rows.map(row => csv.map(([, fields]) => valueOf(fields, row)).join(","));
    const text = [csv.map(([name]) => name).join(","), ...lines, ""].join("\n");
    const mark = /[^\0-\x7f]/.test(text) ? "\ufeff" : "";
    download(`${grid.dataset.file}.csv`, new Blob([mark, text], { type: "text/csv" }));
  }

  grid.addEventListener("click", ({ target }) => {
    if (target.matches("thead button")) sortBy(target);
    else if (target.matches(".game button")) toggleLead(target);
    else if (target.matches(".download")) save();
    else if (target.matches('[data-turn][aria-disabled="false"]')) show((first += page * target.dataset.turn));
  });
  filter?.addEventListener("input", select);
  addEventListener("beforeprint", () => show(0, MOST_PRINTED_ROWS));
  addEventListener("afterprint", () => show());
  show();
}
document.querySelectorAll(".grid").forEach(setUpTable);
