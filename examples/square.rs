//! The Rust API: `cargo run --example square` prints the edges of a square.

use clvision::{Border, Depth, Mat, Rect, Result, Scalar, Size, Type, canny, gaussian_blur, set_to};

const SIDE: usize = 16;

fn main() -> Result<()> {
    let mut image = Mat::new(SIDE, SIDE, Type::single(Depth::U8))?;
    set_to(&mut image, Scalar::all(0.0), None)?;
    set_to(&mut image.roi(Rect { x: 4, y: 4, width: 8, height: 8 })?, Scalar::all(255.0), None)?;

    let (mut smooth, mut edges) = (Mat::default(), Mat::default());
    gaussian_blur(&image, &mut smooth, Size::new(3, 3), 0.0, 0.0, Border::default())?;
    canny(&smooth, &mut edges, 60.0, 160.0, 3, false)?;

    for row in edges.to_vec::<u8>()?.chunks(SIDE) {
        println!("{}", row.iter().map(|&pixel| if pixel == 0 { ". " } else { "# " }).collect::<String>());
    }
    Ok(())
}
