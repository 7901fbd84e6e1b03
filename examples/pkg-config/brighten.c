// cc brighten.c $(pkg-config --cflags --libs clvision)
#include <stdio.h>

#include <clvision.h>

int main(void) {
    unsigned char pixels[3] = {0, 100, 250};
    clv_mat *image = clv_mat_new();
    if (clv_mat_create(image, 1, 3, CLV_8U, 1) || clv_mat_upload(image, pixels, 0) ||
        clv_add_scalar(image, (clv_scalar){{40}}, image, NULL, -1) || clv_mat_download(image, pixels, 0))
        return fprintf(stderr, "%s\n", clv_last_error()), 1;
    clv_mat_release(image);
    printf("%d %d %d\n", pixels[0], pixels[1], pixels[2]);
    return pixels[0] == 40 && pixels[2] == 255 ? 0 : 1;
}
