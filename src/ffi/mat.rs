//! Matrices and host memory, for C.

use std::collections::BTreeMap;
use std::ffi::c_void;

use clvision_macros::{class, operator};
use parking_lot::Mutex;

use super::generated::clv_mat;
use super::handle;
use crate::error::{Result, error, require};
use crate::mat::Extents;
use crate::runtime::Wait;
use crate::{Access, Mapping, Mat, PinnedMemory, Point, Range, Rect, Size, Type};

/// A header over reference-counted device memory, like `cv::UMat`.
#[class(only_c)]
impl Mat {}

/// A matrix's pixels in the host's address space. Releasing it ends the mapping.
#[class(only_c)]
impl Mapping {}

/// Matrices that a call fills, as `std::vector<cv::UMat>` is.
#[derive(Clone, Default)]
pub struct MatList(pub Vec<Mat>);

/// Matrices that a call fills, as `std::vector<cv::UMat>` is.
#[class(only_c)]
impl MatList {}

/// The shape and the type of a matrix.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct MatInfo {
    /// 0 for a matrix that was never given a shape, else 2 to 32.
    pub dims: i32,
    /// -1 with more than 2 dimensions, as is `cols`.
    pub rows: i32,
    pub cols: i32,
    pub depth: i32,
    pub channels: i32,
    pub is_continuous: bool,
    pub is_submatrix: bool,
    /// Where the first pixel is in the buffer, in bytes.
    pub offset: usize,
    /// The bytes from one index to the next, for each dimension. An image's row step is `steps[0]`.
    pub steps: [usize; 32],
    pub sizes: [i32; 32],
}

/// A new, empty matrix: all that an output needs to be. Never NULL. Free it with `clv_mat_release`.
#[unsafe(no_mangle)]
pub extern "C" fn clv_mat_new() -> *mut clv_mat {
    handle::new(Mat::default())
}

fn count(argument: &str, value: i32) -> Result<usize> {
    usize::try_from(value).map_err(|_| error!(InvalidArgument, "{argument} is {value}; it must not be negative"))
}

fn counts(sizes: &[i32]) -> Result<Extents> {
    sizes.iter().map(|&size| count("a size", size)).collect()
}

/// Gives `mat` new, uninitialised memory in the current context, unless it has this size and type already.
#[operator(name = "UMat", only_c)]
pub fn mat_create(mat: &mut Mat, rows: i32, cols: i32, element: Type) -> Result<()> {
    mat.create(&[count("rows", rows)?, count("cols", cols)?], element)
}

/// As `clv_mat_create`, for up to 32 dimensions.
#[operator(name = "UMat", only_c)]
pub fn mat_create_nd(mat: &mut Mat, sizes: &[i32], element: Type) -> Result<()> {
    mat.create(&counts(sizes)?, element)
}

/// Describes `mat`.
#[operator(name = "UMat", only_c)]
pub fn mat_get_info(mat: &Mat) -> Result<MatInfo> {
    let side = |size: usize| if mat.dims() > 2 { -1 } else { size as i32 };
    let mut info = MatInfo {
        dims: mat.dims() as i32,
        rows: side(mat.rows()),
        cols: side(mat.cols()),
        depth: mat.depth() as i32,
        channels: mat.channels() as i32,
        is_continuous: mat.is_continuous(),
        is_submatrix: mat.is_submatrix(),
        offset: mat.offset_bytes(),
        ..MatInfo::default()
    };
    for (dimension, (&size, &step)) in mat.sizes().iter().zip(mat.steps()).enumerate() {
        (info.sizes[dimension], info.steps[dimension]) = (size as i32, step);
    }
    Ok(info)
}

/// Makes `dst` another header over the pixels of `src`.
#[operator(name = "UMat", only_c)]
pub fn mat_share(src: &Mat, dst: &mut Mat) -> Result<()> {
    *dst = src.clone();
    Ok(())
}

/// Makes `dst` a view of a rectangle of `src`. It keeps the memory alive.
#[operator(name = "UMat", only_c)]
pub fn mat_roi(src: &Mat, dst: &mut Mat, roi: Rect) -> Result<()> {
    src.roi(roi).map(|view| *dst = view)
}

/// Makes `dst` a view of one range for each dimension of `src`. `{INT32_MIN, INT32_MAX}` is a whole dimension.
#[operator(name = "UMat", only_c)]
pub fn mat_view(src: &Mat, dst: &mut Mat, ranges: &[Range]) -> Result<()> {
    src.view(ranges).map(|view| *dst = view)
}

/// Finds the size of the image that `mat` is a view of, and its place there.
#[operator(name = "locateROI", only_c)]
pub fn mat_locate_roi(mat: &Mat, whole_size: &mut Size, offset: &mut Point) -> Result<()> {
    mat.locate_roi().map(|place| (*whole_size, *offset) = place)
}

/// Grows a view outward on each side, as far as its parent reaches.
#[operator(name = "adjustROI", only_c)]
pub fn mat_adjust_roi(mat: &mut Mat, top: i32, bottom: i32, left: i32, right: i32) -> Result<()> {
    mat.adjust_roi(top, bottom, left, right).map(|view| *mat = view)
}

/// Makes `dst` a column over a diagonal of `src`: 0 is the main one, and those above it are positive.
#[operator(name = "diag", only_c)]
pub fn mat_diag(src: &Mat, dst: &mut Mat, d: i32) -> Result<()> {
    src.diagonal(d).map(|view| *dst = view)
}

