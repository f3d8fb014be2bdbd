/// What a player has switched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Whether a digit plays its square.
    pub digit_keys: bool,
    /// Whether the number pad matches its own layout, with 7 at the top left.
    pub pad_layout: bool,
    pub sounds: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { digit_keys: true, pad_layout: false, sounds: false }
    }
}
