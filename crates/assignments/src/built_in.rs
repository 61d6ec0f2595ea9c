//! The assignments that come with pathgrade. Each is a module of this crate, a folder of the
//! built-in course, and a line of [`ALL`].

use std::sync::{Arc, LazyLock};

use pathgrade_harness::{AnyKind, Assignment, Dialect, Folder, InputError, Optimisation, Registry};

use crate::declaration::{Declaration, SdkTypes};
use crate::{enemy, grid, leg, navtree, search};

type Kinds = fn() -> Vec<Arc<dyn AnyKind>>;

/// In the order in which a course teaches them. Optimising is not worth its time where a
/// submission spends its own in calls to and from the grader.
const ALL: [(&str, Kinds, Optimisation); 5] = [
    ("grid", grid::kinds, Optimisation::Light),
    ("search", search::kinds, Optimisation::None),
    ("navtree", navtree::kinds, Optimisation::Basic),
    ("enemy", enemy::kinds, Optimisation::None),
    ("leg", leg::kinds, Optimisation::None),
];

pub fn built_in_course() -> Folder {
    Folder::embedded("<built-in course>", pathgrade_cases::files().into_iter())
}

/// Each is declared by its starter in the built-in course, and not by a copy that staff may edit.
pub fn registry() -> Registry {
    static ASSIGNMENTS: LazyLock<Vec<Assignment>> = LazyLock::new(|| {
        let course = built_in_course();
        let all = ALL.into_iter().map(|entry| read(&course, entry));
        all.collect::<Result<_, _>>().expect("the built-in course is sound")
    });
    Registry::new(ASSIGNMENTS.clone())
}

/// All that a worker needs.
pub fn kinds() -> Vec<Arc<dyn AnyKind>> {
    ALL.into_iter().flat_map(|(_, kinds, _)| kinds()).collect()
}

fn read(
    course: &Folder,
    (id, kinds, optimisation): (&str, Kinds, Optimisation),
) -> Result<Assignment, InputError> {
    let (folder, sdk) = (&course.join(id), SdkTypes::of(id));
    let declaration = Declaration::read(folder, id, &sdk)?;
    let interface = declaration.interface(&declaration.names())?;
    let dialects = Dialect::read_all(folder, &interface)?;
    Ok(Assignment { dialects, optimisation, ..Assignment::new(id, folder, interface, kinds()) })
}
