/* global window, Rules */
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

window.Rules = window.Rules || {};
Rules.wins = (cells, at, mark) => LINES.some((line) => line.includes(at) && line.filter((it) => cells[it] === mark).length === 2);
