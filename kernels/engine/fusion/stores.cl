// The stores of common/ports.cl, where each lane goes through a chain to the chain's own outputs.

#undef FUSES_STORES
#undef STORED_PARAMETERS
#undef PASS_STORED
#undef STORED
#undef STORED_RUN

#define FUSES_STORES 1
#define STORED_PARAMETERS STORED_INPUTS(PORT_INPUT) STORED_OUTPUTS(PORT_OUTPUT) STORED_CONSTANTS
#define PASS_STORED STORED_INPUTS(PORT_PASS) STORED_OUTPUTS(PORT_PASS) STORED_CONSTANT_NAMES

INLINE void store_lane(const STORED_T *lane, long port_y, long port_lane STORED_PARAMETERS) {
    STORED_LANE_T STORED_LANE[STORED_CHANNELS];
    PORT_CHANNELS(STORED_CHANNELS) STORED_LANE[port_c] = JOIN(as_, STORED_LANE_T)(lane[port_c]);
    STORED_INPUTS(PORT_READ)
    STORED_OUTPUTS(PORT_PIXEL)
    STORED_CHAIN
    STORED_OUTPUTS(PORT_WRITE)
}

#define STORED(element, y, lane, value) \
    do { \
        STORED_T port_value = (value); \
        store_lane(&port_value, y, lane PASS_STORED); \
    } while (0)

#define PORT_STORE(name, T, channels) \
    { \
        __global T *port_run = PORT_TARGET(name, T, channels); \
        int port_count = LESSER(port_end, port_lanes) * channels; \
        if (PORT_IS_WHOLE_WORDS(T, channels)) { \
            STORE_ELEMENTS(T, name##_words, port_lanes * channels, port_run, 0, port_count); \
        } else { \
            UNROLL for (int port_e = 0; port_e < port_lanes * channels; port_e++) \
                if (port_e < port_count) port_run[port_e] = ELEMENT(T, name##_words, port_e); \
        } \
    }

#define STORED_RUN(T, words, length, address, y, lane, end) \
    do { \
        enum { port_lanes = (length) }; \
        const long port_y = (y), port_lane = (lane); \
        const int port_end = (end); \
        STORED_INPUTS(PORT_LOAD) \
        STORED_OUTPUTS(PORT_WORDS) \
        UNROLL for (int port_i = 0; port_i < port_lanes; port_i++) { \
            STORED_LANE_T STORED_LANE[1] = {JOIN(as_, STORED_LANE_T)((T)ELEMENT(T, words, port_i))}; \
            STORED_INPUTS(PORT_UNPACK) \
            STORED_OUTPUTS(PORT_PIXEL) \
            STORED_CHAIN \
            STORED_OUTPUTS(PORT_PACK) \
        } \
        STORED_OUTPUTS(PORT_STORE) \
    } while (0)
