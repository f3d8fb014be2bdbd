//! Lines of text from bytes, whatever their encoding and line ends, in a fixed amount of memory.

use std::{
    borrow::Cow,
    io::{self, BufRead, BufReader, Chain, Cursor, Read},
};

use anstream::adapter::strip_str;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const CHUNK: usize = 64 * 1024;

/// How far the end of an overlong line is looked for, before the input is given up as endless.
const PATIENCE: usize = 64 * 1024 * 1024;

type Decoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

pub struct Lines<R> {
    source: BufReader<Decoded<R>>,
    limit: usize,
    line: Vec<u8>,
    /// Whether the last line ended in a carriage return, which a line feed may still follow.
    after_return: bool,
}

impl<R: Read> Lines<R> {
    /// A line longer than `limit` is cut short, but is still longer than `limit`.
    pub fn new(mut source: R, limit: usize) -> io::Result<Self> {
        let mut start = vec![0; CHUNK];
        let length = source.read(&mut start)?;
        start.truncate(length);
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked_utf16(&start))
            .bom_override(true)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(start).chain(source));
        let source = BufReader::with_capacity(CHUNK, decoded);
        Ok(Self { source, limit, line: Vec::new(), after_return: false })
    }

    /// Whether the next line may have to be waited for.
    pub fn is_drained(&self) -> bool {
        !self.source.buffer().iter().skip(usize::from(self.after_return)).any(is_line_end)
    }

    pub fn next(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        self.line.clear();
        let mut length = 0;
        loop {
            let buffer = self.source.fill_buf()?;
            if std::mem::take(&mut self.after_return) && buffer.starts_with(b"\n") {
                self.source.consume(1);
                continue;
            }
            if buffer.is_empty() {
                return Ok((length > 0).then(|| decode(&self.line, self.limit)));
            }
            let end = buffer.iter().position(is_line_end);
            let text = &buffer[..end.unwrap_or(buffer.len())];
            self.line.extend(&text[..text.len().min(self.limit + 1 - self.line.len())]);
            length += text.len();
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = text.len() + usize::from(end.is_some());
            self.source.consume(used);
            if end.is_some() {
                return Ok(Some(decode(&self.line, self.limit)));
            } else if length > PATIENCE {
                let limit = self.limit / 1024;
                return Err(io::Error::other(format!(
                    "a line goes on far past {limit} KiB, the limit for a board: \
                     give text with a board or a row on each line"
                )));
            }
        }
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// What is not UTF-8 most likely came from Windows. Output saved from a terminal loses its colours.
fn decode(line: &[u8], limit: usize) -> Cow<'_, str> {
    let text = str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from);
    if line.contains(&0x1b) && line.len() <= limit {
        strip_str(&text).to_string().into()
    } else {
        text
    }
}

/// Knows UTF-16 without a byte order mark by the zero beside each line end or ASCII character.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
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
