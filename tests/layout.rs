//! Imports point one way: each part of the library names only the parts that it stands on.
#![allow(clippy::unwrap_used)]

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each part, and those that it may use.
const PARTS: [(&str, &[&str]); 8] = [
    ("common", &[]),
    ("reading", &["common"]),
    ("three", &["common", "reading"]),
    ("four", &["common", "reading"]),
    ("app", &["common", "reading", "three", "four"]),
    ("judging", &["common", "reading", "three", "four", "app"]),
    ("report", &["common", "reading", "three", "four", "app", "judging"]),
    ("cli", &["common", "reading", "three", "four", "app", "judging", "report"]),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension() == Some("rs".as_ref())).collect()
}

/// The parts that the `use crate::…;` statements of a file start from.
fn parts_used(source: &str) -> Vec<&'static str> {
    let imports = source.split("use crate::").skip(1).filter_map(|rest| rest.split(';').next());
    let mut names = Vec::new();
    for import in imports {
        let (mut depth, outer) = (0, usize::from(import.starts_with('{')));
        for piece in import.split_inclusive(['{', '}', ',']) {
            names.extend(piece.trim().split([':', ',', '}']).next().filter(|_| depth == outer));
            depth = depth + piece.matches('{').count() - piece.matches('}').count();
        }
    }
    PARTS.map(|(part, _)| part).into_iter().filter(|part| names.contains(part)).collect()
}

#[test]
fn imports_point_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&root).into_iter().filter(|file| file.parent() != Some(&root)) {
        let (own, allowed) =
            PARTS.iter().find(|(part, _)| file.starts_with(root.join(part))).unwrap();
        for used in parts_used(&fs::read_to_string(&file).unwrap()) {
            assert!(used == *own || allowed.contains(&used), "{} uses {used}", file.display());
        }
    }
}

#[test]
fn imports_are_read_as_the_compiler_reads_them() {
    let source = "use crate::{app::{report, Drill}, three::Game};\nuse crate::cli::{four::A, B};";
    assert_eq!(parts_used(source), ["three", "app", "cli"]);
}
