//! Devices, contexts, queues and users' kernels, for C.

use std::ffi::c_void;

use clvision_macros::{class, operator};

use super::marshal;
use crate::error::{Result, error, require};
use crate::ocl::{Context, Device, Image2D, Kernel, KernelArg, Program, Queue, devices};
use crate::{Mat, Type};

/// An OpenCL context on one device, with the in-order queue that all its calls use.
#[class(only_c)]
impl Context {}

/// An in-order command queue.
#[class(only_c)]
impl Queue {}

/// OpenCL C compiled for a context.
#[class(only_c)]
impl Program {}

/// A user's kernel and its arguments.
#[class(only_c)]
impl Kernel {}

/// An `image2d_t` for users' kernels.
#[class(only_c)]
impl Image2D {}

/// The number of devices on all platforms.
#[operator(name = "Device", only_c)]
pub fn device_count() -> Result<usize> {
    Ok(devices()?.len())
}

/// One of the devices that `clv_device_count` counts.
#[operator(name = "Device", only_c)]
pub fn device_get(index: usize) -> Result<Device> {
    let devices = devices()?;
    require!(index < devices.len(), "index is {index}; it must be below {}", devices.len());
    Ok(devices[index].clone())
}

/// The `cl_device_id`.
#[operator(name = "Device", only_c)]
pub fn device_handle(device: &Device) -> Result<*mut c_void> {
    Ok(device.id())
}

/// The context that new matrices belong to: the one bound to this thread, else the default, which is made on first use.
#[operator(name = "Context", only_c)]
pub fn context_current() -> Result<Context> {
    Context::current()
}

/// The process's one context for `device`.
#[operator(name = "Context", only_c)]
pub fn context_for_device(device: &Device) -> Result<Context> {
    Context::for_device(device)
}

/// The context for the device that `configuration` names, in the syntax of `OPENCV_OPENCL_DEVICE`.
#[operator(name = "Context", only_c)]
pub fn context_select(configuration: &str) -> Result<Context> {
    Context::select(configuration)
}

/// Retains an application's `cl_context`, one of its `cl_device_id`s, and an in-order `cl_command_queue` on both. With
/// a NULL `queue` the library makes its own.
#[operator(name = "attachContext", only_c)]
pub unsafe fn context_adopt(context: *mut c_void, device: *mut c_void, queue: *mut c_void) -> Result<Context> {
    // SAFETY: C's promise that these are OpenCL objects.
    unsafe { Context::adopt(context, device, queue) }
}

/// Makes `context` the current one of the calling thread. NULL returns the thread to the default.
#[operator(name = "Context", only_c)]
pub fn context_bind(context: Option<&Context>) -> Result<()> {
    Context::bind(context);
    Ok(())
}

/// Makes `context` the current one of every thread that has not bound another.
#[operator(name = "Context", only_c)]
pub fn context_make_default(context: &Context) -> Result<()> {
    context.make_default();
    Ok(())
}

/// The context's device.
#[operator(name = "Context", only_c)]
pub fn context_device(context: &Context) -> Result<Device> {
    Ok(context.device().clone())
}

/// The queue that the calling thread's calls use: that of the stream it has entered, else the context's own.
#[operator(name = "Context", only_c)]
pub fn context_queue(context: &Context) -> Result<Queue> {
    Ok(context.queue().into_owned())
}

/// The `cl_context`, not retained.
#[operator(name = "Context", only_c)]
pub fn context_handle(context: &Context) -> Result<*mut c_void> {
    Ok(context.raw())
}

/// Another queue on the context's device, for users' kernels.
#[operator(name = "Queue", only_c)]
pub fn queue_create(context: &Context) -> Result<Queue> {
    context.new_queue()
}

/// Waits for all the work in `queue`.
#[operator(name = "Queue", only_c)]
pub fn queue_finish(queue: &Queue) -> Result<()> {
    queue.finish()
}

