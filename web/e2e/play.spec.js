import { expect, test } from "./fixtures.js";

test.beforeEach(async ({ game }) => {
  await game.freeze();
  await game.open();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const opponent of ["Ash", "Rook", "Queen"]) {
    for (const rules of ["Classic", "Vanishing"]) {
      test(`a whole match by touch against ${opponent} in ${rules}`, async ({ game }) => {
        await game.choose(opponent, rules);
        await game.playOut((number) => game.square(number).tap());
        const result = await game.status.innerText();
        const counts = [result === "You win", result === `${opponent} wins`, result === "Draw"].map(Number);
        await expect(game.tally).toHaveText(`Wins ${counts[0]} Losses ${counts[1]} Draws ${counts[2]}`);
        await expect(game.comment).not.toBeEmpty();
        await game.button("New match").tap();
        await expect(game.status).toHaveText(`${opponent} starts`);
      });
    }
  }

  test("a newcomer can play Ash at once, and nothing moves as the match goes on", async ({ game, page }) => {
    await expect(page.getByRole("radio", { name: /^Ash/ })).toBeChecked();
    await expect(game.status).toHaveText("You start");
    const essentials = [game.square(1), game.square(9), game.tally];
    for (const part of [...essentials, game.status, game.button("New match")]) await expect(part).toBeInViewport({ ratio: 1 });
    const boxes = () => Promise.all(essentials.map((part) => part.boundingBox()));
    const before = await boxes();
    await game.playOut();
    expect(await boxes()).toEqual(before);
  });
});

test("the bot pauses before it answers, under reduced motion too", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.type("5");
  await page.clock.runFor(400);
  await expect(game.status).toHaveText("Ash's turn");
  await page.clock.runFor(200);
  await expect(game.status).toHaveText("Your turn");
});

for (const [change, act] of Object.entries({
  "a new match": (game) => game.button("New match").click(),
  "another opponent": (game) => game.choose("Rook"),
  "other rules": (game) => game.choose("Vanishing"),
  "the other mark": (game) => game.choose("Play as O"),
})) {
  test(`the bot's old move does not land after ${change}`, async ({ game }) => {
    await game.type("5");
    await act(game);
    await game.think();
    await game.expectBoard(".........");
    await expect(game.status).toHaveText("You start");
  });
}

test("fast taps get one turn", async ({ game, page }) => {
  await page.evaluate(() => document.querySelectorAll(".square").forEach((square) => square.click()));
  await game.expectBoard("X........");
  await game.think();
  await game.expectBoard(/^X\.*O\.*$/);
});

test("a finished match is locked, and counts once however it is pressed or reloaded", async ({ game, page }) => {
  await game.choose("2 players");
  await game.type("14253");
  for (let round = 0; round < 2; round++) {
    await game.type("6789");
    await game.square(9).click();
    await game.expectBoard("XXXOO....");
    await expect(game.status).toHaveText("X wins");
    await expect(game.tally).toHaveText("X 1 O 0 Draws 0");
    await expect(page.locator(".strike")).toHaveCount(1);
    await game.reload();
  }
});

test("a win on the ninth move is a win", async ({ game }) => {
  await game.choose("2 players");
  await game.type("123476985");
  await expect(game.status).toHaveText("X wins");
});

test("the start changes sides only after a finished match, in two alternations", async ({ game }) => {
  await game.playOut();
  await game.choose("Queen", "Vanishing", "Play as O");
  await expect(game.status).toHaveText("Queen starts");
  await expect(game.tally).toHaveText("Wins 0 Losses 0 Draws 0");
  await game.choose("2 players");
  await expect(game.status).toHaveText("X starts");
  await game.type("1");
  await expect(game.status).toHaveText("O's turn");
  await game.button("New match").click();
  await expect(game.status).toHaveText("X starts");
  await game.type("14253");
  await game.button("New match").click();
  await game.reload();
  await expect(game.status).toHaveText("O starts");
});

test("choices and the match in progress survive a reload, even while the bot thinks", async ({ game, page }) => {
  await game.choose("Rook", "Vanishing", "Play as O");
  await game.type("2");
  await game.reload();
  for (const name of [/^Rook/, /^Vanishing/, /^Play as O/]) await expect(page.getByRole("radio", { name })).toBeChecked();
  await game.expectBoard(".O.......");
  await game.think();
  await expect(game.status).toHaveText("Your turn");
});

