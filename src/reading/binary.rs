use super::record::Fault;

const WORKBOOK: &str = "save the sheet as CSV, or copy its cells as text";
const PICTURE: &str = "type out what it shows";
const ARCHIVE: &str = "unpack it first";
const DATA: &str = "export it as CSV or JSON";

const SIGNATURES: [(&[u8], &str, &str); 17] = [
    (b"\xd0\xcf\x11\xe0", "an Excel workbook or Word document", WORKBOOK),
    (b"\x89PNG", "a PNG picture", PICTURE),
    (b"\xff\xd8\xff", "a JPEG picture", PICTURE),
    (b"GIF87a", "a GIF picture", PICTURE),
    (b"GIF89a", "a GIF picture", PICTURE),
    (b"RIFF", "a WebP picture or a recording", PICTURE),
    (b"%PDF-", "a PDF document", "copy its text into a text file"),
    (b"{\\rtf", "an RTF document", "save it as plain text"),
    (b"\x1f\x8b", "a gzip archive", ARCHIVE),
    (b"BZh9", "a bzip2 archive", ARCHIVE),
    (b"\xfd7zXZ", "an xz archive", ARCHIVE),
    (b"7z\xbc\xaf", "a 7z archive", ARCHIVE),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", ARCHIVE),
    (b"SQLite format 3", "an SQLite database", DATA),
    (b"PAR1\x15", "a Parquet table", DATA),
    (b"\x93NUMPY", "a NumPy array file", DATA),
    (b"\x80\x04\x95", "a Python pickle", DATA),
];

/// Why a file that starts with these bytes is no text. UTF-16 must be decoded first.
pub fn binary(start: &[u8]) -> Option<Fault> {
    let has = |part: &[u8]| start.windows(part.len()).any(|window| window == part);
    if start.starts_with(b"PK\x03\x04") {
        return Some(if has(b"word/") || has(b"opendocument.text") {
            Fault::Binary("a word processor's document", "save it as plain text")
        } else if has(b"xl/") || has(b"[Content_Types]") || has(b"spreadsheet") {
            Fault::Binary("a spreadsheet workbook", WORKBOOK)
        } else {
            Fault::Binary("a ZIP archive or workbook", "unpack it, or save the sheet as CSV")
        });
    }
    let signed = SIGNATURES.iter().find(|(signature, ..)| start.starts_with(signature));
    // Text may be padded with zeros, and may hold a stray control character or two.
    let padding = start.iter().rev().take_while(|&&byte| byte == 0).count();
    let body = &start[..start.len() - padding];
    let controls = body.iter().filter(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)).count();
    let is_noise = controls > 3 && controls * 32 > body.len() || body.is_empty() && padding > 3;
    let unsigned = is_noise.then_some(Fault::Binary("a binary file", DATA));
    signed.map(|&(_, kind, way_out)| Fault::Binary(kind, way_out)).or(unsigned)
}
