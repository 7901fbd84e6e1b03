//! The launches of a pipeline, and the memory that each run gives them.

use std::collections::HashMap;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::engine::copy::{copy, duplicate};
use crate::engine::fusion::identity;
use crate::error::{Result, require};
use crate::runtime::recording::Launch;
use crate::runtime::{Access, Buffer, Context};
use crate::{Mat, Scalar, set_to};

/// A buffer of the recording.
struct Slot {
    origin: Origin,
    context: Context,
    bytes: usize,
    is_written: bool,
    /// The launch after which its memory returns to the pool, for a later intermediate to take.
    last_use: usize,
}

enum Origin {
    Input,
    /// It existed before the recording, and each run uses it as it is then.
    Captured(Arc<Buffer>),
    Made,
}

/// A matrix of the recording: its layout, with no memory, and its slot unless it is empty.
struct Place(Mat, Option<usize>);

/// A launch without its buffers, and for each of them the argument's index, the slot and the access.
struct Step(Launch, Vec<(usize, usize, Access)>);

pub(super) struct Tape {
    slots: Vec<Slot>,
    inputs: Vec<Place>,
    steps: Vec<Step>,
    outputs: Vec<Place>,
}

/// The buffer that each slot has in one run.
type Bound = SmallVec<[Option<Arc<Buffer>>; 12]>;

impl Tape {
    pub fn new(inputs: &[Mat], launches: Vec<Launch>, outputs: &[Mat]) -> Result<Self> {
        let (mut slots, mut known) = (Vec::new(), HashMap::new());
        let mut find = |buffer: &Arc<Buffer>, is_input: bool, access: Access, step: usize| {
            let index = *known.entry(Arc::as_ptr(buffer)).or_insert(slots.len());
            if index == slots.len() {
                let origin = match buffer.has_memory() {
                    _ if is_input => Origin::Input,
                    true => Origin::Captured(buffer.clone()),
                    false => Origin::Made,
                };
                let (context, bytes) = (buffer.context().clone(), buffer.capacity());
                slots.push(Slot { origin, context, bytes, is_written: false, last_use: step });
            }
            slots[index].is_written |= access != Access::Read;
            slots[index].last_use = slots[index].last_use.max(step);
            index
        };
        let mut places = |mats: &[Mat], is_input: bool| -> Result<Vec<Place>> {
            let place = |mat: &Mat| {
                let buffer = mat.buffer().ok();
                buffer.map_or(Ok(()), |buffer| buffer.check_usable(Access::Read))?;
                Ok(Place(mat.moved_to(None), buffer.map(|buffer| find(buffer, is_input, Access::Read, usize::MAX))))
            };
            mats.iter().map(place).collect()
        };
        let (inputs, outputs) = (places(inputs, true)?, places(outputs, false)?);
        // The launches keep their buffers until all are known, so that no two share an address.
        let mut steps = Vec::new();
        for (step, launch) in launches.iter().enumerate() {
            let (mut bare, mut buffers) = (launch.clone(), Vec::new());
            for (index, buffer, access) in launch.arguments.buffers() {
                buffers.push((index, find(buffer, false, access, step), access));
                bare.arguments.set_buffer(index, None, access);
            }
            steps.push(Step(bare, buffers));
        }
        Ok(Self { slots, inputs, steps, outputs })
    }

    pub fn launches(&self) -> usize {
        self.steps.len()
    }

    pub fn output_count(&self) -> usize {
        self.outputs.len()
    }

    pub fn writes_input(&self, index: usize) -> bool {
        self.inputs.get(index).and_then(|input| input.1).is_some_and(|slot| self.slots[slot].is_written)
    }

    pub fn check_inputs(&self, inputs: &[Mat]) -> Result<()> {
        let (given, recorded) = (inputs.len(), self.inputs.len());
        require!(given == recorded, "there are {given} inputs; the pipeline has {recorded}");
        for (index, (input, Place(layout, slot))) in inputs.iter().zip(&self.inputs).enumerate() {
            let Some(slot) = slot else {
                require!(input.is_empty(), "input {index} is {input}; it must be empty, as it was when recorded");
                continue;
            };
            require!(
                !input.is_empty() && (input.sizes(), input.element()) == (layout.sizes(), layout.element()),
                "input {index} is {input}; it must have the recorded sizes {:?} and type {}",
                layout.sizes(),
                layout.element()
            );
            require!(
                input.is_laid_out_as(layout),
                "input {index} is not the same part of its buffer as when recorded; a view needs a recording of its own, or a copy"
            );
            require!(
                *input.context()? == self.slots[*slot].context,
                "input {index} belongs to another context; it must belong to the one that it was recorded in"
            );
        }
        Ok(())
    }

