use std::io::{self, Write};

use super::host::{Host, UNDATED, last_mistakes};
use crate::{
    app::series::{FourInARow, Match, Opponent, Playable, Series},
    cli::{
        four::draw,
        search::{self, during},
        tables,
    },
    four::{
        Column, Game,
        coach::{self, Grade},
        notation::read_column,
        solver::Solver,
    },
    judging,
};

pub struct Four(pub Solver);

impl Host for Four {
    type Rules = FourInARow;
    type Referee = judging::Four;

    const MOVE: &str = "a column (1 to 7)";
    const NO_MOVE: &str = "That is not a column. Type one of 1 to 7, or help.";

    fn referee(&self) -> judging::Four {
        judging::Four::new(search::solver())
    }

    fn describe(&self, opponent: Opponent) -> &'static str {
        FourInARow.description(opponent)
    }

    fn summary(&self) -> String {
        format!("{}\nThe last disc is shown in (brackets).", FourInARow.summary())
    }

    fn draw(game: &Game) -> String {
        draw::game(game) + "\n"
    }

    fn read_move(typed: &str) -> Option<Column> {
        read_column(typed)
    }

    fn play_bot(&mut self, series: &mut Series<FourInARow>) -> Option<Column> {
        let awaits_bot = series.current().awaits_bot();
        awaits_bot.then(|| {
            during("Thinking", || {
                let mut solver = std::mem::take(&mut self.0).into();
                let choice = series.play_bot(&mut solver, UNDATED);
                self.0 = solver.into_inner();
                choice
            })
        })?
    }

    fn comment(played: &Match<FourInARow>) -> Option<&'static str> {
        played.comment()
    }

    fn hint(&mut self, series: &mut Series<FourInARow>) -> Option<String> {
        let position = series.take_hint().then(|| series.current().game().position())?;
        during("Thinking", || coach::hint(&self.0.move_values(position)))
            .as_ref()
            .map(coach::advice)
    }

    fn grade(&mut self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        tables::grades(out, &during("Reviewing", || coach::review(game, &mut self.0)))
    }

    fn review(&mut self, played: &Match<FourInARow>) -> Vec<String> {
        let game = played.game();
        during("Reviewing", || {
            let mut grades = coach::review(game, &mut self.0);
            let reason = coach::won_from_the_start(game, &grades);
            grades.retain(Grade::is_mistake);
            let mut lines = last_mistakes(&grades, |grade| draw::mistake(grade, &mut self.0));
            lines.extend(reason);
            lines.push(format!(
                "Full review: noughts review --rules four --first {} {game}",
                game.first()
            ));
            lines
        })
    }
}
