//! Lines from a person or a program, who may send anything.

use std::io::{self, BufRead, Read};

/// The most bytes in a line, without its end. The longest that means anything is a question of 86.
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
    if bytes.len() == LIMIT && !bytes.ends_with(b"\n") && !ends_here(input)? {
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty()).then(|| Line::Text(text.trim_start_matches('\u{feff}').trim().into())))
}

/// Whether a line end comes next, which it takes, or the end of the input.
fn ends_here(input: &mut impl BufRead) -> io::Result<bool> {
    let mut takes = |byte: u8| -> io::Result<bool> {
        let next = input.fill_buf()?.first().copied();
        input.consume(usize::from(next == Some(byte)));
        Ok(next.is_none_or(|next| next == byte))
    };
    takes(b'\r')?;
    takes(b'\n')
}