/// The `cl_command_queue`, not retained.
#[operator(name = "Queue", only_c)]
pub fn queue_handle(queue: &Queue) -> Result<*mut c_void> {
    Ok(queue.raw())
}

/// Compiles OpenCL C for `context`, or for the current one if that is NULL. Repeats come from the caches. After
/// `CLV_ERROR_BUILD_FAILED`, `clv_last_error` holds the compiler's log.
#[operator(name = "Program", only_c)]
pub fn program_build(context: Option<&Context>, source: &str, options: &str) -> Result<Program> {
    Program::build(&context.cloned().map_or_else(Context::current, Ok)?, source, options)
}

/// The `cl_program`, not retained.
#[operator(name = "Program", only_c)]
pub fn program_handle(program: &Program) -> Result<*mut c_void> {
    Ok(program.raw())
}

/// A kernel of `program`, with no arguments set. Making one costs no driver call.
#[operator(name = "Kernel", only_c)]
pub fn kernel_create(program: &Program, name: &str) -> Result<Kernel> {
    Kernel::new(program, name)
}

/// Forgets all the arguments.
#[operator(name = "Kernel", only_c)]
pub fn kernel_clear(kernel: &mut Kernel) -> Result<()> {
    kernel.clear();
    Ok(())
}

/// Sets arguments at `*index` and moves it past them.
fn advance(index: &mut i32, set: impl FnOnce(usize) -> Result<usize>) -> Result<()> {
    let first =
        usize::try_from(*index).map_err(|_| error!(InvalidArgument, "index is {index}; it must not be negative"))?;
    set(first).map(|next| *index = next as i32)
}

/// Passes `mat` as OpenCV's `KernelArg` does, from parameter `*index` on, and moves `*index` past it: the buffer, the
/// outer steps and the offset in bytes, then the sizes, the last of them as `cols * wscale / iwscale`. `flags` are
/// `CLV_ARG_` bits. The kernel keeps the memory alive until parameter 0 is set again.
#[operator(name = "Kernel", only_c, inout(index))]
pub fn kernel_set_mat(
    kernel: &mut Kernel,
    index: &mut i32,
    mat: &Mat,
    flags: i32,
    wscale: i32,
    iwscale: i32,
) -> Result<()> {
    advance(index, |first| kernel.set_mat(first, KernelArg { mat, flags, wscale, iwscale }))
}

/// Passes a number, a vector or a struct by value as parameter `*index`, and moves `*index` on.
#[operator(name = "Kernel", only_c, inout(index))]
pub unsafe fn kernel_set_value(kernel: &mut Kernel, index: &mut i32, value: *const c_void, bytes: usize) -> Result<()> {
    // SAFETY: C's promise that `value` has that many bytes.
    advance(index, |first| kernel.set_value(first, unsafe { marshal::slice("value", value.cast::<u8>(), bytes)? }))
}

/// Passes `bytes` of `__local` memory as parameter `*index`, and moves `*index` on.
#[operator(name = "Kernel", only_c, inout(index))]
pub fn kernel_set_local(kernel: &mut Kernel, index: &mut i32, bytes: usize) -> Result<()> {
    advance(index, |first| kernel.set_local(first, bytes))
}

/// Passes a copy of `data` as the `__constant` pointer `*index`, and moves `*index` on.
#[operator(name = "Kernel", only_c, inout(index))]
pub unsafe fn kernel_set_constant_buffer(
    kernel: &mut Kernel,
    index: &mut i32,
    data: *const c_void,
    bytes: usize,
) -> Result<()> {
    // SAFETY: C's promise that `data` has that many bytes.
    let data = unsafe { marshal::slice("data", data.cast::<u8>(), bytes)? };
    advance(index, |first| kernel.set_constant_buffer(first, data))
}

/// Passes `image` as parameter `*index`, and moves `*index` on.
#[operator(name = "Kernel", only_c, inout(index))]
pub fn kernel_set_image(kernel: &mut Kernel, index: &mut i32, image: &Image2D) -> Result<()> {
    advance(index, |first| kernel.set_image(first, image))
}

