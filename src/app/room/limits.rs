//! What a relay allows. Times are in milliseconds.

/// The characters of a room's history: one for each move, next match or change of terms.
pub const HISTORY: usize = 8000;
/// The bytes of one message to a relay, which leaves room for a whole history.
pub const MESSAGE: usize = 8192;
/// The same from a relay, which can also name every watcher.
pub const NOTICE: usize = MESSAGE + 1024;
/// The messages from one connection in each [`RATE_PERIOD`].
pub const RATE: u32 = 200;
pub const RATE_PERIOD: u64 = 10_000;
/// The rooms of a relay, unless it is told otherwise.
pub const ROOMS: usize = 10_000;
/// The connections from one address, unless the relay is told otherwise. It is enough for a school.
pub const PER_ADDRESS: usize = 1000;
/// The paused matches of one address are sure of their rooms up to one in this many of a relay's.
pub const PAUSED_SHARE: usize = 10;
/// The connections to a room that hold no seat.
pub const WATCHERS: usize = 20;
/// The connections to one seat.
pub const TABS: usize = 8;
/// How long a room lasts after its last move, or after a player sat down or left for good.
pub const IDLE: u64 = 60 * 60_000;
