// Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.

#![allow(clippy::undocumented_unsafe_blocks)]

use super::Form;
use crate::ffi::generated::*;
use crate::values::*;

pub static OPERATORS: &[(&str, &[Form])] = &[
    ("accumulate", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let mask = given.optional_input(2)?;
        given.run(&mut || unsafe { clv_accumulate(src, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("accumulate_square", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let mask = given.optional_input(2)?;
        given.run(&mut || unsafe { clv_accumulate_square(src, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("accumulate_product", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_accumulate_product(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("accumulate_weighted", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let alpha = given.plain(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_accumulate_weighted(src, dst.handle, alpha, mask) })?;
        given.results(dst.object)
    }]),
    ("add", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_add(src1, src2, dst.handle, mask, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, true)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_add_scalar(src1, src2, dst.handle, mask, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, true)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_scalar_add(src1, src2, dst.handle, mask, dtype) })?;
        given.results(dst.object)
    }]),
    ("subtract", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_subtract(src1, src2, dst.handle, mask, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, true)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_subtract_scalar(src1, src2, dst.handle, mask, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, true)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_scalar_subtract(src1, src2, dst.handle, mask, dtype) })?;
        given.results(dst.object)
    }]),
    ("absdiff", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_absdiff(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, true)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_absdiff_scalar(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, true)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_scalar_absdiff(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("add_weighted", &[|given| {
        let src1 = given.input(0)?;
        let alpha = given.plain(1)?;
        let src2 = given.input(2)?;
        let beta = given.plain(3)?;
        let gamma = given.plain(4)?;
        let dst = given.output(5)?;
        let dtype = given.plain(6)?;
        given.run(&mut || unsafe { clv_add_weighted(src1, alpha, src2, beta, gamma, dst.handle, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let alpha = given.plain(1)?;
        let src2 = given.scalar(2, false)?;
        let beta = given.plain(3)?;
        let gamma = given.plain(4)?;
        let dst = given.output(5)?;
        let dtype = given.plain(6)?;
        given.run(&mut || unsafe { clv_add_weighted_scalar(src1, alpha, src2, beta, gamma, dst.handle, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, false)?;
        let alpha = given.plain(1)?;
        let src2 = given.input(2)?;
        let beta = given.plain(3)?;
        let gamma = given.plain(4)?;
        let dst = given.output(5)?;
        let dtype = given.plain(6)?;
        given.run(&mut || unsafe { clv_scalar_add_weighted(src1, alpha, src2, beta, gamma, dst.handle, dtype) })?;
        given.results(dst.object)
    }]),
    ("scale_add", &[|given| {
        let src1 = given.input(0)?;
        let alpha = given.plain(1)?;
        let src2 = given.input(2)?;
        let dst = given.output(3)?;
        given.run(&mut || unsafe { clv_scale_add(src1, alpha, src2, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("bitwise_and", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_bitwise_and(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, false)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_bitwise_and_scalar(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, false)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_scalar_bitwise_and(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("bitwise_or", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_bitwise_or(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, false)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_bitwise_or_scalar(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, false)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_scalar_bitwise_or(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("bitwise_xor", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_bitwise_xor(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, false)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_bitwise_xor_scalar(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, false)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_scalar_bitwise_xor(src1, src2, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("bitwise_not", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let mask = given.optional_input(2)?;
        given.run(&mut || unsafe { clv_bitwise_not(src, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("blend_linear", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let weights1 = given.input(2)?;
        let weights2 = given.input(3)?;
        let dst = given.output(4)?;
        given.run(&mut || unsafe { clv_blend_linear(src1, src2, weights1, weights2, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("compare", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let cmpop = given.plain(3)?;
        given.run(&mut || unsafe { clv_compare(src1, src2, dst.handle, cmpop) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, true)?;
        let dst = given.output(2)?;
        let cmpop = given.plain(3)?;
        given.run(&mut || unsafe { clv_compare_scalar(src1, src2, dst.handle, cmpop) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, true)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let cmpop = given.plain(3)?;
        given.run(&mut || unsafe { clv_scalar_compare(src1, src2, dst.handle, cmpop) })?;
        given.results(dst.object)
    }]),
    ("in_range", &[|given| {
        let src = given.input(0)?;
        let lowerb = given.input(1)?;
        let upperb = given.input(2)?;
        let dst = given.output(3)?;
        given.run(&mut || unsafe { clv_in_range(src, lowerb, upperb, dst.handle) })?;
        given.results(dst.object)
    }, |given| {
        let src = given.input(0)?;
        let lowerb = given.scalar(1, false)?;
        let upperb = given.scalar(2, false)?;
        let dst = given.output(3)?;
        given.run(&mut || unsafe { clv_in_range_scalar(src, lowerb, upperb, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("convert_to", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let rtype = given.plain(2)?;
        let alpha = given.plain(3)?;
        let beta = given.plain(4)?;
        given.run(&mut || unsafe { clv_convert_to(src, dst.handle, rtype, alpha, beta) })?;
        given.results(dst.object)
    }]),
    ("convert_fp16", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        given.run(&mut || unsafe { clv_convert_fp16(src, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("convert_scale_abs", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let alpha = given.plain(2)?;
        let beta = given.plain(3)?;
        given.run(&mut || unsafe { clv_convert_scale_abs(src, dst.handle, alpha, beta) })?;
        given.results(dst.object)
    }]),
    ("lut", &[|given| {
        let src = given.input(0)?;
        let lut = given.input(1)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_lut(src, lut, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("min", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_min(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, false)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_min_scalar(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, false)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_scalar_min(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("max", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_max(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, false)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_max_scalar(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, false)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_scalar_max(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("multiply", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let scale = given.plain(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_multiply(src1, src2, dst.handle, scale, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, true)?;
        let dst = given.output(2)?;
        let scale = given.plain(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_multiply_scalar(src1, src2, dst.handle, scale, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, true)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let scale = given.plain(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_scalar_multiply(src1, src2, dst.handle, scale, dtype) })?;
        given.results(dst.object)
    }]),
    ("divide", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let scale = given.plain(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_divide(src1, src2, dst.handle, scale, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.input(0)?;
        let src2 = given.scalar(1, true)?;
        let dst = given.output(2)?;
        let scale = given.plain(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_divide_scalar(src1, src2, dst.handle, scale, dtype) })?;
        given.results(dst.object)
    }, |given| {
        let src1 = given.scalar(0, true)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let scale = given.plain(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_scalar_divide(src1, src2, dst.handle, scale, dtype) })?;
        given.results(dst.object)
    }]),
    ("reciprocal", &[|given| {
        let scale = given.plain(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let dtype = given.plain(3)?;
        given.run(&mut || unsafe { clv_reciprocal(scale, src2, dst.handle, dtype) })?;
        given.results(dst.object)
    }]),
    ("magnitude", &[|given| {
        let x = given.input(0)?;
        let y = given.input(1)?;
        let magnitude = given.output(2)?;
        given.run(&mut || unsafe { clv_magnitude(x, y, magnitude.handle) })?;
        given.results(magnitude.object)
    }]),
    ("phase", &[|given| {
        let x = given.input(0)?;
        let y = given.input(1)?;
        let angle = given.output(2)?;
        let angle_in_degrees = given.plain(3)?;
        given.run(&mut || unsafe { clv_phase(x, y, angle.handle, angle_in_degrees) })?;
        given.results(angle.object)
    }]),
    ("cart_to_polar", &[|given| {
        let x = given.input(0)?;
        let y = given.input(1)?;
        let magnitude = given.output(2)?;
        let angle = given.output(3)?;
        let angle_in_degrees = given.plain(4)?;
        given.run(&mut || unsafe { clv_cart_to_polar(x, y, magnitude.handle, angle.handle, angle_in_degrees) })?;
        given.results((magnitude.object, angle.object))
    }]),
    ("polar_to_cart", &[|given| {
        let magnitude = given.optional_input(0)?;
        let angle = given.input(1)?;
        let x = given.output(2)?;
        let y = given.output(3)?;
        let angle_in_degrees = given.plain(4)?;
        given.run(&mut || unsafe { clv_polar_to_cart(magnitude, angle, x.handle, y.handle, angle_in_degrees) })?;
        given.results((x.object, y.object))
    }]),
    ("exp", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        given.run(&mut || unsafe { clv_exp(src, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("log", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        given.run(&mut || unsafe { clv_log(src, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("sqrt", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        given.run(&mut || unsafe { clv_sqrt(src, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("pow", &[|given| {
        let src = given.input(0)?;
        let power = given.plain(1)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_pow(src, power, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("transform", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let m = given.coefficients(2)?;
        given.run(&mut || unsafe { clv_transform(src, dst.handle, m.pointer()) })?;
        given.results(dst.object)
    }]),
    ("cvt_color", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let code = given.plain(2)?;
        let dst_cn = given.plain(3)?;
        given.run(&mut || unsafe { clv_cvt_color(src, dst.handle, code, dst_cn) })?;
        given.results(dst.object)
    }]),
    ("cvt_color_two_plane", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let code = given.plain(3)?;
        given.run(&mut || unsafe { clv_cvt_color_two_plane(src1, src2, dst.handle, code) })?;
        given.results(dst.object)
    }]),
    ("demosaicing", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let code = given.plain(2)?;
        let dst_cn = given.plain(3)?;
        given.run(&mut || unsafe { clv_demosaicing(src, dst.handle, code, dst_cn) })?;
        given.results(dst.object)
    }]),
    ("gemm", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let alpha = given.plain(2)?;
        let src3 = given.optional_input(3)?;
        let beta = given.plain(4)?;
        let dst = given.output(5)?;
        let flags = given.plain(6)?;
        given.run(&mut || unsafe { clv_gemm(src1, src2, alpha, src3, beta, dst.handle, flags) })?;
        given.results(dst.object)
    }]),
    ("blob_from_image", &[|given| {
        let image = given.input(0)?;
        let blob = given.output(1)?;
        let scalefactor = given.plain(2)?;
        let size = given.plain(3)?;
        let mean = given.scalar(4, false)?;
        let swap_rb = given.plain(5)?;
        let crop = given.plain(6)?;
        let ddepth = given.plain(7)?;
        given.run(&mut || unsafe { clv_blob_from_image(image, blob.handle, scalefactor, size, mean, swap_rb, crop, ddepth) })?;
        given.results(blob.object)
    }]),
    ("canny", &[|given| {
        let image = given.input(0)?;
        let edges = given.output(1)?;
        let threshold1 = given.plain(2)?;
        let threshold2 = given.plain(3)?;
        let aperture_size = given.plain(4)?;
        let l2_gradient = given.plain(5)?;
        given.run(&mut || unsafe { clv_canny(image, edges.handle, threshold1, threshold2, aperture_size, l2_gradient) })?;
        given.results(edges.object)
    }]),
    ("canny_from_gradients", &[|given| {
        let dx = given.input(0)?;
        let dy = given.input(1)?;
        let edges = given.output(2)?;
        let threshold1 = given.plain(3)?;
        let threshold2 = given.plain(4)?;
        let l2_gradient = given.plain(5)?;
        given.run(&mut || unsafe { clv_canny_from_gradients(dx, dy, edges.handle, threshold1, threshold2, l2_gradient) })?;
        given.results(edges.object)
    }]),
    ("connected_components", &[|given| {
        let image = given.input(0)?;
        let labels = given.output(1)?;
        let connectivity = given.plain(2)?;
        let ltype = given.plain(3)?;
        let mut result = i32::default();
        given.run(&mut || unsafe { clv_connected_components(image, labels.handle, connectivity, ltype, &raw mut result) })?;
        given.results((result, labels.object))
    }]),
    ("connected_components_with_algorithm", &[|given| {
        let image = given.input(0)?;
        let labels = given.output(1)?;
        let connectivity = given.plain(2)?;
        let ltype = given.plain(3)?;
        let ccltype = given.plain(4)?;
        let mut result = i32::default();
        given.run(&mut || unsafe { clv_connected_components_with_algorithm(image, labels.handle, connectivity, ltype, ccltype, &raw mut result) })?;
        given.results((result, labels.object))
    }]),
    ("connected_components_with_stats", &[|given| {
        let image = given.input(0)?;
        let labels = given.output(1)?;
        let stats = given.output(2)?;
        let centroids = given.output(3)?;
        let connectivity = given.plain(4)?;
        let ltype = given.plain(5)?;
        let mut result = i32::default();
        given.run(&mut || unsafe { clv_connected_components_with_stats(image, labels.handle, stats.handle, centroids.handle, connectivity, ltype, &raw mut result) })?;
        given.results((result, labels.object, stats.object, centroids.object))
    }]),
    ("connected_components_with_stats_with_algorithm", &[|given| {
        let image = given.input(0)?;
        let labels = given.output(1)?;
        let stats = given.output(2)?;
        let centroids = given.output(3)?;
        let connectivity = given.plain(4)?;
        let ltype = given.plain(5)?;
        let ccltype = given.plain(6)?;
        let mut result = i32::default();
        given.run(&mut || unsafe { clv_connected_components_with_stats_with_algorithm(image, labels.handle, stats.handle, centroids.handle, connectivity, ltype, ccltype, &raw mut result) })?;
        given.results((result, labels.object, stats.object, centroids.object))
    }]),
    ("corner_min_eigen_val", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let block_size = given.plain(2)?;
        let ksize = given.plain(3)?;
        let border_type = given.plain(4)?;
        given.run(&mut || unsafe { clv_corner_min_eigen_val(src, dst.handle, block_size, ksize, border_type) })?;
        given.results(dst.object)
    }]),
    ("corner_harris", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let block_size = given.plain(2)?;
        let ksize = given.plain(3)?;
        let k = given.plain(4)?;
        let border_type = given.plain(5)?;
        given.run(&mut || unsafe { clv_corner_harris(src, dst.handle, block_size, ksize, k, border_type) })?;
        given.results(dst.object)
    }]),
    ("corner_eigen_vals_and_vecs", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let block_size = given.plain(2)?;
        let ksize = given.plain(3)?;
        let border_type = given.plain(4)?;
        given.run(&mut || unsafe { clv_corner_eigen_vals_and_vecs(src, dst.handle, block_size, ksize, border_type) })?;
        given.results(dst.object)
    }]),
    ("good_features_to_track", &[|given| {
        let image = given.input(0)?;
        let corners = given.output(1)?;
        let max_corners = given.plain(2)?;
        let quality_level = given.plain(3)?;
        let min_distance = given.plain(4)?;
        let mask = given.optional_input(5)?;
        let block_size = given.plain(6)?;
        let use_harris_detector = given.plain(7)?;
        let k = given.plain(8)?;
        given.run(&mut || unsafe { clv_good_features_to_track(image, corners.handle, max_corners, quality_level, min_distance, mask, block_size, use_harris_detector, k) })?;
        given.results(corners.object)
    }]),
    ("good_features_with_gradient_size", &[|given| {
        let image = given.input(0)?;
        let corners = given.output(1)?;
        let max_corners = given.plain(2)?;
        let quality_level = given.plain(3)?;
        let min_distance = given.plain(4)?;
        let mask = given.optional_input(5)?;
        let block_size = given.plain(6)?;
        let gradient_size = given.plain(7)?;
        let use_harris_detector = given.plain(8)?;
        let k = given.plain(9)?;
        given.run(&mut || unsafe { clv_good_features_with_gradient_size(image, corners.handle, max_corners, quality_level, min_distance, mask, block_size, gradient_size, use_harris_detector, k) })?;
        given.results(corners.object)
    }]),
    ("good_features_with_quality", &[|given| {
        let image = given.input(0)?;
        let corners = given.output(1)?;
        let max_corners = given.plain(2)?;
        let quality_level = given.plain(3)?;
        let min_distance = given.plain(4)?;
        let mask = given.optional_input(5)?;
        let corners_quality = given.output(6)?;
        let block_size = given.plain(7)?;
        let gradient_size = given.plain(8)?;
        let use_harris_detector = given.plain(9)?;
        let k = given.plain(10)?;
        given.run(&mut || unsafe { clv_good_features_with_quality(image, corners.handle, max_corners, quality_level, min_distance, mask, corners_quality.handle, block_size, gradient_size, use_harris_detector, k) })?;
        given.results((corners.object, corners_quality.object))
    }]),
    ("hough_lines", &[|given| {
        let image = given.input(0)?;
        let lines = given.output(1)?;
        let rho = given.plain(2)?;
        let theta = given.plain(3)?;
        let threshold = given.plain(4)?;
        let srn = given.plain(5)?;
        let stn = given.plain(6)?;
        let min_theta = given.plain(7)?;
        let max_theta = given.plain(8)?;
        let use_edgeval = given.plain(9)?;
        given.run(&mut || unsafe { clv_hough_lines(image, lines.handle, rho, theta, threshold, srn, stn, min_theta, max_theta, use_edgeval) })?;
        given.results(lines.object)
    }]),
    ("hough_lines_with_accumulator", &[|given| {
        let image = given.input(0)?;
        let lines = given.output(1)?;
        let rho = given.plain(2)?;
        let theta = given.plain(3)?;
        let threshold = given.plain(4)?;
        let srn = given.plain(5)?;
        let stn = given.plain(6)?;
        let min_theta = given.plain(7)?;
        let max_theta = given.plain(8)?;
        let use_edgeval = given.plain(9)?;
        given.run(&mut || unsafe { clv_hough_lines_with_accumulator(image, lines.handle, rho, theta, threshold, srn, stn, min_theta, max_theta, use_edgeval) })?;
        given.results(lines.object)
    }]),
    ("hough_lines_p", &[|given| {
        let image = given.input(0)?;
        let lines = given.output(1)?;
        let rho = given.plain(2)?;
        let theta = given.plain(3)?;
        let threshold = given.plain(4)?;
        let min_line_length = given.plain(5)?;
        let max_line_gap = given.plain(6)?;
        given.run(&mut || unsafe { clv_hough_lines_p(image, lines.handle, rho, theta, threshold, min_line_length, max_line_gap) })?;
        given.results(lines.object)
    }]),
    ("pre_corner_detect", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ksize = given.plain(2)?;
        let border_type = given.plain(3)?;
        given.run(&mut || unsafe { clv_pre_corner_detect(src, dst.handle, ksize, border_type) })?;
        given.results(dst.object)
    }]),
    ("adaptive_threshold", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let max_value = given.plain(2)?;
        let adaptive_method = given.plain(3)?;
        let threshold_type = given.plain(4)?;
        let block_size = given.plain(5)?;
        let c = given.plain(6)?;
        given.run(&mut || unsafe { clv_adaptive_threshold(src, dst.handle, max_value, adaptive_method, threshold_type, block_size, c) })?;
        given.results(dst.object)
    }]),
    ("bilateral_filter", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let d = given.plain(2)?;
        let sigma_color = given.plain(3)?;
        let sigma_space = given.plain(4)?;
        let border_type = given.plain(5)?;
        given.run(&mut || unsafe { clv_bilateral_filter(src, dst.handle, d, sigma_color, sigma_space, border_type) })?;
        given.results(dst.object)
    }]),
    ("blur", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ksize = given.plain(2)?;
        let anchor = given.plain(3)?;
        let border_type = given.plain(4)?;
        given.run(&mut || unsafe { clv_blur(src, dst.handle, ksize, anchor, border_type) })?;
        given.results(dst.object)
    }]),
    ("box_filter", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ddepth = given.plain(2)?;
        let ksize = given.plain(3)?;
        let anchor = given.plain(4)?;
        let normalize = given.plain(5)?;
        let border_type = given.plain(6)?;
        given.run(&mut || unsafe { clv_box_filter(src, dst.handle, ddepth, ksize, anchor, normalize, border_type) })?;
        given.results(dst.object)
    }]),
    ("sqr_box_filter", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ddepth = given.plain(2)?;
        let ksize = given.plain(3)?;
        let anchor = given.plain(4)?;
        let normalize = given.plain(5)?;
        let border_type = given.plain(6)?;
        given.run(&mut || unsafe { clv_sqr_box_filter(src, dst.handle, ddepth, ksize, anchor, normalize, border_type) })?;
        given.results(dst.object)
    }]),
    ("filter_2d", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ddepth = given.plain(2)?;
        let kernel = given.coefficients(3)?;
        let anchor = given.plain(4)?;
        let delta = given.plain(5)?;
        let border_type = given.plain(6)?;
        given.run(&mut || unsafe { clv_filter_2d(src, dst.handle, ddepth, kernel.pointer(), anchor, delta, border_type) })?;
        given.results(dst.object)
    }]),
    ("gaussian_blur", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ksize = given.plain(2)?;
        let sigma_x = given.plain(3)?;
        let sigma_y = given.plain(4)?;
        let border_type = given.plain(5)?;
        given.run(&mut || unsafe { clv_gaussian_blur(src, dst.handle, ksize, sigma_x, sigma_y, border_type) })?;
        given.results(dst.object)
    }]),
    ("laplacian", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ddepth = given.plain(2)?;
        let ksize = given.plain(3)?;
        let scale = given.plain(4)?;
        let delta = given.plain(5)?;
        let border_type = given.plain(6)?;
        given.run(&mut || unsafe { clv_laplacian(src, dst.handle, ddepth, ksize, scale, delta, border_type) })?;
        given.results(dst.object)
    }]),
    ("median_blur", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ksize = given.plain(2)?;
        given.run(&mut || unsafe { clv_median_blur(src, dst.handle, ksize) })?;
        given.results(dst.object)
    }]),
    ("sep_filter_2d", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ddepth = given.plain(2)?;
        let kernel_x = given.coefficients(3)?;
        let kernel_y = given.coefficients(4)?;
        let anchor = given.plain(5)?;
        let delta = given.plain(6)?;
        let border_type = given.plain(7)?;
        given.run(&mut || unsafe { clv_sep_filter_2d(src, dst.handle, ddepth, kernel_x.pointer(), kernel_y.pointer(), anchor, delta, border_type) })?;
        given.results(dst.object)
    }]),
    ("sobel", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ddepth = given.plain(2)?;
        let dx = given.plain(3)?;
        let dy = given.plain(4)?;
        let ksize = given.plain(5)?;
        let scale = given.plain(6)?;
        let delta = given.plain(7)?;
        let border_type = given.plain(8)?;
        given.run(&mut || unsafe { clv_sobel(src, dst.handle, ddepth, dx, dy, ksize, scale, delta, border_type) })?;
        given.results(dst.object)
    }]),
    ("scharr", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let ddepth = given.plain(2)?;
        let dx = given.plain(3)?;
        let dy = given.plain(4)?;
        let scale = given.plain(5)?;
        let delta = given.plain(6)?;
        let border_type = given.plain(7)?;
        given.run(&mut || unsafe { clv_scharr(src, dst.handle, ddepth, dx, dy, scale, delta, border_type) })?;
        given.results(dst.object)
    }]),
    ("spatial_gradient", &[|given| {
        let src = given.input(0)?;
        let dx = given.output(1)?;
        let dy = given.output(2)?;
        let ksize = given.plain(3)?;
        let border_type = given.plain(4)?;
        given.run(&mut || unsafe { clv_spatial_gradient(src, dx.handle, dy.handle, ksize, border_type) })?;
        given.results((dx.object, dy.object))
    }]),
    ("calc_optical_flow_farneback", &[|given| {
        let prev = given.input(0)?;
        let next = given.input(1)?;
        let flow = given.output(2)?;
        let pyr_scale = given.plain(3)?;
        let levels = given.plain(4)?;
        let winsize = given.plain(5)?;
        let iterations = given.plain(6)?;
        let poly_n = given.plain(7)?;
        let poly_sigma = given.plain(8)?;
        let flags = given.plain(9)?;
        given.run(&mut || unsafe { clv_calc_optical_flow_farneback(prev, next, flow.handle, pyr_scale, levels, winsize, iterations, poly_n, poly_sigma, flags) })?;
        given.results(flow.object)
    }]),
    ("remap", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let map1 = given.input(2)?;
        let map2 = given.optional_input(3)?;
        let interpolation = given.plain(4)?;
        let border_mode = given.plain(5)?;
        let border_value = given.scalar(6, false)?;
        given.run(&mut || unsafe { clv_remap(src, dst.handle, map1, map2, interpolation, border_mode, border_value) })?;
        given.results(dst.object)
    }]),
    ("resize", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let dsize = given.plain(2)?;
        let fx = given.plain(3)?;
        let fy = given.plain(4)?;
        let interpolation = given.plain(5)?;
        given.run(&mut || unsafe { clv_resize(src, dst.handle, dsize, fx, fy, interpolation) })?;
        given.results(dst.object)
    }]),
    ("undistort", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let camera_matrix = given.coefficients(2)?;
        let dist_coeffs = given.coefficients(3)?;
        let new_camera_matrix = given.coefficients(4)?;
        given.run(&mut || unsafe { clv_undistort(src, dst.handle, camera_matrix.pointer(), dist_coeffs.pointer(), new_camera_matrix.pointer()) })?;
        given.results(dst.object)
    }]),
    ("warp_affine", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let m = given.coefficients(2)?;
        let dsize = given.plain(3)?;
        let flags = given.plain(4)?;
        let border_mode = given.plain(5)?;
        let border_value = given.scalar(6, false)?;
        given.run(&mut || unsafe { clv_warp_affine(src, dst.handle, m.pointer(), dsize, flags, border_mode, border_value) })?;
        given.results(dst.object)
    }]),
    ("warp_perspective", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let m = given.coefficients(2)?;
        let dsize = given.plain(3)?;
        let flags = given.plain(4)?;
        let border_mode = given.plain(5)?;
        let border_value = given.scalar(6, false)?;
        given.run(&mut || unsafe { clv_warp_perspective(src, dst.handle, m.pointer(), dsize, flags, border_mode, border_value) })?;
        given.results(dst.object)
    }]),
    ("warp_polar", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let dsize = given.plain(2)?;
        let center = given.plain(3)?;
        let max_radius = given.plain(4)?;
        let flags = given.plain(5)?;
        given.run(&mut || unsafe { clv_warp_polar(src, dst.handle, dsize, center, max_radius, flags) })?;
        given.results(dst.object)
    }]),
    ("linear_polar", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let center = given.plain(2)?;
        let max_radius = given.plain(3)?;
        let flags = given.plain(4)?;
        given.run(&mut || unsafe { clv_linear_polar(src, dst.handle, center, max_radius, flags) })?;
        given.results(dst.object)
    }]),
    ("log_polar", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let center = given.plain(2)?;
        let m = given.plain(3)?;
        let flags = given.plain(4)?;
        given.run(&mut || unsafe { clv_log_polar(src, dst.handle, center, m, flags) })?;
        given.results(dst.object)
    }]),
    ("equalize_hist", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        given.run(&mut || unsafe { clv_equalize_hist(src, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("integral", &[|given| {
        let src = given.input(0)?;
        let sum = given.output(1)?;
        let sdepth = given.plain(2)?;
        given.run(&mut || unsafe { clv_integral(src, sum.handle, sdepth) })?;
        given.results(sum.object)
    }]),
    ("integral2", &[|given| {
        let src = given.input(0)?;
        let sum = given.output(1)?;
        let sqsum = given.output(2)?;
        let sdepth = given.plain(3)?;
        let sqdepth = given.plain(4)?;
        given.run(&mut || unsafe { clv_integral2(src, sum.handle, sqsum.handle, sdepth, sqdepth) })?;
        given.results((sum.object, sqsum.object))
    }]),
    ("integral3", &[|given| {
        let src = given.input(0)?;
        let sum = given.output(1)?;
        let sqsum = given.output(2)?;
        let tilted = given.output(3)?;
        let sdepth = given.plain(4)?;
        let sqdepth = given.plain(5)?;
        given.run(&mut || unsafe { clv_integral3(src, sum.handle, sqsum.handle, tilted.handle, sdepth, sqdepth) })?;
        given.results((sum.object, sqsum.object, tilted.object))
    }]),
    ("threshold", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let thresh = given.plain(2)?;
        let maxval = given.plain(3)?;
        let kind = given.plain(4)?;
        let mut result = f64::default();
        given.run(&mut || unsafe { clv_threshold(src, dst.handle, thresh, maxval, kind, &raw mut result) })?;
        given.results((result, dst.object))
    }]),
    ("threshold_with_mask", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let mask = given.optional_input(2)?;
        let thresh = given.plain(3)?;
        let maxval = given.plain(4)?;
        let kind = given.plain(5)?;
        let mut result = f64::default();
        given.run(&mut || unsafe { clv_threshold_with_mask(src, dst.handle, mask, thresh, maxval, kind, &raw mut result) })?;
        given.results((result, dst.object))
    }]),
    ("threshold_on_device", &[|given| {
        let src = given.input(0)?;
        let level = given.output(1)?;
        let dst = given.output(2)?;
        let thresh = given.plain(3)?;
        let maxval = given.plain(4)?;
        let kind = given.plain(5)?;
        let mask = given.optional_input(6)?;
        given.run(&mut || unsafe { clv_threshold_on_device(src, level.handle, dst.handle, thresh, maxval, kind, mask) })?;
        given.results((level.object, dst.object))
    }]),
    ("extract_channel", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let coi = given.plain(2)?;
        given.run(&mut || unsafe { clv_extract_channel(src, dst.handle, coi) })?;
        given.results(dst.object)
    }]),
    ("insert_channel", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let coi = given.plain(2)?;
        given.run(&mut || unsafe { clv_insert_channel(src, dst.handle, coi) })?;
        given.results(dst.object)
    }]),
    ("copy_make_border", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let top = given.plain(2)?;
        let bottom = given.plain(3)?;
        let left = given.plain(4)?;
        let right = given.plain(5)?;
        let border_type = given.plain(6)?;
        let value = given.scalar(7, false)?;
        given.run(&mut || unsafe { clv_copy_make_border(src, dst.handle, top, bottom, left, right, border_type, value) })?;
        given.results(dst.object)
    }]),
    ("repeat", &[|given| {
        let src = given.input(0)?;
        let ny = given.plain(1)?;
        let nx = given.plain(2)?;
        let dst = given.output(3)?;
        given.run(&mut || unsafe { clv_repeat(src, ny, nx, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("copy_to", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let mask = given.optional_input(2)?;
        given.run(&mut || unsafe { clv_copy_to(src, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("flip", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let flip_code = given.plain(2)?;
        given.run(&mut || unsafe { clv_flip(src, dst.handle, flip_code) })?;
        given.results(dst.object)
    }]),
    ("transpose", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        given.run(&mut || unsafe { clv_transpose(src, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("rotate", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let rotate_code = given.plain(2)?;
        given.run(&mut || unsafe { clv_rotate(src, dst.handle, rotate_code) })?;
        given.results(dst.object)
    }]),
    ("batch_distance", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dist = given.output(2)?;
        let dtype = given.plain(3)?;
        let nidx = given.output(4)?;
        let norm_type = given.plain(5)?;
        let k = given.plain(6)?;
        let mask = given.optional_input(7)?;
        let update = given.plain(8)?;
        let crosscheck = given.plain(9)?;
        given.run(&mut || unsafe { clv_batch_distance(src1, src2, dist.handle, dtype, nidx.handle, norm_type, k, mask, update, crosscheck) })?;
        given.results((dist.object, nidx.object))
    }]),
    ("erode", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let kernel = given.coefficients(2)?;
        let anchor = given.plain(3)?;
        let iterations = given.plain(4)?;
        let border_type = given.plain(5)?;
        let border_value = given.scalar(6, false)?;
        given.run(&mut || unsafe { clv_erode(src, dst.handle, kernel.pointer(), anchor, iterations, border_type, border_value) })?;
        given.results(dst.object)
    }]),
    ("dilate", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let kernel = given.coefficients(2)?;
        let anchor = given.plain(3)?;
        let iterations = given.plain(4)?;
        let border_type = given.plain(5)?;
        let border_value = given.scalar(6, false)?;
        given.run(&mut || unsafe { clv_dilate(src, dst.handle, kernel.pointer(), anchor, iterations, border_type, border_value) })?;
        given.results(dst.object)
    }]),
    ("morphology_ex", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let op = given.plain(2)?;
        let kernel = given.coefficients(3)?;
        let anchor = given.plain(4)?;
        let iterations = given.plain(5)?;
        let border_type = given.plain(6)?;
        let border_value = given.scalar(7, false)?;
        given.run(&mut || unsafe { clv_morphology_ex(src, dst.handle, op, kernel.pointer(), anchor, iterations, border_type, border_value) })?;
        given.results(dst.object)
    }]),
    ("fast_nl_means_denoising", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let h = given.plain(2)?;
        let template_window_size = given.plain(3)?;
        let search_window_size = given.plain(4)?;
        given.run(&mut || unsafe { clv_fast_nl_means_denoising(src, dst.handle, h, template_window_size, search_window_size) })?;
        given.results(dst.object)
    }]),
    ("fast_nl_means_denoising_colored", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let h = given.plain(2)?;
        let h_color = given.plain(3)?;
        let template_window_size = given.plain(4)?;
        let search_window_size = given.plain(5)?;
        given.run(&mut || unsafe { clv_fast_nl_means_denoising_colored(src, dst.handle, h, h_color, template_window_size, search_window_size) })?;
        given.results(dst.object)
    }]),
    ("pyr_down", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let dstsize = given.plain(2)?;
        let border_type = given.plain(3)?;
        given.run(&mut || unsafe { clv_pyr_down(src, dst.handle, dstsize, border_type) })?;
        given.results(dst.object)
    }]),
    ("pyr_up", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let dstsize = given.plain(2)?;
        let border_type = given.plain(3)?;
        given.run(&mut || unsafe { clv_pyr_up(src, dst.handle, dstsize, border_type) })?;
        given.results(dst.object)
    }]),
    ("dft", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let flags = given.plain(2)?;
        let nonzero_rows = given.plain(3)?;
        given.run(&mut || unsafe { clv_dft(src, dst.handle, flags, nonzero_rows) })?;
        given.results(dst.object)
    }]),
    ("idft", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let flags = given.plain(2)?;
        let nonzero_rows = given.plain(3)?;
        given.run(&mut || unsafe { clv_idft(src, dst.handle, flags, nonzero_rows) })?;
        given.results(dst.object)
    }]),
    ("match_template", &[|given| {
        let image = given.input(0)?;
        let templ = given.input(1)?;
        let result = given.output(2)?;
        let method = given.plain(3)?;
        let mask = given.optional_input(4)?;
        given.run(&mut || unsafe { clv_match_template(image, templ, result.handle, method, mask) })?;
        given.results(result.object)
    }]),
    ("mul_spectrums", &[|given| {
        let a = given.input(0)?;
        let b = given.input(1)?;
        let c = given.output(2)?;
        let flags = given.plain(3)?;
        let conj_b = given.plain(4)?;
        given.run(&mut || unsafe { clv_mul_spectrums(a, b, c.handle, flags, conj_b) })?;
        given.results(c.object)
    }]),
    ("phase_correlate", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let window = given.optional_input(2)?;
        let mut response = f64::default();
        let mut result = Point2d::default();
        given.run(&mut || unsafe { clv_phase_correlate(src1, src2, window, &raw mut response, &raw mut result) })?;
        given.results(((result.x, result.y), response))
    }]),
    ("find_non_zero", &[|given| {
        let src = given.input(0)?;
        let idx = given.output(1)?;
        given.run(&mut || unsafe { clv_find_non_zero(src, idx.handle) })?;
        given.results(idx.object)
    }]),
    ("min_max_loc", &[|given| {
        let src = given.input(0)?;
        let mut min_val = f64::default();
        let mut max_val = f64::default();
        let mut min_loc = Point::default();
        let mut max_loc = Point::default();
        let mask = given.optional_input(1)?;
        given.run(&mut || unsafe { clv_min_max_loc(src, &raw mut min_val, &raw mut max_val, &raw mut min_loc, &raw mut max_loc, mask) })?;
        given.results((min_val, max_val, (min_loc.x, min_loc.y), (max_loc.x, max_loc.y)))
    }]),
    ("min_max_loc_on_device", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let mask = given.optional_input(2)?;
        given.run(&mut || unsafe { clv_min_max_loc_on_device(src, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("image_moments_on_device", &[|given| {
        let array = given.input(0)?;
        let dst = given.output(1)?;
        let binary_image = given.plain(2)?;
        given.run(&mut || unsafe { clv_image_moments_on_device(array, dst.handle, binary_image) })?;
        given.results(dst.object)
    }]),
    ("norm", &[|given| {
        let src1 = given.input(0)?;
        let norm_type = given.plain(1)?;
        let mask = given.optional_input(2)?;
        let mut result = f64::default();
        given.run(&mut || unsafe { clv_norm(src1, norm_type, mask, &raw mut result) })?;
        given.results(result)
    }]),
    ("norm_diff", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let norm_type = given.plain(2)?;
        let mask = given.optional_input(3)?;
        let mut result = f64::default();
        given.run(&mut || unsafe { clv_norm_diff(src1, src2, norm_type, mask, &raw mut result) })?;
        given.results(result)
    }]),
    ("norm_on_device", &[|given| {
        let src1 = given.input(0)?;
        let dst = given.output(1)?;
        let norm_type = given.plain(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_norm_on_device(src1, dst.handle, norm_type, mask) })?;
        given.results(dst.object)
    }]),
    ("norm_diff_on_device", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let norm_type = given.plain(3)?;
        let mask = given.optional_input(4)?;
        given.run(&mut || unsafe { clv_norm_diff_on_device(src1, src2, dst.handle, norm_type, mask) })?;
        given.results(dst.object)
    }]),
    ("psnr", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let peak = given.plain(2)?;
        let mut result = f64::default();
        given.run(&mut || unsafe { clv_psnr(src1, src2, peak, &raw mut result) })?;
        given.results(result)
    }]),
    ("psnr_on_device", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        let peak = given.plain(3)?;
        given.run(&mut || unsafe { clv_psnr_on_device(src1, src2, dst.handle, peak) })?;
        given.results(dst.object)
    }]),
    ("normalize", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let alpha = given.plain(2)?;
        let beta = given.plain(3)?;
        let norm_type = given.plain(4)?;
        let dtype = given.plain(5)?;
        let mask = given.optional_input(6)?;
        given.run(&mut || unsafe { clv_normalize(src, dst.handle, alpha, beta, norm_type, dtype, mask) })?;
        given.results(dst.object)
    }]),
    ("reduce", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let dim = given.plain(2)?;
        let rtype = given.plain(3)?;
        let dtype = given.plain(4)?;
        given.run(&mut || unsafe { clv_reduce(src, dst.handle, dim, rtype, dtype) })?;
        given.results(dst.object)
    }]),
    ("sum", &[|given| {
        let src = given.input(0)?;
        let mut result = Scalar::default();
        given.run(&mut || unsafe { clv_sum(src, &raw mut result) })?;
        given.results((result.val[0], result.val[1], result.val[2], result.val[3]))
    }]),
    ("sum_on_device", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        given.run(&mut || unsafe { clv_sum_on_device(src, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("mean", &[|given| {
        let src = given.input(0)?;
        let mask = given.optional_input(1)?;
        let mut result = Scalar::default();
        given.run(&mut || unsafe { clv_mean(src, mask, &raw mut result) })?;
        given.results((result.val[0], result.val[1], result.val[2], result.val[3]))
    }]),
    ("mean_on_device", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        let mask = given.optional_input(2)?;
        given.run(&mut || unsafe { clv_mean_on_device(src, dst.handle, mask) })?;
        given.results(dst.object)
    }]),
    ("mean_std_dev", &[|given| {
        let src = given.input(0)?;
        let mean = given.output(1)?;
        let stddev = given.output(2)?;
        let mask = given.optional_input(3)?;
        given.run(&mut || unsafe { clv_mean_std_dev(src, mean.handle, stddev.handle, mask) })?;
        given.results((mean.object, stddev.object))
    }]),
    ("count_non_zero", &[|given| {
        let src = given.input(0)?;
        let mut result = i64::default();
        given.run(&mut || unsafe { clv_count_non_zero(src, &raw mut result) })?;
        given.results(result)
    }]),
    ("count_non_zero_on_device", &[|given| {
        let src = given.input(0)?;
        let dst = given.output(1)?;
        given.run(&mut || unsafe { clv_count_non_zero_on_device(src, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("has_non_zero", &[|given| {
        let src = given.input(0)?;
        let mut result = bool::default();
        given.run(&mut || unsafe { clv_has_non_zero(src, &raw mut result) })?;
        given.results(result)
    }]),
    ("dot", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let mut result = f64::default();
        given.run(&mut || unsafe { clv_dot(src1, src2, &raw mut result) })?;
        given.results(result)
    }]),
    ("dot_on_device", &[|given| {
        let src1 = given.input(0)?;
        let src2 = given.input(1)?;
        let dst = given.output(2)?;
        given.run(&mut || unsafe { clv_dot_on_device(src1, src2, dst.handle) })?;
        given.results(dst.object)
    }]),
    ("validate_disparity", &[|given| {
        let disparity = given.output(0)?;
        let cost = given.input(1)?;
        let min_disparity = given.plain(2)?;
        let number_of_disparities = given.plain(3)?;
        let disp12_max_disp = given.plain(4)?;
        given.run(&mut || unsafe { clv_validate_disparity(disparity.handle, cost, min_disparity, number_of_disparities, disp12_max_disp) })?;
        given.results(disparity.object)
    }]),
];
