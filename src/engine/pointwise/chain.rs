//! Recorded formulas that run as one. What passes between them stays in registers, in the type that it would have had
//! in memory, so the results have the bits of separate calls.

use std::sync::Arc;

use super::isolation::write_isolated;
use super::plan::{Plan, Walked, declared, list};
use super::schedule::{self, Traits};
use crate::engine::numeric::Numeric;
use crate::runtime::{Access, Arguments, Buffer, Context, Defines};
use crate::{Mat, Result};

/// Bounds on what a work-item holds, and on the time to compile it.
const MAX_STAGES: usize = 16;
const MAX_INPUTS: usize = 8;
const MAX_CHANNELS: usize = 8;
/// Half of what every device has for a kernel's parameters.
const MAX_CONSTANT_BYTES: usize = 512;
/// A long formula costs about as much as this many others.
const LONG_FORMULA_COST: usize = 8;

#[derive(Clone)]
struct Stage {
    plan: Plan,
    inputs: Vec<Mat>,
    outputs: Vec<Mat>,
    constants: Arguments,
}

#[derive(Clone)]
pub(crate) struct Chain {
    context: Context,
    stages: Vec<Stage>,
    /// What reaches memory.
    outputs: Vec<Mat>,
}

/// What the chain is applied to at a time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lanes {
    Elements,
    Pixels,
}

/// A chain as an OpenCL C function of `inputs`, `outputs` and `constants`, in that order.
pub(crate) struct Function {
    pub inputs: Vec<Walked>,
    pub outputs: Vec<Walked>,
    /// Types and names.
    constants: Vec<(String, String)>,
    name: String,
}

impl Chain {
    /// One formula. The last matrices of `walked` are its outputs.
    pub(super) fn of(context: &Context, plan: Plan, mut walked: Vec<Mat>, constants: Arguments) -> Result<Self> {
        let outputs = walked.split_off(walked.len() - plan.outputs.len());
        let stage = Stage { plan, inputs: walked, outputs: outputs.clone(), constants };
        let chain = Self { context: context.clone(), stages: vec![stage], outputs };
        let mut all = Arguments::new();
        chain.accesses().iter().fold(&mut all, |all, (buffer, access)| all.buffer(Some(buffer), *access));
        all.record_uses(context).map(|()| chain)
    }

    /// The matrices that come from memory, in the order of their first use.
    pub fn inputs(&self) -> Vec<Mat> {
        let (mut known, mut inputs) = (Vec::<&Mat>::new(), Vec::new());
        for stage in &self.stages {
            for input in &stage.inputs {
                if !known.iter().any(|mat| mat.is_same_as(input)) {
                    known.push(input);
                    inputs.push(input.clone());
                }
            }
            known.extend(&stage.outputs);
        }
        inputs
    }

    pub fn outputs(&self) -> &[Mat] {
        &self.outputs
    }

    pub fn retain_outputs(&mut self, is_needed: impl Fn(&Mat) -> bool) {
        self.outputs.retain(is_needed);
    }

    pub fn constants(&self) -> Arguments {
        let mut all = Arguments::new();
        self.stages.iter().fold(&mut all, |all, stage| all.extend(&stage.constants));
        all
    }

    pub fn accesses(&self) -> Vec<(Arc<Buffer>, Access)> {
        let of = |access| move |mat: &Mat| Some((mat.buffer().ok()?.clone(), access));
        let mut accesses: Vec<_> = self.inputs().iter().filter_map(of(Access::Read)).collect();
        accesses.extend(self.constants().buffers().map(|(_, table, access)| (table.clone(), access)));
        accesses.extend(self.outputs.iter().filter_map(of(Access::Write)));
        accesses
    }

    /// The matrices and the constants that a chain of one formula reads.
    pub fn sources_mut(&mut self) -> (&mut [Mat], &mut Arguments) {
        let Stage { inputs, constants, .. } = &mut self.stages[0];
        (inputs, constants)
    }

    /// Moves the results of a chain of one formula.
    pub fn set_outputs(&mut self, outputs: Vec<Mat>) {
        (self.stages[0].outputs, self.outputs) = (outputs.clone(), outputs);
    }

    /// The work for one pixel, in simple formulas.
    pub fn cost(&self) -> usize {
        let cost = |stage: &Stage| if stage.plan.is_long || stage.plan.is_costly { LONG_FORMULA_COST } else { 1 };
        self.stages.iter().map(cost).sum()
    }

