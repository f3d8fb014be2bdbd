// Times Four in a Row in an unthrottled page, over seeded games.
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { chromiumOptions, noughts, serve } from "./programs.js";
import { fresh, instrument, percentile, quietPage, timeAnalysis } from "./timing.js";

const GAMES = Number(process.argv[2] ?? 100);

/** Runs in the worker, so that its memory can be weighed. */
function exposeMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...sources) => instantiate(...sources).then((made) => ((self.memory = made.instance.exports.memory), made));
}

/** One of the command line's players, as a function from the moves so far to a column. */
function player(name) {
  const bot = spawn(noughts, ["bot", name, "--rules", "four", "--seed", "1"]);
  const answers = createInterface(bot.stdout)[Symbol.asyncIterator]();
  return async (moves) => {
    const board = Array(42).fill(".");
    [...moves].forEach((column, ply) => (board[board.findLastIndex((content, at) => content === "." && at % 7 === column - 1)] = "XO"[ply % 2]));
    bot.stdin.write(`${board.join("")} ${"XO"[moves.length % 2]} ${moves || "-"}\n`);
    return (await answers.next()).value;
  };
}

const samples = { thinking: [], analysis: [], review: [], start: [], task: [], memory: [] };

async function weigh(page) {
  samples.task.push(await page.evaluate(() => window.longestTask));
  samples.memory.push(await page.workers().at(-1).evaluate(() => self.memory.buffer.byteLength / 1e6));
}

async function playQueen(page, choose) {
  const moves = () => page.evaluate(() => JSON.parse(localStorage["noughts/four/match"]).moves);
  const status = page.getByRole("status", { name: "Match" });
  await status.getByText(/^You/).waitFor();
  while (!/win|Draw/.test(await status.innerText())) {
    const before = await moves();
    const press = ([column, discs]) =>
      window.time(
        () => document.getElementById(`column-${column}`).click(),
        () => document.querySelectorAll(".place .disc").length === discs || /win|Draw/.test(window.text("[aria-label=Match]")),
      );
    const time = await page.evaluate(press, [await choose(before), before.length + 2]);
    if ((await moves()).length === before.length + 2) samples.thinking.push(time);
  }
  return moves();
}

/** Runs in the page. A review opens on its turning point, so the deciding mistake may take a press. */
function timeReview({ first, moves }) {
  const isExplained = () => {
    const deciding = [...document.querySelectorAll("button.mistake")].find((row) => row.textContent.includes("decided the game"));
    if (deciding && !deciding.ariaCurrent) return deciding.click();
    return /^(?!.*Working)./.test(window.text("[aria-label=Move]"));
  };
  return window.time(() => (location.hash = `#/review?rules=four&first=${first}&moves=${moves.join("")}`), isExplained);
}

/** Seeded games of Rook against each bot that somebody lost. */
function lostGames() {
  const play = (rival) => execFileSync(noughts, ["match", "rook", rival, "--rules", "four", "--games", `${Math.ceil(GAMES / 3)}`, "--seed", "1", "--json"]);
  const lines = ["rook", "ash", "queen"].flatMap((rival) => `${play(rival)}`.trim().split("\n"));
  return lines.map((line) => JSON.parse(line)).filter((game) => game.moves && game.winner);
}

const [server, browser, players] = [await serve(), await chromium.launch(chromiumOptions), ["rook", "random"].map(player)];

async function instrumented(seed) {
  const page = await quietPage(browser, { serviceWorkers: "block" });
  await page.addInitScript(instrument, seed);
  await page.route("**/pkg/solver-*.js", async (route) => route.fulfill({ contentType: "text/javascript", body: `(${exposeMemory})();${await (await route.fetch()).text()}` }));
  return page;
}

try {
  // A pair of games shares a page, so that each side starts one.
  for (let pair = 0; pair < GAMES / 2; pair++) {
    const page = await instrumented(7919 * (pair + 1));
    samples.start.push(await fresh(page, server.url));
    await page.getByRole("link", { name: "Play", exact: true }).click();
    for (const name of [/^Four in a Row/, /^Queen/]) await page.getByRole("radio", { name }).check();
    const first = await playQueen(page, players[pair % 2]);
    await page.getByRole("button", { name: "New match" }).press("Enter");
    const second = await playQueen(page, players[pair % 2]);
    await weigh(page);

    for (const moves of [first, second]) {
      const plies = 1 + ((samples.analysis.length * 7919) % (moves.length - 1));
      samples.start.push(await fresh(page, server.url));
      samples.analysis.push(await page.evaluate(timeAnalysis, moves.slice(0, plies)));
      await weigh(page);
    }
    await page.close();
  }
  const page = await instrumented(1);
  for (const game of lostGames()) {
    samples.start.push(await fresh(page, server.url));
    samples.review.push(await page.evaluate(timeReview, game));
    await weigh(page);
  }
} finally {
  await browser.close();
  server.stop();
}

const tasks = (when, longest) => [
  [`Longest task ${when}, ms or 0`, longest, 1, 50],
  ["Visits with one over 50 ms", [longest.filter((time) => time > 50).length], 1, 0],
];
const rows = [
  ["Queen's thinking, 95th percentile, ms", samples.thinking, 0.95, 1000],
  ["Queen's thinking, worst, ms", samples.thinking, 1, 4000],
  ["All seven columns, median, ms", samples.analysis, 0.5, 300],
  ["All seven columns, 95th percentile, ms", samples.analysis, 0.95, 3000],
  ["The deciding mistake explained, median, ms", samples.review, 0.5, 1000],
  ["The same, 95th percentile, ms", samples.review, 0.95, 4000],
  ...tasks("while it starts", samples.start),
  ...tasks("after that", samples.task),
  ["The solver's memory, MB", samples.memory, 1, 100],
];
const line = (name, ...cells) => console.log(name.padEnd(44) + cells.map((cell) => `${cell}`.padStart(10)).join(""));
line(`\nFour in a Row in the page, over ${GAMES} games`.padEnd(45), "samples", "measured", "at most");
for (const [name, values, share, limit] of rows) {
  const measured = percentile(values, share);
  line(name, values.length, measured, limit);
  if (measured > limit) process.exitCode = 1;
}
process.exit();
