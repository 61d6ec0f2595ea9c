use std::collections::BTreeMap;
use std::sync::Arc;

use tempfile::TempDir;

use crate::language::{Binding, Launch};
use crate::sandbox::Sandbox;

/// A library that is ready to load. It is deleted with this value.
pub struct Built {
    pub(crate) folder: TempDir,
    pub(crate) sandbox: Arc<Sandbox>,
    pub(crate) launch: Launch,
    /// The functions whose signatures do not fit, each with the explanation.
    pub(crate) misfits: BTreeMap<String, String>,
    pub binding: Binding,
}
