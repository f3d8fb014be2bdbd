//! Imports point one way: each part of the library names only the parts that it stands on, and no
//! file leads back to itself.
#![allow(clippy::unwrap_used)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// Each part may use those in the rows above its own.
const FLOORS: [&[&str]; 8] = [
    &["common"],
    &["reading"],
    &["three", "four"],
    &["app"],
    &["judging"],
    &["report", "audit"],
    &["cli"],
    &["main"],
];

/// Each module of a crate, by its path: `crate::four::rules`.
struct Crate(BTreeMap<String, Module>);

struct Module {
    imports: Vec<Import>,
    /// The names of the items that it defines.
    items: BTreeSet<String>,
    /// The paths that are written out in its code.
    paths: BTreeSet<String>,
}

impl Module {
    fn parse(source: &str) -> Self {
        let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let source = lines.collect::<Vec<_>>().join("\n");
        let code = source.split(';').filter(|statement| use_tree(statement).is_none());
        let is_gap = |c: char| !(c.is_alphanumeric() || "_:$".contains(c));
        let words: Vec<_> = code.flat_map(|statement| statement.split(is_gap)).collect();
        let kinds = ["fn", "struct", "enum", "trait", "type", "const", "static"];
        let items = words.windows(2).filter(|pair| kinds.contains(&pair[0]));
        Self {
            imports: imports(&source),
            items: items.map(|pair| pair[1].trim_end_matches(':').into()).collect(),
            paths: words.iter().filter(|word| word.contains("::")).map(|&it| it.into()).collect(),
        }
    }
}

/// One name that a `use` brings in.
struct Import {
    name: String,
    path: String,
    is_export: bool,
}

impl Crate {
    fn read(folder: &str) -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), "crate");
        modules
    }

    fn add(&mut self, folder: &Path, parent: &str) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let is_parent =
                ["mod", "lib"].contains(&stem) || stem == "main" && !folder.join("lib.rs").exists();
            let module = if is_parent { parent.into() } else { format!("{parent}::{stem}") };
            if path.is_dir() {
                self.add(&path, &module);
            } else if path.extension() == Some("rs".as_ref()) {
                self.0.insert(module, Module::parse(&fs::read_to_string(&path).unwrap()));
            }
        }
    }

    /// The module that defines what a path names, seen from another. Re-exports are followed.
    fn resolve(&self, from: &str, path: &str) -> Option<String> {
        let (name, rest) = path.split_once("::").unwrap_or((path, ""));
        let child = format!("{from}::{name}");
        let Module { imports, items, .. } = self.0.get(from)?;
        // A function may have the name of the module that it comes from.
        let is_module = self.0.contains_key(&child);
        let is_elsewhere = |it: &&Import| it.path.split("::").next() != Some(name);
        let named = imports.iter().find(|it| it.name == name);
        let imported =
            named.filter(|it| if is_module { rest.is_empty() } else { is_elsewhere(it) });
        let module = match (name, imported) {
            ("crate", _) => "crate".into(),
            ("self", _) => from.into(),
            ("super", _) => from.rsplit_once("::")?.0.into(),
            (_, Some(import)) => self.resolve(from, &import.path)?,
            _ if is_module => child,
            _ => {
                let mut globs = imports
                    .iter()
                    .filter_map(|it| it.path.strip_suffix("::*"))
                    .filter(|_| rest.is_empty());
                let found = globs.find_map(|glob| self.resolve(from, &format!("{glob}::{name}")));
                return items.contains(name).then(|| from.into()).or(found);
            }
        };
        // What follows a type is a variant or a method of it.
        let inner = (!rest.is_empty()).then(|| self.resolve(&module, rest)).flatten();
        inner.or(Some(module))
    }

    /// The other modules whose items this one names. To re-export an item is not to use it.
    fn uses(&self, module: &str) -> BTreeSet<String> {
        let Module { imports, paths, .. } = &self.0[module];
        let imported = imports.iter().filter(|it| !it.is_export).map(|it| &it.path);
        let used = imported.chain(paths).filter_map(|path| self.resolve(module, path));
        used.filter(|used| used != module).collect()
    }

    /// The modules that lead back to themselves, or lie between two that do.
    fn circles(&self) -> Vec<String> {
        let mut left: BTreeMap<_, _> =
            self.0.keys().map(|it| (it.clone(), self.uses(it))).collect();
        loop {
            let before = left.clone();
            left.retain(|module, uses| {
                uses.retain(|used| before.contains_key(used));
                !uses.is_empty() && before.values().any(|uses| uses.contains(module))
            });
            if left == before {
                return left
                    .iter()
                    .map(|(module, uses)| format!("{module} uses {uses:?}"))
                    .collect();
            }
        }
    }
}

/// What follows `use` in a statement, and whether it is a re-export.
fn use_tree(statement: &str) -> Option<(&str, bool)> {
    let (before, tree) = statement.rsplit_once("use ")?;
    let start = before.rsplit('\n').next()?.trim();
    (start.is_empty() || start.starts_with("pub") && !start.contains(' '))
        .then(|| (tree.trim_end_matches(';'), !start.is_empty()))
}

fn imports(source: &str) -> Vec<Import> {
    let mut all = Vec::new();
    for (tree, is_export) in source.split(';').filter_map(use_tree) {
        let mut prefixes = Vec::new();
        for piece in tree.split_inclusive(['{', '}', ',']) {
            let text = piece.trim_end_matches(['{', '}', ',']).trim();
            if piece.ends_with('{') {
                prefixes.push(text);
            } else if !text.is_empty() {
                let (last, alias) =
                    text.split_once(" as ").map_or((text, None), |(a, b)| (a, Some(b)));
                let path = (prefixes.concat() + last).trim_end_matches("::self").to_owned();
                let name = alias.or(path.rsplit("::").next()).unwrap().into();
                all.push(Import { name, path, is_export });
            }
            prefixes.truncate(prefixes.len() - usize::from(piece.ends_with('}')));
        }
    }
    all
}

fn part(module: &str) -> Option<(usize, &str)> {
    let part = module.split("::").nth(1)?;
    Some((FLOORS.iter().position(|floor| floor.contains(&part)).unwrap(), part))
}

#[test]
fn each_part_uses_only_those_that_it_stands_on() {
    let library = Crate::read("src");
    for (module, own) in library.0.keys().filter_map(|it| Some((it, part(it)?))) {
        for used in library.uses(module) {
            assert!(part(&used).is_none_or(|it| it == own || it.0 < own.0), "{module} uses {used}");
        }
    }
}

#[test]
fn no_file_leads_back_to_itself() {
    let folders = ["src", "web/src", "python/src"];
    let circles = folders.map(|folder| Crate::read(folder).circles()).concat();
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn a_circle_is_seen_through_a_re_export() {
    let with = |b: &str| {
        let modules = [
            ("crate", "mod a;\nmod b;\npub use {a::A, b::{B as Bee, make}};"),
            ("crate::a", "use std::fmt;\nuse super::{Bee};\npub struct A(Bee);"),
            ("crate::b", b),
        ];
        Crate(modules.map(|(module, source)| (module.into(), Module::parse(source))).into())
            .circles()
    };
    assert_eq!(with("pub struct B;").len(), 0);
    assert_eq!(with("use crate::A;\npub struct B;").len(), 2);
    assert_eq!(with("pub struct B;\npub fn make() -> super::a::A {}").len(), 2);
}
