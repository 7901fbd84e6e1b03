//! Builds programs, through the caches in memory and on disk.

use std::ffi::{CString, c_void};
use std::ptr::null_mut;
use std::sync::Arc;

use opencl3::error_codes::{CL_BUILD_PROGRAM_FAILURE, CL_INVALID_BUILD_OPTIONS};
use opencl3::program::{CL_PROGRAM_BINARIES, CL_PROGRAM_BINARY_SIZES, CL_PROGRAM_BUILD_LOG, CL_PROGRAM_DEVICES};
use xxhash_rust::xxh3::Xxh3;

use super::api::{OwnedKernel, OwnedProgram, check, cl, cl_create, cl_info, cl_raw};
use super::context::Context;
use super::disk_cache::{self, Entry};
use super::kernel::Kernel;
use super::process::Compilation;
use super::signature::Parameter;
use crate::error::{Result, error, one_of, require};

/// Changes with the layout of a cache entry.
const CACHE_FORMAT: &str = "1";

/// A compiled program.
#[derive(Clone)]
pub(crate) struct Program(Arc<Shared>);

struct Shared {
    kernels: Vec<Arc<Kernel>>,
    raw: OwnedProgram,
}

impl Program {
    /// The `cl_program`, which stays this program's own.
    pub fn raw(&self) -> *mut c_void {
        self.0.raw.0
    }

    pub(crate) fn kernel(&self, name: &str) -> Result<Arc<Kernel>> {
        let kernels = &self.0.kernels;
        require!(!kernels.is_empty(), "name is {name:?}, but the program has no kernels");
        kernels.iter().find(|kernel| kernel.name() == name).cloned().ok_or_else(|| {
            let names = one_of(kernels.iter().map(|kernel| kernel.name()));
            error!(InvalidArgument, "name is {name:?}; it must be a kernel of the program: {names}")
        })
    }

