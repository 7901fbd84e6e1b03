//! What a reduction gathers, and the types that it gathers in.

use smallvec::SmallVec;

use crate::engine::grid::{GROUP_ITEMS, group_items};
use crate::engine::numeric::Numeric;
use crate::engine::walk::{Walk, WalkPlan};
use crate::runtime::{Context, Defines, DeviceClass, Kernel, Source, Tunable, Variant, source};
use crate::{Depth, Result, Type};

static COMMON: Source = source!("engine/group.cl", "engine/reduce/keys.cl", "engine/reduce/finish.cl");
static SUMS: Source = source!("engine/reduce/sums.cl");
static EXTREMES: Source = source!("engine/reduce/extremes.cl");

/// GPU: the loads in a run, for statistics that do much work once a run.
static COSTLY_RUN_LOADS: Tunable = Tunable::new("reduce.costly_run_loads", 2);
const LOCAL_BYTES: usize = 16 << 10;
/// An `int` holds this many terms of 17 bits.
pub(super) const MAX_RUN: usize = 1 << 14;

/// What one element adds to a result. With two inputs, the norms' terms are of the difference.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(crate) enum Term {
    Value,
    NonZero,
    Magnitude,
    Square,
    /// Of the two inputs.
    Product,
    SetBits,
    SetBitPairs,
    /// Not a sum, but the greatest magnitude.
    GreatestMagnitude,
    Greatest,
    Least,
}

impl Term {
    fn adds(self) -> bool {
        !matches!(self, Self::GreatestMagnitude | Self::Greatest | Self::Least)
    }

    /// The macros are those of `sums.cl`. `number` is the operand as a term, and `bits` is it as it is stored.
    fn expression(self, number: &str, bits: &str) -> String {
        match self {
            Self::Value => number.to_owned(),
            Self::NonZero => format!("{bits} != 0"),
            Self::Magnitude | Self::GreatestMagnitude => format!("MAGNITUDE({number})"),
            Self::Square => format!("SQUARE({number})"),
            Self::Product => "PRODUCT(NUMBER(a), NUMBER(b))".to_owned(),
            Self::SetBits => format!("SET_BITS({bits})"),
            Self::SetBitPairs => format!("SET_PAIRS({bits})"),
            Self::Greatest | Self::Least => format!("key_or({bits}, true, NO_TERM)"),
        }
    }
}

/// The terms of `sums.cl`.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Terms {
    One(Term),
    /// The values, then their squares.
    ValuesAndSquares,
    /// The term of two inputs' difference.
    OfDifference(Term),
    /// That, then the term of the second input.
    OfDifferenceAndSecond(Term),
}

impl Terms {
    /// The term that needs the most bits.
    fn widest(self) -> Term {
        match self {
            Self::One(term) | Self::OfDifference(term) | Self::OfDifferenceAndSecond(term) => term,
            Self::ValuesAndSquares => Term::Square,
        }
    }

    /// The type that holds a run's sum; `None` stands for `real_t`.
    fn numeric(self, depth: Depth) -> Option<Numeric> {
        let term = self.widest();
        let is_quadratic = matches!(term, Term::Square | Term::Product);
        match depth.bytes() * if is_quadratic { 2 } else { 1 } {
            _ if term == Term::NonZero => Some(Numeric::Int),
            _ if depth.is_float() && term.adds() => None,
            _ if matches!(term, Term::Greatest | Term::Least) && !depth.is_float() => Some(depth.into()),
            1 | 2 => Some(Numeric::Int),
            4 => Some(Numeric::Long),
            _ => None,
        }
    }

    /// Whether the terms are added, and each is from 0 to 255.
    fn adds_bytes(self, depth: Depth) -> bool {
        match self.widest() {
            Term::NonZero | Term::SetBits | Term::SetBitPairs => true,
            Term::Value => depth == Depth::U8,
            Term::Magnitude => depth.bytes() == 1,
            _ => false,
        }
    }

    fn write(self, out: &mut Defines) {
        let term = self.widest();
        let of_difference = term.expression("DIFFERENCE(a, b)", "(a ^ b)");
        let (first, second) = match self {
            Self::One(_) => (term.expression("NUMBER(a)", "a"), None),
            Self::ValuesAndSquares => ("NUMBER(a)".to_owned(), Some(term.expression("NUMBER(a)", "a"))),
            Self::OfDifference(_) => (of_difference, None),
            Self::OfDifferenceAndSecond(_) => (of_difference, Some(term.expression("NUMBER(b)", "b"))),
        };
        let (combine, nothing) = match term {
            Term::GreatestMagnitude => ("GREATER", "0"),
            Term::Greatest => ("GREATER", "LEAST_KEY"),
            Term::Least => ("LESSER", "GREATEST_KEY"),
            _ => ("SUM_OF", "0"),
        };
        out.define("FIRST_TERM", first);
        out.define("HAS_SECOND_TERM", u8::from(second.is_some()));
        out.define("SECOND_TERM", second.unwrap_or("first".to_owned()));
        out.define("ADDS", u8::from(term.adds()));
        out.define("COMBINE_INTEGERS", combine);
        out.define("NO_TERM", nothing);
    }
}

