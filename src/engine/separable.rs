//! Filters that are a pass down the columns and then a pass along the rows.
//!
//! An operator gives taps and three OpenCL C functions over `work_t`. Every schedule calls them in the same order, so
//! all give the same bits:
//!
//! ```c
//! work_t first_term(work_t value, work_t tap);
//! work_t next_term(work_t so_far, work_t value, work_t tap);
//! dst_t finish(work_t total, work_t delta);  // TO_DST(x) saturates a work_t
//! ```
//!
//! Above 31 taps a side, totals may start from 0 instead, so the functions must make a weighted sum.
//!
//! An integer weighted sum of 8-bit pixels whose column totals lie in 0..65536 may define `COLUMNS_FIT_16_BITS`.

use super::border::{Border, BorderMode, Surroundings};
use super::fusion::{self, Port, Ports};
use super::grid::tiles_of;
use super::numeric::Numeric;
use super::window::{Form, Types, Window};
use crate::runtime::{Arguments, Context, Defines, DeviceClass, Grid, Source, Tunable, Variant, source};
use crate::{Depth, Mat, Result, Scalar, Type};

static ONE_PASS: Source = source!("common/words.cl", "common/border.cl", "common/window.cl", "engine/separable.cl");
static LONG: Source = source!("common/words.cl", "common/border.cl", "common/window.cl", "engine/separable_long.cl");
static TWO_PASS: Source = source!("common/border.cl", "engine/separable_two_pass.cl");

/// Up to this many taps a side, the counts are compiled in. More come from a table, a chunk at a time.
const MAX_COMPILED_TAPS: usize = 31;
const CHUNK_TAPS: usize = 8;
/// A filter's side, far above real use.
pub(crate) const MAX_TAPS: usize = 32767;

static STRIP_MAX_TAPS: Tunable = Tunable::new("separable.strip_taps", 7);
static STRIP_MAX_HALO_ELEMENTS: Tunable = Tunable::new("separable.strip_halo", 6);
static STRIP_ELEMENTS: Tunable = Tunable::new("separable.strip_elements", 8);
static STRIP_ROWS: Tunable = Tunable::new("separable.strip_rows", 8);
static STRIP_GROUP_ITEMS: Tunable = Tunable::new("separable.strip_group", 128);
static STRIP_GROUP_WIDTH: Tunable = Tunable::new("separable.strip_group_width", 32);
static TILE_ITEMS: Tunable = Tunable::new("separable.tile_items", 128);
static TILE_ROWS: Tunable = Tunable::new("separable.tile_rows", 8);
static LINE_ELEMENTS: Tunable = Tunable::new("separable.line_elements", 2048);
static LINE_ROWS: Tunable = Tunable::new("separable.line_rows", 32);
/// The elements that a work-item of the tile schedule takes in each phase.
const TILE_COLUMN_RUN: usize = 4;
const TILE_ROW_RUN: usize = 16;

/// One axis of a filter.
#[derive(Clone, Copy)]
pub(crate) struct Taps<'a> {
    pub values: &'a [f64],
    /// The tap that lies on the output pixel.
    pub anchor: usize,
    /// The middle tap is always 0, as in an odd derivative, so its pixel is not read even if that is NaN.
    pub skips_middle: bool,
}

impl<'a> Taps<'a> {
    pub fn centred(values: &'a [f64]) -> Self {
        Self { values, anchor: values.len() / 2, skips_middle: false }
    }

    /// The index of the tap that is not read, or -1.
    fn skipped(&self) -> i32 {
        if self.skips_middle { self.values.len() as i32 / 2 } else { -1 }
    }

    fn in_whole_chunks(&self) -> impl Iterator<Item = f64> {
        let count = self.values.len().next_multiple_of(CHUNK_TAPS);
        self.values.iter().copied().chain(std::iter::repeat(0.0)).take(count)
    }
}

pub(crate) struct Separable<'a> {
    pub arithmetic: &'static Source,
    pub work: Numeric,
    pub x: Taps<'a>,
    pub y: Taps<'a>,
    pub delta: f64,
    /// A constant border is 0.
    pub border: Border,
}

#[derive(Clone, Copy, Hash)]
enum Schedule {
    /// GPU, small filters: a work-item keeps a block and its surroundings in registers.
    RegisterStrip { elements: usize, rows: usize },
    /// GPU: a group leaves the column pass of a tile in local memory.
    LocalTile { items: usize, rows: usize },
    /// CPU: a work-item loops over lines, with the column pass in a private buffer.
    RowLoop { elements: usize },
    /// Any size: the column pass goes through a scratch image.
    TwoPass { elements: usize },
}

#[derive(Hash)]
struct Plan {
    arithmetic: &'static Source,
    types: Types,
    channels: usize,
    /// For x and y: the count of taps, and whether the middle one is skipped. Zeros when they are arguments.
    taps: [(usize, bool); 2],
    schedule: Schedule,
}

