//! The reader of records for games of any kind.

use super::{
    cells::whole, columns::Roles, gather::Games, lines::Text, logged::Slip, rows::Rows, scan::scan,
};
use crate::reading::{
    json,
    names::{Columns, words_of},
    record::{Fault, Fit, Origin, Row, Sink},
};

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub games: Games,
    rows: Rows,
    text: Text,
}

impl Log {
    /// `side` is the highest row or column that a pair can have, or 0 where moves are never pairs.
    pub fn new(side: u8, columns: Option<&Columns>) -> Self {
        let mut log = Self::default();
        (log.games.side, log.rows.columns) = (side, columns.cloned());
        log
    }

    /// Refuses the line if it is a turn of a score sheet headed with names, and says whether it did.
    pub fn refuses_turn(&mut self, line: u64, text: &str) -> bool {
        self.text.refuses_turn(line, text, &mut self.games)
    }

    /// Whether the rows are our own analyses, whose history says more than their board.
    pub const fn is_analysis(&self) -> bool {
        self.rows.roles.is_analysis
    }
}

impl Sink for Log {
    fn header(&mut self, names: &[String]) -> Fit {
        self.rows.roles = Roles::new(names, self.rows.columns.as_ref());
        self.rows.roles.fit(names)
    }

    fn row(&mut self, row: Row) {
        self.rows.take(row, &mut self.games);
    }

    fn text(&mut self, line: u64, text: &str) {
        self.text.take(line, text, &mut self.games);
    }

    fn holds(&mut self, text: &str) -> Fit {
        if scan(text, self.games.side).places.len() > 1 { Fit::Weak } else { Fit::None }
    }

    fn value(&mut self, origin: &Origin, key: &str, text: &str) -> bool {
        let is_named = key.is_empty()
            || words_of(key).iter().any(|word| ["game", "games", "moves"].contains(&word.as_str()));
        let inner = text.strip_prefix('[').unwrap_or("");
        // A list of pairs or of moves is one game, and a list of longer things is looked into.
        let is_move = |item: &&str| item.bytes().filter(u8::is_ascii_digit).count() <= 2;
        let is_game = is_named
            && !inner.contains('{')
            && text.contains(|c: char| c.is_ascii_digit())
            && json::items(text).iter().all(is_move)
            && (!inner.is_empty() || text.len() > 2 && !scan(text, self.games.side).is_prose);
        if is_game {
            let game = whole(self.games.start(origin.clone()), text, self.games.side);
            self.games.done.push(game);
        }
        is_game
    }

    fn missing(&mut self, origin: Origin) {
        self.games.refuse(origin, Slip::NoGame);
    }

    fn fault(&mut self, origin: Origin, fault: Fault) {
        self.games.fault(origin, fault);
    }

    fn divide(&mut self) {
        self.games.divide();
    }
}
