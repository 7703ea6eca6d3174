// Node's runtime. Preloaded, it redirects the files that a solution opens. As the main script, it
// also runs the solution once for each case.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { createRequire, syncBuiltinESMExports } = require("node:module");

const FOLDER = process.cwd();
const { existsSync, openSync } = fs;

/** @type {(kind: string, line: number, ours?: string, theirs?: string) => void} */
function note(kind, line, ours = "", theirs = "") {
  const notes = openSync(path.join(FOLDER, ".sharkfuzz-notes"), "a");
  fs.writeSync(notes, `${kind}\t${line}\t${ours}\t${theirs}\n`);
  fs.closeSync(notes);
}

/**
 * What to open in place of `file`. Only the solution's own calls are redirected.
 * @type {(file: unknown, writes: boolean, called: Function) => unknown}
 */
function redirect(file, writes, called) {
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  const theirs = file instanceof URL ? decodeURIComponent(file.pathname) : file;
  const { dir, base } = path.posix.parse(theirs.replaceAll("\\", "/"));
  if (base === "stdin" && dir.endsWith("dev")) return process.env.SHARKFUZZ_STDIN;
  const trace = { stack: "" };
  Error.captureStackTrace(trace, called);
  const line = Number(/^.*\n.*checked_solution\.\w+:(\d+)/.exec(trace.stack)?.[1]);
  if (!line || /^\/(dev|proc)\//.test(theirs) || base.startsWith(".sharkfuzz")) return file;
  let ours = ["", "/tmp"].includes(dir) || path.resolve(dir) === FOLDER ? base : `elsewhere/${base}`;
  if (writes) {
    note("write", line, ours, theirs);
  } else if (!existsSync(path.join(FOLDER, ours))) {
    ours = "elsewhere/.input";
    note("read", line, ours, theirs);
  }
  return path.join(FOLDER, ours);
}

function redirectFiles() {
  const opens = /^(exists|open|readFile|writeFile|appendFile|createReadStream|createWriteStream)(Sync)?$/;
  for (const owner of [fs, fs.promises]) {
    for (const name of Object.keys(owner).filter((key) => opens.test(key))) {
      const real = Reflect.get(owner, name);
      /** @type {(file: unknown, ...more: unknown[]) => unknown} */
      const standIn = (file, ...more) => {
        const flags = name.startsWith("open") && typeof more[0] === "string" ? more[0] : "";
        const writes = /[wW]rite|append/.test(name) || /[wa]/.test(flags);
        return real(redirect(file, writes, standIn), ...more);
      };
      Reflect.set(owner, name, standIn);
    }
  }
  syncBuiltinESMExports();
  Reflect.set(globalThis, "sharkfuzz_note", note);
}

/**
 * Answers each byte of a request with an exit status. A module's variables are new on each call,
 * and what it adds to the realm is taken away again: in a `vm` context, every use of `Math` or
 * `Array` would be many times slower.
 * @param {string} script
 */
function serve(script) {
  const { Console } = require("node:console");
  const { Readable } = require("node:stream");
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  const source = fs.readFileSync(script, "utf8");
  const solution = require("node:vm").compileFunction(source, names, { filename: script });
  const requests = openSync(".sharkfuzz-requests", "r");
  const replies = openSync(".sharkfuzz-replies", "w");
  const { exit, stdout, stderr } = process;
  const shared = [globalThis, Object.prototype, Array.prototype, String.prototype, Math, stdout];
  const known = shared.map((object) => new Set(Reflect.ownKeys(object)));
  const exited = new Error("process.exit");
  let stdin = new Readable();

  /** @type {(error: unknown) => void} */
  const stop = (error) => {
    stdin.destroy();
    if (error === exited) return;
    stderr.write(`${error instanceof Error ? error.stack : error}\n`);
    process.exitCode = 1;
  };
  const play = () => {
    if (fs.readSync(requests, Buffer.alloc(1)) === 0) exit(0);
    stdin = new Readable({
      read() {
        this.push(fs.readFileSync(0));
        this.push(null);
      },
    });
    Object.defineProperty(process, "stdin", { value: Object.assign(stdin, { fd: 0 }), configurable: true });
    globalThis.console = new Console(stdout, stderr);
    process.exitCode = 0;
    const main = { exports: {} };
    const load = Object.assign(createRequire(script), { main });
    solution.call(main.exports, main.exports, load, main, script, FOLDER);
  };
  process.exit = (code) => {
    process.exitCode = code ?? process.exitCode;
    throw exited;
  };
  process.on("uncaughtException", stop);
  const preloaded = new Set(process.listeners("exit"));
  process.on("beforeExit", () => {
    process.emit("exit", Number(process.exitCode));
    for (const listener of process.listeners("exit")) {
      if (!preloaded.has(listener)) process.off("exit", listener);
    }
    shared.forEach((object, index) => {
      for (const key of Reflect.ownKeys(object)) {
        if (!known[index].has(key)) Reflect.deleteProperty(object, key);
      }
    });
    fs.writeSync(replies, `${Number(process.exitCode) & 255}\n`);
    setImmediate(play);
  });
  fs.writeSync(replies, "0\n");
  setImmediate(play);
}

redirectFiles();
if (require.main === module) serve(path.resolve(process.argv[2]));
