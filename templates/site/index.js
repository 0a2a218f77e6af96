// Search, and one switch for every spoiler. The page is whole without either.
const papers = document.querySelector("#papers");
const search = document.querySelector("#search");
const found = document.querySelector("#found");
const spoilers = document.querySelector("#spoilers");
const all = (selector) => [...papers.querySelectorAll(selector)];
const folds = all("details");

// Letters that Unicode does not take apart into a plain one and its accent.
const PLAIN = { ß: "ss", ł: "l", ø: "o", đ: "d", æ: "ae", œ: "oe", ı: "i" };

function wordsOf(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "");
  return plain.replace(/./gu, (letter) => PLAIN[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function matches(word, term) {
  // Mission 2 is also 2a and 2b, but not 12 or 20.
  if (/^\d/.test(term)) return word.startsWith(term) && !/\d/.test(word.charAt(term.length));
  return word.includes(term) || `${word}s` === term;
}

const wordsBy = new Map(all("[data-words]").map((each) => [each, wordsOf(each.dataset.words)]));

function filter() {
  const terms = wordsOf(search.value);
  const isWanted = (each) => terms.every((term) => wordsBy.get(each).some((word) => matches(word, term)));
  // What is still sealed is never matched, so that not even a count gives it away.
  for (const paper of all("article")) {
    paper.hidden = terms.length > 0 && (paper.closest(".sealed:not([open])") !== null || !isWanted(paper));
  }
  for (const fold of all(".sealed")) {
    fold.hidden = !isWanted(fold) && !fold.querySelector("article:not([hidden])");
  }
  for (const group of all("[data-group]")) {
    group.hidden = !group.querySelector("[data-words]:not([hidden])");
  }
  papers.classList.toggle("searching", terms.length > 0);
  found.textContent = terms.length ? outcome() : "";
}

function outcome() {
  const count = all("article:not([hidden])").length;
  const said = `${count || "No"} ${count > 1 ? "papers match" : "paper matches"} “${search.value.trim()}”.`;
  return all(".sealed:not([open])").length ? `${said} Sealed papers are not searched until you show them.` : said;
}

function onSearch() {
  filter();
  // The toolbar stays in view far down the list, where the first results would be out of sight.
  if (papers.getBoundingClientRect().top < 0 || search.value) papers.scrollIntoView();
}

search.addEventListener("input", onSearch);
search.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  search.value = "";
  onSearch();
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  search.focus();
});

// A link from the top of the page must not lead to a group that a search has hidden.
document.querySelector("#tonight").addEventListener("click", (event) => {
  if (!event.target.closest("a[href^='#']")) return;
  search.value = "";
  filter();
});

const anyShown = () => folds.some((fold) => fold.open);

spoilers.addEventListener("click", () => {
  const open = !anyShown();
  for (const fold of folds) fold.open = open;
});

// Opening every fold sends an event for each, and one search will do for them all.
let pending;
papers.addEventListener("toggle", () => {
  clearTimeout(pending);
  pending = setTimeout(() => {
    spoilers.textContent = anyShown() ? "Hide spoilers" : "Show spoilers";
    filter();
  });
}, true);

// Coming back from a PDF, the browser puts the last search back.
addEventListener("pageshow", () => setTimeout(filter));
search.closest(".search").hidden = false;
spoilers.hidden = folds.length === 0;
