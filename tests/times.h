#pragma once

#include <sys/resource.h>

/* Of the children that this process has waited for, and theirs. */
static inline double children_cpu_seconds(void)
{
    struct rusage usage = {};
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}
