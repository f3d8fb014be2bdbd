// Loads a bot's file, and calls its function with each list of arguments that it is sent.
// It is all in one block, so that none of its names can clash with those of a plain script.
{
  const fs = require("node:fs");
  const { createRequire } = require("node:module");
  const readline = require("node:readline");
  const { PassThrough } = require("node:stream");
  const { pathToFileURL } = require("node:url");
  const vm = require("node:vm");

  // A reply must fit in a line of 1,024 bytes.
  const LONGEST_TEXT = 250;
  const [path, wanted, usual] = process.argv.slice(1);

  // The bot's own prints go to standard error, and it has no input.
  const requests = process.stdin;
  const reply = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  Object.defineProperty(process, "stdin", { value: new PassThrough() });

  const stop = (message) => {
    fs.writeSync(2, `${message}\n`);
    process.exit(1);
  };

  const describe = (error) => String(error?.stack ?? error).split(/\n\s+at (?:evalmachine|Script\.|\[eval\])/)[0];

  /** Stands in for a web page: it takes any use, and does nothing. */
  const plainly = { [Symbol.toPrimitive]: () => "", [Symbol.iterator]: function* () {}, then: undefined };
  const inert = new Proxy(() => {}, {
    get: (_, key) => (Object.hasOwn(plainly, key) ? plainly[key] : inert),
    set: () => true,
    apply: () => inert,
  });

  /** What a module exports, or what a plain script declares. */
  const load = async () => {
    const source = fs.readFileSync(path, "utf8").replace(/^\uFEFF/, "");
    if (/\bdocument\./.test(source)) Object.assign(globalThis, { document: inert, window: inert });
    let script;
    try {
      script = new vm.Script(source, { filename: path });
    } catch {
      return { ...(await import(pathToFileURL(path))) };
    }
    const own = { exports: {} };
    Object.assign(globalThis, { module: own, exports: own.exports, require: createRequire(path) });
    script.runInThisContext();
    const declared = [...source.matchAll(/^(?:async\s+)?(?:function|const|let|var)\s+([\w$]+)/gm)];
    const look = (name) => vm.runInThisContext(`typeof ${name} === "function" && ${name}`);
    const exported = typeof own.exports === "function" ? { default: own.exports } : own.exports;
    return { ...Object.fromEntries(declared.map(([, name]) => [name, look(name)])), ...exported };
  };

  const find = (names) => {
    const own = Object.keys(names).filter((name) => typeof names[name] === "function");
    if (own.includes(wanted)) return wanted;
    const fitting = own.filter((name) => !wanted && [1, 2].includes(names[name].length));
    const plain = (name) => name.replaceAll("_", "").toLowerCase();
    const named = ["default", ...usual.split(" ")].flatMap((it) => fitting.filter((name) => plain(name) === it));
    if (named.length > 0 || fitting.length === 1) return named[0] ?? fitting[0];
    return stop(
      "Name a function that takes a board, and perhaps a mark, and returns a move, as FILE:FUNCTION.\n" +
        `The file has: ${own.join(", ") || "no functions"}.`,
    );
  };

  const trials = vm.createContext({});
  const call = async (run, seconds) => {
    try {
      trials.run = run;
      const returned = await (seconds ? vm.runInContext("run()", trials, { timeout: seconds * 1000 }) : run());
      const text = JSON.stringify(returned ?? null) ?? "";
      return { returned: text.length < LONGEST_TEXT ? returned : text.slice(0, 60) };
    } catch (error) {
      if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { cut_short: true };
      return { raised: describe(error).slice(0, LONGEST_TEXT) };
    }
  };

  const main = async () => {
    const names = await load();
    const name = find(names);
    const count = Math.max(names[name].length, 1);
    for await (const line of readline.createInterface({ input: requests })) {
      const request = JSON.parse(line);
      const outcome = await call(() => names[name](...request.arguments.slice(0, count)), request.seconds);
      reply(`${JSON.stringify({ function: name.slice(0, 30), ...outcome })}\n`);
    }
    process.exit(0);
  };

  main().catch((error) => stop(describe(error)));
}
