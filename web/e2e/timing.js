// What the page's benchmarks share.
import { setTimeout as pause } from "node:timers/promises";

/** Chromium draws a new window's own controls in other processes. On a small machine they would slow the page. */
export async function quietPage(browser, options) {
  const page = await browser.newPage(options);
  await pause(1500);
  return page;
}

/** Runs in the page. It seeds all chance, and takes away the pause that a bot makes for show. */
export function instrument(seed) {
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const later = setTimeout;
  window.setTimeout = (callback, delay) => later(callback, delay === 500 ? 0 : delay);
  window.longestTask = 0;
  const note = ({ duration }) => (window.longestTask = Math.max(window.longestTask, duration));
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
  window.text = (selector) => document.querySelector(selector)?.textContent ?? "";
  window.time = (act, isDone) =>
    new Promise((done) => {
      const start = performance.now();
      const watcher = new MutationObserver(() => isDone() && (watcher.disconnect(), done(performance.now() - start)));
      watcher.observe(document, { childList: true, characterData: true, subtree: true });
      act();
    });
}

/** Opens the page with a solver that has loaded, and knows nothing but its book. Gives the longest task on the way. */
export async function fresh(page, url) {
  await page.goto("about:blank");
  await page.goto(`${url}#/analyze?rules=four`);
  await page.getByText("Win in 21").first().waitFor();
  await page.waitForLoadState("networkidle");
  const longest = await page.evaluate(() => window.longestTask);
  await page.evaluate(() => (window.longestTask = 0));
  return longest;
}

/** Runs in the page, until every column has its result. */
export function timeAnalysis(moves) {
  const isProved = (column) => /in \d|Draw|now/.test(window.text(`#${column.id}-notes`));
  const isShown = () => document.querySelectorAll(".place .disc").length === moves.length;
  return window.time(
    () => (location.hash = `#/analyze?rules=four&moves=${moves}`),
    () => isShown() && [...document.querySelectorAll(".column.open")].every(isProved),
  );
}

export const percentile = (values, share) => Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);
