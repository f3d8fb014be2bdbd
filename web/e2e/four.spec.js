import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test as unwatched } from "@playwright/test";
import { expect, Game, test } from "./fixtures.js";
import { exported, isControlled, staticHost } from "./hosts.js";
import { serve } from "./programs.js";

const X_WINS = "1212121";
/** It is just past the book, where the searches are longest. */
const HARD = "27772261717";

async function start(game, opponent, address) {
  await game.open(address);
  await game.choose(opponent, "Four in a Row");
  await game.expectDiscs(0);
}

async function exportFile(game) {
  await game.link("Settings").click();
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.page.getByRole("button", { name: /^Export/ }).click()]);
  return readFile(await download.path());
}

test("two players play by keys, arrows and taps, and a full column costs no turn", async ({ game, page }) => {
  await start(game, "2 players");
  await game.type("7777777");
  await expect(page.locator(".note")).toContainText(/column 7 is full/i);
  await expect(game.status).toHaveText("X's turn");
  await expect(game.column(7)).toHaveAccessibleName(/full$/);

  await game.type(["ArrowLeft", "ArrowDown"]);
  await expect(game.column(6)).toHaveAccessibleName(/X/);
  await game.button("Take back").click();
  await game.expectDiscs(6);
  await game.press("New match");
  await game.column(1).click({ position: { x: 20, y: 10 } });
  await game.type(X_WINS.slice(1));
  await expect(game.heard.last()).toContainText(/column 1.*Four /s);

  await game.reload();
  await expect(game.status).toHaveText("X wins");
  await expect(game.tally).toHaveText("X 1 O 0 Draws 0");
  await game.press("New match");
  await expect(game.status).toHaveText("O starts");
  await game.choose("Classic");
  await expect(game.tally).toHaveText("X 0 O 0 Draws 0");
});

test("Queen beats a careless player on a phone, with no scrolling, and the review says why", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await start(game, "Queen");
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [game.column(1), game.column(7), game.status, game.tally, game.button("New match")]) await expect(part).toBeInViewport({ ratio: 1 });

  while ((await game.status.innerText()) !== "Queen wins") {
    const discs = await page.locator(".place .disc").count();
    await page.locator(".column.open").first().click();
    await game.expectDiscs(discs + 2);
  }
  await expect(game.tally).toHaveText("Wins 0 Losses 1 Draws 0");
  await game.link("Review").click();
  await expect(page.getByText(/^Queen won .*You had a win at move 1\./)).toBeVisible();
  await page.getByRole("button", { name: /^Move 1,/ }).click();
  await expect(page.getByRole("status", { name: "Move" })).toContainText("You played column 1, which turns a win into a loss.");
  await game.press("Try again from here");
  await game.column(4).click();
  await expect(game.feedback).toContainText("That holds");
});

test("a game lost with no mistake opens on its trap, with a lesson and a retry", async ({ game, page }) => {
  await game.open("#/review?rules=four&first=O&moves=44444455362");
  await expect(page.getByRole("status", { name: "Move" })).toContainText(/Move 8\..*fork in columns 2 and 6/);
  await expect(game.link("Lesson: The open three")).toBeVisible();
  await game.press("Try again from here");
  await game.column(6).click();
  await game.expectDiscs(9);
  await game.press("Show the answer");
  await expect(game.feedback).toContainText("Queen can no longer win by move 11.");
});

test("a plan is drawn, shown in a few presses, followed and defended against", async ({ game, page }) => {
  const review = "#/review?rules=four&moves=3524424544455335523223137617726766667711";
  await game.open(review);
  await expect(page.getByRole("status", { name: "Move" })).toContainText(/Move 17\..*plays on top/);
  await expect(page.locator(".board").getByRole("img")).toHaveAccessibleName(/winning place in column 1, row 4/);
  await game.press("Show me");
  for (let presses = 1; !(await game.button("Done").count()); presses++) {
    expect(presses).toBeLessThan(7);
    await expect(page.getByRole("status", { name: "Move" })).toContainText(`step ${presses} of`);
    await game.press("Next step");
  }
  await expect(page.locator(".strike")).not.toHaveCount(0);

  await game.press("Try the plan");
  await expect(game.feedback).toContainText(/Play on top|block it first/);
  await game.press("Defend instead");
  await game.expectDiscs(18);
  await game.column(7).click();
  await expect(game.feedback).toContainText("Queen played column 7: on top.");
});

test("a hint and a story are drawn on the board", async ({ game, page }) => {
  await start(game, "2 players");
  await game.type("121212");
  await game.button("Hint").click();
  await expect(page.getByRole("status", { name: "Hint" })).toContainText(/column 1/i);

  await game.open("#/analyze?rules=four&moves=4455");
  await game.press("Show me");
  await game.expectDiscs(5);
  await expect(page.locator(".board .signs svg")).toBeVisible();
});

test("analysis names each column's result in words, and reads a pasted game", async ({ game, page }) => {
  await game.open("#/analyze?rules=four");
  const results = ["Loss in 20", "Loss in 21", "Draw", "Win in 21", "Draw", "Loss in 21", "Loss in 20"];
  for (const [place, result] of results.entries()) await expect(game.column(place + 1)).toHaveAccessibleDescription(result);

  await page.getByLabel("Paste a game").fill("4 4 5 5");
  await game.button("Read game").click();
  await expect(game.column(3)).toHaveAccessibleDescription("Win in 2");
  await expect(page).toHaveURL(/rules=four&first=X&moves=4455$/);

  await game.open("#/analyze?rules=four&moves=7344444335375654555");
  await game.press("Show winning places");
  await expect(page.getByRole("status", { name: "Last move" })).toContainText("and column 6, row 3 (odd). O has no winning place.");

  await page.getByLabel("Paste a game").fill("https://example.org/#/review?rules=vanishing&moves=25");
  await game.button("Read game").click();
  await game.expectBoard(".X..O....");
});

