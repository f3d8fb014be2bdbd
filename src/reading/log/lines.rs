//! The lines of a log in free text: a game to each, or a move or a turn.

use std::mem;

use super::{
    cells::{add, single, whole},
    gather::Games,
    logged::{Place, Slip},
    scan::{Scan, scan},
    vocabulary::coordinates,
};
use crate::{
    common::{Mark, words::excerpt},
    reading::{
        label::Label,
        names::{is_among, words_of},
        record::Origin,
    },
};

#[derive(Clone, Debug, Default)]
pub(super) struct Text {
    /// Whether moves are told in words, so that a line of three squares is part of a drawing.
    is_narrated: bool,
    /// The side on the left of a score sheet that is headed by the two marks alone.
    left: Option<Mark>,
    /// The next turn of a score sheet that is headed by the players' names.
    named_turn: Option<u32>,
}

impl Text {
    pub fn take(&mut self, line: u64, text: &str, games: &mut Games) {
        if self.refuses_turn(line, text, games) || self.takes_turn(line, text, games) {
            return;
        }
        let text = text.trim();
        let is_tag = text.starts_with('[')
            && text.ends_with("\"]")
            && text[1..].starts_with(char::is_alphabetic);
        if is_tag || text.is_empty() && games.open.as_ref().is_some_and(|open| open.is_unbroken) {
            return games.divide();
        }
        let text = unlabelled(line, text, games).trim();
        if text.contains("#/") && text.contains('?') {
            let game = whole(games.start(Origin::at(line)), text, games.side);
            return games.done.push(game);
        } else if text.is_empty() || text.starts_with('#') || is_drawing(text, self.is_narrated) {
            return;
        }
        let (label, mut scan) =
            titled(text, games.side).unwrap_or_else(|| (None, scan(text, games.side)));
        let (moves, ends_game) = (scan.places.len(), scan.ends_game);
        let is_title = scan.is_prose
            && !scan.is_narrated
            && moves < 3
            && (moves == 0 || games.open.is_none())
            && !text.starts_with(|c: char| c.is_ascii_digit());
        let is_score = scan.is_score && moves < 3 && !scan.has_verb && scan.turns.is_none();
        let is_passed_over = is_title || is_score || moves == 0 && scan.slip.is_none();
        // Amid a game, a program may list the moves that are left in any order.
        let is_offer = scan.is_aside && games.open.is_some();
        if is_title && is_named_run(text)
            || is_passed_over && !is_offer && holds_game(text, scan.is_aside)
        {
            return games.refuse(Origin::at(line), Slip::NotAMove(excerpt(text, 24)));
        } else if is_passed_over {
            let is_new = || {
                words_of(text)
                    .windows(2)
                    .any(|two| two == ["new", "game"] || two == ["play", "again"])
            };
            if ends_game || scan.first.is_some() || is_new() {
                games.divide();
            }
            games.first = scan.first.or(games.first);
            return;
        } else if scan.is_prose && !scan.is_narrated && moves < 3 {
            scan.slip.get_or_insert(Slip::NotAMove(excerpt(text, 24)));
        }

        let are_small = scan.places.iter().flat_map(|it| it.numbers()).all(|n| n <= games.side);
        let is_whole = moves > 2
            || moves == 0 && !scan.is_narrated
            || scan.is_loose_pair && !are_small && games.open.is_none();
        if is_whole && scan.turns.is_none() {
            let mut game = games.start(Origin { label, ..Origin::at(line) });
            game.is_bare = game.origin.label.is_none()
                && scan.marks.is_empty()
                && matches!(text.as_bytes(), [b'0'..=b'9', b',' | b';' | b'\t' | b'|' | b' ', ..]);
            add(&mut game, scan);
            return games.done.push(game);
        }
        if scan.is_narrated && !mem::replace(&mut self.is_narrated, true) {
            // They were the key to the squares' numbers.
            games.done.retain(|game| !game.moves.as_ref().is_ok_and(|moves| is_key(moves)));
        }
        add_move(line, text, scan, games);
    }

