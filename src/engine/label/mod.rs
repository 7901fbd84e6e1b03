//! Connected components of a one-channel image whose elements have the type `T`. An operator gives its rule:
//!
//! ```c
//! typedef ... parameters_t;
//! bool is_member(T pixel, parameters_t parameters);
//! bool are_joined(T one, T other, parameters_t parameters);  // symmetric; matters only for two members
//! ```
//!
//! One launch turns the rule into bit planes of links, and one joins the runs in them by union-find. Nothing after the
//! first reads the image, so any output may overlap it.

use super::copy::zeros;
use super::grid::index_grid;
use super::numeric::Numeric;
use super::select::Marks;
use crate::error::require;
use crate::runtime::{Arguments, Context, Defines, DeviceClass, Kernel, Source, Tunable, Variant, source};
use crate::{Depth, Mat, Result, Type};

static PRELUDE: Source = source!("common/bits.cl", "common/words.cl", "engine/indices.cl");
static RUNS: Source = source!("engine/label/union_find.cl", "engine/label/runs.cl");
static LINK: Source = source!("engine/label/link.cl");
static UNITE: Source = source!("engine/label/unite.cl");
static NUMBER: Source = source!("engine/label/number.cl");
static MEASURE: Source = source!("engine/label/measure.cl");

static GROUP_WORDS: Tunable = Tunable::new("label.group_words", 8);
static GROUP_ROWS: Tunable = Tunable::new("label.group_rows", 16);
static MEASURED_ROWS: Tunable = Tunable::new("label.measured_rows", 4);
const CPU_BAND_ROWS: usize = 64;
/// Sums within a tile are 32 bits wide.
const CPU_MEASURED_WORDS: usize = 128;
/// The nodes are one row of a matrix.
const MAX_NODES: usize = 1 << 30;

/// Which neighbours may be joined, and the order of the labels.
#[derive(Clone, Copy, Hash, PartialEq)]
pub(crate) enum Neighbours {
    /// Labels follow the components' first pixels in row order.
    Four,
    Eight,
    /// Labels follow the components' first 2x2 blocks.
    EightByBlocks,
}

impl Neighbours {
    fn rows_per_line(self) -> usize {
        1 + usize::from(self == Self::EightByBlocks)
    }
}

impl Variant for Neighbours {
    fn write(&self, out: &mut Defines) {
        [("HAS_DIAGONALS", usize::from(*self != Self::Four)), ("BY_BLOCKS", self.rows_per_line() - 1)].write(out);
        out.define("BAND_ROWS", CPU_BAND_ROWS);
        out.include(&RUNS);
    }
}

