import { expect, Game, letTurnsPass, test } from "./fixtures.js";

const ROUNDS = 12;
const ACTIONS_PER_ROUND = 200;
const GAMES = ["Classic", "Vanishing", "Four in a Row"];

/**
 * Runs in the page: acts at random, and adds to the log what it saw. `log.kept` has the board of each
 * game's unfinished match, which must be there whenever that game is come back to.
 */
async function actAtRandom({ actions, log }) {
  const pick = (items) => items[Math.floor(Math.random() * items.length)];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => document.querySelector(selector)?.textContent.trim();
  const chosen = (group) => text(`label:has([name=${group}]:checked) .name`);
  const places = () => all(".square, .column");
  const board = () => places().map((place) => place.ariaLabel).join();
  const isOver = () => /win|Draw/.test(text("[aria-label=Match]"));
  const button = (name) => all("button").find((it) => it.textContent.trim() === name && !it.ariaDisabled);

  const settle = async () => {
    // The solver's answers and the page's parts are waited for, so that the run is the same each time.
    const pause = (delay) => window.scheduler.postTask(() => {}, { delay });
    await pause(0);
    while (document.querySelector(".waiting, .working")) await pause(10);
  };
  const go = async (address) => {
    if (location.hash === address) return;
    const arrived = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = address;
    await arrived;
    await settle();
  };
  const expectKept = (how) => {
    const kept = log.kept[chosen("rules")];
    if (kept === undefined) return;
    log.returns++;
    if (kept !== board()) log.faults.push(`${chosen("rules")} lost its match ${how}`);
  };

  const press = () => pick(places())?.click();
  const doubleTap = async () => {
    const place = pick(places());
    if (!place) return;
    const { x, y } = place.getBoundingClientRect();
    const tap = async (detail) => {
      place.dispatchEvent(new MouseEvent("click", { detail, clientX: x, clientY: y, bubbles: true, cancelable: true }));
      await settle();
      return board() + text(".coach");
    };
    if ((await tap(1)) !== (await tap(2)) && !location.hash.includes("check")) log.faults.push(`a double tap counted twice at ${location.hash}`);
  };
  const key = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pick([..."123456789b"]), bubbles: true }));
  const wait = () => window.fireTimers();
  const anyButton = () => pick(all("main button").filter((it) => !/reset|Change|Themes|To the board|Print|Save|Export|Copy|comparison/i.test(it.textContent)))?.click();
  const change = () => pick(all("main label:has([type=radio]:not([name=rules]))").filter((label) => !/by link/.test(label.textContent)))?.control.click();
  const cross = async () => {
    pick(all("[name=rules]")).click();
    await settle();
    expectKept("while another was played");
  };
  const follow = async () => {
    await go(`#/play?rules=${pick(["classic", "vanishing", "four"])}`);
    expectKept("behind a link");
  };
  const wander = async () => {
    const pages = ["#/analyze?", "#/check?", "#/learn?lesson=rules&", "#/practice?", "#/practice?theme=mistakes&"];
    await go(pick([...pages, ...pages.slice(1).map((page) => `${page}rules=four`), "#/review?moves=1593748", "#/matches"]));
    for (let step = 0; step < 12; step++) {
      await pick([press, doubleTap, key, wait, anyButton, change])();
      await settle();
    }
    await go("#/play");
    expectKept("while another page was open");
  };
  const choices = [...Array(9).fill([press, doubleTap, key, wait, wait]).flat(), anyButton, change, cross, cross, follow, wander];

  await settle();
  expectKept("with its tab");
  for (let action = 0; action < actions; action++) {
    const [wasOver, rules] = [isOver(), chosen("rules")];
    await (wasOver && Math.random() < 0.3 ? () => button("New match").click() : pick(choices))();
    await settle();
    if (!wasOver && isOver() && rules === chosen("rules") && !text(".under").includes("is practice")) {
      const result = text("[aria-label=Match]");
      log.finished.push([`${chosen("opponent")}/${rules}`, result === "Draw" ? 2 : /^(You|X) /.test(result) ? 0 : 1]);
    }
    log.kept[chosen("rules")] = button("Take back") ? board() : undefined;
  }
  return log;
}

/** Runs in the page before it loads: seeds all chance, and holds the bots' timers until asked. */
function takeControl() {
  if (location.href === "about:blank") return;
  localStorage.loads = Number(localStorage.loads ?? 0) + 1;
  let state = localStorage.loads * 7919;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const timers = new Map();
  let count = 0;
  window.setTimeout = (callback) => (timers.set(++count, callback), count);
  window.clearTimeout = (id) => timers.delete(id);
  window.fireTimers = () => [...timers].forEach(([id, callback]) => timers.delete(id) && callback());
}

test("after thousands of random actions across games and tabs, no match is lost and each counts once", async ({ context }) => {
  test.slow();
  await context.addInitScript(takeControl);
  await context.addInitScript(letTurnsPass);
  let game = new Game(await context.newPage());
  await game.open("#/play");
  let log = { finished: [], kept: {}, returns: 0, faults: [] };
  for (let round = 0; round < ROUNDS; round++) {
    log = await game.page.evaluate(actAtRandom, { actions: ACTIONS_PER_ROUND, log });
    if (round % 2) {
      await game.reload();
    } else {
      await game.page.close();
      game = new Game(await context.newPage());
      await game.open("#/play");
    }
  }
  expect(log.faults).toEqual([]);
  expect(log.returns).toBeGreaterThan(50);

  for (const rules of GAMES) {
    expect(log.finished.filter(([tally]) => tally.endsWith(rules)).length).toBeGreaterThan(2);
    await game.choose(rules);
    for (const opponent of ["Ash", "Rook", "Queen", "2 players", ...(rules === "Four in a Row" ? ["Ladder"] : [])]) {
      await game.choose(opponent);
      const count = (column) => log.finished.filter(([tally, result]) => tally === `${opponent}/${rules}` && result === column).length;
      await expect.poll(async () => (await game.tally.innerText()).match(/\d+/g).map(Number)).toEqual([0, 1, 2].map(count));
    }
  }
});
