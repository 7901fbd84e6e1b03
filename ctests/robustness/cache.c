// The disk cache under every kind of abuse. Each use of it is a forked process, and this one never starts OpenCL.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../check.h"
#include "../driver/driver.h"

typedef enum { NO_TROUBLE, READ_ONLY, DISK_FULL, KILLED, BINARY_REFUSED, OTHER_DRIVER } trouble;
static trouble current;
static int cache_file = -1;

// These two replace the C library's, since permissions do not stop root, and only root can mount a small disk.
int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    bool is_new_entry = flags & O_CREAT && strstr(path, ".unfinished");
    if (is_new_entry && current == READ_ONLY) return errno = EROFS, -1;
    int file = (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
    if (is_new_entry) cache_file = file;
    return file;
}

ssize_t write(int file, const void *bytes, size_t count) {
    if (file == cache_file && (current == DISK_FULL || current == KILLED) && lseek(file, 0, SEEK_CUR) > 0) {
        if (current == KILLED) raise(SIGKILL);
        cache_file = -1;
        return errno = ENOSPC, -1;
    }
    return syscall(SYS_write, file, bytes, count);
}

static void run_a_kernel(void) {
    if (current == OTHER_DRIVER) setenv("TEST_DRIVER_DEVICE", "small", 1);
    const driver_controls *driver = dlsym(dlopen(getenv("OPENCV_OPENCL_RUNTIME"), RTLD_NOW), "test_driver");
    if (current == BINARY_REFUSED) driver->fail(CALL_BUILD, 0, 1, -42);
    clv_program *program;
    clv_kernel *kernel;
    clv_mat *out = clv_mat_new();
    int32_t index = 0, answer = 0;
    size_t one = 1;
    OK(clv_mat_create(out, 1, 1, CLV_32S, 1));
    OK(clv_program_build(NULL, "__kernel void k(__global int *out) { *out = 42; }", "", &program));
    OK(clv_kernel_create(program, "k", &kernel));
    OK(clv_kernel_set_mat(kernel, &index, out, CLV_ARG_WRITE_ONLY | CLV_ARG_PTR_ONLY, 1, 1));
    OK(clv_kernel_run(kernel, &one, 1, &one, 1, false, NULL));
    OK(clv_mat_download(out, &answer, 0));
    CHECK(answer == 42);
    clv_kernel_release(kernel);
    clv_program_release(program);
    clv_mat_release(out);
    exit(driver->counts().sources ? 11 : 10);
}

static void start(trouble chosen) {
    fflush(stdout);
    if (fork() == 0) current = chosen, run_a_kernel();
}

/// How a process got its right answer, if it did.
typedef enum { LOADED = 10, COMPILED = 11, WAS_KILLED = -SIGKILL } ending;

static int next_ending(void) {
    int status;
    CHECK(wait(&status) > 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static int use(trouble chosen) { return start(chosen), next_ending(); }

/// The first of the files that `files` last found.
static char path[200];

static size_t files(const char *pattern) {
    glob_t found;
    if (glob(pattern, GLOB_MARK, NULL, &found)) return 0;
    size_t count = found.gl_pathc;
    snprintf(path, sizeof path, "%s", found.gl_pathv[0]);
    globfree(&found);
    return count;
}

static mode_t others_rights(const char *name) {
    struct stat facts;
    CHECK(stat(name, &facts) == 0);
    return facts.st_mode & 077;
}

static void a_failed_write_leaves_nothing(void) {
    CHECK(use(READ_ONLY) == COMPILED && files("clvision/*") == 0);
    CHECK(use(DISK_FULL) == COMPILED && files("clvision/*") == 0);
}

static void what_a_killed_writer_left_goes_with_a_later_write(void) {
    CHECK(use(KILLED) == WAS_KILLED && files("clvision/*") == 1 && files("clvision/*.unfinished") == 1);
    struct timespec long_ago[2] = {{1, 0}, {1, 0}};
    CHECK(utimensat(AT_FDCWD, path, long_ago, 0) == 0);
    CHECK(use(NO_TROUBLE) == COMPILED && files("clvision/*") == 1 && files("clvision/*.program") == 1);
}

static void eight_processes_write_at_once(void) {
    CHECK(unlink(path) == 0);
    for (int count = 0; count < 8; count++) start(NO_TROUBLE);
    for (int count = 0; count < 8; count++) {
        int end = next_ending();
        CHECK(end == LOADED || end == COMPILED);
    }
    CHECK(files("clvision/*") == 1 && use(READ_ONLY) == LOADED);
}

static void a_cut_or_damaged_entry_is_replaced(void) {
    CHECK(truncate(path, 100) == 0 && use(NO_TROUBLE) == COMPILED);
    int file = open(path, O_WRONLY);
    CHECK(pwrite(file, "damage", 6, 200) == 6 && close(file) == 0);
    CHECK(use(NO_TROUBLE) == COMPILED && use(NO_TROUBLE) == LOADED);
}

static void only_what_others_cannot_write_is_loaded(void) {
    CHECK(others_rights("clvision") == 0 && others_rights(path) == 0);
    CHECK(chmod(path, 0666) == 0 && use(NO_TROUBLE) == COMPILED && others_rights(path) == 0);
    CHECK(chmod("clvision", 0777) == 0 && use(NO_TROUBLE) == COMPILED);
    CHECK(chmod("clvision", 0700) == 0);
}

static void a_stale_entry_is_not_used(void) {
    CHECK(use(BINARY_REFUSED) == COMPILED);
    CHECK(use(OTHER_DRIVER) == COMPILED && files("clvision/*") == 2);
}

int main(void) {
    char folder[] = "cache-XXXXXX";
    CHECK(mkdtemp(folder) && chdir(folder) == 0);
    setenv("OPENCV_OPENCL_CACHE_DIR", ".", 1);
    setenv("OPENCV_OPENCL_CACHE_WRITE", "1", 1);
    RUN(a_failed_write_leaves_nothing);
    RUN(what_a_killed_writer_left_goes_with_a_later_write);
    RUN(eight_processes_write_at_once);
    RUN(a_cut_or_damaged_entry_is_replaced);
    RUN(only_what_others_cannot_write_is_loaded);
    RUN(a_stale_entry_is_not_used);
    while (files("clvision/*")) CHECK(unlink(path) == 0);
    CHECK(rmdir("clvision") == 0 && chdir("..") == 0 && rmdir(folder) == 0);
    return 0;
}
