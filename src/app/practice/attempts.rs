/// The latest first try at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    /// In milliseconds since 1970.
    pub at: u64,
    /// How many times in a row it has now been solved: 0 after a miss.
    pub streak: u8,
}

/// How the puzzles that come back went when they were last tried. The later of two attempts at a
/// puzzle stands, so any two copies merge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempts(
    /// In order of the puzzles' names.
    Vec<(String, Attempt)>,
);

impl Attempts {
    pub fn get(&self, puzzle: &str) -> Option<Attempt> {
        self.place(puzzle).ok().map(|place| self.0[place].1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Attempt)> {
        self.0.iter().map(|(puzzle, attempt)| (puzzle.as_str(), *attempt))
    }

    pub fn note(&mut self, puzzle: &str, attempt: Attempt) {
        match self.place(puzzle) {
            Ok(place) => self.0[place].1 = attempt.max(self.0[place].1),
            Err(place) => self.0.insert(place, (puzzle.into(), attempt)),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(puzzle, attempt)| self.note(puzzle, attempt));
    }

    fn place(&self, puzzle: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(own, _)| own.as_str().cmp(puzzle))
    }
}
