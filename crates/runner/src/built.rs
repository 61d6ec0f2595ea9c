use std::collections::BTreeMap;
use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pathgrade_harness::Binding;
use tempfile::TempDir;

use crate::c;
use crate::sandbox::Sandbox;
use crate::worker::Managed;

/// A library that is ready to load. It is deleted with this value.
pub struct Built {
    pub(crate) folder: TempDir,
    pub(crate) sandbox: Arc<Sandbox>,
    pub(crate) form: Form,
    /// The functions whose signatures do not fit, each with the explanation.
    pub(crate) misfits: BTreeMap<String, String>,
    pub binding: Binding,
}

pub(crate) enum Form {
    /// It is known to print nothing, and to answer on a used worker as on a fresh one.
    Pure,
    Plain,
    /// It has the line tables of C or C++.
    Traceable(c::Tracer),
    Managed(Managed),
}

impl Built {
    pub(crate) fn library_name() -> PathBuf {
        Path::new("submission").with_extension(DLL_EXTENSION)
    }
}
