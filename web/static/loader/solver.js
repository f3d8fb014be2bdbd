// The solver's worker. It is sent the addresses of its files, and then each question in place of the last.
// It sends "QUESTION=ANSWER", "" to show that it is still at work, or null when it has failed.
import start, { Solver } from "solver-glue";

/** It listens for another question after this many, which is some hundredths of a second. */
const NODES_AT_A_TIME = 200_000;

/** @type {Solver | undefined} */
let solver;
let question = "";
let isDue = false;

// Unlike a timer, a message comes back with no delay.
const { port1: wake, port2: woken } = new MessageChannel();
woken.onmessage = work;

function goOn() {
  if (solver && question && !isDue) {
    isDue = true;
    wake.postMessage(null);
  }
}

function work() {
  isDue = false;
  if (!solver || !question) return;
  const answer = solver.answer(question, NODES_AT_A_TIME);
  postMessage(answer === undefined ? "" : `${question}=${answer}`);
  if (answer !== undefined) question = "";
  goOn();
}

/** @param {URL} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {string[]} addresses */
async function load([page, ...files]) {
  const [moduleAddress, bookAddress, lastPlyAddress] = files.map((file) => new URL(file, page));
  const [module, book] = await Promise.all([moduleAddress, bookAddress].map(download));
  await start({ module_or_path: module });
  solver = Solver.with_book(new Uint8Array(book));
  if (!solver) throw new Error("the book is damaged");
  postMessage("");
  goOn();

  // The book's last ply only saves time, so it is neither waited for nor missed.
  const lastPly = await download(lastPlyAddress).catch(() => undefined);
  if (lastPly) solver.change_book(new Uint8Array(await new Blob([book, lastPly]).arrayBuffer()));
}

onmessage = ({ data }) => {
  if (typeof data !== "string") return void load(data).catch(() => postMessage(null));
  question = data;
  goOn();
};
