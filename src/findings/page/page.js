// Builds the page from its data. All text goes in as text nodes, never as markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const summary = data.summary ?? {};
const statuses = ["regressed", "new", "known", "fixed", "ignored"];
const standing = (f) => (f.variant && ["new", "known"].includes(f.status) ? "variant" : f.status);
const select = (selector) => document.querySelector(selector);
const number = (value) => (value ?? 0).toLocaleString("en-US");
const percent = (part, whole) => `${(whole ? (100 * part) / whole : 0).toFixed(1)}%`;
const minute = (date) => (date ?? "").slice(0, 16).replace("T", " ");

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(2).filter((child) => child || child === 0));
  return node;
}
const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function showFigures() {
  select("#run").textContent = summary.started
    ? `Last run: ${minute(summary.started)} UTC, seed ${summary.seed}, ` +
      `${number(Math.round(summary.cpu_seconds))} CPU-seconds.`
    : "";
  const figures = [...statuses, "variant"]
    .map((status) => [status, data.findings.filter((f) => standing(f) === status).length, status])
    .filter(([status, count]) => count || status === "new");
  figures.push(
    ["cases", number(summary.cases)],
    ["inputs", number(summary.inputs)],
    ["changed by the tool", percent(summary.changed_share ?? 0, 1)],
    ["unsupported", percent(summary.unsupported, summary.cases)],
  );
  for (const [name, value, style] of figures)
    select("#figures").append(
      html("div", {}, html("dt", {}, name), html("dd", { class: value ? (style ?? "") : "" }, value)),
    );
}

// Two values, each with its first lane marked that the other does not have.
function markDifference(expected, observed) {
  const sides = [expected, observed].map((value) => value.split(/(^\[|, |\]$)/));
  const allows = (lane, other) =>
    lane === "poison" || lane === "any" || lane.split("|").includes(other) ||
    (/^q?nan$/.test(lane) && other?.includes("nan"));
  let at = sides[0].findIndex((lane, i) => !allows(lane, sides[1][i]));
  if (at < 0) at = sides[0].findIndex((lane, i) => lane !== sides[1][i]);
  return sides.map((lanes) => lanes.map((lane, i) => (i === at ? html("mark", {}, lane) : lane)));
}

function facts(finding) {
  const { witness, display } = finding;
  const code = (text) => text && html("code", {}, text);
  const note = /^https?:\/\/\S+$/.test(finding.note ?? "")
    ? html("a", { href: finding.note, rel: "noreferrer" }, finding.note)
    : finding.note;
  const files = ["report.md", "repro.sh", finding.case].map((name) => [
    html("a", { href: `findings/${finding.id}/${name}` }, name), " ",
  ]);
  const rows = [
    ["command", code(finding.command.join(" "))],
    ["versions", finding.versions.map((v) => `${v.version} ${v.fails ? "fails" : "passes"}`).join(", ")],
    ["rule", display.rule],
    [finding.verdict === "disputed" ? "disputed" : "reason", finding.reason],
    ["blame", finding.blame !== "reference" && finding.blame],
    ["rewrite", finding.rewrite && code(finding.rewrite)],
    ["diagnosis", finding.diagnosis],
    ["note", note],
    ...display.arguments.map((value, i) => [`argument ${i}`, code(value)]),
    ["rounding", witness?.rounding],
    ["vector length", witness?.vl && `${witness.vl} bits`],
    ["choices of the output", Array.isArray(witness?.choices) && witness.choices.join("; ")],
    ["files", files.flat()],
  ];
  return html("dl", { class: "facts" },
    rows.filter(([, value]) => value).map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));
}

function detail(finding) {
  const { expected, observed } = finding.display;
  const pane = (title, content) => content && html("div", {}, html("h4", {}, title), html("pre", {}, content));
  const values = expected && observed ? markDifference(expected, observed) : [expected, observed];
  return html("tr", { class: "detail" }, html("td", { colspan: columns.length },
    facts(finding),
    html("div", { class: "sides" }, pane("before", finding.case_text),
      finding.after ? pane("after", finding.after) : pane("output", finding.output)),
    html("div", { class: "sides" }, pane("expected", values[0]), pane("observed", values[1])),
    finding.after && pane("output", finding.output)));
}

const kindOf = (f) => f.kind + (f.verdict === "disputed" ? " (disputed)" : "");
const columns = [
  { key: "id", name: "ID", cell: (f) => html("a", { href: `#${f.id}` }, f.id) },
  { key: "status", order: (f) => statuses.indexOf(f.status), cell: (f) => html("span", { class: f.status }, standing(f)) },
  { key: "domain" },
  { key: "kind", cell: kindOf },
  { key: "title" },
  { key: "cause", order: (f) => f.cause ?? "", cell: (f) => f.cause ?? "" },
  { key: "hits", cell: (f) => number(f.hits) },
  { key: "first_seen", name: "first seen", cell: (f) => minute(f.first_seen) },
];
const view = { column: null, descending: false, open: new Set([location.hash.slice(1)]) };

function passes(finding) {
  const form = new FormData(select("#filters"));
  const text = [finding.id, finding.title, finding.signature, finding.case_text, finding.note, finding.cause, finding.rewrite]
    .join(" ").toLowerCase();
  return (
    ["status", "domain", "kind", "tool"].every((key) => !form.get(key) || finding[key] === form.get(key)) &&
    form.get("search").toLowerCase().split(/\s+/).every((word) => text.includes(word))
  );
}