    /// The lanes that a kernel may apply it to, if each has `channels` of `mat`'s.
    pub fn lanes_for(&self, mat: &Mat, channels: usize) -> Option<Lanes> {
        match channels {
            1 if self.ignores_channels() => Some(Lanes::Elements),
            _ => (channels == mat.channels() && self.has_narrow_pixels()).then_some(Lanes::Pixels),
        }
    }

    fn ignores_channels(&self) -> bool {
        self.stages.iter().all(|stage| stage.plan.form.ignores_channels())
    }

    fn has_narrow_pixels(&self) -> bool {
        self.walked().all(|mat| mat.channels() <= MAX_CHANNELS)
    }

    fn walked(&self) -> impl Iterator<Item = &Mat> {
        self.stages.iter().flat_map(|stage| stage.inputs.iter().chain(&stage.outputs))
    }

    /// This chain and then `next` as one, if `next` takes a result of this one and no pixel depends on another.
    pub fn followed_by(&self, next: &Self) -> Option<Self> {
        let is_fed = next.inputs().iter().any(|input| self.outputs.iter().any(|output| output.is_same_as(input)));
        let is_overwritten = |output: &&Mat| next.outputs.iter().any(|later| later.is_same_as(output));
        let outputs = self.outputs.iter().filter(|output| !is_overwritten(output)).chain(&next.outputs).cloned();
        let stages = [&self.stages[..], &next.stages].concat();
        let joined = Self { context: self.context.clone(), stages, outputs: outputs.collect() };
        let constants = joined.constants();
        let is_safe = |written: &Mat| {
            joined.walked().all(|mat| mat.is_same_as(written) || !mat.may_overlap(written))
                && !constants.buffers().any(|(_, table, _)| written.is_in(table))
        };
        let is_possible = is_fed
            && (joined.ignores_channels() || joined.has_narrow_pixels())
            && joined.stages.iter().flat_map(|stage| &stage.outputs).all(is_safe);
        let is_small = joined.stages.len() <= MAX_STAGES
            && joined.inputs().len() <= MAX_INPUTS
            && constants.parameter_bytes() <= MAX_CONSTANT_BYTES;
        (is_possible && is_small).then_some(joined)
    }

    /// Launches the chain as a kernel of its own.
    pub fn launch(&self) -> Result<()> {
        if let [Stage { plan, inputs, outputs, constants }] = &self.stages[..]
            && outputs.len() == self.outputs.len()
        {
            let walked = &mut [&inputs[..], outputs].concat();
            return schedule::launch(&self.context, plan.traits(), plan, walked, constants);
        }
        let (mut text, ignores_channels) = (Defines::default(), self.ignores_channels());
        let function = self.write("", if ignores_channels { Lanes::Elements } else { Lanes::Pixels }, &mut text);
        text.define("INPUTS(X)", list(&function.inputs));
        text.define("OUTPUTS(X)", list(&function.outputs));
        text.define("CONSTANTS", function.declared_constants());
        text.define("APPLY_FORMULA", function.call());
        let (_, lead, lead_channels) = function.outputs[0];
        let traits = Traits {
            outputs: self.outputs.len(),
            lead_pixel_bytes: lead.bytes() * usize::from(lead_channels),
            work_bytes: self.stages.iter().map(|stage| stage.plan.work.bytes()).fold(1, usize::max),
            ignores_channels,
            is_costly: false,
            is_wide: false,
            mirrors: [false; 2],
        };
        let walked = &mut [self.inputs(), self.outputs.clone()].concat();
        schedule::launch(&self.context, traits, &text, walked, &self.constants())
    }

