//! Scoring recorded answers.

use std::{collections::BTreeSet, io};

use anyhow::ensure;

use crate::{
    cli::{
        batch::{Input, Output, explain, feed},
        exit::Exit,
        games::Printed,
    },
    common::{
        Mark, Ruled,
        words::{count, sentence},
    },
    judging::{Referee, Score, Scorer, nonsense},
    reading::{Answer, Numbering, Options, ReadError, Reader, Record, Remedy},
};

const ONE_MOVE: &str = "an answer in words was read as the one move that it names";
const NO_ONE_MOVE: &str =
    "an answer in words that names no move by number, or several, was counted as illegal";
const BETTER_FROM_ZERO: &str =
    "the answers were counted from 1, and would score better from 0 (--numbering 0)";

/// Gives the score of one side's answers or of both, with remarks on the reading. What cannot be
/// read is reported on the way.
pub fn score<R: Printed>(
    input: Input,
    options: Options,
    side: Option<Mark>,
    referee: &mut Referee<R>,
    json: bool,
) -> anyhow::Result<(Score<R::Game>, Vec<String>, Exit)> {
    let (rules, numbering) = (referee.rules, options.numbering);
    let (mut reader, mut output) = (Reader::new(rules, options), Output::new(rules.into(), json));
    let mut answers = Answers::new(Scorer::new(referee), side, numbering);
    feed(input, "positions, each with its answer", &mut reader, &mut output, |reads, output| {
        let reads: Vec<_> = reads.map(|read| read.and_then(|it| Ok((it.game()?, it)))).collect();
        answers.study(reads.iter().flatten());
        reads.into_iter().try_for_each(|read| match read.and_then(|it| answers.add(it)) {
            // Every record would get the same error.
            Err(error)
                if error.remedy() == Some(Remedy::Answer)
                    && answers.notes.is_empty()
                    && output.errors == 0 =>
            {
                Err(io::Error::other(explain(&error)))
            }
            Err(error) => output.error(&error),
            Ok(()) => Ok(()),
        })
    })?;
    output.finish()?;
    let summary = reader.summary();
    let has_moves_from_zero = numbering.is_none() && summary.numbering == Some(Numbering::FromZero);
    ensure!(
        !has_moves_from_zero && !answers.rival.is_clearly_better(),
        "these answers seem to count from 0: say so with --numbering 0, or else give --numbering 1"
    );
    let Answers { scorer, mut notes, others, rival, .. } = answers;
    let score = scorer.finish();
    ensure!(
        score.all.positions > 0,
        "there is no answer to score: give lines such as `XO..X...O 4`, or a table or JSON with \
         the fields board and move"
    );
    notes.extend(rival.is_better().then(|| BETTER_FROM_ZERO.into()));
    let clauses = summary.remark.into_iter().chain(notes).chain(summary.passed_over);
    let mut remarks: Vec<String> = clauses.map(sentence).collect();
    for (number, why) in [(others, "for the other side"), (output.errors, "that could not be read")]
    {
        remarks
            .extend((number > 0).then(|| format!("Left out: {} {why}.", count(number, "record"))));
    }
    Ok((score, remarks, output.exit(false)))
}

/// A record with its game, which for a board takes a search to find.
type Asked<G> = (G, Record<G>);

struct Answers<'a, R: Printed> {
    scorer: Scorer<'a, R>,
    side: Option<Mark>,
    numbering: Option<Numbering>,
    notes: BTreeSet<String>,
    /// How many were the other side's.
    others: u64,
    rival: FromZero,
}

impl<'a, R: Printed> Answers<'a, R> {
    fn new(scorer: Scorer<'a, R>, side: Option<Mark>, numbering: Option<Numbering>) -> Self {
        Self {
            scorer,
            side,
            numbering,
            notes: BTreeSet::new(),
            others: 0,
            rival: FromZero::default(),
        }
    }

    fn study<'r>(&mut self, records: impl Iterator<Item = &'r Asked<R::Game>>) {
        let from = self.numbering.unwrap_or(Numbering::FromOne) as usize;
        let answers = records
            .filter_map(|(game, it)| Some((game.clone(), it.answer.as_ref()?.choices[from])));
        self.scorer.study(answers.filter(|(game, _)| self.side != Some(!game.turn())));
    }

    fn add(&mut self, (game, record): Asked<R::Game>) -> Result<(), ReadError> {
        if game.is_over() {
            return Err(record.error("that game is over, so no move can be scored".into()));
        } else if self.side == Some(!game.turn()) {
            self.others += 1;
            return Ok(());
        }
        let Some(Answer { text, choices }) = &record.answer else {
            return Err(record.error("there is no answer beside the position".into()));
        };
        let choice = choices[self.numbering.unwrap_or(Numbering::FromOne) as usize];
        self.notes.extend(record.notes.iter().map(ToString::to_string));
        if text.chars().filter(|c| c.is_alphabetic()).count() > 2 {
            self.notes.insert(if choice.is_some() { ONE_MOVE } else { NO_ONE_MOVE }.into());
        }
        if self.numbering.is_none() {
            self.rival.add(&game, *choices, &mut self.scorer);
        }
        self.scorer.add(game, choice.ok_or_else(|| nonsense::<R>(text)));
        Ok(())
    }
}

/// How the answers would fare if they counted from 0. Each pair is from 0, and from 1.
#[derive(Default)]
struct FromZero {
    legal: [u64; 2],
    /// How many are sound in that numbering alone.
    only_sound: [u64; 2],
    has_zero: bool,
}

impl FromZero {
    fn add<R: Printed>(
        &mut self,
        game: &R::Game,
        choices: [Option<R::Move>; 2],
        scorer: &mut Scorer<R>,
    ) {
        let is_legal = choices.map(|choice| choice.is_some_and(|it| game.then(it).is_some()));
        self.has_zero |= matches!(choices, [Some(_), None]);
        self.legal = [0, 1].map(|from| self.legal[from] + u64::from(is_legal[from]));
        // A second search for each answer is only worth it while the other numbering could fit.
        if self.legal[0] + 2 >= self.legal[1] {
            let sound = choices.map(|choice| choice.is_some_and(|it| scorer.is_sound(game, it)));
            self.only_sound[usize::from(sound[1])] += u64::from(sound[0] != sound[1]);
        }
    }

    fn is_better(&self) -> bool {
        self.legal[0] >= self.legal[1] && self.only_sound[0] > self.only_sound[1]
    }

    /// A weak player is better in some other numbering by luck, by about the root of the answers
    /// on which the two differ. Among a few answers, more than two to one must do.
    fn is_clearly_better(&self) -> bool {
        let ([legal, legal_from_one], [gained, lost]) = (self.legal, self.only_sound);
        let is_beyond_luck = || (gained - lost).pow(2) >= 2 * (gained + lost);
        self.is_better() && (gained > 2 * lost || is_beyond_luck())
            || legal > legal_from_one && (self.has_zero || legal > 2 * legal_from_one + 10)
    }
}
