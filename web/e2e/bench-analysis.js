// Times all seven columns on positions from games between strong players, beside the released build.
import { deepEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { chromiumOptions, noughts, serveBy } from "./programs.js";
import { fresh, instrument, percentile, quietPage, timeAnalysis } from "./timing.js";

const [released, GAMES] = [process.argv[2], Number(process.argv[3] ?? 110)];
const [GAIN, LIMIT] = [2, 500];

/** One from each game, at plies 8 to 18 in turn. Earlier ones are in the book, and later ones are quick. */
function positions() {
  const lines = execFileSync(noughts, ["match", "level9", "level10", "--rules", "four", "--games", `${GAMES}`, "--seed", "1", "--json"]);
  const games = `${lines}`.trim().split("\n").map((line) => JSON.parse(line).moves);
  return games.filter(Boolean).map((moves, number) => moves.slice(0, 8 + (number % 11)).join(""));
}

const results = () => [...document.querySelectorAll(".column.open")].map(({ id }) => window.text(`#${id}-notes`).match(/\w+ in \d+|Draw|now/)[0]);

const browser = await chromium.launch(chromiumOptions);
const sides = await Promise.all([released, noughts].map(async (program) => ({ server: await serveBy(program), times: [] })));
try {
  const page = await quietPage(browser, { serviceWorkers: "block" });
  await page.addInitScript(instrument, 1);
  for (const moves of positions()) {
    const answers = [];
    for (const { server, times } of sides) {
      await fresh(page, server.url);
      times.push(await page.evaluate(timeAnalysis, moves));
      answers.push(await page.evaluate(results));
    }
    deepEqual(answers[1], answers[0], `the builds differ on ${moves}`);
  }
} finally {
  await browser.close();
  sides.forEach(({ server }) => server.stop());
}

console.log(`\nAll seven columns in ${GAMES} strong positions: the released build, and this one`);
for (const [name, share] of [["median", 0.5], ["95th percentile", 0.95], ["worst", 1]]) {
  const [before, after] = sides.map(({ times }) => percentile(times, share));
  const isMissed = share === 0.95 && (before < GAIN * after || after > LIMIT);
  console.log(`  ${name.padEnd(16)} ${before} ms, ${after} ms, ${(before / after).toFixed(1)}×${isMissed ? `: MISSED ${GAIN}× or ${LIMIT} ms` : ""}`);
  if (isMissed) process.exitCode = 1;
}
