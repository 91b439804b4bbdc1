/* The command line. */
#pragma once

#include "suite/gl/driver.h"

#include <stdio.h>

typedef enum {
    COMMAND_RUN,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_LIST,
    COMMAND_INFO,
    COMMAND_LIST_DEVICES,
    COMMAND_EXPLAIN,
    COMMAND_REPRO,
    COMMAND_WRITE_GOLDEN,
} Command;

typedef struct {
    const char **items;
    int count;
} Strings;

typedef struct {
    const char *program; /* as it was invoked */
    Command command;
    const char *subject; /* the command's argument */

    Strings patterns, excludes, caselists, skips, flakes;
    int shard, shard_count;

    DriverChoice driver;
    const char *expected_renderer;
    int jobs;
    double timeout;
    bool fail_fast, in_process;

    const char *out; /* NULL: write no folder */
    const char *junit, *html, *baseline, *new_baseline, *golden;

    bool deqp; /* speak deqp-runner's protocol */
    const char *deqp_log;
    Strings deqp_info; /* the P.info.* names that were asked for */
    Strings owned;
} Options;

bool parse_options(int argc, char **argv, Options *options, Text *error);
void options_free(Options *options);
void print_help(FILE *stream);
/* The command that runs one case again on the same driver. */
void write_rerun_command(Text *out, const Options *options, const char *name);
