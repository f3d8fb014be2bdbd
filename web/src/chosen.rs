//! Which table the play page shows: this tab's last, or else any tab's. boot.js reads it too.

use noughts::app::{
    link::{self, Link},
    saved::Shelf,
    series::{AnyRules, Playable},
};

use crate::platform::storage::Storage;

/// It is outside the player's data, so no export holds it.
const NAME: &str = "noughts-table";

#[derive(Clone, Copy, PartialEq)]
pub struct Chosen {
    /// As its usual rule set.
    pub game: AnyRules,
    pub is_by_link: bool,
}

impl Chosen {
    pub fn of(rules: AnyRules, is_by_link: bool) -> Self {
        Self { game: rules.game(), is_by_link }
    }

    pub fn recall() -> Self {
        let text = Storage::Session.get(NAME).or_else(|| Storage::Local.get(NAME));
        let text = text.unwrap_or_default();
        let game = text.split(' ').next().and_then(AnyRules::from_name);
        Self::of(game.unwrap_or(AnyRules::DEFAULT), text.ends_with("link"))
    }

    /// The link to the table of these rules: the one by link, if that is where their game was left.
    pub fn way_back(rules: impl Playable + Into<AnyRules>) -> String {
        if Self::recall() == Self::of(rules.into(), true) {
            <Link>::Play.to_string()
        } else {
            link::to_play(rules)
        }
    }

    pub fn keep(self) {
        let game = self.game.game_name().unwrap_or("three");
        let text = [game, if self.is_by_link { " link" } else { "" }].concat();
        // A failure costs only a press after the next reload.
        let _ = (Storage::Session.set(NAME, &text), Storage::Local.set(NAME, &text));
    }
}
