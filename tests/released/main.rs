//! What has been released, and so must keep working. Add to these files, and never take away.
//!
//! tests/library/saved.rs holds the first keys of stored data, and python/tests/test_released.py
//! holds the Python package.
#![allow(clippy::unwrap_used, clippy::type_complexity)]

macro_rules! implement {
    ([$($bounds:tt)*]: $($type:ty),*) => {
        const _: fn() = || {
            fn holds<T: $($bounds)*>() {}
            $(holds::<$type>();)*
        };
    };
}

mod api;
#[cfg(feature = "cli")]
mod commands;
mod four;
mod links;
#[path = "../library/memory.rs"]
mod memory;
mod relay;
mod storage;

fn is<T>(_: T) {}

fn yields<T>(_: impl Iterator<Item = T>) {}
