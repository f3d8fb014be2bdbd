//! What is around every page. The bar of links is in index.html, so that it is there at once.

mod app;
mod bar;
mod notices;
mod routes;
mod travel;
