#include "tests/wrapper/rewrite.h"

#include <ctype.h>
#include <fnmatch.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CALL_ARGUMENTS = 8, MAX_WORD = 64 };

typedef struct {
    const char *start;
    int length;
} Span;

typedef struct {
    Span name, arguments[MAX_CALL_ARGUMENTS];
    int count;
    const char *end;
} ParsedCall;

static int word_length(const char *at)
{
    int length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_')
        length++;
    return length;
}

static bool span_matches(Span span, const char *glob)
{
    char word[MAX_WORD];
    snprintf(word, sizeof word, "%.*s", span.length, span.start);
    return fnmatch(glob, word, 0) == 0;
}

static ParsedCall parse_call(Span name)
{
    ParsedCall call = {.name = name};
    const char *start = name.start + name.length + 1, *at = start;
    for (int depth = 0; *at && depth >= 0 && call.count < MAX_CALL_ARGUMENTS; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth < 0 || (depth == 0 && *at == ',')) {
            call.arguments[call.count++] = (Span){start, (int)(at - start)};
            start = at + 1 + strspn(at + 1, " ");
        }
    }
    call.end = at;
    return call;
}

/* The word before the first mention of the variable, which is its declaration. */
static Span type_of(const char *source, Span expression)
{
    const char *dot = memrchr(expression.start, '.', (size_t)expression.length);
    const char *variable = dot ? dot + 1 : expression.start;
    const int length = word_length(variable);
    Span previous = {source, 0};
    for (const char *at = source; *at; at += word_length(at) ? word_length(at) : 1) {
        if (word_length(at) == length && strncmp(at, variable, (size_t)length) == 0)
            break;
        if (word_length(at))
            previous = (Span){at, word_length(at)};
    }
    return previous;
}

static void fill_template(Text *out, const char *template, const ParsedCall *call)
{
    for (const char *at = template; *at; at++) {
        if (*at != '$') {
            text_add_bytes(out, at, 1);
        } else if (*++at == 'F') {
            text_add(out, "%.*s", call->name.length, call->name.start);
        } else if (*at == '>') {
            for (int i = *++at - '0'; i < call->count; i++)
                text_add(out, ", %.*s", call->arguments[i].length, call->arguments[i].start);
        } else {
            const Span *argument = &call->arguments[*at - '0'];
            text_add(out, *at == '0' ? "%.*s" : "(%.*s)", argument->length, argument->start);
        }
    }
}

void rewrite_calls(Text *out, const char *source, const CallRule *rule)
{
    for (const char *at = source; *at;) {
        const Span word = {at, word_length(at) ? word_length(at) : 1};
        const bool is_call = at[word.length] == '(' && span_matches(word, rule->function);
        const ParsedCall call = is_call ? parse_call(word) : (ParsedCall){};
        if (call.count > 1 && (!rule->arguments || rule->arguments == call.count) &&
            span_matches(type_of(source, call.arguments[0]), rule->sampler)) {
            fill_template(out, rule->with, &call);
            at = call.end;
        } else {
            text_add_bytes(out, at, (size_t)word.length);
            at += word.length;
        }
    }
}

void rewrite_text(Text *out, const char *source, const TextRule *rule)
{
    enum { GROUPS = 10 };
    regex_t regex;
    regmatch_t groups[GROUPS];
    if (regcomp(&regex, rule->pattern, REG_EXTENDED) != 0)
        abort();
    for (; regexec(&regex, source, GROUPS, groups, 0) == 0; source += groups[0].rm_eo) {
        text_add_bytes(out, source, (size_t)groups[0].rm_so);
        for (const char *at = rule->with; *at; at++) {
            const regmatch_t *group = *at == '\\' ? &groups[*++at - '0'] : nullptr;
            if (group)
                text_add(out, "%.*s", group->rm_eo - group->rm_so, source + group->rm_so);
            else
                text_add_bytes(out, at, 1);
        }
    }
    text_add(out, "%s", source);
    regfree(&regex);
}
