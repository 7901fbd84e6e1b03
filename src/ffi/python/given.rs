//! The arguments of a direct call as C values, and its results as Python's.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, intern};

use super::MatOwner;
use crate::ffi::generated::clv_mat;
use crate::ffi::host_mat::HostMat;
use crate::ffi::status::clv_status;
use crate::{Point, Point2f, Scalar, Size};

pub enum Stop {
    /// An argument is not in its plainest form. Nothing has been done.
    Declined,
    Failed(PyErr),
}

impl From<PyErr> for Stop {
    fn from(error: PyErr) -> Self {
        Self::Failed(error)
    }
}

pub type Outcome<T> = Result<T, Stop>;

/// The names in the Python package that a call needs.
struct Package {
    umat: Py<PyAny>,
    allocate: Py<PyAny>,
    ndarray: Py<PyType>,
    /// By depth code.
    dtypes: Vec<Py<PyAny>>,
}

impl Package {
    fn get(py: Python<'_>) -> PyResult<&Self> {
        static PACKAGE: PyOnceLock<Package> = PyOnceLock::new();
        PACKAGE.get_or_try_init(py, || {
            let matrices = py.import("clvision._mat")?;
            Ok(Self {
                umat: matrices.getattr("UMat")?.unbind(),
                allocate: py.get_type::<MatOwner>().getattr("__new__")?.unbind(),
                ndarray: py.import("numpy")?.getattr("ndarray")?.extract()?,
                dtypes: matrices.getattr("DTYPES")?.extract()?,
            })
        })
    }
}

/// A number or a struct that C takes by value.
pub trait Plain: Sized {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self>;
}

impl Plain for i32 {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
        value.cast_exact::<PyInt>().ok()?.extract().ok()
    }
}

impl Plain for f64 {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
        value.cast_exact::<PyFloat>().ok().map(|float| float.value()).or_else(|| i32::read(value).map(Self::from))
    }
}

impl Plain for f32 {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
        f64::read(value).map(|double| double as Self)
    }
}

impl Plain for bool {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
        value.cast::<PyBool>().ok().map(|flag| flag.is_true())
    }
}

macro_rules! pairs {
    ($($name:ident { $first:ident, $second:ident }),*) => {$(
        impl Plain for $name {
            fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
                if value.is_none() {
                    return Some(Self::default());
                }
                let pair = value.cast_exact::<PyTuple>().ok().filter(|tuple| tuple.len() == 2)?;
                Some(Self { $first: Given(pair).plain(0).ok()?, $second: Given(pair).plain(1).ok()? })
            }
        }
    )*};
}
pairs!(Size { width, height }, Point { x, y }, Point2f { x, y });

/// A matrix that a call writes and returns.
pub struct Output<'py> {
    pub object: Bound<'py, PyAny>,
    pub handle: *mut clv_mat,
}

/// A copy of a small array.
pub struct Coefficients<'py>(Option<(HostMat, Bound<'py, PyBytes>)>);

impl Coefficients<'_> {
    pub fn pointer(&self) -> *const HostMat {
        self.0.as_ref().map_or(std::ptr::null(), |(matrix, _)| matrix)
    }
}

/// The tuple holds each argument, and so each handle, until the call is over.
#[derive(Clone, Copy)]
pub struct Given<'a, 'py>(pub &'a Bound<'py, PyTuple>);

impl<'a, 'py> Given<'a, 'py> {
    fn item(self, index: usize) -> Outcome<Borrowed<'a, 'py, PyAny>> {
        Ok(self.0.get_borrowed_item(index)?)
    }

    pub fn plain<T: Plain>(self, index: usize) -> Outcome<T> {
        T::read(&*self.item(index)?).ok_or(Stop::Declined)
    }

    pub fn scalar(self, index: usize, broadcasts: bool) -> Outcome<Scalar> {
        let (item, mut scalar) = (self.item(index)?, Scalar::default());
        match item.cast_exact::<PyTuple>() {
            Ok(values) if values.len() <= 4 => {
                for place in 0..values.len() {
                    scalar.val[place] = Given(&values).plain(place)?;
                }
            }
            _ => scalar.val[..if broadcasts { 4 } else { 1 }].fill(self.plain(index)?),
        }
        Ok(scalar)
    }

    pub fn input(self, index: usize) -> Outcome<*const clv_mat> {
        Ok(handle_of(&*self.item(index)?)?)
    }

    pub fn optional_input(self, index: usize) -> Outcome<*const clv_mat> {
        if self.item(index)?.is_none() { Ok(std::ptr::null()) } else { self.input(index) }
    }

    pub fn output(self, index: usize) -> Outcome<Output<'py>> {
        let (py, mut object) = (self.0.py(), self.item(index)?.to_owned());
        if object.is_none() {
            let package = Package::get(py)?;
            object = package.allocate.bind(py).call1((&package.umat,))?;
        }
        Ok(Output { handle: handle_of(&object)?, object })
    }

    pub fn coefficients(self, index: usize) -> Outcome<Coefficients<'py>> {
        let (py, array) = (self.0.py(), self.item(index)?);
        let package = Package::get(py)?;
        if array.is_none() {
            return Ok(Coefficients(None));
        } else if !array.is_exact_instance(package.ndarray.bind(py)) {
            return Err(Stop::Declined);
        }
        let (dtype, shape) = (array.getattr(intern!(py, "dtype"))?, array.getattr(intern!(py, "shape"))?);
        let depth = package.dtypes.iter().position(|known| dtype.is(known)).ok_or(Stop::Declined)? as i32;
        let Point { x: rows, y: cols } = Point::read(&shape).ok_or(Stop::Declined)?;
        let bytes: Bound<'py, PyBytes> =
            array.call_method0(intern!(py, "tobytes"))?.cast_into().map_err(PyErr::from)?;
        let data = bytes.as_bytes().as_ptr().cast();
        Ok(Coefficients(Some((HostMat { data, step: 0, rows, cols, depth, channels: 1 }, bytes))))
    }

    /// Other Python threads go on meanwhile, since a call may compile or wait.
    pub fn run(self, call: &mut dyn FnMut() -> clv_status) -> Outcome<()> {
        struct Call<'a>(&'a mut dyn FnMut() -> clv_status);
        // SAFETY: `detach` stays on this thread. It asks for `Send` to keep Python's objects out, and a call uses none.
        unsafe impl Send for Call<'_> {}
        impl Call<'_> {
            fn make(self) -> clv_status {
                self.0()
            }
        }
        let (py, call) = (self.0.py(), Call(call));
        match py.detach(|| call.make()) {
            0 => Ok(()),
            status => Err(PyErr::from_value(py.import("clvision._abi")?.call_method1("last_error", (status,))?).into()),
        }
    }

    pub fn results(self, results: impl IntoPyObject<'py>) -> Outcome<Bound<'py, PyAny>> {
        Ok(results.into_bound_py_any(self.0.py())?)
    }
}

fn handle_of(value: &Bound<'_, PyAny>) -> Outcome<*mut clv_mat> {
    value.cast::<MatOwner>().map(|owner| owner.get().handle()).map_err(|_| Stop::Declined)
}
