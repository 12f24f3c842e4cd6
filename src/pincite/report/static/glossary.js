"use strict";
// The method glossary. The scripts in glossary/ call showMethods and addUses with its data.

const articles = new Map();
const uses = new Map();
const parts = new Map();
const ARTICLES_AT_FIRST = 12;

/** Strings among the children become text nodes, so an article's words are never read as HTML. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const sentenceUrl = (article, position) => `articles/${articles.get(article).page}#m${position}`;

function showMethods(rows, articleRows) {
  for (const [id, page, title, year] of articleRows) {
    articles.set(id, { page, name: (title || id) + (year ? ` (${year})` : "") });
  }
  const root = document.getElementById("glossary");
  new Listing({
    root,
    holder: root.querySelector(".rows"),
    items: rows,
    pageSize: 40,
    textOf: ([, name, abbreviations, variants]) => [name, abbreviations, variants].flat().join(" "),
    nodeOf: methodEntry,
    wordStartsFirst: true,
  });
}

function addUses(rows) {
  for (const [id, ...rest] of rows) uses.set(id, rest);
}

function loadPart(part) {
  if (!parts.has(part)) {
    const loading = (onload, onerror) =>
      document.head.append(element("script", { src: `glossary/uses-${part}.js`, onload, onerror }));
    parts.set(part, new Promise(loading));
  }
  return parts.get(part);
}

function methodEntry([id, name, abbreviations, variants, articleCount, mentionCount, part]) {
  const summary = element(
    "summary",
    {},
    element("b", {}, name),
    ...(abbreviations ?? []).map((short) => element("span", { className: "badge" }, short)),
    element("small", {}, `${counted(articleCount, "article")} · ${counted(mentionCount, "mention")}`),
  );
  const entry = element("details", { className: "method" }, summary);
  const fill = async () => {
    try {
      await loadPart(part);
      entry.append(methodUses(variants ?? [], ...uses.get(id)));
    } catch {
      entry.append(element("p", { className: "notice warn" }, "The report has changed. Reload this page."));
    }
  };
  entry.addEventListener("toggle", fill, { once: true });
  return entry;
}

function methodUses(variants, usage, usageArticle, usagePosition, byArticle) {
  const body = element("div", {});
  if (usage) {
    body.append(element("a", { className: "quote", href: sentenceUrl(usageArticle, usagePosition) }, usage));
  }
  if (variants.length) {
    body.append(element("p", { className: "muted small" }, `Also written: ${variants.join("; ")}`));
  }
  const list = element("ul", { className: "quotes" }, ...byArticle.slice(0, ARTICLES_AT_FIRST).map(articleUses));
  body.append(list);
  if (byArticle.length > ARTICLES_AT_FIRST) {
    const label = `Show all ${counted(byArticle.length, "article")}`;
    const all = element("button", { className: "button", type: "button" }, label);
    all.addEventListener("click", () => {
      for (const use of byArticle.slice(ARTICLES_AT_FIRST)) list.append(articleUses(use));
      list.children[ARTICLES_AT_FIRST].querySelector("a").focus();
      all.remove();
    });
    body.append(all);
  }
  return body;
}

function articleUses({ article, at, quote }) {
  const links = at.flatMap((position, index) => [
    " ",
    element(
      "a",
      { className: "badge info", href: sentenceUrl(article, position), ariaLabel: `Mention ${index + 1}` },
      `${index + 1}`,
    ),
  ]);
  return element(
    "li",
    {},
    element("a", { className: "quote", href: sentenceUrl(article, quote.at) }, quote.text),
    element("p", { className: "muted small" }, articles.get(article).name, " · Mentions:", ...links),
  );
}
