//! The Noughts page. It shows what the library says, and knows no rules of its own.

mod app;
mod pages;
mod parts;
mod platform;
mod profile;

fn main() {
    leptos::mount::mount_to_body(app::app);
}
