//! `stonehall-server` as a process of its own, in real time.

use std::io::{BufRead as _, BufReader, Read as _};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use super::Host;

/// The program on a free loopback port.
pub fn command(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stonehall-server"));
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data);
    command
}

pub fn organiser_code(data: &Path) -> String {
    let output = command(data).arg("organiser-code").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

/// Runs a command that must fail, and returns what it said.
#[track_caller]
pub fn complaint(command: &mut Command) -> String {
    let mut program = Program::spawn(command);
    assert_eq!(program.address, None, "it started");
    let (status, log) = program.end();
    assert_eq!(status.code(), Some(1), "{log}");
    log
}

/// Dropping it kills the process, as `kill -9` does.
pub struct Program {
    child: Child,
    address: Option<SocketAddr>,
}

impl Program {
    pub fn start(data: &Path) -> Self {
        Self::spawn(&mut command(data))
    }

    /// Returns once the program is ready, or has ended.
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { child, address: line.trim().strip_prefix("listening on ").map(|it| it.parse().unwrap()) }
    }

    /// Takes the log up to a line with this text, and perhaps beyond it.
    pub fn log_line(&mut self, text: &str) -> String {
        let mut lines = BufReader::new(self.child.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        lines.find(|line| line.contains(text)).expect(text)
    }

    /// Waits for the program to end, and returns its log too.
    pub fn end(&mut self) -> (ExitStatus, String) {
        let mut log = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        (self.child.wait().unwrap(), log)
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// The most memory that the process has had resident, in KiB.
    #[cfg(target_os = "linux")]
    pub fn peak_memory(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse().unwrap()
    }
}

impl Host for Program {
    fn address(&self) -> SocketAddr {
        self.address.expect("the program started")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.kill();
    }
}
