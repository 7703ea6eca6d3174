// Node's probes. docs/watching.md gives the formats of the plan and of the log.
"use strict";

const { closeSync, openSync, readFileSync, writeSync } = require("node:fs");

let [log, limit, window, fuel, wide, narrow, fired] = [-1, 0, 0, 0, 0, 0, 0];
/** @type {number[]} */
let sites = [];
let left = new Int32Array();
/** @type {Map<string, string>} */
const last = new Map();

/** @type {(count: number) => void} */
function start(count) {
  if (log >= 0) closeSync(log);
  const path = String(process.env.SHARKFUZZ_PROBES);
  log = openSync(path, "a");
  [limit, window, fuel, wide, narrow, ...sites] = readFileSync(path, "utf8").split(" ").map(Number);
  fired = 0;
  last.clear();
  left = new Int32Array(count);
  for (const site of sites) left[site] = limit;
}

/**
 * Whether the site is to show its variables now.
 * @type {(site: number) => boolean}
 */
function at(site) {
  if (++fired >= window) nextWindow();
  if (left[site] === 0) return false;
  left[site] -= 1;
  if (wide === 0) writeSync(log, `${site}\n`);
  return wide > 0;
}

function nextWindow() {
  if (fired >= fuel) {
    if (fired === fuel) writeSync(log, "!\n");
    process.exit(0);
  }
  writeSync(log, "~\n");
  window = Math.min(2 * window, fuel);
  for (const site of sites) left[site] = limit;
}

/** @type {(site: number, variables: Record<string, () => unknown>) => void} */
function show(site, variables) {
  let line = String(site);
  for (const [name, get] of Object.entries(variables)) {
    let shown;
    try {
      shown = words(get(), 0, 0);
    } catch {
      // It has not been declared yet.
      continue;
    }
    line += last.get(name) === shown ? `\t${name}` : `\t${name} ${shown}`;
    last.set(name, shown);
  }
  writeSync(log, `${line}\n`);
}

/**
 * `crowds` counts the long lists around the value.
 * @type {(value: unknown, depth: number, crowds: number) => string}
 */
function words(value, depth, crowds) {
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  const most = [wide, narrow, 5][Math.min(crowds, 2)];
  /** @type {(items: unknown[], count?: number) => string} */
  const all = (items, count = items.length) =>
    items.map((item) => words(item, depth + 1, crowds + Number(count > 3))).join(" ");
  if (typeof value === "string") {
    if (depth > 0 && /^-\d+$/.test(value)) return value;
    if (depth > 0 && /^\d+[, ]\d+$/.test(value)) return `[ ${value.replace(",", " ")} ]`;
    const letters = [...value.slice(0, most)].map((it) => (/\d/.test(it) ? it : it.codePointAt(0)));
    return depth > 0 && value.length <= 1 ? String(letters[0] ?? "_") : `[ ${letters.join(" ")} ]`;
  }
  if (typeof value !== "object" || value === null || depth > 4) return "_";
  if (value instanceof Map) return `< ${all([...value].slice(0, most).flat(), value.size)} >`;
  if (value instanceof Set) return `[ ${all([...value].slice(0, most))} ]`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[ ${all(Array.from(Array.prototype.slice.call(value, 0, most)))} ]`;
  }
  const entries = Object.entries(value);
  if (entries.some(([key]) => /^\d/.test(key))) {
    const pairs = entries.slice(0, most).flatMap(([key, item]) => [/^\d+$/.test(key) ? Number(key) : key, item]);
    return `< ${all(pairs)} >`;
  }
  // So many fields belong to the platform, such as a stream's.
  if (entries.length > 24 || "_events" in value) return "_";
  const fields = entries.filter(([key]) => /^[\p{L}\d_$]+$/u.test(key));
  return `{ ${fields.map(([key, field]) => `${key} ${words(field, depth + 1, crowds)}`).join(" ")} }`;
}

Reflect.set(globalThis, "sharkfuzz_probe", { start, at, show });
