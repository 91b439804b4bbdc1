/* What the program can be asked to do: a file for each, and a row of option_table.c. */
#pragma once

#include "suite/cli/options.h"

Command run_suite;
Command list_cases;
Command list_known_bugs;
Command show_info;
Command list_egl_devices;
Command explain_case;
Command dump_case;
Command reproduce_case;
Command shrink_case;
Command explore;
Command write_webgl_page;
Command compare_runs;
Command write_goldens;
Command show_help; /* in option_table.c, which it prints */
Command show_version;

/* conclude.c */
/* To standard output. Frees the text. */
ExitStatus print_and_free(Text *text);
/* Prints the error, checks that standard output took everything, and returns the final status. */
int conclude(ExitStatus status, Text *error);
