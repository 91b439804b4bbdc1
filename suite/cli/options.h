/* The command line. Only the commands see it whole. */
#pragma once

#include "suite/catalog/selection.h"
#include "suite/export/repro.h"
#include "suite/report/folder/outputs.h"
#include "suite/runner/worker.h"
#include "suite/util/exit_status.h"

enum { NO_SEED = -1, BY_LENGTH_OF_RUN = -1 };

typedef struct Options Options;

/* Returns the exit status; with EXIT_USAGE and EXIT_NO_DRIVER, `error` says why. */
typedef ExitStatus Command(const Options *options, Text *error);

struct Options {
    const char *program; /* as it was invoked */
    Command *command;
    const char *subject; /* the command's argument */
    Text repeated;       /* the options that run a case on the same driver, each behind a space */

    Selection selection;
    Strings scenes, bugs, skips, flakes;
    const char *baseline, *new_baseline, *golden;

    WorkerSettings workers;
    Translator translator;
    const char *expected_renderer;
    bool fail_fast, resume, bisect;

    Outputs outputs;
    ReproFormat repro_format;
    int trigger_seconds;

    struct {
        double seconds;
        int seed, count; /* NO_SEED and 0 where they are not given */
    } explore;

    bool deqp;         /* speak deqp-runner's protocol */
    Strings deqp_info; /* the P.info.* names that were asked for */
    Strings owned;
};

bool parse_options(int argc, char **argv, Options *options, Text *error);
void options_free(Options *options);
