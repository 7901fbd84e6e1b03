// Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.
#pragma once

#include "arrays.hpp"
#include "features.hpp"
#include "interfaces.hpp"
#include "lists.hpp"

namespace clv {
namespace detail {

inline clv_size to_c(const Size &from) { clv_size to; to.width = from.width; to.height = from.height; return to; }
inline Size from_c(const clv_size &from) { Size to; to.width = from.width; to.height = from.height; return to; }

inline clv_point to_c(const Point &from) { clv_point to; to.x = from.x; to.y = from.y; return to; }
inline Point from_c(const clv_point &from) { Point to; to.x = from.x; to.y = from.y; return to; }

inline clv_point2f to_c(const Point2f &from) { clv_point2f to; to.x = from.x; to.y = from.y; return to; }
inline Point2f from_c(const clv_point2f &from) { Point2f to; to.x = from.x; to.y = from.y; return to; }

inline clv_point2d to_c(const Point2d &from) { clv_point2d to; to.x = from.x; to.y = from.y; return to; }
inline Point2d from_c(const clv_point2d &from) { Point2d to; to.x = from.x; to.y = from.y; return to; }

inline clv_rect to_c(const Rect &from) { clv_rect to; to.x = from.x; to.y = from.y; to.width = from.width; to.height = from.height; return to; }
inline Rect from_c(const clv_rect &from) { Rect to; to.x = from.x; to.y = from.y; to.width = from.width; to.height = from.height; return to; }

inline clv_rotated_rect to_c(const RotatedRect &from) { clv_rotated_rect to; to.center_x = from.center.x; to.center_y = from.center.y; to.width = from.size.width; to.height = from.size.height; to.angle = from.angle; return to; }
inline RotatedRect from_c(const clv_rotated_rect &from) { RotatedRect to; to.center.x = from.center_x; to.center.y = from.center_y; to.size.width = from.width; to.size.height = from.height; to.angle = from.angle; return to; }

inline clv_range to_c(const Range &from) { clv_range to; to.start = from.start; to.end = from.end; return to; }
inline Range from_c(const clv_range &from) { Range to; to.start = from.start; to.end = from.end; return to; }

inline clv_scalar to_c(const Scalar &from) { clv_scalar to; to.val[0] = from.val[0]; to.val[1] = from.val[1]; to.val[2] = from.val[2]; to.val[3] = from.val[3]; return to; }
inline Scalar from_c(const clv_scalar &from) { Scalar to; to.val[0] = from.val[0]; to.val[1] = from.val[1]; to.val[2] = from.val[2]; to.val[3] = from.val[3]; return to; }

inline clv_moments to_c(const Moments &from) { clv_moments to; to.m00 = from.m00; to.m10 = from.m10; to.m01 = from.m01; to.m20 = from.m20; to.m11 = from.m11; to.m02 = from.m02; to.m30 = from.m30; to.m21 = from.m21; to.m12 = from.m12; to.m03 = from.m03; to.mu20 = from.mu20; to.mu11 = from.mu11; to.mu02 = from.mu02; to.mu30 = from.mu30; to.mu21 = from.mu21; to.mu12 = from.mu12; to.mu03 = from.mu03; to.nu20 = from.nu20; to.nu11 = from.nu11; to.nu02 = from.nu02; to.nu30 = from.nu30; to.nu21 = from.nu21; to.nu12 = from.nu12; to.nu03 = from.nu03; return to; }
inline Moments from_c(const clv_moments &from) { Moments to; to.m00 = from.m00; to.m10 = from.m10; to.m01 = from.m01; to.m20 = from.m20; to.m11 = from.m11; to.m02 = from.m02; to.m30 = from.m30; to.m21 = from.m21; to.m12 = from.m12; to.m03 = from.m03; to.mu20 = from.mu20; to.mu11 = from.mu11; to.mu02 = from.mu02; to.mu30 = from.mu30; to.mu21 = from.mu21; to.mu12 = from.mu12; to.mu03 = from.mu03; to.nu20 = from.nu20; to.nu11 = from.nu11; to.nu02 = from.nu02; to.nu30 = from.nu30; to.nu21 = from.nu21; to.nu12 = from.nu12; to.nu03 = from.nu03; return to; }

inline clv_term_criteria to_c(const TermCriteria &from) { clv_term_criteria to; to.kind = from.type; to.max_count = from.maxCount; to.epsilon = from.epsilon; return to; }
inline TermCriteria from_c(const clv_term_criteria &from) { TermCriteria to; to.type = from.kind; to.maxCount = from.max_count; to.epsilon = from.epsilon; return to; }

inline clv_key_point to_c(const KeyPoint &from) { clv_key_point to; to.x = from.pt.x; to.y = from.pt.y; to.size = from.size; to.angle = from.angle; to.response = from.response; to.octave = from.octave; to.class_id = from.class_id; return to; }
inline KeyPoint from_c(const clv_key_point &from) { KeyPoint to; to.pt.x = from.x; to.pt.y = from.y; to.size = from.size; to.angle = from.angle; to.response = from.response; to.octave = from.octave; to.class_id = from.class_id; return to; }

inline clv_dmatch to_c(const DMatch &from) { clv_dmatch to; to.query_idx = from.queryIdx; to.train_idx = from.trainIdx; to.img_idx = from.imgIdx; to.distance = from.distance; return to; }
inline DMatch from_c(const clv_dmatch &from) { DMatch to; to.queryIdx = from.query_idx; to.trainIdx = from.train_idx; to.imgIdx = from.img_idx; to.distance = from.distance; return to; }

}  // namespace detail

/// Models each pixel's background by samples of its past: it is background if enough of them are near.
///
/// Samples are taken at pseudo-random moments. They are the same on every run, but are not OpenCV's.
class BackgroundSubtractorKNN : public BackgroundSubtractor, public detail::Shared<clv_knn, clv_knn_release> {
public:
    using Shared::Shared;

    /// Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.
    ///
    /// Frames are CV_8U with any number of channels, and all of one size and type. A `learningRate` of 0
    /// learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
    /// 2^32 samples.
    void apply(InputArray image, OutputArray fgmask, double learningRate = -1.0) {
        detail::Input image_("apply: image", image, false);
        detail::Output fgmask_("apply: fgmask", fgmask, false, false);
        detail::check(clv_knn_apply(c_handle(), image_, fgmask_, learningRate));
        fgmask_.commit();
    }

    /// The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground. As in OpenCV, they are
    /// still learnt.
    void apply(InputArray image, InputArray knownForegroundMask, OutputArray fgmask, double learningRate = -1.0) {
        detail::Input image_("apply: image", image, false);
        detail::Input knownForegroundMask_("apply: knownForegroundMask", knownForegroundMask, false);
        detail::Output fgmask_("apply: fgmask", fgmask, false, false);
        detail::check(clv_knn_apply_with_known_foreground(c_handle(), image_, knownForegroundMask_, fgmask_, learningRate));
        fgmask_.commit();
    }

    /// A sample of each pixel's background, or black where there is none yet. It is empty before the first frame.
    void getBackgroundImage(OutputArray backgroundImage) const {
        detail::Output backgroundImage_("getBackgroundImage: backgroundImage", backgroundImage, false, false);
        detail::check(clv_knn_get_background_image(c_handle(), backgroundImage_));
        backgroundImage_.commit();
    }

    /// Sets the number of frames that the automatic learning rate comes to remember.
    void setHistory(int history) {
        detail::check(clv_knn_set_history(c_handle(), history));
    }

    /// The number of frames that the automatic learning rate comes to remember.
    int getHistory() const {
        int32_t result{};
        detail::check(clv_knn_get_history(c_handle(), &result));
        return result;
    }

    /// Sets whether shadows get a label of their own.
    void setDetectShadows(bool detectShadows) {
        detail::check(clv_knn_set_detect_shadows(c_handle(), detectShadows));
    }

    /// Whether shadows get a label of their own.
    bool getDetectShadows() const {
        bool result{};
        detail::check(clv_knn_get_detect_shadows(c_handle(), &result));
        return result;
    }

    /// Sets the label of a shadow.
    void setShadowValue(int value) {
        detail::check(clv_knn_set_shadow_value(c_handle(), value));
    }

    /// The label of a shadow.
    int getShadowValue() const {
        int32_t result{};
        detail::check(clv_knn_get_shadow_value(c_handle(), &result));
        return result;
    }

    /// Sets the least part of the background's brightness that a shadow has.
    void setShadowThreshold(double threshold) {
        detail::check(clv_knn_set_shadow_threshold(c_handle(), threshold));
    }

    /// The least part of the background's brightness that a shadow has.
    double getShadowThreshold() const {
        double result{};
        detail::check(clv_knn_get_shadow_threshold(c_handle(), &result));
        return result;
    }

    /// Sets the number of samples of each of the three ages. It is 1 to 255, and a change starts a new model.
    void setNSamples(int _nN) {
        detail::check(clv_knn_set_n_samples(c_handle(), _nN));
    }

    /// The number of samples of each of the three ages.
    int getNSamples() const {
        int32_t result{};
        detail::check(clv_knn_get_n_samples(c_handle(), &result));
        return result;
    }

    /// Sets how many samples must be near a pixel of the background.
    void setkNNSamples(int _nkNN) {
        detail::check(clv_knn_set_knn_samples(c_handle(), _nkNN));
    }

    /// How many samples must be near a pixel of the background.
    int getkNNSamples() const {
        int32_t result{};
        detail::check(clv_knn_get_knn_samples(c_handle(), &result));
        return result;
    }

    /// Sets the squared distance within which a sample is near.
    void setDist2Threshold(double dist2Threshold) {
        detail::check(clv_knn_set_dist2_threshold(c_handle(), dist2Threshold));
    }

    /// The squared distance within which a sample is near.
    double getDist2Threshold() const {
        double result{};
        detail::check(clv_knn_get_dist2_threshold(c_handle(), &result));
        return result;
    }
};

/// Models each pixel's background as a mixture of Gaussians, and adapts their number.
class BackgroundSubtractorMOG2 : public BackgroundSubtractor, public detail::Shared<clv_mog2, clv_mog2_release> {
public:
    using Shared::Shared;

    /// Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.
    ///
    /// Frames have any channels and any depth but CV_16F, and all have one size and type. A `learningRate` of 0
    /// learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
    /// 2^32 modes.
    void apply(InputArray image, OutputArray fgmask, double learningRate = -1.0) {
        detail::Input image_("apply: image", image, false);
        detail::Output fgmask_("apply: fgmask", fgmask, false, false);
        detail::check(clv_mog2_apply(c_handle(), image_, fgmask_, learningRate));
        fgmask_.commit();
    }

    /// The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground and are not learnt.
    void apply(InputArray image, InputArray knownForegroundMask, OutputArray fgmask, double learningRate = -1.0) {
        detail::Input image_("apply: image", image, false);
        detail::Input knownForegroundMask_("apply: knownForegroundMask", knownForegroundMask, false);
        detail::Output fgmask_("apply: fgmask", fgmask, false, false);
        detail::check(clv_mog2_apply_with_known_foreground(c_handle(), image_, knownForegroundMask_, fgmask_, learningRate));
        fgmask_.commit();
    }

    /// The weighted mean of each pixel's background modes, in the frames' type. It is empty before the first frame.
    void getBackgroundImage(OutputArray backgroundImage) const {
        detail::Output backgroundImage_("getBackgroundImage: backgroundImage", backgroundImage, false, false);
        detail::check(clv_mog2_get_background_image(c_handle(), backgroundImage_));
        backgroundImage_.commit();
    }

    /// Sets the number of frames that the automatic learning rate comes to remember.
    void setHistory(int history) {
        detail::check(clv_mog2_set_history(c_handle(), history));
    }

    /// The number of frames that the automatic learning rate comes to remember.
    int getHistory() const {
        int32_t result{};
        detail::check(clv_mog2_get_history(c_handle(), &result));
        return result;
    }

    /// Sets whether shadows get a label of their own.
    void setDetectShadows(bool detectShadows) {
        detail::check(clv_mog2_set_detect_shadows(c_handle(), detectShadows));
    }

    /// Whether shadows get a label of their own.
    bool getDetectShadows() const {
        bool result{};
        detail::check(clv_mog2_get_detect_shadows(c_handle(), &result));
        return result;
    }

    /// Sets the label of a shadow.
    void setShadowValue(int value) {
        detail::check(clv_mog2_set_shadow_value(c_handle(), value));
    }

    /// The label of a shadow.
    int getShadowValue() const {
        int32_t result{};
        detail::check(clv_mog2_get_shadow_value(c_handle(), &result));
        return result;
    }

    /// Sets the least part of the background's brightness that a shadow has.
    void setShadowThreshold(double threshold) {
        detail::check(clv_mog2_set_shadow_threshold(c_handle(), threshold));
    }

    /// The least part of the background's brightness that a shadow has.
    double getShadowThreshold() const {
        double result{};
        detail::check(clv_mog2_get_shadow_threshold(c_handle(), &result));
        return result;
    }

    /// Sets the most modes that a pixel has. It is 1 to 255, and a change starts a new model.
    void setNMixtures(int nmixtures) {
        detail::check(clv_mog2_set_n_mixtures(c_handle(), nmixtures));
    }

    /// The most modes that a pixel has.
    int getNMixtures() const {
        int32_t result{};
        detail::check(clv_mog2_get_n_mixtures(c_handle(), &result));
        return result;
    }

    /// Sets the weight of the modes that make up the background.
    void setBackgroundRatio(double ratio) {
        detail::check(clv_mog2_set_background_ratio(c_handle(), ratio));
    }

    /// The weight of the modes that make up the background.
    double getBackgroundRatio() const {
        double result{};
        detail::check(clv_mog2_get_background_ratio(c_handle(), &result));
        return result;
    }

    /// Sets the squared distance, in variances, within which a pixel is background.
    void setVarThreshold(double varThreshold) {
        detail::check(clv_mog2_set_var_threshold(c_handle(), varThreshold));
    }

    /// The squared distance, in variances, within which a pixel is background.
    double getVarThreshold() const {
        double result{};
        detail::check(clv_mog2_get_var_threshold(c_handle(), &result));
        return result;
    }

    /// Sets the squared distance, in variances, within which a pixel joins a mode.
    void setVarThresholdGen(double varThresholdGen) {
        detail::check(clv_mog2_set_var_threshold_gen(c_handle(), varThresholdGen));
    }

    /// The squared distance, in variances, within which a pixel joins a mode.
    double getVarThresholdGen() const {
        double result{};
        detail::check(clv_mog2_get_var_threshold_gen(c_handle(), &result));
        return result;
    }

    /// Sets the variance of a new mode.
    void setVarInit(double varInit) {
        detail::check(clv_mog2_set_var_init(c_handle(), varInit));
    }

    /// The variance of a new mode.
    double getVarInit() const {
        double result{};
        detail::check(clv_mog2_get_var_init(c_handle(), &result));
        return result;
    }

    /// Sets the least variance of a mode.
    void setVarMin(double varMin) {
        detail::check(clv_mog2_set_var_min(c_handle(), varMin));
    }

    /// The least variance of a mode.
    double getVarMin() const {
        double result{};
        detail::check(clv_mog2_get_var_min(c_handle(), &result));
        return result;
    }

    /// Sets the greatest variance of a mode.
    void setVarMax(double varMax) {
        detail::check(clv_mog2_set_var_max(c_handle(), varMax));
    }

    /// The greatest variance of a mode.
    double getVarMax() const {
        double result{};
        detail::check(clv_mog2_get_var_max(c_handle(), &result));
        return result;
    }

    /// Sets the part of the frames that a mode must match to last.
    void setComplexityReductionThreshold(double ct) {
        detail::check(clv_mog2_set_complexity_reduction_threshold(c_handle(), ct));
    }

    /// The part of the frames that a mode must match to last.
    double getComplexityReductionThreshold() const {
        double result{};
        detail::check(clv_mog2_get_complexity_reduction_threshold(c_handle(), &result));
        return result;
    }
};

/// Finds objects with a trained cascade of Haar or LBP features.
class CascadeClassifier : public detail::Shared<clv_cascade_classifier, clv_cascade_classifier_release> {
public:
    using Shared::Shared;

    /// Makes a classifier with no model yet.
    explicit CascadeClassifier() {
        clv_cascade_classifier *result{};
        detail::check(clv_create_cascade_classifier(&result));
        Shared::operator=(Shared(result));
    }

    /// Makes a classifier from a model file, as `load` does.
    explicit CascadeClassifier(const String &filename) {
        clv_cascade_classifier *result{};
        detail::check(clv_load_cascade_classifier(filename.c_str(), &result));
        Shared::operator=(Shared(result));
    }

    /// Loads a cascade in OpenCV's current or old format, as XML, YAML or JSON, and returns true.
    ///
    /// A missing or faulty file is an error that names the line and the cause, and keeps the model as it was. A file
    /// may have 32 MiB and 1,048,576 elements, nested 32 deep. The window's sides are 3 to 256.
    bool load(const String &filename) {
        bool result{};
        detail::check(clv_cascade_classifier_load(c_handle(), filename.c_str(), &result));
        return result;
    }

    /// The same for a file's contents.
    bool loadFromMemory(const std::vector<uint8_t> &contents) {
        auto contents_ = detail::map(contents, [](auto item) { return item; });
        bool result{};
        detail::check(clv_cascade_classifier_load_from_memory(c_handle(), contents_.data(), contents_.size(), &result));
        return result;
    }

    /// Whether no model is loaded.
    bool empty() const {
        bool result{};
        detail::check(clv_cascade_classifier_empty(c_handle(), &result));
        return result;
    }

    /// The size of the least object that the model can find.
    Size getOriginalWindowSize() const {
        clv_size result{};
        detail::check(clv_cascade_classifier_get_original_window_size(c_handle(), &result));
        return detail::from_c(result);
    }

    /// 0 for Haar features and 1 for LBP.
    int getFeatureType() const {
        int32_t result{};
        detail::check(clv_cascade_classifier_get_feature_type(c_handle(), &result));
        return result;
    }

    /// Finds the objects in a CV_8U image, which is gray, BGR or BGRA and has at most 2^28 pixels.
    ///
    /// The window grows by `scaleFactor`, in at most 10,000 steps, from `minSize` to `maxSize`; a `maxSize` of 0 is no
    /// limit. An object needs more than `minNeighbors` similar windows, and 0 gives every window. `flags` has no
    /// effect. The call waits for the device, and the host groups the windows. Their order is the same on every run.
    void detectMultiScale(InputArray image, detail::OutList<Rect> objects, double scaleFactor = 1.1, int minNeighbors = 3, int flags = 0, Size minSize = Size(0, 0), Size maxSize = Size(0, 0)) const {
        detail::Input image_("detectMultiScale: image", image, false);
        detail::List<clv_rect> objects_{};
        detail::check(clv_cascade_classifier_detect_multi_scale(c_handle(), image_, &objects_.items, &objects_.count, scaleFactor, minNeighbors, flags, detail::to_c(minSize), detail::to_c(maxSize)));
        objects = detail::map(objects_, [](auto item) { return detail::from_c(item); });
    }

    /// The same, with the number of windows behind each object.
    void detectMultiScale(InputArray image, detail::OutList<Rect> objects, std::vector<int> &numDetections, double scaleFactor = 1.1, int minNeighbors = 3, int flags = 0, Size minSize = Size(0, 0), Size maxSize = Size(0, 0)) const {
        detail::Input image_("detectMultiScale: image", image, false);
        detail::List<clv_rect> objects_{};
        detail::List<int32_t> numDetections_{};
        detail::check(clv_cascade_classifier_detect_multi_scale2(c_handle(), image_, &objects_.items, &objects_.count, &numDetections_.items, &numDetections_.count, scaleFactor, minNeighbors, flags, detail::to_c(minSize), detail::to_c(maxSize)));
        objects = detail::map(objects_, [](auto item) { return detail::from_c(item); });
        numDetections = detail::map(numDetections_, [](auto item) { return item; });
    }

    /// The same, with the stages that each object passed, which is all of them, and its windows' greatest sum in the
    /// last. Without `outputRejectLevels` those two lists are empty.
    void detectMultiScale(InputArray image, detail::OutList<Rect> objects, std::vector<int> &rejectLevels, std::vector<double> &levelWeights, double scaleFactor = 1.1, int minNeighbors = 3, int flags = 0, Size minSize = Size(0, 0), Size maxSize = Size(0, 0), bool outputRejectLevels = false) const {
        detail::Input image_("detectMultiScale: image", image, false);
        detail::List<clv_rect> objects_{};
        detail::List<int32_t> rejectLevels_{};
        detail::List<double> levelWeights_{};
        detail::check(clv_cascade_classifier_detect_multi_scale3(c_handle(), image_, &objects_.items, &objects_.count, &rejectLevels_.items, &rejectLevels_.count, &levelWeights_.items, &levelWeights_.count, scaleFactor, minNeighbors, flags, detail::to_c(minSize), detail::to_c(maxSize), outputRejectLevels));
        objects = detail::map(objects_, [](auto item) { return detail::from_c(item); });
        rejectLevels = detail::map(rejectLevels_, [](auto item) { return item; });
        levelWeights = detail::map(levelWeights_, [](auto item) { return item; });
    }
};

/// Histograms of oriented gradients, and a linear detector over them.
///
/// Images are CV_8UC1 or CV_8UC3, of at most 2^28 pixels with their padding, which reflects them. In colour a pixel
/// takes its strongest channel. Calls return host data, and so wait for the device.
class HOGDescriptor : public detail::Shared<clv_hog_descriptor, clv_hog_descriptor_release> {
public:
    using Shared::Shared;
    static constexpr int L2Hys = HOGDescriptor_L2Hys;
    static constexpr int DEFAULT_NLEVELS = HOGDescriptor_DEFAULT_NLEVELS;

    /// Makes the descriptor of Dalal and Triggs: a 64x128 window, 16x16 blocks 8 apart, 8x8 cells, 9 bins, and gamma.
    explicit HOGDescriptor() {
        clv_hog_descriptor *result{};
        detail::check(clv_create_default_hog_descriptor(&result));
        Shared::operator=(Shared(result));
    }

    /// Makes a descriptor of any layout.
    ///
    /// A block is whole cells, and the window is a block plus whole strides. Sides are at most 4096, bins 256 and the
    /// descriptor 2^20 values. A `_winSigma` of 0 or less means an eighth of a block's width plus its height.
    explicit HOGDescriptor(Size _winSize, Size _blockSize, Size _blockStride, Size _cellSize, int _nbins, int _derivAperture = 1, double _winSigma = -1, int _histogramNormType = HOGDescriptor_L2Hys, double _L2HysThreshold = 0.2, bool _gammaCorrection = false, int _nlevels = HOGDescriptor_DEFAULT_NLEVELS, bool _signedGradient = false) {
        clv_hog_descriptor *result{};
        detail::check(clv_create_hog_descriptor(detail::to_c(_winSize), detail::to_c(_blockSize), detail::to_c(_blockStride), detail::to_c(_cellSize), _nbins, _derivAperture, _winSigma, _histogramNormType, _L2HysThreshold, _gammaCorrection, _nlevels, _signedGradient, &result));
        Shared::operator=(Shared(result));
    }

    /// Makes a descriptor from a file, as `load` does.
    explicit HOGDescriptor(const String &filename) {
        clv_hog_descriptor *result{};
        detail::check(clv_load_hog_descriptor(filename.c_str(), &result));
        Shared::operator=(Shared(result));
    }

    /// OpenCV's detector of upright people, for the default descriptor with its 64x128 window.
    static std::vector<float> getDefaultPeopleDetector() {
        detail::List<float> result{};
        detail::check(clv_hog_default_people_detector(&result.items, &result.count));
        return detail::map(result, [](auto item) { return item; });
    }

    /// OpenCV's detector that was trained on Daimler's pedestrians, for a 48x96 window.
    static std::vector<float> getDaimlerPeopleDetector() {
        detail::List<float> result{};
        detail::check(clv_hog_daimler_people_detector(&result.items, &result.count));
        return detail::map(result, [](auto item) { return item; });
    }

    /// The descriptors of the windows at `locations`, or with none given of all in row order, one after another.
    ///
    /// A `winStride` of 0 means a cell. A location at which the window leaves the padded image gives zeros. A view
    /// reads its parent. There may be 2^30 values in all.
    void compute(InputArray img, std::vector<float> &descriptors, Size winStride = Size(0, 0), Size padding = Size(0, 0), const detail::Items<Point> &locations = {}) const {
        detail::Input img_("compute: img", img, false);
        detail::List<float> descriptors_{};
        auto locations_ = detail::map(locations, [](auto item) { return detail::to_c(item); });
        detail::check(clv_hog_descriptor_compute(c_handle(), img_, &descriptors_.items, &descriptors_.count, detail::to_c(winStride), detail::to_c(padding), locations_.data(), locations_.size()));
        descriptors = detail::map(descriptors_, [](auto item) { return item; });
    }

    /// The corners and the scores of the windows that score at least `hitThreshold`, among those of `compute`.
    void detect(InputArray img, detail::OutList<Point> foundLocations, std::vector<double> &weights, double hitThreshold = 0, Size winStride = Size(0, 0), Size padding = Size(0, 0), const detail::Items<Point> &searchLocations = {}) const {
        detail::Input img_("detect: img", img, false);
        detail::List<clv_point> foundLocations_{};
        detail::List<double> weights_{};
        auto searchLocations_ = detail::map(searchLocations, [](auto item) { return detail::to_c(item); });
        detail::check(clv_hog_descriptor_detect(c_handle(), img_, &foundLocations_.items, &foundLocations_.count, &weights_.items, &weights_.count, hitThreshold, detail::to_c(winStride), detail::to_c(padding), searchLocations_.data(), searchLocations_.size()));
        foundLocations = detail::map(foundLocations_, [](auto item) { return detail::from_c(item); });
        weights = detail::map(weights_, [](auto item) { return item; });
    }

    /// The same, with no scores.
    void detect(InputArray img, detail::OutList<Point> foundLocations, double hitThreshold = 0, Size winStride = Size(0, 0), Size padding = Size(0, 0), const detail::Items<Point> &searchLocations = {}) const {
        detail::Input img_("detect: img", img, false);
        detail::List<clv_point> foundLocations_{};
        auto searchLocations_ = detail::map(searchLocations, [](auto item) { return detail::to_c(item); });
        detail::check(clv_hog_descriptor_detect_plain(c_handle(), img_, &foundLocations_.items, &foundLocations_.count, hitThreshold, detail::to_c(winStride), detail::to_c(padding), searchLocations_.data(), searchLocations_.size()));
        foundLocations = detail::map(foundLocations_, [](auto item) { return detail::from_c(item); });
    }

    /// Finds objects at up to `nlevels` scales, each `scale` times the one before, and at most 10,000.
    ///
    /// A `winStride` of 0 means the blocks' stride. The host groups the windows: an object needs more than
    /// `groupThreshold` similar ones and has their best score, and 0 gives every window. With `useMeanshiftGrouping` an
    /// object is a peak of their density, of a height over `groupThreshold`; that takes at most 10,000 windows.
    void detectMultiScale(InputArray img, detail::OutList<Rect> foundLocations, std::vector<double> &foundWeights, double hitThreshold = 0, Size winStride = Size(0, 0), Size padding = Size(0, 0), double scale = 1.05, double groupThreshold = 2.0, bool useMeanshiftGrouping = false) const {
        detail::Input img_("detectMultiScale: img", img, false);
        detail::List<clv_rect> foundLocations_{};
        detail::List<double> foundWeights_{};
        detail::check(clv_hog_descriptor_detect_multi_scale(c_handle(), img_, &foundLocations_.items, &foundLocations_.count, &foundWeights_.items, &foundWeights_.count, hitThreshold, detail::to_c(winStride), detail::to_c(padding), scale, groupThreshold, useMeanshiftGrouping));
        foundLocations = detail::map(foundLocations_, [](auto item) { return detail::from_c(item); });
        foundWeights = detail::map(foundWeights_, [](auto item) { return item; });
    }

    /// The same, with no scores.
    void detectMultiScale(InputArray img, detail::OutList<Rect> foundLocations, double hitThreshold = 0, Size winStride = Size(0, 0), Size padding = Size(0, 0), double scale = 1.05, double groupThreshold = 2.0, bool useMeanshiftGrouping = false) const {
        detail::Input img_("detectMultiScale: img", img, false);
        detail::List<clv_rect> foundLocations_{};
        detail::check(clv_hog_descriptor_detect_multi_scale_plain(c_handle(), img_, &foundLocations_.items, &foundLocations_.count, hitThreshold, detail::to_c(winStride), detail::to_c(padding), scale, groupThreshold, useMeanshiftGrouping));
        foundLocations = detail::map(foundLocations_, [](auto item) { return detail::from_c(item); });
    }

