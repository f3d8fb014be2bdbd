import { test as base, expect } from "@playwright/test";
import { serve } from "./programs.js";

export { expect };

/** Runs in a page whose clock has stopped. A timer with no delay only ends a task, so it still fires. */
export function letTurnsPass() {
  const stopped = setTimeout;
  window.setTimeout = (callback, delay) => (delay === 0 ? (window.scheduler.postTask(callback), 0) : stopped(callback, delay));
}

/** The page, in the player's terms. */
export class Game {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status", { name: "Match" });
    this.comment = page.getByRole("log", { name: "Comment" });
    this.tally = page.getByRole("group", { name: "Tally" });
    this.feedback = page.getByRole("status", { name: "Feedback" });
    this.verdict = page.getByRole("status", { name: "Verdict" });
    this.alert = page.getByRole("alert");
    this.heard = page.locator("#announcer p");
  }

  async open(address = "./") {
    await this.page.goto(address);
    await this.page.locator("h1").waitFor({ state: "attached" });
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("h1").waitFor({ state: "attached" });
  }

  square(number) {
    return this.page.getByRole("button", { name: `Square ${number},` });
  }

  column(number) {
    return this.page.getByRole("button", { name: new RegExp(`^Column ${number},`) });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  async choose(...names) {
    for (const name of names) await this.radio(name).check();
  }

  /** Presses a control as a press of its own, not as the second half of a double tap. */
  async press(name) {
    await this.button(name).or(this.link(name)).press("Enter");
  }

  radio(name) {
    return this.page.getByRole("radio", { name: new RegExp(`^${name}`) });
  }

  async type(keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The main board as nine of X, O and a dot, read from the squares' names. */
  board() {
    const names = this.page.getByRole("group", { name: "Board", exact: true }).getByRole("button");
    return names.evaluateAll((squares) => squares.map((square) => square.ariaLabel.match(/, ([XO])/)?.[1] ?? ".").join(""));
  }

  expectBoard(board) {
    return expect.poll(() => this.board()).toMatch(board instanceof RegExp ? board : new RegExp(`^${board.replaceAll(".", "\\.")}$`));
  }

  /** Waits for a board of Four in a Row that holds so many. */
  async expectDiscs(count) {
    await this.column(1).waitFor();
    await expect(this.page.locator(".board .place .disc")).toHaveCount(count);
  }

  /** Stops time, so that the other side replies only when `think` lets it. */
  async freeze() {
    await this.page.clock.install({ time: "2027-01-01T12:00:00" });
    await this.page.clock.pauseAt("2027-01-01T13:00:00");
    await this.page.context().addInitScript(letTurnsPass);
    await this.page.evaluate(letTurnsPass);
  }

  think() {
    return this.page.clock.runFor(600);
  }

  /** Plays the lowest free square until the match ends. Time must be frozen. */
  async playOut(press = (number) => this.type(`${number}`)) {
    while (!/win|Draw/.test(await this.status.innerText())) {
      if (/^You/.test(await this.status.innerText())) await press((await this.board()).indexOf(".") + 1);
      await this.think();
    }
  }

  /** Presses Tab until a control has the focus, and then Enter. */
  async tabTo(control) {
    for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(120);
      await this.page.keyboard.press("Tab");
    }
    await this.page.keyboard.press("Enter");
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  // Every test also proves that the page logs no error and asks nothing of any other host.
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => /^(data|blob|file):|^http:\/\/(127\.0\.0\.1|phone\.test):/.test(request.url()) || faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },

  game: ({ page }, use) => use(new Game(page)),
});
