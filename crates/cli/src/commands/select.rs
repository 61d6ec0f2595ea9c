//! `--case`

use pathgrade_harness::{Case, Visibility, did_you_mean, nearest_word};
use wildmatch::WildMatch;

use crate::exit::Error;

/// A hidden case is never picked by its name, which would give the name away.
pub(super) fn select(mut cases: Vec<Case>, glob: &str) -> Result<Vec<Case>, Error> {
    cases.retain(|case| case.info.visibility == Visibility::Visible);
    // An id may itself hold a `*`, and the rerun command must still pick that case alone.
    if let Some(exact) = cases.iter().find(|case| case.info.id == glob) {
        return Ok(vec![exact.clone()]);
    }
    let pattern = WildMatch::new(glob);
    let matches = |case: &&Case| {
        let (id, topic) = (case.info.id.as_str(), case.info.topic.as_str());
        [id, topic, &id[topic.len() + 1..]].into_iter().any(|part| pattern.matches(part))
    };
    let selected: Vec<Case> = cases.iter().filter(matches).cloned().collect();
    if selected.is_empty() {
        let mut topics: Vec<&str> = cases.iter().map(|case| case.info.topic.as_str()).collect();
        topics.dedup();
        let near_ids = cases
            .iter()
            .map(|case| case.info.id.as_str())
            .filter(|id| glob.contains('/') && id.split('/').next() == glob.split('/').next());
        let near_ids: Vec<&str> = near_ids.collect();
        let names = cases.iter().map(|case| &case.info.id[case.info.topic.len() + 1..]);
        let offered = match near_ids.is_empty() {
            true => nearest_word(glob, topics.iter().copied().chain(names))
                .map_or(topics, |it| vec![it]),
            false => near_ids,
        };
        let advice = did_you_mean(glob, offered);
        return Err(Error::Usage(format!("no case matches `{glob}`; {advice}")));
    }
    Ok(selected)
}
