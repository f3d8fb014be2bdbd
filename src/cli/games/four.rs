//! Four in a Row in a terminal. The board stands over the numbers of its columns.

use std::cell::RefCell;

use super::{Printed, Trial};
use crate::{
    cli::draw::{BOLD, DIM, WARNING, mark},
    common::{
        Mark, Ruled, Voice,
        words::{in_order, one_of},
    },
    four::{
        Board, Column, FourInARow, Game, Line, Place, Places,
        coach::{self, Reason},
        solver::Solver,
    },
    judging::Example,
    report::Grade,
};

impl Printed for FourInARow {
    const MOVE: &str = "a column (1 to 7)";
    const SAMPLE_GAME: &str = "4453";
    const TRIALS: [Trial; 6] = [
        (".XX.XO..XO.XO..OO.OXXOOXXOOXXOXOOXXOXXOXOO", Mark::X, 7),
        (".O.OOOX.OXXXOX.OOXOXXXXXOXOOOOXOXOXXXOXXOO", Mark::X, 1),
        (".XO.X.OOXO.OXXOOO.XOXOXX.XOOXOOOXXXXOXXOXO", Mark::X, 4),
        ("OO.XX.XOOXOO.OXOXOXXXOXXOXOOOOOXOXXXXOXXXO", Mark::O, 6),
        ("X.OXXO.O.XOOOXX.OOXOXO.XXOXXOXOOOXOOXXXOXX", Mark::O, 2),
        (".O.OXX..XOOXO.OXXOOOXXOOXXOXOXXOOXXOXOXXXO", Mark::O, 3),
    ];

    fn draw_board(board: Board) -> String {
        with_last(board, None)
    }

    fn draw_game(game: &Game) -> String {
        let last = game.turns().last().and_then(|turn| turn.before.landing(turn.column));
        with_last(game.board(), last)
    }

    fn legend(self) -> Option<&'static str> {
        Some("The last disc is shown in (brackets).")
    }

    /// With no short reason, it ends with the line to watch.
    fn explain_mistake(
        grade: &Grade<Self>,
        voice: Voice,
        solver: &mut RefCell<Solver>,
    ) -> Vec<String> {
        let (why, solver) = (&grade.why, solver.get_mut());
        let own = coach::Grade::unpunished(&solver.move_values(why.position), why.column);
        let mut lines = vec![why.told(voice)];
        lines.extend(own.and_then(|own| own.remedy()));
        if matches!(why.reason, Reason::DeepMistake) {
            lines.push(format!("Best play goes on {}.", in_order(why.continuation(solver))));
        }
        lines
    }

    fn tell_loss(lost: &Example<Game>) -> String {
        let Example { game, ply, before, after, why, holding, .. } = lost;
        let played = lost.asked().played(lost.played(), Voice::default());
        format!(
            "{}\n\n{WARNING}Move {ply}. {played}, which turns a {before} into a {after}.{WARNING:#}\n  \
             {why}\n  Sound there: {}.\n\nIt ends like this:\n\n{}",
            Self::draw_game(&game.up_to(*ply)),
            one_of(holding),
            Self::draw_game(game),
        )
    }

    fn full_review(game: &Game) -> String {
        format!("noughts review --rules four --first {} {game}", game.first())
    }
}

fn with_last(board: Board, last: Option<Place>) -> String {
    let on_a_line: Places = board.lines().flat_map(Line::places).collect();
    let cell = |place| match board.get(place).map(mark) {
        None => format!(" {DIM}.{DIM:#} "),
        Some(mark) if on_a_line.contains(place) => format!("[{mark}]"),
        Some(mark) if last == Some(place) => format!("({mark})"),
        Some(mark) => format!(" {mark} "),
    };
    let cells: Vec<String> = Place::all().map(cell).collect();
    let rows = cells.chunks(Column::ALL.len()).map(|row| format!("|{}|", row.concat()));
    let floor = format!("+{}+", "---".repeat(Column::ALL.len()));
    let numbers = format!("{BOLD}{}{BOLD:#}", Column::ALL.map(|it| format!("{it:>3}")).concat());
    rows.chain([floor, numbers]).collect::<Vec<_>>().join("\n")
}
