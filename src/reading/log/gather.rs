//! Gathers moves into games, from lines, rows and lists.

use std::{collections::VecDeque, mem};

use super::{
    cells::{add, one_move, single, whole},
    columns::{Moves, Roles},
    logged::{Logged, Place, Slip},
    scan::{Scan, scan},
};
use crate::{
    common::{Mark, words::excerpt},
    reading::{
        json,
        label::{Items, Label},
        names::{Columns, is_among, words_of},
        record::{Fault, Fit, Origin, Row, Sink},
    },
};

/// A game that is written a move or a turn at a time.
#[derive(Clone, Debug)]
struct Open {
    game: Logged,
    turn: Option<u32>,
    /// The last line that had a move, and whether the one before it had one too.
    line: u64,
    is_unbroken: bool,
    /// Whether its pairs are two bare numbers on a line, which may be two moves instead.
    is_loose: bool,
    /// A row that waits for its column on the next line.
    row: Option<u8>,
    /// The number of the player who moved last, where the log gives it.
    player: Option<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub games: Vec<Logged>,
    /// The highest row or column that a pair can have, or 0 where moves are never pairs.
    side: u8,
    columns: Option<Columns>,
    roles: Roles,
    items: Items,
    open: Option<Open>,
    /// Who starts the next game, if a line has said.
    first: Option<Mark>,
    /// The last few games of a table with a move to a row, to notice one that comes back.
    ids: VecDeque<String>,
    /// Whether the column of whole games has held more than one move.
    has_lists: bool,
    /// Whether moves are told in words, so that a line of three squares is part of a drawing.
    is_narrated: bool,
    /// The side on the left of a score sheet that is headed by the two marks alone.
    left: Option<Mark>,
}

impl Log {
    pub fn new(side: u8, columns: Option<&Columns>) -> Self {
        Self { side, columns: columns.cloned(), ..Self::default() }
    }

    /// Whether the rows are our own analyses, whose history says more than their board.
    pub const fn is_analysis(&self) -> bool {
        self.roles.is_analysis
    }

    pub fn finish(&mut self) {
        self.divide();
        self.games.extend(self.items.close().into_iter().map(unanswered));
    }

    fn start(&mut self, origin: Origin) -> Logged {
        self.divide();
        let above = self.items.answer(origin.line);
        Logged {
            first: self.first.take(),
            ..Logged::new(if origin.label.is_some() { origin } else { above })
        }
    }

    /// The game that the next move belongs to. Where turns count from the start again, it is new.
    fn continued(&mut self, origin: Origin, turns: Option<(u32, u32)>) -> &mut Open {
        let (line, last) = (origin.line, self.open.as_ref().and_then(|open| open.turn));
        if turns.zip(last).is_some_and(|((next, _), last)| next < last && next <= 1) {
            self.divide();
        }
        let mut open = self.open.take().unwrap_or_else(|| {
            let game = self.start(origin);
            Open {
                game,
                turn: None,
                line,
                is_unbroken: false,
                is_loose: false,
                row: None,
                player: None,
            }
        });
        if let Some((next, to)) = turns {
            let played = open.game.moves.as_ref().map_or(0, Vec::len) as u32;
            if open.turn.is_some_and(|last| next < last || next > last.saturating_add(1))
                && next != played + 1
                || open.turn.is_none() && next > played + 1
            {
                open.game.spoil(Slip::OutOfOrder);
            }
            open.turn = Some(to);
        }
        open.is_unbroken |= open.line + 1 == line;
        open.line = line;
        self.open.insert(open)
    }

    /// Takes the heading or a turn of a score sheet with no turn numbers, if the line is either.
    fn takes_turn(&mut self, line: u64, text: &str) -> bool {
        let text = text.trim_matches(' ');
        let text = text.strip_prefix('|').and_then(|it| it.strip_suffix('|')).unwrap_or(text);
        let halves = text.split_once([',', ';', '\t', '|']).or_else(|| text.split_once(' '));
        let cells = <[&str; 2]>::from(halves.unwrap_or((text, ""))).map(str::trim);
        if let [Some(left), Some(right)] = cells.map(Mark::from_name)
            && left != right
            && (self.open.is_none() || self.left.is_some())
        {
            self.divide();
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
            self.divide();
        }
        for (cell, mark) in played {
            let one = Scan { marks: vec![mark], ..single(cell, self.side) };
            add(&mut self.continued(Origin::at(line), None).game, one);
        }
        true
    }

