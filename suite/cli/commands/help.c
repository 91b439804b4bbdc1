#include "suite/cli/commands.h"
#include "suite/cli/option_table.h"

#include <stdio.h>

static void print_option(const Option *row)
{
    enum { HELP_COLUMN = 29 };
    int width = printf("  --%s %s", row->name, row->value ? row->value : "");
    if (width >= HELP_COLUMN) {
        puts("");
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", row->help);
}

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
            print_option(row);
    }
    puts("\nExit status: 0 nothing unexpected, 1 something unexpected, 2 bad usage or file,\n"
         "3 no usable driver, 128 + N cut short by signal N.");
    return EXIT_AS_EXPECTED;
}
