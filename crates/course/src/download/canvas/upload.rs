//! Reads an upload's name. A group's name may end in a number and a file's may begin with one, so
//! there can be several readings.

use jiff::civil::{Date, DateTime};
use pathgrade_harness::Identity;

use crate::download::is_number;
use crate::people::is_named;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Upload {
    /// `None` under anonymous grading.
    pub name: Option<String>,
    pub user: String,
    /// A text or a link has none.
    pub attachment: Option<String>,
    pub is_late: bool,
    pub file: String,
}

impl Upload {
    pub(super) fn author(&self) -> Identity {
        let (name, canvas_id) = (self.name.clone(), Some(self.user.clone()));
        Identity { name, canvas_id, ..Identity::default() }
    }

    /// Whether its numbers are a date, as in `ab_2027_2_4_grid.rs`.
    pub(super) fn is_dated(&self) -> bool {
        let attachment = self.attachment.as_deref().unwrap_or_default();
        let name = self.name.as_deref().unwrap_or_default();
        let [before, after] =
            [name.rsplit('_').next(), self.file.split('_').next()].map(Option::unwrap_or_default);
        let numbers = [before, &self.user, attachment, after];
        let is_date = |format, text: &str| {
            Date::strptime(format, text).is_ok_and(|date| (2020..2070).contains(&date.year()))
        };
        (self.user.len() == 8 && is_date("%Y%m%d", &self.user))
            || numbers.windows(3).any(|three| {
                let formats = ["%Y_%m_%d", "%d_%m_%Y", "%m_%d_%Y"];
                formats.into_iter().any(|format| is_date(format, &three.join("_")))
            })
    }

    fn attachment_number(&self) -> Option<u64> {
        self.attachment.as_ref()?.parse().ok()
    }
}

/// For each file, the readings that the roster and the other files leave, the likeliest first.
pub(super) fn settled<'a>(
    file_names: impl Iterator<Item = &'a str> + Clone,
    roster: &[Identity],
) -> Vec<Vec<Upload>> {
    // Nothing else writes `LATE` before two ids, so then a name need not be spelt as Canvas's are.
    let has_late = file_names.clone().flat_map(|name| readings(name, true)).any(|it| it.is_late);
    let mut all: Vec<Vec<Upload>> = file_names.map(|name| readings(name, has_late)).collect();
    let sure: Vec<Upload> = all.iter().filter(|it| it.len() == 1).flatten().cloned().collect();
    let listed = |user: &String| {
        roster.iter().find(|one| match &one.canvas_id {
            Some(id) => id == user,
            None => one.ids.contains(user),
        })
    };
    let is_name_of = |upload: &Upload, one: &Identity| {
        upload.name.as_deref().is_some_and(|name| is_named(one, name))
    };
    // Canvas numbers all of its files in one sequence, so those of one assignment are close.
    let is_in_sequence = |upload: &Upload| {
        let mut others = sure.iter().filter_map(Upload::attachment_number);
        let own = upload.attachment_number();
        own.is_some_and(|own| others.any(|other| own.abs_diff(other) <= other / 4))
    };
    let evidence: [&dyn Fn(&Upload) -> bool; 7] = [
        &|upload| listed(&upload.user).is_some_and(|one| is_name_of(upload, one)),
        &|upload| {
            sure.iter().any(|other| (&other.name, &other.user) == (&upload.name, &upload.user))
        },
        &|upload| roster.iter().any(|one| is_name_of(upload, one)),
        &is_in_sequence,
        &|upload| listed(&upload.user).is_some(),
        &|upload| upload.attachment.as_ref().and_then(listed).is_none(),
        // A site has more files than users.
        &|upload| upload.attachment_number().is_none_or(|it| Some(it) > upload.user.parse().ok()),
    ];
    for readings in all.iter_mut().filter(|readings| readings.len() > 1) {
        for holds in evidence {
            if readings.iter().any(holds) {
                readings.retain(holds);
            }
        }
        // A number below 100 is more often a group's than a user's.
        readings.sort_by_key(|upload| upload.user.len() < 3);
    }
    all
}

