#include "suite/triage/baseline/header.h"

#include "suite/gl/translate/translator.h"
#include "suite/util/memory.h"

#include <fnmatch.h>
#include <string.h>
#include <strings.h>

#define ROW_ENDINGS " \t,;\""

static const char *const header_keys[HEADER_KEYS] = {
    "renderer:", "version:", "translator:", PIXELS_KEY};

static const char *header_string(const ContextInfo *driver, int key)
{
    if (key == HEADER_TRANSLATOR)
        return translator_title();
    return key == HEADER_VERSION ? driver->version : driver->renderer;
}

/* -1 unless the line is a header. */
static int header_key(const Lines *lines)
{
    for (int key = 0; key < COUNT(header_keys) && !lines->line.length; key++)
        if (strncasecmp(lines->comment.data, header_keys[key], strlen(header_keys[key])) == 0)
            return key;
    return -1;
}

bool is_header_line(const Lines *lines)
{
    return header_key(lines) >= 0;
}

/* A spreadsheet fills the row with empty cells, and may turn a comma into its own separator. */
static void undo_spreadsheet(char *glob)
{
    for (size_t length = strlen(glob); length && strchr(ROW_ENDINGS, glob[length - 1]);)
        glob[--length] = '\0';
    for (char *at = glob + strspn(glob, " \t"); *at; at++)
        if (strchr(";\t", *at) && at[1] != ']')
            *at = '?';
}

HeaderFit fit_header(const Text *contents, const ContextInfo *driver)
{
    Lines lines = lines_of("", contents);
    SCOPED_TEXT ignored = {};
    HeaderFit fit = {};
    while (next_line(&lines, &ignored)) {
        const int key = header_key(&lines);
        if (key < 0)
            continue;
        if (key == HEADER_PIXELS) {
            fit.no_pixels |= strcasestr(lines.comment.data, "none") != nullptr;
            continue;
        }
        char *glob = lines.comment.data + strlen(header_keys[key]);
        undo_spreadsheet(glob);
        const bool matches =
            fnmatch(glob + strspn(glob, " \t"), header_string(driver, key), FNM_CASEFOLD) == 0;
        (matches && driver->available ? fit.matched : fit.missed)[key]++;
    }
    lines_end(&lines);
    return fit;
}

static bool is_translated(const HeaderFit *fit)
{
    return fit->matched[HEADER_TRANSLATOR] + fit->missed[HEADER_TRANSLATOR];
}

bool baseline_is_for(const Text *contents, const ContextInfo *driver)
{
    const HeaderFit fit = fit_header(contents, driver);
    return fit.matched[HEADER_RENDERER] + fit.matched[HEADER_VERSION] &&
           !fit.missed[HEADER_RENDERER] && !fit.missed[HEADER_VERSION] &&
           !fit.missed[HEADER_TRANSLATOR] &&
           is_translated(&fit) == (translator()->command != nullptr) &&
           fit.no_pixels == driver->no_pixels;
}

bool check_header_mode(const char *path, const HeaderFit *fit, const ContextInfo *driver,
                       Text *error)
{
    if (is_translated(fit) && !translator()->command)
        return refuse(error, "%s is of a run with a translator, and cannot serve one without",
                      path);
    if (!is_translated(fit) && translator()->command)
        return refuse(error,
                      "%s is of a run without a translator. One for this run is another file, with "
                      "the line: # translator: %s",
                      path, translator_title());
    if (!driver->available || fit->no_pixels == driver->no_pixels)
        return true;
    return refuse(error,
                  fit->no_pixels ? "%s is of a run with --no-pixels, and cannot serve a whole run"
                                 : "%s is of a whole run. One for --no-pixels is another file, "
                                   "with the line: " NO_PIXELS_LINE,
                  path);
}

void write_header(Text *out, const ContextInfo *driver)
{
    for (int key = 0; key < HEADER_PIXELS && driver->available; key++) {
        if (key == HEADER_TRANSLATOR && !translator()->command)
            continue;
        text_add(out, "# %s ", header_keys[key]);
        /* These, at either end, would be trimmed from the line. */
        for (const char *start = header_string(driver, key), *at = start; *at; at++)
            text_add(out,
                     strchr(ROW_ENDINGS, *at) && (at == start || !at[1]) ? "[%c]"
                     : strchr("*?[\\", *at)                              ? "\\%c"
                                                                         : "%c",
                     *at);
        text_add(out, "\n");
    }
    text_add(out, "%s", driver->no_pixels ? NO_PIXELS_LINE : "");
}
