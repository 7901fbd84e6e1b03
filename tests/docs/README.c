// The page's block.

#include <string.h>

int main(void) {
    uint8_t bgr[16][24][3] = {0}, edges[16][24];
    memset(bgr[8], 255, sizeof bgr / 2);
    if (!find_edges(bgr[0][0], edges[0], 16, 24) || edges[2][12] || edges[7][12] + edges[8][12] != 255) return 1;
    return find_edges(NULL, edges[0], 16, 24) || !strstr(clv_last_error(), "NULL");
}
