// Keeps the page in step with the server: which screen it shows, and what is drawn beside it.

import { morph } from "./morph.js";
import { file, heldEdit, isActing, isSettled, isWaiting, known, noteServer } from "./saving.js";
import { ask } from "./server.js";

const BUSY_MS = 60;
const IDLE_MS = 700;
export const app = document.getElementById("app");
// `shown` are empty fields that were asked for, `field` is the one in use, and `paper` is set if
// the user picked one.
export const view = { shown: new Set(), field: "", paper: "" };
let latest = 0;
let loading = 0;
let isDrawn = true;
// A file keeps no space at the end of a text, but whoever is still typing needs it.
let typedIn = null;
app.addEventListener("input", ({ target }) => (typedIn = target.matches("textarea, input:not([type])") ? target : null));

export async function refresh({ address = location.href, adopt = false } = {}) {
  const url = new URL(address, location.href);
  const mine = ++latest;
  const version = known.version;
  for (const each of view.shown) url.searchParams.append("shown", each);
  for (const key of ["field", "paper"]) if (view[key] && !url.searchParams.has(key)) url.searchParams.set(key, view[key]);
  loading++;
  const html = await fetch(url).then((response) => response.text(), () => "").finally(() => loading--);
  // An action's own refresh must be shown, since its next step needs the new fields.
  if ((mine !== latest && !adopt) || known.version !== version) return false;
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.getElementById("app");
  if (!fresh) return false;
  if (fresh.dataset.version !== known.version) {
    // Typing belongs to the version that it was typed over. Saving it will ask what to do.
    if (isWaiting() || (isActing() && !adopt)) return false;
    if (fresh.dataset.file !== file) return location.reload();
    app.dispatchEvent(new CustomEvent("changed-elsewhere", { detail: known.text }));
    Object.assign(known, { version: fresh.dataset.version, text: fresh.dataset.text });
    typedIn = null;
  }
  if (adopt) typedIn = null;
  latest++;
  keepingFocus(() => morph(app, fresh, (each) => heldEdit(each) || (each === typedIn && each === document.activeElement)));
  document.title = page.title;
  isDrawn = true;
  app.dispatchEvent(new Event("refreshed"));
  return true;
}

// A control that has moved to another row is a new element, but has the same id.
function keepingFocus(change) {
  const { id, selectionStart, selectionEnd } = document.activeElement;
  change();
  const control = document.getElementById(id);
  if (!control || control === document.activeElement) return;
  control.focus({ preventScroll: true });
  if (typeof control.selectionStart === "number") control.setSelectionRange(selectionStart, selectionEnd);
}

// Shows another screen of this file.
export async function go(address, { push = true } = {}) {
  Object.assign(view, { shown: new Set(), field: "", paper: "" });
  const [before, url] = [location.href, new URL(address, location.href)];
  if (url.searchParams.has("field")) view.field = url.searchParams.get("field");
  if (push) history.pushState(null, "", url);
  if (!(await refresh({ adopt: true }))) return history.replaceState(null, "", before);
  app.dispatchEvent(new Event("arrived"));
  return true;
}

export function addressOf(at) {
  return `/edit?${new URLSearchParams({ file, at: JSON.stringify(at) })}`;
}

export async function watch() {
  const query = new URLSearchParams(file ? { file, paper: app.dataset.paper } : {});
  const version = known.version;
  const { status, ok, may_write, ...now } = await ask(`status?${query}`);
  noteServer(!status ? "stopped" : ok && !may_write ? "locked" : null);
  if (ok && file && !loading && version === known.version) {
    isDrawn = now.drawn !== null;
    const isChanged = now.version !== known.version && isSettled();
    if (isChanged || (isDrawn && now.drawn !== app.dataset.drawn)) await refresh();
  }
  setTimeout(watch, document.querySelector("#pages.due") && isDrawn && ok ? BUSY_MS : IDLE_MS);
}

// The server draws one file at a time: that of the tab which was last used.
for (const type of ["focus", "pointerdown", "keydown"]) {
  addEventListener(type, () => {
    if (!isDrawn) refresh();
    isDrawn = true;
  });
}
