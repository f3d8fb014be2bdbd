import { expect, test } from "./fixtures.js";

const ROUNDS = 12;
const ACTIONS_PER_ROUND = 200;

/** Runs in the page: acts at random, and returns the matches that it saw finish. */
async function actAtRandom(actions) {
  const pick = (items) => items[Math.floor(Math.random() * items.length)];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => document.querySelector(selector)?.textContent.trim();

  const settle = () => window.scheduler.postTask(() => {});
  const go = async (address) => {
    if (location.hash === address) return;
    const arrived = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = address;
    await arrived;
    do await settle();
    while (document.querySelector(".waiting"));
  };
  const press = () => pick(all(".square"))?.click();
  const key = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pick([..."123456789b"]), bubbles: true }));
  const wait = () => window.fireTimers();
  const anyButton = () => pick(all("main button").filter((button) => !/reset|Change|Print|Save|Export|Copy|comparison/i.test(button.textContent)))?.click();
  const change = () => pick(all("main label:has([type=radio])").filter((label) => !/Four in a Row|by link/.test(label.textContent)))?.control.click();
  const wander = async () => {
    await go(pick(["#/analyze", "#/check", "#/learn?lesson=tips", "#/practice", "#/review?moves=1593748", "#/matches"]));
    for (let step = 0; step < 12; step++) {
      pick([press, key, wait, anyButton, change])();
      await settle();
    }
    await go("#/play");
  };
  const choices = [...Array(14).fill([press, key, wait]).flat(), anyButton, change, wander];
  const isOver = () => /win|Draw/.test(text("[aria-label=Match]"));
  const newMatch = () => all("button").find((button) => button.textContent === "New match").click();

  const finished = [];
  for (let action = 0; action < actions; action++) {
    const wasOver = isOver();
    await (wasOver && Math.random() < 0.3 ? newMatch : pick(choices))();
    await settle();
    if (!wasOver && isOver() && !text(".under").includes("is practice")) {
      const [opponent, rules] = all("label:has(:checked) .name").map((name) => name.textContent.trim());
      const result = text("[aria-label=Match]");
      finished.push([`${opponent}/${rules}`, result === "Draw" ? 2 : /^(You|X) /.test(result) ? 0 : 1]);
    }
  }
  return finished;
}

/** Runs in the page before it loads: seeds all chance, and holds the bots' timers until asked. */
function takeControl() {
  let state = Number(window.name || 1) * 7919;
  window.name = `${Number(window.name || 1) + 1}`;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const timers = new Map();
  let count = 0;
  window.setTimeout = (callback) => (timers.set(++count, callback), count);
  window.clearTimeout = (id) => timers.delete(id);
  window.fireTimers = () => [...timers].forEach(([id, callback]) => timers.delete(id) && callback());
}

test("after thousands of random actions, the tallies equal the matches finished", async ({ game, page }) => {
  test.slow();
  await page.addInitScript(takeControl);
  await game.open("#/play");
  const finished = [];
  for (let round = 0; round < ROUNDS; round++) {
    finished.push(...(await page.evaluate(actAtRandom, ACTIONS_PER_ROUND)));
    await game.reload();
  }
  expect(finished.length).toBeGreaterThan(18);

  for (const opponent of ["Ash", "Rook", "Queen", "2 players"]) {
    for (const rules of ["Classic", "Vanishing"]) {
      await game.choose(opponent, rules);
      const count = (column) => finished.filter(([tally, result]) => tally === `${opponent}/${rules}` && result === column).length;
      expect((await game.tally.innerText()).match(/\d+/g).map(Number)).toEqual([0, 1, 2].map(count));
    }
  }
});
