use std::io::{self, Write};

use super::{
    check::Verdicts,
    draw,
    request::{Answers, Request},
};
use crate::{
    cli::{
        batch::{Output, is_stdin},
        exit::Exit,
        search, tables,
    },
    four::{
        coach::{self, Grade},
        notation::{Reading, Subject, Wanted},
        solver::Solver,
    },
    report::{
        GameTotals,
        four::{Noted, ReviewJson},
        game_in_brief,
    },
};

pub fn review(request: &Request, words: &[String]) -> anyhow::Result<Exit> {
    let reviews = Reviews {
        solver: search::solver(),
        verdicts: Verdicts::new(request.first),
        totals: GameTotals::default(),
    };
    let text = words.join(" ");
    if words.is_empty() || is_stdin(&text) {
        request.answer_file(reviews)
    } else {
        request.answer_one(reviews, request.argument(&text)?)
    }
}

struct Reviews {
    solver: Solver,
    /// For the boards that no game reaches.
    verdicts: Verdicts,
    totals: GameTotals<Grade>,
}

impl Answers for Reviews {
    const WANTED: Wanted = Wanted::Games;
    const PROMPT: &str = "games, such as 4455673";
    const WORK: &str = "Reviewing";

    fn annotate(&self, reading: &mut Reading) {
        if matches!(reading.subject, Subject::Board(_)) && self.verdicts.game(reading).is_some() {
            let note = "a board does not show the order of its moves, so this is just one game that reaches it";
            reading.notes.push(note.into());
        }
    }

    fn json(&mut self, reading: &Reading, output: &mut Output) -> io::Result<()> {
        let Some(game) = self.verdicts.game(reading) else {
            return self.verdicts.json(reading, output);
        };
        output
            .object(&Noted::new(ReviewJson::new(&coach::review(&game, &mut self.solver)), reading))
    }

    fn in_full(&mut self, reading: &Reading, out: &mut Vec<u8>) -> io::Result<()> {
        let Some(game) = self.verdicts.game(reading) else {
            return self.verdicts.in_full(reading, out);
        };
        let (position, grades) = (game.position(), coach::review(&game, &mut self.solver));
        writeln!(
            out,
            "{}\n\n{}",
            draw::game(&game),
            coach::outlook(position, self.solver.value(position))
        )?;
        tables::grades(out, &grades)?;
        if let Some(reason) = coach::won_from_the_start(&game, &grades) {
            writeln!(out, "{reason}")?;
        }
        let mut mistakes = grades.iter().filter(|grade| grade.is_mistake());
        mistakes.try_for_each(|grade| writeln!(out, "\n{}", draw::mistake(grade, &mut self.solver)))
    }

    fn on_a_line(&mut self, reading: &Reading) -> String {
        let Some(game) = self.verdicts.game(reading) else {
            return self.verdicts.on_a_line(reading);
        };
        let grades = coach::review(&game, &mut self.solver);
        self.totals.add(&game, &grades);
        game_in_brief(&game, &grades)
    }

    fn totals(&self, unread: u64) -> String {
        self.totals.lines(unread).join("\n")
    }

    fn has_unreachable(&self) -> bool {
        self.verdicts.has_unreachable()
    }
}
