//! A forced win as it is shown, a press at a time.

/// With the press that ends it, a story then takes eight at most.
pub const MOST_SCENES: usize = 7;

/// What one press adds to a story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene<Move, Sign> {
    pub moves: Vec<Move>,
    pub caption: String,
    /// For the board after those moves.
    pub signs: Vec<Sign>,
}

/// Joins neighbours until there are no more than `most`. Joined scenes have an even number of
/// moves, counted from the end, so that the same side has always just moved.
pub fn condensed<Move: Clone, Sign: Clone>(
    scenes: Vec<Scene<Move, Sign>>,
    most: usize,
) -> Vec<Scene<Move, Sign>> {
    if scenes.len() <= most {
        return scenes;
    }
    let join = |group: &[Scene<Move, Sign>]| Scene {
        moves: group.iter().flat_map(|scene| scene.moves.clone()).collect(),
        caption: group.iter().map(|scene| &scene.caption[..]).collect::<Vec<_>>().join(" "),
        signs: group.last().map(|scene| scene.signs.clone()).unwrap_or_default(),
    };
    scenes.rchunks(scenes.len().div_ceil(most).next_multiple_of(2)).rev().map(join).collect()
}
