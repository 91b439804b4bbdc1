/* A driver on a bad day. */
#include "tests/faulty/wrapper.h"

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static GLenum pending_error;
static GLDEBUGPROC listener;
static const void *listener_state;
static bool worn;    /* an earlier case of this process has ended */
static bool damaged; /* like a heap that was overrun, this outlasts the context */

/* Leaves a file in the working folder, by which a test can tell that it has got this far. */
static bool leave_mark(const char *name)
{
    const int file = open(name, O_CREAT | O_EXCL | O_WRONLY, 0600);
    return file >= 0 && dprintf(file, "%d\n", getpid()) > 0 && close(file) == 0;
}

static void hang(void)
{
    leave_mark("hanging");
    for (;;)
        pause();
}

static void crash(void)
{
    fputs("faulty: assertion failed\n", stderr);
    if (getenv("ASAN_OPTIONS")) /* past the sanitizer, and so past the worker's handler too */
        signal(SIGSEGV, SIG_DFL);
    raise(SIGSEGV);
    abort(); /* which keeps this frame on the stack */
}

void trouble_at_start(void)
{
    const Quirk quirk = fault()->quirk;
    if (quirk == TROUBLE_CRASH_AT_START ||
        (quirk == TROUBLE_CRASH_AT_FIRST_START && leave_mark("first_start")) ||
        (quirk == TROUBLE_GERMAN_LOCALE && !setlocale(LC_ALL, "de_DE")) ||
        (quirk == TROUBLE_CRASH_AT_SECOND_START && !leave_mark("first_start") &&
         leave_mark("second_start")))
        crash();
    if (quirk == TROUBLE_HANG_AT_START ||
        (quirk == TROUBLE_HANG_AT_FIRST_START && leave_mark("first_start")))
        hang();
}

void raise_error(GLenum error)
{
    pending_error = pending_error ? pending_error : error;
}

void trouble_at_new_context(void)
{
    pending_error = GL_NO_ERROR;
    forget_compare_modes();
}

/* The child has the worker's socket, and outlives its time-out. */
static void fork_and_crash(void)
{
    if (fork() != 0)
        crash();
    sleep(5);
    _exit(0);
}

static void flood(void)
{
    for (int i = 0; i < 100000; i++)
        fputs("faulty: <warning> \x01\xff ]]> over and over and over again\n",
              i % 2 ? stderr : stdout);
}

bool trouble_at_draw(bool in_scope)
{
    if (damaged && !in_scope)
        crash();
    switch (in_scope ? fault()->quirk : QUIRK_NONE) {
    case TROUBLE_CRASH:
        crash();
        return false;
    case TROUBLE_HANG:
        hang();
        return false;
    case TROUBLE_EXIT:
        _exit(0);
    case TROUBLE_FLOOD:
        flood();
        return true;
    case TROUBLE_LOSE_CONTEXT:
        pending_error = GL_CONTEXT_LOST;
        return false;
    case TROUBLE_RAISE_ERROR:
        raise_error(GL_INVALID_ENUM);
        return true;
    case TROUBLE_ONE_ERROR:
        raise_error(leave_mark("one_error") ? GL_INVALID_VALUE : GL_NO_ERROR);
        return true;
    case TROUBLE_CRASH_WHEN_WORN:
        if (worn)
            crash();
        return true;
    case TROUBLE_ONE_LOST_DRAW:
        return !leave_mark("lost_draw");
    case TROUBLE_CALL_EXIT:
        exit(0);
    case TROUBLE_FORK_AND_CRASH:
        fork_and_crash();
        return false;
    case TROUBLE_OUT_OF_MEMORY:
        raise_error(GL_OUT_OF_MEMORY);
        return false;
    case TROUBLE_DAMAGE:
        damaged = true;
        return false;
    case TROUBLE_ODD_STRINGS:
        fputs("<script>alert(1)</script> \x1b[2J\n#endTestCaseResult\n", stderr);
        return false;
    case TROUBLE_PRINT:
        puts(getenv("SHADOW_PRINTS"));
        return true;
    case TROUBLE_DEBUG_ERROR:
        listener(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DEBUG_TYPE_ERROR, 1, GL_DEBUG_SEVERITY_HIGH,
                 -1, getenv("SHADOW_PRINTS"), listener_state);
        return true;
    case TROUBLE_DRAW_NOTHING:
        return false;
    default:
        return fault()->quirk != TROUBLE_LOSE_EVERY_DRAW;
    }
}

static GLenum hook_GetError(void)
{
    raise_error(REAL(GetError)());
    const GLenum error = pending_error;
    if (pending_error != GL_CONTEXT_LOST)
        pending_error = GL_NO_ERROR;
    return error;
}

static const GLubyte *hook_GetString(GLenum name)
{
    const char *string = (const char *)REAL(GetString)(name);
    if (fault()->quirk == TROUBLE_ODD_STRINGS && (name == GL_RENDERER || name == GL_VENDOR))
        string = "<img src=x onerror=alert(1)> & \"'\x01\x1b[31m\xff\xfe \xef\xbf\xbf\n#x ]]> */ "
                 "?\?/ [a]\\ caf\xc3\xa9 ";
    /* An ES 3 context that passes for ES 2.0 accepts what ES 2.0 must refuse. */
    const bool hides_npot = fault()->quirk == QUIRK_CLAIMS_ES2_WITHOUT_NPOT;
    if ((hides_npot || fault()->quirk == QUIRK_CLAIMS_ES2) && name == GL_VERSION &&
        strstr(string, " ES "))
        string = "OpenGL ES 2.0";
    if (hides_npot && name == GL_EXTENSIONS && string)
        string = "GL_EXT_shadow_samplers GL_OES_depth_texture";
    return (const GLubyte *)string;
}

/* The real driver would tell of the errors that the wrapper's own queries raise. */
static void hook_DebugMessageCallback(GLDEBUGPROC callback, const void *state)
{
    listener = callback;
    listener_state = state;
}

/* A case ends by deleting its textures. */
void trouble_at_delete(void)
{
    worn = true;
}

const Hook trouble_hooks[] = {HOOK(GetError), HOOK(GetString), HOOK(DebugMessageCallback), {0}};
