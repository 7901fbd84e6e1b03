//! OpenCL's 2-D image objects.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use opencl3::device::CL_DEVICE_IMAGE_PITCH_ALIGNMENT;
use opencl3::memory::*;
use opencl3::types::{cl_image_desc, cl_image_format};

use super::api::{cl, cl_create, cl_info};
use super::buffer::{Access, Buffer, Memory};
use super::context::Context;
use super::ordering::Uses;
use super::recording;
use crate::Result;

/// A channel order and a channel type, as in `cl_image_format`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ImageFormat([u32; 2]);

/// By OpenCV's depth code: the plain channel type and the normalised one.
const CHANNEL_TYPES: [[Option<u32>; 2]; 8] = [
    [Some(CL_UNSIGNED_INT8), Some(CL_UNORM_INT8)],
    [Some(CL_SIGNED_INT8), Some(CL_SNORM_INT8)],
    [Some(CL_UNSIGNED_INT16), Some(CL_UNORM_INT16)],
    [Some(CL_SIGNED_INT16), Some(CL_SNORM_INT16)],
    [Some(CL_SIGNED_INT32), None],
    [Some(CL_FLOAT), None],
    [None, None],
    [Some(CL_HALF_FLOAT), None],
];

/// Channel orders and their counts; the first of each count is the one we create.
const CHANNEL_ORDERS: [(u32, usize); 9] = [
    (CL_R, 1),
    (CL_RG, 2),
    (CL_RGBA, 4),
    (CL_A, 1),
    (CL_INTENSITY, 1),
    (CL_LUMINANCE, 1),
    (CL_RA, 2),
    (CL_BGRA, 4),
    (CL_ARGB, 4),
];

impl ImageFormat {
    pub fn new(depth_code: usize, channels: usize, normalised: bool) -> Option<Self> {
        let order = CHANNEL_ORDERS.iter().find(|order| order.1 == channels)?.0;
        Some(Self([order, CHANNEL_TYPES[depth_code][usize::from(normalised)]?]))
    }

    pub fn depth_code_and_channels(self) -> Option<(usize, usize)> {
        let depth_code = CHANNEL_TYPES.iter().position(|types| types.contains(&Some(self.0[1])))?;
        Some((depth_code, CHANNEL_ORDERS.iter().find(|order| order.0 == self.0[0])?.1))
    }

    pub fn is_supported(self, context: &Context) -> Result<bool> {
        if !context.device().image_support()? {
            return Ok(false);
        }
        let list = |room, formats: *mut [u32; 2], count: *mut u32| {
            let (flags, kind) = (CL_MEM_READ_WRITE, CL_MEM_OBJECT_IMAGE2D);
            cl!(clGetSupportedImageFormats(context.raw(), flags, kind, room, formats.cast(), count))
        };
        let mut count = 0;
        list(0, null_mut(), &mut count)?;
        let mut formats = vec![[0; 2]; count as usize];
        if count > 0 {
            list(count, formats.as_mut_ptr(), null_mut())?;
        }
        Ok(formats.contains(&self.0))
    }
}

pub(crate) struct ImageObject {
    memory: Memory,
    context: Context,
    pub format: ImageFormat,
    pub width: usize,
    pub height: usize,
    /// Keeps an aliased buffer out of the pool.
    _storage: Option<Arc<Buffer>>,
}

impl ImageObject {
    /// A new image, or with `storage` one over a buffer's rows of the given step.
    pub fn create(
        context: &Context,
        format: ImageFormat,
        [width, height]: [usize; 2],
        storage: Option<(&Arc<Buffer>, usize)>,
    ) -> Result<Self> {
        let raw_format = cl_image_format { image_channel_order: format.0[0], image_channel_data_type: format.0[1] };
        let description = cl_image_desc {
            image_type: CL_MEM_OBJECT_IMAGE2D,
            image_width: width,
            image_height: height,
            image_depth: 1,
            image_array_size: 1,
            image_row_pitch: storage.map_or(0, |(_, step_bytes)| step_bytes),
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: storage.map_or(Ok(null_mut()), |(buffer, _)| buffer.share())?,
        };
        // At most four channels of four bytes.
        let bytes = if storage.is_some() { 0 } else { width.saturating_mul(height).saturating_mul(16) };
        let memory = context.new_memory(bytes, || {
            cl_create!(clCreateImage(context.raw(), CL_MEM_READ_WRITE, &raw_format, &description, null_mut()))
        })?;
        let _storage = storage.map(|(buffer, _)| buffer.clone());
        Ok(Self { memory, context: context.clone(), format, width, height, _storage })
    }

    /// Retains an application's image.
    ///
    /// # Safety
    /// `raw` is null or a live `cl_mem`.
    pub unsafe fn adopt(context: &Context, raw: *mut c_void) -> Result<Self> {
        Ok(Self {
            memory: Memory::adopt(context, raw, CL_MEM_OBJECT_IMAGE2D, "2-D image")?,
            context: context.clone(),
            format: ImageFormat(cl_info!(clGetImageInfo(raw, CL_IMAGE_FORMAT))?),
            width: cl_info!(clGetImageInfo(raw, CL_IMAGE_WIDTH))?,
            height: cl_info!(clGetImageInfo(raw, CL_IMAGE_HEIGHT))?,
            _storage: None,
        })
    }

    /// The pixels that an aliased row's step must be a multiple of; `None` if the device cannot alias.
    pub fn alias_pitch_pixels(context: &Context) -> Result<Option<usize>> {
        if !context.device().image_from_buffer_support()? {
            return Ok(None);
        }
        Ok(Some(context.device().query::<u32>(CL_DEVICE_IMAGE_PITCH_ALIGNMENT)?.max(1) as usize))
    }

    pub fn raw(&self) -> *mut c_void {
        self.memory.raw()
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Copies all the pixels from (`Access::Read`) or to dense rows that start at `offset` in `buffer`.
    pub fn exchange(&self, buffer: &Buffer, offset: usize, buffer_access: Access) -> Result<()> {
        recording::forbid("the call copies to or from an Image2D")?;
        buffer.check_usable(buffer_access)?;
        let (context, uses) = (&self.context, || buffer.uses(buffer_access).chain([self.uses()]));
        let own_queue = context.queue();
        let (queue, image, buffer) = (own_queue.raw(), self.raw(), buffer.raw());
        let (origin, region) = ([0; 3], [self.width, self.height, 1]);
        let (origin, region) = (origin.as_ptr(), region.as_ptr());
        let enqueue = || match buffer_access {
            Access::Read => {
                cl!(clEnqueueCopyBufferToImage(queue, buffer, image, offset, origin, region, 0, null(), null_mut()))
            }
            _ => cl!(clEnqueueCopyImageToBuffer(queue, image, buffer, origin, region, offset, 0, null(), null_mut())),
        };
        context.submit(&own_queue, uses, || context.attempt(enqueue))
    }

    /// Whether a kernel writes an image is not known.
    pub(super) fn uses(&self) -> (&Uses, Access) {
        (&self.context.0.shared_uses, Access::ReadWrite)
    }
}