test("in Vanishing the oldest mark is flagged, cannot be played, and falls", async ({ game, page }) => {
  await game.choose("2 players", "Vanishing");
  await game.type("214635");
  await expect(game.square(2)).toHaveAccessibleName("Square 2, top, X, vanishes next");
  await expect(game.square(3)).toHaveAccessibleDescription("3 turns left");
  await expect(page.getByText("6 of 60")).toBeVisible();
  await game.square(2).click();
  await expect(page.locator(".note")).toContainText("vanishes only after this move");
  await game.type("8");
  await game.expectBoard("O.XXOO.X.");
  await expect(game.square(2).locator(".fallen")).toBeAttached();
  await expect(game.heard.last()).toHaveText("X on 8, bottom. X on 2 vanished. O on 1 goes next.");
});

test("the sixtieth move draws, or wins", async ({ game }) => {
  await game.choose("2 players", "Vanishing");
  await game.type("435891724683179468217395481627549862714536827945683724591682");
  await expect(game.status).toHaveText("Draw");
  await game.button("New match").click();
  await game.type("628935461793284516937245896732514873296148753691475286394758");
  await expect(game.tally).toHaveText("X 1 O 0 Draws 1");
});

test("digits work on any layout, and keys held with a modifier are left alone", async ({ game, page }) => {
  const send = (key) => page.evaluate((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })), key);
  await game.choose("2 players");
  for (const held of ["ctrlKey", "altKey", "metaKey"]) expect(await send({ key: "9", code: "Digit9", [held]: true })).toBe(true);
  await send({ key: "&", code: "Digit1" });
  await send({ key: "2", code: "Digit2", shiftKey: true });
  await game.type(["Numpad7"]);
  await game.square(5).focus();
  await game.type(["ArrowRight", "ArrowRight", "Enter"]);
  await game.expectBoard("XO...OX..");
});

test("the number pad can match its layout, and digits can be switched off", async ({ game, page }) => {
  const toggle = async (name) => {
    await game.link("Settings").click();
    await page.getByRole("checkbox", { name }).click();
    await game.link("Play").click();
    await game.reload();
  };
  await game.choose("2 players");
  await toggle(/^Number pad/);
  await game.type(["Numpad7", "7"]);
  await game.expectBoard("X.....O..");
  await toggle(/^Digit shortcuts/);
  await game.type(["Numpad5", "5"]);
  await game.expectBoard("X.....O..");
});

test("sounds are off until switched on", async ({ game, page }) => {
  await page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await game.choose("2 players");
  await game.type("14");
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await game.link("Settings").click();
  await page.getByRole("checkbox", { name: /^Sounds/ }).check();
  await game.link("Play").click();
  await game.square(2).click();
  expect(await page.evaluate(() => window.tones)).toBe(1);
});

test("a tally is reset only after a confirmation", async ({ game }) => {
  await game.choose("2 players");
  await game.type("14253");
  await game.press("Reset tally");
  await game.press("Cancel");
  await expect(game.tally).toHaveText("X 1 O 0 Draws 0");
  await game.press("Reset tally");
  await game.press("Yes, reset");
  await game.reload();
  await expect(game.tally).toHaveText("X 0 O 0 Draws 0");
});

for (const help of ["Hint", "Take back"]) {
  test(`${help} makes a match practice, as the page warned`, async ({ game, page }) => {
    await game.choose("2 players");
    await game.type("1425");
    await expect(page.locator(".note")).toContainText("makes this a practice match");
    await game.button(help).click();
    await expect(page.locator(".under")).toContainText(help === "Hint" ? "Try the top right corner." : "taken back");
    await game.reload();
    await game.type("53");
    await expect(game.status).toHaveText("X wins");
    await expect(game.tally).toHaveText("X 0 O 0 Draws 0");
    await expect(game.button(help).and(page.locator(":not([aria-disabled])"))).toHaveCount(0);
    await game.button("New match").click();
    await expect(game.status).toHaveText("O starts");
  });
}
