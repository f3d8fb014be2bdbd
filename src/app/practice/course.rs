use crate::common::training::Lesson;

/// The boards of the lessons that a player has done. It only grows, so any two copies merge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course {
    /// A lesson's slug and a board's place in it, from 0. Those of a later release are kept.
    pub(crate) done: Vec<(String, usize)>,
}

impl Course {
    pub fn is_done<R>(&self, lesson: &Lesson<R>, board: usize) -> bool {
        self.done.iter().any(|(slug, place)| slug == lesson.slug && *place == board)
    }

    pub fn boards_done<R>(&self, lesson: &Lesson<R>) -> usize {
        (0..lesson.tasks.len()).filter(|&board| self.is_done(lesson, board)).count()
    }

    /// The first board of a lesson that is still to do.
    pub fn next_board<R>(&self, lesson: &Lesson<R>) -> Option<usize> {
        (0..lesson.tasks.len()).find(|&board| !self.is_done(lesson, board))
    }

    pub fn is_finished<R>(&self, lesson: &Lesson<R>) -> bool {
        self.next_board(lesson).is_none()
    }

    /// The first lesson that is unfinished.
    pub fn next_lesson<'a, R>(&self, lessons: &'a [Lesson<R>]) -> Option<&'a Lesson<R>> {
        lessons.iter().find(|lesson| !self.is_finished(lesson))
    }

    pub fn add<R>(&mut self, lesson: &Lesson<R>, board: usize) {
        self.merge(&Self { done: vec![(lesson.slug.into(), board)] });
    }

    pub fn merge(&mut self, other: &Self) {
        for board in &other.done {
            if let Err(place) = self.done.binary_search(board) {
                self.done.insert(place, board.clone());
            }
        }
    }
}
