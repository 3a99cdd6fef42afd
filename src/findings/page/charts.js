// The plot of findings, and the map of what the last run exercised.

// The count of findings against the time into the last run or, where some are older, the date.
function showPlot() {
  if (!data.findings.length) {
    select("#plot").append(html("p", { class: "quiet" }, "Nothing has been found."));
    return;
  }
  const byDate = !summary.started || data.findings.some((f) => f.first_seen < summary.started);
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

function showBlocks() {
  const points = summary.coverage?.over_time ?? [];
  const last = points.at(-1);
  if (!last?.reached) return;
  const line = points.map((p) => `${44 + (800 * p.seconds) / (last.seconds || 1)} ${100 - (90 * p.reached) / last.reached}`);
  select("#plot").append(
    html("p", { id: "blocks" }, `${number(last.reached)} blocks of the tools were reached in ${Math.round(last.seconds)} s:`),
    svg("svg", { viewBox: "0 0 900 110", role: "img", "aria-label": "blocks over time" }, svg("path", { d: `M44 100L${line.join("L")}` })));
}

function tiles(title, counts) {
  const entries = Object.entries(counts ?? {}).filter(([, count]) => count.cases > 0)
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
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

showPlot();
showBlocks();
showMap();
