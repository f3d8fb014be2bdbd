use leptos::prelude::*;
use noughts::app::series::{AnyRules, Choices};

/// What the choices and the table tell each other.
#[derive(Clone, Copy)]
pub struct Lobby {
    /// What the choices show.
    pub choices: RwSignal<Choices<AnyRules>>,
    /// Whether the player has changed them, and no table has started that match yet.
    pub is_wanted: RwSignal<bool>,
    /// Whether they are open over the board, as on a phone.
    pub is_open: RwSignal<bool>,
    /// What empties the table's tally, while there is anything in it.
    pub reset: RwSignal<Option<Callback<()>>>,
}

impl Lobby {
    pub fn new(choices: Choices<AnyRules>) -> Self {
        let [is_wanted, is_open] = [false; 2].map(RwSignal::new);
        Self { choices: RwSignal::new(choices), is_wanted, is_open, reset: RwSignal::new(None) }
    }

    pub fn choose(self, change: &dyn Fn(&mut Choices<AnyRules>)) {
        change(&mut self.choices.write());
        self.is_wanted.set(true);
    }
}
