#include "tests/program/shell.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = BUILD_FOLDER "/scratch.XXXXXX";
static Text output;

void enter_scratch_folder(void)
{
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    setenv("PROGRAM", BUILD_FOLDER "/shadow-cts", 1);
    setenv("FAULTY", BUILD_FOLDER "/libfaulty-egl.so", 1);
    setenv("LAWFUL", BUILD_FOLDER "/liblawful-egl.so", 1);
    setenv("GOLDEN", SOURCE_FOLDER "/golden", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LC_ALL", "C", 1);
    unsetenv("NO_COLOR");
}

/* After a failure this is not reached, and the folder stays to be looked at. */
void leave_scratch_folder(void)
{
    setenv("SCRATCH", folder, 1);
    shell(0, "rm -rf \"$SCRATCH\"");
}

const char *shell(int status, const char *format, ...)
{
    char command[2048], block[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    Text script = {};
    text_add(&script,
             "ulimit -c 0; cts() { \"$PROGRAM\" \"$@\"; }\n"
             "faulty() { fault=$1; shift; SHADOW_FAULT=$fault \"$PROGRAM\" --egl-library "
             "\"$FAULTY\" \"$@\"; }\n"
             "lawful() { choices=$1; shift; SHADOW_CHOICES=$choices \"$PROGRAM\" --egl-library "
             "\"$LAWFUL\" \"$@\"; }\n"
             "{ %s\n} 2>&1",
             command);
    FILE *stream = popen(script.data, "r"); // NOLINT(cert-env33-c): a shell is what is wanted
    text_free(&script);
    text_free(&output);
    for (size_t length = 0; (length = fread(block, 1, sizeof block, stream));)
        text_add_bytes(&output, block, length);
    const int ending = pclose(stream);
    ck_assert_msg(WIFEXITED(ending) && WEXITSTATUS(ending) == status,
                  "%s\nended with %d, not %d:\n%.2500s", command, WEXITSTATUS(ending), status,
                  text_string(&output));
    return text_string(&output);
}

const char *last_line(const char *printed)
{
    const char *newline = *printed ? memrchr(printed, '\n', strlen(printed) - 1) : nullptr;
    return newline ? newline + 1 : printed;
}
