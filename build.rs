fn main() {
    // The binary embeds this folder, and cargo cannot see that a file has been added to it.
    // The page is built without it, or else each build of the page would outdate the next.
    let watched = if cfg!(feature = "cli") { "site" } else { "build.rs" };
    println!("cargo::rerun-if-changed={watched}");

    // Without the optimiser, forced inlining makes frames so large that a deep search of Four in a
    // Row overflows the stack.
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
}
