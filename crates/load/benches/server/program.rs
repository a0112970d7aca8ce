//! The server as a process, and what the system says that it costs.

use std::fs::{self, File};
use std::io::{BufRead as _, BufReader, Seek as _, Write as _};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use stonehall_load::{Target, Times, Transport};
use stonehall_protocol::Secret;
use stonehall_sdk::Address;
use tempfile::TempDir;

use crate::Bench;

/// `/proc` counts processor time in these on every Linux.
const TICK: Duration = Duration::from_millis(10);

/// Beside the build, which is on a real disk where `/tmp` may not be.
pub fn folder() -> Result<TempDir> {
    fs::create_dir_all(env!("CARGO_TARGET_TMPDIR"))?;
    Ok(TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?)
}

/// Dropping it kills the process.
pub struct Program {
    child: Child,
    address: Address,
    pub start_up: Duration,
    server: PathBuf,
    data: PathBuf,
}

impl Program {
    /// The settings are the defaults, except that one address may be a whole school and may play flat out.
    pub fn start(bench: &Bench, data: &Path) -> Result<Self> {
        let began = Instant::now();
        let mut child = Command::new(&bench.server)
            .args([
                "--listen",
                "127.0.0.1:0",
                "--max-per-address",
                "60000",
                "--max-rate",
                "1000000",
                "--data",
            ])
            .arg(data)
            .stdout(Stdio::piped())
            .stderr(File::create(data.join("log"))?)
            .spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().context("no output")?).read_line(&mut line)?;
        let address = line.trim().strip_prefix("listening on ");
        let address = address.with_context(|| fs::read_to_string(data.join("log")).unwrap_or_default())?;
        let (server, data) = (bench.server.clone(), data.to_owned());
        Ok(Self { child, address: address.parse()?, start_up: began.elapsed(), server, data })
    }

    pub fn target(&self, transport: Transport) -> Target {
        Target::new(self.address.clone(), transport)
    }

    pub fn organiser_code(&self) -> Result<Secret> {
        let output =
            Command::new(&self.server).args(["organiser-code", "--data"]).arg(&self.data).output()?;
        Ok(Secret(String::from_utf8(output.stdout)?.trim().to_owned()))
    }

    /// User and system time, of all threads.
    pub fn cpu(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
        Ok(TICK * fields.skip(11).take(2).map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    pub fn resident_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
        Ok(resident.trim_end_matches("kB").trim().parse()?)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

pub fn load_average() -> Result<String> {
    Ok(fs::read_to_string("/proc/loadavg")?.split(' ').next().unwrap_or_default().to_owned())
}

/// The disk's own time to write a page and sync it.
pub fn disk_commits(folder: &Path) -> Result<Times> {
    let mut file = tempfile::tempfile_in(folder)?;
    let mut commit = || {
        std::thread::sleep(Duration::from_millis(2));
        let began = Instant::now();
        file.rewind()?;
        file.write_all(&[1; 4096])?;
        file.sync_all().map(|()| began.elapsed())
    };
    Ok(Times((0..500).map(|_| commit()).collect::<Result<_, _>>()?))
}
