// Loads a bot's files, and calls its function with each list of arguments that it is sent.
// It is all in one block, so that none of its names can clash with those of a plain script.
{
  const fs = require("node:fs");
  const { createRequire } = require("node:module");
  const paths = require("node:path");
  const readline = require("node:readline");
  const { PassThrough } = require("node:stream");
  const { pathToFileURL } = require("node:url");
  const vm = require("node:vm");

  // A reply must fit in a line of 1,024 bytes.
  const LONGEST_TEXT = 200;
  const [path, wanted, usual, isDepthGiven, ...more] = process.argv.slice(1);

  // A parameter that is named like this is given this. The others get the board, the bot's own mark
  // and the other side's, in that order.
  const DEPTH = /depth$/i;
  const FIXED = [[/^alpha$/i, -Infinity], [/^beta$/i, Infinity], [/^(max$|maximi[sz]|is_?max)/i, true], [/^name$/i, "bot"]];
  const MOVE = /^(col(umn)?|row|move|pos(ition)?|index|square)$/i;
  // The names under which a script says which mark is the bot's. A bare number may be only a turn.
  const [BOT, OWN_MARK] = [/^(ai|bot|comp|computer|cpu)(_?player)?$/i, /^(ai|bot|comp|computer|cpu)_?(piece|mark|symbol|letter)$/i];
  const BROWSER = "document addEventListener alert Audio Image localStorage location matchMedia requestAnimationFrame $";

  // The bot's own prints go to standard error, and it has no input.
  const requests = process.stdin;
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  Object.defineProperty(process, "stdin", { value: new PassThrough() });

  const stop = (message) => {
    fs.writeSync(2, `${message}\n`);
    process.exit(1);
  };

  const describe = (error) => String(error?.stack ?? error).split(/\n\s+at (?:evalmachine|Script\.|\[eval\])/)[0];

  /** Stands in for a part of a browser: it takes any use, and does nothing. */
  const plainly = { [Symbol.toPrimitive]: () => "", [Symbol.iterator]: function* () {}, then: undefined };
  const inert = new Proxy(class {}, {
    get: (target, key) => (key === "prototype" ? target[key] : Object.hasOwn(plainly, key) ? plainly[key] : inert),
    set: (_, key) => key !== "prototype",
    apply: () => inert,
    construct: () => inert,
  });

  const read = (file) => fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "");
  const script = (file) => ({ file, source: read(file) });
  const isPage = (file) => /\.html?$/i.test(file);

  /** The scripts of a page in order, but for those on the web. */
  const scriptsOf = (page) =>
    [...read(page).replace(/<!--.*?-->/gs, "").matchAll(/<script\b([^>]*)>(.*?)<\/script/gis)].flatMap(([, tag, source]) => {
      const address = /\bsrc\s*=\s*["']?([^"'?#>\s]+)/i.exec(tag)?.[1];
      if (!address) return [{ file: page, source }];
      const file = paths.join(paths.dirname(page), address);
      return fs.existsSync(file) ? [script(file)] : [];
    });

  /** Those that were named, or else all those of a page that has this one, beside it or a folder up. */
  const scripts = () => {
    if (isPage(path)) return scriptsOf(path);
    if (more.length > 0) return [path, ...more].map(script);
    const inFolder = (folder) => {
      try {
        return fs.readdirSync(folder).sort().filter(isPage).map((name) => scriptsOf(paths.join(folder, name)));
      } catch {
        return [];
      }
    };
    const pages = [".", ".."].flatMap((up) => inFolder(paths.join(paths.dirname(path), up)));
    return pages.find((page) => page.some(({ file }) => file === path)) ?? [script(path)];
  };

  /** The value of a global name, as an entry. A word that only looks like one has none. */
  const look = (name) => {
    try {
      return [[name, vm.runInThisContext(name)]];
    } catch {
      return [];
    }
  };

  /** What a module exports, or what a plain script declares. */
  const run = async ({ file, source }, isAlone) => {
    let compiled;
    try {
      compiled = new vm.Script(source, { filename: file });
    } catch {
      return { ...(await import(pathToFileURL(file))) };
    }
    const own = { exports: {} };
    // Among other scripts, one that can also be a module must declare its names as in a browser.
    if (isAlone) Object.assign(globalThis, { module: own, exports: own.exports, require: createRequire(file) });
    compiled.runInThisContext();
    const declared = [...source.matchAll(/^[ \t]*(?:(?:async\s+)?(?:function|const|let|var|class)\s+|window\.)([\w$]+)/gm)];
    const exported = typeof own.exports === "function" ? { default: own.exports } : own.exports;
    return { ...Object.fromEntries(declared.flatMap(([, name]) => look(name))), ...exported };
  };

  /** The names of the script that was named, and those of the others. */
  const load = async (all) => {
    if (all.length > 1 || all.some(({ source }) => /\b(document|window)\./.test(source))) {
      for (const name of BROWSER.split(" ")) Object.defineProperty(globalThis, name, { value: inert, writable: true, configurable: true });
      globalThis.window = globalThis;
    }
    const [own, others] = [{}, {}];
    for (const one of all) {
      const isNamed = one.file === path && !isPage(path);
      try {
        Object.assign(isNamed ? own : others, await run(one, all.length === 1));
      } catch (error) {
        // A browser goes on to the next script.
        if (isNamed) throw error;
        console.error(describe(error));
      }
    }
    return [own, others];
  };

  /** The names of its parameters, and of those the ones that it cannot do without. */
  const signature = (it) => {
    const text = /^class\b/.test(it) ? (/\bconstructor\s*(\(.*)/s.exec(it)?.[1] ?? "") : String(it);
    const [, alone, listed] = /^(?:async\s+)?([\w$]+)\s*=>|\(([^)]*)/.exec(text) ?? [];
    const all = (alone ?? listed ?? "").split(",").map((name) => name.split("=")[0].trim());
    const needs = Array.from({ length: it.length }, (_, at) => all[at] ?? "");
    const plain = needs.filter((name) => !DEPTH.test(name) && !FIXED.some(([pattern]) => pattern.test(name)));
    // A depth with a default keeps it, unless the user gave one.
    return { needs, plain, depthAt: (isDepthGiven ? all : needs).findIndex((name) => DEPTH.test(name)) };
  };

  const argumentsFor = ({ needs, depthAt }, plain, depth) => {
    const rest = [...plain];
    const given = needs.map((name) => (DEPTH.test(name) ? depth : (FIXED.find(([it]) => it.test(name))?.[1] ?? rest.shift())));
    if (depthAt >= 0) given[depthAt] = depth;
    return given;
  };

  /** A function, or a method of an object or of a class. An instance is made once for each side. */
  const botNamed = (name, names) => {
    const [first, method] = name.split(".");
    const owner = names[first];
    const isClass = Boolean(method && owner?.prototype?.[method]);
    const target = method ? (isClass ? owner.prototype : owner)?.[method] : owner;
    if (typeof target !== "function" || target === inert || /^class\b/.test(target)) return [];
    const [takes, makes, instances] = [signature(target), isClass && signature(owner), new Map()];
    const prepare = ({ arguments: [board, ...marks], depth }) => {
      const side = JSON.stringify(marks);
      if (makes && !instances.has(side)) instances.set(side, new owner(...argumentsFor(makes, marks, depth)));
      const given = Object.assign([board], argumentsFor(takes, [board, ...marks], depth));
      return () => target.apply(method ? (instances.get(side) ?? owner) : undefined, given);
    };
    const [source, isToldItsMark] = [String(target), takes.plain.length > 1 || makes.plain?.length > 0];
    return [{ name, source, isToldItsMark, ...takes, takesDepth: takes.depthAt >= 0 || makes.depthAt >= 0, prepare }];
  };

  const botsOf = (names) => Object.keys(names).flatMap((name) => botNamed(name, names));

  /** It has a usual name, or else no rival. */
  const find = (names) => {
    if (wanted) return botNamed(wanted, names).find(({ plain }) => plain.length <= 3);
    let fitting = botsOf(names).filter(({ plain }) => [1, 2].includes(plain.length) && !MOVE.test(plain[1] ?? ""));
    if (isDepthGiven && fitting.some((bot) => bot.takesDepth)) fitting = fitting.filter((bot) => bot.takesDepth);
    const bare = (name) => name.replaceAll("_", "").toLowerCase();
    const named = ["default", ...usual.split(" ")].flatMap((it) => fitting.filter(({ name }) => bare(name) === it));
    // Where a function calls the search, it is the bot.
    const caller = named[0]?.needs.length > 2 ? named.slice(1).find(({ source }) => source.includes(`${named[0].name}(`)) : undefined;
    return caller ?? named[0] ?? (fitting.length === 1 ? fitting[0] : undefined);
  };

  const description = (bot, names, all) => {
    const listing = botsOf(names).map(({ name, needs }) => `${name}(${needs.join(", ")})`).join(", ");
    if (!bot) return { unfit: listing.slice(0, LONGEST_TEXT) || "no functions" };
    const found = all.flatMap(({ source }) => [...source.matchAll(/(["'])([^"'\\\n]{1,8})\1|\b\d{1,2}\b/g)]);
    const constants = [...new Set(found.map(([number, , text]) => text ?? Number(number)))];
    constants.sort((a, b) => String(a).length - String(b).length).splice(40);
    while (Buffer.byteLength(JSON.stringify(constants)) > 3 * LONGEST_TEXT) constants.pop();
    const isOwn = ([name, it]) => constants.includes(it) && (OWN_MARK.test(name) || (BOT.test(name) && typeof it === "string"));
    const ownMark = bot.isToldItsMark ? null : Object.entries(names).find(isOwn)?.[1];
    return { function: bot.name.slice(0, 30), takes_depth: bot.takesDepth, own_mark: ownMark, constants };
  };

  /** Cuts a call short, and gives it the same chance whenever it has the same board. */
  const trials = vm.createContext({});
  const trial = async (call, { seconds, seed }) => {
    const { random } = Math;
    let state = seed + 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    try {
      trials.call = call;
      return await vm.runInContext("call()", trials, { timeout: seconds * 1000 });
    } finally {
      Math.random = random;
    }
  };

  const answer = async (bot, request) => {
    try {
      const call = bot.prepare(request);
      const returned = await (request.seconds ? trial(call, request) : call());
      const text = JSON.stringify(returned ?? null) ?? "";
      return { returned: text.length < LONGEST_TEXT ? returned : text.slice(0, 60) };
    } catch (error) {
      if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { cut_short: true };
      return { raised: describe(error).slice(0, LONGEST_TEXT), error: String(error).slice(0, 100) };
    }
  };

  const main = async () => {
    const all = scripts();
    const [own, others] = await load(all);
    const names = { ...others, ...own };
    const bot = (more.length === 0 && find(own)) || find(names);
    for await (const line of readline.createInterface({ input: requests })) {
      const request = JSON.parse(line);
      write(`${JSON.stringify(bot && request ? await answer(bot, request) : description(bot, names, all))}\n`);
    }
    process.exit(0);
  };

  main().catch((error) => stop(describe(error)));
}
