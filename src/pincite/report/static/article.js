"use strict";
// An article's page: the side pane, the highlights and the bibliography's filter.
// The address says what is open, so that any view can be linked to and Back returns to it:
//   #s12 a sentence    #m12 with its methods    #n12 with its notes    #c12-3 its citation of reference 3

const byId = (id) => document.getElementById(id);
const SENTENCE = "span[id], tr[id]";
const paper = byId("main");
const pane = byId("pane");
const layers = document.querySelector(".layers");
let opener = null;

const noteOf = (name) => byId(`t-${name}`)?.content.cloneNode(true);
const positionOf = (sentence) => sentence.id.slice(1);
const referencesOf = (marker) => marker.dataset.references.split(" ");

function unmark() {
  for (const node of paper.querySelectorAll(".active, .evidence")) node.classList.remove("active", "evidence");
}

function quotation(sentence) {
  const copy = sentence.cloneNode(true);
  for (const chip of copy.querySelectorAll(".chip")) chip.remove();
  const pieces = copy.cells ? Array.from(copy.cells, (cell) => cell.textContent) : [copy.textContent];
  return Object.assign(document.createElement("p"), {
    className: "chosen",
    textContent: pieces.filter(Boolean).join(" · "),
  });
}

function openPane(title, sentence, control, contents) {
  unmark();
  sentence.classList.add("active");
  control.classList.add("active");
  opener = control;
  byId("pane-title").textContent = title;
  byId("pane-body").replaceChildren(quotation(sentence), ...contents);
  pane.hidden = false;
  pane.scrollTop = 0;
  pane.focus({ preventScroll: true });
  // On a narrow screen the pane covers the lower half of the text.
  if (getComputedStyle(pane).position === "fixed") sentence.scrollIntoView({ block: "start" });
}

function closePane() {
  pane.hidden = true;
  unmark();
}

function dismiss() {
  if (pane.hidden) return;
  closePane();
  history.replaceState(null, "", location.pathname + location.search);
  opener.focus({ preventScroll: true });
}

/** Show a marker's references: the one asked for, then those with a warning, a passage, and the rest. */
function showCitation(marker, first) {
  const sentence = marker.closest(SENTENCE);
  const name = (reference) => `c${positionOf(sentence)}-${reference}`;
  const weight = (reference) => {
    const note = byId(`t-${name(reference)}`)?.content;
    return reference === first ? 3 : note?.querySelector(".warn, .bad") ? 2 : note ? 1 : 0;
  };
  const references = referencesOf(marker).sort((a, b) => weight(b) - weight(a));
  const cards = references.map((reference) => {
    const card = document.createElement("section");
    card.append(byId(`r${reference}`)?.querySelector(".entry").cloneNode(true) ?? "", noteOf(name(reference)) ?? "");
    return card;
  });
  openPane(`Citation ${marker.textContent}`, sentence, marker, cards);
  return name(references[0]);
}

function showNotes(sentence, control = sentence.querySelector(".chip")) {
  const name = `n${positionOf(sentence)}`;
  openPane(byId(`t-${name}`).dataset.title, sentence, control, [noteOf(name)]);
  for (const link of pane.querySelectorAll(".hit a")) byId(link.hash.slice(1)).classList.add("evidence");
  return name;
}

function followAddress() {
  const [, kind, position, reference] = location.hash.match(/^#([smnc])(\d+)(?:-(\d+))?$/) ?? [];
  const sentence = byId(`s${position}`);
  if (!sentence) return closePane();
  const marker = [...sentence.querySelectorAll("a.cite")].find((m) => referencesOf(m).includes(reference));
  if (kind === "m") {
    layers.elements.methods.value = "default";
    applyLayers();
  }
  sentence.scrollIntoView({ block: "center" });
  if (kind === "c" && marker) showCitation(marker, reference);
  else if (kind === "n" && byId(`t-n${position}`)) showNotes(sentence);
  else {
    // Beside the text, a list of evidence stays open while the reader visits each sentence.
    const staysOpen = sentence.matches(".evidence") && getComputedStyle(pane).position !== "fixed";
    if (staysOpen) return;
    closePane();
    sentence.classList.add("active");
  }
}

function applyLayers() {
  const [roles, methods] = [layers.elements.roles.value, layers.elements.methods.value];
  Object.assign(document.body.dataset, { roles, methods });
  for (const sentence of paper.querySelectorAll(SENTENCE)) {
    const role = sentence.dataset[roles];
    if (role) sentence.dataset.shown = role;
    else delete sentence.dataset.shown;
  }
  for (const span of paper.querySelectorAll("[data-method]")) {
    span.classList.toggle("mention", span.dataset.method.split(" ").includes(methods));
  }
}

paper.addEventListener("click", (event) => {
  const sentence = event.target.closest(SENTENCE);
  if (!sentence || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const marker = event.target.closest("a.cite");
  const chip = event.target.closest(".chip");
  const clickable = sentence.matches(".abstract *, [data-cited]") && getSelection().isCollapsed;
  if (!marker && !chip && !clickable) return;
  event.preventDefault();
  const name = marker ? showCitation(marker) : showNotes(sentence, chip ?? undefined);
  history.replaceState(null, "", `#${name}`);
});
// A link to the present address fires no hashchange.
document.addEventListener("click", (event) => {
  if (!event.defaultPrevented && event.target.closest("a")?.href === location.href) followAddress();
});
pane.querySelector(".close").addEventListener("click", dismiss);
addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
addEventListener("hashchange", followAddress);
layers.addEventListener("change", applyLayers);
byId("reference-filter")?.addEventListener("change", (event) => {
  byId("references").dataset.only = event.target.value;
});
addEventListener("pageshow", (event) => {
  if (event.persisted) return;
  applyLayers();
  followAddress();
});
