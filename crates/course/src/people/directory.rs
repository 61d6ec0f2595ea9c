//! Finds people of one list in another. An id outranks a name, and a tie is never broken.

use std::collections::{BTreeSet, HashMap, HashSet};

use pathgrade_harness::Identity;

use super::{folded, letters, normal};

pub struct Directory<'a> {
    people: Vec<&'a Identity>,
    index: HashMap<(Evidence, String), Vec<usize>>,
    /// The letters of each team's name.
    teams: HashSet<String>,
}

/// Places in the directory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Sure(usize),
    /// It could be any of these, or someone else of the name.
    Unsure(Vec<usize>),
    /// With those who come close, such as `007` to `7`.
    None(Vec<usize>),
}

/// The strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Evidence {
    LmsId,
    Id,
    /// Ids of different systems, which could be equal by chance.
    ForeignId,
    Name,
    /// Only ever reported.
    Likeness,
}

impl<'a> Directory<'a> {
    pub fn new(people: impl IntoIterator<Item = &'a Identity>) -> Self {
        let people: Vec<&Identity> = people.into_iter().collect();
        let mut index = HashMap::<_, Vec<usize>>::new();
        for (place, person) in people.iter().enumerate() {
            keys(person).into_iter().for_each(|key| index.entry(key).or_default().push(place));
        }
        let teams = people.iter().filter_map(|one| one.team.as_deref().map(letters)).collect();
        Self { people, index, teams }
    }

    pub fn find(&self, person: &Identity) -> Link {
        self.search(person).1
    }

    /// As [`Self::find`], but a name does not settle who someone is if another has a claim too.
    pub fn find_all<'b>(&self, people: impl IntoIterator<Item = &'b Identity>) -> Vec<Link> {
        let found: Vec<(Evidence, Link)> = people.into_iter().map(|one| self.search(one)).collect();
        let mut claims = vec![0; self.people.len()];
        for (_, link) in &found {
            if let Link::Sure(place) = link {
                claims[*place] += 1;
            }
        }
        let weigh = |found| match found {
            (Evidence::Name, Link::Sure(place)) if claims[place] > 1 => Link::Unsure(vec![place]),
            (_, link) => link,
        };
        found.into_iter().map(weigh).collect()
    }

    fn search(&self, person: &Identity) -> (Evidence, Link) {
        let name = |one: &Identity| one.name.as_deref().map(letters);
        // Moodle puts a group's number where a participant's would be.
        let is_a_team = name(person).is_some_and(|name| self.teams.contains(&name));
        let mut hits = BTreeSet::new();
        for key in keys(person) {
            for &place in self.index.get(&key).into_iter().flatten() {
                let other = self.people[place];
                let holds =
                    key.0.holds(person, other) && !(is_a_team && name(other) != name(person));
                hits.insert((if holds { key.0 } else { Evidence::Likeness }, place));
            }
        }
        let best = hits.first().map_or(Evidence::Likeness, |&(evidence, _)| evidence);
        let found_by = |wanted| hits.iter().filter(move |hit| hit.0 == wanted).map(|hit| hit.1);
        let mut places: Vec<usize> = found_by(best).collect();
        // An id that may be chance does not outrank someone else's whole name.
        if best == Evidence::ForeignId && !found_by(Evidence::Name).any(|at| places.contains(&at)) {
            places.extend(found_by(Evidence::Name));
        }
        let link = match places[..] {
            _ if best == Evidence::Likeness => Link::None(places),
            [only] => Link::Sure(only),
            _ => Link::Unsure(places),
        };
        (best, link)
    }
}

impl Evidence {
    /// Weak evidence counts only if nothing stronger speaks against it.
    fn holds(self, a: &Identity, b: &Identity) -> bool {
        let both = |has: fn(&Identity) -> bool| has(a) && has(b);
        let ids_differ = both(|one| one.canvas_id.is_some())
            || both(|one| one.moodle_id.is_some())
            || both(|one| one.email.iter().chain(&one.labels).any(|word| word.contains('@')))
            || both(|one| !one.ids.is_empty());
        let names_agree = names_agree(a, b);
        match self {
            // Where Moodle has groups, a number under another name is a group's.
            Self::LmsId
                if both(|one| one.moodle_id.is_some())
                    && (a.team.is_some() || b.team.is_some()) =>
            {
                names_agree
            }
            // A name alone may be a nickname, or a mask in blind marking.
            Self::LmsId => {
                let emails = a.email.as_deref().zip(b.email.as_deref());
                names_agree || emails.is_none_or(|(a, b)| a.eq_ignore_ascii_case(b))
            }
            Self::Id | Self::Likeness => true,
            Self::ForeignId => !ids_differ && names_agree,
            Self::Name => !ids_differ && (has_a_name(a) || has_a_name(b)),
        }
    }
}

