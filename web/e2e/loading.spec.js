import { test as unwatched } from "@playwright/test";
import { expect, Game, test } from "./fixtures.js";
import { serve } from "./programs.js";

/** Holds back the files that match, until the function that it gives is called. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

for (const viewport of [{ width: 360, height: 640 }, { width: 1280, height: 720 }]) {
  test(`at ${viewport.width} px the board is there before the code, and a press on it is played`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    const release = await holdBack(page, "**/pkg/*");
    await page.goto("./", { waitUntil: "commit" });
    await game.square(5).click();
    const outline = () => Promise.all([1, 5, 9].map(async (number) => [await game.square(number).boundingBox(), await game.square(number).getAttribute("data-number")]));
    const early = await outline();
    release();
    await game.expectBoard(/^.{4}X/);
    expect(await outline()).toEqual(early);
  });
}

for (const [how, press] of [["pressed", (game) => game.square(5).click()], ["typed", (game) => game.type("5")]]) {
  test(`on a first visit a ${how} mark is drawn before the code, just as the code draws it`, async ({ game, page }) => {
    const release = await holdBack(page, "**/pkg/*");
    await game.freeze();
    await page.goto("./", { waitUntil: "domcontentloaded" });
    await press(game);
    await game.square(1).click();
    const mark = page.locator(".square .mark svg");
    const look = async () => [await mark.innerHTML(), await mark.boundingBox()];
    await expect(mark).toHaveCount(1);
    const early = await look();
    release();
    await game.expectBoard("....X....");
    expect(await look()).toEqual(early);
  });
}

test("a finger that is down as the code comes still gets its mark at once", async ({ game, page }) => {
  const release = await holdBack(page, "**/play-*.wasm");
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await game.square(5).hover();
  await page.mouse.down();
  release();
  await page.waitForFunction(() => localStorage.length > 0);
  await page.evaluate(() => addEventListener("click", () => (window.marks = document.querySelectorAll(".square .mark").length)));
  await page.mouse.up();
  expect(await page.evaluate(() => window.marks)).toBe(1);
  await game.expectBoard(/^.{4}X/);
});

test("a returning player's mark is not guessed", async ({ game, page }) => {
  await game.open();
  await game.choose("Play as O");
  await game.square(1).click();
  await game.expectBoard(/^O/);
  await holdBack(page, "**/play-*.wasm");
  await page.goto("./?again", { waitUntil: "domcontentloaded" });
  await game.square(5).click();
  await expect(page.locator(".square.last")).toHaveCount(1);
  await expect(page.locator(".square .mark")).toHaveCount(0);
});

test("an early digit is played, but not on a match that had yet to load", async ({ game, page }) => {
  for (const [key, board] of [["1", /^X/], ["9", /^X.{7}[^X]/]]) {
    const release = await holdBack(page, "**/play-*.wasm");
    await page.goto(`./?${key}`, { waitUntil: "domcontentloaded" });
    await game.type(key);
    release();
    await expect(game.status).toHaveText("Your turn");
    await game.expectBoard(board);
  }
  await expect(page.locator(".note")).toContainText("that press was not played");
});

test("a digit typed while another page loads starts no match", async ({ game, page }) => {
  const release = await holdBack(page, "**/play-*.wasm");
  await page.goto("./#/check", { waitUntil: "domcontentloaded" });
  await game.type("5");
  await game.link("Play").click();
  release();
  await game.status.waitFor();
  await game.expectBoard(".........");
});

for (const [address, late, last] of [
  ["#/play?rules=four", "**/split_four-*", ".board"],
  ["#/analyze?rules=four&moves=4453", "**/book-*", "button.move"],
]) {
  test(`the choices of ${address} hardly move when the rest of it comes`, async ({ game, page, context }) => {
    const release = await holdBack(context, late);
    await game.open(`./${address}`);
    const height = async () => (await page.locator(".rest fieldset").last().boundingBox()).y;
    const early = await height();
    release();
    await page.locator(last).first().waitFor();
    expect(Math.abs((await height()) - early)).toBeLessThan(100);
  });
}

test("the first move needs only the first module", async ({ game, page }) => {
  await holdBack(page, /pkg\/(?!play|loader)/);
  await game.open();
  await game.square(5).click();
  await expect(game.status).toHaveText("Your turn");
});

// A failed request is logged as an error, which the usual fixture would hold against the page.
for (const [files, address, arrived] of [
  ["play-*", "#/play", (game) => game.status],
  ["loader-*", "#/play", (game) => game.status],
  ["split_pages-*", "#/check?board=XO..X...O", (game) => game.verdict],
  ["later-*", "#/check?board=XO..X...O", (game) => game.verdict],
  ["chunk_*", "#/learn?lesson=openings", (game) => game.feedback],
]) {
  unwatched(`when ${files} cannot be fetched, there is a message and a retry`, async ({ page }) => {
    const [server, game] = [await serve(), new Game(page)];
    await page.route(`**/pkg/${files}`, (route) => route.abort());
    await page.goto(server.url + address);
    await expect(game.alert).toContainText("Check your connection");
    await page.unrouteAll();
    await game.button("Try again").click();
    await expect(arrived(game)).toBeVisible();
    server.stop();
  });
}

for (const address of ["#/analyze?moves=51", "#/analyze?rules=four", "#/review?moves=5193"]) {
  test(`${address} is built in two tasks as a visit's first page, and whole after another`, async ({ game, page }) => {
    await page.addInitScript(() => {
      window.stages = new Set();
      const note = () => document.querySelector(".under") && window.stages.add(document.querySelector(".rest") ? "whole" : "top");
      new MutationObserver(note).observe(document, { childList: true, subtree: true });
    });
    const stagesSoFar = async () => {
      await page.getByRole("button", { name: "Copy link" }).waitFor();
      return page.evaluate(() => [...window.stages]);
    };
    await game.open(`./${address}`);
    expect(await stagesSoFar()).toEqual(["top", "whole"]);

    await page.getByRole("link", { name: "Settings" }).click();
    await page.getByRole("heading", { name: "Settings" }).waitFor();
    await page.evaluate(() => window.stages.clear());
    await page.goBack();
    expect(await stagesSoFar()).toEqual(["whole"]);
  });
}
