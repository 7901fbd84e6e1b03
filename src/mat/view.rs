//! Other headers over the same pixels.

use super::{Extents, MAX_SIDE, Mat, Type};
use crate::error::{Result, require};
use crate::{Point, Range, Rect, Size};

impl Mat {
    /// The part within one range for each dimension. An empty range gives an empty matrix.
    pub fn view(&self, ranges: &[Range]) -> Result<Self> {
        let dims = self.dims().max(2);
        require!(ranges.len() == dims, "there are {} ranges; a matrix that is {self} needs {dims}", ranges.len());
        let mut view = self.clone();
        for (dimension, range) in ranges.iter().enumerate().filter(|(_, range)| **range != Range::ALL) {
            let (Range { start, end }, size) = (*range, self.sizes.get(dimension).copied().unwrap_or(0));
            require!(
                0 <= start && start <= end && end as usize <= size,
                "the range of {} is [{start}, {end}); it must lie within [0, {size})",
                if dims == 2 { ["rows", "columns"][dimension].to_owned() } else { format!("dimension {dimension}") }
            );
            if start == end {
                view.buffer = None;
            } else {
                view.sizes[dimension] = (end - start) as usize;
                view.offset += start as usize * self.steps[dimension];
            }
        }
        if view.is_empty() { Self::header(&[0, 0], self.element) } else { Ok(view) }
    }

    /// A rectangle of an image.
    pub fn roi(&self, Rect { x, y, width, height }: Rect) -> Result<Self> {
        self.view(&[
            Range { start: y, end: y.saturating_add(height) },
            Range { start: x, end: x.saturating_add(width) },
        ])
    }

    /// The size of the image that this one is a view of, and this one's place in it.
    pub fn locate_roi(&self) -> Result<(Size, Point)> {
        require!(self.dims() == 2 && !self.is_empty(), "the matrix is {self}; it must be a 2-D image");
        let (step, pixel_bytes) = (self.step_bytes(), self.element.bytes());
        let before = self.offset - self.root.start;
        let (x, y) = (before % step / pixel_bytes, before / step);
        let rows = (self.root.len().saturating_sub((x + self.cols()) * pixel_bytes) / step + 1).max(y + self.rows());
        let cols = (self.root.len().saturating_sub((rows - 1) * step).min(step) / pixel_bytes).max(x + self.cols());
        Ok((Size::new(cols as i32, rows as i32), Point { x: x as i32, y: y as i32 }))
    }

    /// The image that this one is a view of, and this one's place in it.
    pub(crate) fn parent(&self) -> Result<(Self, Point)> {
        let (size, at) = self.locate_roi()?;
        let offset = self.offset - at.y as usize * self.step_bytes() - at.x as usize * self.element.bytes();
        let sizes = Extents::from_slice(&[size.height as usize, size.width as usize]);
        Ok((Self { offset, sizes, ..self.clone() }, at))
    }

    /// The view grown outward on each side, as far as its parent reaches. Negative amounts shrink it.
    pub fn adjust_roi(&self, top: i32, bottom: i32, left: i32, right: i32) -> Result<Self> {
        let (parent, at) = self.parent()?;
        let grow = |start: i32, size: usize, before: i32, after: i32, limit: usize| {
            let ends = [start.saturating_sub(before), (start + size as i32).saturating_add(after)];
            let [first, last] = ends.map(|end| end.clamp(0, limit as i32));
            Range { start: first.min(last), end: first.max(last) }
        };
        parent.view(&[
            grow(at.y, self.rows(), top, bottom, parent.rows()),
            grow(at.x, self.cols(), left, right, parent.cols()),
        ])
    }

    /// The same elements with another number of channels or rows; 0 keeps a value. Never copies.
    pub fn reshape(&self, channels: usize, rows: usize) -> Result<Self> {
        let element = Type::of(self.depth(), if channels == 0 { self.channels() } else { channels })?;
        if self.is_empty() {
            return Self::header(&[0, 0], element);
        }
        if rows != 0 && (self.dims() > 2 || rows != self.rows()) {
            let cols = self.total() * self.channels() / element.channels() / rows;
            return self.reshape_to(element.channels(), &[rows, cols]);
        }
        let elements = self.row_elements();
        if self.dims() == 2 && !elements.is_multiple_of(element.channels()) && self.is_continuous() {
            return self.reshape_to(element.channels(), &[self.total() * self.channels() / element.channels(), 1]);
        }
        require!(
            elements.is_multiple_of(element.channels()),
            "cn is {channels}; it must divide the {elements} elements in a row of {self}"
        );
        let (mut reshaped, last) = (Self { element, ..self.clone() }, self.dims() - 1);
        (reshaped.sizes[last], reshaped.steps[last]) = (elements / element.channels(), element.bytes());
        Ok(reshaped)
    }

