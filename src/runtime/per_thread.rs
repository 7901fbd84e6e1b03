//! Thread-locals that still work in the destructors of an application's own thread-locals and statics, which run after
//! an ordinary one is gone.

use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::thread::LocalKey;

/// A value that is emptied, but not destroyed, when its thread ends. What is stored later than that is never freed.
pub(crate) struct PerThread<T: 'static> {
    pub value: LocalKey<ManuallyDrop<RefCell<T>>>,
    pub emptier: LocalKey<OnDrop>,
}

pub(crate) struct OnDrop(pub fn());

impl Drop for OnDrop {
    fn drop(&mut self) {
        self.0();
    }
}

impl<T: Default> PerThread<T> {
    #[inline]
    pub fn read<R>(&'static self, read: impl FnOnce(&T) -> R) -> R {
        self.value.with(|value| read(&value.borrow()))
    }

    pub fn change<R>(&'static self, change: impl FnOnce(&mut T) -> R) -> R {
        let _ = self.emptier.try_with(|_| ());
        self.value.with(|value| change(&mut value.borrow_mut()))
    }

    pub fn replace(&'static self, new: T) -> T {
        self.change(|value| std::mem::replace(value, new))
    }

    pub fn take(&'static self) -> T {
        self.value.with(|value| value.take())
    }
}

/// Declares a `PerThread` as `thread_local!` would, with a constant empty value.
macro_rules! per_thread {
    ($(#[$doc:meta])* static $name:ident: $type:ty = $empty:expr;) => {
        $(#[$doc])*
        static $name: $crate::runtime::per_thread::PerThread<$type> = {
            use std::{cell::RefCell, mem::ManuallyDrop};

            use $crate::runtime::per_thread::{OnDrop, PerThread};
            thread_local! {
                static VALUE: ManuallyDrop<RefCell<$type>> = const { ManuallyDrop::new(RefCell::new($empty)) };
                static EMPTIER: OnDrop = const { OnDrop(|| drop($name.take())) };
            }
            PerThread { value: VALUE, emptier: EMPTIER }
        };
    };
}
pub(crate) use per_thread;
