//! Puts alike functions side by side. gzip looks back only 32 KB, so that saves a few in a hundred.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Functions are alike when they share runs of this many bytes.
const RUN: usize = 6;
/// How many of the functions before it the next one is compared with.
const NEIGHBOURS: usize = 30;

/// The module with each function named after its place, for `wasm-opt` to sort by name.
pub fn name_by_likeness(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut runs) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => runs.push(body.as_bytes().windows(RUN).collect()),
            _ => {}
        }
    }
    let mut places: Vec<_> = chain(&runs).into_iter().zip(0..).collect();
    places.sort_unstable();
    let mut names = NameMap::new();
    for (index, (_, place)) in (imported..).zip(places) {
        names.append(index, &format!("f{place:06}"));
    }
    let (mut section, mut named) = (NameSection::new(), module.to_vec());
    section.functions(&names);
    section.append_to(&mut named);
    Ok(named)
}

/// An order in which each function is the one most like the last few.
fn chain(runs: &[BTreeSet<&[u8]>]) -> Vec<usize> {
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (function, own) in runs.iter().enumerate() {
        own.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }
    // How many of the last few hold each run, and how many of those runs each function has.
    let (mut recent, mut shared) = (HashMap::<&[u8], i32>::new(), vec![0; runs.len()]);
    let (mut left, mut order) = (Vec::from_iter(0..runs.len()), Vec::new());
    loop {
        // The 20 keeps the shortest functions from always coming first.
        let likeness =
            |function: usize| shared[function] * 1000 / (runs[function].len() as i32 + 20);
        let Some(best) = (0..left.len()).max_by_key(|&place| likeness(left[place])) else {
            return order;
        };
        let next = left.swap_remove(best);
        let forgotten = order.len().checked_sub(NEIGHBOURS).map(|place| (order[place], -1));
        order.push(next);
        for (function, change) in forgotten.into_iter().chain([(next, 1)]) {
            for run in &runs[function] {
                let count = recent.entry(run).or_default();
                if *count == 0 || *count + change == 0 {
                    holders[run].iter().for_each(|&holder| shared[holder] += change);
                }
                *count += change;
            }
        }
    }
}
