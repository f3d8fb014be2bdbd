//! The coach's sentences, read back a clause at a time and held against the model.

use std::{collections::BTreeMap, fmt::Write};

use noughts::{
    Line, Mark, Rules,
    coach::{self, Explanation},
    every_position,
    solver::Value,
    words,
};

use crate::{
    atlas::{Atlas, Moment},
    classic, game,
    model::LINES,
    vanishing,
};

/// Four lines beside the board on a phone.
const LONGEST: usize = 140;

/// The sentence with `ME` and `THEM` for the marks and `#` for each list of numbers, and the lists.
fn read(sentence: &str, mover: Mark) -> (String, Vec<Vec<u8>>) {
    let mut text = sentence.replace(mover.name(), "ME").replace((!mover).name(), "THEM");
    for (line, [a, b, c]) in Line::ALL.into_iter().zip(LINES) {
        if text.contains(line.name()) {
            text = text.replace(line.name(), &format!("the line {a}, {b}, {c}"));
        }
    }
    let (mut shape, mut lists) = (String::new(), Vec::<Vec<u8>>::new());
    for symbol in text.chars() {
        let Some(digit) = symbol.to_digit(10) else {
            shape.push(symbol);
            continue;
        };
        match ["#, ", "# and ", "# or "].into_iter().find(|joint| shape.ends_with(joint)) {
            Some(joint) => shape.truncate(shape.len() - joint.len()),
            None => lists.push(Vec::new()),
        }
        shape.push('#');
        lists.last_mut().unwrap().push(digit as u8);
    }
    (shape, lists)
}

/// A move, and the lists of numbers in one clause about it.
struct Claim<'a> {
    before: Moment,
    played: u8,
    after: Moment,
    lists: &'a [Vec<u8>],
}

impl Claim<'_> {
    fn number(&self, list: usize) -> u8 {
        let [number] = self.lists[list][..] else { panic!("{:?}", self.lists) };
        number
    }

    fn value(&self) -> Value {
        self.before.move_value(self.played)
    }

    fn blocks(&self) -> bool {
        self.before.winning_squares(self.before.waiter()).contains(&self.played)
    }

    fn opponent_forks(&self) -> bool {
        let forked = self.after.after(self.number(0));
        let threats = forked.winning_squares(self.after.mover());
        threats.len() >= 2 && self.lists[1] == threats && forked.value() == Value::Loss(2)
    }

    fn opponent_outlasts(&self) -> bool {
        must_unblock(self.after.after(self.number(0)), self.number(1))
    }

    fn false_pair(&self, moment: Moment, owner: Mark) -> bool {
        let (state, pair) = (moment.state(), &self.lists[0]);
        let line = LINES.into_iter().find(|line| pair.iter().all(|on| line.contains(on)));
        let wins = moment.winning_squares(owner);
        pair.iter().all(|&on| state.owner(on) == Some(owner))
            && (state.falling(owner) == Some(self.number(1)) && pair.contains(&self.number(1)))
            && line.is_some_and(|line| line.iter().all(|on| !wins.contains(on)))
    }

    fn is_best_line(&self) -> bool {
        let best = |at: Moment, &on: &u8| (at.move_score(on) == at.score()).then(|| at.after(on));
        let end = self.lists[0].iter().try_fold(self.after, best);
        end.is_some_and(|end| end.winner().is_some())
    }
}

fn wins_on(moment: Moment, square: u8) -> bool {
    moment.winning_squares(moment.mover()).contains(&square)
}

fn must_unblock(moment: Moment, block: u8) -> bool {
    moment.state().falling(moment.mover()) == Some(block)
        && !moment.is_over()
        && moment.turns().all(|(_, next)| wins_on(next, block))
}

type Test = fn(&Claim) -> bool;

