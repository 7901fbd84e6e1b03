//! How lengths factor.

use smallvec::SmallVec;

/// `stages.cl` has a butterfly for every radix up to this.
pub(super) const MAX_RADIX: usize = 16;

pub(super) type Factors = SmallVec<[usize; 8]>;

/// Whether `length` is a product of radices.
pub(super) fn is_smooth(mut length: usize) -> bool {
    for radix in 2..=MAX_RADIX {
        while length.is_multiple_of(radix) {
            length /= radix;
        }
    }
    length == 1
}

/// A smooth `length` as few and similar factors of at most `limit`, the greatest first.
pub(super) fn factors(mut length: usize, limit: usize) -> Factors {
    let mut found = Factors::new();
    while length > limit {
        let count = (length - 1).ilog(limit) + 1;
        let even_share = ((length as f64).powf(1.0 / f64::from(count)) - 1e-9).ceil() as usize;
        let mut candidates = (even_share..=limit).chain((2..even_share).rev());
        let factor = candidates.find(|&factor| length.is_multiple_of(factor)).expect("the length is smooth");
        found.push(factor);
        length /= factor;
    }
    found.push(length);
    found.sort_unstable_by(|a, b| b.cmp(a));
    found
}

/// The least product of 2s, 3s and 5s that is at least `length`. As in OpenCV's table, none has over 14 threes.
pub(crate) fn fast_length(length: usize) -> usize {
    let powers = |first: usize, base: usize| {
        std::iter::successors(Some(first), move |&power| (power < length).then(|| power * base))
    };
    let odd_parts = powers(1, 5).flat_map(|fives| powers(fives, 3).take(15));
    odd_parts.map(|odd| odd * length.div_ceil(odd).next_power_of_two()).min().unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn factors_multiply_to_the_length_and_keep_to_the_limit() {
        for length in (1..20_000).filter(|&length| is_smooth(length)) {
            for limit in [MAX_RADIX, 100] {
                let found = factors(length, limit);
                assert_eq!(found.iter().product::<usize>(), length);
                assert!(found[0] <= limit, "{found:?}");
            }
        }
        assert_eq!(*factors(1920, MAX_RADIX), [16, 15, 8]);
        assert_eq!(*factors(4096, MAX_RADIX), [16, 16, 16]);
    }
}
