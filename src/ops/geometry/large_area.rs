//! `INTER_AREA` where an output covers more pixels than the sampling engine's square.

use super::resize_tables::{Axis, Rule, Span};
use crate::engine::copy::write_apart;
use crate::engine::numeric::Numeric;
use crate::runtime::{Arguments, Defines, DeviceClass, Source, Variant, source};
use crate::{Depth, Mat, Result, Type};

static LARGE_AREA: Source = source!("ops/geometry/box_mean.cl", "ops/geometry/large_area.cl");

#[derive(Hash)]
struct Plan {
    depth: Depth,
    is_box: bool,
    /// The elements for a work-item of the column pass, and the distance between them.
    run: usize,
    stride: usize,
}

impl Plan {
    /// The depth of the columns' sums, and the type of a whole output's.
    fn sums(&self) -> (Depth, Numeric) {
        match self.depth {
            _ if self.is_box => (Depth::S32, Numeric::Long),
            Depth::F64 => (Depth::F64, Numeric::Double),
            _ => (Depth::F32, Numeric::Float),
        }
    }
}

impl Variant for Plan {
    fn write(&self, out: &mut Defines) {
        let (pixel, (sum, total)) = (Numeric::from(self.depth), self.sums());
        out.line(format_args!(
            "typedef {pixel} pixel_t;\ntypedef {} sum_t;\ntypedef {total} total_t;",
            Numeric::from(sum)
        ));
        out.define("TO_PIXEL(value)", Numeric::float_for(&[self.depth]).convert(pixel, "value"));
        [("IS_BOX", self.is_box.into()), ("RUN", self.run), ("STRIDE", self.stride)].write(out);
    }
}

/// The pixels under an output, and the inverse of that.
pub(super) fn box_pixels([x, y]: [Axis; 2]) -> [f32; 2] {
    let count = x.step().round() as f32 * y.step().round() as f32;
    [count, 1.0 / count]
}

pub(super) fn shrink_in_two_passes(src: &Mat, dst: &mut Mat, axes: [Axis; 2], rule: Rule) -> Result<()> {
    let (context, [x, y]) = (src.context()?, axes);
    Numeric::from(src.depth()).check_supported(context)?;
    // A column's exact sum must fit an int.
    let fits = y.longest_span() <= i32::MAX as usize >> (8 * src.depth().bytes().min(2));
    let rule = if fits { rule } else { Rule::Covered };
    let (run, stride, group) = if context.class() == DeviceClass::Cpu { (1024, 1, [1, 1]) } else { (4, 32, [64, 1]) };
    let plan = Plan { depth: src.depth(), is_box: matches!(rule, Rule::Boxed), run, stride };
    let spans = context.table_for(("area spans", axes, rule), || {
        let encode = |Span { first, count, head, body, tail }| {
            [first as u32, count as u32, (head as f32).to_bits(), (body as f32).to_bits(), (tail as f32).to_bits()]
        };
        axes.iter().flat_map(|axis| (0..axis.length).map(move |index| axis.span(index, rule))).map(encode).collect()
    })?;
    let sums = Mat::allocate(context, &[y.length, src.cols()], Type::of(plan.sums().0, src.channels())?)?;
    let (sum_columns, sum_rows) =
        (context.builtin(&LARGE_AREA, "sum_columns", &plan)?, context.builtin(&LARGE_AREA, "sum_rows", &plan)?);
    let pass = |from: &Mat, to: &Mat| {
        let mut arguments = Arguments::new();
        arguments.input(from).output(to).int(y.length).int(to.row_elements()).table(spans.clone()).int(x.length);
        arguments
    };
    // The second pass reads only the sums, so `dst` may overlap `src`.
    write_apart(
        dst,
        src,
        &[y.length, x.length],
        src.element(),
        |_| Ok(false),
        |dst| {
            let items = src.row_elements().div_ceil(run * stride) * stride;
            sum_columns.launch(context, &pass(src, &sums), sum_columns.grid([items, y.length], group))?;
            let grid = sum_rows.grid([dst.row_elements(), y.length], [64, 1]);
            sum_rows.launch(context, pass(&sums, dst).int(src.channels()).value(box_pixels(axes)), grid)
        },
    )
}
