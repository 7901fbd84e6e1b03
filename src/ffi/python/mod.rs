//! Python's extension module. The package reaches the whole C ABI through cffi, which costs about 2 us a call. The
//! operators' usual calls, on matrices that are on the device already, come here and skip that.

#[rustfmt::skip]
mod generated;
mod given;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple};

use self::given::{Given, Outcome, Stop};
use super::generated::{clv_mat, clv_mat_release};
use super::mat::clv_mat_new;

/// The base of `UMat`, which owns its handle.
#[pyclass(subclass, frozen, module = "clvision._extension")]
struct MatOwner {
    address: usize,
    for_cffi: PyOnceLock<Py<PyAny>>,
}

impl MatOwner {
    fn handle(&self) -> *mut clv_mat {
        self.address as *mut clv_mat
    }
}

#[pymethods]
impl MatOwner {
    #[new]
    #[pyo3(signature = (*_arguments, **_keywords))]
    fn new(_arguments: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        Self { address: clv_mat_new() as usize, for_cffi: PyOnceLock::new() }
    }

    #[getter(_handle)]
    fn for_cffi(&self, py: Python<'_>) -> PyResult<&Py<PyAny>> {
        static POINTER: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let cast = || POINTER.import(py, "clvision._abi", "mat_pointer")?.call1((self.address,)).map(Bound::unbind);
        self.for_cffi.get_or_try_init(py, cast)
    }
}

impl Drop for MatOwner {
    fn drop(&mut self) {
        // SAFETY: a call that uses the handle holds a reference to its owner.
        unsafe { clv_mat_release(self.handle()) }
    }
}

type Form = for<'py> fn(Given<'_, 'py>) -> Outcome<Bound<'py, PyAny>>;

/// An operator, as one closure for each of its C functions. It takes its arguments in C's order.
#[pyclass(frozen, module = "clvision._extension")]
struct Direct(&'static [Form]);

#[pymethods]
impl Direct {
    /// The operator's results, or None if the arguments need the package's conversions or messages.
    #[pyo3(signature = (*arguments))]
    fn __call__<'py>(&self, arguments: &Bound<'py, PyTuple>) -> PyResult<Option<Bound<'py, PyAny>>> {
        for form in self.0 {
            match form(Given(arguments)) {
                Ok(results) => return Ok(Some(results)),
                Err(Stop::Failed(error)) => return Err(error),
                Err(Stop::Declined) => {}
            }
        }
        Ok(None)
    }
}

#[pymodule]
fn _extension(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let direct = PyModule::new(module.py(), "direct")?;
    generated::OPERATORS.iter().try_for_each(|&(name, forms)| direct.add(name, Direct(forms)))?;
    module.add("direct", direct)?;
    module.add("DECLARATIONS", include_str!(concat!(env!("OUT_DIR"), "/declarations.py")))?;
    module.add_class::<MatOwner>()
}
