//! Arrays, text and results across the ABI.

use std::ffi::{CStr, c_char, c_void};

use super::generated::clv_mat;
use super::handle;
use crate::error::{Result, error, require};
use crate::{Access, Mat};

/// # Safety
/// `items` is null or points at `count` values.
pub unsafe fn slice<'a, T>(argument: &str, items: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    require!(!items.is_null() && items.is_aligned(), "{argument} is {items:?}; it must point at {count} values");
    require!(count <= isize::MAX as usize / size_of::<T>(), "the count of {argument} is {count}, more than can exist");
    // SAFETY: the caller's promise.
    Ok(unsafe { std::slice::from_raw_parts(items, count) })
}

/// # Safety
/// `handles` is null or points at `count` handles.
pub unsafe fn mats(argument: &str, handles: *const *const clv_mat, count: usize) -> Result<Vec<Mat>> {
    // SAFETY: the caller's promise.
    unsafe {
        slice(argument, handles, count)?.iter().map(|&mat| handle::get(argument, mat).map(handle::copied)).collect()
    }
}

/// Refuses inputs that a launch would: those mapped for writing, and those of different contexts.
#[inline]
pub fn check_inputs(lists: &[&[Mat]]) -> Result<()> {
    let mut inputs = lists.iter().copied().flatten().filter(|mat| !mat.is_empty()).peekable();
    let Some(&first) = inputs.peek() else { return Ok(()) };
    let context = first.context()?;
    inputs.try_for_each(|mat| mat.check_usable(context, Access::Read))
}

/// Lets `call` change copies of these matrices' headers, and stores them if it succeeds.
///
/// # Safety
/// `handles` is null or points at `count` handles.
pub unsafe fn with_outputs(
    argument: &str,
    handles: *const *mut clv_mat,
    count: usize,
    call: impl FnOnce(&mut [Mat]) -> Result<()>,
) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe {
        let mut outputs = mats(argument, handles.cast(), count)?;
        call(&mut outputs)?;
        let store = |(&place, output)| handle::get(argument, place).map(|place| handle::store(place, output));
        slice(argument, handles.cast::<*const clv_mat>(), count)?.iter().zip(outputs).try_for_each(store)
    }
}

/// # Safety
/// `text` is null or a C string.
pub unsafe fn text<'a>(argument: &str, text: *const c_char) -> Result<std::borrow::Cow<'a, str>> {
    require!(!text.is_null(), "{argument} is NULL; it must be a string");
    // SAFETY: the caller's promise.
    Ok(unsafe { CStr::from_ptr(text) }.to_string_lossy())
}

/// A file's name: the system's bytes on Unix, and UTF-8 elsewhere.
///
/// # Safety
/// `path` is null or a C string.
pub unsafe fn path(argument: &str, path: *const c_char) -> Result<std::path::PathBuf> {
    require!(!path.is_null(), "{argument} is NULL; it must be a file's name");
    // SAFETY: the caller's promise.
    let name = unsafe { CStr::from_ptr(path) };
    #[cfg(unix)]
    return Ok(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name.to_bytes()).into());
    #[cfg(not(unix))]
    return Ok(name.to_string_lossy().into_owned().into());
}

/// Checks, before any work, a place that a result must go to.
pub fn required<T>(argument: &str, place: *mut T) -> Result<()> {
    require!(!place.is_null(), "{argument} is NULL; it must point at a place for the result");
    Ok(())
}

/// Writes a result that the caller may have declined with null.
///
/// # Safety
/// `place` is null or writable.
pub unsafe fn put<T>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: the caller's promise.
        unsafe { place.write_unaligned(value) };
    }
}

/// A copy for the caller to pass to `clv_free`; null if there are no items.
pub fn export<T: Copy>(items: &[T]) -> Result<*mut T> {
    if items.is_empty() {
        return Ok(std::ptr::null_mut());
    }
    // SAFETY: malloc aligns for any plain type, and the copy fills exactly what it gave.
    unsafe {
        let copy = libc::malloc(size_of_val(items)).cast::<T>();
        if copy.is_null() {
            return Err(error!(OutOfMemory, "the host cannot allocate {} bytes", size_of_val(items)));
        }
        copy.copy_from_nonoverlapping(items.as_ptr(), items.len());
        Ok(copy)
    }
}

/// The rows end to end, and where each starts; a last entry holds the total.
pub fn export_rows<T: Copy>(rows: &[Vec<T>]) -> Result<(*mut T, *mut usize)> {
    let ends = rows.iter().scan(0, |total, row| {
        *total += row.len();
        Some(*total)
    });
    let starts = export(&[0].into_iter().chain(ends).collect::<Vec<_>>())?;
    // SAFETY: `export` allocated it, and nothing else holds it.
    let items = export(&rows.concat()).inspect_err(|_| unsafe { clv_free(starts.cast()) })?;
    Ok((items, starts))
}

pub fn export_text(text: &str) -> Result<*mut c_char> {
    export(&[text.as_bytes(), b"\0"].concat()).map(|bytes| bytes.cast())
}

/// Frees a string, a list or a `clv_host_mat`'s data that a call returned. NULL is allowed.
#[unsafe(no_mangle)]
#[allow(clippy::missing_safety_doc, reason = "the doc comment is C's")]
pub unsafe extern "C" fn clv_free(memory: *mut c_void) {
    // SAFETY: it came from `export`.
    unsafe { libc::free(memory) }
}
