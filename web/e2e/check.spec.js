import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";

test("the seven examples get their verdicts, and nothing stored changes", async ({ game, page }) => {
  await game.open("#/check");
  const before = await game.stored();
  for (const [example, board, verdict] of [
    ["Empty board", ".........", /^Reachable.*X is next/],
    ["Too many X marks", "XX.......", /^Unreachable.*X has 2 marks and O has none/],
    ["Both sides have a line", "XXXOOO...", /^Unreachable.*top row.*middle row/],
    ["O moved after X won", "XXXOO...O", /^Unreachable.*1, 4, 2, 5, 3.*R3C3.*had O started/],
    ["X to move", "XO..X...O", /^Reachable.*X is next.*1, 2, 5, 9/],
    ["Two lines, one last move", "XOXOXOXOX", /^Reachable.*1-5-9.*3-5-7.*576/],
    ["Full draw", "XOXXOOOXX", /^Reachable.*draw.*nobody is next/],
  ]) {
    await page.getByRole("combobox", { name: "Example" }).selectOption(example);
    await game.button("Load example").click();
    await expect(game.verdict).toBeEmpty();
    await game.expectBoard(board);
    await game.button("Check position").click();
    await expect(game.verdict).toHaveText(verdict);
  }
  expect(await game.stored()).toEqual(before);
});

test("a press cycles a square and withdraws the verdict", async ({ game }) => {
  await game.open("#/check?board=.........");
  await game.button("R1C1, empty").click();
  await expect(game.verdict).toBeEmpty();
  await game.button("R1C1, X").click();
  await game.button("Check position").click();
  await expect(game.verdict).toHaveText(/^Unreachable/);
  await game.choose("O starts");
  await expect(game.verdict).toBeEmpty();
  await game.reload();
  await expect(game.verdict).toHaveText(/^Reachable.*X is next/);
  await game.button("Clear board").click();
  await game.expectBoard(".........");
});

test("a repair takes one press, its history steps, and it leads to analysis", async ({ game, page }) => {
  await game.open("#/check?board=XXXOO...O&first=X");
  await game.button("Repair: Clear R3C3.").click();
  await expect(game.verdict).toHaveText(/^Reachable.*X won/);
  await game.button("Step back").click();
  await expect(page.getByRole("status", { name: "History" })).toContainText("Move 4 of 5: O on 5");
  await expect(game.button("R1C3, X")).toHaveClass(/faded/);
  await game.link("Analyze this position").click();
  await expect(page).toHaveURL(/analyze\?rules=classic&first=X&moves=14253$/);
});

test("pasted text is read, shown as read, and never dropped", async ({ game, page }) => {
  await game.open("#/check");
  const paste = async (text) => {
    await page.getByLabel("Boards as text").fill(text);
    await game.button("Read boards").click();
  };
  const summary = page.getByRole("status", { name: "Worksheet" });
  await paste("[[1, 2, 0],\n [0, 1, 0],\n [0, 0, 2]]");
  await game.expectBoard("XO..X...O");
  await expect(page.getByText("1 was read as X")).toBeVisible();

  await paste("Homework\n\nXO..X...O\nXX.......\nXO..Z...O\n");
  await expect(summary).toHaveText("2 boards: 1 reachable, 1 unreachable. 1 could not be read.");
  await expect(page.getByText(/^Line 5: "Z".*Symbols field/)).toBeVisible();

  await page.getByLabel("Symbols").fill("a,b,c");
  await paste("abccacccb");
  await expect(summary).toHaveText("1 board: 1 reachable, 0 unreachable.");
});

test("the guided tries and the comparison run there and then", async ({ game, page }) => {
  await game.open("#/check");
  const [first, second] = ["First try", "Second try"].map((name) => page.getByRole("status", { name }));
  await expect(first).toHaveText(/^Unreachable/);
  await game.button("Try 1, bottom right, O").click();
  await expect(first).toHaveText(/^Reachable. X won/);
  await game.button("Try 2, centre, X").click();
  await expect(second).toHaveText("Reachable. X is next.");
  await game.button("Try 2, centre, empty").click();
  await expect(second).toHaveText(/^Reachable. X won/);
  await game.button("Run the comparison").click();
  await expect(page.getByRole("status", { name: "Comparison" })).toHaveText(/(5,478 of the 19,683 ways to fill the grid reachable. They agree.*){2}/);
});

test("a board can be linked to, saved and printed", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("#/check?board=XO..X...O");
  await game.button("Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^http.*#\/check\?board=XO\.\.X\.\.\.O&first=X$/);

  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Save image").click()]);
  expect((await readFile(await download.path())).toString("latin1", 1, 4)).toBe("PNG");

  await page.emulateMedia({ media: "print" });
  await expect(game.verdict).toBeVisible();
  await expect(page.locator("nav:visible, .button:visible, textarea:visible")).toHaveCount(0);
});

test("a worksheet keeps its labels and its results, and prints whole", async ({ game, page }) => {
  await game.open("#/check");
  const sheet = Array.from({ length: 120 }, (_, place) => `Q${place + 1}. ${place % 2 ? "XX." : "XO."}/.../...`).join("\n");
  await page.getByLabel("Boards as text").fill(sheet);
  await game.button("Read boards").click();
  const rows = page.locator(".results li:visible");
  await game.reload();
  await expect(rows).toHaveCount(100);
  await expect(rows.nth(1)).toHaveText(/^Q2: Unreachable.*X has 2 marks.*To repair it/);
  await expect(page.getByText("in which X starts")).toBeVisible();

  await page.emulateMedia({ media: "print" });
  await expect(rows).toHaveCount(120);
  await page.emulateMedia({ media: "screen" });
  await page.getByLabel("Boards as text").press("x");
  await expect(rows).toHaveCount(0);
});

test("the answer key holds every row of a long worksheet", async ({ game, page }) => {
  await game.open("#/check");
  await page.evaluate(() => (window.print = () => (window.printed = document.querySelectorAll(".results li").length)));
  await page.getByLabel("Boards as text").fill("XO..X...O\n".repeat(1005));
  await game.press("Read boards");
  await page.getByText("Print the answer key", { exact: true }).click();
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(1005);
});

test("the board's rows and columns are labelled", async ({ game, page }) => {
  await game.open("#/check");
  const label = (number, side) => page.locator(`#square-${number} .mark`).evaluate((mark, side) => getComputedStyle(mark, side).content, side);
  expect([await label(3, "::before"), await label(4, "::after")]).toEqual(['"C3"', '"R2"']);
});

test("a named example is judged with X starting", async ({ game, page }) => {
  await game.open("#/check?first=O");
  await game.button("Load example").click();
  await expect(page.getByRole("radio", { name: "X starts" })).toBeChecked();
});

test("a board of the other game gets a link to that game's page", async ({ game, page }) => {
  await game.open("#/check");
  await page.getByLabel("Boards as text").fill("......./......./......./......./...O.../...X...");
  await game.button("Read boards").click();
  await expect(page.getByText("this seems to be Four in a Row")).toBeVisible();
  await game.link("Open in Four in a Row").click();
  await expect(page).toHaveURL(/#\/check.*rules=four/);
});