#[derive(Hash)]
struct Included(&'static Source);

impl Variant for Included {
    fn write(&self, out: &mut Defines) {
        out.include(self.0);
    }
}

/// An image's components, on the device.
pub(crate) struct Components {
    links: Mat,
    parents: Mat,
    cols: usize,
    neighbours: Neighbours,
}

impl Components {
    /// `parameters` are the bytes of the rule's `parameters_t`.
    pub fn find(src: &Mat, rule: &'static Source, parameters: &[u8], neighbours: Neighbours) -> Result<Self> {
        let (context, rows, cols, numeric) = (src.context()?, src.rows(), src.cols(), Numeric::from(src.depth()));
        let nodes = rows.next_multiple_of(neighbours.rows_per_line()) * cols;
        require!(nodes <= MAX_NODES, "the image is {src}; it may have at most {MAX_NODES} pixels");
        numeric.check_supported(context)?;
        let planes = Type::of(Depth::S32, if neighbours == Neighbours::Four { 3 } else { 5 })?;
        let links = Mat::allocate(context, &[rows, cols.div_ceil(32)], planes)?;
        let parents = Mat::allocate(context, &[1, nodes], Type::single(Depth::S32))?;
        let components = Self { links, parents, cols, neighbours };
        let link = components.kernel(&LINK, "link_pixels", ([("T", numeric)], Included(rule)))?;
        components.launch_on_words(&link, components.forest().input(src).bytes(parameters))?;
        components.launch_on_words(&*components.uniting("unite_runs", Depth::S32)?, &components.forest())?;
        Ok(components)
    }

    /// A CV_32S image of the area of each pixel's component, or `enough` if that is less; 0 for other pixels. Never
    /// waits.
    pub fn areas(self, enough: u32) -> Result<Mat> {
        let areas = Mat::allocate(self.context()?, &[self.links.rows(), self.cols], Type::single(Depth::S32))?;
        self.launch_on_words(&*self.uniting("add_areas", Depth::S32)?, self.forest().value(enough))?;
        self.paint(&areas, enough)?;
        Ok(areas)
    }

    /// Gives the components their labels, from 1.
    pub fn number(self) -> Result<Labels> {
        let rows_per_line = self.neighbours.rows_per_line();
        let nodes = [self.links.rows().div_ceil(rows_per_line), self.cols * rows_per_line];
        let roots = Marks::find(self.context()?, &NUMBER, self.neighbours, self.forest(), nodes, 32)?;
        roots.list(&self.parents)?;
        Ok(Labels { components: self, roots })
    }

    fn context(&self) -> Result<&Context> {
        self.links.context()
    }

    /// The parameters `FOREST`.
    fn forest(&self) -> Arguments {
        let mut arguments = Arguments::new();
        arguments.scratch(&self.links).scratch(&self.parents).int(self.links.rows()).int(self.cols);
        arguments
    }

    fn kernel(&self, source: &'static Source, entry: &str, variant: impl Variant) -> Result<std::sync::Arc<Kernel>> {
        self.context()?.builtin(source, entry, &((Included(&PRELUDE), self.neighbours), variant))
    }

    fn uniting(&self, entry: &str, painted: Depth) -> Result<std::sync::Arc<Kernel>> {
        self.kernel(&UNITE, entry, [("DST_T", Numeric::from(painted))])
    }

    fn launch_on_words(&self, kernel: &Kernel, arguments: &Arguments) -> Result<()> {
        self.launch(kernel, arguments, self.links.cols(), [GROUP_WORDS.get(), GROUP_ROWS.get()])
    }

    fn launch(&self, kernel: &Kernel, arguments: &Arguments, gpu_across: usize, gpu_group: [usize; 2]) -> Result<()> {
        let (context, rows) = (self.context()?, self.links.rows());
        let grid = match context.class() {
            DeviceClass::Gpu => kernel.grid([gpu_across, rows], gpu_group),
            DeviceClass::Cpu => kernel.grid([1, rows.div_ceil(CPU_BAND_ROWS)], [1, 1]),
        };
        kernel.launch(context, arguments, grid)
    }

    fn paint(&self, dst: &Mat, most: u32) -> Result<()> {
        let kernel = self.uniting("paint_values", dst.depth())?;
        self.launch(&kernel, self.forest().output(dst).value(most), self.cols.div_ceil(4), [32, 8])
    }
}

/// Numbered components.
pub(crate) struct Labels {
    components: Components,
    roots: Marks,
}

impl Labels {
    /// Waits for the number of labels, of which 0 is one.
    pub fn count(&self) -> Result<usize> {
        Ok(self.roots.count()? + 1)
    }

    /// Writes each pixel's label to a CV_16U or CV_32S image.
    pub fn paint(&self, dst: &Mat) -> Result<()> {
        self.components.paint(dst, u32::MAX)
    }

    /// Fills a row for each label: of `stats` with its left, top, width, height and area in CV_32S, and of `centroids`
    /// with its mean x and y in CV_64F.
    pub fn measure(&self, stats: &Mat, centroids: &Mat) -> Result<()> {
        let (components, context) = (&self.components, self.components.context()?);
        let tallies = zeros(context, &[stats.rows(), 9], Type::single(Depth::S32))?;
        let (span, group) = match context.class() {
            DeviceClass::Gpu => ([1, MEASURED_ROWS.get()], [GROUP_WORDS.get(), GROUP_ROWS.get()]),
            DeviceClass::Cpu => ([CPU_MEASURED_WORDS, CPU_BAND_ROWS], [1, 1]),
        };
        let items = [components.links.cols().div_ceil(span[0]), components.links.rows().div_ceil(span[1])];
        let (measure, span) = (components.kernel(&MEASURE, "measure_labels", ())?, span.map(|side| side as i32));
        measure.launch(context, components.forest().scratch(&tallies).value(span), measure.grid(items, group))?;
        let (write, mut arguments) = (components.kernel(&MEASURE, "write_measures", ())?, Arguments::new());
        arguments.scratch(&tallies).int(stats.rows()).output(stats).output(centroids);
        write.launch(context, &arguments, index_grid(context, &write, stats.rows()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static NEAR: Source = Source {
        files: &[(
            "near.cl",
            "typedef int parameters_t;
             INLINE bool is_member(T pixel, int most) { return pixel >= 0; }
             INLINE bool are_joined(T one, T other, int most) { return abs(one - other) <= most; }",
        )],
    };

    #[test]
    fn a_rule_joins_neighbours_and_areas_stop_at_enough() {
        // A ramp along the first row, and below it pairs that are apart from it and from each other.
        let pixel = |y: i16, x: i16| match y {
            0 => x,
            _ if x % 3 == 2 => -1,
            _ => 100 * y + x,
        };
        let pixels: Vec<i16> = (0..3).flat_map(|y| (0..69).map(move |x| pixel(y, x))).collect();
        let image = Mat::from_slice(3, 69, Type::single(Depth::S16), &pixels).unwrap();
        let components = Components::find(&image, &NEAR, &1i32.to_ne_bytes(), Neighbours::Four).unwrap();
        let area = |(index, &pixel): (usize, &i16)| if index < 69 { 50 } else { 2 * i32::from(pixel >= 0) };
        let wanted: Vec<i32> = pixels.iter().enumerate().map(area).collect();
        assert_eq!(components.areas(50).unwrap().to_vec::<i32>().unwrap(), wanted);
    }
}
