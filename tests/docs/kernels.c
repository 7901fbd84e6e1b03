#include <stdio.h>

#include <clvision.h>

int main(void) {
    char source[1024] = {0};
    uint8_t pixels[2] = {0, 55};
    size_t global[] = {2, 1};
    int32_t channels = 1;
    clv_program *program;
    clv_kernel *k;
    clv_mat *src = clv_mat_new(), *dst = clv_mat_new();
    if (!fread(source, 1, sizeof source - 1, fopen("invert.cl", "r")) || clv_mat_create(src, 1, 2, CLV_8U, channels) ||
        clv_mat_create(dst, 1, 2, CLV_8U, channels) || clv_mat_upload(src, pixels, 0))
        return 1;

    // The page's block.

    return clv_mat_download(dst, pixels, 0) || pixels[0] != 255 || pixels[1] != 200;
}
