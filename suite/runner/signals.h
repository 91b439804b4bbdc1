/* Ending early without losing the reports. */
#pragma once

/* From here on SIGINT, SIGTERM and SIGHUP end the wait for workers instead of the program. */
void catch_signals(bool in_process);
/* Its number, or 0. */
int caught_signal(void);
