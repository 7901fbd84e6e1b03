//! The median of a square: by sorting networks when it is small, else by histograms of 8-bit values.

mod network;

use self::network::Network;
use super::numeric::Numeric;
use super::stencil::{Block, NO_PARAMETERS, Scale, Stencil};
use super::window::{Arithmetic, Form, Window};
use crate::runtime::{Arguments, DeviceClass, Grid, Source, Tunable, Variant, source};
use crate::{Border, BorderMode, Mat, Result};

static MEDIAN_OF_NINE: Source = source!("engine/rank/median_of_nine.cl");
static HISTOGRAM: Source = source!("engine/rank/histogram.cl");

pub(crate) const MAX_SORTED_SIDE: usize = 7;
/// A CPU sorts 64 bytes at once, which beats histograms for longer. The time to compile the network sets this limit.
static CPU_SORTED_SIDE: Tunable = Tunable::new("median.cpu_sorted_side", 11);
static NINE_BLOCK: Block = Block {
    elements: Tunable::new("median.nine_elements", 8),
    rows: Tunable::new("median.nine_rows", 4),
    cpu_rows: Tunable::new("median.nine_cpu_rows", 4),
};
static NETWORK_BLOCK: Block = Block {
    elements: Tunable::new("median.network_elements", 4),
    rows: Tunable::new("median.network_rows", 8),
    cpu_rows: Tunable::new("median.network_cpu_rows", 4),
};
/// Bands shorten until a GPU has this many groups, though each band starts by counting a whole window.
static WANTED_GROUPS: Tunable = Tunable::new("median.groups", 1500);
static MAX_BAND_ROWS: Tunable = Tunable::new("median.band_rows", 128);
/// The CPU schedule counts a column's values in bytes.
const MAX_COLUMN_SIDE: usize = 255;
const STRIP_PIXELS: usize = 128;

/// The border is replicated, at the edge of `src` itself. `dst` may overlap `src`.
pub(crate) fn median(src: &Mat, dst: &mut Mat, side: usize) -> Result<()> {
    let window = Window::centred([side; 2], Border { mode: BorderMode::Replicate, isolated: true });
    let sorts_more = src.context()?.class() == DeviceClass::Cpu && src.channels() <= 4;
    let most_sorted = if sorts_more { CPU_SORTED_SIDE.get().max(MAX_SORTED_SIDE) } else { MAX_SORTED_SIDE };
    match side {
        3 => by_sorting(Arithmetic::of(&MEDIAN_OF_NINE), Form::Plain, &NINE_BLOCK, window, src, dst),
        _ if side <= most_sorted => by_sorting(Network { side }, Form::Ranked, &NETWORK_BLOCK, window, src, dst),
        _ => window.write(src, dst, src.sizes(), src.depth(), |_, dst| by_histograms(src, dst, side)),
    }
}

fn by_sorting(
    function: impl Variant,
    form: Form,
    block: &'static Block,
    window: Window,
    src: &Mat,
    dst: &mut Mat,
) -> Result<()> {
    let work = Numeric::from(src.depth());
    let stencil = Stencil { function, work, form, window, scale: Scale::Same, block, parameters: NO_PARAMETERS };
    stencil.apply(src, dst, src.sizes(), src.depth())
}

fn by_histograms(src: &Mat, dst: &Mat, side: usize) -> Result<()> {
    let (context, mut arguments) = (src.context()?, Arguments::new());
    let count = Numeric::bits(((side * side).ilog2() as usize / 8 + 1).next_power_of_two());
    arguments.input(src).output(dst).size_of(dst).int(src.channels()).int(side);
    let longest_band = MAX_BAND_ROWS.get().max(2 * side);
    if context.class() == DeviceClass::Cpu && side <= MAX_COLUMN_SIDE {
        let variant = ([("COUNT_T", count)], [("STRIP_PIXELS", STRIP_PIXELS), ("MAX_SIDE", MAX_COLUMN_SIDE)]);
        let items = [src.cols().div_ceil(STRIP_PIXELS) * src.channels(), src.rows().div_ceil(longest_band)];
        return context.builtin(&HISTOGRAM, "median", &variant)?.launch(
            context,
            &arguments,
            Grid::covering(items, [1, 1]),
        );
    }
    // A bin of every item together fills the 32 banks of local memory, where there is room for that.
    let facts = context.device().facts();
    let most = (128.min(facts.usable_local_bytes() / 256) / count.bytes()).min(facts.max_work_group_size);
    let items = 1usize << most.ilog2();
    let kernel = context.builtin(&HISTOGRAM, "median", &([("COUNT_T", count)], [("ITEMS", items)]))?;
    let bands = WANTED_GROUPS.get().div_ceil(src.row_elements().div_ceil(items));
    let band = src.rows().div_ceil(bands).clamp(side, longest_band);
    kernel.launch(context, &arguments, Grid::covering([src.row_elements(), src.rows().div_ceil(band)], [items, 1]))
}
