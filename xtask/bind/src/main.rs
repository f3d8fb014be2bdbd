//! Turns what rustc compiled into a folder of modules, with the `glue.js` that starts the first.
//! It is a program of its own so that only building the page has to compile these tools.

use std::{env, fs, ops::Range, path::Path};

use anyhow::{Context, Result, anyhow, bail};
use walrus::ModuleConfig;
use wasm_bindgen_cli_support::Bindgen;
use wasm_encoder::{ExportSection, RawSection};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Export, Parser, Payload};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [how, compiled, first] if how == "split" => split(compiled.as_ref(), first.as_ref()),
        [how, compiled, first] if how == "whole" => {
            bind(Bindgen::new().input_path(compiled).remove_name_section(true), first.as_ref())
        }
        _ => bail!("usage: xtask-bind split|whole COMPILED FIRST_MODULE"),
    }
}

/// Each `#[wasm_split]` function becomes a module beside `first`. Copies that keep the names of
/// their functions go in `named/`.
fn split(compiled: &Path, first: &Path) -> Result<()> {
    let (whole, named) = (without_streams(&fs::read(compiled)?)?, first.with_file_name("named"));
    let unbound = named.join("first.wasm");
    fs::create_dir_all(&named)?;
    let mut options = Options::new(&whole);
    options.output_dir = first.parent().context("the first module has no folder")?;
    options.main_out_path = &unbound;
    options.main_module = "./glue.js";
    let parts = transform(options).map_err(|error| anyhow!("{error:#}"))?.split_modules;

    let mut nameless = ModuleConfig::new();
    nameless.generate_name_section(false).generate_producers_section(false);
    for part in parts {
        fs::copy(&part, named.join(part.file_name().context("a module has no name")?))?;
        nameless.parse_file(&part)?.emit_wasm_file(&part)?;
    }
    bind(Bindgen::new().input_path(&unbound).keep_lld_exports(true), first)
}

fn bind(bindgen: &mut Bindgen, module: &Path) -> Result<()> {
    let mut bound = bindgen
        .out_name("glue")
        .web(true)?
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;
    fs::write(module.with_file_name("glue.js"), bound.js())?;
    bound.wasm_mut().emit_wasm_file(module)
}

/// Leptos exports streams for server functions, and the page has none. Once they are not exported,
/// splitting drops all that only they use. The other sections stay as the linker describes them.
fn without_streams(whole: &[u8]) -> Result<Vec<u8>> {
    let mut module = wasm_encoder::Module::new();
    for payload in Parser::new(0).parse_all(whole) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let Export { name, kind, index } = export?;
                if !name.contains("intounderlying") {
                    kept.export(name, kind.into(), index);
                }
            }
            module.section(&kept);
        } else if let Some((id, Range { start, end })) = payload.as_section() {
            module.section(&RawSection { id, data: &whole[start as usize..end as usize] });
        }
    }
    Ok(module.finish())
}
