//! The text of a file or of standard input, as it arrives.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

use anyhow::{Context, bail, ensure};
use encoding_rs::{Decoder, Encoding, UTF_8};

use super::output::Output;
use crate::{
    app::games::Taught,
    cli::exit::tell,
    reading::{self, Reader},
};

const CHUNK: usize = 64 * 1024;
/// A pipe may bring the start a few bytes at a time.
const HEAD: usize = 64;

/// How files start that are no text, what they are, and the way out.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"\x89PNG", "a PNG picture, not text: type out what it shows"),
    (b"\xff\xd8\xff", "a JPEG picture, not text: type out what it shows"),
    (b"PK\x03\x04", "a workbook or an archive, not text: save the sheet as CSV, or unpack it"),
    (b"\xd0\xcf\x11\xe0", "a workbook or a document, not text: save the sheet as CSV"),
    (b"\x1f\x8b", "a gzip archive, not text: unpack it first"),
    (b"%PDF-", "a PDF document, not text: copy its text into a text file"),
    (b"{\\rtf", "an RTF document, not text: save it as plain text"),
];

pub struct Input {
    pub name: String,
    /// In bytes, or 0 if that is not known.
    length: u64,
    source: BufReader<Box<dyn Read>>,
    /// It follows a byte order mark, and is dropped at the end of the input.
    decoder: Option<Decoder>,
    text: String,
    /// The first bytes and their text, which show whether this is text at all.
    head: (Vec<u8>, String),
}

pub fn is_stdin(name: impl AsRef<Path>) -> bool {
    name.as_ref() == Path::new("-")
}

impl Input {
    /// A file, or else standard input.
    pub fn open(path: Option<&Path>, encoding: Option<&'static Encoding>) -> anyhow::Result<Self> {
        let path = path.filter(|path| !is_stdin(path));
        let name = path.map_or("standard input".into(), |path| format!("{path:?}"));
        let file =
            path.map(File::open).transpose().with_context(|| format!("cannot open {name}"))?;
        let length = file.as_ref().and_then(|it| it.metadata().ok()).map_or(0, |it| it.len());
        let source = file.map_or_else(|| Box::new(io::stdin()) as Box<dyn Read>, |it| Box::new(it));
        let (source, text) = (BufReader::with_capacity(CHUNK, source), String::new());
        let decoder = Some(encoding.unwrap_or(UTF_8).new_decoder());
        Ok(Self { name, length, source, decoder, text, head: Default::default() })
    }

    /// Waits for more text. `None` is the end.
    pub fn more(&mut self) -> anyhow::Result<Option<&str>> {
        let Some(decoder) = &mut self.decoder else { return Ok(None) };
        let failure = || format!("cannot read {}", self.name);
        let bytes = self.source.fill_buf().with_context(failure)?;
        self.text.clear();
        self.text.reserve(4 * bytes.len() + 16);
        let (_, length, _) = decoder.decode_to_string(bytes, &mut self.text, bytes.is_empty());
        if self.head.0.len() < HEAD {
            self.head.0.extend(bytes);
            self.head.1 += &self.text;
            refuse_binary(&self.head.0, &self.head.1).with_context(failure)?;
        }
        self.decoder.take_if(|_| bytes.is_empty());
        self.source.consume(length);
        Ok(Some(&self.text))
    }
}

fn refuse_binary(bytes: &[u8], text: &str) -> anyhow::Result<()> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        bail!("this is {kind}");
    }
    // Text may be padded with zeros, and may hold a stray control character or two.
    let controls = text.trim_end_matches('\0').matches(|c| matches!(c, '\0'..='\x06')).count();
    ensure!(
        controls < 2 || controls * 32 < text.len(),
        "this is a binary file, or text in another encoding (--encoding names one, such as utf-16le)"
    );
    Ok(())
}

/// Hands over the records of an input, all that have come, and prints what is pending before it
/// waits for more.
/// A person at a terminal is first told what to type.
pub fn feed<G: Taught>(
    mut input: Input,
    wanted: &str,
    reader: &mut Reader<G>,
    output: &mut Output,
    mut take: impl FnMut(&mut dyn Iterator<Item = reading::Read<G>>, &mut Output) -> io::Result<()>,
) -> anyhow::Result<()> {
    if input.name == "standard input" && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
        tell(format!("Type or paste {wanted}. {end} ends."));
    } else {
        output.show_progress(input.length);
    }
    while let Some(mut text) = input.more()? {
        output.advance(text);
        let next = || loop {
            match reader.next() {
                None if !text.is_empty() => text = reader.push(text),
                read => return read,
            }
        };
        take(&mut std::iter::from_fn(next), output)?;
        io::Write::flush(output)?;
        ensure!(!reader.is_endless(), "a line goes on far past 64 KiB, the limit for a record");
    }
    reader.finish();
    Ok(take(reader, output)?)
}
