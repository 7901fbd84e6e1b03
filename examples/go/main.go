// Prints the edges of a square, calling the C header through cgo with no glue: go run .
package main

// #cgo pkg-config: clvision
// #include <clvision.h>
import "C"

import (
	"fmt"
	"image"
	"image/draw"
	"log"
	"runtime"
	"strings"
	"unsafe"
)

const side = 16

func check(status C.clv_status) {
	if status != C.CLV_OK {
		log.Fatal(C.GoString(C.clv_last_error()))
	}
}

func main() {
	// The last error belongs to the thread, so the goroutine has to stay on one.
	runtime.LockOSThread()

	picture := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(picture, image.Rect(4, 4, 12, 12), image.White, image.Point{}, draw.Src)
	pixels, step := unsafe.Pointer(&picture.Pix[0]), C.size_t(picture.Stride)

	mat := C.clv_mat_new()
	defer C.clv_mat_release(mat)
	check(C.clv_mat_create(mat, side, side, C.CLV_8U, 1))
	check(C.clv_mat_upload(mat, pixels, step))
	check(C.clv_gaussian_blur(mat, mat, C.clv_size{width: 3, height: 3}, 0, 0, C.CLV_BORDER_DEFAULT))
	check(C.clv_canny(mat, mat, 60, 160, 3, false))
	check(C.clv_mat_download(mat, pixels, step))

	marks := strings.NewReplacer("\x00", ". ", "\xff", "# ")
	for y := 0; y < side; y++ {
		fmt.Println(marks.Replace(string(picture.Pix[y*picture.Stride:][:side])))
	}
}