    fn bind(&self, inputs: &[Mat]) -> Result<Bound> {
        let captured =
            |slot: &Slot| if let Origin::Captured(buffer) = &slot.origin { Some(buffer.clone()) } else { None };
        let mut bound: Bound = self.slots.iter().map(captured).collect();
        for (input, Place(_, slot)) in inputs.iter().zip(&self.inputs) {
            if let Some(slot) = *slot {
                bound[slot] = Some(input.buffer()?.clone());
            }
        }
        Ok(bound)
    }

    /// The inputs were recorded as apart from everything else. Also refuses here what a launch would refuse halfway.
    fn check_bound(&self, bound: &Bound) -> Result<()> {
        let given = || self.slots.iter().zip(bound).filter_map(|(slot, buffer)| Some((slot, buffer.as_ref()?)));
        for (slot, buffer) in given() {
            buffer.check_usable(if slot.is_written { Access::ReadWrite } else { Access::Read })?;
            let clashes = |(other, its): (&Slot, &Arc<Buffer>)| {
                !std::ptr::eq(slot, other) && (slot.is_written || other.is_written) && identity(its) == identity(buffer)
            };
            require!(
                !matches!(slot.origin, Origin::Input) || !given().any(clashes),
                "an input shares its buffer with another matrix of the pipeline, which writes one of them; they must be apart"
            );
        }
        Ok(())
    }

    pub fn run(&self, inputs: &[Mat], outputs: &mut [Mat]) -> Result<()> {
        let mut bound = self.bind(inputs)?;
        self.check_bound(&bound)?;
        for (output, Place(layout, slot)) in outputs.iter().zip(&self.outputs) {
            let Some(slot) = slot.filter(|_| output.fits(layout.sizes(), layout.element())) else { continue };
            let (buffer, Slot { context, bytes, .. }) = (output.buffer()?, &self.slots[slot]);
            buffer.check_usable(Access::Write)?;
            require!(buffer.context() == context, "an output belongs to another context; it must be the pipeline's");
            let is_whole = output.is_laid_out_as(layout) && output.is_continuous() && output.span() == (0..*bytes);
            if is_whole && bound[slot].is_none() && !bound.iter().flatten().any(|other| output.is_in(other)) {
                bound[slot] = Some(buffer.clone());
            }
        }
        self.launch(&mut bound)?;
        let mut results = SmallVec::<[Mat; 4]>::new();
        for Place(layout, slot) in &self.outputs {
            results.push(layout.moved_to(slot.map(|slot| self.memory(&mut bound, slot)).transpose()?));
        }
        // A result that could not be made in place is copied, once no other such copy can overwrite it.
        let is_copied =
            |output: &Mat, result: &Mat| output.fits(result.sizes(), result.element()) && !output.is_same_as(result);
        for index in 0..results.len() {
            if outputs
                .iter()
                .zip(&results)
                .any(|(output, own)| is_copied(output, own) && output.may_overlap(&results[index]))
            {
                results[index] = duplicate(&results[index])?;
            }
        }
        for (output, result) in outputs.iter_mut().zip(results) {
            if is_copied(output, &result) { copy(&result, output, None)? } else { *output = result }
        }
        Ok(())
    }

    fn memory<'a>(&self, bound: &'a mut Bound, slot: usize) -> Result<&'a Arc<Buffer>> {
        match &mut bound[slot] {
            Some(buffer) => Ok(buffer),
            none => Ok(none.insert(Arc::new(Buffer::allocate(&self.slots[slot].context, self.slots[slot].bytes)?))),
        }
    }

    fn launch(&self, bound: &mut Bound) -> Result<()> {
        for (step, Step(launch, buffers)) in self.steps.iter().enumerate() {
            let mut arguments = launch.arguments.clone();
            for &(index, slot, access) in buffers {
                arguments.set_buffer(index, Some(self.memory(bound, slot)?), access);
            }
            launch.kernel.launch(&launch.context, &arguments, launch.grid)?;
            buffers
                .iter()
                .filter(|buffer| self.slots[buffer.1].last_use == step)
                .for_each(|buffer| bound[buffer.1] = None);
        }
        Ok(())
    }

    /// A run with zeros for the inputs, and copies of whatever else it writes.
    pub fn rehearse(&self) -> Result<()> {
        let mut bound = self.bind(&[])?;
        for (index, slot) in self.slots.iter().enumerate() {
            match &slot.origin {
                Origin::Input => {
                    set_to(&mut Mat::of_bytes(self.memory(&mut bound, index)?.clone())?, Scalar::default(), None)?
                }
                Origin::Captured(buffer) if slot.is_written => {
                    bound[index] = Some(duplicate(&Mat::of_bytes(buffer.clone())?)?.buffer()?.clone())
                }
                _ => {}
            }
        }
        self.launch(&mut bound)?;
        self.steps.iter().try_for_each(|step| step.0.context.queue().finish())
    }
}
