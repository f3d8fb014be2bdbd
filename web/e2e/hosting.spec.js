import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { networkInterfaces } from "node:os";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { chromium } from "@playwright/test";
import { expect, Game, test } from "./fixtures.js";
import { exported, isControlled, site, staticHost, wasm } from "./hosts.js";
import { chromiumOptions, noughts, serve } from "./programs.js";
import { inWebKit } from "./webkit.js";

/** A request with the path and the body exactly as they travel. */
async function raw(url, path, headers = {}) {
  const [response] = await once(get(url, { path, headers }), "response");
  return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
}

async function winAsX(game) {
  await game.choose("2 players");
  await game.type("14253");
  await expect(game.tally).toHaveText("X 1 O 0 Draws 0");
}

test("files go out compressed, typed and with validators", async ({ server }) => {
  const plain = readFileSync(new URL(wasm, site));
  for (const [accepted, encoding, unpack] of [["br, gzip", "gzip", gunzipSync], ["gzip;q=0", undefined, (body) => body], ["identity", undefined, (body) => body]]) {
    const { headers, body } = await raw(server.url, `/${wasm}`, { "accept-encoding": accepted });
    expect([headers["content-type"], headers["content-encoding"]]).toEqual(["application/wasm", encoding]);
    expect(unpack(body).equals(plain)).toBe(true);
  }
  const { headers } = await raw(server.url, "/");
  expect(headers).toMatchObject({ "content-type": "text/html;charset=utf-8", "cache-control": "no-cache", "x-content-type-options": "nosniff" });
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'/);
  expect(headers["content-security-policy"]).not.toMatch(/'unsafe-|\*/);
  expect((await raw(server.url, "/", { "if-none-match": headers.etag })).status).toBe(304);
});

test("nothing but the site is served", async ({ server }) => {
  for (const path of ["/Cargo.toml", "/../Cargo.toml", "/pkg/", "/pkg/sources.sha256"]) {
    expect((await raw(server.url, path)).status).toBe(404);
  }
  expect((await fetch(server.url, { method: "POST" })).status).toBe(405);
});

test("half-sent requests keep nobody out, and are dropped", async () => {
  test.skip(process.platform === "win32", "the limit on open files is set by the shell");
  const server = spawn("sh", ["-c", 'ulimit -n 64; exec "$0" serve --port 0 --no-open', noughts]);
  const url = String(await once(server.stdout, "data")).match(/http:\S+/)[0];
  const stalled = Array.from({ length: 300 }, () => connect(new URL(url).port, "127.0.0.1").on("error", () => {}).resume());
  const closed = stalled.map((socket) => new Promise((done) => socket.on("close", done)));
  await Promise.all(stalled.map((socket) => new Promise((sent) => socket.write("GET / HTTP/1.1\r\n", sent))));
  expect((await raw(url, "/")).status).toBe(200);
  await Promise.all(closed);
  server.kill();
});

test("a folder's page works without its slash, on a host that does not redirect", async ({ browser }) => {
  // A page of its own, since the head start on the first module misses and is logged.
  const [host, game] = [await staticHost(exported()), new Game(await browser.newPage())];
  await game.open(`${host.url.slice(0, -1)}#/check?board=XO..X...O`);
  await expect(game.verdict).toContainText("Reachable");
  await game.page.close();
  host.stop();
});

test("a busy port is reported, never swapped for another", ({ server }) => {
  const { status, stderr } = spawnSync(noughts, ["serve", "--no-open", "--port", new URL(server.url).port]);
  expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/is busy.*--port/)]);
});

test("with no browser to open, it says so and goes on serving", async () => {
  test.skip(process.platform !== "linux", "other systems always have a browser");
  const server = spawn(noughts, ["serve", "--port", "0"], { env: {} });
  const [greeting, complaint] = await Promise.all([once(server.stdout, "data"), once(server.stderr, "data")]);
  const { status } = await raw(String(greeting).match(/http:\S+/)[0], "/");
  server.kill();
  expect([status, String(complaint)]).toEqual([200, expect.stringContaining("no browser")]);
});

test("on all addresses, it tells a phone where to go", async () => {
  const { greeting, stop } = await serve("--host", "0.0.0.0");
  stop();
  const outward = Object.values(networkInterfaces()).flat().find(({ family, internal }) => family === "IPv4" && !internal);
  for (const text of outward ? [`http://${outward.address}:`, "█"] : ["phone"]) expect(greeting).toContain(text);
});

test("outside a secure context it plays, saves and copies links", async () => {
  const server = await serve("--proxy", "127.0.0.1");
  const browser = await chromium.launch({ ...chromiumOptions, args: ["--host-resolver-rules=MAP phone.test 127.0.0.1", "--no-proxy-server"] });
  const game = new Game(await browser.newPage());
  const url = server.url.replace("127.0.0.1", "phone.test");
  await game.open(url);
  expect(await game.page.evaluate(() => isSecureContext)).toBe(false);
  await winAsX(game);
  await game.link("Review").click();
  await game.button("Copy link").click();
  await expect(game.page.getByText("Link copied.")).toBeVisible();
  await expect(game.page.getByRole("textbox", { name: "Link" })).toHaveValue(`${url}#/review?rules=classic&first=X&moves=14253`);
  await Promise.all([browser.close(), server.stop()]);
});

