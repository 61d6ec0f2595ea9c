//! What staff's commands see to before they run anyone's code.

use std::path::Path;

use pathgrade_runner::{Builder, GraderFault, GuardError};

use crate::console;

#[derive(clap::Args)]
pub(crate) struct Containment {
    /// Run students' code even if this computer cannot sandbox it
    #[arg(long)]
    uncontained: bool,
}

impl Containment {
    /// Returns whether submissions are kept out of `private`.
    pub(crate) fn guard(&self, builder: &Builder, private: &[&Path]) -> Result<bool, GraderFault> {
        match builder.guard(private) {
            Ok(closed) => {
                for path in closed.iter().map(|path| path.display()) {
                    console::note(format!(
                        "There is no Landlock, so {path} is now closed to other users."
                    ));
                }
                Ok(true)
            }
            Err(GuardError::Fault(fault)) => Err(fault),
            Err(why) if self.uncontained => {
                console::warn(format!("submissions are not contained: {why}."));
                Ok(false)
            }
            Err(why) => Err(GraderFault(format!(
                "submissions cannot be contained here: {why}. They could read and change your \
                 files. To go on all the same, add --uncontained"
            ))),
        }
    }
}
