//! The places that ORB looks at round a keypoint.

use super::learned_pairs::LEARNED_PAIRS;
use crate::ops::feature::draws::Draws;

/// Four points for each two bits of a descriptor. Each bit pair compares `compared` points at a time: 2, 3 or 4.
pub(super) fn compared_points(patch_size: i32, compared: usize) -> Vec<[f32; 2]> {
    let (radius, mut draws) = (patch_size as usize / 2, Draws(0x3498_5739));
    let pool: Vec<[f32; 2]> = match patch_size {
        31 => LEARNED_PAIRS.iter().map(|point| point.map(f32::from)).collect(),
        _ => (0..512).map(|_| [(); 2].map(|()| draws.below(2 * radius + 1) as f32 - radius as f32)).collect(),
    };
    if compared == 2 {
        return pool;
    }
    let (mut points, mut draws) = (vec![[0.0; 2]; pool.len()], Draws(0x1234_5678));
    for tuple in points.chunks_mut(4) {
        let mut filled = 0;
        while filled < compared {
            tuple[filled] = pool[draws.below(pool.len())];
            filled += usize::from(!tuple[..filled].contains(&tuple[filled]));
        }
    }
    points
}

/// How far each row of a disc reaches, from the middle row outward. The steep part of the rim mirrors the flat part,
/// so that the disc is its own transpose.
pub(super) fn half_widths(radius: i32) -> Vec<i32> {
    let rounded = |row: i32| f64::from(radius * radius - row * row).sqrt().round_ties_even() as i32;
    let diagonal = (f64::from(radius) / 2f64.sqrt()).ceil() as i32;
    let mirrored = |row: i32| (0..=radius).take_while(|&column| rounded(column) >= row).count() as i32 - 1;
    (0..=radius).map(|row| if row < diagonal { rounded(row) } else { mirrored(row) }).collect()
}