    /// Sets the detector: a weight for each value of a descriptor, and optionally a bias. With none, nothing is found.
    void setSVMDetector(InputArray svmdetector) {
        detail::Coefficients svmdetector_("setSVMDetector: svmdetector", svmdetector);
        detail::check(clv_hog_descriptor_set_svm_detector(c_handle(), svmdetector_));
    }

    /// Loads the object `objname`, or the first, from an XML, YAML or JSON file that OpenCV saved, and returns true.
    ///
    /// A missing or faulty file is an error that names the line and the cause, and keeps the descriptor as it was. A
    /// file may have 32 MiB and 1,048,576 elements, nested 32 deep.
    bool load(const String &filename, const String &objname = "") {
        bool result{};
        detail::check(clv_hog_descriptor_load(c_handle(), filename.c_str(), objname.c_str(), &result));
        return result;
    }

    /// The same for a file's contents.
    bool loadFromMemory(const std::vector<uint8_t> &contents, const String &objname = "") {
        auto contents_ = detail::map(contents, [](auto item) { return item; });
        bool result{};
        detail::check(clv_hog_descriptor_load_from_memory(c_handle(), contents_.data(), contents_.size(), objname.c_str(), &result));
        return result;
    }

    /// The number of values in one window's descriptor.
    size_t getDescriptorSize() const {
        size_t result{};
        detail::check(clv_hog_descriptor_get_descriptor_size(c_handle(), &result));
        return result;
    }

    /// The deviation of the Gaussian that weighs a block's pixels.
    double getWinSigma() const {
        double result{};
        detail::check(clv_hog_descriptor_get_win_sigma(c_handle(), &result));
        return result;
    }

    /// The window's size.
    Size winSize() const {
        clv_size result{};
        detail::check(clv_hog_descriptor_win_size(c_handle(), &result));
        return detail::from_c(result);
    }

    /// A block's size.
    Size blockSize() const {
        clv_size result{};
        detail::check(clv_hog_descriptor_block_size(c_handle(), &result));
        return detail::from_c(result);
    }

    /// The step from one block of a window to the next.
    Size blockStride() const {
        clv_size result{};
        detail::check(clv_hog_descriptor_block_stride(c_handle(), &result));
        return detail::from_c(result);
    }

    /// A cell's size.
    Size cellSize() const {
        clv_size result{};
        detail::check(clv_hog_descriptor_cell_size(c_handle(), &result));
        return detail::from_c(result);
    }

    /// The directions in a cell's histogram.
    int nbins() const {
        int32_t result{};
        detail::check(clv_hog_descriptor_nbins(c_handle(), &result));
        return result;
    }

    /// As given; it has no effect.
    int derivAperture() const {
        int32_t result{};
        detail::check(clv_hog_descriptor_deriv_aperture(c_handle(), &result));
        return result;
    }

    /// As given; `getWinSigma` has the value in use.
    double winSigma() const {
        double result{};
        detail::check(clv_hog_descriptor_win_sigma(c_handle(), &result));
        return result;
    }

    /// As given; it has no effect.
    int histogramNormType() const {
        int32_t result{};
        detail::check(clv_hog_descriptor_histogram_norm_type(c_handle(), &result));
        return result;
    }

    /// The cap on a block's values between its two normalisations.
    double L2HysThreshold() const {
        double result{};
        detail::check(clv_hog_descriptor_l2_hys_threshold(c_handle(), &result));
        return result;
    }

    /// Whether gradients are those of the pixels' square roots.
    bool gammaCorrection() const {
        bool result{};
        detail::check(clv_hog_descriptor_gamma_correction(c_handle(), &result));
        return result;
    }

    /// The most scales that `detectMultiScale` tries.
    int nlevels() const {
        int32_t result{};
        detail::check(clv_hog_descriptor_nlevels(c_handle(), &result));
        return result;
    }

    /// Whether the bins span 360 degrees, and not 180.
    bool signedGradient() const {
        bool result{};
        detail::check(clv_hog_descriptor_signed_gradient(c_handle(), &result));
        return result;
    }

    /// The detector's weights.
    std::vector<float> svmDetector() const {
        detail::List<float> result{};
        detail::check(clv_hog_descriptor_svm_detector(c_handle(), &result.items, &result.count));
        return detail::map(result, [](auto item) { return item; });
    }
};

/// Finds blobs as `AKAZE` does, but at the image's full size in every octave, and describes them with floats.
///
/// Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
/// have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 256 for each pixel of the image.
class KAZE : public Feature2D, public detail::Shared<clv_kaze, clv_kaze_release> {
public:
    using Shared::Shared;
    static constexpr int DIFF_PM_G1 = KAZE_DIFF_PM_G1;
    static constexpr int DIFF_PM_G2 = KAZE_DIFF_PM_G2;
    static constexpr int DIFF_WEICKERT = KAZE_DIFF_WEICKERT;
    static constexpr int DIFF_CHARBONNIER = KAZE_DIFF_CHARBONNIER;

    /// Makes a `KAZE` object. Its setters say what each argument means.
    static Ptr<KAZE> create(bool extended = false, bool upright = false, float threshold = 0.001, int nOctaves = 4, int nOctaveLayers = 4, int diffusivity = KAZE_DIFF_PM_G2) {
        clv_kaze *result{};
        detail::check(clv_kaze_create(extended, upright, threshold, nOctaves, nOctaveLayers, diffusivity, &result));
        return std::make_shared<KAZE>(result);
    }

    /// Lists the keypoints of an image; with `mask`, those where it is not 0.
    ///
    /// A keypoint's `class_id` is its level, and its angle is 0 until it is described. The host chooses among peaks
    /// that lie close together.
    void detect(InputArray image, detail::OutList<KeyPoint> keypoints, InputArray mask = noArray()) const {
        detail::Input image_("detect: image", image, false);
        detail::List<clv_key_point> keypoints_{};
        detail::Input mask_("detect: mask", mask, true);
        detail::check(clv_kaze_detect(c_handle(), image_, &keypoints_.items, &keypoints_.count, mask_));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
    }

    /// Sets the angles of keypoints that `detect` gave, and describes them in a row of `descriptors` each.
    ///
    /// As in OpenCV, this measures slopes at a finer scale than `detectAndCompute` does, so their results differ.
    /// At level 0, where `detect` finds nothing, OpenCV gives NaN and this gives a descriptor.
    void compute(InputArray image, detail::OutList<KeyPoint> keypoints, OutputArray descriptors) const {
        detail::Input image_("compute: image", image, false);
        auto keypoints_given = detail::map(keypoints.get(), [](auto item) { return detail::to_c(item); });
        detail::List<clv_key_point> keypoints_{};
        detail::Output descriptors_("compute: descriptors", descriptors, false, false);
        detail::check(clv_kaze_compute(c_handle(), image_, keypoints_given.data(), keypoints_given.size(), &keypoints_.items, &keypoints_.count, descriptors_));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
        descriptors_.commit();
    }

    /// Finds keypoints and describes them; with `useProvidedKeypoints`, does `compute` alone.
    void detectAndCompute(InputArray image, InputArray mask, detail::OutList<KeyPoint> keypoints, OutputArray descriptors, bool useProvidedKeypoints = false) const {
        detail::Input image_("detectAndCompute: image", image, false);
        detail::Input mask_("detectAndCompute: mask", mask, true);
        auto keypoints_given = detail::map(keypoints.get(), [](auto item) { return detail::to_c(item); });
        detail::List<clv_key_point> keypoints_{};
        detail::Output descriptors_("detectAndCompute: descriptors", descriptors, false, !mask.empty());
        detail::check(clv_kaze_detect_and_compute(c_handle(), image_, mask_, keypoints_given.data(), keypoints_given.size(), &keypoints_.items, &keypoints_.count, descriptors_, useProvidedKeypoints));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
        descriptors_.commit();
    }

    /// The floats in a descriptor: 64, or 128 if it is extended.
    int descriptorSize() const {
        int32_t result{};
        detail::check(clv_kaze_descriptor_size(c_handle(), &result));
        return result;
    }

    /// The descriptors' type: CV_32F.
    int descriptorType() const {
        int32_t result{};
        detail::check(clv_kaze_descriptor_type(c_handle(), &result));
        return result;
    }

    /// The norm to match descriptors with: `NORM_L2`.
    int defaultNorm() const {
        int32_t result{};
        detail::check(clv_kaze_default_norm(c_handle(), &result));
        return result;
    }

    /// "Feature2D.KAZE"
    String getDefaultName() const {
        detail::List<char> result{};
        detail::check(clv_kaze_get_default_name(c_handle(), &result.items));
        return String(result.items);
    }

    /// Sets whether a descriptor has 128 floats rather than 64.
    void setExtended(bool extended) {
        detail::check(clv_kaze_set_extended(c_handle(), extended));
    }

    /// Whether a descriptor has 128 floats rather than 64.
    bool getExtended() const {
        bool result{};
        detail::check(clv_kaze_get_extended(c_handle(), &result));
        return result;
    }

    /// Sets whether every angle is 0, so that a descriptor does not turn with the image.
    void setUpright(bool upright) {
        detail::check(clv_kaze_set_upright(c_handle(), upright));
    }

    /// Whether every angle is 0, so that a descriptor does not turn with the image.
    bool getUpright() const {
        bool result{};
        detail::check(clv_kaze_get_upright(c_handle(), &result));
        return result;
    }

    /// Sets the response that a keypoint must exceed.
    void setThreshold(double threshold) {
        detail::check(clv_kaze_set_threshold(c_handle(), threshold));
    }

    /// The response that a keypoint must exceed.
    double getThreshold() const {
        double result{};
        detail::check(clv_kaze_get_threshold(c_handle(), &result));
        return result;
    }

    /// Sets the octaves, up to 8. Each takes twice as long as the one before.
    void setNOctaves(int octaves) {
        detail::check(clv_kaze_set_octaves(c_handle(), octaves));
    }

    /// The octaves, up to 8.
    int getNOctaves() const {
        int32_t result{};
        detail::check(clv_kaze_get_octaves(c_handle(), &result));
        return result;
    }

    /// Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ.
    void setNOctaveLayers(int octaveLayers) {
        detail::check(clv_kaze_set_octave_layers(c_handle(), octaveLayers));
    }

    /// The levels in an octave, up to 32.
    int getNOctaveLayers() const {
        int32_t result{};
        detail::check(clv_kaze_get_octave_layers(c_handle(), &result));
        return result;
    }

    /// Sets how an edge holds back diffusion.
    void setDiffusivity(int diff) {
        detail::check(clv_kaze_set_diffusivity(c_handle(), diff));
    }

    /// How an edge holds back diffusion.
    int getDiffusivity() const {
        int32_t result{};
        detail::check(clv_kaze_get_diffusivity(c_handle(), &result));
        return result;
    }
};

/// Finds blobs at many scales of an image that is smoothed less across edges, with descriptors that match OpenCV's own.
///
/// Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
/// have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 85 for each pixel of the image.
class AKAZE : public Feature2D, public detail::Shared<clv_akaze, clv_akaze_release> {
public:
    using Shared::Shared;
    static constexpr int DESCRIPTOR_KAZE_UPRIGHT = AKAZE_DESCRIPTOR_KAZE_UPRIGHT;
    static constexpr int DESCRIPTOR_KAZE = AKAZE_DESCRIPTOR_KAZE;
    static constexpr int DESCRIPTOR_MLDB_UPRIGHT = AKAZE_DESCRIPTOR_MLDB_UPRIGHT;
    static constexpr int DESCRIPTOR_MLDB = AKAZE_DESCRIPTOR_MLDB;

    /// Makes an `AKAZE` object. Its setters say what each argument means.
    static Ptr<AKAZE> create(int descriptor_type = AKAZE_DESCRIPTOR_MLDB, int descriptor_size = 0, int descriptor_channels = 3, float threshold = 0.001, int nOctaves = 4, int nOctaveLayers = 4, int diffusivity = KAZE_DIFF_PM_G2, int max_points = -1) {
        clv_akaze *result{};
        detail::check(clv_akaze_create(descriptor_type, descriptor_size, descriptor_channels, threshold, nOctaves, nOctaveLayers, diffusivity, max_points, &result));
        return std::make_shared<AKAZE>(result);
    }

    /// Lists the keypoints of an image, level by level and in row order; with `mask`, those where it is not 0.
    ///
    /// A keypoint's `class_id` is its level. If there are more than `max_points`, the host keeps the strongest,
    /// from the strongest down.
    void detect(InputArray image, detail::OutList<KeyPoint> keypoints, InputArray mask = noArray()) const {
        detail::Input image_("detect: image", image, false);
        detail::List<clv_key_point> keypoints_{};
        detail::Input mask_("detect: mask", mask, true);
        detail::check(clv_akaze_detect(c_handle(), image_, &keypoints_.items, &keypoints_.count, mask_));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
    }

    /// Describes keypoints that `detect` gave, in a row of `descriptors` each. `max_points` applies here too.
    void compute(InputArray image, detail::OutList<KeyPoint> keypoints, OutputArray descriptors) const {
        detail::Input image_("compute: image", image, false);
        auto keypoints_given = detail::map(keypoints.get(), [](auto item) { return detail::to_c(item); });
        detail::List<clv_key_point> keypoints_{};
        detail::Output descriptors_("compute: descriptors", descriptors, false, false);
        detail::check(clv_akaze_compute(c_handle(), image_, keypoints_given.data(), keypoints_given.size(), &keypoints_.items, &keypoints_.count, descriptors_));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
        descriptors_.commit();
    }

    /// Does `detect` and `compute` with one scale space; with `useProvidedKeypoints`, `compute` alone.
    void detectAndCompute(InputArray image, InputArray mask, detail::OutList<KeyPoint> keypoints, OutputArray descriptors, bool useProvidedKeypoints = false) const {
        detail::Input image_("detectAndCompute: image", image, false);
        detail::Input mask_("detectAndCompute: mask", mask, true);
        auto keypoints_given = detail::map(keypoints.get(), [](auto item) { return detail::to_c(item); });
        detail::List<clv_key_point> keypoints_{};
        detail::Output descriptors_("detectAndCompute: descriptors", descriptors, false, !mask.empty());
        detail::check(clv_akaze_detect_and_compute(c_handle(), image_, mask_, keypoints_given.data(), keypoints_given.size(), &keypoints_.items, &keypoints_.count, descriptors_, useProvidedKeypoints));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
        descriptors_.commit();
    }

    /// The elements in a descriptor: 64 floats, or by default 61 bytes.
    int descriptorSize() const {
        int32_t result{};
        detail::check(clv_akaze_descriptor_size(c_handle(), &result));
        return result;
    }

    /// The descriptors' type: CV_8U or CV_32F.
    int descriptorType() const {
        int32_t result{};
        detail::check(clv_akaze_descriptor_type(c_handle(), &result));
        return result;
    }

    /// The norm to match descriptors with: `NORM_HAMMING` or `NORM_L2`.
    int defaultNorm() const {
        int32_t result{};
        detail::check(clv_akaze_default_norm(c_handle(), &result));
        return result;
    }

    /// "Feature2D.AKAZE"
    String getDefaultName() const {
        detail::List<char> result{};
        detail::check(clv_akaze_get_default_name(c_handle(), &result.items));
        return String(result.items);
    }

    /// Sets the kind of descriptor.
    void setDescriptorType(int dtype) {
        detail::check(clv_akaze_set_descriptor_type(c_handle(), dtype));
    }

    /// The kind of descriptor.
    int getDescriptorType() const {
        int32_t result{};
        detail::check(clv_akaze_get_descriptor_type(c_handle(), &result));
        return result;
    }

    /// Sets the bits in a binary descriptor: up to 162 for each channel, or 0 for all.
    void setDescriptorSize(int dsize) {
        detail::check(clv_akaze_set_descriptor_size(c_handle(), dsize));
    }

    /// The bits in a binary descriptor: up to 162 for each channel, or 0 for all.
    int getDescriptorSize() const {
        int32_t result{};
        detail::check(clv_akaze_get_descriptor_size(c_handle(), &result));
        return result;
    }

    /// Sets what a binary descriptor compares: 1 brightness, 2 steepness too, 3 brightness and both slopes.
    void setDescriptorChannels(int dch) {
        detail::check(clv_akaze_set_descriptor_channels(c_handle(), dch));
    }

    /// What a binary descriptor compares: 1 brightness, 2 steepness too, 3 brightness and both slopes.
    int getDescriptorChannels() const {
        int32_t result{};
        detail::check(clv_akaze_get_descriptor_channels(c_handle(), &result));
        return result;
    }

    /// Sets the response that a keypoint must exceed.
    void setThreshold(double threshold) {
        detail::check(clv_akaze_set_threshold(c_handle(), threshold));
    }

    /// The response that a keypoint must exceed.
    double getThreshold() const {
        double result{};
        detail::check(clv_akaze_get_threshold(c_handle(), &result));
        return result;
    }

    /// Sets the most octaves, up to 16. Those after the first are at least 80x40.
    void setNOctaves(int octaves) {
        detail::check(clv_akaze_set_octaves(c_handle(), octaves));
    }

    /// The most octaves, up to 16.
    int getNOctaves() const {
        int32_t result{};
        detail::check(clv_akaze_get_octaves(c_handle(), &result));
        return result;
    }

    /// Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ.
    void setNOctaveLayers(int octaveLayers) {
        detail::check(clv_akaze_set_octave_layers(c_handle(), octaveLayers));
    }

    /// The levels in an octave, up to 32.
    int getNOctaveLayers() const {
        int32_t result{};
        detail::check(clv_akaze_get_octave_layers(c_handle(), &result));
        return result;
    }

    /// Sets how an edge holds back diffusion.
    void setDiffusivity(int diff) {
        detail::check(clv_akaze_set_diffusivity(c_handle(), diff));
    }

    /// How an edge holds back diffusion.
    int getDiffusivity() const {
        int32_t result{};
        detail::check(clv_akaze_get_diffusivity(c_handle(), &result));
        return result;
    }

    /// Sets how many keypoints to keep, if it is positive.
    void setMaxPoints(int max_points) {
        detail::check(clv_akaze_set_max_points(c_handle(), max_points));
    }

    /// How many keypoints to keep, if it is positive.
    int getMaxPoints() const {
        int32_t result{};
        detail::check(clv_akaze_get_max_points(c_handle(), &result));
        return result;
    }
};

/// Finds FAST corners: pixels that are brighter or darker, by more than a threshold, than most of a circle round them.
class FastFeatureDetector : public Feature2D, public detail::Shared<clv_fast_feature_detector, clv_fast_feature_detector_release> {
public:
    using Shared::Shared;
    static constexpr int TYPE_5_8 = FastFeatureDetector_TYPE_5_8;
    static constexpr int TYPE_7_12 = FastFeatureDetector_TYPE_7_12;
    static constexpr int TYPE_9_16 = FastFeatureDetector_TYPE_9_16;

    /// Makes a `FastFeatureDetector`.
    static Ptr<FastFeatureDetector> create(int threshold = 10, bool nonmaxSuppression = true, int type = FastFeatureDetector_TYPE_9_16) {
        clv_fast_feature_detector *result{};
        detail::check(clv_fast_feature_detector_create(threshold, nonmaxSuppression, type, &result));
        return std::make_shared<FastFeatureDetector>(result);
    }

    /// Lists all the corners of a CV_8U image, gray, BGR or BGRA, in row order; with `mask`, those where it is not 0.
    ///
    /// A corner's size is 7 and its angle -1. Its response is the greatest threshold that it passes, or 0 without
    /// suppression.
    void detect(InputArray image, detail::OutList<KeyPoint> keypoints, InputArray mask = noArray()) const {
        detail::Input image_("detect: image", image, false);
        detail::List<clv_key_point> keypoints_{};
        detail::Input mask_("detect: mask", mask, true);
        detail::check(clv_fast_feature_detector_detect(c_handle(), image_, &keypoints_.items, &keypoints_.count, mask_));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
    }

    /// As `detect`, but the keypoints stay on the device, and the call waits only for their number.
    ///
    /// `points` is a CV_32FC2 column of (x, y), as `calcOpticalFlowPyrLK` takes it, and `attributes` a CV_32FC4 column
    /// of (size, angle, response, octave).
    void detectOnDevice(InputArray image, OutputArray points, OutputArray attributes = noArray(), InputArray mask = noArray()) const {
        detail::Input image_("detectOnDevice: image", image, false);
        detail::Output points_("detectOnDevice: points", points, false, !mask.empty());
        detail::Output attributes_("detectOnDevice: attributes", attributes, true, !mask.empty());
        detail::Input mask_("detectOnDevice: mask", mask, true);
        detail::check(clv_fast_feature_detector_detect_on_device(c_handle(), image_, points_, attributes_, mask_));
        points_.commit();
        attributes_.commit();
    }

    /// Sets the difference that the circle's pixels must exceed. It acts as if clamped to 0 to 255.
    void setThreshold(int threshold) {
        detail::check(clv_fast_feature_detector_set_threshold(c_handle(), threshold));
    }

    /// The difference that the circle's pixels must exceed.
    int getThreshold() const {
        int32_t result{};
        detail::check(clv_fast_feature_detector_get_threshold(c_handle(), &result));
        return result;
    }

    /// Sets whether a corner's response must exceed those of its eight neighbours.
    void setNonmaxSuppression(bool f) {
        detail::check(clv_fast_feature_detector_set_nonmax_suppression(c_handle(), f));
    }

    /// Whether a corner's response must exceed those of its eight neighbours.
    bool getNonmaxSuppression() const {
        bool result{};
        detail::check(clv_fast_feature_detector_get_nonmax_suppression(c_handle(), &result));
        return result;
    }

    /// Sets the circle: `TYPE_9_16`, `TYPE_7_12` or `TYPE_5_8`.
    void setType(int type) {
        detail::check(clv_fast_feature_detector_set_type(c_handle(), type));
    }

    /// The circle: `TYPE_9_16`, `TYPE_7_12` or `TYPE_5_8`.
    int getType() const {
        int32_t result{};
        detail::check(clv_fast_feature_detector_get_type(c_handle(), &result));
        return result;
    }

    /// "Feature2D.FastFeatureDetector"
    String getDefaultName() const {
        detail::List<char> result{};
        detail::check(clv_fast_feature_detector_get_default_name(c_handle(), &result.items));
        return String(result.items);
    }
};

/// Gives the corners of `goodFeaturesToTrack` as keypoints.
class GFTTDetector : public Feature2D, public detail::Shared<clv_gftt_detector, clv_gftt_detector_release> {
public:
    using Shared::Shared;

    /// Makes a `GFTTDetector`. The arguments are those of `goodFeaturesToTrack`, and `detect` checks them.
    static Ptr<GFTTDetector> create(int maxCorners = 1000, double qualityLevel = 0.01, double minDistance = 1, int blockSize = 3, bool useHarrisDetector = false, double k = 0.04) {
        clv_gftt_detector *result{};
        detail::check(clv_gftt_detector_create(maxCorners, qualityLevel, minDistance, blockSize, useHarrisDetector, k, &result));
        return std::make_shared<GFTTDetector>(result);
    }

    /// Makes a `GFTTDetector`, with `gradientSize` as the size of the Sobel filter.
    static Ptr<GFTTDetector> create(int maxCorners, double qualityLevel, double minDistance, int blockSize, int gradientSize, bool useHarrisDetector = false, double k = 0.04) {
        clv_gftt_detector *result{};
        detail::check(clv_gftt_detector_with_gradient_size(maxCorners, qualityLevel, minDistance, blockSize, gradientSize, useHarrisDetector, k, &result));
        return std::make_shared<GFTTDetector>(result);
    }

    /// Lists the corners of a CV_8U image, gray, BGR or BGRA, from the strongest down. Their size is the block size.
    void detect(InputArray image, detail::OutList<KeyPoint> keypoints, InputArray mask = noArray()) const {
        detail::Input image_("detect: image", image, false);
        detail::List<clv_key_point> keypoints_{};
        detail::Input mask_("detect: mask", mask, true);
        detail::check(clv_gftt_detector_detect(c_handle(), image_, &keypoints_.items, &keypoints_.count, mask_));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
    }

    /// "Feature2D.GFTTDetector"
    String getDefaultName() const {
        detail::List<char> result{};
        detail::check(clv_gftt_detector_get_default_name(c_handle(), &result.items));
        return String(result.items);
    }

    /// Sets how many corners to keep; 0 is no limit.
    void setMaxFeatures(int maxFeatures) {
        detail::check(clv_gftt_detector_set_max_features(c_handle(), maxFeatures));
    }

    /// How many corners to keep; 0 is no limit.
    int getMaxFeatures() const {
        int32_t result{};
        detail::check(clv_gftt_detector_get_max_features(c_handle(), &result));
        return result;
    }

    /// Sets the part of the greatest response that a corner must exceed.
    void setQualityLevel(double qlevel) {
        detail::check(clv_gftt_detector_set_quality_level(c_handle(), qlevel));
    }

    /// The part of the greatest response that a corner must exceed.
    double getQualityLevel() const {
        double result{};
        detail::check(clv_gftt_detector_get_quality_level(c_handle(), &result));
        return result;
    }

    /// Sets the least distance between corners.
    void setMinDistance(double minDistance) {
        detail::check(clv_gftt_detector_set_min_distance(c_handle(), minDistance));
    }

    /// The least distance between corners.
    double getMinDistance() const {
        double result{};
        detail::check(clv_gftt_detector_get_min_distance(c_handle(), &result));
        return result;
    }

    /// Sets the side of the window that gradients are summed over.
    void setBlockSize(int blockSize) {
        detail::check(clv_gftt_detector_set_block_size(c_handle(), blockSize));
    }

    /// The side of the window that gradients are summed over.
    int getBlockSize() const {
        int32_t result{};
        detail::check(clv_gftt_detector_get_block_size(c_handle(), &result));
        return result;
    }

    /// Sets the size of the Sobel filter.
    void setGradientSize(int gradientSize) {
        detail::check(clv_gftt_detector_set_gradient_size(c_handle(), gradientSize));
    }

    /// The size of the Sobel filter.
    int getGradientSize() const {
        int32_t result{};
        detail::check(clv_gftt_detector_get_gradient_size(c_handle(), &result));
        return result;
    }

    /// Sets whether the response is Harris's, and not the least eigenvalue.
    void setHarrisDetector(bool val) {
        detail::check(clv_gftt_detector_set_harris_detector(c_handle(), val));
    }

    /// Whether the response is Harris's, and not the least eigenvalue.
    bool getHarrisDetector() const {
        bool result{};
        detail::check(clv_gftt_detector_get_harris_detector(c_handle(), &result));
        return result;
    }

    /// Sets the weight of the squared trace in Harris's response.
    void setK(double k) {
        detail::check(clv_gftt_detector_set_k(c_handle(), k));
    }

    /// The weight of the squared trace in Harris's response.
    double getK() const {
        double result{};
        detail::check(clv_gftt_detector_get_k(c_handle(), &result));
        return result;
    }
};

/// Finds the best FAST corners at several scales, with their angles and 256-bit descriptors that match OpenCV's own.
///
/// Images are CV_8U: gray, BGR or BGRA. A view does not read its parent. Keypoints come level by level, in row order.
class ORB : public Feature2D, public detail::Shared<clv_orb, clv_orb_release> {
public:
    using Shared::Shared;
    static constexpr int HARRIS_SCORE = ORB_HARRIS_SCORE;
    static constexpr int FAST_SCORE = ORB_FAST_SCORE;

    /// Makes an `ORB` object. Its setters say what each argument means.
    static Ptr<ORB> create(int nfeatures = 500, float scaleFactor = 1.2, int nlevels = 8, int edgeThreshold = 31, int firstLevel = 0, int WTA_K = 2, int scoreType = ORB_HARRIS_SCORE, int patchSize = 31, int fastThreshold = 20) {
        clv_orb *result{};
        detail::check(clv_orb_create(nfeatures, scaleFactor, nlevels, edgeThreshold, firstLevel, WTA_K, scoreType, patchSize, fastThreshold, &result));
        return std::make_shared<ORB>(result);
    }

