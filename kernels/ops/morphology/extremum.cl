// The least or the greatest of some values.

#if ERODES
#define COMBINE MINIMUM
#define IDENTITY JOIN(GREATEST_, SRC_T)
#else
#define COMBINE MAXIMUM
#define IDENTITY JOIN(LEAST_, SRC_T)
#endif

#define LEAST_uchar 0
#define LEAST_ushort 0
#define LEAST_short SHRT_MIN
#define LEAST_float -INFINITY
#define LEAST_double -INFINITY
#define GREATEST_uchar UCHAR_MAX
#define GREATEST_ushort USHRT_MAX
#define GREATEST_short SHRT_MAX
#define GREATEST_float INFINITY
#define GREATEST_double INFINITY
