//! The one launch path, for built-in kernels and users' alike.

use std::ffi::c_void;
use std::fmt;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use opencl3::kernel::*;
use opencl3::types::cl_event;
use parking_lot::Mutex;

use super::api::{OwnedEvent, OwnedKernel, cl, cl_info};
use super::arguments::{Arguments, Slot};
use super::context::Context;
use super::device::Device;
use super::process::Compilation;
use super::queue::Queue;
use super::recording::{self, Launch};
use super::signature::Parameter;
use super::{profile, timer};
use crate::error::{Result, error, require};

/// The work-items of a launch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub dimensions: usize,
    pub global: [usize; 3],
    /// `None` lets the driver choose.
    pub local: Option<[usize; 3]>,
}

impl Grid {
    /// At least `items` work-items in groups of exactly `group`.
    pub fn covering(items: [usize; 2], group: [usize; 2]) -> Self {
        let global = [items[0].next_multiple_of(group[0]), items[1].next_multiple_of(group[1]), 1];
        Self { dimensions: 2, global, local: Some([group[0], group[1], 1]) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?}", &self.global[..self.dimensions])?;
        self.local.map_or(Ok(()), |local| write!(out, " in groups of {:?}", &local[..self.dimensions]))
    }
}

/// What `clGetKernelWorkGroupInfo` says of a kernel.
pub(crate) struct Limits {
    pub work_group_size: usize,
    /// From `reqd_work_group_size`, or zeros.
    pub compiled_size: [usize; 3],
    pub preferred_multiple: usize,
    pub local_memory_bytes: usize,
    pub private_memory_bytes: usize,
    side_limits: [usize; 3],
}

pub(crate) struct Kernel {
    /// Locked from the first argument to the enqueue, since arguments are state of the `cl_kernel`.
    raw: Mutex<OwnedKernel>,
    name: String,
    parameters: Vec<Parameter>,
    limits: Limits,
    has_run: AtomicBool,
    this: Weak<Self>,
    /// Of a built-in kernel: its text after the prelude.
    pub(super) text: OnceLock<String>,
}

