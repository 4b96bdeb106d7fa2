// Calls solution(board) as Programmers does, and writes down what it returns.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

/**
 * Compiles a source as Node does a module, with every line where it was.
 * @param {string} filename
 * @param {string} prelude code to run first, in the module's own scope
 * @returns {vm.Script}
 */
function compile(filename, prelude) {
  const source = fs.readFileSync(filename, "utf8");
  const strict = prelude && /^\s*["']use strict["']/.test(source) ? '"use strict";' : "";
  const head = `(function (exports, require, module, __filename, __dirname, gridlabHook) {${strict}${prelude}\n`;
  return new vm.Script(`${head}${source}\n})`, { filename, lineOffset: -1 });
}

/**
 * @param {Function} body what a compiled script evaluates to
 * @param {string} filename
 * @param {unknown} load the module's require
 * @param {Function} [hook]
 */
function runModule(body, filename, load, hook) {
  const own = { exports: {} };
  body.call(own.exports, own.exports, load, own, filename, path.dirname(filename), hook);
}

// Hands us the variable `solution`, and a way to make arrays in the program's own context.
const PRELUDE = "gridlabHook(() => solution, (f) => { solution = f; }, (text) => JSON.parse(text));";

/**
 * @param {Function} body
 * @param {string} filename
 * @param {unknown} load
 * @returns {string} what solution returned
 */
function call(body, filename, load) {
  const rows = fs.readFileSync("../../stdin", "utf8").trim().split("\n").slice(1);
  const board = JSON.stringify(rows.map((row) => row.split(" ").map(Number)));
  let tried = false;
  /** @type {() => unknown} */
  let solve = () => undefined;
  /** @type {(get: () => Function, set: (f: Function) => void, parse: Function) => void} */
  const hook = (get, set, parse) => {
    solve = () => get()(parse(board));
    try {
      // The file's own trial calls would use up its globals, so they get a stand-in.
      const real = get();
      if (typeof real !== "function") return;
      set(() => void (tried = true));
      solve = () => (set(real), real(parse(board)));
    } catch {
      // A const is not there yet, and cannot be replaced.
    }
  };
  try {
    runModule(body, filename, load, hook);
  } catch (error) {
    if (!tried) throw error; // otherwise the stand-in's answer upset a trial
  }
  const answer = solve();
  return `${typeof answer === "object" || typeof answer === "string" ? JSON.stringify(answer) : String(answer)}\n`;
}

module.exports = { compile, runModule, call, PRELUDE };

if (require.main === module) {
  const filename = process.argv[2];
  fs.writeFileSync("../../result", call(compile(filename, PRELUDE).runInThisContext(), filename, require));
  process.exit(0);
}
