// Helps with a text box: bold, secrets and icons, its height, and the source's lines.

const dialog = document.getElementById("icons");
const word = document.getElementById("icon-word");
const found = document.getElementById("icons-found");
let searches = 0;

function replace(control, text, start = control.selectionStart, end = control.selectionEnd) {
  control.focus();
  control.setRangeText(text, start, end, "end");
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

export function wrap(button) {
  const control = button.closest(".field").querySelector("textarea");
  const { wrap: before, end: after = before } = button.dataset;
  // A double click takes the space after a word too, and Markdown allows none inside its stars.
  const chosen = control.value.slice(control.selectionStart, control.selectionEnd);
  const words = chosen.trim() || "words";
  const start = control.selectionStart + (chosen.trim() ? chosen.indexOf(words) : 0);
  replace(control, before + words + after, start, start + chosen.trim().length);
  control.setSelectionRange(start + before.length, start + before.length + words.length);
}

export function pickIcon(button) {
  const control = document.getElementById(button.dataset.iconFor);
  dialog.returnValue = word.value = "";
  dialog.onclose = () => {
    const name = dialog.returnValue;
    if (name && "whole" in button.dataset) replace(control, name, 0, control.value.length);
    else if (name) replace(control, `{${name}}`);
  };
  dialog.showModal();
  search();
}

async function search() {
  const mine = ++searches;
  const html = await fetch(`/editor/icons?${new URLSearchParams({ word: word.value })}`).then((x) => x.text(), () => "");
  if (mine === searches) found.replaceChildren(...new DOMParser().parseFromString(html, "text/html").body.childNodes);
}
word.oninput = search;

export function moveInToolbar(event) {
  const next = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[event.key];
  if (next) event.target[next]?.focus();
}

// For browsers that cannot size a box to its text by themselves.
export function fit(box) {
  if (CSS.supports("field-sizing", "content") || box.id === "source") return;
  if (box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 4}px`;
}

export function goToLine(line) {
  const source = document.getElementById("source");
  const start = source.value.split("\n").slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  source.focus({ preventScroll: true });
  source.setSelectionRange(start, start);
  const box = source.parentElement;
  box.scrollTo(0, (line - 1) * parseFloat(getComputedStyle(source).lineHeight) - box.clientHeight / 3);
}
