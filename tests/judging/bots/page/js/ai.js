/* global Rules */
function bestMove(cells, mark) {
  const free = [...Array(9).keys()].filter((at) => cells[at] === null);
  const wins = (side) => free.filter((at) => Rules.wins(cells, at, side));
  return [...wins(mark), ...wins(mark === "X" ? "O" : "X"), ...free][0];
}

class Computer {
  constructor(mark) {
    this.mark = mark;
  }

  choose(board) {
    return bestMove(board, this.mark);
  }
}
