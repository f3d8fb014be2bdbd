// The strategy of shapes.py, in a plain script.
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

function pick(cells, own, isFree) {
  console.log("thinking", cells);
  const free = [...Array(9).keys()].filter((at) => isFree(cells[at]));
  const wins = (mark) =>
    free.filter((at) => LINES.some((line) => line.includes(at) && line.filter((it) => cells[it] === mark).length === 2));
  return [...wins(own), ...wins(own === "X" ? "O" : "X"), ...free][0];
}

function bestMove(squares, mark) {
  return pick(squares, mark, (cell) => cell === null);
}

const rows = async (board, mark) => {
  const index = pick(board[0].concat(board[1], board[2]), mark, (cell) => cell === "");
  return { row: Math.floor(index / 3), col: index % 3 };
};

function indexed(board, mark) {
  return { index: board[pick(board, mark, (cell) => typeof cell === "number")], score: 0 };
}

function across(board, mark) {
  const index = pick(board.flat(), mark, (cell) => cell === "");
  return { x: index % 3, y: Math.floor(index / 3) };
}

function down(board, depth, mark) {
  const { x, y } = across(board, mark);
  return { x: y, y: x };
}
