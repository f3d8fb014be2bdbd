//! The browser, in the page's own terms. Whatever a browser may lack or refuse fails softly.

pub mod address;
pub mod clock;
pub mod events;
pub mod files;
pub mod focus;
pub mod keys;
pub mod place;
pub mod size;
pub mod socket;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod worker;
