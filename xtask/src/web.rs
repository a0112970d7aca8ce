//! The browser client: compiled, bound to JavaScript, and compressed to where the server takes it from.

use std::io::Write as _;
use std::path::Path;

use anyhow::{Context as _, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
/// What a phone may have to download before its first screen. Browsers take only gzip over plain HTTP.
const MOST_BYTES: usize = 3_000_000;

pub fn build(shell: &Shell, toolchain: Option<&Path>) -> anyhow::Result<()> {
    let tool = |name: &str| toolchain.map_or_else(|| name.into(), |folder| folder.join("bin").join(name));
    let (cargo, rustc) = (tool("cargo"), tool("rustc"));
    let libraries = cmd!(shell, "{rustc} --print target-libdir --target {TARGET}").read()?;
    if !Path::new(&libraries).exists() {
        cmd!(shell, "rustup target add {TARGET}").run().context("Rust's WebAssembly target is missing")?;
    }
    cmd!(
        shell,
        "{cargo} rustc --locked -p stonehall --lib --crate-type cdylib --profile web --target {TARGET}"
    )
    .env("RUSTC", &rustc)
    .run()?;

    let compiled = crate::target_folder(shell).join(TARGET).join("web");
    let bound = compiled.join("bound");
    Bindgen::new()
        .input_path(compiled.join("stonehall.wasm"))
        .no_modules(true)?
        .remove_name_section(true)
        .generate(&bound)?;

    let mut total = 0;
    for name in ["stonehall.js", "stonehall_bg.wasm"] {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&shell.read_binary_file(bound.join(name))?)?;
        let packed = encoder.finish()?;
        total += packed.len();
        shell.write_file(format!("server/web/built/{name}.gz"), packed)?;
    }
    println!("The browser client is {total} bytes, compressed.");
    ensure!(total <= MOST_BYTES, "that is more than the {MOST_BYTES} allowed");
    Ok(())
}
