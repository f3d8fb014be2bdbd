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

  /** The parameters that it cannot do without. */
  const needs = (it) => {
    const [, alone, listed] = /^(?:async\s+)?([\w$]+)\s*=>|\(([^)]*)/.exec(it) ?? [];
    return (alone ?? listed ?? "").split(",").slice(0, it.length).map((name) => name.trim());
  };

  /** A depth can be given where a search can reach the end. One that is told whether to maximize gives a score. */
  const canBeGiven = (parameters) =>
    !parameters.includes("depth") ||
    (parameters.length <= 3 && !/max/i.test(parameters) && process.env.NOUGHTS_RULES !== "four");

  const functions = (names) => Object.keys(names).filter((name) => typeof names[name] === "function");

  const find = (names) => {
    const own = functions(names).filter((name) => canBeGiven(needs(names[name])));
    if (wanted) return own.find((name) => name === wanted);
    const fitting = own.filter((name) => [1, 2].includes(names[name].length));
    const deep = own.filter((name) => needs(names[name]).includes("depth"));
    const plain = (name) => name.replaceAll("_", "").toLowerCase();
    const named = (group) => ["default", ...usual.split(" ")].flatMap((it) => group.filter((name) => plain(name) === it));
    return named(fitting)[0] ?? named(deep)[0] ?? (fitting.length === 1 ? fitting[0] : undefined);
  };

  const listing = (names) =>
    functions(names).map((name) => `${name}(${needs(names[name]).join(", ")})`).join(", ") || "no functions";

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
    const [count, depthAt] = name ? [Math.max(names[name].length, 1), needs(names[name]).indexOf("depth")] : [];
    for await (const line of readline.createInterface({ input: requests })) {
      if (!name) {
        reply(`${JSON.stringify({ unfit: listing(names).slice(0, LONGEST_TEXT) })}\n`);
        continue;
      }
      const request = JSON.parse(line);
      if (depthAt >= 0) request.arguments.splice(depthAt, 0, request.depth);
      const outcome = await call(() => names[name](...request.arguments.slice(0, count)), request.seconds);
      reply(`${JSON.stringify({ function: name.slice(0, 30), ...outcome })}\n`);
    }
    process.exit(0);
  };

  main().catch((error) => stop(describe(error)));
}
