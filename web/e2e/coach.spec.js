import { execFileSync } from "node:child_process";
import { expect, test } from "./fixtures.js";
import { noughts } from "./programs.js";

test.beforeEach(({ game }) => game.freeze());

test("analysis shows values and reasons, steps, and plays out the best line", async ({ game, page }) => {
  await game.open("#/analyze");
  const outlook = page.getByRole("status", { name: "Outlook" });
  await game.type("1259");
  await expect(page).toHaveURL(/moves=1259$/);
  await expect(outlook).toContainText("X can force a win in 2 moves");
  await expect(game.square(7)).toHaveAccessibleDescription("Win in 2");
  await expect(game.square(3)).toHaveAccessibleDescription("Draw");
  await page.getByRole("button", { name: /^7 Win in 2.*fork/ }).hover();
  await expect(page.locator(".board .threat")).toHaveCount(2);

  await game.button("Step back").click();
  await game.expectBoard("XO..X....");
  await game.button("Step forward").click();
  await game.button("Play best line").click();
  await game.think();
  await game.think();
  await expect(outlook).toHaveText("X has won.");
  await game.choose("Vanishing", "O starts");
  await expect(outlook).toHaveText("O to move. O can force a win in 7 moves.");
});

test("a bad link names the move, shows text as text, and harms nothing", async ({ game, page }) => {
  await game.open();
  await game.type("5");
  const before = await game.stored();
  await game.open("#/analyze?moves=1251");
  await expect(game.alert).toContainText("Move 4 (O on 1) is illegal");
  await game.open("#/check?board=<img src=x>");
  await expect(game.alert).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
  expect(await game.stored()).toEqual(before);
});

test("a finished match is reviewed, retried against Queen, and kept", async ({ game, page }) => {
  await game.open();
  await game.choose("2 players");
  await game.type("1593748");
  await game.link("Review").click();
  await expect(game.button("Move 4, O on 3, a mistake: X is winning")).toBeVisible();
  await expect(page.getByText(/edge would have kept the draw/)).toBeVisible();

  await game.press("Try again from here");
  await expect(page.getByText("would have kept")).toHaveCount(0);
  await expect(game.feedback).toHaveText("Your turn.");
  await game.type("7");
  await game.think();
  await expect(game.feedback).toContainText("Not quite");
  await game.expectBoard("X.X.O.O.X");
  await game.button("Try again").click();
  await game.type("2");
  await expect(game.feedback).toContainText("That holds");
  await game.think();
  await game.type("4");
  await expect(game.feedback).toContainText("It slipped when you took the left edge.");
  await game.button("Take back").click();
  await game.expectBoard("XO..O..XX");

  await game.link("Play").click();
  await expect(game.tally).toHaveText("X 1 O 0 Draws 0");
  await game.link("Recent matches").click();
  await game.link("X wins").click();
  await expect(page).toHaveURL(/review\?rules=classic&first=X&moves=1593748$/);
});

test("a review opens on the deciding move, draws its reason, and plays the story out", async ({ game, page }) => {
  await game.open("#/review?moves=25846713");
  const coach = page.getByRole("status", { name: "Move" });
  await expect(coach).toContainText("X took the bottom edge, which turns a draw into a loss.");
  await expect(coach).not.toContainText(/\(\d\)/);
  await expect(page.locator(".board").getByRole("img")).toHaveAccessibleName(/O's threat in.*X's forced block in.*X's good move at/);
  const { y } = await game.button("Show me").boundingBox();
  await game.press("Show me");
  expect((await game.button("Next step").boundingBox()).y).toBeCloseTo(y, -0.5);
  for (const caption of ["threatens", "must block", "That is a fork", "is still open", "O wins"]) {
    await expect(coach).toContainText(caption);
    await expect(page.locator(".board .threat")).toHaveCount({ threatens: 1, "That is a fork": 2, "is still open": 1 }[caption] ?? 0);
    await game.press(caption === "O wins" ? "Done" : "Next step");
  }
  await game.expectBoard(".X..O..X.");
});

test("the overview marks finished lessons, and resumes at the first unfinished one", async ({ game, page }) => {
  await game.open("#/learn");
  await page.getByRole("link", { name: /^Start/ }).click();
  await expect(game.feedback).toBeVisible();
  await game.type("3");
  await expect(game.feedback).toContainText("Right!");
  await game.open("#/learn");
  await game.reload();
  await expect(page.getByRole("listitem").first()).toContainText(/Finished|1 of \d done/);
  await expect(page.getByRole("link", { name: /^Continue/ })).toBeVisible();
});

test("every lesson has a live board, and leads on to the next", async ({ game, page }) => {
  await game.open("#/learn");
  await page.getByRole("link", { name: /^Start/ }).press("Enter");
  for (let lesson = 1; lesson <= 10; lesson++) {
    await expect(page.getByText(`Lesson ${lesson} of 10`)).toBeVisible();
    while (await game.button("Next board").count()) await game.press("Next board");
    const before = await game.board();
    await game.square(before.indexOf(".") + 1).click();
    expect(await game.board()).not.toBe(before);
    await game.press(lesson < 10 ? "Next lesson" : "On to the puzzles");
  }
  await expect(page).toHaveURL(/practice$/);
});

test("a lesson teaches in view on a phone, and a shown answer finishes nothing", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("#/learn?lesson=forks");
  await expect(game.feedback.getByText(/A winning square is/)).toBeInViewport({ ratio: 1 });
  await game.press("Show the answer");
  await game.think();
  await game.press("Show the answer");
  await expect(page.getByRole("status", { name: "Progress" })).toContainText("An answer was shown");
  await game.open("#/learn");
  await expect(page.getByText("0 of 10 lessons finished")).toBeVisible();
  await expect(page.getByRole("link", { name: /^Forks/ })).toContainText("2 boards");
});

