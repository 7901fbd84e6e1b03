//! Gives each value of a reused matrix a placeholder of its own, so that in-place code fuses as well as any other.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Work, identity};
use crate::engine::copy::duplicate;
use crate::runtime::{Arguments, Buffer, recording};
use crate::{Mat, Result};

/// The placeholder that now stands for each one of the recording.
struct Versions<'a> {
    latest: HashMap<usize, Arc<Buffer>>,
    inputs: &'a HashSet<usize>,
}

/// The steps, and `outputs`, with a new placeholder wherever a step writes all of one.
pub(super) fn separate(works: Vec<Work>, inputs: &HashSet<usize>, outputs: &mut [Mat]) -> Result<Vec<Work>> {
    let mut versions = Versions { latest: HashMap::new(), inputs };
    // Uploaded pixels serve every run, so a run that writes or returns them has a copy.
    let written =
        works.iter().flat_map(Work::accesses).map(|access| access.0).filter(|it| it.is_written_by_recording());
    for buffer in written.chain(outputs.iter().filter_map(|mat| mat.buffer().ok().cloned())) {
        if buffer.is_placeholder() && buffer.has_memory() && !versions.latest.contains_key(&identity(&buffer)) {
            let pixels = Mat::of_bytes(Arc::new(buffer.uploaded_pixels()?))?;
            versions.latest.insert(identity(&buffer), duplicate(&pixels)?.buffer()?.clone());
        }
    }
    let copies = recording::take().into_iter().map(|copy| Ok(Work::of(copy)));
    let works = copies.chain(works.into_iter().map(|work| versions.apply(work))).collect::<Result<_>>()?;
    outputs.iter_mut().for_each(|output| *output = versions.current(output));
    Ok(works)
}

impl Versions<'_> {
    fn current(&self, mat: &Mat) -> Mat {
        let latest = mat.buffer().ok().and_then(|buffer| self.latest.get(&identity(buffer)));
        latest.map_or_else(|| mat.clone(), |buffer| mat.moved_to(Some(buffer)))
    }

    fn overwritten(&mut self, mat: &Mat) -> Result<Mat> {
        let old = mat.buffer()?;
        if old.is_placeholder()
            && !self.inputs.contains(&identity(old))
            && mat.is_continuous()
            && mat.span() == (0..old.capacity())
        {
            self.latest.insert(identity(old), Arc::new(Buffer::allocate(old.context(), old.capacity())?));
        }
        Ok(self.current(mat))
    }

    fn update(&self, arguments: &mut Arguments) {
        for (index, buffer, access) in arguments.clone().buffers() {
            arguments.set_buffer(index, self.latest.get(&identity(buffer)).or(Some(buffer)), access);
        }
    }

    fn apply(&mut self, mut work: Work) -> Result<Work> {
        match &mut work {
            Work::Chain(chain) => {
                let (inputs, constants) = chain.sources_mut();
                inputs.iter_mut().for_each(|input| *input = self.current(input));
                self.update(constants);
                chain
                    .set_outputs(chain.outputs().iter().map(|output| self.overwritten(output)).collect::<Result<_>>()?);
            }
            Work::Kernel(host) => {
                if let Some(port) = &mut host.ports.store {
                    port.mat = self.overwritten(&port.mat)?;
                }
                if let Some((port, _)) = &mut host.ports.load {
                    port.mat = self.current(&port.mat);
                }
                self.update(&mut host.launch.arguments);
            }
        }
        Ok(work)
    }
}
