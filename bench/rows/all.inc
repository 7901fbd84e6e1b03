// ROW(name, the C call, the C++ call) and NPP_ROW(name, NPP's nearest call). Each time_ program says what they may use.
// IN(name) is an input of the scene. Put a call with commas outside parentheses in ({ ...; }).
#include "arithmetic.inc"
#include "color.inc"
#include "feature.inc"
#include "filter.inc"
#include "geometry.inc"
#include "histogram.inc"
#include "layout.inc"
#include "morphology.inc"
#include "pipeline.inc"
#include "pyramid.inc"
#include "statistics.inc"
