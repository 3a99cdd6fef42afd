// What the parts of the page share. All text goes in as text nodes, never as markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const summary = data.summary ?? {};
const changes = summary.changes ?? {};
const select = (selector) => document.querySelector(selector);
const number = (value) => (value ?? 0).toLocaleString("en-US");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const percent = (part, whole) => `${(whole ? (100 * part) / whole : 0).toFixed(1)}%`;
const minute = (date) => (date ?? "").slice(0, 16).replace("T", " ");

// A finding keeps the status "new" until a person marks it. Only the last run's are news.
function standing(finding) {
  if (finding.variant && ["new", "known"].includes(finding.status)) return "variant";
  return finding.status === "new" && changes[finding.id] !== "new" ? "unmarked" : finding.status;
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(2).filter((child) => child || child === 0));
  return node;
}
const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
