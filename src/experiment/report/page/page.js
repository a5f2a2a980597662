"use strict";
document.documentElement.classList.add("has-script");

const dataOf = element => JSON.parse(element.querySelector(":scope > script").textContent);

function download(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// The text is selected too, which serves where a page may not write to the clipboard.
document.addEventListener("click", ({ target }) => {
  if (!target.matches(".copy")) return;
  const text = target.previousElementSibling;
  getSelection().selectAllChildren(text);
  navigator.clipboard?.writeText(text.textContent).then(() => {
    target.textContent = "Copied";
    setTimeout(() => (target.textContent = "Copy"), 1500);
  }, () => {});
});

// Paper cannot be unfolded.
const folded = new Set();
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details.more:not([open])")) folded.add(details);
  for (const details of folded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of folded) details.open = false;
  folded.clear();
});
