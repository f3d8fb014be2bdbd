//! The words of a log, and the parts of a line that are no moves.

use super::logged::Place;

const SCORES: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    /// It numbers a turn, as in `Turn 3:`.
    Counter,
    Player,
    /// A move must follow.
    Verb,
    /// A move may follow.
    Cue,
    Row,
    Column,
    Starts,
    Result,
    /// The line lists something other than the moves played.
    Aside,
    Unit,
    Other,
}

pub(super) fn meaning(word: &str) -> Word {
    match word {
        "turn" | "move" | "ply" | "step" | "round" => Word::Counter,
        "player" | "agent" | "p" => Word::Player,
        "plays" | "played" | "takes" | "took" | "marks" | "marked" | "places" | "placed"
        | "chooses" | "chose" | "picks" | "picked" | "moved" | "puts" | "selects" | "selected" => {
            Word::Verb
        }
        "square" | "cell" | "position" | "pos" | "spot" | "action" | "choice" | "enter"
        | "choose" | "computer" | "human" | "ai" | "bot" | "cpu" | "you" | "then" | "moves" => {
            Word::Cue
        }
        "row" => Word::Row,
        "col" | "column" => Word::Column,
        "starts" | "started" | "first" | "begins" => Word::Starts,
        "win" | "wins" | "won" | "winner" | "draw" | "draws" | "drawn" | "tie" | "tied"
        | "loss" | "loses" | "lost" | "result" | "outcome" | "over" | "resigns" => Word::Result,
        "available" | "legal" | "possible" | "remaining" | "empty" | "free" | "total"
        | "thinking" => Word::Aside,
        "turns" | "plies" | "games" | "seconds" | "ms" | "s" => Word::Unit,
        _ => Word::Other,
    }
}

/// The move that the text starts with, if it is `r1c2`, `b1` or `1b`, and its length.
pub(super) fn coordinates(text: &str) -> Option<(Place, usize)> {
    let (place, length) = match *text.as_bytes() {
        [b'r', row @ b'0'..=b'9', b'c', column @ b'0'..=b'9', ..] => {
            (Place::Named(row - b'0', column - b'0'), 4)
        }
        [column @ b'a'..=b'g', row @ b'0'..=b'9', ..]
        | [row @ b'0'..=b'9', column @ b'a'..=b'g', ..] => {
            (Place::Lettered(row - b'0', column - b'a' + 1), 2)
        }
        _ => return None,
    };
    let rest = &text[length..];
    let runs_on = rest.starts_with(|c: char| c.is_ascii_digit())
        || rest.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2
            && rest.starts_with(char::is_alphabetic);
    (!runs_on).then_some((place, length))
}

/// In lower case, without comments, times, the range in a prompt, a score or padding.
pub(super) fn without_remarks(line: &str, has_score: &mut bool) -> String {
    let mut text = line.split(" # ").next().unwrap_or(line).to_lowercase();
    if text.contains(char::is_alphabetic) {
        for range in
            ["(1-9)", "(0-8)", "(1-3)", "(0-2)", "[1-9]", "[0-8]", "(1 to 9)", "1-9:", "0-8:"]
        {
            text = text.replace(range, " ");
        }
        while let Some((from, to)) = text
            .find(" {")
            .zip(text.find('}'))
            .filter(|(from, to)| from < to && !text[*from..*to].contains(':'))
        {
            text.replace_range(from..=to, " ");
        }
    }
    if text.contains([':', '-', '/']) {
        let is_time = |chunk: &str| {
            let parts = || chunk.trim_matches(['[', ']', ',']).split([':', '-', '/']);
            parts().count() > 1
                && chunk.trim_start_matches('[').starts_with(|c: char| c.is_ascii_digit())
                && (parts().count() > 2 && parts().any(|part| part.len() == 4)
                    || chunk.contains(':')
                        && parts().all(|part| {
                            part.len() > 1 && part.starts_with(|c: char| c.is_ascii_digit())
                        }))
        };
        text = text.split(' ').filter(|chunk| !is_time(chunk)).collect::<Vec<_>>().join(" ");
        let scored = SCORES.iter().find_map(|score| text.trim_end().strip_suffix(score));
        if let Some(moves) = scored
            .filter(|moves| (moves.is_empty() || moves.ends_with(' ')) && !moves.contains('-'))
        {
            (text, *has_score) = (moves.into(), true);
        }
        // After too few moves for a win, or after other brackets, this is a row and a column.
        let bracketed = SCORES.iter().find_map(|score| {
            text.trim_end().strip_suffix(')')?.strip_suffix(score)?.strip_suffix(" (")
        });
        if let Some(moves) = bracketed
            .filter(|moves| moves.matches(char::is_numeric).count() >= 5 && !moves.contains('('))
        {
            (text, *has_score) = (moves.into(), true);
        }
        while let Some(moves) = text
            .trim_end_matches([' ', ',', ']', ')', ';'])
            .strip_suffix("-1")
            .filter(|moves| moves.ends_with([' ', ',', ';', '\t']))
        {
            text = moves.into();
        }
    }
    text
}
