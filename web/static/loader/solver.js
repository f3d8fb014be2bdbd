// The solver's worker. It is sent the addresses of its files, and then each list of questions in place of the last.
// It sends lines of "QUESTION=ANSWER", "" to show that it is still at work, or null when it has failed.
import start, { Solver } from "solver-glue";

/** It looks at the clock after this many, which is a hundredth of a second or two. */
const NODES_AT_A_TIME = 100_000;
/** The page redraws for each message, so the answers of this many milliseconds go together. */
const STRETCH = 25;

/** @type {Solver | undefined} */
let solver;
/** @type {string[]} */
let questions = [];
let isDue = false;

// Unlike a timer, a message comes back with no delay.
const { port1: wake, port2: woken } = new MessageChannel();
woken.onmessage = work;

function goOn() {
  if (solver && questions.length > 0 && !isDue) {
    isDue = true;
    wake.postMessage(null);
  }
}

function work() {
  isDue = false;
  const [answers, end] = [/** @type {string[]} */ ([]), performance.now() + STRETCH];
  while (solver && questions.length > 0 && performance.now() < end) {
    const answer = solver.answer(questions[0], NODES_AT_A_TIME);
    if (answer !== undefined) answers.push(`${questions.shift()}=${answer}`);
  }
  postMessage(answers.join("\n"));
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
  questions = data.split("\n").filter(Boolean);
  goOn();
};
