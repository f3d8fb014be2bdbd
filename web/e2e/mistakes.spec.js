import { expect, test } from "./fixtures.js";

/** O walks into the trap of opposite corners, and lets an open three be made. */
const [TRAPPED, OPEN_THREE] = [["noughts/", "classic", "1593748"], ["noughts/four/", "four", "4455673"]];

/** Stores matches that the player lost as O, packed as a full storage has them. */
function store(page, matches) {
  const packs = {};
  for (const [number, [folder, rules, moves]] of matches.entries()) {
    (packs[`${folder}pack/0`] ??= []).push(`${`${number}`.padStart(16, "0")} ${(number + 1).toString(16)} r${rules[0]}OX-- ${moves}`);
  }
  const stored = Object.entries(packs).map(([name, items]) => [name, JSON.stringify({ version: 1, items })]);
  return page.addInitScript((stored) => Object.assign(localStorage, stored), Object.fromEntries(stored));
}

const status = (game, name) => game.page.getByRole("status", { name });

test("with no matches it says how to get some, and fetches nothing of Four in a Row", async ({ game, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.open("#/practice");
  await game.link("Your mistakes").click();
  await expect(page.getByText("No puzzles yet")).toBeVisible();
  await expect(status(game, "Due")).toHaveText("0 due");
  expect(asked.join()).not.toMatch(/four|solver|book/);
});

test("mistakes of every game become puzzles, which come back, and a summary leads to the lessons", async ({ game, page }) => {
  await page.clock.install();
  await store(page, [OPEN_THREE, ["noughts/", "classic", "3571968"], TRAPPED]);
  await game.open("#/practice?theme=mistakes");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your mistakes");
  await expect(status(game, "Due")).toHaveText("2 due");
  await game.expectBoard("X...O...X");
  await game.type("3");
  await expect(status(game, "Progress")).toContainText("comes back in 5 minutes");

  await game.press("Next puzzle");
  await game.expectDiscs(3);
  await expect(status(game, "Task")).toContainText("keeps the win");
  await game.type("3");
  await expect(status(game, "Progress")).toContainText("comes back in 1 day");
  await game.reload();
  await expect(page.getByText("Nothing is due")).toBeVisible();
  await page.clock.fastForward("05:01");
  await game.expectBoard("X...O...X");

  const habit = page.getByRole("list", { name: "What you miss most" }).getByRole("listitem").first();
  await expect(habit).toContainText(/Forks allowed.*2 times in 2 matches/);
  await habit.getByRole("link").click();
  await expect(page).toHaveURL(/lesson=trap/);
});

test("of 25,000 matches it examines the latest, once", async ({ game, page }) => {
  await store(page, Array.from({ length: 25_000 }, (_, number) => (number % 2 ? TRAPPED : OPEN_THREE)));
  await game.open("#/practice?theme=mistakes");
  await expect(page.getByText("200 times in 200 matches")).toHaveCount(2, { timeout: 60_000 });
  await page.context().route("**/pkg/book-*", () => {});
  await game.reload();
  await expect(page.getByText("200 times in 200 matches")).toHaveCount(2);
});