    /// Lists the keypoints of an image; with `mask`, those where it is not 0.
    void detect(InputArray image, detail::OutList<KeyPoint> keypoints, InputArray mask = noArray()) const {
        detail::Input image_("detect: image", image, false);
        detail::List<clv_key_point> keypoints_{};
        detail::Input mask_("detect: mask", mask, true);
        detail::check(clv_orb_detect(c_handle(), image_, &keypoints_.items, &keypoints_.count, mask_));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
    }

    /// Describes given keypoints: `descriptors` is CV_8UC1, with a row of 32 bytes for each.
    ///
    /// First, on the host, those within the edge threshold are removed and the rest are put in order of their octave,
    /// which is their level.
    void compute(InputArray image, detail::OutList<KeyPoint> keypoints, OutputArray descriptors) const {
        detail::Input image_("compute: image", image, false);
        auto keypoints_given = detail::map(keypoints.get(), [](auto item) { return detail::to_c(item); });
        detail::List<clv_key_point> keypoints_{};
        detail::Output descriptors_("compute: descriptors", descriptors, false, false);
        detail::check(clv_orb_compute(c_handle(), image_, keypoints_given.data(), keypoints_given.size(), &keypoints_.items, &keypoints_.count, descriptors_));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
        descriptors_.commit();
    }

    /// Does `detect` and `compute` with one pyramid; with `useProvidedKeypoints`, `compute` alone.
    void detectAndCompute(InputArray image, InputArray mask, detail::OutList<KeyPoint> keypoints, OutputArray descriptors, bool useProvidedKeypoints = false) const {
        detail::Input image_("detectAndCompute: image", image, false);
        detail::Input mask_("detectAndCompute: mask", mask, true);
        auto keypoints_given = detail::map(keypoints.get(), [](auto item) { return detail::to_c(item); });
        detail::List<clv_key_point> keypoints_{};
        detail::Output descriptors_("detectAndCompute: descriptors", descriptors, false, !mask.empty());
        detail::check(clv_orb_detect_and_compute(c_handle(), image_, mask_, keypoints_given.data(), keypoints_given.size(), &keypoints_.items, &keypoints_.count, descriptors_, useProvidedKeypoints));
        keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
        descriptors_.commit();
    }

    /// As `detect`, but the keypoints stay on the device, and the call waits only for counts.
    ///
    /// `points` is a CV_32FC2 column of (x, y), as `calcOpticalFlowPyrLK` takes it, and `attributes` a CV_32FC4 column
    /// of (size, angle, response, octave).
    void detectOnDevice(InputArray image, OutputArray points, OutputArray attributes = noArray(), InputArray mask = noArray()) const {
        detail::Input image_("detectOnDevice: image", image, false);
        detail::Output points_("detectOnDevice: points", points, false, !mask.empty());
        detail::Output attributes_("detectOnDevice: attributes", attributes, true, !mask.empty());
        detail::Input mask_("detectOnDevice: mask", mask, true);
        detail::check(clv_orb_detect_on_device(c_handle(), image_, points_, attributes_, mask_));
        points_.commit();
        attributes_.commit();
    }

    /// As `detectOnDevice`, with the keypoints' descriptors too.
    void detectAndComputeOnDevice(InputArray image, InputArray mask, OutputArray points, OutputArray descriptors, OutputArray attributes = noArray()) const {
        detail::Input image_("detectAndComputeOnDevice: image", image, false);
        detail::Input mask_("detectAndComputeOnDevice: mask", mask, true);
        detail::Output points_("detectAndComputeOnDevice: points", points, false, !mask.empty());
        detail::Output descriptors_("detectAndComputeOnDevice: descriptors", descriptors, false, !mask.empty());
        detail::Output attributes_("detectAndComputeOnDevice: attributes", attributes, true, !mask.empty());
        detail::check(clv_orb_detect_and_compute_on_device(c_handle(), image_, mask_, points_, descriptors_, attributes_));
        points_.commit();
        descriptors_.commit();
        attributes_.commit();
    }

    /// The bytes in a descriptor: 32.
    int descriptorSize() const {
        int32_t result{};
        detail::check(clv_orb_descriptor_size(c_handle(), &result));
        return result;
    }

    /// The descriptors' type: CV_8U.
    int descriptorType() const {
        int32_t result{};
        detail::check(clv_orb_descriptor_type(c_handle(), &result));
        return result;
    }

    /// The norm to match descriptors with: `NORM_HAMMING`, or `NORM_HAMMING2` if WTA_K is 3 or 4.
    int defaultNorm() const {
        int32_t result{};
        detail::check(clv_orb_default_norm(c_handle(), &result));
        return result;
    }

    /// "Feature2D.ORB"
    String getDefaultName() const {
        detail::List<char> result{};
        detail::check(clv_orb_get_default_name(c_handle(), &result.items));
        return String(result.items);
    }

    /// Sets what ranks the keypoints: `HARRIS_SCORE` or `FAST_SCORE`.
    void setScoreType(int scoreType) {
        detail::check(clv_orb_set_score_type(c_handle(), scoreType));
    }

    /// What ranks the keypoints: `HARRIS_SCORE` or `FAST_SCORE`.
    int getScoreType() const {
        int32_t result{};
        detail::check(clv_orb_get_score_type(c_handle(), &result));
        return result;
    }

    /// Sets how many keypoints to keep; ties at a level's cut add to it.
    void setMaxFeatures(int maxFeatures) {
        detail::check(clv_orb_set_max_features(c_handle(), maxFeatures));
    }

    /// How many keypoints to keep; ties at a level's cut add to it.
    int getMaxFeatures() const {
        int32_t result{};
        detail::check(clv_orb_get_max_features(c_handle(), &result));
        return result;
    }

    /// Sets the ratio of each level's size to the next one's.
    void setScaleFactor(double scaleFactor) {
        detail::check(clv_orb_set_scale_factor(c_handle(), scaleFactor));
    }

    /// The ratio of each level's size to the next one's.
    double getScaleFactor() const {
        double result{};
        detail::check(clv_orb_get_scale_factor(c_handle(), &result));
        return result;
    }

    /// Sets the number of levels.
    void setNLevels(int nlevels) {
        detail::check(clv_orb_set_levels(c_handle(), nlevels));
    }

    /// The number of levels.
    int getNLevels() const {
        int32_t result{};
        detail::check(clv_orb_get_levels(c_handle(), &result));
        return result;
    }

    /// Sets the width of the rim of each level that has no keypoints.
    void setEdgeThreshold(int edgeThreshold) {
        detail::check(clv_orb_set_edge_threshold(c_handle(), edgeThreshold));
    }

    /// The width of the rim of each level that has no keypoints.
    int getEdgeThreshold() const {
        int32_t result{};
        detail::check(clv_orb_get_edge_threshold(c_handle(), &result));
        return result;
    }

    /// Sets the level that is the image itself; those before it are larger.
    void setFirstLevel(int firstLevel) {
        detail::check(clv_orb_set_first_level(c_handle(), firstLevel));
    }

    /// The level that is the image itself; those before it are larger.
    int getFirstLevel() const {
        int32_t result{};
        detail::check(clv_orb_get_first_level(c_handle(), &result));
        return result;
    }

    /// Sets how many points each part of a descriptor compares: 2, 3 or 4.
    void setWTA_K(int wta_k) {
        detail::check(clv_orb_set_wta_k(c_handle(), wta_k));
    }

    /// How many points each part of a descriptor compares: 2, 3 or 4.
    int getWTA_K() const {
        int32_t result{};
        detail::check(clv_orb_get_wta_k(c_handle(), &result));
        return result;
    }

    /// Sets the side of the patch that gives a keypoint's angle and descriptor.
    void setPatchSize(int patchSize) {
        detail::check(clv_orb_set_patch_size(c_handle(), patchSize));
    }

    /// The side of the patch that gives a keypoint's angle and descriptor.
    int getPatchSize() const {
        int32_t result{};
        detail::check(clv_orb_get_patch_size(c_handle(), &result));
        return result;
    }

    /// Sets FAST's threshold.
    void setFastThreshold(int fastThreshold) {
        detail::check(clv_orb_set_fast_threshold(c_handle(), fastThreshold));
    }

    /// FAST's threshold.
    int getFastThreshold() const {
        int32_t result{};
        detail::check(clv_orb_get_fast_threshold(c_handle(), &result));
        return result;
    }
};

/// Dense optical flow by inverse search of patches (Kroeger, Timofte, Dai and Van Gool, 2016).
class DISOpticalFlow : public detail::Shared<clv_dis_optical_flow, clv_dis_optical_flow_release> {
public:
    using Shared::Shared;
    static constexpr int PRESET_ULTRAFAST = DISOpticalFlow_PRESET_ULTRAFAST;
    static constexpr int PRESET_FAST = DISOpticalFlow_PRESET_FAST;
    static constexpr int PRESET_MEDIUM = DISOpticalFlow_PRESET_MEDIUM;

    /// Makes a `DISOpticalFlow` with the settings of a preset.
    static Ptr<DISOpticalFlow> create(int preset = DISOpticalFlow_PRESET_FAST) {
        clv_dis_optical_flow *result{};
        detail::check(clv_dis_optical_flow_create(preset, &result));
        return std::make_shared<DISOpticalFlow>(result);
    }

    /// Finds the flow from `I0` to `I1`, as CV_32FC2. If `flow` has that type and their size already, it is tried too.
    ///
    /// The frames are CV_8UC1 and of one size, with sides from a patch's up to 32767. If they are too small for the
    /// finest scale, the call picks scales and a patch as OpenCV does, but the object keeps its own. On a GPU, flow
    /// passes from patch to patch over shorter distances than in OpenCV, which changes a few pixels.
    void calc(InputArray I0, InputArray I1, InputOutputArray flow) const {
        detail::Input I0_("calc: I0", I0, false);
        detail::Input I1_("calc: I1", I1, false);
        detail::Output flow_("calc: flow", flow, false, true);
        detail::check(clv_dis_optical_flow_calc(c_handle(), I0_, I1_, flow_));
        flow_.commit();
    }

    /// Sets the last level that is searched, where 0 is the frame itself.
    void setFinestScale(int val) {
        detail::check(clv_dis_optical_flow_set_finest_scale(c_handle(), val));
    }

    /// The last level that is searched, where 0 is the frame itself.
    int getFinestScale() const {
        int32_t result{};
        detail::check(clv_dis_optical_flow_get_finest_scale(c_handle(), &result));
        return result;
    }

    /// Sets the coarsest level that may be searched, or -1 for no limit.
    void setCoarsestScale(int val) {
        detail::check(clv_dis_optical_flow_set_coarsest_scale(c_handle(), val));
    }

    /// The coarsest level that may be searched, or -1 for no limit.
    int getCoarsestScale() const {
        int32_t result{};
        detail::check(clv_dis_optical_flow_get_coarsest_scale(c_handle(), &result));
        return result;
    }

    /// Sets the side of a patch, from 2 to 32. Each size compiles a program.
    void setPatchSize(int val) {
        detail::check(clv_dis_optical_flow_set_patch_size(c_handle(), val));
    }

    /// The side of a patch, from 2 to 32.
    int getPatchSize() const {
        int32_t result{};
        detail::check(clv_dis_optical_flow_get_patch_size(c_handle(), &result));
        return result;
    }

    /// Sets the distance between patches, which at a call must not exceed their side.
    void setPatchStride(int val) {
        detail::check(clv_dis_optical_flow_set_patch_stride(c_handle(), val));
    }

    /// The distance between patches, which at a call must not exceed their side.
    int getPatchStride() const {
        int32_t result{};
        detail::check(clv_dis_optical_flow_get_patch_stride(c_handle(), &result));
        return result;
    }

    /// Sets the greatest number of steps of a patch at each level, at most 1000.
    void setGradientDescentIterations(int val) {
        detail::check(clv_dis_optical_flow_set_gradient_descent_iterations(c_handle(), val));
    }

    /// The greatest number of steps of a patch at each level, at most 1000.
    int getGradientDescentIterations() const {
        int32_t result{};
        detail::check(clv_dis_optical_flow_get_gradient_descent_iterations(c_handle(), &result));
        return result;
    }

    /// Sets whether patches are compared without their means, which withstands changes of light.
    void setUseMeanNormalization(bool val) {
        detail::check(clv_dis_optical_flow_set_use_mean_normalization(c_handle(), val));
    }

    /// Whether patches are compared without their means, which withstands changes of light.
    bool getUseMeanNormalization() const {
        bool result{};
        detail::check(clv_dis_optical_flow_get_use_mean_normalization(c_handle(), &result));
        return result;
    }

    /// Sets whether a patch tries the flow of its neighbours.
    void setUseSpatialPropagation(bool val) {
        detail::check(clv_dis_optical_flow_set_use_spatial_propagation(c_handle(), val));
    }

    /// Whether a patch tries the flow of its neighbours.
    bool getUseSpatialPropagation() const {
        bool result{};
        detail::check(clv_dis_optical_flow_get_use_spatial_propagation(c_handle(), &result));
        return result;
    }

    /// Sets the number of iterations of `VariationalRefinement` at each level; 0 skips it.
    void setVariationalRefinementIterations(int val) {
        detail::check(clv_dis_optical_flow_set_variational_refinement_iterations(c_handle(), val));
    }

    /// The number of iterations of `VariationalRefinement` at each level; 0 skips it.
    int getVariationalRefinementIterations() const {
        int32_t result{};
        detail::check(clv_dis_optical_flow_get_variational_refinement_iterations(c_handle(), &result));
        return result;
    }

    /// Sets the refinement's weight of smoothness.
    void setVariationalRefinementAlpha(float val) {
        detail::check(clv_dis_optical_flow_set_variational_refinement_alpha(c_handle(), val));
    }

    /// The refinement's weight of smoothness.
    float getVariationalRefinementAlpha() const {
        float result{};
        detail::check(clv_dis_optical_flow_get_variational_refinement_alpha(c_handle(), &result));
        return result;
    }

    /// Sets the refinement's weight of constant colour.
    void setVariationalRefinementDelta(float val) {
        detail::check(clv_dis_optical_flow_set_variational_refinement_delta(c_handle(), val));
    }

    /// The refinement's weight of constant colour.
    float getVariationalRefinementDelta() const {
        float result{};
        detail::check(clv_dis_optical_flow_get_variational_refinement_delta(c_handle(), &result));
        return result;
    }

    /// Sets the refinement's weight of constant gradients.
    void setVariationalRefinementGamma(float val) {
        detail::check(clv_dis_optical_flow_set_variational_refinement_gamma(c_handle(), val));
    }

    /// The refinement's weight of constant gradients.
    float getVariationalRefinementGamma() const {
        float result{};
        detail::check(clv_dis_optical_flow_get_variational_refinement_gamma(c_handle(), &result));
        return result;
    }

    /// Sets the refinement's error below which its penalty is quadratic.
    void setVariationalRefinementEpsilon(float val) {
        detail::check(clv_dis_optical_flow_set_variational_refinement_epsilon(c_handle(), val));
    }

    /// The refinement's error below which its penalty is quadratic.
    float getVariationalRefinementEpsilon() const {
        float result{};
        detail::check(clv_dis_optical_flow_get_variational_refinement_epsilon(c_handle(), &result));
        return result;
    }

    /// Does nothing, since the object keeps no memory between calls.
    void collectGarbage() const {
        detail::check(clv_dis_optical_flow_collect_garbage(c_handle()));
    }
};

/// Farneback's dense optical flow, as an object that holds the parameters of `calcOpticalFlowFarneback`.
class FarnebackOpticalFlow : public detail::Shared<clv_farneback_optical_flow, clv_farneback_optical_flow_release> {
public:
    using Shared::Shared;

    /// Makes a `FarnebackOpticalFlow`. The parameters are those of `calcOpticalFlowFarneback`.
    static Ptr<FarnebackOpticalFlow> create(int numLevels = 5, double pyrScale = 0.5, bool fastPyramids = false, int winSize = 13, int numIters = 10, int polyN = 5, double polySigma = 1.1, int flags = 0) {
        clv_farneback_optical_flow *result{};
        detail::check(clv_farneback_optical_flow_create(numLevels, pyrScale, fastPyramids, winSize, numIters, polyN, polySigma, flags, &result));
        return std::make_shared<FarnebackOpticalFlow>(result);
    }

    /// Finds the flow from `I0` to `I1`, as `calcOpticalFlowFarneback` does.
    void calc(InputArray I0, InputArray I1, InputOutputArray flow) const {
        detail::Input I0_("calc: I0", I0, false);
        detail::Input I1_("calc: I1", I1, false);
        detail::Output flow_("calc: flow", flow, false, true);
        detail::check(clv_farneback_optical_flow_calc(c_handle(), I0_, I1_, flow_));
        flow_.commit();
    }

    /// Sets the greatest number of coarser levels.
    void setNumLevels(int numLevels) {
        detail::check(clv_farneback_optical_flow_set_num_levels(c_handle(), numLevels));
    }

    /// The greatest number of coarser levels.
    int getNumLevels() const {
        int32_t result{};
        detail::check(clv_farneback_optical_flow_get_num_levels(c_handle(), &result));
        return result;
    }

    /// Sets the size of a level, as a part of the one before.
    void setPyrScale(double pyrScale) {
        detail::check(clv_farneback_optical_flow_set_pyr_scale(c_handle(), pyrScale));
    }

    /// The size of a level, as a part of the one before.
    double getPyrScale() const {
        double result{};
        detail::check(clv_farneback_optical_flow_get_pyr_scale(c_handle(), &result));
        return result;
    }

    /// Sets the flag `fastPyramids`, which has no effect, as on OpenCV's CPU.
    void setFastPyramids(bool fastPyramids) {
        detail::check(clv_farneback_optical_flow_set_fast_pyramids(c_handle(), fastPyramids));
    }

    /// The flag `fastPyramids`, which has no effect, as on OpenCV's CPU.
    bool getFastPyramids() const {
        bool result{};
        detail::check(clv_farneback_optical_flow_get_fast_pyramids(c_handle(), &result));
        return result;
    }

    /// Sets the side of the averaging window.
    void setWinSize(int winSize) {
        detail::check(clv_farneback_optical_flow_set_win_size(c_handle(), winSize));
    }

    /// The side of the averaging window.
    int getWinSize() const {
        int32_t result{};
        detail::check(clv_farneback_optical_flow_get_win_size(c_handle(), &result));
        return result;
    }

    /// Sets the number of iterations at each level.
    void setNumIters(int numIters) {
        detail::check(clv_farneback_optical_flow_set_num_iters(c_handle(), numIters));
    }

    /// The number of iterations at each level.
    int getNumIters() const {
        int32_t result{};
        detail::check(clv_farneback_optical_flow_get_num_iters(c_handle(), &result));
        return result;
    }

    /// Sets the radius of the pixels to which a quadratic is fitted.
    void setPolyN(int polyN) {
        detail::check(clv_farneback_optical_flow_set_poly_n(c_handle(), polyN));
    }

    /// The radius of the pixels to which a quadratic is fitted.
    int getPolyN() const {
        int32_t result{};
        detail::check(clv_farneback_optical_flow_get_poly_n(c_handle(), &result));
        return result;
    }

    /// Sets the deviation of the Gaussian that weights a fit.
    void setPolySigma(double polySigma) {
        detail::check(clv_farneback_optical_flow_set_poly_sigma(c_handle(), polySigma));
    }

    /// The deviation of the Gaussian that weights a fit.
    double getPolySigma() const {
        double result{};
        detail::check(clv_farneback_optical_flow_get_poly_sigma(c_handle(), &result));
        return result;
    }

    /// Sets the flags.
    void setFlags(int flags) {
        detail::check(clv_farneback_optical_flow_set_flags(c_handle(), flags));
    }

    /// The flags.
    int getFlags() const {
        int32_t result{};
        detail::check(clv_farneback_optical_flow_get_flags(c_handle(), &result));
        return result;
    }

    /// Does nothing, since the object keeps no memory between calls.
    void collectGarbage() const {
        detail::check(clv_farneback_optical_flow_collect_garbage(c_handle()));
    }
};

/// The pyramidal Lucas-Kanade tracker, as an object that holds the parameters of `calcOpticalFlowPyrLK`.
class SparsePyrLKOpticalFlow : public detail::Shared<clv_sparse_pyr_lk_optical_flow, clv_sparse_pyr_lk_optical_flow_release> {
public:
    using Shared::Shared;

    /// Makes a `SparsePyrLKOpticalFlow`. The parameters are those of `calcOpticalFlowPyrLK`.
    static Ptr<SparsePyrLKOpticalFlow> create(Size winSize = Size(21, 21), int maxLevel = 3, TermCriteria crit = TermCriteria(TermCriteria_COUNT|TermCriteria_EPS, 30, 0.01), int flags = 0, double minEigThreshold = 1e-4) {
        clv_sparse_pyr_lk_optical_flow *result{};
        detail::check(clv_sparse_pyr_lk_optical_flow_create(detail::to_c(winSize), maxLevel, detail::to_c(crit), flags, minEigThreshold, &result));
        return std::make_shared<SparsePyrLKOpticalFlow>(result);
    }

    /// Follows points from one frame to the next, as `calcOpticalFlowPyrLK` does.
    void calc(InputArrayOrArrays prevImg, InputArrayOrArrays nextImg, InputArray prevPts, InputOutputArray nextPts, OutputArray status, OutputArray err = noArray()) const {
        detail::Inputs prevImg_(prevImg);
        detail::Inputs nextImg_(nextImg);
        detail::Input prevPts_("calc: prevPts", prevPts, false);
        detail::Output nextPts_("calc: nextPts", nextPts, false, true);
        detail::Output status_("calc: status", status, false, false);
        detail::Output err_("calc: err", err, true, false);
        detail::check(clv_sparse_pyr_lk_optical_flow_calc(c_handle(), prevImg_.data(), prevImg_.size(), nextImg_.data(), nextImg_.size(), prevPts_, nextPts_, status_, err_));
        nextPts_.commit();
        status_.commit();
        err_.commit();
    }

    /// Sets the size of the window at each level.
    void setWinSize(Size winSize) {
        detail::check(clv_sparse_pyr_lk_optical_flow_set_win_size(c_handle(), detail::to_c(winSize)));
    }

    /// The size of the window at each level.
    Size getWinSize() const {
        clv_size result{};
        detail::check(clv_sparse_pyr_lk_optical_flow_get_win_size(c_handle(), &result));
        return detail::from_c(result);
    }

    /// Sets the coarsest level, where 0 is the frame itself.
    void setMaxLevel(int maxLevel) {
        detail::check(clv_sparse_pyr_lk_optical_flow_set_max_level(c_handle(), maxLevel));
    }

    /// The coarsest level, where 0 is the frame itself.
    int getMaxLevel() const {
        int32_t result{};
        detail::check(clv_sparse_pyr_lk_optical_flow_get_max_level(c_handle(), &result));
        return result;
    }

    /// Sets when the steps at a level end; there are at most 100.
    void setTermCriteria(TermCriteria crit) {
        detail::check(clv_sparse_pyr_lk_optical_flow_set_term_criteria(c_handle(), detail::to_c(crit)));
    }

    /// When the steps at a level end; there are at most 100.
    TermCriteria getTermCriteria() const {
        clv_term_criteria result{};
        detail::check(clv_sparse_pyr_lk_optical_flow_get_term_criteria(c_handle(), &result));
        return detail::from_c(result);
    }

    /// Sets the flags.
    void setFlags(int flags) {
        detail::check(clv_sparse_pyr_lk_optical_flow_set_flags(c_handle(), flags));
    }

    /// The flags.
    int getFlags() const {
        int32_t result{};
        detail::check(clv_sparse_pyr_lk_optical_flow_get_flags(c_handle(), &result));
        return result;
    }

    /// Sets the least eigenvalue, for each pixel of a window, at which a point is followed.
    void setMinEigThreshold(double minEigThreshold) {
        detail::check(clv_sparse_pyr_lk_optical_flow_set_min_eig_threshold(c_handle(), minEigThreshold));
    }

    /// The least eigenvalue, for each pixel of a window, at which a point is followed.
    double getMinEigThreshold() const {
        double result{};
        detail::check(clv_sparse_pyr_lk_optical_flow_get_min_eig_threshold(c_handle(), &result));
        return result;
    }
};

/// Improves a dense flow that is nearly right, so that it is smooth and keeps the frames' colours and gradients.
class VariationalRefinement : public detail::Shared<clv_variational_refinement, clv_variational_refinement_release> {
public:
    using Shared::Shared;

    /// Makes a `VariationalRefinement` with 5 iterations of 5 sweeps, omega 1.6, alpha 20, delta 5, gamma 10 and epsilon
    /// 0.001.
    static Ptr<VariationalRefinement> create() {
        clv_variational_refinement *result{};
        detail::check(clv_variational_refinement_create(&result));
        return std::make_shared<VariationalRefinement>(result);
    }

    /// Refines `flow`, which is CV_32FC2 and leads from `I0` to `I1`.
    ///
    /// The frames are both CV_8UC1 or both CV_32FC1, of the flow's size. A side is at most 32767.
    void calc(InputArray I0, InputArray I1, InputOutputArray flow) const {
        detail::Input I0_("calc: I0", I0, false);
        detail::Input I1_("calc: I1", I1, false);
        detail::Output flow_("calc: flow", flow, false, true);
        detail::check(clv_variational_refinement_calc(c_handle(), I0_, I1_, flow_));
        flow_.commit();
    }

    /// The same as `calc`, for a flow in two CV_32FC1 components.
    void calcUV(InputArray I0, InputArray I1, InputOutputArray flow_u, InputOutputArray flow_v) const {
        detail::Input I0_("calcUV: I0", I0, false);
        detail::Input I1_("calcUV: I1", I1, false);
        detail::Output flow_u_("calcUV: flow_u", flow_u, false, true);
        detail::Output flow_v_("calcUV: flow_v", flow_v, false, true);
        detail::check(clv_variational_refinement_calc_uv(c_handle(), I0_, I1_, flow_u_, flow_v_));
        flow_u_.commit();
        flow_v_.commit();
    }

    /// Sets the number of times that the weights are found anew, at most 1000.
    void setFixedPointIterations(int val) {
        detail::check(clv_variational_refinement_set_fixed_point_iterations(c_handle(), val));
    }

    /// The number of times that the weights are found anew, at most 1000.
    int getFixedPointIterations() const {
        int32_t result{};
        detail::check(clv_variational_refinement_get_fixed_point_iterations(c_handle(), &result));
        return result;
    }

    /// Sets the number of sweeps of over-relaxation with each set of weights, at most 1000.
    void setSorIterations(int val) {
        detail::check(clv_variational_refinement_set_sor_iterations(c_handle(), val));
    }

    /// The number of sweeps of over-relaxation with each set of weights, at most 1000.
    int getSorIterations() const {
        int32_t result{};
        detail::check(clv_variational_refinement_get_sor_iterations(c_handle(), &result));
        return result;
    }

    /// Sets the factor of over-relaxation, from 0 to 2.
    void setOmega(float val) {
        detail::check(clv_variational_refinement_set_omega(c_handle(), val));
    }

    /// The factor of over-relaxation, from 0 to 2.
    float getOmega() const {
        float result{};
        detail::check(clv_variational_refinement_get_omega(c_handle(), &result));
        return result;
    }

    /// Sets the weight of smoothness, from 0 to 1e9.
    void setAlpha(float val) {
        detail::check(clv_variational_refinement_set_alpha(c_handle(), val));
    }

    /// The weight of smoothness, from 0 to 1e9.
    float getAlpha() const {
        float result{};
        detail::check(clv_variational_refinement_get_alpha(c_handle(), &result));
        return result;
    }

    /// Sets the weight of constant colour, from 0 to 1e9.
    void setDelta(float val) {
        detail::check(clv_variational_refinement_set_delta(c_handle(), val));
    }

    /// The weight of constant colour, from 0 to 1e9.
    float getDelta() const {
        float result{};
        detail::check(clv_variational_refinement_get_delta(c_handle(), &result));
        return result;
    }

    /// Sets the weight of constant gradients, from 0 to 1e9.
    void setGamma(float val) {
        detail::check(clv_variational_refinement_set_gamma(c_handle(), val));
    }

    /// The weight of constant gradients, from 0 to 1e9.
    float getGamma() const {
        float result{};
        detail::check(clv_variational_refinement_get_gamma(c_handle(), &result));
        return result;
    }

    /// Sets the error below which the robust penalty is quadratic, from 1e-9 to 1e9.
    void setEpsilon(float val) {
        detail::check(clv_variational_refinement_set_epsilon(c_handle(), val));
    }

