// One finding, opened.

// The lanes of "[a, b]", with the text between them. Any other value is one piece.
const piecesOf = (value) => (/^\[[^[\]]*\]$/.test(value) ? value.split(/(^\[|,\s(?![^(]*\))|\]$)/) : [value]);

function allows(expected, observed) {
  return /^(poison|undef|any)\b/.test(expected) || expected.split("|").includes(observed) ||
    (/^[+-]?q?nan$/.test(expected) && /nan/i.test(observed));
}

// Two values, each with the first lane marked in which the second breaks the first.
function markDifference(expected, observed) {
  const sides = [expected, observed].map(piecesOf);
  if (sides[0].length !== sides[1].length) return [expected, observed];
  const at = sides[0].findIndex((lane, i) => !allows(lane, sides[1][i]));
  return sides.map((lanes) => lanes.map((lane, i) => (i === at ? html("mark", {}, lane) : lane)));
}

// The marks that end a sentence are no part of its last URL.
function withLinks(text) {
  return text?.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/)
    .map((piece, i) => (i % 2 ? html("a", { href: piece, rel: "noreferrer" }, piece) : piece));
}

function facts(finding) {
  const { witness, display } = finding;
  const code = (text) => text && html("code", {}, text);
  const files = ["report.md", "repro.sh", finding.case].map((name) => [
    html("a", { href: `findings/${finding.id}/${name}` }, name), " ",
  ]);
  const rows = [
    ["command", code(display.command)],
    ["types", finding.types?.replaceAll(",", ", ")],
    ["exotic for", finding.exotic],
    ["versions", finding.versions.map((v) => `${v.version} ${v.fails ? "fails" : "passes"}`).join(", ")],
    ["rule", display.rule],
    [finding.verdict === "disputed" ? "disputed" : "reason", finding.reason],
    ["blame", finding.blame !== "reference" && finding.blame],
    ["rewrite", finding.rewrite && code(finding.rewrite)],
    ["diagnosis", withLinks(finding.diagnosis)],
    ["upstream", withLinks(finding.url)],
    ["note", finding.note !== finding.diagnosis && withLinks(finding.note)],
    ...display.arguments.map((value, i) => [`argument ${i}`, code(value)]),
    ["rounding", witness?.rounding],
    ["vector length", witness?.vl && `${witness.vl} bits`],
    ["choices of the output", Array.isArray(witness?.choices) && witness.choices.join("; ")],
    ["files", files.flat()],
  ];
  return html("dl", { class: "facts" },
    rows.filter(([, value]) => value).map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));
}

function detail(finding, width) {
  const { expected, observed } = finding.display;
  const pane = (title, content) => content && html("div", {}, html("h4", {}, title), html("pre", {}, content));
  const values = expected && observed ? markDifference(expected, observed) : [expected, observed];
  return html("tr", { class: "detail" }, html("td", { colspan: width },
    facts(finding),
    html("div", { class: "sides" }, pane("before", finding.case_text),
      finding.after ? pane("after", finding.after) : pane("output", finding.output)),
    html("div", { class: "sides" }, pane("expected", values[0]), pane("observed", values[1])),
    finding.after && pane("output", finding.output)));
}
