//! Groups windows by the modes of their density over position and scale, as in Dalal's thesis.

use crate::error::require;
use crate::ops::detect::grouping::Detection;
use crate::{Rect, Result};

/// The time grows with the square of this.
const MAX_WINDOWS: usize = 10_000;
const MAX_STEPS: usize = 100;
/// Squared distances, in bandwidths: a step that ends a climb, and the gap between two peaks that are one.
const CONVERGED: f64 = 1e-5;
const SAME_MODE: f64 = 1.0;

/// A centre's x and y, and the logarithm of a scale.
type Place = [f64; 3];

/// A Gaussian that widens with its scale.
struct Bump {
    centre: Place,
    bandwidth: Place,
    height: f64,
}

impl Bump {
    fn new(centre: Place, weight: f64) -> Self {
        let bandwidth = [8.0 * centre[2].exp(), 16.0 * centre[2].exp(), 1.3f64.ln()];
        Self { centre, bandwidth, height: weight / bandwidth.iter().sum::<f64>().sqrt() }
    }

    fn squared_distance(&self, place: Place) -> f64 {
        (0..3).map(|axis| ((place[axis] - self.centre[axis]) / self.bandwidth[axis]).powi(2)).sum()
    }

    fn at(&self, place: Place) -> f64 {
        self.height * (-self.squared_distance(place) / 2.0).exp()
    }
}

/// The mean of the bumps' centres, weighted by their heights at `place` over their bandwidths.
fn shifted(bumps: &[Bump], place: Place) -> Place {
    let (mut moments, mut masses) = ([0.0; 3], [0.0; 3]);
    for bump in bumps {
        let height = bump.at(place);
        for axis in 0..3 {
            moments[axis] += height * (bump.centre[axis] / bump.bandwidth[axis]);
            masses[axis] += height / bump.bandwidth[axis];
        }
    }
    std::array::from_fn(|axis| moments[axis] / masses[axis])
}

fn peak_above(bumps: &[Bump], start: Place) -> Place {
    let mut place = shifted(bumps, start);
    for _ in 0..MAX_STEPS {
        let before = Bump::new(place, 0.0);
        place = shifted(bumps, place);
        if before.squared_distance(place) <= CONVERGED {
            break;
        }
    }
    place
}

/// A box at each mode that is higher than `threshold`. `scales` has each window's size over that of `window`.
pub fn modes(windows: &[Detection], scales: &[f64], window: [usize; 2], threshold: f64) -> Result<Vec<Detection>> {
    require!(
        windows.len() <= MAX_WINDOWS,
        "{} windows reach hitThreshold; with useMeanshiftGrouping at most {MAX_WINDOWS} may",
        windows.len()
    );
    let bump = |(&Detection { rect, weight, .. }, scale): (&Detection, &f64)| {
        let middle = |start: i32, side: i32| (f64::from(start) + f64::from(side) / 2.0).round_ties_even();
        Bump::new([middle(rect.x, rect.width), middle(rect.y, rect.height), scale.ln()], weight)
    };
    let bumps: Vec<Bump> = windows.iter().zip(scales).map(bump).collect();
    let mut modes: Vec<Bump> = Vec::new();
    for peak in bumps.iter().map(|bump| peak_above(&bumps, bump.centre)) {
        if !modes.iter().any(|mode| mode.squared_distance(peak) < SAME_MODE) {
            modes.push(Bump::new(peak, 0.0));
        }
    }
    let detection = |mode: &Bump| {
        let [width, height] = window.map(|side| (side as f64 * mode.centre[2].exp()) as i32);
        let [x, y] = [(0, width), (1, height)].map(|(axis, side)| (mode.centre[axis] - f64::from(side / 2)) as i32);
        let weight = bumps.iter().map(|bump| bump.at(mode.centre)).sum();
        Detection { rect: Rect { x, y, width, height }, weight, count: 1 }
    };
    Ok(modes.iter().map(detection).filter(|mode| mode.weight > threshold).collect())
}
