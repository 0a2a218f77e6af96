// Shows the papers. Elements are kept between builds, so nothing flickers or loses the focus.

export const AUDIENCES = { players: "Players", gm: "GM" };
const main = document.getElementById("papers");
const articles = new Map();

export function copyOf(template) {
  return document.getElementById(template).content.firstElementChild.cloneNode(true);
}

// Gives `parent` just these children, moving as few as it can.
export function arrange(parent, children) {
  const focused = document.activeElement;
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
}

export function showPapers(papers) {
  const shown = papers.map((paper) => fill(articles.get(paper.id) ?? copyOf("paper"), paper));
  articles.clear();
  for (const article of shown) articles.set(article.id, article);
  arrange(main, shown);
}

// A paper is as the server describes it, with `hidden`, `found` and `outdated` from preview.js.
function fill(article, paper) {
  const part = (selector) => article.querySelector(selector);
  const say = (selector, text) => {
    // Writing the same words again would undo a selection.
    if (part(selector).textContent !== text) part(selector).textContent = text;
  };
  Object.assign(article, { id: paper.id, hidden: paper.hidden });
  article.className = paper.audience;
  article.classList.toggle("outdated", paper.outdated || paper.failed);
  article.ariaBusy = !paper.failed && (paper.outdated || paper.due);
  say(".tag", AUDIENCES[paper.audience]);
  say("h2", paper.title);
  say(".advice", paper.outdated ? "" : paper.advice);
  say(".state", stateOf(paper));
  part(".keep-back").hidden = !paper.keep_back;
  say(".keep-back span", paper.mission && `A clue in ${paper.mission}`);
  part(".keep-back label").hidden = paper.audience === "gm";
  part(".keep-back input").checked = paper.found;

  const address = `latest/${paper.id.split("/").map(encodeURIComponent).join("/")}.pdf`;
  Object.assign(part(".pdf"), { href: address, download: `${paper.name}.pdf` });
  Object.assign(part(".fillable"), { href: `${address}?fillable`, download: `${paper.name}-fillable.pdf` });
  part(".fillable").hidden = !paper.fillable;
  for (const link of part(".links").children) {
    link.ariaDisabled = paper.failed && paper.outdated;
    if (article.ariaBusy === "false") link.classList.remove("waiting");
  }
  if (paper.pdf && article.dataset.pdf !== paper.pdf) {
    article.dataset.pdf = paper.pdf;
    drawPages(part(".pages"), paper);
  }
  return article;
}

function stateOf({ pdf, failed, outdated }) {
  if (failed) return pdf ? "It has a mistake. These are its last good pages." : "It has a mistake, so it cannot be drawn.";
  if (!outdated) return "";
  return pdf ? "Drawing this edition…" : "Drawing…";
}

function drawPages(pages, paper) {
  while (pages.children.length > paper.sizes.length) pages.lastChild.remove();
  paper.sizes.forEach(([width, height], number) => {
    const page = pages.children[number] ?? pages.appendChild(new Image());
    page.loading = "lazy";
    page.alt = `${paper.title}, page ${number + 1}`;
    page.style.setProperty("--points", width);
    page.style.aspectRatio = `${width} / ${height}`;
    Object.assign(page.dataset, { points: width, address: `pages/${paper.pdf}/${number}.png` });
  });
}

// Asks for each page with as many pixels as the screen will show. `zoomOf` takes a width in points.
export function loadPictures(zoomOf) {
  for (const page of main.querySelectorAll("article:not([hidden]) img")) {
    const scale = Math.min(Math.ceil(zoomOf(page.dataset.points) * devicePixelRatio), 4);
    const address = page.dataset.address + (scale > 2 ? `?scale=${scale}` : "");
    // One that failed while the server was away is asked for again.
    if (page.getAttribute("src") !== address || (page.complete && !page.naturalWidth)) page.src = address;
  }
}
