"use strict";
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

// matching returns a test for the elements that hold every word typed in a field.
const texts = new Map();
function matching(field) {
  const words = field.value.toLowerCase().split(/\s+/);
  return (element) => {
    if (!texts.has(element)) texts.set(element, element.textContent.toLowerCase());
    return words.every((word) => texts.get(element).includes(word));
  };
}

const rows = all("#calls tbody tr");
let chosen = null;

function filterCalls() {
  const matches = matching(one("#filter"));
  const trait = one("#show").value;
  const wanted = chosen && new Set(chosen.dataset.calls.split(" "));
  for (const row of rows) {
    row.hidden = !matches(row) || (trait !== "" && !row.dataset.traits.split(" ").includes(trait)) || (wanted !== null && !wanted.has(row.id));
  }
  one("#count").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

function choose(node) {
  chosen = node;
  one("#chosen").hidden = !node;
  one("#chosen").textContent = node ? `${node.querySelector("text").textContent} ✕` : "";
  filterCalls();
}

function highlight(node) {
  one("svg").classList.toggle("focused", node !== null);
  for (const edge of all(".edge")) {
    edge.classList.toggle("lit", node !== null && (edge.dataset.from === node.id || (edge.dataset.to === node.id && !edge.classList.contains("shared"))));
    edge.classList.toggle("near", node !== null && edge.dataset.to === node.id);
  }
}

function sortBy(heading) {
  const ascending = heading.ariaSort !== "ascending";
  for (const other of all("#calls th")) other.ariaSort = null;
  heading.ariaSort = ascending ? "ascending" : "descending";
  const collator = new Intl.Collator("en", { numeric: true });
  const key = (row) => row.cells[heading.cellIndex].dataset.sort ?? row.cells[heading.cellIndex].textContent;
  rows.sort((a, b) => (ascending ? 1 : -1) * collator.compare(key(a), key(b)));
  one("#calls tbody").append(...rows);
}

function filterChains() {
  const matches = matching(one("#chain-filter"));
  const everything = one("#untimed")?.checked || one("#chain-filter").value !== "";
  for (const chain of all(".chain")) chain.hidden = !matches(chain) || ("untimed" in chain.dataset && !everything);
}

for (const node of all(".node")) {
  const list = () => {
    choose(node);
    one("#calls").scrollIntoView();
  };
  node.onclick = list;
  node.onkeydown = (event) => event.key === "Enter" && list();
  node.onmouseenter = node.onfocus = () => highlight(node);
  node.onmouseleave = node.onblur = () => highlight(null);
}
for (const heading of all("#calls th")) heading.onclick = () => sortBy(heading);
one("#filter").oninput = one("#show").onchange = filterCalls;
one("#chosen").onclick = () => choose(null);
one("#chains .controls").oninput = filterChains;
// A hop leads to its call's row, which a filter may have hidden.
one("#chains").onclick = (event) => {
  if (!event.target.closest("a")) return;
  one("#filter").value = one("#show").value = "";
  choose(null);
};
filterCalls();
