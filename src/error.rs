//! The error that every fallible call returns.

use std::fmt;

use clvision_macros::Constants;

use crate::runtime::{as_one_call, recording};

pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong. In C these are the status codes, and 0 is success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum ErrorKind {
    /// An argument or an environment variable is not allowed.
    #[cv(ERROR_INVALID_ARGUMENT)]
    InvalidArgument = 1,
    /// The device lacks something that the call needs, such as doubles.
    #[cv(ERROR_UNSUPPORTED)]
    Unsupported = 2,
    /// There is no OpenCL runtime, or no device matches.
    #[cv(ERROR_NO_DEVICE)]
    NoDevice = 3,
    /// The device or the host has too little memory.
    #[cv(ERROR_OUT_OF_MEMORY)]
    OutOfMemory = 4,
    /// A program did not compile; the message holds the compiler's log.
    #[cv(ERROR_BUILD_FAILED)]
    BuildFailed = 5,
    /// The driver reported a failure.
    #[cv(ERROR_DRIVER)]
    Driver = 6,
    /// The process is a fork of one that had used OpenCL.
    #[cv(ERROR_FORKED)]
    Forked = 7,
    /// A bug in clvision.
    #[cv(ERROR_INTERNAL)]
    Internal = 8,
    /// The call cannot be recorded in a pipeline, most often because it needs a result on the host.
    #[cv(ERROR_RECORDING)]
    Recording = 9,
}

/// Boxed, so that a successful `Result` is one register.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    operator: Option<&'static str>,
    message: String,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details { kind, operator: None, message }))
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Adds a circumstance that only the caller knows.
    #[cold]
    pub(crate) fn noting(mut self, note: impl fmt::Display) -> Self {
        self.0.message += &format!(" {note}");
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.operator {
            Some(operator) => write!(out, "{operator}: {}", self.0.message),
            None => out.write_str(&self.0.message),
        }
    }
}

impl std::error::Error for Error {}

/// Runs an operator's body. The outermost operator names the error, since that is the one the user called.
#[inline]
pub(crate) fn in_operator<T>(name: &'static str, body: impl FnOnce() -> Result<T>) -> Result<T> {
    as_one_call(name, || recording::all_or_nothing(body)).map_err(|mut error| {
        error.0.operator = Some(name);
        error
    })
}

/// An error of the named kind, with a formatted message.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format!($($message)+))
    };
}

/// Returns an `InvalidArgument` error unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error::error!(InvalidArgument, $($message)+));
        }
    };
}

pub(crate) use {error, require};

/// "a, b or c"
pub(crate) fn one_of(choices: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let mut choices: Vec<String> = choices.into_iter().map(|choice| choice.to_string()).collect();
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { format!("{} or {last}", choices.join(", ")) }
}
