/* The program links, and only what the driver prints, or tells KHR_debug, shows the bug. */
#include <unistd.h>
static FILE *heard;

static void on_message(int source, int type, int id, int severity, int length, const char *message, const void *state)
{
    (void)source, (void)type, (void)id, (void)severity, (void)length, (void)state;
    for (int count; *message; message += count + (message[count] == '\n'))
        fprintf(stderr, "KHR_debug: %.*s\n", count = (int)strcspn(message, "\n"), message);
}

static int listen_to_driver(const char *set_callback)
{
    const int output = dup(1);
    if (!(heard = tmpfile()))
        unsupported("there is no temporary file");
    dup2(fileno(heard), 1), dup2(fileno(heard), 2);
    if (set_callback) {
        ((void (*)(void (*)(void), void *))find_function(set_callback))((void (*)(void))on_message, NULL);
        GL(void, glEnable, int)(0x92E0 /* DEBUG_OUTPUT */);
    }
    return output;
}

static int has_complained(int output, const char *complaint)
{
    static char text[1 << 18];
    fflush(NULL), dup2(output, 1), rewind(heard);
    fwrite(text, 1, fread(text, 1, sizeof text - 1, heard), stdout);
    for (char *end = text; (end = strstr(end, ":\n"));)
        *++end = ' ';
    printf("expected no error of the compiler: %s\n", strstr(text, complaint) ? "WRONG" : "right");
    return strstr(text, complaint) != NULL;
}
