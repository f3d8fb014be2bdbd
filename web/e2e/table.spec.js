// Three games at one table: nothing is lost, or done twice, on the way between them.
import { test as unwatched } from "@playwright/test";
import { expect, Game, test } from "./fixtures.js";
import { serve } from "./programs.js";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const GAMES = ["Classic", "Vanishing", "Four in a Row"];

const labels = (board) => board.locator(".axis > :visible").evaluateAll((all) => all.map((it) => it.dataset.label).join(" "));

test("the start changes sides into and out of Four in a Row, loaded or not", async ({ game }) => {
  await game.open();
  await game.choose("2 players");
  await game.type("14253");
  await game.choose("Four in a Row");
  await game.expectDiscs(0);
  await expect(game.status).toHaveText("O starts");
  await game.type("1212121");
  await game.choose("Vanishing");
  await expect(game.status).toHaveText("X starts");
  await game.reload();
  await expect(game.status).toHaveText("X starts");
});

test("each game keeps its match, through the others, an invitation and a closed tab", async ({ game, context }) => {
  await game.open();
  await game.choose("2 players");
  await game.type("159");
  await game.choose("Vanishing");
  await game.type("28");
  await game.choose("Four in a Row");
  await game.expectDiscs(0);
  await game.type("44");
  await game.choose("Friend by link");
  await game.button("Copy").waitFor();
  await game.choose("2 players");
  await game.expectDiscs(2);
  await game.page.close();

  const later = new Game(await context.newPage());
  await later.open();
  await later.expectDiscs(2);
  await later.choose("Classic");
  await later.expectBoard("X...O...X");
  await later.open("#/play?rules=vanishing");
  await later.expectBoard(".X.....O.");
  await later.open("#/review?rules=four&moves=1212121");
  await later.link("Back to the game").click();
  await later.expectDiscs(2);
  await later.open("#/play?rules=classic");
  await later.expectBoard("X...O...X");
});

test("the ladder moves with the results, and keeps the level that is picked", async ({ game, page }) => {
  const [name, level] = [page.locator(".speech .name"), page.getByLabel("Level", { exact: true })];
  await game.open();
  await game.choose("Ladder");
  await expect(name).toHaveText("Level 1 · no win yet");
  await level.selectOption("10");
  await game.reload();
  await expect(level).toHaveValue("10");
  while ((await game.status.innerText()) !== "Ladder wins") {
    const discs = await page.locator(".place .disc").count();
    await page.locator(".column.open").first().press("Enter");
    await game.expectDiscs(discs + 2);
  }
  await expect(page.locator(".note")).toHaveText("You move down to level 9.");
  await game.press("New match");
  await expect(name).toContainText("Level 9");
  await game.choose("Classic");
  await expect(game.status).toHaveText("Ash starts");
});

test("the arrow keys go to the board after a click on a choice, and stay in the choices after a key", async ({ game }) => {
  await game.open();
  await game.choose("Four in a Row", "2 players");
  await game.expectDiscs(0);
  await game.type(["ArrowRight", "ArrowRight", "ArrowDown"]);
  await expect(game.column(5)).toHaveAccessibleName(/X/);

  await game.open("#/analyze");
  await game.radio("Classic").focus();
  for (const rules of GAMES.slice(1)) {
    await game.type(["ArrowRight"]);
    await expect(game.page).toHaveURL(new RegExp(`rules=${rules.slice(0, 4)}`, "i"));
    await expect(game.radio(rules)).toBeFocused();
    await expect(game.radio(rules)).toBeInViewport();
  }
});

test("a double tap, or Enter held down, is one move", async ({ game, page }) => {
  await game.open("#/play?rules=four");
  await game.choose("2 players");
  await game.column(4).dblclick();
  await game.column(1).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await game.expectDiscs(2);

  await game.open("#/review?moves=1593748&retry=4");
  await game.square(3).dblclick();
  await expect(game.feedback).toContainText("Not quite");
});

test("the daily puzzle has one first try, in any tab", async ({ game, context }) => {
  await game.open("#/practice?rules=four&theme=daily");
  await game.press("Show the answer");
  await expect(game.page.getByRole("status", { name: "Progress" })).toContainText("the answer was shown");
  const later = new Game(await context.newPage());
  await later.open("#/practice?rules=four&theme=daily");
  await expect(later.page.getByRole("status", { name: "Progress" })).toContainText("does not count");
});

