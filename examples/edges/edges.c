// Finds a photo's edges: gray, Gaussian 5x5, Canny 60/160.
//
// usage: edges IN OUT.png
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <clvision.h>

#include "../pictures.h"

static void check(clv_status status) {
    if (status == CLV_OK) return;
    fprintf(stderr, "%s\n", clv_last_error());
    exit(1);
}

static double seconds(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

// One frame, from host to host. Outputs are sized by the calls, and a call may write over its input.
static void find_edges(const void *rgb, int width, int height, void *edges) {
    clv_mat *image = clv_mat_new(), *smooth = clv_mat_new();
    check(clv_mat_create(image, height, width, CLV_8U, 3));
    check(clv_mat_upload(image, rgb, 0));
    check(clv_cvt_color(image, image, CLV_COLOR_RGB2GRAY, 0));
    check(clv_gaussian_blur(image, smooth, (clv_size){5, 5}, 0, 0, CLV_BORDER_DEFAULT));
    check(clv_canny(smooth, image, 60, 160, 3, false));
    check(clv_mat_download(image, edges, 0));
    clv_mat_release(image);
    clv_mat_release(smooth);
}

static void print_device(void) {
    clv_context *context;
    clv_device *device;
    char *name;
    check(clv_context_current(&context));
    check(clv_context_device(context, &device));
    check(clv_device_name(device, &name));
    printf("device: %s\n", name);
    clv_free(name);
    clv_device_release(device);
    clv_context_release(context);
}

int main(int argc, char **argv) {
    if (argc != 3) return fprintf(stderr, "usage: edges IN OUT.png\n"), 2;
    int width, height;
    unsigned char *photo = read_rgb(argv[1], &width, &height);
    print_device();

    // Pinned memory crosses the bus fastest; any memory would work.
    size_t pixels = (size_t)width * height;
    void *rgb, *edges;
    check(clv_pinned_alloc(3 * pixels, &rgb));
    check(clv_pinned_alloc(pixels, &edges));
    memcpy(rgb, photo, 3 * pixels);
    stbi_image_free(photo);

    double start = seconds();
    find_edges(rgb, width, height, edges);
    double first = seconds() - start;
    int frames = 0;
    for (start = seconds(); frames == 0 || seconds() - start < 0.25; frames++) find_edges(rgb, width, height, edges);
    printf("%dx%d: %.0f us per frame, host to host (the first, which loads the kernels, took %.0f ms)\n", width, height,
           (seconds() - start) / frames * 1e6, first * 1e3);

    write_png(argv[2], width, height, 1, edges);
    check(clv_pinned_free(rgb));
    check(clv_pinned_free(edges));
    return 0;
}