fn keys(person: &Identity) -> Vec<(Evidence, String)> {
    let Identity { name, canvas_id, moodle_id, ids, email, labels, .. } = person;
    let mut keys = Vec::new();
    let mut add = |evidence, system: &str, text: &str| {
        if !text.is_empty() {
            keys.push((evidence, format!("{system}:{}", folded(text))));
        }
    };
    canvas_id.iter().for_each(|id| add(Evidence::LmsId, "canvas", id));
    moodle_id.iter().for_each(|id| add(Evidence::LmsId, "moodle", id));
    ids.iter().chain(email).chain(labels).for_each(|id| add(Evidence::Id, "", id));
    canvas_id.iter().chain(labels).for_each(|id| add(Evidence::Id, "canvas", id));
    for id in canvas_id.iter().chain(ids).chain(labels).chain(email) {
        let id = id.split('@').next().unwrap_or(id);
        add(Evidence::ForeignId, "", id);
        add(Evidence::Likeness, "", letters(id).trim_start_matches('0'));
    }
    for spelling in name.iter().chain(labels).flat_map(|name| spellings(name)) {
        add(Evidence::Name, "", &spelling);
    }
    keys
}

/// Whether they have a word in common, or one is not known.
pub(crate) fn names_agree(a: &Identity, b: &Identity) -> bool {
    let names = a.name.as_deref().zip(b.name.as_deref());
    names.is_none_or(|(a, b)| share_a_word(a, b) || share_a_word(b, a))
}

/// Whether `name` is that of the person or of their team.
pub(crate) fn is_named(person: &Identity, name: &str) -> bool {
    person.team.as_deref().is_some_and(|team| letters(team) == letters(name))
        || person.name.as_deref().is_some_and(|own| spellings(own).contains(&normal(name)))
}

/// A label with a space or an accent is a name. Any other may be a login, which must be exact.
fn has_a_name(person: &Identity) -> bool {
    person.name.is_some() || person.labels.iter().any(|it| it.contains(' ') || !it.is_ascii())
}

/// Canvas writes the family name first and runs the words together.
fn spellings(name: &str) -> Vec<String> {
    let words = words(name);
    let from = |first| normal(&[&words[first..], &words[..first]].concat().join(" "));
    (0..words.len()).map(from).collect()
}

/// A single letter, as in `Team A`, is in nearly every name.
fn share_a_word(name: &str, other: &str) -> bool {
    let other = letters(other);
    letters(name) == other || words(name).iter().any(|word| word.len() > 1 && other.contains(word))
}

fn words(name: &str) -> Vec<String> {
    let parts = name.split(|c: char| c.is_whitespace() || ",._-".contains(c));
    parts.map(letters).filter(|word| !word.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn person(name: &str, id: &str) -> Identity {
        let ids = Some(id.to_owned()).filter(|id| !id.is_empty()).into_iter().collect();
        Identity { name: Some(name.to_owned()), ids, ..Identity::default() }
    }

    fn canvas(name: &str, id: &str) -> Identity {
        Identity { canvas_id: Some(id.to_owned()), ..person(name, "") }
    }

    #[test]
    fn an_id_outranks_a_name_and_a_tie_is_not_broken() {
        let roster =
            [person("Élève Une", "007"), person("Twin Name", "2"), person("Twin Name", "3")];
        let directory = Directory::new(&roster);
        for (sought, link) in [
            (Identity::called("007"), Link::Sure(0)),
            (Identity::called("7"), Link::None(vec![0])),
            (Identity::called("une_e\u{301}le\u{300}ve"), Link::Sure(0)),
            (canvas("uneeleve", "900"), Link::Sure(0)),
            (canvas("nametwin", "3"), Link::Sure(2)),
            (canvas("nametwin", "901"), Link::Unsure(vec![1, 2])),
            (canvas("someoneelse", "2"), Link::None(vec![1])),
            (person("Élève Une", "8"), Link::None(vec![0])),
            (Identity::called("nobody"), Link::None(vec![])),
        ] {
            assert_eq!(directory.find(&sought), link, "{sought:?}");
        }
    }

    #[test]
    fn an_id_that_may_be_chance_gives_no_one_anothers_work() {
        let moodle = |name, id: &str, email: Option<&str>| Identity {
            moodle_id: Some(id.to_owned()),
            email: email.map(str::to_owned),
            ..person(name, "")
        };
        let roster = [
            person("Mary Twin", "103"),
            person("John Twin", "901"),
            Identity {
                team: Some("Team A".into()),
                ..moodle("Student One", "11", Some("a@x.edu"))
            },
            Identity { team: Some("Team B".into()), ..moodle("Student Two", "12", None) },
            moodle("Student Three", "13", None),
        ];
        let directory = Directory::new(&roster);
        for (sought, link) in [
            (canvas("twinjohn", "103"), Link::Unsure(vec![0, 1])),
            (canvas("twinmay", "103"), Link::Sure(0)),
            (moodle("Team B", "11", None), Link::None(vec![2])),
            (moodle("Team C", "11", None), Link::None(vec![2])),
            (moodle("Participant", "13", None), Link::Sure(4)),
            (moodle("Another Name", "11", Some("b@x.edu")), Link::None(vec![2])),
            (Identity::called("A@x.edu"), Link::Sure(2)),
            (Identity::called("a@y.edu"), Link::None(vec![2])),
        ] {
            assert_eq!(directory.find(&sought), link, "{sought:?}");
        }
    }

    #[test]
    fn two_of_one_name_do_not_both_become_the_one_on_the_roster() {
        let roster = [person("Twin Name", "2")];
        let links =
            Directory::new(&roster).find_all(&[Identity::called("2"), canvas("nametwin", "900")]);
        assert_eq!(links, [Link::Sure(0), Link::Unsure(vec![0])]);
    }
}