    /// Takes a label that names a game, and gives the rest of the line.
    fn unlabelled<'a>(&mut self, line: u64, text: &'a str) -> &'a str {
        let Some((mut label, rest)) = Label::split(text) else { return text };
        let word = label.word.to_ascii_lowercase();
        let counts_turns = match word.as_str() {
            "move" | "turn" | "step" | "row" => true,
            "" | "round" if label.number.parse::<u32>().is_ok() => {
                let after = scan(rest, self.side);
                (1..=2).contains(&after.places.len())
                    || scan(text, self.side).turns.is_some_and(|(from, to)| from != to)
                        && after.turns.is_none_or(|turns| turns.0 > 1)
            }
            _ => false,
        };
        if counts_turns {
            return if text.starts_with('#') { rest } else { text };
        }
        self.divide();
        label.is_item |= word == "game";
        self.games.extend(self.items.open(line, &[label]).into_iter().map(unanswered));
        rest
    }
}

impl Sink for Log {
    fn header(&mut self, names: &[String]) -> Fit {
        self.roles = Roles::new(names, self.columns.as_ref());
        self.roles.fit(names)
    }

    fn row(&mut self, Row { mut origin, cells }: Row) {
        if cells.iter().all(|cell| cell.trim().is_empty()) {
            return;
        }
        let roles = mem::take(&mut self.roles);
        let cell =
            |column: Option<usize>| column.and_then(|at| cells.get(at)).map_or("", |it| it.trim());
        let game = match &roles.moves {
            Moves::Unknown => Some(Logged { moves: Err(Slip::NoColumns), ..self.start(origin) }),
            Moves::Missing(fault) => {
                Some(Logged { moves: Err(fault.clone().into()), ..self.start(origin) })
            }
            Moves::Listed(columns) => {
                let mut texts = columns.iter().map(|&column| cell(Some(column)));
                let is_list = |text: &&str| {
                    text.len() > 2 && (text.contains("moves=") || !text.contains("://"))
                };
                let text = texts.clone().find(is_list).or(texts.next()).unwrap_or("");
                origin.label.take_if(|label| label == text);
                let mut game = whole(self.start(origin), text, self.side);
                self.has_lists |= is_list(&text) || roles.is_ours || self.columns.is_some();
                match text.len() {
                    0 if !roles.is_ours => game.spoil(Slip::NoGame),
                    1 | 2 if !self.has_lists && text != "[]" => game.spoil(Slip::Count),
                    _ => {}
                }
                Some(game)
            }
            Moves::Spread(columns) => {
                let mut game = self.start(origin);
                let texts: Vec<&str> = columns.iter().map(|&column| cell(Some(column))).collect();
                let is_unplayed = |text: &&&str| {
                    text.is_empty() || is_among(text, "? - -- -1 -1.0 na n/a nan null none")
                };
                let played = texts.len() - texts.iter().rev().take_while(is_unplayed).count();
                texts[..played].iter().for_each(|text| add(&mut game, single(text, self.side)));
                Some(game)
            }
            Moves::Single(_) | Moves::Paired(..) | Moves::Sides(_) => {
                let id = cell(roles.game);
                let is_new = self.ids.back().is_none_or(|last| last != id) && !id.is_empty();
                let comes_back =
                    is_new && roles.ply.is_none() && self.ids.iter().any(|known| known == id);
                if is_new {
                    self.divide();
                    self.ids.push_back(id.into());
                    self.ids.drain(..self.ids.len().saturating_sub(64));
                }
                origin.label = roles.game.map(|_| excerpt(id, 40));
                let (ply, side) = (cell(roles.ply).trim_end_matches(".0").parse().ok(), self.side);
                let open = self.continued(origin, ply.map(|ply| (ply, ply)));
                if comes_back {
                    open.game.spoil(Slip::OutOfOrder);
                }
                open.game.first = open.game.first.or(Mark::from_name(cell(roles.first)));
                add(&mut open.game, one_move(&roles, cells, side));
                None
            }
        };
        if let Some(mut game) = game {
            game.first = game.first.or(Mark::from_name(cell(roles.first)));
            game.rules =
                game.rules.or(Some(excerpt(cell(roles.rules), 24)).filter(|name| !name.is_empty()));
            game.is_ours |= roles.is_ours;
            self.games.push(game);
        }
        self.roles = roles;
    }

