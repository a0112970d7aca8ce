//! The commands that play, through the real program.

mod bot;
mod gomocup;
mod gtp;
mod load;
mod matches;
mod solve;

use std::time::Duration;

const PROGRAM: &str = env!("CARGO_BIN_EXE_stonehall-cli");
/// Ends a command that is stuck.
const PATIENCE: Duration = Duration::from_secs(120);

/// Standard output after a success, or standard error after a failure.
fn run(arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = assert_cmd::Command::new(PROGRAM);
    let output = command.args(arguments).write_stdin(input).timeout(PATIENCE).output().expect("a run");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[track_caller]
fn assert_fails(arguments: &[&str], input: &str, saying: &str) {
    let error = run(arguments, input).expect_err("a failure");
    assert!(error.contains(saying), "{error}");
}
