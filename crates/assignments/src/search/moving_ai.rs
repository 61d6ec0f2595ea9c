//! The `.map` and `.scen` files of the Moving AI benchmarks. Cells are (column, row), with y down.
//!
//! The reference's benchmark includes this file too, so it uses the standard library alone.

const MAX_CELLS: usize = 1 << 22;
const MAX_QUERIES: usize = 100_000;
/// Of a word that a message quotes.
const MOST_QUOTED: usize = 40;

#[derive(Debug)]
pub(super) struct ParseError {
    /// From 1.
    pub line: usize,
    pub cause: String,
}

pub(super) struct Map {
    pub width: usize,
    pub height: usize,
    open: Vec<bool>,
}

/// One row of a scenario.
pub(super) struct Query<'a> {
    pub line: usize,
    /// As written, which is often a path on someone else's machine.
    pub map: &'a str,
    /// Width and height. Old files have none.
    pub size: Option<(usize, usize)>,
    pub start: (usize, usize),
    pub goal: (usize, usize),
    pub length: f64,
}

impl Map {
    pub(super) fn parse(text: &str) -> Result<Self, ParseError> {
        let mut lines = text.trim_end().lines().map(str::trim_end);
        let mut header = |line: usize, key: &str| {
            let value = lines.next().and_then(|text| text.strip_prefix(key));
            value.map(str::trim).ok_or_else(|| error(line, format!("expected `{key}` here")))
        };
        let kind = header(1, "type")?;
        if kind != "octile" {
            return Err(error(1, format!("only `type octile` is read, not {}", quoted(kind))));
        }
        let height = whole(header(2, "height")?, 2)?;
        let width = whole(header(3, "width")?, 3)?;
        header(4, "map")?;
        if !(1..=MAX_CELLS).contains(&width.saturating_mul(height)) {
            let cause = format!("a map has 1 to {MAX_CELLS} cells, and this is {width} x {height}");
            return Err(error(3, cause));
        }

        let mut open = Vec::new();
        for line in 5..5 + height {
            let short = || error(line, format!("the map ends after {} of {height} rows", line - 5));
            let row = lines.next().ok_or_else(short)?;
            for symbol in row.chars() {
                open.push(match symbol {
                    '.' | 'G' | 'S' => true,
                    '@' | 'O' | 'T' | 'W' => false,
                    _ => return Err(error(line, format!("{symbol:?} is no kind of terrain"))),
                });
            }
            if row.len() != width {
                let cause = format!("the row has {} cells, and the width is {width}", row.len());
                return Err(error(line, cause));
            }
        }
        match lines.next() {
            Some(_) => Err(error(5 + height, format!("more rows than the height of {height}"))),
            None => Ok(Self { width, height, open }),
        }
    }

    pub(super) fn is_open(&self, (x, y): (usize, usize)) -> bool {
        self.open[y * self.width + x]
    }
}

impl<'a> Query<'a> {
    pub(super) fn parse_all(text: &'a str) -> Result<Vec<Self>, ParseError> {
        let lines = (1..).zip(text.lines().map(str::trim));
        let mut lines = lines.filter(|(_, row)| !row.is_empty()).peekable();
        if let Some((line, row)) = lines.next_if(|(_, row)| row.starts_with("version")) {
            let version = row["version".len()..].trim();
            if version.parse() != Ok(1.0) {
                return Err(error(
                    line,
                    format!("only version 1 is read, not {}", quoted(version)),
                ));
            }
        }
        let queries = lines.by_ref().take(MAX_QUERIES).map(|(line, row)| Self::parse(row, line));
        let queries = queries.collect::<Result<_, _>>()?;
        match lines.next() {
            Some((line, _)) => Err(error(line, format!("over the limit of {MAX_QUERIES} rows"))),
            None => Ok(queries),
        }
    }

    fn parse(row: &'a str, line: usize) -> Result<Self, ParseError> {
        // Between tabs, a map's name may have spaces.
        let mut fields: Vec<&str> = row.split('\t').map(str::trim).collect();
        if ![7, 9].contains(&fields.len()) || fields.contains(&"") {
            fields = row.split_whitespace().collect();
        }
        let pair = |x, y| Ok((whole(x, line)?, whole(y, line)?));
        let (size, [bucket, map, x1, y1, x2, y2, length]) = match fields[..] {
            [a, b, c, d, e, f, g] => (None, [a, b, c, d, e, f, g]),
            [a, b, width, height, c, d, e, f, g] => {
                (Some(pair(width, height)?), [a, b, c, d, e, f, g])
            }
            _ => {
                let names = "bucket, map, width, height, start x and y, goal x and y, length";
                let cause = format!("expected 9 fields ({names}), but found {}", fields.len());
                return Err(error(line, cause));
            }
        };
        whole(bucket, line)?;
        let (start, goal) = (pair(x1, y1)?, pair(x2, y2)?);
        let no_length = || error(line, format!("expected a length, but found {}", quoted(length)));
        let length = length.parse().ok().filter(|length| (0.0..f64::INFINITY).contains(length));
        Ok(Self { line, map, size, start, goal, length: length.ok_or_else(no_length)? })
    }

    /// Whether the listed length, which is rounded, is `found`. `None` stands for no path.
    pub(super) fn agrees_with(&self, found: Option<f64>) -> bool {
        (found.unwrap_or(0.0) - self.length).abs() <= f64::max(0.0051, 1e-5 * self.length)
    }
}

fn whole(word: &str, line: usize) -> Result<usize, ParseError> {
    let cause = || format!("expected a whole number from 0 up, but found {}", quoted(word));
    word.parse().map_err(|_| error(line, cause()))
}

fn quoted(word: &str) -> String {
    format!("`{}`", word.chars().take(MOST_QUOTED).collect::<String>())
}

fn error(line: usize, cause: String) -> ParseError {
    ParseError { line, cause }
}
