fn main() {
    // The binary embeds this folder, and cargo cannot see that a file has been added to it.
    println!("cargo::rerun-if-changed=site");
}
