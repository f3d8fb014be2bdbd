//! The coach's sentences, in every position.

use std::{collections::BTreeMap, fmt::Write};

use noughts::{
    Mark, Rules,
    app::series::Opponent,
    coach::{self, Explanation, Voice},
    every_position, words,
};

use crate::{
    atlas::{Atlas, Moment},
    classic,
    clauses::{self, read},
    game, square, vanishing,
};

/// Five lines beside the board on a phone.
const LONGEST: usize = 200;

fn assert_true(why: Explanation, before: Moment) {
    let (sentence, played) = (why.to_string(), why.square.number());
    let short = why.told(Voice::default());
    assert!(short.len() <= LONGEST && short.starts_with(char::is_uppercase), "{short}");
    assert!(!short.contains(|symbol: char| symbol.is_ascii_digit()), "{short}");

    let leads_to_story = |(claim, _): &(&str, &str)| {
        ["forces a win", "loses", "too late"].iter().any(|end| claim.ends_with(end))
    };
    let Some((claim, story)) = sentence.split_once(": ").filter(leads_to_story) else {
        return clauses::assert_true(&sentence, before, played);
    };
    clauses::assert_true(claim, before, played);
    assert_story_true(story, before.after(played), why);
}

/// Each clause is of the next move of best play, but for one that skips to the deciding move.
fn assert_story_true(story: &str, mut moment: Moment, why: Explanation) {
    let mut line = Vec::new();
    for square in why.continuation().map(|square| square.number()) {
        assert_eq!(moment.move_score(square), moment.score());
        line.push((moment, square));
        moment = moment.after(square);
    }
    assert!(moment.winner().is_some());
    for (place, clause) in story.split(", ").enumerate() {
        let (place, clause) = match clause.strip_prefix("and in the end ") {
            Some(clause) => (line.len() - 3, clause),
            None => (place, clause.trim_start_matches("and then ")),
        };
        clauses::assert_true(clause, line[place].0, line[place].1);
    }
}

#[test]
fn every_sentence_is_short_and_true() {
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
                assert_true(coach::explain(moment.position, square).unwrap(), moment);
            }
        }
    }
}

#[test]
fn a_player_is_you_and_a_bot_has_its_name() {
    let why = coach::explain(classic("25"), square(8)).unwrap();
    insta::assert_snapshot!(why.told(Voice::to(Mark::X, Some(Opponent::Queen))), @"It loses: Queen threatens the top-left diagonal, you must block at the bottom right corner, and then she forks.");
    for game in every_position(Rules::Classic) {
        for (why, you) in
            coach::explain_all(game.position()).flat_map(|why| Mark::ALL.map(|you| (why, you)))
        {
            let told = why.told(Voice::to(you, Some(Opponent::Rook)));
            assert!(!told.contains(['X', 'O']) && !told.contains("you's"), "{told}");
        }
    }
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
    assert_eq!(
        coach::outlook_told(classic(""), coach::Voice::default()),
        "X to move. Best play ends in a draw."
    );
    assert_eq!(
        coach::outlook_told(classic("1425"), coach::Voice::default()),
        "X to move. X can force a win in 1 move."
    );
    assert_eq!(
        coach::outlook_told(vanishing("2"), coach::Voice::default()),
        "O to move. X can force a win in 6 moves."
    );
    assert_eq!(coach::outlook_told(classic("14253"), coach::Voice::default()), "X has won.");
    assert_eq!(
        coach::outlook_told(classic("519328746"), coach::Voice::default()),
        "The game is a draw."
    );
}

#[test]
fn hopeless_games_are_called_so() {
    let advice = |moves| coach::hint(vanishing(moves)).unwrap().advice(Voice::default());
    assert!(
        advice("").starts_with("Try the top edge. ") && advice("2").starts_with("Every move loses")
    );
    let excuse = |rules, moves| {
        let voice = noughts::coach::Voice::default().numbered();
        noughts::app::games::Review::new(game(rules, moves), voice, &())
            .unwrap()
            .won_from_the_start()
    };
    assert!(
        excuse(Rules::Vanishing, "8152347").unwrap().starts_with("X opened at the bottom edge (8)")
    );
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
