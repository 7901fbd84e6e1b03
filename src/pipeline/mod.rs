//! Ordinary calls recorded once, fused, and run again on new inputs.

mod tape;

use std::sync::Arc;

use self::tape::Tape;
use crate::Mat;
use crate::engine::fusion::fuse;
use crate::error::{Result, error, require};
use crate::runtime::per_thread::per_thread;
use crate::runtime::{Buffer, recording};

/// Recorded calls. Running them gives the bits that the calls would, in fewer launches and with less memory traffic.
///
/// ```
/// use clvision::{Depth, Mat, Pipeline, Scalar, Type, add, bitwise_not};
///
/// let frame = [Mat::from_slice(1, 2, Type::of(Depth::U8, 1)?, &[1u8, 250])?];
/// let pipeline = Pipeline::record(&frame, |inputs| {
///     let (mut bright, mut inverse) = (Mat::default(), Mat::default());
///     add((&inputs[0]).into(), Scalar::all(10.0).into(), &mut bright, None, None)?;
///     bitwise_not(&bright, &mut inverse, None)?;
///     Ok(vec![inverse])
/// })?;
/// let mut outputs = [Mat::default()];
/// pipeline.run(&frame, &mut outputs)?;
/// assert_eq!((pipeline.launches(), outputs[0].to_vec::<u8>()?), (1, vec![244, 0]));
/// # Ok::<(), clvision::Error>(())
/// ```
#[derive(Clone)]
pub struct Pipeline(Arc<Tape>);

per_thread! {
    /// Of the thread's recording.
    static INPUTS: Vec<Mat> = Vec::new();
}

impl Pipeline {
    /// Records what `calls` does with stand-ins for matrices like `examples`. Nothing runs meanwhile.
    pub fn record(examples: &[Mat], calls: impl FnOnce(&[Mat]) -> Result<Vec<Mat>>) -> Result<Self> {
        /// Also ends the recording after a panic.
        struct Cancel;
        impl Drop for Cancel {
            fn drop(&mut self) {
                Pipeline::cancel();
            }
        }
        let (inputs, _cancel) = (Self::begin(examples)?, Cancel);
        Self::end(&calls(&inputs)?)
    }

    /// Starts to record the calling thread's calls, and returns a stand-in for each of `examples`.
    pub fn begin(examples: &[Mat]) -> Result<Vec<Mat>> {
        recording::forbid("the call begins another pipeline")?;
        recording::begin();
        let stand_in = |example: &Mat| match example.context() {
            Ok(context) => Ok(example.moved_to(Some(&Arc::new(Buffer::stand_in(context, example.buffer_bytes())?)))),
            Err(_) => Ok(example.clone()),
        };
        let inputs = examples.iter().map(stand_in).collect::<Result<Vec<_>>>().inspect_err(|_| Self::cancel())?;
        INPUTS.replace(inputs.clone());
        Ok(inputs)
    }

    /// Ends the recording, whether or not it succeeds, and compiles its kernels.
    pub fn end(outputs: &[Mat]) -> Result<Self> {
        if !recording::is_active() {
            return Err(error!(Recording, "this thread is not recording a pipeline; it must have begun one"));
        }
        let (inputs, mut outputs) = (INPUTS.take(), outputs.to_vec());
        let tape = fuse(&inputs, &mut outputs).and_then(|launches| Tape::new(&inputs, launches, &outputs));
        Self::cancel();
        Ok(Self(Arc::new(tape?)))
    }

    /// Forgets the thread's recording, if it has one.
    pub fn cancel() {
        recording::end();
        INPUTS.take();
    }

    /// The kernels in a run.
    pub fn launches(&self) -> usize {
        self.0.launches()
    }

    /// Whether `inputs` have the sizes, types and context of the examples, and lie as they did in any parent.
    pub fn accepts(&self, inputs: &[Mat]) -> bool {
        self.0.check_inputs(inputs).is_ok()
    }

    /// Whether a run writes to this input.
    pub fn writes_input(&self, index: usize) -> bool {
        self.0.writes_input(index)
    }

    /// Queues a run. An output of the right size and type is written in place, and any other gets new memory.
    pub fn run(&self, inputs: &[Mat], outputs: &mut [Mat]) -> Result<()> {
        let (given, recorded) = (outputs.len(), self.0.output_count());
        require!(given == recorded, "there are {given} outputs; the pipeline has {recorded}");
        self.0.check_inputs(inputs)?;
        self.0.run(inputs, outputs)
    }

    /// Runs once on blank inputs and waits, changing no matrix. Some drivers finish compiling only then.
    pub fn warm_up(&self) -> Result<()> {
        recording::forbid("the call runs a pipeline and waits for it")?;
        self.0.rehearse()
    }
}
