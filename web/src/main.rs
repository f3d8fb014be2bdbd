//! The Noughts page. It shows what the library says, and knows no rules of its own.

mod chosen;
mod drawing;
mod games;
mod pages;
mod parts;
mod platform;
mod profile;
mod shell;

/// Smaller than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    shell::mount();
}
