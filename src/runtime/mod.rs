//! Everything that talks to OpenCL. No other module calls the driver.

mod api;
mod arguments;
mod buffer;
mod builtin;
mod config;
mod context;
mod device;
mod device_queries;
mod discovery;
mod disk_cache;
mod image;
mod kernel;
mod lru;
mod pinned;
mod pool;
mod process;
mod profile;
mod program;
mod queue;
mod signature;
mod staging;
mod transfer;
mod tuning;

pub use arguments::Plain;
pub use buffer::Access;
pub use context::Context;
pub use device::{Device, DeviceType};
pub use discovery::devices;
pub(crate) type Table = std::sync::Arc<buffer::Memory>;
pub use pinned::PinnedMemory;
pub(crate) use program::Program;
pub use queue::Queue;

pub(crate) use arguments::Arguments;
pub(crate) use buffer::Buffer;
pub(crate) use builtin::{Defines, Source, Variant, source};
pub(crate) use image::{ImageFormat, ImageObject};
pub(crate) use kernel::{Grid, Kernel};
pub(crate) use process::check_not_forked;
pub(crate) use transfer::{MappedBytes, Rows};
pub(crate) use tuning::{DeviceClass, Tunable};
