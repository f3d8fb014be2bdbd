//! The built-in players, for any game.

use noughts::{
    Rng,
    app::games::{AnyRules, Playable, Ruled, Solved},
    with_game,
    words::one_of,
};
use pyo3::prelude::*;

use crate::{
    errors::{illegal, invalid, unknown},
    game::Game,
    rules::rules_named,
    search,
};

/// The lower-case name of a player of these rules.
pub fn player_named(name: &str, rules: impl Playable) -> PyResult<&'static str> {
    let find =
        |names: Vec<&'static str>| names.into_iter().find(|it| it.eq_ignore_ascii_case(name));
    find(rules.players()).ok_or_else(|| match find(AnyRules::all_players()) {
        Some(_) => invalid(format!(
            "{name} does not play {}: use {}",
            rules.name(),
            one_of(rules.players())
        )),
        None => unknown("player", name, rules.players()),
    })
}

/// The number of a player's move, which is `None` once the game is over, or else "not yet".
pub fn number_chosen<R: Solved>(
    player: &str,
    position: R::Position,
    solver: &mut R::Solver,
    rng: &mut Rng,
) -> Option<Option<u8>> {
    // These two solve the position, which must not keep Ctrl-C waiting.
    if matches!(player, "queen" | "perfect") {
        search::move_values::<R>(position, solver)?;
    }
    Some(R::choose(player, position, solver, rng).map(R::number))
}

/// The lower-case name of a player of these rules, or of any.
#[pyfunction]
pub fn player_name(name: &str, rules: Option<&str>) -> PyResult<&'static str> {
    let Some(rules) = rules else {
        let found = AnyRules::all_players().into_iter().find(|it| it.eq_ignore_ascii_case(name));
        return found.ok_or_else(|| unknown("player", name, AnyRules::all_players()));
    };
    noughts::with_rules!(rules_named(rules)?, rules => player_named(name, rules))
}

#[pyfunction]
pub fn choose(py: Python<'_>, name: &str, game: Game, seed: u64) -> PyResult<u8> {
    let mut rng = Rng::new(seed);
    let number = with_game!(game.0, game under R => {
        let player = player_named(name, game.rules())?;
        search::one::<R, _>(py, |solver| number_chosen::<R>(player, game.position(), solver, &mut rng))?
    });
    number.ok_or_else(|| illegal("the game is over"))
}
