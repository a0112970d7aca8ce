//! Has the server compiled again when the browser client, which it embeds, is built or changed.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
