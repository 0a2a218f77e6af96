// Listens to the server, and works the switches.

import { showPapers } from "./gallery.js";
import { markCurrent, showMenu } from "./preview-menu.js";
import { hasErrors, showProblems } from "./preview-problems.js";
import { articlesInView, keepingPlace } from "./preview-view.js";

const [form, playersOnly, status, progress, notice, main, redrawn] = [
  "options", "players-only", "status", "progress", "notice", "papers", "redrawn",
].map((id) => document.getElementById(id));
// These two outlive a reload, so that a screen turned to the players never shows a secret.
playersOnly.checked = sessionStorage.playersOnly === "true";
const found = new Set(JSON.parse(sessionStorage.found ?? "[]"));
let papers = null;
let latest = { busy: true };
// The switches as they were last clicked, until the server has heard of them.
let switching = null;
let posted = Promise.resolve();
let inView = "";

function post(address, value) {
  const headers = { "Content-Type": "application/json" };
  // If the server has gone, the status says so.
  return fetch(address, { method: "POST", headers, body: JSON.stringify(value) }).catch(() => {});
}

function switches() {
  return { paper: form.paper.value, ink_saver: form.ink_saver.checked, large_print: form.large_print.checked };
}

function isEdition(options) {
  return Object.entries(switches()).every(([key, value]) => options?.[key] === value);
}

function show() {
  document.body.classList.toggle("players-only", playersOnly.checked);
  const shown = (papers ?? []).map((paper) => ({
    ...paper,
    found: found.has(paper.id),
    hidden: playersOnly.checked && (paper.audience === "gm" || (paper.keep_back && !found.has(paper.id))),
    outdated: !isEdition(paper.options),
  }));
  keepingPlace(() => {
    showPapers(shown);
    notice.textContent = noticeFor(shown);
    notice.hidden = !notice.textContent;
    notice.className = shown.every((paper) => paper.hidden) ? "alone" : "";
  });
  showMenu(shown, playersOnly.checked);
  look();
}

function noticeFor(shown) {
  if (!shown.length) {
    if (hasErrors()) return "The pages will appear here once the mistake is mended.";
    return latest.busy ? "" : "There are no papers here yet. Save a file, and its pages will appear.";
  }
  const hidden = shown.filter((paper) => paper.hidden);
  if (!hidden.length) return "";
  const gm = hidden.filter((paper) => paper.audience === "gm").length;
  const counted = (count, rest) => count && `${count} paper${count > 1 ? "s" : ""} ${rest}`;
  const what = [counted(gm, "for the GM"), counted(hidden.length - gm, "kept back for later")];
  const start = hidden.length === shown.length ? "Nothing here is for the players yet. " : "";
  const how = hidden.length > gm ? " To show one that they have found, turn it off and tick “Players have this now”." : "";
  return `${start}Players only is hiding ${what.filter(Boolean).join(" and ")}.${how}`;
}

function showStatus() {
  const { busy, done, total, stopped } = latest;
  const say = (textContent, className) => {
    if (status.textContent !== textContent) Object.assign(status, { textContent, className });
  };
  Object.assign(progress, { hidden: !(busy && total), max: total || 1, value: done ?? 0 });
  if (stopped) say("The preview has stopped", "failed");
  else if (switching || (busy && !total)) say("Reading…", "busy");
  else if (busy) say(`Drawing ${Math.min(done + 1, total)} of ${total}…`, "busy");
  else if (hasErrors()) say("There is a mistake to mend", "failed");
  else say("Up to date", "");
}

// The server draws what is on the screen first.
function look() {
  const ids = articlesInView().map((article) => article.id);
  markCurrent(ids[0]);
  if (ids.includes(redrawn.dataset.id) || document.getElementById(redrawn.dataset.id)?.hidden !== false) {
    redrawn.hidden = true;
  }
  if (inView !== String(ids)) post("in-view", ids);
  inView = String(ids);
}

// Offers the way to what a save has changed, unless some of that is on the screen.
let changed = [];
function pointOut(before) {
  const old = new Map(before.map((paper) => [paper.id, paper]));
  for (const { id, pdf, title, options } of papers) {
    const was = old.get(id);
    if (!was || (was.pdf && was.pdf !== pdf && isEdition(was.options) && isEdition(options))) {
      changed.push({ id, textContent: `${was ? "Redrawn" : "New"}: ${title}` });
    }
  }
  const visible = changed.map(({ id }) => document.getElementById(id)?.hidden === false);
  const { id, textContent } = changed[visible.indexOf(true)] ?? {};
  const isSeen = articlesInView().some((article) => changed.some((each) => each.id === article.id));
  if (id) Object.assign(redrawn, { textContent, href: `#${id}`, hidden: isSeen }).dataset.id = id;
}

const events = new EventSource("events");
events.onerror = () => {
  [latest, switching, inView] = [{ stopped: true }, null, ""];
  showStatus();
};
events.onmessage = ({ data }) => {
  const [event, before, wasEdition] = [JSON.parse(data), papers, JSON.stringify(switches())];
  if (event.busy && !latest.busy) changed = [];
  latest = event;
  // An event that left before a click arrived must not turn the switch back.
  if (!switching || (switching.isHeard && isEdition(event.options))) follow(event.options);
  if (event.papers) papers = [...event.papers, ...event.undrawn].sort((a, b) => a.place - b.place);
  if (event.problems) showProblems(event.problems, event.grouped, event.behind && papers.some((paper) => paper.pdf));
  main.classList.toggle("behind", event.behind);
  if (event.papers || event.problems || !papers.length || wasEdition !== JSON.stringify(switches())) show();
  if (event.papers && before?.length) pointOut(before);
  showStatus();
};

function follow(options) {
  switching = null;
  form.paper.value = options.paper;
  form.ink_saver.checked = options.ink_saver;
  form.large_print.checked = options.large_print;
}

form.onchange = () => {
  const asked = (switching = { options: switches() });
  // One at a time, so that the last click is the last that the server hears.
  posted = posted.then(async () => {
    await post("options", asked.options);
    asked.isHeard = true;
    if (switching === asked && isEdition(latest.options)) switching = null;
    showStatus();
    // Another tab may have had the last word.
    setTimeout(() => {
      if (switching !== asked) return;
      follow(latest.options ?? asked.options);
      show();
      showStatus();
    }, 2000);
  });
  show();
  showStatus();
};

playersOnly.onchange = () => {
  sessionStorage.playersOnly = playersOnly.checked;
  // The address may name a paper that is now hidden.
  history.replaceState(null, "", location.pathname);
  show();
};

main.onchange = ({ target }) => {
  found[target.checked ? "add" : "delete"](target.closest("article").id);
  sessionStorage.found = JSON.stringify([...found]);
  show();
};

// The server answers a link once its paper is drawn, but it must first have heard of the switches.
main.onclick = (event) => {
  const link = event.target.closest(".links a");
  if (!link) return;
  if (link.ariaDisabled === "true") return event.preventDefault();
  link.classList.toggle("waiting", link.closest("article").ariaBusy === "true");
  if (switching && !switching.isHeard) {
    event.preventDefault();
    posted.then(() => link.click());
  }
};

addEventListener("scroll", look);
show();