    /// Refuses a turn under a heading such as `Round,Ann,Bob`, which would pass for a whole game.
    pub fn refuses_turn(&mut self, line: u64, text: &str, games: &mut Games) -> bool {
        const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
        let is_parted = text.contains(DELIMITERS);
        let mut cells = text
            .split(|c| DELIMITERS.contains(&c) || c == ' ' && !is_parted)
            .map(|cell| cell.trim_matches([' ', '"', '*', '.', '-', ':']))
            .filter(|cell| !cell.is_empty());
        let Some(first) = cells.next() else { return false };
        if let Some(turn) = self.named_turn.take()
            && first.parse() == Ok(turn)
            && (turn > 1 || cells.clone().count() > 1)
        {
            games.continued(Origin::at(line), Some((turn, turn))).game.spoil(Slip::Names);
            self.named_turn = turn.checked_add(1);
            return true;
        }
        let is_name = |cell: &str| {
            cell.starts_with(if is_parted { char::is_alphabetic } else { char::is_uppercase })
                && Mark::from_name(cell).is_none()
        };
        let is_heading = (is_among(first, "turn move ply step round no nr")
            || first == "#" && is_parted)
            && cells.clone().count() > 1
            && cells.all(is_name);
        self.named_turn = is_heading.then_some(1);
        false
    }

    /// Takes the heading or a turn of a score sheet with no turn numbers, if the line is either.
    fn takes_turn(&mut self, line: u64, text: &str, games: &mut Games) -> bool {
        let text = text.trim_matches(' ');
        let text = text.strip_prefix('|').and_then(|it| it.strip_suffix('|')).unwrap_or(text);
        let halves = text.split_once([',', ';', '\t', '|']).or_else(|| text.split_once(' '));
        let cells = <[&str; 2]>::from(halves.unwrap_or((text, ""))).map(str::trim);
        if let [Some(left), Some(right)] = cells.map(Mark::from_name)
            && left != right
            && (games.open.is_none() || self.left.is_some())
        {
            games.divide();
            self.left = Some(left);
            return true;
        }
        let Some(left) = self.left else { return false };
        let played = cells.into_iter().zip([left, !left]).filter(|it| !matches!(it.0, "" | "-"));
        let is_move = |cell: &str| matches!(cell.as_bytes(), [b'0'..=b'9'] | [_, b'0'..=b'9']);
        if !played.clone().all(|(cell, _)| is_move(cell)) {
            self.left.take_if(|_| text.starts_with(char::is_numeric));
            return false;
        } else if cells == ["", ""] {
            games.divide();
        }
        for (cell, mark) in played {
            let one = Scan { marks: vec![mark], ..single(cell, games.side) };
            add(&mut games.continued(Origin::at(line), None).game, one);
        }
        true
    }
}

/// Adds a line's move or turn to the game that is open.
fn add_move(line: u64, text: &str, mut scan: Scan, games: &mut Games) {
    let ends_game = scan.ends_game;
    let has_pairs = games.side > 0;
    let open = games.continued(Origin::at(line), scan.turns);
    match (&scan.places[..], scan.axes, open.row.take()) {
        (&[Place::Number(row)], (true, false), _) => return open.row = Some(row),
        (&[Place::Number(column)], (false, true), Some(row)) => {
            scan.places = vec![Place::Pair(row, column)]
        }
        (&[Place::Number(_)], (false, true), None) if has_pairs => {
            scan.slip = Some(Slip::NotAMove(excerpt(text, 24)))
        }
        (&[Place::Number(a), Place::Number(b)], ..) if scan.is_loose_pair && has_pairs => {
            (scan.places, open.is_loose) = (vec![Place::Pair(a, b)], true);
        }
        _ => {}
    }
    open.game.is_joined |=
        scan.places.len() == 2 && open.turn.is_none() && open.game.origin.line < line;
    let player = scan.player.filter(|_| scan.places.len() == 1);
    if mem::replace(&mut open.player, player) == player && player.is_some() {
        open.game.spoil(Slip::Twice);
    }
    add(&mut open.game, scan);
    if ends_game {
        games.divide();
    }
}

