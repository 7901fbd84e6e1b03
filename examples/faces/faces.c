// Draws a frame round each face in a photo.
//
// usage: faces CASCADE.xml IN OUT.png
#include <stdio.h>
#include <stdlib.h>

#include <clvision.h>

#include "../pictures.h"

static void check(clv_status status) {
    if (status == CLV_OK) return;
    fprintf(stderr, "%s\n", clv_last_error());
    exit(1);
}

// Fills four thin views of the photo. A detector's boxes are always inside the image.
static void draw_frame(const clv_mat *photo, clv_rect box) {
    const int thickness = 1 + (box.width < box.height ? box.width : box.height) / 40;
    const clv_rect sides[] = {{box.x, box.y, box.width, thickness},
                              {box.x, box.y, thickness, box.height},
                              {box.x, box.y + box.height - thickness, box.width, thickness},
                              {box.x + box.width - thickness, box.y, thickness, box.height}};
    clv_mat *side = clv_mat_new();
    for (int i = 0; i < 4; i++) {
        check(clv_mat_roi(photo, side, sides[i]));
        check(clv_set_to(side, (clv_scalar){{0, 255, 0}}, NULL));
    }
    clv_mat_release(side);
}

int main(int argc, char **argv) {
    if (argc != 4) return fprintf(stderr, "usage: faces CASCADE.xml IN OUT.png\n"), 2;
    clv_cascade_classifier *classifier;
    check(clv_load_cascade_classifier(argv[1], &classifier));
    int width, height;
    unsigned char *rgb = read_rgb(argv[2], &width, &height);

    clv_mat *photo = clv_mat_new(), *gray = clv_mat_new();
    check(clv_mat_create(photo, height, width, CLV_8U, 3));
    check(clv_mat_upload(photo, rgb, 0));
    check(clv_cvt_color(photo, gray, CLV_COLOR_RGB2GRAY, 0));
    clv_rect *faces;
    size_t count;
    const clv_size any_size = {0, 0};
    check(clv_cascade_classifier_detect_multi_scale(classifier, gray, &faces, &count, 1.1, 5, 0, any_size, any_size));
    for (size_t i = 0; i < count; i++) {
        printf("face: %dx%d at (%d, %d)\n", faces[i].width, faces[i].height, faces[i].x, faces[i].y);
        draw_frame(photo, faces[i]);
    }

    check(clv_mat_download(photo, rgb, 0));
    write_png(argv[3], width, height, 3, rgb);
    clv_free(faces);
    clv_mat_release(gray);
    clv_mat_release(photo);
    clv_cascade_classifier_release(classifier);
    stbi_image_free(rgb);
    return 0;
}
