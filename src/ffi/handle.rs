//! Opaque handles. This module alone turns them into references.

use std::panic::{AssertUnwindSafe, catch_unwind};

use parking_lot::{Mutex, MutexGuard};

use crate::error::{Result, require};

/// The type that C sees a pointer to.
pub trait Opaque {
    type Value;
    const NAME: &'static str;
    /// Tells this kind of handle from the others, and from a released one.
    const TAG: u64 = xxhash_rust::const_xxh3::xxh3_64(Self::NAME.as_bytes());
}

#[repr(C)]
struct Handle<T> {
    tag: u64,
    value: Mutex<T>,
}

pub fn new<O: Opaque>(value: O::Value) -> *mut O {
    Box::into_raw(Box::new(Handle { tag: O::TAG, value: Mutex::new(value) })).cast()
}

/// The value behind a handle.
///
/// # Safety
/// `handle` is null or a live handle of any kind.
pub unsafe fn get<'a, O: Opaque>(argument: &str, handle: *const O) -> Result<&'a Mutex<O::Value>> {
    require!(!handle.is_null(), "{argument} is NULL; it must be a {}", O::NAME);
    // SAFETY: every kind of handle starts with its tag, and the right tag proves the type.
    unsafe {
        require!(
            handle.cast::<u64>().read_unaligned() == O::TAG,
            "{argument} is another kind of handle; it must be a {}",
            O::NAME
        );
        Ok(&(*handle.cast::<Handle<O::Value>>()).value)
    }
}

/// As `get`, where null is allowed.
///
/// # Safety
/// As for `get`.
pub unsafe fn optional<'a, O: Opaque>(argument: &str, handle: *const O) -> Result<Option<&'a Mutex<O::Value>>> {
    // SAFETY: the caller's promise.
    (!handle.is_null()).then(|| unsafe { get(argument, handle) }).transpose()
}

/// Calls work on copies of headers, so one handle can be an input and the output, and a failure changes nothing.
pub fn copied<T: Clone>(value: &Mutex<T>) -> T {
    value.lock().clone()
}

/// Holds an object for the length of a call.
pub fn locked<T>(value: &Mutex<T>) -> MutexGuard<'_, T> {
    value.lock()
}

pub fn store<T>(place: &Mutex<T>, value: T) {
    let previous = std::mem::replace(&mut *place.lock(), value);
    drop(previous);
}

/// Frees a handle. Null and other kinds of handle are left alone.
///
/// # Safety
/// `handle` is null or a live handle that nothing uses afterwards.
pub unsafe fn release<O: Opaque>(handle: *mut O) {
    // SAFETY: the caller's promise; `get` proves that `new` made the box.
    unsafe {
        if !handle.is_null() && get("", handle).is_ok() {
            handle.cast::<u64>().write_volatile(0);
            let _ = catch_unwind(AssertUnwindSafe(|| drop(Box::from_raw(handle.cast::<Handle<O::Value>>()))));
        }
    }
}