fn readings(file_name: &str, takes_any_name: bool) -> Vec<Upload> {
    let parts: Vec<&str> = file_name.split('_').collect();
    let is_id = |part: &str| is_number(part) && !part.starts_with('0');
    let upload = |at: usize| {
        let (before, user) = (&parts[..at], parts[at]);
        let is_anonymous = matches!(before, ["anon"] | ["LATE", "anon"]);
        let (attachment, file) = match &parts[at + 1..] {
            [entry @ ("text.html" | "link.html")] => (None, (*entry).to_owned()),
            [id, file @ ..] if is_id(id) && !file.is_empty() => {
                (Some((*id).to_owned()), file.join("_"))
            }
            _ => return None,
        };
        let name = before.strip_suffix(&["LATE"]).unwrap_or(before).join("_");
        let is_foreign = |c: char| c.is_ascii_uppercase() || " @.".contains(c);
        (is_anonymous || (is_id(user) && (takes_any_name || !name.contains(is_foreign)))).then(
            || Upload {
                is_late: before.contains(&"LATE"),
                name: (!is_anonymous).then_some(name),
                user: user.to_owned(),
                attachment,
                file,
            },
        )
    };
    let mut readings: Vec<Upload> = (1..parts.len()).filter_map(upload).collect();
    // `LATE` and `anon` stand right before the user's id.
    if let Some(marked) = readings.iter().find(|upload| upload.is_late || upload.name.is_none()) {
        return vec![marked.clone()];
    }
    readings.retain(|_| !is_blackboards(&parts));
    readings
}

fn is_blackboards(parts: &[&str]) -> bool {
    parts.windows(2).any(|two| {
        let time = two[1].split('.').next().unwrap_or_default();
        two[0] == "attempt" && DateTime::strptime("%Y-%m-%d-%H-%M-%S", time).is_ok()
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// Each reading of the first file, as `name user late file`.
    fn read(files: &[&str], roster: &[(&str, &str)]) -> Vec<String> {
        let person = |&(id, name): &(&str, &str)| Identity {
            canvas_id: Some(id.to_owned()),
            name: Some(name.to_owned()),
            ..Identity::default()
        };
        let roster: Vec<Identity> = roster.iter().map(person).collect();
        let shown = |Upload { name, user, is_late, file, .. }| {
            format!("{} {user} {is_late} {file}", name.unwrap_or_default())
        };
        settled(files.iter().copied(), &roster).remove(0).into_iter().map(shown).collect()
    }

    #[rstest]
    #[case(&["onestudent_101_5001_grid-1.rs"], &[], "onestudent 101 false grid-1.rs")]
    #[case(&["de_la_één_LATE_7_8_2_3_a.rs"], &[], "de_la_één 7 true 2_3_a.rs")]
    #[case(&["LATE_anon_x7Kq2_5001_grid.rs"], &[], " x7Kq2 true grid.rs")]
    #[case(&["twostudent_102_text.html"], &[], "twostudent 102 false text.html")]
    #[case(&["team_7_LATE_101_5001_grid.c"], &[], "team_7 101 true grid.c")]
    #[case(&["Ab Cd_101_5001_grid.c", "Ef_LATE_9_5002_grid.c"], &[], "Ab Cd 101 false grid.c")]
    #[case(&["ab_101_5001_2_grid.c"], &[], "ab 101 false 2_grid.c")]
    #[case(&["team_7_101_5001_grid.c"], &[("7", "Ef"), ("101", "Ab Cd")], "team_7 101 false grid.c")]
    #[case(&["team_7_101_5001_grid.c", "ab_9_5002_grid.c"], &[("7", "Ef")], "team_7 101 false grid.c")]
    #[case(&["cdab_7_101_5001_grid.c"], &[("7", "Ab Cd"), ("101", "Ef")], "cdab 7 false 5001_grid.c")]
    #[case(&["ab_101_5001_903123_grid.c", "cd_9_5002_grid.c"], &[], "ab 101 false 903123_grid.c")]
    fn a_name_gives_its_parts(
        #[case] files: &[&str],
        #[case] roster: &[(&str, &str)],
        #[case] parts: &str,
    ) {
        assert_eq!(read(files, roster), [parts]);
    }

    #[test]
    fn without_evidence_both_readings_stay() {
        assert_eq!(
            read(&["team_7_101_5001_grid.c"], &[]),
            ["team_7 101 false grid.c", "team 7 false 5001_grid.c"]
        );
    }

    #[test]
    fn other_names_are_no_uploads() {
        for name in ["one_101_grid.rs", "1_2", "anon", "a_1_2", "a_01_02_grid.rs"] {
            assert_eq!(readings(name, false), []);
        }
    }
}
