// Shows the papers. Elements are kept between builds, so nothing flickers or scrolls.

const AUDIENCES = { players: "Players", gm: "GM" };
const main = document.getElementById("papers");
const articles = new Map();

export function copyOf(template) {
  return document.getElementById(template).content.firstElementChild.cloneNode(true);
}

export function showPapers(papers) {
  keepingPlace(() => {
    const wanted = new Set(papers.map((paper) => paper.id));
    for (const [id, article] of articles) {
      if (!wanted.has(id)) {
        article.remove();
        articles.delete(id);
      }
    }
    papers.forEach((paper, index) => {
      if (!articles.has(paper.id)) articles.set(paper.id, copyOf("paper"));
      const article = articles.get(paper.id);
      fill(article, paper);
      if (main.children[index] !== article) main.insertBefore(article, main.children[index] ?? null);
    });
  });
  showContents(papers);
}

// Holds the topmost page in view still, whatever grows or goes above it.
export function keepingPlace(change) {
  const top = (page) => page.getBoundingClientRect().top;
  const seen = [...main.querySelectorAll("img")]
    .filter((page) => page.getBoundingClientRect().bottom > 0)
    .map((page) => [page, top(page)]);
  change();
  const [page, before] = seen.find(([each]) => each.getClientRects().length) ?? [];
  if (page && scrollY > 0) scrollBy(0, top(page) - before);
}

function fill(article, paper) {
  article.id = paper.id;
  article.className = paper.audience;
  article.querySelector(".tag").textContent = AUDIENCES[paper.audience];
  article.querySelector("h2").textContent = paper.title;
  article.querySelector(".advice").textContent = paper.advice;
  const links = [link("PDF", paper.pdf, paper.name)];
  if (paper.fillable) links.push(link("Fillable", paper.fillable, `${paper.name}-fillable`));
  article.querySelector(".links").replaceChildren(...links);
  if (article.dataset.pdf !== paper.pdf) drawPages(article.querySelector(".pages"), paper);
  article.dataset.pdf = paper.pdf;
}

function drawPages(pages, paper) {
  while (pages.children.length > paper.sizes.length) pages.lastChild.remove();
  paper.sizes.forEach(([width, height], number) => {
    const page = pages.children[number] ?? pages.appendChild(new Image());
    page.loading = "lazy";
    page.alt = `${paper.title}, page ${number + 1}`;
    page.style.setProperty("--points", width);
    page.style.aspectRatio = `${width} / ${height}`;
    page.src = `pages/${paper.pdf}/${number}.png`;
  });
}

function link(text, digest, name) {
  const href = `pdf/${digest}/${encodeURIComponent(name)}.pdf`;
  return Object.assign(document.createElement("a"), { href, download: `${name}.pdf`, textContent: text });
}

function showContents(papers) {
  const rows = [];
  let group;
  for (const paper of papers) {
    const className = paper.audience;
    const heading = `${paper.game} · ${AUDIENCES[paper.audience]}`;
    if (heading !== group) {
      rows.push(Object.assign(document.createElement("h2"), { className, textContent: heading }));
      group = heading;
    }
    const row = document.createElement("a");
    row.dataset.kind = paper.kind;
    rows.push(Object.assign(row, { className, href: `#${paper.id}`, textContent: paper.title }));
  }
  document.getElementById("contents").replaceChildren(...rows);
}