/// One compiled form of a reduction.
#[derive(Hash)]
pub(crate) struct Statistic {
    element: Type,
    terms: Option<Terms>,
    /// The type of a run's sums, or `None` for `real_t`.
    pub(super) term_numeric: Option<Numeric>,
    gathering: &'static Source,
    finishers: &'static Source,
    finisher: &'static str,
    result: Numeric,
    defines: SmallVec<[(&'static str, usize); 2]>,
    /// At least the size of `total_t`.
    pub(super) total_bytes: usize,
    pub(super) ignores_layout: bool,
    cpu_run: usize,
    has_costly_runs: bool,
}

impl Statistic {
    /// A statistic with `gathering` of its own, whose runs on a CPU are `cpu_run` pixels.
    pub fn new(
        element: Type,
        gathering: &'static Source,
        (finishers, finisher): (&'static Source, &'static str),
        total_bytes: usize,
        cpu_run: usize,
    ) -> Self {
        Self {
            element,
            terms: None,
            term_numeric: None,
            gathering,
            finishers,
            finisher,
            result: Numeric::Double,
            defines: SmallVec::new(),
            total_bytes,
            ignores_layout: false,
            cpu_run,
            has_costly_runs: true,
        }
    }

    pub fn sums(element: Type, terms: Terms, finisher: (&'static Source, &'static str)) -> Self {
        let term_numeric = terms.numeric(element.depth());
        let kinds = if matches!(terms, Terms::One(_) | Terms::OfDifference(_)) { 1 } else { 2 };
        Self {
            terms: Some(terms),
            term_numeric,
            ignores_layout: term_numeric.is_some(),
            has_costly_runs: false,
            ..Self::new(element, &SUMS, finisher, 8 * (kinds * element.channels() + 1), MAX_RUN)
        }
    }

    /// The least and the greatest element of one channel, and if `locates` where they are.
    pub fn extremes(depth: Depth, locates: bool, finisher: (&'static Source, &'static str)) -> Self {
        let statistic = Self::new(Type::single(depth), &EXTREMES, finisher, 32, 4096);
        Self { ignores_layout: !locates, ..statistic }.define("SETTLES", locates.into())
    }

    /// A macro from a small fixed set of values.
    pub fn define(mut self, name: &'static str, value: usize) -> Self {
        self.defines.push((name, value));
        self
    }

    /// The finisher's `RESULT_T`, if it writes no doubles.
    pub fn giving(self, result: Numeric) -> Self {
        Self { result, ..self }
    }

    pub(super) fn plan(&self, walk: &Walk, context: &Context) -> Result<WalkPlan> {
        let mut plan = walk.plan(context, self.cpu_run)?;
        if self.has_costly_runs && context.class() == DeviceClass::Gpu {
            plan.run *= COSTLY_RUN_LOADS.get();
        }
        Ok(plan)
    }

    /// The work-items whose totals fit local memory.
    fn group_limit(&self) -> usize {
        GROUP_ITEMS.min(1 << (LOCAL_BYTES / self.total_bytes).ilog2())
    }

    pub(super) fn group_items(&self, context: &Context, kernel: &Kernel) -> usize {
        group_items(context, kernel).min(self.group_limit())
    }
}

impl Variant for Statistic {
    fn write(&self, out: &mut Defines) {
        let depth = self.element.depth();
        out.define("T", Numeric::from(depth));
        out.define("IS_FLOAT", u8::from(depth.is_float()));
        out.define("KEY_T", if depth == Depth::F64 { Numeric::Long } else { Numeric::Int });
        out.define("CHANNELS", self.element.channels());
        out.define("CPU_LANES", if self.element.channels() == 1 { 32 } else { 16 });
        out.define("GROUP_LIMIT", self.group_limit());
        out.define("RESULT_T", self.result);
        out.define("RESULT_BYTES", self.result.bytes());
        out.define("FINISH", self.finisher);
        self.defines.iter().for_each(|(name, value)| out.define(name, value));
        if let Some(terms) = self.terms {
            out.define("ADDS_REALS", u8::from(self.term_numeric.is_none() && terms.widest().adds()));
            out.define("ADDS_BYTES", u8::from(terms.adds_bytes(depth)));
            out.define("TERM_T", self.term_numeric.unwrap_or(Numeric::Long));
            terms.write(out);
        }
        [&COMMON, self.gathering, self.finishers].into_iter().for_each(|source| out.include(source));
    }
}
