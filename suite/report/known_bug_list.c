#include "suite/report/known_bug_list.h"

#include "suite/gl/translate/translator.h"

#include <string.h>

static const SceneTry *try_of(const BugTries *tries, const KnownBug *bug)
{
    return &tries->of[bug - known_bugs()->items];
}

/* Where a plain comparison fails alike, the scene says nothing of its trigger. A GL error is let
 * through, as refusing the compare mode is itself a known bug. */
static bool shows(const BugTries *tries, const KnownBug *bug)
{
    const Symptom symptom = try_of(tries, bug)->symptom;
    return bug->symptoms >> symptom & 1 && bug->translated == try_of(tries, bug)->translated &&
           (symptom == SYMPTOM_ERROR || tries->plain[try_of(tries, bug)->api].symptom != symptom);
}

static bool is_masked(const BugTries *tries, const KnownBug *bug)
{
    for (int i = 0; i < bug->masked_by.count; i++)
        if (shows(tries, find_known_bug(bug->masked_by.items[i])))
            return true;
    return false;
}

static void add_name(Text *list, const char *opening, const KnownBug *bug)
{
    text_add(list, "%s%s", list->length ? ", " : opening, bug->name);
}

bool describe_known_bugs(Text *out, const BugTries *tries, const ContextInfo *driver)
{
    const KnownBugs *bugs = known_bugs();
    Text fixed = {}, gone = {}, masked = {}, unclear = {};
    int present = 0, skipped = 0, unjudged = 0;
    text_add(out, "Driver: ");
    text_add_printable(out, driver->renderer, strlen(driver->renderer));
    text_add(out, "; ");
    text_add_printable(out, driver->version, strlen(driver->version));
    text_end_line(out);
    if (translator()->command)
        text_add(out, "Translator: %s\n", translator_title());
    for (const KnownBug *bug = bugs->items; bug < bugs->items + bugs->count; bug++) {
        const SceneTry *tried = try_of(tries, bug);
        if (!tried->ran) {
            skipped++;
        } else if (!tried->failed && driver->no_pixels && bug->symptoms >> SYMPTOM_VALUE & 1) {
            unjudged++;
        } else if (!tried->failed) {
            const BugRecord record = bug_record(bug, driver->renderer, driver->version);
            if (record == BUG_FIXED)
                add_name(&fixed, "Fixed since earlier releases: ", bug);
            else if (record == BUG_EXPECTED && pass_clears_bug(bug, driver->no_pixels))
                add_name(&gone, "Gone, though the register has them here: ", bug);
        } else if (is_masked(tries, bug)) {
            add_name(&masked, "Hidden behind the bugs above, if they are there: ", bug);
        } else if (!shows(tries, bug)) {
            add_name(&unclear, "Something else breaks the scenes of these; run the suite: ", bug);
        } else {
            present++;
            text_add(out, "%s: %s.%s%s%s\n", bug->name, bug->title,
                     bug->certainty == CERTAINTY_DISPUTED ? " (Disputed.)" : "",
                     *bug->workaround ? " Way round: " : "", bug->workaround);
        }
    }
    const bool is_wrong = present || masked.length || unclear.length;
    Text *lists[] = {&masked, &unclear, &fixed, &gone};
    for (int i = 0; i < COUNT(lists); i++) {
        text_add_indented(out, "", text_string(lists[i]));
        text_free(lists[i]);
    }
    if (driver->no_pixels)
        text_add(out, NO_PIXELS_NOTICE ", so it may also have any of %d others\n", unjudged);
    text_add(out, "Known bugs: this driver has %d of %d; %d need what it does not offer\n", present,
             bugs->count, skipped);
    return is_wrong;
}
