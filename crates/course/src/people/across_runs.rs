//! Finds the people of one assignment's run in that of another.

use pathgrade_harness::{Identity, Row};

use super::{Directory, Link};

/// The rows of another assignment, set beside a list of people.
pub struct OtherRun<'a> {
    rows: &'a [Row],
    /// Each person's place among the rows.
    pub links: Vec<Link>,
    people: Vec<Identity>,
    /// The rows that are surely no one's of the list, as far as ids and names tell.
    unclaimed: Vec<usize>,
}

impl<'a> OtherRun<'a> {
    pub fn new<'p>(rows: &'a [Row], people: impl IntoIterator<Item = &'p Identity>) -> Self {
        let theirs = Vec::from_iter(rows.iter().map(|row| lasting(&row.marking.identity)));
        let people = Vec::from_iter(people.into_iter().map(lasting));
        let mut links = Directory::new(&theirs).find_all(&people);
        for (link, person) in links.iter_mut().zip(&people) {
            let Link::Unsure(places) = link else { continue };
            let same = Vec::from_iter(places.iter().copied().filter(|&at| theirs[at] == *person));
            if same.len() == 1 && people.iter().filter(|other| *other == person).count() == 1 {
                *link = Link::Sure(same[0]);
            }
        }
        let mut is_claimed = vec![false; rows.len()];
        for link in &links {
            if let Link::Sure(place) = link {
                is_claimed[*place] = true;
            }
        }
        let unclaimed = (0..rows.len()).filter(|&place| !is_claimed[place]).collect();
        Self { rows, links, people, unclaimed }
    }

    /// The row of the `person` at that place in the list, if they are in the run. The error has the
    /// rows that may be theirs.
    pub fn row_of(&self, person: usize) -> Result<Option<&'a Row>, Vec<&'a Row>> {
        let candidates = match &self.links[person] {
            Link::Sure(place) => return Ok(Some(&self.rows[*place])),
            Link::Unsure(places) => places.clone(),
            Link::None(near) => {
                // Runs that have no one in common surely go by different ids.
                let may_be_theirs = |place: &usize| {
                    near.contains(place)
                        || self.unclaimed.len() == self.rows.len()
                        || !can_be_compared(
                            &self.people[person],
                            &self.rows[*place].marking.identity,
                        )
                };
                self.unclaimed.iter().copied().filter(may_be_theirs).collect()
            }
        };
        match candidates.is_empty() {
            true => Ok(None),
            false => Err(candidates.into_iter().map(|place| &self.rows[place]).collect()),
        }
    }
}

/// Moodle numbers its participants anew for each assignment, and teams may change.
fn lasting(person: &Identity) -> Identity {
    Identity { moodle_id: None, team: None, ..person.clone() }
}

/// Whether both have a word of one kind, so that a difference means two people.
fn can_be_compared(one: &Identity, other: &Identity) -> bool {
    let kinds = |it: &Identity| {
        [
            it.canvas_id.is_some(),
            !it.ids.is_empty(),
            it.email.is_some(),
            !it.labels.is_empty(),
            it.name.is_some(),
        ]
    };
    kinds(one).into_iter().zip(kinds(other)).any(|(one, other)| one && other)
}
