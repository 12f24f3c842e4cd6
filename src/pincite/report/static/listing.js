"use strict";
// A long list that is searched, sorted and shown a page at a time.

const folded = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\p{Pd}/gu, " ").replace(/’/g, "'").toLowerCase();

/** A test of whether a folded text holds every word of the query, each right after `before`. */
function matcher(query, before = "") {
  const words = folded(query).split(/\s+/);
  return (text) => words.every((word) => (before + text).includes(before + word));
}

class Listing {
  /** `textOf(item)` is what the search reads; `nodeOf(item)` is what goes into `holder`. */
  constructor({ root, holder, items, pageSize, textOf, nodeOf, wordStartsFirst = false }) {
    Object.assign(this, { root, holder, pageSize, textOf, nodeOf, wordStartsFirst });
    this.entries = items.map((item) => ({ item }));
    this.input = root.querySelector("input[type=search]");
    this.more = root.querySelector(".more");
    this.input.addEventListener("input", () => this.refresh());
    this.more.addEventListener("click", () => {
      const next = this.holder.childElementCount;
      this.extend(Math.max(pageSize, next));
      this.holder.children[next].querySelector("a, summary")?.focus();
    });
    // After Back, the browser refills the search box without an input event.
    addEventListener("pageshow", (event) => !event.persisted && this.input.value && this.refresh());
    this.refresh();
  }

  refresh() {
    const query = this.input.value.trim();
    const matches = matcher(query);
    this.found = query
      ? this.entries.filter((entry) => matches((entry.text ??= folded(this.textOf(entry.item)))))
      : this.entries;
    if (query && this.wordStartsFirst) {
      // "cox" finds Cox regression before the Wilcoxon test, and "pcr" still finds qPCR.
      const starts = matcher(query, " ");
      const groups = Object.groupBy(this.found, (entry) => starts(entry.text));
      this.found = [...(groups.true ?? []), ...(groups.false ?? [])];
    }
    this.holder.replaceChildren();
    this.extend(this.pageSize);
  }

  extend(count) {
    const start = this.holder.childElementCount;
    for (const entry of this.found.slice(start, start + count)) {
      this.holder.append((entry.node ??= this.nodeOf(entry.item)));
    }
    const [shown, total] = [this.holder.childElementCount, this.found.length];
    this.more.hidden = shown === total;
    this.root.querySelector(".count").textContent = total
      ? `Showing ${shown.toLocaleString("en")} of ${total.toLocaleString("en")}`
      : "Nothing found";
  }

  sort(keyOf, compare) {
    for (const entry of this.entries) entry.key = keyOf(entry.item);
    this.entries.sort((a, b) => compare(a.key, b.key));
    this.refresh();
  }
}

function sortByColumn(listing, header) {
  const numeric = header.classList.contains("number");
  const ascending = header.ariaSort ? header.ariaSort === "descending" : !numeric;
  for (const other of header.parentElement.children) other.ariaSort = null;
  header.ariaSort = ascending ? "ascending" : "descending";
  const compare = numeric ? (a, b) => a - b : new Intl.Collator("en").compare;
  listing.sort(
    (row) => row.cells[header.cellIndex].textContent,
    ascending ? compare : (a, b) => compare(b, a),
  );
}

for (const root of document.querySelectorAll("[data-listing]")) {
  const holder = root.querySelector("tbody");
  const listing = new Listing({
    root,
    holder,
    items: [...holder.rows],
    pageSize: Number(root.dataset.listing),
    textOf: (row) => [row.dataset.keywords, ...Array.from(row.cells, (cell) => cell.textContent)].join(" "),
    nodeOf: (row) => row,
  });
  root.classList.add("ready");
  for (const button of root.querySelectorAll("th button")) {
    button.addEventListener("click", () => sortByColumn(listing, button.parentElement));
  }
}
