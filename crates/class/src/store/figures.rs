//! Packs a result's figures into one short text. Only our pages read them, and as plain JSON they
//! are about half of a result that has many failures.

use std::collections::HashMap;
use std::error::Error;
use std::{io, mem};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use pathgrade_harness::{CaseResult, Figure, Outcome};

use super::gzip::{gunzip, gzip};

/// Those of a case's failure, and those of its shrunk one.
type OfCase = [Vec<Figure>; 2];

/// Takes them out of `cases`. The text is base64 of gzipped JSON. `None` if there are none.
pub(super) fn pack(cases: &mut [CaseResult]) -> io::Result<Option<String>> {
    let mut taken: Vec<(&str, OfCase)> = Vec::new();
    for CaseResult { info, outcome, .. } in cases {
        let figures = places(outcome).map(|place| place.map(mem::take).unwrap_or_default());
        if figures.iter().any(|figures| !figures.is_empty()) {
            taken.push((&info.id, figures));
        }
    }
    if taken.is_empty() {
        return Ok(None);
    }
    Ok(Some(BASE64_STANDARD.encode(gzip(&serde_json::to_vec(&taken)?)?)))
}

/// Puts them back.
pub(super) fn unpack(packed: &str, cases: &mut [CaseResult]) -> Result<(), Box<dyn Error>> {
    let json = gunzip(&BASE64_STANDARD.decode(packed)?)?;
    let all: Vec<(String, OfCase)> = serde_json::from_slice(&json)?;
    let mut all: HashMap<_, _> = all.into_iter().collect();
    for case in cases {
        let own = all.remove(&case.info.id).into_iter().flatten();
        for (place, figures) in places(&mut case.outcome).into_iter().zip(own) {
            if let Some(place) = place {
                *place = figures;
            }
        }
    }
    Ok(())
}

fn places(outcome: &mut Outcome) -> [Option<&mut Vec<Figure>>; 2] {
    let shrunk = outcome.shrunk.as_mut().map(|shrunk| &mut shrunk.failure);
    [outcome.failure.as_mut(), shrunk].map(|failure| Some(&mut failure?.figures))
}
