//! Reads the coach's sentences back, a clause at a time, and holds each against the model.

use noughts::{Mark, solver::Value};

use crate::{atlas::Moment, model::LINES};

const PLACES: [&str; 9] = [
    "top left corner",
    "top edge",
    "top right corner",
    "left edge",
    "centre",
    "right edge",
    "bottom left corner",
    "bottom edge",
    "bottom right corner",
];

const LINE_NAMES: [&str; 8] = [
    "top row",
    "middle row",
    "bottom row",
    "left column",
    "middle column",
    "right column",
    "top-left diagonal",
    "top-right diagonal",
];

/// The text with `ME` and `THEM` for the marks, `#` for each list of places and `=` for each list
/// of lines; and the lists, as squares or as indexes into `LINES`.
pub fn read(text: &str, mover: Mark) -> (String, Vec<Vec<u8>>) {
    let text = text.replace(mover.name(), "ME").replace((!mover).name(), "THEM");
    let (mut rest, mut shape, mut lists) = (text.as_str(), String::new(), Vec::<Vec<u8>>::new());
    while let Some(symbol) = rest.chars().next() {
        let Some((kind, item, after)) = named(rest) else {
            shape.push(symbol);
            rest = &rest[symbol.len_utf8()..];
            continue;
        };
        match [", ", " and ", " or "]
            .iter()
            .find_map(|it| shape.strip_suffix(it)?.strip_suffix(kind))
        {
            Some(before) => shape.truncate(before.len()),
            None => lists.push(Vec::new()),
        }
        shape.push(kind);
        lists.last_mut().unwrap().push(item);
        rest = after;
    }
    (shape, lists)
}

/// The place or line that the text starts with. A place must be followed by its own number.
fn named(text: &str) -> Option<(char, u8, &str)> {
    let text = text.strip_prefix("the ").or(text.strip_prefix("The "))?;
    let place = PLACES.iter().zip(1..).find_map(|(name, number)| {
        Some(('#', number, text.strip_prefix(name)?.strip_prefix(&format!(" ({number})"))?))
    });
    let mut lines = LINE_NAMES.iter().zip(0..);
    place.or_else(|| lines.find_map(|(name, index)| Some(('=', index, text.strip_prefix(name)?))))
}

/// A move, and the lists in one clause about it.
struct Claim<'a> {
    before: Moment,
    played: u8,
    after: Moment,
    lists: &'a [Vec<u8>],
}

impl Claim<'_> {
    fn one(&self, list: usize) -> u8 {
        let [item] = self.lists[list][..] else { panic!("{:?}", self.lists) };
        item
    }

    fn line(&self, list: usize) -> [u8; 3] {
        LINES[usize::from(self.one(list))]
    }

    fn value(&self) -> Value {
        self.before.move_value(self.played)
    }

    fn is_safe(&self) -> bool {
        self.value() == Value::Draw && self.before.score() == 0
    }

    fn blocks(&self) -> bool {
        self.before.winning_squares(self.before.waiter()).contains(&self.played)
    }

    fn must_block(&self) -> bool {
        let loses = |other| self.before.move_value(other) == Value::Loss(2);
        self.blocks() && self.before.moves().filter(|&other| other != self.played).all(loses)
    }

    /// Whether the list has a line for each square on which the side that has moved could win next.
    fn are_threats(&self, list: usize, moment: Moment) -> bool {
        let (mark, named) = (moment.waiter(), &self.lists[list]);
        let wins = moment.winning_squares(mark);
        let is_named = |&on: &u8| {
            named.iter().any(|&line| completes(moment, mark, on, LINES[usize::from(line)]))
        };
        named.len() == wins.len() && wins.iter().all(is_named)
    }

    fn opponent_forks(&self) -> bool {
        let forked = self.after.after(self.one(0));
        is_fork(forked) && self.are_threats(1, forked)
    }

    fn opponent_outlasts(&self) -> bool {
        must_unblock(self.after.after(self.one(0)), self.one(1))
    }

    fn false_pair(&self, moment: Moment, owner: Mark) -> bool {
        let (state, line) = (moment.state(), self.line(0));
        line.iter().filter(|&&on| state.owner(on) == Some(owner)).count() == 2
            && state.falling(owner).is_some_and(|on| line.contains(&on))
            && line
                .iter()
                .all(|&on| state.owner(on).is_some() || !completes(moment, owner, on, line))
    }
}

fn is_fork(moment: Moment) -> bool {
    moment.winning_squares(moment.waiter()).len() >= 2 && moment.value() == Value::Loss(2)
}

fn wins_on(moment: Moment, square: u8) -> bool {
    moment.winning_squares(moment.mover()).contains(&square)
}

fn completes(moment: Moment, mark: Mark, square: u8, line: [u8; 3]) -> bool {
    moment.state().with(mark, square).lines(mark).contains(&line)
}

pub fn must_unblock(moment: Moment, block: u8) -> bool {
    moment.state().falling(moment.mover()) == Some(block)
        && !moment.is_over()
        && moment.turns().all(|(_, next)| wins_on(next, block))
}

type Test = fn(&Claim) -> bool;

