// Sorts and searches the tables of the class's page. It moves rows, and never writes markup.

/** Laying out thousands of rows is what would make the page slow. page.css has the same number. */
const FIRST_ROWS = 25;

const collator = new Intl.Collator(undefined, { numeric: true });
/** It also takes ø for o, which no normal form does. */
const loosely = new Intl.Collator("en", { sensitivity: "base" });

/**
 * @param {string} text
 * @returns {string[]} In lower case, without accents.
 */
function words(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * Each typed word must be among the row's, in any order. A number must begin one, or it would be
 * found in the middle of another student's id.
 * @param {HTMLTableRowElement} row
 * @param {string[]} typed
 */
function hasWords(row, typed) {
  const own = [...row.cells].flatMap((cell) => (cell.matches(".number") ? [] : words(cell.textContent ?? "")));
  return typed.every((start) =>
    own.some(
      (word) =>
        loosely.compare(word.slice(0, start.length), start) === 0 || (!/\d/.test(start) && word.includes(start)),
    ),
  );
}

/**
 * Shows only the groups, and the names in them, of the students in `rows`.
 * @param {HTMLTableRowElement[]} rows
 */
function narrowGroups(rows) {
  const wanted = new Set(rows.map((row) => row.querySelector("a")?.hash));
  for (const card of document.querySelectorAll("#groups article")) {
    const names = [...(card.querySelector(".names")?.querySelectorAll("a") ?? [])];
    for (const name of names) name.hidden = !wanted.has(name.hash);
    card.toggleAttribute("hidden", names.every((name) => name.hidden));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} [within] A selector for what holds it.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function part(parent, tag, within = "") {
  const found = parent.querySelector(`${within} ${tag}`);
  if (!found) throw new Error(`the table has no ${tag}`);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (found);
}

/**
 * Blank cells come last either way, since a missing mark is neither low nor high.
 * @param {HTMLTableRowElement[]} rows
 * @param {HTMLTableCellElement} heading
 * @param {number} direction 1 or -1.
 * @returns {HTMLTableRowElement[]}
 */
function sorted(rows, heading, direction) {
  /** @type {(a: string, b: string) => number} */
  const compare = heading.classList.contains("number")
    ? (a, b) => parseFloat(a) - parseFloat(b)
    : collator.compare;
  return rows
    .map((row) => ({ row, key: row.cells[heading.cellIndex].textContent ?? "" }))
    .sort((a, b) => (a.key && b.key ? direction * compare(a.key, b.key) : b.key.length - a.key.length))
    .map(({ row }) => row);
}

/** @param {Element} frame */
function enliven(frame) {
  const body = part(frame, "tbody");
  const search = part(frame, "input");
  const showAll = part(frame, "button", ".extent");
  const headings = frame.querySelectorAll("th");
  let rows = [...body.rows];
  let limit = FIRST_ROWS;

  function draw() {
    const [wanted, typed] = [search.value.trim().toLowerCase(), words(search.value)];
    const found = rows.filter((row) => {
      if (!wanted) return true;
      // A student's own id must not find a stranger's pseudonym.
      return frame.closest(".pseudonyms") ? row.cells[0].textContent?.startsWith(wanted) : hasWords(row, typed);
    });
    if (frame.closest("#scores")) narrowGroups(found);
    body.replaceChildren(...found.slice(0, limit));
    part(frame, "output").value = `${body.rows.length} of ${found.length}`;
    showAll.hidden = found.length <= limit;
  }

  function expand() {
    limit = Infinity;
    draw();
  }

  for (const heading of headings) {
    heading.querySelector("button")?.addEventListener("click", () => {
      const ascending = heading.ariaSort !== "ascending";
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = ascending ? "ascending" : "descending";
      rows = sorted(rows, heading, ascending ? 1 : -1);
      draw();
    });
  }
  search.addEventListener("input", draw);
  showAll.addEventListener("click", expand);
  window.addEventListener("beforeprint", expand);
  draw();
  frame.classList.remove("brief");
}

document.querySelectorAll(".sortable").forEach(enliven);
