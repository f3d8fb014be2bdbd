use leptos::prelude::*;
use noughts::app::series::{AnyRules, Choices, Level, Opponent, Picked, Rung};

/// What the choices and the table tell each other.
#[derive(Clone, Copy)]
pub struct Lobby {
    /// What the choices show.
    pub choices: RwSignal<Choices<AnyRules>>,
    /// Whether the player has changed them, and no table has followed yet.
    pub is_wanted: RwSignal<bool>,
    /// Which of them that was, besides the rules.
    pub picked: StoredValue<Picked>,
    /// Whether they are open over the board, as on a phone.
    pub is_open: RwSignal<bool>,
    /// What empties the table's tally, while there is anything in it.
    pub reset: RwSignal<Option<Callback<()>>>,
    /// The player's place on the ladder and what changes it, while the ladder is at the table.
    pub ladder: RwSignal<Option<(Rung, Callback<Level>)>>,
}

impl Lobby {
    pub fn new(choices: Choices<AnyRules>, is_wanted: bool) -> Self {
        let [is_wanted, is_open] = [is_wanted, false].map(RwSignal::new);
        let (picked, reset, ladder) = Default::default();
        Self { choices: RwSignal::new(choices), is_wanted, picked, is_open, reset, ladder }
    }

    pub fn choose(self, change: &dyn Fn(&mut Choices<AnyRules>)) {
        let before = self.choices.get();
        change(&mut self.choices.write());
        let earlier =
            if self.is_wanted.get() { self.picked.get_value() } else { Picked::default() };
        self.picked.set_value(earlier.and(Picked::between(&before, &self.choices.get())));
        self.is_wanted.set(true);
    }

    /// An opponent that the rules lack brings its own.
    pub fn choose_opponent(self, opponent: Opponent) {
        self.choose(&|it| {
            let mut rules = [it.rules].into_iter().chain(AnyRules::ALL);
            it.rules = rules.find(|rules| rules.has_opponent(opponent)).unwrap_or(it.rules);
            it.opponent = opponent;
        });
    }

    /// To call when a table goes, and its callbacks with it.
    pub fn forget_table(self) {
        self.reset.try_set(None);
        self.ladder.try_set(None);
    }
}
