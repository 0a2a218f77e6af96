// The size of the pages and the reader's place among them. Both outlive a redraw and a reload.

import { loadPictures } from "./gallery.js";

// Pixels a point. A fitted page grows no larger than this, at which its text is like this page's.
const READING_ZOOM = 1.6;
const [main, slider, fit] = ["papers", "zoom", "fit"].map((id) => document.getElementById(id));
const bar = document.querySelector(".bar");
const root = document.documentElement;
let zoom = Number(localStorage.zoom) || null;
let room = 0;
// Where to go once that paper is on the page.
let wanted = JSON.parse(sessionStorage.place ?? "null") ?? { id: decodeURIComponent(location.hash.slice(1)) };

const box = (element) => element.getBoundingClientRect();
const zoomOf = (points) => zoom ?? Math.min(READING_ZOOM, room / points);

export function articlesInView() {
  const top = box(bar).bottom + 1;
  return [...main.children].filter((each) => !each.hidden && box(each).bottom > top && box(each).top < innerHeight);
}

// A place is a paper, and how far down one of its pages the window starts, or else down its heading.
function placeIn(article) {
  const top = box(bar).bottom;
  const pages = [...article.querySelectorAll("img")];
  const page = pages.findLastIndex((each) => box(each).top <= top);
  if (page < 0) return { id: article.id, pixels: top - box(article).top };
  const { top: start, height } = box(pages[page]);
  return { id: article.id, page, share: (top - start) / height };
}

function goTo({ id, page, share, pixels = 0 }) {
  const article = document.getElementById(id);
  if (article?.parentNode !== main || article.hidden) return false;
  const picture = article.querySelectorAll("img")[page];
  const y = picture ? box(picture).top + share * box(picture).height : box(article).top + pixels;
  if (Math.abs(y - box(bar).bottom) > 0.5) scrollBy(0, y - box(bar).bottom);
  return true;
}

// Holds the topmost page in view still, whatever grows or goes above it.
export function keepingPlace(change) {
  const places = scrollY > 0 ? articlesInView().map(placeIn) : [];
  const middle = (scrollX + room / 2) / main.scrollWidth;
  change();
  measure();
  if (wanted && goTo(wanted)) {
    scrollTo(wanted.x ?? 0, scrollY);
    if (!(wanted.page >= 0) || document.getElementById(wanted.id).dataset.pdf) wanted = null;
  } else {
    places.some(goTo);
    if (scrollX > 0) scrollTo(middle * main.scrollWidth - room / 2, scrollY);
  }
  loadPictures(zoomOf);
}

function measure() {
  const style = getComputedStyle(main);
  const edges = ["marginLeft", "paddingLeft", "paddingRight"].map((edge) => parseFloat(style[edge]));
  room = root.clientWidth - edges.reduce((sum, edge) => sum + edge);
  const values = { bar: `${box(bar).height}px`, room: `${room}px`, zoom: zoom ?? READING_ZOOM };
  for (const [name, value] of Object.entries(values)) root.style.setProperty(`--${name}`, value);
  main.classList.toggle("fitted", !zoom);
  fit.ariaPressed = !zoom;
  const page = main.querySelector("article:not([hidden]) img");
  slider.value = zoomOf(page?.dataset.points ?? 612);
  slider.ariaValueText = zoom ? `${Math.round(zoom * 75)}% of the printed size` : "Fitted to the window";
}

function resize(value) {
  localStorage.zoom = value ?? "";
  keepingPlace(() => (zoom = value));
}

slider.oninput = () => resize(Number(slider.value));
fit.onclick = () => resize(zoom ? null : Number(slider.value));
new ResizeObserver(() => requestAnimationFrame(() => keepingPlace(() => {}))).observe(bar);

history.scrollRestoration = "manual";
for (const move of ["wheel", "pointerdown", "keydown"]) addEventListener(move, () => (wanted = null));
addEventListener("hashchange", () => goTo({ id: decodeURIComponent(location.hash.slice(1)) }));
addEventListener("pagehide", () => {
  const [article] = articlesInView();
  if (article) sessionStorage.place = JSON.stringify(scrollY + scrollX > 0 ? { ...placeIn(article), x: scrollX } : { id: "" });
});