/// Every clause that the coach may say, and what makes it true.
#[rustfmt::skip]
const CLAUSES: &[(&str, Test)] = &[
    ("It completes the line # and wins", |c| c.after.state().lines(c.before.mover()).iter().any(|line| c.lists[0] == line)),
    ("It is the last move, and the game is a draw", |c| c.after.is_over() && c.after.winner().is_none()),
    ("It misses a win: square # would make three in a row", |c| wins_on(c.before, c.number(0)) && c.value() <= Value::Draw),
    ("It leaves square # open, so THEM can win there", |c| c.before.state().owner(c.number(0)).is_none() && wins_on(c.after, c.number(0))),
    ("It blocks a line", |c| c.blocks()),
    ("It blocks the line #", |c| c.before.state().with(c.before.waiter(), c.played).lines(c.before.waiter()).iter().any(|line| c.lists[0] == line)),
    ("THEM can still win on square #", |c| wins_on(c.after, c.number(0))),
    ("ME's block on square # falls with this move, so THEM can win there", |c| must_unblock(c.before, c.number(0))),
    ("It makes a fork: ME threatens #, and THEM can block only one", |c| c.lists[0].len() >= 2 && c.lists[0] == c.after.winning_squares(c.before.mover())),
    ("THEM's block on square # is about to fall, and then ME can win there", |c| must_unblock(c.after, c.number(0)) && c.value() == Value::Win(3)),
    ("It lets THEM make a fork on square #, threatening #", |c| c.opponent_forks()),
    ("THEM can make a fork on square #, threatening #", |c| c.opponent_forks()),
    ("THEM must block on square #, and that makes a fork, threatening #", |c| c.after.winning_squares(c.before.mover()) == c.lists[0] && c.opponent_forks()),
    ("It lets THEM play square # and then win on #, when ME's block there falls", |c| c.opponent_outlasts()),
    ("THEM can play square # and then win on #, when ME's block there falls", |c| c.opponent_outlasts()),
    ("THEM's pair on # is no threat, because # is about to fall", |c| c.false_pair(c.before, c.before.waiter())),
    ("ME's pair on # is no threat, because # is about to fall", |c| c.false_pair(c.after, c.before.mover())),
    ("It only draws", |c| c.value() == Value::Draw),
    ("ME can only draw", |c| c.value() == Value::Draw && c.before.score() > 0),
    ("a fork on square # would win", |c| c.before.state().forking_squares(c.before.mover()).contains(&c.number(0)) && c.before.move_score(c.number(0)) > 0),
    ("square # would force a win in # moves", |c| c.before.move_value(c.number(0)) == Value::Win(2 * c.number(1) - 1)),
    ("It threatens to win on square #", |c| c.after.winning_squares(c.before.mover()) == c.lists[0] && c.after.plies_left() >= 2),
    ("It stops THEM's fork on square #", |c| c.before.state().forking_squares(c.before.waiter()) == c.lists[0] && c.after.state().forking_squares(c.before.waiter()).is_empty()),
    ("It is safe", |c| c.value() == Value::Draw && c.before.score() == 0),
    ("the move is safe", |c| c.value() == Value::Draw && c.before.score() == 0),
    ("best play ends in a draw", |c| c.value() == Value::Draw),
    ("ME can force a win in # more moves", |c| c.value() == Value::Win(2 * c.number(0) + 1)),
    ("THEM can force a win in # moves", |c| c.value() == Value::Loss(2 * c.number(0))),
    ("with THEM next: #", |c| c.is_best_line()),
];

/// The words between clauses, which claim nothing.
const LINKS: [&str; 6] = ["After it, ", ", and now ", ", and ", ", but ", ", ", ": "];

