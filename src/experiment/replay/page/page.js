"use strict";
document.documentElement.classList.add("has-script");
const [board, slider, back, forward, now, steps] = ["board", "slider", "back", "forward", "now", "steps"].map(id =>
  document.getElementById(id));
const taken = board.querySelectorAll("[data-step]");
const places = board.querySelectorAll(".place");
const lines = [...steps.children];

// Scrolls `pane`, and not the page, just far enough to show `element`.
function reveal(pane, element, margin = 0) {
  const [outer, inner] = [pane, element].map(it => it.getBoundingClientRect());
  const shift = (start, end) => Math.min(inner[start] - outer[start] - margin, Math.max(0, inner[end] - outer[end] + margin));
  pane.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

function show(wanted) {
  const step = Math.max(0, Math.min(wanted, lines.length));
  // An offer takes two steps, and is on the table at the odd one.
  const offering = "offers" in board.dataset && step % 2 === 1;
  for (const element of taken) {
    const own = Number(element.dataset.step);
    element.classList.toggle("later", own > step);
    element.classList.toggle("latest", own === step);
    element.classList.toggle("offered", offering && own === step + 1);
  }
  for (const { classList, dataset } of places) {
    classList.toggle("elsewhere", step < Number(dataset.from) || step >= Number(dataset.until ?? Infinity));
  }
  board.classList.toggle("ended", step === lines.length);
  lines.forEach((line, index) => line.classList.toggle("current", index + 1 === step));
  now.textContent = `Step ${step} of ${lines.length}`;
  slider.value = step;
  slider.setAttribute("aria-valuetext", lines[step - 1]?.textContent ?? "The start");
  const witness = step === lines.length ? [...board.querySelectorAll(".witness")] : [];
  for (const element of [board.querySelector(".latest, .offered"), witness.at(-1), witness[0]]) {
    if (element) reveal(board, element, 24);
  }
  remember(step);
}

// Browsers refuse to change the address very often, as a dragged slider would ask.
let pending;
function remember(step) {
  const write = () => history.replaceState(null, "", `#step=${step}`);
  if (!pending) write();
  clearTimeout(pending);
  pending = setTimeout(() => (write(), (pending = undefined)), 150);
}

function goTo(step) {
  show(step);
  if (lines.length) reveal(steps, lines[slider.valueAsNumber - 1] ?? lines[0]);
}

const followAddress = () => goTo(Number(location.hash.match(/^#step=(\d+)$/)?.[1] ?? 1));
const move = by => goTo(slider.valueAsNumber + by);
slider.addEventListener("input", () => move(0));
back.addEventListener("click", () => move(-1));
forward.addEventListener("click", () => move(1));
// The list stays where it is, so that a second click lands on the same move.
lines.forEach((line, index) => line.addEventListener("click", () => show(index + 1)));
document.querySelector("#why a").addEventListener("click", event => {
  event.preventDefault();
  goTo(lines.length);
  board.parentNode.scrollIntoView({ block: "nearest" });
});
document.addEventListener("keydown", event => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (by && event.target !== slider && !event.altKey && !event.metaKey) move(by);
});
addEventListener("hashchange", followAddress);
followAddress();
