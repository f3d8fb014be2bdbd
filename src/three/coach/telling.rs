//! Stories in words.

use super::{Beat, Deed, Story, Voice};
use crate::{common::words::sentence, three::tactics::threatened_lines};

/// The moves after the one that settles it: a last defence, and the line.
const EPILOGUE: usize = 2;

/// A story with more moves than this before the one that settles it is cut short.
const LONGEST_LEAD: usize = 2;

#[doc(hidden)]
impl Story {
    /// One clause, such as `Queen threatens the top row, you must block, and then she forks`.
    pub fn summary(&self, voice: Voice) -> String {
        let settled = self.beats.len().saturating_sub(EPILOGUE + 1);
        let told = self.beats.iter().enumerate();
        let told = told.filter(|&(place, _)| place < LONGEST_LEAD || place == settled);
        let mut clauses: Vec<String> = told
            .take_while(|&(place, _)| place <= settled)
            .map(|(place, beat)| beat.clause(voice, place >= 2))
            .collect();
        if let [_, .., last] = &mut clauses[..] {
            last.insert_str(
                0,
                if settled > LONGEST_LEAD { "and in the end " } else { "and then " },
            );
        }
        clauses.join(", ")
    }
}

#[doc(hidden)]
impl Beat {
    /// The sentence that goes with this move on the board.
    pub fn caption(self, voice: Voice) -> String {
        let (me, place) = (self.turn.before.turn(), voice.place(self.turn.square));
        let (name, verb) = (voice.name(me), |verb| voice.verb(me, verb));
        let takes = match self.blocks {
            Some(_) => format!("{} at {place}", voice.does(me, "block")),
            None => format!("{} {place}", voice.does(me, "take")),
        };
        let threats = voice.lines(threatened_lines(self.turn.after, me));
        sentence(match self.deed {
            Deed::Prepares => format!("{takes}, and {} the win in hand", verb("keep")),
            Deed::Threatens(_) => format!("{takes}, and {} {threats}", verb("threaten")),
            Deed::Forks(_) => format!("{takes}. That is a fork: it threatens {threats}"),
            Deed::OutlastsBlock(block) => {
                format!(
                    "{takes}, just as {} block at {} is about to fall",
                    voice.whose(!me),
                    voice.place(block)
                )
            }
            Deed::Wins(line) => {
                format!("{} at {place}, with {}", voice.does(me, "win"), voice.line(line))
            }
            Deed::HoldsOut => format!("{takes}. No other move holds out longer"),
            Deed::MustBlock => format!("{name} must block at {place}"),
            Deed::BlocksOnlyOne(open) => {
                format!("{takes}, but {} is still open", voice.place(open))
            }
            Deed::Unblocks(block) => {
                format!(
                    "whatever {}, the block at {} falls",
                    voice.does(me, "play"),
                    voice.place(block)
                )
            }
        })
    }

    /// Its few words in a summary, where its side may have been named already.
    fn clause(self, voice: Voice, is_named: bool) -> String {
        let me = self.turn.before.turn();
        let name = if is_named { voice.again(me) } else { voice.name(me) };
        let does = |verb| format!("{name} {}", voice.verb(me, verb));
        let falls =
            |owner, block| format!("{} block at {} falls", voice.whose(owner), voice.place(block));
        match self.deed {
            Deed::Prepares => format!("{} {}", does("take"), voice.place(self.turn.square)),
            Deed::Threatens(_) => {
                format!(
                    "{} {}",
                    does("threaten"),
                    voice.lines(threatened_lines(self.turn.after, me))
                )
            }
            Deed::Forks(_) => does("fork"),
            Deed::OutlastsBlock(block) => falls(!me, block),
            Deed::Wins(line) => format!("{} {}", does("complete"), voice.line(line)),
            Deed::HoldsOut => "no reply helps".into(),
            Deed::MustBlock => format!("{name} must block at {}", voice.place(self.turn.square)),
            Deed::BlocksOnlyOne(_) => format!("{name} can block only one line"),
            Deed::Unblocks(block) => falls(me, block),
        }
    }
}
