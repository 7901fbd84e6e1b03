//! The parameters of kernels. Drivers check arguments only in part, and crash on a number given for a pointer.

use std::fmt;

use opencl3::kernel::*;
use opencl3::types::cl_kernel;

use super::api::cl_info;
use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    Buffer,
    Image,
    Local,
    /// The size is unknown for structs and typedefs, and then left to the driver.
    Value {
        bytes: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Parameter {
    pub expected: Expected,
    /// As in the source, such as `__global uchar* dst`.
    declaration: String,
}

impl Parameter {
    /// The parameters of a kernel built from source with `-cl-kernel-arg-info`.
    pub fn all_of(kernel: cl_kernel) -> Result<Vec<Self>> {
        let count: u32 = cl_info!(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS))?;
        let parameter = |index| {
            let text = |name| -> Result<String> { cl_info!(clGetKernelArgInfo(kernel, index, name)) };
            let space: u32 = cl_info!(clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER))?;
            let space = match space {
                CL_KERNEL_ARG_ADDRESS_GLOBAL => "__global ",
                CL_KERNEL_ARG_ADDRESS_CONSTANT => "__constant ",
                CL_KERNEL_ARG_ADDRESS_LOCAL => "__local ",
                _ => "",
            };
            Ok(Self::parse(&format!("{space}{} {}", text(CL_KERNEL_ARG_TYPE_NAME)?, text(CL_KERNEL_ARG_NAME)?)))
        };
        (0..count).map(parameter).collect()
    }

    pub fn parse(declaration: &str) -> Self {
        let type_name = declaration.rsplit_once(' ').map_or(declaration, |(type_name, _)| type_name);
        let is_image = ["image1d_", "image2d_", "image3d_"].iter().any(|prefix| type_name.contains(prefix));
        let expected = match type_name.split(' ').next() {
            _ if is_image && type_name.ends_with("_t") => Expected::Image,
            Some("__global" | "__constant") => Expected::Buffer,
            Some("__local") => Expected::Local,
            _ => Expected::Value { bytes: size_of_type(type_name) },
        };
        Self { expected, declaration: declaration.to_owned() }
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.declaration)
    }
}

fn size_of_type(type_name: &str) -> Option<usize> {
    let element = type_name.trim_end_matches(|c: char| c.is_ascii_digit());
    let lanes = match &type_name[element.len()..] {
        "" => 1,
        "2" => 2,
        "3" | "4" => 4,
        "8" => 8,
        "16" => 16,
        _ => return None,
    };
    let element_bytes = match element {
        "char" | "uchar" => 1,
        "short" | "ushort" | "half" => 2,
        "int" | "uint" | "float" => 4,
        "long" | "ulong" | "double" => 8,
        _ => return None,
    };
    Some(lanes * element_bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn declarations_say_what_an_argument_must_be() {
        for (declaration, expected) in [
            ("__global uchar* dst", Expected::Buffer),
            ("__constant float* taps", Expected::Buffer),
            ("__local int* tile", Expected::Local),
            ("__global image2d_t picture", Expected::Image),
            ("float3 colour", Expected::Value { bytes: Some(16) }),
            ("struct pair2 both", Expected::Value { bytes: None }),
            ("int32 mine", Expected::Value { bytes: None }),
        ] {
            assert_eq!(Parameter::parse(declaration).expected, expected, "{declaration}");
        }
    }
}
