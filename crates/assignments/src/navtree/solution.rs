//! The reference's answers, for `solve`.

use pathgrade_harness::Solution;
use serde_json::{Value, json};

use super::ask::Reply;
use super::facts::{self, Fact};
use super::script::Script;
use crate::shared::joined;

pub(super) fn of(script: &Script) -> Solution {
    let (mut text, mut calls) = (String::new(), Vec::new());
    let (mut nodes, mut links) = (0, Vec::new());
    for ((step, call), solved) in script.calls().zip(facts::solve(script)) {
        let (words, mut fields) = match solved {
            (Fact::Added(made), _) => {
                let node = nodes;
                nodes += 1;
                links.extend(&made);
                let words = format!("node {node}; new links: {}", list(&made));
                (words, json!({ "node": node, "new_links": made }))
            }
            (Fact::Links, _) => {
                links.sort_unstable();
                (list(&links), json!({ "links": links }))
            }
            (Fact::Nearest(ties), _) => {
                let nodes = ties.iter().map(|node| format!("node {node}"));
                (or_none(joined(nodes, " or ")), json!({ "nodes": ties }))
            }
            (Fact::Path(routes), Reply::Path(Some(path))) => {
                let ends = [path.first(), path.last()].map(|end| end.map(|&node| node as usize));
                let route = routes.iter().find(|route| ends == [Some(route.from), Some(route.to)]);
                let length = route.and_then(|route| route.length).unwrap_or_default();
                (format!("{path:?}, {length} m"), json!({ "path": path, "length": length }))
            }
            (Fact::Path(_), _) => ("none".to_owned(), json!({ "path": null, "length": null })),
            (Fact::Refused, _) => ("refused".to_owned(), json!({ "node": null, "new_links": [] })),
        };
        text += &format!("step {step}: {}: {words}\n", call.words());
        fields["step"] = step.into();
        fields["function"] = call.function().into();
        calls.push(fields);
    }
    Solution { text, fields: json!({ "calls": Value::Array(calls) }) }
}

fn list(links: &[[usize; 2]]) -> String {
    or_none(joined(links.iter().map(|[a, b]| format!("{a}-{b}")), " "))
}

fn or_none(text: String) -> String {
    if text.is_empty() { "none".to_owned() } else { text }
}
