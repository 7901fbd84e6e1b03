//! One compiled form of a pointwise formula, and the OpenCL C that joins the formula to a schedule.

use smallvec::SmallVec;

use super::schedule::Traits;
use crate::Mat;
use crate::engine::numeric::Numeric;
use crate::runtime::{Defines, Source, Variant};

const MAX_UNROLLED: u16 = 8;

#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Form {
    /// A call for each element, with every matrix seen as one channel.
    Elements,
    /// A call for each element, where the channel matters to a scalar or a mask.
    Channels,
    /// A call for each pixel.
    Pixels,
    /// The same call for each element, with every matrix seen as one channel.
    ElementsAsPixels,
    /// No call: the inputs' channels, in order, are the outputs'.
    Regrouped,
}

impl Form {
    pub fn ignores_channels(self) -> bool {
        matches!(self, Self::Elements | Self::ElementsAsPixels)
    }

    fn takes_arrays(self) -> bool {
        matches!(self, Self::Pixels | Self::ElementsAsPixels)
    }
}

#[derive(Clone, Copy, Hash)]
pub(super) enum Parameter {
    /// A matrix of this type and these channels.
    Input(Numeric, u16),
    Scalar,
    Constant(Numeric),
    Table(Numeric),
}

#[derive(Clone, Hash)]
pub(super) struct MaskUse {
    pub channels: u16,
    /// For each output: whether unselected pixels keep their values, or become 0.
    pub keeps: SmallVec<[bool; 8]>,
}

