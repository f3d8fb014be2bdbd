// Nothing is lost by a slip or a detour.
import { expect, Game, test } from "./fixtures.js";

test.beforeEach(({ game }) => game.freeze());

/** Leaves the page in each way that there is, and looks at it after each return. */
async function afterEveryDetour(game, examine) {
  const detours = [() => game.reload(), () => game.link("Settings").click().then(() => game.page.goBack())];
  for (const detour of detours) {
    await detour();
    await examine();
  }
}

test("analysis keeps its line, with the moves that lie ahead", async ({ game }) => {
  await game.open("#/analyze");
  await game.type("1259");
  await game.press("Step back");
  await afterEveryDetour(game, () => game.expectBoard("XO..X...."));
  for (const name of ["Play", "Analyze"]) await game.link(name).click();
  await game.press("Step forward");
  await game.expectBoard("XO..X...O");
});

test("the best line does not start again by itself", async ({ game }) => {
  await game.open("#/analyze?moves=15");
  for (const name of ["Play best line", "Step back", "Step forward"]) await game.press(name);
  const board = await game.board();
  await game.think();
  expect(await game.board()).toBe(board);
});

test("a retry is kept, and Back returns to the review", async ({ game, page }) => {
  await game.open("#/review?moves=1593748");
  await game.press("Try again from here");
  await expect(game.feedback).toContainText("Your turn");
  await game.type("2");
  await game.think();
  await afterEveryDetour(game, () => game.expectBoard("XO..O..XX"));
  await page.goBack();
  await expect(page.getByRole("status", { name: "Move" })).toContainText("O took the top right corner");
});

test("a puzzle and the step of a lesson are kept", async ({ game, page }) => {
  await game.open("#/practice?theme=make-fork");
  await game.press("Next puzzle");
  await game.press("Show the answer");
  const board = await game.board();
  await afterEveryDetour(game, () => game.expectBoard(board));

  await game.open("#/learn?lesson=openings");
  await game.press("Next board");
  await expect(page.locator(".board")).toBeFocused();
  await afterEveryDetour(game, () => expect(page.getByText("Board 2 of 3.")).toBeVisible());
});

test("a double tap skips no board", async ({ game, page }) => {
  await game.open("#/learn?lesson=openings");
  await game.button("Next board").dblclick();
  await expect(page.getByText("Board 2 of 3.")).toBeVisible();
});

test("a list keeps its place", async ({ game, page }) => {
  const won = { version: 1, opponent: "ash", rules: "classic", mark: "X", first: "X", moves: "14253", practice: false, reset: false };
  const ids = Array.from({ length: 40 }, (_, number) => `${number}`.padStart(16, "0"));
  const stored = Object.fromEntries(ids.map((id) => [`noughts/result/${id}`, JSON.stringify({ ...won, id, finished_at: Number(id) })]));
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await game.open("#/matches");
  const link = game.link("You win").nth(30);
  await link.click();
  await expect(page.getByText(/^You won after/)).toBeVisible();
  await page.goBack();
  await expect(link).toBeInViewport();
  await expect(link).toBeFocused();
});

test("keys that follow digits go to the board, not to the last control", async ({ game }) => {
  await game.open();
  await game.choose("2 players", "Vanishing");
  await game.type(["1", "2", "ArrowDown"]);
  await game.expectBoard("XO.......");
  await game.button("New match").click();
  await game.type(["5", "9", "Enter"]);
  await game.expectBoard("....X...O");
});

test("a match that a press has cleared comes back with one more", async ({ game, page }) => {
  await game.open();
  await game.choose("2 players");
  await game.type("159");
  for (const clear of [() => game.press("New match"), () => game.choose("Queen")]) {
    await clear();
    await game.expectBoard(".........");
    await game.press("Bring back");
    await game.expectBoard("X...O...X");
    await expect(page.getByRole("radio", { name: /^2 players/ })).toBeChecked();
  }
});

test("controls keep their places when the match ends", async ({ game }) => {
  await game.open();
  const boxes = () => Promise.all(["Take back", "New match"].map((name) => game.button(name).boundingBox()));
  const before = await boxes();
  await game.playOut();
  expect(await boxes()).toEqual(before);
});

test("a match finished in one tab passes the start on in another", async ({ game, context }) => {
  await game.open();
  await game.choose("2 players");
  const other = new Game(await context.newPage());
  await other.open();
  await game.type("14253");
  await expect(other.status).toHaveText("O starts");
});

