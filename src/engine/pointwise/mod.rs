//! Work where each output pixel depends on the same pixel of the inputs alone.
//!
//! An operator gives a formula: an OpenCL C function that touches no image memory. Its parameters come in the order in
//! which the `Map` was given them, and it sees `work_t` and `result_t`. There are two forms:
//!
//! ```c
//! result_t add(work_t a, work_t b);                               // `write`: called for each channel
//! void gray(const work_t *bgr, int blue_weight, result_t *gray);  // `write_pixels`: for each pixel, outputs last
//! ```

mod chain;
mod isolation;
mod plan;
mod schedule;

use smallvec::SmallVec;

pub(crate) use self::chain::{Chain, Lanes};
pub(crate) use self::plan::list;
use self::plan::{Form, MaskUse, Parameter, Plan};
use super::copy::duplicate;
use super::numeric::Numeric;
use crate::error::{Result, require};
use crate::runtime::{Access, Arguments, Context, Source, Table, recording};
use crate::{Depth, Mat, Scalar, Type};

/// An operand that is a matrix, or one value for each channel.
#[derive(Clone, Copy, Debug)]
pub enum Operand<'a> {
    Mat(&'a Mat),
    Scalar(Scalar),
}

impl<'a> From<&'a Mat> for Operand<'a> {
    fn from(mat: &'a Mat) -> Self {
        Self::Mat(mat)
    }
}

impl From<Scalar> for Operand<'_> {
    fn from(scalar: Scalar) -> Self {
        Self::Scalar(scalar)
    }
}