/// Queues the kernel, with each global size rounded up as OpenCV does: to a multiple of the local size, or with no
/// local sizes to 64, 256x8 or 8x4x4. `sync` waits for it. `queue` is NULL for the context's own.
#[operator(name = "Kernel", only_c)]
pub fn kernel_run(
    kernel: &mut Kernel,
    global: &[usize],
    local: &[usize],
    sync: bool,
    queue: Option<&Queue>,
) -> Result<()> {
    kernel.run(global, Some(local).filter(|sizes| !sizes.is_empty()), sync, queue)
}

/// As `clv_kernel_run`, with no rounding.
#[operator(name = "Kernel", only_c)]
pub fn kernel_run_exactly(
    kernel: &mut Kernel,
    global: &[usize],
    local: &[usize],
    sync: bool,
    queue: Option<&Queue>,
) -> Result<()> {
    kernel.run_exactly(global, Some(local).filter(|sizes| !sizes.is_empty()), sync, queue)
}

/// What `clGetKernelWorkGroupInfo` says of a kernel.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KernelInfo {
    /// The most work-items in a group.
    pub work_group_size: usize,
    /// The kernel's `reqd_work_group_size`, or zeros.
    pub compile_work_group_size: [usize; 3],
    pub preferred_work_group_size_multiple: usize,
    /// Bytes for each group, with the `__local` arguments set so far.
    pub local_mem_size: usize,
    /// Bytes for each work-item.
    pub private_mem_size: usize,
}

/// Describes `kernel` on its device.
#[operator(name = "Kernel", only_c)]
pub fn kernel_get_info(kernel: &mut Kernel) -> Result<KernelInfo> {
    Ok(KernelInfo {
        work_group_size: kernel.work_group_size(),
        compile_work_group_size: kernel.compile_work_group_size(),
        preferred_work_group_size_multiple: kernel.preferred_work_group_size_multiple(),
        local_mem_size: kernel.local_mem_size(),
        private_mem_size: kernel.private_mem_size(),
    })
}

/// A copy of `src` as an image, or with `alias` an image over its memory. It takes 1, 2 or 4 channels and no CV_64F.
/// With `norm`, kernels read 8-bit and 16-bit integers as floats from 0 or -1 to 1.
#[operator(name = "Image2D", only_c)]
pub fn image2d_create(src: &Mat, norm: bool, alias: bool) -> Result<Image2D> {
    Image2D::new(src, norm, alias)
}

/// Retains an application's 2-D image, a `cl_mem` of the current context.
#[operator(name = "Image2D", only_c)]
pub unsafe fn image2d_wrap(image: *mut c_void) -> Result<Image2D> {
    // SAFETY: C's promise that `image` is a `cl_mem`.
    unsafe { Image2D::wrap(image) }
}

/// Replaces the image's pixels with those of `src`, which has its size and type.
#[operator(name = "Image2D", only_c)]
pub fn image2d_copy_from(image: &Image2D, src: &Mat) -> Result<()> {
    image.copy_from(src)
}

/// Copies the image's pixels into `dst`.
#[operator(name = "Image2D", only_c)]
pub fn image2d_copy_to(image: &Image2D, dst: &mut Mat) -> Result<()> {
    image.copy_to(dst)
}

/// The `cl_mem`, not retained.
#[operator(name = "Image2D", only_c)]
pub fn image2d_handle(image: &Image2D) -> Result<*mut c_void> {
    Ok(image.raw())
}

/// Whether the current device has an image format for the type.
#[operator(name = "Image2D", only_c)]
pub fn image2d_is_format_supported(element: Type, norm: bool) -> Result<bool> {
    Image2D::is_format_supported(element, norm)
}

/// Whether an image can share the memory of `src`.
#[operator(name = "Image2D", only_c)]
pub fn image2d_can_alias(src: &Mat) -> Result<bool> {
    Image2D::can_alias(src)
}
