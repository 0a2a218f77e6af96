// Sends each click, key and drop to the module that deals with it.

import { boxFor, downloadPrintFile, fieldAt, focusIn, press, reveal, run, upload } from "./actions.js";
import { hush, say } from "./notices.js";
import { showSpot } from "./pages.js";
import { placePins } from "./pins.js";
import * as saving from "./saving.js";
import { post, takeKey } from "./server.js";
import { fit, goToLine, moveInToolbar, pickIcon, wrap } from "./text.js";
import { app, go, refresh, view, watch } from "./view.js";

const TYPED = "input:not([type=checkbox], [type=radio], [type=file]), textarea";
let hasWritten = false;

const CLICKS = {
  "button[data-op]": press,
  "[data-show]": reveal,
  "[data-print-file]": downloadPrintFile,
  "[data-wrap]": wrap,
  "[data-icon-for]": pickIcon,
  "[data-turn]": ({ dataset }) => run(dataset.turn, {}),
  "[data-ask]": ({ dataset }) => run(dataset.ask, JSON.parse(dataset.value), { undo: true }),
  "[data-opens]": ({ dataset }) => document.getElementById(dataset.opens).showModal(),
  ".to-line": ({ dataset }) => goToLine(dataset.line),
  "#contents": (button) => (button.ariaExpanded = button.ariaExpanded !== "true"),
  "#to-mistake": () => {
    app.querySelector("[name=pane]").checked = true;
    const mistake = app.querySelector(".problems .error");
    focusIn(mistake?.closest(".field") ?? mistake);
  },
  "#keep-mine": saving.keepMine,
  "#take-theirs": () => {
    saving.takeTheirs();
    refresh({ adopt: true });
  },
};

document.addEventListener("click", (event) => {
  for (const [selector, act] of Object.entries(CLICKS)) {
    const button = event.target.closest(selector);
    // While one action is under way, a button's address may no longer be its entry's.
    if (button) return button.matches("[data-op]") && saving.isActing() ? undefined : act(button);
  }
  const link = event.target.closest("a[href]:not([href^='#'], [download])");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) follow(link, event);
});

async function follow(link, event) {
  const isHere = link.pathname === "/edit" && new URLSearchParams(link.search).get("file") === saving.file;
  if (!isHere && saving.isSettled()) return;
  event.preventDefault();
  // A tab can be opened only during the click itself.
  const tab = link.target && open("", link.target);
  if (!(await saving.retryRefused())) {
    if (tab) tab.close();
    say(saving.MUST_WAIT, { failed: true });
  } else if (isHere) {
    const field = link.id === "to-source" && view.field ? `&${new URLSearchParams({ field: view.field })}` : "";
    go(link.href + field);
  } else {
    (tab || window).location.href = link.href;
  }
}

function edited({ type, target }) {
  if (target.type === "file" && type === "change") {
    upload([...target.files], target);
    target.value = "";
  }
  if (!target.dataset.at || (type === "input" && !target.matches(TYPED))) return;
  // Leaving a box changes nothing more, unless it was left empty.
  if (type === "change" && target.matches(TYPED) && target.value) return saving.flush();
  if (saving.isShifting()) return;
  hush();
  const edit = saving.editOf(target);
  if (edit.op === "set") view.shown.add(JSON.stringify(edit.at));
  if (edit.op === "source" && !location.search.includes("tab=")) history.replaceState(null, "", `${location.search}&tab=source`);
  if (target.matches("textarea")) fit(target);
  saving.keep({ ...edit, done: type === "change" });
}
app.addEventListener("input", edited);
app.addEventListener("change", edited);

app.addEventListener("focusin", ({ target }) => {
  const field = target.closest("li.entry > details > summary")?.nextElementSibling ?? target.closest("[data-place]");
  if (!field || field.dataset.place === view.field || target.matches("button, select, .menu > summary")) return;
  Object.assign(view, { field: field.dataset.place, paper: "" });
  if (!saving.isActing()) refresh();
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  if (target.closest("[role=toolbar]")) moveInToolbar(event);
  if (isCommand && key === "s") {
    event.preventDefault();
    saving.retryRefused();
  } else if (isCommand && /^[zy]$/i.test(key) && !target.matches(TYPED)) {
    event.preventDefault();
    run(event.shiftKey || key === "y" ? "redo" : "undo", {});
  } else if (key === "Enter" && target.matches(".line") && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    // In a list, it goes on to the next line, or to a new one.
    const item = target.matches(":not(.pairs) > li > .field > *") && target.closest("li");
    if (item?.nextElementSibling) item.nextElementSibling.querySelector(".line").focus();
    else if (item) item.parentElement.parentElement.querySelector(":scope > .add")?.click();
  }
});

app.addEventListener("submit", async (event) => {
  if (event.submitter?.formMethod === "dialog") return;
  event.preventDefault();
  const form = event.target;
  form.inert = true;
  const answer = await post("new", { kind: form.dataset.new, ...Object.fromEntries(new FormData(form)) });
  form.inert = false;
  if (answer.ok) return (location.href = answer.open);
  Object.assign(form.querySelector(".refused"), { hidden: false, textContent: answer.message });
  form.elements.title.focus();
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") upload([...event.dataTransfer.files], boxFor(event.target));
  });
}

function refreshed() {
  for (const control of app.querySelectorAll(`:is(${TYPED})[data-at]`)) {
    const held = saving.heldEdit(control);
    if (held && typeof held.value === "string" && control.value !== held.value) control.value = held.value;
    if (control.matches("textarea")) fit(control);
  }
  placePins();
  showSpot();
}

app.addEventListener("refreshed", refreshed);
app.addEventListener("toggle", () => app.querySelectorAll("textarea").forEach(fit), true);
// Another program may have saved an old copy over what was written here.
app.addEventListener("changed-elsewhere", ({ detail: mine }) => {
  const offer = mine && { words: "Bring mine back", act: () => run("edit", { op: "source", value: mine }) };
  say("This file was changed in another tab or program. This is the new version.", { offer, stays: hasWritten });
});
app.addEventListener("arrived", () => {
  for (const fold of app.querySelectorAll("#writing details:not(.flawed > *)")) fold.open = false;
  document.getElementById("contents")?.setAttribute("aria-expanded", "false");
  scrollTo(0, 0);
  const source = document.getElementById("source");
  if (source) goToLine(source.dataset.line);
});
saving.events.addEventListener("saved", () => {
  hasWritten = true;
  if (!saving.isActing()) refresh();
});
addEventListener("popstate", async () => location.hash || ((await saving.flush()) && go(location.href, { push: false })));
addEventListener("hashchange", takeKey);
addEventListener("pageshow", (event) => event.persisted && location.reload());

takeKey();
saving.recover();
document.body.classList.add("ready");
refreshed();
// An address may name an entry within its screen, as that of a new house rule does.
focusIn(fieldAt(JSON.parse(new URLSearchParams(location.search).get("at"))));
watch();