#[derive(Clone, Copy)]
enum Given<'a> {
    Input(&'a Mat),
    Scalar(Scalar),
    Constant(Numeric, f64),
    Table(&'a Mat),
    CachedTable(Numeric, &'a Table),
}

/// A formula and what it is applied to. The operator has checked that all the matrices have one size.
pub(crate) struct Map<'a> {
    plan: Plan,
    given: SmallVec<[Given<'a>; 6]>,
    mask: Option<&'a Mat>,
    shape: Option<&'a Mat>,
    /// The matrices' depth, if the formula sees their bits and not their values.
    bits_of: Option<Depth>,
}

impl<'a> Map<'a> {
    /// Applies `function` of `source`, with the inputs converted to `work`.
    pub fn new(source: &'static Source, function: &'static str, work: Numeric) -> Self {
        Self { plan: Plan::new(source, function, work), given: SmallVec::new(), mask: None, shape: None, bits_of: None }
    }

    /// Applies `function` to the bits of the matrices, as integers of their size. `work_t` has the size of `depth`, to
    /// which a scalar is first converted.
    pub fn on_bits(source: &'static Source, function: &'static str, depth: Depth) -> Self {
        Self { bits_of: Some(depth), ..Self::new(source, function, Numeric::bits(depth.bytes())) }
    }

    pub fn input(&mut self, mat: &'a Mat) -> &mut Self {
        self.shape.get_or_insert(mat);
        self.give(Given::Input(mat))
    }

    /// A scalar reaches the formula as a matrix would, converted to `work_t`.
    pub fn operand(&mut self, operand: Operand<'a>) -> &mut Self {
        match operand {
            Operand::Mat(mat) => self.input(mat),
            Operand::Scalar(scalar) => self.give(Given::Scalar(scalar)),
        }
    }

    /// One `work_t` for the whole image.
    pub fn constant(&mut self, value: f64) -> &mut Self {
        self.constant_of(self.plan.work, value)
    }

    /// The same in another type.
    pub fn constant_of(&mut self, numeric: Numeric, value: f64) -> &mut Self {
        self.give(Given::Constant(numeric, value))
    }

    /// A `__global const` pointer to the elements of a continuous matrix, such as a look-up table or a statistic that
    /// an earlier kernel left on the device.
    pub fn table(&mut self, table: &'a Mat) -> &mut Self {
        self.give(Given::Table(table))
    }

    /// The same for a table from the context's cache.
    pub fn cached_table(&mut self, numeric: Numeric, table: &'a Table) -> &mut Self {
        self.give(Given::CachedTable(numeric, table))
    }

    /// The formula's `result_t`, which is `work_t` otherwise. The engine saturates it to the output's depth.
    pub fn returning(&mut self, result: Numeric) -> &mut Self {
        self.plan.result = result;
        self
    }

    /// A macro for the formula, from a small fixed set of values.
    pub fn define(&mut self, name: &'static str, value: i32) -> &mut Self {
        self.plan.defines.push((name, value));
        self
    }

    /// Writes only where the 8-bit mask is not 0; a newly allocated output is 0 elsewhere.
    pub fn mask(&mut self, mask: Option<&'a Mat>) -> &mut Self {
        self.mask = mask;
        self
    }

    /// Says that the formula's arithmetic takes longer than its memory traffic. Longer runs then spread the indexing.
    pub fn costly(&mut self) -> &mut Self {
        self.plan.is_costly = true;
        self
    }

    /// Says that the formula is dozens of operations, too many for a pipeline to repeat in a filter's loads.
    pub fn long(&mut self) -> &mut Self {
        self.plan.is_long = true;
        self
    }

    /// Reads the inputs from their last column or row back. They are 2-D, and there is no mask.
    pub fn mirrored(&mut self, columns: bool, rows: bool) -> &mut Self {
        self.plan.mirrors = [columns, rows];
        self
    }

    /// The size and channels of the output, for a formula with no input matrix.
    pub fn shaped_like(&mut self, mat: &'a Mat) -> &mut Self {
        self.shape = Some(mat);
        self
    }

    fn give(&mut self, given: Given<'a>) -> &mut Self {
        self.given.push(given);
        self
    }

    fn shape(&self) -> &'a Mat {
        self.shape.expect("a map has an input or a shape")
    }

    fn stored_as(&self, mat: &Mat) -> Numeric {
        if self.bits_of.is_some() { Numeric::bits(mat.depth().bytes()) } else { mat.depth().into() }
    }

    /// Applies the formula to each element. The output has the inputs' channels.
    pub fn write(&mut self, dst: &mut Mat, depth: Depth) -> Result<()> {
        let element = self.shape().element().with_depth(depth);
        let channels = element.channels();
        let varies = |given: &Given| matches!(given, Given::Scalar(scalar) if !scalar.is_uniform(channels));
        let has_varying_scalar = self.given.iter().any(varies);
        require!(
            channels <= 4 || !has_varying_scalar,
            "the scalar has 4 different values; for {channels} channels it must have one value throughout"
        );
        let spread;
        let mut mask = self.mask;
        if let Some(narrow) = mask.filter(|mask| channels > 4 && mask.channels() == 1 && !mask.is_empty()) {
            spread = schedule::spread_mask(narrow, channels)?;
            mask = Some(&spread);
        }
        // Where channels make no difference they are plain columns, and all counts share one program.
        let keeps_pixels =
            self.plan.mirrors[0] || has_varying_scalar || mask.is_some_and(|mask| mask.channels() != channels);
        self.plan.form = if keeps_pixels { Form::Channels } else { Form::Elements };
        self.run(&mut [(dst, element)], mask)
    }

    /// Applies the formula to each pixel, for outputs of any channels.
    pub fn write_pixels(&mut self, outputs: &mut [(&mut Mat, Type)]) -> Result<()> {
        self.plan.form = Form::Pixels;
        self.run(outputs, self.mask)
    }

    /// Applies a formula of the pixel form to each element, for several outputs with the inputs' channels.
    pub fn write_elements(&mut self, outputs: &mut [(&mut Mat, Type)]) -> Result<()> {
        self.plan.form = Form::ElementsAsPixels;
        self.run(outputs, None)
    }

    /// Lines up the channels of all the inputs, and deals them out to the outputs in order. No formula is called.
    pub fn write_regrouped(&mut self, outputs: &mut [(&mut Mat, Type)]) -> Result<()> {
        self.plan.form = Form::Regrouped;
        self.run(outputs, None)
    }

    fn run(&mut self, outputs: &mut [(&mut Mat, Type)], mask: Option<&Mat>) -> Result<()> {
        let shape = self.shape();
        if shape.is_empty() {
            return outputs.iter_mut().try_for_each(|(dst, element)| dst.create(shape.sizes(), *element));
        }
        let context = shape.context()?;
        let mut results = SmallVec::<[Mat; 2]>::new();
        for (dst, element) in outputs.iter() {
            results.push(dst.fitted(context, shape.sizes(), *element)?);
        }
        let is_fresh = |index: usize| !outputs[index].0.fits(shape.sizes(), outputs[index].1);
        // The matrices that the kernel walks: inputs, the mask, the outputs' old values, then the outputs.
        let mut walked = SmallVec::<[Mat; 4]>::new();
        let mut constants = Arguments::new();
        self.add_parameters(&results, &mut walked, &mut constants)?;
        if let Some(mask) = mask {
            walked.push(self.plan.apart(mask, &results)?);
            let keeps: SmallVec<_> = (0..results.len()).map(|index| !is_fresh(index)).collect();
            walked.extend(results.iter().zip(&keeps).filter(|(_, keeps)| **keeps).map(|(old, _)| old.clone()));
            self.plan.mask = Some(MaskUse { channels: self.plan.channels_of(mask), keeps });
        }
        for result in &results {
            self.plan.outputs.push((self.stored_as(result), self.plan.channels_of(result)));
            walked.push(result.clone());
        }
        self.check_supported(context)?;
        if recording::is_active() && !self.plan.is_mirrored() && !self.plan.is_wide() {
            recording::keep(Chain::of(context, self.plan.clone(), walked.to_vec(), constants)?)?;
        } else {
            schedule::launch(context, self.plan.traits(), &self.plan, &mut walked, &constants)?;
        }
        outputs.iter_mut().zip(results).for_each(|((dst, _), result)| **dst = result);
        Ok(())
    }

    fn add_parameters(
        &mut self,
        results: &[Mat],
        walked: &mut SmallVec<[Mat; 4]>,
        constants: &mut Arguments,
    ) -> Result<()> {
        for given in &self.given {
            let parameter = match *given {
                Given::Input(mat) => {
                    walked.push(self.plan.apart(mat, results)?);
                    Parameter::Input(self.stored_as(mat), self.plan.channels_of(mat))
                }
                Given::Scalar(scalar) => {
                    constants.bytes(&self.bits_of.map_or(self.plan.work, Numeric::from).encode(scalar.val));
                    Parameter::Scalar
                }
                Given::Constant(numeric, value) => {
                    constants.number(numeric, value);
                    Parameter::Constant(numeric)
                }
                Given::CachedTable(numeric, table) => {
                    constants.table(table.clone()).value(0i64);
                    Parameter::Table(numeric)
                }
                Given::Table(table) => {
                    let is_usable = table.is_continuous() && !results.iter().any(|result| result.may_overlap(table));
                    let table = if is_usable { table.clone() } else { duplicate(table)? };
                    let first = table.offset_bytes() / table.depth().bytes();
                    constants.buffer(Some(table.buffer()?), Access::Read).value(first as i64);
                    Parameter::Table(self.stored_as(&table))
                }
            };
            self.plan.parameters.push(parameter);
        }
        Ok(())
    }

    fn check_supported(&self, context: &Context) -> Result<()> {
        self.plan.numerics().try_for_each(|numeric| numeric.check_supported(context))
    }
}

impl Plan {
    /// An input may be an output, since a pixel is read before it is written; any other overlap needs a copy.
    fn apart(&self, input: &Mat, results: &[Mat]) -> Result<Mat> {
        let clashes = |result: &Mat| result.may_overlap(input) && (self.is_mirrored() || !result.coincides(input));
        if results.iter().any(clashes) { duplicate(input) } else { Ok(input.clone()) }
    }
}
