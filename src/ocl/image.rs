//! OpenCL images made from matrices, and matrices made from them.

use std::ffi::c_void;
use std::sync::Arc;

use crate::code::Constants;
use crate::engine::copy::{copy, duplicate};
use crate::error::{Result, error, require};
use crate::ops::check;
use crate::runtime::{Access, Context, ImageFormat, ImageObject};
use crate::{Depth, Mat, Type};

/// An `image2d_t` for users' kernels.
#[derive(Clone)]
pub struct Image2D(pub(super) Arc<ImageObject>);

impl Image2D {
    /// A copy of `src`, or with `alias` an image over its memory. With `normalised`, kernels read 8-bit and 16-bit
    /// integers as floats from 0 or -1 to 1.
    pub fn new(src: &Mat, normalised: bool, alias: bool) -> Result<Self> {
        check::image(("src", src))?;
        let (context, size) = (src.context()?, [src.cols(), src.rows()]);
        let format = supported_format(context, src.element(), normalised)?.ok_or_else(|| {
            let form = if normalised { "normalised" } else { "plain" };
            error!(Unsupported, "src is {src}; {:?} has no {form} image format for that type", context.device())
        })?;
        let (width, height) = (context.device().image2d_max_width()?, context.device().image2d_max_height()?);
        require!(
            src.cols() <= width && src.rows() <= height,
            "src is {src}; an image on {:?} is at most {width}x{height}",
            context.device()
        );
        if alias {
            require!(Self::can_alias(src)?, "src is {src}; to be aliased it must pass canCreateAlias");
            let storage = Some((src.buffer()?, src.step_bytes()));
            return Ok(Self(Arc::new(ImageObject::create(context, format, size, storage)?)));
        }
        let image = Self(Arc::new(ImageObject::create(context, format, size, None)?));
        image.copy_from(src)?;
        Ok(image)
    }

    /// Retains an application's 2-D image of the current context.
    ///
    /// # Safety
    /// `image` is null or a live `cl_mem`.
    pub unsafe fn wrap(image: *mut c_void) -> Result<Self> {
        // SAFETY: the caller's promise.
        Ok(Self(Arc::new(unsafe { ImageObject::adopt(&Context::current()?, image)? })))
    }

    pub fn is_format_supported(element: Type, normalised: bool) -> Result<bool> {
        Ok(supported_format(&Context::current()?, element, normalised)?.is_some())
    }

    /// Whether the device can lay an image over `src`: it must start its buffer, and its step must suit the device.
    pub fn can_alias(src: &Mat) -> Result<bool> {
        if src.is_empty() || src.dims() != 2 || src.offset_bytes() != 0 {
            return Ok(false);
        }
        let (step, buffer) = (src.step_bytes(), src.buffer()?);
        let pitch = ImageObject::alias_pitch_pixels(buffer.context())?;
        Ok(pitch.is_some_and(|pixels| {
            step.is_multiple_of(pixels * src.element().bytes()) && step * src.rows() <= buffer.capacity()
        }))
    }

    /// The `cl_mem`, which stays this image's own.
    pub fn raw(&self) -> *mut c_void {
        self.0.raw()
    }

    /// Replaces the pixels with those of `src`, which has the image's size and type.
    pub fn copy_from(&self, src: &Mat) -> Result<()> {
        let (image, element) = (&self.0, self.element()?);
        require!(
            src.fits(&[image.height, image.width], element) && src.context()? == image.context(),
            "src is {src}; it must be {}x{} {element} and in the image's context",
            image.width,
            image.height
        );
        let dense = if src.is_continuous() { src.clone() } else { duplicate(src)? };
        image.exchange(dense.buffer()?, dense.offset_bytes(), Access::Read)
    }

    /// Copies the pixels into `dst`, with their channels in the image's order.
    pub fn copy_to(&self, dst: &mut Mat) -> Result<()> {
        let image = &self.0;
        let dense = Mat::allocate(image.context(), &[image.height, image.width], self.element()?)?;
        image.exchange(dense.buffer()?, 0, Access::Write)?;
        if dst.fits(dense.sizes(), dense.element()) {
            return copy(&dense, dst, None);
        }
        *dst = dense;
        Ok(())
    }

    fn element(&self) -> Result<Type> {
        let format = self.0.format;
        let known =
            format.depth_code_and_channels().and_then(|(code, channels)| Some((Depth::find(code as i32)?, channels)));
        let (depth, channels) = known.ok_or_else(|| error!(Unsupported, "no matrix type matches {format:x?}"))?;
        Type::of(depth, channels)
    }
}

fn supported_format(context: &Context, element: Type, normalised: bool) -> Result<Option<ImageFormat>> {
    let Some(format) = ImageFormat::new(element.depth() as usize, element.channels(), normalised) else {
        return Ok(None);
    };
    Ok(format.is_supported(context)?.then_some(format))
}