impl Kernel {
    pub(super) fn new(parameters: Vec<Parameter>, raw: OwnedKernel, device: &Device) -> Result<Arc<Self>> {
        let (id, facts) = (device.id(), device.facts());
        let count = |name| -> Result<usize> { cl_info!(clGetKernelWorkGroupInfo(raw.0, id, name)) };
        let bytes = |name| -> Result<u64> { cl_info!(clGetKernelWorkGroupInfo(raw.0, id, name)) };
        let limits = Limits {
            work_group_size: count(CL_KERNEL_WORK_GROUP_SIZE)?.min(facts.max_work_group_size),
            compiled_size: cl_info!(clGetKernelWorkGroupInfo(raw.0, id, CL_KERNEL_COMPILE_WORK_GROUP_SIZE))?,
            preferred_multiple: count(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE)?,
            local_memory_bytes: bytes(CL_KERNEL_LOCAL_MEM_SIZE)? as usize,
            private_memory_bytes: bytes(CL_KERNEL_PRIVATE_MEM_SIZE)? as usize,
            side_limits: std::array::from_fn(|side| facts.max_work_item_sizes.get(side).copied().unwrap_or(1)),
        };
        let name = cl_info!(clGetKernelInfo(raw.0, CL_KERNEL_FUNCTION_NAME))?;
        let (raw, has_run, text) = (Mutex::new(raw), false.into(), OnceLock::new());
        Ok(Arc::new_cyclic(|this| Self { raw, name, parameters, limits, has_run, this: this.clone(), text }))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    pub(super) fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// At least `items` work-items, in groups as near to `wanted` as the kernel allows. The kernel must ignore the
    /// items beyond, and work in a group of any shape.
    pub fn grid(&self, items: [usize; 2], wanted: [usize; 2]) -> Grid {
        let Limits { work_group_size, side_limits, .. } = self.limits;
        let width = wanted[0].min(side_limits[0]).min(work_group_size);
        Grid::covering(items, [width, wanted[1].min(side_limits[1]).min(work_group_size / width)])
    }

    /// The local memory of a group: the kernel's own and its arguments'.
    pub fn local_bytes(&self, arguments: &Arguments) -> usize {
        let bytes = |slot: &Slot| if let Slot::Local(bytes) = slot { *bytes } else { 0 };
        arguments.slots.iter().map(bytes).fold(self.limits.local_memory_bytes, usize::saturating_add)
    }

    /// Checks `arguments` against the parameters from `first` on.
    pub fn check_arguments(&self, first: usize, arguments: &Arguments) -> Result<()> {
        let (name, count) = (&self.name, self.parameters.len());
        let end = first.saturating_add(arguments.len());
        require!(end <= count, "kernel {name} has {count} parameters, but is given {end} arguments");
        for (index, (slot, parameter)) in (first..).zip(arguments.slots.iter().zip(&self.parameters[first..])) {
            require!(
                slot.suits(parameter.expected),
                "argument {index} of kernel {name} is {slot}; it must suit the parameter `{parameter}`"
            );
        }
        Ok(())
    }

    fn check_launch(&self, context: &Context, arguments: &Arguments, grid: &Grid) -> Result<()> {
        let (name, limits) = (&self.name, &self.limits);
        self.check_arguments(0, arguments)?;
        if let Some(missing) = self.parameters.get(arguments.len()) {
            let (count, given) = (self.parameters.len(), arguments.len());
            return Err(error!(
                InvalidArgument,
                "kernel {name} has {count} parameters, but is given {given} arguments; `{missing}` is missing"
            ));
        }
        arguments.slots.iter().try_for_each(|slot| slot.check_usable(context))?;
        let (local_bytes, local_limit) = (self.local_bytes(arguments), context.device().facts().local_memory_bytes);
        require!(
            local_bytes <= local_limit,
            "kernel {name} needs {local_bytes} bytes of local memory; the limit is {local_limit}"
        );
        require!(
            limits.compiled_size == [0; 3] || grid.local == Some(limits.compiled_size),
            "the launch is {grid}; kernel {name} requires groups of {:?}",
            limits.compiled_size
        );
        if let Some(local) = grid.local {
            let items = local.iter().fold(1usize, |product, &side| product.saturating_mul(side));
            require!(
                items <= limits.work_group_size && (0..3).all(|side| local[side] <= limits.side_limits[side]),
                "localsize is {:?}; a group of kernel {name} holds at most {} work-items, with sides up to {:?}",
                &local[..grid.dimensions],
                limits.work_group_size,
                limits.side_limits
            );
            require!(
                (0..3).all(|side| grid.global[side].is_multiple_of(local[side])),
                "the launch is {grid}; each global size must be a multiple of the local one"
            );
        }
        Ok(())
    }

    /// Queues the kernel and returns at once.
    pub fn launch(&self, context: &Context, arguments: &Arguments, grid: Grid) -> Result<()> {
        if recording::is_active() {
            return recording::keep(self.recorded(context, arguments, grid)?);
        }
        self.check_launch(context, arguments, &grid)?;
        self.launch_checked(context, &context.queue(), arguments, grid)
    }

    /// The launch as a step of the thread's recording.
    pub fn recorded(&self, context: &Context, arguments: &Arguments, grid: Grid) -> Result<Launch> {
        self.check_launch(context, arguments, &grid)?;
        arguments.record_uses(context)?;
        let kernel = self.this.upgrade().expect("the caller holds it");
        Ok(Launch { context: context.clone(), kernel, arguments: arguments.clone(), grid })
    }

    /// Queues the kernel on another queue, in order with the thread's work before and after it.
    pub fn launch_on(&self, context: &Context, queue: &Queue, arguments: &Arguments, grid: Grid) -> Result<()> {
        let usual = context.queue();
        if queue.raw() == usual.raw() || recording::is_active() {
            return self.launch(context, arguments, grid);
        }
        require!(queue.belongs_to(context.raw()), "queue belongs to another context than kernel {}", self.name);
        self.check_launch(context, arguments, &grid)?;
        let detour = || {
            queue.follow(&usual.mark()?)?;
            self.launch_checked(context, queue, arguments, grid)?;
            queue.mark().and_then(|end| usual.follow(&end)).or_else(|_| queue.finish())
        };
        context.submit(&usual, || arguments.uses(), detour)
    }

    fn launch_checked(&self, context: &Context, queue: &Queue, arguments: &Arguments, grid: Grid) -> Result<()> {
        // A CPU driver compiles again at the first launch, on its own threads.
        if !self.has_run.load(Ordering::Relaxed) && context.device().facts().is_cpu {
            let _compilation = Compilation::begin()?;
            self.submit(context, queue, arguments, grid)?;
            queue.finish_quietly();
            self.has_run.store(true, Ordering::Relaxed);
            return Ok(());
        }
        self.submit(context, queue, arguments, grid)
    }

    fn submit(&self, context: &Context, queue: &Queue, arguments: &Arguments, grid: Grid) -> Result<()> {
        let uses = || arguments.uses();
        let enqueue =
            |event| context.submit(queue, uses, || context.attempt(|| self.enqueue(queue, arguments, &grid, event)));
        if !queue.is_profiled() {
            return enqueue(null_mut());
        }
        let event = OwnedEvent::of(enqueue)?;
        if context.config().profile {
            profile::record(&self.name, &grid, &event)?;
        }
        timer::note(Arc::new(event))
    }

    fn enqueue(&self, queue: &Queue, arguments: &Arguments, grid: &Grid, event: *mut cl_event) -> Result<()> {
        let kernel = self.raw.lock();
        for (index, slot) in arguments.slots.iter().enumerate() {
            let set = |bytes: usize, value: *const c_void| cl!(clSetKernelArg(kernel.0, index as u32, bytes, value));
            let set_memory = |memory: *mut c_void| set(size_of_val(&memory), (&raw const memory).cast());
            match slot {
                Slot::Word(bytes, count) => set(usize::from(*count), bytes.as_ptr().cast()),
                Slot::Block(bytes) => set(bytes.len(), bytes.as_ptr().cast()),
                Slot::Buffer(buffer, _) => set_memory(buffer.raw()),
                Slot::Table(table) => set_memory(table.raw()),
                Slot::Image(image) => set_memory(image.raw()),
                Slot::Mailbox => set_memory(queue.mailbox()?),
                Slot::NullPointer => set_memory(null_mut()),
                Slot::Unset | Slot::Released(..) => unreachable!("these suit no parameter"),
                Slot::Local(bytes) => set(*bytes, null()),
            }
            .map_err(|error| {
                error.noting(format_args!("for {slot} as `{}` of kernel {}", self.parameters[index], self.name))
            })?;
        }
        let (dimensions, global) = (grid.dimensions as u32, grid.global.as_ptr());
        let local = grid.local.as_ref().map_or(null(), |local| local.as_ptr());
        cl!(clEnqueueNDRangeKernel(queue.raw(), kernel.0, dimensions, null(), global, local, 0, null(), event))
            .map_err(|error| error.noting(format_args!("for kernel {} over {grid}", self.name)))
    }
}