    fn text(&mut self, line: u64, text: &str) {
        if self.takes_turn(line, text) {
            return;
        }
        let text = text.trim();
        let is_tag = text.starts_with('[')
            && text.ends_with("\"]")
            && text[1..].starts_with(char::is_alphabetic);
        if is_tag || text.is_empty() && self.open.as_ref().is_some_and(|open| open.is_unbroken) {
            return self.divide();
        }
        let text = self.unlabelled(line, text).trim();
        if text.contains("#/") && text.contains('?') {
            let game = whole(self.start(Origin::at(line)), text, self.side);
            return self.games.push(game);
        } else if text.is_empty() || text.starts_with('#') || is_drawing(text, self.is_narrated) {
            return;
        }
        // What stands before a colon may name the game: `Ann v Bo: 5 1 9`.
        let titled =
            text.split_once(": ").filter(|(title, _)| title.len() > 2 && scan(title, 0).is_prose);
        let titled = titled
            .map(|(title, moves)| (title, scan(moves, self.side)))
            .filter(|(title, it)| it.places.len() > 2 && !it.is_prose && !scan(title, 0).is_aside);
        let label = titled.as_ref().map(|(title, _)| excerpt(title, 40));
        let mut scan = titled.map_or_else(|| scan(text, self.side), |(_, scan)| scan);
        let (moves, ends_game) = (scan.places.len(), scan.ends_game);
        let is_title = scan.is_prose
            && !scan.is_narrated
            && moves < 3
            && (moves == 0 || self.open.is_none())
            && !text.starts_with(|c: char| c.is_ascii_digit());
        let is_score = scan.is_score && moves < 3 && !scan.has_verb && scan.turns.is_none();
        if is_title || is_score || moves == 0 && scan.slip.is_none() {
            let is_new = || {
                words_of(text)
                    .windows(2)
                    .any(|two| two == ["new", "game"] || two == ["play", "again"])
            };
            if ends_game || scan.first.is_some() || is_new() {
                self.divide();
            }
            self.first = scan.first.or(self.first);
            return;
        } else if scan.is_prose && !scan.is_narrated && moves < 3 {
            scan.slip.get_or_insert(Slip::NotAMove(excerpt(text, 24)));
        }

        let are_small = scan.places.iter().flat_map(|it| it.numbers()).all(|n| n <= self.side);
        let is_whole = moves > 2
            || moves == 0 && !scan.is_narrated
            || scan.is_loose_pair && !are_small && self.open.is_none();
        if is_whole && scan.turns.is_none() {
            let mut game = self.start(Origin { line, label });
            game.is_bare = game.origin.label.is_none()
                && scan.marks.is_empty()
                && matches!(text.as_bytes(), [b'0'..=b'9', b',' | b';' | b'\t' | b'|' | b' ', ..]);
            add(&mut game, scan);
            return self.games.push(game);
        }
        if scan.is_narrated && !mem::replace(&mut self.is_narrated, true) {
            // They were the key to the squares' numbers.
            self.games.retain(|game| !game.moves.as_ref().is_ok_and(|moves| is_key(moves)));
        }
        let has_pairs = self.side > 0;
        let open = self.continued(Origin::at(line), scan.turns);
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
        let player = scan.player.filter(|_| scan.places.len() == 1);
        if mem::replace(&mut open.player, player) == player && player.is_some() {
            open.game.spoil(Slip::Twice);
        }
        add(&mut open.game, scan);
        if ends_game {
            self.divide();
        }
    }

    fn holds(&mut self, text: &str) -> Fit {
        if scan(text, self.side).places.len() > 1 { Fit::Weak } else { Fit::None }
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
            && (!inner.is_empty() || text.len() > 2 && !scan(text, self.side).is_prose);
        if is_game {
            let game = whole(self.start(origin.clone()), text, self.side);
            self.games.push(game);
        }
        is_game
    }

    fn missing(&mut self, origin: Origin) {
        let game = Logged { moves: Err(Slip::NoGame), ..self.start(origin) };
        self.games.push(game);
    }

    fn fault(&mut self, origin: Origin, fault: Fault) {
        match &mut self.open {
            Some(open) if open.line + 1 == origin.line => open.game.spoil(fault.into()),
            _ => {
                let game = Logged { moves: Err(fault.into()), ..self.start(origin) };
                self.games.push(game);
            }
        }
    }

    fn divide(&mut self) {
        let Some(Open { mut game, is_loose, turn, .. }) = self.open.take() else { return };
        if let Some(moves) = game.moves.as_mut().ok().filter(|_| is_loose) {
            let numbers = || moves.iter().flat_map(|place| place.numbers());
            let is_lone = matches!(moves[..], [Place::Pair(a @ 1.., b @ 1..)] if a != b);
            if is_lone
                || turn.is_some()
                    && (numbers().any(|n| n > self.side) || numbers().count() % 2 == 1)
            {
                *moves = numbers().map(Place::Number).collect();
            }
        }
        if game.moves.as_ref().is_ok_and(|moves| {
            moves.windows(2).any(|two| mem::discriminant(&two[0]) != mem::discriminant(&two[1]))
        }) {
            game.spoil(Slip::Mixed);
        }
        self.games.push(game);
    }
}

fn unanswered(origin: Origin) -> Logged {
    Logged { moves: Err(Slip::NoGame), ..Logged::new(origin) }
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