test("the answer key is printed alone, with a title and labels", async ({ game, page }) => {
  await page.addInitScript(() => (window.print = () => {}));
  await game.open("#/check?board=XXXOO...O");
  await page.getByLabel("Boards as text").fill("XO..X...O\nXX.......");
  await game.press("Read boards");
  await game.press("Print the answer key");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: /^Answer key/ })).toBeVisible();
  expect(await labels(page.locator(".boards li").first())).toBe("C1 C2 C3 R1 R2 R3");
  await expect(game.verdict).toBeHidden();
});

test("a board with no order of moves shows the discs that cannot come off", async ({ game, page }) => {
  await game.open("#/check?rules=four&board=......./......./......./..X..../..O..../X.O....");
  await expect(game.verdict).toContainText("marked");
  await expect(page.locator(".board .signs")).toHaveAccessibleName(/column 1, row 1.*column 3, row 3/);
  expect(await labels(page.locator(".board"))).toBe("6 5 4 3 2 1");
});

unwatched("while downloads hang, the page says so, a hint costs nothing, and nothing panics", async ({ page }) => {
  const [server, game, faults, held] = [await serve(), new Game(page), [], []];
  page.on("pageerror", (error) => faults.push(error));
  await page.context().route(/pkg\/(book|split_four)/, (route) => held.push(route));
  await game.open(server.url);
  await game.choose("2 players");
  await game.type("14253");
  await game.choose("Four in a Row");
  await expect(game.button("Reset tally")).toBeDisabled();

  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await game.expectDiscs(0);
  await game.press("Hint");
  await expect(game.alert).toContainText("taking long");
  await game.type("1212121");
  await expect(game.tally).toHaveText("X 0 O 1 Draws 0");

  await game.choose("Queen");
  await game.type("1");
  await expect(game.alert).toContainText("taking long");
  await page.context().unrouteAll({ behavior: "ignoreErrors" });
  await game.press("Try again");
  await game.expectDiscs(2);
  expect(faults).toEqual([]);
  server.stop();
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("the first screen has the three games, and practice has its other puzzles", async ({ game }) => {
    await game.open();
    for (const rules of GAMES) await expect(game.radio(rules)).toBeInViewport({ ratio: 1 });
    await game.open("#/practice");
    await expect(game.button("Daily puzzle")).toBeInViewport({ ratio: 1 });
    await game.page.getByRole("button", { name: /^Themes/ }).tap();
    await expect(game.radio("Four in a Row")).toBeInViewport({ ratio: 1 });
  });

  test("Back closes choices that were asked for before they had come", async ({ game, page }) => {
    let release;
    const held = new Promise((done) => (release = done));
    await page.route("**/split_choices-*", (route) => held.then(() => route.continue()));
    await game.open("#/play");
    await game.press("Change opponent, rules or mark");
    release();
    await expect(page.locator(".sheet-open")).toHaveCount(1);
    await page.goBack();
    await expect(page.locator(".sheet-open")).toHaveCount(0);
    await expect(game.square(5)).toBeVisible();
  });

  test("Back closes the choices and keeps what was chosen, and no button covers them", async ({ game, page }) => {
    const [open, sheet] = [() => game.press("Change opponent, rules or mark"), page.locator(".sheet-open")];
    await game.open("#/settings");
    await game.link("Play").tap();
    await open();
    const [list, button] = await Promise.all([page.locator(".scroller").boundingBox(), game.button("To the board").boundingBox()]);
    expect(list.y + list.height).toBeLessThanOrEqual(button.y);
    await game.choose("Friend by link");
    await expect(page).toHaveURL(/join/);
    await page.goBack();
    await expect(sheet).toHaveCount(0);
    await expect(page).toHaveURL(/join/);

    await open();
    await game.choose("Queen", "Vanishing");
    await game.press("To the board");
    await expect.poll(() => page.evaluate(() => history.state)).toBe(true);
    await expect(game.radio("Queen")).toBeChecked();
    await game.type("5");
    const [turn, count] = await Promise.all([game.status.boundingBox(), page.getByText(/of 60/).boundingBox()]);
    expect(turn.x + turn.width + 8).toBeLessThan(count.x);
    await page.goBack();
    await expect(page).toHaveURL(/settings/);
  });
});
