// Plays each case of the file `cases`, and ends its output with a zero byte. The solution gets a
// `fs` and a `readline` that give it the case at once.
"use strict";

const fs = require("node:fs");
const { EventEmitter } = require("node:events");

const source = fs.readFileSync(process.argv[2], "utf8");
const solution = require("node:vm").compileFunction(source, ["require", "process"]);
const exited = new Error("process.exit");
const ownProcess = Object.create(process, {
  exit: {
    value() {
      throw exited;
    },
  },
});

for (const input of fs.readFileSync("cases", "utf8").split("\0").slice(0, -1)) {
  const lines = Object.assign(new EventEmitter(), { close() {} });
  const modules = { fs: { readFileSync: () => input }, readline: { createInterface: () => lines } };
  /** @type {(name: string) => unknown} */
  const load = (name) => Reflect.get(modules, name.replace("node:", "")) ?? require(name);
  try {
    solution(load, ownProcess);
    for (const line of input.trimEnd().split("\n")) lines.emit("line", line);
    lines.emit("close");
  } catch (error) {
    if (error !== exited) throw error;
  }
  process.stdout.write("\0");
}
