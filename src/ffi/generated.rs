// Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.

#![allow(unused_unsafe, clippy::missing_safety_doc, clippy::undocumented_unsafe_blocks)]

use std::ffi::{c_char, c_void};

use super::api::{self, *};
use super::handle::{self, Opaque, copied, locked, store};
use super::marshal::{self, put, required};
use super::status::{clv_status, guard};

/// A header over reference-counted device memory, like `cv::UMat`.
pub struct clv_mat;

impl Opaque for clv_mat {
    type Value = Mat;
    const NAME: &'static str = "clv_mat";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_release(mat: *mut clv_mat) {
    unsafe { handle::release(mat) }
}

/// A matrix's pixels in the host's address space. Releasing it ends the mapping.
pub struct clv_mapping;

impl Opaque for clv_mapping {
    type Value = Mapping;
    const NAME: &'static str = "clv_mapping";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mapping_release(mapping: *mut clv_mapping) {
    unsafe { handle::release(mapping) }
}

/// Matrices that a call fills, as `std::vector<cv::UMat>` is.
pub struct clv_mat_list;

impl Opaque for clv_mat_list {
    type Value = MatList;
    const NAME: &'static str = "clv_mat_list";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_list_release(mat_list: *mut clv_mat_list) {
    unsafe { handle::release(mat_list) }
}

/// An OpenCL context on one device, with the in-order queue that all its calls use.
pub struct clv_context;

impl Opaque for clv_context {
    type Value = Context;
    const NAME: &'static str = "clv_context";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_release(context: *mut clv_context) {
    unsafe { handle::release(context) }
}

/// An in-order command queue.
pub struct clv_queue;

impl Opaque for clv_queue {
    type Value = Queue;
    const NAME: &'static str = "clv_queue";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_queue_release(queue: *mut clv_queue) {
    unsafe { handle::release(queue) }
}

/// OpenCL C compiled for a context.
pub struct clv_program;

impl Opaque for clv_program {
    type Value = Program;
    const NAME: &'static str = "clv_program";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_program_release(program: *mut clv_program) {
    unsafe { handle::release(program) }
}

/// A user's kernel and its arguments.
pub struct clv_kernel;

impl Opaque for clv_kernel {
    type Value = Kernel;
    const NAME: &'static str = "clv_kernel";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_release(kernel: *mut clv_kernel) {
    unsafe { handle::release(kernel) }
}

/// An `image2d_t` for users' kernels.
pub struct clv_image2d;

impl Opaque for clv_image2d {
    type Value = Image2D;
    const NAME: &'static str = "clv_image2d";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image2d_release(image2d: *mut clv_image2d) {
    unsafe { handle::release(image2d) }
}

/// Calls that were recorded once, between `clv_pipeline_begin` and `clv_pipeline_end`, to run on new inputs.
pub struct clv_pipeline;

impl Opaque for clv_pipeline {
    type Value = Pipeline;
    const NAME: &'static str = "clv_pipeline";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pipeline_release(pipeline: *mut clv_pipeline) {
    unsafe { handle::release(pipeline) }
}

/// A line of work that may overlap its context's other work. Matrices pass between streams freely. The last release
/// waits for the stream.
pub struct clv_stream;

impl Opaque for clv_stream {
    type Value = Stream;
    const NAME: &'static str = "clv_stream";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stream_release(stream: *mut clv_stream) {
    unsafe { handle::release(stream) }
}

/// A point in a stream's work.
pub struct clv_event;

impl Opaque for clv_event {
    type Value = Event;
    const NAME: &'static str = "clv_event";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_event_release(event: *mut clv_event) {
    unsafe { handle::release(event) }
}

/// Measures the device time of one thread's calls.
pub struct clv_timer;

impl Opaque for clv_timer {
    type Value = Timer;
    const NAME: &'static str = "clv_timer";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_timer_release(timer: *mut clv_timer) {
    unsafe { handle::release(timer) }
}

/// Models each pixel's background by samples of its past: it is background if enough of them are near.
///
/// Samples are taken at pseudo-random moments. They are the same on every run, but are not OpenCV's.
pub struct clv_knn;

impl Opaque for clv_knn {
    type Value = Knn;
    const NAME: &'static str = "clv_knn";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_release(knn: *mut clv_knn) {
    unsafe { handle::release(knn) }
}

/// Models each pixel's background as a mixture of Gaussians, and adapts their number.
pub struct clv_mog2;

impl Opaque for clv_mog2 {
    type Value = Mog2;
    const NAME: &'static str = "clv_mog2";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_release(mog2: *mut clv_mog2) {
    unsafe { handle::release(mog2) }
}

/// Finds objects with a trained cascade of Haar or LBP features.
pub struct clv_cascade_classifier;

impl Opaque for clv_cascade_classifier {
    type Value = CascadeClassifier;
    const NAME: &'static str = "clv_cascade_classifier";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cascade_classifier_release(cascade_classifier: *mut clv_cascade_classifier) {
    unsafe { handle::release(cascade_classifier) }
}

/// Histograms of oriented gradients, and a linear detector over them.
///
/// Images are CV_8UC1 or CV_8UC3, of at most 2^28 pixels with their padding, which reflects them. In colour a pixel
/// takes its strongest channel. Calls return host data, and so wait for the device.
pub struct clv_hog_descriptor;

impl Opaque for clv_hog_descriptor {
    type Value = HogDescriptor;
    const NAME: &'static str = "clv_hog_descriptor";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_release(hog_descriptor: *mut clv_hog_descriptor) {
    unsafe { handle::release(hog_descriptor) }
}

/// Finds blobs as `AKAZE` does, but at the image's full size in every octave, and describes them with floats.
///
/// Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
/// have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 256 for each pixel of the image.
pub struct clv_kaze;

impl Opaque for clv_kaze {
    type Value = Kaze;
    const NAME: &'static str = "clv_kaze";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_release(kaze: *mut clv_kaze) {
    unsafe { handle::release(kaze) }
}

/// Finds blobs at many scales of an image that is smoothed less across edges, with descriptors that match OpenCV's own.
///
/// Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
/// have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 85 for each pixel of the image.
pub struct clv_akaze;

impl Opaque for clv_akaze {
    type Value = Akaze;
    const NAME: &'static str = "clv_akaze";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_release(akaze: *mut clv_akaze) {
    unsafe { handle::release(akaze) }
}

/// Finds FAST corners: pixels that are brighter or darker, by more than a threshold, than most of a circle round them.
pub struct clv_fast_feature_detector;

impl Opaque for clv_fast_feature_detector {
    type Value = FastFeatureDetector;
    const NAME: &'static str = "clv_fast_feature_detector";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_release(fast_feature_detector: *mut clv_fast_feature_detector) {
    unsafe { handle::release(fast_feature_detector) }
}

/// Gives the corners of `goodFeaturesToTrack` as keypoints.
pub struct clv_gftt_detector;

impl Opaque for clv_gftt_detector {
    type Value = GfttDetector;
    const NAME: &'static str = "clv_gftt_detector";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_release(gftt_detector: *mut clv_gftt_detector) {
    unsafe { handle::release(gftt_detector) }
}

/// Finds the best FAST corners at several scales, with their angles and 256-bit descriptors that match OpenCV's own.
///
/// Images are CV_8U: gray, BGR or BGRA. A view does not read its parent. Keypoints come level by level, in row order.
pub struct clv_orb;

impl Opaque for clv_orb {
    type Value = Orb;
    const NAME: &'static str = "clv_orb";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_release(orb: *mut clv_orb) {
    unsafe { handle::release(orb) }
}

/// Dense optical flow by inverse search of patches (Kroeger, Timofte, Dai and Van Gool, 2016).
pub struct clv_dis_optical_flow;

impl Opaque for clv_dis_optical_flow {
    type Value = DisOpticalFlow;
    const NAME: &'static str = "clv_dis_optical_flow";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_release(dis_optical_flow: *mut clv_dis_optical_flow) {
    unsafe { handle::release(dis_optical_flow) }
}

/// Farneback's dense optical flow, as an object that holds the parameters of `calcOpticalFlowFarneback`.
pub struct clv_farneback_optical_flow;

impl Opaque for clv_farneback_optical_flow {
    type Value = FarnebackOpticalFlow;
    const NAME: &'static str = "clv_farneback_optical_flow";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_release(farneback_optical_flow: *mut clv_farneback_optical_flow) {
    unsafe { handle::release(farneback_optical_flow) }
}

/// The pyramidal Lucas-Kanade tracker, as an object that holds the parameters of `calcOpticalFlowPyrLK`.
pub struct clv_sparse_pyr_lk_optical_flow;

impl Opaque for clv_sparse_pyr_lk_optical_flow {
    type Value = SparsePyrLkOpticalFlow;
    const NAME: &'static str = "clv_sparse_pyr_lk_optical_flow";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_release(sparse_pyr_lk_optical_flow: *mut clv_sparse_pyr_lk_optical_flow) {
    unsafe { handle::release(sparse_pyr_lk_optical_flow) }
}

/// Improves a dense flow that is nearly right, so that it is smooth and keeps the frames' colours and gradients.
pub struct clv_variational_refinement;

impl Opaque for clv_variational_refinement {
    type Value = VariationalRefinement;
    const NAME: &'static str = "clv_variational_refinement";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_release(variational_refinement: *mut clv_variational_refinement) {
    unsafe { handle::release(variational_refinement) }
}

/// Contrast-limited adaptive histogram equalisation: each tile is equalised by itself, and the tiles are blended.
pub struct clv_clahe;

impl Opaque for clv_clahe {
    type Value = Clahe;
    const NAME: &'static str = "clv_clahe";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_clahe_release(clahe: *mut clv_clahe) {
    unsafe { handle::release(clahe) }
}

/// Matches descriptors by comparing every pair, in at most 256 MB of scratch memory for 100,000 by 100,000.
///
/// Descriptors are the rows of CV_8UC1 or CV_32FC1 matrices of one type and width: for the L2 norms, at most 32,768
/// bytes. A mask is CV_8UC1, with a row for each query and a column for each train descriptor; 0 forbids the pair.
/// Matches are listed nearest first, and at equal distances by train set and row. A distance that is NaN or infinite
/// never matches. Each call waits for the device.
pub struct clv_bf_matcher;

impl Opaque for clv_bf_matcher {
    type Value = BfMatcher;
    const NAME: &'static str = "clv_bf_matcher";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_release(bf_matcher: *mut clv_bf_matcher) {
    unsafe { handle::release(bf_matcher) }
}

/// Stereo matching by blocks: a pixel's disparity is the shift at which its block differs least from the right image.
pub struct clv_stereo_bm;

impl Opaque for clv_stereo_bm {
    type Value = StereoBm;
    const NAME: &'static str = "clv_stereo_bm";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_release(stereo_bm: *mut clv_stereo_bm) {
    unsafe { handle::release(stereo_bm) }
}

/// An OpenCL device.
pub struct clv_device;

impl Opaque for clv_device {
    type Value = Device;
    const NAME: &'static str = "clv_device";
}

/// Frees the handle. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_release(device: *mut clv_device) {
    unsafe { handle::release(device) }
}

/// Gives `mat` new, uninitialised memory in the current context, unless it has this size and type already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_create(mat: *mut clv_mat, rows: i32, cols: i32, depth: i32, channels: i32) -> clv_status {
    guard("UMat", || unsafe {
        let mat = handle::get("mat", mat)?;
        let mut mat_ = copied(mat);
        let element = Type::from_codes(depth, channels)?;
        api::mat_create(&mut mat_, rows, cols, element)?;
        store(mat, mat_);
        Ok(())
    })
}

/// As `clv_mat_create`, for up to 32 dimensions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_create_nd(mat: *mut clv_mat, sizes: *const i32, sizes_count: usize, depth: i32, channels: i32) -> clv_status {
    guard("UMat", || unsafe {
        let mat = handle::get("mat", mat)?;
        let mut mat_ = copied(mat);
        let sizes = marshal::slice("sizes", sizes, sizes_count)?;
        let element = Type::from_codes(depth, channels)?;
        api::mat_create_nd(&mut mat_, sizes, element)?;
        store(mat, mat_);
        Ok(())
    })
}

/// Describes `mat`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_get_info(mat: *const clv_mat, result: *mut MatInfo) -> clv_status {
    guard("UMat", || unsafe {
        let mat = copied(handle::get("mat", mat)?);
        let result_ = api::mat_get_info(&mat)?;
        put(result, result_);
        Ok(())
    })
}

