// Weighs and times a first visit on a phone-sized page: slow 4G, gzip, and the CPU slowed four times.
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "./programs.js";
import { quietPage } from "./timing.js";

const VISITS = 7;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page. It presses a square the moment that one is on screen. */
function instrument() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  const appears = (selector) =>
    new Promise((done) => {
      const watcher = new MutationObserver(() => document.querySelector(selector) && done(watcher.disconnect()));
      watcher.observe(document, { childList: true, subtree: true });
    });
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (window.shift += entry.value))).observe({ type: "layout-shift", buffered: true });
  window.press = async (number) => {
    const [square, start] = [document.getElementById(`square-${number}`), performance.now()];
    square.click();
    const end = await painted();
    if (!square.querySelector(".mark svg")) throw new Error("the press drew no mark");
    return end - start;
  };
  window.firstMove = appears("#square-9").then(async () => {
    const [drawn, playable] = ["#square-5 .mark svg", "[aria-label=Match]"].map((selector) => appears(selector).then(painted));
    const shown = await painted();
    document.getElementById("square-5").click();
    const times = [shown, await drawn, await playable];
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return [files.reduce((bytes, file) => bytes + file.transferSize, 0), ...times];
  });
}

async function visit(browser, url) {
  const page = await quietPage(browser, { viewport: { width: 360, height: 640 }, isMobile: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.addInitScript(instrument);
  await page.goto(url);
  const arrival = await page.evaluate(() => window.firstMove);
  await page.getByText("Your turn").waitFor();
  await page.waitForLoadState("networkidle");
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
  return [...arrival, classic, vanishing, shift];
}

// As a phone on the network would reach it. On loopback, only a server behind a proxy answers to another name.
const server = await serve("--proxy", "127.0.0.1");
const browser = await chromium.launch({ ...chromiumOptions, args: ["--host-resolver-rules=MAP phone.test 127.0.0.1", "--no-proxy-server"] });
const visits = [];
try {
  while (visits.length < VISITS) visits.push(await visit(browser, server.url.replace("127.0.0.1", "phone.test")));
} finally {
  await browser.close();
  server.stop();
}

const rows = [
  ["Bytes before the first move", 200_000],
  ["Navigation to board on screen, ms", 700],
  ["Navigation to first mark drawn, ms", 800],
  ["Navigation to code running, ms", 2000],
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
