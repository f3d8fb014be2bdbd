use std::{
    cmp::Reverse,
    io::{self, Write},
};

use anyhow::ensure;

use super::{
    check::Verdicts,
    draw,
    request::{Answers, Request},
};
use crate::{
    cli::{
        batch::{Output, is_stdin},
        draw::BOLD,
        exit::Exit,
        search, tables,
    },
    common::words::one_of,
    four::{
        coach,
        notation::{Reading, Subject, Wanted, read_board},
        solver::Solver,
    },
    report::{
        PositionTotals,
        four::{AnalysisJson, Noted},
    },
};

pub fn analyze(
    request: &Request,
    mut board: Option<String>,
    mut moves: Option<Vec<String>>,
) -> anyhow::Result<Exit> {
    let analyses = Analyses {
        solver: search::solver(),
        verdicts: Verdicts::new(request.first),
        totals: PositionTotals::default(),
    };
    if request.file.is_some() || board.as_ref().is_some_and(is_stdin) {
        return request.answer_file(analyses);
    }
    // A board that follows the moves arrives as the last of them.
    if let (None, Some(moves)) = (&board, moves.as_mut().filter(|moves| moves.len() > 1)) {
        board = moves.pop_if(|last| read_board(last).is_ok());
    }
    let moves = moves.map(|moves| moves.join(" "));
    let reading = request.argument(moves.as_deref().or(board.as_deref()).unwrap_or("-"))?;
    if let (Some(board), Some(_)) = (board, moves) {
        let (played, board) = (reading.subject.board(), request.argument(&board)?.subject.board());
        ensure!(
            played == board,
            "with {} starting, those moves make the board {played:#}, not {board:#}: give the board or \
             the moves alone, or make them agree",
            request.first
        );
    }
    request.answer_one(analyses, reading)
}

struct Analyses {
    solver: Solver,
    /// For the boards that no game reaches.
    verdicts: Verdicts,
    totals: PositionTotals,
}

impl Answers for Analyses {
    const WANTED: Wanted = Wanted::Positions;
    const PROMPT: &str = "positions, such as 4453";
    const WORK: &str = "Solving";

    fn json(&mut self, reading: &Reading, output: &mut Output) -> io::Result<()> {
        let Some(game) = self.verdicts.game(reading) else {
            return self.verdicts.json(reading, output);
        };
        let values = self.solver.move_values(game.position());
        output.object(&Noted::new(AnalysisJson::new(&game, &values), reading))
    }

    fn in_full(&mut self, reading: &Reading, out: &mut Vec<u8>) -> io::Result<()> {
        let Some(game) = self.verdicts.game(reading) else {
            return self.verdicts.in_full(reading, out);
        };
        let values = self.solver.move_values(game.position());
        // A board does not show which disc came last.
        let drawing = match reading.subject {
            Subject::Game(_) => draw::game(&game),
            Subject::Board(board) => draw::board(board),
        };
        writeln!(
            out,
            "{drawing}\n\n{BOLD}{}{BOLD:#}",
            coach::outlook(game.position(), values.value())
        )?;
        let mut moves: Vec<_> = coach::explain_all(&values).collect();
        moves.sort_by_key(|why| Reverse(why.value));
        tables::moves(out, moves.into_iter().map(|why| (why.column, why.value, why)))
    }

    fn on_a_line(&mut self, reading: &Reading) -> String {
        let Some(game) = self.verdicts.game(reading) else {
            self.totals.unreachable += 1;
            return self.verdicts.on_a_line(reading);
        };
        let (position, value) = (game.position(), self.solver.value(game.position()));
        self.totals.add_valued(position.next().map(|mark| (mark, value.prospect())));
        let mut text = format!("{:#}  {}", position.board(), coach::outlook(position, value));
        if !position.is_over() {
            text += &format!(" Best: {}.", one_of(self.solver.best_moves(position)));
        }
        text
    }

    fn totals(&self, unread: u64) -> String {
        self.totals.line(unread)
    }

    fn has_unreachable(&self) -> bool {
        self.verdicts.has_unreachable()
    }
}
