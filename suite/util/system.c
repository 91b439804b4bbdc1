#include "suite/util/system.h"

#include <sys/resource.h>

#ifdef __linux__

#include <link.h>
#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>

enum { RSS_UNITS_IN_KILOBYTE = 1 };

int usable_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void die_with_parent(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

size_t room_in_block(void *block)
{
    return malloc_usable_size(block);
}

static unsigned long long loads_seen, loads;

static int visit_library(struct dl_phdr_info *library, size_t, void *visit)
{
    loads = library->dlpi_adds;
    if (loads && loads == loads_seen)
        return 1;
    if (library->dlpi_name && strchr(library->dlpi_name, '/'))
        (*(void (**)(const char *))visit)(library->dlpi_name);
    return 0;
}

void list_loaded_libraries(void (*visit)(const char *path))
{
    dl_iterate_phdr(visit_library, (void *)&visit);
    loads_seen = loads;
}

#else

#include <unistd.h>

enum { RSS_UNITS_IN_KILOBYTE = 1024 }; /* macOS counts bytes */

int usable_cores(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

/* A worker still ends when it finds its socket closed; only one that hangs stays behind. */
void die_with_parent(void)
{
}

size_t room_in_block(void *)
{
    return 0;
}

void list_loaded_libraries(void (*)(const char *path))
{
}

#endif

long peak_kilobytes(void)
{
    struct rusage usage = {};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / RSS_UNITS_IN_KILOBYTE;
}
