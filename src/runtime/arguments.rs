//! The argument list of one launch, as the driver takes it.

use std::fmt;
use std::sync::{Arc, Weak};

use smallvec::SmallVec;

use super::buffer::{Access, Buffer, Memory};
use super::context::Context;
use super::image::ImageObject;
use super::ordering::Uses;
use super::signature::Expected;
use crate::error::Result;

/// A type whose bytes can go to and come from a device.
///
/// # Safety
/// The type has no padding, and every bit pattern is a value.
pub unsafe trait Plain: Copy {
    fn bytes_of(values: &[Self]) -> &[u8] {
        // SAFETY: the trait's promise.
        unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) }
    }

    fn bytes_of_mut(values: &mut [Self]) -> &mut [u8] {
        // SAFETY: the trait's promise.
        unsafe { std::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), size_of_val(values)) }
    }
}

macro_rules! plain {
    ($($number:ty)*) => {$(
        // SAFETY: a primitive number.
        unsafe impl Plain for $number {}
    )*};
}
plain!(u8 i8 u16 i16 u32 i32 u64 i64 usize f32 f64);

// SAFETY: an array adds no padding.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

#[derive(Clone)]
pub(super) enum Slot {
    Unset,
    /// A value of up to 8 bytes, and their count.
    Word([u8; 8], u8),
    Block(Box<[u8]>),
    Buffer(Arc<Buffer>, Access),
    /// A buffer that the list no longer keeps alive.
    Released(Weak<Buffer>, Access),
    Table(Arc<Memory>),
    Image(Arc<ImageObject>),
    Mailbox,
    NullPointer,
    Local(usize),
}

impl Slot {
    /// The bytes of an argument passed by value.
    pub fn value(&self) -> Option<&[u8]> {
        match self {
            Self::Word(bytes, count) => Some(&bytes[..usize::from(*count)]),
            Self::Block(bytes) => Some(bytes),
            _ => None,
        }
    }

    pub fn suits(&self, expected: Expected) -> bool {
        match (self, expected) {
            (_, Expected::Value { bytes }) => {
                self.value().is_some_and(|given| bytes.is_none_or(|bytes| bytes == given.len()))
            }
            (Self::Buffer(..) | Self::Table(_) | Self::Mailbox | Self::NullPointer, Expected::Buffer) => true,
            (Self::Image(_), Expected::Image) | (Self::Local(_), Expected::Local) => true,
            _ => false,
        }
    }

    /// Checks that a kernel of `context` may use this argument now.
    pub fn check_usable(&self, context: &Context) -> Result<()> {
        let owner = match self {
            Self::Buffer(buffer, access) => buffer.check_usable(*access).map(|()| buffer.context())?,
            Self::Image(image) => image.context(),
            _ => return Ok(()),
        };
        context.check_owns(owner)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unset => out.write_str("not set"),
            Self::Released(..) => out.write_str("a matrix that has been released"),
            Self::Word(..) | Self::Block(_) => {
                write!(out, "a value of {} bytes", self.value().unwrap_or_default().len())
            }
            Self::Buffer(..) | Self::Table(_) | Self::Mailbox | Self::NullPointer => out.write_str("a buffer"),
            Self::Image(_) => out.write_str("an image"),
            Self::Local(_) => out.write_str("local memory"),
        }
    }
}

/// Arguments in order. The list keeps its buffers alive.
#[derive(Clone, Default)]
pub(crate) struct Arguments {
    pub(super) slots: SmallVec<[Slot; 20]>,
}

impl Arguments {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    fn push(&mut self, slot: Slot) -> &mut Self {
        self.slots.push(slot);
        self
    }

    pub fn value<T: Plain>(&mut self, value: T) -> &mut Self {
        self.bytes(T::bytes_of(&[value]))
    }

    /// A count or a coordinate as an `int`. Matrices' sides are below 2^31, so theirs always fit.
    pub fn int(&mut self, value: usize) -> &mut Self {
        self.value(i32::try_from(value).expect("the count fits an int"))
    }

