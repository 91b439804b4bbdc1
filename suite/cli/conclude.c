#include "suite/cli/commands.h"
#include "suite/runner/signals.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

ExitStatus print_and_free(Text *text)
{
    fputs(text_string(text), stdout);
    text_free(text);
    return EXIT_AS_EXPECTED;
}

/* A reader that has seen enough, as `head` has, is no error. */
static bool output_was_lost(Text *error)
{
    struct stat output;
    const bool is_pipe = fstat(STDOUT_FILENO, &output) == 0 &&
                         (S_ISFIFO(output.st_mode) || S_ISSOCK(output.st_mode));
    errno = 0;
    if ((fflush(stdout) == 0 && !ferror(stdout)) || is_pipe)
        return false;
    text_add(error, "cannot write to standard output: %s\n",
             errno ? strerror(errno) : "is the disk full?");
    return true;
}

int conclude(ExitStatus status, Text *error)
{
    const bool lost = output_was_lost(error);
    if (error->length) {
        SCOPED_TEXT clean = {};
        text_add_printable(&clean, error->data, error->length);
        text_end_line(&clean);
        fprintf(stderr, "shadow-cts: %s", clean.data);
    }
    text_free(error);
    if (lost)
        return EXIT_USAGE;
    return caught_signal() ? EXIT_SIGNALLED + caught_signal() : (int)status;
}
