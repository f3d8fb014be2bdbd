//! The Noughts page. It shows what the library says, and knows no rules of its own.

mod chosen;
mod drawing;
mod games;
mod pages;
mod parts;
mod platform;
mod profile;
mod shell;

/// The loader calls `mount` next, in a task of its own: the two together would hold up the browser.
fn main() {
    profile::start();
}