test("the single file plays straight from disk", async ({ game }) => {
  await game.open(pathToFileURL(`${exported("--single-file")}/index.html`).href);
  await winAsX(game);
  await expect(game.page.locator(".board")).toHaveCSS("display", "grid");
  for (const name of ["Learn", "Check"]) await game.link(name).click();
  await game.page.getByLabel("Boards as text").fill("XO..X...O");
  await game.button("Read boards").click();
  await expect(game.verdict).toContainText("Reachable");

  await game.link("Play").click();
  await game.choose("Queen", "Four in a Row");
  await game.column(1).click();
  await game.expectDiscs(2);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit to a subfolder, every page works with no network, though the host rewrites what it can", async ({ game, page }) => {
    const host = Object.assign(await staticHost(exported()), { altered: [".png", ".svg", ".js", ".html", ".webmanifest"] });
    await game.open(host.url);
    await isControlled(page);
    host.stop();
    for (const name of ["Check", "Analyze", "Learn", "Practice", "Play"]) {
      await game.link(name).click();
      await game.reload();
      await expect(page).toHaveTitle(`${name} · Noughts`);
    }
    await winAsX(game);
  });

  test("a new release arrives whole, and leaves the match alone", async ({ game, page }) => {
    const host = await staticHost(exported());
    await game.open(host.url);
    await isControlled(page);
    await game.choose("2 players");
    await game.type("142");
    const update = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((done) => (installing.onstatechange = done));
        return installing.state;
      });
    Object.assign(host, { release: "later", missing: ".wasm" });
    expect(await update()).toBe("redundant");
    delete host.missing;
    await update();
    await expect(game.alert).toContainText("A new version");
    await game.type("5");
    host.stop();
    await game.reload();
    await game.expectBoard("XX.OO....");
    const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name.match(/pkg\/.*/)?.[0]).filter(Boolean));
    expect(files.length).toBeGreaterThan(1);
    expect(files.filter((file) => !file.includes("-later."))).toEqual([]);
  });

  for (const status of [404, 410]) {
    test(`it outlasts a host in trouble, and removes itself when its file answers ${status}`, async ({ browser }) => {
      // A context of its own, since the missing files are logged.
      const [host, context] = [await staticHost(exported()), await browser.newContext()];
      const game = new Game(await context.newPage());
      const left = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length + (await caches.keys()).length);
      await game.open(`${host.url}#/learn`);
      await isControlled(game.page);
      Object.assign(host, { instead: 503, asked: [] });
      await game.reload();
      await expect.poll(() => host.asked).toContain("sw.js");
      expect(await left(game.page)).toBe(2);

      host.instead = status;
      await game.page.reload({ waitUntil: "commit" });
      // The worker may load the page again at any moment, so another tab does the counting.
      const other = await context.newPage();
      await expect(async () => {
        await other.goto(host.url);
        expect(await other.title()).toBe("");
        expect(await left(other)).toBe(0);
      }).toPass();
      await context.close();
      host.stop();
    });
  }

  test("it can be installed", async ({ server }) => {
    // A private window, as the other tests use, never offers to install.
    const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), chromiumOptions);
    const page = await context.newPage();
    await page.goto(server.url);
    await isControlled(page);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
    await context.close();
    expect(installabilityErrors).toEqual([]);
  });
});

test("with no WebAssembly, it says what it needs", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await game.open();
  await expect(game.alert).toContainText("needs WebAssembly");
});

test("an old browser is told what it takes", async ({ game, page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await game.open();
  await expect(game.alert).toContainText(/too old.*Firefox 121, Safari 16.4/);
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("it says what it needs", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").textContent()).toContain("needs JavaScript");
  });
});

/** These two browsers are not driven by Playwright, so they cannot find a control by its name. */
const TWO_PLAYERS = "label:nth-of-type(5) input[name=opponent]";

test("Firefox plays a match, keeps it, checks a board and solves one", async ({ server }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr", timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const says = (name, text) => page.waitForFunction((name, text) => document.querySelector(`[aria-label=${name}]`)?.textContent.includes(text), {}, name, text);
    await page.goto(server.url);
    await page.locator("#square-5").click();
    await says("Match", "Your turn");
    await page.locator(TWO_PLAYERS).click();
    await page.keyboard.type("14253");
    await page.reload();
    await says("Tally", "X 1");
    await page.evaluate(() => (location.hash = "#/check?board=XXXOO...O"));
    await says("Verdict", "Unreachable");
    expect(await page.title()).toBe("Check · Noughts");
    await page.evaluate(() => (location.hash = "#/analyze?rules=four&moves=4455"));
    await says("Outlook", "win in 2");
  } finally {
    await browser.close();
  }
});

test("WebKit plays a match, keeps it, reviews it and solves a board", async ({ server }) => {
  test.skip(!process.env.WEBKIT_DRIVER, "WebKitGTK's driver is only for Linux");
  await inWebKit(async ({ open, click, text }) => {
    await open(server.url);
    await click("#square-5");
    await expect.poll(() => text("[aria-label=Match]")).toBe("Your turn");
    await click(TWO_PLAYERS);
    for (const square of "14253") await click(`#square-${square}`);
    await expect.poll(() => text("[aria-label=Match]")).toBe("X wins");
    await open(`${server.url}?again`);
    await expect.poll(() => text("[aria-label=Tally]")).toContain("X 1");
    await click(".actions a");
    await expect.poll(() => text(".coach")).toContain("turns a draw into a loss");
    await open(`${server.url}?four#/analyze?rules=four&moves=4455`);
    await expect.poll(() => text("[aria-label=Outlook]")).toContain("win in 2");
  });
});
