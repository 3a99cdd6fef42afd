// The table of findings. Its filters, its order and the finding last opened are kept in the address,
// as "#status=new&sort=-hits&id=3fa9". "#3fa9" alone is a link to a finding.

const standings = ["regressed", "new", "unmarked", "variant", "known", "fixed", "ignored"];
const columns = [
  { key: "id", name: "ID", cell: (f) => html("a", { href: `#${f.id}` }, f.id) },
  { key: "priority", name: "pri" },
  { key: "status", order: (f) => standings.indexOf(standing(f)), cell: (f) => html("span", { class: standing(f) }, standing(f)) },
  { key: "domain" },
  { key: "kind", cell: (f) => f.kind + (f.verdict === "disputed" ? " (disputed)" : "") },
  { key: "title" },
  { key: "cause", order: (f) => f.cause ?? "" },
  { key: "hits", cell: (f) => number(f.hits) },
  { key: "first_seen", name: "first seen", cell: (f) => minute(f.first_seen) },
];
// For each filter, the values that a finding has.
const facets = {
  run: (f) => (changes[f.id] && changes[f.id] !== "variant" ? ["changed"] : []),
  priority: (f) => [String(f.priority)],
  status: (f) => [standing(f)],
  domain: (f) => [f.domain],
  kind: (f) => [f.kind],
  tool: (f) => [f.tool],
  type: (f) => f.types?.split(",") ?? [],
};
const opened = new Set();
let view = new URLSearchParams();

function passes(f) {
  const text = [f.id, f.title, f.signature, f.case_text, f.note, f.cause, f.diagnosis, f.rewrite, ...f.command]
    .join(" ").toLowerCase();
  return Object.entries(facets).every(([key, values]) => !view.get(key) || values(f).includes(view.get(key))) &&
    (view.get("search") ?? "").toLowerCase().split(/\s+/).every((word) => text.includes(word));
}

function remember(key, value) {
  if (value) view.set(key, value);
  else view.delete(key);
  history.replaceState(null, "", `#${view}`);
}

function row(finding) {
  const open = opened.has(finding.id);
  const node = html("tr", { class: open ? "row open" : "row", id: finding.id },
    columns.map(({ key, cell }) => html("td", { class: key }, cell ? cell(finding) : finding[key])));
  node.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || !getSelection().isCollapsed) return;
    event.preventDefault();
    const opens = node.classList.toggle("open");
    opened[opens ? "add" : "delete"](finding.id);
    if (opens) node.after(detail(finding, columns.length));
    else node.nextSibling.remove();
    remember("id", opens ? finding.id : "");
  });
  return open ? [node, detail(finding, columns.length)] : [node];
}

function showFindings() {
  const findings = data.findings.filter(passes);
  const sign = view.get("sort")?.startsWith("-") ? -1 : 1;
  const column = columns.find(({ key }) => key === view.get("sort")?.replace(/^-/, ""));
  const value = column?.order ?? ((f) => f[column.key]);
  if (column) findings.sort((a, b) => sign * ((value(a) > value(b)) - (value(a) < value(b))));
  for (const head of document.querySelectorAll("#findings th"))
    head.setAttribute("aria-sort", head.className !== column?.key ? "none" : sign < 0 ? "descending" : "ascending");
  select("#findings tbody").replaceChildren(...findings.flatMap(row));
  select("#shown").textContent = data.findings.length
    ? `${number(findings.length)} of ${number(data.findings.length)} shown. Click a row for its case.`
    : "Nothing has been found.";
}

function readAddress() {
  const address = location.hash.slice(1);
  view = new URLSearchParams(address && !address.includes("=") ? { id: address } : address);
  const prefix = view.get("id")?.toLowerCase();
  const linked = data.findings.filter((f) => prefix && f.id.startsWith(prefix));
  for (const finding of linked) opened.add(finding.id);
  for (const control of select("#filters").elements) control.value = view.get(control.name) ?? "";
  showFindings();
  if (prefix && !linked.length) select("#shown").textContent = `No finding's ID begins with ${prefix}.`;
  if (address) (document.getElementById(linked[0]?.id) ?? select("#filters")).scrollIntoView();
}

function showControls() {
  const form = select("#filters");
  form.append(html("input", { name: "search", type: "search", "aria-label": "search", placeholder: "Search titles, cases and commands" }));
  for (const [key, valuesOf] of Object.entries(facets)) {
    const values = [...new Set(data.findings.flatMap(valuesOf).filter(Boolean))]
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    form.append(html("select", { name: key, "aria-label": key }, html("option", { value: "" }, `any ${key}`),
      values.map((value) => html("option", { value }, key === "run" ? "changed by the last" : value))));
  }
  form.addEventListener("input", ({ target }) => {
    remember(target.name, target.value);
    showFindings();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  select("#findings thead").append(html("tr", {}, columns.map(({ key, name }) => {
    const head = html("th", { class: key }, html("button", {}, name ?? key));
    head.addEventListener("click", () => {
      remember("sort", view.get("sort") === key ? `-${key}` : key);
      showFindings();
    });
    return head;
  })));
}

showControls();
readAddress();
addEventListener("hashchange", readAddress);
