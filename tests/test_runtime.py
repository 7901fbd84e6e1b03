"""Loading, device choice, the caches and the pool, threads, fork and exit."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import child
import clvision as cv
import cv2
import numpy as np
import pytest

FAIL = "print(cv.ocl.haveOpenCL(), cv.ocl.useOpenCL(), failure(work))"


def test_without_a_runtime_the_library_loads_and_says_what_to_install(tmp_path):
    for variables in ({"OPENCV_OPENCL_RUNTIME": tmp_path / "libOpenCL.so"}, {"OCL_ICD_VENDORS": tmp_path}):
        said = child.run(FAIL, **variables, OPENCV_OPENCL_DEVICE=None, OCL_ICD_FILENAMES=None)
        assert said.startswith(f"False False {cv.ERROR_NO_DEVICE} ")
        assert "apt install" in said


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("OPENCV_OPENCL_RUNTIME", "disabled", "False False 3 UMat: OpenCL is switched off by OPENCV_OPENCL_RUNTIME"),
        ("OPENCV_OPENCL_DEVICE", "disabled", "True False 3 UMat: OpenCL is switched off by OPENCV_OPENCL_DEVICE"),
        ("OPENCV_OPENCL_DEVICE", "::No such device", "which matches none of the devices ["),
        ("OPENCV_OPENCL_DEVICE", ":FPGA:", 'has the type "FPGA"; it must be GPU'),
        ("OPENCV_OPENCL_DEVICE", "a:b:c:d", "it must have the form platform:types:device"),
        ("OPENCV_OPENCL_BUFFERPOOL_LIMIT", "1GB", 'LIMIT is "1GB"; it must be a whole number'),
        ("OPENCV_OPENCL_CACHE_ENABLE", "perhaps", "it must be 1, true, 0 or false"),
    ],
)
def test_a_variable_that_rules_out_work_is_named(name, value, expected):
    assert expected in child.run(FAIL, **{name: value})


def test_selectors_find_each_device():
    for index, device in enumerate(cv.ocl.getDevices()):
        for selector in (f"::{index}", f"{device.platformName()[1:]}:accelerator|gpu|Cpu:{device.name()[:6]}"):
            assert cv.ocl.Context.create(selector).device().name() == device.name()
        assert cv.ocl.Context.fromDevice(device).ptr() == cv.ocl.Context.create(f":ALL:{index}").ptr()


def test_a_gpu_is_the_default_where_there_is_one():
    kinds = [device.type() for device in cv.ocl.getDevices()]
    chosen = child.run("print(cv.ocl.Device.getDefault().type())", OPENCV_OPENCL_DEVICE=None)
    assert int(chosen) == (cv.DEVICE_GPU if cv.DEVICE_GPU in kinds else kinds[0])


def test_the_work_group_limit_can_be_lowered():
    code = "work(); print(cv.ocl.Device.getDefault().maxWorkGroupSize())"
    assert child.run(code, OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE=48, CLVISION_SCHEDULE="gpu") == "48"


def test_programs_are_stored_privately_reused_and_rebuilt_when_damaged(tmp_path):
    def run_and_list():
        child.run("work()", OPENCV_OPENCL_CACHE_DIR=tmp_path, OPENCV_OPENCL_CACHE_WRITE=None)
        return {file: file.stat().st_ino for file in (tmp_path / "clvision").iterdir()}

    stored = run_and_list()
    [file] = stored
    assert file.parent.stat().st_mode & 0o077 == 0
    assert run_and_list() == stored
    damaged = file.read_bytes()[:-9] + b"different"
    file.write_bytes(damaged)
    assert list(run_and_list()) == [file]
    assert file.read_bytes() != damaged


def test_arguments_are_checked_for_a_program_from_the_disk_cache(tmp_path):
    code = """print(failure(lambda: cv.ocl.Kernel("k", "__kernel void k(__global int *out) {}").args(np.int64(1))))"""
    for _ in range(2):
        said = child.run(code, OPENCV_OPENCL_CACHE_DIR=tmp_path, OPENCV_OPENCL_CACHE_WRITE=1)
        assert "it must suit the parameter `__global int* out`" in said


def test_new_values_compile_nothing(tmp_path):
    code = f"""
        import os
        for round in range(4):
            image = pixels[: 30 - 7 * round, round:]
            cv.Canny(cv.GaussianBlur(cv.add(image, 3.5 * round), (5, 5), round * 0.7), 9 * round, 90)
            print(len(os.listdir("{tmp_path}/clvision")))
    """
    counts = child.run(code, OPENCV_OPENCL_CACHE_DIR=tmp_path, OPENCV_OPENCL_CACHE_WRITE=1).split()
    assert len(set(counts)) == 1


def test_the_pool_reuses_buffers_within_its_limit():
    code = """
        mats = [cv.UMat(256, 1024, cv.CV_8U) for _ in range(9)]
        del mats
        print(cv.ocl.pooledBytes() >> 10)
        kept = cv.UMat(255, 1024, cv.CV_8U)
        print(cv.ocl.pooledBytes() >> 10)
        cv.ocl.trimMemory()
        print(cv.ocl.pooledBytes())
    """
    assert child.run(code, OPENCV_OPENCL_BUFFERPOOL_LIMIT="1MB").split() == ["1024", "768", "0"]


def test_staged_transfers_carry_every_layout():
    code = """
        rng = np.random.default_rng(0)
        for rows, cols in [(701, 1003), (1, 5_000_001), (6000, 3001), (300_000, 3)]:
            host = rng.integers(0, 256, (rows + 2, cols + 3), np.uint8)
            assert np.array_equal(cv.UMat(host).get(), host)
            canvas, out = cv.UMat(np.zeros_like(host)), np.zeros_like(host)
            view = cv.UMat(canvas, (1, rows + 1), (2, cols + 2))
            view.upload(host[:rows, :cols])
            view.get(out[2:, 3:])
            assert np.array_equal(out[2:, 3:], host[:rows, :cols]) and out.sum() == canvas.get().sum()
    """
    assert child.run(code, CLVISION_SCHEDULE="gpu") == ""


def test_matrices_pass_between_threads_with_no_wait():
    frames = np.random.default_rng(1).integers(0, 256, (60, 90, 130), np.uint8)
    with ThreadPoolExecutor(4) as first, ThreadPoolExecutor(4) as second:
        blurred = first.map(lambda frame: cv.GaussianBlur(cv.UMat(frame), (5, 5), 0), frames)
        for frame, edges in zip(frames, second.map(lambda image: cv.Canny(image, 60, 160).get(), blurred), strict=True):
            assert np.array_equal(edges, cv2.Canny(cv2.GaussianBlur(frame, (5, 5), 0), 60, 160))


def test_a_long_unwatched_run_of_calls_stays_in_order():
    total = cv.UMat(1, 1, cv.CV_32S, 0)
    for _ in range(3000):
        cv.add(total, 1, dst=total)
    assert total.get()[0, 0] == 3000


def test_exit_with_work_queued_is_clean(tmp_path):
    code = "image = cv.UMat(900, 900, cv.CV_8UC3, 1)\nfor _ in range(40): image = cv.add(image, image)"
    assert child.run(code, POCL_CACHE_DIR=tmp_path, OPENCV_OPENCL_CACHE_DIR="disabled") == ""


def test_a_forked_child_gets_an_error_and_the_parent_carries_on():
    code = """
        import os, warnings
        warnings.simplefilter("ignore")
        work()
        inherited = cv.UMat(pixels)
        if os.fork() == 0:
            print(failure(work), flush=True)
            del inherited
            os._exit(0)
        os.wait()
        work()
    """
    assert child.run(code).startswith(f"{cv.ERROR_FORKED} UMat: OpenCL cannot be used after a fork")


def test_a_decimal_comma_reaches_no_kernel(tmp_path):
    subprocess.run(["localedef", "-i", "fr_FR", "-f", "ISO-8859-1", tmp_path / "comma"], check=True)
    code = """
        import locale
        locale.setlocale(locale.LC_NUMERIC, "comma")
        print(locale.str(0.5), cv.ocl.kernelToStr(np.float32([0.5])))
        print(cv.resize(np.float32([[1, 2, 6]]), (2, 1), interpolation=cv.INTER_AREA).astype(float).round(2))
    """
    said = child.run(code, LOCPATH=tmp_path, OPENCV_OPENCL_CACHE_DIR="disabled")
    assert said.split() == ["0,5", "-D", "COEFF=DIG(0.5000000000f)", "[[1.33", "4.67]]"]


@pytest.mark.parametrize("home", [None, "/dev/null"])
def test_no_home_folder_is_needed(home, tmp_path):
    unset = dict.fromkeys(["XDG_CACHE_HOME", "OPENCV_OPENCL_CACHE_DIR"])
    # Without HOME the user's entry in /etc/passwd names the folder, which the test must not write to.
    writes = int(home is not None)
    assert child.run("work()", HOME=home, POCL_CACHE_DIR=tmp_path, OPENCV_OPENCL_CACHE_WRITE=writes, **unset) == ""


def test_a_timer_that_is_released_while_running_stops():
    cv.ocl.Timer().start()
    with cv.ocl.Timer() as timer:
        cv.bitwise_not(cv.UMat(2, 2, cv.CV_8U))
    assert len(timer.calls()) == 1


def test_a_timer_includes_staged_transfers():
    code = """
        with cv.ocl.Timer() as timer:
            cv.UMat(np.zeros((2000, 2000), np.uint8)).get()
        print(*(name for name, nanoseconds in timer.calls() if nanoseconds))
    """
    assert child.run(code, CLVISION_SCHEDULE="gpu") == "upload download"


def test_a_driver_that_the_loader_does_not_list_works(tmp_path):
    simulator = Path("/usr/lib/oclgrind/liboclgrind-rt-icd.so")
    if not simulator.exists():
        pytest.skip("Oclgrind's driver stands in for a vendor's")
    (tmp_path / "libigdrcl.so").symlink_to(simulator)
    code = "print(cv.UMat(pixels).get()[0, 7], cv.ocl.Device.getDefault().platformName())"
    assert child.run(code, LD_LIBRARY_PATH=tmp_path, OPENCV_OPENCL_DEVICE="Oclgrind::") == "7 Oclgrind"
