//! How far a class has got: a bar on a terminal, and elsewhere a line for each tenth.

use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pathgrade_engine::CacheUse;

use crate::console;

const TEMPLATE: &str = "{wide_bar} {pos}/{len}, {eta} left";

pub(crate) struct Progress {
    bar: ProgressBar,
    total: u64,
    done: AtomicU64,
    recalled: AtomicU64,
}

impl Progress {
    pub(crate) fn new(total: usize) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        let bar =
            ProgressBar::new(total as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        bar.tick();
        Self { bar, total: total as u64, done: AtomicU64::new(0), recalled: AtomicU64::new(0) }
    }

    pub(crate) fn add(&self, cache_use: CacheUse) {
        self.recalled.fetch_add((cache_use == CacheUse::Hit).into(), Ordering::Relaxed);
        self.bar.inc(1);
        let (before, total) = (self.done.fetch_add(1, Ordering::Relaxed), self.total);
        if self.bar.is_hidden() && before * 10 / total != (before + 1) * 10 / total {
            console::note(format!("Graded {} of {total}.", before + 1));
        }
    }

    pub(crate) fn finish(self) {
        self.bar.finish_and_clear();
        if let recalled @ 1.. = self.recalled.into_inner() {
            console::note(format!("{recalled} of {} needed no new run.", self.total));
        }
    }
}
