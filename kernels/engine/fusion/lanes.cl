// What fused loads and stores do with each matrix of a chain, which they list as X(name, type, channels). These see the
// place in `port_y` and `port_lane`, the length of a run in `port_lanes`, and the lane within the run in `port_i`.

#define PORT_INPUT(name, T, channels) , INPUT(name)
#define PORT_OUTPUT(name, T, channels) , OUTPUT(name)
#define PORT_PASS(name, T, channels) , PASS(name)
#define PORT_CHANNELS(channels) UNROLL for (int port_c = 0; port_c < channels; port_c++)
#define PORT_SOURCE(name, T, channels) (INPUT_ROW(T, name, port_y) + port_lane * channels)
#define PORT_TARGET(name, T, channels) (OUTPUT_ROW(T, name, port_y) + port_lane * channels)

// One lane.
#define PORT_PIXEL(name, T, channels) T name##_pixel[channels];
#define PORT_READ(name, T, channels) \
    T name##_pixel[channels]; \
    PORT_CHANNELS(channels) name##_pixel[port_c] = PORT_SOURCE(name, T, channels)[port_c];
#define PORT_WRITE(name, T, channels) \
    PORT_CHANNELS(channels) PORT_TARGET(name, T, channels)[port_c] = name##_pixel[port_c];

// A run of lanes, as words.
#define PORT_WORDS(name, T, channels) uint name##_words[WORDS_FOR(T, port_lanes * channels)];
#define PORT_IS_WHOLE_WORDS(T, channels) (port_lanes * channels * sizeof(T) % 4 == 0)
#define PORT_UNPACK(name, T, channels) \
    T name##_pixel[channels]; \
    PORT_CHANNELS(channels) name##_pixel[port_c] = ELEMENT(T, name##_words, port_i * channels + port_c);
#define PORT_PACK(name, T, channels) \
    PORT_CHANNELS(channels) PUT_ELEMENT(T, name##_words, port_i * channels + port_c, name##_pixel[port_c]);
// The row has `port_end` lanes from here on. An unaligned load of words reads up to 3 bytes past them.
#define PORT_LOAD(name, T, channels) \
    PORT_WORDS(name, T, channels) \
    { \
        __global const T *port_run = PORT_SOURCE(name, T, channels); \
        if (PORT_IS_WHOLE_WORDS(T, channels) && port_end >= port_lanes + (misalignment(port_run, 4) ? 3 : 0)) { \
            LOAD_RUN(T, name##_words, WORDS_FOR(T, port_lanes * channels), port_run); \
        } else { \
            UNROLL for (int port_e = 0; port_e < port_lanes * channels; port_e++) \
                PUT_ELEMENT(T, name##_words, port_e, port_e / channels < port_end ? port_run[port_e] : 0); \
        } \
    }
