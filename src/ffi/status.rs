//! The guard round every call, and each thread's last error.

use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::error::{Result, error, in_operator};
use crate::runtime::check_not_forked;
use crate::runtime::per_thread::per_thread;

/// `CLV_OK`, or one of the `CLV_ERROR_` codes.
pub type clv_status = i32;

per_thread! {
    static LAST_ERROR: Option<CString> = None;
}

/// Runs a call, and turns its error or panic into a status and the thread's message.
#[inline]
pub fn guard(name: &'static str, call: impl FnOnce() -> Result<()>) -> clv_status {
    let outcome = in_operator(name, || {
        check_not_forked()?;
        catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(error!(Internal, "a bug in clvision: {}", text.unwrap_or("a panic")))
        })
    });
    outcome.map_or_else(report, |()| 0)
}

#[cold]
fn report(error: crate::Error) -> clv_status {
    let message = CString::new(error.to_string().replace('\0', "\\0")).unwrap_or_default();
    LAST_ERROR.replace(Some(message));
    error.kind() as clv_status
}

/// The message of the calling thread's latest failed call, or "". The library owns it, until that thread's next
/// failure.
#[unsafe(no_mangle)]
pub extern "C" fn clv_last_error() -> *const c_char {
    LAST_ERROR.read(|last| last.as_deref().unwrap_or(c"").as_ptr())
}

/// The library's version, such as "0.1.0". Never freed.
#[unsafe(no_mangle)]
pub extern "C" fn clv_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_keeps_its_text() {
        assert_eq!(guard("blur", || panic!("index {} is wrong", 7)), crate::ErrorKind::Internal as i32);
        // SAFETY: the message is a C string that lives until this thread's next failure.
        let message = unsafe { std::ffi::CStr::from_ptr(clv_last_error()) };
        assert_eq!(message, c"blur: a bug in clvision: index 7 is wrong");
    }
}
