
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

function numberOf(text) {
  const [above, below = 1] = text.replace(/,(?=\d{3}(\D|$))/g, "").split("/");
  return text === "" ? NaN : above / below;
}

function fitting(column, fits) {
  const verdicts = column.values.map(fits);
  return row => verdicts[codeOf(column, row)];
}

// The test of a row for text that some entry has.
function searchFor(word, columns) {
  const plain = text => text.toLowerCase().replaceAll(",", "");
  const tests = columns.map(column => fitting(column, ([text]) => plain(text).includes(plain(word))));
  return row => tests.some(test => test(row));
}

// The test of a row for a comparison such as n>=100.
function comparison(column, relation, wanted) {
  const [holds, number, isOrder] = [RELATIONS[relation], numberOf(wanted), /[<>]/.test(relation)];
  if (wanted === "") return () => true;
  if (isOrder && Number.isNaN(number)) throw new RangeError(`${wanted} is not a number.`);
  return fitting(column, ([text, own]) => {
    if (own === null || Number.isNaN(number)) return !isOrder && holds(simplified(text), simplified(wanted));
    // An entry equals the number that it is shown as.
    return holds(numberOf(text) === number || Math.abs(own - number) <= 1e-12 * Math.abs(own) ? number : own, number);
  });
}

// The test of a row for a whole filter. A name that is no heading may be that of a stored column.
function testOf(filter, columns, csv) {
  const spaced = columns.map(it => it.heading).filter(heading => heading.includes(" "));
  const joined = (text, heading) => text.replaceAll(heading.toLowerCase().replaceAll("’", "'"), simplified(heading));
  const text = spaced.reduce(joined, filter.toLowerCase().replaceAll("’", "'").replaceAll('"', ""));
  const columnCalled = name => {
    const isIt = own => simplified(own) === simplified(name);
    const shown = columns.find(it => isIt(it.name) || isIt(it.heading));
    const fields = csv.find(([own]) => isIt(own))?.[1];
    const entry = field => [field.replaceAll('"', ""), Number.isNaN(numberOf(field)) ? null : Number(field)];
    if (!shown && !fields) throw new RangeError(`No column is called ${name}. There are ${csv.map(([own]) => own).join(", ")}.`);
    return shown ?? { codes: fields.codes, values: fields.values.map(entry) };
  };
  // Two values of one column are alternatives.
  const groups = new Map();
  for (const word of text.replace(/\s*([<>!]?=|[<>])\s*/g, "$1").split(/\s+/).filter(Boolean)) {
    const [, name, relation, wanted] = word.match(/^([^<>=!(]+)([<>!]?=|[<>])(.*)$/) ?? [];
    const key = relation === "=" ? `${name}=` : word;
    const test = name ? comparison(columnCalled(name), relation, wanted) : searchFor(word, columns);
    groups.set(key, [...(groups.get(key) ?? []), test]);
  }
  const all = [...groups.values()];
  return row => all.every(tests => tests.some(test => test(row)));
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
    try {
      [rows, complaint] = [all.filter(testOf(filter?.value ?? "", columns, csv)), ""];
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
  const box = grid.querySelector(".scroll");
  const markEdge = () => box.classList.toggle("has-more", box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
  box.addEventListener("scroll", markEdge);
  const observer = new ResizeObserver(markEdge);
  for (const watched of [box, body]) observer.observe(watched);
  filter?.addEventListener("input", select);
  addEventListener("beforeprint", () => show(0, MOST_PRINTED_ROWS));
  addEventListener("afterprint", () => show());
  show();
}
document.querySelectorAll(".grid").forEach(setUpTable);
