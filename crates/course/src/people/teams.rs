//! What people and spreadsheets put in a team's cell when there is no team.

use super::{letters, normal};

/// By their [`letters`], with spaces between them.
const PLACEHOLDERS: &str = "na nan none null nil no not without false empty blank unknown undefined \
    missing default unassigned ungrouped pending undecided tba tbc tbd tobe needs looking solo single \
    alone self individual individually independent dropped withdrawn audit waitlist ka kein keine \
    keins ohne standard aucun aucune sans ninguno ninguna sin sem nessuno nenhum nenhuma geen nvt \
    ingen nein nat todo brak нет 无 無 なし 없음";
/// These may follow a placeholder, as in `Not yet in a team`.
const QUALIFIERS: &str = "team group partner member work project yet a any in of for assigned set \
    applicable available announced confirmed decided determined given listed provided specified \
    selected chosen response submission students study gruppe groupe equipe equipo grupo";
const MOST_QUALIFIERS: usize = 6;

pub(super) fn means_no_team(cell: &str) -> bool {
    let word = letters(cell);
    let is_punctuation = normal(cell).chars().all(|c| c.is_ascii_punctuation() || "−∅".contains(c));
    // Such as `#REF!`, `#NAME?` or the German `#NV`, but not the team `#1`.
    let is_formula_error = cell.starts_with("Err:")
        || (cell.starts_with('#')
            && (cell.contains(['!', '?', '/']) || ["nv", "nd", "nb"].contains(&&*word)));
    let mut rests = PLACEHOLDERS.split(' ').filter_map(|known| word.strip_prefix(known));
    is_punctuation || is_formula_error || cell == "-1" || rests.any(|rest| qualifies(rest, 0))
}

/// A lone `a` does not, since `Noa` and `Nana` are names.
fn qualifies(rest: &str, words_before: usize) -> bool {
    let mut rests = QUALIFIERS.split(' ').filter_map(|known| rest.strip_prefix(known));
    rest.is_empty()
        || (rest != "a"
            && words_before < MOST_QUALIFIERS
            && rests.any(|rest| qualifies(rest, words_before + 1)))
}

/// As in `works alone`, and also in `No Idea`, which is a fair name for a team.
pub(crate) fn has_a_placeholder(team: &str) -> bool {
    let mut words = team.split(|c: char| !c.is_alphanumeric()).map(letters);
    words.any(|word| PLACEHOLDERS.split(' ').any(|known| known == word))
}

/// A spreadsheet looks up an empty cell as 0, and yet teams may be counted from 0, or lettered.
pub(crate) fn may_mean_no_team(team: &str) -> bool {
    ["", "x"].contains(&normal(team).trim_matches(['0', '.']))
}

#[cfg(test)]
mod tests {
    use super::means_no_team;

    #[test]
    fn placeholders_are_told_from_teams() {
        for cell in
            "N/A,#N/A,n.a.,(none),No team,TBD,--,—,?,#REF!,#Н/Д,Err:502,-1,no team assigned,\
            Not yet in a team,Not a member of any group,To be decided,Individual work,Ohne Gruppe,\
            not given,None listed,No response,Unassigned students,individual submission,nein,NaT"
                .split(',')
        {
            assert!(means_no_team(cell), "{cell}");
        }
        for cell in ["1", "#1", "A", "Nonet", "Noa", "No Idea", "Team None", "🚀"] {
            assert!(!means_no_team(cell), "{cell}");
        }
    }
}
