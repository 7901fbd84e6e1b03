//! Integral images. The result has a row and a column more than the input, and shares no memory with it.

use super::{scan_down, sum_numeric};
use crate::engine::grid::{group_items, groups_of};
use crate::engine::numeric::Numeric;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, Variant, source};
use crate::{Mat, Result};

static INTEGRAL: Source = source!("common/words.cl", "engine/scan/terms.cl", "engine/scan/integral.cl");
static DIAGONALS: Source = source!("engine/scan/terms.cl", "engine/scan/diagonals.cl");

/// GPU: the bytes in a row of a group's tile, and the most groups across the image.
static TILE_BYTES: Tunable = Tunable::new("integral.tile_bytes", 512);
static MAX_SPANS: Tunable = Tunable::new("integral.spans", 16);
/// `SIDE` in the kernel.
const GPU_BAND_ROWS: usize = 16;
const CPU_BAND_PIXELS: usize = 1 << 17;
const CPU_DIAGONALS: usize = 512;

fn terms(src: &Mat, dst: &Mat, is_squared: bool) -> Result<impl Variant + use<>> {
    let types = [("T", Numeric::from(src.depth())), ("SUM_T", sum_numeric(dst.depth()))];
    types[1].1.check_supported(src.context()?)?;
    Ok((types, [("IS_SQUARED", u8::from(is_squared))]))
}

/// Fills `dst` with the sum of the elements, or of their squares, above and to the left of each place.
pub(crate) fn integrate(src: &Mat, dst: &Mat, is_squared: bool) -> Result<()> {
    let (context, rows, cols, channels) = (src.context()?, src.rows(), src.cols(), src.channels());
    let (tile_cols, max_spans) = (TILE_BYTES.get() / dst.depth().bytes(), MAX_SPANS.get());
    let shape =
        [("CHANNELS", if channels <= 4 { channels } else { 0 }), ("GROUP", tile_cols), ("MAX_SPANS", max_spans)];
    let kernel = context.builtin(&INTEGRAL, "integrate", &(terms(src, dst, is_squared)?, shape))?;
    let (items, band_rows, span_cols, planes) = match context.class() {
        DeviceClass::Gpu => {
            let together = if channels <= 4 { channels } else { 1 };
            let width = group_items(context, &kernel).min(tile_cols) / together / GPU_BAND_ROWS * GPU_BAND_ROWS;
            (width * together, GPU_BAND_ROWS, cols.div_ceil(max_spans).next_multiple_of(width), channels / together)
        }
        DeviceClass::Cpu => {
            let bands = (src.total() / CPU_BAND_PIXELS).clamp(1, context.device().facts().compute_units);
            (1, rows.div_ceil(bands).max(GPU_BAND_ROWS), cols, 1)
        }
    };
    let (bands, spans) = (rows.div_ceil(band_rows), cols.div_ceil(span_cols));
    let bottoms = Mat::allocate(context, &[bands - 1, cols], dst.element())?;
    let lefts = Mat::allocate(context, &[rows, spans - 1], dst.element())?;
    let pass = |is_final: bool| {
        let mut arguments = Arguments::new();
        arguments.input(src).size_of(src).int(channels).int(band_rows).int(span_cols).int(spans);
        arguments.output(&bottoms).scratch(&lefts).output(dst).int(is_final.into());
        kernel.launch(context, &arguments, groups_of(items, bands * spans * planes))
    };
    if bands * spans > 1 {
        pass(false)?;
    }
    if bands > 2 {
        scan_down(&bottoms)?;
    }
    pass(true)
}

/// Fills `dst` with the sum over the right-angled triangle that has its tip above and to the left of each place, and
/// widens upward. Each triangle is the one above it and two diagonals.
pub(crate) fn integrate_tilted(src: &Mat, dst: &Mat) -> Result<()> {
    let context = src.context()?;
    let (width, batch, group) = match context.class() {
        DeviceClass::Gpu => (1, 16, 32),
        DeviceClass::Cpu => (CPU_DIAGONALS, 1, 1),
    };
    let variant = (terms(src, dst, false)?, [("WIDTH", width), ("BATCH", batch)]);
    let kernel = context.builtin(&DIAGONALS, "scan_diagonals", &variant)?;
    let grid = kernel.grid([((dst.cols() + src.rows()) * src.channels()).div_ceil(width), 1], [group, 1]);
    for falls_right in [1, 0] {
        kernel.launch(
            context,
            Arguments::new().input(src).size_of(src).int(src.channels()).output(dst).int(falls_right),
            grid,
        )?;
    }
    scan_down(dst)
}
