//! Ordered compaction, in two launches. An operator gives its kernel parameters, their names, and two functions:
//!
//! ```c
//! #define PARAMETERS INPUT(src), int level
//! #define ARGUMENTS PASS(src), level
//! uint marks(PARAMETERS, int x, int y);  // bit i chooses (x + i, y), for RUN places; those past the row are ignored
//! void emit(PARAMETERS, OUTPUT(list), uint rank, int x, int y);
//! ```
//!
//! Its source may use `common/bits.cl`, `common/words.cl` and `engine/group.cl`.

use std::sync::Arc;

use crate::engine::copy::fill;
use crate::engine::grid::{GROUP_ITEMS, groups};
use crate::error::require;
use crate::runtime::{Arguments, Context, Defines, DeviceClass, Kernel, Source, Tunable, Variant, source};
use crate::{Depth, Mat, Range, Result, Scalar, Type};

static PRELUDE: Source = source!("common/bits.cl", "common/words.cl", "engine/group.cl");
static COMPACT: Source = source!("engine/select/compact.cl");

/// Each chunk adds up the counts of those before it, which saves the launch of a scan.
static GPU_CHUNKS: Tunable = Tunable::new("compact.chunks", 1024);
const CPU_CHUNKS: usize = 64;
/// Ranks are 32 bits wide.
const MAX_PLACES: usize = i32::MAX as usize;

#[derive(Hash)]
struct Plan<V> {
    formula: &'static Source,
    variant: V,
    run: usize,
}

impl<V: Variant> Variant for Plan<V> {
    fn write(&self, out: &mut Defines) {
        out.define("RUN", self.run);
        out.include(&PRELUDE);
        self.variant.write(out);
        out.include(self.formula);
    }
}

/// The chosen places of a grid, on the device.
pub(crate) struct Marks {
    /// Each chunk's number of marks, then their total.
    counts: Mat,
    list_chunks: Arc<Kernel>,
    arguments: Arguments,
}

impl Marks {
    /// Asks `marks` about a grid of `[rows, cols]`, which is not empty, in runs of 8, 16 or 32 places.
    pub fn find(
        context: &Context,
        formula: &'static Source,
        variant: impl Variant,
        mut arguments: Arguments,
        [rows, cols]: [usize; 2],
        run: usize,
    ) -> Result<Self> {
        require!(rows * cols <= MAX_PLACES, "there are {cols}x{rows} places to list; the limit is {MAX_PLACES}");
        let (plan, runs) = (Plan { formula, variant, run }, rows * cols.div_ceil(run));
        let most_chunks = if context.class() == DeviceClass::Gpu { GPU_CHUNKS.get() } else { CPU_CHUNKS };
        let share = runs.div_ceil(most_chunks).next_multiple_of(GROUP_ITEMS);
        let (chunks, word) = (runs.div_ceil(share), Type::single(Depth::S32));
        let bits = Mat::allocate(context, &[runs.div_ceil(32 / run), 1], word)?;
        let counts = Mat::allocate(context, &[chunks + 1, 1], word)?;
        arguments.int(rows).int(cols).int(share).scratch(&bits).scratch(&counts);
        let mark_chunks = context.builtin(&COMPACT, "mark_chunks", &plan)?;
        mark_chunks.launch(context, &arguments, groups(context, &mark_chunks, chunks))?;
        Ok(Self { counts, list_chunks: context.builtin(&COMPACT, "list_chunks", &plan)?, arguments })
    }

    fn chunks(&self) -> usize {
        self.counts.rows() - 1
    }

    /// Waits for the number of marks.
    pub fn count(&self) -> Result<usize> {
        let counts = self.counts.view(&[Range::of(0..self.chunks()), Range::ALL])?;
        Ok(counts.to_vec::<u32>()?.into_iter().sum::<u32>() as usize)
    }

    /// Calls `emit` for each mark, with its rank in row order. An empty list needs no launch.
    pub fn list(&self, list: &Mat) -> Result<()> {
        if list.is_empty() {
            return Ok(());
        }
        let context = self.counts.context()?;
        let grid = groups(context, &self.list_chunks, self.chunks());
        self.list_chunks.launch(context, Arguments::new().extend(&self.arguments).output(list), grid)
    }

    /// The number of marks as one CV_32S element, which `list` writes. It serves kernels that should not wait.
    pub fn listed_count(&self) -> Result<Mat> {
        self.counts.view(&[Range::of(self.chunks()..self.chunks() + 1), Range::ALL])
    }
}

/// A new one-channel image of `[rows, cols]` whose rows have room for whole runs.
pub(crate) fn padded_image(context: &Context, [rows, cols]: [usize; 2], depth: Depth) -> Result<Mat> {
    let padded = Mat::allocate(context, &[rows, cols.next_multiple_of(32)], Type::single(depth))?;
    // Marks in the padding are masked off, but a simulator does not follow single bits.
    if context.device().facts().is_simulated() && cols < padded.cols() {
        fill(&mut padded.view(&[Range::ALL, Range::of(cols..padded.cols())])?, Scalar::default(), None)?;
    }
    padded.view(&[Range::ALL, Range::of(0..cols)])
}
