import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

const paste = async (game) => {
  await game.page.getByLabel("Boards as text").fill("XO..X...O\nXX.......\nXO..Z...O");
  await game.button("Read boards").click();
  await game.button("Copy link").click();
};
const twoPlayers = (rules, moves) => async (game) => {
  await game.choose("2 players", rules);
  await game.type(moves);
};

/** Each page, and each state that looks different. */
const STATES = [
  ["#/play", (game) => game.button("Hint").click()],
  ["#/play", twoPlayers("Vanishing", "2146358")],
  ["#/play", twoPlayers("Classic", "14253")],
  ["#/play", (game) => game.press("Reset tally")],
  ["#/matches"],
  ["#/analyze?moves=1259"],
  ["#/analyze?rules=vanishing&moves=2146358"],
  ["#/review?rules=vanishing&moves=12345768"],
  ["#/review?moves=25846713", (game) => game.press("Show me")],
  ["#/review?moves=1593748&retry=4"],
  ["#/learn"],
  ["#/check"],
  ["#/check?board=XXXOO...O", paste],
  ["#/check?board=XOXOXOXOX"],
  ["#/learn?lesson=openings", (game) => game.type("5")],
  ["#/learn?lesson=steps"],
  ["#/learn?lesson=vanishing", (game) => game.page.getByText("Spoiler").click()],
  ["#/practice?theme=mistakes"],
  ["#/practice"],
  ["#/practice", (game) => game.choose("Possible").then(() => game.button("Impossible").click())],
  ["#/analyze?rules=four&moves=44553"],
  ["#/review?rules=four&moves=4455667"],
  ["#/learn?rules=four&lesson=odd-place", (game) => game.page.getByText("The whole plan").click()],
  ["#/check?rules=four&board=......./......./......./..X..../..O..../X.O...."],
  ["#/learn?rules=four&lesson=stacks"],
  ["#/play?rules=four", (game) => game.button("Hint").click()],
  ["#/play", (game) => game.choose("Ladder").then(() => game.page.getByLabel("Level", { exact: true }).waitFor())],
  ["#/play", (game) => game.choose("Classic", "Friend by link").then(() => game.button("Copy").waitFor())],
  ["#/settings"],
  ["#/nowhere", (game) => game.page.evaluate(() => (localStorage["noughts/settings"] = "?")).then(() => game.reload())],
];

async function inEveryState(game, examine) {
  for (const [address, arrange] of STATES) {
    await game.open(address);
    await game.page.keyboard.press("Escape");
    await expect(game.page.locator(".waiting")).toHaveCount(0);
    await arrange?.(game);
    await expect(game.page.getByRole("progressbar")).toHaveCount(0);
    await test.step(address, examine);
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in ${colorScheme}`, async ({ game, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await inEveryState(game, async () => {
      // The page has no frames, so axe can do without the second page that it opens for each run.
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ rules: { "target-size": { enabled: true } } }).analyze();
      expect.soft(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
    });
  });
}

// A desktop window at 200% zoom is the last of these.
for (const [width, height] of [[320, 568], [640, 360], [640, 400]]) {
  test(`at ${width}×${height} nothing scrolls sideways, and every control is 44 px`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ forcedColors: width === 320 ? "active" : "none" });
    await inEveryState(game, async () => {
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      // Seven columns of 44 px do not fit in the narrowest of these.
      const small = await page.locator("button, a, select, summary, label:has(input)").evaluateAll((controls) =>
        controls.filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < (control.closest(".rack") ? 38 : 44)).map((control) => control.outerHTML),
      );
      expect.soft(small).toEqual([]);
    });
  });
}

test("reduced motion leaves nothing moving", async ({ game, page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await game.open();
  await twoPlayers("Vanishing", "2146358")(game);
  expect(await animations()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animations()).toBe(0);
});

test("a match, its review, a check and a puzzle, by Tab and Enter alone", async ({ game, page }) => {
  const use = async (control) => {
    await game.tabTo(control);
    await expect(page.locator("body :focus")).toHaveCount(1);
  };
  await game.freeze();
  await game.open();
  await game.playOut((number) => use(game.square(number)));
  await use(game.button("New match"));
  await expect(game.button("New match")).toBeFocused();
  await expect(page.locator(":focus-visible")).toHaveCSS("outline-style", "solid");

  await game.open("#/review?moves=1593748");
  await use(game.button("Try again from here"));
  await use(game.square(2));
  await expect(game.feedback).toContainText("That holds");
  await use(game.link("Back"));

  await use(game.link("Check"));
  await use(game.button("R1C1, empty"));
  await use(game.button("R1C2, empty"));
  await use(game.button("Check position"));
  await use(page.getByRole("button", { name: /^Repair/ }).first());
  await expect(game.verdict).toHaveText(/^Reachable/);

  await use(game.link("Practice"));
  await expect(game.feedback).toContainText("Your turn");
  await use(game.square((await game.board()).indexOf(".") + 1));
  await expect(game.feedback).toHaveText(/Right|Not quite/);
  await use(game.button("Next puzzle"));
  await expect(page.locator(".board")).toBeFocused();
});

test("a screen reader hears each move once, and the board on B", async ({ game, page }) => {
  await game.freeze();
  await game.open();
  await game.choose("Queen");
  await page.evaluate(() => {
    window.spoken = [];
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=log]")) {
      const hear = () => region.textContent && window.spoken.push(region.lastElementChild.textContent);
      new MutationObserver(hear).observe(region, { childList: true, characterData: true, subtree: true });
    }
  });
  for (const key of "124") {
    await game.type(key);
    await game.think();
  }
  await game.type("b");
  const spoken = await page.evaluate(() => window.spoken.filter((text) => !text.endsWith("turn")));
  expect(spoken.filter((text) => / on \d/.test(text))).toEqual(["X on 1, top left.", "O on 5, centre.", "X on 2, top.", "O on 3, top right.", "X on 4, left.", "O on 7, bottom left."]);
  expect(spoken.filter((text) => text === "Queen wins")).toHaveLength(1);
  expect(spoken.at(-1).trim()).toBe("Top row: X, X, O. Middle row: X, O, empty. Bottom row: O, empty, empty.");
  // Six moves, the result, the board, and her comments on the block and the win.
  expect(spoken).toHaveLength(10);
});
