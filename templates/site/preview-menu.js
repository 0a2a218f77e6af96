// The list of papers: beside the pages in a wide window, and behind a button in a narrow one.

import { AUDIENCES, arrange } from "./gallery.js";

const nav = document.getElementById("contents");
const button = document.getElementById("menu");
let rows = new Map();

export function showMenu(papers, playersOnly) {
  const old = rows;
  rows = new Map();
  const row = (key, tag, properties) => {
    rows.set(key, Object.assign(old.get(key) ?? document.createElement(tag), properties));
    return rows.get(key);
  };
  let last;
  for (const paper of papers.filter((each) => !each.hidden)) {
    // A file's name can be a spoiler.
    const file = !playersOnly && paper.section && paper.file;
    const textContent = file ? paper.section : `${paper.game} · ${AUDIENCES[paper.audience]}`;
    if ((file || textContent) !== last) {
      last = file || textContent;
      row(`above ${paper.id}`, "h2", { textContent, title: file || "", className: file ? "file" : paper.audience });
    }
    const link = row(paper.id, "a", { href: `#${paper.id}`, className: paper.audience });
    if (link.textContent !== paper.title) link.textContent = paper.title;
    link.dataset.kind = file && paper.audience === "gm" ? `GM ${paper.kind}` : paper.kind;
    link.classList.toggle("outdated", paper.outdated);
    link.classList.toggle("failed", paper.failed);
  }
  arrange(nav, [...rows.values()]);
}

export function markCurrent(id) {
  const [before, now] = [nav.querySelector("[aria-current]"), rows.get(id)];
  if (before === now) return;
  before?.removeAttribute("aria-current");
  now?.setAttribute("aria-current", "true");
  if (!nav.matches(":hover, :focus-within")) reveal(now);
}

// scrollIntoView would move the pages too.
function reveal(row) {
  if (!row) return;
  const offset = row.offsetTop - nav.scrollTop;
  if (offset < 0 || offset > nav.clientHeight - 40) nav.scrollTop = row.offsetTop - nav.clientHeight / 3;
}

function open(isOpen) {
  button.ariaExpanded = isOpen;
  nav.classList.toggle("open", isOpen);
}

button.onclick = () => {
  open(button.ariaExpanded !== "true");
  const row = nav.querySelector("[aria-current]") ?? nav.querySelector("a");
  reveal(row);
  row?.focus({ preventScroll: true });
};
addEventListener("click", ({ target }) => {
  if (target !== button && (target.closest("a") || !nav.contains(target))) open(false);
});
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && button.ariaExpanded === "true") {
    open(false);
    button.focus();
  }
});