    /// One line for each kernel: its name and its parameters, with tabs between.
    fn signatures(&self) -> String {
        let line = |kernel: &Arc<Kernel>| {
            kernel.parameters().iter().fold(kernel.name().to_owned(), |line, parameter| format!("{line}\t{parameter}"))
        };
        self.0.kernels.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl Context {
    /// Compiles OpenCL C, or finds it compiled. Other threads carry on meanwhile.
    pub(crate) fn program(&self, source: &str, options: &str) -> Result<Program> {
        require!(!source.is_empty(), "source is empty; it must be OpenCL C");
        let options = format!("-cl-kernel-arg-info {options} {}", self.config().extra_build_options);
        let key = self.program_key(source, &options)?;
        if let Some(known) = self.0.programs.get(&key.to_le_bytes()) {
            return Ok(known);
        }
        let options = CString::new(options).map_err(|_| error!(InvalidArgument, "options hold a NUL character"))?;
        let _compilation = Compilation::begin()?;
        // The key does not cover included files, which may change between runs.
        let cache_dir = self.config().cache_dir.as_deref().filter(|_| !includes_files(source));
        let cached = cache_dir.and_then(|dir| disk_cache::load(dir, key));
        let program = match cached.and_then(|entry| self.build_binary(&entry, &options).ok()) {
            Some(program) => program,
            None => {
                let program = self.build_source(source, &options)?;
                if let Some(dir) = cache_dir.filter(|_| self.config().cache_write)
                    && let Ok(binary) = self.binary_of(&program)
                    && disk_cache::store(dir, key, &Entry { signatures: program.signatures(), binary }).is_ok()
                    && self.config().cache_cleanup
                {
                    let _ = disk_cache::clean_up(dir);
                }
                program
            }
        };
        Ok(self.0.programs.insert(&key.to_le_bytes(), program, 1))
    }

    fn program_key(&self, source: &str, options: &str) -> Result<u128> {
        let (device, mut hash) = (self.device(), Xxh3::new());
        let (facts, version) = (device.facts(), device.version()?);
        for part in [CACHE_FORMAT, &facts.platform_name, &facts.name, &version, &facts.driver_version, options, source]
        {
            hash.update(&(part.len() as u64).to_le_bytes());
            hash.update(part.as_bytes());
        }
        Ok(hash.digest128())
    }

    fn build_source(&self, source: &str, options: &CString) -> Result<Program> {
        let raw = cl_create!(clCreateProgramWithSource(self.raw(), 1, &mut source.as_ptr().cast(), &source.len()))?;
        let raw = self.build(OwnedProgram(raw), options)?;
        let mut count = 0;
        cl!(clCreateKernelsInProgram(raw.0, 0, null_mut(), &mut count))?;
        let mut kernels = vec![null_mut(); count as usize];
        if count > 0 {
            cl!(clCreateKernelsInProgram(raw.0, count, kernels.as_mut_ptr(), null_mut()))?;
        }
        let kernels: Vec<OwnedKernel> = kernels.into_iter().map(OwnedKernel).collect();
        let describe = |kernel: OwnedKernel| Kernel::new(Parameter::all_of(kernel.0)?, kernel, self.device());
        Ok(Program(Arc::new(Shared { kernels: kernels.into_iter().map(describe).collect::<Result<_>>()?, raw })))
    }

    fn build_binary(&self, entry: &Entry, options: &CString) -> Result<Program> {
        let (device, bytes, mut binary) = (self.device().id(), entry.binary.len(), entry.binary.as_ptr());
        let raw = cl_create!(clCreateProgramWithBinary(self.raw(), 1, &device, &bytes, &mut binary, null_mut()))?;
        let raw = self.build(OwnedProgram(raw), options)?;
        let describe = |line: &str| {
            let mut fields = line.split('\t');
            let name = CString::new(fields.next().unwrap_or_default()).unwrap_or_default();
            let kernel = OwnedKernel(cl_create!(clCreateKernel(raw.0, name.as_ptr()))?);
            Kernel::new(fields.map(Parameter::parse).collect(), kernel, self.device())
        };
        Ok(Program(Arc::new(Shared { kernels: entry.signatures.lines().map(describe).collect::<Result<_>>()?, raw })))
    }

    fn build(&self, program: OwnedProgram, options: &CString) -> Result<OwnedProgram> {
        let device = self.device();
        let status = cl_raw!(clBuildProgram(program.0, 1, &device.id(), options.as_ptr(), None, null_mut()))?;
        if matches!(status, CL_BUILD_PROGRAM_FAILURE | CL_INVALID_BUILD_OPTIONS) {
            let log: String = cl_info!(clGetProgramBuildInfo(program.0, device.id(), CL_PROGRAM_BUILD_LOG))?;
            return Err(error!(BuildFailed, "the program does not compile on {device:?} with {options:?}:\n{log}"));
        }
        check("clBuildProgram", status).map(|()| program)
    }

    /// An adopted context may have several devices, of which only ours has a binary.
    fn binary_of(&self, program: &Program) -> Result<Vec<u8>> {
        let list = |name| -> Result<Vec<usize>> { cl_info!(clGetProgramInfo(program.raw(), name)) };
        let mut binaries: Vec<Vec<u8>> =
            list(CL_PROGRAM_BINARY_SIZES)?.into_iter().map(|bytes| vec![0; bytes]).collect();
        let mut pointers: Vec<*mut u8> = binaries.iter_mut().map(|binary| binary.as_mut_ptr()).collect();
        let bytes = size_of_val(pointers.as_slice());
        cl!(clGetProgramInfo(program.raw(), CL_PROGRAM_BINARIES, bytes, pointers.as_mut_ptr().cast(), null_mut()))?;
        let ours =
            list(CL_PROGRAM_DEVICES)?.into_iter().zip(binaries).find(|(id, _)| *id == self.device().id() as usize);
        ours.map(|(_, binary)| binary).filter(|binary| !binary.is_empty()).ok_or_else(|| error!(Driver, "no binary"))
    }
}

fn includes_files(source: &str) -> bool {
    source.split('#').skip(1).any(|directive| directive.trim_start().starts_with("include"))
}