    /// The error below which the robust penalty is quadratic, from 1e-9 to 1e9.
    float getEpsilon() const {
        float result{};
        detail::check(clv_variational_refinement_get_epsilon(c_handle(), &result));
        return result;
    }

    /// Does nothing, since the object keeps no memory between calls.
    void collectGarbage() const {
        detail::check(clv_variational_refinement_collect_garbage(c_handle()));
    }
};

/// Contrast-limited adaptive histogram equalisation: each tile is equalised by itself, and the tiles are blended.
class CLAHE : public detail::Shared<clv_clahe, clv_clahe_release> {
public:
    using Shared::Shared;

    /// Equalises a CV_8UC1 or CV_16UC1 image.
    ///
    /// If the tiles do not divide the image they reach past its right and bottom edges, where a view reads its parent.
    /// The tiles' histograms may have 2^28 bins in all, which is 4,096 tiles of 16 bits.
    void apply(InputArray src, OutputArray dst) const {
        detail::Input src_("apply: src", src, false);
        detail::Output dst_("apply: dst", dst, false, false);
        detail::check(clv_clahe_apply(c_handle(), src_, dst_));
        dst_.commit();
    }

    /// Sets the greatest height of a bin, as a multiple of the mean height. 0 or less means no limit.
    void setClipLimit(double clipLimit) {
        detail::check(clv_clahe_set_clip_limit(c_handle(), clipLimit));
    }

    /// The greatest height of a bin, as a multiple of the mean height.
    double getClipLimit() const {
        double result{};
        detail::check(clv_clahe_get_clip_limit(c_handle(), &result));
        return result;
    }

    /// Sets the number of tiles across and down.
    void setTilesGridSize(Size tileGridSize) {
        detail::check(clv_clahe_set_tiles_grid_size(c_handle(), detail::to_c(tileGridSize)));
    }

    /// The number of tiles across and down.
    Size getTilesGridSize() const {
        clv_size result{};
        detail::check(clv_clahe_get_tiles_grid_size(c_handle(), &result));
        return detail::from_c(result);
    }

    /// Sets how many of each pixel's lowest bits are dropped. Fewer bins make 16-bit images faster.
    void setBitShift(int bitShift) {
        detail::check(clv_clahe_set_bit_shift(c_handle(), bitShift));
    }

    /// How many of each pixel's lowest bits are dropped.
    int getBitShift() const {
        int32_t result{};
        detail::check(clv_clahe_get_bit_shift(c_handle(), &result));
        return result;
    }

    /// Does nothing, since the object keeps no memory between calls.
    void collectGarbage() const {
        detail::check(clv_clahe_collect_garbage(c_handle()));
    }
};

/// Matches descriptors by comparing every pair, in at most 256 MB of scratch memory for 100,000 by 100,000.
///
/// Descriptors are the rows of CV_8UC1 or CV_32FC1 matrices of one type and width: for the L2 norms, at most 32,768
/// bytes. A mask is CV_8UC1, with a row for each query and a column for each train descriptor; 0 forbids the pair.
/// Matches are listed nearest first, and at equal distances by train set and row. A distance that is NaN or infinite
/// never matches. Each call waits for the device.
class BFMatcher : public detail::Shared<clv_bf_matcher, clv_bf_matcher_release> {
public:
    using Shared::Shared;

    /// Makes a matcher with no train sets.
    ///
    /// `normType` is NORM_L1, NORM_L2 or NORM_L2SQR, or for bytes also NORM_HAMMING or NORM_HAMMING2. With `crossCheck`,
    /// `match` and `knnMatch` keep a pair only if each is the other's nearest.
    explicit BFMatcher(int normType = NORM_L2, bool crossCheck = false) {
        clv_bf_matcher *result{};
        detail::check(clv_bf_matcher_new(normType, crossCheck, &result));
        Shared::operator=(Shared(result));
    }

    /// Makes a `BFMatcher`, as its constructor does.
    static Ptr<BFMatcher> create(int normType = NORM_L2, bool crossCheck = false) {
        clv_bf_matcher *result{};
        detail::check(clv_bf_matcher_create(normType, crossCheck, &result));
        return std::make_shared<BFMatcher>(result);
    }

    /// Finds the nearest train descriptor of each query. A query that has none is left out.
    void match(InputArray queryDescriptors, InputArray trainDescriptors, detail::OutList<DMatch> matches, InputArray mask = noArray()) const {
        detail::Input queryDescriptors_("match: queryDescriptors", queryDescriptors, true);
        detail::Input trainDescriptors_("match: trainDescriptors", trainDescriptors, false);
        detail::List<clv_dmatch> matches_{};
        detail::Input mask_("match: mask", mask, true);
        detail::check(clv_bf_matcher_match_given(c_handle(), queryDescriptors_, trainDescriptors_, &matches_.items, &matches_.count, mask_));
        matches = detail::map(matches_, [](auto item) { return detail::from_c(item); });
    }

    /// Finds each query's nearest descriptor in the added sets. `masks` is empty or has one for each set.
    void match(InputArray queryDescriptors, detail::OutList<DMatch> matches, InputArrayOfArrays masks = {}) const {
        detail::Input queryDescriptors_("match: queryDescriptors", queryDescriptors, true);
        detail::List<clv_dmatch> matches_{};
        detail::Inputs masks_(masks);
        detail::check(clv_bf_matcher_match_added(c_handle(), queryDescriptors_, &matches_.items, &matches_.count, masks_.data(), masks_.size()));
        matches = detail::map(matches_, [](auto item) { return detail::from_c(item); });
    }

    /// Lists the `k` nearest train descriptors of each query, or all if there are fewer.
    ///
    /// `compactResult` leaves out the empty lists. With `crossCheck`, `k` must be 1.
    void knnMatch(InputArray queryDescriptors, InputArray trainDescriptors, detail::OutList<std::vector<DMatch>> matches, int k, InputArray mask = noArray(), bool compactResult = false) const {
        detail::Input queryDescriptors_("knnMatch: queryDescriptors", queryDescriptors, true);
        detail::Input trainDescriptors_("knnMatch: trainDescriptors", trainDescriptors, false);
        detail::Rows<clv_dmatch> matches_{};
        detail::Input mask_("knnMatch: mask", mask, true);
        detail::check(clv_bf_matcher_knn_match(c_handle(), queryDescriptors_, trainDescriptors_, &matches_.all.items, &matches_.starts.items, &matches_.count, k, mask_, compactResult));
        matches = matches_.map([](auto item) { return detail::from_c(item); });
    }

    /// Lists each query's `k` nearest descriptors in the added sets.
    void knnMatch(InputArray queryDescriptors, detail::OutList<std::vector<DMatch>> matches, int k, InputArrayOfArrays masks = {}, bool compactResult = false) const {
        detail::Input queryDescriptors_("knnMatch: queryDescriptors", queryDescriptors, true);
        detail::Rows<clv_dmatch> matches_{};
        detail::Inputs masks_(masks);
        detail::check(clv_bf_matcher_knn_match_added(c_handle(), queryDescriptors_, &matches_.all.items, &matches_.starts.items, &matches_.count, k, masks_.data(), masks_.size(), compactResult));
        matches = matches_.map([](auto item) { return detail::from_c(item); });
    }

    /// Lists the train descriptors that are at most `maxDistance` from each query.
    ///
    /// As in OpenCV, `compactResult` moves the empty lists to the end, and `crossCheck` has no effect.
    void radiusMatch(InputArray queryDescriptors, InputArray trainDescriptors, detail::OutList<std::vector<DMatch>> matches, float maxDistance, InputArray mask = noArray(), bool compactResult = false) const {
        detail::Input queryDescriptors_("radiusMatch: queryDescriptors", queryDescriptors, true);
        detail::Input trainDescriptors_("radiusMatch: trainDescriptors", trainDescriptors, false);
        detail::Rows<clv_dmatch> matches_{};
        detail::Input mask_("radiusMatch: mask", mask, true);
        detail::check(clv_bf_matcher_radius_match(c_handle(), queryDescriptors_, trainDescriptors_, &matches_.all.items, &matches_.starts.items, &matches_.count, maxDistance, mask_, compactResult));
        matches = matches_.map([](auto item) { return detail::from_c(item); });
    }

    /// Lists the descriptors of the added sets that are at most `maxDistance` from each query.
    void radiusMatch(InputArray queryDescriptors, detail::OutList<std::vector<DMatch>> matches, float maxDistance, InputArrayOfArrays masks = {}, bool compactResult = false) const {
        detail::Input queryDescriptors_("radiusMatch: queryDescriptors", queryDescriptors, true);
        detail::Rows<clv_dmatch> matches_{};
        detail::Inputs masks_(masks);
        detail::check(clv_bf_matcher_radius_match_added(c_handle(), queryDescriptors_, &matches_.all.items, &matches_.starts.items, &matches_.count, maxDistance, masks_.data(), masks_.size(), compactResult));
        matches = matches_.map([](auto item) { return detail::from_c(item); });
    }

    /// Adds train sets, whose places are the matches' `imgIdx`. A matrix on the device is shared, not copied.
    void add(InputArrayOfArrays descriptors) {
        detail::Inputs descriptors_(descriptors);
        detail::check(clv_bf_matcher_add(c_handle(), descriptors_.data(), descriptors_.size()));
    }

    /// The added sets.
    void getTrainDescriptors(OutputArrayOfArrays descriptors) const {
        detail::Outputs descriptors_(descriptors);
        detail::check(clv_bf_matcher_get_train_descriptors(c_handle(), descriptors_));
        descriptors_.commit();
    }

    /// Forgets the added sets.
    void clear() {
        detail::check(clv_bf_matcher_clear(c_handle()));
    }

    /// Whether no set has been added.
    bool empty() const {
        bool result{};
        detail::check(clv_bf_matcher_empty(c_handle(), &result));
        return result;
    }

    /// Always true.
    bool isMaskSupported() const {
        bool result{};
        detail::check(clv_bf_matcher_is_mask_supported(c_handle(), &result));
        return result;
    }

    /// Does nothing, since this matcher builds no index.
    void train() const {
        detail::check(clv_bf_matcher_train(c_handle()));
    }

    /// A matcher with the same settings and, unless `emptyTrainData`, copies of the added sets.
    Ptr<BFMatcher> clone(bool emptyTrainData = false) const {
        clv_bf_matcher *result{};
        detail::check(clv_bf_matcher_duplicate(c_handle(), emptyTrainData, &result));
        return std::make_shared<BFMatcher>(result);
    }
};

/// Stereo matching by blocks: a pixel's disparity is the shift at which its block differs least from the right image.
class StereoBM : public StereoMatcher, public detail::Shared<clv_stereo_bm, clv_stereo_bm_release> {
public:
    using Shared::Shared;
    static constexpr int PREFILTER_NORMALIZED_RESPONSE = StereoBM_PREFILTER_NORMALIZED_RESPONSE;
    static constexpr int PREFILTER_XSOBEL = StereoBM_PREFILTER_XSOBEL;

    /// Makes a `StereoBM` object that searches `numDisparities` disparities, or 64 for 0, with blocks of this size.
    static Ptr<StereoBM> create(int numDisparities = 0, int blockSize = 21) {
        clv_stereo_bm *result{};
        detail::check(clv_stereo_bm_create(numDisparities, blockSize, &result));
        return std::make_shared<StereoBM>(result);
    }

    /// Finds the disparities of `left` against `right`: rectified CV_8UC1 images of one size, larger than a block.
    ///
    /// With a `ddepth` of -1 or CV_16S the result counts sixteenths of a pixel. With CV_32F it counts pixels, in steps
    /// of 1/256. A pixel with no match has the disparity `minDisparity - 1`. Disparities lie within -2047 to 2047.
    void compute(InputArray left, InputArray right, OutputArray disparity, int ddepth = -1) const {
        detail::Input left_("compute: left", left, false);
        detail::Input right_("compute: right", right, false);
        detail::Output disparity_("compute: disparity", disparity, false, false);
        detail::check(clv_stereo_bm_compute(c_handle(), left_, right_, disparity_, ddepth));
        disparity_.commit();
    }

    /// Sets the least disparity. It may be negative.
    void setMinDisparity(int minDisparity) {
        detail::check(clv_stereo_bm_set_min_disparity(c_handle(), minDisparity));
    }

    /// The least disparity.
    int getMinDisparity() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_min_disparity(c_handle(), &result));
        return result;
    }

    /// Sets the number of disparities. It is a positive multiple of 16.
    void setNumDisparities(int numDisparities) {
        detail::check(clv_stereo_bm_set_num_disparities(c_handle(), numDisparities));
    }

    /// The number of disparities.
    int getNumDisparities() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_num_disparities(c_handle(), &result));
        return result;
    }

    /// Sets the side of a block. It is odd, from 5 to 255.
    void setBlockSize(int blockSize) {
        detail::check(clv_stereo_bm_set_block_size(c_handle(), blockSize));
    }

    /// The side of a block.
    int getBlockSize() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_block_size(c_handle(), &result));
        return result;
    }

    /// Sets the most pixels in a patch of disparities that is removed as noise. 0 or less removes none.
    void setSpeckleWindowSize(int speckleWindowSize) {
        detail::check(clv_stereo_bm_set_speckle_window_size(c_handle(), speckleWindowSize));
    }

    /// The most pixels in a patch of disparities that is removed as noise.
    int getSpeckleWindowSize() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_speckle_window_size(c_handle(), &result));
        return result;
    }

    /// Sets the greatest step within such a patch, in sixteenths of a pixel. If it is negative, no patch is removed.
    void setSpeckleRange(int speckleRange) {
        detail::check(clv_stereo_bm_set_speckle_range(c_handle(), speckleRange));
    }

    /// The greatest step within such a patch, in sixteenths of a pixel.
    int getSpeckleRange() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_speckle_range(c_handle(), &result));
        return result;
    }

    /// Sets the pixels by which the left-right test lets two matches differ. If it is negative, there is no test.
    void setDisp12MaxDiff(int disp12MaxDiff) {
        detail::check(clv_stereo_bm_set_disp12_max_diff(c_handle(), disp12MaxDiff));
    }

    /// The pixels by which the left-right test lets two matches differ.
    int getDisp12MaxDiff() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_disp12_max_diff(c_handle(), &result));
        return result;
    }

    /// Sets the kind of prefilter.
    void setPreFilterType(int preFilterType) {
        detail::check(clv_stereo_bm_set_pre_filter_type(c_handle(), preFilterType));
    }

    /// The kind of prefilter.
    int getPreFilterType() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_pre_filter_type(c_handle(), &result));
        return result;
    }

    /// Sets the side of the box of the normalising prefilter. It is odd, from 5 to 255.
    void setPreFilterSize(int preFilterSize) {
        detail::check(clv_stereo_bm_set_pre_filter_size(c_handle(), preFilterSize));
    }

    /// The side of the box of the normalising prefilter.
    int getPreFilterSize() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_pre_filter_size(c_handle(), &result));
        return result;
    }

    /// Sets the magnitude at which the prefilter's response is cut off. It is 1 to 63.
    void setPreFilterCap(int preFilterCap) {
        detail::check(clv_stereo_bm_set_pre_filter_cap(c_handle(), preFilterCap));
    }

    /// The magnitude at which the prefilter's response is cut off.
    int getPreFilterCap() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_pre_filter_cap(c_handle(), &result));
        return result;
    }

    /// Sets the least sum of responses in a block that is matched.
    void setTextureThreshold(int textureThreshold) {
        detail::check(clv_stereo_bm_set_texture_threshold(c_handle(), textureThreshold));
    }

    /// The least sum of responses in a block that is matched.
    int getTextureThreshold() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_texture_threshold(c_handle(), &result));
        return result;
    }

    /// Sets the percentage by which a match must beat all but its two neighbours. 0 turns the test off.
    void setUniquenessRatio(int uniquenessRatio) {
        detail::check(clv_stereo_bm_set_uniqueness_ratio(c_handle(), uniquenessRatio));
    }

    /// The percentage by which a match must beat all but its two neighbours.
    int getUniquenessRatio() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_uniqueness_ratio(c_handle(), &result));
        return result;
    }

    /// Sets the valid part of the left image. An empty one stands for the whole.
    void setROI1(Rect roi1) {
        detail::check(clv_stereo_bm_set_roi1(c_handle(), detail::to_c(roi1)));
    }

    /// The valid part of the left image.
    Rect getROI1() const {
        clv_rect result{};
        detail::check(clv_stereo_bm_get_roi1(c_handle(), &result));
        return detail::from_c(result);
    }

    /// Sets the valid part of the right image. An empty one stands for the whole.
    void setROI2(Rect roi2) {
        detail::check(clv_stereo_bm_set_roi2(c_handle(), detail::to_c(roi2)));
    }

    /// The valid part of the right image.
    Rect getROI2() const {
        clv_rect result{};
        detail::check(clv_stereo_bm_get_roi2(c_handle(), &result));
        return detail::from_c(result);
    }

    /// Does nothing, as in OpenCV.
    void setSmallerBlockSize(int blockSize) {
        detail::check(clv_stereo_bm_set_smaller_block_size(c_handle(), blockSize));
    }

    /// Always 0, as in OpenCV.
    int getSmallerBlockSize() const {
        int32_t result{};
        detail::check(clv_stereo_bm_get_smaller_block_size(c_handle(), &result));
        return result;
    }
};

/// Adds an image to a running total: `dst += src`, where `mask` is not 0.
///
/// `src` is CV_8U, CV_16U, CV_32F or CV_64F. `dst` has its size and channels, and is CV_32F or CV_64F; for a CV_64F
/// `src` it is CV_64F.
inline void accumulate(InputArray src, InputOutputArray dst, InputArray mask = noArray()) {
    detail::Input src_("accumulate: src", src, false);
    detail::Output dst_("accumulate: dst", dst, false, true);
    detail::Input mask_("accumulate: mask", mask, true);
    detail::check(clv_accumulate(src_, dst_, mask_));
    dst_.commit();
}

/// Adds an image's square to a running total: `dst += src * src`. The types are those of `accumulate`.
inline void accumulateSquare(InputArray src, InputOutputArray dst, InputArray mask = noArray()) {
    detail::Input src_("accumulateSquare: src", src, false);
    detail::Output dst_("accumulateSquare: dst", dst, false, true);
    detail::Input mask_("accumulateSquare: mask", mask, true);
    detail::check(clv_accumulate_square(src_, dst_, mask_));
    dst_.commit();
}

/// Adds the product of two images of one type to a running total: `dst += src1 * src2`. The types are those of
/// `accumulate`.
inline void accumulateProduct(InputArray src1, InputArray src2, InputOutputArray dst, InputArray mask = noArray()) {
    detail::Input src1_("accumulateProduct: src1", src1, false);
    detail::Input src2_("accumulateProduct: src2", src2, false);
    detail::Output dst_("accumulateProduct: dst", dst, false, true);
    detail::Input mask_("accumulateProduct: mask", mask, true);
    detail::check(clv_accumulate_product(src1_, src2_, dst_, mask_));
    dst_.commit();
}

/// Updates a running average: `dst = dst * (1 - alpha) + src * alpha`. The types are those of `accumulate`.
inline void accumulateWeighted(InputArray src, InputOutputArray dst, double alpha, InputArray mask = noArray()) {
    detail::Input src_("accumulateWeighted: src", src, false);
    detail::Output dst_("accumulateWeighted: dst", dst, false, true);
    detail::Input mask_("accumulateWeighted: mask", mask, true);
    detail::check(clv_accumulate_weighted(src_, dst_, alpha, mask_));
    dst_.commit();
}

/// Adds two matrices, or a matrix and a scalar: `dst = saturate(src1 + src2)`. 32-bit integer sums wrap.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
inline void add(InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray(), int dtype = -1) {
    detail::Operand src1_("add: src1", src1);
    detail::Operand src2_("add: src2", src2);
    detail::Output dst_("add: dst", dst, false, !mask.empty());
    detail::Input mask_("add: mask", mask, true);
    detail::check(src1.isScalar() ? clv_scalar_add(src1_.scalar(), src2_, dst_, mask_, dtype)
                  : src2.isScalar() ? clv_add_scalar(src1_, src2_.scalar(), dst_, mask_, dtype)
                  : clv_add(src1_, src2_, dst_, mask_, dtype));
    dst_.commit();
}

/// Subtracts matrices or scalars: `dst = saturate(src1 - src2)`. The rules are those of `add`.
inline void subtract(InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray(), int dtype = -1) {
    detail::Operand src1_("subtract: src1", src1);
    detail::Operand src2_("subtract: src2", src2);
    detail::Output dst_("subtract: dst", dst, false, !mask.empty());
    detail::Input mask_("subtract: mask", mask, true);
    detail::check(src1.isScalar() ? clv_scalar_subtract(src1_.scalar(), src2_, dst_, mask_, dtype)
                  : src2.isScalar() ? clv_subtract_scalar(src1_, src2_.scalar(), dst_, mask_, dtype)
                  : clv_subtract(src1_, src2_, dst_, mask_, dtype));
    dst_.commit();
}

/// The distance between two matrices of one type, or a matrix and a scalar: `dst = saturate(|src1 - src2|)`. 32-bit
/// integer results wrap.
inline void absdiff(InputArray src1, InputArray src2, OutputArray dst) {
    detail::Operand src1_("absdiff: src1", src1);
    detail::Operand src2_("absdiff: src2", src2);
    detail::Output dst_("absdiff: dst", dst, false, false);
    detail::check(src1.isScalar() ? clv_scalar_absdiff(src1_.scalar(), src2_, dst_)
                  : src2.isScalar() ? clv_absdiff_scalar(src1_, src2_.scalar(), dst_)
                  : clv_absdiff(src1_, src2_, dst_));
    dst_.commit();
}

/// Blends two images, or an image and a scalar: `dst = saturate(src1 * alpha + src2 * beta + gamma)`.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
inline void addWeighted(InputArray src1, double alpha, InputArray src2, double beta, double gamma, OutputArray dst, int dtype = -1) {
    detail::Operand src1_("addWeighted: src1", src1);
    detail::Operand src2_("addWeighted: src2", src2);
    detail::Output dst_("addWeighted: dst", dst, false, false);
    detail::check(src1.isScalar() ? clv_scalar_add_weighted(src1_.scalar(), alpha, src2_, beta, gamma, dst_, dtype)
                  : src2.isScalar() ? clv_add_weighted_scalar(src1_, alpha, src2_.scalar(), beta, gamma, dst_, dtype)
                  : clv_add_weighted(src1_, alpha, src2_, beta, gamma, dst_, dtype));
    dst_.commit();
}

/// Adds a multiple of one matrix to another of its size and type: `dst = saturate(src1 * alpha + src2)`.
inline void scaleAdd(InputArray src1, double alpha, InputArray src2, OutputArray dst) {
    detail::Input src1_("scaleAdd: src1", src1, false);
    detail::Input src2_("scaleAdd: src2", src2, false);
    detail::Output dst_("scaleAdd: dst", dst, false, false);
    detail::check(clv_scale_add(src1_, alpha, src2_, dst_));
    dst_.commit();
}

/// The bitwise AND of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
inline void bitwise_and(InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray()) {
    detail::Operand src1_("bitwise_and: src1", src1);
    detail::Operand src2_("bitwise_and: src2", src2);
    detail::Output dst_("bitwise_and: dst", dst, false, !mask.empty());
    detail::Input mask_("bitwise_and: mask", mask, true);
    detail::check(src1.isScalar() ? clv_scalar_bitwise_and(src1_.scalar(), src2_, dst_, mask_)
                  : src2.isScalar() ? clv_bitwise_and_scalar(src1_, src2_.scalar(), dst_, mask_)
                  : clv_bitwise_and(src1_, src2_, dst_, mask_));
    dst_.commit();
}

/// The bitwise OR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
inline void bitwise_or(InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray()) {
    detail::Operand src1_("bitwise_or: src1", src1);
    detail::Operand src2_("bitwise_or: src2", src2);
    detail::Output dst_("bitwise_or: dst", dst, false, !mask.empty());
    detail::Input mask_("bitwise_or: mask", mask, true);
    detail::check(src1.isScalar() ? clv_scalar_bitwise_or(src1_.scalar(), src2_, dst_, mask_)
                  : src2.isScalar() ? clv_bitwise_or_scalar(src1_, src2_.scalar(), dst_, mask_)
                  : clv_bitwise_or(src1_, src2_, dst_, mask_));
    dst_.commit();
}

/// The bitwise XOR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
inline void bitwise_xor(InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray()) {
    detail::Operand src1_("bitwise_xor: src1", src1);
    detail::Operand src2_("bitwise_xor: src2", src2);
    detail::Output dst_("bitwise_xor: dst", dst, false, !mask.empty());
    detail::Input mask_("bitwise_xor: mask", mask, true);
    detail::check(src1.isScalar() ? clv_scalar_bitwise_xor(src1_.scalar(), src2_, dst_, mask_)
                  : src2.isScalar() ? clv_bitwise_xor_scalar(src1_, src2_.scalar(), dst_, mask_)
                  : clv_bitwise_xor(src1_, src2_, dst_, mask_));
    dst_.commit();
}

/// Inverts every bit of a matrix of any type.
inline void bitwise_not(InputArray src, OutputArray dst, InputArray mask = noArray()) {
    detail::Input src_("bitwise_not: src", src, false);
    detail::Output dst_("bitwise_not: dst", dst, false, !mask.empty());
    detail::Input mask_("bitwise_not: mask", mask, true);
    detail::check(clv_bitwise_not(src_, dst_, mask_));
    dst_.commit();
}

/// Blends two images with a pair of weights for each pixel:
/// `dst = (src1 * weights1 + src2 * weights2) / (weights1 + weights2 + 1e-5)`.
///
/// The images are both CV_8U or both CV_32F, with any channels. The weights are CV_32FC1.
inline void blendLinear(InputArray src1, InputArray src2, InputArray weights1, InputArray weights2, OutputArray dst) {
    detail::Input src1_("blendLinear: src1", src1, false);
    detail::Input src2_("blendLinear: src2", src2, false);
    detail::Input weights1_("blendLinear: weights1", weights1, false);
    detail::Input weights2_("blendLinear: weights2", weights2, false);
    detail::Output dst_("blendLinear: dst", dst, false, false);
    detail::check(clv_blend_linear(src1_, src2_, weights1_, weights2_, dst_));
    dst_.commit();
}

/// Compares two matrices of one type, or a matrix and a number. Each CV_8U element of `dst` is 255 where the test
/// holds, else 0.
///
/// A scalar's first value serves all channels. Integers meet its true value, and CV_32F its nearest float. With a NaN,
/// only `CMP_NE` holds.
inline void compare(InputArray src1, InputArray src2, OutputArray dst, int cmpop) {
    detail::Operand src1_("compare: src1", src1);
    detail::Operand src2_("compare: src2", src2);
    detail::Output dst_("compare: dst", dst, false, false);
    detail::check(src1.isScalar() ? clv_scalar_compare(src1_.scalar(), src2_, dst_, cmpop)
                  : src2.isScalar() ? clv_compare_scalar(src1_, src2_.scalar(), dst_, cmpop)
                  : clv_compare(src1_, src2_, dst_, cmpop));
    dst_.commit();
}

/// Finds the pixels whose channels all lie between two bounds, both included. `dst` is CV_8UC1: 255 there, else 0.
///
/// The bounds are both matrices of the size and type of `src`, or for up to 4 channels both scalars, which are rounded
/// to its depth. Takes every depth but CV_16F.
inline void inRange(InputArray src, InputArray lowerb, InputArray upperb, OutputArray dst) {
    detail::Input src_("inRange: src", src, false);
    detail::Operand lowerb_("inRange: lowerb", lowerb);
    detail::Operand upperb_("inRange: upperb", upperb);
    detail::Output dst_("inRange: dst", dst, false, false);
    detail::check(lowerb.isScalar() ? clv_in_range_scalar(src_, lowerb_.scalar(), upperb_.scalar(), dst_)
                  : clv_in_range(src_, lowerb_, upperb_, dst_));
    dst_.commit();
}

/// Converts to another depth: `dst = saturate(src * alpha + beta)`. Takes and gives every depth, CV_16F included.
///
/// `rtype` is the depth of `dst`; -1 keeps that of `src`. Ties round to even, and NaN becomes 0 in an integer.
inline void convertTo(InputArray src, OutputArray dst, int rtype, double alpha = 1, double beta = 0) {
    detail::Input src_("convertTo: src", src, false);
    detail::Output dst_("convertTo: dst", dst, false, false);
    detail::check(clv_convert_to(src_, dst_, rtype, alpha, beta));
    dst_.commit();
}

