use std::io;

use super::games::Printed;
use crate::reading::Record;

/// How much is said of a record.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    Json,
    InFull,
    OnALine,
}

/// What the records come to that a command did not answer itself.
pub struct Rest {
    pub unreachable: u64,
    pub unread: u64,
}

/// What a command makes of each game or board. Several threads may ask at once.
pub trait Answers<R: Printed>: Sync {
    /// What the command is doing while it searches, such as `Reviewing`, if it ever does.
    const WORK: Option<&str>;

    /// Without the record's label and notes. `None` leaves it to the check of its board.
    fn answer(
        &self,
        record: &Record<R::Game>,
        form: Form,
        solver: &mut R::Solver,
    ) -> io::Result<Option<String>>;

    /// What the records that were answered on a line come to. `None` leaves that to the check too.
    fn totals(&self, rest: Rest, solver: &mut R::Solver) -> Option<String>;
}