impl Variant for Plan {
    fn write(&self, out: &mut Defines) {
        self.types.write(out);
        out.define("CHANNELS", self.channels);
        out.define("CHUNK", CHUNK_TAPS);
        for (axis, (count, skips_middle)) in ["X", "Y"].into_iter().zip(self.taps) {
            out.define(format_args!("TAPS_{axis}"), count);
            out.define(format_args!("SKIPPED_TAP_{axis}"), if skips_middle { count as isize / 2 } else { -1 });
        }
        match self.schedule {
            Schedule::RegisterStrip { elements, rows } => {
                [("STRIP_ELEMENTS", elements), ("STRIP_ROWS", rows)].write(out)
            }
            Schedule::LocalTile { items, rows } => {
                [("TILE_ITEMS", items), ("TILE_ROWS", rows), ("COLUMN_RUN", TILE_COLUMN_RUN), ("ROW_RUN", TILE_ROW_RUN)]
                    .write(out)
            }
            Schedule::RowLoop { elements } | Schedule::TwoPass { elements } => out.define("LINE_ELEMENTS", elements),
        }
        out.include(self.arithmetic);
    }
}

impl Separable<'_> {
    /// Filters the 2-D image `src` into `dst`, which may overlap it.
    pub fn apply(&self, src: &Mat, dst: &mut Mat, depth: Depth) -> Result<()> {
        let context = src.context()?;
        // Every device works in the operator's own type, which `Types::checked` would widen on a GPU.
        let types = Types { src: src.depth().into(), work: self.work, dst: depth.into(), form: Form::Plain };
        types.check_supported(context)?;
        let (size, anchor) = ([self.x.values.len(), self.y.values.len()], [self.x.anchor, self.y.anchor]);
        let window = Window { size, anchor, border: self.border, outside: Scalar::default() };
        window.write(src, dst, src.sizes(), depth, |surroundings, dst| {
            let taps = [self.x, self.y].map(|taps| (taps.values.len(), taps.skips_middle));
            let schedule = self.schedule(context, src);
            let plan = Plan { arithmetic: self.arithmetic, types, channels: src.channels(), taps, schedule };
            self.launch(context, plan, surroundings, dst)
        })
    }

    fn is_long(&self) -> bool {
        self.x.values.len().max(self.y.values.len()) > MAX_COMPILED_TAPS
    }

    fn halo_elements(&self, channels: usize) -> usize {
        (self.x.values.len().next_multiple_of(if self.is_long() { CHUNK_TAPS } else { 1 }) - 1) * channels
    }

    fn schedule(&self, context: &Context, src: &Mat) -> Schedule {
        let (longest, halo) = (self.x.values.len().max(self.y.values.len()), self.halo_elements(src.channels()));
        if halo > LINE_ELEMENTS.get() || src.channels() > 4 {
            return two_pass(context);
        }
        if context.class() == DeviceClass::Cpu {
            return Schedule::RowLoop { elements: LINE_ELEMENTS.get() };
        }
        if longest <= STRIP_MAX_TAPS.get() && halo <= STRIP_MAX_HALO_ELEMENTS.get() && !fusion::is_chained(src) {
            // Wider elements fill the registers sooner.
            let shrink = if src.depth().bytes() > 2 || self.work.bytes() > 4 { 2 } else { 1 };
            let elements = (STRIP_ELEMENTS.get() / shrink).next_multiple_of(4);
            return Schedule::RegisterStrip { elements, rows: STRIP_ROWS.get().div_ceil(shrink) };
        }
        let (facts, rows) = (context.device().facts(), TILE_ROWS.get());
        let fits = |&items: &usize| {
            items <= facts.max_work_group_size.min(facts.max_work_item_sizes[0])
                && (items + 1) * TILE_COLUMN_RUN * rows * self.work.bytes() <= facts.local_memory_bytes
                && items * TILE_COLUMN_RUN >= 2 * halo.max(TILE_ROW_RUN)
        };
        let usual = TILE_ITEMS.get();
        let widest = if 4 * halo > usual * TILE_COLUMN_RUN { 2 * usual } else { usual };
        let items = [widest, usual, usual / 2].into_iter().find(fits);
        items.map_or(two_pass(context), |items| Schedule::LocalTile { items, rows })
    }

    /// The area, where output (0, 0) has its first tap in it, and the value beyond a constant border.
    fn source_arguments(&self, surroundings: &Surroundings) -> Arguments {
        let mut arguments = Arguments::new();
        arguments.anchored_area(surroundings, [self.x.anchor, self.y.anchor]);
        arguments.number(surroundings.area.depth().into(), 0.0);
        arguments
    }

    fn launch(&self, context: &Context, plan: Plan, surroundings: &Surroundings, dst: &Mat) -> Result<()> {
        let (width, height) = (dst.row_elements(), dst.rows());
        if let Schedule::TwoPass { elements } = plan.schedule {
            let plan = Plan { taps: Default::default(), ..plan };
            return surroundings.in_bands(dst, self.work.bytes(), |band, dst| {
                self.launch_two_passes(context, &plan, elements, band, dst)
            });
        }
        let (source, taps) = if self.is_long() { (&LONG, Default::default()) } else { (&ONE_PASS, plan.taps) };
        let kernel = context.builtin(source, "separable", &Plan { taps, ..plan })?;
        let grid = match plan.schedule {
            Schedule::RegisterStrip { elements, rows } => {
                let group = [STRIP_GROUP_WIDTH.get(), STRIP_GROUP_ITEMS.get().div_ceil(STRIP_GROUP_WIDTH.get())];
                kernel.grid([width.div_ceil(elements), height.div_ceil(rows)], group)
            }
            Schedule::LocalTile { items, .. } if items > kernel.limits().work_group_size => {
                return self.launch(context, Plan { schedule: two_pass(context), ..plan }, surroundings, dst);
            }
            Schedule::LocalTile { items, rows } => {
                let outputs =
                    (items * TILE_COLUMN_RUN - self.halo_elements(plan.channels)) / TILE_ROW_RUN * TILE_ROW_RUN;
                tiles_of(items, [width.div_ceil(outputs), height.div_ceil(rows)])
            }
            Schedule::RowLoop { elements } | Schedule::TwoPass { elements } => {
                Grid::covering([width.div_ceil(elements), height.div_ceil(LINE_ROWS.get())], [1, 1])
            }
        };
        let mut arguments = self.source_arguments(surroundings);
        arguments.output(dst).int(height).int(width).number(self.work, self.delta);
        if self.is_long() {
            let axes = [self.x, self.y];
            arguments.table(context.table(&self.work.encode(axes.iter().flat_map(Taps::in_whole_chunks)))?);
            arguments.value(axes.map(|taps| taps.values.len() as i32)).value(axes.map(|taps| taps.skipped()));
            return kernel.launch(context, &arguments, grid);
        }
        arguments.bytes(&self.work.encode(self.x.values.iter().chain(self.y.values).copied()));
        fusion::launch(context, &kernel, &arguments, grid, || {
            let halo = [self.halo_elements(plan.channels), self.y.values.len() - 1];
            let block = match plan.schedule {
                Schedule::RegisterStrip { elements, rows } => [elements, rows],
                Schedule::LocalTile { items, rows } => [items * TILE_COLUMN_RUN - halo[0], rows],
                Schedule::RowLoop { elements } | Schedule::TwoPass { elements } => [elements, LINE_ROWS.get()],
            };
            let load = Port::of_elements(&surroundings.area).read_in_blocks(block, halo);
            Ports { load: Some(load), store: Some(Port::of_elements(dst)) }
        })
    }

    fn launch_two_passes(
        &self,
        context: &Context,
        plan: &Plan,
        elements: usize,
        surroundings: &Surroundings,
        dst: &Mat,
    ) -> Result<()> {
        // Only the columns that exist in the area are filtered; the row pass finds the rest through the border.
        let columns_type = Type::of(if self.work.bytes() == 8 { Depth::F64 } else { Depth::S32 }, plan.channels)?;
        let (first_column, column_count) = self.columns_read(surroundings, dst.cols());
        let columns = Mat::allocate(context, &[dst.rows(), column_count], columns_type)?;
        let group = if context.class() == DeviceClass::Cpu { [1, 1] } else { [64, 4] };
        for (entry, taps, written) in [("filter_columns", self.y, &columns), ("filter_rows", self.x, dst)] {
            let kernel = context.builtin(&TWO_PASS, entry, plan)?;
            let mut arguments = self.source_arguments(surroundings);
            arguments.output(&columns).int(first_column).output(written).int(dst.rows()).int(written.row_elements());
            arguments.number(self.work, self.delta);
            for taps in [taps, self.y] {
                arguments.table(context.table(&self.work.encode(taps.values.iter().copied()))?);
                arguments.int(taps.values.len()).value(taps.skipped());
            }
            kernel.launch(
                context,
                &arguments,
                kernel.grid([written.row_elements().div_ceil(elements), dst.rows()], group),
            )?;
        }
        Ok(())
    }

    /// The first column of the area that the row pass reads, and how many.
    fn columns_read(&self, surroundings: &Surroundings, cols: usize) -> (usize, usize) {
        let (left, reach, limit) = (surroundings.corner.x as usize, self.x.values.len(), surroundings.area.cols());
        if surroundings.mode == BorderMode::Wrap {
            return (0, limit);
        }
        let first = left.saturating_sub(reach);
        (first, (left + cols + reach).min(limit) - first)
    }
}

fn two_pass(context: &Context) -> Schedule {
    Schedule::TwoPass { elements: if context.class() == DeviceClass::Cpu { 256 } else { 4 } }
}
