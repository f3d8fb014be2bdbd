//! The 3 by 3 games in a terminal. An empty square shows its own number.

use clap::builder::styling::Style;

use super::{Printed, Trials};
use crate::{
    cli::{
        draw::{self, DIM, WARNING, mark},
        wrap,
    },
    common::{
        Mark, Voice,
        game::{Review, Step},
    },
    judging::Example,
    three::{
        Board, Game, Rules, Square, Squares, Turn,
        coach::{self, Beat},
    },
};

impl Printed for Rules {
    const MOVE: &str = "a square (1 to 9, or R1C1 to R3C3)";
    const SAMPLE_GAME: &str = "1259";
    const TRIALS: Trials = Trials {
        wins_under_threat: &[
            ("XO.X.XO.O", Mark::X, 5),
            ("OX.O.X..X", Mark::O, 7),
            ("X.XO.XO.O", Mark::X, 2),
            ("OO.X...XX", Mark::O, 3),
            ("...OO.XX.", Mark::X, 9),
            ("X.X..XO.O", Mark::O, 8),
        ],
        wins: &[
            (".XOXO...X", Mark::O, 7),
            ("OX..OXX..", Mark::O, 9),
            ("X...OXOX.", Mark::O, 3),
            ("O..O.XXOX", Mark::X, 3),
            ("X.X.O.OXO", Mark::X, 2),
            ("..O.XXXOO", Mark::X, 4),
        ],
        blocks: &[
            ("XOXXO.O..", Mark::X, 8),
            ("OX.X..OX.", Mark::O, 5),
            ("OO..X...X", Mark::X, 3),
            (".XX..O.OX", Mark::O, 1),
            ("..X.X.OO.", Mark::X, 9),
            ("O.X..O.XX", Mark::O, 7),
        ],
    };

    fn draw_board(board: Board) -> String {
        rows(board, None).join("\n")
    }

    fn draw_game(game: &Game) -> String {
        rows(game.position().board(), game.position().vanishing()).join("\n")
    }

    fn legend(self) -> Option<&'static str> {
        self.marks_vanish().then_some("The mark that goes next is shown in (brackets).")
    }

    /// It ends with the win that the mistake allows or misses.
    fn explain_move(
        step: Step<Square>,
        review: &Review<Game>,
        in_full: bool,
        (): &(),
    ) -> Vec<String> {
        let (game, voice) = (review.game.up_to(step.ply), review.voice);
        let Some(grade) = game.turns().last().map(coach::Grade::of) else { return Vec::new() };
        let mut lines = Vec::from_iter(in_full.then(|| format!("\n{}\n", Self::draw_alone(&game))));
        lines.push(grade.cause(voice));
        lines.extend(grade.remedy(voice));
        if let Some(story) = grade.story().filter(|story| story.beats.len() > 1) {
            let is_missed = story.winner == grade.mark;
            lines
                .push(if is_missed { "The win that it missed:" } else { "With best play:" }.into());
            let step =
                |beat: &Beat| format!("{:>4}. {}", beat.turn.after.ply(), beat.caption(voice));
            lines.extend(story.beats.iter().map(step));
        }
        lines
    }

    fn tell_loss(Example { game, ply, .. }: &Example<Game>, (): &()) -> String {
        let mistake = Self::review(game, Voice::default(), &())
            .and_then(|review| Some(Self::tell_move(review.step(*ply)?, &review, false, &())));
        format!("{}\n\n{}", filmstrip(game, *ply as u8), mistake.unwrap_or_default())
    }

    fn footnote(game: &Game) -> Option<String> {
        let (ply, limit) = (game.moves().len() + 1, game.rules().ply_limit());
        draw::vanishing(game).map(|note| format!("Move {ply} of {limit}. {note}"))
    }
}

/// The board after each move, side by side, with one ply flagged as the mistake. Of a long game
/// it draws the end.
fn filmstrip(game: &Game, mistake: u8) -> String {
    const MOST: usize = 20;
    // Each is eleven columns wide, with five between.
    let across = wrap::window().map_or(5, |width| ((width + 5) / 16).clamp(1, 5));
    let frame = |Turn { before, square, after, .. }: Turn| {
        let (style, flag) =
            if after.ply() == mistake { (WARNING, "?") } else { (Style::new(), "") };
        let caption = format!("{}. {} on {square}{flag}", after.ply(), before.turn());
        let caption = format!("{style}{caption:11}{style:#}");
        [&[caption][..], &rows(after.board(), after.vanishing())].concat()
    };
    let skipped = game.moves().len().saturating_sub(MOST);
    let frames: Vec<Vec<String>> = game.turns().skip(skipped).map(frame).collect();
    let strip = |frames: &[Vec<String>]| {
        let line = |row: usize| frames.iter().map(|frame| &*frame[row]).collect::<Vec<_>>();
        (0..frames[0].len())
            .map(|row| line(row).join("     ").trim_end().to_owned())
            .collect::<Vec<_>>()
    };
    frames.chunks(across).map(|frames| strip(frames).join("\n")).collect::<Vec<_>>().join("\n\n")
}

/// The five lines of a drawing, each eleven columns wide.
fn rows(board: Board, vanishing: Option<Square>) -> [String; 5] {
    let on_a_line = board.lines().fold(Squares::NONE, |squares, line| squares | line.squares());
    let cells = Square::ALL.map(|square| match board.get(square).map(mark) {
        None => format!(" {DIM}{square}{DIM:#} "),
        Some(mark) if on_a_line.contains(square) => format!("[{mark}]"),
        Some(mark) if vanishing == Some(square) => format!("({mark})"),
        Some(mark) => format!(" {mark} "),
    });
    let rule = || "---+---+---".to_owned();
    [cells[..3].join("|"), rule(), cells[3..6].join("|"), rule(), cells[6..].join("|")]
}
