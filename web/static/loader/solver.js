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

/** @param {string[]} addresses */
async function load([page, ...files]) {
  const [module, book] = await Promise.all(
    files.map(async (file) => {
      const response = await fetch(new URL(file, page));
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      return response.arrayBuffer();
    }),
  );
  await start({ module_or_path: module });
  solver = Solver.with_book(new Uint8Array(book));
  if (!solver) throw new Error("the book is damaged");
  postMessage("");
  goOn();
}

onmessage = ({ data }) => {
  if (typeof data !== "string") return void load(data).catch(() => postMessage(null));
  question = data;
  goOn();
};
