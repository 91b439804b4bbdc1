#pragma once

#include <time.h>

static inline double seconds_on(clockid_t clock)
{
    struct timespec now = {};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static inline double wall_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

/* Of all the process's threads. */
static inline double cpu_seconds(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}
