// Says whether the work is saved, and what is in the way if it is not.

const [saving, banner, choices, unsaved, toast] = ["saving", "banner", "choices", "unsaved", "toast"]
  .map((id) => document.getElementById(id));
const TOAST_MS = 9000;
const TROUBLES = {
  stopped: "Kitbag has stopped, so nothing can be saved. What you type is kept in this browser. Start Kitbag again, and it will be saved.",
  locked: "This page may not save. Open the address that the terminal shows. What you type is kept in this browser until then.",
  conflict: "This file was changed in another tab or program while you were writing. Nothing has been overwritten.",
};
let toastTimer;

export function showSaving(words, className) {
  if (saving.textContent !== words) saving.textContent = words;
  saving.className = className;
}

// `trouble` is one of TROUBLES, or the server's own words, or nothing.
export function showTrouble(trouble, texts) {
  const words = TROUBLES[trouble] ?? trouble ?? "";
  if (trouble && banner.hidden) hush();
  banner.hidden = !trouble;
  if (banner.querySelector("p").textContent !== words) banner.querySelector("p").textContent = words;
  choices.hidden = trouble !== "conflict";
  unsaved.hidden = !texts.length;
  unsaved.querySelector("textarea").value = texts.join("\n\n");
}

// `offer` is the `words` of a button, and its `act`.
export function say(words, { offer, failed = false, stays = false } = {}) {
  if (!words) return;
  toast.hidden = false;
  toast.className = failed ? "failed" : "";
  toast.firstChild.textContent = words;
  Object.assign(toast.querySelector("button"), { hidden: !offer, textContent: offer ? offer.words : "", onclick: offer ? offer.act : null });
  clearTimeout(toastTimer);
  if (!stays) toastTimer = setTimeout(hush, TOAST_MS);
}

export function hush() {
  toast.hidden = true;
}

toast.lastChild.onclick = hush;