/// Every clause that the coach may say of a move, and what makes it true.
#[rustfmt::skip]
const CLAUSES: &[(&str, Test)] = &[
    ("It completes = and wins", |c| completes(c.before, c.before.mover(), c.played, c.line(0))),
    ("It is the last move, and the game is a draw", |c| c.after.is_over() && c.after.winner().is_none()),
    ("It misses a win: # would complete =", |c| wins_on(c.before, c.one(0)) && completes(c.before, c.before.mover(), c.one(0), c.line(1)) && c.value() <= Value::Draw),
    ("It leaves = open, so THEM can win at #", |c| c.before.state().owner(c.one(1)).is_none() && wins_on(c.after, c.one(1)) && completes(c.after, c.after.mover(), c.one(1), c.line(0))),
    ("It blocks one line", |c| c.blocks()),
    ("It blocks =", |c| completes(c.before, c.before.waiter(), c.played, c.line(0))),
    ("THEM can still win at #", |c| wins_on(c.after, c.one(0))),
    ("ME's block at # falls with this move, so THEM can win there", |c| must_unblock(c.before, c.one(0))),
    ("It makes a fork: ME threatens =, and THEM can block only one", |c| is_fork(c.after) && c.are_threats(0, c.after)),
    ("THEM's block at # is about to fall, and then ME can win there", |c| must_unblock(c.after, c.one(0)) && c.value() == Value::Win(3)),
    ("It lets THEM fork at #, threatening =", |c| c.opponent_forks()),
    ("THEM can fork at #, threatening =", |c| c.opponent_forks()),
    ("THEM must block at #, and that makes a fork, threatening =", |c| c.after.winning_squares(c.before.mover()) == c.lists[0] && c.opponent_forks()),
    ("It lets THEM take #, and then win at # when ME's block there falls", |c| c.opponent_outlasts()),
    ("THEM can take #, and then win at # when ME's block there falls", |c| c.opponent_outlasts()),
    ("THEM's pair in = is no threat, as its older mark is about to fall", |c| c.false_pair(c.before, c.before.waiter())),
    ("ME's pair in = is no threat, as its older mark is about to fall", |c| c.false_pair(c.after, c.before.mover())),
    ("It only draws", |c| c.value() == Value::Draw && c.before.score() > 0),
    ("ME can only draw", |c| c.value() == Value::Draw && c.before.score() > 0),
    ("a fork at # would win", |c| is_fork(c.before.after(c.one(0)))),
    ("# would force a win", |c| c.before.move_score(c.one(0)) > 0),
    ("It threatens =", |c| c.after.plies_left() >= 2 && c.after.winning_squares(c.before.mover()).iter().any(|&on| completes(c.after, c.before.mover(), on, c.line(0)))),
    ("It stops THEM's fork at #", |c| c.before.state().forking_squares(c.before.waiter()) == c.lists[0] && c.after.state().forking_squares(c.before.waiter()).is_empty()),
    ("It is safe", |c| c.is_safe()),
    ("the move is safe", |c| c.is_safe()),
    ("best play ends in a draw", |c| c.value() == Value::Draw),
    ("It forces a win", |c| c.value() > Value::Draw),
    ("forces a win", |c| c.value() > Value::Draw),
    ("It loses", |c| c.value() < Value::Draw),
    ("too late", |c| c.value() < Value::Draw),
    ("THEM can force a win", |c| c.value() < Value::Draw),
    // Of a move in a story.
    ("ME takes #", |c| c.one(0) == c.played),
    ("ME blocks at #", |c| c.one(0) == c.played && c.blocks()),
    ("ME must block at #", |c| c.one(0) == c.played && c.must_block()),
    ("ME threatens =", |c| c.are_threats(0, c.after)),
    ("threatens =", |c| c.are_threats(0, c.after)),
    ("ME forks", |c| is_fork(c.after)),
    ("That is a fork: it threatens =", |c| is_fork(c.after) && c.are_threats(0, c.after)),
    ("keeps the win in hand", |c| c.value() > Value::Draw),
    ("THEM's block at # falls", |c| must_unblock(c.after, c.one(0))),
    ("just as THEM's block at # is about to fall", |c| must_unblock(c.after, c.one(0))),
    ("Whatever ME plays, the block at # falls", |c| must_unblock(c.before, c.one(0))),
    ("no reply helps", |c| c.before.score() < 0),
    ("No other move holds out longer", |c| c.before.move_score(c.played) == c.before.score()),
    ("# is still open", |c| wins_on(c.after, c.one(0))),
    ("ME wins at #, with =", |c| c.one(0) == c.played && completes(c.before, c.before.mover(), c.played, c.line(1))),
];

/// The words between clauses, which claim nothing.
const LINKS: [&str; 6] = [", and now ", ", and ", ", but ", ", ", ": ", ". "];

#[track_caller]
pub fn assert_true(text: &str, before: Moment, played: u8) {
    let (shape, lists) = read(text, before.mover());
    let (mut rest, mut lists) = (shape.trim_end_matches('.'), lists.as_slice());
    while !rest.is_empty() {
        rest = LINKS.iter().find_map(|link| rest.strip_prefix(link)).unwrap_or(rest);
        let known = CLAUSES.iter().find(|(clause, _)| rest.starts_with(clause));
        let (clause, test) = known.unwrap_or_else(|| panic!("{rest:?} needs a test, in {text:?}"));
        let claim = Claim { before, played, after: before.after(played), lists };
        assert!(test(&claim), "{clause:?} in {text:?} is false of {played} in {before:?}");
        (rest, lists) = (&rest[clause.len()..], &lists[clause.matches(['#', '=']).count()..]);
    }
}
