use std::io::{self, Write};

use super::host::{Host, UNDATED, last_mistakes};
use crate::{
    app::{
        link,
        series::{Match, Opponent, Playable, Series},
    },
    cli::{draw, tables},
    judging,
    three::{
        Game, Rules, Square,
        coach::{self, Grade, Review},
        notation::read_square,
    },
};

pub struct Three(pub Rules);

impl Host for Three {
    type Rules = Rules;
    type Referee = judging::Three;

    const MOVE: &str = "a square (1 to 9, or R1C1 to R3C3)";
    const NO_MOVE: &str = "That is not a square. Type one of 1 to 9, or help.";

    fn referee(&self) -> judging::Three {
        judging::Three(self.0)
    }

    fn describe(&self, opponent: Opponent) -> &'static str {
        self.0.description(opponent)
    }

    fn summary(&self) -> String {
        let key = "\nThe mark that goes next is shown in (brackets).";
        [self.0.summary(), if self.0.marks_vanish() { key } else { "" }].concat()
    }

    fn draw(game: &Game) -> String {
        let position = game.position();
        let (ply, limit) = (position.ply() + 1, position.rules().ply_limit());
        let note = draw::vanishing(position).map(|note| format!("\nMove {ply} of {limit}. {note}"));
        format!("{}\n{}", draw::position(position), note.unwrap_or_default())
    }

    fn read_move(typed: &str) -> Option<Square> {
        read_square(typed)
    }

    fn play_bot(&mut self, series: &mut Series) -> Option<Square> {
        series.play_bot(&mut (), UNDATED)
    }

    fn comment(played: &Match) -> Option<&'static str> {
        played.comment()
    }

    fn hint(&mut self, series: &mut Series) -> Option<String> {
        let position = series.take_hint().then(|| series.current().game().position())?;
        Some(coach::hint(position)?.advice(series.current().voice().numbered()))
    }

    fn grade(&mut self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        tables::grades(out, &coach::review(game))
    }

    fn review(&mut self, played: &Match) -> Vec<String> {
        let review = Review::new(played.game().clone(), played.voice().numbered());
        let mistakes: Vec<Grade> = review.mistakes().collect();
        let mut lines = last_mistakes(&mistakes, |grade| draw::mistake_told(grade, review.voice()));
        lines.extend(review.won_from_the_start());
        lines.push(format!("Full review: {}", link::to_review(played.game())));
        lines
    }
}