fn assert_true(why: Explanation, before: Moment, used: &mut [bool]) {
    let (sentence, played) = (why.to_string(), why.square.number());
    assert!(sentence.len() <= LONGEST && sentence.starts_with(char::is_uppercase), "{sentence}");

    let (shape, lists) = read(&sentence, before.mover());
    let (mut rest, mut lists) = (shape.as_str(), lists.as_slice());
    while rest != "." {
        rest = LINKS.iter().find_map(|link| rest.strip_prefix(link)).unwrap_or(rest);
        let known = CLAUSES.iter().position(|(clause, _)| rest.starts_with(clause));
        let index = known.unwrap_or_else(|| panic!("{rest:?} needs a test, in {sentence:?}"));
        let (clause, test) = CLAUSES[index];
        let claim = Claim { before, played, after: before.after(played), lists };
        assert!(test(&claim), "{sentence:?} is false of {played} in {before:?}");
        (rest, lists) = (&rest[clause.len()..], &lists[clause.matches('#').count()..]);
        used[index] = true;
    }
}

#[test]
fn every_sentence_is_short_and_true() {
    let mut used = [false; CLAUSES.len()];
    for atlas in Atlas::both() {
        // A state is read again whenever the ply limit changes its values or reasons.
        let mut last_read = vec![None; atlas.positions().count()];
        for moment in atlas.moments() {
            let mut facts = [None; 9];
            for why in coach::explain_all(moment.position) {
                facts[why.square.index()] = Some((moment.score(), why.value, why.reason));
            }
            let last = last_read[moment.id].replace(facts).unwrap_or_default();
            for square in moment.position.moves().filter(|on| facts[on.index()] != last[on.index()])
            {
                assert_true(coach::explain(moment.position, square).unwrap(), moment, &mut used);
            }
        }
    }
    assert_eq!(used, [true; CLAUSES.len()], "every clause is said somewhere");
}

#[test]
fn one_sentence_of_each_shape() {
    let mut samples = BTreeMap::new();
    for game in [Rules::Classic, Rules::Vanishing].into_iter().flat_map(every_position) {
        for why in coach::explain_all(game.position()).filter(|_| game.moves().len() < 9) {
            let shape = read(&why.to_string(), why.position.turn()).0;
            samples.entry(shape).or_insert_with(|| (game.clone(), why));
        }
    }
    let mut listing = String::new();
    for (game, why) in samples.values() {
        let (rules, pointed) = (game.rules(), why.reason.squares());
        writeln!(listing, "{rules} {game}{}, {}, at {pointed:?}\n  {why}", why.square, why.value)
            .unwrap();
    }
    insta::assert_snapshot!(listing);
}

#[test]
fn the_outlook_says_who_is_winning() {
    assert_eq!(coach::outlook(classic("")), "X to move. Best play ends in a draw.");
    assert_eq!(coach::outlook(classic("1425")), "X to move. X can force a win in 1 move.");
    assert_eq!(coach::outlook(vanishing("2")), "O to move. X can force a win in 6 moves.");
    assert_eq!(coach::outlook(classic("14253")), "X has won.");
    assert_eq!(coach::outlook(classic("519328746")), "The game is a draw.");
}

#[test]
fn hopeless_games_are_called_so() {
    let advice = |moves| coach::advice(coach::hint(vanishing(moves)).unwrap());
    assert!(advice("").starts_with("Try 2. ") && advice("2").starts_with("Every move loses"));
    let excuse = |rules, moves| coach::won_from_the_start(&game(rules, moves));
    assert!(excuse(Rules::Vanishing, "8152347").unwrap().starts_with("X opened on square 8"));
    assert_eq!([excuse(Rules::Classic, "14253"), excuse(Rules::Vanishing, "8")], [None, None]);
}

#[test]
fn lists_and_counts_read_as_english() {
    assert_eq!(
        [0, 1, 2, 3].map(|last| words::all_of(1..=last)),
        ["", "1", "1 and 2", "1, 2 and 3"]
    );
    assert_eq!([words::one_of(1..=3), words::in_order(1..=3)], ["1, 2 or 3", "1, 2, 3"]);
    let counts = [0, 1, 1_000, 20_051_432].map(|number| words::count(number, "game"));
    assert_eq!(counts, ["0 games", "1 game", "1,000 games", "20,051,432 games"]);
    assert_eq!(["it is", "état", ""].map(words::sentence), ["It is.", "état.", "."]);
}
