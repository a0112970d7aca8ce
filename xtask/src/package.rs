//! What users download: an archive of the programs and the manual and, on Linux, a Debian package.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::Path;

use xshell::{Shell, cmd};

use crate::{PROGRAMS, notices, target_folder};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PAGES: [&str; 6] =
    ["README.md", "README.zh-CN.md", "CHANGELOG.md", "ARCHITECTURE.md", "LICENSE-MIT", "LICENSE-APACHE"];

pub fn build(shell: &Shell) -> anyhow::Result<()> {
    let (dist, name) = (target_folder(shell).join("dist"), format!("stonehall-{VERSION}-{OS}-{ARCH}"));
    shell.remove_path(&dist)?;
    let notices = notices::gather(shell)?;

    let folder = dist.join(&name);
    copy_programs(shell, &folder)?;
    copy_manual(shell, &folder, &notices)?;
    if OS == "linux" {
        shell.copy_file("packaging/stonehall.desktop", &folder)?;
        shell.copy_file("server/web/icon.svg", folder.join("stonehall.svg"))?;
        debian(shell, &dist, &notices)?;
    }
    let archive = format!("{name}.{}", if OS == "windows" { "zip" } else { "tar.gz" });
    let _inside = shell.push_dir(&dist);
    cmd!(shell, "tar -a -c -f {archive} {name}").run()?;
    shell.remove_path(&folder)?;
    println!("The packages are in {}.", dist.display());
    Ok(())
}

fn copy_programs(shell: &Shell, to: &Path) -> xshell::Result<()> {
    let (from, to) = (target_folder(shell).join("release"), shell.create_dir(to)?);
    PROGRAMS.iter().try_for_each(|name| shell.copy_file(from.join(format!("{name}{EXE_SUFFIX}")), &to))
}

fn copy_manual(shell: &Shell, to: &Path, notices: &str) -> xshell::Result<()> {
    let docs = shell.create_dir(to.join("docs"))?;
    PAGES.iter().try_for_each(|page| shell.copy_file(page, to))?;
    shell
        .read_dir("docs")?
        .iter()
        .filter(|page| page.is_file())
        .try_for_each(|page| shell.copy_file(page, &docs))?;
    shell.write_file(to.join("THIRD-PARTY.txt"), notices)
}

fn debian(shell: &Shell, dist: &Path, notices: &str) -> anyhow::Result<()> {
    let Ok(architecture) = cmd!(shell, "dpkg --print-architecture").read() else {
        println!("There is no dpkg here, so no Debian package is made.");
        return Ok(());
    };
    let root = dist.join("debian");
    let folder = |path: &str| shell.create_dir(root.join(path));
    copy_programs(shell, &root.join("usr/bin"))?;
    copy_manual(shell, &root.join("usr/share/doc/stonehall"), notices)?;
    shell.copy_file("packaging/stonehall.desktop", folder("usr/share/applications")?)?;
    shell.copy_file(
        "server/web/icon.svg",
        folder("usr/share/icons/hicolor/scalable/apps")?.join("stonehall.svg"),
    )?;
    // The programs need a C library as new as the one that they were linked with.
    let libc = cmd!(shell, "getconf GNU_LIBC_VERSION").read()?.replace("glibc ", "");
    let control = shell.read_file("packaging/control")?;
    let control =
        control.replace("$VERSION", VERSION).replace("$ARCHITECTURE", &architecture).replace("$LIBC", &libc);
    shell.write_file(root.join("DEBIAN/control"), control)?;
    cmd!(shell, "chmod -R u=rwX,go=rX {root}").run()?;
    cmd!(shell, "dpkg-deb --build --root-owner-group {root} {dist}").run()?;
    Ok(shell.remove_path(root)?)
}
