// Saves what is typed, one change at a time, each over the version that the last one made.

import { showSaving, showTrouble } from "./notices.js";
import { post } from "./server.js";

export const MUST_WAIT = "That must wait until your changes are saved.";
const PAUSE_MS = 350;
const LONGEST_WAIT_MS = 3000;
const app = document.getElementById("app");
export const file = app.dataset.file;
const storeKey = `unsaved ${app.dataset.root} ${file}`;

// The file as this page last knew it to be on disk.
export const known = { version: app.dataset.version, text: app.dataset.text };
// By control, the edits that are not on disk yet. One that the server refused stays, with why.
const waiting = new Map();
let trouble = null;
let theirVersion;
let turn = Promise.resolve();
let acting = 0;
let shifting = 0;
let timer;
let waitingSince;
let isStored = false;

export const events = new EventTarget();
export const isSettled = () => !waiting.size && !acting;
export const isWaiting = () => waiting.size > 0;
export const isShifting = () => shifting > 0;
export const isActing = () => acting > 0;
export const heldEdit = (control) => control.dataset.at && waiting.get(keyOf(editOf(control)));

export function editOf(control) {
  const edit = { op: control.dataset.op ?? "set", at: JSON.parse(control.dataset.at), value: control.value };
  if ("json" in control.dataset) edit.value = JSON.parse(control.value);
  if (edit.op === "tick") edit.on = control.checked !== "inverse" in control.dataset;
  else if (control.type === "checkbox") edit.value = control.checked ? "yes" : "no";
  return edit;
}

function keyOf({ op, at, value }) {
  return JSON.stringify([op, at, op === "tick" ? value : ""]);
}

export function keep(edit) {
  waiting.set(keyOf(edit), edit);
  waitingSince ??= Date.now();
  clearTimeout(timer);
  timer = setTimeout(flush, edit.done || Date.now() - waitingSince > LONGEST_WAIT_MS ? 0 : PAUSE_MS);
  tell();
}

function inTurn(work) {
  return (turn = turn.then(work, work));
}

// Gives whether everything is now saved.
export function flush() {
  waitingSince = undefined;
  return inTurn(sendWaiting);
}

async function sendWaiting() {
  for (const [key, edit] of [...waiting]) {
    if (trouble === "conflict") break;
    if (edit.refused) continue;
    const answer = await send("edit", edit);
    if (answer.ok && waiting.get(key) === edit) waiting.delete(key);
    else if (!answer.ok && trouble) break;
    else if (!answer.ok) edit.refused = answer.message;
    if (answer.ok) events.dispatchEvent(new Event("saved"));
  }
  tell();
  return !waiting.size;
}

async function send(address, value, body) {
  const asked = { file, version: known.version, ...value };
  const answer = await (body ? post(`${address}?${new URLSearchParams(asked)}`, body) : post(address, asked));
  trouble = { 0: "stopped", 403: "locked" }[answer.status] ?? null;
  if (answer.ok && answer.version) Object.assign(known, { version: answer.version, text: answer.text });
  if (answer.status === 409 && waiting.size) [trouble, theirVersion] = ["conflict", answer.version];
  return answer;
}

// Adds, moves or deletes something. That shifts addresses, so it is never left waiting, and `then`
// brings the page up to date before anything else is sent.
export function act(address, value, body, then) {
  const shifts = ["undo", "redo", "delete", "move", "copy", "source"].includes(value.op ?? address);
  acting++;
  shifting += shifts;
  tell();
  return inTurn(async () => {
    try {
      await sendWaiting();
      // Undo is the way out of an edit that is refused.
      if (address === "undo" && !trouble && waiting.size) {
        waiting.clear();
        return await then({ ok: true, said: "Dropped what could not be saved." });
      }
      await then(waiting.size ? { message: MUST_WAIT } : await send(address, value, body));
    } finally {
      acting--;
      shifting -= shifts;
      tell();
    }
  });
}

// Called with what each look at the server found.
export function noteServer(found) {
  if (trouble === "conflict" && !found) return;
  trouble = found;
  if (!found && [...waiting.values()].some((edit) => !edit.refused) && !waitingSince) flush();
  tell();
}

export function retryRefused() {
  for (const edit of waiting.values()) delete edit.refused;
  return flush();
}

export function keepMine() {
  return inTurn(async () => {
    const mine = known.version;
    known.version = theirVersion;
    if (!(await send("edit", { op: "source", value: known.text })).ok) known.version = mine;
    return sendWaiting();
  });
}

export function takeTheirs() {
  waiting.clear();
  trouble = null;
  tell();
}

function tell() {
  const edits = [...waiting.values()];
  const refusal = edits.find((edit) => edit.refused)?.refused;
  const isStuck = edits.length && (trouble || refusal);
  if (isStuck) showSaving("Not saved", "failed");
  else if (file) showSaving(edits.length || acting ? "Saving…" : "Saved", edits.length || acting ? "busy" : "");
  const texts = edits.filter((edit) => isStuck && typeof edit.value === "string").map((edit) => edit.value);
  showTrouble(trouble ?? (refusal && `Not saved. ${refusal} Undo drops this change.`), texts);
  if (isStuck || isStored) store();
}

function store() {
  isStored = waiting.size > 0;
  try {
    if (isStored) localStorage[storeKey] = JSON.stringify({ ...known, edits: [...waiting.values()] });
    else localStorage.removeItem(storeKey);
  } catch {
    isStored = false; // The browser's store is full. The page still holds the text, and warns on leaving.
  }
}

// Takes up what an earlier page could not save.
export function recover() {
  const stored = JSON.parse(localStorage[storeKey] ?? "null");
  const isShown = (edit) => [...app.querySelectorAll("textarea[data-at], input[data-at]")]
    .some((each) => keyOf(editOf(each)) === keyOf(edit) && each.value === edit.value);
  // The last save of a page that was closing may well have got through.
  if (stored?.edits.every(isShown)) localStorage.removeItem(storeKey);
  else if (stored) {
    Object.assign(known, { version: stored.version, text: stored.text });
    for (const edit of stored.edits) waiting.set(keyOf(edit), edit);
    isStored = true;
    retryRefused();
  }
  tell();
}

// Until the page has caught up with a move, a control's address is another entry's.
for (const type of ["beforeinput", "click"]) {
  app.addEventListener(type, (event) => shifting && event.target.matches("input, textarea") && event.preventDefault());
}

addEventListener("beforeunload", (event) => {
  if (!waiting.size) return;
  store();
  flush();
  event.preventDefault();
});
