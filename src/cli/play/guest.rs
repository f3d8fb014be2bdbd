use super::host::{Game, Host, UNDATED};
use crate::{
    app::series::Series,
    cli::{audit::breakdown, entrant::Entrant, search::during},
    common::{Mark, Rng, Ruled},
    judging::{Breakdown, check_legal},
};

/// An opponent that a series does not know: someone's own bot, or a player with no voice.
pub struct Guest<H: Host> {
    pub name: String,
    pub bot: Entrant<H::Referee>,
    pub mark: Mark,
    pub rng: Rng,
}

impl<H: Host> Guest<H> {
    pub fn is_to_move(&self, game: &Game<H>) -> bool {
        !game.is_over() && game.turn() == self.mark
    }

    /// Makes its move and says so, or else says why it could not.
    pub fn play(&mut self, series: &mut Series<H::Rules>) -> Result<String, String> {
        let game = series.current().game().clone();
        let answer = during("Thinking", || self.bot.ask(&game, &mut self.rng));
        match check_legal::<H::Referee>(&game, answer) {
            Ok(choice) => {
                series.play(choice, UNDATED).map_err(|refusal| refusal.to_string())?;
                Ok(format!("{} plays {choice}.", self.name))
            }
            Err(fault) => {
                let what = breakdown::<H::Referee>(&Breakdown { game, fault });
                Err(format!("{} gave no legal move, and forfeits.\n\n{what}", self.name))
            }
        }
    }
}
