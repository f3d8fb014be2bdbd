/// What a bot did in place of a legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// One word for programs, such as `illegal` or `exit`.
    pub kind: &'static str,
    /// What happened, and on further lines the likely cure.
    pub message: String,
    /// The end of its standard error, or a traceback.
    pub stderr: String,
    /// Whether there is no use in asking it again.
    pub is_final: bool,
}

impl Fault {
    pub fn new(kind: &'static str, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), stderr: String::new(), is_final: false }
    }
}
