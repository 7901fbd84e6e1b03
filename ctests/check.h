// The assertions of the C and C++ suites.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <clvision.h>

#define CHECK(...) \
    do { \
        if (!(__VA_ARGS__)) { \
            fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", __FILE__, __LINE__, #__VA_ARGS__, \
                    clv_last_error()); \
            exit(1); \
        } \
    } while (0)

#define OK(call) CHECK((call) == CLV_OK)
#define REFUSED(call, message) CHECK((call) == CLV_ERROR_INVALID_ARGUMENT && strstr(clv_last_error(), message))

#define THROWS(call, message) \
    do { \
        std::string text; \
        try { \
            call; \
        } catch (const clv::Exception &error) { \
            text = error.what(); \
        } \
        CHECK(text.find(message) != std::string::npos); \
    } while (0)

#define RUN(test) (puts(#test), test())
