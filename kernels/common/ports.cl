// Where a pipeline may fuse pointwise formulas into an engine's kernel: its loads of one input, and its stores. These
// are the plain forms, which engine/fusion/ replaces. A place is a row, and a lane in it: an element for a filter, and
// a pixel for the others.

#define FUSES_LOADS 0
#define FUSES_STORES 0
// Further parameters, each after a comma, which follow those of the input and of the output.
#define LOADED_PARAMETERS
#define PASS_LOADED
#define STORED_PARAMETERS
#define PASS_STORED

// Channel c of a lane, which is in `element`.
#define LOADED(element, y, lane, c) (element)
// A run of lanes of one channel, from any address. The row goes on for LOADED_SLACK lanes more than LOAD_WORDS needs.
#define LOADED_RUN(T, words, length, address, y, lane) LOAD_WORDS(T, words, WORDS_FOR(T, length), address)
#define LOADED_SLACK 0
// Writes a lane of one channel.
#define STORED(element, y, lane, value) (element) = (value)
// Writes the first `end` of `length` such lanes.
#define STORED_RUN(T, words, length, address, y, lane, end) STORE_ELEMENTS(T, words, length, address, 0, end)
