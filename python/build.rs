fn main() {
    // Maturin does this itself, but the tests build with cargo alone, and macOS needs it.
    pyo3_build_config::add_extension_module_link_args();
}