/// Makes `dst` a header over the elements of `src` with other channels or rows; 0 keeps a value.
#[operator(name = "reshape", only_c)]
pub fn mat_reshape(src: &Mat, dst: &mut Mat, channels: i32, rows: i32) -> Result<()> {
    src.reshape(count("cn", channels)?, count("rows", rows)?).map(|view| *dst = view)
}

/// Makes `dst` a header of any shape over the elements of the continuous `src`. A 0 keeps a value.
#[operator(name = "reshape", only_c)]
pub fn mat_reshape_nd(src: &Mat, dst: &mut Mat, channels: i32, sizes: &[i32]) -> Result<()> {
    let mut sizes = counts(sizes)?;
    sizes.iter_mut().zip(src.sizes()).filter(|(size, _)| **size == 0).for_each(|(size, old)| *size = *old);
    src.reshape_to(count("cn", channels)?, &sizes).map(|view| *dst = view)
}

/// Fills `mat` from host rows that are `step` bytes apart; 0 means no gaps. `data` is free to change on return.
#[operator(name = "upload", only_c)]
pub unsafe fn mat_upload(mat: &Mat, data: *const c_void, step: usize) -> Result<()> {
    // SAFETY: C's promise that `data` covers the rows.
    unsafe { upload(mat, data, step, Wait::Yes) }
}

pub(super) unsafe fn upload(mat: &Mat, data: *const c_void, step: usize, wait: Wait) -> Result<()> {
    require!(!data.is_null() || mat.is_empty(), "data is NULL; it must point at the pixels");
    // SAFETY: the caller's promise.
    unsafe { mat.upload_from(data.cast(), step, wait) }
}

/// Waits for `mat` and copies it to host rows that are `step` bytes apart; 0 means no gaps.
#[operator(name = "download", only_c)]
pub unsafe fn mat_download(mat: &Mat, data: *mut c_void, step: usize) -> Result<()> {
    // SAFETY: C's promise that `data` covers the rows.
    unsafe { download(mat, data, step, Wait::Yes) }
}

pub(super) unsafe fn download(mat: &Mat, data: *mut c_void, step: usize, wait: Wait) -> Result<()> {
    require!(!data.is_null() || mat.is_empty(), "data is NULL; it must point at room for the pixels");
    // SAFETY: the caller's promise.
    unsafe { mat.download_to(data.cast(), step, wait) }
}

/// Waits for `mat` and sets `data` to its first pixel on the host, with the matrix's own steps. The pixels stay valid
/// until the mapping is released, whatever happens to `mat`. Meanwhile calls that would write the buffer are refused,
/// and after a map for writing so are those that read it.
#[operator(name = "getMat", only_c)]
pub fn mat_map(mat: &Mat, access: Access, data: &mut *mut c_void) -> Result<Mapping> {
    mat.map(access).inspect(|mapping| *data = mapping.as_ptr().cast())
}

/// Makes `dst` an image over part of a `cl_mem` of the current context, which is retained and not copied.
#[operator(name = "convertFromBuffer", only_c)]
pub unsafe fn mat_wrap(
    dst: &mut Mat,
    buffer: *mut c_void,
    offset: usize,
    step: usize,
    rows: i32,
    cols: i32,
    element: Type,
) -> Result<()> {
    // SAFETY: C's promise that `buffer` is a `cl_mem`.
    unsafe {
        Mat::wrap(buffer, offset, step, [count("rows", rows)?, count("cols", cols)?], element).map(|mat| *dst = mat)
    }
}

/// The `cl_mem` of the whole buffer; NULL for an empty matrix. Retain it to use it after the matrix is gone.
#[operator(name = "handle", only_c)]
pub fn mat_handle(mat: &Mat) -> Result<*mut c_void> {
    mat.raw_buffer()
}

/// A list that holds headers over the given matrices, or none.
#[operator(only_c)]
pub fn mat_list_create(mats: &[Mat]) -> Result<MatList> {
    Ok(MatList(mats.to_vec()))
}

/// The number of matrices in `list`.
#[operator(only_c)]
pub fn mat_list_size(list: &mut MatList) -> Result<usize> {
    Ok(list.0.len())
}

/// Makes `dst` a header over a matrix of `list`.
#[operator(only_c)]
pub fn mat_list_get(list: &mut MatList, index: usize, dst: &mut Mat) -> Result<()> {
    require!(index < list.0.len(), "index is {index}; it must be below {}", list.0.len());
    *dst = list.0[index].clone();
    Ok(())
}

static PINNED: Mutex<BTreeMap<usize, PinnedMemory>> = Mutex::new(BTreeMap::new());

/// Allocates zeroed, pinned host memory for the current context. Uploads and downloads recognise any address inside it
/// and run at the full speed of the bus. Free it with `clv_pinned_free`.
#[operator(name = "pinned", only_c)]
pub fn pinned_alloc(bytes: usize) -> Result<*mut c_void> {
    let mut memory = PinnedMemory::new(bytes)?;
    let start = memory.as_mut_ptr();
    PINNED.lock().insert(start as usize, memory);
    Ok(start.cast())
}

/// Frees memory from `clv_pinned_alloc`. NULL is allowed.
#[operator(name = "pinned", only_c)]
pub fn pinned_free(memory: *mut c_void) -> Result<()> {
    let owner = PINNED.lock().remove(&(memory as usize));
    require!(owner.is_some() || memory.is_null(), "memory is {memory:?}; it must come from clv_pinned_alloc");
    Ok(())
}
