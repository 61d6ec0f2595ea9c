//! Finds whom a row of staff's own sheet is about.

use pathgrade_harness::Identity;

use super::{Class, Student, either, enrol};
use crate::people::{described, letters};
use crate::{Directory, Link};

impl Class<'_> {
    /// One student, a team's members, or no one.
    pub(super) fn whose_row(
        &self,
        directory: &Directory<'_>,
        person: &Identity,
    ) -> Result<Vec<usize>, String> {
        self.candidates(directory, person).map_err(|several| {
            let (who, several) = (described(person), either(&self.students, &several));
            format!("{who} could be {several}; add a column `email` or `canvas id`")
        })
    }

    /// The error has those whom it could be.
    fn candidates(
        &self,
        directory: &Directory<'_>,
        person: &Identity,
    ) -> Result<Vec<usize>, Vec<usize>> {
        // Without a roster, a group's work is listed under the group's name.
        let team = person.team.as_deref().map(letters).filter(|team| !team.is_empty());
        let is_the_team = |it: &Student| it.identity.name.as_deref().map(letters) == team;
        if let Some(place) = team.as_ref().and_then(|_| self.students.iter().position(is_the_team))
        {
            return Ok(vec![place]);
        }
        // The id that pathgrade shows, beside the name. A spreadsheet may have dropped its zeros.
        let is_shown = |it: &Student| {
            let is_id = |id: &String| id.trim_start_matches('0') == it.id.trim_start_matches('0');
            let name = |who: &Identity| who.name.as_deref().map(letters);
            person.ids.iter().any(is_id)
                && person.name.is_some()
                && name(person) == name(&it.identity)
        };
        if let Some(place) = self.students.iter().position(is_shown) {
            return Ok(vec![place]);
        }
        // Nothing says which system a column headed `id` is of, so the LMS's own ids count too.
        let by_any_id = Identity { labels: person.ids.clone(), ..Identity::default() };
        let has_only_ids = *person == Identity { ids: person.ids.clone(), ..Identity::default() };
        let link = match directory.find(person) {
            link @ (Link::Sure(_) | Link::Unsure(_)) if !has_only_ids => link,
            _ => directory.find(&by_any_id),
        };
        match link {
            Link::Sure(place) => Ok(vec![place]),
            Link::Unsure(places) => Err(places),
            Link::None(_) => {
                let shown = self.students.iter().position(|it| person.ids.contains(&it.id));
                let team = if has_only_ids { &by_any_id } else { person };
                Ok(shown.map_or_else(|| enrol::members(&self.students, team), |one| vec![one]))
            }
        }
    }
}
