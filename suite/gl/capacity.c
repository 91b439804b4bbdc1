#include "suite/gl/capacity.h"

#include <regex.h>
#include <string.h>

bool is_small_chip(const Caps *caps)
{
    return caps->version < 30;
}

bool says_too_large(const char *words)
{
    static regex_t expression;
    static bool ready;
    if (!ready)
        ready = regcomp(&expression,
                        "too (many|large|big|long|complex)|exceed|out of .*(temp|regist|const)|"
                        "(regalloc|_ra..) fail|allocate regist|register allocat",
                        REG_EXTENDED | REG_ICASE | REG_NOSUB | REG_NEWLINE) == 0;
    return regexec(&expression, words, 0, nullptr, 0) == 0;
}

bool says_no_such_loop(const char *words, const Scene *scene)
{
    return routes[scene->route[ROUTE_FLOW]].needs.has[REQUIRES_BEYOND_ES2] &&
           strcasestr(words, "loop");
}
