//! Lines from a person or a program, who may send anything.

use std::io::{self, BufRead, Read};

/// The most bytes in a line. The longest that means anything is a question of 71.
pub const LIMIT: usize = 1024;

pub enum Line {
    /// Without padding, byte order mark or line end. Bytes that are not UTF-8 are replaced.
    Text(String),
    /// The rest of it is still to be read.
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    input.take(LIMIT as u64).read_until(b'\n', &mut bytes)?;
    Ok(match bytes.len() {
        0 => None,
        LIMIT if !bytes.ends_with(b"\n") => Some(Line::TooLong),
        _ => {
            let text = String::from_utf8_lossy(&bytes);
            Some(Line::Text(text.trim_start_matches('\u{feff}').trim().to_owned()))
        }
    })
}
