
// Figures: the value under the pointer or at the arrow keys, and the downloads.
const reading = document.getElementById("reading");
const ring = document.createElementNS("http://www.w3.org/2000/svg", "circle");
ring.setAttribute("class", "ring");
ring.setAttribute("r", 5);

function hideReading() {
  reading.hidden = true;
  ring.remove();
}

function setUpPanel(panel) {
  const plot = panel.querySelector(".plot");
  let [known, curve, place] = [null, 0, 0];
  const parsed = ({ points, ...rest }) => ({ ...rest, points: points.split(";").slice(0, -1).map(point => point.split("|")) });
  const curves = () => (known ??= dataOf(panel).map(parsed).filter(it => it.points.length));

  function show() {
    if (!curves().length) return;
    const { label, axes, points } = curves()[curve];
    const [across, down, x, y, interval] = points[place];
    const lines = [label, axes[0] && `${axes[0]}: ${x}`, `${axes[1]}: ${y}`, interval && `95%: ${interval}`];
    ring.setAttribute("cx", across);
    ring.setAttribute("cy", down);
    plot.after(ring);
    Object.assign(reading, { textContent: lines.filter(Boolean).join("\n"), hidden: false }).style.left = 0;
    const [at, box] = [ring.getBoundingClientRect(), reading.getBoundingClientRect()];
    const left = Math.min(at.right + 6, document.documentElement.clientWidth - box.width - 4);
    reading.style.left = `${scrollX + Math.max(0, left)}px`;
    reading.style.top = `${scrollY + (at.top > box.height + 8 ? at.top - box.height - 4 : at.bottom + 4)}px`;
  }

  function point({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(plot.getScreenCTM().inverse());
    let least = 40;
    curves().forEach(({ points }, index) => points.forEach(([across, down], rank) => {
      const distance = Math.hypot(across - x, down - y);
      if (distance < least) [least, curve, place] = [distance, index, rank];
    }));
    if (least < 40) show();
    else hideReading();
  }

  panel.addEventListener("pointermove", point);
  panel.addEventListener("pointerdown", point);
  panel.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || hideReading());
  panel.addEventListener("focus", () => panel.matches(":focus-visible") && show());
  panel.addEventListener("blur", hideReading);
  panel.addEventListener("keydown", event => {
    if (event.key === "Escape") return hideReading();
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!step || !curves().length || event.altKey || event.metaKey) return;
    event.preventDefault();
    const within = (index, list) => Math.max(0, Math.min(index, list.length - 1));
    curve = within(curve + step[0], curves());
    place = within(place + step[1], curves()[curve].points);
    show();
  });
}
document.querySelectorAll(".panel").forEach(setUpPanel);

// The figure's file is its frame, with the page's own plots put back in.
async function saveFigure(figure, format) {
  const plots = [...figure.querySelectorAll(".plot")].map(plot => new XMLSerializer().serializeToString(plot));
  const svg = figure.dataset.frame.replaceAll('<g class="plot"><!--plot--></g>', () => plots.shift());
  if (format === "svg") return download(`${figure.id}.svg`, new Blob([svg], { type: "image/svg+xml" }));
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 4 * image.width, height: 4 * image.height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob(blob => download(`${figure.id}.png`, blob));
}
for (const button of document.querySelectorAll("figure .download")) {
  button.addEventListener("click", () => saveFigure(button.closest("figure"), button.dataset.format));
}
