//! Drains what a child prints, keeping only its start and its end.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// How long to wait for the pipe to close, should the child have left a process holding it.
const PATIENCE: Duration = Duration::from_secs(2);
const CUT_MARK: &str = " bytes cut ...]\n";

pub(crate) struct Capture {
    kept: Arc<Mutex<Excerpt>>,
    /// Disconnects when the pipe closes.
    open: Receiver<()>,
}

impl Capture {
    /// Keeps `bytes_at_each_end` of the start and of the end.
    pub(crate) fn start(
        mut pipe: impl Read + Send + 'static,
        bytes_at_each_end: usize,
    ) -> io::Result<Self> {
        let kept = Arc::new(Mutex::new(Excerpt { room: bytes_at_each_end, ..Excerpt::default() }));
        let (still_open, open) = mpsc::channel();
        let excerpt = Arc::clone(&kept);
        thread::Builder::new().spawn(move || {
            let _still_open = still_open;
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                excerpt.lock().unwrap_or_else(PoisonError::into_inner).push(&buffer[..count]);
            }
        })?;
        Ok(Self { kept, open })
    }

    /// Whether the pipe closed within `time`.
    pub(crate) fn closes_within(&self, time: Duration) -> bool {
        self.open.recv_timeout(time) != Err(mpsc::RecvTimeoutError::Timeout)
    }

    /// Call this once the child has ended.
    pub(crate) fn text(&self) -> String {
        self.closes_within(PATIENCE);
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).text()
    }
}

/// Whether there was more of this output than is kept.
pub fn was_cut(output: &str) -> bool {
    output.contains(CUT_MARK)
}

#[derive(Default)]
struct Excerpt {
    room: usize,
    start: Vec<u8>,
    end: Vec<u8>,
    cut: usize,
}

impl Excerpt {
    fn push(&mut self, bytes: &[u8]) {
        let (start, rest) = bytes.split_at(bytes.len().min(self.room - self.start.len()));
        self.start.extend_from_slice(start);
        self.end.extend_from_slice(rest);
        let excess = self.end.len().saturating_sub(self.room);
        self.end.drain(..excess);
        self.cut += excess;
    }

    fn text(&self) -> String {
        let mark = match self.cut {
            0 => String::new(),
            cut => format!("\n[... {cut}{CUT_MARK}"),
        };
        String::from_utf8_lossy(&[&self.start, mark.as_bytes(), &self.end].concat()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::Capture;

    #[test]
    fn long_output_keeps_both_ends_and_marks_the_cut() {
        let text = |bytes: &'static [u8]| Capture::start(bytes, 3).unwrap().text();
        assert_eq!(text(b"abcdef"), "abcdef");
        assert_eq!(text(b"abcdefghij"), "abc\n[... 4 bytes cut ...]\nhij");
    }
}
