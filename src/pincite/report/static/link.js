"use strict";
// The live form: narrow the list of articles as the reader types.

const list = document.getElementById("article");
const options = Array.from(list.options, (option) => [option, folded(`${option.text} ${option.value}`)]);

document.getElementById("narrow").addEventListener("input", (event) => {
  const matches = matcher(event.target.value);
  list.replaceChildren();
  for (const [option, text] of options) if (matches(text)) list.append(option);
  if (list.selectedIndex < 0) list.selectedIndex = 0;
});

document.getElementById("sentence").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) list.form.requestSubmit();
});