    /// The elements of a continuous matrix in any shape that holds as many. The result has no parent.
    pub fn reshape_to(&self, channels: usize, sizes: &[usize]) -> Result<Self> {
        require!(self.is_continuous(), "the matrix is a view with gaps; to change its rows it must be continuous");
        let element = Type::of(self.depth(), if channels == 0 { self.channels() } else { channels })?;
        let (header, span) = (Self::header(sizes, element)?, self.span());
        require!(
            header.root.len() == span.len(),
            "the new shape is {sizes:?} of {element}; it must hold exactly the elements of {self}"
        );
        Ok(Self { buffer: self.buffer.clone(), offset: self.offset, root: span, ..header })
    }

    /// The even rows of an image that has an even number, and its odd rows. They have no parent.
    pub(crate) fn alternate_rows(&self) -> [Self; 2] {
        [0, 1].map(|first| {
            let mut half = Self { offset: self.offset + first * self.step_bytes(), ..self.clone() };
            (half.sizes[0], half.steps[0]) = (self.rows() / 2, 2 * self.step_bytes());
            Self { root: half.span(), ..half }
        })
    }

    /// A diagonal of an image, as a column with no parent: 0 is the main one, and those above it are positive.
    pub fn diagonal(&self, index: i32) -> Result<Self> {
        require!(self.dims() == 2 && !self.is_empty(), "the matrix is {self}; it must be a 2-D image");
        let (rows, cols) = (self.rows() as i32, self.cols() as i32);
        require!(-rows < index && index < cols, "d is {index}; for {self} it must be {} to {}", 1 - rows, cols - 1);
        let mut line =
            self.view(&[Range { start: (-index).max(0), end: rows }, Range { start: index.max(0), end: cols }])?;
        line.sizes = Extents::from_slice(&[line.rows().min(line.cols()), 1]);
        line.steps[0] += self.element.bytes();
        Ok(Self { root: line.span(), ..line })
    }

    /// The same bytes as another type of the same size.
    pub(crate) fn reinterpret(&self, element: Type) -> Self {
        assert_eq!(element.bytes(), self.element.bytes());
        Self { element, ..self.clone() }
    }

    /// The 2-D slice number `index`, counting over all the outer dimensions.
    pub(crate) fn plane(&self, mut index: usize) -> Self {
        let (outer, mut plane) = (self.dims().saturating_sub(2), self.clone());
        for (size, step) in plane.sizes.drain(..outer).zip(plane.steps.drain(..outer)).rev() {
            plane.offset += index % size * step;
            index /= size;
        }
        plane
    }

    pub(crate) fn plane_count(&self) -> usize {
        self.sizes.iter().rev().skip(2).product()
    }

    /// Joins the dimensions that have no gap in any of these same-sized matrices, for work that ignores position.
    /// Continuous matrices become one row.
    pub(crate) fn join_dimensions(mats: &mut [Mat]) {
        let Some(dims) = mats.first().map(Self::dims) else { return };
        let is_dense_image = |mat: &Mat| match (&*mat.sizes, &*mat.steps) {
            (&[rows, cols], &[step, pixel]) => step == cols * pixel && rows * step <= MAX_SIDE,
            _ => false,
        };
        // Nearly every call, and so worth a short cut.
        if mats.iter().all(is_dense_image) {
            for mat in mats {
                let (sizes, steps) = (&mut *mat.sizes, &mut *mat.steps);
                (steps[0], sizes[1], sizes[0]) = (steps[0] * sizes[0], sizes[1] * sizes[0], 1);
            }
            return;
        }
        for inner in (1..dims).rev() {
            let (outer, is_row) = (inner - 1, inner == mats[0].dims() - 1);
            let can_join = |mat: &Mat| {
                let joined = mat.sizes[outer] * mat.sizes[inner] * if is_row { mat.channels() } else { 1 };
                joined <= MAX_SIDE && (mat.sizes[outer] == 1 || mat.steps[outer] == mat.sizes[inner] * mat.steps[inner])
            };
            if !mats.iter().all(can_join) {
                continue;
            }
            for mat in mats.iter_mut() {
                mat.sizes[inner] *= mat.sizes[outer];
                if mat.dims() > 2 {
                    mat.sizes.remove(outer);
                    mat.steps.remove(outer);
                } else {
                    (mat.sizes[0], mat.steps[0]) = (1, mat.row_bytes());
                }
            }
        }
    }
}