#[derive(Clone, Hash)]
pub(super) struct Plan {
    source: &'static Source,
    function: &'static str,
    pub work: Numeric,
    pub result: Numeric,
    pub form: Form,
    pub is_costly: bool,
    pub is_long: bool,
    /// Whether the inputs' columns, and their rows, are read in reverse.
    pub mirrors: [bool; 2],
    pub defines: SmallVec<[(&'static str, i32); 2]>,
    pub parameters: SmallVec<[Parameter; 8]>,
    pub mask: Option<MaskUse>,
    pub outputs: SmallVec<[(Numeric, u16); 4]>,
}

/// A matrix that the kernel walks: its name, type and channels.
pub(crate) type Walked = (String, Numeric, u16);

/// The body of a macro of the parameter `X`.
pub(crate) fn list(walked: &[Walked]) -> String {
    walked.iter().map(|(name, numeric, channels)| format!("X({name}, {numeric}, {channels}) ")).collect()
}

impl Plan {
    pub fn new(source: &'static Source, function: &'static str, work: Numeric) -> Self {
        let (defines, parameters, outputs) = Default::default();
        Self {
            source,
            function,
            work,
            result: work,
            form: Form::Elements,
            is_costly: false,
            is_long: false,
            mirrors: [false; 2],
            defines,
            parameters,
            mask: None,
            outputs,
        }
    }

    pub fn is_mirrored(&self) -> bool {
        self.mirrors != [false; 2]
    }

    /// Whether some pixel has too many channels to unroll.
    pub fn is_wide(&self) -> bool {
        let is_wide =
            |parameter: &Parameter| matches!(*parameter, Parameter::Input(_, channels) if channels > MAX_UNROLLED);
        self.parameters.iter().any(is_wide) || self.outputs.iter().any(|output| output.1 > MAX_UNROLLED)
    }

    pub fn traits(&self) -> Traits {
        Traits {
            outputs: self.outputs.len(),
            lead_pixel_bytes: self.outputs[0].0.bytes() * usize::from(self.outputs[0].1),
            work_bytes: self.work.bytes(),
            ignores_channels: self.form.ignores_channels(),
            is_costly: self.is_costly,
            is_wide: self.is_wide(),
            mirrors: self.mirrors,
        }
    }

    pub fn channels_of(&self, mat: &Mat) -> u16 {
        if self.form.ignores_channels() { 1 } else { mat.channels() as u16 }
    }

    pub fn numerics(&self) -> impl Iterator<Item = Numeric> {
        let of_parameters = self.parameters.iter().filter_map(|parameter| match *parameter {
            Parameter::Input(numeric, _) | Parameter::Constant(numeric) | Parameter::Table(numeric) => Some(numeric),
            Parameter::Scalar => None,
        });
        of_parameters.chain(self.outputs.iter().map(|output| output.0)).chain([self.work, self.result])
    }

    fn keeps(&self, output: usize) -> bool {
        self.mask.as_ref().is_some_and(|mask| mask.keeps[output])
    }

    pub fn walked_outputs(&self, prefix: &str) -> impl Iterator<Item = Walked> {
        self.outputs
            .iter()
            .enumerate()
            .map(move |(index, &(numeric, channels))| (format!("{prefix}{index}"), numeric, channels))
    }

    pub fn walked_inputs(&self) -> Vec<Walked> {
        let inputs = self.parameters.iter().enumerate().filter_map(|(index, parameter)| match *parameter {
            Parameter::Input(numeric, channels) => Some((format!("in{index}"), numeric, channels)),
            _ => None,
        });
        let mask = self.mask.iter().map(|mask| ("mask".to_owned(), Numeric::UChar, mask.channels));
        let olds = self.walked_outputs("old").enumerate().filter(|(index, _)| self.keeps(*index)).map(|(_, old)| old);
        inputs.chain(mask).chain(olds).collect()
    }

    /// The types and names of the kernel parameters that are the same for every pixel.
    pub fn constants(&self) -> Vec<(String, String)> {
        let declare = |(index, parameter): (usize, &Parameter)| match parameter {
            Parameter::Input(..) => vec![],
            Parameter::Scalar => vec![("scalar_t".to_owned(), format!("in{index}"))],
            Parameter::Constant(numeric) => vec![(numeric.to_string(), format!("in{index}"))],
            Parameter::Table(numeric) => vec![
                (format!("__global const {numeric} *restrict"), format!("in{index}")),
                ("long".to_owned(), format!("in{index}_first")),
            ],
        };
        self.parameters.iter().enumerate().flat_map(declare).collect()
    }

    /// The formula, after the types and macros that it sees.
    pub fn write_formula(&self, out: &mut Defines) {
        out.line(format_args!("typedef {} work_t;\ntypedef {} result_t;", self.work, self.result));
        out.line("typedef struct { work_t values[4]; } scalar_t;");
        out.define("WORK_T", self.work);
        out.define("WORK_BYTES", self.work.bytes());
        out.define("WORK_IS_FLOAT", u8::from(self.work.integer_range().is_none()));
        out.define("WORK_IS_PAIR", u8::from(self.work == Numeric::Pair));
        self.defines.iter().for_each(|(name, value)| out.define(name, value));
        out.include(self.source);
    }

    /// Statements that fill each `outN_pixel` from the `inN_pixel` arrays.
    pub fn application(&self) -> String {
        let (work, mut code, mut arguments) = (self.work, String::new(), Vec::new());
        let each_channel =
            |channels: u16, statement: String| format!("UNROLL for (int c = 0; c < {channels}; c++) {statement}; ");
        for (index, parameter) in self.parameters.iter().enumerate() {
            let (at_channel, at_pixel) = match *parameter {
                Parameter::Input(numeric, channels) => {
                    let convert =
                        format!("in{index}_work[c] = {}", numeric.convert(work, format!("in{index}_pixel[c]")));
                    code += &format!("work_t in{index}_work[{channels}]; {}", each_channel(channels, convert));
                    (format!("in{index}_work[c]"), format!("in{index}_work"))
                }
                Parameter::Scalar => (format!("in{index}.values[c]"), format!("in{index}.values")),
                Parameter::Constant(_) => (format!("in{index}"), format!("in{index}")),
                Parameter::Table(_) => (format!("in{index} + in{index}_first"), format!("in{index} + in{index}_first")),
            };
            arguments.push(if self.form.takes_arrays() { at_pixel } else { at_channel });
        }
        for (name, _, channels) in self.walked_outputs("result") {
            code += &format!("result_t {name}[{channels}]; ");
            arguments.extend(self.form.takes_arrays().then_some(name));
        }
        let call = format!("{}({})", self.function, arguments.join(", "));
        code += &match self.form {
            Form::Pixels | Form::ElementsAsPixels => format!("{call}; "),
            Form::Regrouped => {
                let channels_of = |(name, _, channels): Walked| (0..channels).map(move |c| (name.clone(), c));
                let sources = self.walked_inputs().into_iter().flat_map(channels_of);
                let routes = self.walked_outputs("result").flat_map(channels_of).zip(sources);
                routes.map(|((to, at), (from, c))| format!("{to}[{at}] = {from}_work[{c}]; ")).collect()
            }
            _ => each_channel(self.outputs[0].1, format!("result0[c] = {call}")),
        };
        for (index, &(numeric, channels)) in self.outputs.iter().enumerate() {
            let (value, out) =
                (self.result.convert(numeric, format!("result{index}[c]")), format!("out{index}_pixel[c]"));
            let otherwise = if self.keeps(index) { format!("old{index}_pixel[c]") } else { "0".to_owned() };
            // Both sides are read before the choice, or the loads would become conditional and slow.
            let statement = match &self.mask {
                Some(MaskUse { channels, .. }) => {
                    format!(
                        "{{ {numeric} yes = {value}, no = {otherwise}; \
                         {out} = mask_pixel[c % {channels}] ? yes : no; }}"
                    )
                }
                None => format!("{out} = {value}"),
            };
            code += &each_channel(channels, statement);
        }
        code
    }
}

/// Parameters, each after a comma.
pub(super) fn declared(constants: &[(String, String)]) -> String {
    constants.iter().map(|(c_type, name)| format!(", {c_type} {name}")).collect()
}

impl Variant for Plan {
    fn write(&self, out: &mut Defines) {
        out.define("INPUTS(X)", list(&self.walked_inputs()));
        out.define("OUTPUTS(X)", list(&self.walked_outputs("out").collect::<Vec<_>>()));
        out.define("CONSTANTS", declared(&self.constants()));
        out.define("APPLY_FORMULA", self.application());
        self.write_formula(out);
    }
}
