#include "suite.hpp"

static const char USAGE[] =
    "usage: robustness threads|memory CALLS [JOB]\n"
    "       robustness faults quick|all [JOB]\n"
    "       robustness stalls|producers\n"
    "       robustness process CASE\n"
    "OPENCV_OPENCL_RUNTIME must name the test driver.\n";

void show_progress(long before, long after, long total) {
    if (total >= 100000 && before * 10 / total != after * 10 / total) printf("%ld of %ld calls\n", after, total);
}

int main(int count, char **arguments) {
    setvbuf(stdout, nullptr, _IOLBF, 0);
    std::string suite = count > 1 ? arguments[1] : "", setting = count > 2 ? arguments[2] : "";
    if (count > 3) {
        auto is_other = [&](const Job &job) { return strcmp(job.name, arguments[3]) != 0; };
        jobs.erase(std::remove_if(jobs.begin(), jobs.end(), is_other), jobs.end());
        CHECK(!jobs.empty());
    }
    if (suite == "threads") test_threads(std::stol(setting)), trimming_leaves_nothing();
    else if (suite == "stalls") test_stalls();
    else if (suite == "memory") test_memory(std::stol(setting)), trimming_leaves_nothing();
    else if (suite == "producers") test_producers();
    else if (suite == "faults") test_faults(setting == "all");
    else if (suite == "process") test_process(setting);
    else return fputs(USAGE, stderr), 2;
}
