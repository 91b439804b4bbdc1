/* Says where in the driver a worker crashed. */
#include "suite/util/system.h"

#include <stdio.h>

/* With musl, gcc's unwinder may be one that links only against glibc. */
#if defined(__GLIBC__) || defined(__BIONIC__)

#include <dlfcn.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

static struct sigaction earlier_actions[NSIG];

typedef struct {
    char line[512];
    int count;
    Dl_info program, libc, last;
} Backtrace;

/* Our own frames and those of abort() say nothing about the driver. */
static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *state)
{
    enum { MOST_FRAMES = 4 };
    Backtrace *trace = state;
    const char *address = (const char *)_Unwind_GetIP(context); // NOLINT(performance-no-int-to-ptr)
    const size_t length = strlen(trace->line);
    Dl_info info = {};
    if (!address)
        return _URC_END_OF_STACK;
    if (!dladdr(address, &info))
        snprintf(trace->line + length, sizeof trace->line - length, " (generated code)");
    else if (info.dli_fbase == trace->program.dli_fbase || info.dli_fbase == trace->libc.dli_fbase)
        return _URC_NO_REASON;
    else if (info.dli_fbase == trace->last.dli_fbase)
        snprintf(trace->line + length, sizeof trace->line - length, " +%#tx",
                 address - (const char *)info.dli_fbase);
    else
        snprintf(trace->line + length, sizeof trace->line - length, " %.80s+%#tx",
                 strrchr(info.dli_fname, '/') ? strrchr(info.dli_fname, '/') + 1 : info.dli_fname,
                 address - (const char *)info.dli_fbase);
    trace->last = info;
    return ++trace->count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* None of this is safe in a handler, but the process is lost anyway: should it hang or crash here,
 * it still ends by its own signal. */
static volatile sig_atomic_t fatal_signal;

static void show_frames(int number)
{
    if (!fatal_signal) {
        fatal_signal = number;
        sigaction(SIGALRM, &(struct sigaction){.sa_handler = show_frames}, nullptr);
        alarm(1);
        Backtrace trace = {.line = CRASH_FRAMES};
        dladdr(earlier_actions, &trace.program);
        dladdr(stderr, &trace.libc);
        _Unwind_Backtrace(add_frame, &trace);
        const size_t length = strlen(trace.line);
        trace.line[length] = '\n';
        if (trace.count)
            (void)!write(STDERR_FILENO, trace.line, length + 1);
    }
    sigaction(fatal_signal, &earlier_actions[fatal_signal], nullptr);
    raise(fatal_signal);
}

void show_frames_on_crash(void)
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
    const struct sigaction action = {.sa_handler = show_frames, .sa_flags = SA_NODEFER};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, &earlier_actions[signals[i]]);
}

#else

void show_frames_on_crash(void)
{
}

#endif
