use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::fault::GraderFault;

type Slot<T> = Arc<OnceLock<Result<Arc<T>, GraderFault>>>;

/// What is made when it is first needed, once for each key, and then shared by all builds.
pub(crate) struct Memo<T>(Mutex<BTreeMap<String, Slot<T>>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Memo<T> {
    pub(crate) fn get_or_make(
        &self,
        key: &str,
        make: impl FnOnce() -> Result<T, GraderFault>,
    ) -> Result<Arc<T>, GraderFault> {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = slots.entry(key.to_owned()).or_default().clone();
        drop(slots);
        slot.get_or_init(|| make().map(Arc::new)).clone()
    }
}
