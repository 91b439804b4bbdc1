#include "suite/commands/commands.h"
#include "suite/commands/option_table.h"

#include <stdio.h>
#include <string.h>

ExitStatus show_help(const Options *options, Text *error)
{
    (void)options, (void)error;
    puts("Usage: shadow-cts [OPTIONS] [PATTERN...]\n"
         "Checks a GL driver's shadow samplers against the specifications.\n\n"
         "A pattern is a whole case name, a glob, or else a substring, in any letter case.\n"
         "With no pattern, every case runs.");
    for (const Option *row = option_table; row < option_table + option_count; row++) {
        if (!row->name)
            printf("\n%s:\n", row->help);
        else if (row->help)
            printf("  --%s %-*s %s\n", row->name, 23 - (int)strlen(row->name),
                   row->value ? row->value : "", row->help);
    }
    puts("\nExit status: 0 nothing unexpected, 1 something unexpected, 2 bad usage or file,\n"
         "3 no usable driver.");
    return EXIT_AS_EXPECTED;
}