test("a search that nobody needs gives way, and its answer is never shown", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.asked = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.asked.push(message);
      post.call(this, message);
    };
  });
  await game.open(`#/analyze?rules=four&moves=${HARD}`);
  await expect(page.getByRole("progressbar", { name: "Solving" })).toBeAttached();
  await game.link("Check").click();
  await expect.poll(() => page.evaluate(() => window.asked.at(-1))).toBe("");
  await game.open("#/analyze?rules=four&moves=4455");
  await expect(game.column(6)).toHaveAccessibleDescription("Win in 2");
});

test("any board can be set up, checked, repaired and stepped through", async ({ game, page }) => {
  await game.open("#/check");
  await game.choose("Four in a Row");
  await page.locator("#place-4-2").click();
  await game.button("Check position").click();
  await expect(game.verdict).toHaveText(/^Unreachable/);
  await page.getByRole("button", { name: /^Repair/ }).first().click();
  await expect(game.verdict).toHaveText(/^Reachable/);

  await page.getByLabel("Example").selectOption("Just two orders");
  await game.press("Load example");
  await game.press("Check position");
  await game.button("Step back").click();
  await expect(page.getByRole("status", { name: "History" })).toContainText("Move 5 of 6");
});

test("a lesson and a puzzle are played and counted", async ({ game, page }) => {
  await game.open("#/learn?rules=four&lesson=centre");
  await game.column(4).click();
  await expect(page.getByRole("status", { name: "Progress" })).toContainText(/done|finished/);

  await game.open("#/practice?rules=four&theme=win-now");
  await game.press("Show the answer");
  await expect(game.feedback).toContainText(/The answer is column \d/);
});

unwatched("without its solver the page says so, keeps the match, and plays the others", async ({ page }) => {
  const [server, game] = [await serve(), new Game(page)];
  await page.context().route("**/pkg/book-*", (route) => route.abort());
  await start(game, "Rook", server.url);
  await game.type("4");
  await game.expectDiscs(2);
  await game.choose("Queen");
  await game.type("1");
  await expect(game.alert).toContainText("The solver could not start");
  await game.expectDiscs(1);

  await page.context().unrouteAll();
  await game.button("Try again").click();
  await game.expectDiscs(2);

  await page.workers().at(-1).evaluate(() => setTimeout(close));
  await game.type("7");
  await expect(game.alert).toContainText("or has stopped");
  await game.reload();
  await game.expectDiscs(4);
  server.stop();
});

test("an export brings its matches to another browser", async ({ game, browser, server }) => {
  await start(game, "2 players");
  await game.type(X_WINS);
  await game.press("New match");
  await game.type("44");
  const buffer = await exportFile(game);

  const other = new Game(await browser.newPage());
  await other.open(`${server.url}#/settings`);
  await other.page.getByLabel("Import").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  await expect(other.page.getByRole("status", { name: "Data" })).toContainText("new here: 1.");
  await other.link("Play").click();
  await other.expectDiscs(2);
  await expect(other.tally).toHaveText("X 1 O 0 Draws 0");
  await other.link("Recent matches").click();
  await expect(other.page.getByRole("listitem")).toContainText("Four in a Row");
  await other.page.close();
});

test("a tab of the first release, beside this one, damages nothing", async ({ game, context }) => {
  const archive = spawnSync("git", ["archive", "fd5ec38:site"], { cwd: "..", maxBuffer: 2 ** 26 });
  test.skip(archive.status !== 0, "this copy has no history");
  const folder = exported();
  mkdirSync(`${folder}/first`);
  execFileSync("tar", ["-x", "-C", `${folder}/first`], { input: archive.stdout });
  const [host, old] = [await staticHost(folder), new Game(await context.newPage())];
  await old.open(`${host.url}first/index.html`);
  await old.choose("2 players");
  await old.type("142");

  await start(game, "2 players", host.url);
  await game.type(X_WINS);
  await expect(game.tally).toHaveText("X 1 O 0 Draws 0");
  const own = async () => Object.entries(await game.stored()).filter(([name]) => name.includes("/four/")).sort();
  const before = await own();
  await old.reload();
  await old.type("53");
  await expect(old.tally).toHaveText("X 1 O 0 Draws 0");
  await expect(old.alert).toHaveCount(0);
  expect(JSON.parse(await exportFile(old)).entries).toEqual(expect.arrayContaining(before));

  expect(await own()).toEqual(before);
  await game.reload();
  await game.link("Recent matches").click();
  await expect(game.page.getByRole("listitem")).toHaveCount(2);
  host.stop();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("its files come when it is chosen, work offline, and the book outlasts a release", async ({ game, page }) => {
    const host = await staticHost(exported());
    const kept = () => page.evaluate(async () => (await (await caches.open((await caches.keys()).at(-1))).keys()).map(({ url }) => url).join());
    await game.open(host.url);
    await isControlled(page);
    expect(host.asked.join()).not.toMatch(/four|solver|book/);
    await game.choose("Four in a Row");
    await expect.poll(kept).toMatch(/solver-\w+\.wasm.*four/);

    Object.assign(host, { release: "later", asked: [] });
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(game.alert).toContainText("A new version");
    expect(host.asked.join()).not.toMatch(/book/);
    host.stop();
    await game.reload();
    await game.choose("Queen");
    await game.column(1).click();
    await game.expectDiscs(2);
  });
});
