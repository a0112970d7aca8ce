//! A running program's standard streams, with a limit on every wait and on all that it writes.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::Program;
use crate::{Cancel, Error};

/// KataGo reports all of its candidate moves on one line.
const MAX_LINE: usize = 256 << 10;
/// The most that a program may write in answer to one question.
const MAX_OUTPUT: usize = 16 << 20;
const MAX_QUOTE: usize = 200;
/// Lines that wait to be read. A program that writes more is made to wait.
const BACKLOG: usize = 16;
/// How often a wait looks at its cancel flag.
const POLL: Duration = Duration::from_millis(10);
/// How long a program gets to leave by itself, or to finish saying why it did.
const FAREWELL: Duration = Duration::from_millis(100);

/// Dropping it ends the program.
pub struct Process {
    child: Child,
    /// Written by a thread, since a program that doesn't read would block the writer.
    input: Sender<String>,
    output: Receiver<String>,
    last_words: Arc<Mutex<String>>,
    deadline: Instant,
    patience: Duration,
    cancel: Cancel,
    allowance: usize,
    line_end: &'static str,
}

impl Process {
    pub fn start(program: &Program, line_end: &'static str) -> Result<Self, Error> {
        Self::spawn(program, line_end).map_err(|error| Error::CannotStart { cause: error.to_string() })
    }

    fn spawn(program: &Program, line_end: &'static str) -> io::Result<Self> {
        let mut command = Command::new(&program.path);
        command.args(&program.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A bot's secrets are no business of its engine.
        command.env_remove("STONEHALL_PASSWORD").env_remove("STONEHALL_INVITATION");
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let ((input, commands), (lines, output)) = (mpsc::channel(), mpsc::sync_channel(BACKLOG));
        let mut process = Self {
            child: command.spawn()?,
            input,
            output,
            last_words: Arc::default(),
            deadline: Instant::now(),
            patience: Duration::ZERO,
            cancel: Cancel::new(),
            allowance: 0,
            line_end,
        };
        process.attend(commands, lines)?;
        Ok(process)
    }

    /// Each thread ends when its stream closes.
    fn attend(&mut self, commands: Receiver<String>, lines: SyncSender<String>) -> io::Result<()> {
        let streams = (self.child.stdin.take(), self.child.stdout.take(), self.child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = streams else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let last_words = Arc::clone(&self.last_words);
        let helper = || thread::Builder::new().name("engine stream".to_owned());
        helper().spawn(move || commands.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        helper().spawn(move || read_lines(stdout).try_for_each(|line| lines.send(line)))?;
        helper().spawn(move || {
            for line in read_lines(stderr) {
                *last_words.lock().unwrap_or_else(PoisonError::into_inner) = quote(&line);
            }
        })?;
        Ok(())
    }

    /// Sets the limits for the lines that are read from now on.
    pub fn expect_within(&mut self, patience: Duration, cancel: &Cancel) {
        self.patience = patience.min(Duration::from_secs(24 * 3600));
        (self.deadline, self.cancel, self.allowance) =
            (Instant::now() + self.patience, cancel.clone(), MAX_OUTPUT);
    }

    /// A program that has gone is noticed by the next [`read`](Self::read).
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}{}", self.line_end));
    }

    /// The next line, trimmed.
    pub fn read(&mut self) -> Result<String, Error> {
        loop {
            self.cancel.check()?;
            if Instant::now() > self.deadline {
                return Err(Error::Hung { waited: self.patience });
            }
            match self.output.recv_timeout(POLL) {
                Ok(line) if line.len() > MAX_LINE.min(self.allowance) => return Err(Error::TooMuchOutput),
                Ok(line) => {
                    self.allowance -= line.len();
                    return Ok(line.trim().to_owned());
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            }
        }
    }

    fn crash(&self) -> Error {
        wait_briefly(|| Arc::strong_count(&self.last_words) == 1);
        Error::Crashed { said: self.last_words.lock().unwrap_or_else(PoisonError::into_inner).clone() }
    }

    /// Lets the program tidy up before it is ended.
    pub fn dismiss(&mut self, command: &str) {
        self.send(command);
        wait_briefly(|| !matches!(self.child.try_wait(), Ok(None)));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if the program is gone already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < FAREWELL {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Lines that end in LF, CR LF or CR, as Gomocup allows. One that is too long comes in pieces, each too long.
fn read_lines(stream: impl Read) -> impl Iterator<Item = String> {
    let (mut bytes, mut previous) = (BufReader::new(stream).bytes().map_while(Result::ok), 0);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            if (std::mem::replace(&mut previous, byte), byte) == (b'\r', b'\n') {
                continue;
            }
            line.push(byte);
            if matches!(byte, b'\r' | b'\n') || line.len() > MAX_LINE {
                break;
            }
        }
        (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}

/// A program's words, made fit to show.
pub fn quote(text: &str) -> String {
    text.trim().chars().take(MAX_QUOTE).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

pub fn nonsense(text: &str) -> Error {
    Error::Nonsense { said: quote(text) }
}