/// Makes `dst` another header over the pixels of `src`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_share(src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("UMat", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::mat_share(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Makes `dst` a view of a rectangle of `src`. It keeps the memory alive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_roi(src: *const clv_mat, dst: *mut clv_mat, roi: Rect) -> clv_status {
    guard("UMat", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::mat_roi(&src, &mut dst_, roi)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Makes `dst` a view of one range for each dimension of `src`. `{INT32_MIN, INT32_MAX}` is a whole dimension.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_view(src: *const clv_mat, dst: *mut clv_mat, ranges: *const Range, ranges_count: usize) -> clv_status {
    guard("UMat", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let ranges = marshal::slice("ranges", ranges, ranges_count)?;
        api::mat_view(&src, &mut dst_, ranges)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Finds the size of the image that `mat` is a view of, and its place there.
///
/// `whole_size` may be NULL.
/// `offset` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_locate_roi(mat: *const clv_mat, whole_size: *mut Size, offset: *mut Point) -> clv_status {
    guard("locateROI", || unsafe {
        let mat = copied(handle::get("mat", mat)?);
        let mut whole_size_ = Default::default();
        let mut offset_ = Default::default();
        api::mat_locate_roi(&mat, &mut whole_size_, &mut offset_)?;
        put(whole_size, whole_size_);
        put(offset, offset_);
        Ok(())
    })
}

/// Grows a view outward on each side, as far as its parent reaches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_adjust_roi(mat: *mut clv_mat, top: i32, bottom: i32, left: i32, right: i32) -> clv_status {
    guard("adjustROI", || unsafe {
        let mat = handle::get("mat", mat)?;
        let mut mat_ = copied(mat);
        api::mat_adjust_roi(&mut mat_, top, bottom, left, right)?;
        store(mat, mat_);
        Ok(())
    })
}

/// Makes `dst` a column over a diagonal of `src`: 0 is the main one, and those above it are positive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_diag(src: *const clv_mat, dst: *mut clv_mat, d: i32) -> clv_status {
    guard("diag", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::mat_diag(&src, &mut dst_, d)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Makes `dst` a header over the elements of `src` with other channels or rows; 0 keeps a value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_reshape(src: *const clv_mat, dst: *mut clv_mat, channels: i32, rows: i32) -> clv_status {
    guard("reshape", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::mat_reshape(&src, &mut dst_, channels, rows)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Makes `dst` a header of any shape over the elements of the continuous `src`. A 0 keeps a value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_reshape_nd(src: *const clv_mat, dst: *mut clv_mat, channels: i32, sizes: *const i32, sizes_count: usize) -> clv_status {
    guard("reshape", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let sizes = marshal::slice("sizes", sizes, sizes_count)?;
        api::mat_reshape_nd(&src, &mut dst_, channels, sizes)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Fills `mat` from host rows that are `step` bytes apart; 0 means no gaps. `data` is free to change on return.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_upload(mat: *const clv_mat, data: *const c_void, step: usize) -> clv_status {
    guard("upload", || unsafe {
        let mat = copied(handle::get("mat", mat)?);
        api::mat_upload(&mat, data, step)?;
        Ok(())
    })
}

/// Waits for `mat` and copies it to host rows that are `step` bytes apart; 0 means no gaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_download(mat: *const clv_mat, data: *mut c_void, step: usize) -> clv_status {
    guard("download", || unsafe {
        let mat = copied(handle::get("mat", mat)?);
        api::mat_download(&mat, data, step)?;
        Ok(())
    })
}

/// Waits for `mat` and sets `data` to its first pixel on the host, with the matrix's own steps. The pixels stay valid
/// until the mapping is released, whatever happens to `mat`. Meanwhile calls that would write the buffer are refused,
/// and after a map for writing so are those that read it.
///
/// Free `*result` with `clv_mapping_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_map(mat: *const clv_mat, access: i32, data: *mut *mut c_void, result: *mut *mut clv_mapping) -> clv_status {
    guard("getMat", || unsafe {
        let mat = copied(handle::get("mat", mat)?);
        let access = <Access>::from_code("access", access)?;
        let mut data_ = Default::default();
        required("data", data)?;
        required("result", result)?;
        let result_ = api::mat_map(&mat, access, &mut data_)?;
        put(data, data_);
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes `dst` an image over part of a `cl_mem` of the current context, which is retained and not copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_wrap(dst: *mut clv_mat, buffer: *mut c_void, offset: usize, step: usize, rows: i32, cols: i32, depth: i32, channels: i32) -> clv_status {
    guard("convertFromBuffer", || unsafe {
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let element = Type::from_codes(depth, channels)?;
        api::mat_wrap(&mut dst_, buffer, offset, step, rows, cols, element)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The `cl_mem` of the whole buffer; NULL for an empty matrix. Retain it to use it after the matrix is gone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_handle(mat: *const clv_mat, result: *mut *mut c_void) -> clv_status {
    guard("handle", || unsafe {
        let mat = copied(handle::get("mat", mat)?);
        required("result", result)?;
        let result_ = api::mat_handle(&mat)?;
        put(result, result_);
        Ok(())
    })
}

/// A list that holds headers over the given matrices, or none.
///
/// Free `*result` with `clv_mat_list_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_list_create(mats: *const *const clv_mat, mats_count: usize, result: *mut *mut clv_mat_list) -> clv_status {
    guard("matListCreate", || unsafe {
        let mats = marshal::mats("mats", mats, mats_count)?;
        required("result", result)?;
        let result_ = api::mat_list_create(&mats)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// The number of matrices in `list`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_list_size(list: *mut clv_mat_list, result: *mut usize) -> clv_status {
    guard("matListSize", || unsafe {
        let mut list = locked(handle::get("list", list)?);
        let result_ = api::mat_list_size(&mut list)?;
        put(result, result_);
        Ok(())
    })
}

/// Makes `dst` a header over a matrix of `list`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mat_list_get(list: *mut clv_mat_list, index: usize, dst: *mut clv_mat) -> clv_status {
    guard("matListGet", || unsafe {
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mut list = locked(handle::get("list", list)?);
        api::mat_list_get(&mut list, index, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Allocates zeroed, pinned host memory for the current context. Uploads and downloads recognise any address inside it
/// and run at the full speed of the bus. Free it with `clv_pinned_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pinned_alloc(bytes: usize, result: *mut *mut c_void) -> clv_status {
    guard("pinned", || unsafe {
        required("result", result)?;
        let result_ = api::pinned_alloc(bytes)?;
        put(result, result_);
        Ok(())
    })
}

/// Frees memory from `clv_pinned_alloc`. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pinned_free(memory: *mut c_void) -> clv_status {
    guard("pinned", || unsafe {
        api::pinned_free(memory)?;
        Ok(())
    })
}

/// The number of devices on all platforms.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_count(result: *mut usize) -> clv_status {
    guard("Device", || unsafe {
        let result_ = api::device_count()?;
        put(result, result_);
        Ok(())
    })
}

/// One of the devices that `clv_device_count` counts.
///
/// Free `*result` with `clv_device_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_get(index: usize, result: *mut *mut clv_device) -> clv_status {
    guard("Device", || unsafe {
        required("result", result)?;
        let result_ = api::device_get(index)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// The `cl_device_id`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_handle(device: *const clv_device, result: *mut *mut c_void) -> clv_status {
    guard("Device", || unsafe {
        let device = copied(handle::get("device", device)?);
        required("result", result)?;
        let result_ = api::device_handle(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The context that new matrices belong to: the one bound to this thread, else the default, which is made on first use.
///
/// Free `*result` with `clv_context_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_current(result: *mut *mut clv_context) -> clv_status {
    guard("Context", || unsafe {
        required("result", result)?;
        let result_ = api::context_current()?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// The process's one context for `device`.
///
/// Free `*result` with `clv_context_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_for_device(device: *const clv_device, result: *mut *mut clv_context) -> clv_status {
    guard("Context", || unsafe {
        let device = copied(handle::get("device", device)?);
        required("result", result)?;
        let result_ = api::context_for_device(&device)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// The context for the device that `configuration` names, in the syntax of `OPENCV_OPENCL_DEVICE`.
///
/// Free `*result` with `clv_context_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_select(configuration: *const c_char, result: *mut *mut clv_context) -> clv_status {
    guard("Context", || unsafe {
        let configuration = marshal::text("configuration", configuration)?;
        required("result", result)?;
        let result_ = api::context_select(&configuration)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Retains an application's `cl_context`, one of its `cl_device_id`s, and an in-order `cl_command_queue` on both. With
/// a NULL `queue` the library makes its own.
///
/// Free `*result` with `clv_context_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_adopt(context: *mut c_void, device: *mut c_void, queue: *mut c_void, result: *mut *mut clv_context) -> clv_status {
    guard("attachContext", || unsafe {
        required("result", result)?;
        let result_ = api::context_adopt(context, device, queue)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes `context` the current one of the calling thread. NULL returns the thread to the default.
///
/// `context` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_bind(context: *const clv_context) -> clv_status {
    guard("Context", || unsafe {
        let context = handle::optional("context", context)?.map(copied);
        api::context_bind(context.as_ref())?;
        Ok(())
    })
}

/// Makes `context` the current one of every thread that has not bound another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_make_default(context: *const clv_context) -> clv_status {
    guard("Context", || unsafe {
        let context = copied(handle::get("context", context)?);
        api::context_make_default(&context)?;
        Ok(())
    })
}

/// The context's device.
///
/// Free `*result` with `clv_device_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_device(context: *const clv_context, result: *mut *mut clv_device) -> clv_status {
    guard("Context", || unsafe {
        let context = copied(handle::get("context", context)?);
        required("result", result)?;
        let result_ = api::context_device(&context)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// The queue that the calling thread's calls use: that of the stream it has entered, else the context's own.
///
/// Free `*result` with `clv_queue_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_queue(context: *const clv_context, result: *mut *mut clv_queue) -> clv_status {
    guard("Context", || unsafe {
        let context = copied(handle::get("context", context)?);
        required("result", result)?;
        let result_ = api::context_queue(&context)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// The `cl_context`, not retained.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_context_handle(context: *const clv_context, result: *mut *mut c_void) -> clv_status {
    guard("Context", || unsafe {
        let context = copied(handle::get("context", context)?);
        required("result", result)?;
        let result_ = api::context_handle(&context)?;
        put(result, result_);
        Ok(())
    })
}

/// Another queue on the context's device, for users' kernels.
///
/// Free `*result` with `clv_queue_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_queue_create(context: *const clv_context, result: *mut *mut clv_queue) -> clv_status {
    guard("Queue", || unsafe {
        let context = copied(handle::get("context", context)?);
        required("result", result)?;
        let result_ = api::queue_create(&context)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Waits for all the work in `queue`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_queue_finish(queue: *const clv_queue) -> clv_status {
    guard("Queue", || unsafe {
        let queue = copied(handle::get("queue", queue)?);
        api::queue_finish(&queue)?;
        Ok(())
    })
}

/// The `cl_command_queue`, not retained.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_queue_handle(queue: *const clv_queue, result: *mut *mut c_void) -> clv_status {
    guard("Queue", || unsafe {
        let queue = copied(handle::get("queue", queue)?);
        required("result", result)?;
        let result_ = api::queue_handle(&queue)?;
        put(result, result_);
        Ok(())
    })
}

/// Compiles OpenCL C for `context`, or for the current one if that is NULL. Repeats come from the caches. After
/// `CLV_ERROR_BUILD_FAILED`, `clv_last_error` holds the compiler's log.
///
/// `context` may be NULL.
/// Free `*result` with `clv_program_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_program_build(context: *const clv_context, source: *const c_char, options: *const c_char, result: *mut *mut clv_program) -> clv_status {
    guard("Program", || unsafe {
        let context = handle::optional("context", context)?.map(copied);
        let source = marshal::text("source", source)?;
        let options = marshal::text("options", options)?;
        required("result", result)?;
        let result_ = api::program_build(context.as_ref(), &source, &options)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// The `cl_program`, not retained.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_program_handle(program: *const clv_program, result: *mut *mut c_void) -> clv_status {
    guard("Program", || unsafe {
        let program = copied(handle::get("program", program)?);
        required("result", result)?;
        let result_ = api::program_handle(&program)?;
        put(result, result_);
        Ok(())
    })
}

/// A kernel of `program`, with no arguments set. Making one costs no driver call.
///
/// Free `*result` with `clv_kernel_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_create(program: *const clv_program, name: *const c_char, result: *mut *mut clv_kernel) -> clv_status {
    guard("Kernel", || unsafe {
        let program = copied(handle::get("program", program)?);
        let name = marshal::text("name", name)?;
        required("result", result)?;
        let result_ = api::kernel_create(&program, &name)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Forgets all the arguments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_clear(kernel: *mut clv_kernel) -> clv_status {
    guard("Kernel", || unsafe {
        let mut kernel = locked(handle::get("kernel", kernel)?);
        api::kernel_clear(&mut kernel)?;
        Ok(())
    })
}

/// Passes `mat` as OpenCV's `KernelArg` does, from parameter `*index` on, and moves `*index` past it: the buffer, the
/// outer steps and the offset in bytes, then the sizes, the last of them as `cols * wscale / iwscale`. `flags` are
/// `CLV_ARG_` bits. The kernel keeps the memory alive until parameter 0 is set again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_set_mat(kernel: *mut clv_kernel, index: *mut i32, mat: *const clv_mat, flags: i32, wscale: i32, iwscale: i32) -> clv_status {
    guard("Kernel", || unsafe {
        let mut index_ = required("index", index).map(|()| index.read())?;
        let mat = copied(handle::get("mat", mat)?);
        let mut kernel = locked(handle::get("kernel", kernel)?);
        api::kernel_set_mat(&mut kernel, &mut index_, &mat, flags, wscale, iwscale)?;
        put(index, index_);
        Ok(())
    })
}

/// Passes a number, a vector or a struct by value as parameter `*index`, and moves `*index` on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_set_value(kernel: *mut clv_kernel, index: *mut i32, value: *const c_void, bytes: usize) -> clv_status {
    guard("Kernel", || unsafe {
        let mut index_ = required("index", index).map(|()| index.read())?;
        let mut kernel = locked(handle::get("kernel", kernel)?);
        api::kernel_set_value(&mut kernel, &mut index_, value, bytes)?;
        put(index, index_);
        Ok(())
    })
}

/// Passes `bytes` of `__local` memory as parameter `*index`, and moves `*index` on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_set_local(kernel: *mut clv_kernel, index: *mut i32, bytes: usize) -> clv_status {
    guard("Kernel", || unsafe {
        let mut index_ = required("index", index).map(|()| index.read())?;
        let mut kernel = locked(handle::get("kernel", kernel)?);
        api::kernel_set_local(&mut kernel, &mut index_, bytes)?;
        put(index, index_);
        Ok(())
    })
}

/// Passes a copy of `data` as the `__constant` pointer `*index`, and moves `*index` on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_set_constant_buffer(kernel: *mut clv_kernel, index: *mut i32, data: *const c_void, bytes: usize) -> clv_status {
    guard("Kernel", || unsafe {
        let mut index_ = required("index", index).map(|()| index.read())?;
        let mut kernel = locked(handle::get("kernel", kernel)?);
        api::kernel_set_constant_buffer(&mut kernel, &mut index_, data, bytes)?;
        put(index, index_);
        Ok(())
    })
}

/// Passes `image` as parameter `*index`, and moves `*index` on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_set_image(kernel: *mut clv_kernel, index: *mut i32, image: *const clv_image2d) -> clv_status {
    guard("Kernel", || unsafe {
        let mut index_ = required("index", index).map(|()| index.read())?;
        let image = copied(handle::get("image", image)?);
        let mut kernel = locked(handle::get("kernel", kernel)?);
        api::kernel_set_image(&mut kernel, &mut index_, &image)?;
        put(index, index_);
        Ok(())
    })
}

/// Queues the kernel, with each global size rounded up as OpenCV does: to a multiple of the local size, or with no
/// local sizes to 64, 256x8 or 8x4x4. `sync` waits for it. `queue` is NULL for the context's own.
///
/// `queue` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_run(kernel: *mut clv_kernel, global: *const usize, global_count: usize, local: *const usize, local_count: usize, sync: bool, queue: *const clv_queue) -> clv_status {
    guard("Kernel", || unsafe {
        let global = marshal::slice("global", global, global_count)?;
        let local = marshal::slice("local", local, local_count)?;
        let queue = handle::optional("queue", queue)?.map(copied);
        let mut kernel = locked(handle::get("kernel", kernel)?);
        api::kernel_run(&mut kernel, global, local, sync, queue.as_ref())?;
        Ok(())
    })
}

/// As `clv_kernel_run`, with no rounding.
///
/// `queue` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_run_exactly(kernel: *mut clv_kernel, global: *const usize, global_count: usize, local: *const usize, local_count: usize, sync: bool, queue: *const clv_queue) -> clv_status {
    guard("Kernel", || unsafe {
        let global = marshal::slice("global", global, global_count)?;
        let local = marshal::slice("local", local, local_count)?;
        let queue = handle::optional("queue", queue)?.map(copied);
        let mut kernel = locked(handle::get("kernel", kernel)?);
        api::kernel_run_exactly(&mut kernel, global, local, sync, queue.as_ref())?;
        Ok(())
    })
}

/// Describes `kernel` on its device.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_get_info(kernel: *mut clv_kernel, result: *mut KernelInfo) -> clv_status {
    guard("Kernel", || unsafe {
        let mut kernel = locked(handle::get("kernel", kernel)?);
        let result_ = api::kernel_get_info(&mut kernel)?;
        put(result, result_);
        Ok(())
    })
}

/// A copy of `src` as an image, or with `alias` an image over its memory. It takes 1, 2 or 4 channels and no CV_64F.
/// With `norm`, kernels read 8-bit and 16-bit integers as floats from 0 or -1 to 1.
///
/// Free `*result` with `clv_image2d_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image2d_create(src: *const clv_mat, norm: bool, alias: bool, result: *mut *mut clv_image2d) -> clv_status {
    guard("Image2D", || unsafe {
        let src = copied(handle::get("src", src)?);
        required("result", result)?;
        let result_ = api::image2d_create(&src, norm, alias)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Retains an application's 2-D image, a `cl_mem` of the current context.
///
/// Free `*result` with `clv_image2d_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image2d_wrap(image: *mut c_void, result: *mut *mut clv_image2d) -> clv_status {
    guard("Image2D", || unsafe {
        required("result", result)?;
        let result_ = api::image2d_wrap(image)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Replaces the image's pixels with those of `src`, which has its size and type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image2d_copy_from(image: *const clv_image2d, src: *const clv_mat) -> clv_status {
    guard("Image2D", || unsafe {
        let image = copied(handle::get("image", image)?);
        let src = copied(handle::get("src", src)?);
        api::image2d_copy_from(&image, &src)?;
        Ok(())
    })
}

/// Copies the image's pixels into `dst`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image2d_copy_to(image: *const clv_image2d, dst: *mut clv_mat) -> clv_status {
    guard("Image2D", || unsafe {
        let image = copied(handle::get("image", image)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::image2d_copy_to(&image, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The `cl_mem`, not retained.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image2d_handle(image: *const clv_image2d, result: *mut *mut c_void) -> clv_status {
    guard("Image2D", || unsafe {
        let image = copied(handle::get("image", image)?);
        required("result", result)?;
        let result_ = api::image2d_handle(&image)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether the current device has an image format for the type.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image2d_is_format_supported(depth: i32, channels: i32, norm: bool, result: *mut bool) -> clv_status {
    guard("Image2D", || unsafe {
        let element = Type::from_codes(depth, channels)?;
        let result_ = api::image2d_is_format_supported(element, norm)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether an image can share the memory of `src`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image2d_can_alias(src: *const clv_mat, result: *mut bool) -> clv_status {
    guard("Image2D", || unsafe {
        let src = copied(handle::get("src", src)?);
        let result_ = api::image2d_can_alias(&src)?;
        put(result, result_);
        Ok(())
    })
}

/// Ends the recording and compiles it; `outputs` are the matrices that each run is to give. The matrices that the
/// recording made hold no pixels, and may be released or reused.
///
/// Free `*result` with `clv_pipeline_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pipeline_end(outputs: *const *const clv_mat, outputs_count: usize, result: *mut *mut clv_pipeline) -> clv_status {
    guard("Pipeline", || unsafe {
        let outputs = marshal::mats("outputs", outputs, outputs_count)?;
        required("result", result)?;
        let result_ = api::pipeline_end(&outputs)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Forgets the calling thread's recording, if it has one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pipeline_cancel() -> clv_status {
    guard("Pipeline", || unsafe {
        api::pipeline_cancel()?;
        Ok(())
    })
}

/// Whether `inputs` have the sizes, types and context of the examples, and lie as they did in any parent.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pipeline_accepts(pipeline: *const clv_pipeline, inputs: *const *const clv_mat, inputs_count: usize, result: *mut bool) -> clv_status {
    guard("Pipeline", || unsafe {
        let pipeline = copied(handle::get("pipeline", pipeline)?);
        let inputs = marshal::mats("inputs", inputs, inputs_count)?;
        let result_ = api::pipeline_accepts(&pipeline, &inputs)?;
        put(result, result_);
        Ok(())
    })
}

/// The kernels in a run.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pipeline_launches(pipeline: *const clv_pipeline, result: *mut usize) -> clv_status {
    guard("Pipeline", || unsafe {
        let pipeline = copied(handle::get("pipeline", pipeline)?);
        let result_ = api::pipeline_launches(&pipeline)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether a run writes to the input of this index.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pipeline_writes_input(pipeline: *const clv_pipeline, index: usize, result: *mut bool) -> clv_status {
    guard("Pipeline", || unsafe {
        let pipeline = copied(handle::get("pipeline", pipeline)?);
        let result_ = api::pipeline_writes_input(&pipeline, index)?;
        put(result, result_);
        Ok(())
    })
}

/// Runs once on blank inputs and waits, changing no matrix. Some drivers finish compiling only then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pipeline_warm_up(pipeline: *const clv_pipeline) -> clv_status {
    guard("Pipeline", || unsafe {
        let pipeline = copied(handle::get("pipeline", pipeline)?);
        api::pipeline_warm_up(&pipeline)?;
        Ok(())
    })
}

/// A new stream of `context`, or of the current one if that is NULL.
///
/// `context` may be NULL.
/// Free `*result` with `clv_stream_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stream_create(context: *const clv_context, result: *mut *mut clv_stream) -> clv_status {
    guard("Stream", || unsafe {
        let context = handle::optional("context", context)?.map(copied);
        required("result", result)?;
        let result_ = api::stream_create(context.as_ref())?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Sends the calling thread's calls to `stream`, and makes its context current, until `clv_stream_leave`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stream_enter(stream: *const clv_stream) -> clv_status {
    guard("Stream", || unsafe {
        let stream = copied(handle::get("stream", stream)?);
        api::stream_enter(&stream)?;
        Ok(())
    })
}

/// Returns the calling thread to where it was before it entered `stream`, and starts the work queued.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stream_leave(stream: *const clv_stream) -> clv_status {
    guard("Stream", || unsafe {
        let stream = copied(handle::get("stream", stream)?);
        api::stream_leave(&stream)?;
        Ok(())
    })
}

/// As `clv_mat_upload`, in `stream`. With pinned `data` it returns at once, and `data` must not change until the stream
/// has come that far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stream_upload(stream: *const clv_stream, mat: *const clv_mat, data: *const c_void, step: usize) -> clv_status {
    guard("upload", || unsafe {
        let stream = copied(handle::get("stream", stream)?);
        let mat = copied(handle::get("mat", mat)?);
        api::stream_upload(&stream, &mat, data, step)?;
        Ok(())
    })
}

/// As `clv_mat_download`, in `stream`. With pinned `data` it returns at once, and the pixels are there when the stream
/// has come that far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stream_download(stream: *const clv_stream, mat: *const clv_mat, data: *mut c_void, step: usize) -> clv_status {
    guard("download", || unsafe {
        let stream = copied(handle::get("stream", stream)?);
        let mat = copied(handle::get("mat", mat)?);
        api::stream_download(&stream, &mat, data, step)?;
        Ok(())
    })
}

/// Waits for all the work in `stream`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stream_finish(stream: *const clv_stream) -> clv_status {
    guard("Stream", || unsafe {
        let stream = copied(handle::get("stream", stream)?);
        api::stream_finish(&stream)?;
        Ok(())
    })
}

/// An event after the work queued so far.
///
/// Free `*result` with `clv_event_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stream_record(stream: *const clv_stream, result: *mut *mut clv_event) -> clv_status {
    guard("Stream", || unsafe {
        let stream = copied(handle::get("stream", stream)?);
        required("result", result)?;
        let result_ = api::stream_record(&stream)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Holds back the later work of `stream` until `event` has happened. The host does not wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stream_wait_event(stream: *const clv_stream, event: *const clv_event) -> clv_status {
    guard("Stream", || unsafe {
        let stream = copied(handle::get("stream", stream)?);
        let event = copied(handle::get("event", event)?);
        api::stream_wait_event(&stream, &event)?;
        Ok(())
    })
}

/// Waits until `event` has happened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_event_wait(event: *const clv_event) -> clv_status {
    guard("Event", || unsafe {
        let event = copied(handle::get("event", event)?);
        api::event_wait(&event)?;
        Ok(())
    })
}

/// Whether `event` has happened.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_event_is_done(event: *const clv_event, result: *mut bool) -> clv_status {
    guard("Event", || unsafe {
        let event = copied(handle::get("event", event)?);
        let result_ = api::event_is_done(&event)?;
        put(result, result_);
        Ok(())
    })
}

/// A timer for the current context.
///
/// Free `*result` with `clv_timer_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_timer_create(result: *mut *mut clv_timer) -> clv_status {
    guard("Timer", || unsafe {
        required("result", result)?;
        let result_ = api::timer_create()?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Starts to time the calling thread's calls, which go to a stream of the timer's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_timer_start(timer: *mut clv_timer) -> clv_status {
    guard("Timer", || unsafe {
        let mut timer = locked(handle::get("timer", timer)?);
        api::timer_start(&mut timer)?;
        Ok(())
    })
}

/// Stops the timer, on the thread that started it, and waits for the calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_timer_stop(timer: *mut clv_timer) -> clv_status {
    guard("Timer", || unsafe {
        let mut timer = locked(handle::get("timer", timer)?);
        api::timer_stop(&mut timer)?;
        Ok(())
    })
}

/// How many calls gave the device work between the last start and stop.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_timer_call_count(timer: *mut clv_timer, result: *mut usize) -> clv_status {
    guard("Timer", || unsafe {
        let mut timer = locked(handle::get("timer", timer)?);
        let result_ = api::timer_call_count(&mut timer)?;
        put(result, result_);
        Ok(())
    })
}

/// The device time of one of those calls, and as the result its name.
///
/// `nanoseconds` may be NULL.
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_timer_call(timer: *mut clv_timer, index: usize, nanoseconds: *mut i64, result: *mut *mut c_char) -> clv_status {
    guard("Timer", || unsafe {
        let mut nanoseconds_ = Default::default();
        required("result", result)?;
        let mut timer = locked(handle::get("timer", timer)?);
        let result_ = api::timer_call(&mut timer, index, &mut nanoseconds_)?;
        let result_copy = marshal::export_text(&result_)?;
        put(nanoseconds, nanoseconds_);
        put(result, result_copy);
        Ok(())
    })
}

/// Waits for all the work queued in the current context. A fault of an earlier call shows here at the latest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_finish() -> clv_status {
    guard("finish", || unsafe {
        api::finish()?;
        Ok(())
    })
}

/// Whether there is an OpenCL runtime with at least one device.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_have_opencl(result: *mut bool) -> clv_status {
    guard("haveOpenCL", || unsafe {
        let result_ = api::have_opencl()?;
        put(result, result_);
        Ok(())
    })
}

/// Whether calls have a device to run on.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_use_opencl(result: *mut bool) -> clv_status {
    guard("useOpenCL", || unsafe {
        let result_ = api::use_opencl()?;
        put(result, result_);
        Ok(())
    })
}

/// Accepts `true`, for programs that switch OpenCL on. There is no host path to switch to, so `false` is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_set_use_opencl(flag: bool) -> clv_status {
    guard("setUseOpenCL", || unsafe {
        api::set_use_opencl(flag)?;
        Ok(())
    })
}

/// Waits for the current context, and gives its idle buffers, pinned memory and cached tables back to the driver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_trim_memory() -> clv_status {
    guard("trimMemory", || unsafe {
        api::trim_memory()?;
        Ok(())
    })
}

/// Forgets the current context's compiled programs. Later calls load them from the disk cache, or compile them again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_trim_programs() -> clv_status {
    guard("trimPrograms", || unsafe {
        api::trim_programs()?;
        Ok(())
    })
}

/// The bytes that the current context's buffer pool holds for reuse.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pooled_bytes(result: *mut usize) -> clv_status {
    guard("pooledBytes", || unsafe {
        let result_ = api::pooled_bytes()?;
        put(result, result_);
        Ok(())
    })
}

/// The OpenCL C name of a type, such as `float3`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_type_to_str(depth: i32, channels: i32, result: *mut *const c_char) -> clv_status {
    guard("typeToStr", || unsafe {
        let element = Type::from_codes(depth, channels)?;
        let result_ = api::type_to_str(element)?;
        put(result, result_.as_ptr());
        Ok(())
    })
}

/// The name of an integer type of the same size, for kernels that only move pixels.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_memop_type_to_str(depth: i32, channels: i32, result: *mut *const c_char) -> clv_status {
    guard("memopTypeToStr", || unsafe {
        let element = Type::from_codes(depth, channels)?;
        let result_ = api::memop_type_to_str(element)?;
        put(result, result_.as_ptr());
        Ok(())
    })
}

/// As `memopTypeToStr`, with narrow integer channels packed into wider lanes.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_vecop_type_to_str(depth: i32, channels: i32, result: *mut *const c_char) -> clv_status {
    guard("vecopTypeToStr", || unsafe {
        let element = Type::from_codes(depth, channels)?;
        let result_ = api::vecop_type_to_str(element)?;
        put(result, result_.as_ptr());
        Ok(())
    })
}

/// The OpenCL C function that converts `cn` channels as OpenCV does, or `noconvert` for equal depths.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_convert_type_str(sdepth: i32, ddepth: i32, cn: i32, result: *mut *mut c_char) -> clv_status {
    guard("convertTypeStr", || unsafe {
        let sdepth = <Depth>::from_code("sdepth", sdepth)?;
        let ddepth = <Depth>::from_code("ddepth", ddepth)?;
        required("result", result)?;
        let result_ = api::convert_type_str(sdepth, ddepth, cn)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The option ` -D name=DIG(a)DIG(b)...` for a filter's coefficients in row order, as `ddepth` or their own depth.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kernel_to_str(kernel: *const HostMat, ddepth: i32, name: *const c_char, result: *mut *mut c_char) -> clv_status {
    guard("kernelToStr", || unsafe {
        let kernel = HostMat::read("kernel", kernel)?;
        let ddepth = <Option<Depth>>::from_code("ddepth", ddepth)?;
        let name = marshal::text("name", name)?;
        required("result", result)?;
        let result_ = api::kernel_to_str(&kernel, ddepth, &name)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The options that describe a matrix's type: `-D name_T=... -D name_T1=...`, then `_CN`, `_TSIZE`, `_T1SIZE` and
/// `_DEPTH`.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_matrix_description(name: *const c_char, depth: i32, channels: i32, result: *mut *mut c_char) -> clv_status {
    guard("matrixDescription", || unsafe {
        let name = marshal::text("name", name)?;
        let element = Type::from_codes(depth, channels)?;
        required("result", result)?;
        let result_ = api::matrix_description(&name, element)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The widest vector that suits every matrix's row, step and offset, starting from `widths` for its depth code. Empty
/// `widths` are the current device's preferred ones. Empty matrices are ignored.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_optimal_vector_width(widths: *const i32, widths_count: usize, mats: *const *const clv_mat, mats_count: usize, strategy: i32, result: *mut i32) -> clv_status {
    guard("optimalVectorWidth", || unsafe {
        let widths = marshal::slice("widths", widths, widths_count)?;
        let mats = marshal::mats("mats", mats, mats_count)?;
        let strategy = <VectorStrategy>::from_code("strategy", strategy)?;
        let result_ = api::optimal_vector_width(widths, &mats, strategy)?;
        put(result, result_);
        Ok(())
    })
}

/// Adds an image to a running total: `dst += src`, where `mask` is not 0.
///
/// `src` is CV_8U, CV_16U, CV_32F or CV_64F. `dst` has its size and channels, and is CV_32F or CV_64F; for a CV_64F
/// `src` it is CV_64F.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_accumulate(src: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("accumulate", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::accumulate(&src, &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// Adds an image's square to a running total: `dst += src * src`. The types are those of `accumulate`.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_accumulate_square(src: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("accumulateSquare", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::accumulate_square(&src, &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// Adds the product of two images of one type to a running total: `dst += src1 * src2`. The types are those of
/// `accumulate`.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_accumulate_product(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("accumulateProduct", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), mask.as_slice()])?;
        api::accumulate_product(&src1, &src2, &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// Updates a running average: `dst = dst * (1 - alpha) + src * alpha`. The types are those of `accumulate`.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_accumulate_weighted(src: *const clv_mat, dst: *mut clv_mat, alpha: f64, mask: *const clv_mat) -> clv_status {
    guard("accumulateWeighted", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::accumulate_weighted(&src, &mut dst_, alpha, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// Adds two matrices, or a matrix and a scalar: `dst = saturate(src1 + src2)`. 32-bit integer sums wrap.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_add(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat, dtype: i32) -> clv_status {
    guard("add", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), mask.as_slice()])?;
        api::add(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_, mask.as_ref(), dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_add`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_add_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat, mask: *const clv_mat, dtype: i32) -> clv_status {
    guard("add", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        marshal::check_inputs(&[std::slice::from_ref(&src1), mask.as_slice()])?;
        api::add(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_, mask.as_ref(), dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_add`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_add(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat, dtype: i32) -> clv_status {
    guard("add", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        marshal::check_inputs(&[std::slice::from_ref(&src2), mask.as_slice()])?;
        api::add(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_, mask.as_ref(), dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Subtracts matrices or scalars: `dst = saturate(src1 - src2)`. The rules are those of `add`.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_subtract(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat, dtype: i32) -> clv_status {
    guard("subtract", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), mask.as_slice()])?;
        api::subtract(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_, mask.as_ref(), dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_subtract`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_subtract_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat, mask: *const clv_mat, dtype: i32) -> clv_status {
    guard("subtract", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        marshal::check_inputs(&[std::slice::from_ref(&src1), mask.as_slice()])?;
        api::subtract(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_, mask.as_ref(), dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_subtract`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_subtract(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat, dtype: i32) -> clv_status {
    guard("subtract", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        marshal::check_inputs(&[std::slice::from_ref(&src2), mask.as_slice()])?;
        api::subtract(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_, mask.as_ref(), dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The distance between two matrices of one type, or a matrix and a scalar: `dst = saturate(|src1 - src2|)`. 32-bit
/// integer results wrap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_absdiff(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("absdiff", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::absdiff(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_absdiff`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_absdiff_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat) -> clv_status {
    guard("absdiff", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::absdiff(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_absdiff`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_absdiff(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("absdiff", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::absdiff(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Blends two images, or an image and a scalar: `dst = saturate(src1 * alpha + src2 * beta + gamma)`.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_add_weighted(src1: *const clv_mat, alpha: f64, src2: *const clv_mat, beta: f64, gamma: f64, dst: *mut clv_mat, dtype: i32) -> clv_status {
    guard("addWeighted", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::add_weighted(Operand::Mat(&src1), alpha, Operand::Mat(&src2), beta, gamma, &mut dst_, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_add_weighted`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_add_weighted_scalar(src1: *const clv_mat, alpha: f64, src2: Scalar, beta: f64, gamma: f64, dst: *mut clv_mat, dtype: i32) -> clv_status {
    guard("addWeighted", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        api::add_weighted(Operand::Mat(&src1), alpha, Operand::Scalar(src2), beta, gamma, &mut dst_, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_add_weighted`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_add_weighted(src1: Scalar, alpha: f64, src2: *const clv_mat, beta: f64, gamma: f64, dst: *mut clv_mat, dtype: i32) -> clv_status {
    guard("addWeighted", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        api::add_weighted(Operand::Scalar(src1), alpha, Operand::Mat(&src2), beta, gamma, &mut dst_, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Adds a multiple of one matrix to another of its size and type: `dst = saturate(src1 * alpha + src2)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scale_add(src1: *const clv_mat, alpha: f64, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("scaleAdd", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::scale_add(&src1, alpha, &src2, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The bitwise AND of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bitwise_and(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_and", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), mask.as_slice()])?;
        api::bitwise_and(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_bitwise_and`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bitwise_and_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_and", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), mask.as_slice()])?;
        api::bitwise_and(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_bitwise_and`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_bitwise_and(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_and", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src2), mask.as_slice()])?;
        api::bitwise_and(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// The bitwise OR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bitwise_or(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_or", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), mask.as_slice()])?;
        api::bitwise_or(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_bitwise_or`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bitwise_or_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_or", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), mask.as_slice()])?;
        api::bitwise_or(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_bitwise_or`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_bitwise_or(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_or", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src2), mask.as_slice()])?;
        api::bitwise_or(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// The bitwise XOR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bitwise_xor(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_xor", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), mask.as_slice()])?;
        api::bitwise_xor(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_bitwise_xor`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bitwise_xor_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_xor", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), mask.as_slice()])?;
        api::bitwise_xor(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_bitwise_xor`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_bitwise_xor(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_xor", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src2), mask.as_slice()])?;
        api::bitwise_xor(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// Inverts every bit of a matrix of any type.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bitwise_not(src: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("bitwise_not", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::bitwise_not(&src, &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// Blends two images with a pair of weights for each pixel:
/// `dst = (src1 * weights1 + src2 * weights2) / (weights1 + weights2 + 1e-5)`.
///
/// The images are both CV_8U or both CV_32F, with any channels. The weights are CV_32FC1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_blend_linear(src1: *const clv_mat, src2: *const clv_mat, weights1: *const clv_mat, weights2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("blendLinear", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let weights1 = copied(handle::get("weights1", weights1)?);
        let weights2 = copied(handle::get("weights2", weights2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), std::slice::from_ref(&weights1), std::slice::from_ref(&weights2)])?;
        api::blend_linear(&src1, &src2, &weights1, &weights2, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Compares two matrices of one type, or a matrix and a number. Each CV_8U element of `dst` is 255 where the test
/// holds, else 0.
///
/// A scalar's first value serves all channels. Integers meet its true value, and CV_32F its nearest float. With a NaN,
/// only `CMP_NE` holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_compare(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, cmpop: i32) -> clv_status {
    guard("compare", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let cmpop = <Comparison>::from_code("cmpop", cmpop)?;
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::compare(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_, cmpop)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_compare`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_compare_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat, cmpop: i32) -> clv_status {
    guard("compare", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let cmpop = <Comparison>::from_code("cmpop", cmpop)?;
        api::compare(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_, cmpop)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_compare`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_compare(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat, cmpop: i32) -> clv_status {
    guard("compare", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let cmpop = <Comparison>::from_code("cmpop", cmpop)?;
        api::compare(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_, cmpop)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Finds the pixels whose channels all lie between two bounds, both included. `dst` is CV_8UC1: 255 there, else 0.
///
/// The bounds are both matrices of the size and type of `src`, or for up to 4 channels both scalars, which are rounded
/// to its depth. Takes every depth but CV_16F.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_in_range(src: *const clv_mat, lowerb: *const clv_mat, upperb: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("inRange", || unsafe {
        let src = copied(handle::get("src", src)?);
        let lowerb = copied(handle::get("lowerb", lowerb)?);
        let upperb = copied(handle::get("upperb", upperb)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src), std::slice::from_ref(&lowerb), std::slice::from_ref(&upperb)])?;
        api::in_range(&src, Operand::Mat(&lowerb), Operand::Mat(&upperb), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_in_range`, with a scalar for `lowerb` and `upperb`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_in_range_scalar(src: *const clv_mat, lowerb: Scalar, upperb: Scalar, dst: *mut clv_mat) -> clv_status {
    guard("inRange", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::in_range(&src, Operand::Scalar(lowerb), Operand::Scalar(upperb), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Converts to another depth: `dst = saturate(src * alpha + beta)`. Takes and gives every depth, CV_16F included.
///
/// `rtype` is the depth of `dst`; -1 keeps that of `src`. Ties round to even, and NaN becomes 0 in an integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_convert_to(src: *const clv_mat, dst: *mut clv_mat, rtype: i32, alpha: f64, beta: f64) -> clv_status {
    guard("convertTo", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let rtype = <Option<Depth>>::from_code("rtype", rtype)?;
        api::convert_to(&src, &mut dst_, rtype, alpha, beta)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Converts CV_32F to half-precision floats, whose bits it gives as CV_16S, and those or CV_16F back to CV_32F.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_convert_fp16(src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("convertFp16", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::convert_fp16(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Scales to 8 bits for display: `dst = saturate(|src * alpha + beta|)`. Takes every depth but CV_16F.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_convert_scale_abs(src: *const clv_mat, dst: *mut clv_mat, alpha: f64, beta: f64) -> clv_status {
    guard("convertScaleAbs", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::convert_scale_abs(&src, &mut dst_, alpha, beta)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Replaces each element by an entry of a table: `dst = lut[src]`.
///
/// `src` has 8 or 16 bits, and `lut` 256 or 65536 entries of any depth, which `dst` takes. A signed value indexes by
/// its bits, so -1 reads the last entry. `lut` has one channel, or one for each channel of `src`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_lut(src: *const clv_mat, lut: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("LUT", || unsafe {
        let src = copied(handle::get("src", src)?);
        let lut = copied(handle::get("lut", lut)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src), std::slice::from_ref(&lut)])?;
        api::lut(&src, &lut, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The lesser element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN, the
/// result is that of `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_min(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("min", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::min(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_min`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_min_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat) -> clv_status {
    guard("min", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::min(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_min`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_min(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("min", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::min(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The greater element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN,
/// the result is that of `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_max(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("max", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::max(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_max`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_max_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat) -> clv_status {
    guard("max", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::max(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_max`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_max(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("max", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::max(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Multiplies two matrices element by element, or a matrix and a scalar: `dst = saturate(scale * src1 * src2)`.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
/// The unscaled product of CV_32S matrices wraps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_multiply(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, scale: f64, dtype: i32) -> clv_status {
    guard("multiply", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::multiply(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_, scale, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_multiply`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_multiply_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat, scale: f64, dtype: i32) -> clv_status {
    guard("multiply", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        api::multiply(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_, scale, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_multiply`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_multiply(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat, scale: f64, dtype: i32) -> clv_status {
    guard("multiply", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        api::multiply(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_, scale, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Divides matrices or scalars element by element: `dst = saturate(src1 * scale / src2)`.
///
/// Division by 0 gives 0 in an integer result, and an infinity or NaN in a float one. Matrices match in size and
/// channels. `dtype` is the depth of `dst`; it is required when their depths differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_divide(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, scale: f64, dtype: i32) -> clv_status {
    guard("divide", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::divide(Operand::Mat(&src1), Operand::Mat(&src2), &mut dst_, scale, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_divide`, with a scalar for `src2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_divide_scalar(src1: *const clv_mat, src2: Scalar, dst: *mut clv_mat, scale: f64, dtype: i32) -> clv_status {
    guard("divide", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        api::divide(Operand::Mat(&src1), Operand::Scalar(src2), &mut dst_, scale, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `clv_divide`, with a scalar for `src1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scalar_divide(src1: Scalar, src2: *const clv_mat, dst: *mut clv_mat, scale: f64, dtype: i32) -> clv_status {
    guard("divide", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        api::divide(Operand::Scalar(src1), Operand::Mat(&src2), &mut dst_, scale, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Divides a number by each element: `dst = saturate(scale / src2)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_reciprocal(scale: f64, src2: *const clv_mat, dst: *mut clv_mat, dtype: i32) -> clv_status {
    guard("divide", || unsafe {
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        api::reciprocal(scale, &src2, &mut dst_, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Replaces each NaN in a CV_32F matrix by `val`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_patch_nans(a: *mut clv_mat, val: f64) -> clv_status {
    guard("patchNaNs", || unsafe {
        let a = handle::get("a", a)?;
        let mut a_ = copied(a);
        api::patch_nans(&mut a_, val)?;
        store(a, a_);
        Ok(())
    })
}

/// The length of each vector: `sqrt(x * x + y * y)`. `x` and `y` have one size and type, CV_32F or CV_64F.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_magnitude(x: *const clv_mat, y: *const clv_mat, magnitude: *mut clv_mat) -> clv_status {
    guard("magnitude", || unsafe {
        let x = copied(handle::get("x", x)?);
        let y = copied(handle::get("y", y)?);
        let magnitude = handle::get("magnitude", magnitude)?;
        let mut magnitude_ = copied(magnitude);
        marshal::check_inputs(&[std::slice::from_ref(&x), std::slice::from_ref(&y)])?;
        api::magnitude(&x, &y, &mut magnitude_)?;
        store(magnitude, magnitude_);
        Ok(())
    })
}

/// The angle of each vector from the x axis toward the y axis, from 0 to a full turn. (0, 0) gives 0.
///
/// `x` and `y` have one size and type, CV_32F or CV_64F. The error is under 0.0001 degrees in both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_phase(x: *const clv_mat, y: *const clv_mat, angle: *mut clv_mat, angle_in_degrees: bool) -> clv_status {
    guard("phase", || unsafe {
        let x = copied(handle::get("x", x)?);
        let y = copied(handle::get("y", y)?);
        let angle = handle::get("angle", angle)?;
        let mut angle_ = copied(angle);
        marshal::check_inputs(&[std::slice::from_ref(&x), std::slice::from_ref(&y)])?;
        api::phase(&x, &y, &mut angle_, angle_in_degrees)?;
        store(angle, angle_);
        Ok(())
    })
}

/// `magnitude` and `phase` in one pass. Either output may be an input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cart_to_polar(x: *const clv_mat, y: *const clv_mat, magnitude: *mut clv_mat, angle: *mut clv_mat, angle_in_degrees: bool) -> clv_status {
    guard("cartToPolar", || unsafe {
        let x = copied(handle::get("x", x)?);
        let y = copied(handle::get("y", y)?);
        let magnitude = handle::get("magnitude", magnitude)?;
        let mut magnitude_ = copied(magnitude);
        let angle = handle::get("angle", angle)?;
        let mut angle_ = copied(angle);
        marshal::check_inputs(&[std::slice::from_ref(&x), std::slice::from_ref(&y)])?;
        api::cart_to_polar(&x, &y, &mut magnitude_, &mut angle_, angle_in_degrees)?;
        store(magnitude, magnitude_);
        store(angle, angle_);
        Ok(())
    })
}

/// Vectors from their lengths and angles: `x = magnitude * cos(angle)`, `y = magnitude * sin(angle)`.
///
/// The inputs have one size and type, CV_32F or CV_64F; with no `magnitude`, every length is 1. As in OpenCV, angles
/// have the precision of CV_32F in both. Either output may be an input.
///
/// `magnitude` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_polar_to_cart(magnitude: *const clv_mat, angle: *const clv_mat, x: *mut clv_mat, y: *mut clv_mat, angle_in_degrees: bool) -> clv_status {
    guard("polarToCart", || unsafe {
        let magnitude = handle::optional("magnitude", magnitude)?.map(copied);
        let angle = copied(handle::get("angle", angle)?);
        let x = handle::get("x", x)?;
        let mut x_ = copied(x);
        let y = handle::get("y", y)?;
        let mut y_ = copied(y);
        marshal::check_inputs(&[magnitude.as_slice(), std::slice::from_ref(&angle)])?;
        api::polar_to_cart(magnitude.as_ref(), &angle, &mut x_, &mut y_, angle_in_degrees)?;
        store(x, x_);
        store(y, y_);
        Ok(())
    })
}

/// Raises e to each element of a CV_32F or CV_64F matrix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_exp(src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("exp", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::exp(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The natural logarithm of each element's magnitude, for CV_32F and CV_64F.
///
/// As in OpenCV, the result is always finite: in CV_32F, 0 gives about -88, and an infinity or NaN about 89.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_log(src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("log", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::log(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The square root of each element of a CV_32F or CV_64F matrix. A negative one gives NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sqrt(src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("sqrt", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::sqrt(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Raises each element to `power`. Takes every depth but CV_16F.
///
/// A fractional power needs CV_32F or CV_64F, and gives NaN for a negative element. As in OpenCV it goes through `log`,
/// so a very small power of 0 is not quite 0. Also as there, a power of an integer wraps at 32 bits before it is
/// saturated, and a negative power of the integer 0 is the depth's greatest value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pow(src: *const clv_mat, power: f64, dst: *mut clv_mat) -> clv_status {
    guard("pow", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::pow(&src, power, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Multiplies each pixel, as a column of channels, by a matrix: `dst = saturate(m * src)`. Takes every depth.
///
/// `m` has a row for each channel of `dst`, and a column for each channel of `src`. One more column is added as a
/// shift.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_transform(src: *const clv_mat, dst: *mut clv_mat, m: *const HostMat) -> clv_status {
    guard("transform", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let m = HostMat::read("m", m)?;
        api::transform(&src, &mut dst_, &m)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Makes a `BackgroundSubtractorKNN`. A `history` or `dist2Threshold` of 0 or less stands for the default.
///
/// Free `*result` with `clv_knn_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_create_background_subtractor_knn(history: i32, dist2_threshold: f64, detect_shadows: bool, result: *mut *mut clv_knn) -> clv_status {
    guard("createBackgroundSubtractorKNN", || unsafe {
        required("result", result)?;
        let result_ = api::create_background_subtractor_knn(history, dist2_threshold, detect_shadows)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes a `BackgroundSubtractorMOG2`. A `history` or `varThreshold` of 0 or less stands for the default.
///
/// Free `*result` with `clv_mog2_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_create_background_subtractor_mog2(history: i32, var_threshold: f64, detect_shadows: bool, result: *mut *mut clv_mog2) -> clv_status {
    guard("createBackgroundSubtractorMOG2", || unsafe {
        required("result", result)?;
        let result_ = api::create_background_subtractor_mog2(history, var_threshold, detect_shadows)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Converts an image from one colour space to another.
///
/// Every conversion takes CV_8U. Channel orders, gray, XYZ, YCrCb and plain YUV also take CV_16U and CV_32F; HSV, HLS,
/// Lab and Luv take CV_32F; Bayer mosaics take CV_16U, except with VNG. Float colours run from 0 to 1.
/// A BGR or RGB input may have 3 or 4 channels, and `dstCn` may ask for 3 or 4 in such an output; 0 derives it.
/// 4:2:0 needs an even width and height, 4:2:2 an even width, and a mosaic 3x3 pixels or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cvt_color(src: *const clv_mat, dst: *mut clv_mat, code: i32, dst_cn: i32) -> clv_status {
    guard("cvtColor", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let code = <ColorConversion>::from_code("code", code)?;
        api::cvt_color(&src, &mut dst_, code, dst_cn)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Converts an NV12 or NV21 frame whose planes are apart to BGR, RGB, BGRA or RGBA.
///
/// `src1` is the CV_8UC1 luma, with even sides. `src2` is the chroma: CV_8UC2 of half the width and height, or the same
/// bytes as CV_8UC1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cvt_color_two_plane(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, code: i32) -> clv_status {
    guard("cvtColorTwoPlane", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let code = <ColorConversion>::from_code("code", code)?;
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::cvt_color_two_plane(&src1, &src2, &mut dst_, code)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Makes a colour or gray image from a Bayer mosaic, as `cvtColor` does. `code` is one of the `COLOR_Bayer` codes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_demosaicing(src: *const clv_mat, dst: *mut clv_mat, code: i32, dst_cn: i32) -> clv_status {
    guard("demosaicing", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let code = <ColorConversion>::from_code("code", code)?;
        api::demosaicing(&src, &mut dst_, code, dst_cn)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Multiplies matrices: `dst = alpha * src1 * src2 + beta * src3`.
///
/// All are of one type: CV_32F or CV_64F, with one channel, or two for complex numbers. `flags` is a sum of GEMM_1_T,
/// GEMM_2_T and GEMM_3_T, which transpose a matrix first, without conjugating it. `src3` is not read if it is absent or
/// `beta` is 0. Any input may be `dst`. CV_32F is summed in single precision, in an order fixed by the sizes.
///
/// `src3` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gemm(src1: *const clv_mat, src2: *const clv_mat, alpha: f64, src3: *const clv_mat, beta: f64, dst: *mut clv_mat, flags: i32) -> clv_status {
    guard("gemm", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let src3 = handle::optional("src3", src3)?.map(copied);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), src3.as_slice()])?;
        api::gemm(&src1, &src2, alpha, src3.as_ref(), beta, &mut dst_, flags)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Makes a classifier with no model yet.
///
/// Free `*result` with `clv_cascade_classifier_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_create_cascade_classifier(result: *mut *mut clv_cascade_classifier) -> clv_status {
    guard("CascadeClassifier", || unsafe {
        required("result", result)?;
        let result_ = api::create_cascade_classifier()?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes a classifier from a model file, as `load` does.
///
/// Free `*result` with `clv_cascade_classifier_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_load_cascade_classifier(filename: *const c_char, result: *mut *mut clv_cascade_classifier) -> clv_status {
    guard("CascadeClassifier", || unsafe {
        let filename = marshal::path("filename", filename)?;
        required("result", result)?;
        let result_ = api::load_cascade_classifier(&filename)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Replaces each cluster of similar rectangles by its mean, and gives in `weights` how many it had.
///
/// Two rectangles are similar if their edges differ by at most `eps` times the mean of the lesser width and the lesser
/// height. A cluster is dropped if it has no more than `groupThreshold` members, or lies inside a stronger one. With a
/// threshold of 0 the list stays as it is. Runs on the host.
///
/// Free `*new_rect_list` with `clv_free`.
/// Free `*weights` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_group_rectangles(rect_list: *const Rect, rect_list_count: usize, new_rect_list: *mut *mut Rect, new_rect_list_count: *mut usize, weights: *mut *mut i32, weights_count: *mut usize, group_threshold: i32, eps: f64) -> clv_status {
    guard("groupRectangles", || unsafe {
        let mut new_rect_list_ = marshal::slice("rectList", rect_list, rect_list_count)?.to_vec();
        required("new_rect_list_count", new_rect_list_count)?;
        required("new_rect_list", new_rect_list)?;
        let mut weights_ = Default::default();
        required("weights_count", weights_count)?;
        required("weights", weights)?;
        api::group_rectangles(&mut new_rect_list_, &mut weights_, group_threshold, eps)?;
        let new_rect_list_copy = marshal::export(&new_rect_list_)?;
        let weights_copy = marshal::export(&weights_)?;
        put(new_rect_list, new_rect_list_copy);
        put(new_rect_list_count, new_rect_list_.len());
        put(weights, weights_copy);
        put(weights_count, weights_.len());
        Ok(())
    })
}

/// The same, for callers who need no counts.
///
/// Free `*new_rect_list` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_group_rectangles_plain(rect_list: *const Rect, rect_list_count: usize, new_rect_list: *mut *mut Rect, new_rect_list_count: *mut usize, group_threshold: i32, eps: f64) -> clv_status {
    guard("groupRectangles", || unsafe {
        let mut new_rect_list_ = marshal::slice("rectList", rect_list, rect_list_count)?.to_vec();
        required("new_rect_list_count", new_rect_list_count)?;
        required("new_rect_list", new_rect_list)?;
        api::group_rectangles_plain(&mut new_rect_list_, group_threshold, eps)?;
        let new_rect_list_copy = marshal::export(&new_rect_list_)?;
        put(new_rect_list, new_rect_list_copy);
        put(new_rect_list_count, new_rect_list_.len());
        Ok(())
    })
}

/// OpenCV's detector of upright people, for the default descriptor with its 64x128 window.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_default_people_detector(result: *mut *mut f32, result_count: *mut usize) -> clv_status {
    guard("HOGDescriptor_getDefaultPeopleDetector", || unsafe {
        required("result_count", result_count)?;
        required("result", result)?;
        let result_ = api::hog_default_people_detector()?;
        let result_copy = marshal::export(&result_)?;
        put(result, result_copy);
        put(result_count, result_.len());
        Ok(())
    })
}

/// OpenCV's detector that was trained on Daimler's pedestrians, for a 48x96 window.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_daimler_people_detector(result: *mut *mut f32, result_count: *mut usize) -> clv_status {
    guard("HOGDescriptor_getDaimlerPeopleDetector", || unsafe {
        required("result_count", result_count)?;
        required("result", result)?;
        let result_ = api::hog_daimler_people_detector()?;
        let result_copy = marshal::export(&result_)?;
        put(result, result_copy);
        put(result_count, result_.len());
        Ok(())
    })
}

/// Makes the descriptor of Dalal and Triggs: a 64x128 window, 16x16 blocks 8 apart, 8x8 cells, 9 bins, and gamma.
///
/// Free `*result` with `clv_hog_descriptor_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_create_default_hog_descriptor(result: *mut *mut clv_hog_descriptor) -> clv_status {
    guard("HOGDescriptor", || unsafe {
        required("result", result)?;
        let result_ = api::create_default_hog_descriptor()?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes a descriptor of any layout.
///
/// A block is whole cells, and the window is a block plus whole strides. Sides are at most 4096, bins 256 and the
/// descriptor 2^20 values. A `_winSigma` of 0 or less means an eighth of a block's width plus its height.
///
/// Free `*result` with `clv_hog_descriptor_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_create_hog_descriptor(win_size: Size, block_size: Size, block_stride: Size, cell_size: Size, nbins: i32, deriv_aperture: i32, win_sigma: f64, histogram_norm_type: i32, l2_hys_threshold: f64, gamma_correction: bool, nlevels: i32, signed_gradient: bool, result: *mut *mut clv_hog_descriptor) -> clv_status {
    guard("HOGDescriptor", || unsafe {
        required("result", result)?;
        let result_ = api::create_hog_descriptor(win_size, block_size, block_stride, cell_size, nbins, deriv_aperture, win_sigma, histogram_norm_type, l2_hys_threshold, gamma_correction, nlevels, signed_gradient)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes a descriptor from a file, as `load` does.
///
/// Free `*result` with `clv_hog_descriptor_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_load_hog_descriptor(filename: *const c_char, result: *mut *mut clv_hog_descriptor) -> clv_status {
    guard("HOGDescriptor", || unsafe {
        let filename = marshal::path("filename", filename)?;
        required("result", result)?;
        let result_ = api::load_hog_descriptor(&filename)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes a 1 x C x H x W blob from one image, as `blobFromImages` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_blob_from_image(image: *const clv_mat, blob: *mut clv_mat, scalefactor: f64, size: Size, mean: Scalar, swap_rb: bool, crop: bool, ddepth: i32) -> clv_status {
    guard("blobFromImage", || unsafe {
        let image = copied(handle::get("image", image)?);
        let blob = handle::get("blob", blob)?;
        let mut blob_ = copied(blob);
        let ddepth = <Depth>::from_code("ddepth", ddepth)?;
        api::blob_from_image(&image, &mut blob_, scalefactor, size, mean, swap_rb, crop, ddepth)?;
        store(blob, blob_);
        Ok(())
    })
}

/// Makes an N x C x H x W blob: each image is resized to `size`, and becomes `(image - mean) * scalefactor`.
///
/// With `crop` an image keeps its proportions, and its middle is taken. The rest is as in `blobFromFrames`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_blob_from_images(images: *const *const clv_mat, images_count: usize, blob: *mut clv_mat, scalefactor: f64, size: Size, mean: Scalar, swap_rb: bool, crop: bool, ddepth: i32) -> clv_status {
    guard("blobFromImages", || unsafe {
        let images = marshal::mats("images", images, images_count)?;
        let blob = handle::get("blob", blob)?;
        let mut blob_ = copied(blob);
        let ddepth = <Depth>::from_code("ddepth", ddepth)?;
        marshal::check_inputs(&[images.as_slice()])?;
        api::blob_from_images(&images, &mut blob_, scalefactor, size, mean, swap_rb, crop, ddepth)?;
        store(blob, blob_);
        Ok(())
    })
}

/// Makes a network's input from frames of any sizes: each is cropped, fitted to `size` by linear resizing, and becomes
/// `(frame - mean) * scalefactor`. The result is that of `cvtColor`, `resize` and `copyMakeBorder` in turn.
///
/// `images` are of one type, with 1 to 4 channels of any depth but CV_16F, and sides of at most 262,144. `crops` is
/// empty, or has a rectangle inside each picture. An empty `size` is that of the first crop. `swapRB` swaps the first
/// and third channels; `mean` and `scalefactor` apply after it, and the letterbox's `borderValue` before. `ddepth` is
/// CV_32F, CV_16F, or with no mean or scale CV_8U. The `WithParams` functions of C++ and Python call this one.
///
/// One launch takes 32 frames of NV12, or of CV_8U with 1, 3 or 4 channels. Other types are resized one by one first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_blob_from_frames(images: *const *const clv_mat, images_count: usize, blob: *mut clv_mat, scalefactor: Scalar, size: Size, mean: Scalar, swap_rb: bool, ddepth: i32, datalayout: i32, paddingmode: i32, border_value: Scalar, format: i32, crops: *const Rect, crops_count: usize) -> clv_status {
    guard("blobFromFrames", || unsafe {
        let images = marshal::mats("images", images, images_count)?;
        let blob = handle::get("blob", blob)?;
        let mut blob_ = copied(blob);
        let ddepth = <Depth>::from_code("ddepth", ddepth)?;
        let datalayout = <DataLayout>::from_code("datalayout", datalayout)?;
        let paddingmode = <PaddingMode>::from_code("paddingmode", paddingmode)?;
        let format = <FrameFormat>::from_code("format", format)?;
        let crops = marshal::slice("crops", crops, crops_count)?;
        marshal::check_inputs(&[images.as_slice()])?;
        api::blob_from_frames(&images, &mut blob_, scalefactor, size, mean, swap_rb, ddepth, datalayout, paddingmode, border_value, format, crops)?;
        store(blob, blob_);
        Ok(())
    })
}

/// Maps rectangles in a blob of `blobSize` back to the picture of `size` that `paddingmode` fitted into it.
///
/// The coordinates are truncated, and not clipped to the picture. `Image2BlobParams` has this as a method.
///
/// Free `*r_img` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_blob_rects_to_image_rects(r_blob: *const Rect, r_blob_count: usize, r_img: *mut *mut Rect, r_img_count: *mut usize, size: Size, blob_size: Size, paddingmode: i32) -> clv_status {
    guard("blobRectsToImageRects", || unsafe {
        let r_blob = marshal::slice("rBlob", r_blob, r_blob_count)?;
        let mut r_img_ = Default::default();
        required("r_img_count", r_img_count)?;
        required("r_img", r_img)?;
        let paddingmode = <PaddingMode>::from_code("paddingmode", paddingmode)?;
        api::blob_rects_to_image_rects(r_blob, &mut r_img_, size, blob_size, paddingmode)?;
        let r_img_copy = marshal::export(&r_img_)?;
        put(r_img, r_img_copy);
        put(r_img_count, r_img_.len());
        Ok(())
    })
}

/// Makes a `KAZE` object. Its setters say what each argument means.
///
/// Free `*result` with `clv_kaze_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_create(extended: bool, upright: bool, threshold: f32, n_octaves: i32, n_octave_layers: i32, diffusivity: i32, result: *mut *mut clv_kaze) -> clv_status {
    guard("KAZE_create", || unsafe {
        let diffusivity = <Diffusivity>::from_code("diffusivity", diffusivity)?;
        required("result", result)?;
        let result_ = api::kaze_create(extended, upright, threshold, n_octaves, n_octave_layers, diffusivity)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes an `AKAZE` object. Its setters say what each argument means.
///
/// Free `*result` with `clv_akaze_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_create(descriptor_type: i32, descriptor_size: i32, descriptor_channels: i32, threshold: f32, n_octaves: i32, n_octave_layers: i32, diffusivity: i32, max_points: i32, result: *mut *mut clv_akaze) -> clv_status {
    guard("AKAZE_create", || unsafe {
        let descriptor_type = <AkazeDescriptor>::from_code("descriptor_type", descriptor_type)?;
        let diffusivity = <Diffusivity>::from_code("diffusivity", diffusivity)?;
        required("result", result)?;
        let result_ = api::akaze_create(descriptor_type, descriptor_size, descriptor_channels, threshold, n_octaves, n_octave_layers, diffusivity, max_points)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Finds edges with Canny's method: `edges` is CV_8UC1, 255 on an edge and 0 elsewhere.
///
/// `image` is CV_8U; in colour, each pixel takes its strongest channel. An edge is a chain of gradient peaks above the
/// lower threshold with one above the higher. `apertureSize` is the Sobel size: 3, 5 or 7.
/// `L2gradient` measures gradients by length instead of by `|dx| + |dy|`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_canny(image: *const clv_mat, edges: *mut clv_mat, threshold1: f64, threshold2: f64, aperture_size: i32, l2_gradient: bool) -> clv_status {
    guard("Canny", || unsafe {
        let image = copied(handle::get("image", image)?);
        let edges = handle::get("edges", edges)?;
        let mut edges_ = copied(edges);
        api::canny(&image, &mut edges_, threshold1, threshold2, aperture_size, l2_gradient)?;
        store(edges, edges_);
        Ok(())
    })
}

/// Finds edges with Canny's method from an image's derivatives, which are CV_16S and of one size and type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_canny_from_gradients(dx: *const clv_mat, dy: *const clv_mat, edges: *mut clv_mat, threshold1: f64, threshold2: f64, l2_gradient: bool) -> clv_status {
    guard("Canny", || unsafe {
        let dx = copied(handle::get("dx", dx)?);
        let dy = copied(handle::get("dy", dy)?);
        let edges = handle::get("edges", edges)?;
        let mut edges_ = copied(edges);
        marshal::check_inputs(&[std::slice::from_ref(&dx), std::slice::from_ref(&dy)])?;
        api::canny_from_gradients(&dx, &dy, &mut edges_, threshold1, threshold2, l2_gradient)?;
        store(edges, edges_);
        Ok(())
    })
}

/// Labels the connected sets of pixels that are not 0, from 1 on, and returns the number of labels, counting the
/// background's 0.
///
/// `image` is CV_8UC1 or CV_8SC1, with at most 2^30 pixels. `connectivity` is 4 or 8. `ltype` is CV_32S, or CV_16U if
/// the labels fit. Labels follow the components' first pixels in row order, or with 8 their first 2x2 blocks.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_connected_components(image: *const clv_mat, labels: *mut clv_mat, connectivity: i32, ltype: i32, result: *mut i32) -> clv_status {
    guard("connectedComponents", || unsafe {
        let image = copied(handle::get("image", image)?);
        let labels = handle::get("labels", labels)?;
        let mut labels_ = copied(labels);
        let ltype = <Depth>::from_code("ltype", ltype)?;
        let result_ = api::connected_components(&image, &mut labels_, connectivity, ltype)?;
        store(labels, labels_);
        put(result, result_);
        Ok(())
    })
}

/// Labels connected components in the order of one of OpenCV's algorithms.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_connected_components_with_algorithm(image: *const clv_mat, labels: *mut clv_mat, connectivity: i32, ltype: i32, ccltype: i32, result: *mut i32) -> clv_status {
    guard("connectedComponents", || unsafe {
        let image = copied(handle::get("image", image)?);
        let labels = handle::get("labels", labels)?;
        let mut labels_ = copied(labels);
        let ltype = <Depth>::from_code("ltype", ltype)?;
        let ccltype = <LabelOrder>::from_code("ccltype", ccltype)?;
        let result_ = api::connected_components_with_algorithm(&image, &mut labels_, connectivity, ltype, ccltype)?;
        store(labels, labels_);
        put(result, result_);
        Ok(())
    })
}

/// Labels connected components as `connectedComponents` does, and measures each label, the background's too.
///
/// `stats` is CV_32S with a row for each label: see `CC_STAT_LEFT`. `centroids` is CV_64F with a row of x and y, on a
/// device without doubles too. The call waits for the number of labels, but not for the measures.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_connected_components_with_stats(image: *const clv_mat, labels: *mut clv_mat, stats: *mut clv_mat, centroids: *mut clv_mat, connectivity: i32, ltype: i32, result: *mut i32) -> clv_status {
    guard("connectedComponentsWithStats", || unsafe {
        let image = copied(handle::get("image", image)?);
        let labels = handle::get("labels", labels)?;
        let mut labels_ = copied(labels);
        let stats = handle::get("stats", stats)?;
        let mut stats_ = copied(stats);
        let centroids = handle::get("centroids", centroids)?;
        let mut centroids_ = copied(centroids);
        let ltype = <Depth>::from_code("ltype", ltype)?;
        let result_ = api::connected_components_with_stats(&image, &mut labels_, &mut stats_, &mut centroids_, connectivity, ltype)?;
        store(labels, labels_);
        store(stats, stats_);
        store(centroids, centroids_);
        put(result, result_);
        Ok(())
    })
}

/// Labels and measures connected components in the order of one of OpenCV's algorithms.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_connected_components_with_stats_with_algorithm(image: *const clv_mat, labels: *mut clv_mat, stats: *mut clv_mat, centroids: *mut clv_mat, connectivity: i32, ltype: i32, ccltype: i32, result: *mut i32) -> clv_status {
    guard("connectedComponentsWithStats", || unsafe {
        let image = copied(handle::get("image", image)?);
        let labels = handle::get("labels", labels)?;
        let mut labels_ = copied(labels);
        let stats = handle::get("stats", stats)?;
        let mut stats_ = copied(stats);
        let centroids = handle::get("centroids", centroids)?;
        let mut centroids_ = copied(centroids);
        let ltype = <Depth>::from_code("ltype", ltype)?;
        let ccltype = <LabelOrder>::from_code("ccltype", ccltype)?;
        let result_ = api::connected_components_with_stats_with_algorithm(&image, &mut labels_, &mut stats_, &mut centroids_, connectivity, ltype, ccltype)?;
        store(labels, labels_);
        store(stats, stats_);
        store(centroids, centroids_);
        put(result, result_);
        Ok(())
    })
}

/// Moves corners of a CV_8UC1 or CV_32FC1 image to their places between pixels, without waiting.
///
/// `corners` is CV_32F: a row or a column with two channels, or two columns. The window reaches `winSize`, 1 to 255,
/// each way, less a middle that reaches `zeroZone` unless that is (-1, -1); the image is at least 4 pixels larger than
/// it. There are at most 100 rounds. A corner that is outside the image, or would leave its window, stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_corner_sub_pix(image: *const clv_mat, corners: *mut clv_mat, win_size: Size, zero_zone: Size, criteria: TermCriteria) -> clv_status {
    guard("cornerSubPix", || unsafe {
        let image = copied(handle::get("image", image)?);
        let corners = handle::get("corners", corners)?;
        let mut corners_ = copied(corners);
        api::corner_sub_pix(&image, &mut corners_, win_size, zero_zone, criteria)?;
        store(corners, corners_);
        Ok(())
    })
}

/// The smaller eigenvalue of the matrix of summed gradient products at each pixel, as CV_32FC1.
///
/// `src` is CV_8UC1 or CV_32FC1. `blockSize` is the side of the sums, up to 32767, and `ksize` is as for `Sobel`. Up to
/// a block of 9 and a `ksize` of 7, the image is read once and nothing but `dst` is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_corner_min_eigen_val(src: *const clv_mat, dst: *mut clv_mat, block_size: i32, ksize: i32, border_type: i32) -> clv_status {
    guard("cornerMinEigenVal", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::corner_min_eigen_val(&src, &mut dst_, block_size, ksize, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Harris's measure `det - k * trace^2` at each pixel, as CV_32FC1. The arguments are those of `cornerMinEigenVal`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_corner_harris(src: *const clv_mat, dst: *mut clv_mat, block_size: i32, ksize: i32, k: f64, border_type: i32) -> clv_status {
    guard("cornerHarris", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::corner_harris(&src, &mut dst_, block_size, ksize, k, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `cornerMinEigenVal`, with six channels: the greater eigenvalue, the smaller, then the x and y of each one's unit
/// eigenvector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_corner_eigen_vals_and_vecs(src: *const clv_mat, dst: *mut clv_mat, block_size: i32, ksize: i32, border_type: i32) -> clv_status {
    guard("cornerEigenValsAndVecs", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::corner_eigen_vals_and_vecs(&src, &mut dst_, block_size, ksize, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Lists the FAST corners of an image, as `FastFeatureDetector` does.
///
/// Free `*keypoints` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast(image: *const clv_mat, keypoints: *mut *mut KeyPoint, keypoints_count: *mut usize, threshold: i32, nonmax_suppression: bool, kind: i32) -> clv_status {
    guard("FAST", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut keypoints_ = Default::default();
        required("keypoints_count", keypoints_count)?;
        required("keypoints", keypoints)?;
        let kind = <FastType>::from_code("type", kind)?;
        api::fast(&image, &mut keypoints_, threshold, nonmax_suppression, kind)?;
        let keypoints_copy = marshal::export(&keypoints_)?;
        put(keypoints, keypoints_copy);
        put(keypoints_count, keypoints_.len());
        Ok(())
    })
}

/// Makes a `FastFeatureDetector`.
///
/// Free `*result` with `clv_fast_feature_detector_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_create(threshold: i32, nonmax_suppression: bool, kind: i32, result: *mut *mut clv_fast_feature_detector) -> clv_status {
    guard("FastFeatureDetector_create", || unsafe {
        let kind = <FastType>::from_code("type", kind)?;
        required("result", result)?;
        let result_ = api::fast_feature_detector_create(threshold, nonmax_suppression, kind)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes a `GFTTDetector`. The arguments are those of `goodFeaturesToTrack`, and `detect` checks them.
///
/// Free `*result` with `clv_gftt_detector_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_create(max_corners: i32, quality_level: f64, min_distance: f64, block_size: i32, use_harris_detector: bool, k: f64, result: *mut *mut clv_gftt_detector) -> clv_status {
    guard("GFTTDetector_create", || unsafe {
        required("result", result)?;
        let result_ = api::gftt_detector_create(max_corners, quality_level, min_distance, block_size, use_harris_detector, k)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes a `GFTTDetector`, with `gradientSize` as the size of the Sobel filter.
///
/// Free `*result` with `clv_gftt_detector_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_with_gradient_size(max_corners: i32, quality_level: f64, min_distance: f64, block_size: i32, gradient_size: i32, use_harris_detector: bool, k: f64, result: *mut *mut clv_gftt_detector) -> clv_status {
    guard("GFTTDetector_create", || unsafe {
        required("result", result)?;
        let result_ = api::gftt_detector_with_gradient_size(max_corners, quality_level, min_distance, block_size, gradient_size, use_harris_detector, k)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Lists the strongest corners of a CV_8UC1 or CV_32FC1 image: `corners` is a CV_32FC2 column of (x, y), or empty.
///
/// Corners are the peaks of `cornerMinEigenVal`, or of `cornerHarris`, above `qualityLevel` times the greatest value
/// under `mask`. They are taken from the strongest down, unless one that was taken is nearer than `minDistance`, up to
/// `maxCorners`; 0 is no limit. The call waits for the number of peaks and of corners; the list stays on the device.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_good_features_to_track(image: *const clv_mat, corners: *mut clv_mat, max_corners: i32, quality_level: f64, min_distance: f64, mask: *const clv_mat, block_size: i32, use_harris_detector: bool, k: f64) -> clv_status {
    guard("goodFeaturesToTrack", || unsafe {
        let image = copied(handle::get("image", image)?);
        let corners = handle::get("corners", corners)?;
        let mut corners_ = copied(corners);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&image), mask.as_slice()])?;
        api::good_features_to_track(&image, &mut corners_, max_corners, quality_level, min_distance, mask.as_ref(), block_size, use_harris_detector, k)?;
        store(corners, corners_);
        Ok(())
    })
}

/// Lists the strongest corners, with `gradientSize` as the size of the Sobel filter.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_good_features_with_gradient_size(image: *const clv_mat, corners: *mut clv_mat, max_corners: i32, quality_level: f64, min_distance: f64, mask: *const clv_mat, block_size: i32, gradient_size: i32, use_harris_detector: bool, k: f64) -> clv_status {
    guard("goodFeaturesToTrack", || unsafe {
        let image = copied(handle::get("image", image)?);
        let corners = handle::get("corners", corners)?;
        let mut corners_ = copied(corners);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&image), mask.as_slice()])?;
        api::good_features_with_gradient_size(&image, &mut corners_, max_corners, quality_level, min_distance, mask.as_ref(), block_size, gradient_size, use_harris_detector, k)?;
        store(corners, corners_);
        Ok(())
    })
}

/// Lists the strongest corners, and their responses as the CV_32FC1 column `cornersQuality`.
///
/// `mask` may be NULL.
/// `corners_quality` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_good_features_with_quality(image: *const clv_mat, corners: *mut clv_mat, max_corners: i32, quality_level: f64, min_distance: f64, mask: *const clv_mat, corners_quality: *mut clv_mat, block_size: i32, gradient_size: i32, use_harris_detector: bool, k: f64) -> clv_status {
    guard("goodFeaturesToTrack", || unsafe {
        let image = copied(handle::get("image", image)?);
        let corners = handle::get("corners", corners)?;
        let mut corners_ = copied(corners);
        let mask = handle::optional("mask", mask)?.map(copied);
        let corners_quality = handle::optional("cornersQuality", corners_quality)?;
        let mut corners_quality_ = corners_quality.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&image), mask.as_slice()])?;
        api::good_features_with_quality(&image, &mut corners_, max_corners, quality_level, min_distance, mask.as_ref(), corners_quality_.as_mut(), block_size, gradient_size, use_harris_detector, k)?;
        store(corners, corners_);
        corners_quality.into_iter().zip(corners_quality_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// Lists the lines through more than `threshold` of the pixels that are not 0 in a CV_8UC1 image, most votes first.
///
/// `lines` is a CV_32FC2 column of (rho, theta), or empty; `HoughLinesWithAccumulator` adds the votes.
/// `rho` and `theta` are the accumulator's steps, and the angles run from `min_theta` to `max_theta`. With
/// `use_edgeval`, a pixel's vote counts as its value. `srn` and `stn` must be 0: for finer lines, use finer steps.
/// A side is at most 32767, and the accumulator at most 2^28 cells. The call waits for the number of lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hough_lines(image: *const clv_mat, lines: *mut clv_mat, rho: f64, theta: f64, threshold: i32, srn: f64, stn: f64, min_theta: f64, max_theta: f64, use_edgeval: bool) -> clv_status {
    guard("HoughLines", || unsafe {
        let image = copied(handle::get("image", image)?);
        let lines = handle::get("lines", lines)?;
        let mut lines_ = copied(lines);
        api::hough_lines(&image, &mut lines_, rho, theta, threshold, srn, stn, min_theta, max_theta, use_edgeval)?;
        store(lines, lines_);
        Ok(())
    })
}

/// As `HoughLines`, with `lines` a CV_32FC3 column of (rho, theta, votes).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hough_lines_with_accumulator(image: *const clv_mat, lines: *mut clv_mat, rho: f64, theta: f64, threshold: i32, srn: f64, stn: f64, min_theta: f64, max_theta: f64, use_edgeval: bool) -> clv_status {
    guard("HoughLinesWithAccumulator", || unsafe {
        let image = copied(handle::get("image", image)?);
        let lines = handle::get("lines", lines)?;
        let mut lines_ = copied(lines);
        api::hough_lines_with_accumulator(&image, &mut lines_, rho, theta, threshold, srn, stn, min_theta, max_theta, use_edgeval)?;
        store(lines, lines_);
        Ok(())
    })
}

/// Finds segments among the pixels that are not 0 in a CV_8UC1 image: `lines` is a CV_32SC4 column of (x1, y1, x2, y2),
/// or empty.
///
/// A segment lies on a line with `threshold` votes, spans at least `minLineLength` in x or y, and has no gap over
/// `maxLineGap`. OpenCV takes the pixels one by one in a random order, and this call takes them in rounds: the
/// segments are the same on every run and device, and differ from OpenCV's about as those of another order would.
/// The limits are those of `HoughLines`. The call waits for the number of pixels and of segments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hough_lines_p(image: *const clv_mat, lines: *mut clv_mat, rho: f64, theta: f64, threshold: i32, min_line_length: f64, max_line_gap: f64) -> clv_status {
    guard("HoughLinesP", || unsafe {
        let image = copied(handle::get("image", image)?);
        let lines = handle::get("lines", lines)?;
        let mut lines_ = copied(lines);
        api::hough_lines_p(&image, &mut lines_, rho, theta, threshold, min_line_length, max_line_gap)?;
        store(lines, lines_);
        Ok(())
    })
}

/// Makes an `ORB` object. Its setters say what each argument means.
///
/// Free `*result` with `clv_orb_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_create(nfeatures: i32, scale_factor: f32, nlevels: i32, edge_threshold: i32, first_level: i32, wta_k: i32, score_type: i32, patch_size: i32, fast_threshold: i32, result: *mut *mut clv_orb) -> clv_status {
    guard("ORB_create", || unsafe {
        let score_type = <OrbScore>::from_code("scoreType", score_type)?;
        required("result", result)?;
        let result_ = api::orb_create(nfeatures, scale_factor, nlevels, edge_threshold, first_level, wta_k, score_type, patch_size, fast_threshold)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Finds `dx^2 * dyy + dy^2 * dxx - 2 * dx * dy * dxy` as CV_32FC1; its extremes are corners.
///
/// `src` is CV_8UC1 or CV_32FC1. `ksize` is the Sobel size, odd and from 1 to 31; up to 7 the work is one pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pre_corner_detect(src: *const clv_mat, dst: *mut clv_mat, ksize: i32, border_type: i32) -> clv_status {
    guard("preCornerDetect", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::pre_corner_detect(&src, &mut dst_, ksize, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Compares each pixel of a CV_8UC1 image with the average of the block round it, less `C`.
///
/// `thresholdType` is `THRESH_BINARY` or `THRESH_BINARY_INV`. `blockSize` is odd, from 3 to 32767. The border is
/// replicated, and a view does not read its parent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_adaptive_threshold(src: *const clv_mat, dst: *mut clv_mat, max_value: f64, adaptive_method: i32, threshold_type: i32, block_size: i32, c: f64) -> clv_status {
    guard("adaptiveThreshold", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let adaptive_method = <AdaptiveMethod>::from_code("adaptiveMethod", adaptive_method)?;
        let threshold_type = <ThresholdType>::from_code("thresholdType", threshold_type)?;
        api::adaptive_threshold(&src, &mut dst_, max_value, adaptive_method, threshold_type, block_size, c)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Smooths an image but keeps its edges: each pixel of a disc counts by its nearness in space and in colour.
///
/// Takes CV_8U and CV_32F with 1 or 3 channels; NaN pixels do not count. `d` is the disc's diameter, at most 1023; if
/// it is 0 or less the radius is `1.5 * sigmaSpace`. A sigma of 0 or less leaves the image as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bilateral_filter(src: *const clv_mat, dst: *mut clv_mat, d: i32, sigma_color: f64, sigma_space: f64, border_type: i32) -> clv_status {
    guard("bilateralFilter", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::bilateral_filter(&src, &mut dst_, d, sigma_color, sigma_space, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Replaces each pixel with the mean of the `ksize` box round it. It is `boxFilter`, normalized, in the depth of `src`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_blur(src: *const clv_mat, dst: *mut clv_mat, ksize: Size, anchor: Point, border_type: i32) -> clv_status {
    guard("blur", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::blur(&src, &mut dst_, ksize, anchor, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Sums the `ksize` box round each pixel, and divides by its area if `normalize` is set.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32S, CV_32F and CV_64F, with any number of channels. Each side of `ksize`
/// is at most 32767, and hardly affects the time. Integer sums are exact, then saturate. The border cannot be
/// `BORDER_WRAP`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_box_filter(src: *const clv_mat, dst: *mut clv_mat, ddepth: i32, ksize: Size, anchor: Point, normalize: bool, border_type: i32) -> clv_status {
    guard("boxFilter", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let ddepth = <Option<Depth>>::from_code("ddepth", ddepth)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::box_filter(&src, &mut dst_, ddepth, ksize, anchor, normalize, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Sums the squares in the `ksize` box round each pixel, and divides by its area if `normalize` is set.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A `ddepth` of -1 is CV_32F for integers and CV_64F for floats. The
/// rest is as for `boxFilter`; unlike OpenCV's, it honours `BORDER_ISOLATED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sqr_box_filter(src: *const clv_mat, dst: *mut clv_mat, ddepth: i32, ksize: Size, anchor: Point, normalize: bool, border_type: i32) -> clv_status {
    guard("sqrBoxFilter", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let ddepth = <Option<Depth>>::from_code("ddepth", ddepth)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::sqr_box_filter(&src, &mut dst_, ddepth, ksize, anchor, normalize, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Correlates an image with `kernel`, which is not flipped: `dst = saturate(sum of pixel * coefficient + delta)`.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The kernel has one channel.
/// The time grows with the coefficients that are not 0, until they are a few hundred. From then on the sums come from
/// Fourier transforms, and it hardly grows. As in OpenCV, a pixel that is not finite then spoils a wide area.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_filter_2d(src: *const clv_mat, dst: *mut clv_mat, ddepth: i32, kernel: *const HostMat, anchor: Point, delta: f64, border_type: i32) -> clv_status {
    guard("filter2D", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let ddepth = <Option<Depth>>::from_code("ddepth", ddepth)?;
        let kernel = HostMat::read("kernel", kernel)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::filter_2d(&src, &mut dst_, ddepth, &kernel, anchor, delta, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Blurs an image with a Gaussian. Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels.
///
/// Each side of `ksize` is odd and at most 32767, or 0 to derive it from its sigma. A sigma of 0 is derived from the
/// size, and a `sigmaY` of 0 is `sigmaX`. CV_8U and CV_16U use OpenCV's fixed-point arithmetic, on views too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gaussian_blur(src: *const clv_mat, dst: *mut clv_mat, ksize: Size, sigma_x: f64, sigma_y: f64, border_type: i32) -> clv_status {
    guard("GaussianBlur", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::gaussian_blur(&src, &mut dst_, ksize, sigma_x, sigma_y, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Returns a column of `ksize` samples of a Gaussian, which sum to 1, on the host.
///
/// `ksize` is from 1 to 32767. A `sigma` of 0 or less is derived from it. `ktype` is CV_32F or CV_64F.
///
/// Free `result->data` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_get_gaussian_kernel(ksize: i32, sigma: f64, ktype: i32, result: *mut HostMat) -> clv_status {
    guard("getGaussianKernel", || unsafe {
        let ktype = <Depth>::from_code("ktype", ktype)?;
        required("result", result)?;
        let result_ = api::get_gaussian_kernel(ksize, sigma, ktype)?;
        let result_copy = HostMat::export(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// Gives the columns of coefficients with which `sepFilter2D` finds a derivative, on the host.
///
/// `dx`, `dy` and `ksize` are as for `Sobel`, and any `ksize` below 1 is Scharr's filter. With `normalize`, the
/// result of the filter is the derivative per pixel. `ktype` is CV_32F or CV_64F.
///
/// Free `kx->data` with `clv_free`.
/// Free `ky->data` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_get_deriv_kernels(kx: *mut HostMat, ky: *mut HostMat, dx: i32, dy: i32, ksize: i32, normalize: bool, ktype: i32) -> clv_status {
    guard("getDerivKernels", || unsafe {
        let mut kx_ = Default::default();
        required("kx", kx)?;
        let mut ky_ = Default::default();
        required("ky", ky)?;
        let ktype = <Depth>::from_code("ktype", ktype)?;
        api::get_deriv_kernels(&mut kx_, &mut ky_, dx, dy, ksize, normalize, ktype)?;
        let kx_copy = HostMat::export(&kx_)?;
        let ky_copy = HostMat::export(&ky_)?;
        put(kx, kx_copy);
        put(ky, ky_copy);
        Ok(())
    })
}

/// Adds the two second Sobel derivatives of an image, in one pass: `dst = saturate(sum * scale + delta)`.
///
/// `ksize` is odd and at most 31; 1 is the 3x3 cross with -4 in its middle. Takes CV_8U, CV_16U, CV_16S, CV_32F and
/// CV_64F, with any number of channels, and gives those, CV_8S and CV_32S.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_laplacian(src: *const clv_mat, dst: *mut clv_mat, ddepth: i32, ksize: i32, scale: f64, delta: f64, border_type: i32) -> clv_status {
    guard("Laplacian", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let ddepth = <Option<Depth>>::from_code("ddepth", ddepth)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::laplacian(&src, &mut dst_, ddepth, ksize, scale, delta, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Replaces each element with the median of the `ksize` square round it, in any number of channels.
///
/// `ksize` is odd. Up to 7 the image is CV_8U, CV_16U, CV_16S or CV_32F; above that, and up to 1023, it is CV_8U and
/// the time grows at most in step with `ksize`. The border is replicated, and a view does not read its parent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_median_blur(src: *const clv_mat, dst: *mut clv_mat, ksize: i32) -> clv_status {
    guard("medianBlur", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::median_blur(&src, &mut dst_, ksize)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Correlates the rows of an image with `kernelX` and its columns with `kernelY`, then adds `delta`.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each kernel is one row or one
/// column of at most 32767 coefficients.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sep_filter_2d(src: *const clv_mat, dst: *mut clv_mat, ddepth: i32, kernel_x: *const HostMat, kernel_y: *const HostMat, anchor: Point, delta: f64, border_type: i32) -> clv_status {
    guard("sepFilter2D", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let ddepth = <Option<Depth>>::from_code("ddepth", ddepth)?;
        let kernel_x = HostMat::read("kernelX", kernel_x)?;
        let kernel_y = HostMat::read("kernelY", kernel_y)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::sep_filter_2d(&src, &mut dst_, ddepth, &kernel_x, &kernel_y, anchor, delta, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Finds a derivative of an image with a Sobel filter: `dst = saturate(derivative * scale + delta)`.
///
/// `dx` and `dy` are the orders, each below the size. `ksize` is odd and at most 31; 1 does not smooth, and
/// `FILTER_SCHARR` is Scharr's filter for one first derivative. Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and
/// CV_64F, with any number of channels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sobel(src: *const clv_mat, dst: *mut clv_mat, ddepth: i32, dx: i32, dy: i32, ksize: i32, scale: f64, delta: f64, border_type: i32) -> clv_status {
    guard("Sobel", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let ddepth = <Option<Depth>>::from_code("ddepth", ddepth)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::sobel(&src, &mut dst_, ddepth, dx, dy, ksize, scale, delta, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Finds one first derivative of an image with Scharr's 3x3 filter. It is `Sobel` with `FILTER_SCHARR`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_scharr(src: *const clv_mat, dst: *mut clv_mat, ddepth: i32, dx: i32, dy: i32, scale: f64, delta: f64, border_type: i32) -> clv_status {
    guard("Scharr", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let ddepth = <Option<Depth>>::from_code("ddepth", ddepth)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::scharr(&src, &mut dst_, ddepth, dx, dy, scale, delta, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Finds both first Sobel derivatives of a CV_8UC1 image in one pass, as CV_16SC1. `ksize` must be 3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_spatial_gradient(src: *const clv_mat, dx: *mut clv_mat, dy: *mut clv_mat, ksize: i32, border_type: i32) -> clv_status {
    guard("spatialGradient", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dx = handle::get("dx", dx)?;
        let mut dx_ = copied(dx);
        let dy = handle::get("dy", dy)?;
        let mut dy_ = copied(dy);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::spatial_gradient(&src, &mut dx_, &mut dy_, ksize, border_type)?;
        store(dx, dx_);
        store(dy, dy_);
        Ok(())
    })
}

/// Makes a `DISOpticalFlow` with the settings of a preset.
///
/// Free `*result` with `clv_dis_optical_flow_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_create(preset: i32, result: *mut *mut clv_dis_optical_flow) -> clv_status {
    guard("DISOpticalFlow_create", || unsafe {
        let preset = <DisPreset>::from_code("preset", preset)?;
        required("result", result)?;
        let result_ = api::dis_optical_flow_create(preset)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Finds dense flow with Farneback's method: `flow` is CV_32FC2, and `prev` at (x, y) is `next` at (x, y) + `flow`.
///
/// The frames have one channel, one size with sides up to 32767, and one depth, which is not CV_16F. There are up to
/// `levels` coarser levels, each `pyr_scale` (between 0 and 1) of the one before, while their sides are 32 or more. At
/// each, a quadratic is fitted round every pixel, out to `poly_n` (1 to 255) pixels with the weights of a Gaussian of
/// `poly_sigma`. Then the flow is improved `iterations` times (at most 1000), from means over `winsize` (1 to 511).
///
/// `flags` may have `OPTFLOW_USE_INITIAL_FLOW`, to start from `flow`, and `OPTFLOW_FARNEBACK_GAUSSIAN`. A box with a
/// `winsize` of 1 is the pixel alone; OpenCV adds the first row and column to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_calc_optical_flow_farneback(prev: *const clv_mat, next: *const clv_mat, flow: *mut clv_mat, pyr_scale: f64, levels: i32, winsize: i32, iterations: i32, poly_n: i32, poly_sigma: f64, flags: i32) -> clv_status {
    guard("calcOpticalFlowFarneback", || unsafe {
        let prev = copied(handle::get("prev", prev)?);
        let next = copied(handle::get("next", next)?);
        let flow = handle::get("flow", flow)?;
        let mut flow_ = copied(flow);
        marshal::check_inputs(&[std::slice::from_ref(&prev), std::slice::from_ref(&next)])?;
        api::calc_optical_flow_farneback(&prev, &next, &mut flow_, pyr_scale, levels, winsize, iterations, poly_n, poly_sigma, flags)?;
        store(flow, flow_);
        Ok(())
    })
}

/// Makes a `FarnebackOpticalFlow`. The parameters are those of `calcOpticalFlowFarneback`.
///
/// Free `*result` with `clv_farneback_optical_flow_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_create(num_levels: i32, pyr_scale: f64, fast_pyramids: bool, win_size: i32, num_iters: i32, poly_n: i32, poly_sigma: f64, flags: i32, result: *mut *mut clv_farneback_optical_flow) -> clv_status {
    guard("FarnebackOpticalFlow_create", || unsafe {
        required("result", result)?;
        let result_ = api::farneback_optical_flow_create(num_levels, pyr_scale, fast_pyramids, win_size, num_iters, poly_n, poly_sigma, flags)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Follows points from one frame to the next with the pyramidal Lucas-Kanade method.
///
/// Each frame is an image, or a pyramid from `buildOpticalFlowPyramid`; a list of one matrix is an image. The images
/// are CV_8U, of one size, with 1 to 4 channels, and a view reads its parent. `prevPts` is a row or a column of
/// CV_32FC2, or two columns of CV_32FC1, and `nextPts` gets its shape. Each side of `winSize` is from 3 to 1024.
///
/// `status` is a CV_8U column with 1 for each point that was found. It is 0 if the window left the image, or if its
/// least eigenvalue for each pixel is under `minEigThreshold`. `err` is a CV_32F column with each window's mean
/// absolute difference, or 0 for a lost point. `flags` may have `OPTFLOW_USE_INITIAL_FLOW`, to start from `nextPts`,
/// and `OPTFLOW_LK_GET_MIN_EIGENVALS`, for that eigenvalue in `err`.
///
/// `err` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_calc_optical_flow_pyr_lk(prev_img: *const *const clv_mat, prev_img_count: usize, next_img: *const *const clv_mat, next_img_count: usize, prev_pts: *const clv_mat, next_pts: *mut clv_mat, status: *mut clv_mat, err: *mut clv_mat, win_size: Size, max_level: i32, criteria: TermCriteria, flags: i32, min_eig_threshold: f64) -> clv_status {
    guard("calcOpticalFlowPyrLK", || unsafe {
        let prev_img = marshal::mats("prevImg", prev_img, prev_img_count)?;
        let next_img = marshal::mats("nextImg", next_img, next_img_count)?;
        let prev_pts = copied(handle::get("prevPts", prev_pts)?);
        let next_pts = handle::get("nextPts", next_pts)?;
        let mut next_pts_ = copied(next_pts);
        let status = handle::get("status", status)?;
        let mut status_ = copied(status);
        let err = handle::optional("err", err)?;
        let mut err_ = err.map(copied);
        marshal::check_inputs(&[prev_img.as_slice(), next_img.as_slice(), std::slice::from_ref(&prev_pts)])?;
        api::calc_optical_flow_pyr_lk(&prev_img, &next_img, &prev_pts, &mut next_pts_, &mut status_, err_.as_mut(), win_size, max_level, criteria, flags, min_eig_threshold)?;
        store(next_pts, next_pts_);
        store(status, status_);
        err.into_iter().zip(err_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// Makes a `SparsePyrLKOpticalFlow`. The parameters are those of `calcOpticalFlowPyrLK`.
///
/// Free `*result` with `clv_sparse_pyr_lk_optical_flow_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_create(win_size: Size, max_level: i32, crit: TermCriteria, flags: i32, min_eig_threshold: f64, result: *mut *mut clv_sparse_pyr_lk_optical_flow) -> clv_status {
    guard("SparsePyrLKOpticalFlow_create", || unsafe {
        required("result", result)?;
        let result_ = api::sparse_pyr_lk_optical_flow_create(win_size, max_level, crit, flags, min_eig_threshold)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes the pyramid of a CV_8U image for `calcOpticalFlowPyrLK`, so that a frame serves two calls, and returns its
/// last level: `maxLevel`, or less if a further one would be no larger than the window.
///
/// With `withDerivatives`, each level is followed by its CV_16S Scharr derivatives, in x and y for each channel. The
/// borders say what the tracker sees outside a level. The default ones need no memory, so unlike OpenCV's a level is a
/// view with margins only if it has another border, or is the copy of a view. With `tryReuseInputImage`, a view with a
/// window's width of its parent all round is not copied.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_build_optical_flow_pyramid(img: *const clv_mat, pyramid: *mut clv_mat_list, win_size: Size, max_level: i32, with_derivatives: bool, pyr_border: i32, deriv_border: i32, try_reuse_input_image: bool, result: *mut i32) -> clv_status {
    guard("buildOpticalFlowPyramid", || unsafe {
        let img = copied(handle::get("img", img)?);
        let pyramid = handle::get("pyramid", pyramid)?;
        let mut pyramid_ = copied(pyramid);
        let pyr_border = <Border>::from_code("pyrBorder", pyr_border)?;
        let deriv_border = <Border>::from_code("derivBorder", deriv_border)?;
        let result_ = api::build_optical_flow_pyramid(&img, &mut pyramid_.0, win_size, max_level, with_derivatives, pyr_border, deriv_border, try_reuse_input_image)?;
        store(pyramid, pyramid_);
        put(result, result_);
        Ok(())
    })
}

/// Makes a `VariationalRefinement` with 5 iterations of 5 sweeps, omega 1.6, alpha 20, delta 5, gamma 10 and epsilon
/// 0.001.
///
/// Free `*result` with `clv_variational_refinement_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_create(result: *mut *mut clv_variational_refinement) -> clv_status {
    guard("VariationalRefinement_create", || unsafe {
        required("result", result)?;
        let result_ = api::variational_refinement_create()?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Converts maps for `remap` to the kind whose first map has the type `dstmap1type`.
///
/// CV_32FC1 gives x and y; CV_32FC2 gives both in `dstmap1`; CV_16SC2 gives whole pixels, with 1/32 steps in a CV_16UC1
/// `dstmap2`, or with `nninterpolation` the nearest pixels alone. A type of 0 turns float maps into fixed-point ones
/// and back. Where there is no second map, `dstmap2` becomes empty.
///
/// `map2` may be NULL.
/// `dstmap2` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_convert_maps(map1: *const clv_mat, map2: *const clv_mat, dstmap1: *mut clv_mat, dstmap2: *mut clv_mat, depth: i32, channels: i32, nninterpolation: bool) -> clv_status {
    guard("convertMaps", || unsafe {
        let map1 = copied(handle::get("map1", map1)?);
        let map2 = handle::optional("map2", map2)?.map(copied);
        let dstmap1 = handle::get("dstmap1", dstmap1)?;
        let mut dstmap1_ = copied(dstmap1);
        let dstmap2 = handle::optional("dstmap2", dstmap2)?;
        let mut dstmap2_ = dstmap2.map(copied);
        let dstmap1type = Type::from_codes(depth, channels)?;
        marshal::check_inputs(&[std::slice::from_ref(&map1), map2.as_slice()])?;
        api::convert_maps(&map1, map2.as_ref(), &mut dstmap1_, dstmap2_.as_mut(), dstmap1type, nninterpolation)?;
        store(dstmap1, dstmap1_);
        dstmap2.into_iter().zip(dstmap2_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// Samples an image where the maps say: `dst(x, y) = src(map1(x, y), map2(x, y))`. `dst` has the maps' size.
///
/// The maps are CV_32FC1 and CV_32FC1, CV_32FC2 alone, or the CV_16SC2 forms of `convertMaps`. With `WARP_RELATIVE_MAP`
/// in `interpolation` they hold distances from the output pixel. A coordinate that is NaN or infinite lies outside the
/// image. Types, limits and borders are as in `warpAffine`.
///
/// `map2` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_remap(src: *const clv_mat, dst: *mut clv_mat, map1: *const clv_mat, map2: *const clv_mat, interpolation: i32, border_mode: i32, border_value: Scalar) -> clv_status {
    guard("remap", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let map1 = copied(handle::get("map1", map1)?);
        let map2 = handle::optional("map2", map2)?.map(copied);
        let interpolation = <WarpFlags>::from_code("interpolation", interpolation)?;
        let border_mode = <WarpBorder>::from_code("borderMode", border_mode)?;
        marshal::check_inputs(&[std::slice::from_ref(&src), std::slice::from_ref(&map1), map2.as_slice()])?;
        api::remap(&src, &mut dst_, &map1, map2.as_ref(), interpolation, border_mode, border_value)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Scales an image to `dsize` or, if that is empty, by the factors `fx` and `fy`.
///
/// Takes any number of channels. `INTER_NEAREST` and `INTER_NEAREST_EXACT` take every depth, `INTER_LINEAR_EXACT` all
/// but CV_16F, and the others CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A side of `dst` is at most 4194304.
/// The host makes a table of weights for the rows and columns, which stays on the device for later calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_resize(src: *const clv_mat, dst: *mut clv_mat, dsize: Size, fx: f64, fy: f64, interpolation: i32) -> clv_status {
    guard("resize", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let interpolation = <Interpolation>::from_code("interpolation", interpolation)?;
        api::resize(&src, &mut dst_, dsize, fx, fy, interpolation)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The 2x3 CV_64F transform that turns an image anticlockwise by `angle` degrees about `center`, and scales it.
///
/// Free `result->data` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_get_rotation_matrix2d(center: Point2f, angle: f64, scale: f64, result: *mut HostMat) -> clv_status {
    guard("getRotationMatrix2D", || unsafe {
        required("result", result)?;
        let result_ = api::get_rotation_matrix2d(center, angle, scale)?;
        let result_copy = HostMat::export(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The 2x3 CV_64F transform that takes the three points of `src` to those of `dst`. Points on one line give zeros.
///
/// Free `result->data` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_get_affine_transform(src: *const HostMat, dst: *const HostMat, result: *mut HostMat) -> clv_status {
    guard("getAffineTransform", || unsafe {
        let src = HostMat::read("src", src)?;
        let dst = HostMat::read("dst", dst)?;
        required("result", result)?;
        let result_ = api::get_affine_transform(&src, &dst)?;
        let result_copy = HostMat::export(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The 3x3 CV_64F transform that takes the four points of `src` to those of `dst`.
///
/// Its last value is 1, unless that must be 0; then its norm is 1. Three points on one line give a singular matrix.
/// The solution has a closed form, so `solveMethod` has no effect.
///
/// Free `result->data` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_get_perspective_transform(src: *const HostMat, dst: *const HostMat, solve_method: i32, result: *mut HostMat) -> clv_status {
    guard("getPerspectiveTransform", || unsafe {
        let src = HostMat::read("src", src)?;
        let dst = HostMat::read("dst", dst)?;
        let solve_method = <Decomposition>::from_code("solveMethod", solve_method)?;
        required("result", result)?;
        let result_ = api::get_perspective_transform(&src, &dst, solve_method)?;
        let result_copy = HostMat::export(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The inverse of a 2x3 transform: CV_32F if `M` is, and else CV_64F. A singular one gives zeros.
///
/// Free `i_m->data` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_invert_affine_transform(m: *const HostMat, i_m: *mut HostMat) -> clv_status {
    guard("invertAffineTransform", || unsafe {
        let m = HostMat::read("M", m)?;
        let mut i_m_ = Default::default();
        required("i_m", i_m)?;
        api::invert_affine_transform(&m, &mut i_m_)?;
        let i_m_copy = HostMat::export(&i_m_)?;
        put(i_m, i_m_copy);
        Ok(())
    })
}

/// Makes maps for `remap` that show a camera's image without distortion, turned by `R`, as `newCameraMatrix` sees it.
///
/// `distCoeffs` holds the first 4, 5, 8, 12 or 14 of k1, k2, p1, p2, k3 to k6, s1 to s4, tauX and tauY, or is empty.
/// An empty `R` is the identity. `newCameraMatrix` is 3x3 or 3x4; if empty, it is `cameraMatrix` centred on `size`.
/// `m1type` is CV_16SC2, CV_32FC1 or CV_32FC2, as in `convertMaps`. In Python, pass `map1=UMat()` to keep the maps on
/// the device.
///
/// `map2` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_init_undistort_rectify_map(camera_matrix: *const HostMat, dist_coeffs: *const HostMat, r: *const HostMat, new_camera_matrix: *const HostMat, size: Size, depth: i32, channels: i32, map1: *mut clv_mat, map2: *mut clv_mat) -> clv_status {
    guard("initUndistortRectifyMap", || unsafe {
        let camera_matrix = HostMat::read("cameraMatrix", camera_matrix)?;
        let dist_coeffs = HostMat::read("distCoeffs", dist_coeffs)?;
        let r = HostMat::read("R", r)?;
        let new_camera_matrix = HostMat::read("newCameraMatrix", new_camera_matrix)?;
        let m1type = Type::from_codes(depth, channels)?;
        let map1 = handle::get("map1", map1)?;
        let mut map1_ = copied(map1);
        let map2 = handle::optional("map2", map2)?;
        let mut map2_ = map2.map(copied);
        api::init_undistort_rectify_map(&camera_matrix, &dist_coeffs, &r, &new_camera_matrix, size, m1type, &mut map1_, map2_.as_mut())?;
        store(map1, map1_);
        map2.into_iter().zip(map2_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// Removes a lens's distortion from an image, with linear interpolation and a black border.
///
/// The arguments are as in `initUndistortRectifyMap`, but an empty `newCameraMatrix` is `cameraMatrix`. For a stream of
/// frames it is faster to make the maps once and call `remap`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_undistort(src: *const clv_mat, dst: *mut clv_mat, camera_matrix: *const HostMat, dist_coeffs: *const HostMat, new_camera_matrix: *const HostMat) -> clv_status {
    guard("undistort", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let camera_matrix = HostMat::read("cameraMatrix", camera_matrix)?;
        let dist_coeffs = HostMat::read("distCoeffs", dist_coeffs)?;
        let new_camera_matrix = HostMat::read("newCameraMatrix", new_camera_matrix)?;
        api::undistort(&src, &mut dst_, &camera_matrix, &dist_coeffs, &new_camera_matrix)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Applies the 2x3 affine transform `M` to an image. An empty `dsize` is the size of `src`.
///
/// `flags` is an interpolation up to `INTER_LANCZOS4`, with `WARP_INVERSE_MAP` if `M` leads from `dst` to `src`.
/// As in OpenCV 4, points are rounded to 1/32 pixel, and a singular `M` samples the origin. `M` must be finite.
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, and with `INTER_NEAREST` CV_8S and CV_32S too, with any number of
/// channels. A side of `src` is at most 32766. Through `BORDER_TRANSPARENT`, a newly allocated `dst` shows 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_warp_affine(src: *const clv_mat, dst: *mut clv_mat, m: *const HostMat, dsize: Size, flags: i32, border_mode: i32, border_value: Scalar) -> clv_status {
    guard("warpAffine", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let m = HostMat::read("M", m)?;
        let flags = <WarpFlags>::from_code("flags", flags)?;
        let border_mode = <WarpBorder>::from_code("borderMode", border_mode)?;
        api::warp_affine(&src, &mut dst_, &m, dsize, flags, border_mode, border_value)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Applies the 3x3 perspective transform `M` to an image. All else is as in `warpAffine`.
///
/// Points are found to 46 bits, so very rarely one takes the next 1/32 step to OpenCV's. A point more than 32767
/// pixels from the origin loses its fraction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_warp_perspective(src: *const clv_mat, dst: *mut clv_mat, m: *const HostMat, dsize: Size, flags: i32, border_mode: i32, border_value: Scalar) -> clv_status {
    guard("warpPerspective", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let m = HostMat::read("M", m)?;
        let flags = <WarpFlags>::from_code("flags", flags)?;
        let border_mode = <WarpBorder>::from_code("borderMode", border_mode)?;
        api::warp_perspective(&src, &mut dst_, &m, dsize, flags, border_mode, border_value)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Resamples an image so that a row is a ray from `center`, and a column a circle of radius up to `maxRadius`.
///
/// `flags` is an interpolation, plus `WARP_POLAR_LOG` for radii that grow exponentially, and `WARP_INVERSE_MAP` for the
/// way back. Pixels with no source are 0 with `WARP_FILL_OUTLIERS` or in a new `dst`, and otherwise stay. A `dsize`
/// of 0x0 is `maxRadius` wide, and one with no height is pi times as high as wide. Types are as in `warpAffine`, and
/// each side is at most 32765.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_warp_polar(src: *const clv_mat, dst: *mut clv_mat, dsize: Size, center: Point2f, max_radius: f64, flags: i32) -> clv_status {
    guard("warpPolar", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let flags = <PolarFlags>::from_code("flags", flags)?;
        api::warp_polar(&src, &mut dst_, dsize, center, max_radius, flags)?;
        store(dst, dst_);
        Ok(())
    })
}

/// `warpPolar` with evenly spaced radii, into an image of the size of `src`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_linear_polar(src: *const clv_mat, dst: *mut clv_mat, center: Point2f, max_radius: f64, flags: i32) -> clv_status {
    guard("linearPolar", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let flags = <PolarFlags>::from_code("flags", flags)?;
        api::linear_polar(&src, &mut dst_, center, max_radius, flags)?;
        store(dst, dst_);
        Ok(())
    })
}

/// `warpPolar` into an image of the size of `src`, where a radius r has the column `M * log(r + 1)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_log_polar(src: *const clv_mat, dst: *mut clv_mat, center: Point2f, m: f64, flags: i32) -> clv_status {
    guard("logPolar", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let flags = <PolarFlags>::from_code("flags", flags)?;
        api::log_polar(&src, &mut dst_, center, m, flags)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Counts the pixels that `mask` selects into a CV_32F histogram of 1 to 4 dimensions. One dimension is a column.
///
/// `images` have one size, and one depth: CV_8U, CV_16U or CV_32F. `channels` names each axis's channel, counting
/// through all the images, and `histSize` its bins. `ranges` has each axis's start and end, for equal bins, or else all
/// of each axis's `histSize + 1` edges; CV_8U may leave it empty for 0 to 256. A bin holds its start but not its end,
/// and NaN is in none. With `accumulate`, the counts are added to a `hist` that has the right shape already.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_calc_hist(images: *const *const clv_mat, images_count: usize, channels: *const i32, channels_count: usize, mask: *const clv_mat, hist: *mut clv_mat, hist_size: *const i32, hist_size_count: usize, ranges: *const f32, ranges_count: usize, accumulate: bool) -> clv_status {
    guard("calcHist", || unsafe {
        let images = marshal::mats("images", images, images_count)?;
        let channels = marshal::slice("channels", channels, channels_count)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let hist = handle::get("hist", hist)?;
        let mut hist_ = copied(hist);
        let hist_size = marshal::slice("histSize", hist_size, hist_size_count)?;
        let ranges = marshal::slice("ranges", ranges, ranges_count)?;
        marshal::check_inputs(&[images.as_slice(), mask.as_slice()])?;
        api::calc_hist(&images, channels, mask.as_ref(), &mut hist_, hist_size, ranges, accumulate)?;
        store(hist, hist_);
        Ok(())
    })
}

/// Gives each pixel the height of its bin in the CV_32F histogram `hist`, times `scale`, or 0 if it is in no bin.
///
/// `images`, `channels` and `ranges` are as for `calcHist`. `dst` has the images' size and depth, and one channel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_calc_back_project(images: *const *const clv_mat, images_count: usize, channels: *const i32, channels_count: usize, hist: *const clv_mat, dst: *mut clv_mat, ranges: *const f32, ranges_count: usize, scale: f64) -> clv_status {
    guard("calcBackProject", || unsafe {
        let images = marshal::mats("images", images, images_count)?;
        let channels = marshal::slice("channels", channels, channels_count)?;
        let hist = copied(handle::get("hist", hist)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let ranges = marshal::slice("ranges", ranges, ranges_count)?;
        marshal::check_inputs(&[images.as_slice(), std::slice::from_ref(&hist)])?;
        api::calc_back_project(&images, channels, &hist, &mut dst_, ranges, scale)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Makes a `CLAHE` object with this clip limit and this number of tiles across and down.
///
/// Free `*result` with `clv_clahe_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_create_clahe(clip_limit: f64, tile_grid_size: Size, result: *mut *mut clv_clahe) -> clv_status {
    guard("createCLAHE", || unsafe {
        required("result", result)?;
        let result_ = api::create_clahe(clip_limit, tile_grid_size)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Spreads the values of a CV_8UC1 image so that its histogram is as flat as can be. A flat image stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_equalize_hist(src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("equalizeHist", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::equalize_hist(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The integral image: `sum` at (x, y) adds up the pixels left of column x and above row y, channel by channel.
///
/// `sum` has a row and a column more than `src`. Its depth `sdepth` is CV_32S, which wraps, CV_32F or CV_64F for CV_8U;
/// CV_32F or CV_64F for CV_32F; and CV_64F for CV_16U, CV_16S and CV_64F. -1 means CV_32S for CV_8U, else CV_64F.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_integral(src: *const clv_mat, sum: *mut clv_mat, sdepth: i32) -> clv_status {
    guard("integral", || unsafe {
        let src = copied(handle::get("src", src)?);
        let sum = handle::get("sum", sum)?;
        let mut sum_ = copied(sum);
        let sdepth = <Option<Depth>>::from_code("sdepth", sdepth)?;
        api::integral(&src, &mut sum_, sdepth)?;
        store(sum, sum_);
        Ok(())
    })
}

/// The integral image, and in `sqsum` that of the squares.
///
/// `sqdepth` is CV_32S, CV_32F or CV_64F, and no earlier in that list than `sdepth`. -1 means CV_64F.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_integral2(src: *const clv_mat, sum: *mut clv_mat, sqsum: *mut clv_mat, sdepth: i32, sqdepth: i32) -> clv_status {
    guard("integral", || unsafe {
        let src = copied(handle::get("src", src)?);
        let sum = handle::get("sum", sum)?;
        let mut sum_ = copied(sum);
        let sqsum = handle::get("sqsum", sqsum)?;
        let mut sqsum_ = copied(sqsum);
        let sdepth = <Option<Depth>>::from_code("sdepth", sdepth)?;
        let sqdepth = <Option<Depth>>::from_code("sqdepth", sqdepth)?;
        api::integral2(&src, &mut sum_, &mut sqsum_, sdepth, sqdepth)?;
        store(sum, sum_);
        store(sqsum, sqsum_);
        Ok(())
    })
}

/// The integral image, that of the squares, and the one turned by 45 degrees.
///
/// `tilted` has the depth of `sum`. At (X, Y) it adds up the pixels with `y < Y` and `abs(x - X + 1) <= Y - y - 1`.
///
/// `sqsum` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_integral3(src: *const clv_mat, sum: *mut clv_mat, sqsum: *mut clv_mat, tilted: *mut clv_mat, sdepth: i32, sqdepth: i32) -> clv_status {
    guard("integral", || unsafe {
        let src = copied(handle::get("src", src)?);
        let sum = handle::get("sum", sum)?;
        let mut sum_ = copied(sum);
        let sqsum = handle::optional("sqsum", sqsum)?;
        let mut sqsum_ = sqsum.map(copied);
        let tilted = handle::get("tilted", tilted)?;
        let mut tilted_ = copied(tilted);
        let sdepth = <Option<Depth>>::from_code("sdepth", sdepth)?;
        let sqdepth = <Option<Depth>>::from_code("sqdepth", sqdepth)?;
        api::integral3(&src, &mut sum_, sqsum_.as_mut(), &mut tilted_, sdepth, sqdepth)?;
        store(sum, sum_);
        sqsum.into_iter().zip(sqsum_).for_each(|(place, mat)| store(place, mat));
        store(tilted, tilted_);
        Ok(())
    })
}

/// Compares each element with the level `thresh`, and returns the level used: for integers, `thresh` rounded down.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `THRESH_OTSU` finds the level for a
/// CV_8UC1 or CV_16UC1 image, and `THRESH_TRIANGLE` for a CV_8UC1 one; the call then waits in order to return it.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_threshold(src: *const clv_mat, dst: *mut clv_mat, thresh: f64, maxval: f64, kind: i32, result: *mut f64) -> clv_status {
    guard("threshold", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let kind = <Thresholding>::from_code("type", kind)?;
        let result_ = api::threshold(&src, &mut dst_, thresh, maxval, kind)?;
        store(dst, dst_);
        put(result, result_);
        Ok(())
    })
}

/// As `threshold`, for the pixels that `mask` selects. They alone decide a level that is found, and are written.
///
/// `mask` may be NULL.
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_threshold_with_mask(src: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat, thresh: f64, maxval: f64, kind: i32, result: *mut f64) -> clv_status {
    guard("thresholdWithMask", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        let kind = <Thresholding>::from_code("type", kind)?;
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        let result_ = api::threshold_with_mask(&src, &mut dst_, mask.as_ref(), thresh, maxval, kind)?;
        store(dst, dst_);
        put(result, result_);
        Ok(())
    })
}

/// As `thresholdWithMask`, without waiting: the level used is left in `level`, as one CV_64F value.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_threshold_on_device(src: *const clv_mat, level: *mut clv_mat, dst: *mut clv_mat, thresh: f64, maxval: f64, kind: i32, mask: *const clv_mat) -> clv_status {
    guard("thresholdOnDevice", || unsafe {
        let src = copied(handle::get("src", src)?);
        let level = handle::get("level", level)?;
        let mut level_ = copied(level);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let kind = <Thresholding>::from_code("type", kind)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::threshold_on_device(&src, &mut level_, &mut dst_, thresh, maxval, kind, mask.as_ref())?;
        store(level, level_);
        store(dst, dst_);
        Ok(())
    })
}

/// Splits a matrix of any type into one matrix for each channel. An empty matrix gives none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_split(m: *const clv_mat, mv: *mut clv_mat_list) -> clv_status {
    guard("split", || unsafe {
        let m = copied(handle::get("m", m)?);
        let mv = handle::get("mv", mv)?;
        let mut mv_ = copied(mv);
        api::split(&m, &mut mv_.0)?;
        store(mv, mv_);
        Ok(())
    })
}

/// Joins the channels of matrices of one size and depth, in order. There may be up to 512 in all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_merge(mv: *const *const clv_mat, mv_count: usize, dst: *mut clv_mat) -> clv_status {
    guard("merge", || unsafe {
        let mv = marshal::mats("mv", mv, mv_count)?;
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[mv.as_slice()])?;
        api::merge(&mv, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Copies channels between matrices of one size and depth. Those of `dst` must be allocated, and keep the channels
/// that no pair names.
///
/// `fromTo` holds pairs: a channel of `src`, or a negative number for zeros, then a channel of `dst`. Channels are
/// counted on through each list. Every pair reads `src` as it was before the call, so `dst` may be `src`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mix_channels(src: *const *const clv_mat, src_count: usize, dst: *mut clv_mat_list, from_to: *const i32, from_to_count: usize) -> clv_status {
    guard("mixChannels", || unsafe {
        let src = marshal::mats("src", src, src_count)?;
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let from_to = marshal::slice("fromTo", from_to, from_to_count)?;
        marshal::check_inputs(&[src.as_slice()])?;
        api::mix_channels(&src, &mut dst_.0, from_to)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Copies channel `coi`, counted from 0, out of a matrix of any type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_extract_channel(src: *const clv_mat, dst: *mut clv_mat, coi: i32) -> clv_status {
    guard("extractChannel", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::extract_channel(&src, &mut dst_, coi)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Copies a one-channel matrix into channel `coi` of `dst`, which has its size and depth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_insert_channel(src: *const clv_mat, dst: *mut clv_mat, coi: i32) -> clv_status {
    guard("insertChannel", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::insert_channel(&src, &mut dst_, coi)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Puts 2-D matrices of one type and height side by side. An empty list gives an empty matrix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hconcat(src: *const *const clv_mat, src_count: usize, dst: *mut clv_mat) -> clv_status {
    guard("hconcat", || unsafe {
        let src = marshal::mats("src", src, src_count)?;
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[src.as_slice()])?;
        api::hconcat(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Puts two 2-D matrices of one type and height side by side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hconcat_pair(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("hconcat", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::hconcat_pair(&src1, &src2, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Stacks 2-D matrices of one type and width. An empty list gives an empty matrix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_vconcat(src: *const *const clv_mat, src_count: usize, dst: *mut clv_mat) -> clv_status {
    guard("vconcat", || unsafe {
        let src = marshal::mats("src", src, src_count)?;
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[src.as_slice()])?;
        api::vconcat(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Stacks two 2-D matrices of one type and width.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_vconcat_pair(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("vconcat", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::vconcat_pair(&src1, &src2, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Copies a 2-D matrix of any type with a border around it. `value` fills a `BORDER_CONSTANT`.
///
/// Unless `borderType` has `BORDER_ISOLATED`, a view takes as much of its border as it can from its parent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_copy_make_border(src: *const clv_mat, dst: *mut clv_mat, top: i32, bottom: i32, left: i32, right: i32, border_type: i32, value: Scalar) -> clv_status {
    guard("copyMakeBorder", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::copy_make_border(&src, &mut dst_, top, bottom, left, right, border_type, value)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Tiles a 2-D matrix of any type `ny` times downward and `nx` times across.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_repeat(src: *const clv_mat, ny: i32, nx: i32, dst: *mut clv_mat) -> clv_status {
    guard("repeat", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::repeat(&src, ny, nx, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Copies a matrix of any type, or only its pixels where `mask` is not 0.
///
/// The mask is 8-bit, with one channel or as many as `src`. A newly allocated `dst` is 0 where it selects nothing.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_copy_to(src: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("copyTo", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::copy_to(&src, &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// Mirrors a 2-D matrix of any type: top to bottom if `flipCode` is 0, left to right if it is positive, else both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_flip(src: *const clv_mat, dst: *mut clv_mat, flip_code: i32) -> clv_status {
    guard("flip", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::flip(&src, &mut dst_, flip_code)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Swaps the rows and the columns of a 2-D matrix of any type. `dst` may be `src`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_transpose(src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("transpose", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::transpose(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Turns a 2-D matrix of any type by a quarter or a half of a circle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_rotate(src: *const clv_mat, dst: *mut clv_mat, rotate_code: i32) -> clv_status {
    guard("rotate", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let rotate_code = <Rotation>::from_code("rotateCode", rotate_code)?;
        api::rotate(&src, &mut dst_, rotate_code)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Sets the main diagonal of a 2-D matrix to `s`, and the rest to 0. Takes every depth, and up to 4 channels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_set_identity(mtx: *mut clv_mat, s: Scalar) -> clv_status {
    guard("setIdentity", || unsafe {
        let mtx = handle::get("mtx", mtx)?;
        let mut mtx_ = copied(mtx);
        api::set_identity(&mut mtx_, s)?;
        store(mtx, mtx_);
        Ok(())
    })
}

/// Fills a matrix of any type with `value`, saturated to its depth, or only its pixels where `mask` is not 0.
///
/// The mask is 8-bit, with one channel or as many as `dst`.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_set_to(dst: *mut clv_mat, value: Scalar, mask: *const clv_mat) -> clv_status {
    guard("setTo", || unsafe {
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        api::set_to(&mut dst_, value, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// Measures the distances from each row of `src1` to the rows of `src2`, and leaves them on the device.
///
/// The inputs and `mask` are as for `BFMatcher`. `dtype` is the depth of `dist`: CV_32S for the Hamming norms, else
/// CV_32F, or if asked CV_32S for NORM_L1 and NORM_L2SQR of bytes. If `K` is 0, `dist` has every distance and `nidx` is
/// empty. Otherwise a row of `dist` has the `K` least, and that of `nidx` their rows in `src2`. Where there is no match
/// they hold the greatest value of the type and -1. `crosscheck`, with `K` 1, keeps only mutual matches. `update` is 0.
///
/// `nidx` may be NULL.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_batch_distance(src1: *const clv_mat, src2: *const clv_mat, dist: *mut clv_mat, dtype: i32, nidx: *mut clv_mat, norm_type: i32, k: i32, mask: *const clv_mat, update: i32, crosscheck: bool) -> clv_status {
    guard("batchDistance", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dist = handle::get("dist", dist)?;
        let mut dist_ = copied(dist);
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        let nidx = handle::optional("nidx", nidx)?;
        let mut nidx_ = nidx.map(copied);
        let norm_type = <NormType>::from_code("normType", norm_type)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), mask.as_slice()])?;
        api::batch_distance(&src1, &src2, &mut dist_, dtype, nidx_.as_mut(), norm_type, k, mask.as_ref(), update, crosscheck)?;
        store(dist, dist_);
        nidx.into_iter().zip(nidx_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// Makes a matcher with no train sets.
///
/// `normType` is NORM_L1, NORM_L2 or NORM_L2SQR, or for bytes also NORM_HAMMING or NORM_HAMMING2. With `crossCheck`,
/// `match` and `knnMatch` keep a pair only if each is the other's nearest.
///
/// Free `*result` with `clv_bf_matcher_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_new(norm_type: i32, cross_check: bool, result: *mut *mut clv_bf_matcher) -> clv_status {
    guard("BFMatcher", || unsafe {
        let norm_type = <NormType>::from_code("normType", norm_type)?;
        required("result", result)?;
        let result_ = api::bf_matcher_new(norm_type, cross_check)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Makes a `BFMatcher`, as its constructor does.
///
/// Free `*result` with `clv_bf_matcher_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_create(norm_type: i32, cross_check: bool, result: *mut *mut clv_bf_matcher) -> clv_status {
    guard("BFMatcher_create", || unsafe {
        let norm_type = <NormType>::from_code("normType", norm_type)?;
        required("result", result)?;
        let result_ = api::bf_matcher_create(norm_type, cross_check)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Replaces each element with the least of those under the structuring element `kernel`, `iterations` times.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The places of `kernel` that are not 0
/// count, and an empty one is a 3x3 square. A full rectangle takes about the same time at any size and for any
/// `iterations`, which is at most 32767. The default `borderValue` never wins. The border cannot be `BORDER_WRAP`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_erode(src: *const clv_mat, dst: *mut clv_mat, kernel: *const HostMat, anchor: Point, iterations: i32, border_type: i32, border_value: Scalar) -> clv_status {
    guard("erode", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let kernel = HostMat::read("kernel", kernel)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::erode(&src, &mut dst_, &kernel, anchor, iterations, border_type, border_value)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Replaces each element with the greatest of those under the structuring element `kernel`. The rest is as for `erode`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dilate(src: *const clv_mat, dst: *mut clv_mat, kernel: *const HostMat, anchor: Point, iterations: i32, border_type: i32, border_value: Scalar) -> clv_status {
    guard("dilate", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let kernel = HostMat::read("kernel", kernel)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::dilate(&src, &mut dst_, &kernel, anchor, iterations, border_type, border_value)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Returns the `borderValue` that stands for a border that never wins, in erosion and dilation alike.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_morphology_default_border_value(result: *mut Scalar) -> clv_status {
    guard("morphologyDefaultBorderValue", || unsafe {
        let result_ = api::morphology_default_border_value()?;
        put(result, result_);
        Ok(())
    })
}

/// Applies an operation made of erosions and dilations, each repeated `iterations` times. The rest is as for `erode`.
///
/// On a view, only a pass that reads `src` itself reads its parent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_morphology_ex(src: *const clv_mat, dst: *mut clv_mat, op: i32, kernel: *const HostMat, anchor: Point, iterations: i32, border_type: i32, border_value: Scalar) -> clv_status {
    guard("morphologyEx", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let op = <MorphType>::from_code("op", op)?;
        let kernel = HostMat::read("kernel", kernel)?;
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::morphology_ex(&src, &mut dst_, op, &kernel, anchor, iterations, border_type, border_value)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Returns a CV_8UC1 structuring element of ones and zeros, on the host. It has at most 2^26 places.
///
/// Free `result->data` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_get_structuring_element(shape: i32, ksize: Size, anchor: Point, result: *mut HostMat) -> clv_status {
    guard("getStructuringElement", || unsafe {
        let shape = <MorphShape>::from_code("shape", shape)?;
        required("result", result)?;
        let result_ = api::get_structuring_element(shape, ksize, anchor)?;
        let result_copy = HostMat::export(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// Removes noise by non-local means: each pixel becomes the mean of those in its search window, weighted by how alike
/// the patches round them are.
///
/// Takes CV_8U with 1 to 4 channels. A greater `h` removes more noise and more detail. An even window size counts as
/// the next odd one. `searchWindowSize` is at most 255. `templateWindowSize` hardly affects the time, and is at most
/// 181, 127, 103 or 89 for 1, 2, 3 or 4 channels. A view reads its parent's pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_nl_means_denoising(src: *const clv_mat, dst: *mut clv_mat, h: f32, template_window_size: i32, search_window_size: i32) -> clv_status {
    guard("fastNlMeansDenoising", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::fast_nl_means_denoising(&src, &mut dst_, h, template_window_size, search_window_size)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The same with a list of strengths, one or one for each channel, and `NORM_L2` or `NORM_L1` between the patches.
///
/// `NORM_L1` also takes CV_16U, and on CV_8U a `templateWindowSize` up to 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_nl_means_denoising_by_channel(src: *const clv_mat, dst: *mut clv_mat, h: *const f32, h_count: usize, template_window_size: i32, search_window_size: i32, norm_type: i32) -> clv_status {
    guard("fastNlMeansDenoising", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let h = marshal::slice("h", h, h_count)?;
        let norm_type = <NormType>::from_code("normType", norm_type)?;
        api::fast_nl_means_denoising_by_channel(&src, &mut dst_, h, template_window_size, search_window_size, norm_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Removes noise from a colour image by non-local means in Lab, with `h` for lightness and `hColor` for colour.
///
/// Takes CV_8UC3, and CV_8UC4, whose fourth channel becomes 255. `templateWindowSize` is at most 127, and
/// `searchWindowSize` 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_nl_means_denoising_colored(src: *const clv_mat, dst: *mut clv_mat, h: f32, h_color: f32, template_window_size: i32, search_window_size: i32) -> clv_status {
    guard("fastNlMeansDenoisingColored", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::fast_nl_means_denoising_colored(&src, &mut dst_, h, h_color, template_window_size, search_window_size)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Blurs an image with the taps 1 4 6 4 1 and keeps its even rows and columns.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `dstsize` is half the size, rounded up,
/// unless it is given; twice each side must be within 2 of the image's. The border cannot be `BORDER_CONSTANT`, and a
/// view does not read its parent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pyr_down(src: *const clv_mat, dst: *mut clv_mat, dstsize: Size, border_type: i32) -> clv_status {
    guard("pyrDown", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::pyr_down(&src, &mut dst_, dstsize, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Makes the levels 0 to `maxlevel` of a pyramid, each `pyrDown` of the one before. Level 0 shares the pixels of `src`.
///
/// `maxlevel` is at most 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_build_pyramid(src: *const clv_mat, dst: *mut clv_mat_list, maxlevel: i32, border_type: i32) -> clv_status {
    guard("buildPyramid", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::build_pyramid(&src, &mut dst_.0, maxlevel, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Doubles the size of an image: its pixels go to the even places, and the taps 1 4 6 4 1 spread them.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each side of `dstsize`, if given, is
/// within 1 of twice the image's. The border must be `BORDER_DEFAULT`, and a view does not read its parent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_pyr_up(src: *const clv_mat, dst: *mut clv_mat, dstsize: Size, border_type: i32) -> clv_status {
    guard("pyrUp", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let border_type = <Border>::from_code("borderType", border_type)?;
        api::pyr_up(&src, &mut dst_, dstsize, border_type)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The discrete Fourier transform of a CV_32F or CV_64F image, row or column: real with 1 channel, or complex with 2.
///
/// Every size up to 2^27 a side takes O(n log n) time. Those with no prime factor above 13 are a few times faster than
/// the rest; `getOptimalDFTSize` gives one. Neither direction scales without `DFT_SCALE`.
///
/// The spectrum of real data is packed into one channel, unless `DFT_COMPLEX_OUTPUT` is set. A row is then Re 0, Re 1,
/// Im 1, Re 2, Im 2 and so on. In 2-D, the first column is packed likewise downward, as is the last if the width is
/// even. An inverse transform takes one channel as such a spectrum.
///
/// A positive `nonzeroRows` saves time: later rows of `src` count as 0. In an inverse transform with a real result, it
/// is the later rows of `dst` that are 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dft(src: *const clv_mat, dst: *mut clv_mat, flags: i32, nonzero_rows: i32) -> clv_status {
    guard("dft", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::dft(&src, &mut dst_, flags, nonzero_rows)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The inverse discrete Fourier transform: `dft` with `DFT_INVERSE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_idft(src: *const clv_mat, dst: *mut clv_mat, flags: i32, nonzero_rows: i32) -> clv_status {
    guard("idft", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::idft(&src, &mut dst_, flags, nonzero_rows)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The next product of 2s, 3s and 5s from `vecsize` on, as OpenCV lists them: a length that `dft` transforms fast.
///
/// The result is -1 if `vecsize` is negative, or 2125764000 or more.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_get_optimal_dft_size(vecsize: i32, result: *mut i32) -> clv_status {
    guard("getOptimalDFTSize", || unsafe {
        let result_ = api::get_optimal_dft_size(vecsize)?;
        put(result, result_);
        Ok(())
    })
}

/// Compares `templ` with each window of its size in `image`. `result` is CV_32FC1, with a score for each place of the
/// window's top-left corner.
///
/// Both are CV_8U or CV_32F, of one type, with 1 to 4 channels, whose sums add. If `templ` is the larger on both axes
/// and there is no mask, the two change roles. A template has at most 2^30 pixels, and 2^24 a side.
///
/// `mask` has the size of `templ`, and 1 channel or as many. If CV_8U, it selects pixels; if CV_32F, it weights them.
///
/// Where a normed method would divide by 0, the score is 0, or 1 for `TM_SQDIFF_NORMED`, and a flat template gives
/// `TM_CCOEFF_NORMED` 1 everywhere. That holds with a mask too, where OpenCV gives NaN or infinity.
///
/// All but small templates are correlated by Fourier transforms, so the time hardly depends on their size. A pixel that
/// is not finite then spoils a wide area. Normed scores are within 0.001 where a window's deviation is over 1/1000 of
/// the pixels near it; with a mask, on a device without doubles, over 1/30.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_match_template(image: *const clv_mat, templ: *const clv_mat, result: *mut clv_mat, method: i32, mask: *const clv_mat) -> clv_status {
    guard("matchTemplate", || unsafe {
        let image = copied(handle::get("image", image)?);
        let templ = copied(handle::get("templ", templ)?);
        let result = handle::get("result", result)?;
        let mut result_ = copied(result);
        let method = <MatchMethod>::from_code("method", method)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&image), std::slice::from_ref(&templ), mask.as_slice()])?;
        api::match_template(&image, &templ, &mut result_, method, mask.as_ref())?;
        store(result, result_);
        Ok(())
    })
}

/// Multiplies two spectra of one size and type, frequency by frequency, as `dft` gives them: complex or packed.
///
/// `flags` holds `DFT_ROWS` if each row is a spectrum of its own. `conjB` conjugates `b` first, which turns the
/// convolution that the product stands for into a correlation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mul_spectrums(a: *const clv_mat, b: *const clv_mat, c: *mut clv_mat, flags: i32, conj_b: bool) -> clv_status {
    guard("mulSpectrums", || unsafe {
        let a = copied(handle::get("a", a)?);
        let b = copied(handle::get("b", b)?);
        let c = handle::get("c", c)?;
        let mut c_ = copied(c);
        marshal::check_inputs(&[std::slice::from_ref(&a), std::slice::from_ref(&b)])?;
        api::mul_spectrums(&a, &b, &mut c_, flags, conj_b)?;
        store(c, c_);
        Ok(())
    })
}

/// The shift from `src1` to `src2`, to a fraction of a pixel, from the phases of their spectra.
///
/// The images are CV_32FC1 or CV_64FC1, of one size and type, and at most 2^24 a side. Both are first multiplied by
/// `window`, if there is one, such as `createHanningWindow` gives; unlike OpenCV, this never changes the images
/// themselves. `response` is the strength of the peak: near 1 for a pure shift, and near 0 for unrelated images.
/// The call waits for the 25 values round the peak, and takes their centroid on the host.
///
/// `window` may be NULL.
/// `response` may be NULL.
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_phase_correlate(src1: *const clv_mat, src2: *const clv_mat, window: *const clv_mat, response: *mut f64, result: *mut Point2d) -> clv_status {
    guard("phaseCorrelate", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let window = handle::optional("window", window)?.map(copied);
        let mut response_ = Default::default();
        let result_ = api::phase_correlate(&src1, &src2, window.as_ref(), &mut response_)?;
        put(response, response_);
        put(result, result_);
        Ok(())
    })
}

/// Makes a window for `phaseCorrelate` that fades to 0 at its edges: the root of a Hann window, as in OpenCV.
///
/// `type` is CV_32FC1 or CV_64FC1, and each side of `winSize` is at least 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_create_hanning_window(dst: *mut clv_mat, win_size: Size, depth: i32, channels: i32) -> clv_status {
    guard("createHanningWindow", || unsafe {
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let element = Type::from_codes(depth, channels)?;
        api::create_hanning_window(&mut dst_, win_size, element)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Lists the pixels of a one-channel image that are not 0, in row order: `idx` is a CV_32SC2 column of (x, y).
///
/// `idx` is empty if there are none. The call waits for their number, but not for the list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_find_non_zero(src: *const clv_mat, idx: *mut clv_mat) -> clv_status {
    guard("findNonZero", || unsafe {
        let src = copied(handle::get("src", src)?);
        let idx = handle::get("idx", idx)?;
        let mut idx_ = copied(idx);
        api::find_non_zero(&src, &mut idx_)?;
        store(idx, idx_);
        Ok(())
    })
}

/// The least and the greatest value of a one-channel image, and the first place of each in row order.
///
/// NaN is skipped. If `mask` selects nothing else, the values are 0 and the places (-1, -1).
///
/// `min_val` may be NULL.
/// `max_val` may be NULL.
/// `min_loc` may be NULL.
/// `max_loc` may be NULL.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_min_max_loc(src: *const clv_mat, min_val: *mut f64, max_val: *mut f64, min_loc: *mut Point, max_loc: *mut Point, mask: *const clv_mat) -> clv_status {
    guard("minMaxLoc", || unsafe {
        let src = copied(handle::get("src", src)?);
        let mut min_val_ = Default::default();
        let mut max_val_ = Default::default();
        let mut min_loc_ = Default::default();
        let mut max_loc_ = Default::default();
        let mask = handle::optional("mask", mask)?.map(copied);
        api::min_max_loc(&src, &mut min_val_, &mut max_val_, &mut min_loc_, &mut max_loc_, mask.as_ref())?;
        put(min_val, min_val_);
        put(max_val, max_val_);
        put(min_loc, min_loc_);
        put(max_loc, max_loc_);
        Ok(())
    })
}

/// As `minMaxLoc`, without waiting: `dst` is a CV_64F row of the least value, the greatest, and each one's x and y.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_min_max_loc_on_device(src: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("minMaxLocOnDevice", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::min_max_loc_on_device(&src, &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `minMaxLoc`, for a matrix of any dimensions. A place is an index for each dimension, outermost first.
///
/// `min_val` may be NULL.
/// `max_val` may be NULL.
/// Free `*min_idx` with `clv_free`.
/// Free `*max_idx` with `clv_free`.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_min_max_idx(src: *const clv_mat, min_val: *mut f64, max_val: *mut f64, min_idx: *mut *mut i32, min_idx_count: *mut usize, max_idx: *mut *mut i32, max_idx_count: *mut usize, mask: *const clv_mat) -> clv_status {
    guard("minMaxIdx", || unsafe {
        let src = copied(handle::get("src", src)?);
        let mut min_val_ = Default::default();
        let mut max_val_ = Default::default();
        let mut min_idx_ = Default::default();
        required("min_idx_count", min_idx_count)?;
        required("min_idx", min_idx)?;
        let mut max_idx_ = Default::default();
        required("max_idx_count", max_idx_count)?;
        required("max_idx", max_idx)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        api::min_max_idx(&src, &mut min_val_, &mut max_val_, &mut min_idx_, &mut max_idx_, mask.as_ref())?;
        let min_idx_copy = marshal::export(&min_idx_)?;
        let max_idx_copy = marshal::export(&max_idx_)?;
        put(min_val, min_val_);
        put(max_val, max_val_);
        put(min_idx, min_idx_copy);
        put(min_idx_count, min_idx_.len());
        put(max_idx, max_idx_copy);
        put(max_idx_count, max_idx_.len());
        Ok(())
    })
}

/// The raw, central and normalised moments, up to the third order, of a one-channel image or of a polygon.
///
/// An image is CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. With `binaryImage`, every pixel that is not 0 weighs 1, and
/// CV_8S and CV_32S are taken too. A polygon is a row or a column of CV_32SC2 or CV_32FC2 corners, or a CV_32SC1 or
/// CV_32FC1 matrix with two columns.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image_moments(array: *const clv_mat, binary_image: bool, result: *mut Moments) -> clv_status {
    guard("moments", || unsafe {
        let array = copied(handle::get("array", array)?);
        let result_ = api::image_moments(&array, binary_image)?;
        put(result, result_);
        Ok(())
    })
}

/// As `moments`, without waiting: `dst` is a row of 24 CV_64F values, in the order of the fields of `Moments`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_image_moments_on_device(array: *const clv_mat, dst: *mut clv_mat, binary_image: bool) -> clv_status {
    guard("momentsOnDevice", || unsafe {
        let array = copied(handle::get("array", array)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::image_moments_on_device(&array, &mut dst_, binary_image)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Hu's seven invariants of a shape, as a CV_64F column. They are computed on the host, from the normalised moments.
///
/// Free `hu->data` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hu_moments(m: Moments, hu: *mut HostMat) -> clv_status {
    guard("HuMoments", || unsafe {
        let mut hu_ = Default::default();
        required("hu", hu)?;
        api::hu_moments(m, &mut hu_)?;
        let hu_copy = HostMat::export(&hu_)?;
        put(hu, hu_copy);
        Ok(())
    })
}

/// The norm of a matrix, over all the channels of the pixels that `mask` selects.
///
/// The Hamming norms take CV_8U, and the others every depth but CV_16F. `NORM_INF` skips NaN.
///
/// `mask` may be NULL.
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_norm(src1: *const clv_mat, norm_type: i32, mask: *const clv_mat, result: *mut f64) -> clv_status {
    guard("norm", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let norm_type = <Norm>::from_code("normType", norm_type)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let result_ = api::norm(&src1, norm_type, mask.as_ref())?;
        put(result, result_);
        Ok(())
    })
}

/// The norm of the difference of two matrices of one size and type; with `NORM_RELATIVE`, over that of `src2`.
///
/// `mask` may be NULL.
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_norm_diff(src1: *const clv_mat, src2: *const clv_mat, norm_type: i32, mask: *const clv_mat, result: *mut f64) -> clv_status {
    guard("norm", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let norm_type = <Norm>::from_code("normType", norm_type)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let result_ = api::norm_diff(&src1, &src2, norm_type, mask.as_ref())?;
        put(result, result_);
        Ok(())
    })
}

/// As `norm` of one matrix, without waiting: `dst` is one CV_64F value.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_norm_on_device(src1: *const clv_mat, dst: *mut clv_mat, norm_type: i32, mask: *const clv_mat) -> clv_status {
    guard("normOnDevice", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let norm_type = <Norm>::from_code("normType", norm_type)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), mask.as_slice()])?;
        api::norm_on_device(&src1, &mut dst_, norm_type, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// As `norm` of two matrices, without waiting: `dst` is one CV_64F value.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_norm_diff_on_device(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, norm_type: i32, mask: *const clv_mat) -> clv_status {
    guard("normDiffOnDevice", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let norm_type = <Norm>::from_code("normType", norm_type)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2), mask.as_slice()])?;
        api::norm_diff_on_device(&src1, &src2, &mut dst_, norm_type, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// The peak signal-to-noise ratio, in decibels, of two matrices of one size and type. `R` is the peak value.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_psnr(src1: *const clv_mat, src2: *const clv_mat, peak: f64, result: *mut f64) -> clv_status {
    guard("PSNR", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let result_ = api::psnr(&src1, &src2, peak)?;
        put(result, result_);
        Ok(())
    })
}

/// As `PSNR`, without waiting: `dst` is one CV_64F value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_psnr_on_device(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat, peak: f64) -> clv_status {
    guard("PSNROnDevice", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::psnr_on_device(&src1, &src2, &mut dst_, peak)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Scales a matrix so that its norm is `alpha`, or with `NORM_MINMAX` so that its values span `alpha` to `beta`.
///
/// A norm or a range of 0 scales by 0. `dtype` is the depth of `dst`; -1 keeps that of `src`. `mask` selects both the
/// pixels that are measured and those that are written. The call does not wait for the device.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_normalize(src: *const clv_mat, dst: *mut clv_mat, alpha: f64, beta: f64, norm_type: i32, dtype: i32, mask: *const clv_mat) -> clv_status {
    guard("normalize", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let norm_type = <Normalization>::from_code("norm_type", norm_type)?;
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::normalize(&src, &mut dst_, alpha, beta, norm_type, dtype, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// Reduces an image to one row (`dim` 0) or one column (`dim` 1), channel by channel, without waiting.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. `dtype` is the depth of `dst`, and -1 keeps that of `src`, as the
/// least and the greatest must. Sums and means are CV_32F or CV_64F, and no narrower than `src`. Sums of CV_8U may also
/// be CV_32S, which wraps, and its means may have any depth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_reduce(src: *const clv_mat, dst: *mut clv_mat, dim: i32, rtype: i32, dtype: i32) -> clv_status {
    guard("reduce", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let rtype = <ReduceType>::from_code("rtype", rtype)?;
        let dtype = <Option<Depth>>::from_code("dtype", dtype)?;
        api::reduce(&src, &mut dst_, dim, rtype, dtype)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The sum of each of up to 4 channels. Integers add exactly, in 64 bits, and floats add as doubles.
///
/// On a device without doubles, this and the other reductions add floats with 48 bits and the range of a float.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sum(src: *const clv_mat, result: *mut Scalar) -> clv_status {
    guard("sum", || unsafe {
        let src = copied(handle::get("src", src)?);
        let result_ = api::sum(&src)?;
        put(result, result_);
        Ok(())
    })
}

/// As `sum`, without waiting: `dst` is a row of 4 CV_64F values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sum_on_device(src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("sumOnDevice", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::sum_on_device(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// The mean of each of up to 4 channels, over the pixels that `mask` selects; 0 if there are none.
///
/// `mask` may be NULL.
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mean(src: *const clv_mat, mask: *const clv_mat, result: *mut Scalar) -> clv_status {
    guard("mean", || unsafe {
        let src = copied(handle::get("src", src)?);
        let mask = handle::optional("mask", mask)?.map(copied);
        let result_ = api::mean(&src, mask.as_ref())?;
        put(result, result_);
        Ok(())
    })
}

/// As `mean`, without waiting: `dst` is a row of 4 CV_64F values.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mean_on_device(src: *const clv_mat, dst: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("meanOnDevice", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::mean_on_device(&src, &mut dst_, mask.as_ref())?;
        store(dst, dst_);
        Ok(())
    })
}

/// The mean and the standard deviation of each channel, over the pixels that `mask` selects; 0 if there are none.
///
/// `mean` and `stddev` are CV_64F columns with a row for each channel. The call does not wait for them.
///
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mean_std_dev(src: *const clv_mat, mean: *mut clv_mat, stddev: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("meanStdDev", || unsafe {
        let src = copied(handle::get("src", src)?);
        let mean = handle::get("mean", mean)?;
        let mut mean_ = copied(mean);
        let stddev = handle::get("stddev", stddev)?;
        let mut stddev_ = copied(stddev);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&src), mask.as_slice()])?;
        api::mean_std_dev(&src, &mut mean_, &mut stddev_, mask.as_ref())?;
        store(mean, mean_);
        store(stddev, stddev_);
        Ok(())
    })
}

/// The number of elements of a one-channel matrix that are not 0. NaN counts.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_count_non_zero(src: *const clv_mat, result: *mut i64) -> clv_status {
    guard("countNonZero", || unsafe {
        let src = copied(handle::get("src", src)?);
        let result_ = api::count_non_zero(&src)?;
        put(result, result_);
        Ok(())
    })
}

/// As `countNonZero`, without waiting: `dst` is one CV_64F value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_count_non_zero_on_device(src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("countNonZeroOnDevice", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        api::count_non_zero_on_device(&src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Whether any element of a one-channel matrix is not 0.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_has_non_zero(src: *const clv_mat, result: *mut bool) -> clv_status {
    guard("hasNonZero", || unsafe {
        let src = copied(handle::get("src", src)?);
        let result_ = api::has_non_zero(&src)?;
        put(result, result_);
        Ok(())
    })
}

/// The sum of the products of two matrices' elements, over all channels. They have one size and type.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dot(src1: *const clv_mat, src2: *const clv_mat, result: *mut f64) -> clv_status {
    guard("dot", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let result_ = api::dot(&src1, &src2)?;
        put(result, result_);
        Ok(())
    })
}

/// As `dot`, without waiting: `dst` is one CV_64F value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dot_on_device(src1: *const clv_mat, src2: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("dotOnDevice", || unsafe {
        let src1 = copied(handle::get("src1", src1)?);
        let src2 = copied(handle::get("src2", src2)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        marshal::check_inputs(&[std::slice::from_ref(&src1), std::slice::from_ref(&src2)])?;
        api::dot_on_device(&src1, &src2, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Paints the small patches of a disparity map with `newVal`: those of at most `maxSpeckleSize` pixels.
///
/// `img` is CV_8UC1 or CV_16SC1, with at most 2^30 pixels, and can hold `newVal`. A patch is 4-connected through steps
/// of at most `maxDiff`, and has no pixel of `newVal`. `buf` is not used.
///
/// `buf` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_filter_speckles(img: *mut clv_mat, new_val: f64, max_speckle_size: i32, max_diff: f64, buf: *mut clv_mat) -> clv_status {
    guard("filterSpeckles", || unsafe {
        let img = handle::get("img", img)?;
        let mut img_ = copied(img);
        let buf = handle::optional("buf", buf)?;
        let mut buf_ = buf.map(copied);
        api::filter_speckles(&mut img_, new_val, max_speckle_size, max_diff, buf_.as_mut())?;
        store(img, img_);
        buf.into_iter().zip(buf_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// The part of a disparity map that block matching can fill, given the valid parts of the two rectified images.
///
/// It is all zeros if there is none. Runs on the host.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_get_valid_disparity_roi(roi1: Rect, roi2: Rect, min_disparity: i32, number_of_disparities: i32, block_size: i32, result: *mut Rect) -> clv_status {
    guard("getValidDisparityROI", || unsafe {
        let result_ = api::get_valid_disparity_roi(roi1, roi2, min_disparity, number_of_disparities, block_size)?;
        put(result, result_);
        Ok(())
    })
}

/// Makes a `StereoBM` object that searches `numDisparities` disparities, or 64 for 0, with blocks of this size.
///
/// Free `*result` with `clv_stereo_bm_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_create(num_disparities: i32, block_size: i32, result: *mut *mut clv_stereo_bm) -> clv_status {
    guard("StereoBM_create", || unsafe {
        required("result", result)?;
        let result_ = api::stereo_bm_create(num_disparities, block_size)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// The left-right test: marks a disparity invalid if the pixel that it matches has a cheaper match which differs by
/// over `disp12MaxDisp` pixels.
///
/// `disparity` is CV_16SC1 with 4 bits of fraction, and invalid pixels are `16 * (minDisparity - 1)`. `cost` is
/// CV_16SC1 or CV_32SC1. A disparity that points outside the image is left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_validate_disparity(disparity: *mut clv_mat, cost: *const clv_mat, min_disparity: i32, number_of_disparities: i32, disp12_max_disp: i32) -> clv_status {
    guard("validateDisparity", || unsafe {
        let disparity = handle::get("disparity", disparity)?;
        let mut disparity_ = copied(disparity);
        let cost = copied(handle::get("cost", cost)?);
        api::validate_disparity(&mut disparity_, &cost, min_disparity, number_of_disparities, disp12_max_disp)?;
        store(disparity, disparity_);
        Ok(())
    })
}

/// Finds an object by `meanShift`, returns its size and direction, and makes `window` the one for the next frame.
///
/// The box's sides are four deviations of the mass within 10 pixels of the window; its height is the longer, and its
/// angle from 0 to 180. With no mass there the box is empty. The host derives it from the moments, in a second wait.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cam_shift(prob_image: *const clv_mat, window: *mut Rect, criteria: TermCriteria, result: *mut RotatedRect) -> clv_status {
    guard("CamShift", || unsafe {
        let prob_image = copied(handle::get("probImage", prob_image)?);
        let mut window_ = required("window", window).map(|()| window.read())?;
        let result_ = api::cam_shift(&prob_image, &mut window_, criteria)?;
        put(window, window_);
        put(result, result_);
        Ok(())
    })
}

/// Moves `window` to its own centre of mass, again and again, and returns how many moves came before the last.
///
/// `probImage` has one channel of CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. The window is first cut to the image. It
/// stops at a move shorter than the criteria's epsilon, or 1, or after their count, or 100; the count is at most 10000.
/// All the moves are one launch, and the call waits for the result.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mean_shift(prob_image: *const clv_mat, window: *mut Rect, criteria: TermCriteria, result: *mut i32) -> clv_status {
    guard("meanShift", || unsafe {
        let prob_image = copied(handle::get("probImage", prob_image)?);
        let mut window_ = required("window", window).map(|()| window.read())?;
        let result_ = api::mean_shift(&prob_image, &mut window_, criteria)?;
        put(window, window_);
        put(result, result_);
        Ok(())
    })
}

/// Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.
///
/// Frames are CV_8U with any number of channels, and all of one size and type. A `learningRate` of 0
/// learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
/// 2^32 samples.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_apply(knn: *mut clv_knn, image: *const clv_mat, fgmask: *mut clv_mat, learning_rate: f64) -> clv_status {
    guard("apply", || unsafe {
        let image = copied(handle::get("image", image)?);
        let fgmask = handle::get("fgmask", fgmask)?;
        let mut fgmask_ = copied(fgmask);
        let mut knn = locked(handle::get("knn", knn)?);
        api::Knn::apply(&mut knn, &image, &mut fgmask_, learning_rate)?;
        store(fgmask, fgmask_);
        Ok(())
    })
}

/// The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground. As in OpenCV, they are
/// still learnt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_apply_with_known_foreground(knn: *mut clv_knn, image: *const clv_mat, known_foreground_mask: *const clv_mat, fgmask: *mut clv_mat, learning_rate: f64) -> clv_status {
    guard("apply", || unsafe {
        let image = copied(handle::get("image", image)?);
        let known_foreground_mask = copied(handle::get("knownForegroundMask", known_foreground_mask)?);
        let fgmask = handle::get("fgmask", fgmask)?;
        let mut fgmask_ = copied(fgmask);
        marshal::check_inputs(&[std::slice::from_ref(&image), std::slice::from_ref(&known_foreground_mask)])?;
        let mut knn = locked(handle::get("knn", knn)?);
        api::Knn::apply_with_known_foreground(&mut knn, &image, &known_foreground_mask, &mut fgmask_, learning_rate)?;
        store(fgmask, fgmask_);
        Ok(())
    })
}

/// A sample of each pixel's background, or black where there is none yet. It is empty before the first frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_get_background_image(knn: *const clv_knn, background_image: *mut clv_mat) -> clv_status {
    guard("getBackgroundImage", || unsafe {
        let background_image = handle::get("backgroundImage", background_image)?;
        let mut background_image_ = copied(background_image);
        let knn = locked(handle::get("knn", knn)?);
        api::Knn::get_background_image(&knn, &mut background_image_)?;
        store(background_image, background_image_);
        Ok(())
    })
}

/// Sets the number of frames that the automatic learning rate comes to remember.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_set_history(knn: *mut clv_knn, history: i32) -> clv_status {
    guard("setHistory", || unsafe {
        let mut knn = locked(handle::get("knn", knn)?);
        api::Knn::set_history(&mut knn, history)?;
        Ok(())
    })
}

/// The number of frames that the automatic learning rate comes to remember.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_get_history(knn: *const clv_knn, result: *mut i32) -> clv_status {
    guard("getHistory", || unsafe {
        let knn = locked(handle::get("knn", knn)?);
        let result_ = api::Knn::get_history(&knn)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets whether shadows get a label of their own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_set_detect_shadows(knn: *mut clv_knn, detect_shadows: bool) -> clv_status {
    guard("setDetectShadows", || unsafe {
        let mut knn = locked(handle::get("knn", knn)?);
        api::Knn::set_detect_shadows(&mut knn, detect_shadows)?;
        Ok(())
    })
}

/// Whether shadows get a label of their own.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_get_detect_shadows(knn: *const clv_knn, result: *mut bool) -> clv_status {
    guard("getDetectShadows", || unsafe {
        let knn = locked(handle::get("knn", knn)?);
        let result_ = api::Knn::get_detect_shadows(&knn)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the label of a shadow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_set_shadow_value(knn: *mut clv_knn, value: i32) -> clv_status {
    guard("setShadowValue", || unsafe {
        let mut knn = locked(handle::get("knn", knn)?);
        api::Knn::set_shadow_value(&mut knn, value)?;
        Ok(())
    })
}

/// The label of a shadow.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_get_shadow_value(knn: *const clv_knn, result: *mut i32) -> clv_status {
    guard("getShadowValue", || unsafe {
        let knn = locked(handle::get("knn", knn)?);
        let result_ = api::Knn::get_shadow_value(&knn)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the least part of the background's brightness that a shadow has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_set_shadow_threshold(knn: *mut clv_knn, threshold: f64) -> clv_status {
    guard("setShadowThreshold", || unsafe {
        let mut knn = locked(handle::get("knn", knn)?);
        api::Knn::set_shadow_threshold(&mut knn, threshold)?;
        Ok(())
    })
}

/// The least part of the background's brightness that a shadow has.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_get_shadow_threshold(knn: *const clv_knn, result: *mut f64) -> clv_status {
    guard("getShadowThreshold", || unsafe {
        let knn = locked(handle::get("knn", knn)?);
        let result_ = api::Knn::get_shadow_threshold(&knn)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the number of samples of each of the three ages. It is 1 to 255, and a change starts a new model.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_set_n_samples(knn: *mut clv_knn, count: i32) -> clv_status {
    guard("setNSamples", || unsafe {
        let mut knn = locked(handle::get("knn", knn)?);
        api::Knn::set_n_samples(&mut knn, count)?;
        Ok(())
    })
}

/// The number of samples of each of the three ages.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_get_n_samples(knn: *const clv_knn, result: *mut i32) -> clv_status {
    guard("getNSamples", || unsafe {
        let knn = locked(handle::get("knn", knn)?);
        let result_ = api::Knn::get_n_samples(&knn)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets how many samples must be near a pixel of the background.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_set_knn_samples(knn: *mut clv_knn, count: i32) -> clv_status {
    guard("setkNNSamples", || unsafe {
        let mut knn = locked(handle::get("knn", knn)?);
        api::Knn::set_knn_samples(&mut knn, count)?;
        Ok(())
    })
}

/// How many samples must be near a pixel of the background.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_get_knn_samples(knn: *const clv_knn, result: *mut i32) -> clv_status {
    guard("getkNNSamples", || unsafe {
        let knn = locked(handle::get("knn", knn)?);
        let result_ = api::Knn::get_knn_samples(&knn)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the squared distance within which a sample is near.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_set_dist2_threshold(knn: *mut clv_knn, dist2_threshold: f64) -> clv_status {
    guard("setDist2Threshold", || unsafe {
        let mut knn = locked(handle::get("knn", knn)?);
        api::Knn::set_dist2_threshold(&mut knn, dist2_threshold)?;
        Ok(())
    })
}

/// The squared distance within which a sample is near.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_knn_get_dist2_threshold(knn: *const clv_knn, result: *mut f64) -> clv_status {
    guard("getDist2Threshold", || unsafe {
        let knn = locked(handle::get("knn", knn)?);
        let result_ = api::Knn::get_dist2_threshold(&knn)?;
        put(result, result_);
        Ok(())
    })
}

/// Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.
///
/// Frames have any channels and any depth but CV_16F, and all have one size and type. A `learningRate` of 0
/// learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
/// 2^32 modes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_apply(mog2: *mut clv_mog2, image: *const clv_mat, fgmask: *mut clv_mat, learning_rate: f64) -> clv_status {
    guard("apply", || unsafe {
        let image = copied(handle::get("image", image)?);
        let fgmask = handle::get("fgmask", fgmask)?;
        let mut fgmask_ = copied(fgmask);
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::apply(&mut mog2, &image, &mut fgmask_, learning_rate)?;
        store(fgmask, fgmask_);
        Ok(())
    })
}

/// The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground and are not learnt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_apply_with_known_foreground(mog2: *mut clv_mog2, image: *const clv_mat, known_foreground_mask: *const clv_mat, fgmask: *mut clv_mat, learning_rate: f64) -> clv_status {
    guard("apply", || unsafe {
        let image = copied(handle::get("image", image)?);
        let known_foreground_mask = copied(handle::get("knownForegroundMask", known_foreground_mask)?);
        let fgmask = handle::get("fgmask", fgmask)?;
        let mut fgmask_ = copied(fgmask);
        marshal::check_inputs(&[std::slice::from_ref(&image), std::slice::from_ref(&known_foreground_mask)])?;
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::apply_with_known_foreground(&mut mog2, &image, &known_foreground_mask, &mut fgmask_, learning_rate)?;
        store(fgmask, fgmask_);
        Ok(())
    })
}

/// The weighted mean of each pixel's background modes, in the frames' type. It is empty before the first frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_background_image(mog2: *const clv_mog2, background_image: *mut clv_mat) -> clv_status {
    guard("getBackgroundImage", || unsafe {
        let background_image = handle::get("backgroundImage", background_image)?;
        let mut background_image_ = copied(background_image);
        let mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::get_background_image(&mog2, &mut background_image_)?;
        store(background_image, background_image_);
        Ok(())
    })
}

/// Sets the number of frames that the automatic learning rate comes to remember.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_history(mog2: *mut clv_mog2, history: i32) -> clv_status {
    guard("setHistory", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_history(&mut mog2, history)?;
        Ok(())
    })
}

/// The number of frames that the automatic learning rate comes to remember.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_history(mog2: *const clv_mog2, result: *mut i32) -> clv_status {
    guard("getHistory", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_history(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets whether shadows get a label of their own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_detect_shadows(mog2: *mut clv_mog2, detect_shadows: bool) -> clv_status {
    guard("setDetectShadows", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_detect_shadows(&mut mog2, detect_shadows)?;
        Ok(())
    })
}

/// Whether shadows get a label of their own.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_detect_shadows(mog2: *const clv_mog2, result: *mut bool) -> clv_status {
    guard("getDetectShadows", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_detect_shadows(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the label of a shadow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_shadow_value(mog2: *mut clv_mog2, value: i32) -> clv_status {
    guard("setShadowValue", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_shadow_value(&mut mog2, value)?;
        Ok(())
    })
}

/// The label of a shadow.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_shadow_value(mog2: *const clv_mog2, result: *mut i32) -> clv_status {
    guard("getShadowValue", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_shadow_value(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the least part of the background's brightness that a shadow has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_shadow_threshold(mog2: *mut clv_mog2, threshold: f64) -> clv_status {
    guard("setShadowThreshold", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_shadow_threshold(&mut mog2, threshold)?;
        Ok(())
    })
}

/// The least part of the background's brightness that a shadow has.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_shadow_threshold(mog2: *const clv_mog2, result: *mut f64) -> clv_status {
    guard("getShadowThreshold", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_shadow_threshold(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the most modes that a pixel has. It is 1 to 255, and a change starts a new model.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_n_mixtures(mog2: *mut clv_mog2, nmixtures: i32) -> clv_status {
    guard("setNMixtures", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_n_mixtures(&mut mog2, nmixtures)?;
        Ok(())
    })
}

/// The most modes that a pixel has.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_n_mixtures(mog2: *const clv_mog2, result: *mut i32) -> clv_status {
    guard("getNMixtures", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_n_mixtures(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the weight of the modes that make up the background.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_background_ratio(mog2: *mut clv_mog2, ratio: f64) -> clv_status {
    guard("setBackgroundRatio", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_background_ratio(&mut mog2, ratio)?;
        Ok(())
    })
}

/// The weight of the modes that make up the background.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_background_ratio(mog2: *const clv_mog2, result: *mut f64) -> clv_status {
    guard("getBackgroundRatio", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_background_ratio(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the squared distance, in variances, within which a pixel is background.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_var_threshold(mog2: *mut clv_mog2, var_threshold: f64) -> clv_status {
    guard("setVarThreshold", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_var_threshold(&mut mog2, var_threshold)?;
        Ok(())
    })
}

/// The squared distance, in variances, within which a pixel is background.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_var_threshold(mog2: *const clv_mog2, result: *mut f64) -> clv_status {
    guard("getVarThreshold", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_var_threshold(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the squared distance, in variances, within which a pixel joins a mode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_var_threshold_gen(mog2: *mut clv_mog2, var_threshold_gen: f64) -> clv_status {
    guard("setVarThresholdGen", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_var_threshold_gen(&mut mog2, var_threshold_gen)?;
        Ok(())
    })
}

/// The squared distance, in variances, within which a pixel joins a mode.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_var_threshold_gen(mog2: *const clv_mog2, result: *mut f64) -> clv_status {
    guard("getVarThresholdGen", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_var_threshold_gen(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the variance of a new mode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_var_init(mog2: *mut clv_mog2, var_init: f64) -> clv_status {
    guard("setVarInit", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_var_init(&mut mog2, var_init)?;
        Ok(())
    })
}

/// The variance of a new mode.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_var_init(mog2: *const clv_mog2, result: *mut f64) -> clv_status {
    guard("getVarInit", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_var_init(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the least variance of a mode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_var_min(mog2: *mut clv_mog2, var_min: f64) -> clv_status {
    guard("setVarMin", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_var_min(&mut mog2, var_min)?;
        Ok(())
    })
}

/// The least variance of a mode.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_var_min(mog2: *const clv_mog2, result: *mut f64) -> clv_status {
    guard("getVarMin", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_var_min(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the greatest variance of a mode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_var_max(mog2: *mut clv_mog2, var_max: f64) -> clv_status {
    guard("setVarMax", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_var_max(&mut mog2, var_max)?;
        Ok(())
    })
}

/// The greatest variance of a mode.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_var_max(mog2: *const clv_mog2, result: *mut f64) -> clv_status {
    guard("getVarMax", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_var_max(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the part of the frames that a mode must match to last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_set_complexity_reduction_threshold(mog2: *mut clv_mog2, ct: f64) -> clv_status {
    guard("setComplexityReductionThreshold", || unsafe {
        let mut mog2 = locked(handle::get("mog2", mog2)?);
        api::Mog2::set_complexity_reduction_threshold(&mut mog2, ct)?;
        Ok(())
    })
}

/// The part of the frames that a mode must match to last.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_mog2_get_complexity_reduction_threshold(mog2: *const clv_mog2, result: *mut f64) -> clv_status {
    guard("getComplexityReductionThreshold", || unsafe {
        let mog2 = locked(handle::get("mog2", mog2)?);
        let result_ = api::Mog2::get_complexity_reduction_threshold(&mog2)?;
        put(result, result_);
        Ok(())
    })
}

/// Loads a cascade in OpenCV's current or old format, as XML, YAML or JSON, and returns true.
///
/// A missing or faulty file is an error that names the line and the cause, and keeps the model as it was. A file
/// may have 32 MiB and 1,048,576 elements, nested 32 deep. The window's sides are 3 to 256.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cascade_classifier_load(cascade_classifier: *mut clv_cascade_classifier, filename: *const c_char, result: *mut bool) -> clv_status {
    guard("load", || unsafe {
        let filename = marshal::path("filename", filename)?;
        let mut cascade_classifier = locked(handle::get("cascadeClassifier", cascade_classifier)?);
        let result_ = api::CascadeClassifier::load(&mut cascade_classifier, &filename)?;
        put(result, result_);
        Ok(())
    })
}

/// The same for a file's contents.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cascade_classifier_load_from_memory(cascade_classifier: *mut clv_cascade_classifier, contents: *const u8, contents_count: usize, result: *mut bool) -> clv_status {
    guard("loadFromMemory", || unsafe {
        let contents = marshal::slice("contents", contents, contents_count)?;
        let mut cascade_classifier = locked(handle::get("cascadeClassifier", cascade_classifier)?);
        let result_ = api::CascadeClassifier::load_from_memory(&mut cascade_classifier, contents)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether no model is loaded.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cascade_classifier_empty(cascade_classifier: *const clv_cascade_classifier, result: *mut bool) -> clv_status {
    guard("empty", || unsafe {
        let cascade_classifier = locked(handle::get("cascadeClassifier", cascade_classifier)?);
        let result_ = api::CascadeClassifier::empty(&cascade_classifier)?;
        put(result, result_);
        Ok(())
    })
}

/// The size of the least object that the model can find.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cascade_classifier_get_original_window_size(cascade_classifier: *const clv_cascade_classifier, result: *mut Size) -> clv_status {
    guard("getOriginalWindowSize", || unsafe {
        let cascade_classifier = locked(handle::get("cascadeClassifier", cascade_classifier)?);
        let result_ = api::CascadeClassifier::get_original_window_size(&cascade_classifier)?;
        put(result, result_);
        Ok(())
    })
}

/// 0 for Haar features and 1 for LBP.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cascade_classifier_get_feature_type(cascade_classifier: *const clv_cascade_classifier, result: *mut i32) -> clv_status {
    guard("getFeatureType", || unsafe {
        let cascade_classifier = locked(handle::get("cascadeClassifier", cascade_classifier)?);
        let result_ = api::CascadeClassifier::get_feature_type(&cascade_classifier)?;
        put(result, result_);
        Ok(())
    })
}

/// Finds the objects in a CV_8U image, which is gray, BGR or BGRA and has at most 2^28 pixels.
///
/// The window grows by `scaleFactor`, in at most 10,000 steps, from `minSize` to `maxSize`; a `maxSize` of 0 is no
/// limit. An object needs more than `minNeighbors` similar windows, and 0 gives every window. `flags` has no
/// effect. The call waits for the device, and the host groups the windows. Their order is the same on every run.
///
/// Free `*objects` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cascade_classifier_detect_multi_scale(cascade_classifier: *const clv_cascade_classifier, image: *const clv_mat, objects: *mut *mut Rect, objects_count: *mut usize, scale_factor: f64, min_neighbors: i32, flags: i32, min_size: Size, max_size: Size) -> clv_status {
    guard("detectMultiScale", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut objects_ = Default::default();
        required("objects_count", objects_count)?;
        required("objects", objects)?;
        let cascade_classifier = locked(handle::get("cascadeClassifier", cascade_classifier)?);
        api::CascadeClassifier::detect_multi_scale(&cascade_classifier, &image, &mut objects_, scale_factor, min_neighbors, flags, min_size, max_size)?;
        let objects_copy = marshal::export(&objects_)?;
        put(objects, objects_copy);
        put(objects_count, objects_.len());
        Ok(())
    })
}

/// The same, with the number of windows behind each object.
///
/// Free `*objects` with `clv_free`.
/// Free `*num_detections` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cascade_classifier_detect_multi_scale2(cascade_classifier: *const clv_cascade_classifier, image: *const clv_mat, objects: *mut *mut Rect, objects_count: *mut usize, num_detections: *mut *mut i32, num_detections_count: *mut usize, scale_factor: f64, min_neighbors: i32, flags: i32, min_size: Size, max_size: Size) -> clv_status {
    guard("detectMultiScale", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut objects_ = Default::default();
        required("objects_count", objects_count)?;
        required("objects", objects)?;
        let mut num_detections_ = Default::default();
        required("num_detections_count", num_detections_count)?;
        required("num_detections", num_detections)?;
        let cascade_classifier = locked(handle::get("cascadeClassifier", cascade_classifier)?);
        api::CascadeClassifier::detect_multi_scale2(&cascade_classifier, &image, &mut objects_, &mut num_detections_, scale_factor, min_neighbors, flags, min_size, max_size)?;
        let objects_copy = marshal::export(&objects_)?;
        let num_detections_copy = marshal::export(&num_detections_)?;
        put(objects, objects_copy);
        put(objects_count, objects_.len());
        put(num_detections, num_detections_copy);
        put(num_detections_count, num_detections_.len());
        Ok(())
    })
}

/// The same, with the stages that each object passed, which is all of them, and its windows' greatest sum in the
/// last. Without `outputRejectLevels` those two lists are empty.
///
/// Free `*objects` with `clv_free`.
/// Free `*reject_levels` with `clv_free`.
/// Free `*level_weights` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_cascade_classifier_detect_multi_scale3(cascade_classifier: *const clv_cascade_classifier, image: *const clv_mat, objects: *mut *mut Rect, objects_count: *mut usize, reject_levels: *mut *mut i32, reject_levels_count: *mut usize, level_weights: *mut *mut f64, level_weights_count: *mut usize, scale_factor: f64, min_neighbors: i32, flags: i32, min_size: Size, max_size: Size, output_reject_levels: bool) -> clv_status {
    guard("detectMultiScale", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut objects_ = Default::default();
        required("objects_count", objects_count)?;
        required("objects", objects)?;
        let mut reject_levels_ = Default::default();
        required("reject_levels_count", reject_levels_count)?;
        required("reject_levels", reject_levels)?;
        let mut level_weights_ = Default::default();
        required("level_weights_count", level_weights_count)?;
        required("level_weights", level_weights)?;
        let cascade_classifier = locked(handle::get("cascadeClassifier", cascade_classifier)?);
        api::CascadeClassifier::detect_multi_scale3(&cascade_classifier, &image, &mut objects_, &mut reject_levels_, &mut level_weights_, scale_factor, min_neighbors, flags, min_size, max_size, output_reject_levels)?;
        let objects_copy = marshal::export(&objects_)?;
        let reject_levels_copy = marshal::export(&reject_levels_)?;
        let level_weights_copy = marshal::export(&level_weights_)?;
        put(objects, objects_copy);
        put(objects_count, objects_.len());
        put(reject_levels, reject_levels_copy);
        put(reject_levels_count, reject_levels_.len());
        put(level_weights, level_weights_copy);
        put(level_weights_count, level_weights_.len());
        Ok(())
    })
}

/// The descriptors of the windows at `locations`, or with none given of all in row order, one after another.
///
/// A `winStride` of 0 means a cell. A location at which the window leaves the padded image gives zeros. A view
/// reads its parent. There may be 2^30 values in all.
///
/// Free `*descriptors` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_compute(hog_descriptor: *const clv_hog_descriptor, img: *const clv_mat, descriptors: *mut *mut f32, descriptors_count: *mut usize, win_stride: Size, padding: Size, locations: *const Point, locations_count: usize) -> clv_status {
    guard("compute", || unsafe {
        let img = copied(handle::get("img", img)?);
        let mut descriptors_ = Default::default();
        required("descriptors_count", descriptors_count)?;
        required("descriptors", descriptors)?;
        let locations = marshal::slice("locations", locations, locations_count)?;
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        api::HogDescriptor::compute(&hog_descriptor, &img, &mut descriptors_, win_stride, padding, locations)?;
        let descriptors_copy = marshal::export(&descriptors_)?;
        put(descriptors, descriptors_copy);
        put(descriptors_count, descriptors_.len());
        Ok(())
    })
}

/// The corners and the scores of the windows that score at least `hitThreshold`, among those of `compute`.
///
/// Free `*found_locations` with `clv_free`.
/// Free `*weights` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_detect(hog_descriptor: *const clv_hog_descriptor, img: *const clv_mat, found_locations: *mut *mut Point, found_locations_count: *mut usize, weights: *mut *mut f64, weights_count: *mut usize, hit_threshold: f64, win_stride: Size, padding: Size, search_locations: *const Point, search_locations_count: usize) -> clv_status {
    guard("detect", || unsafe {
        let img = copied(handle::get("img", img)?);
        let mut found_locations_ = Default::default();
        required("found_locations_count", found_locations_count)?;
        required("found_locations", found_locations)?;
        let mut weights_ = Default::default();
        required("weights_count", weights_count)?;
        required("weights", weights)?;
        let search_locations = marshal::slice("searchLocations", search_locations, search_locations_count)?;
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        api::HogDescriptor::detect(&hog_descriptor, &img, &mut found_locations_, &mut weights_, hit_threshold, win_stride, padding, search_locations)?;
        let found_locations_copy = marshal::export(&found_locations_)?;
        let weights_copy = marshal::export(&weights_)?;
        put(found_locations, found_locations_copy);
        put(found_locations_count, found_locations_.len());
        put(weights, weights_copy);
        put(weights_count, weights_.len());
        Ok(())
    })
}

/// The same, with no scores.
///
/// Free `*found_locations` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_detect_plain(hog_descriptor: *const clv_hog_descriptor, img: *const clv_mat, found_locations: *mut *mut Point, found_locations_count: *mut usize, hit_threshold: f64, win_stride: Size, padding: Size, search_locations: *const Point, search_locations_count: usize) -> clv_status {
    guard("detect", || unsafe {
        let img = copied(handle::get("img", img)?);
        let mut found_locations_ = Default::default();
        required("found_locations_count", found_locations_count)?;
        required("found_locations", found_locations)?;
        let search_locations = marshal::slice("searchLocations", search_locations, search_locations_count)?;
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        api::HogDescriptor::detect_plain(&hog_descriptor, &img, &mut found_locations_, hit_threshold, win_stride, padding, search_locations)?;
        let found_locations_copy = marshal::export(&found_locations_)?;
        put(found_locations, found_locations_copy);
        put(found_locations_count, found_locations_.len());
        Ok(())
    })
}

/// Finds objects at up to `nlevels` scales, each `scale` times the one before, and at most 10,000.
///
/// A `winStride` of 0 means the blocks' stride. The host groups the windows: an object needs more than
/// `groupThreshold` similar ones and has their best score, and 0 gives every window. With `useMeanshiftGrouping` an
/// object is a peak of their density, of a height over `groupThreshold`; that takes at most 10,000 windows.
///
/// Free `*found_locations` with `clv_free`.
/// Free `*found_weights` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_detect_multi_scale(hog_descriptor: *const clv_hog_descriptor, img: *const clv_mat, found_locations: *mut *mut Rect, found_locations_count: *mut usize, found_weights: *mut *mut f64, found_weights_count: *mut usize, hit_threshold: f64, win_stride: Size, padding: Size, scale: f64, group_threshold: f64, use_meanshift_grouping: bool) -> clv_status {
    guard("detectMultiScale", || unsafe {
        let img = copied(handle::get("img", img)?);
        let mut found_locations_ = Default::default();
        required("found_locations_count", found_locations_count)?;
        required("found_locations", found_locations)?;
        let mut found_weights_ = Default::default();
        required("found_weights_count", found_weights_count)?;
        required("found_weights", found_weights)?;
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        api::HogDescriptor::detect_multi_scale(&hog_descriptor, &img, &mut found_locations_, &mut found_weights_, hit_threshold, win_stride, padding, scale, group_threshold, use_meanshift_grouping)?;
        let found_locations_copy = marshal::export(&found_locations_)?;
        let found_weights_copy = marshal::export(&found_weights_)?;
        put(found_locations, found_locations_copy);
        put(found_locations_count, found_locations_.len());
        put(found_weights, found_weights_copy);
        put(found_weights_count, found_weights_.len());
        Ok(())
    })
}

/// The same, with no scores.
///
/// Free `*found_locations` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_detect_multi_scale_plain(hog_descriptor: *const clv_hog_descriptor, img: *const clv_mat, found_locations: *mut *mut Rect, found_locations_count: *mut usize, hit_threshold: f64, win_stride: Size, padding: Size, scale: f64, group_threshold: f64, use_meanshift_grouping: bool) -> clv_status {
    guard("detectMultiScale", || unsafe {
        let img = copied(handle::get("img", img)?);
        let mut found_locations_ = Default::default();
        required("found_locations_count", found_locations_count)?;
        required("found_locations", found_locations)?;
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        api::HogDescriptor::detect_multi_scale_plain(&hog_descriptor, &img, &mut found_locations_, hit_threshold, win_stride, padding, scale, group_threshold, use_meanshift_grouping)?;
        let found_locations_copy = marshal::export(&found_locations_)?;
        put(found_locations, found_locations_copy);
        put(found_locations_count, found_locations_.len());
        Ok(())
    })
}

/// Sets the detector: a weight for each value of a descriptor, and optionally a bias. With none, nothing is found.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_set_svm_detector(hog_descriptor: *mut clv_hog_descriptor, svmdetector: *const HostMat) -> clv_status {
    guard("setSVMDetector", || unsafe {
        let svmdetector = HostMat::read("svmdetector", svmdetector)?;
        let mut hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        api::HogDescriptor::set_svm_detector(&mut hog_descriptor, &svmdetector)?;
        Ok(())
    })
}

/// Loads the object `objname`, or the first, from an XML, YAML or JSON file that OpenCV saved, and returns true.
///
/// A missing or faulty file is an error that names the line and the cause, and keeps the descriptor as it was. A
/// file may have 32 MiB and 1,048,576 elements, nested 32 deep.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_load(hog_descriptor: *mut clv_hog_descriptor, filename: *const c_char, objname: *const c_char, result: *mut bool) -> clv_status {
    guard("load", || unsafe {
        let filename = marshal::path("filename", filename)?;
        let objname = marshal::text("objname", objname)?;
        let mut hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::load(&mut hog_descriptor, &filename, &objname)?;
        put(result, result_);
        Ok(())
    })
}

/// The same for a file's contents.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_load_from_memory(hog_descriptor: *mut clv_hog_descriptor, contents: *const u8, contents_count: usize, objname: *const c_char, result: *mut bool) -> clv_status {
    guard("loadFromMemory", || unsafe {
        let contents = marshal::slice("contents", contents, contents_count)?;
        let objname = marshal::text("objname", objname)?;
        let mut hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::load_from_memory(&mut hog_descriptor, contents, &objname)?;
        put(result, result_);
        Ok(())
    })
}

/// The number of values in one window's descriptor.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_get_descriptor_size(hog_descriptor: *const clv_hog_descriptor, result: *mut usize) -> clv_status {
    guard("getDescriptorSize", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::get_descriptor_size(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// The deviation of the Gaussian that weighs a block's pixels.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_get_win_sigma(hog_descriptor: *const clv_hog_descriptor, result: *mut f64) -> clv_status {
    guard("getWinSigma", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::get_win_sigma(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// The window's size.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_win_size(hog_descriptor: *const clv_hog_descriptor, result: *mut Size) -> clv_status {
    guard("winSize", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::win_size(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// A block's size.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_block_size(hog_descriptor: *const clv_hog_descriptor, result: *mut Size) -> clv_status {
    guard("blockSize", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::block_size(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// The step from one block of a window to the next.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_block_stride(hog_descriptor: *const clv_hog_descriptor, result: *mut Size) -> clv_status {
    guard("blockStride", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::block_stride(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// A cell's size.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_cell_size(hog_descriptor: *const clv_hog_descriptor, result: *mut Size) -> clv_status {
    guard("cellSize", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::cell_size(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// The directions in a cell's histogram.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_nbins(hog_descriptor: *const clv_hog_descriptor, result: *mut i32) -> clv_status {
    guard("nbins", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::nbins(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// As given; it has no effect.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_deriv_aperture(hog_descriptor: *const clv_hog_descriptor, result: *mut i32) -> clv_status {
    guard("derivAperture", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::deriv_aperture(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// As given; `getWinSigma` has the value in use.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_win_sigma(hog_descriptor: *const clv_hog_descriptor, result: *mut f64) -> clv_status {
    guard("winSigma", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::win_sigma(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// As given; it has no effect.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_histogram_norm_type(hog_descriptor: *const clv_hog_descriptor, result: *mut i32) -> clv_status {
    guard("histogramNormType", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::histogram_norm_type(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// The cap on a block's values between its two normalisations.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_l2_hys_threshold(hog_descriptor: *const clv_hog_descriptor, result: *mut f64) -> clv_status {
    guard("L2HysThreshold", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::l2_hys_threshold(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether gradients are those of the pixels' square roots.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_gamma_correction(hog_descriptor: *const clv_hog_descriptor, result: *mut bool) -> clv_status {
    guard("gammaCorrection", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::gamma_correction(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// The most scales that `detectMultiScale` tries.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_nlevels(hog_descriptor: *const clv_hog_descriptor, result: *mut i32) -> clv_status {
    guard("nlevels", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::nlevels(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether the bins span 360 degrees, and not 180.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_signed_gradient(hog_descriptor: *const clv_hog_descriptor, result: *mut bool) -> clv_status {
    guard("signedGradient", || unsafe {
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::signed_gradient(&hog_descriptor)?;
        put(result, result_);
        Ok(())
    })
}

/// The detector's weights.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_hog_descriptor_svm_detector(hog_descriptor: *const clv_hog_descriptor, result: *mut *mut f32, result_count: *mut usize) -> clv_status {
    guard("svmDetector", || unsafe {
        required("result_count", result_count)?;
        required("result", result)?;
        let hog_descriptor = locked(handle::get("hogDescriptor", hog_descriptor)?);
        let result_ = api::HogDescriptor::svm_detector(&hog_descriptor)?;
        let result_copy = marshal::export(&result_)?;
        put(result, result_copy);
        put(result_count, result_.len());
        Ok(())
    })
}

/// Lists the keypoints of an image; with `mask`, those where it is not 0.
///
/// A keypoint's `class_id` is its level, and its angle is 0 until it is described. The host chooses among peaks
/// that lie close together.
///
/// Free `*keypoints` with `clv_free`.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_detect(kaze: *const clv_kaze, image: *const clv_mat, keypoints: *mut *mut KeyPoint, keypoints_count: *mut usize, mask: *const clv_mat) -> clv_status {
    guard("detect", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut keypoints_ = Default::default();
        required("keypoints_count", keypoints_count)?;
        required("keypoints", keypoints)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let kaze = locked(handle::get("kaze", kaze)?);
        api::Kaze::detect(&kaze, &image, &mut keypoints_, mask.as_ref())?;
        let keypoints_copy = marshal::export(&keypoints_)?;
        put(keypoints, keypoints_copy);
        put(keypoints_count, keypoints_.len());
        Ok(())
    })
}

/// Sets the angles of keypoints that `detect` gave, and describes them in a row of `descriptors` each.
///
/// As in OpenCV, this measures slopes at a finer scale than `detectAndCompute` does, so their results differ.
/// At level 0, where `detect` finds nothing, OpenCV gives NaN and this gives a descriptor.
///
/// Free `*new_keypoints` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_compute(kaze: *const clv_kaze, image: *const clv_mat, keypoints: *const KeyPoint, keypoints_count: usize, new_keypoints: *mut *mut KeyPoint, new_keypoints_count: *mut usize, descriptors: *mut clv_mat) -> clv_status {
    guard("compute", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut new_keypoints_ = marshal::slice("keypoints", keypoints, keypoints_count)?.to_vec();
        required("new_keypoints_count", new_keypoints_count)?;
        required("new_keypoints", new_keypoints)?;
        let descriptors = handle::get("descriptors", descriptors)?;
        let mut descriptors_ = copied(descriptors);
        let kaze = locked(handle::get("kaze", kaze)?);
        api::Kaze::compute(&kaze, &image, &mut new_keypoints_, &mut descriptors_)?;
        let new_keypoints_copy = marshal::export(&new_keypoints_)?;
        put(new_keypoints, new_keypoints_copy);
        put(new_keypoints_count, new_keypoints_.len());
        store(descriptors, descriptors_);
        Ok(())
    })
}

/// Finds keypoints and describes them; with `useProvidedKeypoints`, does `compute` alone.
///
/// `mask` may be NULL.
/// Free `*new_keypoints` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_detect_and_compute(kaze: *const clv_kaze, image: *const clv_mat, mask: *const clv_mat, keypoints: *const KeyPoint, keypoints_count: usize, new_keypoints: *mut *mut KeyPoint, new_keypoints_count: *mut usize, descriptors: *mut clv_mat, use_provided_keypoints: bool) -> clv_status {
    guard("detectAndCompute", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mask = handle::optional("mask", mask)?.map(copied);
        let mut new_keypoints_ = marshal::slice("keypoints", keypoints, keypoints_count)?.to_vec();
        required("new_keypoints_count", new_keypoints_count)?;
        required("new_keypoints", new_keypoints)?;
        let descriptors = handle::get("descriptors", descriptors)?;
        let mut descriptors_ = copied(descriptors);
        marshal::check_inputs(&[std::slice::from_ref(&image), mask.as_slice()])?;
        let kaze = locked(handle::get("kaze", kaze)?);
        api::Kaze::detect_and_compute(&kaze, &image, mask.as_ref(), &mut new_keypoints_, &mut descriptors_, use_provided_keypoints)?;
        let new_keypoints_copy = marshal::export(&new_keypoints_)?;
        put(new_keypoints, new_keypoints_copy);
        put(new_keypoints_count, new_keypoints_.len());
        store(descriptors, descriptors_);
        Ok(())
    })
}

/// The floats in a descriptor: 64, or 128 if it is extended.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_descriptor_size(kaze: *const clv_kaze, result: *mut i32) -> clv_status {
    guard("descriptorSize", || unsafe {
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::descriptor_size(&kaze)?;
        put(result, result_);
        Ok(())
    })
}

/// The descriptors' type: CV_32F.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_descriptor_type(kaze: *const clv_kaze, result: *mut i32) -> clv_status {
    guard("descriptorType", || unsafe {
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::descriptor_type(&kaze)?;
        put(result, result_);
        Ok(())
    })
}

/// The norm to match descriptors with: `NORM_L2`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_default_norm(kaze: *const clv_kaze, result: *mut i32) -> clv_status {
    guard("defaultNorm", || unsafe {
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::default_norm(&kaze)?;
        put(result, result_);
        Ok(())
    })
}

/// "Feature2D.KAZE"
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_get_default_name(kaze: *const clv_kaze, result: *mut *mut c_char) -> clv_status {
    guard("getDefaultName", || unsafe {
        required("result", result)?;
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::get_default_name(&kaze)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// Sets whether a descriptor has 128 floats rather than 64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_set_extended(kaze: *mut clv_kaze, extended: bool) -> clv_status {
    guard("setExtended", || unsafe {
        let mut kaze = locked(handle::get("kaze", kaze)?);
        api::Kaze::set_extended(&mut kaze, extended)?;
        Ok(())
    })
}

/// Whether a descriptor has 128 floats rather than 64.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_get_extended(kaze: *const clv_kaze, result: *mut bool) -> clv_status {
    guard("getExtended", || unsafe {
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::get_extended(&kaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets whether every angle is 0, so that a descriptor does not turn with the image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_set_upright(kaze: *mut clv_kaze, upright: bool) -> clv_status {
    guard("setUpright", || unsafe {
        let mut kaze = locked(handle::get("kaze", kaze)?);
        api::Kaze::set_upright(&mut kaze, upright)?;
        Ok(())
    })
}

/// Whether every angle is 0, so that a descriptor does not turn with the image.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_get_upright(kaze: *const clv_kaze, result: *mut bool) -> clv_status {
    guard("getUpright", || unsafe {
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::get_upright(&kaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the response that a keypoint must exceed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_set_threshold(kaze: *mut clv_kaze, threshold: f64) -> clv_status {
    guard("setThreshold", || unsafe {
        let mut kaze = locked(handle::get("kaze", kaze)?);
        api::Kaze::set_threshold(&mut kaze, threshold)?;
        Ok(())
    })
}

/// The response that a keypoint must exceed.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_get_threshold(kaze: *const clv_kaze, result: *mut f64) -> clv_status {
    guard("getThreshold", || unsafe {
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::get_threshold(&kaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the octaves, up to 8. Each takes twice as long as the one before.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_set_octaves(kaze: *mut clv_kaze, octaves: i32) -> clv_status {
    guard("setNOctaves", || unsafe {
        let mut kaze = locked(handle::get("kaze", kaze)?);
        api::Kaze::set_octaves(&mut kaze, octaves)?;
        Ok(())
    })
}

/// The octaves, up to 8.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_get_octaves(kaze: *const clv_kaze, result: *mut i32) -> clv_status {
    guard("getNOctaves", || unsafe {
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::get_octaves(&kaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_set_octave_layers(kaze: *mut clv_kaze, octave_layers: i32) -> clv_status {
    guard("setNOctaveLayers", || unsafe {
        let mut kaze = locked(handle::get("kaze", kaze)?);
        api::Kaze::set_octave_layers(&mut kaze, octave_layers)?;
        Ok(())
    })
}

/// The levels in an octave, up to 32.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_get_octave_layers(kaze: *const clv_kaze, result: *mut i32) -> clv_status {
    guard("getNOctaveLayers", || unsafe {
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::get_octave_layers(&kaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets how an edge holds back diffusion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_set_diffusivity(kaze: *mut clv_kaze, diff: i32) -> clv_status {
    guard("setDiffusivity", || unsafe {
        let diff = <Diffusivity>::from_code("diff", diff)?;
        let mut kaze = locked(handle::get("kaze", kaze)?);
        api::Kaze::set_diffusivity(&mut kaze, diff)?;
        Ok(())
    })
}

/// How an edge holds back diffusion.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_kaze_get_diffusivity(kaze: *const clv_kaze, result: *mut i32) -> clv_status {
    guard("getDiffusivity", || unsafe {
        let kaze = locked(handle::get("kaze", kaze)?);
        let result_ = api::Kaze::get_diffusivity(&kaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Lists the keypoints of an image, level by level and in row order; with `mask`, those where it is not 0.
///
/// A keypoint's `class_id` is its level. If there are more than `max_points`, the host keeps the strongest,
/// from the strongest down.
///
/// Free `*keypoints` with `clv_free`.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_detect(akaze: *const clv_akaze, image: *const clv_mat, keypoints: *mut *mut KeyPoint, keypoints_count: *mut usize, mask: *const clv_mat) -> clv_status {
    guard("detect", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut keypoints_ = Default::default();
        required("keypoints_count", keypoints_count)?;
        required("keypoints", keypoints)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::detect(&akaze, &image, &mut keypoints_, mask.as_ref())?;
        let keypoints_copy = marshal::export(&keypoints_)?;
        put(keypoints, keypoints_copy);
        put(keypoints_count, keypoints_.len());
        Ok(())
    })
}

/// Describes keypoints that `detect` gave, in a row of `descriptors` each. `max_points` applies here too.
///
/// Free `*new_keypoints` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_compute(akaze: *const clv_akaze, image: *const clv_mat, keypoints: *const KeyPoint, keypoints_count: usize, new_keypoints: *mut *mut KeyPoint, new_keypoints_count: *mut usize, descriptors: *mut clv_mat) -> clv_status {
    guard("compute", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut new_keypoints_ = marshal::slice("keypoints", keypoints, keypoints_count)?.to_vec();
        required("new_keypoints_count", new_keypoints_count)?;
        required("new_keypoints", new_keypoints)?;
        let descriptors = handle::get("descriptors", descriptors)?;
        let mut descriptors_ = copied(descriptors);
        let akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::compute(&akaze, &image, &mut new_keypoints_, &mut descriptors_)?;
        let new_keypoints_copy = marshal::export(&new_keypoints_)?;
        put(new_keypoints, new_keypoints_copy);
        put(new_keypoints_count, new_keypoints_.len());
        store(descriptors, descriptors_);
        Ok(())
    })
}

/// Does `detect` and `compute` with one scale space; with `useProvidedKeypoints`, `compute` alone.
///
/// `mask` may be NULL.
/// Free `*new_keypoints` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_detect_and_compute(akaze: *const clv_akaze, image: *const clv_mat, mask: *const clv_mat, keypoints: *const KeyPoint, keypoints_count: usize, new_keypoints: *mut *mut KeyPoint, new_keypoints_count: *mut usize, descriptors: *mut clv_mat, use_provided_keypoints: bool) -> clv_status {
    guard("detectAndCompute", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mask = handle::optional("mask", mask)?.map(copied);
        let mut new_keypoints_ = marshal::slice("keypoints", keypoints, keypoints_count)?.to_vec();
        required("new_keypoints_count", new_keypoints_count)?;
        required("new_keypoints", new_keypoints)?;
        let descriptors = handle::get("descriptors", descriptors)?;
        let mut descriptors_ = copied(descriptors);
        marshal::check_inputs(&[std::slice::from_ref(&image), mask.as_slice()])?;
        let akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::detect_and_compute(&akaze, &image, mask.as_ref(), &mut new_keypoints_, &mut descriptors_, use_provided_keypoints)?;
        let new_keypoints_copy = marshal::export(&new_keypoints_)?;
        put(new_keypoints, new_keypoints_copy);
        put(new_keypoints_count, new_keypoints_.len());
        store(descriptors, descriptors_);
        Ok(())
    })
}

/// The elements in a descriptor: 64 floats, or by default 61 bytes.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_descriptor_size(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("descriptorSize", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::descriptor_size(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// The descriptors' type: CV_8U or CV_32F.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_descriptor_type(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("descriptorType", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::descriptor_type(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// The norm to match descriptors with: `NORM_HAMMING` or `NORM_L2`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_default_norm(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("defaultNorm", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::default_norm(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// "Feature2D.AKAZE"
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_get_default_name(akaze: *const clv_akaze, result: *mut *mut c_char) -> clv_status {
    guard("getDefaultName", || unsafe {
        required("result", result)?;
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::get_default_name(&akaze)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// Sets the kind of descriptor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_set_descriptor_type(akaze: *mut clv_akaze, dtype: i32) -> clv_status {
    guard("setDescriptorType", || unsafe {
        let dtype = <AkazeDescriptor>::from_code("dtype", dtype)?;
        let mut akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::set_descriptor_type(&mut akaze, dtype)?;
        Ok(())
    })
}

/// The kind of descriptor.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_get_descriptor_type(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("getDescriptorType", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::get_descriptor_type(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the bits in a binary descriptor: up to 162 for each channel, or 0 for all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_set_descriptor_size(akaze: *mut clv_akaze, dsize: i32) -> clv_status {
    guard("setDescriptorSize", || unsafe {
        let mut akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::set_descriptor_size(&mut akaze, dsize)?;
        Ok(())
    })
}

/// The bits in a binary descriptor: up to 162 for each channel, or 0 for all.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_get_descriptor_size(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("getDescriptorSize", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::get_descriptor_size(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets what a binary descriptor compares: 1 brightness, 2 steepness too, 3 brightness and both slopes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_set_descriptor_channels(akaze: *mut clv_akaze, dch: i32) -> clv_status {
    guard("setDescriptorChannels", || unsafe {
        let mut akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::set_descriptor_channels(&mut akaze, dch)?;
        Ok(())
    })
}

/// What a binary descriptor compares: 1 brightness, 2 steepness too, 3 brightness and both slopes.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_get_descriptor_channels(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("getDescriptorChannels", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::get_descriptor_channels(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the response that a keypoint must exceed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_set_threshold(akaze: *mut clv_akaze, threshold: f64) -> clv_status {
    guard("setThreshold", || unsafe {
        let mut akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::set_threshold(&mut akaze, threshold)?;
        Ok(())
    })
}

/// The response that a keypoint must exceed.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_get_threshold(akaze: *const clv_akaze, result: *mut f64) -> clv_status {
    guard("getThreshold", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::get_threshold(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the most octaves, up to 16. Those after the first are at least 80x40.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_set_octaves(akaze: *mut clv_akaze, octaves: i32) -> clv_status {
    guard("setNOctaves", || unsafe {
        let mut akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::set_octaves(&mut akaze, octaves)?;
        Ok(())
    })
}

/// The most octaves, up to 16.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_get_octaves(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("getNOctaves", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::get_octaves(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_set_octave_layers(akaze: *mut clv_akaze, octave_layers: i32) -> clv_status {
    guard("setNOctaveLayers", || unsafe {
        let mut akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::set_octave_layers(&mut akaze, octave_layers)?;
        Ok(())
    })
}

/// The levels in an octave, up to 32.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_get_octave_layers(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("getNOctaveLayers", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::get_octave_layers(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets how an edge holds back diffusion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_set_diffusivity(akaze: *mut clv_akaze, diff: i32) -> clv_status {
    guard("setDiffusivity", || unsafe {
        let diff = <Diffusivity>::from_code("diff", diff)?;
        let mut akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::set_diffusivity(&mut akaze, diff)?;
        Ok(())
    })
}

/// How an edge holds back diffusion.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_get_diffusivity(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("getDiffusivity", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::get_diffusivity(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets how many keypoints to keep, if it is positive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_set_max_points(akaze: *mut clv_akaze, max_points: i32) -> clv_status {
    guard("setMaxPoints", || unsafe {
        let mut akaze = locked(handle::get("akaze", akaze)?);
        api::Akaze::set_max_points(&mut akaze, max_points)?;
        Ok(())
    })
}

/// How many keypoints to keep, if it is positive.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_akaze_get_max_points(akaze: *const clv_akaze, result: *mut i32) -> clv_status {
    guard("getMaxPoints", || unsafe {
        let akaze = locked(handle::get("akaze", akaze)?);
        let result_ = api::Akaze::get_max_points(&akaze)?;
        put(result, result_);
        Ok(())
    })
}

/// Lists all the corners of a CV_8U image, gray, BGR or BGRA, in row order; with `mask`, those where it is not 0.
///
/// A corner's size is 7 and its angle -1. Its response is the greatest threshold that it passes, or 0 without
/// suppression.
///
/// Free `*keypoints` with `clv_free`.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_detect(fast_feature_detector: *const clv_fast_feature_detector, image: *const clv_mat, keypoints: *mut *mut KeyPoint, keypoints_count: *mut usize, mask: *const clv_mat) -> clv_status {
    guard("detect", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut keypoints_ = Default::default();
        required("keypoints_count", keypoints_count)?;
        required("keypoints", keypoints)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let fast_feature_detector = locked(handle::get("fastFeatureDetector", fast_feature_detector)?);
        api::FastFeatureDetector::detect(&fast_feature_detector, &image, &mut keypoints_, mask.as_ref())?;
        let keypoints_copy = marshal::export(&keypoints_)?;
        put(keypoints, keypoints_copy);
        put(keypoints_count, keypoints_.len());
        Ok(())
    })
}

/// As `detect`, but the keypoints stay on the device, and the call waits only for their number.
///
/// `points` is a CV_32FC2 column of (x, y), as `calcOpticalFlowPyrLK` takes it, and `attributes` a CV_32FC4 column
/// of (size, angle, response, octave).
///
/// `attributes` may be NULL.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_detect_on_device(fast_feature_detector: *const clv_fast_feature_detector, image: *const clv_mat, points: *mut clv_mat, attributes: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("detectOnDevice", || unsafe {
        let image = copied(handle::get("image", image)?);
        let points = handle::get("points", points)?;
        let mut points_ = copied(points);
        let attributes = handle::optional("attributes", attributes)?;
        let mut attributes_ = attributes.map(copied);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&image), mask.as_slice()])?;
        let fast_feature_detector = locked(handle::get("fastFeatureDetector", fast_feature_detector)?);
        api::FastFeatureDetector::detect_on_device(&fast_feature_detector, &image, &mut points_, attributes_.as_mut(), mask.as_ref())?;
        store(points, points_);
        attributes.into_iter().zip(attributes_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// Sets the difference that the circle's pixels must exceed. It acts as if clamped to 0 to 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_set_threshold(fast_feature_detector: *mut clv_fast_feature_detector, threshold: i32) -> clv_status {
    guard("setThreshold", || unsafe {
        let mut fast_feature_detector = locked(handle::get("fastFeatureDetector", fast_feature_detector)?);
        api::FastFeatureDetector::set_threshold(&mut fast_feature_detector, threshold)?;
        Ok(())
    })
}

/// The difference that the circle's pixels must exceed.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_get_threshold(fast_feature_detector: *const clv_fast_feature_detector, result: *mut i32) -> clv_status {
    guard("getThreshold", || unsafe {
        let fast_feature_detector = locked(handle::get("fastFeatureDetector", fast_feature_detector)?);
        let result_ = api::FastFeatureDetector::get_threshold(&fast_feature_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets whether a corner's response must exceed those of its eight neighbours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_set_nonmax_suppression(fast_feature_detector: *mut clv_fast_feature_detector, f: bool) -> clv_status {
    guard("setNonmaxSuppression", || unsafe {
        let mut fast_feature_detector = locked(handle::get("fastFeatureDetector", fast_feature_detector)?);
        api::FastFeatureDetector::set_nonmax_suppression(&mut fast_feature_detector, f)?;
        Ok(())
    })
}

/// Whether a corner's response must exceed those of its eight neighbours.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_get_nonmax_suppression(fast_feature_detector: *const clv_fast_feature_detector, result: *mut bool) -> clv_status {
    guard("getNonmaxSuppression", || unsafe {
        let fast_feature_detector = locked(handle::get("fastFeatureDetector", fast_feature_detector)?);
        let result_ = api::FastFeatureDetector::get_nonmax_suppression(&fast_feature_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the circle: `TYPE_9_16`, `TYPE_7_12` or `TYPE_5_8`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_set_type(fast_feature_detector: *mut clv_fast_feature_detector, kind: i32) -> clv_status {
    guard("setType", || unsafe {
        let kind = <FastType>::from_code("type", kind)?;
        let mut fast_feature_detector = locked(handle::get("fastFeatureDetector", fast_feature_detector)?);
        api::FastFeatureDetector::set_type(&mut fast_feature_detector, kind)?;
        Ok(())
    })
}

/// The circle: `TYPE_9_16`, `TYPE_7_12` or `TYPE_5_8`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_get_type(fast_feature_detector: *const clv_fast_feature_detector, result: *mut i32) -> clv_status {
    guard("getType", || unsafe {
        let fast_feature_detector = locked(handle::get("fastFeatureDetector", fast_feature_detector)?);
        let result_ = api::FastFeatureDetector::get_type(&fast_feature_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// "Feature2D.FastFeatureDetector"
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_fast_feature_detector_get_default_name(fast_feature_detector: *const clv_fast_feature_detector, result: *mut *mut c_char) -> clv_status {
    guard("getDefaultName", || unsafe {
        required("result", result)?;
        let fast_feature_detector = locked(handle::get("fastFeatureDetector", fast_feature_detector)?);
        let result_ = api::FastFeatureDetector::get_default_name(&fast_feature_detector)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// Lists the corners of a CV_8U image, gray, BGR or BGRA, from the strongest down. Their size is the block size.
///
/// Free `*keypoints` with `clv_free`.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_detect(gftt_detector: *const clv_gftt_detector, image: *const clv_mat, keypoints: *mut *mut KeyPoint, keypoints_count: *mut usize, mask: *const clv_mat) -> clv_status {
    guard("detect", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut keypoints_ = Default::default();
        required("keypoints_count", keypoints_count)?;
        required("keypoints", keypoints)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        api::GfttDetector::detect(&gftt_detector, &image, &mut keypoints_, mask.as_ref())?;
        let keypoints_copy = marshal::export(&keypoints_)?;
        put(keypoints, keypoints_copy);
        put(keypoints_count, keypoints_.len());
        Ok(())
    })
}

/// "Feature2D.GFTTDetector"
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_get_default_name(gftt_detector: *const clv_gftt_detector, result: *mut *mut c_char) -> clv_status {
    guard("getDefaultName", || unsafe {
        required("result", result)?;
        let gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        let result_ = api::GfttDetector::get_default_name(&gftt_detector)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// Sets how many corners to keep; 0 is no limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_set_max_features(gftt_detector: *mut clv_gftt_detector, max_features: i32) -> clv_status {
    guard("setMaxFeatures", || unsafe {
        let mut gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        api::GfttDetector::set_max_features(&mut gftt_detector, max_features)?;
        Ok(())
    })
}

/// How many corners to keep; 0 is no limit.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_get_max_features(gftt_detector: *const clv_gftt_detector, result: *mut i32) -> clv_status {
    guard("getMaxFeatures", || unsafe {
        let gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        let result_ = api::GfttDetector::get_max_features(&gftt_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the part of the greatest response that a corner must exceed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_set_quality_level(gftt_detector: *mut clv_gftt_detector, qlevel: f64) -> clv_status {
    guard("setQualityLevel", || unsafe {
        let mut gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        api::GfttDetector::set_quality_level(&mut gftt_detector, qlevel)?;
        Ok(())
    })
}

/// The part of the greatest response that a corner must exceed.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_get_quality_level(gftt_detector: *const clv_gftt_detector, result: *mut f64) -> clv_status {
    guard("getQualityLevel", || unsafe {
        let gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        let result_ = api::GfttDetector::get_quality_level(&gftt_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the least distance between corners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_set_min_distance(gftt_detector: *mut clv_gftt_detector, min_distance: f64) -> clv_status {
    guard("setMinDistance", || unsafe {
        let mut gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        api::GfttDetector::set_min_distance(&mut gftt_detector, min_distance)?;
        Ok(())
    })
}

/// The least distance between corners.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_get_min_distance(gftt_detector: *const clv_gftt_detector, result: *mut f64) -> clv_status {
    guard("getMinDistance", || unsafe {
        let gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        let result_ = api::GfttDetector::get_min_distance(&gftt_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the side of the window that gradients are summed over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_set_block_size(gftt_detector: *mut clv_gftt_detector, block_size: i32) -> clv_status {
    guard("setBlockSize", || unsafe {
        let mut gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        api::GfttDetector::set_block_size(&mut gftt_detector, block_size)?;
        Ok(())
    })
}

/// The side of the window that gradients are summed over.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_get_block_size(gftt_detector: *const clv_gftt_detector, result: *mut i32) -> clv_status {
    guard("getBlockSize", || unsafe {
        let gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        let result_ = api::GfttDetector::get_block_size(&gftt_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the size of the Sobel filter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_set_gradient_size(gftt_detector: *mut clv_gftt_detector, gradient_size: i32) -> clv_status {
    guard("setGradientSize", || unsafe {
        let mut gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        api::GfttDetector::set_gradient_size(&mut gftt_detector, gradient_size)?;
        Ok(())
    })
}

/// The size of the Sobel filter.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_get_gradient_size(gftt_detector: *const clv_gftt_detector, result: *mut i32) -> clv_status {
    guard("getGradientSize", || unsafe {
        let gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        let result_ = api::GfttDetector::get_gradient_size(&gftt_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets whether the response is Harris's, and not the least eigenvalue.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_set_harris_detector(gftt_detector: *mut clv_gftt_detector, val: bool) -> clv_status {
    guard("setHarrisDetector", || unsafe {
        let mut gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        api::GfttDetector::set_harris_detector(&mut gftt_detector, val)?;
        Ok(())
    })
}

/// Whether the response is Harris's, and not the least eigenvalue.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_get_harris_detector(gftt_detector: *const clv_gftt_detector, result: *mut bool) -> clv_status {
    guard("getHarrisDetector", || unsafe {
        let gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        let result_ = api::GfttDetector::get_harris_detector(&gftt_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the weight of the squared trace in Harris's response.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_set_k(gftt_detector: *mut clv_gftt_detector, k: f64) -> clv_status {
    guard("setK", || unsafe {
        let mut gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        api::GfttDetector::set_k(&mut gftt_detector, k)?;
        Ok(())
    })
}

/// The weight of the squared trace in Harris's response.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_gftt_detector_get_k(gftt_detector: *const clv_gftt_detector, result: *mut f64) -> clv_status {
    guard("getK", || unsafe {
        let gftt_detector = locked(handle::get("gfttDetector", gftt_detector)?);
        let result_ = api::GfttDetector::get_k(&gftt_detector)?;
        put(result, result_);
        Ok(())
    })
}

/// Lists the keypoints of an image; with `mask`, those where it is not 0.
///
/// Free `*keypoints` with `clv_free`.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_detect(orb: *const clv_orb, image: *const clv_mat, keypoints: *mut *mut KeyPoint, keypoints_count: *mut usize, mask: *const clv_mat) -> clv_status {
    guard("detect", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut keypoints_ = Default::default();
        required("keypoints_count", keypoints_count)?;
        required("keypoints", keypoints)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let orb = locked(handle::get("orb", orb)?);
        api::Orb::detect(&orb, &image, &mut keypoints_, mask.as_ref())?;
        let keypoints_copy = marshal::export(&keypoints_)?;
        put(keypoints, keypoints_copy);
        put(keypoints_count, keypoints_.len());
        Ok(())
    })
}

/// Describes given keypoints: `descriptors` is CV_8UC1, with a row of 32 bytes for each.
///
/// First, on the host, those within the edge threshold are removed and the rest are put in order of their octave,
/// which is their level.
///
/// Free `*new_keypoints` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_compute(orb: *const clv_orb, image: *const clv_mat, keypoints: *const KeyPoint, keypoints_count: usize, new_keypoints: *mut *mut KeyPoint, new_keypoints_count: *mut usize, descriptors: *mut clv_mat) -> clv_status {
    guard("compute", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mut new_keypoints_ = marshal::slice("keypoints", keypoints, keypoints_count)?.to_vec();
        required("new_keypoints_count", new_keypoints_count)?;
        required("new_keypoints", new_keypoints)?;
        let descriptors = handle::get("descriptors", descriptors)?;
        let mut descriptors_ = copied(descriptors);
        let orb = locked(handle::get("orb", orb)?);
        api::Orb::compute(&orb, &image, &mut new_keypoints_, &mut descriptors_)?;
        let new_keypoints_copy = marshal::export(&new_keypoints_)?;
        put(new_keypoints, new_keypoints_copy);
        put(new_keypoints_count, new_keypoints_.len());
        store(descriptors, descriptors_);
        Ok(())
    })
}

/// Does `detect` and `compute` with one pyramid; with `useProvidedKeypoints`, `compute` alone.
///
/// `mask` may be NULL.
/// Free `*new_keypoints` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_detect_and_compute(orb: *const clv_orb, image: *const clv_mat, mask: *const clv_mat, keypoints: *const KeyPoint, keypoints_count: usize, new_keypoints: *mut *mut KeyPoint, new_keypoints_count: *mut usize, descriptors: *mut clv_mat, use_provided_keypoints: bool) -> clv_status {
    guard("detectAndCompute", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mask = handle::optional("mask", mask)?.map(copied);
        let mut new_keypoints_ = marshal::slice("keypoints", keypoints, keypoints_count)?.to_vec();
        required("new_keypoints_count", new_keypoints_count)?;
        required("new_keypoints", new_keypoints)?;
        let descriptors = handle::get("descriptors", descriptors)?;
        let mut descriptors_ = copied(descriptors);
        marshal::check_inputs(&[std::slice::from_ref(&image), mask.as_slice()])?;
        let orb = locked(handle::get("orb", orb)?);
        api::Orb::detect_and_compute(&orb, &image, mask.as_ref(), &mut new_keypoints_, &mut descriptors_, use_provided_keypoints)?;
        let new_keypoints_copy = marshal::export(&new_keypoints_)?;
        put(new_keypoints, new_keypoints_copy);
        put(new_keypoints_count, new_keypoints_.len());
        store(descriptors, descriptors_);
        Ok(())
    })
}

/// As `detect`, but the keypoints stay on the device, and the call waits only for counts.
///
/// `points` is a CV_32FC2 column of (x, y), as `calcOpticalFlowPyrLK` takes it, and `attributes` a CV_32FC4 column
/// of (size, angle, response, octave).
///
/// `attributes` may be NULL.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_detect_on_device(orb: *const clv_orb, image: *const clv_mat, points: *mut clv_mat, attributes: *mut clv_mat, mask: *const clv_mat) -> clv_status {
    guard("detectOnDevice", || unsafe {
        let image = copied(handle::get("image", image)?);
        let points = handle::get("points", points)?;
        let mut points_ = copied(points);
        let attributes = handle::optional("attributes", attributes)?;
        let mut attributes_ = attributes.map(copied);
        let mask = handle::optional("mask", mask)?.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&image), mask.as_slice()])?;
        let orb = locked(handle::get("orb", orb)?);
        api::Orb::detect_on_device(&orb, &image, &mut points_, attributes_.as_mut(), mask.as_ref())?;
        store(points, points_);
        attributes.into_iter().zip(attributes_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// As `detectOnDevice`, with the keypoints' descriptors too.
///
/// `mask` may be NULL.
/// `attributes` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_detect_and_compute_on_device(orb: *const clv_orb, image: *const clv_mat, mask: *const clv_mat, points: *mut clv_mat, descriptors: *mut clv_mat, attributes: *mut clv_mat) -> clv_status {
    guard("detectAndComputeOnDevice", || unsafe {
        let image = copied(handle::get("image", image)?);
        let mask = handle::optional("mask", mask)?.map(copied);
        let points = handle::get("points", points)?;
        let mut points_ = copied(points);
        let descriptors = handle::get("descriptors", descriptors)?;
        let mut descriptors_ = copied(descriptors);
        let attributes = handle::optional("attributes", attributes)?;
        let mut attributes_ = attributes.map(copied);
        marshal::check_inputs(&[std::slice::from_ref(&image), mask.as_slice()])?;
        let orb = locked(handle::get("orb", orb)?);
        api::Orb::detect_and_compute_on_device(&orb, &image, mask.as_ref(), &mut points_, &mut descriptors_, attributes_.as_mut())?;
        store(points, points_);
        store(descriptors, descriptors_);
        attributes.into_iter().zip(attributes_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// The bytes in a descriptor: 32.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_descriptor_size(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("descriptorSize", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::descriptor_size(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// The descriptors' type: CV_8U.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_descriptor_type(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("descriptorType", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::descriptor_type(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// The norm to match descriptors with: `NORM_HAMMING`, or `NORM_HAMMING2` if WTA_K is 3 or 4.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_default_norm(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("defaultNorm", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::default_norm(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// "Feature2D.ORB"
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_default_name(orb: *const clv_orb, result: *mut *mut c_char) -> clv_status {
    guard("getDefaultName", || unsafe {
        required("result", result)?;
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_default_name(&orb)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// Sets what ranks the keypoints: `HARRIS_SCORE` or `FAST_SCORE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_set_score_type(orb: *mut clv_orb, score_type: i32) -> clv_status {
    guard("setScoreType", || unsafe {
        let score_type = <OrbScore>::from_code("scoreType", score_type)?;
        let mut orb = locked(handle::get("orb", orb)?);
        api::Orb::set_score_type(&mut orb, score_type)?;
        Ok(())
    })
}

/// What ranks the keypoints: `HARRIS_SCORE` or `FAST_SCORE`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_score_type(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("getScoreType", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_score_type(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets how many keypoints to keep; ties at a level's cut add to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_set_max_features(orb: *mut clv_orb, max_features: i32) -> clv_status {
    guard("setMaxFeatures", || unsafe {
        let mut orb = locked(handle::get("orb", orb)?);
        api::Orb::set_max_features(&mut orb, max_features)?;
        Ok(())
    })
}

/// How many keypoints to keep; ties at a level's cut add to it.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_max_features(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("getMaxFeatures", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_max_features(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the ratio of each level's size to the next one's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_set_scale_factor(orb: *mut clv_orb, scale_factor: f64) -> clv_status {
    guard("setScaleFactor", || unsafe {
        let mut orb = locked(handle::get("orb", orb)?);
        api::Orb::set_scale_factor(&mut orb, scale_factor)?;
        Ok(())
    })
}

/// The ratio of each level's size to the next one's.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_scale_factor(orb: *const clv_orb, result: *mut f64) -> clv_status {
    guard("getScaleFactor", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_scale_factor(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the number of levels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_set_levels(orb: *mut clv_orb, levels: i32) -> clv_status {
    guard("setNLevels", || unsafe {
        let mut orb = locked(handle::get("orb", orb)?);
        api::Orb::set_levels(&mut orb, levels)?;
        Ok(())
    })
}

/// The number of levels.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_levels(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("getNLevels", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_levels(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the width of the rim of each level that has no keypoints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_set_edge_threshold(orb: *mut clv_orb, edge_threshold: i32) -> clv_status {
    guard("setEdgeThreshold", || unsafe {
        let mut orb = locked(handle::get("orb", orb)?);
        api::Orb::set_edge_threshold(&mut orb, edge_threshold)?;
        Ok(())
    })
}

/// The width of the rim of each level that has no keypoints.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_edge_threshold(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("getEdgeThreshold", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_edge_threshold(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the level that is the image itself; those before it are larger.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_set_first_level(orb: *mut clv_orb, first_level: i32) -> clv_status {
    guard("setFirstLevel", || unsafe {
        let mut orb = locked(handle::get("orb", orb)?);
        api::Orb::set_first_level(&mut orb, first_level)?;
        Ok(())
    })
}

/// The level that is the image itself; those before it are larger.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_first_level(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("getFirstLevel", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_first_level(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets how many points each part of a descriptor compares: 2, 3 or 4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_set_wta_k(orb: *mut clv_orb, wta_k: i32) -> clv_status {
    guard("setWTA_K", || unsafe {
        let mut orb = locked(handle::get("orb", orb)?);
        api::Orb::set_wta_k(&mut orb, wta_k)?;
        Ok(())
    })
}

/// How many points each part of a descriptor compares: 2, 3 or 4.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_wta_k(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("getWTA_K", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_wta_k(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the side of the patch that gives a keypoint's angle and descriptor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_set_patch_size(orb: *mut clv_orb, patch_size: i32) -> clv_status {
    guard("setPatchSize", || unsafe {
        let mut orb = locked(handle::get("orb", orb)?);
        api::Orb::set_patch_size(&mut orb, patch_size)?;
        Ok(())
    })
}

/// The side of the patch that gives a keypoint's angle and descriptor.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_patch_size(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("getPatchSize", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_patch_size(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets FAST's threshold.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_set_fast_threshold(orb: *mut clv_orb, fast_threshold: i32) -> clv_status {
    guard("setFastThreshold", || unsafe {
        let mut orb = locked(handle::get("orb", orb)?);
        api::Orb::set_fast_threshold(&mut orb, fast_threshold)?;
        Ok(())
    })
}

/// FAST's threshold.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_orb_get_fast_threshold(orb: *const clv_orb, result: *mut i32) -> clv_status {
    guard("getFastThreshold", || unsafe {
        let orb = locked(handle::get("orb", orb)?);
        let result_ = api::Orb::get_fast_threshold(&orb)?;
        put(result, result_);
        Ok(())
    })
}

/// Finds the flow from `I0` to `I1`, as CV_32FC2. If `flow` has that type and their size already, it is tried too.
///
/// The frames are CV_8UC1 and of one size, with sides from a patch's up to 32767. If they are too small for the
/// finest scale, the call picks scales and a patch as OpenCV does, but the object keeps its own. On a GPU, flow
/// passes from patch to patch over shorter distances than in OpenCV, which changes a few pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_calc(dis_optical_flow: *const clv_dis_optical_flow, i0: *const clv_mat, i1: *const clv_mat, flow: *mut clv_mat) -> clv_status {
    guard("calc", || unsafe {
        let i0 = copied(handle::get("I0", i0)?);
        let i1 = copied(handle::get("I1", i1)?);
        let flow = handle::get("flow", flow)?;
        let mut flow_ = copied(flow);
        marshal::check_inputs(&[std::slice::from_ref(&i0), std::slice::from_ref(&i1)])?;
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::calc(&dis_optical_flow, &i0, &i1, &mut flow_)?;
        store(flow, flow_);
        Ok(())
    })
}

/// Sets the last level that is searched, where 0 is the frame itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_finest_scale(dis_optical_flow: *mut clv_dis_optical_flow, val: i32) -> clv_status {
    guard("setFinestScale", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_finest_scale(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The last level that is searched, where 0 is the frame itself.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_finest_scale(dis_optical_flow: *const clv_dis_optical_flow, result: *mut i32) -> clv_status {
    guard("getFinestScale", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_finest_scale(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the coarsest level that may be searched, or -1 for no limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_coarsest_scale(dis_optical_flow: *mut clv_dis_optical_flow, val: i32) -> clv_status {
    guard("setCoarsestScale", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_coarsest_scale(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The coarsest level that may be searched, or -1 for no limit.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_coarsest_scale(dis_optical_flow: *const clv_dis_optical_flow, result: *mut i32) -> clv_status {
    guard("getCoarsestScale", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_coarsest_scale(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the side of a patch, from 2 to 32. Each size compiles a program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_patch_size(dis_optical_flow: *mut clv_dis_optical_flow, val: i32) -> clv_status {
    guard("setPatchSize", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_patch_size(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The side of a patch, from 2 to 32.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_patch_size(dis_optical_flow: *const clv_dis_optical_flow, result: *mut i32) -> clv_status {
    guard("getPatchSize", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_patch_size(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the distance between patches, which at a call must not exceed their side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_patch_stride(dis_optical_flow: *mut clv_dis_optical_flow, val: i32) -> clv_status {
    guard("setPatchStride", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_patch_stride(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The distance between patches, which at a call must not exceed their side.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_patch_stride(dis_optical_flow: *const clv_dis_optical_flow, result: *mut i32) -> clv_status {
    guard("getPatchStride", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_patch_stride(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the greatest number of steps of a patch at each level, at most 1000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_gradient_descent_iterations(dis_optical_flow: *mut clv_dis_optical_flow, val: i32) -> clv_status {
    guard("setGradientDescentIterations", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_gradient_descent_iterations(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The greatest number of steps of a patch at each level, at most 1000.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_gradient_descent_iterations(dis_optical_flow: *const clv_dis_optical_flow, result: *mut i32) -> clv_status {
    guard("getGradientDescentIterations", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_gradient_descent_iterations(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets whether patches are compared without their means, which withstands changes of light.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_use_mean_normalization(dis_optical_flow: *mut clv_dis_optical_flow, val: bool) -> clv_status {
    guard("setUseMeanNormalization", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_use_mean_normalization(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// Whether patches are compared without their means, which withstands changes of light.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_use_mean_normalization(dis_optical_flow: *const clv_dis_optical_flow, result: *mut bool) -> clv_status {
    guard("getUseMeanNormalization", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_use_mean_normalization(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets whether a patch tries the flow of its neighbours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_use_spatial_propagation(dis_optical_flow: *mut clv_dis_optical_flow, val: bool) -> clv_status {
    guard("setUseSpatialPropagation", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_use_spatial_propagation(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// Whether a patch tries the flow of its neighbours.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_use_spatial_propagation(dis_optical_flow: *const clv_dis_optical_flow, result: *mut bool) -> clv_status {
    guard("getUseSpatialPropagation", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_use_spatial_propagation(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the number of iterations of `VariationalRefinement` at each level; 0 skips it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_variational_refinement_iterations(dis_optical_flow: *mut clv_dis_optical_flow, val: i32) -> clv_status {
    guard("setVariationalRefinementIterations", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_variational_refinement_iterations(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The number of iterations of `VariationalRefinement` at each level; 0 skips it.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_variational_refinement_iterations(dis_optical_flow: *const clv_dis_optical_flow, result: *mut i32) -> clv_status {
    guard("getVariationalRefinementIterations", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_variational_refinement_iterations(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the refinement's weight of smoothness.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_variational_refinement_alpha(dis_optical_flow: *mut clv_dis_optical_flow, val: f32) -> clv_status {
    guard("setVariationalRefinementAlpha", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_variational_refinement_alpha(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The refinement's weight of smoothness.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_variational_refinement_alpha(dis_optical_flow: *const clv_dis_optical_flow, result: *mut f32) -> clv_status {
    guard("getVariationalRefinementAlpha", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_variational_refinement_alpha(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the refinement's weight of constant colour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_variational_refinement_delta(dis_optical_flow: *mut clv_dis_optical_flow, val: f32) -> clv_status {
    guard("setVariationalRefinementDelta", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_variational_refinement_delta(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The refinement's weight of constant colour.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_variational_refinement_delta(dis_optical_flow: *const clv_dis_optical_flow, result: *mut f32) -> clv_status {
    guard("getVariationalRefinementDelta", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_variational_refinement_delta(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the refinement's weight of constant gradients.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_variational_refinement_gamma(dis_optical_flow: *mut clv_dis_optical_flow, val: f32) -> clv_status {
    guard("setVariationalRefinementGamma", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_variational_refinement_gamma(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The refinement's weight of constant gradients.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_variational_refinement_gamma(dis_optical_flow: *const clv_dis_optical_flow, result: *mut f32) -> clv_status {
    guard("getVariationalRefinementGamma", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_variational_refinement_gamma(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the refinement's error below which its penalty is quadratic.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_set_variational_refinement_epsilon(dis_optical_flow: *mut clv_dis_optical_flow, val: f32) -> clv_status {
    guard("setVariationalRefinementEpsilon", || unsafe {
        let mut dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::set_variational_refinement_epsilon(&mut dis_optical_flow, val)?;
        Ok(())
    })
}

/// The refinement's error below which its penalty is quadratic.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_get_variational_refinement_epsilon(dis_optical_flow: *const clv_dis_optical_flow, result: *mut f32) -> clv_status {
    guard("getVariationalRefinementEpsilon", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        let result_ = api::DisOpticalFlow::get_variational_refinement_epsilon(&dis_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Does nothing, since the object keeps no memory between calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_dis_optical_flow_collect_garbage(dis_optical_flow: *const clv_dis_optical_flow) -> clv_status {
    guard("collectGarbage", || unsafe {
        let dis_optical_flow = locked(handle::get("disOpticalFlow", dis_optical_flow)?);
        api::DisOpticalFlow::collect_garbage(&dis_optical_flow)?;
        Ok(())
    })
}

/// Finds the flow from `I0` to `I1`, as `calcOpticalFlowFarneback` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_calc(farneback_optical_flow: *const clv_farneback_optical_flow, i0: *const clv_mat, i1: *const clv_mat, flow: *mut clv_mat) -> clv_status {
    guard("calc", || unsafe {
        let i0 = copied(handle::get("I0", i0)?);
        let i1 = copied(handle::get("I1", i1)?);
        let flow = handle::get("flow", flow)?;
        let mut flow_ = copied(flow);
        marshal::check_inputs(&[std::slice::from_ref(&i0), std::slice::from_ref(&i1)])?;
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::calc(&farneback_optical_flow, &i0, &i1, &mut flow_)?;
        store(flow, flow_);
        Ok(())
    })
}

/// Sets the greatest number of coarser levels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_set_num_levels(farneback_optical_flow: *mut clv_farneback_optical_flow, num_levels: i32) -> clv_status {
    guard("setNumLevels", || unsafe {
        let mut farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::set_num_levels(&mut farneback_optical_flow, num_levels)?;
        Ok(())
    })
}

/// The greatest number of coarser levels.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_get_num_levels(farneback_optical_flow: *const clv_farneback_optical_flow, result: *mut i32) -> clv_status {
    guard("getNumLevels", || unsafe {
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        let result_ = api::FarnebackOpticalFlow::get_num_levels(&farneback_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the size of a level, as a part of the one before.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_set_pyr_scale(farneback_optical_flow: *mut clv_farneback_optical_flow, pyr_scale: f64) -> clv_status {
    guard("setPyrScale", || unsafe {
        let mut farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::set_pyr_scale(&mut farneback_optical_flow, pyr_scale)?;
        Ok(())
    })
}

/// The size of a level, as a part of the one before.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_get_pyr_scale(farneback_optical_flow: *const clv_farneback_optical_flow, result: *mut f64) -> clv_status {
    guard("getPyrScale", || unsafe {
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        let result_ = api::FarnebackOpticalFlow::get_pyr_scale(&farneback_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the flag `fastPyramids`, which has no effect, as on OpenCV's CPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_set_fast_pyramids(farneback_optical_flow: *mut clv_farneback_optical_flow, fast_pyramids: bool) -> clv_status {
    guard("setFastPyramids", || unsafe {
        let mut farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::set_fast_pyramids(&mut farneback_optical_flow, fast_pyramids)?;
        Ok(())
    })
}

/// The flag `fastPyramids`, which has no effect, as on OpenCV's CPU.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_get_fast_pyramids(farneback_optical_flow: *const clv_farneback_optical_flow, result: *mut bool) -> clv_status {
    guard("getFastPyramids", || unsafe {
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        let result_ = api::FarnebackOpticalFlow::get_fast_pyramids(&farneback_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the side of the averaging window.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_set_win_size(farneback_optical_flow: *mut clv_farneback_optical_flow, win_size: i32) -> clv_status {
    guard("setWinSize", || unsafe {
        let mut farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::set_win_size(&mut farneback_optical_flow, win_size)?;
        Ok(())
    })
}

/// The side of the averaging window.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_get_win_size(farneback_optical_flow: *const clv_farneback_optical_flow, result: *mut i32) -> clv_status {
    guard("getWinSize", || unsafe {
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        let result_ = api::FarnebackOpticalFlow::get_win_size(&farneback_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the number of iterations at each level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_set_num_iters(farneback_optical_flow: *mut clv_farneback_optical_flow, num_iters: i32) -> clv_status {
    guard("setNumIters", || unsafe {
        let mut farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::set_num_iters(&mut farneback_optical_flow, num_iters)?;
        Ok(())
    })
}

/// The number of iterations at each level.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_get_num_iters(farneback_optical_flow: *const clv_farneback_optical_flow, result: *mut i32) -> clv_status {
    guard("getNumIters", || unsafe {
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        let result_ = api::FarnebackOpticalFlow::get_num_iters(&farneback_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the radius of the pixels to which a quadratic is fitted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_set_poly_n(farneback_optical_flow: *mut clv_farneback_optical_flow, poly_n: i32) -> clv_status {
    guard("setPolyN", || unsafe {
        let mut farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::set_poly_n(&mut farneback_optical_flow, poly_n)?;
        Ok(())
    })
}

/// The radius of the pixels to which a quadratic is fitted.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_get_poly_n(farneback_optical_flow: *const clv_farneback_optical_flow, result: *mut i32) -> clv_status {
    guard("getPolyN", || unsafe {
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        let result_ = api::FarnebackOpticalFlow::get_poly_n(&farneback_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the deviation of the Gaussian that weights a fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_set_poly_sigma(farneback_optical_flow: *mut clv_farneback_optical_flow, poly_sigma: f64) -> clv_status {
    guard("setPolySigma", || unsafe {
        let mut farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::set_poly_sigma(&mut farneback_optical_flow, poly_sigma)?;
        Ok(())
    })
}

/// The deviation of the Gaussian that weights a fit.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_get_poly_sigma(farneback_optical_flow: *const clv_farneback_optical_flow, result: *mut f64) -> clv_status {
    guard("getPolySigma", || unsafe {
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        let result_ = api::FarnebackOpticalFlow::get_poly_sigma(&farneback_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the flags.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_set_flags(farneback_optical_flow: *mut clv_farneback_optical_flow, flags: i32) -> clv_status {
    guard("setFlags", || unsafe {
        let mut farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::set_flags(&mut farneback_optical_flow, flags)?;
        Ok(())
    })
}

/// The flags.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_get_flags(farneback_optical_flow: *const clv_farneback_optical_flow, result: *mut i32) -> clv_status {
    guard("getFlags", || unsafe {
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        let result_ = api::FarnebackOpticalFlow::get_flags(&farneback_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Does nothing, since the object keeps no memory between calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_farneback_optical_flow_collect_garbage(farneback_optical_flow: *const clv_farneback_optical_flow) -> clv_status {
    guard("collectGarbage", || unsafe {
        let farneback_optical_flow = locked(handle::get("farnebackOpticalFlow", farneback_optical_flow)?);
        api::FarnebackOpticalFlow::collect_garbage(&farneback_optical_flow)?;
        Ok(())
    })
}

/// Follows points from one frame to the next, as `calcOpticalFlowPyrLK` does.
///
/// `err` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_calc(sparse_pyr_lk_optical_flow: *const clv_sparse_pyr_lk_optical_flow, prev_img: *const *const clv_mat, prev_img_count: usize, next_img: *const *const clv_mat, next_img_count: usize, prev_pts: *const clv_mat, next_pts: *mut clv_mat, status: *mut clv_mat, err: *mut clv_mat) -> clv_status {
    guard("calc", || unsafe {
        let prev_img = marshal::mats("prevImg", prev_img, prev_img_count)?;
        let next_img = marshal::mats("nextImg", next_img, next_img_count)?;
        let prev_pts = copied(handle::get("prevPts", prev_pts)?);
        let next_pts = handle::get("nextPts", next_pts)?;
        let mut next_pts_ = copied(next_pts);
        let status = handle::get("status", status)?;
        let mut status_ = copied(status);
        let err = handle::optional("err", err)?;
        let mut err_ = err.map(copied);
        marshal::check_inputs(&[prev_img.as_slice(), next_img.as_slice(), std::slice::from_ref(&prev_pts)])?;
        let sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        api::SparsePyrLkOpticalFlow::calc(&sparse_pyr_lk_optical_flow, &prev_img, &next_img, &prev_pts, &mut next_pts_, &mut status_, err_.as_mut())?;
        store(next_pts, next_pts_);
        store(status, status_);
        err.into_iter().zip(err_).for_each(|(place, mat)| store(place, mat));
        Ok(())
    })
}

/// Sets the size of the window at each level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_set_win_size(sparse_pyr_lk_optical_flow: *mut clv_sparse_pyr_lk_optical_flow, win_size: Size) -> clv_status {
    guard("setWinSize", || unsafe {
        let mut sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        api::SparsePyrLkOpticalFlow::set_win_size(&mut sparse_pyr_lk_optical_flow, win_size)?;
        Ok(())
    })
}

/// The size of the window at each level.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_get_win_size(sparse_pyr_lk_optical_flow: *const clv_sparse_pyr_lk_optical_flow, result: *mut Size) -> clv_status {
    guard("getWinSize", || unsafe {
        let sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        let result_ = api::SparsePyrLkOpticalFlow::get_win_size(&sparse_pyr_lk_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the coarsest level, where 0 is the frame itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_set_max_level(sparse_pyr_lk_optical_flow: *mut clv_sparse_pyr_lk_optical_flow, max_level: i32) -> clv_status {
    guard("setMaxLevel", || unsafe {
        let mut sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        api::SparsePyrLkOpticalFlow::set_max_level(&mut sparse_pyr_lk_optical_flow, max_level)?;
        Ok(())
    })
}

/// The coarsest level, where 0 is the frame itself.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_get_max_level(sparse_pyr_lk_optical_flow: *const clv_sparse_pyr_lk_optical_flow, result: *mut i32) -> clv_status {
    guard("getMaxLevel", || unsafe {
        let sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        let result_ = api::SparsePyrLkOpticalFlow::get_max_level(&sparse_pyr_lk_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets when the steps at a level end; there are at most 100.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_set_term_criteria(sparse_pyr_lk_optical_flow: *mut clv_sparse_pyr_lk_optical_flow, crit: TermCriteria) -> clv_status {
    guard("setTermCriteria", || unsafe {
        let mut sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        api::SparsePyrLkOpticalFlow::set_term_criteria(&mut sparse_pyr_lk_optical_flow, crit)?;
        Ok(())
    })
}

/// When the steps at a level end; there are at most 100.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_get_term_criteria(sparse_pyr_lk_optical_flow: *const clv_sparse_pyr_lk_optical_flow, result: *mut TermCriteria) -> clv_status {
    guard("getTermCriteria", || unsafe {
        let sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        let result_ = api::SparsePyrLkOpticalFlow::get_term_criteria(&sparse_pyr_lk_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the flags.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_set_flags(sparse_pyr_lk_optical_flow: *mut clv_sparse_pyr_lk_optical_flow, flags: i32) -> clv_status {
    guard("setFlags", || unsafe {
        let mut sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        api::SparsePyrLkOpticalFlow::set_flags(&mut sparse_pyr_lk_optical_flow, flags)?;
        Ok(())
    })
}

/// The flags.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_get_flags(sparse_pyr_lk_optical_flow: *const clv_sparse_pyr_lk_optical_flow, result: *mut i32) -> clv_status {
    guard("getFlags", || unsafe {
        let sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        let result_ = api::SparsePyrLkOpticalFlow::get_flags(&sparse_pyr_lk_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the least eigenvalue, for each pixel of a window, at which a point is followed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_set_min_eig_threshold(sparse_pyr_lk_optical_flow: *mut clv_sparse_pyr_lk_optical_flow, min_eig_threshold: f64) -> clv_status {
    guard("setMinEigThreshold", || unsafe {
        let mut sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        api::SparsePyrLkOpticalFlow::set_min_eig_threshold(&mut sparse_pyr_lk_optical_flow, min_eig_threshold)?;
        Ok(())
    })
}

/// The least eigenvalue, for each pixel of a window, at which a point is followed.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_sparse_pyr_lk_optical_flow_get_min_eig_threshold(sparse_pyr_lk_optical_flow: *const clv_sparse_pyr_lk_optical_flow, result: *mut f64) -> clv_status {
    guard("getMinEigThreshold", || unsafe {
        let sparse_pyr_lk_optical_flow = locked(handle::get("sparsePyrLkOpticalFlow", sparse_pyr_lk_optical_flow)?);
        let result_ = api::SparsePyrLkOpticalFlow::get_min_eig_threshold(&sparse_pyr_lk_optical_flow)?;
        put(result, result_);
        Ok(())
    })
}

/// Refines `flow`, which is CV_32FC2 and leads from `I0` to `I1`.
///
/// The frames are both CV_8UC1 or both CV_32FC1, of the flow's size. A side is at most 32767.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_calc(variational_refinement: *const clv_variational_refinement, i0: *const clv_mat, i1: *const clv_mat, flow: *mut clv_mat) -> clv_status {
    guard("calc", || unsafe {
        let i0 = copied(handle::get("I0", i0)?);
        let i1 = copied(handle::get("I1", i1)?);
        let flow = handle::get("flow", flow)?;
        let mut flow_ = copied(flow);
        marshal::check_inputs(&[std::slice::from_ref(&i0), std::slice::from_ref(&i1)])?;
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::calc(&variational_refinement, &i0, &i1, &mut flow_)?;
        store(flow, flow_);
        Ok(())
    })
}

/// The same as `calc`, for a flow in two CV_32FC1 components.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_calc_uv(variational_refinement: *const clv_variational_refinement, i0: *const clv_mat, i1: *const clv_mat, flow_u: *mut clv_mat, flow_v: *mut clv_mat) -> clv_status {
    guard("calcUV", || unsafe {
        let i0 = copied(handle::get("I0", i0)?);
        let i1 = copied(handle::get("I1", i1)?);
        let flow_u = handle::get("flow_u", flow_u)?;
        let mut flow_u_ = copied(flow_u);
        let flow_v = handle::get("flow_v", flow_v)?;
        let mut flow_v_ = copied(flow_v);
        marshal::check_inputs(&[std::slice::from_ref(&i0), std::slice::from_ref(&i1)])?;
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::calc_uv(&variational_refinement, &i0, &i1, &mut flow_u_, &mut flow_v_)?;
        store(flow_u, flow_u_);
        store(flow_v, flow_v_);
        Ok(())
    })
}

/// Sets the number of times that the weights are found anew, at most 1000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_set_fixed_point_iterations(variational_refinement: *mut clv_variational_refinement, val: i32) -> clv_status {
    guard("setFixedPointIterations", || unsafe {
        let mut variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::set_fixed_point_iterations(&mut variational_refinement, val)?;
        Ok(())
    })
}

/// The number of times that the weights are found anew, at most 1000.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_get_fixed_point_iterations(variational_refinement: *const clv_variational_refinement, result: *mut i32) -> clv_status {
    guard("getFixedPointIterations", || unsafe {
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        let result_ = api::VariationalRefinement::get_fixed_point_iterations(&variational_refinement)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the number of sweeps of over-relaxation with each set of weights, at most 1000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_set_sor_iterations(variational_refinement: *mut clv_variational_refinement, val: i32) -> clv_status {
    guard("setSorIterations", || unsafe {
        let mut variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::set_sor_iterations(&mut variational_refinement, val)?;
        Ok(())
    })
}

/// The number of sweeps of over-relaxation with each set of weights, at most 1000.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_get_sor_iterations(variational_refinement: *const clv_variational_refinement, result: *mut i32) -> clv_status {
    guard("getSorIterations", || unsafe {
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        let result_ = api::VariationalRefinement::get_sor_iterations(&variational_refinement)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the factor of over-relaxation, from 0 to 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_set_omega(variational_refinement: *mut clv_variational_refinement, val: f32) -> clv_status {
    guard("setOmega", || unsafe {
        let mut variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::set_omega(&mut variational_refinement, val)?;
        Ok(())
    })
}

/// The factor of over-relaxation, from 0 to 2.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_get_omega(variational_refinement: *const clv_variational_refinement, result: *mut f32) -> clv_status {
    guard("getOmega", || unsafe {
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        let result_ = api::VariationalRefinement::get_omega(&variational_refinement)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the weight of smoothness, from 0 to 1e9.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_set_alpha(variational_refinement: *mut clv_variational_refinement, val: f32) -> clv_status {
    guard("setAlpha", || unsafe {
        let mut variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::set_alpha(&mut variational_refinement, val)?;
        Ok(())
    })
}

/// The weight of smoothness, from 0 to 1e9.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_get_alpha(variational_refinement: *const clv_variational_refinement, result: *mut f32) -> clv_status {
    guard("getAlpha", || unsafe {
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        let result_ = api::VariationalRefinement::get_alpha(&variational_refinement)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the weight of constant colour, from 0 to 1e9.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_set_delta(variational_refinement: *mut clv_variational_refinement, val: f32) -> clv_status {
    guard("setDelta", || unsafe {
        let mut variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::set_delta(&mut variational_refinement, val)?;
        Ok(())
    })
}

/// The weight of constant colour, from 0 to 1e9.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_get_delta(variational_refinement: *const clv_variational_refinement, result: *mut f32) -> clv_status {
    guard("getDelta", || unsafe {
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        let result_ = api::VariationalRefinement::get_delta(&variational_refinement)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the weight of constant gradients, from 0 to 1e9.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_set_gamma(variational_refinement: *mut clv_variational_refinement, val: f32) -> clv_status {
    guard("setGamma", || unsafe {
        let mut variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::set_gamma(&mut variational_refinement, val)?;
        Ok(())
    })
}

/// The weight of constant gradients, from 0 to 1e9.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_get_gamma(variational_refinement: *const clv_variational_refinement, result: *mut f32) -> clv_status {
    guard("getGamma", || unsafe {
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        let result_ = api::VariationalRefinement::get_gamma(&variational_refinement)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the error below which the robust penalty is quadratic, from 1e-9 to 1e9.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_set_epsilon(variational_refinement: *mut clv_variational_refinement, val: f32) -> clv_status {
    guard("setEpsilon", || unsafe {
        let mut variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::set_epsilon(&mut variational_refinement, val)?;
        Ok(())
    })
}

/// The error below which the robust penalty is quadratic, from 1e-9 to 1e9.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_get_epsilon(variational_refinement: *const clv_variational_refinement, result: *mut f32) -> clv_status {
    guard("getEpsilon", || unsafe {
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        let result_ = api::VariationalRefinement::get_epsilon(&variational_refinement)?;
        put(result, result_);
        Ok(())
    })
}

/// Does nothing, since the object keeps no memory between calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_variational_refinement_collect_garbage(variational_refinement: *const clv_variational_refinement) -> clv_status {
    guard("collectGarbage", || unsafe {
        let variational_refinement = locked(handle::get("variationalRefinement", variational_refinement)?);
        api::VariationalRefinement::collect_garbage(&variational_refinement)?;
        Ok(())
    })
}

/// Equalises a CV_8UC1 or CV_16UC1 image.
///
/// If the tiles do not divide the image they reach past its right and bottom edges, where a view reads its parent.
/// The tiles' histograms may have 2^28 bins in all, which is 4,096 tiles of 16 bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_clahe_apply(clahe: *const clv_clahe, src: *const clv_mat, dst: *mut clv_mat) -> clv_status {
    guard("apply", || unsafe {
        let src = copied(handle::get("src", src)?);
        let dst = handle::get("dst", dst)?;
        let mut dst_ = copied(dst);
        let clahe = locked(handle::get("clahe", clahe)?);
        api::Clahe::apply(&clahe, &src, &mut dst_)?;
        store(dst, dst_);
        Ok(())
    })
}

/// Sets the greatest height of a bin, as a multiple of the mean height. 0 or less means no limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_clahe_set_clip_limit(clahe: *mut clv_clahe, clip_limit: f64) -> clv_status {
    guard("setClipLimit", || unsafe {
        let mut clahe = locked(handle::get("clahe", clahe)?);
        api::Clahe::set_clip_limit(&mut clahe, clip_limit)?;
        Ok(())
    })
}

/// The greatest height of a bin, as a multiple of the mean height.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_clahe_get_clip_limit(clahe: *const clv_clahe, result: *mut f64) -> clv_status {
    guard("getClipLimit", || unsafe {
        let clahe = locked(handle::get("clahe", clahe)?);
        let result_ = api::Clahe::get_clip_limit(&clahe)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the number of tiles across and down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_clahe_set_tiles_grid_size(clahe: *mut clv_clahe, tile_grid_size: Size) -> clv_status {
    guard("setTilesGridSize", || unsafe {
        let mut clahe = locked(handle::get("clahe", clahe)?);
        api::Clahe::set_tiles_grid_size(&mut clahe, tile_grid_size)?;
        Ok(())
    })
}

/// The number of tiles across and down.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_clahe_get_tiles_grid_size(clahe: *const clv_clahe, result: *mut Size) -> clv_status {
    guard("getTilesGridSize", || unsafe {
        let clahe = locked(handle::get("clahe", clahe)?);
        let result_ = api::Clahe::get_tiles_grid_size(&clahe)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets how many of each pixel's lowest bits are dropped. Fewer bins make 16-bit images faster.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_clahe_set_bit_shift(clahe: *mut clv_clahe, bit_shift: i32) -> clv_status {
    guard("setBitShift", || unsafe {
        let mut clahe = locked(handle::get("clahe", clahe)?);
        api::Clahe::set_bit_shift(&mut clahe, bit_shift)?;
        Ok(())
    })
}

/// How many of each pixel's lowest bits are dropped.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_clahe_get_bit_shift(clahe: *const clv_clahe, result: *mut i32) -> clv_status {
    guard("getBitShift", || unsafe {
        let clahe = locked(handle::get("clahe", clahe)?);
        let result_ = api::Clahe::get_bit_shift(&clahe)?;
        put(result, result_);
        Ok(())
    })
}

/// Does nothing, since the object keeps no memory between calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_clahe_collect_garbage(clahe: *const clv_clahe) -> clv_status {
    guard("collectGarbage", || unsafe {
        let clahe = locked(handle::get("clahe", clahe)?);
        api::Clahe::collect_garbage(&clahe)?;
        Ok(())
    })
}

/// Finds the nearest train descriptor of each query. A query that has none is left out.
///
/// `query_descriptors` may be NULL.
/// Free `*matches` with `clv_free`.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_match_given(bf_matcher: *const clv_bf_matcher, query_descriptors: *const clv_mat, train_descriptors: *const clv_mat, matches: *mut *mut DMatch, matches_count: *mut usize, mask: *const clv_mat) -> clv_status {
    guard("match", || unsafe {
        let query_descriptors = handle::optional("queryDescriptors", query_descriptors)?.map(copied);
        let train_descriptors = copied(handle::get("trainDescriptors", train_descriptors)?);
        let mut matches_ = Default::default();
        required("matches_count", matches_count)?;
        required("matches", matches)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::match_given(&bf_matcher, query_descriptors.as_ref(), &train_descriptors, &mut matches_, mask.as_ref())?;
        let matches_copy = marshal::export(&matches_)?;
        put(matches, matches_copy);
        put(matches_count, matches_.len());
        Ok(())
    })
}

/// Finds each query's nearest descriptor in the added sets. `masks` is empty or has one for each set.
///
/// `query_descriptors` may be NULL.
/// Free `*matches` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_match_added(bf_matcher: *const clv_bf_matcher, query_descriptors: *const clv_mat, matches: *mut *mut DMatch, matches_count: *mut usize, masks: *const *const clv_mat, masks_count: usize) -> clv_status {
    guard("match", || unsafe {
        let query_descriptors = handle::optional("queryDescriptors", query_descriptors)?.map(copied);
        let mut matches_ = Default::default();
        required("matches_count", matches_count)?;
        required("matches", matches)?;
        let masks = marshal::mats("masks", masks, masks_count)?;
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::match_added(&bf_matcher, query_descriptors.as_ref(), &mut matches_, &masks)?;
        let matches_copy = marshal::export(&matches_)?;
        put(matches, matches_copy);
        put(matches_count, matches_.len());
        Ok(())
    })
}

/// Lists the `k` nearest train descriptors of each query, or all if there are fewer.
///
/// `compactResult` leaves out the empty lists. With `crossCheck`, `k` must be 1.
///
/// `query_descriptors` may be NULL.
/// Row i of `*matches` runs from `(*matches_starts)[i]` up to the next start. Free both with `clv_free`.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_knn_match(bf_matcher: *const clv_bf_matcher, query_descriptors: *const clv_mat, train_descriptors: *const clv_mat, matches: *mut *mut DMatch, matches_starts: *mut *mut usize, matches_count: *mut usize, k: i32, mask: *const clv_mat, compact_result: bool) -> clv_status {
    guard("knnMatch", || unsafe {
        let query_descriptors = handle::optional("queryDescriptors", query_descriptors)?.map(copied);
        let train_descriptors = copied(handle::get("trainDescriptors", train_descriptors)?);
        let mut matches_ = Default::default();
        required("matches_starts", matches_starts)?;
        required("matches_count", matches_count)?;
        required("matches", matches)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::knn_match(&bf_matcher, query_descriptors.as_ref(), &train_descriptors, &mut matches_, k, mask.as_ref(), compact_result)?;
        let (matches_copy, matches_starts_) = marshal::export_rows(&matches_)?;
        put(matches, matches_copy);
        put(matches_starts, matches_starts_);
        put(matches_count, matches_.len());
        Ok(())
    })
}

/// Lists each query's `k` nearest descriptors in the added sets.
///
/// `query_descriptors` may be NULL.
/// Row i of `*matches` runs from `(*matches_starts)[i]` up to the next start. Free both with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_knn_match_added(bf_matcher: *const clv_bf_matcher, query_descriptors: *const clv_mat, matches: *mut *mut DMatch, matches_starts: *mut *mut usize, matches_count: *mut usize, k: i32, masks: *const *const clv_mat, masks_count: usize, compact_result: bool) -> clv_status {
    guard("knnMatch", || unsafe {
        let query_descriptors = handle::optional("queryDescriptors", query_descriptors)?.map(copied);
        let mut matches_ = Default::default();
        required("matches_starts", matches_starts)?;
        required("matches_count", matches_count)?;
        required("matches", matches)?;
        let masks = marshal::mats("masks", masks, masks_count)?;
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::knn_match_added(&bf_matcher, query_descriptors.as_ref(), &mut matches_, k, &masks, compact_result)?;
        let (matches_copy, matches_starts_) = marshal::export_rows(&matches_)?;
        put(matches, matches_copy);
        put(matches_starts, matches_starts_);
        put(matches_count, matches_.len());
        Ok(())
    })
}

/// Lists the train descriptors that are at most `maxDistance` from each query.
///
/// As in OpenCV, `compactResult` moves the empty lists to the end, and `crossCheck` has no effect.
///
/// `query_descriptors` may be NULL.
/// Row i of `*matches` runs from `(*matches_starts)[i]` up to the next start. Free both with `clv_free`.
/// `mask` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_radius_match(bf_matcher: *const clv_bf_matcher, query_descriptors: *const clv_mat, train_descriptors: *const clv_mat, matches: *mut *mut DMatch, matches_starts: *mut *mut usize, matches_count: *mut usize, max_distance: f32, mask: *const clv_mat, compact_result: bool) -> clv_status {
    guard("radiusMatch", || unsafe {
        let query_descriptors = handle::optional("queryDescriptors", query_descriptors)?.map(copied);
        let train_descriptors = copied(handle::get("trainDescriptors", train_descriptors)?);
        let mut matches_ = Default::default();
        required("matches_starts", matches_starts)?;
        required("matches_count", matches_count)?;
        required("matches", matches)?;
        let mask = handle::optional("mask", mask)?.map(copied);
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::radius_match(&bf_matcher, query_descriptors.as_ref(), &train_descriptors, &mut matches_, max_distance, mask.as_ref(), compact_result)?;
        let (matches_copy, matches_starts_) = marshal::export_rows(&matches_)?;
        put(matches, matches_copy);
        put(matches_starts, matches_starts_);
        put(matches_count, matches_.len());
        Ok(())
    })
}

/// Lists the descriptors of the added sets that are at most `maxDistance` from each query.
///
/// `query_descriptors` may be NULL.
/// Row i of `*matches` runs from `(*matches_starts)[i]` up to the next start. Free both with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_radius_match_added(bf_matcher: *const clv_bf_matcher, query_descriptors: *const clv_mat, matches: *mut *mut DMatch, matches_starts: *mut *mut usize, matches_count: *mut usize, max_distance: f32, masks: *const *const clv_mat, masks_count: usize, compact_result: bool) -> clv_status {
    guard("radiusMatch", || unsafe {
        let query_descriptors = handle::optional("queryDescriptors", query_descriptors)?.map(copied);
        let mut matches_ = Default::default();
        required("matches_starts", matches_starts)?;
        required("matches_count", matches_count)?;
        required("matches", matches)?;
        let masks = marshal::mats("masks", masks, masks_count)?;
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::radius_match_added(&bf_matcher, query_descriptors.as_ref(), &mut matches_, max_distance, &masks, compact_result)?;
        let (matches_copy, matches_starts_) = marshal::export_rows(&matches_)?;
        put(matches, matches_copy);
        put(matches_starts, matches_starts_);
        put(matches_count, matches_.len());
        Ok(())
    })
}

/// Adds train sets, whose places are the matches' `imgIdx`. A matrix on the device is shared, not copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_add(bf_matcher: *mut clv_bf_matcher, descriptors: *const *const clv_mat, descriptors_count: usize) -> clv_status {
    guard("add", || unsafe {
        let descriptors = marshal::mats("descriptors", descriptors, descriptors_count)?;
        let mut bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::add(&mut bf_matcher, &descriptors)?;
        Ok(())
    })
}

/// The added sets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_get_train_descriptors(bf_matcher: *const clv_bf_matcher, descriptors: *mut clv_mat_list) -> clv_status {
    guard("getTrainDescriptors", || unsafe {
        let descriptors = handle::get("descriptors", descriptors)?;
        let mut descriptors_ = copied(descriptors);
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::get_train_descriptors(&bf_matcher, &mut descriptors_.0)?;
        store(descriptors, descriptors_);
        Ok(())
    })
}

/// Forgets the added sets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_clear(bf_matcher: *mut clv_bf_matcher) -> clv_status {
    guard("clear", || unsafe {
        let mut bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::clear(&mut bf_matcher)?;
        Ok(())
    })
}

/// Whether no set has been added.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_empty(bf_matcher: *const clv_bf_matcher, result: *mut bool) -> clv_status {
    guard("empty", || unsafe {
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        let result_ = api::BfMatcher::empty(&bf_matcher)?;
        put(result, result_);
        Ok(())
    })
}

/// Always true.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_is_mask_supported(bf_matcher: *const clv_bf_matcher, result: *mut bool) -> clv_status {
    guard("isMaskSupported", || unsafe {
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        let result_ = api::BfMatcher::is_mask_supported(&bf_matcher)?;
        put(result, result_);
        Ok(())
    })
}

/// Does nothing, since this matcher builds no index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_train(bf_matcher: *const clv_bf_matcher) -> clv_status {
    guard("train", || unsafe {
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        api::BfMatcher::train(&bf_matcher)?;
        Ok(())
    })
}

/// A matcher with the same settings and, unless `emptyTrainData`, copies of the added sets.
///
/// Free `*result` with `clv_bf_matcher_release`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_bf_matcher_duplicate(bf_matcher: *const clv_bf_matcher, empty_train_data: bool, result: *mut *mut clv_bf_matcher) -> clv_status {
    guard("clone", || unsafe {
        required("result", result)?;
        let bf_matcher = locked(handle::get("bfMatcher", bf_matcher)?);
        let result_ = api::BfMatcher::duplicate(&bf_matcher, empty_train_data)?;
        put(result, handle::new(result_));
        Ok(())
    })
}

/// Finds the disparities of `left` against `right`: rectified CV_8UC1 images of one size, larger than a block.
///
/// With a `ddepth` of -1 or CV_16S the result counts sixteenths of a pixel. With CV_32F it counts pixels, in steps
/// of 1/256. A pixel with no match has the disparity `minDisparity - 1`. Disparities lie within -2047 to 2047.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_compute(stereo_bm: *const clv_stereo_bm, left: *const clv_mat, right: *const clv_mat, disparity: *mut clv_mat, ddepth: i32) -> clv_status {
    guard("compute", || unsafe {
        let left = copied(handle::get("left", left)?);
        let right = copied(handle::get("right", right)?);
        let disparity = handle::get("disparity", disparity)?;
        let mut disparity_ = copied(disparity);
        let ddepth = <Option<Depth>>::from_code("ddepth", ddepth)?;
        marshal::check_inputs(&[std::slice::from_ref(&left), std::slice::from_ref(&right)])?;
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::compute(&stereo_bm, &left, &right, &mut disparity_, ddepth)?;
        store(disparity, disparity_);
        Ok(())
    })
}

/// Sets the least disparity. It may be negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_min_disparity(stereo_bm: *mut clv_stereo_bm, min_disparity: i32) -> clv_status {
    guard("setMinDisparity", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_min_disparity(&mut stereo_bm, min_disparity)?;
        Ok(())
    })
}

/// The least disparity.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_min_disparity(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getMinDisparity", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_min_disparity(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the number of disparities. It is a positive multiple of 16.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_num_disparities(stereo_bm: *mut clv_stereo_bm, num_disparities: i32) -> clv_status {
    guard("setNumDisparities", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_num_disparities(&mut stereo_bm, num_disparities)?;
        Ok(())
    })
}

/// The number of disparities.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_num_disparities(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getNumDisparities", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_num_disparities(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the side of a block. It is odd, from 5 to 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_block_size(stereo_bm: *mut clv_stereo_bm, block_size: i32) -> clv_status {
    guard("setBlockSize", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_block_size(&mut stereo_bm, block_size)?;
        Ok(())
    })
}

/// The side of a block.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_block_size(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getBlockSize", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_block_size(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the most pixels in a patch of disparities that is removed as noise. 0 or less removes none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_speckle_window_size(stereo_bm: *mut clv_stereo_bm, speckle_window_size: i32) -> clv_status {
    guard("setSpeckleWindowSize", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_speckle_window_size(&mut stereo_bm, speckle_window_size)?;
        Ok(())
    })
}

/// The most pixels in a patch of disparities that is removed as noise.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_speckle_window_size(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getSpeckleWindowSize", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_speckle_window_size(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the greatest step within such a patch, in sixteenths of a pixel. If it is negative, no patch is removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_speckle_range(stereo_bm: *mut clv_stereo_bm, speckle_range: i32) -> clv_status {
    guard("setSpeckleRange", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_speckle_range(&mut stereo_bm, speckle_range)?;
        Ok(())
    })
}

/// The greatest step within such a patch, in sixteenths of a pixel.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_speckle_range(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getSpeckleRange", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_speckle_range(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the pixels by which the left-right test lets two matches differ. If it is negative, there is no test.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_disp12_max_diff(stereo_bm: *mut clv_stereo_bm, disp12_max_diff: i32) -> clv_status {
    guard("setDisp12MaxDiff", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_disp12_max_diff(&mut stereo_bm, disp12_max_diff)?;
        Ok(())
    })
}

/// The pixels by which the left-right test lets two matches differ.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_disp12_max_diff(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getDisp12MaxDiff", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_disp12_max_diff(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the kind of prefilter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_pre_filter_type(stereo_bm: *mut clv_stereo_bm, pre_filter_type: i32) -> clv_status {
    guard("setPreFilterType", || unsafe {
        let pre_filter_type = <PreFilter>::from_code("preFilterType", pre_filter_type)?;
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_pre_filter_type(&mut stereo_bm, pre_filter_type)?;
        Ok(())
    })
}

/// The kind of prefilter.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_pre_filter_type(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getPreFilterType", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_pre_filter_type(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the side of the box of the normalising prefilter. It is odd, from 5 to 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_pre_filter_size(stereo_bm: *mut clv_stereo_bm, pre_filter_size: i32) -> clv_status {
    guard("setPreFilterSize", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_pre_filter_size(&mut stereo_bm, pre_filter_size)?;
        Ok(())
    })
}

/// The side of the box of the normalising prefilter.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_pre_filter_size(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getPreFilterSize", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_pre_filter_size(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the magnitude at which the prefilter's response is cut off. It is 1 to 63.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_pre_filter_cap(stereo_bm: *mut clv_stereo_bm, pre_filter_cap: i32) -> clv_status {
    guard("setPreFilterCap", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_pre_filter_cap(&mut stereo_bm, pre_filter_cap)?;
        Ok(())
    })
}

/// The magnitude at which the prefilter's response is cut off.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_pre_filter_cap(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getPreFilterCap", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_pre_filter_cap(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the least sum of responses in a block that is matched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_texture_threshold(stereo_bm: *mut clv_stereo_bm, texture_threshold: i32) -> clv_status {
    guard("setTextureThreshold", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_texture_threshold(&mut stereo_bm, texture_threshold)?;
        Ok(())
    })
}

/// The least sum of responses in a block that is matched.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_texture_threshold(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getTextureThreshold", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_texture_threshold(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the percentage by which a match must beat all but its two neighbours. 0 turns the test off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_uniqueness_ratio(stereo_bm: *mut clv_stereo_bm, uniqueness_ratio: i32) -> clv_status {
    guard("setUniquenessRatio", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_uniqueness_ratio(&mut stereo_bm, uniqueness_ratio)?;
        Ok(())
    })
}

/// The percentage by which a match must beat all but its two neighbours.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_uniqueness_ratio(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getUniquenessRatio", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_uniqueness_ratio(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the valid part of the left image. An empty one stands for the whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_roi1(stereo_bm: *mut clv_stereo_bm, roi1: Rect) -> clv_status {
    guard("setROI1", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_roi1(&mut stereo_bm, roi1)?;
        Ok(())
    })
}

/// The valid part of the left image.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_roi1(stereo_bm: *const clv_stereo_bm, result: *mut Rect) -> clv_status {
    guard("getROI1", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_roi1(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Sets the valid part of the right image. An empty one stands for the whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_roi2(stereo_bm: *mut clv_stereo_bm, roi2: Rect) -> clv_status {
    guard("setROI2", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_roi2(&mut stereo_bm, roi2)?;
        Ok(())
    })
}

/// The valid part of the right image.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_roi2(stereo_bm: *const clv_stereo_bm, result: *mut Rect) -> clv_status {
    guard("getROI2", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_roi2(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// Does nothing, as in OpenCV.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_set_smaller_block_size(stereo_bm: *mut clv_stereo_bm, block_size: i32) -> clv_status {
    guard("setSmallerBlockSize", || unsafe {
        let mut stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        api::StereoBm::set_smaller_block_size(&mut stereo_bm, block_size)?;
        Ok(())
    })
}

/// Always 0, as in OpenCV.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_stereo_bm_get_smaller_block_size(stereo_bm: *const clv_stereo_bm, result: *mut i32) -> clv_status {
    guard("getSmallerBlockSize", || unsafe {
        let stereo_bm = locked(handle::get("stereoBm", stereo_bm)?);
        let result_ = api::StereoBm::get_smaller_block_size(&stereo_bm)?;
        put(result, result_);
        Ok(())
    })
}

/// The device's name.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_name(device: *const clv_device, result: *mut *mut c_char) -> clv_status {
    guard("name", || unsafe {
        required("result", result)?;
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::name(&device)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The name of the device's platform.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_platform_name(device: *const clv_device, result: *mut *mut c_char) -> clv_status {
    guard("platformName", || unsafe {
        required("result", result)?;
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::platform_name(&device)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The vendor's name.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_vendor_name(device: *const clv_device, result: *mut *mut c_char) -> clv_status {
    guard("vendorName", || unsafe {
        required("result", result)?;
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::vendor_name(&device)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// "OpenCL", the version that the device supports, and the vendor's remarks.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_version(device: *const clv_device, result: *mut *mut c_char) -> clv_status {
    guard("version", || unsafe {
        required("result", result)?;
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::version(&device)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The version of OpenCL C that the compiler takes.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_opencl_c_version(device: *const clv_device, result: *mut *mut c_char) -> clv_status {
    guard("OpenCL_C_Version", || unsafe {
        required("result", result)?;
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::opencl_c_version(&device)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The driver's version.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_driver_version(device: *const clv_device, result: *mut *mut c_char) -> clv_status {
    guard("driverVersion", || unsafe {
        required("result", result)?;
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::driver_version(&device)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// The 1 of OpenCL 1.2.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_device_version_major(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("deviceVersionMajor", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::device_version_major(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The 2 of OpenCL 1.2.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_device_version_minor(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("deviceVersionMinor", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::device_version_minor(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The names of the extensions, with spaces between.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_extensions(device: *const clv_device, result: *mut *mut c_char) -> clv_status {
    guard("extensions", || unsafe {
        required("result", result)?;
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::extensions(&device)?;
        let result_copy = marshal::export_text(&result_)?;
        put(result, result_copy);
        Ok(())
    })
}

/// Whether the device has the named extension.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_is_extension_supported(device: *const clv_device, extension_name: *const c_char, result: *mut bool) -> clv_status {
    guard("isExtensionSupported", || unsafe {
        let extension_name = marshal::text("extensionName", extension_name)?;
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::is_extension_supported(&device, &extension_name)?;
        put(result, result_);
        Ok(())
    })
}

/// The bits of `cl_device_type`: 2 is a CPU, 4 a GPU and 8 an accelerator.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_device_type(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("type", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::device_type(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether AMD made the device.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_is_amd(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("isAMD", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::is_amd(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether Intel made the device.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_is_intel(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("isIntel", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::is_intel(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether NVIDIA made the device.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_is_nvidia(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("isNVidia", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::is_nvidia(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether the device can take work.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_available(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("available", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::available(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether the driver can compile source.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_compiler_available(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("compilerAvailable", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::compiler_available(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether the device is little-endian.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_endian_little(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("endianLittle", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::endian_little(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether the device and the host share their memory.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_host_unified_memory(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("hostUnifiedMemory", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::host_unified_memory(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The width of a pointer.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_address_bits(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("addressBits", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::address_bits(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether kernels can use `double`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_has_fp64(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("hasFP64", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::has_fp64(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether kernels can compute in `half`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_has_fp16(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("hasFP16", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::has_fp16(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The `cl_device_fp_config` bits of `float`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_single_fp_config(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("singleFPConfig", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::single_fp_config(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The `cl_device_fp_config` bits of `double`; 0 without doubles.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_double_fp_config(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("doubleFPConfig", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::double_fp_config(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The number of compute units.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_max_compute_units(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("maxComputeUnits", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::max_compute_units(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The highest clock, in MHz.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_max_clock_frequency(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("maxClockFrequency", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::max_clock_frequency(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The most work-items in a group, after `OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE`.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_max_work_group_size(device: *const clv_device, result: *mut usize) -> clv_status {
    guard("maxWorkGroupSize", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::max_work_group_size(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The most dimensions of a launch.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_max_work_item_dims(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("maxWorkItemDims", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::max_work_item_dims(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The longest side of a work-group, for each dimension.
///
/// Free `*result` with `clv_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_max_work_item_sizes(device: *const clv_device, result: *mut *mut usize, result_count: *mut usize) -> clv_status {
    guard("maxWorkItemSizes", || unsafe {
        required("result_count", result_count)?;
        required("result", result)?;
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::max_work_item_sizes(&device)?;
        let result_copy = marshal::export(&result_)?;
        put(result, result_copy);
        put(result_count, result_.len());
        Ok(())
    })
}

/// The bytes of global memory.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_global_mem_size(device: *const clv_device, result: *mut usize) -> clv_status {
    guard("globalMemSize", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::global_mem_size(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The bytes of cache for global memory.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_global_mem_cache_size(device: *const clv_device, result: *mut usize) -> clv_status {
    guard("globalMemCacheSize", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::global_mem_cache_size(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The bytes in a line of that cache.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_global_mem_cache_line_size(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("globalMemCacheLineSize", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::global_mem_cache_line_size(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The bytes of local memory for a work-group.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_local_mem_size(device: *const clv_device, result: *mut usize) -> clv_status {
    guard("localMemSize", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::local_mem_size(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// 1 if local memory is dedicated, 2 if it is part of global memory.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_local_mem_type(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("localMemType", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::local_mem_type(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The bytes in the largest buffer, and so in the largest matrix.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_max_mem_alloc_size(device: *const clv_device, result: *mut usize) -> clv_status {
    guard("maxMemAllocSize", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::max_mem_alloc_size(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The bytes in the largest `__constant` buffer.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_max_constant_buffer_size(device: *const clv_device, result: *mut usize) -> clv_status {
    guard("maxConstantBufferSize", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::max_constant_buffer_size(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The most `__constant` parameters of a kernel.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_max_constant_args(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("maxConstantArgs", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::max_constant_args(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The most bytes in all the arguments of a kernel.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_max_parameter_size(device: *const clv_device, result: *mut usize) -> clv_status {
    guard("maxParameterSize", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::max_parameter_size(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The alignment of a buffer, in bits.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_mem_base_addr_align(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("memBaseAddrAlign", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::mem_base_addr_align(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether the device has OpenCL images.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_image_support(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("imageSupport", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::image_support(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Whether an image can share a buffer's memory.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_image_from_buffer_support(device: *const clv_device, result: *mut bool) -> clv_status {
    guard("imageFromBufferSupport", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::image_from_buffer_support(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The width of the widest image.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_image2d_max_width(device: *const clv_device, result: *mut usize) -> clv_status {
    guard("image2DMaxWidth", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::image2d_max_width(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The height of the tallest image.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_image2d_max_height(device: *const clv_device, result: *mut usize) -> clv_status {
    guard("image2DMaxHeight", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::image2d_max_height(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The preferred length of a `char` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_preferred_vector_width_char(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("preferredVectorWidthChar", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::preferred_vector_width_char(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The preferred length of a `short` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_preferred_vector_width_short(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("preferredVectorWidthShort", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::preferred_vector_width_short(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The preferred length of a `int` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_preferred_vector_width_int(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("preferredVectorWidthInt", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::preferred_vector_width_int(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The preferred length of a `long` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_preferred_vector_width_long(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("preferredVectorWidthLong", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::preferred_vector_width_long(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The preferred length of a `float` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_preferred_vector_width_float(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("preferredVectorWidthFloat", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::preferred_vector_width_float(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The preferred length of a `double` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_preferred_vector_width_double(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("preferredVectorWidthDouble", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::preferred_vector_width_double(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The preferred length of a `half` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_preferred_vector_width_half(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("preferredVectorWidthHalf", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::preferred_vector_width_half(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The native length of a `char` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_native_vector_width_char(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("nativeVectorWidthChar", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::native_vector_width_char(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The native length of a `short` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_native_vector_width_short(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("nativeVectorWidthShort", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::native_vector_width_short(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The native length of a `int` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_native_vector_width_int(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("nativeVectorWidthInt", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::native_vector_width_int(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The native length of a `long` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_native_vector_width_long(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("nativeVectorWidthLong", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::native_vector_width_long(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The native length of a `float` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_native_vector_width_float(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("nativeVectorWidthFloat", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::native_vector_width_float(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The native length of a `double` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_native_vector_width_double(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("nativeVectorWidthDouble", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::native_vector_width_double(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// The native length of a `half` vector.
///
/// `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clv_device_native_vector_width_half(device: *const clv_device, result: *mut i32) -> clv_status {
    guard("nativeVectorWidthHalf", || unsafe {
        let device = locked(handle::get("device", device)?);
        let result_ = api::Device::native_vector_width_half(&device)?;
        put(result, result_);
        Ok(())
    })
}

/// Each struct's C name, size and alignment, and its fields' offsets.
#[cfg(test)]
#[allow(clippy::type_complexity)]
pub(super) static LAYOUTS: &[(&str, usize, usize, &[(&str, usize)])] = &[
    ("clv_host_mat", size_of::<HostMat>(), align_of::<HostMat>(), &[("data", std::mem::offset_of!(HostMat, data)), ("step", std::mem::offset_of!(HostMat, step)), ("rows", std::mem::offset_of!(HostMat, rows)), ("cols", std::mem::offset_of!(HostMat, cols)), ("depth", std::mem::offset_of!(HostMat, depth)), ("channels", std::mem::offset_of!(HostMat, channels))]),
    ("clv_mat_info", size_of::<MatInfo>(), align_of::<MatInfo>(), &[("dims", std::mem::offset_of!(MatInfo, dims)), ("rows", std::mem::offset_of!(MatInfo, rows)), ("cols", std::mem::offset_of!(MatInfo, cols)), ("depth", std::mem::offset_of!(MatInfo, depth)), ("channels", std::mem::offset_of!(MatInfo, channels)), ("is_continuous", std::mem::offset_of!(MatInfo, is_continuous)), ("is_submatrix", std::mem::offset_of!(MatInfo, is_submatrix)), ("offset", std::mem::offset_of!(MatInfo, offset)), ("steps", std::mem::offset_of!(MatInfo, steps)), ("sizes", std::mem::offset_of!(MatInfo, sizes))]),
    ("clv_kernel_info", size_of::<KernelInfo>(), align_of::<KernelInfo>(), &[("work_group_size", std::mem::offset_of!(KernelInfo, work_group_size)), ("compile_work_group_size", std::mem::offset_of!(KernelInfo, compile_work_group_size)), ("preferred_work_group_size_multiple", std::mem::offset_of!(KernelInfo, preferred_work_group_size_multiple)), ("local_mem_size", std::mem::offset_of!(KernelInfo, local_mem_size)), ("private_mem_size", std::mem::offset_of!(KernelInfo, private_mem_size))]),
    ("clv_size", size_of::<Size>(), align_of::<Size>(), &[("width", std::mem::offset_of!(Size, width)), ("height", std::mem::offset_of!(Size, height))]),
    ("clv_point", size_of::<Point>(), align_of::<Point>(), &[("x", std::mem::offset_of!(Point, x)), ("y", std::mem::offset_of!(Point, y))]),
    ("clv_point2f", size_of::<Point2f>(), align_of::<Point2f>(), &[("x", std::mem::offset_of!(Point2f, x)), ("y", std::mem::offset_of!(Point2f, y))]),
    ("clv_point2d", size_of::<Point2d>(), align_of::<Point2d>(), &[("x", std::mem::offset_of!(Point2d, x)), ("y", std::mem::offset_of!(Point2d, y))]),
    ("clv_rect", size_of::<Rect>(), align_of::<Rect>(), &[("x", std::mem::offset_of!(Rect, x)), ("y", std::mem::offset_of!(Rect, y)), ("width", std::mem::offset_of!(Rect, width)), ("height", std::mem::offset_of!(Rect, height))]),
    ("clv_rotated_rect", size_of::<RotatedRect>(), align_of::<RotatedRect>(), &[("center_x", std::mem::offset_of!(RotatedRect, center_x)), ("center_y", std::mem::offset_of!(RotatedRect, center_y)), ("width", std::mem::offset_of!(RotatedRect, width)), ("height", std::mem::offset_of!(RotatedRect, height)), ("angle", std::mem::offset_of!(RotatedRect, angle))]),
    ("clv_range", size_of::<Range>(), align_of::<Range>(), &[("start", std::mem::offset_of!(Range, start)), ("end", std::mem::offset_of!(Range, end))]),
    ("clv_scalar", size_of::<Scalar>(), align_of::<Scalar>(), &[("val", std::mem::offset_of!(Scalar, val))]),
    ("clv_moments", size_of::<Moments>(), align_of::<Moments>(), &[("m00", std::mem::offset_of!(Moments, m00)), ("m10", std::mem::offset_of!(Moments, m10)), ("m01", std::mem::offset_of!(Moments, m01)), ("m20", std::mem::offset_of!(Moments, m20)), ("m11", std::mem::offset_of!(Moments, m11)), ("m02", std::mem::offset_of!(Moments, m02)), ("m30", std::mem::offset_of!(Moments, m30)), ("m21", std::mem::offset_of!(Moments, m21)), ("m12", std::mem::offset_of!(Moments, m12)), ("m03", std::mem::offset_of!(Moments, m03)), ("mu20", std::mem::offset_of!(Moments, mu20)), ("mu11", std::mem::offset_of!(Moments, mu11)), ("mu02", std::mem::offset_of!(Moments, mu02)), ("mu30", std::mem::offset_of!(Moments, mu30)), ("mu21", std::mem::offset_of!(Moments, mu21)), ("mu12", std::mem::offset_of!(Moments, mu12)), ("mu03", std::mem::offset_of!(Moments, mu03)), ("nu20", std::mem::offset_of!(Moments, nu20)), ("nu11", std::mem::offset_of!(Moments, nu11)), ("nu02", std::mem::offset_of!(Moments, nu02)), ("nu30", std::mem::offset_of!(Moments, nu30)), ("nu21", std::mem::offset_of!(Moments, nu21)), ("nu12", std::mem::offset_of!(Moments, nu12)), ("nu03", std::mem::offset_of!(Moments, nu03))]),
    ("clv_term_criteria", size_of::<TermCriteria>(), align_of::<TermCriteria>(), &[("kind", std::mem::offset_of!(TermCriteria, kind)), ("max_count", std::mem::offset_of!(TermCriteria, max_count)), ("epsilon", std::mem::offset_of!(TermCriteria, epsilon))]),
    ("clv_key_point", size_of::<KeyPoint>(), align_of::<KeyPoint>(), &[("x", std::mem::offset_of!(KeyPoint, x)), ("y", std::mem::offset_of!(KeyPoint, y)), ("size", std::mem::offset_of!(KeyPoint, size)), ("angle", std::mem::offset_of!(KeyPoint, angle)), ("response", std::mem::offset_of!(KeyPoint, response)), ("octave", std::mem::offset_of!(KeyPoint, octave)), ("class_id", std::mem::offset_of!(KeyPoint, class_id))]),
    ("clv_dmatch", size_of::<DMatch>(), align_of::<DMatch>(), &[("query_idx", std::mem::offset_of!(DMatch, query_idx)), ("train_idx", std::mem::offset_of!(DMatch, train_idx)), ("img_idx", std::mem::offset_of!(DMatch, img_idx)), ("distance", std::mem::offset_of!(DMatch, distance))]),
];
