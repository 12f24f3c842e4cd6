"use strict";
// The live form: narrow the list of articles as the reader types, and have the chosen one read ahead.

const list = document.getElementById("article");
const options = Array.from(list.options, (option) => [option, folded(`${option.text} ${option.value}`)]);

document.getElementById("narrow").addEventListener("input", (event) => {
  const matches = matcher(event.target.value);
  list.replaceChildren();
  for (const [option, text] of options) if (matches(text)) list.append(option);
  if (list.selectedIndex < 0) list.selectedIndex = 0;
  readAhead();
});

// Embedding an article takes a second or two, once. Any question does it, so ask one while the reader pastes.
let timer;
function readAhead() {
  clearTimeout(timer);
  const body = new URLSearchParams({ article: list.value, sentence: "Read ahead." });
  if (list.value) timer = setTimeout(() => fetch("link", { method: "POST", body }).catch(() => {}), 500);
}
list.addEventListener("change", readAhead);
if (!document.querySelector("#answer > *")) readAhead();

document.getElementById("sentence").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) list.form.requestSubmit();
});
