//! Four in a Row in a terminal. The board stands over the numbers of its columns.

use std::cell::RefCell;

use super::{Printed, Trials, four_signs};
use crate::{
    cli::draw::{BOLD, DIM, WARNING, mark},
    common::{
        Mark, Ruled, Voice,
        game::{PlanTold, Review, Step, Told},
    },
    four::{Board, Column, FourInARow, Game, Line, Place, Places, coach::Sign, solver::Solver},
    judging::Example,
};

impl Printed for FourInARow {
    const MOVE: &str = "a column (1 to 7)";
    const SAMPLE_GAME: &str = "4453";
    const TRIALS: Trials = Trials {
        wins_under_threat: &[
            ("..X.XX.X.XOOO.XOOXXXOOOXOOOXXXOXXXOOOXOOXO", Mark::X, 4),
            ("..XX.OO.OOX.XXXOOOXXOOOXXOOXXXOXXXOOOXXXOO", Mark::O, 2),
            (".O.X.OX.OOO.XO.XXXOOXXOXOXXXXOXOOOXOOOXXXO", Mark::X, 1),
            ("XO...X.OO.OXX.XXOOXO.OXOXXOXXOOXOOXXOXXOXO", Mark::O, 3),
            ("..OXO.O.OXXX.X.OXOXXXOOXOXOOXXOOOXOXOXXXOO", Mark::X, 6),
            ("X......OOXOOO.XOXOXXOOXXXOXXOXOOXXXOXXXOOO", Mark::O, 7),
        ],
        wins: &[
            ("..XO..OO.XX.OOOXOOOXOXXOXXOXOXXOXXOXOOXXXO", Mark::X, 2),
            ("OO...OXXXO.XXOOOO.OXXOXXXOXXXOXXXOOOXOOXOX", Mark::O, 4),
            ("XXOX...OXXX.OOXOOOXXXXOXXXOOOOOXOOOOXOXXXO", Mark::X, 5),
            (".XX..O..OOOXOXXXXOXOOXOOXOXXOXOXOXOXOOXXXO", Mark::O, 1),
            ("...XOOXXX.XOOOOXOXOOOXOOOXXXXOXOOOXXOXXOXX", Mark::X, 3),
            ("..X.X.XOOXOX.OOOXXX.XXXOOO.OOOXXOXXXOXOOOX", Mark::O, 6),
        ],
        blocks: &[
            (".X.OX.O.O.OOXX.XOOXXOXOXXXOXXOOOXXOOOXXOOX", Mark::X, 3),
            ("OO...OOXO..XXXOOXXOXOXXOXOXOXXXOXOOOXOXXOX", Mark::O, 4),
            ("..OX.OX.XOO.XX.OXXOOXOOXOXXOOOOXOXXOXXXOXO", Mark::X, 1),
            ("X.XXX..OXOOX..OOOXXXOXOXOOXOXOXOXOXOXXOOXO", Mark::O, 2),
            ("O.O....XXXOOO.OOOXXXOOXXXOOXXOXXXOXXOXOXOO", Mark::X, 7),
            (".XXO..X.OXXX.OOXOOOXXXOXXXOOOOXOOXXXOXOOXO", Mark::O, 6),
        ],
    };

    fn draw_board(board: Board) -> String {
        drawn(board, None, &[])
    }

    fn draw_game(game: &Game) -> String {
        with_signs(game, &[])
    }

    fn legend(self) -> Option<&'static str> {
        Some("The last disc is shown in (brackets).")
    }

    /// In full, a plan is drawn and has all its rules. Otherwise only its ties are named.
    fn explain_move(
        step: Step<Column>,
        review: &Review<Game>,
        in_full: bool,
        solver: &RefCell<Solver>,
    ) -> Vec<String> {
        let Some(Told { text, signs, plan, .. }) = review.told(step, solver) else {
            return Vec::new();
        };
        if !in_full {
            let ties =
                signs.iter().filter(|sign| matches!(sign, Sign::Tie(one, other, _) if one < other));
            return [text].into_iter().chain(ties.map(|tie| tie.told(review.voice))).collect();
        }
        let (drawing, mut key) = (
            with_signs(&review.game.up_to(step.ply), &signs),
            four_signs::key(&signs, review.voice),
        );
        key.push(String::new());
        let mut lines = [vec![format!("\n{drawing}")], key, vec![text]].concat();
        if let Some(PlanTold { preamble, rules, .. }) = plan {
            lines.push(format!("\n{preamble}"));
            lines.extend((1..).zip(rules).map(|(number, rule)| format!("{number}. {rule}")));
        }
        lines
    }

    /// The move that lost it may have been an opening slip, so the turning point comes first.
    fn tell_loss(lost: &Example<Game>, solver: &RefCell<Solver>) -> String {
        let Example { game, ply, why, .. } = lost;
        let Some(review) = Self::review(game, Voice::default(), solver) else { return why.clone() };
        let earlier = review.step(*ply).filter(|&step| review.key_move() != Some(step));
        let earlier = earlier.map(|step| {
            format!("\n\nAgainst best play it was lost from move {ply}. {}", review.cost(step))
        });
        format!(
            "{}{}\n\nIt ends like this:\n\n{}",
            Self::tell_game(&review, solver),
            earlier.unwrap_or_default(),
            Self::draw_game(game),
        )
    }

    fn full_review(game: &Game) -> String {
        format!("noughts review --rules four --first {} {game}", game.first())
    }
}

fn with_signs(game: &Game, signs: &[Sign]) -> String {
    let last = game.turns().last().and_then(|turn| turn.before.landing(turn.column));
    drawn(game.board(), last, signs)
}

fn drawn(board: Board, last: Option<Place>, signs: &[Sign]) -> String {
    let on_a_line: Places = board.lines().flat_map(Line::places).collect();
    let cell = |place| match board.get(place).map(mark) {
        None => match four_signs::symbols(signs, place) {
            Some(symbols) => format!("{WARNING}{symbols:^3.3}{WARNING:#}"),
            None => format!(" {DIM}.{DIM:#} "),
        },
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
