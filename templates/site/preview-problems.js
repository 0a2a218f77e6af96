// The panel of errors, warnings and notes.

import { copyOf } from "./gallery.js";

const panel = document.getElementById("problems");
const list = panel.querySelector("ol");
let errors = [];

export function hasErrors() {
  return errors.length > 0;
}

export function showProblems(problems, grouped, isBehind) {
  const counts = ["error", "warning", "note"].flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count ? [`${count} ${severity}${count > 1 ? "s" : ""}`] : [];
  });
  // The server lists errors last, as suits a terminal.
  grouped.sort((a, b) => (b.severity === "error") - (a.severity === "error"));
  const items = grouped.map(problemItem);
  list.replaceChildren(...items);

  const known = errors;
  errors = [];
  let newest;
  grouped.forEach((problem, index) => {
    if (problem.severity !== "error") return;
    // An error that has only moved to another line is not new.
    errors.push(JSON.stringify([problem.file, problem.message, problem.excerpt]));
    if (known.includes(errors.at(-1))) known.splice(known.indexOf(errors.at(-1)), 1);
    else newest ??= items[index];
  });
  if (newest) panel.open = true;
  else if (known.length && !hasErrors()) panel.open = false;
  panel.hidden = !problems.length;
  panel.className = hasErrors() ? "failed" : "";
  const stale = isBehind ? ". These are the last good pages." : "";
  panel.querySelector("summary").textContent = counts.join(", ") + stale;
  if (newest) list.scrollTop = newest.offsetTop - list.offsetTop;
}

function problemItem(problem) {
  const item = copyOf("problem");
  const [before, after] = problem.excerpt ?? [];
  const place = problem.file && `${problem.file}:${problem.cell ?? `${problem.line}:${problem.column}`}`;
  const texts = {
    ".place": [place, problem.elsewhere].filter(Boolean).join(", "),
    ".message": problem.sentence,
    ".number": problem.line,
    ".before": before,
    mark: after,
    ".hint": problem.hint,
  };
  for (const [selector, text] of Object.entries(texts)) item.querySelector(selector).textContent = text;
  item.querySelector("pre").hidden = !problem.excerpt;
  item.className = problem.severity;
  return item;
}
