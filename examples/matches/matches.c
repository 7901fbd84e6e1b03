// Matches two photos with ORB and BFMatcher, and draws the best matches between them.
//
// usage: matches FIRST SECOND OUT.png
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <clvision.h>

#include "../pictures.h"

enum { MOST_DRAWN = 60 };

typedef struct {
    int width, height;
    unsigned char *rgb;
    clv_key_point *keypoints;
    size_t count;
    clv_mat *descriptors;
} photo;

static void check(clv_status status) {
    if (status == CLV_OK) return;
    fprintf(stderr, "%s\n", clv_last_error());
    exit(1);
}

// The descriptors stay on the device, for the matcher.
static photo describe(const clv_orb *orb, const char *path) {
    photo it = {.descriptors = clv_mat_new()};
    it.rgb = read_rgb(path, &it.width, &it.height);
    clv_mat *image = clv_mat_new();
    check(clv_mat_create(image, it.height, it.width, CLV_8U, 3));
    check(clv_mat_upload(image, it.rgb, 0));
    check(clv_cvt_color(image, image, CLV_COLOR_RGB2GRAY, 0));
    check(clv_orb_detect_and_compute(orb, image, NULL, NULL, 0, &it.keypoints, &it.count, it.descriptors, false));
    clv_mat_release(image);
    return it;
}

static int by_distance(const void *one, const void *other) {
    const clv_dmatch *a = one, *b = other;
    return a->distance != b->distance ? (a->distance < b->distance ? -1 : 1) : a->query_idx - b->query_idx;
}

static void paste(unsigned char *canvas, int canvas_width, const photo *it, int left) {
    for (size_t y = 0; y < (size_t)it->height; y++)
        memcpy(canvas + 3 * (y * canvas_width + left), it->rgb + 3 * y * it->width, 3 * (size_t)it->width);
}

static void draw_line(unsigned char *canvas, int canvas_width, float x0, float y0, float x1, float y1) {
    const int steps = 1 + (int)fmaxf(fabsf(x1 - x0), fabsf(y1 - y0));
    for (int step = 0; step <= steps; step++) {
        const size_t x = x0 + (x1 - x0) * step / steps, y = y0 + (y1 - y0) * step / steps;
        memcpy(canvas + 3 * (y * canvas_width + x), (unsigned char[]){0, 255, 0}, 3);
    }
}

static void release(photo *it) {
    stbi_image_free(it->rgb);
    clv_free(it->keypoints);
    clv_mat_release(it->descriptors);
}

int main(int argc, char **argv) {
    if (argc != 4) return fprintf(stderr, "usage: matches FIRST SECOND OUT.png\n"), 2;
    clv_orb *orb;
    check(clv_orb_create(1000, 1.2f, 8, 31, 0, 2, CLV_ORB_HARRIS_SCORE, 31, 20, &orb));
    photo first = describe(orb, argv[1]), second = describe(orb, argv[2]);

    // Cross-checking keeps the pairs that are each other's first choice.
    clv_bf_matcher *matcher;
    clv_dmatch *matches;
    size_t count;
    check(clv_bf_matcher_new(CLV_NORM_HAMMING, true, &matcher));
    check(clv_bf_matcher_match_given(matcher, first.descriptors, second.descriptors, &matches, &count, NULL));
    if (count) qsort(matches, count, sizeof *matches, by_distance);
    printf("%zu and %zu keypoints, %zu matches\n", first.count, second.count, count);

    const int width = first.width + second.width, height = first.height > second.height ? first.height : second.height;
    unsigned char *canvas = calloc((size_t)width * height, 3);
    if (!canvas) return fprintf(stderr, "no memory for a picture of %dx%d\n", width, height), 1;
    paste(canvas, width, &first, 0);
    paste(canvas, width, &second, first.width);
    for (size_t i = 0; i < count && i < MOST_DRAWN; i++) {
        const clv_key_point from = first.keypoints[matches[i].query_idx], to = second.keypoints[matches[i].train_idx];
        draw_line(canvas, width, from.x, from.y, first.width + to.x, to.y);
    }
    write_png(argv[3], width, height, 3, canvas);

    free(canvas);
    clv_free(matches);
    clv_bf_matcher_release(matcher);
    release(&first);
    release(&second);
    clv_orb_release(orb);
    return 0;
}
