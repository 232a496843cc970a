// @ts-check
// Search, and the list of entries. Text from the data only ever becomes text nodes.

/**
 * Each number is an index into the strings, but for the last of a row, which is a step or -1.
 * @typedef {[text: number, place: number, caller: number, jar: number, previous: number]} Step
 * @typedef {[text: number, condition: number, state: number, certainty: number, origin: number, jar: number,
 *   coveredBy: number, reason: number]} Entry
 */

/** Rows drawn at a time. Drawing is what takes time: searching all entries does not. */
const PAGE = 100;
/** Findings shown at first, so that the sections below them stay within reach. */
const FIRST_FINDINGS = 15;

/** @type {Record<string, string>} */
const MEANINGS = {
  missing: "Nothing registers it.",
  covered: "Existing metadata registers it.",
  automatic: "The call has constant operands, so native-image resolves it by itself.",
  trusted: "It is internal to a dependency whose own metadata leaves it out.",
  optional: "Nothing registers it, but it is only a guess, which generate writes to be safe.",
};

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @type {{strings: string[], steps: Step[], entries: Entry[]}} */
const { strings, steps, entries } = JSON.parse(byId("data", HTMLScriptElement).text);
const search = byId("search", HTMLInputElement);
const rows = byId("rows", HTMLElement);
const more = byId("more", HTMLButtonElement);
const moreFindings = byId("more-findings", HTMLButtonElement);

const filters = /** @type {const} */ ([["state", 2], ["origin", 4], ["jar", 5]]).map(([id, column]) => {
  const select = byId(id, HTMLSelectElement);
  const names = new Set(entries.map((entry) => strings[entry[column]]));
  names.delete("");
  select.append(...[...names].sort().map((name) => new Option(name, name)));
  return { id, column, select };
});

/** @typedef {{item: HTMLElement, words: string}} Searchable */

const [findings, jars] = [".finding", ".jar"].map((selector) => {
  const items = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
  return [...items].map((item) => ({ item, words: (item.textContent ?? "").toLowerCase() }));
});

const entryWords = entries.map((entry) => entry.slice(0, -1).map((index) => strings[index]).join(" ").toLowerCase());

/** @type {Entry[]} */
let matches = [];
let findingsShown = FIRST_FINDINGS;

/**
 * @param {number} last
 * @returns {HTMLElement}
 */
function drawReason(last) {
  const list = element("ol", "steps");
  for (let index = last; index >= 0; index = steps[index][4]) {
    const [text, place, caller, jar] = steps[index].map((column) => strings[column]);
    const where = [...new Set([place, caller, jar])].filter(Boolean).join(" · ");
    list.prepend(element("li", "", text, element("code", "where", where)));
  }
  return list;
}

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function drawEntry(entry) {
  const [text, condition, state, certainty, origin, jar, coveredBy] = entry.map((column) => strings[column]);
  // Entries may differ in nothing but their condition.
  const when = condition && element("small", "", `when ${condition.slice(condition.lastIndexOf(".") + 1)}`);
  const name = element("span", "", element("code", "", text), " ", when);
  const summary = element("summary", "", element("span", `tag ${state}`, state), name, element("span", "muted", origin));
  const row = element("details", "entry", summary);
  row.addEventListener("toggle", () => {
    /** @type {[string, Node | string][]} */
    const facts = [
      ["State", coveredBy ? `Registered by ${coveredBy}` : MEANINGS[state]],
      ["Asked by", jar],
      ["When", condition && `${condition} is reached`],
      ["Found", `${certainty} by ${origin}`],
      ["Why", entry[7] >= 0 ? drawReason(entry[7]) : ""],
    ];
    const known = facts.filter(([, value]) => value);
    row.append(element("dl", "facts", ...known.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)])));
  }, { once: true });
  return row;
}

/** @returns {void} */
function drawMore() {
  const drawn = rows.childElementCount;
  rows.append(...matches.slice(drawn, drawn + PAGE).map(drawEntry));
  more.hidden = rows.childElementCount === matches.length;
  byId("shown", HTMLElement).textContent = matches.length ? `Showing ${rows.childElementCount} of ${matches.length}` : "";
}

/**
 * @param {string} id
 * @param {number} found
 * @param {number} total
 * @returns {void}
 */
function showCount(id, found, total) {
  byId(`${id}-count`, HTMLElement).textContent = found === total ? `${total}` : `${found} of ${total}`;
  const none = byId(`${id}-none`, HTMLElement);
  none.hidden = found > 0;
  if (total > 0) none.textContent = "Nothing matches.";
}

/** @returns {(words: string) => boolean} A test for every word of the search. */
function matcher() {
  const terms = search.value.toLowerCase().split(/\s+/);
  return (words) => terms.every((term) => words.includes(term));
}

/**
 * Shows the first items of a section that match the search.
 * @param {string} id
 * @param {Searchable[]} items
 * @param {number} limit
 * @returns {boolean} Whether more of them match.
 */
function sift(id, items, limit) {
  const hasTerms = matcher();
  let found = 0;
  for (const { item, words } of items) item.hidden = !hasTerms(words) || ++found > limit;
  showCount(id, found, items.length);
  return found > limit;
}

/** @returns {void} */
function update() {
  const hasTerms = matcher();
  byId("overview", HTMLElement).hidden = search.value.trim() !== "";
  findingsShown = FIRST_FINDINGS;
  moreFindings.hidden = !sift("findings", findings, findingsShown);
  sift("jars", jars, Infinity);

  const chosen = filters.map(({ column, select }) => ({ column, value: select.value })).filter(({ value }) => value);
  matches = entries.filter((entry, i) => chosen.every(({ column, value }) => strings[entry[column]] === value) && hasTerms(entryWords[i]));
  showCount("entries", matches.length, entries.length);
  rows.replaceChildren();
  drawMore();
}

search.hidden = false;
search.addEventListener("input", update);
more.addEventListener("click", drawMore);
moreFindings.addEventListener("click", () => {
  findingsShown += PAGE;
  moreFindings.hidden = !sift("findings", findings, findingsShown);
});
for (const { select } of filters) select.addEventListener("change", update);

// A bar of the chart, or a jar, leads to its entries.
for (const link of document.querySelectorAll("a[data-origin], a[data-jar]")) {
  link.addEventListener("click", () => {
    search.value = "";
    for (const { id, select } of filters) select.value = link.getAttribute(`data-${id}`) ?? "";
    update();
  });
}

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});

update();
