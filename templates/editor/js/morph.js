// Makes the page like a fresh copy from the server. Elements are kept, and with them the caret, the
// scrolling and whatever is unfolded.

// `isHeld` says which controls hold typing that the server has not got yet.
export function morph(old, fresh, isHeld) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else if (!old.hasAttribute("data-keep")) {
    const { value, checked } = fresh;
    copyAttributes(old, fresh);
    if (old.tagName !== "TEXTAREA") morphChildren(old, fresh, isHeld);
    if (old.matches("input:not([type=file]), textarea, select") && !isHeld(old)) {
      if (old.value !== value) old.value = value;
      if (old.tagName === "INPUT") old.checked = checked;
    }
  }
}

function copyAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh, isHeld) {
  const kind = (node) => `${node.nodeName}#${node.id ?? ""}`;
  const spare = Map.groupBy(old.childNodes, kind);
  const pairs = [...fresh.childNodes].map((node) => [spare.get(kind(node))?.shift(), node]);
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  // Moving an element would take its focus, so only text moves if that is enough.
  let next = old.firstChild;
  for (const [kept, node] of pairs) {
    while (kept?.nodeType === Node.ELEMENT_NODE && next !== kept && next.nodeType !== Node.ELEMENT_NODE) {
      const text = next;
      next = next.nextSibling;
      text.remove();
    }
    if (kept && kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? node, next);
    if (kept) morph(kept, node, isHeld);
  }
}
