//! Users' own programs and kernels.

use std::ffi::c_void;
use std::sync::Arc;

use super::{Image2D, KernelArg};
use crate::error::{Result, error, require};
use crate::runtime::{self, Arguments, Context, Grid, Plain, Queue};

/// OpenCL C compiled for a context's device.
#[derive(Clone)]
pub struct Program {
    compiled: runtime::Program,
    context: Context,
}

impl Program {
    /// Compiles `source`, or finds it in the caches. The error of a failed build holds the compiler's log.
    pub fn build(context: &Context, source: &str, options: &str) -> Result<Self> {
        let device = context.device();
        let vendor = match (device.is_amd()?, device.is_intel()?) {
            (true, _) => "-D AMD_DEVICE ",
            (_, true) => "-D INTEL_DEVICE ",
            _ => "",
        };
        // Editors add a byte-order mark that some compilers reject.
        let compiled = context.program(source.trim_start_matches('\u{feff}'), &format!("{vendor}{options}"))?;
        Ok(Self { compiled, context: context.clone() })
    }

    /// The `cl_program`, which stays this program's own.
    pub fn raw(&self) -> *mut c_void {
        self.compiled.raw()
    }
}

/// A kernel and its arguments. Each `set` takes the index of a parameter and returns the next free one.
#[derive(Clone)]
pub struct Kernel {
    compiled: Arc<runtime::Kernel>,
    context: Context,
    arguments: Arguments,
}

impl Kernel {
    pub fn new(program: &Program, name: &str) -> Result<Self> {
        Ok(Self {
            compiled: program.compiled.kernel(name)?,
            context: program.context.clone(),
            arguments: Arguments::new(),
        })
    }

    /// Forgets all the arguments.
    pub fn clear(&mut self) {
        self.arguments = Arguments::new();
    }

    pub fn set_mat(&mut self, index: usize, matrix: KernelArg) -> Result<usize> {
        let mut expanded = Arguments::new();
        matrix.pack(&mut expanded)?;
        self.set(index, &expanded)
    }

    /// One parameter passed by value: a number, a vector or a struct.
    pub fn set_value<T: Plain>(&mut self, index: usize, value: &[T]) -> Result<usize> {
        require!(!value.is_empty(), "the value has 0 bytes; it must have those of its parameter");
        self.set(index, Arguments::new().bytes(T::bytes_of(value)))
    }

    /// A `__local` pointer to this many bytes.
    pub fn set_local(&mut self, index: usize, bytes: usize) -> Result<usize> {
        require!(bytes > 0, "the size of local memory is 0; it must be positive");
        self.set(index, Arguments::new().local(bytes))
    }

    /// A `__constant` pointer to a copy of `values`.
    pub fn set_constant_buffer<T: Plain>(&mut self, index: usize, values: &[T]) -> Result<usize> {
        let (bytes, limit) = (size_of_val(values), self.context.device().max_constant_buffer_size()?);
        require!((1..=limit).contains(&bytes), "the constant buffer has {bytes} bytes; it must have 1 to {limit}");
        self.set(index, Arguments::new().table(self.context.table(values)?))
    }

    pub fn set_image(&mut self, index: usize, image: &Image2D) -> Result<usize> {
        self.set(index, Arguments::new().image(image.0.clone()))
    }

    fn set(&mut self, index: usize, arguments: &Arguments) -> Result<usize> {
        self.compiled.check_arguments(index, arguments)?;
        // As in OpenCV, starting again lets go of the matrices held so far.
        if index == 0 {
            self.arguments.release_buffers();
        }
        self.arguments.overwrite(index, arguments.clone());
        Ok(index + arguments.len())
    }

    /// Queues the kernel, with each global size rounded up as OpenCV does: to a multiple of the local size, or without
    /// one to 64, 256x8 or 8x4x4. On another `queue` it still keeps its order among the context's calls.
    pub fn run(&self, global: &[usize], local: Option<&[usize]>, sync: bool, queue: Option<&Queue>) -> Result<()> {
        let mut grid = grid_of(global, local)?;
        let default_multiples = [[64, 1, 1], [256, 8, 1], [8, 4, 4]][grid.dimensions - 1];
        for (side, size) in grid.global.iter_mut().enumerate() {
            let multiple = grid.local.map_or(if *size == 1 { 1 } else { default_multiples[side] }, |local| local[side]);
            *size = size
                .checked_next_multiple_of(multiple)
                .ok_or_else(|| error!(InvalidArgument, "globalsize is {global:?}; it overflows"))?;
        }
        self.launch(grid, sync, queue)
    }

    /// Queues the kernel over exactly `global`.
    pub fn run_exactly(
        &self,
        global: &[usize],
        local: Option<&[usize]>,
        sync: bool,
        queue: Option<&Queue>,
    ) -> Result<()> {
        self.launch(grid_of(global, local)?, sync, queue)
    }

    fn launch(&self, grid: Grid, sync: bool, queue: Option<&Queue>) -> Result<()> {
        // PoCL counts groups in 32 bits, and crashes when the count wraps.
        let items = |sides: [usize; 3]| sides.into_iter().fold(1, usize::saturating_mul);
        let groups = items(grid.global) / grid.local.map_or(self.work_group_size(), items);
        require!(groups <= u32::MAX as usize, "the launch is {grid}; it may have at most {} work-groups", u32::MAX);
        let usual = self.context.queue();
        let queue = queue.unwrap_or(&usual);
        self.compiled.launch_on(&self.context, queue, &self.arguments.retaining_buffers(), grid)?;
        if sync { queue.finish() } else { Ok(()) }
    }

    /// The most work-items in a group of this kernel.
    pub fn work_group_size(&self) -> usize {
        self.compiled.limits().work_group_size
    }

    /// The kernel's `reqd_work_group_size`, or zeros.
    pub fn compile_work_group_size(&self) -> [usize; 3] {
        self.compiled.limits().compiled_size
    }

    pub fn preferred_work_group_size_multiple(&self) -> usize {
        self.compiled.limits().preferred_multiple
    }

    /// The bytes of local memory that a group uses, those of `__local` arguments included.
    pub fn local_mem_size(&self) -> usize {
        self.compiled.local_bytes(&self.arguments)
    }

    /// The bytes of private memory that a work-item uses.
    pub fn private_mem_size(&self) -> usize {
        self.compiled.limits().private_memory_bytes
    }
}

fn grid_of(global: &[usize], local: Option<&[usize]>) -> Result<Grid> {
    let dimensions = global.len();
    require!((1..=3).contains(&dimensions), "dims is {dimensions}; it must be 1, 2 or 3");
    let padded = |name: &str, sizes: &[usize]| {
        require!(
            sizes.len() == dimensions && !sizes.contains(&0),
            "{name} is {sizes:?}; it must be {dimensions} positive sizes"
        );
        Ok(std::array::from_fn(|side| sizes.get(side).copied().unwrap_or(1)))
    };
    Ok(Grid {
        dimensions,
        global: padded("globalsize", global)?,
        local: local.map(|local| padded("localsize", local)).transpose()?,
    })
}
