// The top of the page: how the last run went, and what it changed.

const NEWS_SHOWN = 8;
const steps = Object.entries(summary.domains ?? {}).flatMap(([domain, totals]) =>
  Object.entries(totals.steps ?? {}).map(([label, counts]) => ({ domain, label, ...counts })));
const skipped = Object.entries(summary.skipped ?? {}).flatMap(([domain, reasons]) =>
  Object.entries(reasons).map(([label, reason]) => ({ domain, label, reason })));
const idle = steps.filter((step) => !step.cases);

function alarms() {
  const start = summary.failed_start;
  const gaps = steps.filter((step) => step.unsupported + step.avoided > 0.1 * step.cases);
  return [
    start && ["bad", `A later run, at ${minute(start.date)} UTC, could not start: ${start.error ?? "see its messages"}`],
    summary.ended === "error" && ["bad", `The last run failed: ${summary.error ?? "see its messages"}`],
    summary.ended === "unfinished" && ["bad", "The last run has not ended: it is still going, or it was killed."],
    summary.ended === "interrupted" && ["warn", "The last run was interrupted."],
    summary.started && !summary.cases && ["bad", "The last run checked nothing."],
    idle.length && ["warn", `${counted(idle.length, "step")} got no case.`],
    gaps.length && ["warn", `${counted(gaps.length, "step")} left over a tenth of the cases unchecked.`],
    skipped.length && ["warn", `${counted(skipped.length, "step")} could not run here.`],
  ].filter(Boolean);
}

function showHealth() {
  select("#run").textContent = summary.started
    ? `Last run: ${minute(summary.started)} UTC, seed ${summary.seed}, ` +
      `${number(Math.round(summary.cpu_seconds))} CPU-seconds.`
    : "No campaign has run into this folder.";
  const versions = new Set(steps.filter((step) => step.tool_version)
    .map((step) => `${step.label.split(" ")[0]} ${step.tool_version}`));
  select("#tools").textContent = [...versions].join(", ");
  select("#alarms").append(...alarms().map(([style, text]) => html("li", { class: style }, text)));
}

function showFigures() {
  const changed = (status) => Object.values(changes).filter((change) => change === status).length;
  const unmarked = data.findings.filter((finding) => standing(finding) === "unmarked").length;
  const figures = [
    ...["new", "regressed", "fixed"].map((status) => [status, changed(status), status]),
    ["not yet marked, from earlier", unmarked, "unmarked"],
    ["cases", number(summary.cases)],
    ["values compared in", percent(summary.value_checked, summary.cases)],
    ["unsupported", percent(summary.unsupported, summary.cases)],
  ];
  for (const [name, value, style] of figures)
    select("#figures").append(
      html("div", {}, html("dt", {}, name), html("dd", { class: value ? (style ?? "") : "" }, value)));
}

function showNews() {
  const news = data.findings.filter((finding) => changes[finding.id] && changes[finding.id] !== "variant");
  const item = (finding) => html("li", {},
    html("a", { href: `#${finding.id}` }, finding.id), " ",
    html("span", { class: changes[finding.id] }, changes[finding.id]),
    ` \u00B7 priority ${finding.priority} \u00B7 ${finding.title}`);
  select("#news").append(...[
    news.length ? html("ul", {}, news.slice(0, NEWS_SHOWN).map(item)) : html("p", { class: "quiet" }, "Nothing."),
    news.length > NEWS_SHOWN && html("a", { href: "#run=changed" }, `All ${number(news.length)} ..`),
  ].filter(Boolean));
}

function showSteps() {
  const counts = ["sent", "avoided", "changed", "value_checked", "unsupported"];
  const row = (step, cells) => html("tr", { class: step.cases ? "" : "warn" },
    html("td", {}, step.domain), html("td", { class: "title" }, html("code", {}, step.label)), cells);
  const why = (text) => html("td", { colspan: counts.length + 1 }, text);
  select("#steps").append(
    html("tr", {}, ["domain", "step", "version", ...counts].map((name) => html("th", {}, name.replace("_", "-")))),
    ...skipped.map((step) => row(step, why(`skipped: ${step.reason}`))),
    ...idle.map((step) => row(step, why("got no case"))),
    ...steps.filter((step) => step.cases).map((step) => row(step, [
      html("td", {}, step.tool_version), counts.map((key) => html("td", { class: "hits" }, number(step[key])))])));
}

showHealth();
showFigures();
showNews();
showSteps();