    /// One parameter passed by value, such as a vector or a struct.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        let mut word = [0; 8];
        let Some(start) = word.get_mut(..bytes.len()) else { return self.push(Slot::Block(bytes.into())) };
        start.copy_from_slice(bytes);
        self.push(Slot::Word(word, bytes.len() as u8))
    }

    /// `None` is a null pointer.
    #[inline]
    pub fn buffer(&mut self, buffer: Option<&Arc<Buffer>>, access: Access) -> &mut Self {
        self.push(buffer.map_or(Slot::NullPointer, |buffer| Slot::Buffer(buffer.clone(), access)))
    }

    pub fn table(&mut self, table: Arc<Memory>) -> &mut Self {
        self.push(Slot::Table(table))
    }

    /// A `__global uint *` to `MAILBOX_BYTES` that are the kernel's alone while it runs. Their first word is 0, and the
    /// kernel must leave it so.
    pub fn mailbox(&mut self) -> &mut Self {
        self.push(Slot::Mailbox)
    }

    pub fn image(&mut self, image: Arc<ImageObject>) -> &mut Self {
        self.push(Slot::Image(image))
    }

    pub fn local(&mut self, bytes: usize) -> &mut Self {
        self.push(Slot::Local(bytes))
    }

    pub fn extend(&mut self, others: &Self) -> &mut Self {
        others.slots.iter().for_each(|slot| self.slots.push(slot.clone()));
        self
    }

    /// Each buffer with its index.
    pub fn buffers(&self) -> impl Iterator<Item = (usize, &Arc<Buffer>, Access)> {
        self.slots.iter().enumerate().filter_map(|(index, slot)| match slot {
            Slot::Buffer(buffer, access) => Some((index, buffer, *access)),
            _ => None,
        })
    }

    /// Makes argument `index` this buffer, or a null pointer.
    pub fn set_buffer(&mut self, index: usize, buffer: Option<&Arc<Buffer>>, access: Access) {
        self.slots[index] = buffer.map_or(Slot::NullPointer, |buffer| Slot::Buffer(buffer.clone(), access));
    }

    /// Puts `others` before argument `index`.
    pub fn insert(&mut self, index: usize, others: &Self) {
        self.slots.insert_many(index, others.slots.iter().cloned());
    }

    /// Checks the arguments of a recorded step, and notes its uses.
    pub fn record_uses(&self, context: &Context) -> Result<()> {
        self.slots.iter().try_for_each(|slot| slot.check_usable(context))?;
        self.buffers().for_each(|(_, buffer, access)| buffer.record_use(access));
        Ok(())
    }

    pub fn has_image(&self) -> bool {
        self.slots.iter().any(|slot| matches!(slot, Slot::Image(_)))
    }

    /// At least the room that the arguments take among a kernel's parameters.
    pub fn parameter_bytes(&self) -> usize {
        self.slots.iter().map(|slot| slot.value().map_or(8, |bytes| bytes.len().next_multiple_of(8))).sum()
    }

    pub(super) fn uses(&self) -> impl Iterator<Item = (&Uses, Access)> {
        let images =
            self.slots.iter().filter_map(|slot| if let Slot::Image(it) = slot { Some(it.uses()) } else { None });
        self.buffers().flat_map(|(_, buffer, access)| buffer.uses(access)).chain(images)
    }

    /// Stops keeping the buffers alive. Those that live on elsewhere stay set.
    pub fn release_buffers(&mut self) {
        for slot in &mut self.slots {
            if let Slot::Buffer(buffer, access) = slot {
                *slot = Slot::Released(Arc::downgrade(buffer), *access);
            }
        }
    }

    /// A copy that holds every buffer that is still alive.
    pub fn retaining_buffers(&self) -> Self {
        let retain = |slot: &Slot| match slot {
            Slot::Released(buffer, access) => {
                buffer.upgrade().map_or(slot.clone(), |buffer| Slot::Buffer(buffer, *access))
            }
            _ => slot.clone(),
        };
        Self { slots: self.slots.iter().map(retain).collect() }
    }

    /// Puts `others` at `index` and onward, replacing what was there.
    pub fn overwrite(&mut self, index: usize, others: Arguments) {
        let end = index + others.len();
        if self.len() < end {
            self.slots.resize(end, Slot::Unset);
        }
        self.slots[index..end].iter_mut().zip(others.slots).for_each(|(slot, other)| *slot = other);
    }
}
