// Node's probes. docs/watching.md gives the formats of the plan and of the log.
"use strict";

const { closeSync, openSync, readFileSync, writeSync } = require("node:fs");

const DEEPEST_PATH = 8;

let [log, alarm, fuel, wide, narrow, fired, calls] = [-1, 0, 0, 0, 0, 0, 0];
/** How many more times each site reports. */
let left = new Int32Array();
/** Whether it has fired since the last report. */
let ran = new Uint8Array();
/** The latest site of each function that is running, or -1. */
const path = new Int32Array(DEEPEST_PATH);
/** The start of the line that is being written. */
let heading = "";
/** @type {Map<string, string>} */
const last = new Map();

/** @type {(count: number) => void} */
function start(count) {
  if (log >= 0) closeSync(log);
  const file = String(process.env.SHARKFUZZ_PROBES);
  log = openSync(file, "a");
  const [on, limit, ...plan] = readFileSync(file, "utf8").split(" ").map(Number);
  probe.on = on;
  [fuel, wide, narrow] = plan;
  [fired, calls, alarm] = [0, 0, fuel / 2];
  last.clear();
  [left, ran] = [new Int32Array(count), new Uint8Array(count)];
  for (const site of plan.slice(3)) left[site] = limit;
}

const enter = () => (path[++calls] = -1);
const leave = () => calls--;

/**
 * Whether the site is to show its variables now.
 * @type {(site: number) => boolean}
 */
function at(site) {
  path[calls] = site;
  const shows = (++fired >= alarm || left[site] > 0) && report(site);
  ran[site] = 1;
  return shows;
}

/**
 * The same for a site that shows nothing. It is always true, so it can stand in a condition.
 * @type {(site: number) => boolean}
 */
function pass(site) {
  if (at(site)) show({});
  return true;
}

/** @type {(site: number) => boolean} */
function report(site) {
  if (fired > fuel) process.exit(0);
  const mark = fired >= fuel ? "!" : fired >= alarm ? "~" : "";
  const callers = [...path.subarray(0, calls)].filter((caller) => caller >= 0);
  heading = `${mark}${[...callers, site].join(" ")}\t`;
  for (let other = 0; other < ran.length; other++) if (ran[other]) heading += `${other} `;
  ran.fill(0);
  if (mark) alarm = fuel;
  else left[site] -= 1;
  if (mark || wide === 0) show({});
  if (mark === "!") process.exit(0);
  return !mark && wide > 0;
}

/** @type {(variables: Record<string, () => unknown>) => void} */
function show(variables) {
  let line = heading;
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

// `on` is the number of the switch that is on.
const probe = { on: 0, start, enter, leave, at, pass, show };
Reflect.set(globalThis, "sharkfuzz_probe", probe);
