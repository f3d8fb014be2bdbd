// Starts the first module, and hands it the presses made so far.
import start, { mount } from "main-glue";
import { asModule, pause } from "./fetch.js";

/** How long the rest of the page waits for a first move, and then for that move to be drawn. */
const PATIENCE = 2500;
const DRAWING = 250;

/** @param {string} name */
const next = (name) => new Promise((done) => addEventListener(name, done, { once: true }));

async function takeOver() {
  await start({ module_or_path: await WebAssembly.compileStreaming(noughts.firstModule.then(asModule)) });
  // Starting and mounting each take a while, so the browser has a turn between them.
  await pause(0);
  if (document.readyState === "loading") await next("DOMContentLoaded");
  // A square that is replaced under a finger would lose that press.
  while (document.querySelector(".square:active")) await pause(20);

  const focused = document.activeElement?.id;
  const drawn = document.querySelector(".square:has(.mark)")?.id;
  mount();
  // Its first effects may change the match, so they run before the presses are played.
  await Promise.resolve();
  noughts.stopListening();
  if (focused) document.getElementById(focused)?.focus();
  if (document.querySelector("[data-fresh]")) noughts.earlyPresses.forEach((press) => press());
  else if (noughts.earlyPresses.length > 0) dispatchEvent(new Event("noughts-press-dropped"));
  if (drawn) requestAnimationFrame(() => skipStrokes(drawn));
}

/** A mark that boot.js has drawn is not drawn out a second time. @param {string} square */
function skipStrokes(square) {
  document.querySelector(`#${square} .mark`)?.getAnimations({ subtree: true }).forEach((stroke) => stroke.finish());
}

/** Fetches the rest once the first move is out of the way. */
async function settle() {
  if (noughts.earlyPresses.length === 0) await Promise.race([next("click"), next("keydown"), pause(PATIENCE)]);
  await pause(DRAWING);
  dispatchEvent(new Event("noughts-settled"));

  // A page outside a secure context has no workers.
  if (noughts.isSingleFile || !navigator.serviceWorker) return;
  navigator.serviceWorker.register("sw.js").catch(() => {
    // Browsers that block storage refuse workers too. The game plays on, online.
  });
  await fourIsChosen;
  (await navigator.serviceWorker.ready).active?.postMessage("keep four");
}

const fourIsChosen = next("noughts-four");

let isControlled = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  const tell = () => dispatchEvent(new Event("noughts-updated"));
  if (isControlled) started.then(tell);
  isControlled = true;
});

const started = takeOver();
started.then(settle, noughts.fail);