/// Converts CV_32F to half-precision floats, whose bits it gives as CV_16S, and those or CV_16F back to CV_32F.
inline void convertFp16(InputArray src, OutputArray dst) {
    detail::Input src_("convertFp16: src", src, false);
    detail::Output dst_("convertFp16: dst", dst, false, false);
    detail::check(clv_convert_fp16(src_, dst_));
    dst_.commit();
}

/// Scales to 8 bits for display: `dst = saturate(|src * alpha + beta|)`. Takes every depth but CV_16F.
inline void convertScaleAbs(InputArray src, OutputArray dst, double alpha = 1, double beta = 0) {
    detail::Input src_("convertScaleAbs: src", src, false);
    detail::Output dst_("convertScaleAbs: dst", dst, false, false);
    detail::check(clv_convert_scale_abs(src_, dst_, alpha, beta));
    dst_.commit();
}

/// Replaces each element by an entry of a table: `dst = lut[src]`.
///
/// `src` has 8 or 16 bits, and `lut` 256 or 65536 entries of any depth, which `dst` takes. A signed value indexes by
/// its bits, so -1 reads the last entry. `lut` has one channel, or one for each channel of `src`.
inline void LUT(InputArray src, InputArray lut, OutputArray dst) {
    detail::Input src_("LUT: src", src, false);
    detail::Input lut_("LUT: lut", lut, false);
    detail::Output dst_("LUT: dst", dst, false, false);
    detail::check(clv_lut(src_, lut_, dst_));
    dst_.commit();
}

/// The lesser element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN, the
/// result is that of `src2`.
inline void min(InputArray src1, InputArray src2, OutputArray dst) {
    detail::Operand src1_("min: src1", src1);
    detail::Operand src2_("min: src2", src2);
    detail::Output dst_("min: dst", dst, false, false);
    detail::check(src1.isScalar() ? clv_scalar_min(src1_.scalar(), src2_, dst_)
                  : src2.isScalar() ? clv_min_scalar(src1_, src2_.scalar(), dst_)
                  : clv_min(src1_, src2_, dst_));
    dst_.commit();
}

/// The greater element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN,
/// the result is that of `src2`.
inline void max(InputArray src1, InputArray src2, OutputArray dst) {
    detail::Operand src1_("max: src1", src1);
    detail::Operand src2_("max: src2", src2);
    detail::Output dst_("max: dst", dst, false, false);
    detail::check(src1.isScalar() ? clv_scalar_max(src1_.scalar(), src2_, dst_)
                  : src2.isScalar() ? clv_max_scalar(src1_, src2_.scalar(), dst_)
                  : clv_max(src1_, src2_, dst_));
    dst_.commit();
}

/// Multiplies two matrices element by element, or a matrix and a scalar: `dst = saturate(scale * src1 * src2)`.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
/// The unscaled product of CV_32S matrices wraps.
inline void multiply(InputArray src1, InputArray src2, OutputArray dst, double scale = 1, int dtype = -1) {
    detail::Operand src1_("multiply: src1", src1);
    detail::Operand src2_("multiply: src2", src2);
    detail::Output dst_("multiply: dst", dst, false, false);
    detail::check(src1.isScalar() ? clv_scalar_multiply(src1_.scalar(), src2_, dst_, scale, dtype)
                  : src2.isScalar() ? clv_multiply_scalar(src1_, src2_.scalar(), dst_, scale, dtype)
                  : clv_multiply(src1_, src2_, dst_, scale, dtype));
    dst_.commit();
}

/// Divides matrices or scalars element by element: `dst = saturate(src1 * scale / src2)`.
///
/// Division by 0 gives 0 in an integer result, and an infinity or NaN in a float one. Matrices match in size and
/// channels. `dtype` is the depth of `dst`; it is required when their depths differ.
inline void divide(InputArray src1, InputArray src2, OutputArray dst, double scale = 1, int dtype = -1) {
    detail::Operand src1_("divide: src1", src1);
    detail::Operand src2_("divide: src2", src2);
    detail::Output dst_("divide: dst", dst, false, false);
    detail::check(src1.isScalar() ? clv_scalar_divide(src1_.scalar(), src2_, dst_, scale, dtype)
                  : src2.isScalar() ? clv_divide_scalar(src1_, src2_.scalar(), dst_, scale, dtype)
                  : clv_divide(src1_, src2_, dst_, scale, dtype));
    dst_.commit();
}

/// Divides a number by each element: `dst = saturate(scale / src2)`.
inline void divide(double scale, InputArray src2, OutputArray dst, int dtype = -1) {
    detail::Input src2_("divide: src2", src2, false);
    detail::Output dst_("divide: dst", dst, false, false);
    detail::check(clv_reciprocal(scale, src2_, dst_, dtype));
    dst_.commit();
}

/// Replaces each NaN in a CV_32F matrix by `val`.
inline void patchNaNs(InputOutputArray a, double val = 0) {
    detail::Output a_("patchNaNs: a", a, false, true);
    detail::check(clv_patch_nans(a_, val));
    a_.commit();
}

/// The length of each vector: `sqrt(x * x + y * y)`. `x` and `y` have one size and type, CV_32F or CV_64F.
inline void magnitude(InputArray x, InputArray y, OutputArray magnitude) {
    detail::Input x_("magnitude: x", x, false);
    detail::Input y_("magnitude: y", y, false);
    detail::Output magnitude_("magnitude: magnitude", magnitude, false, false);
    detail::check(clv_magnitude(x_, y_, magnitude_));
    magnitude_.commit();
}

/// The angle of each vector from the x axis toward the y axis, from 0 to a full turn. (0, 0) gives 0.
///
/// `x` and `y` have one size and type, CV_32F or CV_64F. The error is under 0.0001 degrees in both.
inline void phase(InputArray x, InputArray y, OutputArray angle, bool angleInDegrees = false) {
    detail::Input x_("phase: x", x, false);
    detail::Input y_("phase: y", y, false);
    detail::Output angle_("phase: angle", angle, false, false);
    detail::check(clv_phase(x_, y_, angle_, angleInDegrees));
    angle_.commit();
}

/// `magnitude` and `phase` in one pass. Either output may be an input.
inline void cartToPolar(InputArray x, InputArray y, OutputArray magnitude, OutputArray angle, bool angleInDegrees = false) {
    detail::Input x_("cartToPolar: x", x, false);
    detail::Input y_("cartToPolar: y", y, false);
    detail::Output magnitude_("cartToPolar: magnitude", magnitude, false, false);
    detail::Output angle_("cartToPolar: angle", angle, false, false);
    detail::check(clv_cart_to_polar(x_, y_, magnitude_, angle_, angleInDegrees));
    magnitude_.commit();
    angle_.commit();
}

/// Vectors from their lengths and angles: `x = magnitude * cos(angle)`, `y = magnitude * sin(angle)`.
///
/// The inputs have one size and type, CV_32F or CV_64F; with no `magnitude`, every length is 1. As in OpenCV, angles
/// have the precision of CV_32F in both. Either output may be an input.
inline void polarToCart(InputArray magnitude, InputArray angle, OutputArray x, OutputArray y, bool angleInDegrees = false) {
    detail::Input magnitude_("polarToCart: magnitude", magnitude, true);
    detail::Input angle_("polarToCart: angle", angle, false);
    detail::Output x_("polarToCart: x", x, false, false);
    detail::Output y_("polarToCart: y", y, false, false);
    detail::check(clv_polar_to_cart(magnitude_, angle_, x_, y_, angleInDegrees));
    x_.commit();
    y_.commit();
}

/// Raises e to each element of a CV_32F or CV_64F matrix.
inline void exp(InputArray src, OutputArray dst) {
    detail::Input src_("exp: src", src, false);
    detail::Output dst_("exp: dst", dst, false, false);
    detail::check(clv_exp(src_, dst_));
    dst_.commit();
}

/// The natural logarithm of each element's magnitude, for CV_32F and CV_64F.
///
/// As in OpenCV, the result is always finite: in CV_32F, 0 gives about -88, and an infinity or NaN about 89.
inline void log(InputArray src, OutputArray dst) {
    detail::Input src_("log: src", src, false);
    detail::Output dst_("log: dst", dst, false, false);
    detail::check(clv_log(src_, dst_));
    dst_.commit();
}

/// The square root of each element of a CV_32F or CV_64F matrix. A negative one gives NaN.
inline void sqrt(InputArray src, OutputArray dst) {
    detail::Input src_("sqrt: src", src, false);
    detail::Output dst_("sqrt: dst", dst, false, false);
    detail::check(clv_sqrt(src_, dst_));
    dst_.commit();
}

/// Raises each element to `power`. Takes every depth but CV_16F.
///
/// A fractional power needs CV_32F or CV_64F, and gives NaN for a negative element. As in OpenCV it goes through `log`,
/// so a very small power of 0 is not quite 0. Also as there, a power of an integer wraps at 32 bits before it is
/// saturated, and a negative power of the integer 0 is the depth's greatest value.
inline void pow(InputArray src, double power, OutputArray dst) {
    detail::Input src_("pow: src", src, false);
    detail::Output dst_("pow: dst", dst, false, false);
    detail::check(clv_pow(src_, power, dst_));
    dst_.commit();
}

/// Multiplies each pixel, as a column of channels, by a matrix: `dst = saturate(m * src)`. Takes every depth.
///
/// `m` has a row for each channel of `dst`, and a column for each channel of `src`. One more column is added as a
/// shift.
inline void transform(InputArray src, OutputArray dst, InputArray m) {
    detail::Input src_("transform: src", src, false);
    detail::Output dst_("transform: dst", dst, false, false);
    detail::Coefficients m_("transform: m", m);
    detail::check(clv_transform(src_, dst_, m_));
    dst_.commit();
}

/// Makes a `BackgroundSubtractorKNN`. A `history` or `dist2Threshold` of 0 or less stands for the default.
inline Ptr<BackgroundSubtractorKNN> createBackgroundSubtractorKNN(int history = 500, double dist2Threshold = 400.0, bool detectShadows = true) {
    clv_knn *result{};
    detail::check(clv_create_background_subtractor_knn(history, dist2Threshold, detectShadows, &result));
    return std::make_shared<BackgroundSubtractorKNN>(result);
}

/// Makes a `BackgroundSubtractorMOG2`. A `history` or `varThreshold` of 0 or less stands for the default.
inline Ptr<BackgroundSubtractorMOG2> createBackgroundSubtractorMOG2(int history = 500, double varThreshold = 16.0, bool detectShadows = true) {
    clv_mog2 *result{};
    detail::check(clv_create_background_subtractor_mog2(history, varThreshold, detectShadows, &result));
    return std::make_shared<BackgroundSubtractorMOG2>(result);
}

/// Converts an image from one colour space to another.
///
/// Every conversion takes CV_8U. Channel orders, gray, XYZ, YCrCb and plain YUV also take CV_16U and CV_32F; HSV, HLS,
/// Lab and Luv take CV_32F; Bayer mosaics take CV_16U, except with VNG. Float colours run from 0 to 1.
/// A BGR or RGB input may have 3 or 4 channels, and `dstCn` may ask for 3 or 4 in such an output; 0 derives it.
/// 4:2:0 needs an even width and height, 4:2:2 an even width, and a mosaic 3x3 pixels or more.
inline void cvtColor(InputArray src, OutputArray dst, int code, int dstCn = 0, int /* hint */ = ALGO_HINT_DEFAULT) {
    detail::Input src_("cvtColor: src", src, false);
    detail::Output dst_("cvtColor: dst", dst, false, false);
    detail::check(clv_cvt_color(src_, dst_, code, dstCn));
    dst_.commit();
}

/// Converts an NV12 or NV21 frame whose planes are apart to BGR, RGB, BGRA or RGBA.
///
/// `src1` is the CV_8UC1 luma, with even sides. `src2` is the chroma: CV_8UC2 of half the width and height, or the same
/// bytes as CV_8UC1.
inline void cvtColorTwoPlane(InputArray src1, InputArray src2, OutputArray dst, int code, int /* hint */ = ALGO_HINT_DEFAULT) {
    detail::Input src1_("cvtColorTwoPlane: src1", src1, false);
    detail::Input src2_("cvtColorTwoPlane: src2", src2, false);
    detail::Output dst_("cvtColorTwoPlane: dst", dst, false, false);
    detail::check(clv_cvt_color_two_plane(src1_, src2_, dst_, code));
    dst_.commit();
}

/// Makes a colour or gray image from a Bayer mosaic, as `cvtColor` does. `code` is one of the `COLOR_Bayer` codes.
inline void demosaicing(InputArray src, OutputArray dst, int code, int dstCn = 0) {
    detail::Input src_("demosaicing: src", src, false);
    detail::Output dst_("demosaicing: dst", dst, false, false);
    detail::check(clv_demosaicing(src_, dst_, code, dstCn));
    dst_.commit();
}

/// Multiplies matrices: `dst = alpha * src1 * src2 + beta * src3`.
///
/// All are of one type: CV_32F or CV_64F, with one channel, or two for complex numbers. `flags` is a sum of GEMM_1_T,
/// GEMM_2_T and GEMM_3_T, which transpose a matrix first, without conjugating it. `src3` is not read if it is absent or
/// `beta` is 0. Any input may be `dst`. CV_32F is summed in single precision, in an order fixed by the sizes.
inline void gemm(InputArray src1, InputArray src2, double alpha, InputArray src3, double beta, OutputArray dst, int flags = 0) {
    detail::Input src1_("gemm: src1", src1, false);
    detail::Input src2_("gemm: src2", src2, false);
    detail::Input src3_("gemm: src3", src3, true);
    detail::Output dst_("gemm: dst", dst, false, false);
    detail::check(clv_gemm(src1_, src2_, alpha, src3_, beta, dst_, flags));
    dst_.commit();
}

/// Replaces each cluster of similar rectangles by its mean, and gives in `weights` how many it had.
///
/// Two rectangles are similar if their edges differ by at most `eps` times the mean of the lesser width and the lesser
/// height. A cluster is dropped if it has no more than `groupThreshold` members, or lies inside a stronger one. With a
/// threshold of 0 the list stays as it is. Runs on the host.
inline void groupRectangles(detail::OutList<Rect> rectList, std::vector<int> &weights, int groupThreshold, double eps = 0.2) {
    auto rectList_given = detail::map(rectList.get(), [](auto item) { return detail::to_c(item); });
    detail::List<clv_rect> rectList_{};
    detail::List<int32_t> weights_{};
    detail::check(clv_group_rectangles(rectList_given.data(), rectList_given.size(), &rectList_.items, &rectList_.count, &weights_.items, &weights_.count, groupThreshold, eps));
    rectList = detail::map(rectList_, [](auto item) { return detail::from_c(item); });
    weights = detail::map(weights_, [](auto item) { return item; });
}

/// The same, for callers who need no counts.
inline void groupRectangles(detail::OutList<Rect> rectList, int groupThreshold, double eps = 0.2) {
    auto rectList_given = detail::map(rectList.get(), [](auto item) { return detail::to_c(item); });
    detail::List<clv_rect> rectList_{};
    detail::check(clv_group_rectangles_plain(rectList_given.data(), rectList_given.size(), &rectList_.items, &rectList_.count, groupThreshold, eps));
    rectList = detail::map(rectList_, [](auto item) { return detail::from_c(item); });
}

/// Finds edges with Canny's method: `edges` is CV_8UC1, 255 on an edge and 0 elsewhere.
///
/// `image` is CV_8U; in colour, each pixel takes its strongest channel. An edge is a chain of gradient peaks above the
/// lower threshold with one above the higher. `apertureSize` is the Sobel size: 3, 5 or 7.
/// `L2gradient` measures gradients by length instead of by `|dx| + |dy|`.
inline void Canny(InputArray image, OutputArray edges, double threshold1, double threshold2, int apertureSize = 3, bool L2gradient = false) {
    detail::Input image_("Canny: image", image, false);
    detail::Output edges_("Canny: edges", edges, false, false);
    detail::check(clv_canny(image_, edges_, threshold1, threshold2, apertureSize, L2gradient));
    edges_.commit();
}

/// Finds edges with Canny's method from an image's derivatives, which are CV_16S and of one size and type.
inline void Canny(InputArray dx, InputArray dy, OutputArray edges, double threshold1, double threshold2, bool L2gradient = false) {
    detail::Input dx_("Canny: dx", dx, false);
    detail::Input dy_("Canny: dy", dy, false);
    detail::Output edges_("Canny: edges", edges, false, false);
    detail::check(clv_canny_from_gradients(dx_, dy_, edges_, threshold1, threshold2, L2gradient));
    edges_.commit();
}

/// Labels the connected sets of pixels that are not 0, from 1 on, and returns the number of labels, counting the
/// background's 0.
///
/// `image` is CV_8UC1 or CV_8SC1, with at most 2^30 pixels. `connectivity` is 4 or 8. `ltype` is CV_32S, or CV_16U if
/// the labels fit. Labels follow the components' first pixels in row order, or with 8 their first 2x2 blocks.
inline int connectedComponents(InputArray image, OutputArray labels, int connectivity = 8, int ltype = CV_32S) {
    detail::Input image_("connectedComponents: image", image, false);
    detail::Output labels_("connectedComponents: labels", labels, false, false);
    int32_t result{};
    detail::check(clv_connected_components(image_, labels_, connectivity, ltype, &result));
    labels_.commit();
    return result;
}

/// Labels connected components in the order of one of OpenCV's algorithms.
inline int connectedComponents(InputArray image, OutputArray labels, int connectivity, int ltype, int ccltype) {
    detail::Input image_("connectedComponents: image", image, false);
    detail::Output labels_("connectedComponents: labels", labels, false, false);
    int32_t result{};
    detail::check(clv_connected_components_with_algorithm(image_, labels_, connectivity, ltype, ccltype, &result));
    labels_.commit();
    return result;
}

/// Labels connected components as `connectedComponents` does, and measures each label, the background's too.
///
/// `stats` is CV_32S with a row for each label: see `CC_STAT_LEFT`. `centroids` is CV_64F with a row of x and y, on a
/// device without doubles too. The call waits for the number of labels, but not for the measures.
inline int connectedComponentsWithStats(InputArray image, OutputArray labels, OutputArray stats, OutputArray centroids, int connectivity = 8, int ltype = CV_32S) {
    detail::Input image_("connectedComponentsWithStats: image", image, false);
    detail::Output labels_("connectedComponentsWithStats: labels", labels, false, false);
    detail::Output stats_("connectedComponentsWithStats: stats", stats, false, false);
    detail::Output centroids_("connectedComponentsWithStats: centroids", centroids, false, false);
    int32_t result{};
    detail::check(clv_connected_components_with_stats(image_, labels_, stats_, centroids_, connectivity, ltype, &result));
    labels_.commit();
    stats_.commit();
    centroids_.commit();
    return result;
}

/// Labels and measures connected components in the order of one of OpenCV's algorithms.
inline int connectedComponentsWithStats(InputArray image, OutputArray labels, OutputArray stats, OutputArray centroids, int connectivity, int ltype, int ccltype) {
    detail::Input image_("connectedComponentsWithStats: image", image, false);
    detail::Output labels_("connectedComponentsWithStats: labels", labels, false, false);
    detail::Output stats_("connectedComponentsWithStats: stats", stats, false, false);
    detail::Output centroids_("connectedComponentsWithStats: centroids", centroids, false, false);
    int32_t result{};
    detail::check(clv_connected_components_with_stats_with_algorithm(image_, labels_, stats_, centroids_, connectivity, ltype, ccltype, &result));
    labels_.commit();
    stats_.commit();
    centroids_.commit();
    return result;
}

/// Moves corners of a CV_8UC1 or CV_32FC1 image to their places between pixels, without waiting.
///
/// `corners` is CV_32F: a row or a column with two channels, or two columns. The window reaches `winSize`, 1 to 255,
/// each way, less a middle that reaches `zeroZone` unless that is (-1, -1); the image is at least 4 pixels larger than
/// it. There are at most 100 rounds. A corner that is outside the image, or would leave its window, stays as it is.
inline void cornerSubPix(InputArray image, InputOutputArray corners, Size winSize, Size zeroZone, TermCriteria criteria) {
    detail::Input image_("cornerSubPix: image", image, false);
    detail::Output corners_("cornerSubPix: corners", corners, false, true);
    detail::check(clv_corner_sub_pix(image_, corners_, detail::to_c(winSize), detail::to_c(zeroZone), detail::to_c(criteria)));
    corners_.commit();
}

/// The smaller eigenvalue of the matrix of summed gradient products at each pixel, as CV_32FC1.
///
/// `src` is CV_8UC1 or CV_32FC1. `blockSize` is the side of the sums, up to 32767, and `ksize` is as for `Sobel`. Up to
/// a block of 9 and a `ksize` of 7, the image is read once and nothing but `dst` is written.
inline void cornerMinEigenVal(InputArray src, OutputArray dst, int blockSize, int ksize = 3, int borderType = BORDER_DEFAULT) {
    detail::Input src_("cornerMinEigenVal: src", src, false);
    detail::Output dst_("cornerMinEigenVal: dst", dst, false, false);
    detail::check(clv_corner_min_eigen_val(src_, dst_, blockSize, ksize, borderType));
    dst_.commit();
}

/// Harris's measure `det - k * trace^2` at each pixel, as CV_32FC1. The arguments are those of `cornerMinEigenVal`.
inline void cornerHarris(InputArray src, OutputArray dst, int blockSize, int ksize, double k, int borderType = BORDER_DEFAULT) {
    detail::Input src_("cornerHarris: src", src, false);
    detail::Output dst_("cornerHarris: dst", dst, false, false);
    detail::check(clv_corner_harris(src_, dst_, blockSize, ksize, k, borderType));
    dst_.commit();
}

/// As `cornerMinEigenVal`, with six channels: the greater eigenvalue, the smaller, then the x and y of each one's unit
/// eigenvector.
inline void cornerEigenValsAndVecs(InputArray src, OutputArray dst, int blockSize, int ksize, int borderType = BORDER_DEFAULT) {
    detail::Input src_("cornerEigenValsAndVecs: src", src, false);
    detail::Output dst_("cornerEigenValsAndVecs: dst", dst, false, false);
    detail::check(clv_corner_eigen_vals_and_vecs(src_, dst_, blockSize, ksize, borderType));
    dst_.commit();
}

/// Lists the FAST corners of an image, as `FastFeatureDetector` does.
inline void FAST(InputArray image, detail::OutList<KeyPoint> keypoints, int threshold, bool nonmaxSuppression = true, int type = FastFeatureDetector_TYPE_9_16) {
    detail::Input image_("FAST: image", image, false);
    detail::List<clv_key_point> keypoints_{};
    detail::check(clv_fast(image_, &keypoints_.items, &keypoints_.count, threshold, nonmaxSuppression, type));
    keypoints = detail::map(keypoints_, [](auto item) { return detail::from_c(item); });
}

/// Lists the strongest corners of a CV_8UC1 or CV_32FC1 image: `corners` is a CV_32FC2 column of (x, y), or empty.
///
/// Corners are the peaks of `cornerMinEigenVal`, or of `cornerHarris`, above `qualityLevel` times the greatest value
/// under `mask`. They are taken from the strongest down, unless one that was taken is nearer than `minDistance`, up to
/// `maxCorners`; 0 is no limit. The call waits for the number of peaks and of corners; the list stays on the device.
inline void goodFeaturesToTrack(InputArray image, OutputArray corners, int maxCorners, double qualityLevel, double minDistance, InputArray mask = noArray(), int blockSize = 3, bool useHarrisDetector = false, double k = 0.04) {
    detail::Input image_("goodFeaturesToTrack: image", image, false);
    detail::Output corners_("goodFeaturesToTrack: corners", corners, false, !mask.empty());
    detail::Input mask_("goodFeaturesToTrack: mask", mask, true);
    detail::check(clv_good_features_to_track(image_, corners_, maxCorners, qualityLevel, minDistance, mask_, blockSize, useHarrisDetector, k));
    corners_.commit();
}

/// Lists the strongest corners, with `gradientSize` as the size of the Sobel filter.
inline void goodFeaturesToTrack(InputArray image, OutputArray corners, int maxCorners, double qualityLevel, double minDistance, InputArray mask, int blockSize, int gradientSize, bool useHarrisDetector = false, double k = 0.04) {
    detail::Input image_("goodFeaturesToTrack: image", image, false);
    detail::Output corners_("goodFeaturesToTrack: corners", corners, false, !mask.empty());
    detail::Input mask_("goodFeaturesToTrack: mask", mask, true);
    detail::check(clv_good_features_with_gradient_size(image_, corners_, maxCorners, qualityLevel, minDistance, mask_, blockSize, gradientSize, useHarrisDetector, k));
    corners_.commit();
}

/// Lists the strongest corners, and their responses as the CV_32FC1 column `cornersQuality`.
inline void goodFeaturesToTrack(InputArray image, OutputArray corners, int maxCorners, double qualityLevel, double minDistance, InputArray mask, OutputArray cornersQuality, int blockSize = 3, int gradientSize = 3, bool useHarrisDetector = false, double k = 0.04) {
    detail::Input image_("goodFeaturesToTrack: image", image, false);
    detail::Output corners_("goodFeaturesToTrack: corners", corners, false, !mask.empty());
    detail::Input mask_("goodFeaturesToTrack: mask", mask, true);
    detail::Output cornersQuality_("goodFeaturesToTrack: cornersQuality", cornersQuality, true, !mask.empty());
    detail::check(clv_good_features_with_quality(image_, corners_, maxCorners, qualityLevel, minDistance, mask_, cornersQuality_, blockSize, gradientSize, useHarrisDetector, k));
    corners_.commit();
    cornersQuality_.commit();
}

/// Lists the lines through more than `threshold` of the pixels that are not 0 in a CV_8UC1 image, most votes first.
///
/// `lines` is a CV_32FC2 column of (rho, theta), or empty; `HoughLinesWithAccumulator` adds the votes.
/// `rho` and `theta` are the accumulator's steps, and the angles run from `min_theta` to `max_theta`. With
/// `use_edgeval`, a pixel's vote counts as its value. `srn` and `stn` must be 0: for finer lines, use finer steps.
/// A side is at most 32767, and the accumulator at most 2^28 cells. The call waits for the number of lines.
inline void HoughLines(InputArray image, OutputArray lines, double rho, double theta, int threshold, double srn = 0, double stn = 0, double min_theta = 0, double max_theta = 3.141592653589793, bool use_edgeval = false) {
    detail::Input image_("HoughLines: image", image, false);
    detail::Output lines_("HoughLines: lines", lines, false, false);
    detail::check(clv_hough_lines(image_, lines_, rho, theta, threshold, srn, stn, min_theta, max_theta, use_edgeval));
    lines_.commit();
}

/// As `HoughLines`, with `lines` a CV_32FC3 column of (rho, theta, votes).
inline void HoughLinesWithAccumulator(InputArray image, OutputArray lines, double rho, double theta, int threshold, double srn = 0, double stn = 0, double min_theta = 0, double max_theta = 3.141592653589793, bool use_edgeval = false) {
    detail::Input image_("HoughLinesWithAccumulator: image", image, false);
    detail::Output lines_("HoughLinesWithAccumulator: lines", lines, false, false);
    detail::check(clv_hough_lines_with_accumulator(image_, lines_, rho, theta, threshold, srn, stn, min_theta, max_theta, use_edgeval));
    lines_.commit();
}

/// Finds segments among the pixels that are not 0 in a CV_8UC1 image: `lines` is a CV_32SC4 column of (x1, y1, x2, y2),
/// or empty.
///
/// A segment lies on a line with `threshold` votes, spans at least `minLineLength` in x or y, and has no gap over
/// `maxLineGap`. OpenCV takes the pixels one by one in a random order, and this call takes them in rounds: the
/// segments are the same on every run and device, and differ from OpenCV's about as those of another order would.
/// The limits are those of `HoughLines`. The call waits for the number of pixels and of segments.
inline void HoughLinesP(InputArray image, OutputArray lines, double rho, double theta, int threshold, double minLineLength = 0, double maxLineGap = 0) {
    detail::Input image_("HoughLinesP: image", image, false);
    detail::Output lines_("HoughLinesP: lines", lines, false, false);
    detail::check(clv_hough_lines_p(image_, lines_, rho, theta, threshold, minLineLength, maxLineGap));
    lines_.commit();
}

