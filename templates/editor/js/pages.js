// Keeps the printed words of the field in use in view.

import { app, refresh, view } from "./view.js";

let shownAt;

export function showSpot() {
  const sheets = app.querySelector(".sheets");
  if (!sheets?.clientHeight) return;
  const { page, top } = sheets.dataset;
  const picture = sheets.querySelectorAll("img")[page];
  const spot = document.getElementById("spot");
  const at = [app.dataset.paper, page, top].join();
  const y = picture ? picture.offsetTop + top * picture.offsetHeight : 0;
  spot.hidden = !picture || !view.field;
  spot.style.top = `${y}px`;
  // Scrolling by hand is left alone until the spot itself moves.
  if (at === shownAt) return;
  const isSamePaper = shownAt?.startsWith(`${app.dataset.paper},`);
  shownAt = at;
  const seen = (y - sheets.scrollTop) / sheets.clientHeight;
  if (isSamePaper && (!picture || (seen > 0.05 && seen < 0.8))) return;
  const fits = picture && y - picture.offsetTop < 0.75 * sheets.clientHeight;
  sheets.scrollTop = fits ? picture.offsetTop - 16 : y - sheets.clientHeight / 3;
}

app.addEventListener("change", async ({ target }) => {
  if (target.name === "pane") {
    shownAt = undefined;
    showSpot();
  } else if (target.id === "paper") {
    view.paper = target.value;
    refresh();
  } else if (target.id === "paper-size") {
    const body = JSON.stringify({ ...JSON.parse(target.dataset.options), paper: target.value });
    await fetch("/options", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    refresh();
  }
});
addEventListener("resize", showSpot);