/// Takes a label that names a game, and gives the rest of the line.
fn unlabelled<'a>(line: u64, text: &'a str, games: &mut Games) -> &'a str {
    let Some((mut label, rest)) = Label::split(text).filter(|it| !it.0.is_loose) else {
        return text;
    };
    let word = label.word.to_ascii_lowercase();
    let counts_turns = match word.as_str() {
        "move" | "turn" | "step" | "row" => true,
        "" | "round" if label.number.parse::<u32>().is_ok() => {
            let after = scan(rest, games.side);
            (1..=2).contains(&after.places.len())
                || scan(text, games.side).turns.is_some_and(|(from, to)| from != to)
                    && after.turns.is_none_or(|turns| turns.0 > 1)
        }
        _ => false,
    };
    if counts_turns {
        return if text.starts_with('#') { rest } else { text };
    }
    label.is_item |= word == "game";
    games.label(line, label);
    rest
}

/// The moves after words that name their game, as in `Ann v Bo: 5 1 9` and `ann,519`.
fn titled(text: &str, side: u8) -> Option<(Option<String>, Scan)> {
    let by_field = || {
        let at = text[..text.find(char::is_numeric)?].rfind([',', ';', '\t'])?;
        let (title, moves) = (&text[..at], &text[at + 1..]);
        let is_name = !title.starts_with('[') && scan(title, 0).marks.is_empty();
        (is_name && !is_year(moves)).then_some((title, moves))
    };
    let (title, moves) = text.split_once(": ").or_else(by_field)?;
    let (words, moves) = (scan(title, 0), scan(moves, side));
    let is_game = moves.places.len() > 2 && !moves.is_prose;
    (title.len() > 1 && words.is_prose && !words.is_aside && is_game)
        .then(|| (Some(excerpt(title, 40)), moves))
}

/// Whether it is one word and a run of digits, which may be a name and a game rather than a title.
fn is_named_run(text: &str) -> bool {
    text.split_once([' ', ',', ';', '\t']).is_some_and(|(name, run)| {
        let shortest = if text[name.len()..].starts_with(' ') { 3 } else { 2 };
        run.len() >= shortest && run.bytes().all(|c| c.is_ascii_digit()) && !is_year(run)
    })
}

/// Whether a line has moves enough in a row that it cannot be passed over as a title or a remark.
///
/// If it `may_list` the moves that are left, it has them in order.
fn holds_game(text: &str, may_list: bool) -> bool {
    let text = text.to_lowercase();
    let words: Vec<&str> = text
        .split(|c: char| !c.is_alphanumeric() && c != '.' && c != ':')
        .map(|word| word.trim_matches(['.', ':']).trim_start_matches(['x', 'o', ':']))
        .filter(|word| !word.is_empty())
        .collect();
    let is_move = |word: &&str| {
        matches!(word.as_bytes(), [b'0'..=b'9'])
            || coordinates(word).is_some_and(|(_, length)| length == word.len())
    };
    let is_run = |word: &&str| {
        word.len() >= 5
            && word.bytes().all(|c| c.is_ascii_digit())
            && (1..5).all(|at| !word[..at].contains(&word[at..=at]))
    };
    let is_list = |moves: &[&str]| {
        moves.is_sorted()
            || moves.iter().all(|&word| word <= "3") && moves.chunks(2).is_sorted()
            || moves.is_sorted_by_key(|word| word.bytes().rev().collect::<Vec<_>>())
    };
    words.iter().any(is_run)
        || words
            .split(|word| !is_move(word))
            .any(|run| run.len() > 2 && !(may_list && is_list(run)))
}

fn is_year(text: &str) -> bool {
    text.trim().parse().is_ok_and(|year: u16| (1980..2100).contains(&year))
}

/// Whether a line is part of a board that a program drew between the moves.
fn is_drawing(text: &str, is_narrated: bool) -> bool {
    let cells = || text.split([' ', '|', '│', '[', ']', ',', '\'']).filter(|cell| !cell.is_empty());
    let is_barred = text.matches(['|', '│']).count() >= 2 && !text.contains(',');
    let has_no_digits = || !text.contains(|c: char| c.is_ascii_digit());
    cells().all(|cell| cell.chars().count() == 1)
        && (is_barred && cells().count() <= 4
            || is_narrated && matches!(cells().count(), 3 | 4)
            || has_no_digits())
}

fn is_key(moves: &[Place]) -> bool {
    matches!(*moves, [Place::Number(a), Place::Number(b), Place::Number(c)] if b == a + 1 && c == b + 1)
}
