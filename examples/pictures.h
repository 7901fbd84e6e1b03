// The library holds no codec, so the examples read and write pictures with stb (Debian's libstb-dev).
// A failure ends the program with a message.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

// The caller frees the pixels with stbi_image_free.
static inline unsigned char *read_rgb(const char *path, int *width, int *height) {
    unsigned char *rgb = stbi_load(path, width, height, NULL, 3);
    if (rgb) return rgb;
    fprintf(stderr, "cannot read %s as a PNG or JPEG: %s\n", path, stbi_failure_reason());
    exit(1);
}

// The rows have no gaps between them.
static inline void write_png(const char *path, int width, int height, int channels, const void *pixels) {
    if (!stbi_write_png(path, width, height, channels, pixels, channels * width)) {
        fprintf(stderr, "cannot write %s\n", path);
        exit(1);
    }
    printf("wrote %s\n", path);
}
