//! `cargo xtask`: the builds that take more than one step.

mod notices;
mod package;
mod web;

use std::path::{Path, PathBuf};

use clap::{Parser, Subcommand};
use xshell::{Shell, cmd};

const PROGRAMS: [&str; 3] = ["stonehall", "stonehall-server", "stonehall-cli"];

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// Another Rust installation to build WebAssembly with, where rustup cannot add the target
    #[arg(long, global = true, value_name = "DIR", env = "WASM_TOOLCHAIN")]
    wasm_toolchain: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Builds the browser client, and then the three programs with it inside
    Web {
        /// Stop after the browser client. Any later build of the programs takes it in
        #[arg(long)]
        client_only: bool,
    },
    /// Builds all that, and packs it for this system into target/dist
    Package,
}

fn main() -> anyhow::Result<()> {
    let Arguments { task, wasm_toolchain } = Arguments::parse();
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    web::build(&shell, wasm_toolchain.as_deref())?;
    match task {
        Task::Web { client_only: true } => Ok(()),
        Task::Web { client_only: false } => build_programs(&shell),
        Task::Package => build_programs(&shell).and_then(|()| package::build(&shell)),
    }
}

fn build_programs(shell: &Shell) -> anyhow::Result<()> {
    let packages = package_flags();
    Ok(cmd!(shell, "cargo build --locked --release {packages...}").run()?)
}

fn package_flags() -> impl Iterator<Item = &'static str> {
    PROGRAMS.into_iter().flat_map(|name| ["--package", name])
}

fn target_folder(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}
