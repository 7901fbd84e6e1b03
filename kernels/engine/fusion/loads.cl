// The loads of common/ports.cl, where a chain makes each lane from its own inputs.

#undef FUSES_LOADS
#undef LOADED_PARAMETERS
#undef PASS_LOADED
#undef LOADED
#undef LOADED_RUN
#undef LOADED_SLACK

#define FUSES_LOADS 1
#define LOADED_PARAMETERS LOADED_INPUTS(PORT_INPUT) LOADED_CONSTANTS
#define PASS_LOADED LOADED_INPUTS(PORT_PASS) LOADED_CONSTANT_NAMES

INLINE void load_lane(LOADED_T *lane, long port_y, long port_lane LOADED_PARAMETERS) {
    LOADED_INPUTS(PORT_READ)
    LOADED_LANE_T LOADED_LANE[LOADED_CHANNELS];
    LOADED_CHAIN
    PORT_CHANNELS(LOADED_CHANNELS) lane[port_c] = JOIN(as_, LOADED_T)(LOADED_LANE[port_c]);
}

INLINE LOADED_T load_channel(long y, long at, int c LOADED_PARAMETERS) {
    LOADED_T lane[LOADED_CHANNELS];
    load_lane(lane, y, at PASS_LOADED);
    return lane[c];
}

#define LOADED(element, y, lane, c) load_channel(y, lane, c PASS_LOADED)

// Fills `words` with `length` lanes. LOAD declares and fills an input's words.
#define LOADED_BY(LOAD, words, length, y, lane, end) \
    do { \
        enum { port_lanes = (length) }; \
        const long port_y = (y), port_lane = (lane); \
        const int port_end = (end); \
        LOADED_INPUTS(LOAD) \
        UNROLL for (int port_i = 0; port_i < port_lanes; port_i++) { \
            LOADED_INPUTS(PORT_UNPACK) \
            LOADED_LANE_T LOADED_LANE[LOADED_CHANNELS]; \
            LOADED_CHAIN \
            PORT_CHANNELS(LOADED_CHANNELS) PUT_ELEMENT(LOADED_T, words, port_i * LOADED_CHANNELS + port_c, \
                                                       JOIN(as_, LOADED_T)(LOADED_LANE[port_c])); \
        } \
    } while (0)

// A window starts anywhere, so it has no use for the branches that find an alignment.
#define PORT_LOAD_SHIFTED(name, T, channels) \
    PORT_WORDS(name, T, channels) \
    LOAD_WORDS(T, name##_words, WORDS_FOR(T, port_lanes * channels), PORT_SOURCE(name, T, channels));
#define LOADED_RUN(T, words, length, address, y, lane) LOADED_BY(PORT_LOAD_SHIFTED, words, length, y, lane, 0)
#define LOADED_SLACK 7
