// Sets a pin where a map is clicked, and moves one that is dragged or nudged with the arrow keys.

import { fieldAt, focusIn, run } from "./actions.js";
import { heldEdit, keep } from "./saving.js";
import { app, refresh } from "./view.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let dragged = null;

const percent = (value) => Math.round(Math.min(100, Math.max(0, value)));

function spotOf(event, map) {
  const box = map.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height].map((x) => percent(100 * x));
}

function put(pin, [x, y]) {
  Object.assign(pin.style, { left: `${x}%`, top: `${y}%` });
}

function save(pin, done) {
  const value = [pin.style.left, pin.style.top].map((each) => String(percent(parseFloat(each))));
  keep({ op: "set", at: JSON.parse(pin.dataset.pin), value, done });
}

export function placePins() {
  for (const pin of app.querySelectorAll("[data-pin]")) {
    if (pin !== dragged && !heldEdit({ dataset: { at: pin.dataset.pin } })) put(pin, [pin.dataset.x, pin.dataset.y]);
  }
}

app.addEventListener("click", (event) => {
  if (!event.target.matches(".map img")) return;
  const at = JSON.parse(event.target.closest(".field").querySelector(".map-tools :checked").value);
  const value = { at: spotOf(event, event.target).map(String) };
  run("edit", { op: "add", at, value }, {
    async then(answer) {
      await refresh({ adopt: true });
      focusIn(fieldAt(answer.at));
    },
  });
});

app.addEventListener("pointerdown", (event) => {
  if (!event.target.matches("[data-pin]")) return;
  const pin = (dragged = event.target);
  let hasMoved = false;
  pin.setPointerCapture(event.pointerId);
  pin.onpointermove = (move) => {
    hasMoved ||= Math.hypot(move.clientX - event.clientX, move.clientY - event.clientY) > 3;
    if (hasMoved) put(pin, spotOf(move, pin.parentElement));
  };
  pin.onlostpointercapture = () => {
    dragged = pin.onpointermove = null;
    if (hasMoved) save(pin, true);
  };
});

app.addEventListener("keydown", (event) => {
  const [pin, step] = [event.target, ARROWS[event.key]];
  if (!step || !pin.matches("[data-pin]")) return;
  event.preventDefault();
  const by = event.shiftKey ? 10 : 1;
  put(pin, [pin.style.left, pin.style.top].map((each, axis) => percent(parseFloat(each) + by * step[axis])));
  save(pin, false);
});
