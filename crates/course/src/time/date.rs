use jiff::civil::Date;

const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Of a date such as 01/02/2027.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    DayFirst,
    MonthFirst,
}

/// The error says why, if there is more to say than that it is no date.
pub(super) fn read(text: &str, order: Option<Order>) -> Result<Date, Option<&'static str>> {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let (mut numbers, mut month) = (Vec::<i16>::new(), None);
    for word in words {
        let is_start_of_it = |start: &&str| word.starts_with(start);
        let digits = ["t", "st", "nd", "rd", "th"].iter().fold(word, |word, ending| {
            word.strip_suffix(ending).filter(|rest| rest.parse::<i16>().is_ok()).unwrap_or(word)
        });
        match (digits.parse(), MONTHS.iter().position(is_start_of_it)) {
            (Ok(number), _) => numbers.push(number),
            (_, Some(index)) if month.is_none() => month = Some(index as i16 + 1),
            _ if word == "at" || WEEKDAYS.iter().any(is_start_of_it) => {}
            _ => return Err(None),
        }
    }
    let [year, month, day] = match (&numbers[..], month, order) {
        (&[year @ 1000..=9999, day] | &[day, year @ 1000..=9999], Some(month), _) => {
            [year, month, day]
        }
        (&[year @ 1000..=9999, month, day], None, _) => [year, month, day],
        (&[day, month, year @ 1000..=9999], None, _) if text.contains('.') => [year, month, day],
        (&[day, month, year @ 1000..=9999], None, Some(Order::DayFirst)) => [year, month, day],
        (&[month, day, year @ 1000..=9999], None, Some(Order::MonthFirst)) => [year, month, day],
        (&[one, other, year @ 1000..=9999], None, None) if one == other || one.max(other) > 12 => {
            [year, one.min(other), one.max(other)]
        }
        // Only then can the two digits at the end be nothing but the year.
        (&[month, day, year @ 0..100], None, Some(Order::MonthFirst)) => [2000 + year, month, day],
        (&[_, _, 1000..=9999], None, _) => {
            return Err(Some("could have the day or the month first"));
        }
        (&[_, _, _], None, _) | (&[_, _], Some(_), _) => {
            return Err(Some("needs a year of four digits"));
        }
        _ => return Err(None),
    };
    let small = |number: i16| i8::try_from(number).map_err(|_| None);
    Date::new(year, small(month)?, small(day)?).map_err(|_| Some("is not in the calendar"))
}
