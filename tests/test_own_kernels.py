"""Users' kernels, the option helpers, and sharing with PyOpenCL."""

import clvision as cv
import numpy as np
import pytest
from clvision.ocl import Kernel, KernelArg

PIXELS = np.arange(120, dtype=np.uint8).reshape(6, 5, 4)

SCALE = """\ufeff// Saved by a Windows editor.\r
__kernel void scale(__global const uchar *src, int src_step, int src_offset,\r
                    __global uchar *dst, int dst_step, int dst_offset, int rows, int cols,\r
                    float gain, long bias, __constant short *table, __local int *scratch) {\r
    int x = get_global_id(0), y = get_global_id(1);\r
    if (x < cols && y < rows)\r
        dst[dst_offset + y * dst_step + x] = src[src_offset + y * src_step + x] * gain + bias + table[AT];\r
}\r
"""


def test_an_opencv_style_kernel_runs_on_views():
    src, dst = cv.UMat(cv.UMat(PIXELS), (1, 4), (2, 5)), cv.UMat(3, 3, cv.CV_8UC4)
    kernel = Kernel("scale", cv.ocl.ProgramSource(SCALE), "-D AT=1")
    table = KernelArg.ConstantBuffer(np.int16([50, 7]))
    kernel.args(
        KernelArg.ReadOnlyNoSize(src), KernelArg.WriteOnly(dst, 4), 2.0, np.int64(-3), table, KernelArg.Local(64)
    )
    kernel.run((12, 3), q=cv.ocl.Queue())
    assert np.array_equal(dst.get(), PIXELS[1:4, 2:] * 2 + 4)
    assert kernel.compileWorkGroupSize() == (0, 0, 0)
    assert kernel.localMemSize() >= 64
    assert 1 <= kernel.preferedWorkGroupSizeMultiple() <= kernel.workGroupSize()
    with pytest.raises(cv.error, match=r"argument 9 of kernel scale is a value of 4 bytes; it must suit .*long bias"):
        kernel.set(9, 3)
    kernel.set(11, KernelArg.Local(1 << 40))
    with pytest.raises(cv.error, match="bytes of local memory; the limit is"):
        kernel.run((1, 1))


@pytest.mark.parametrize(("sizes", "local"), [((8, 1 << 32), (4, 2)), ((1 << 40, 1 << 40), None)])
def test_a_launch_of_too_many_groups_is_refused(sizes, local):
    kernel = Kernel("k", cv.ocl.ProgramSource("__kernel void k() {}"))
    with pytest.raises(cv.error, match="it may have at most 4294967295 work-groups"):
        kernel.run(sizes, local)


def test_a_failed_build_holds_the_log():
    with pytest.raises(cv.error, match="no_such_name") as caught:
        cv.ocl.Program("__kernel void k() { no_such_name = 1; }")
    assert caught.value.code == cv.ERROR_BUILD_FAILED


def test_option_helpers():
    assert cv.ocl.typeToStr(cv.CV_16FC4) == "half4"
    assert cv.ocl.vecopTypeToStr(cv.CV_MAKETYPE(cv.CV_8U, 8)) == "int2"
    assert cv.ocl.convertTypeStr(cv.CV_32F, cv.CV_8U, 3) == "convert_uchar3_sat_rte"
    assert cv.ocl.kernelToStr(np.float32([0.25, 1])) == " -D COEFF=DIG(0.2500000000f)DIG(1.000000000f)"
    with pytest.raises(cv.error, match="it must be a C identifier"):
        cv.ocl.kernelToStr([1], name="A -I /")
    with pytest.raises(cv.error, match="there are 5 channels"):
        cv.ocl.typeToStr(cv.CV_MAKETYPE(cv.CV_8U, 5))
    wide, floats = cv.UMat(4, 64, cv.CV_8U), cv.UMat(4, 64, cv.CV_32F)
    assert cv.ocl.checkOptimalVectorWidth([16] * 8, wide, cv.UMat(wide, (0, 4), (4, 36))) == 4
    assert cv.ocl.checkOptimalVectorWidth([16] * 8, wide, floats, strat=cv.ocl.OCL_VECTOR_MAX) == 16
    assert cv.ocl.predictOptimalVectorWidth(wide, floats) == 1 < cv.ocl.predictOptimalVectorWidth(wide)


@pytest.fixture
def opencl():
    """PyOpenCL, and a queue in a context of its own that clvision has adopted."""
    import pyopencl as cl

    context = cl.Context([cl.Device.from_int_ptr(cv.ocl.Device.getDefault().ptr())])
    queue = cl.CommandQueue(context)
    cv.ocl.Context.fromHandles(context, context.devices[0], queue).bind()
    yield cl, queue
    cv.ocl.Context.unbind()


def test_a_pyopencl_buffer_is_worked_on_where_it_lies(opencl):
    cl, queue = opencl
    assert (cv.UMat.context(), cv.UMat.queue()) == (queue.context.int_ptr, queue.int_ptr)
    buffer, got, want = cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=PIXELS), PIXELS * 0, PIXELS.copy()
    part = cv.ocl.convertFromBuffer(buffer, 20, 2, 3, cv.CV_8UC4, offset=24)
    shifted = cv.ocl.convertFromBuffer(buffer, 20, 2, 3, cv.CV_8UC4, offset=48)
    cv.add(part, 100, dst=shifted)
    want[2:4, 2:5] = PIXELS[1:3, 1:4] + 100
    cl.enqueue_copy(queue, got, buffer)
    assert np.array_equal(got, want)
    with pytest.raises(cv.error, match="the buffer has 120 bytes; these rows need 121"):
        cv.ocl.convertFromBuffer(buffer, 20, 6, 20, cv.CV_8U, offset=1)


def test_pyopencl_can_keep_one_of_our_buffers(opencl):
    cl, queue = opencl
    buffer, got = cl.Buffer.from_int_ptr((mat := cv.add(cv.UMat(PIXELS), 1)).handle()), PIXELS * 0
    del mat
    others = [cv.UMat(PIXELS * 0) for _ in range(3)]
    cl.enqueue_copy(queue, got, buffer)
    assert np.array_equal(got, PIXELS + 1)
    assert not others[0].get().any()


def test_pixels_go_to_and_come_from_a_pyopencl_image(opencl):
    cl, queue = opencl
    rgba = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.UNSIGNED_INT8)
    image, got = cl.create_image(queue.context, cl.mem_flags.READ_WRITE, rgba, (4, 6)), np.zeros((6, 4, 4), np.uint8)
    cv.ocl.Image2D.fromHandle(image).copyFrom(cv.UMat(cv.UMat(PIXELS), (0, 6), (1, 5)))
    cl.enqueue_copy(queue, got, image, origin=(0, 0), region=(4, 6))
    assert np.array_equal(got, PIXELS[:, 1:])
    assert np.array_equal(cv.ocl.convertFromImage(image).get(), PIXELS[:, 1:])
    with pytest.raises(cv.error, match="it must be a buffer"):
        cv.ocl.convertFromBuffer(image, 16, 6, 4, cv.CV_8UC4)


def test_matrices_of_two_contexts_do_not_mix(opencl):
    adopted = cv.UMat(PIXELS)
    cv.ocl.Context.unbind()
    assert np.array_equal(cv.add(adopted, 1).get(), PIXELS + 1)
    with pytest.raises(cv.error, match="different contexts"):
        cv.add(adopted, cv.UMat(PIXELS))
