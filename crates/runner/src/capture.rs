//! Drains what a child prints, keeping only its start and its end.

use std::io::{self, Read};
use std::mem;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pathgrade_harness::text::{self, Writer};

/// How long to wait for the pipe to close, should the child have left a process holding it.
const PATIENCE: Duration = Duration::from_secs(2);
const CUT_MARK: &str = " bytes cut ...]\n";

/// No text in UTF-8 has this byte.
pub(crate) const END_OF_CASE: u8 = 0xff;
/// The last words of a worker whose heap is full.
pub(crate) const HEAP_FULL: &str = "The heap is full.";

pub(crate) struct Capture {
    kept: Arc<(Mutex<Kept>, Condvar)>,
    /// Disconnects when the pipe closes.
    open: Receiver<()>,
}

#[derive(Default)]
struct Kept {
    current: Excerpt,
    last_case: Excerpt,
    cases_ended: usize,
}

impl Capture {
    /// Keeps `bytes_at_each_end` of the start and of the end, and begins afresh at each `end_of_case`.
    pub(crate) fn start(
        mut pipe: impl Read + Send + 'static,
        bytes_at_each_end: usize,
        end_of_case: Option<u8>,
    ) -> io::Result<Self> {
        let kept = Arc::new((Mutex::new(Kept::default()), Condvar::new()));
        let (still_open, open) = mpsc::channel();
        let shared = Arc::clone(&kept);
        thread::Builder::new().spawn(move || {
            let _still_open = still_open;
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                let mut kept = shared.0.lock().unwrap_or_else(PoisonError::into_inner);
                for (index, part) in
                    buffer[..count].split(|&byte| Some(byte) == end_of_case).enumerate()
                {
                    if index > 0 {
                        kept.last_case = mem::take(&mut kept.current);
                        kept.cases_ended += 1;
                        shared.1.notify_all();
                    }
                    kept.current.push(part, bytes_at_each_end);
                }
            }
        })?;
        Ok(Self { kept, open })
    }

    /// Whether the pipe closed within `time`.
    pub(crate) fn closes_within(&self, time: Duration) -> bool {
        self.open.recv_timeout(time) != Err(mpsc::RecvTimeoutError::Timeout)
    }

    /// All since the last case that ended. Call this once the child has.
    pub(crate) fn text(&self) -> String {
        self.closes_within(PATIENCE);
        self.text_so_far()
    }

    pub(crate) fn text_so_far(&self) -> String {
        self.kept.0.lock().unwrap_or_else(PoisonError::into_inner).current.text()
    }

    /// What the last of `count` cases printed.
    pub(crate) fn text_of_case(&self, count: usize) -> String {
        let kept = self.kept.0.lock().unwrap_or_else(PoisonError::into_inner);
        let waited =
            self.kept.1.wait_timeout_while(kept, PATIENCE, |kept| kept.cases_ended < count);
        waited.unwrap_or_else(PoisonError::into_inner).0.last_case.text()
    }
}

/// Whether there was more of this output than is kept.
pub fn was_cut(output: &str) -> bool {
    output.contains(CUT_MARK)
}

#[derive(Default)]
struct Excerpt {
    start: Vec<u8>,
    end: Vec<u8>,
    cut: usize,
}

impl Excerpt {
    fn push(&mut self, bytes: &[u8], room: usize) {
        let (start, rest) = bytes.split_at(bytes.len().min(room - self.start.len()));
        self.start.extend_from_slice(start);
        self.end.extend_from_slice(rest);
        let excess = self.end.len().saturating_sub(room);
        self.end.drain(..excess);
        self.cut += excess;
    }

    fn text(&self) -> String {
        let mark = match self.cut {
            0 => String::new(),
            cut => format!("\n[... {cut}{CUT_MARK}"),
        };
        let bytes = [&self.start, mark.as_bytes(), &self.end].concat();
        let text = text::decode(&bytes, Writer::Program).text;
        // C and .NET end their lines so there.
        if cfg!(windows) { text.replace("\r\n", "\n") } else { text.into_owned() }
    }
}

#[cfg(test)]
mod tests {
    use super::Capture;

    #[test]
    fn long_output_keeps_both_ends_and_marks_the_cut() {
        let text = |bytes: &'static [u8]| Capture::start(bytes, 3, None).unwrap().text();
        assert_eq!(text(b"abcdef"), "abcdef");
        assert_eq!(text(b"abcdefghij"), "abc\n[... 4 bytes cut ...]\nhij");
    }

    #[test]
    fn marked_output_is_kept_by_case() {
        let capture = Capture::start(&b"one\xfftwo\xffthree"[..], 9, Some(0xff)).unwrap();
        assert_eq!([capture.text_of_case(2), capture.text()], ["two", "three"]);
    }
}
