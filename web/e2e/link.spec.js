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

async function returnTo(game, link) {
  await game.open(link);
  await expect(game.comment).toHaveText("Your friend is connected.");
}

async function join(game, invitation) {
  await game.open(invitation);
  await game.press("Join");
  await expect(game.comment).toHaveText("Your friend is connected.");
}

/** Asks for an absent guest's seat, and gives that request as the host sees it. */
async function ask(visitor, invitation, host) {
  await visitor.open(invitation);
  await visitor.press("Join");
  await expect(visitor.comment).toHaveText("You have asked for the seat.");
  const [name] = (await connection(visitor).innerText()).match(/Visitor \w+/);
  return host.page.getByRole("group", { name });
}

/** Gives a switch that cuts a page off from the relay, or lets it connect again. */
async function cable(game) {
  let [isCut, ends] = [false, []];
  await game.page.routeWebSocket(/relay/, (socket) => (isCut ? socket.close() : (ends = [socket, socket.connectToServer()])));
  return { cut: () => ((isCut = true), Promise.all(ends.map((end) => end.close()))), mend: () => (isCut = false) };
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
    await expect(host.comment).toHaveText("Your friend is on another page.");
  });
}

test("a cut connection, a reload, a second tab and a restarted relay lose no move", async ({ relay, device }) => {
  const [host, guest] = [await device(), await device()];
  const line = await cable(guest);
  const invitation = await invite(host, relay.url);
  await join(guest, invitation);
  await play([host, guest], "1");
  await guest.expectBoard("X........");

  await line.cut();
  await expect(host.comment).toContainText("Your friend is away");
  await expect(guest.comment).toHaveText(/Reconnecting|Not connected/);
  await guest.type("4");
  line.mend();
  await guest.reload();
  await host.expectBoard("X..O.....");

  const secondTab = new Game(await host.page.context().newPage());
  await returnTo(secondTab, invitation);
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
  await expect(watcher.page.getByRole("button", { name: /Join|Copy|QR code|New match|Invite|Leave|device/ })).toHaveCount(0);
  await watcher.page.getByRole("radio", { name: /^Vanishing/ }).click();
  await expect(watcher.page.getByRole("radio", { name: /^Classic/ })).toBeChecked();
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

test("a scanner takes nothing, and a seat that is left before its first move is free", async ({ relay, device }) => {
  const [host, preview, friend] = [await device(), await device(), await device()];
  const invitation = await invite(host, relay.url);
  await preview.open(invitation);
  await expect(connection(preview)).toHaveText("Press Join to play Classic as O.");
  await expect(host.comment).toContainText("Waiting for your friend");
  await join(preview, invitation);
  await preview.page.close();
  await join(friend, invitation);
  await play([host, friend], "15");
  await host.expectBoard("X...O....");
});

test("a seat is carried to another device, and given to a visitor", async ({ relay, device }) => {
  const [host, guest, phone, visitor] = [await device(), await device(), await device(), await device()];
  const invitation = await invite(host, relay.url);
  await join(guest, invitation);
  await play([host, guest], "142");
  await guest.press("Use another device");
  const seat = await guest.page.getByRole("textbox", { name: "Your seat" }).inputValue();
  await guest.page.close();
  await returnTo(phone, seat);
  await expect(phone.page).toHaveURL(invitation);
  await play([phone, host], "59");
  await phone.page.close();

  const stranger = await device();
  const [strangers, visitors] = [await ask(stranger, invitation, host), await ask(visitor, invitation, host)];
  await expect(host.button("Give seat")).toHaveCount(2);
  await strangers.getByRole("button", { name: "Decline" }).press("Enter");
  await expect(connection(stranger)).toContainText("declined");
  await visitors.getByRole("button", { name: "Give seat" }).press("Enter");
  await play([visitor], "6");
  await expect(host.status).toHaveText("Friend wins");
  await visitor.press("Leave");
  await expect(host.comment).toHaveText("Your friend has left.");
});

test("a match that ends while the guest is away is in their records, though their seat is given away", async ({ relay, device }) => {
  const [host, guest, visitor] = [await device(), await device(), await device()];
  const invitation = await invite(host, relay.url);
  await join(guest, invitation);
  await play([host, guest], "1425");
  await host.expectBoard("XX.OO....");
  await guest.page.goto("about:blank");
  await play([host], "3");
  await ask(visitor, invitation, host);
  await host.press("Give seat");
  await expect(visitor.comment).toHaveText("Your friend is connected.");
  await guest.open(invitation);
  await expect(connection(guest)).toContainText("Your seat was given to someone else");
  await guest.link("Recent matches").click();
  await expect(guest.page.getByRole("listitem")).toContainText("O against a friend by link");
});

for (const reloads of [false, true]) {
  test(`a farewell made offline reaches the friend ${reloads ? "at the next visit" : "from another page"}`, async ({ relay, device }) => {
    const [host, guest] = [await device(), await device()];
    const line = await cable(guest);
    await guest.page.clock.install();
    await join(guest, await invite(host, relay.url));
    await line.cut();
    await guest.press("Leave");
    await expect(connection(guest)).toContainText("will be told");
    await guest.link("Learn").click();
    await guest.page.clock.runFor(60_000);
    if (reloads) await guest.reload();
    await expect(host.comment).toContainText("Your friend is away");
    line.mend();
    await guest.page.clock.runFor(20_000);
    await expect(host.comment).toHaveText("Your friend has left.", { timeout: 15_000 });
  });
}

test("one invitation lasts through other games, and a new one tells the friend", async ({ relay, device }) => {
  const [host, guest] = [await device(), await device()];
  const invitation = await invite(host, relay.url);
  await host.choose("Vanishing", "Play as O");
  await join(guest, invitation);
  await expect(guest.page.getByRole("radio", { name: /^Vanishing/ })).toBeChecked();
  await play([host, guest], "14253");
  await expect(guest.status).toHaveText("Friend wins");
  await guest.choose("Four in a Row");
  await expect(connection(host)).toHaveText("Your friend proposes Four in a Row, with you as O.");
  await host.press("Accept");
  await guest.expectDiscs(0);
  await play([guest, host], "1212121");
  await expect(host.tally).toHaveText("Wins 1 Losses 1 Draws 0");

  await host.press("Invite someone else");
  await expect(guest.comment).toHaveText("Your friend has left.");
  await expect(host.page.locator(".invitation")).toContainText("This invitation is new");
  await host.press("Go back");
  await host.press("Join");
  await expect(guest.comment).toHaveText("Your friend is connected.");
  await host.link("Recent matches").click();
  await expect(host.page.getByRole("listitem")).toHaveCount(2);
});

test("a detour loses neither the wait, the friend nor a result", async ({ relay, device }) => {
  const [host, guest] = [await device(), await device()];
  const invitation = await invite(host, relay.url);
  await host.page.goto("about:blank");
  await guest.open(invitation);
  await guest.press("Join");
  for (const name of ["Learn", "Play"]) await guest.link(name).click();
  await expect(guest.comment).toHaveText("Waiting for your friend to return to their page.");
  await returnTo(host, invitation);
  await play([host, guest], "1425");

  await guest.choose("Queen", "Vanishing");
  await expect(host.comment).toHaveText("Your friend is on another page.");
  await guest.link("Recent matches").click();
  await guest.reload();
  await play([host], "3");
  await expect(guest.page.getByRole("listitem")).toContainText("against a friend by link");
  await guest.link("Play").click();
  await guest.choose("Friend by link");
  await expect(guest.tally).toHaveText("Wins 0 Losses 1 Draws 0");
  await expect(guest.page.getByRole("radio", { name: /^Classic/ })).toBeChecked();
  await expect(connection(host)).not.toContainText("proposes");
});
