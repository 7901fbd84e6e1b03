//! Lays a matrix out as kernel arguments, in the order of OpenCV's `KernelArg`.

use clvision_macros::Constants;

use super::Mat;
use crate::error::{Result, error, require};
use crate::runtime::{Access, Arguments};

/// The bits of `cv::ocl::KernelArg::flags`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum ArgFlag {
    #[cv(ARG_READ_ONLY)]
    ReadOnly = 2,
    #[cv(ARG_WRITE_ONLY)]
    WriteOnly = 4,
    #[cv(ARG_READ_WRITE)]
    ReadWrite = 6,
    /// The pointer alone.
    #[cv(ARG_PTR_ONLY)]
    PtrOnly = 16,
    /// The pointer, the steps and the offset.
    #[cv(ARG_NO_SIZE)]
    NoSize = 256,
}

/// A matrix as arguments: its buffer, its outer steps and its offset in bytes, then its sizes.
#[derive(Clone, Copy)]
pub struct KernelArg<'a> {
    pub mat: &'a Mat,
    /// `ArgFlag` bits.
    pub flags: i32,
    /// The last size is passed as `cols * wscale / iwscale`.
    pub wscale: i32,
    pub iwscale: i32,
}

/// The type of steps and offsets.
#[derive(Clone, Copy)]
enum ByteCount {
    /// OpenCV's convention, for users' kernels.
    Int,
    Long,
}

impl<'a> KernelArg<'a> {
    pub fn new(mat: &'a Mat, flags: &[ArgFlag]) -> Self {
        Self { mat, flags: flags.iter().fold(0, |bits, &flag| bits | flag as i32), wscale: 1, iwscale: 1 }
    }

    /// Appends the arguments as a user's kernel takes them.
    pub(crate) fn pack(&self, out: &mut Arguments) -> Result<()> {
        let Self { mat, flags, wscale, iwscale } = *self;
        let known = ArgFlag::ReadWrite as i32 | ArgFlag::PtrOnly as i32 | ArgFlag::NoSize as i32;
        require!(
            flags & !known == 0 && self.has(ArgFlag::ReadWrite),
            "flags is {flags}; it must be READ_ONLY (2), WRITE_ONLY (4) or READ_WRITE (6), \
             optionally with PTR_ONLY (16) or NO_SIZE (256)"
        );
        require!(wscale > 0 && iwscale > 0, "wscale is {wscale} and iwscale is {iwscale}; both must be positive");
        if !self.has(ArgFlag::PtrOnly) {
            require!(!mat.is_empty(), "the matrix is empty; only a PTR_ONLY argument may be");
            require!(mat.dims() <= 3, "the matrix is {mat}; with more than 3 dimensions it must be PTR_ONLY");
            require!(
                i32::try_from(mat.span().end - 1).is_ok(),
                "the matrix ends {} bytes into its buffer; int steps and offsets reach 2 GiB, so pass it PTR_ONLY",
                mat.span().end
            );
        }
        self.append(ByteCount::Int, out)
    }

    fn has(&self, flag: ArgFlag) -> bool {
        self.flags & flag as i32 != 0
    }

    #[inline(always)]
    fn append(&self, byte_count: ByteCount, out: &mut Arguments) -> Result<()> {
        let mat = self.mat;
        out.buffer(mat.buffer.as_ref(), if self.has(ArgFlag::WriteOnly) { Access::ReadWrite } else { Access::Read });
        if self.has(ArgFlag::PtrOnly) {
            return Ok(());
        }
        let int = |count: usize| {
            i32::try_from(count).map_err(|_| error!(InvalidArgument, "{count}, a count for {mat}, must fit an int"))
        };
        let outer = mat.dims().max(2) - 1;
        let mut add_bytes = |bytes: usize| -> Result<()> {
            match byte_count {
                ByteCount::Int => out.value(int(bytes)?),
                ByteCount::Long => out.value(bytes as i64),
            };
            Ok(())
        };
        (0..outer).try_for_each(|index| add_bytes(mat.steps.get(index).copied().unwrap_or(0)))?;
        add_bytes(mat.offset)?;
        if !self.has(ArgFlag::NoSize) {
            let cols = mat.cols() * self.wscale as usize / self.iwscale as usize;
            for &size in mat.sizes[..outer].iter().chain([&cols]) {
                out.value(int(size)?);
            }
        }
        Ok(())
    }
}

/// Images for built-in kernels, whose parameters are the prelude's `INPUT(name)` and `OUTPUT(name)`.
impl Arguments {
    pub(crate) fn input(&mut self, mat: &Mat) -> &mut Self {
        self.image_rows(mat, ArgFlag::ReadOnly)
    }

    pub(crate) fn output(&mut self, mat: &Mat) -> &mut Self {
        self.image_rows(mat, ArgFlag::ReadWrite)
    }

    /// `int rows, int cols`
    pub(crate) fn size_of(&mut self, mat: &Mat) -> &mut Self {
        self.int(mat.rows()).int(mat.cols())
    }

    /// The bare pointer of a matrix that the caller allocated, and so starts its buffer.
    pub(crate) fn scratch(&mut self, mat: &Mat) -> &mut Self {
        debug_assert_eq!(mat.offset, 0);
        self.buffer(mat.buffer.as_ref(), Access::ReadWrite)
    }

    fn image_rows(&mut self, mat: &Mat, access: ArgFlag) -> &mut Self {
        KernelArg::new(mat, &[access, ArgFlag::NoSize]).append(ByteCount::Long, self).expect("nothing is narrowed");
        self
    }
}
