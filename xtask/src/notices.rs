//! The licences of the libraries and fonts inside the programs, which must travel with them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Context as _;
use serde_json::Value;
use xshell::{Shell, cmd};

/// Each text stands once, beneath the libraries that share it.
pub fn gather(shell: &Shell) -> anyhow::Result<String> {
    let packages = crate::package_flags();
    let tree =
        cmd!(shell, "cargo tree --locked {packages...} --target all --edges normal --prefix none").read()?;
    let used: BTreeSet<(&str, &str)> =
        tree.lines().filter_map(|line| line.split(" (").next()?.split_once(" v")).collect();
    let metadata: Value =
        serde_json::from_str(&cmd!(shell, "cargo metadata --locked --format-version 1").read()?)?;
    let mut texts = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|field| package[field].as_str().unwrap_or_default());
        if package["source"].is_null() || !used.contains(&(name, version)) {
            continue;
        }
        let mut found =
            licence_texts(shell, Path::new(manifest).parent().context("a manifest is in a folder")?)?;
        if found.is_empty() {
            found.push("These come with no text but the name of their licence.".to_owned());
        }
        found
            .into_iter()
            .for_each(|text| texts.entry(text).or_default().push(format!("{name} {version} ({licence})")));
    }
    let rule = "=".repeat(80);
    Ok(texts
        .iter()
        .map(|(text, users)| format!("{rule}\n{}\n\n{}\n\n", users.join("\n"), text.trim()))
        .collect())
}

fn licence_texts(shell: &Shell, folder: &Path) -> xshell::Result<Vec<String>> {
    let is_licence = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let own = shell.read_dir(folder)?.into_iter().filter(|path| is_licence(path));
    let fonts = shell.read_dir(folder.join("fonts")).into_iter().flatten();
    let files = own.chain(fonts.filter(|path| path.extension().is_some_and(|extension| extension == "txt")));
    Ok(files.filter_map(|path| shell.read_file(path).ok()).collect())
}
