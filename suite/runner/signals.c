#include "suite/runner/signals.h"

#include "suite/util/memory.h"

#include <signal.h>

static volatile sig_atomic_t received_signal;

static void remember_signal(int number)
{
    received_signal = number;
}

void catch_signals(bool in_process)
{
    static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
    /* Nothing else could end a hang in this very process, so there a second signal does. */
    const struct sigaction action = {.sa_handler = remember_signal,
                                     .sa_flags = in_process ? (int)SA_RESETHAND : SA_RESTART};
    for (int i = 0; i < COUNT(stop_signals); i++) {
        struct sigaction before;
        sigaction(stop_signals[i], &action, &before);
        if (stop_signals[i] == SIGHUP && before.sa_handler == SIG_IGN) /* under nohup */
            sigaction(SIGHUP, &before, nullptr);
    }
}

int caught_signal(void)
{
    return received_signal;
}
