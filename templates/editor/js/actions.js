// The buttons that add, copy, move, delete and undo, and files that are dropped in.

import { hush, say } from "./notices.js";
import { MUST_WAIT, act, file, flush } from "./saving.js";
import { post } from "./server.js";
import { addressOf, app, go, refresh, view } from "./view.js";

const CONTROLS = "input:not([type=file], [type=radio]), textarea, select";

// `then` gets the answer of an action that worked, before the page is refreshed.
export function run(address, value, { body, then = () => refresh({ adopt: true }), undo = false } = {}) {
  return act(address, value, body, async (answer) => {
    if (!answer.ok) {
      say(answer.message, { failed: true });
      if (answer.status === 409) await refresh({ adopt: true });
    } else if (answer.open && (file || answer.open !== "/")) {
      location.href = answer.open;
    } else {
      hush();
      await then(answer);
      say(answer.said, { offer: undo && { words: "Undo", act: () => run("undo", {}) } });
    }
  });
}

export function fieldAt(at) {
  return [...app.querySelectorAll("[data-place]")].find((each) => each.dataset.place === JSON.stringify(at));
}

// Unfolds whatever hides it, and leaves its words ready to be typed over.
export function focusIn(holder) {
  for (let fold = holder?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  const control = holder?.querySelector(CONTROLS) ?? holder?.querySelector("input, button, summary, a");
  control?.focus({ preventScroll: true });
  control?.select?.();
  holder?.scrollIntoView({ block: "nearest" });
}

export function press(button) {
  const { op } = button.dataset;
  const at = JSON.parse(button.dataset.at);
  const value = JSON.parse(button.dataset.value ?? "null");
  const goes = "goes" in button.dataset;
  const then = (answer) => (goes ? goTo(answer.at, op, at) : showInPlace(button, op, at, answer.at));
  return run("edit", { op, at, value }, { then, undo: op === "delete" });
}

async function goTo(now, op, before) {
  await go(addressOf(now ?? before.slice(0, -2)));
  if (op === "add" || op === "copy") focusIn(app.querySelector("#writing .card"));
}

async function showInPlace(button, op, before, now) {
  const list = button.closest("ol");
  const card = button.closest(".card");
  const holder = list?.closest(".field");
  // Entries are matched by their place, so each must be told again whether it is unfolded.
  const folds = () => [...(list?.querySelectorAll(":scope > li > details") ?? [])];
  const open = folds().map((fold) => fold.open);
  const isItem = button.closest("li")?.lastElementChild.contains(button);
  if (isItem && op !== "add") {
    const [was] = open.splice(before.at(-1), op === "copy" ? 0 : 1);
    if (now) open.splice(now.at(-1), 0, was ?? true);
    const within = JSON.stringify(before.slice(0, -1)).slice(0, -1);
    view.shown = new Set([...view.shown].filter((each) => !each.startsWith(`${within},`)));
    if (op === "delete") view.shown.add(`${within}]`);
  }
  button.closest("details.menu")?.removeAttribute("open");
  view.field = now ? JSON.stringify(now) : "";
  await refresh({ adopt: true });
  if (isItem && op !== "add") folds().forEach((fold, index) => (fold.open = open[index]));
  if (op === "move") {
    const tools = list.children[now.at(-1)]?.lastElementChild ?? button.parentElement;
    (tools.querySelector(`[data-value='${button.dataset.value}']:enabled`) ?? tools.querySelector(":enabled")).focus();
  } else if (op === "delete") {
    (holder?.querySelector(":scope > .add, :scope > .menu > .add") ?? card?.querySelector("textarea, input, button"))?.focus({ preventScroll: true });
  } else {
    const field = fieldAt(now);
    focusIn(field?.parentElement.matches("li") ? field.parentElement : field);
  }
}

export async function reveal(button) {
  // After the refresh, this button offers another field.
  const { show } = button.dataset;
  view.shown.add(show);
  button.closest("details").open = false;
  await refresh({ adopt: true });
  const field = fieldAt(JSON.parse(show));
  focusIn(field);
  // Whoever asks for Spoiler takes it to be on.
  if (field?.matches(".is-flag")) field.querySelector("input:not(:checked)")?.click();
}

export function upload(dropped, input) {
  const into = input?.dataset.into;
  for (const each of dropped) {
    run("drop", { name: each.name, file: file ?? "", ...(into && { at: into }) }, { body: each, undo: true });
  }
}

export async function downloadPrintFile(button) {
  if (document.body.matches(".printing")) return;
  document.body.classList.add("printing");
  say("Making the print file. That can take a minute…", { stays: true });
  // The button names its mission, whose title may just have been typed.
  const isSaved = (await flush()) && (await refresh({ adopt: true }));
  const answer = isSaved ? await post("print-file", { file, ...JSON.parse(button.dataset.printFile) }) : { message: MUST_WAIT };
  document.body.classList.remove("printing");
  if (!answer.ok) return say(answer.message, { failed: true });
  say(`Downloaded ${answer.download.name}. Print it at actual size.`);
  const href = URL.createObjectURL(answer.download);
  Object.assign(document.createElement("a"), { href, download: answer.download.name }).click();
}

// A picture goes to the box that it was dropped nearest to.
export function boxFor(target) {
  for (let around = target; around; around = around.parentElement) {
    const boxes = [...around.querySelectorAll("[data-into]")].filter((each) => !each.closest("details:not([open])"));
    if (boxes.length) return boxes[0];
  }
}