/// Finds `dx^2 * dyy + dy^2 * dxx - 2 * dx * dy * dxy` as CV_32FC1; its extremes are corners.
///
/// `src` is CV_8UC1 or CV_32FC1. `ksize` is the Sobel size, odd and from 1 to 31; up to 7 the work is one pass.
inline void preCornerDetect(InputArray src, OutputArray dst, int ksize, int borderType = BORDER_DEFAULT) {
    detail::Input src_("preCornerDetect: src", src, false);
    detail::Output dst_("preCornerDetect: dst", dst, false, false);
    detail::check(clv_pre_corner_detect(src_, dst_, ksize, borderType));
    dst_.commit();
}

/// Compares each pixel of a CV_8UC1 image with the average of the block round it, less `C`.
///
/// `thresholdType` is `THRESH_BINARY` or `THRESH_BINARY_INV`. `blockSize` is odd, from 3 to 32767. The border is
/// replicated, and a view does not read its parent.
inline void adaptiveThreshold(InputArray src, OutputArray dst, double maxValue, int adaptiveMethod, int thresholdType, int blockSize, double C) {
    detail::Input src_("adaptiveThreshold: src", src, false);
    detail::Output dst_("adaptiveThreshold: dst", dst, false, false);
    detail::check(clv_adaptive_threshold(src_, dst_, maxValue, adaptiveMethod, thresholdType, blockSize, C));
    dst_.commit();
}

/// Smooths an image but keeps its edges: each pixel of a disc counts by its nearness in space and in colour.
///
/// Takes CV_8U and CV_32F with 1 or 3 channels; NaN pixels do not count. `d` is the disc's diameter, at most 1023; if
/// it is 0 or less the radius is `1.5 * sigmaSpace`. A sigma of 0 or less leaves the image as it is.
inline void bilateralFilter(InputArray src, OutputArray dst, int d, double sigmaColor, double sigmaSpace, int borderType = BORDER_DEFAULT) {
    detail::Input src_("bilateralFilter: src", src, false);
    detail::Output dst_("bilateralFilter: dst", dst, false, false);
    detail::check(clv_bilateral_filter(src_, dst_, d, sigmaColor, sigmaSpace, borderType));
    dst_.commit();
}

/// Replaces each pixel with the mean of the `ksize` box round it. It is `boxFilter`, normalized, in the depth of `src`.
inline void blur(InputArray src, OutputArray dst, Size ksize, Point anchor = Point(-1, -1), int borderType = BORDER_DEFAULT) {
    detail::Input src_("blur: src", src, false);
    detail::Output dst_("blur: dst", dst, false, false);
    detail::check(clv_blur(src_, dst_, detail::to_c(ksize), detail::to_c(anchor), borderType));
    dst_.commit();
}

/// Sums the `ksize` box round each pixel, and divides by its area if `normalize` is set.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32S, CV_32F and CV_64F, with any number of channels. Each side of `ksize`
/// is at most 32767, and hardly affects the time. Integer sums are exact, then saturate. The border cannot be
/// `BORDER_WRAP`.
inline void boxFilter(InputArray src, OutputArray dst, int ddepth, Size ksize, Point anchor = Point(-1, -1), bool normalize = true, int borderType = BORDER_DEFAULT) {
    detail::Input src_("boxFilter: src", src, false);
    detail::Output dst_("boxFilter: dst", dst, false, false);
    detail::check(clv_box_filter(src_, dst_, ddepth, detail::to_c(ksize), detail::to_c(anchor), normalize, borderType));
    dst_.commit();
}

/// Sums the squares in the `ksize` box round each pixel, and divides by its area if `normalize` is set.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A `ddepth` of -1 is CV_32F for integers and CV_64F for floats. The
/// rest is as for `boxFilter`; unlike OpenCV's, it honours `BORDER_ISOLATED`.
inline void sqrBoxFilter(InputArray src, OutputArray dst, int ddepth, Size ksize, Point anchor = Point(-1, -1), bool normalize = true, int borderType = BORDER_DEFAULT) {
    detail::Input src_("sqrBoxFilter: src", src, false);
    detail::Output dst_("sqrBoxFilter: dst", dst, false, false);
    detail::check(clv_sqr_box_filter(src_, dst_, ddepth, detail::to_c(ksize), detail::to_c(anchor), normalize, borderType));
    dst_.commit();
}

/// Correlates an image with `kernel`, which is not flipped: `dst = saturate(sum of pixel * coefficient + delta)`.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The kernel has one channel.
/// The time grows with the coefficients that are not 0, until they are a few hundred. From then on the sums come from
/// Fourier transforms, and it hardly grows. As in OpenCV, a pixel that is not finite then spoils a wide area.
inline void filter2D(InputArray src, OutputArray dst, int ddepth, InputArray kernel, Point anchor = Point(-1, -1), double delta = 0, int borderType = BORDER_DEFAULT) {
    detail::Input src_("filter2D: src", src, false);
    detail::Output dst_("filter2D: dst", dst, false, false);
    detail::Coefficients kernel_("filter2D: kernel", kernel);
    detail::check(clv_filter_2d(src_, dst_, ddepth, kernel_, detail::to_c(anchor), delta, borderType));
    dst_.commit();
}

/// Blurs an image with a Gaussian. Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels.
///
/// Each side of `ksize` is odd and at most 32767, or 0 to derive it from its sigma. A sigma of 0 is derived from the
/// size, and a `sigmaY` of 0 is `sigmaX`. CV_8U and CV_16U use OpenCV's fixed-point arithmetic, on views too.
inline void GaussianBlur(InputArray src, OutputArray dst, Size ksize, double sigmaX, double sigmaY = 0, int borderType = BORDER_DEFAULT, int /* hint */ = ALGO_HINT_DEFAULT) {
    detail::Input src_("GaussianBlur: src", src, false);
    detail::Output dst_("GaussianBlur: dst", dst, false, false);
    detail::check(clv_gaussian_blur(src_, dst_, detail::to_c(ksize), sigmaX, sigmaY, borderType));
    dst_.commit();
}

/// Returns a column of `ksize` samples of a Gaussian, which sum to 1, on the host.
///
/// `ksize` is from 1 to 32767. A `sigma` of 0 or less is derived from it. `ktype` is CV_32F or CV_64F.
inline Mat getGaussianKernel(int ksize, double sigma, int ktype = CV_64F) {
    detail::OwnedHostMat result{};
    detail::check(clv_get_gaussian_kernel(ksize, sigma, ktype, &result));
    return result.copy();
}

/// Gives the columns of coefficients with which `sepFilter2D` finds a derivative, on the host.
///
/// `dx`, `dy` and `ksize` are as for `Sobel`, and any `ksize` below 1 is Scharr's filter. With `normalize`, the
/// result of the filter is the derivative per pixel. `ktype` is CV_32F or CV_64F.
inline void getDerivKernels(OutputArray kx, OutputArray ky, int dx, int dy, int ksize, bool normalize = false, int ktype = CV_32F) {
    detail::OwnedHostMat kx_{};
    detail::OwnedHostMat ky_{};
    detail::check(clv_get_deriv_kernels(&kx_, &ky_, dx, dy, ksize, normalize, ktype));
    kx_.copy().copyTo(kx);
    ky_.copy().copyTo(ky);
}

/// Adds the two second Sobel derivatives of an image, in one pass: `dst = saturate(sum * scale + delta)`.
///
/// `ksize` is odd and at most 31; 1 is the 3x3 cross with -4 in its middle. Takes CV_8U, CV_16U, CV_16S, CV_32F and
/// CV_64F, with any number of channels, and gives those, CV_8S and CV_32S.
inline void Laplacian(InputArray src, OutputArray dst, int ddepth, int ksize = 1, double scale = 1, double delta = 0, int borderType = BORDER_DEFAULT) {
    detail::Input src_("Laplacian: src", src, false);
    detail::Output dst_("Laplacian: dst", dst, false, false);
    detail::check(clv_laplacian(src_, dst_, ddepth, ksize, scale, delta, borderType));
    dst_.commit();
}

/// Replaces each element with the median of the `ksize` square round it, in any number of channels.
///
/// `ksize` is odd. Up to 7 the image is CV_8U, CV_16U, CV_16S or CV_32F; above that, and up to 1023, it is CV_8U and
/// the time grows at most in step with `ksize`. The border is replicated, and a view does not read its parent.
inline void medianBlur(InputArray src, OutputArray dst, int ksize) {
    detail::Input src_("medianBlur: src", src, false);
    detail::Output dst_("medianBlur: dst", dst, false, false);
    detail::check(clv_median_blur(src_, dst_, ksize));
    dst_.commit();
}

/// Correlates the rows of an image with `kernelX` and its columns with `kernelY`, then adds `delta`.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each kernel is one row or one
/// column of at most 32767 coefficients.
inline void sepFilter2D(InputArray src, OutputArray dst, int ddepth, InputArray kernelX, InputArray kernelY, Point anchor = Point(-1, -1), double delta = 0, int borderType = BORDER_DEFAULT) {
    detail::Input src_("sepFilter2D: src", src, false);
    detail::Output dst_("sepFilter2D: dst", dst, false, false);
    detail::Coefficients kernelX_("sepFilter2D: kernelX", kernelX);
    detail::Coefficients kernelY_("sepFilter2D: kernelY", kernelY);
    detail::check(clv_sep_filter_2d(src_, dst_, ddepth, kernelX_, kernelY_, detail::to_c(anchor), delta, borderType));
    dst_.commit();
}

/// Finds a derivative of an image with a Sobel filter: `dst = saturate(derivative * scale + delta)`.
///
/// `dx` and `dy` are the orders, each below the size. `ksize` is odd and at most 31; 1 does not smooth, and
/// `FILTER_SCHARR` is Scharr's filter for one first derivative. Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and
/// CV_64F, with any number of channels.
inline void Sobel(InputArray src, OutputArray dst, int ddepth, int dx, int dy, int ksize = 3, double scale = 1, double delta = 0, int borderType = BORDER_DEFAULT) {
    detail::Input src_("Sobel: src", src, false);
    detail::Output dst_("Sobel: dst", dst, false, false);
    detail::check(clv_sobel(src_, dst_, ddepth, dx, dy, ksize, scale, delta, borderType));
    dst_.commit();
}

/// Finds one first derivative of an image with Scharr's 3x3 filter. It is `Sobel` with `FILTER_SCHARR`.
inline void Scharr(InputArray src, OutputArray dst, int ddepth, int dx, int dy, double scale = 1, double delta = 0, int borderType = BORDER_DEFAULT) {
    detail::Input src_("Scharr: src", src, false);
    detail::Output dst_("Scharr: dst", dst, false, false);
    detail::check(clv_scharr(src_, dst_, ddepth, dx, dy, scale, delta, borderType));
    dst_.commit();
}

