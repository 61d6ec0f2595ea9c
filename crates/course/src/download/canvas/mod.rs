//! Canvas: flat files named `<name>[_LATE]_<user id>_<attachment id>_<file name>`.

mod upload;

use std::collections::{BTreeMap, HashMap};

use pathgrade_harness::Identity;

use self::upload::{Upload, settled};
use super::{Handin, Item, Layout, Timing};
use crate::intake::is_code;

/// `None` if these are not named as Canvas names uploads. Other files can look the same, and
/// Canvas's way to say "on time" is to say nothing, so all that speaks against it counts.
pub(super) fn layout(items: &[Item], roster: &[Identity]) -> Option<Layout> {
    let readings = settled(items.iter().map(|item| &*item.name), roster);
    let uploads: Vec<&Upload> = readings.iter().filter_map(|readings| readings.first()).collect();
    let has_one_name_each = |key: fn(&Upload) -> Option<&str>| {
        let mut names = HashMap::new();
        uploads.iter().all(|upload| {
            key(upload).is_none_or(|key| *names.entry(key).or_insert(&upload.name) == &upload.name)
        })
    };
    if 2 * uploads.len() < items.len().max(1) {
        return None;
    }
    if uploads.iter().any(|upload| upload.is_late) {
        return Some(Layout::Canvas);
    }
    if !has_one_name_each(|upload| Some(&upload.user)) || uploads.iter().all(|it| it.is_dated()) {
        return None;
    }
    let is_other_work = |(item, readings): &(&Item, &Vec<Upload>)| {
        readings.is_empty() && (item.is_folder || is_code(&item.name))
    };
    let known: Vec<&String> = roster.iter().filter_map(|one| one.canvas_id.as_ref()).collect();
    let is_sure = has_one_name_each(|upload| upload.attachment.as_deref())
        && items.iter().zip(&readings).filter(is_other_work).count() < uploads.len()
        && (known.is_empty()
            || uploads.iter().any(|it| it.name.is_none() || known.contains(&&it.user)));
    Some(if is_sure { Layout::Canvas } else { Layout::LikeCanvas })
}

/// Also gives back what is no upload.
pub(super) fn handins(
    items: Vec<Item>,
    layout: Layout,
    roster: &[Identity],
) -> (Vec<Handin>, Vec<Item>) {
    let (mut by_user, mut loose) = (BTreeMap::new(), Vec::new());
    let readings = settled(items.iter().map(|item| &*item.name), roster);
    for (item, readings) in items.into_iter().zip(readings) {
        let Some(upload) = readings.first() else {
            loose.push(item);
            continue;
        };
        let handin =
            by_user.entry((upload.user.clone(), upload.name.clone())).or_insert_with(|| {
                let label = format!("{}_{}", upload.name.as_deref().unwrap_or("anon"), upload.user);
                let is_marked = layout == Layout::Canvas;
                let timing = if is_marked { Timing::MarkedOnTime } else { Timing::Unknown };
                Handin { timing, ..Handin::new(label, vec![upload.author()]) }
            });
        if let [_, other, ..] = &readings[..] {
            handin.remarks.push(format!(
                "{} could be of user {} or {}. If it is not {1}, rename it without the extra number.",
                item.name, upload.user, other.user
            ));
        }
        if upload.is_late {
            handin.timing = Timing::MarkedLate;
            handin.late_items.push(item.name.clone());
        }
        handin.add(&upload.file, item);
    }
    (by_user.into_values().collect(), loose)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::canvas(&["ab_101_5001_grid.rs", "team_7_102_5002_grid.c"], Some(Layout::Canvas))]
    #[case::blackboard(&["hw_1_20417_attempt_2027-02-04-10-00-00_grid.rs"], None)]
    #[case::brightspace(&["12-34 - Ab Cd - Feb 4, 2027 1022 AM - hw_1_2_grid.rs"], None)]
    #[case::addresses(&["ab@example.edu_17_42_grid.rs"], None)]
    #[case::capitals(&["Ab_17_42_grid.rs"], None)]
    #[case::dates(&["ab_2027_2_4_grid.rs"], None)]
    #[case::days_first(&["ab_14_12_2027_grid.rs", "cd_15_12_2027_grid.rs"], None)]
    #[case::times(&["ab_20270204_1015_grid.rs", "cd_20270205_1130_grid.rs"], None)]
    #[case::versions(&["ab_90311_1_grid.rs", "cd_90312_1_grid.rs"], Some(Layout::LikeCanvas))]
    #[case::by_chance(&["ab_1_2_grid.rs", "cd.rs"], Some(Layout::LikeCanvas))]
    fn other_names_do_not_pass(#[case] names: &[&str], #[case] expected: Option<Layout>) {
        let items: Vec<Item> = names.iter().map(|name| Item::folder(Path::new(name))).collect();
        assert_eq!(layout(&items, &[]), expected);
    }
}