test("the steps are named as you play, and the solver's objection too", async ({ game }) => {
  await game.open("#/learn?lesson=steps");
  await expect(game.feedback).toContainText("Step 5. Take the centre");
  await game.press("Next board");
  await game.press("Next board");
  await expect(game.feedback).toHaveText(/Step 4.*disagrees.*loses/);
});

test("the solved result of Vanishing is folded away", async ({ game, page }) => {
  await game.open("#/learn?lesson=vanishing");
  await expect(page.getByText("opening on an edge")).toBeHidden();
  await page.getByText("Spoiler").click();
  await expect(page.getByText("opening on an edge")).toBeVisible();
});

const ask = (...command) => JSON.parse(execFileSync(noughts, [...command, "--json"]));

test("puzzles get harder as they are solved, and progress is saved", async ({ game, page }) => {
  await game.open("#/practice");
  for (let solved = 0; solved < 2; solved++) {
    const win = ask("analyze", await game.board()).moves.find((move) => move.plies === 1);
    await game.square(win.square).click();
    await expect(game.feedback).toContainText("Right!");
    await game.press("Next puzzle");
  }
  await game.reload();
  await expect(page.getByRole("radio", { name: /^Win now Level 2 of 3 · 2 solved/ })).toBeChecked();
});

test("a wrong answer is punished on the board, and earns nothing", async ({ game, page }) => {
  await game.open("#/practice");
  await game.choose("Block");
  const { moves } = ask("analyze", await game.board());
  const isWrong = (move) => move.result === "loss";
  await game.square(moves.find(isWrong).square).click();
  await game.think();
  await expect(game.feedback).toContainText("Not quite");
  await expect(page.locator(".strike")).toHaveCount(1);
  await game.button("Try again").click();
  await game.square(moves.find((move) => !isWrong(move)).square).click();
  await expect(game.feedback).toContainText("Right!");
  await expect(page.getByRole("status", { name: "Progress" })).toContainText("only a first try");
  await expect(page.getByRole("radio", { name: /^Block Level 1 of 3 · 0 solved/ })).toBeChecked();
});

test("a board is judged possible or not, with the reason", async ({ game }) => {
  await game.open("#/practice");
  await game.choose("Possible or not");
  await game.button("Possible").click();
  await expect(game.feedback).toHaveText(/^(Right! It is possible|Not quite. It is impossible)/);
});

test("the daily puzzle is the one that the library pins to the date", async ({ game, page }) => {
  await game.open("#/practice");
  await game.choose("Daily puzzle");
  await game.expectBoard("X.....OXO");
  await game.square(ask("analyze", await game.board()).moves.find((move) => move.plies === 3).square).click();
  await game.reload();
  await expect(page.getByRole("radio", { name: /Solved today/ })).toBeChecked();
});

test("a shown answer is explained, and earns nothing", async ({ game, page }) => {
  await game.open("#/practice?theme=make-fork");
  await game.button("Show the answer").click();
  await expect(game.feedback).toHaveText(/^The answer is the [a-z ]+\. It makes a fork/);
  await expect(page.getByRole("radio", { name: /^Make a fork.* 0 solved/ })).toBeChecked();
});

test("a review knows whose moves were whose, and what was hopeless", async ({ game, page }) => {
  await game.open();
  await game.choose("Queen");
  await game.playOut();
  await game.link("Review").click();
  await expect(page.getByText(/^Queen won (with|after) a/)).toBeVisible();
  await expect(page.getByText(/You took .*turns a draw into a loss/)).toBeVisible();
  await game.open("#/review?rules=vanishing&first=O&moves=8152347");
  await expect(page.getByText("O won after a missed block on move 6.")).toBeVisible();
  await page.getByRole("button", { name: /^Move 1,/ }).click();
  await expect(page.getByRole("status", { name: "Move" })).toContainText("wins by force");
});

test("on a phone, a choice further down brings the board back into view", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("#/practice");
  await game.choose("Wins in 2");
  await expect(game.square(1)).toBeInViewport();
  await game.open("#/learn?lesson=rules");
  await game.square(3).click();
  await expect(game.feedback).toBeInViewport({ ratio: 1 });
});

for (const name of ["review", "analyze"]) {
  test(`${name} takes a pasted game, and states any guess first`, async ({ game, page }) => {
    const paste = async (text) => {
      await page.getByLabel("Paste a game").fill(text);
      await game.press("Read game");
    };
    await game.open(`#/${name}?moves=5`);
    await paste("1 5 9 3");
    await expect(page).toHaveURL(new RegExp(`${name}.*moves=1593$`));
    await paste("5 5");
    await expect(game.alert).toContainText("is taken");
    await paste("15\n93");
    await expect(game.link("Open")).toHaveCount(2);
    await paste("Game 1: (0,0) (1,1)\nGame 2: (2,2) (0,1) (1,1)");
    await expect(page.getByText("numbered from 0")).toHaveCount(2);
    await game.link("Open").last().click();
    await expect(page).toHaveURL(/moves=925$/);
  });
}
