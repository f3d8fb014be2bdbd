import { readFile } from "node:fs/promises";
import { expect, Game, test } from "./fixtures.js";

const fixture = (name) => readFile(new URL(`../../tests/fixtures/${name}`, import.meta.url));

async function secondTab(context) {
  const game = new Game(await context.newPage());
  await game.open();
  return game;
}

async function openWith(game, stored) {
  await game.page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await game.open();
}

async function importFile(game, buffer) {
  await game.link("Settings").click();
  await game.page.getByLabel("Import").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  return game.page.getByRole("status", { name: "Data" });
}

test("two tabs each play their own matches, and both show every result", async ({ game, context }) => {
  await game.open();
  await game.choose("2 players");
  const other = await secondTab(context);
  await game.type("142");
  await other.type("2154");
  await game.reload();
  await game.expectBoard("XX.O.....");
  await Promise.all([game.type("53"), other.type("97")]);
  for (const tab of [game, other]) await expect(tab.tally).toHaveText("X 1 O 1 Draws 0");
});

test("one match open in two tabs counts once", async ({ game, context }) => {
  await game.open();
  await game.choose("2 players");
  await game.type("1425");
  const other = await secondTab(context);
  await Promise.all([game.type("3"), other.type("3")]);
  for (const tab of [game, other]) {
    await tab.reload();
    await expect(tab.tally).toHaveText("X 1 O 0 Draws 0");
  }
});

test("data stored by version 1 opens whole", async ({ game, page }) => {
  await openWith(game, JSON.parse(await fixture("saved-v1.json")));
  await game.expectBoard(".X..X.O..");
  await expect(game.tally).toHaveText("Wins 1 Losses 0 Draws 0");
  await expect(game.alert).toHaveCount(0);
  await game.link("Recent matches").click();
  await expect(page.getByRole("listitem")).toHaveCount(4);
});

test("matches are listed 100 at a time, and all are tallied", async ({ game, page }) => {
  const won = { version: 1, opponent: "ash", rules: "classic", mark: "X", first: "X", moves: "14253", practice: false, reset: false };
  const ids = Array.from({ length: 130 }, (_, number) => `${number}`.padStart(16, "0"));
  await openWith(game, Object.fromEntries(ids.map((id) => [`noughts/result/${id}`, JSON.stringify({ ...won, id, finished_at: Number(id) })])));
  await expect(game.tally).toHaveText("Wins 130 Losses 0 Draws 0");
  await game.link("Recent matches").click();
  await expect(page.getByRole("listitem")).toHaveCount(100);
  await expect(page.getByRole("status", { name: "Listed" })).toContainText("latest 100 of your 130");
  await game.press("Show more");
  await expect(page.getByRole("listitem")).toHaveCount(130);
});

for (const [kind, text, told] of [
  ["damaged", '{"version":1,"mov', /damaged/],
  ["newer", '{"version":2,"moves":"?"}', /newer version/],
]) {
  test(`${kind} data is kept, the player is told, and play goes on`, async ({ game }) => {
    await openWith(game, { "noughts/match": text });
    await expect(game.alert).toHaveText(told);
    await game.choose("2 players");
    await game.type("14253");
    await expect(game.tally).toHaveText("X 1 O 0 Draws 0");
    expect(Object.values(await game.stored())).toContain(text);
  });
}

test("with storage blocked the game plays, and says that it cannot save", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await game.open();
  await expect(game.alert).toContainText("cannot save");
  await game.choose("2 players");
  await game.type("14253");
  await expect(game.tally).toHaveText("X 1 O 0 Draws 0");
});

test("a full quota is told, and the result is saved once there is room", async ({ game, page }) => {
  await game.open();
  await game.choose("2 players");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await game.type("14253");
  await expect(game.alert).toContainText("full");
  await page.evaluate(() => delete localStorage.filler);
  await game.button("New match").click();
  await game.reload();
  await expect(game.tally).toHaveText("X 1 O 0 Draws 0");
});

test("persistence is asked for once there is a record", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.asked = true);
  });
  await game.open();
  await game.choose("2 players");
  await game.type("1425");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await game.type("3");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("an import adds to what is there, once, and an export holds it all", async ({ game, page }) => {
  await game.open();
  await game.choose("2 players");
  await game.type("14253");
  const file = await fixture("export-v1.json");
  await expect(await importFile(game, file)).toContainText("new here: 4");
  await expect(await importFile(game, file)).toContainText("new here: 0");
  await game.reload();

  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Export").click()]);
  const [before, after] = [JSON.parse(file), JSON.parse(await readFile(await download.path()))];
  // The match in progress gets an id of its own.
  const kept = before.entries.filter(([name]) => name !== "noughts/match");
  expect(after).toEqual({ ...before, entries: expect.arrayContaining(kept) });
  expect(after.entries).toHaveLength(before.entries.length + 2);
  await game.link("Play").click();
  await game.expectBoard(".X..X.O..");
});

test("a wrong file is refused and changes nothing", async ({ game }) => {
  await game.open();
  const before = await game.stored();
  const cut = (await fixture("export-v1.json")).subarray(0, 900);
  await expect(await importFile(game, Buffer.from("holiday photos"))).toContainText("not a Noughts export");
  await expect(await importFile(game, cut)).toContainText("damaged or cut short");
  expect(await game.stored()).toEqual(before);
});

test("another tab shows the whole of a large import", async ({ game, context }) => {
  await game.open();
  const other = await secondTab(context);
  const won = { version: 1, opponent: "ash", rules: "classic", mark: "X", first: "X", moves: "14253", practice: false, reset: false };
  const ids = Array.from({ length: 500 }, (_, number) => `${number}`.padStart(16, "0"));
  const entries = ids.map((id) => [`noughts/result/${id}`, JSON.stringify({ ...won, id, finished_at: Number(id) })]);
  await importFile(game, Buffer.from(JSON.stringify({ format: "noughts-export", version: 1, entries })));
  await expect(other.tally).toHaveText("Wins 500 Losses 0 Draws 0");
});
