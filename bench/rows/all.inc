// The rows in C, C++ and NPP. Each has the name of a Python row, whose inputs it reads and whose check it passes.
//
// Each time_ program defines these:
//   ROW(name, C call, C++ call)                  The result is `dst`, which is new for each call.
//   IN_PLACE_ROW(name, start, C call, C++ call)  `dst` starts as a copy of an input, and does so again for the check.
//   NPP_ROW(name, NPP's nearest call)
//
// One spelling of an argument serves C and C++:
//   IN(name), INPUTS(...), NONE                  An input of the scene, a list of matrices, and no matrix.
//   spare, spare2, SPARE_LIST                    Outputs that are kept, and not checked.
//   OUT_LIST, OUT_MATCH_LISTS, OUT_MATRICES      A list that is the result, in place of `dst`.
//   KEPT(C type, C maker, C++ maker, ...)        An object that is made once.
//   w, h, SIZE, POINT, SCALAR, CRITERIA, TYPE, HOST, ITEMS
#define COEFFICIENTS(name) HOST(INPUT(name)->data, INPUT(name)->rows, INPUT(name)->cols, INPUT(name)->depth)
#define DST_SAVED_BY(saver) (save_instead = saver, dst)
#define CENTRE POINT(-1, -1)

// Rows whose calls have the same arguments in both languages. What C++ returns is one more argument in C: the last three
// kinds ignore it, or check it as one number or as a struct of doubles.
#define CALL_ROW(name, c, cpp, ...) ROW(name, c(__VA_ARGS__), cpp(__VA_ARGS__))
#define UPDATE_ROW(name, start, c, cpp, ...) IN_PLACE_ROW(name, start, c(__VA_ARGS__), cpp(__VA_ARGS__))
#define METHOD_ROW(name, object, c, cpp, ...) ROW(name, c(object, __VA_ARGS__), object->cpp(__VA_ARGS__))
#define IGNORING_ROW(name, c, cpp, ...) ROW(name, c(__VA_ARGS__, NULL), cpp(__VA_ARGS__))
#define NUMBER_ROW(name, c_type, c, cpp, ...) \
    ROW(name, ({ c_type value; check(c(__VA_ARGS__, &value)); *keep_numbers(1) = value; CLV_OK; }), *keep_numbers(1) = cpp(__VA_ARGS__))
#define DOUBLES_ROW(name, c_type, c, cpp, ...) \
    ROW(name, c(__VA_ARGS__, (c_type *)keep_numbers(sizeof(c_type) / 8)), ({ auto value = cpp(__VA_ARGS__); memcpy(keep_numbers(sizeof(c_type) / 8), &value, sizeof(c_type)); }))

#include "arithmetic.inc"
#include "background.inc"
#include "color.inc"
#include "dense.inc"
#include "detect.inc"
#include "dnn.inc"
#include "feature.inc"
#include "filter.inc"
#include "flow.inc"
#include "geometry.inc"
#include "histogram.inc"
#include "layout.inc"
#include "matching.inc"
#include "morphology.inc"
#include "photo.inc"
#include "pipeline.inc"
#include "pyramid.inc"
#include "spectrum.inc"
#include "statistics.inc"
#include "stereo.inc"
#include "tracking.inc"
