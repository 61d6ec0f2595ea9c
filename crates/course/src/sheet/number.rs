/// A positive number or zero, with either decimal mark. `None` also for `1,000` and `1.000`,
/// which are one or a thousand.
pub(crate) fn number(cell: &str) -> Option<f64> {
    let cell: String = cell.chars().filter(|&c| !c.is_whitespace() && c != '\'').collect();
    if !cell.chars().all(|c| c.is_ascii_digit() || ".,".contains(c)) {
        return None;
    }
    let Some((whole, fraction)) = cell.rsplit_once(['.', ',']) else { return cell.parse().ok() };
    let mark = &cell[whole.len()..=whole.len()];
    let could_be_thousands =
        fraction.len() == 3 && !whole.starts_with('0') && !whole.contains(['.', ',']);
    if could_be_thousands || whole.contains(mark) {
        return None;
    }
    format!("{}.{fraction}", whole.replace(['.', ','], "")).parse().ok()
}

/// `None` if the cell is no number with decimals.
pub(crate) fn has_decimal_comma(cell: &str) -> Option<bool> {
    number(cell)?;
    cell.chars().rfind(|&c| ".,".contains(c)).map(|mark| mark == ',')
}

#[cfg(test)]
mod tests {
    #[test]
    fn either_mark_is_read_unless_it_could_group_thousands() {
        let read = ["10", "10.50", "10,5", "1.000,25", "1,000.25", "0,125"].map(super::number);
        assert_eq!(read, [10.0, 10.5, 10.5, 1000.25, 1000.25, 0.125].map(Some));
        assert_eq!(
            ["1,000", "1.000", "1.2.27", "", "EX", "-1", "inf"].map(super::number),
            [None; 7]
        );
    }
}
