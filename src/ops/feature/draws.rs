/// OpenCV's multiply-with-carry generator, whose draws decide the descriptors' patterns.
pub(super) struct Draws(pub u64);

impl Draws {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = (self.0 & 0xffff_ffff) * 4_164_903_690 + (self.0 >> 32);
        self.0 as u32 as usize % count
    }
}
