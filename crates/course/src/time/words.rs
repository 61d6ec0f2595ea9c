//! The words of a date, in English, German, French, Spanish, Italian, Portuguese, Dutch and the
//! Scandinavian languages. jiff knows only the English ones.

use jiff::civil::Weekday;

use crate::people::letters;

/// Each begins with what `%b` takes.
const MONTHS: [&str; 12] = [
    "jan january januar janner janvier enero gennaio janeiro januari",
    "feb february februar fevrier febrero febbraio fevereiro februari",
    "mar march marz mars marzo marco maart marts",
    "apr april avril abril aprile",
    "may mai mayo maggio maio mei maj",
    "jun june juni juin junio giugno junho",
    "jul july juli juillet julio luglio julho",
    "aug august aout agosto augustus augusti",
    "sep september septembre septiembre settembre setembro",
    "oct october oktober octobre octubre ottobre outubro",
    "nov november novembre noviembre novembro",
    "dec december dezember decembre diciembre dicembre dezembro desember",
];
const WEEKDAYS: [&str; 7] = [
    "monday montag lundi lunes lunedi segunda maandag mandag",
    "tuesday dienstag mardi martes martedi terca dinsdag tisdag tirsdag",
    "wednesday mittwoch mercredi miercoles mercoledi quarta woensdag onsdag",
    "thursday donnerstag jeudi jueves giovedi quinta donderdag torsdag",
    "friday freitag vendredi viernes venerdi sexta vrijdag fredag",
    "saturday samstag samedi sabado sabato zaterdag lordag",
    "sunday sonntag dimanche domingo domenica zondag sondag",
];
const FILLERS: [&str; 8] = ["at", "of", "um", "a", "as", "de", "den", "feira"];
/// Of ordinals, and the `T` before a time.
const ENDINGS: [&str; 7] = ["", "t", "st", "nd", "rd", "th", "er"];

/// The numbers and the month with `/` between them, and the weekday. `None` for any other word.
pub(super) fn english(text: &str) -> Option<(String, Option<Weekday>)> {
    let (mut parts, mut weekday) = (Vec::new(), None);
    let words = text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation()).map(letters);
    for word in words.filter(|word| !word.is_empty() && !FILLERS.contains(&&**word)) {
        let ending = word.trim_start_matches(|c: char| c.is_ascii_digit());
        if ENDINGS.contains(&ending) {
            parts.extend(word.strip_suffix(ending).filter(|it| !it.is_empty()).map(str::to_owned));
        } else if let Some(month) = place(&word, &MONTHS) {
            parts.push(MONTHS[month][..3].to_owned());
        } else {
            weekday = Weekday::from_monday_zero_offset(place(&word, &WEEKDAYS)? as i8).ok();
        }
    }
    Some((parts.join("/"), weekday))
}

/// The one entry with a name that `word` is, or is short for.
fn place(word: &str, entries: &[&str]) -> Option<usize> {
    let fits = |&at: &usize| entries[at].split(' ').any(|name| name.starts_with(word));
    let mut places = (0..entries.len()).filter(fits);
    places.next().filter(|_| word.len() >= 3 && places.next().is_none())
}
