//! Scoring recorded answers.

use std::{io, path::Path};

use anyhow::ensure;

use crate::{
    app::read::Event,
    cli::{
        batch::{Output, Unread, feed},
        exit::Exit,
        games::Printed,
    },
    common::{
        Mark, Ruled,
        words::{count, sentence},
    },
    judging::{RecordedReader, Referee, Score, Scorer, Unreadable},
    three::notation::{Numbering, Symbols},
};

pub struct Reading<'a> {
    pub path: &'a Path,
    /// The field that holds the answers.
    pub answer: Option<&'a str>,
    pub numbering: Option<Numbering>,
    pub symbols: Option<Symbols>,
    /// The only side whose answers count.
    pub side: Option<Mark>,
}

impl Reading<'_> {
    /// Gives the score with remarks on the reading. What cannot be read is reported on the way.
    pub fn score<R: Printed>(
        self,
        referee: &mut Referee<R>,
        json: bool,
    ) -> anyhow::Result<(Score<R::Game>, Vec<String>, Exit)> {
        let mut reader = RecordedReader::new(referee.rules, self.numbering, self.symbols)
            .answers_in(self.answer);
        let (mut scorer, mut output, mut others) = (Scorer::new(referee), Output::new(json), 0);
        feed(Some(self.path), "positions, each with its answer", &mut output, |event, output| {
            let records = match event {
                Event::Piece(text, ends_line) => reader.piece(text, ends_line),
                Event::Pause => Vec::new(),
                Event::End => reader.finish(),
            };
            if let Some(field) = reader.missing_field().filter(|_| !records.is_empty()) {
                let cause =
                    format!("the first record has no such field as {field:?} beside a position");
                return Err(io::Error::other(cause + ": check --answer"));
            }
            for record in records {
                match record {
                    Ok((game, _)) if self.side == Some(!game.turn()) => others += 1,
                    Ok((game, answer)) => scorer.add(game, answer),
                    Err(Unreadable { line, label, message }) => {
                        output.error(Unread { line, label, message, wants_columns: false })?;
                    }
                }
            }
            Ok(())
        })?;
        output.finish()?;
        ensure!(
            !reader.seems_to_count_from_zero(),
            "these answers seem to count from 0: say so with --numbering 0, or else give --numbering 1"
        );
        let score = scorer.finish();
        ensure!(
            score.all.positions > 0,
            "there is no answer to score: give lines such as `XO..X...O 4`, or a table or JSON with \
             the fields board and move"
        );

        let mut remarks: Vec<String> = reader.notes().map(sentence).collect();
        for (left_out, why) in
            [(others, "for the other side"), (output.errors, "that could not be read")]
        {
            remarks.extend(
                (left_out > 0).then(|| format!("Left out: {} {why}.", count(left_out, "record"))),
            );
        }
        Ok((score, remarks, output.exit(false)))
    }
}
