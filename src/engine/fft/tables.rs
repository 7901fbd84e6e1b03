//! Roots of unity, and the stages of a pass, as tables in the context's cache.

use std::f64::consts::TAU;

use super::lengths::{Factors, MAX_RADIX, factors};
use crate::Result;
use crate::engine::numeric::Numeric;
use crate::runtime::{Context, Plain, Table};

/// The butterflies whose twiddles lie side by side.
pub(super) const PANEL: usize = 16;
/// The size of `stage_t`.
const STAGE_BYTES: usize = 32;

/// `exp(-2 pi i power / order)`, exact on the axes.
pub(super) fn root(power: usize, order: usize) -> [f64; 2] {
    let (sine, cosine) = (TAU * power as f64 / order as f64).sin_cos();
    [cosine, -sine].map(|part| if (4 * power).is_multiple_of(order) { part.round() } else { part })
}

/// The table and the shift that `root_of` takes.
pub(super) fn roots(context: &Context, number: Numeric, order: usize) -> Result<(Table, usize)> {
    let shift = order.ilog2().div_ceil(2) as usize;
    let table = context.table_for(("roots", number, order), || {
        let powers = (0..1 << shift).chain((0..=order).step_by(1 << shift));
        number.encode(powers.flat_map(|power| root(power, order))).to_vec()
    })?;
    Ok((table, shift))
}

/// For `quotient` in `stages.cl`.
pub(super) fn reciprocal(divisor: usize) -> usize {
    (1usize << 31).div_ceil(divisor)
}

/// How a line of `size` numbers is transformed in local memory.
pub(super) struct Stages {
    number: Numeric,
    size: usize,
    pub radices: Factors,
    /// The numbers in each of the first stage's blocks, and the cells from one to the next.
    pub block: usize,
    pub block_pitch: usize,
}

impl Stages {
    pub fn new(number: Numeric, size: usize) -> Self {
        let radices = factors(size, MAX_RADIX);
        let block = size / radices[0];
        Self { number, size, radices, block, block_pitch: block | 1 }
    }

    pub fn cells(&self) -> usize {
        self.radices[0] * self.block_pitch
    }

    /// Each stage's radix and span.
    fn spans(&self) -> impl Iterator<Item = (usize, usize)> {
        self.radices.iter().scan(self.size, |span, &radix| {
            *span /= radix;
            Some((radix, *span))
        })
    }

    /// Where the table's last part starts.
    pub fn reversed_offset(&self) -> usize {
        let twiddles: usize = self.spans().map(|(radix, span)| (radix - 1) * span.next_multiple_of(PANEL)).sum();
        self.radices.len() * STAGE_BYTES + twiddles * 2 * self.number.bytes()
    }

    /// The `table` of `pass.cl`.
    pub fn table(&self, context: &Context) -> Result<Table> {
        context.table_for(("stages", self.number, self.size), || {
            let (mut stages, mut twiddles, mut reversed) = (Vec::new(), Vec::new(), vec![0]);
            let first_twiddle = self.radices.len() * STAGE_BYTES / (2 * self.number.bytes());
            for (index, (radix, span)) in self.spans().enumerate() {
                let (stride, blocks) = if index == 0 { (self.block_pitch, 1) } else { (span, self.radices[0]) };
                let (butterflies, first_twiddle) = (self.size / radix, first_twiddle + twiddles.len());
                let stage =
                    [radix, butterflies, span, stride, blocks, reciprocal(span), reciprocal(blocks), first_twiddle];
                stages.push(stage.map(|count| count as u32));
                for (panel, output) in (0..span).step_by(PANEL).flat_map(|panel| (1..radix).map(move |k| (panel, k))) {
                    twiddles.extend((panel..panel + PANEL).map(|place| root(output * place, radix * span)));
                }
                let starts = (0..radix).map(|digit| (digit * stride) as u16);
                reversed = starts.flat_map(|start| reversed.iter().map(move |cell| start + cell)).collect();
            }
            [Plain::bytes_of(&stages), &self.number.encode(twiddles.into_iter().flatten()), u16::bytes_of(&reversed)]
                .concat()
        })
    }
}
