use crate::{
    app::series::Series,
    cli::{audit::breakdown, entrant::Entrant, games::Printed, search::during},
    common::{Mark, Rng, Ruled},
    judging::{Breakdown, check_legal},
};

/// The records last only until the command ends, so they need no date.
pub const UNDATED: u64 = 0;

/// An opponent that a series does not know: someone's own bot, or a player with no voice.
pub struct Guest<R: Printed> {
    pub name: String,
    pub bot: Entrant<R>,
    pub mark: Mark,
    pub rng: Rng,
}

impl<R: Printed> Guest<R> {
    pub fn is_to_move(&self, game: &R::Game) -> bool {
        !game.is_over() && game.turn() == self.mark
    }

    /// Makes its move and says so, or else says why it could not.
    pub fn play(&mut self, series: &mut Series<R>) -> Result<String, String> {
        let game = series.current().game().clone();
        let answer = during("Thinking", || self.bot.ask(&game, &mut self.rng));
        match check_legal::<R>(&game, answer) {
            Ok(choice) => {
                series.play(choice, UNDATED).map_err(|refusal| refusal.to_string())?;
                Ok(format!("{} plays {choice}.", self.name))
            }
            Err(fault) => {
                let what = breakdown::<R>(&Breakdown { game, fault });
                Err(format!("{} gave no legal move, and forfeits.\n\n{what}", self.name))
            }
        }
    }
}
