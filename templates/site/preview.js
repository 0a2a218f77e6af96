// Listens to the server, and works the switches.

import { copyOf, keepingPlace, showPapers } from "./gallery.js";

const [form, playersOnly, zoom, status, progress, panel] = [
  "options", "players-only", "zoom", "status", "progress", "problems",
].map((id) => document.getElementById(id));
let failed = false;
let switching = 0;

function showStatus(text, className) {
  Object.assign(status, { textContent: text, className });
}

function showProblems(problems, grouped) {
  const counts = ["error", "warning", "note"].flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count ? [`${count} ${severity}${count > 1 ? "s" : ""}`] : [];
  });
  const wasFailed = failed;
  failed = problems.some((problem) => problem.severity === "error");
  if (failed !== wasFailed) panel.open = failed;
  panel.hidden = !problems.length;
  panel.className = failed ? "failed" : "";
  const stale = failed && document.querySelector("main img") ? ". These are the last good pages." : "";
  panel.querySelector("summary").textContent = counts.join(", ") + stale;
  const list = panel.querySelector("ol");
  list.replaceChildren(...grouped.map(problemItem));
  list.querySelector(".error")?.scrollIntoView({ block: "nearest" });
}

function problemItem(problem) {
  const item = copyOf("problem");
  const [before, after] = problem.excerpt ?? [];
  const place = problem.file && `${problem.file}:${problem.cell ?? `${problem.line}:${problem.column}`}`;
  const texts = {
    ".place": [place, problem.elsewhere].filter(Boolean).join(", "),
    ".message": problem.message,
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

const events = new EventSource("events");
events.onerror = () => showStatus("The preview has stopped", "failed");
events.onmessage = ({ data }) => {
  const { papers, problems, grouped, options, busy, done, total } = JSON.parse(data);
  if (papers) showPapers(papers);
  if (problems) showProblems(problems, grouped);
  // An event that left before a click arrived must not turn the switch back.
  if (!switching) {
    form.paper.value = options.paper;
    form.ink_saver.checked = options.ink_saver;
    form.large_print.checked = options.large_print;
  }
  Object.assign(progress, { hidden: !(busy && total), max: total || 1, value: done });
  if (busy) showStatus(total ? `Drawing ${done} of ${total}…` : "Reading…", "busy");
  else showStatus(failed ? "There is a mistake to mend" : "Up to date", failed ? "failed" : "");
};

form.onchange = async () => {
  const body = JSON.stringify({
    paper: form.paper.value,
    ink_saver: form.ink_saver.checked,
    large_print: form.large_print.checked,
  });
  switching++;
  try {
    await fetch("options", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  } finally {
    switching--;
  }
};

// The view outlives a reload, so that a screen turned to the players never shows a secret.
playersOnly.checked = sessionStorage.playersOnly === "true";
playersOnly.onchange = () => {
  sessionStorage.playersOnly = playersOnly.checked;
  keepingPlace(() => document.body.classList.toggle("players-only", playersOnly.checked));
};
zoom.oninput = () => keepingPlace(() => document.documentElement.style.setProperty("--zoom", zoom.value));
playersOnly.onchange();
zoom.oninput();
