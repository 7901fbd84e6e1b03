//! Follows points from the coarsest level to the finest.

use std::sync::Arc;

use super::SparsePyrLkOpticalFlow;
use super::pyramid::{Frame, surrounded, with_margins};
use crate::engine::copy::{partly_overlap, write_apart};
use crate::engine::grid::tiles_of;
use crate::error::require;
use crate::ops::check;
use crate::ops::flow::dense::image_size;
use crate::ops::flow::flags::FlowFlag;
use crate::ops::flow::grid::fitting_items;
use crate::runtime::{Access, Arguments, Context, DeviceClass, Kernel, Plain, Source, Tunable, source};
use crate::{Border, Depth, Mat, Result, Size, Type};

static TRACK: Source = source!(
    "common/inverse.cl",
    "ops/flow/runs.cl",
    "ops/flow/lucas_kanade/window.cl",
    "ops/flow/lucas_kanade/track.cl"
);

static ITEM_ELEMENTS: Tunable = Tunable::new("lucas_kanade.item_elements", 4);
/// `LEVELS` of `track.cl`.
const LEVELS_PER_LAUNCH: usize = 4;
const MAX_GROUP_ITEMS: usize = 256;
/// The runs of a window that a group holds: few for the usual window, so that a GPU runs many groups, or more.
const HELD_RUNS: [usize; 2] = [512, 2048];

/// The outputs of a call. `errors` may be empty.
struct Results<'a> {
    points: &'a Mat,
    status: &'a Mat,
    errors: &'a Mat,
}

impl SparsePyrLkOpticalFlow {
    pub(super) fn track(
        &self,
        frames: [&[Mat]; 2],
        points: &Mat,
        [next_points, status]: [&mut Mat; 2],
        errors: Option<&mut Mat>,
    ) -> Result<()> {
        let (first, second) = (Frame::checked("prevImg", frames[0])?, Frame::checked("nextImg", frames[1])?);
        check::same_type(("prevImg", first.image()), ("nextImg", second.image()))?;
        if points.is_empty() {
            [next_points, status].into_iter().chain(errors).for_each(|output| *output = Mat::default());
            return Ok(());
        }
        let given = if FlowFlag::UseInitialFlow.is_in(self.flags) { next_points.clone() } else { points.clone() };
        let (sources, guesses) = (check::point_list(("prevPts", points))?, check::point_list(("nextPts", &given))?);
        let column = [sources.rows(), 1];
        require!(guesses.sizes() == column, "nextPts is {given}; it must hold as many points as prevPts, {points}");

        // A group reads its point before it writes it.
        let is_read = |output: &Mat| {
            let mut is_read = [points, &given].iter().any(|list| partly_overlap(list, output));
            for entry in frames.into_iter().flatten() {
                is_read |= surrounded(entry, self.win_size)?.may_overlap(output);
            }
            Ok(is_read)
        };
        write_apart(next_points, points, given.sizes(), given.element(), is_read, |found| {
            write_apart(status, points, &column, Type::single(Depth::U8), is_read, |status| {
                let descend = |errors: &Mat| {
                    let results = Results { points: &check::point_list(("nextPts", found))?, status, errors };
                    self.descend([&first, &second], &sources, &guesses, &results)
                };
                match errors {
                    Some(errors) => write_apart(errors, points, &column, Type::single(Depth::F32), is_read, descend),
                    None => descend(&Mat::default()),
                }
            })
        })
    }

