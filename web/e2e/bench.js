// Weighs and times a first visit on a phone-sized page, with the CPU slowed four times.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "./programs.js";

const VISITS = 7;

/** Passes connections on and counts what comes back, the service worker's share included. */
async function meter(url) {
  const counted = { bytes: 0 };
  const relay = createServer((browser) => {
    const server = connect(new URL(url).port, "127.0.0.1").on("data", (data) => (counted.bytes += data.length));
    for (const socket of [browser, server]) socket.setNoDelay().on("error", () => socket.destroy());
    browser.pipe(server).pipe(browser);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(counted, { url: `http://127.0.0.1:${relay.address().port}/` });
}

/** Runs in the page. It presses a square the moment that there is one. */
function instrument() {
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (window.shift += entry.value))).observe({ type: "layout-shift", buffered: true });
  window.press = async (number) => {
    const [square, start] = [document.getElementById(`square-${number}`), performance.now()];
    square.click();
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    if (!square.querySelector(".mark svg")) throw new Error("the press drew no mark");
    return performance.now() - start;
  };
  window.firstMove = new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.getElementById("square-5")) return;
      watcher.disconnect();
      window.press(5).then(() => done(performance.now()));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
}

async function visit(browser, url) {
  const traffic = await meter(url);
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, isMobile: true });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(instrument);
  await page.goto(traffic.url);
  const ready = await page.evaluate(() => window.firstMove);
  await page.getByText("Your turn").waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const shift = await page.evaluate(() => window.shift);

  await page.getByRole("radio", { name: /^Queen/ }).check();
  await page.evaluate(() => scrollTo(0, 0));
  const classic = await page.evaluate(() => window.press(2));
  // In the very next task after the choice, so that any work that it sets off is counted too.
  const vanishing = await page.getByRole("radio", { name: "Vanishing" }).evaluate(async (radio) => {
    radio.click();
    await window.scheduler.postTask(() => {});
    return window.press(2);
  });
  await page.close();
  return [traffic.bytes, ready, classic, vanishing, shift];
}

const server = await serve();
const browser = await chromium.launch(chromiumOptions);
const visits = [];
try {
  while (visits.length < VISITS) visits.push(await visit(browser, server.url));
} finally {
  await browser.close();
  server.stop();
}

const rows = [
  ["First visit, bytes with headers", 200_000],
  ["Navigation to first move drawn, ms", 1000],
  ["Press drawn in Classic, ms", 50],
  ["First press drawn in Vanishing, ms", 50],
  ["Layout shift", 0],
];
const line = (name, ...cells) => console.log(name.padEnd(40) + cells.map((cell) => `${cell}`.padStart(10)).join(""));
line(`\nThe page, over ${VISITS} visits`.padEnd(41), "median", "worst", "at most");
rows.forEach(([name, limit], column) => {
  const values = visits.map((figures) => Number(figures[column].toFixed(limit ? 0 : 4))).sort((a, b) => a - b);
  line(name, values[VISITS >> 1], values.at(-1), limit);
  if (values[VISITS >> 1] > limit) process.exitCode = 1;
});
process.exit();