    /// Writes the function. All the names that it adds start with `prefix`.
    pub fn write(&self, prefix: &str, lanes: Lanes, out: &mut Defines) -> Function {
        let describe = |name: String, mat: &Mat| -> Walked {
            (name, mat.depth().into(), if lanes == Lanes::Pixels { mat.channels() as u16 } else { 1 })
        };
        let numbered = |kind: &str, mats: &[Mat]| -> Vec<Walked> {
            mats.iter().enumerate().map(|(index, mat)| describe(format!("{prefix}{kind}{index}"), mat)).collect()
        };
        let inputs = self.inputs();
        let mut function = Function {
            inputs: numbered("in", &inputs),
            outputs: numbered("out", &self.outputs),
            constants: Vec::new(),
            name: format!("{prefix}chain"),
        };
        // The array that holds each matrix's latest pixel.
        let mut values: Vec<(&Mat, String)> =
            inputs.iter().zip(&function.inputs).map(|(mat, (name, ..))| (mat, format!("{name}_pixel"))).collect();
        let latest = |values: &[(&Mat, String)], mat: &Mat| {
            values.iter().rfind(|(known, _)| known.is_same_as(mat)).expect("it is an input or a result").1.clone()
        };
        let mut body = String::new();
        for (index, stage) in self.stages.iter().enumerate() {
            let suffix = format!("_{prefix}{index}");
            let (own_inputs, own_outputs) = stage.write(&suffix, out);
            let channels = describe(String::new(), &stage.outputs[0]).2;
            let calls = if stage.plan.form.ignores_channels() { channels } else { 1 };
            let mut arguments = Vec::new();
            let mut declare = |(name, numeric, channels): &Walked| {
                arguments.push(format!("{name}{suffix} + call"));
                (format!("{name}{suffix}"), format!("    {numeric} {name}{suffix}[{}];\n", channels * calls))
            };
            for (walked, mat) in own_inputs.iter().zip(&stage.inputs) {
                let (name, declaration) = declare(walked);
                body += &(declaration + &copy(&name, walked.1, walked.2 * calls, &latest(&values, mat)));
            }
            for (walked, mat) in own_outputs.iter().zip(&stage.outputs) {
                let (name, declaration) = declare(walked);
                body += &declaration;
                values.push((mat, name));
            }
            for (c_type, name) in stage.plan.constants() {
                arguments.push(format!("{name}{suffix}_given"));
                let c_type = if c_type == "scalar_t" { c_type + &suffix } else { c_type };
                function.constants.push((c_type, format!("{name}{suffix}_given")));
            }
            body += &format!(
                "    UNROLL for (int call = 0; call < {calls}; call++) stage{suffix}({});\n",
                arguments.join(", ")
            );
        }
        for ((name, numeric, channels), mat) in function.outputs.iter().zip(&self.outputs) {
            body += &copy(&format!("{name}_pixel"), *numeric, *channels, &latest(&values, mat));
        }
        let parameters = pixel_parameters(&function.inputs, &function.outputs);
        out.line(format_args!(
            "INLINE void {}({parameters}{}) {{\n{body}}}",
            function.name,
            function.declared_constants()
        ));
        function
    }
}

impl Stage {
    /// Writes the function `stage` + `suffix`, and returns its inputs and outputs.
    fn write(&self, suffix: &str, out: &mut Defines) -> (Vec<Walked>, Vec<Walked>) {
        let (inputs, outputs) = (self.plan.walked_inputs(), self.plan.walked_outputs("out").collect::<Vec<_>>());
        let (parameters, mut text) = (pixel_parameters(&inputs, &outputs), Defines::default());
        self.plan.write_formula(&mut text);
        let (constants, body) = (declared(&self.plan.constants()), self.plan.application());
        text.line(format_args!("INLINE void stage({parameters}{constants}) {{ {body} }}"));
        write_isolated(text.text(), suffix, out);
        (inputs, outputs)
    }
}

impl Function {
    /// Each after a comma.
    pub fn declared_constants(&self) -> String {
        declared(&self.constants)
    }

    pub fn passed_constants(&self) -> String {
        self.constants.iter().map(|(_, name)| format!(", {name}")).collect()
    }

    /// A statement that fills the outputs' `name_pixel` arrays from the inputs'.
    pub fn call(&self) -> String {
        let pixels: Vec<String> =
            self.inputs.iter().chain(&self.outputs).map(|(name, ..)| format!("{name}_pixel")).collect();
        format!("{}({}{});", self.name, pixels.join(", "), self.passed_constants())
    }
}

fn pixel_parameters(inputs: &[Walked], outputs: &[Walked]) -> String {
    let inputs = inputs.iter().map(|(name, numeric, _)| format!("const {numeric} *{name}_pixel"));
    inputs
        .chain(outputs.iter().map(|(name, numeric, _)| format!("{numeric} *{name}_pixel")))
        .collect::<Vec<_>>()
        .join(", ")
}

/// A formula may see a matrix's bits as another type of the same size.
fn copy(to: &str, numeric: Numeric, channels: u16, from: &str) -> String {
    format!("    UNROLL for (int c = 0; c < {channels}; c++) {to}[c] = as_{numeric}({from}[c]);\n")
}
