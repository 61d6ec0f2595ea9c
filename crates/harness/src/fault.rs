//! Faults of a kind's own code and facts, which say nothing of a submission.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use derive_more::From;

use crate::Mistake;

/// Why a case cannot be made or judged. The text may quote the case, so it is as hidden as that.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct CaseFault(pub String);

/// Why a judge does not pass an answer.
#[derive(Clone, Debug, PartialEq, From)]
pub enum Objection {
    /// The answer is wrong.
    Mistake(Mistake),
    /// The judge cannot tell.
    Fault(CaseFault),
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

impl CaseFault {
    pub fn unfit_snapshot() -> Self {
        Self("the snapshot does not fit its case; run `pathgrade snapshot`".to_owned())
    }

    /// Runs `work`, which `part` names, as in `the judge`. A panic becomes a fault and is not
    /// printed, since it could quote a hidden case in a public log.
    pub fn catch<T>(part: &str, work: impl FnOnce() -> T) -> Result<T, Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let print = panic::take_hook();
            panic::set_hook(Box::new(move |panic| match IS_CATCHING.get() {
                true => LAST_PANIC.set(panic.to_string().replace('\n', " ")),
                false => print(panic),
            }));
        });
        let was_catching = IS_CATCHING.replace(true);
        let done = panic::catch_unwind(AssertUnwindSafe(work));
        IS_CATCHING.set(was_catching);
        done.map_err(|_| Self(format!("pathgrade has a bug in {part}: {:.500}", LAST_PANIC.take())))
    }
}
