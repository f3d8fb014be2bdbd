//! Lines of text from bytes, whatever their encoding and line ends, in a fixed amount of memory.

use std::{borrow::Cow, mem};

use anstream::adapter::strip_str;
use anyhow::{bail, ensure};
use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::reading::{LIMIT, binary};

/// How long a line may go on, before the input is given up as endless.
const PATIENCE: usize = 64 * 1024 * 1024;

#[derive(Default)]
pub struct Lines {
    has_started: bool,
    utf16: Option<Decoder>,
    line: Vec<u8>,
    /// How much of the line has been handed over in pieces with no record ending in them.
    handed: usize,
    /// Whether the last line ended in a carriage return, which a line feed may still follow.
    after_return: bool,
}

impl Lines {
    /// Hands over each line, or each piece of an overlong one, with whether it ends the line.
    pub fn push(
        &mut self,
        bytes: &[u8],
        mut take: impl FnMut(&str, bool) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let is_start = !mem::replace(&mut self.has_started, true);
        if is_start {
            self.utf16 = utf16(bytes).map(Encoding::new_decoder);
        }
        let mut decoded = String::new();
        if let Some(decoder) = &mut self.utf16 {
            decoded.reserve(bytes.len() * 2 + 16);
            _ = decoder.decode_to_string(bytes, &mut decoded, false);
        }
        let text = if self.utf16.is_some() { decoded.as_bytes() } else { bytes };
        // Noise can pass for UTF-16, but then much of it is no character, or a control.
        let is_noise = decoded.matches(char::REPLACEMENT_CHARACTER).count() > 3;
        if is_start
            && let Some(fault) =
                binary(text).or_else(|| binary(bytes).filter(|it| is_noise || it.is_named()))
        {
            bail!(fault);
        }
        for piece in text.split_inclusive(is_line_end) {
            if mem::replace(&mut self.after_return, piece.ends_with(b"\r")) && piece == b"\n" {
                continue;
            }
            let ends_line = piece.last().is_some_and(is_line_end);
            self.line.extend(&piece[..piece.len() - usize::from(ends_line)]);
            if ends_line {
                take(&decode(&self.line), true)?;
                self.line.clear();
                self.handed = 0;
            } else if self.line.len() > LIMIT {
                // Never inside a character.
                let cut =
                    self.line.iter().rposition(u8::is_ascii).map_or(self.line.len(), |at| at + 1);
                take(&decode(&self.line[..cut]), false)?;
                self.handed = if self.line.contains(&b'}') || self.line.contains(&b']') {
                    0
                } else {
                    self.handed + cut
                };
                self.line.drain(..cut);
                ensure!(
                    self.handed <= PATIENCE,
                    "a line goes on far past 64 KiB, the limit for a record: put each on its own line"
                );
            }
        }
        Ok(())
    }

    /// The last line, if it had no line end.
    pub fn rest(&self) -> Option<Cow<'_, str>> {
        (!self.line.is_empty()).then(|| decode(&self.line))
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// What is not UTF-8 most likely came from Windows. Output saved from a terminal loses its colours.
fn decode(line: &[u8]) -> Cow<'_, str> {
    let text = str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from);
    if line.contains(&0x1b) && line.len() <= LIMIT {
        strip_str(&text).to_string().into()
    } else {
        text
    }
}

/// Knows UTF-16 by its byte order mark, or by the zero beside each line end or ASCII character.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(start) {
        return [UTF_16LE, UTF_16BE].into_iter().find(|&encoding| encoding == marked);
    }
    let evidence = |unit: fn([u8; 2]) -> u16| {
        let units = start.as_chunks().0.iter().map(|&pair| u8::try_from(unit(pair)));
        let ascii: Vec<u8> = units.flatten().filter(|&byte| byte != 0).collect();
        (ascii.iter().filter(|byte| is_line_end(byte)).count(), ascii.len())
    };
    let (little, big) = (evidence(u16::from_le_bytes), evidence(u16::from_be_bytes));
    let (line_ends, ascii) = little.max(big);
    let every_line_end =
        line_ends > 0 && line_ends == start.iter().filter(|byte| is_line_end(byte)).count();
    (every_line_end || ascii * 4 > start.len()).then_some(if little >= big {
        UTF_16LE
    } else {
        UTF_16BE
    })
}
