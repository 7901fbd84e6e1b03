//! Pipelines, for C.

use clvision_macros::{class, operator};

use super::generated::{clv_mat, clv_pipeline};
use super::status::{clv_status, guard};
use super::{handle, marshal};
use crate::error::Result;
use crate::{Mat, Pipeline};

/// Calls that were recorded once, between `clv_pipeline_begin` and `clv_pipeline_end`, to run on new inputs.
#[class(only_c)]
impl Pipeline {}

/// Starts to record the calling thread's calls, which then run nothing. Each of the `count` handles in `inputs` becomes
/// a stand-in for matrices like that of `examples`, for the calls to use.
#[unsafe(no_mangle)]
#[allow(clippy::missing_safety_doc, reason = "the doc comment is C's")]
pub unsafe extern "C" fn clv_pipeline_begin(
    examples: *const *const clv_mat,
    inputs: *const *mut clv_mat,
    count: usize,
) -> clv_status {
    // SAFETY: C's promise that both lists have `count` handles.
    guard("Pipeline", || unsafe {
        let examples = marshal::mats("examples", examples, count)?;
        marshal::with_outputs("inputs", inputs, count, |inputs| {
            Pipeline::begin(&examples).map(|stand_ins| inputs.clone_from_slice(&stand_ins))
        })
    })
}

/// Ends the recording and compiles it; `outputs` are the matrices that each run is to give. The matrices that the
/// recording made hold no pixels, and may be released or reused.
#[operator(name = "Pipeline", only_c)]
pub fn pipeline_end(outputs: &[Mat]) -> Result<Pipeline> {
    Pipeline::end(outputs)
}

/// Forgets the calling thread's recording, if it has one.
#[operator(name = "Pipeline", only_c)]
pub fn pipeline_cancel() -> Result<()> {
    Pipeline::cancel();
    Ok(())
}

/// Queues a run on `inputs`, which are like the examples, and leaves its results in `outputs`.
#[unsafe(no_mangle)]
#[allow(clippy::missing_safety_doc, reason = "the doc comment is C's")]
pub unsafe extern "C" fn clv_pipeline_run(
    pipeline: *const clv_pipeline,
    inputs: *const *const clv_mat,
    inputs_count: usize,
    outputs: *const *mut clv_mat,
    outputs_count: usize,
) -> clv_status {
    // SAFETY: C's promise that these are handles, and that the lists have these lengths.
    guard("Pipeline", || unsafe {
        let pipeline = handle::copied(handle::get("pipeline", pipeline)?);
        let inputs = marshal::mats("inputs", inputs, inputs_count)?;
        marshal::with_outputs("outputs", outputs, outputs_count, |outputs| pipeline.run(&inputs, outputs))
    })
}

/// Whether `inputs` have the sizes, types and context of the examples, and lie as they did in any parent.
#[operator(name = "Pipeline", only_c)]
pub fn pipeline_accepts(pipeline: &Pipeline, inputs: &[Mat]) -> Result<bool> {
    Ok(pipeline.accepts(inputs))
}

/// The kernels in a run.
#[operator(name = "Pipeline", only_c)]
pub fn pipeline_launches(pipeline: &Pipeline) -> Result<usize> {
    Ok(pipeline.launches())
}

/// Whether a run writes to the input of this index.
#[operator(name = "Pipeline", only_c)]
pub fn pipeline_writes_input(pipeline: &Pipeline, index: usize) -> Result<bool> {
    Ok(pipeline.writes_input(index))
}

/// Runs once on blank inputs and waits, changing no matrix. Some drivers finish compiling only then.
#[operator(name = "Pipeline", only_c)]
pub fn pipeline_warm_up(pipeline: &Pipeline) -> Result<()> {
    pipeline.warm_up()
}
