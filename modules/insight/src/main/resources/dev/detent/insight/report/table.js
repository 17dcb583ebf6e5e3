// A table that sorts by any column, filters when it is long, and shows its rows a page at a time.

const FIRST_ROWS = 10;
const MORE_ROWS = 100;
const byNumberInText = new Intl.Collator("en", { numeric: true });

const textColumn = (title, value, show = value) => ({ title, value, show });
const longColumn = (title, value, show = value) => ({ title, value, show, cssClass: "wraps" });
const numberColumn = (title, value, format) => ({ title, value, show: row => format(value(row)), cssClass: "number" });

function shareColumn(title, value, colour) {
  const show = row => html("span", { class: `share ${colour(row)}` },
    html("span", { class: "share-track" }, html("span", { style: { width: percent(Math.min(1, value(row))) } })),
    html("span", {}, percent(value(row))));
  return { title, value, show, cssClass: "number" };
}

function table(title, columns, rows) {
  const body = html("tbody");
  const status = html("span", { class: "note", role: "status" });
  const more = button("Show more", () => show(limit + MORE_ROWS));
  const filter = html("input", {
    type: "search",
    placeholder: "Filter",
    "aria-label": `Filter ${title}`,
    oninput: () => show(FIRST_ROWS),
  });
  const headers = columns.map(column => html("th", { scope: "col", class: column.cssClass ?? "" },
    button(column.title, event => sortBy(column, event.currentTarget.parentElement))));
  const texts = columns.filter(column => column.cssClass !== "number");
  let sorted = rows;
  let limit;

  function sortBy(column, header) {
    const isNumber = column.cssClass === "number";
    const before = header.getAttribute("aria-sort");
    const descending = before ? before === "ascending" : isNumber;
    const compare = isNumber ? (one, other) => one - other : byNumberInText.compare;
    headers.forEach(other => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", descending ? "descending" : "ascending");
    sorted = [...rows].sort((one, other) => (descending ? -1 : 1) * compare(column.value(one), column.value(other)));
    show(limit);
  }

  function show(count) {
    limit = count;
    const wanted = filter.value.trim().toLowerCase();
    const found = sorted.filter(row => texts.some(column => column.value(row).toLowerCase().includes(wanted)));
    body.replaceChildren(...found.slice(0, limit).map(row =>
      html("tr", {}, columns.map(column => html("td", { class: column.cssClass ?? "" }, column.show(row))))));
    status.textContent = found.length ? `${integer(body.children.length)} of ${counted(found.length, "row")}` : "No row matches.";
    more.hidden = found.length <= limit;
  }

  show(FIRST_ROWS);
  const isLong = rows.length > FIRST_ROWS;
  return [
    html("div", { class: "toolbar" }, html("h3", {}, title), isLong && filter),
    html("div", { class: "table-scroll" }, html("table", { "aria-label": title }, html("thead", {}, html("tr", {}, headers)), body)),
    isLong && html("div", { class: "table-foot" }, status, more),
  ];
}