function row(finding) {
  const open = view.open.has(finding.id);
  const node = html("tr", { class: open ? "row open" : "row", id: finding.id },
    columns.map(({ key, cell }) => html("td", { class: key }, cell ? cell(finding) : finding[key])));
  node.addEventListener("click", (event) => {
    event.preventDefault();
    if (node.classList.toggle("open")) {
      view.open.add(finding.id);
      node.after(detail(finding));
      history.replaceState(null, "", `#${finding.id}`);
    } else {
      view.open.delete(finding.id);
      node.nextSibling.remove();
    }
  });
  return open ? [node, detail(finding)] : [node];
}

function showFindings() {
  const findings = data.findings.filter(passes);
  if (view.column) {
    const value = view.column.order ?? ((f) => f[view.column.key]);
    const sign = view.descending ? -1 : 1;
    findings.sort((a, b) => sign * ((value(a) > value(b)) - (value(a) < value(b))));
  }
  select("#findings tbody").replaceChildren(...findings.flatMap(row));
  select("#shown").textContent = data.findings.length
    ? `${findings.length} of ${data.findings.length} shown. Click a row for its case.`
    : "Nothing has been found.";
}

function showControls() {
  const form = select("#filters");
  form.append(html("input", { name: "search", type: "search", "aria-label": "search", placeholder: "Search titles, ops and cases" }));
  for (const key of ["status", "domain", "kind", "tool"]) {
    const values = [...new Set(data.findings.map((f) => f[key]).filter(Boolean))].sort();
    form.append(html("select", { name: key, "aria-label": key },
      html("option", { value: "" }, `any ${key}`), values.map((value) => html("option", {}, value))));
  }
  form.addEventListener("input", showFindings);
  form.addEventListener("submit", (event) => event.preventDefault());
  const heads = columns.map((column) => {
    const head = html("th", { class: column.key }, html("button", {}, column.name ?? column.key));
    head.addEventListener("click", () => {
      view.descending = view.column === column && !view.descending;
      view.column = column;
      for (const other of heads) other.removeAttribute("aria-sort");
      head.setAttribute("aria-sort", view.descending ? "descending" : "ascending");
      showFindings();
    });
    return head;
  });
  select("#findings thead").append(html("tr", {}, heads));
}

// The count of findings against the time into their run or, where they are of several, the date.
function showPlot() {
  if (!data.findings.length) {
    select("#plot").append(html("p", { class: "quiet" }, "Nothing has been found."));
    return;
  }
  const starts = data.findings.map((f) => Date.parse(f.first_seen) / 1000 - f.first_seen_seconds);
  const byDate = Math.max(...starts) - Math.min(...starts) > Math.max(60, summary.seconds ?? 0);
  const points = data.findings
    .map((f) => ({ time: byDate ? Date.parse(f.first_seen) / 1000 : f.first_seen_seconds, title: f.title }))
    .sort((a, b) => a.time - b.time);
  const first = byDate ? points[0].time : 0;
  const runEnd = (byDate ? Date.parse(summary.started) / 1000 : 0) + summary.seconds;
  const last = Math.max(points.at(-1).time, runEnd || 0, first + 1);
  const top = 4 * Math.ceil(points.length / 4);
  const x = (time) => 44 + (800 * (time - first)) / (last - first);
  const y = (count) => 170 - (156 * count) / top;
  const label = (time) => {
    if (byDate) return minute(new Date(1000 * time).toISOString());
    return last > 600 ? `${Math.round(time / 60)} min` : `${+time.toFixed(1)} s`;
  };
  const grid = [0, 0.25, 0.5, 0.75, 1].map((share) => [
    svg("line", { x1: x(first), x2: x(last), y1: y(share * top), y2: y(share * top) }),
    svg("text", { x: 36, y: y(share * top) + 4, "text-anchor": "end" }, share * top),
    svg("text", { x: 44 + 800 * share, y: 190, "text-anchor": share ? "middle" : "start" }, label(first + share * (last - first))),
  ]);
  const steps = points.map((point, i) => `H${x(point.time)}V${y(i + 1)}`).join("");
  select("#plot").append(svg("svg", { viewBox: "0 0 900 200", role: "img", "aria-label": "findings over time" },
    grid, svg("path", { d: `M${x(first)} ${y(0)}${steps}H${x(last)}` }),
    points.map((point, i) => svg("circle", { cx: x(point.time), cy: y(i + 1), r: 3 }, svg("title", {}, point.title)))));
}

function tiles(title, counts) {
  const entries = Object.entries(counts ?? {}).sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const most = Math.max(1, ...entries.map(([, count]) => count.cases));
  const tile = ([name, { cases, unsupported }]) =>
    html("span", {
      class: "tile",
      style: `background: rgba(var(--tile), ${0.5 * Math.sqrt(cases / most)})`,
      title: `${number(cases)} cases, ${percent(unsupported, cases)} unsupported`,
    }, name, html("i", { style: `width: ${percent(unsupported, cases)}` }));
  return entries.length ? [html("h4", {}, title), html("div", { class: "tiles" }, entries.map(tile))] : [];
}

function showMap() {
  for (const [name, domain] of Object.entries(summary.domains ?? {})) {
    const reasons = Object.entries(domain.reasons ?? {}).sort(([, a], [, b]) => b.cases - a.cases);
    select("#map").append(html("div", {},
      html("h3", {}, name, html("span", { class: "quiet" },
        `: ${number(domain.cases)} cases, ${percent(domain.unsupported, domain.cases)} unsupported`)),
      tiles("passes", domain.steps), tiles("ops", domain.ops), tiles("types", domain.types),
      reasons.length > 0 && html("details", {}, html("summary", {}, "Why cases were unsupported, or checked only in part"),
        html("dl", { class: "facts" }, reasons.map(([reason, count]) => [html("dt", {}, number(count.cases)), html("dd", {}, reason)])))));
  }
}

showFigures();
showControls();
showFindings();
showPlot();
showMap();
