//! Writes a stencil function that finds medians with minima and maxima alone.
//!
//! Each row is sorted once. Windows that lie above one another merge the rows that they have in common once too, and
//! after each merge drop the values that are too low or too high to be any of their medians.

use std::collections::HashMap;
use std::ops::Range;

use crate::runtime::{Defines, Variant};

/// The most windows that share work; the stencil's rows repeat it.
const SHARING_ROWS: usize = 4;

#[derive(Hash)]
pub(super) struct Network {
    pub side: usize,
}

/// Variables of the function, by number, in rising order of value.
type Sorted = Vec<usize>;

struct Writer<'a> {
    out: &'a mut Defines,
    side: usize,
    variables: usize,
    merged_rows: HashMap<Range<usize>, Sorted>,
}

impl Variant for Network {
    fn write(&self, out: &mut Defines) {
        out.line("typedef char parameters_t;");
        out.line("INLINE void medians(work_t rows[][TAPS_X], dst_t results[][1], int count) {");
        let mut writer = Writer { out, side: self.side, variables: 0, merged_rows: HashMap::new() };
        writer.medians(0..SHARING_ROWS, Vec::new(), 0..0, self.side * self.side);
        out.line(format_args!(
            "}}\nINLINE void stencil(work_t window[WINDOW_ROWS][TAPS_X], place_t place, const parameters_t *unused, \
             dst_t results[ROWS][1]) {{\n\
             UNROLL for (int r = 0; r < ROWS; r += {SHARING_ROWS}) medians(window + r, results + r, ROWS - r);\n}}"
        ));
    }
}

impl Writer<'_> {
    fn assign(&mut self, value: std::fmt::Arguments) -> usize {
        self.variables += 1;
        self.out.line(format_args!("work_t v{} = {value};", self.variables));
        self.variables
    }

    fn pick(&mut self, function: &str, a: usize, b: usize) -> usize {
        self.assign(format_args!("{function}(v{a}, v{b})"))
    }

    /// Batcher's odd-even merge, for any two lengths. The compiler drops what no result needs.
    fn merge(&mut self, a: &[usize], b: &[usize]) -> Sorted {
        match (a, b) {
            ([], only) | (only, []) => only.to_vec(),
            (&[a], &[b]) => vec![self.pick("MINIMUM", a, b), self.pick("MAXIMUM", a, b)],
            _ => {
                let [evens, odds] = [0, 1].map(|first| {
                    let [a, b] = [a, b].map(|list| list.iter().copied().skip(first).step_by(2).collect::<Sorted>());
                    self.merge(&a, &b)
                });
                let mut merged = vec![evens[0]];
                for index in 0..odds.len().max(evens.len() - 1) {
                    let pair = [odds.get(index), evens.get(index + 1)].map(|value| value.copied());
                    merged.extend(self.merge(pair[0].as_slice(), pair[1].as_slice()));
                }
                merged
            }
        }
    }

    fn sort(&mut self, values: &[usize]) -> Sorted {
        if values.len() <= 1 {
            return values.to_vec();
        }
        let (low, high) = values.split_at(values.len() / 2);
        let (low, high) = (self.sort(low), self.sort(high));
        self.merge(&low, &high)
    }

    fn sorted_rows(&mut self, rows: Range<usize>) -> Sorted {
        if let Some(known) = self.merged_rows.get(&rows) {
            return known.clone();
        }
        let sorted = match rows.len() {
            0 => Vec::new(),
            1 => {
                // Rows below the last window that is wanted do not exist, and feed no result.
                let (row, side) = (rows.start, self.side);
                let load = |x| self.assign(format_args!("{row} < count + TAPS_Y - 1 ? rows[{row}][{x}] : 0"));
                let values: Vec<usize> = (0..side).map(load).collect();
                self.sort(&values)
            }
            count => {
                let middle = rows.start + (count / 2).next_power_of_two();
                let (upper, lower) = (self.sorted_rows(rows.start..middle), self.sorted_rows(middle..rows.end));
                self.merge(&upper, &lower)
            }
        };
        self.merged_rows.insert(rows, sorted.clone());
        sorted
    }

    /// `kept` is what remains of the rows `seen`; `missing` values of each window are yet to be merged.
    fn medians(&mut self, windows: Range<usize>, mut kept: Sorted, seen: Range<usize>, mut missing: usize) {
        let common = windows.end - 1..windows.start + self.side;
        let fresh = match seen {
            _ if seen.is_empty() => common.clone(),
            _ if common.start < seen.start => common.start..seen.start,
            _ => seen.end..common.end,
        };
        let added = self.sorted_rows(fresh);
        missing -= added.len();
        if missing == 0 {
            let median = self.middle(&kept, &added);
            return self
                .out
                .line(format_args!("if ({0} < count) results[{0}][0] = UNRANKED(v{median});", windows.start));
        }
        kept = self.merge(&kept, &added);
        let surplus = kept.len().saturating_sub(missing + 1) / 2;
        let half = windows.start + windows.len() / 2;
        for part in [windows.start..half, half..windows.end] {
            self.medians(part, kept[surplus..kept.len() - surplus].to_vec(), common.clone(), missing);
        }
    }

    /// The median of two lists, the first one longer by 1: the least of the greater values of opposite pairs.
    fn middle(&mut self, longer: &[usize], shorter: &[usize]) -> usize {
        let pairs = longer.iter().zip(shorter.iter().rev());
        pairs.fold(longer[shorter.len()], |least, (&a, &b)| {
            let greater = self.pick("MAXIMUM", a, b);
            self.pick("MINIMUM", least, greater)
        })
    }
}