/// Finds both first Sobel derivatives of a CV_8UC1 image in one pass, as CV_16SC1. `ksize` must be 3.
inline void spatialGradient(InputArray src, OutputArray dx, OutputArray dy, int ksize = 3, int borderType = BORDER_DEFAULT) {
    detail::Input src_("spatialGradient: src", src, false);
    detail::Output dx_("spatialGradient: dx", dx, false, false);
    detail::Output dy_("spatialGradient: dy", dy, false, false);
    detail::check(clv_spatial_gradient(src_, dx_, dy_, ksize, borderType));
    dx_.commit();
    dy_.commit();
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
inline void calcOpticalFlowFarneback(InputArray prev, InputArray next, InputOutputArray flow, double pyr_scale, int levels, int winsize, int iterations, int poly_n, double poly_sigma, int flags) {
    detail::Input prev_("calcOpticalFlowFarneback: prev", prev, false);
    detail::Input next_("calcOpticalFlowFarneback: next", next, false);
    detail::Output flow_("calcOpticalFlowFarneback: flow", flow, false, true);
    detail::check(clv_calc_optical_flow_farneback(prev_, next_, flow_, pyr_scale, levels, winsize, iterations, poly_n, poly_sigma, flags));
    flow_.commit();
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
inline void calcOpticalFlowPyrLK(InputArrayOrArrays prevImg, InputArrayOrArrays nextImg, InputArray prevPts, InputOutputArray nextPts, OutputArray status, OutputArray err, Size winSize = Size(21, 21), int maxLevel = 3, TermCriteria criteria = TermCriteria(TermCriteria_COUNT|TermCriteria_EPS, 30, 0.01), int flags = 0, double minEigThreshold = 1e-4) {
    detail::Inputs prevImg_(prevImg);
    detail::Inputs nextImg_(nextImg);
    detail::Input prevPts_("calcOpticalFlowPyrLK: prevPts", prevPts, false);
    detail::Output nextPts_("calcOpticalFlowPyrLK: nextPts", nextPts, false, true);
    detail::Output status_("calcOpticalFlowPyrLK: status", status, false, false);
    detail::Output err_("calcOpticalFlowPyrLK: err", err, true, false);
    detail::check(clv_calc_optical_flow_pyr_lk(prevImg_.data(), prevImg_.size(), nextImg_.data(), nextImg_.size(), prevPts_, nextPts_, status_, err_, detail::to_c(winSize), maxLevel, detail::to_c(criteria), flags, minEigThreshold));
    nextPts_.commit();
    status_.commit();
    err_.commit();
}

/// Makes the pyramid of a CV_8U image for `calcOpticalFlowPyrLK`, so that a frame serves two calls, and returns its
/// last level: `maxLevel`, or less if a further one would be no larger than the window.
///
/// With `withDerivatives`, each level is followed by its CV_16S Scharr derivatives, in x and y for each channel. The
/// borders say what the tracker sees outside a level. The default ones need no memory, so unlike OpenCV's a level is a
/// view with margins only if it has another border, or is the copy of a view. With `tryReuseInputImage`, a view with a
/// window's width of its parent all round is not copied.
inline int buildOpticalFlowPyramid(InputArray img, OutputArrayOfArrays pyramid, Size winSize, int maxLevel, bool withDerivatives = true, int pyrBorder = BORDER_REFLECT_101, int derivBorder = BORDER_CONSTANT, bool tryReuseInputImage = true) {
    detail::Input img_("buildOpticalFlowPyramid: img", img, false);
    detail::Outputs pyramid_(pyramid);
    int32_t result{};
    detail::check(clv_build_optical_flow_pyramid(img_, pyramid_, detail::to_c(winSize), maxLevel, withDerivatives, pyrBorder, derivBorder, tryReuseInputImage, &result));
    pyramid_.commit();
    return result;
}

/// Converts maps for `remap` to the kind whose first map has the type `dstmap1type`.
///
/// CV_32FC1 gives x and y; CV_32FC2 gives both in `dstmap1`; CV_16SC2 gives whole pixels, with 1/32 steps in a CV_16UC1
/// `dstmap2`, or with `nninterpolation` the nearest pixels alone. A type of 0 turns float maps into fixed-point ones
/// and back. Where there is no second map, `dstmap2` becomes empty.
inline void convertMaps(InputArray map1, InputArray map2, OutputArray dstmap1, OutputArray dstmap2, int dstmap1type, bool nninterpolation = false) {
    detail::Input map1_("convertMaps: map1", map1, false);
    detail::Input map2_("convertMaps: map2", map2, true);
    detail::Output dstmap1_("convertMaps: dstmap1", dstmap1, false, false);
    detail::Output dstmap2_("convertMaps: dstmap2", dstmap2, true, false);
    detail::check(clv_convert_maps(map1_, map2_, dstmap1_, dstmap2_, detail::depth_of(dstmap1type), detail::channels_of(dstmap1type), nninterpolation));
    dstmap1_.commit();
    dstmap2_.commit();
}

/// Samples an image where the maps say: `dst(x, y) = src(map1(x, y), map2(x, y))`. `dst` has the maps' size.
///
/// The maps are CV_32FC1 and CV_32FC1, CV_32FC2 alone, or the CV_16SC2 forms of `convertMaps`. With `WARP_RELATIVE_MAP`
/// in `interpolation` they hold distances from the output pixel. A coordinate that is NaN or infinite lies outside the
/// image. Types, limits and borders are as in `warpAffine`.
inline void remap(InputArray src, OutputArray dst, InputArray map1, InputArray map2, int interpolation, int borderMode = BORDER_CONSTANT, Scalar borderValue = 0) {
    detail::Input src_("remap: src", src, false);
    detail::Output dst_("remap: dst", dst, false, (borderMode & ~BORDER_ISOLATED) == BORDER_TRANSPARENT);
    detail::Input map1_("remap: map1", map1, false);
    detail::Input map2_("remap: map2", map2, true);
    detail::check(clv_remap(src_, dst_, map1_, map2_, interpolation, borderMode, detail::to_c(borderValue)));
    dst_.commit();
}

/// Scales an image to `dsize` or, if that is empty, by the factors `fx` and `fy`.
///
/// Takes any number of channels. `INTER_NEAREST` and `INTER_NEAREST_EXACT` take every depth, `INTER_LINEAR_EXACT` all
/// but CV_16F, and the others CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A side of `dst` is at most 4194304.
/// The host makes a table of weights for the rows and columns, which stays on the device for later calls.
inline void resize(InputArray src, OutputArray dst, Size dsize, double fx = 0, double fy = 0, int interpolation = INTER_LINEAR) {
    detail::Input src_("resize: src", src, false);
    detail::Output dst_("resize: dst", dst, false, false);
    detail::check(clv_resize(src_, dst_, detail::to_c(dsize), fx, fy, interpolation));
    dst_.commit();
}

/// The 2x3 CV_64F transform that turns an image anticlockwise by `angle` degrees about `center`, and scales it.
inline Mat getRotationMatrix2D(Point2f center, double angle, double scale) {
    detail::OwnedHostMat result{};
    detail::check(clv_get_rotation_matrix2d(detail::to_c(center), angle, scale, &result));
    return result.copy();
}

/// The 2x3 CV_64F transform that takes the three points of `src` to those of `dst`. Points on one line give zeros.
inline Mat getAffineTransform(InputArray src, InputArray dst) {
    detail::Coefficients src_("getAffineTransform: src", src);
    detail::Coefficients dst_("getAffineTransform: dst", dst);
    detail::OwnedHostMat result{};
    detail::check(clv_get_affine_transform(src_, dst_, &result));
    return result.copy();
}

/// The 3x3 CV_64F transform that takes the four points of `src` to those of `dst`.
///
/// Its last value is 1, unless that must be 0; then its norm is 1. Three points on one line give a singular matrix.
/// The solution has a closed form, so `solveMethod` has no effect.
inline Mat getPerspectiveTransform(InputArray src, InputArray dst, int solveMethod = DECOMP_LU) {
    detail::Coefficients src_("getPerspectiveTransform: src", src);
    detail::Coefficients dst_("getPerspectiveTransform: dst", dst);
    detail::OwnedHostMat result{};
    detail::check(clv_get_perspective_transform(src_, dst_, solveMethod, &result));
    return result.copy();
}

/// The inverse of a 2x3 transform: CV_32F if `M` is, and else CV_64F. A singular one gives zeros.
inline void invertAffineTransform(InputArray M, OutputArray iM) {
    detail::Coefficients M_("invertAffineTransform: M", M);
    detail::OwnedHostMat iM_{};
    detail::check(clv_invert_affine_transform(M_, &iM_));
    iM_.copy().copyTo(iM);
}

/// Makes maps for `remap` that show a camera's image without distortion, turned by `R`, as `newCameraMatrix` sees it.
///
/// `distCoeffs` holds the first 4, 5, 8, 12 or 14 of k1, k2, p1, p2, k3 to k6, s1 to s4, tauX and tauY, or is empty.
/// An empty `R` is the identity. `newCameraMatrix` is 3x3 or 3x4; if empty, it is `cameraMatrix` centred on `size`.
/// `m1type` is CV_16SC2, CV_32FC1 or CV_32FC2, as in `convertMaps`. In Python, pass `map1=UMat()` to keep the maps on
/// the device.
inline void initUndistortRectifyMap(InputArray cameraMatrix, InputArray distCoeffs, InputArray R, InputArray newCameraMatrix, Size size, int m1type, OutputArray map1, OutputArray map2) {
    detail::Coefficients cameraMatrix_("initUndistortRectifyMap: cameraMatrix", cameraMatrix);
    detail::Coefficients distCoeffs_("initUndistortRectifyMap: distCoeffs", distCoeffs);
    detail::Coefficients R_("initUndistortRectifyMap: R", R);
    detail::Coefficients newCameraMatrix_("initUndistortRectifyMap: newCameraMatrix", newCameraMatrix);
    detail::Output map1_("initUndistortRectifyMap: map1", map1, false, false);
    detail::Output map2_("initUndistortRectifyMap: map2", map2, true, false);
    detail::check(clv_init_undistort_rectify_map(cameraMatrix_, distCoeffs_, R_, newCameraMatrix_, detail::to_c(size), detail::depth_of(m1type), detail::channels_of(m1type), map1_, map2_));
    map1_.commit();
    map2_.commit();
}

/// Removes a lens's distortion from an image, with linear interpolation and a black border.
///
/// The arguments are as in `initUndistortRectifyMap`, but an empty `newCameraMatrix` is `cameraMatrix`. For a stream of
/// frames it is faster to make the maps once and call `remap`.
inline void undistort(InputArray src, OutputArray dst, InputArray cameraMatrix, InputArray distCoeffs, InputArray newCameraMatrix = noArray()) {
    detail::Input src_("undistort: src", src, false);
    detail::Output dst_("undistort: dst", dst, false, false);
    detail::Coefficients cameraMatrix_("undistort: cameraMatrix", cameraMatrix);
    detail::Coefficients distCoeffs_("undistort: distCoeffs", distCoeffs);
    detail::Coefficients newCameraMatrix_("undistort: newCameraMatrix", newCameraMatrix);
    detail::check(clv_undistort(src_, dst_, cameraMatrix_, distCoeffs_, newCameraMatrix_));
    dst_.commit();
}

/// Applies the 2x3 affine transform `M` to an image. An empty `dsize` is the size of `src`.
///
/// `flags` is an interpolation up to `INTER_LANCZOS4`, with `WARP_INVERSE_MAP` if `M` leads from `dst` to `src`.
/// As in OpenCV 4, points are rounded to 1/32 pixel, and a singular `M` samples the origin. `M` must be finite.
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, and with `INTER_NEAREST` CV_8S and CV_32S too, with any number of
/// channels. A side of `src` is at most 32766. Through `BORDER_TRANSPARENT`, a newly allocated `dst` shows 0.
inline void warpAffine(InputArray src, OutputArray dst, InputArray M, Size dsize, int flags = INTER_LINEAR, int borderMode = BORDER_CONSTANT, Scalar borderValue = 0) {
    detail::Input src_("warpAffine: src", src, false);
    detail::Output dst_("warpAffine: dst", dst, false, (borderMode & ~BORDER_ISOLATED) == BORDER_TRANSPARENT);
    detail::Coefficients M_("warpAffine: M", M);
    detail::check(clv_warp_affine(src_, dst_, M_, detail::to_c(dsize), flags, borderMode, detail::to_c(borderValue)));
    dst_.commit();
}

/// Applies the 3x3 perspective transform `M` to an image. All else is as in `warpAffine`.
///
/// Points are found to 46 bits, so very rarely one takes the next 1/32 step to OpenCV's. A point more than 32767
/// pixels from the origin loses its fraction.
inline void warpPerspective(InputArray src, OutputArray dst, InputArray M, Size dsize, int flags = INTER_LINEAR, int borderMode = BORDER_CONSTANT, Scalar borderValue = 0) {
    detail::Input src_("warpPerspective: src", src, false);
    detail::Output dst_("warpPerspective: dst", dst, false, (borderMode & ~BORDER_ISOLATED) == BORDER_TRANSPARENT);
    detail::Coefficients M_("warpPerspective: M", M);
    detail::check(clv_warp_perspective(src_, dst_, M_, detail::to_c(dsize), flags, borderMode, detail::to_c(borderValue)));
    dst_.commit();
}

/// Resamples an image so that a row is a ray from `center`, and a column a circle of radius up to `maxRadius`.
///
/// `flags` is an interpolation, plus `WARP_POLAR_LOG` for radii that grow exponentially, and `WARP_INVERSE_MAP` for the
/// way back. Pixels with no source are 0 with `WARP_FILL_OUTLIERS` or in a new `dst`, and otherwise stay. A `dsize`
/// of 0x0 is `maxRadius` wide, and one with no height is pi times as high as wide. Types are as in `warpAffine`, and
/// each side is at most 32765.
inline void warpPolar(InputArray src, InputOutputArray dst, Size dsize, Point2f center, double maxRadius, int flags) {
    detail::Input src_("warpPolar: src", src, false);
    detail::Output dst_("warpPolar: dst", dst, false, true);
    detail::check(clv_warp_polar(src_, dst_, detail::to_c(dsize), detail::to_c(center), maxRadius, flags));
    dst_.commit();
}

/// `warpPolar` with evenly spaced radii, into an image of the size of `src`.
inline void linearPolar(InputArray src, InputOutputArray dst, Point2f center, double maxRadius, int flags) {
    detail::Input src_("linearPolar: src", src, false);
    detail::Output dst_("linearPolar: dst", dst, false, true);
    detail::check(clv_linear_polar(src_, dst_, detail::to_c(center), maxRadius, flags));
    dst_.commit();
}

/// `warpPolar` into an image of the size of `src`, where a radius r has the column `M * log(r + 1)`.
inline void logPolar(InputArray src, InputOutputArray dst, Point2f center, double M, int flags) {
    detail::Input src_("logPolar: src", src, false);
    detail::Output dst_("logPolar: dst", dst, false, true);
    detail::check(clv_log_polar(src_, dst_, detail::to_c(center), M, flags));
    dst_.commit();
}

/// Counts the pixels that `mask` selects into a CV_32F histogram of 1 to 4 dimensions. One dimension is a column.
///
/// `images` have one size, and one depth: CV_8U, CV_16U or CV_32F. `channels` names each axis's channel, counting
/// through all the images, and `histSize` its bins. `ranges` has each axis's start and end, for equal bins, or else all
/// of each axis's `histSize + 1` edges; CV_8U may leave it empty for 0 to 256. A bin holds its start but not its end,
/// and NaN is in none. With `accumulate`, the counts are added to a `hist` that has the right shape already.
inline void calcHist(InputArrayOfArrays images, const std::vector<int> &channels, InputArray mask, InputOutputArray hist, const std::vector<int> &histSize, const std::vector<float> &ranges, bool accumulate = false) {
    detail::Inputs images_(images);
    auto channels_ = detail::map(channels, [](auto item) { return item; });
    detail::Input mask_("calcHist: mask", mask, true);
    detail::Output hist_("calcHist: hist", hist, false, true);
    auto histSize_ = detail::map(histSize, [](auto item) { return item; });
    auto ranges_ = detail::map(ranges, [](auto item) { return item; });
    detail::check(clv_calc_hist(images_.data(), images_.size(), channels_.data(), channels_.size(), mask_, hist_, histSize_.data(), histSize_.size(), ranges_.data(), ranges_.size(), accumulate));
    hist_.commit();
}

/// Gives each pixel the height of its bin in the CV_32F histogram `hist`, times `scale`, or 0 if it is in no bin.
///
/// `images`, `channels` and `ranges` are as for `calcHist`. `dst` has the images' size and depth, and one channel.
inline void calcBackProject(InputArrayOfArrays images, const std::vector<int> &channels, InputArray hist, OutputArray dst, const std::vector<float> &ranges, double scale) {
    detail::Inputs images_(images);
    auto channels_ = detail::map(channels, [](auto item) { return item; });
    detail::Input hist_("calcBackProject: hist", hist, false);
    detail::Output dst_("calcBackProject: dst", dst, false, false);
    auto ranges_ = detail::map(ranges, [](auto item) { return item; });
    detail::check(clv_calc_back_project(images_.data(), images_.size(), channels_.data(), channels_.size(), hist_, dst_, ranges_.data(), ranges_.size(), scale));
    dst_.commit();
}

/// Makes a `CLAHE` object with this clip limit and this number of tiles across and down.
inline Ptr<CLAHE> createCLAHE(double clipLimit = 40.0, Size tileGridSize = Size(8, 8)) {
    clv_clahe *result{};
    detail::check(clv_create_clahe(clipLimit, detail::to_c(tileGridSize), &result));
    return std::make_shared<CLAHE>(result);
}

/// Spreads the values of a CV_8UC1 image so that its histogram is as flat as can be. A flat image stays as it is.
inline void equalizeHist(InputArray src, OutputArray dst) {
    detail::Input src_("equalizeHist: src", src, false);
    detail::Output dst_("equalizeHist: dst", dst, false, false);
    detail::check(clv_equalize_hist(src_, dst_));
    dst_.commit();
}

/// The integral image: `sum` at (x, y) adds up the pixels left of column x and above row y, channel by channel.
///
/// `sum` has a row and a column more than `src`. Its depth `sdepth` is CV_32S, which wraps, CV_32F or CV_64F for CV_8U;
/// CV_32F or CV_64F for CV_32F; and CV_64F for CV_16U, CV_16S and CV_64F. -1 means CV_32S for CV_8U, else CV_64F.
inline void integral(InputArray src, OutputArray sum, int sdepth = -1) {
    detail::Input src_("integral: src", src, false);
    detail::Output sum_("integral: sum", sum, false, false);
    detail::check(clv_integral(src_, sum_, sdepth));
    sum_.commit();
}

/// The integral image, and in `sqsum` that of the squares.
///
/// `sqdepth` is CV_32S, CV_32F or CV_64F, and no earlier in that list than `sdepth`. -1 means CV_64F.
inline void integral(InputArray src, OutputArray sum, OutputArray sqsum, int sdepth = -1, int sqdepth = -1) {
    detail::Input src_("integral: src", src, false);
    detail::Output sum_("integral: sum", sum, false, false);
    detail::Output sqsum_("integral: sqsum", sqsum, false, false);
    detail::check(clv_integral2(src_, sum_, sqsum_, sdepth, sqdepth));
    sum_.commit();
    sqsum_.commit();
}

/// The integral image, that of the squares, and the one turned by 45 degrees.
///
/// `tilted` has the depth of `sum`. At (X, Y) it adds up the pixels with `y < Y` and `abs(x - X + 1) <= Y - y - 1`.
inline void integral(InputArray src, OutputArray sum, OutputArray sqsum, OutputArray tilted, int sdepth = -1, int sqdepth = -1) {
    detail::Input src_("integral: src", src, false);
    detail::Output sum_("integral: sum", sum, false, false);
    detail::Output sqsum_("integral: sqsum", sqsum, true, false);
    detail::Output tilted_("integral: tilted", tilted, false, false);
    detail::check(clv_integral3(src_, sum_, sqsum_, tilted_, sdepth, sqdepth));
    sum_.commit();
    sqsum_.commit();
    tilted_.commit();
}

/// Compares each element with the level `thresh`, and returns the level used: for integers, `thresh` rounded down.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `THRESH_OTSU` finds the level for a
/// CV_8UC1 or CV_16UC1 image, and `THRESH_TRIANGLE` for a CV_8UC1 one; the call then waits in order to return it.
inline double threshold(InputArray src, OutputArray dst, double thresh, double maxval, int type) {
    detail::Input src_("threshold: src", src, false);
    detail::Output dst_("threshold: dst", dst, false, false);
    double result{};
    detail::check(clv_threshold(src_, dst_, thresh, maxval, type, &result));
    dst_.commit();
    return result;
}

/// As `threshold`, for the pixels that `mask` selects. They alone decide a level that is found, and are written.
inline double thresholdWithMask(InputArray src, InputOutputArray dst, InputArray mask, double thresh, double maxval, int type) {
    detail::Input src_("thresholdWithMask: src", src, false);
    detail::Output dst_("thresholdWithMask: dst", dst, false, true);
    detail::Input mask_("thresholdWithMask: mask", mask, true);
    double result{};
    detail::check(clv_threshold_with_mask(src_, dst_, mask_, thresh, maxval, type, &result));
    dst_.commit();
    return result;
}

/// As `thresholdWithMask`, without waiting: the level used is left in `level`, as one CV_64F value.
inline void thresholdOnDevice(InputArray src, OutputArray level, OutputArray dst, double thresh, double maxval, int type, InputArray mask = noArray()) {
    detail::Input src_("thresholdOnDevice: src", src, false);
    detail::Output level_("thresholdOnDevice: level", level, false, !mask.empty());
    detail::Output dst_("thresholdOnDevice: dst", dst, false, !mask.empty());
    detail::Input mask_("thresholdOnDevice: mask", mask, true);
    detail::check(clv_threshold_on_device(src_, level_, dst_, thresh, maxval, type, mask_));
    level_.commit();
    dst_.commit();
}

/// Splits a matrix of any type into one matrix for each channel. An empty matrix gives none.
inline void split(InputArray m, OutputArrayOfArrays mv) {
    detail::Input m_("split: m", m, false);
    detail::Outputs mv_(mv);
    detail::check(clv_split(m_, mv_));
    mv_.commit();
}

/// Joins the channels of matrices of one size and depth, in order. There may be up to 512 in all.
inline void merge(InputArrayOfArrays mv, OutputArray dst) {
    detail::Inputs mv_(mv);
    detail::Output dst_("merge: dst", dst, false, false);
    detail::check(clv_merge(mv_.data(), mv_.size(), dst_));
    dst_.commit();
}

/// Copies channels between matrices of one size and depth. Those of `dst` must be allocated, and keep the channels
/// that no pair names.
///
/// `fromTo` holds pairs: a channel of `src`, or a negative number for zeros, then a channel of `dst`. Channels are
/// counted on through each list. Every pair reads `src` as it was before the call, so `dst` may be `src`.
inline void mixChannels(InputArrayOfArrays src, OutputArrayOfArrays dst, const std::vector<int> &fromTo) {
    detail::Inputs src_(src);
    detail::Outputs dst_(dst);
    auto fromTo_ = detail::map(fromTo, [](auto item) { return item; });
    detail::check(clv_mix_channels(src_.data(), src_.size(), dst_, fromTo_.data(), fromTo_.size()));
    dst_.commit();
}

/// Copies channel `coi`, counted from 0, out of a matrix of any type.
inline void extractChannel(InputArray src, OutputArray dst, int coi) {
    detail::Input src_("extractChannel: src", src, false);
    detail::Output dst_("extractChannel: dst", dst, false, false);
    detail::check(clv_extract_channel(src_, dst_, coi));
    dst_.commit();
}

/// Copies a one-channel matrix into channel `coi` of `dst`, which has its size and depth.
inline void insertChannel(InputArray src, InputOutputArray dst, int coi) {
    detail::Input src_("insertChannel: src", src, false);
    detail::Output dst_("insertChannel: dst", dst, false, true);
    detail::check(clv_insert_channel(src_, dst_, coi));
    dst_.commit();
}

/// Puts 2-D matrices of one type and height side by side. An empty list gives an empty matrix.
inline void hconcat(InputArrayOfArrays src, OutputArray dst) {
    detail::Inputs src_(src);
    detail::Output dst_("hconcat: dst", dst, false, false);
    detail::check(clv_hconcat(src_.data(), src_.size(), dst_));
    dst_.commit();
}

/// Puts two 2-D matrices of one type and height side by side.
inline void hconcat(InputArray src1, InputArray src2, OutputArray dst) {
    detail::Input src1_("hconcat: src1", src1, false);
    detail::Input src2_("hconcat: src2", src2, false);
    detail::Output dst_("hconcat: dst", dst, false, false);
    detail::check(clv_hconcat_pair(src1_, src2_, dst_));
    dst_.commit();
}

/// Stacks 2-D matrices of one type and width. An empty list gives an empty matrix.
inline void vconcat(InputArrayOfArrays src, OutputArray dst) {
    detail::Inputs src_(src);
    detail::Output dst_("vconcat: dst", dst, false, false);
    detail::check(clv_vconcat(src_.data(), src_.size(), dst_));
    dst_.commit();
}

/// Stacks two 2-D matrices of one type and width.
inline void vconcat(InputArray src1, InputArray src2, OutputArray dst) {
    detail::Input src1_("vconcat: src1", src1, false);
    detail::Input src2_("vconcat: src2", src2, false);
    detail::Output dst_("vconcat: dst", dst, false, false);
    detail::check(clv_vconcat_pair(src1_, src2_, dst_));
    dst_.commit();
}

/// Copies a 2-D matrix of any type with a border around it. `value` fills a `BORDER_CONSTANT`.
///
/// Unless `borderType` has `BORDER_ISOLATED`, a view takes as much of its border as it can from its parent.
inline void copyMakeBorder(InputArray src, OutputArray dst, int top, int bottom, int left, int right, int borderType, Scalar value = Scalar(0, 0, 0, 0)) {
    detail::Input src_("copyMakeBorder: src", src, false);
    detail::Output dst_("copyMakeBorder: dst", dst, false, false);
    detail::check(clv_copy_make_border(src_, dst_, top, bottom, left, right, borderType, detail::to_c(value)));
    dst_.commit();
}

/// Tiles a 2-D matrix of any type `ny` times downward and `nx` times across.
inline void repeat(InputArray src, int ny, int nx, OutputArray dst) {
    detail::Input src_("repeat: src", src, false);
    detail::Output dst_("repeat: dst", dst, false, false);
    detail::check(clv_repeat(src_, ny, nx, dst_));
    dst_.commit();
}

/// Copies a matrix of any type, or only its pixels where `mask` is not 0.
///
/// The mask is 8-bit, with one channel or as many as `src`. A newly allocated `dst` is 0 where it selects nothing.
inline void copyTo(InputArray src, OutputArray dst, InputArray mask = noArray()) {
    detail::Input src_("copyTo: src", src, false);
    detail::Output dst_("copyTo: dst", dst, false, !mask.empty());
    detail::Input mask_("copyTo: mask", mask, true);
    detail::check(clv_copy_to(src_, dst_, mask_));
    dst_.commit();
}

/// Mirrors a 2-D matrix of any type: top to bottom if `flipCode` is 0, left to right if it is positive, else both.
inline void flip(InputArray src, OutputArray dst, int flipCode) {
    detail::Input src_("flip: src", src, false);
    detail::Output dst_("flip: dst", dst, false, false);
    detail::check(clv_flip(src_, dst_, flipCode));
    dst_.commit();
}

/// Swaps the rows and the columns of a 2-D matrix of any type. `dst` may be `src`.
inline void transpose(InputArray src, OutputArray dst) {
    detail::Input src_("transpose: src", src, false);
    detail::Output dst_("transpose: dst", dst, false, false);
    detail::check(clv_transpose(src_, dst_));
    dst_.commit();
}

/// Turns a 2-D matrix of any type by a quarter or a half of a circle.
inline void rotate(InputArray src, OutputArray dst, int rotateCode) {
    detail::Input src_("rotate: src", src, false);
    detail::Output dst_("rotate: dst", dst, false, false);
    detail::check(clv_rotate(src_, dst_, rotateCode));
    dst_.commit();
}

/// Sets the main diagonal of a 2-D matrix to `s`, and the rest to 0. Takes every depth, and up to 4 channels.
inline void setIdentity(InputOutputArray mtx, Scalar s = Scalar(1, 0, 0, 0)) {
    detail::Output mtx_("setIdentity: mtx", mtx, false, true);
    detail::check(clv_set_identity(mtx_, detail::to_c(s)));
    mtx_.commit();
}

/// Fills a matrix of any type with `value`, saturated to its depth, or only its pixels where `mask` is not 0.
///
/// The mask is 8-bit, with one channel or as many as `dst`.
inline void setTo(InputOutputArray dst, Scalar value, InputArray mask = noArray()) {
    detail::Output dst_("setTo: dst", dst, false, true);
    detail::Input mask_("setTo: mask", mask, true);
    detail::check(clv_set_to(dst_, detail::to_c(value), mask_));
    dst_.commit();
}

/// Measures the distances from each row of `src1` to the rows of `src2`, and leaves them on the device.
///
/// The inputs and `mask` are as for `BFMatcher`. `dtype` is the depth of `dist`: CV_32S for the Hamming norms, else
/// CV_32F, or if asked CV_32S for NORM_L1 and NORM_L2SQR of bytes. If `K` is 0, `dist` has every distance and `nidx` is
/// empty. Otherwise a row of `dist` has the `K` least, and that of `nidx` their rows in `src2`. Where there is no match
/// they hold the greatest value of the type and -1. `crosscheck`, with `K` 1, keeps only mutual matches. `update` is 0.
inline void batchDistance(InputArray src1, InputArray src2, OutputArray dist, int dtype, OutputArray nidx, int normType = NORM_L2, int K = 0, InputArray mask = noArray(), int update = 0, bool crosscheck = false) {
    detail::Input src1_("batchDistance: src1", src1, false);
    detail::Input src2_("batchDistance: src2", src2, false);
    detail::Output dist_("batchDistance: dist", dist, false, !mask.empty());
    detail::Output nidx_("batchDistance: nidx", nidx, true, !mask.empty());
    detail::Input mask_("batchDistance: mask", mask, true);
    detail::check(clv_batch_distance(src1_, src2_, dist_, dtype, nidx_, normType, K, mask_, update, crosscheck));
    dist_.commit();
    nidx_.commit();
}

/// Replaces each element with the least of those under the structuring element `kernel`, `iterations` times.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The places of `kernel` that are not 0
/// count, and an empty one is a 3x3 square. A full rectangle takes about the same time at any size and for any
/// `iterations`, which is at most 32767. The default `borderValue` never wins. The border cannot be `BORDER_WRAP`.
inline void erode(InputArray src, OutputArray dst, InputArray kernel, Point anchor = Point(-1, -1), int iterations = 1, int borderType = BORDER_CONSTANT, Scalar borderValue = Scalar(1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) {
    detail::Input src_("erode: src", src, false);
    detail::Output dst_("erode: dst", dst, false, false);
    detail::Coefficients kernel_("erode: kernel", kernel);
    detail::check(clv_erode(src_, dst_, kernel_, detail::to_c(anchor), iterations, borderType, detail::to_c(borderValue)));
    dst_.commit();
}

/// Replaces each element with the greatest of those under the structuring element `kernel`. The rest is as for `erode`.
inline void dilate(InputArray src, OutputArray dst, InputArray kernel, Point anchor = Point(-1, -1), int iterations = 1, int borderType = BORDER_CONSTANT, Scalar borderValue = Scalar(1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) {
    detail::Input src_("dilate: src", src, false);
    detail::Output dst_("dilate: dst", dst, false, false);
    detail::Coefficients kernel_("dilate: kernel", kernel);
    detail::check(clv_dilate(src_, dst_, kernel_, detail::to_c(anchor), iterations, borderType, detail::to_c(borderValue)));
    dst_.commit();
}

/// Returns the `borderValue` that stands for a border that never wins, in erosion and dilation alike.
inline Scalar morphologyDefaultBorderValue() {
    clv_scalar result{};
    detail::check(clv_morphology_default_border_value(&result));
    return detail::from_c(result);
}

/// Applies an operation made of erosions and dilations, each repeated `iterations` times. The rest is as for `erode`.
///
/// On a view, only a pass that reads `src` itself reads its parent.
inline void morphologyEx(InputArray src, OutputArray dst, int op, InputArray kernel, Point anchor = Point(-1, -1), int iterations = 1, int borderType = BORDER_CONSTANT, Scalar borderValue = Scalar(1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) {
    detail::Input src_("morphologyEx: src", src, false);
    detail::Output dst_("morphologyEx: dst", dst, false, false);
    detail::Coefficients kernel_("morphologyEx: kernel", kernel);
    detail::check(clv_morphology_ex(src_, dst_, op, kernel_, detail::to_c(anchor), iterations, borderType, detail::to_c(borderValue)));
    dst_.commit();
}

/// Returns a CV_8UC1 structuring element of ones and zeros, on the host. It has at most 2^26 places.
inline Mat getStructuringElement(int shape, Size ksize, Point anchor = Point(-1, -1)) {
    detail::OwnedHostMat result{};
    detail::check(clv_get_structuring_element(shape, detail::to_c(ksize), detail::to_c(anchor), &result));
    return result.copy();
}

/// Removes noise by non-local means: each pixel becomes the mean of those in its search window, weighted by how alike
/// the patches round them are.
///
/// Takes CV_8U with 1 to 4 channels. A greater `h` removes more noise and more detail. An even window size counts as
/// the next odd one. `searchWindowSize` is at most 255. `templateWindowSize` hardly affects the time, and is at most
/// 181, 127, 103 or 89 for 1, 2, 3 or 4 channels. A view reads its parent's pixels.
inline void fastNlMeansDenoising(InputArray src, OutputArray dst, float h = 3.0, int templateWindowSize = 7, int searchWindowSize = 21) {
    detail::Input src_("fastNlMeansDenoising: src", src, false);
    detail::Output dst_("fastNlMeansDenoising: dst", dst, false, false);
    detail::check(clv_fast_nl_means_denoising(src_, dst_, h, templateWindowSize, searchWindowSize));
    dst_.commit();
}

/// The same with a list of strengths, one or one for each channel, and `NORM_L2` or `NORM_L1` between the patches.
///
/// `NORM_L1` also takes CV_16U, and on CV_8U a `templateWindowSize` up to 255.
inline void fastNlMeansDenoising(InputArray src, OutputArray dst, const std::vector<float> &h, int templateWindowSize = 7, int searchWindowSize = 21, int normType = NORM_L2) {
    detail::Input src_("fastNlMeansDenoising: src", src, false);
    detail::Output dst_("fastNlMeansDenoising: dst", dst, false, false);
    auto h_ = detail::map(h, [](auto item) { return item; });
    detail::check(clv_fast_nl_means_denoising_by_channel(src_, dst_, h_.data(), h_.size(), templateWindowSize, searchWindowSize, normType));
    dst_.commit();
}

/// Removes noise from a colour image by non-local means in Lab, with `h` for lightness and `hColor` for colour.
///
/// Takes CV_8UC3, and CV_8UC4, whose fourth channel becomes 255. `templateWindowSize` is at most 127, and
/// `searchWindowSize` 255.
inline void fastNlMeansDenoisingColored(InputArray src, OutputArray dst, float h = 3.0, float hColor = 3.0, int templateWindowSize = 7, int searchWindowSize = 21) {
    detail::Input src_("fastNlMeansDenoisingColored: src", src, false);
    detail::Output dst_("fastNlMeansDenoisingColored: dst", dst, false, false);
    detail::check(clv_fast_nl_means_denoising_colored(src_, dst_, h, hColor, templateWindowSize, searchWindowSize));
    dst_.commit();
}

/// Blurs an image with the taps 1 4 6 4 1 and keeps its even rows and columns.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `dstsize` is half the size, rounded up,
/// unless it is given; twice each side must be within 2 of the image's. The border cannot be `BORDER_CONSTANT`, and a
/// view does not read its parent.
inline void pyrDown(InputArray src, OutputArray dst, Size dstsize = Size(0, 0), int borderType = BORDER_DEFAULT) {
    detail::Input src_("pyrDown: src", src, false);
    detail::Output dst_("pyrDown: dst", dst, false, false);
    detail::check(clv_pyr_down(src_, dst_, detail::to_c(dstsize), borderType));
    dst_.commit();
}

/// Makes the levels 0 to `maxlevel` of a pyramid, each `pyrDown` of the one before. Level 0 shares the pixels of `src`.
///
/// `maxlevel` is at most 255.
inline void buildPyramid(InputArray src, OutputArrayOfArrays dst, int maxlevel, int borderType = BORDER_DEFAULT) {
    detail::Input src_("buildPyramid: src", src, false);
    detail::Outputs dst_(dst);
    detail::check(clv_build_pyramid(src_, dst_, maxlevel, borderType));
    dst_.commit();
}

/// Doubles the size of an image: its pixels go to the even places, and the taps 1 4 6 4 1 spread them.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each side of `dstsize`, if given, is
/// within 1 of twice the image's. The border must be `BORDER_DEFAULT`, and a view does not read its parent.
inline void pyrUp(InputArray src, OutputArray dst, Size dstsize = Size(0, 0), int borderType = BORDER_DEFAULT) {
    detail::Input src_("pyrUp: src", src, false);
    detail::Output dst_("pyrUp: dst", dst, false, false);
    detail::check(clv_pyr_up(src_, dst_, detail::to_c(dstsize), borderType));
    dst_.commit();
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
inline void dft(InputArray src, OutputArray dst, int flags = 0, int nonzeroRows = 0) {
    detail::Input src_("dft: src", src, false);
    detail::Output dst_("dft: dst", dst, false, false);
    detail::check(clv_dft(src_, dst_, flags, nonzeroRows));
    dst_.commit();
}

/// The inverse discrete Fourier transform: `dft` with `DFT_INVERSE`.
inline void idft(InputArray src, OutputArray dst, int flags = 0, int nonzeroRows = 0) {
    detail::Input src_("idft: src", src, false);
    detail::Output dst_("idft: dst", dst, false, false);
    detail::check(clv_idft(src_, dst_, flags, nonzeroRows));
    dst_.commit();
}

/// The next product of 2s, 3s and 5s from `vecsize` on, as OpenCV lists them: a length that `dft` transforms fast.
///
/// The result is -1 if `vecsize` is negative, or 2125764000 or more.
inline int getOptimalDFTSize(int vecsize) {
    int32_t result{};
    detail::check(clv_get_optimal_dft_size(vecsize, &result));
    return result;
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
inline void matchTemplate(InputArray image, InputArray templ, OutputArray result, int method, InputArray mask = noArray()) {
    detail::Input image_("matchTemplate: image", image, false);
    detail::Input templ_("matchTemplate: templ", templ, false);
    detail::Output result_("matchTemplate: result", result, false, !mask.empty());
    detail::Input mask_("matchTemplate: mask", mask, true);
    detail::check(clv_match_template(image_, templ_, result_, method, mask_));
    result_.commit();
}

/// Multiplies two spectra of one size and type, frequency by frequency, as `dft` gives them: complex or packed.
///
/// `flags` holds `DFT_ROWS` if each row is a spectrum of its own. `conjB` conjugates `b` first, which turns the
/// convolution that the product stands for into a correlation.
inline void mulSpectrums(InputArray a, InputArray b, OutputArray c, int flags, bool conjB = false) {
    detail::Input a_("mulSpectrums: a", a, false);
    detail::Input b_("mulSpectrums: b", b, false);
    detail::Output c_("mulSpectrums: c", c, false, false);
    detail::check(clv_mul_spectrums(a_, b_, c_, flags, conjB));
    c_.commit();
}

/// The shift from `src1` to `src2`, to a fraction of a pixel, from the phases of their spectra.
///
/// The images are CV_32FC1 or CV_64FC1, of one size and type, and at most 2^24 a side. Both are first multiplied by
/// `window`, if there is one, such as `createHanningWindow` gives; unlike OpenCV, this never changes the images
/// themselves. `response` is the strength of the peak: near 1 for a pure shift, and near 0 for unrelated images.
/// The call waits for the 25 values round the peak, and takes their centroid on the host.
inline Point2d phaseCorrelate(InputArray src1, InputArray src2, InputArray window = noArray(), detail::Out<double> response = {}) {
    detail::Input src1_("phaseCorrelate: src1", src1, false);
    detail::Input src2_("phaseCorrelate: src2", src2, false);
    detail::Input window_("phaseCorrelate: window", window, true);
    double response_{};
    clv_point2d result{};
    detail::check(clv_phase_correlate(src1_, src2_, window_, &response_, &result));
    response.set(response_);
    return detail::from_c(result);
}

/// Makes a window for `phaseCorrelate` that fades to 0 at its edges: the root of a Hann window, as in OpenCV.
///
/// `type` is CV_32FC1 or CV_64FC1, and each side of `winSize` is at least 2.
inline void createHanningWindow(OutputArray dst, Size winSize, int type) {
    detail::Output dst_("createHanningWindow: dst", dst, false, false);
    detail::check(clv_create_hanning_window(dst_, detail::to_c(winSize), detail::depth_of(type), detail::channels_of(type)));
    dst_.commit();
}

/// Lists the pixels of a one-channel image that are not 0, in row order: `idx` is a CV_32SC2 column of (x, y).
///
/// `idx` is empty if there are none. The call waits for their number, but not for the list.
inline void findNonZero(InputArray src, OutputArray idx) {
    detail::Input src_("findNonZero: src", src, false);
    detail::Output idx_("findNonZero: idx", idx, false, false);
    detail::check(clv_find_non_zero(src_, idx_));
    idx_.commit();
}

/// The least and the greatest value of a one-channel image, and the first place of each in row order.
///
/// NaN is skipped. If `mask` selects nothing else, the values are 0 and the places (-1, -1).
inline void minMaxLoc(InputArray src, detail::Out<double> minVal, detail::Out<double> maxVal, detail::Out<Point> minLoc, detail::Out<Point> maxLoc = {}, InputArray mask = noArray()) {
    detail::Input src_("minMaxLoc: src", src, false);
    double minVal_{};
    double maxVal_{};
    clv_point minLoc_{};
    clv_point maxLoc_{};
    detail::Input mask_("minMaxLoc: mask", mask, true);
    detail::check(clv_min_max_loc(src_, &minVal_, &maxVal_, &minLoc_, &maxLoc_, mask_));
    minVal.set(minVal_);
    maxVal.set(maxVal_);
    minLoc.set(detail::from_c(minLoc_));
    maxLoc.set(detail::from_c(maxLoc_));
}

/// As `minMaxLoc`, without waiting: `dst` is a CV_64F row of the least value, the greatest, and each one's x and y.
inline void minMaxLocOnDevice(InputArray src, OutputArray dst, InputArray mask = noArray()) {
    detail::Input src_("minMaxLocOnDevice: src", src, false);
    detail::Output dst_("minMaxLocOnDevice: dst", dst, false, !mask.empty());
    detail::Input mask_("minMaxLocOnDevice: mask", mask, true);
    detail::check(clv_min_max_loc_on_device(src_, dst_, mask_));
    dst_.commit();
}

/// As `minMaxLoc`, for a matrix of any dimensions. A place is an index for each dimension, outermost first.
inline void minMaxIdx(InputArray src, detail::Out<double> minVal, detail::Out<double> maxVal, std::vector<int> &minIdx, std::vector<int> &maxIdx, InputArray mask = noArray()) {
    detail::Input src_("minMaxIdx: src", src, false);
    double minVal_{};
    double maxVal_{};
    detail::List<int32_t> minIdx_{};
    detail::List<int32_t> maxIdx_{};
    detail::Input mask_("minMaxIdx: mask", mask, true);
    detail::check(clv_min_max_idx(src_, &minVal_, &maxVal_, &minIdx_.items, &minIdx_.count, &maxIdx_.items, &maxIdx_.count, mask_));
    minVal.set(minVal_);
    maxVal.set(maxVal_);
    minIdx = detail::map(minIdx_, [](auto item) { return item; });
    maxIdx = detail::map(maxIdx_, [](auto item) { return item; });
}

/// The raw, central and normalised moments, up to the third order, of a one-channel image or of a polygon.
///
/// An image is CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. With `binaryImage`, every pixel that is not 0 weighs 1, and
/// CV_8S and CV_32S are taken too. A polygon is a row or a column of CV_32SC2 or CV_32FC2 corners, or a CV_32SC1 or
/// CV_32FC1 matrix with two columns.
inline Moments moments(InputArray array, bool binaryImage = false) {
    detail::Input array_("moments: array", array, false);
    clv_moments result{};
    detail::check(clv_image_moments(array_, binaryImage, &result));
    return detail::from_c(result);
}

/// As `moments`, without waiting: `dst` is a row of 24 CV_64F values, in the order of the fields of `Moments`.
inline void momentsOnDevice(InputArray array, OutputArray dst, bool binaryImage = false) {
    detail::Input array_("momentsOnDevice: array", array, false);
    detail::Output dst_("momentsOnDevice: dst", dst, false, false);
    detail::check(clv_image_moments_on_device(array_, dst_, binaryImage));
    dst_.commit();
}

/// Hu's seven invariants of a shape, as a CV_64F column. They are computed on the host, from the normalised moments.
inline void HuMoments(Moments m, OutputArray hu) {
    detail::OwnedHostMat hu_{};
    detail::check(clv_hu_moments(detail::to_c(m), &hu_));
    hu_.copy().copyTo(hu);
}

/// The norm of a matrix, over all the channels of the pixels that `mask` selects.
///
/// The Hamming norms take CV_8U, and the others every depth but CV_16F. `NORM_INF` skips NaN.
inline double norm(InputArray src1, int normType = NORM_L2, InputArray mask = noArray()) {
    detail::Input src1_("norm: src1", src1, false);
    detail::Input mask_("norm: mask", mask, true);
    double result{};
    detail::check(clv_norm(src1_, normType, mask_, &result));
    return result;
}

/// The norm of the difference of two matrices of one size and type; with `NORM_RELATIVE`, over that of `src2`.
inline double norm(InputArray src1, InputArray src2, int normType = NORM_L2, InputArray mask = noArray()) {
    detail::Input src1_("norm: src1", src1, false);
    detail::Input src2_("norm: src2", src2, false);
    detail::Input mask_("norm: mask", mask, true);
    double result{};
    detail::check(clv_norm_diff(src1_, src2_, normType, mask_, &result));
    return result;
}

/// As `norm` of one matrix, without waiting: `dst` is one CV_64F value.
inline void normOnDevice(InputArray src1, OutputArray dst, int normType = NORM_L2, InputArray mask = noArray()) {
    detail::Input src1_("normOnDevice: src1", src1, false);
    detail::Output dst_("normOnDevice: dst", dst, false, !mask.empty());
    detail::Input mask_("normOnDevice: mask", mask, true);
    detail::check(clv_norm_on_device(src1_, dst_, normType, mask_));
    dst_.commit();
}

/// As `norm` of two matrices, without waiting: `dst` is one CV_64F value.
inline void normDiffOnDevice(InputArray src1, InputArray src2, OutputArray dst, int normType = NORM_L2, InputArray mask = noArray()) {
    detail::Input src1_("normDiffOnDevice: src1", src1, false);
    detail::Input src2_("normDiffOnDevice: src2", src2, false);
    detail::Output dst_("normDiffOnDevice: dst", dst, false, !mask.empty());
    detail::Input mask_("normDiffOnDevice: mask", mask, true);
    detail::check(clv_norm_diff_on_device(src1_, src2_, dst_, normType, mask_));
    dst_.commit();
}

/// The peak signal-to-noise ratio, in decibels, of two matrices of one size and type. `R` is the peak value.
inline double PSNR(InputArray src1, InputArray src2, double R = 255.0) {
    detail::Input src1_("PSNR: src1", src1, false);
    detail::Input src2_("PSNR: src2", src2, false);
    double result{};
    detail::check(clv_psnr(src1_, src2_, R, &result));
    return result;
}

/// As `PSNR`, without waiting: `dst` is one CV_64F value.
inline void PSNROnDevice(InputArray src1, InputArray src2, OutputArray dst, double R = 255.0) {
    detail::Input src1_("PSNROnDevice: src1", src1, false);
    detail::Input src2_("PSNROnDevice: src2", src2, false);
    detail::Output dst_("PSNROnDevice: dst", dst, false, false);
    detail::check(clv_psnr_on_device(src1_, src2_, dst_, R));
    dst_.commit();
}

/// Scales a matrix so that its norm is `alpha`, or with `NORM_MINMAX` so that its values span `alpha` to `beta`.
///
/// A norm or a range of 0 scales by 0. `dtype` is the depth of `dst`; -1 keeps that of `src`. `mask` selects both the
/// pixels that are measured and those that are written. The call does not wait for the device.
inline void normalize(InputArray src, OutputArray dst, double alpha = 1, double beta = 0, int norm_type = NORM_L2, int dtype = -1, InputArray mask = noArray()) {
    detail::Input src_("normalize: src", src, false);
    detail::Output dst_("normalize: dst", dst, false, !mask.empty());
    detail::Input mask_("normalize: mask", mask, true);
    detail::check(clv_normalize(src_, dst_, alpha, beta, norm_type, dtype, mask_));
    dst_.commit();
}

/// Reduces an image to one row (`dim` 0) or one column (`dim` 1), channel by channel, without waiting.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. `dtype` is the depth of `dst`, and -1 keeps that of `src`, as the
/// least and the greatest must. Sums and means are CV_32F or CV_64F, and no narrower than `src`. Sums of CV_8U may also
/// be CV_32S, which wraps, and its means may have any depth.
inline void reduce(InputArray src, OutputArray dst, int dim, int rtype, int dtype = -1) {
    detail::Input src_("reduce: src", src, false);
    detail::Output dst_("reduce: dst", dst, false, false);
    detail::check(clv_reduce(src_, dst_, dim, rtype, dtype));
    dst_.commit();
}

/// The sum of each of up to 4 channels. Integers add exactly, in 64 bits, and floats add as doubles.
///
/// On a device without doubles, this and the other reductions add floats with 48 bits and the range of a float.
inline Scalar sum(InputArray src) {
    detail::Input src_("sum: src", src, false);
    clv_scalar result{};
    detail::check(clv_sum(src_, &result));
    return detail::from_c(result);
}

/// As `sum`, without waiting: `dst` is a row of 4 CV_64F values.
inline void sumOnDevice(InputArray src, OutputArray dst) {
    detail::Input src_("sumOnDevice: src", src, false);
    detail::Output dst_("sumOnDevice: dst", dst, false, false);
    detail::check(clv_sum_on_device(src_, dst_));
    dst_.commit();
}

/// The mean of each of up to 4 channels, over the pixels that `mask` selects; 0 if there are none.
inline Scalar mean(InputArray src, InputArray mask = noArray()) {
    detail::Input src_("mean: src", src, false);
    detail::Input mask_("mean: mask", mask, true);
    clv_scalar result{};
    detail::check(clv_mean(src_, mask_, &result));
    return detail::from_c(result);
}

/// As `mean`, without waiting: `dst` is a row of 4 CV_64F values.
inline void meanOnDevice(InputArray src, OutputArray dst, InputArray mask = noArray()) {
    detail::Input src_("meanOnDevice: src", src, false);
    detail::Output dst_("meanOnDevice: dst", dst, false, !mask.empty());
    detail::Input mask_("meanOnDevice: mask", mask, true);
    detail::check(clv_mean_on_device(src_, dst_, mask_));
    dst_.commit();
}

/// The mean and the standard deviation of each channel, over the pixels that `mask` selects; 0 if there are none.
///
/// `mean` and `stddev` are CV_64F columns with a row for each channel. The call does not wait for them.
inline void meanStdDev(InputArray src, OutputArray mean, OutputArray stddev, InputArray mask = noArray()) {
    detail::Input src_("meanStdDev: src", src, false);
    detail::Output mean_("meanStdDev: mean", mean, false, !mask.empty());
    detail::Output stddev_("meanStdDev: stddev", stddev, false, !mask.empty());
    detail::Input mask_("meanStdDev: mask", mask, true);
    detail::check(clv_mean_std_dev(src_, mean_, stddev_, mask_));
    mean_.commit();
    stddev_.commit();
}

/// The number of elements of a one-channel matrix that are not 0. NaN counts.
inline int64_t countNonZero(InputArray src) {
    detail::Input src_("countNonZero: src", src, false);
    int64_t result{};
    detail::check(clv_count_non_zero(src_, &result));
    return result;
}

/// As `countNonZero`, without waiting: `dst` is one CV_64F value.
inline void countNonZeroOnDevice(InputArray src, OutputArray dst) {
    detail::Input src_("countNonZeroOnDevice: src", src, false);
    detail::Output dst_("countNonZeroOnDevice: dst", dst, false, false);
    detail::check(clv_count_non_zero_on_device(src_, dst_));
    dst_.commit();
}

/// Whether any element of a one-channel matrix is not 0.
inline bool hasNonZero(InputArray src) {
    detail::Input src_("hasNonZero: src", src, false);
    bool result{};
    detail::check(clv_has_non_zero(src_, &result));
    return result;
}

/// The sum of the products of two matrices' elements, over all channels. They have one size and type.
inline double dot(InputArray src1, InputArray src2) {
    detail::Input src1_("dot: src1", src1, false);
    detail::Input src2_("dot: src2", src2, false);
    double result{};
    detail::check(clv_dot(src1_, src2_, &result));
    return result;
}

/// As `dot`, without waiting: `dst` is one CV_64F value.
inline void dotOnDevice(InputArray src1, InputArray src2, OutputArray dst) {
    detail::Input src1_("dotOnDevice: src1", src1, false);
    detail::Input src2_("dotOnDevice: src2", src2, false);
    detail::Output dst_("dotOnDevice: dst", dst, false, false);
    detail::check(clv_dot_on_device(src1_, src2_, dst_));
    dst_.commit();
}

/// Paints the small patches of a disparity map with `newVal`: those of at most `maxSpeckleSize` pixels.
///
/// `img` is CV_8UC1 or CV_16SC1, with at most 2^30 pixels, and can hold `newVal`. A patch is 4-connected through steps
/// of at most `maxDiff`, and has no pixel of `newVal`. `buf` is not used.
inline void filterSpeckles(InputOutputArray img, double newVal, int maxSpeckleSize, double maxDiff, OutputArray buf = noArray()) {
    detail::Output img_("filterSpeckles: img", img, false, true);
    detail::Output buf_("filterSpeckles: buf", buf, true, false);
    detail::check(clv_filter_speckles(img_, newVal, maxSpeckleSize, maxDiff, buf_));
    img_.commit();
    buf_.commit();
}

/// The part of a disparity map that block matching can fill, given the valid parts of the two rectified images.
///
/// It is all zeros if there is none. Runs on the host.
inline Rect getValidDisparityROI(Rect roi1, Rect roi2, int minDisparity, int numberOfDisparities, int blockSize) {
    clv_rect result{};
    detail::check(clv_get_valid_disparity_roi(detail::to_c(roi1), detail::to_c(roi2), minDisparity, numberOfDisparities, blockSize, &result));
    return detail::from_c(result);
}

/// The left-right test: marks a disparity invalid if the pixel that it matches has a cheaper match which differs by
/// over `disp12MaxDisp` pixels.
///
/// `disparity` is CV_16SC1 with 4 bits of fraction, and invalid pixels are `16 * (minDisparity - 1)`. `cost` is
/// CV_16SC1 or CV_32SC1. A disparity that points outside the image is left alone.
inline void validateDisparity(InputOutputArray disparity, InputArray cost, int minDisparity, int numberOfDisparities, int disp12MaxDisp = 1) {
    detail::Output disparity_("validateDisparity: disparity", disparity, false, true);
    detail::Input cost_("validateDisparity: cost", cost, false);
    detail::check(clv_validate_disparity(disparity_, cost_, minDisparity, numberOfDisparities, disp12MaxDisp));
    disparity_.commit();
}

/// Finds an object by `meanShift`, returns its size and direction, and makes `window` the one for the next frame.
///
/// The box's sides are four deviations of the mass within 10 pixels of the window; its height is the longer, and its
/// angle from 0 to 180. With no mass there the box is empty. The host derives it from the moments, in a second wait.
inline RotatedRect CamShift(InputArray probImage, detail::InOut<Rect> window, TermCriteria criteria) {
    detail::Input probImage_("CamShift: probImage", probImage, false);
    clv_rect window_ = detail::to_c(window.given);
    clv_rotated_rect result{};
    detail::check(clv_cam_shift(probImage_, &window_, detail::to_c(criteria), &result));
    window.set(detail::from_c(window_));
    return detail::from_c(result);
}

/// Moves `window` to its own centre of mass, again and again, and returns how many moves came before the last.
///
/// `probImage` has one channel of CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. The window is first cut to the image. It
/// stops at a move shorter than the criteria's epsilon, or 1, or after their count, or 100; the count is at most 10000.
/// All the moves are one launch, and the call waits for the result.
inline int meanShift(InputArray probImage, detail::InOut<Rect> window, TermCriteria criteria) {
    detail::Input probImage_("meanShift: probImage", probImage, false);
    clv_rect window_ = detail::to_c(window.given);
    int32_t result{};
    detail::check(clv_mean_shift(probImage_, &window_, detail::to_c(criteria), &result));
    window.set(detail::from_c(window_));
    return result;
}

namespace ocl {

/// An OpenCL device.
class DeviceQueries : public detail::Shared<clv_device, clv_device_release> {
public:
    using Shared::Shared;

    /// The device's name.
    String name() const {
        detail::List<char> result{};
        detail::check(clv_device_name(c_handle(), &result.items));
        return String(result.items);
    }

    /// The name of the device's platform.
    String platformName() const {
        detail::List<char> result{};
        detail::check(clv_device_platform_name(c_handle(), &result.items));
        return String(result.items);
    }

    /// The vendor's name.
    String vendorName() const {
        detail::List<char> result{};
        detail::check(clv_device_vendor_name(c_handle(), &result.items));
        return String(result.items);
    }

    /// "OpenCL", the version that the device supports, and the vendor's remarks.
    String version() const {
        detail::List<char> result{};
        detail::check(clv_device_version(c_handle(), &result.items));
        return String(result.items);
    }

    /// The version of OpenCL C that the compiler takes.
    String OpenCL_C_Version() const {
        detail::List<char> result{};
        detail::check(clv_device_opencl_c_version(c_handle(), &result.items));
        return String(result.items);
    }

    /// The driver's version.
    String driverVersion() const {
        detail::List<char> result{};
        detail::check(clv_device_driver_version(c_handle(), &result.items));
        return String(result.items);
    }

    /// The 1 of OpenCL 1.2.
    int deviceVersionMajor() const {
        int32_t result{};
        detail::check(clv_device_device_version_major(c_handle(), &result));
        return result;
    }

    /// The 2 of OpenCL 1.2.
    int deviceVersionMinor() const {
        int32_t result{};
        detail::check(clv_device_device_version_minor(c_handle(), &result));
        return result;
    }

    /// The names of the extensions, with spaces between.
    String extensions() const {
        detail::List<char> result{};
        detail::check(clv_device_extensions(c_handle(), &result.items));
        return String(result.items);
    }

    /// Whether the device has the named extension.
    bool isExtensionSupported(const String &extensionName) const {
        bool result{};
        detail::check(clv_device_is_extension_supported(c_handle(), extensionName.c_str(), &result));
        return result;
    }

    /// The bits of `cl_device_type`: 2 is a CPU, 4 a GPU and 8 an accelerator.
    int type() const {
        int32_t result{};
        detail::check(clv_device_device_type(c_handle(), &result));
        return result;
    }

    /// Whether AMD made the device.
    bool isAMD() const {
        bool result{};
        detail::check(clv_device_is_amd(c_handle(), &result));
        return result;
    }

    /// Whether Intel made the device.
    bool isIntel() const {
        bool result{};
        detail::check(clv_device_is_intel(c_handle(), &result));
        return result;
    }

    /// Whether NVIDIA made the device.
    bool isNVidia() const {
        bool result{};
        detail::check(clv_device_is_nvidia(c_handle(), &result));
        return result;
    }

    /// Whether the device can take work.
    bool available() const {
        bool result{};
        detail::check(clv_device_available(c_handle(), &result));
        return result;
    }

    /// Whether the driver can compile source.
    bool compilerAvailable() const {
        bool result{};
        detail::check(clv_device_compiler_available(c_handle(), &result));
        return result;
    }

    /// Whether the device is little-endian.
    bool endianLittle() const {
        bool result{};
        detail::check(clv_device_endian_little(c_handle(), &result));
        return result;
    }

    /// Whether the device and the host share their memory.
    bool hostUnifiedMemory() const {
        bool result{};
        detail::check(clv_device_host_unified_memory(c_handle(), &result));
        return result;
    }

    /// The width of a pointer.
    int addressBits() const {
        int32_t result{};
        detail::check(clv_device_address_bits(c_handle(), &result));
        return result;
    }

    /// Whether kernels can use `double`.
    bool hasFP64() const {
        bool result{};
        detail::check(clv_device_has_fp64(c_handle(), &result));
        return result;
    }

    /// Whether kernels can compute in `half`.
    bool hasFP16() const {
        bool result{};
        detail::check(clv_device_has_fp16(c_handle(), &result));
        return result;
    }

    /// The `cl_device_fp_config` bits of `float`.
    int singleFPConfig() const {
        int32_t result{};
        detail::check(clv_device_single_fp_config(c_handle(), &result));
        return result;
    }

    /// The `cl_device_fp_config` bits of `double`; 0 without doubles.
    int doubleFPConfig() const {
        int32_t result{};
        detail::check(clv_device_double_fp_config(c_handle(), &result));
        return result;
    }

    /// The number of compute units.
    int maxComputeUnits() const {
        int32_t result{};
        detail::check(clv_device_max_compute_units(c_handle(), &result));
        return result;
    }

    /// The highest clock, in MHz.
    int maxClockFrequency() const {
        int32_t result{};
        detail::check(clv_device_max_clock_frequency(c_handle(), &result));
        return result;
    }

    /// The most work-items in a group, after `OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE`.
    size_t maxWorkGroupSize() const {
        size_t result{};
        detail::check(clv_device_max_work_group_size(c_handle(), &result));
        return result;
    }

    /// The most dimensions of a launch.
    int maxWorkItemDims() const {
        int32_t result{};
        detail::check(clv_device_max_work_item_dims(c_handle(), &result));
        return result;
    }

    /// The longest side of a work-group, for each dimension.
    std::vector<size_t> maxWorkItemSizes() const {
        detail::List<size_t> result{};
        detail::check(clv_device_max_work_item_sizes(c_handle(), &result.items, &result.count));
        return detail::map(result, [](auto item) { return item; });
    }

    /// The bytes of global memory.
    size_t globalMemSize() const {
        size_t result{};
        detail::check(clv_device_global_mem_size(c_handle(), &result));
        return result;
    }

    /// The bytes of cache for global memory.
    size_t globalMemCacheSize() const {
        size_t result{};
        detail::check(clv_device_global_mem_cache_size(c_handle(), &result));
        return result;
    }

    /// The bytes in a line of that cache.
    int globalMemCacheLineSize() const {
        int32_t result{};
        detail::check(clv_device_global_mem_cache_line_size(c_handle(), &result));
        return result;
    }

    /// The bytes of local memory for a work-group.
    size_t localMemSize() const {
        size_t result{};
        detail::check(clv_device_local_mem_size(c_handle(), &result));
        return result;
    }

    /// 1 if local memory is dedicated, 2 if it is part of global memory.
    int localMemType() const {
        int32_t result{};
        detail::check(clv_device_local_mem_type(c_handle(), &result));
        return result;
    }

    /// The bytes in the largest buffer, and so in the largest matrix.
    size_t maxMemAllocSize() const {
        size_t result{};
        detail::check(clv_device_max_mem_alloc_size(c_handle(), &result));
        return result;
    }

    /// The bytes in the largest `__constant` buffer.
    size_t maxConstantBufferSize() const {
        size_t result{};
        detail::check(clv_device_max_constant_buffer_size(c_handle(), &result));
        return result;
    }

    /// The most `__constant` parameters of a kernel.
    int maxConstantArgs() const {
        int32_t result{};
        detail::check(clv_device_max_constant_args(c_handle(), &result));
        return result;
    }

    /// The most bytes in all the arguments of a kernel.
    size_t maxParameterSize() const {
        size_t result{};
        detail::check(clv_device_max_parameter_size(c_handle(), &result));
        return result;
    }

    /// The alignment of a buffer, in bits.
    int memBaseAddrAlign() const {
        int32_t result{};
        detail::check(clv_device_mem_base_addr_align(c_handle(), &result));
        return result;
    }

    /// Whether the device has OpenCL images.
    bool imageSupport() const {
        bool result{};
        detail::check(clv_device_image_support(c_handle(), &result));
        return result;
    }

    /// Whether an image can share a buffer's memory.
    bool imageFromBufferSupport() const {
        bool result{};
        detail::check(clv_device_image_from_buffer_support(c_handle(), &result));
        return result;
    }

    /// The width of the widest image.
    size_t image2DMaxWidth() const {
        size_t result{};
        detail::check(clv_device_image2d_max_width(c_handle(), &result));
        return result;
    }

    /// The height of the tallest image.
    size_t image2DMaxHeight() const {
        size_t result{};
        detail::check(clv_device_image2d_max_height(c_handle(), &result));
        return result;
    }

    /// The preferred length of a `char` vector.
    int preferredVectorWidthChar() const {
        int32_t result{};
        detail::check(clv_device_preferred_vector_width_char(c_handle(), &result));
        return result;
    }

    /// The preferred length of a `short` vector.
    int preferredVectorWidthShort() const {
        int32_t result{};
        detail::check(clv_device_preferred_vector_width_short(c_handle(), &result));
        return result;
    }

    /// The preferred length of a `int` vector.
    int preferredVectorWidthInt() const {
        int32_t result{};
        detail::check(clv_device_preferred_vector_width_int(c_handle(), &result));
        return result;
    }

    /// The preferred length of a `long` vector.
    int preferredVectorWidthLong() const {
        int32_t result{};
        detail::check(clv_device_preferred_vector_width_long(c_handle(), &result));
        return result;
    }

    /// The preferred length of a `float` vector.
    int preferredVectorWidthFloat() const {
        int32_t result{};
        detail::check(clv_device_preferred_vector_width_float(c_handle(), &result));
        return result;
    }

    /// The preferred length of a `double` vector.
    int preferredVectorWidthDouble() const {
        int32_t result{};
        detail::check(clv_device_preferred_vector_width_double(c_handle(), &result));
        return result;
    }

    /// The preferred length of a `half` vector.
    int preferredVectorWidthHalf() const {
        int32_t result{};
        detail::check(clv_device_preferred_vector_width_half(c_handle(), &result));
        return result;
    }

    /// The native length of a `char` vector.
    int nativeVectorWidthChar() const {
        int32_t result{};
        detail::check(clv_device_native_vector_width_char(c_handle(), &result));
        return result;
    }

    /// The native length of a `short` vector.
    int nativeVectorWidthShort() const {
        int32_t result{};
        detail::check(clv_device_native_vector_width_short(c_handle(), &result));
        return result;
    }

    /// The native length of a `int` vector.
    int nativeVectorWidthInt() const {
        int32_t result{};
        detail::check(clv_device_native_vector_width_int(c_handle(), &result));
        return result;
    }

    /// The native length of a `long` vector.
    int nativeVectorWidthLong() const {
        int32_t result{};
        detail::check(clv_device_native_vector_width_long(c_handle(), &result));
        return result;
    }

    /// The native length of a `float` vector.
    int nativeVectorWidthFloat() const {
        int32_t result{};
        detail::check(clv_device_native_vector_width_float(c_handle(), &result));
        return result;
    }

    /// The native length of a `double` vector.
    int nativeVectorWidthDouble() const {
        int32_t result{};
        detail::check(clv_device_native_vector_width_double(c_handle(), &result));
        return result;
    }

    /// The native length of a `half` vector.
    int nativeVectorWidthHalf() const {
        int32_t result{};
        detail::check(clv_device_native_vector_width_half(c_handle(), &result));
        return result;
    }
};

/// Waits for all the work queued in the current context. A fault of an earlier call shows here at the latest.
inline void finish() {
    detail::check(clv_finish());
}

/// Whether there is an OpenCL runtime with at least one device.
inline bool haveOpenCL() {
    bool result{};
    detail::check(clv_have_opencl(&result));
    return result;
}

/// Whether calls have a device to run on.
inline bool useOpenCL() {
    bool result{};
    detail::check(clv_use_opencl(&result));
    return result;
}

/// Accepts `true`, for programs that switch OpenCL on. There is no host path to switch to, so `false` is an error.
inline void setUseOpenCL(bool flag) {
    detail::check(clv_set_use_opencl(flag));
}

/// Waits for the current context, and gives its idle buffers, pinned memory and cached tables back to the driver.
inline void trimMemory() {
    detail::check(clv_trim_memory());
}

/// Forgets the current context's compiled programs. Later calls load them from the disk cache, or compile them again.
inline void trimPrograms() {
    detail::check(clv_trim_programs());
}

/// The bytes that the current context's buffer pool holds for reuse.
inline size_t pooledBytes() {
    size_t result{};
    detail::check(clv_pooled_bytes(&result));
    return result;
}

/// The OpenCL C name of a type, such as `float3`.
inline const char *typeToStr(int type) {
    const char *result{};
    detail::check(clv_type_to_str(detail::depth_of(type), detail::channels_of(type), &result));
    return result;
}

/// The name of an integer type of the same size, for kernels that only move pixels.
inline const char *memopTypeToStr(int type) {
    const char *result{};
    detail::check(clv_memop_type_to_str(detail::depth_of(type), detail::channels_of(type), &result));
    return result;
}

/// As `memopTypeToStr`, with narrow integer channels packed into wider lanes.
inline const char *vecopTypeToStr(int type) {
    const char *result{};
    detail::check(clv_vecop_type_to_str(detail::depth_of(type), detail::channels_of(type), &result));
    return result;
}

/// The OpenCL C function that converts `cn` channels as OpenCV does, or `noconvert` for equal depths.
inline String convertTypeStr(int sdepth, int ddepth, int cn) {
    detail::List<char> result{};
    detail::check(clv_convert_type_str(sdepth, ddepth, cn, &result.items));
    return String(result.items);
}

/// The option ` -D name=DIG(a)DIG(b)...` for a filter's coefficients in row order, as `ddepth` or their own depth.
inline String kernelToStr(InputArray kernel, int ddepth = -1, const String &name = "COEFF") {
    detail::Coefficients kernel_("kernelToStr: kernel", kernel);
    detail::List<char> result{};
    detail::check(clv_kernel_to_str(kernel_, ddepth, name.c_str(), &result.items));
    return String(result.items);
}

/// The options that describe a matrix's type: `-D name_T=... -D name_T1=...`, then `_CN`, `_TSIZE`, `_T1SIZE` and
/// `_DEPTH`.
inline String matrixDescription(const String &name, int type) {
    detail::List<char> result{};
    detail::check(clv_matrix_description(name.c_str(), detail::depth_of(type), detail::channels_of(type), &result.items));
    return String(result.items);
}

}  // namespace ocl

namespace dnn {

/// Makes a 1 x C x H x W blob from one image, as `blobFromImages` does.
inline void blobFromImage(InputArray image, OutputArray blob, double scalefactor = 1, Size size = Size(0, 0), Scalar mean = 0, bool swapRB = false, bool crop = false, int ddepth = CV_32F) {
    detail::Input image_("blobFromImage: image", image, false);
    detail::Output blob_("blobFromImage: blob", blob, false, false);
    detail::check(clv_blob_from_image(image_, blob_, scalefactor, detail::to_c(size), detail::to_c(mean), swapRB, crop, ddepth));
    blob_.commit();
}

/// Makes an N x C x H x W blob: each image is resized to `size`, and becomes `(image - mean) * scalefactor`.
///
/// With `crop` an image keeps its proportions, and its middle is taken. The rest is as in `blobFromFrames`.
inline void blobFromImages(InputArrayOfArrays images, OutputArray blob, double scalefactor = 1, Size size = Size(0, 0), Scalar mean = 0, bool swapRB = false, bool crop = false, int ddepth = CV_32F) {
    detail::Inputs images_(images);
    detail::Output blob_("blobFromImages: blob", blob, false, false);
    detail::check(clv_blob_from_images(images_.data(), images_.size(), blob_, scalefactor, detail::to_c(size), detail::to_c(mean), swapRB, crop, ddepth));
    blob_.commit();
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
inline void blobFromFrames(InputArrayOfArrays images, OutputArray blob, Scalar scalefactor = Scalar(1, 1, 1, 1), Size size = Size(0, 0), Scalar mean = 0, bool swapRB = false, int ddepth = CV_32F, int datalayout = DNN_LAYOUT_NCHW, int paddingmode = DNN_PMODE_NULL, Scalar borderValue = 0, int format = DNN_FRAME_BGR, const detail::Items<Rect> &crops = {}) {
    detail::Inputs images_(images);
    detail::Output blob_("blobFromFrames: blob", blob, false, false);
    auto crops_ = detail::map(crops, [](auto item) { return detail::to_c(item); });
    detail::check(clv_blob_from_frames(images_.data(), images_.size(), blob_, detail::to_c(scalefactor), detail::to_c(size), detail::to_c(mean), swapRB, ddepth, datalayout, paddingmode, detail::to_c(borderValue), format, crops_.data(), crops_.size()));
    blob_.commit();
}

/// Maps rectangles in a blob of `blobSize` back to the picture of `size` that `paddingmode` fitted into it.
///
/// The coordinates are truncated, and not clipped to the picture. `Image2BlobParams` has this as a method.
inline void blobRectsToImageRects(const detail::Items<Rect> &rBlob, detail::OutList<Rect> rImg, Size size, Size blobSize, int paddingmode) {
    auto rBlob_ = detail::map(rBlob, [](auto item) { return detail::to_c(item); });
    detail::List<clv_rect> rImg_{};
    detail::check(clv_blob_rects_to_image_rects(rBlob_.data(), rBlob_.size(), &rImg_.items, &rImg_.count, detail::to_c(size), detail::to_c(blobSize), paddingmode));
    rImg = detail::map(rImg_, [](auto item) { return detail::from_c(item); });
}

}  // namespace dnn

}  // namespace clv
