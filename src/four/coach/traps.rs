//! Traps and runs in words.

use std::mem::discriminant;

use crate::{
    common::{
        Mark, Voice,
        words::{all_of, capitalised, one_of},
    },
    four::{
        rules::{Column, Columns},
        tactics::{Run, Trap},
    },
};

/// What `winner` has when the trap is sprung.
pub(super) fn describe(trap: Trap, winner: Mark, voice: Voice) -> String {
    let (loser, wins) = (!winner, voice.does(winner, "win"));
    match trap {
        Trap::Fork(places) => format!(
            "{} a fork in columns {}, and {} can block only one",
            voice.has(winner),
            all_of(places.columns()),
            voice.name(loser)
        ),
        Trap::Stack(place) => format!(
            "{} a stack in column {}: if {} there, {wins} on top",
            voice.has(winner),
            place.column(),
            voice.does(loser, "block")
        ),
        Trap::NoSafeColumn(_) => {
            format!("{} no safe column left: {wins} on top of any disc", voice.has(loser))
        }
    }
}

/// A run as its winner would play it, to follow "can". It names the winner's moves alone, unless
/// it says whose the others are.
pub(super) fn tell(run: &Run, winner: Mark, voice: Voice) -> String {
    let own: Vec<Column> = run.moves.iter().copied().step_by(2).collect();
    match own[..] {
        [only] => format!("play column {only}, and then {}", describe(run.trap, winner, voice)),
        [first, _] if !run.sidelines.is_empty() => {
            format!("play column {first}. {}", capitalised(choices(run, winner, voice)))
        }
        _ => format!("play {}. {}", in_turn(&own), capitalised(forced(run, winner, voice))),
    }
}

/// `column 2`, or `column 2, then 5, then 4`.
fn in_turn(columns: &[Column]) -> String {
    let numbers: Vec<String> = columns.iter().map(Column::to_string).collect();
    format!("column {}", numbers.join(", then "))
}

/// What comes of a run in which the loser has no choice.
fn forced(run: &Run, winner: Mark, voice: Voice) -> String {
    let trapped = describe(run.trap, winner, voice);
    format!("{} just one safe reply each time, and in the end {trapped}", voice.has(!winner))
}

/// What follows the first move of a run in which the loser has a choice.
fn choices(run: &Run, winner: Mark, voice: Voice) -> String {
    let main = run.moves.get(1).zip(run.moves.get(2)).map(|(&it, &answer)| (it, answer, run.trap));
    let others = run.sidelines.iter().map(|line| (line.reply, line.answer, line.trap));
    let lines: Vec<_> = main.into_iter().chain(others).collect();
    let answers = Column::ALL.into_iter().filter_map(|answer| {
        let replies: Columns = lines.iter().filter(|it| it.1 == answer).map(|it| it.0).collect();
        (!replies.is_empty()).then(|| format!("{} with {answer}", one_of(replies)))
    });
    let end = match run.trap {
        _ if lines.iter().any(|it| discriminant(&it.2) != discriminant(&run.trap)) => {
            format!("nothing stops {} making four", voice.name(winner))
        }
        Trap::Fork(_) => format!("{} a fork", voice.has(winner)),
        Trap::Stack(_) => format!("{} a stack", voice.has(winner)),
        Trap::NoSafeColumn(_) => format!("{} no safe column left", voice.has(!winner)),
    };
    format!(
        "that leaves {} safe only in column {}. {} column {}, and then {end}",
        voice.name(!winner),
        one_of(lines.iter().map(|it| it.0).collect::<Columns>()),
        capitalised(voice.does(winner, "answer")),
        all_of(answers)
    )
}

/// What follows the first move of a run, once that has been played.
pub(super) fn tell_rest(run: &Run, winner: Mark, voice: Voice) -> String {
    let rest: Vec<Column> = run.moves.iter().copied().step_by(2).skip(1).collect();
    if rest.is_empty() {
        format!("After it, {}", describe(run.trap, winner, voice))
    } else if run.sidelines.is_empty() {
        let (plays, forced) = (voice.does(winner, "play"), forced(run, winner, voice));
        format!("It wins by force. Next {plays} {}. {}", in_turn(&rest), capitalised(forced))
    } else {
        format!("It wins by force. {}", capitalised(choices(run, winner, voice)))
    }
}