    fn descend(&self, [first, second]: [&Frame; 2], sources: &Mat, guesses: &Mat, results: &Results) -> Result<()> {
        let (context, window, channels) = (sources.context()?, self.win_size, first.image().channels());
        let firsts = first.levels(window, self.max_level as usize)?;
        let mut levels = Vec::with_capacity(firsts.len());
        for (index, (image, next_image)) in firsts.iter().zip(&second.levels(window, firsts.len() - 1)?).enumerate() {
            let gradients = first.gradients(index, image)?;
            levels.push([reflectable(image, window)?, gradients, reflectable(next_image, window)?]);
        }
        let (kernel, items) = kernel_for(context, window, channels)?;
        let grid = tiles_of(items, [sources.rows(), 1]);

        let (mut guesses, mut guess_scale) = (guesses.clone(), 0.5f32.powi(levels.len() as i32));
        for (index, batch) in levels.chunks(LEVELS_PER_LAUNCH).enumerate().rev() {
            let (found, status, errors) = match index {
                0 => (results.points.clone(), results.status, results.errors),
                _ => (Mat::allocate(context, sources.sizes(), sources.element())?, &Mat::default(), &Mat::default()),
            };
            let mut arguments = Arguments::new();
            for role in 0..3 {
                for level in 0..LEVELS_PER_LAUNCH {
                    arguments.buffer(batch.get(level).map(|mats| mats[role].buffer()).transpose()?, Access::Read);
                }
            }
            let scale = 0.5f32.powi((index * LEVELS_PER_LAUNCH) as i32);
            let settings = self.settings(batch, [scale, guess_scale])?;
            arguments.input(sources).input(&guesses).output(&found).output(status).output(errors).bytes(&settings);
            kernel.launch(context, &arguments, grid)?;
            (guesses, guess_scale) = (found, 1.0);
        }
        Ok(())
    }

    /// `settings_t`, with OpenCV's bounds on the criteria.
    fn settings(&self, levels: &[[Mat; 3]], [scale, guess_scale]: [f32; 2]) -> Result<Vec<u8>> {
        let mut layouts = [[0i64; 6]; 3 * LEVELS_PER_LAUNCH];
        for (layout, mat) in layouts.iter_mut().zip(levels.as_flattened()) {
            let (area, at) = mat.parent()?;
            let counts =
                [area.step_bytes(), area.offset_bytes(), area.rows(), area.cols(), at.x as usize, at.y as usize];
            *layout = counts.map(|count| count as i64);
        }
        let max_count = self.criteria.count().map_or(30, |count| count.clamp(0, 100));
        let epsilon = self.criteria.accuracy().map_or(0.01, |accuracy| accuracy.clamp(0.0, 10.0));
        let (window, size) = (self.win_size, image_size(&levels[0][0]));
        let gives_eigenvalue = FlowFlag::MinEigenvalues.is_in(self.flags).into();
        let counts =
            [window.width, window.height, size.width, size.height, levels.len() as i32, max_count, gives_eigenvalue];
        // The last is padding.
        let numbers = [scale, guess_scale, (epsilon * epsilon) as f32, self.min_eig_threshold as f32, 0.0];
        Ok([Plain::bytes_of(&layouts), Plain::bytes_of(&counts), Plain::bytes_of(&numbers)].concat())
    }
}

/// The level, with margins if one reflection would not reach as far as a window.
fn reflectable(level: &Mat, window: Size) -> Result<Mat> {
    let is_larger = level.cols() > window.width as usize && level.rows() > window.height as usize;
    if is_larger { Ok(level.clone()) } else { with_margins(level, window, Border::default()) }
}

/// The kernel, and the items in its groups.
fn kernel_for(context: &Context, window: Size, channels: usize) -> Result<(Arc<Kernel>, usize)> {
    let elements = (window.width * window.height) as usize * channels;
    let (held, holds_all, items) = match context.class() {
        DeviceClass::Cpu => (HELD_RUNS[0], false, 1),
        DeviceClass::Gpu => {
            // A run takes 16 bytes, as does each cell of the group's sums.
            let room = context.device().facts().local_memory_bytes / 16 - 2 * MAX_GROUP_ITEMS;
            let held = HELD_RUNS[usize::from(elements > HELD_RUNS[0])].min(room);
            (held, elements <= held, elements.div_ceil(ITEM_ELEMENTS.get()).next_multiple_of(32).min(MAX_GROUP_ITEMS))
        }
    };
    let variant =
        [("CHANNELS", channels), ("HELD", held), ("HOLDS_ALL", holds_all.into()), ("MAX_ITEMS", MAX_GROUP_ITEMS)];
    let kernel = context.builtin(&TRACK, "track", &variant)?;
    let items = fitting_items(&kernel, items)?;
    Ok((kernel, items))
}
