import { readFile } from "node:fs/promises";
import { test as base } from "@playwright/test";
import { expect, Game } from "./fixtures.js";
import { exported, staticHost } from "./hosts.js";
import { serve } from "./programs.js";

// A lost connection is logged as an error, so these tests watch only for exceptions.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = await serve("--allow-origin", "*");
    await use(relay);
    await relay.stop();
  },

  /** Gives a page in a browser of its own. */
  device: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async () => {
      const context = await browser.newContext({ serviceWorkers: "block" });
      contexts.push(context.on("weberror", (error) => faults.push(error.error().stack)));
      return new Game(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

const connection = (game) => game.page.getByRole("status", { name: "Connection" });

async function invite(host, address, ...choices) {
  await host.open(address);
  await host.choose(...choices, "Friend by link");
  await expect(host.comment).toContainText("Waiting for your friend");
  return host.page.getByRole("textbox", { name: "Invitation" }).inputValue();
}

async function join(game, invitation) {
  await game.open(invitation);
  await expect(game.comment).toHaveText("Your friend is connected.");
}

/** The first of the two players makes the first of these moves. */
async function play(players, moves) {
  for (const [ply, move] of [...moves].entries()) {
    await expect(players[ply % 2].status).toHaveText(/^You start|^Your turn/);
    await players[ply % 2].type(move);
  }
}

for (const [rules, moves] of [["Classic", "14253"], ["Vanishing", "14253"], ["Four in a Row", "1212121"]]) {
  test(`two devices play ${rules}, keep the result, and swap the start`, async ({ relay, device }) => {
    const [host, guest] = [await device(), await device()];
    await join(guest, await invite(host, relay.url, rules, "Play as O"));
    await expect(guest.status).toHaveText("Friend starts");
    await guest.type("7");
    for (const name of ["Hint", "Take back"]) await expect(host.button(name)).toBeDisabled();
    await play([host, guest], moves);
    await expect(host.tally).toHaveText("Wins 1 Losses 0 Draws 0");
    await expect(guest.tally).toHaveText("Wins 0 Losses 1 Draws 0");
    await expect(guest.link("Review")).toHaveAttribute("href", new RegExp(`first=O&moves=${moves}$`));

    await guest.press("New match");
    await expect(connection(host)).toContainText("Your friend offers a new match");
    await host.press("New match");
    await expect(guest.status).toHaveText("You start");
    await guest.link("Recent matches").click();
    await expect(guest.page.getByRole("listitem")).toContainText(`X against a friend by link · ${rules}`);
    await expect(host.comment).toContainText("Your friend is away");
  });
}

test("a cut connection, a reload, a second tab and a restarted relay lose no move", async ({ relay, device }) => {
  const [host, guest] = [await device(), await device()];
  const line = { isCut: false };
  await guest.page.routeWebSocket(/relay/, (socket) => (line.isCut ? socket.close() : (line.ends = [socket, socket.connectToServer()])));
  const invitation = await invite(host, relay.url);
  await join(guest, invitation);
  await play([host, guest], "1");
  await guest.expectBoard("X........");

  line.isCut = true;
  await Promise.all(line.ends.map((end) => end.close()));
  await expect(host.comment).toContainText("Your friend is away");
  await expect(guest.comment).toHaveText(/Reconnecting|Not connected/);
  await guest.type("4");
  line.isCut = false;
  await guest.reload();
  await host.expectBoard("X..O.....");

  const secondTab = new Game(await host.page.context().newPage());
  await join(secondTab, invitation);
  await Promise.all([host.type("2"), secondTab.type("2")]);
  await guest.expectBoard("XX.O.....");

  await relay.stop();
  await expect(host.comment).toHaveText(/Reconnecting|Not connected/);
  await guest.type("5");
  Object.assign(relay, await serve("--port", new URL(relay.url).port));
  await play([host, guest], "3");
  for (const game of [host, secondTab, guest]) await game.expectBoard("XXXOO....");
  await expect(secondTab.tally).toHaveText("Wins 1 Losses 0 Draws 0");
  await secondTab.link("Recent matches").click();
  await expect(secondTab.page.getByRole("listitem")).toHaveCount(1);
});

test("a third visitor only watches, and no link or export holds a secret", async ({ relay, device }) => {
  const [host, guest, watcher] = [await device(), await device(), await device()];
  const invitation = await invite(host, relay.url);
  await expect(host.page.locator(".invitation")).toContainText("--host 0.0.0.0");
  await host.press("QR code");
  await expect(host.page.getByRole("img", { name: "The invitation as a QR code" })).toBeVisible();
  await host.press("Close");
  await join(guest, invitation);
  await watcher.open(invitation);
  await expect(watcher.comment).toHaveText("You are watching.");
  await watcher.type("9");
  await play([host, guest], "14253");
  await watcher.expectBoard("XXXOO....");
  await expect(watcher.status).toHaveText("X wins");

  const [, , secret] = (await host.stored())[`noughts-room/${invitation.split("=")[1]}`].split(" ");
  await host.link("Settings").click();
  const [download] = await Promise.all([host.page.waitForEvent("download"), host.page.getByRole("button", { name: /^Export/ }).click()]);
  const file = await readFile(await download.path(), "utf8");
  expect(file).toContain("14253");
  expect(file + invitation).not.toContain(secret);
});

test("a mistyped link and an expired one each say so", async ({ relay, device }) => {
  const [host, guest] = [await device(), await device()];
  const invitation = await invite(host, relay.url);
  await guest.open(invitation.slice(0, -1));
  await expect(guest.alert).toContainText("mistyped");

  await host.page.close();
  await relay.stop();
  Object.assign(relay, await serve("--port", new URL(relay.url).port));
  await guest.open(invitation);
  await expect(connection(guest)).toContainText("This link has expired");
});

test("an export says that it needs a relay, and uses one that it names only when asked to", async ({ relay, device }) => {
  const [host, guest, site] = [await device(), await device(), await staticHost(exported())];
  await host.open(site.url);
  await host.choose("Friend by link");
  await expect(host.alert).toContainText("needs a relay");
  await host.choose("2 players");
  await host.square(1).click();
  await host.expectBoard("X........");

  exported("--relay", relay.url);
  const sockets = [];
  host.page.on("websocket", (socket) => sockets.push(socket.url()));
  await host.reload();
  await host.square(2).click();
  await host.expectBoard("XO.......");
  expect(sockets).toEqual([]);
  await join(guest, await invite(host, site.url));
  expect(sockets).toEqual([expect.stringContaining(relay.url.replace("http", "ws"))]);
  site.stop();
});

test("other rules make a new invitation, which says so and leads back", async ({ relay, device }) => {
  const [host, guest] = [await device(), await device()];
  await join(guest, await invite(host, relay.url));
  await play([host, guest], "15");
  await host.expectBoard("X...O....");
  await host.choose("Vanishing", "Four in a Row");
  await expect(host.page.locator(".invitation")).toContainText("This invitation is new");
  await host.press("Go back");
  await play([host, guest], "9");
  await guest.expectBoard("X...O...X");
});