test("digits go neither behind a question nor to the wrong board", async ({ game, page }) => {
  await game.open();
  await game.choose("2 players");
  await game.type("14253");
  await game.press("New match");
  await game.press("Reset tally");
  await expect(game.button("Cancel")).toBeFocused();
  await game.type(["5", "Escape"]);
  await game.expectBoard(".........");
  await expect(page.getByRole("alertdialog")).toHaveCount(0);

  await game.open("#/check");
  await game.button("Try 1, bottom right, O").focus();
  await game.type("9");
  await expect(game.button("Try 1, bottom right, empty")).toBeVisible();
  await game.expectBoard(".........");
});

test("a page left open past midnight serves the new day's puzzle", async ({ game, page }) => {
  await game.open("#/practice?theme=daily");
  await game.expectBoard("X.....OXO");
  await page.clock.fastForward("12:00:00");
  await expect.poll(() => game.board()).not.toBe("X.....OXO");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 393, height: 852 }, hasTouch: true, isMobile: true });

  test("the face opens every choice, with no scrolling", async ({ game, page }) => {
    await game.open();
    await game.button("Change opponent, rules or mark").tap();
    for (const radio of await page.getByRole("radio").all()) await expect(radio).toBeInViewport({ ratio: 1 });
    await game.choose("Queen", "Vanishing");
    await game.button("To the board").tap();
    await expect(game.square(9)).toBeInViewport({ ratio: 1 });
  });

  test("the result of a press is in view", async ({ game, page }) => {
    await game.open("#/analyze");
    await page.getByRole("button", { name: /^8 Draw/ }).tap();
    await expect(game.square(8)).toBeInViewport({ ratio: 1 });
    await game.open("#/check");
    await page.getByLabel("Boards as text").fill("XO..X...O\nXX.......");
    for (const [button, name] of [["Read boards", "Worksheet"], ["Run the comparison", "Comparison"]]) {
      await game.press(button);
      await expect(page.getByRole("status", { name })).toBeInViewport();
    }
  });
});

test.describe("in a short window", () => {
  test.use({ viewport: { width: 390, height: 664 } });
  const scrolled = (page) => page.evaluate(() => scrollY);

  const readBoards = async (game) => {
    await game.page.getByLabel("Boards as text").fill("XO..X...O\n".repeat(9));
    await game.press("Read boards");
  };
  for (const [address, last, prepare] of [
    ["#/play", "Recent matches"],
    ["#/play?rules=four", "Recent matches"],
    ["#/analyze?rules=four&first=X&moves=4453", "Every move loses"],
    ["#/review?rules=four&first=X&moves=4455673", "Who was winning"],
    ["#/check", "9 boards", readBoards],
  ]) {
    test(`${address} comes back to where it was scrolled, though it grows as it loads`, async ({ game, page }) => {
      await game.open(address);
      await prepare?.(game);
      await page.getByText(last).first().waitFor();
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight - innerHeight - 20));
      const distance = await scrolled(page);
      expect(distance).toBeGreaterThan(100);

      await page.reload();
      await expect.poll(() => scrolled(page)).toBe(distance);
      await page.evaluate(() => (location.hash = "#/learn"));
      await expect(page.getByRole("heading", { name: "Learn" })).toBeInViewport();
      await page.goBack();
      await expect.poll(() => scrolled(page)).toBe(distance);
    });
  }

  test("a place that was come back to is let go once the player acts", async ({ game, page }) => {
    await game.open("#/analyze");
    await page.getByText("Moves for X").waitFor();
    await page.evaluate(() => scrollTo(0, 400));
    await page.reload();
    await expect.poll(() => scrolled(page)).toBe(400);
    await game.square(5).click();
    await page.getByText("Moves for O").waitFor();
    await expect(game.square(5)).toBeInViewport();
  });

  test("a choice by arrow key stays in view while the solver's answers come", async ({ game, page }) => {
    await game.open("#/analyze?moves=15");
    await page.getByRole("radio", { name: "Classic" }).press("ArrowLeft");
    await page.getByText("Win in 21").last().waitFor();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(page.getByRole("radio", { name: "Four in a Row" })).toBeFocused();
    await expect(page.getByRole("radio", { name: "Four in a Row" })).toBeInViewport();
  });

  test("Back from a row of analysis that has the focus leaves the page working", async ({ game, page }) => {
    await game.open();
    await game.link("Analyze").click();
    await page.getByRole("button", { name: /^8 Draw/ }).focus();
    await page.goBack();
    await game.link("Settings").click();
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  });
});
