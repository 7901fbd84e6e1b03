// What the native timers share: their arguments, the scene's files and the timing loop.
//
// usage: PROGRAM FOLDER WIDTH HEIGHT VIEWS SECONDS ROW...
// Each prints "# device", then for each row its name and its microseconds per call.
#pragma once

#include <dirent.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_INPUTS = 256, MAX_SAMPLES = 1000, MAX_BATCH = 200, VIEW_MARGIN = 51 };

typedef struct {
    char name[256];
    int32_t rows, cols, depth, channels;
    size_t row_bytes;
    unsigned char *data;
    void *on_device;
} pixels;

static struct {
    const char *folder;
    int width, height, row_count, input_count;
    bool uses_views;
    double seconds;
    char **rows;
    pixels inputs[MAX_INPUTS];
} job;

static inline void fail(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(1);
}

static inline size_t depth_bytes(int depth) { return (size_t)"\1\1\2\2\4\4\10\2"[depth]; }

static inline FILE *open_file(const char *name, const char *suffix, const char *mode) {
    char path[4096];
    int start = snprintf(path, sizeof path, "%s/", job.folder);
    snprintf(path + start, sizeof path - start, "%s%s", name, suffix);
    for (char *slash; (slash = strchr(path + start, '/'));) *slash = '_';
    FILE *file = fopen(path, mode);
    if (!file) fail(path, "cannot be opened");
    return file;
}

// Reads the arguments and every input, and has `place` put each on the device.
static inline void start_job(int argc, char **argv, void *(*place)(const pixels *)) {
    if (argc < 7) fail(argv[0], "is started by run.py");
    job.folder = argv[1], job.width = atoi(argv[2]), job.height = atoi(argv[3]), job.uses_views = atoi(argv[4]);
    job.seconds = atof(argv[5]), job.rows = argv + 6, job.row_count = argc - 6;
    DIR *folder = opendir(job.folder);
    for (struct dirent *entry; folder && (entry = readdir(folder)) && job.input_count < MAX_INPUTS;) {
        if (!strstr(entry->d_name, ".pixels")) continue;
        pixels *input = &job.inputs[job.input_count++];
        *strstr(strcpy(input->name, entry->d_name), ".pixels") = 0;
        FILE *file = open_file(input->name, ".pixels", "rb");
        int32_t header[4];
        if (fread(header, sizeof header, 1, file) != 1) fail(input->name, "has no header");
        input->rows = header[0], input->cols = header[1], input->depth = header[2], input->channels = header[3];
        input->row_bytes = depth_bytes(input->depth) * input->cols * input->channels;
        input->data = (unsigned char *)malloc(input->row_bytes * input->rows);
        if (fread(input->data, input->row_bytes * input->rows, 1, file) != 1) fail(input->name, "is cut short");
        fclose(file);
        input->on_device = place(input);
    }
    if (folder) closedir(folder);
}

static inline const pixels *find_input(const char *name) {
    for (int i = 0; i < job.input_count; i++)
        if (!strcmp(job.inputs[i].name, name)) return &job.inputs[i];
    fail(name, "is not an input of the row's Python call");
    return NULL;
}

// Looks the input up once, outside the timed calls that follow.
#define INPUT(name) \
    ({ \
        static const pixels *found; \
        found ? found : (found = find_input(#name)); \
    })

// Leaves a result for run.py to check.
static inline void save_result(const char *row, int32_t rows, int32_t cols, int32_t depth, int32_t channels,
                               const void *data) {
    FILE *file = open_file(row, ".result", "wb");
    int32_t header[4] = {rows, cols, depth, channels};
    fwrite(header, sizeof header, 1, file);
    fwrite(data, depth_bytes(depth) * cols * channels, rows, file);
    fclose(file);
}

static inline bool is_wanted(const char *row) {
    for (int i = 0; i < job.row_count; i++)
        if (!strcmp(job.rows[i], row)) return true;
    return false;
}

static inline double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

static inline int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Prints the median over batches that each end in `finish`. Round 0 is the first call, and round 1 sizes the batches.
#define TIME(row, finish, ...) \
    do { \
        double samples[MAX_SAMPLES], stop = 0; \
        int round = 0; \
        for (int batch = 1; round < 3 || (round < MAX_SAMPLES && now() < stop); round++) { \
            double start = now(); \
            for (int call = 0; call < batch; call++) { \
                __VA_ARGS__; \
            } \
            finish; \
            samples[round] = (now() - start) / batch; \
            if (round != 1) continue; \
            double fitting = job.seconds / 5 / samples[1]; \
            batch = fitting < 1 ? 1 : fitting > MAX_BATCH ? MAX_BATCH : (int)fitting; \
            stop = now() + job.seconds; \
        } \
        qsort(samples + 2, round - 2, sizeof(double), by_value); \
        printf("%s\t%f\n", row, samples[2 + (round - 2) / 2] * 1e6); \
        fflush(stdout); \
    } while (0)
