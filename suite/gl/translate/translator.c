#include "suite/gl/translate/translator.h"

#include "suite/util/digest.h"
#include "suite/util/files.h"
#include "suite/util/memory.h"
#include "suite/util/process.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* The second and third are what shells and env give for a program that they cannot run. */
enum { STATUS_NOT_SUPPORTED = 77, STATUS_NOT_EXECUTABLE = 126, STATUS_NOT_FOUND = 127 };

const char *const stage_endings[STAGE_COUNT] = {
    [STAGE_VERTEX] = "vert",   [STAGE_TESS_CONTROL] = "tesc", [STAGE_TESS_EVALUATION] = "tese",
    [STAGE_GEOMETRY] = "geom", [STAGE_FRAGMENT] = "frag",     [STAGE_COMPUTE] = "comp"};

static Translator own;
static Text folder, title;

const Translator *translator(void)
{
    return &own;
}

const char *translator_title(void)
{
    return text_string(&title);
}

/* It has to fit into a line of a baseline. */
static void make_title(void)
{
    enum { LONGEST = 200 };
    text_add(&title, "%s from ", own.spirv ? "SPIR-V" : "GLSL");
    text_add_printable(&title, own.command, strnlen(own.command, LONGEST));
    for (char *at = title.data; (at = strchr(at, '\n'));)
        *at = ' ';
}

/* The command's files have one name each time, so that its messages do not vary. */
static void add_without(Text *out, const Text *printed, const char *work)
{
    SCOPED_TEXT clean = {};
    text_add_printable(&clean, printed->data, printed->length);
    const char *at = text_string(&clean);
    for (const char *found = nullptr; (found = strstr(at, work)); at = found + strlen(work))
        text_add_bytes(out, at, (size_t)(found - at));
    text_add(out, "%s", at);
    text_end_line(out);
}

/* `written` stays empty unless the command has left an ordinary file. */
static ProcessEnd run_command(Stage stage, const Text *shader, Text *written, Text *printed)
{
    Text work = {}, in = {}, out = {}, raw = {};
    text_add(&work, "%s/%ld/", folder.data, (long)getpid());
    text_add(&in, "%sshader.%s", work.data, stage_endings[stage]);
    text_add(&out, "%stranslated.%s", work.data, own.spirv ? "spv" : stage_endings[stage]);
    char **words = allocate(own.words.count + 1, sizeof *words);
    for (int i = 0; i < own.words.count; i++) {
        Text word = {};
        fill_word(&word, own.words.items[i],
                  (const char *[]){stage_endings[stage], in.data, out.data});
        words[i] = word.data;
    }
    remove(out.data);
    ProcessEnd end = {PROCESS_NOT_STARTED, 0};
    if (prepare_to_write(in.data, &raw) && write_file(in.data, shader, &raw))
        end = run_process(words, own.timeout, &raw);
    if (is_ordinary_file(out.data) && !read_file(out.data, written, &raw))
        written->length = 0;
    add_without(printed, &raw, work.data);
    remove(in.data);
    remove(out.data);
    remove(work.data);
    for (int i = 0; i < own.words.count; i++)
        free(words[i]);
    free(words);
    Text *const texts[] = {&work, &in, &out, &raw};
    for (int i = 0; i < COUNT(texts); i++)
        text_free(texts[i]);
    return end;
}

static bool is_spirv(const Text *bytes)
{
    enum { MAGIC_NUMBER = 0x07230203, HEADER_BYTES = 20 };
    return bytes->length >= HEADER_BYTES && bytes->length % 4 == 0 &&
           memcmp(bytes->data, &(uint32_t){MAGIC_NUMBER}, 4) == 0;
}

static void add_words(Text *out, const Text *module)
{
    enum { WORDS_IN_LINE = 10 };
    for (size_t i = 0; i < module->length / 4; i++) {
        uint32_t word = 0;
        memcpy(&word, module->data + 4 * i, sizeof word);
        text_add(out, "%" PRIx32 "%c", word, (i + 1) % WORDS_IN_LINE ? ' ' : '\n');
    }
    text_end_line(out);
}

/* Unless all is well, `what` says what the command has done. */
static TranslationStatus weigh_end(ProcessEnd end, const Text *written, Text *what)
{
    if (end.how == PROCESS_EXITED && end.number == STATUS_NOT_SUPPORTED) {
        text_add(what, "does not support");
        return TRANSLATOR_DECLINES;
    }
    if (end.how == PROCESS_EXITED && end.number)
        text_add(what, "exits with status %d on", end.number);
    else if (end.how == PROCESS_KILLED)
        text_add(what, "dies of signal %d on", end.number);
    else if (end.how == PROCESS_TIMED_OUT)
        text_add(what, "hangs on");
    else if (end.how == PROCESS_NOT_STARTED)
        text_add(what, "cannot be started (%s) for", end.number ? strerror(end.number) : "no file");
    else if (!written->length)
        text_add(what, "writes nothing for");
    else if (is_spirv(written) != own.spirv)
        text_add(what, own.spirv ? "writes no SPIR-V for" : "writes SPIR-V without --spirv for");
    else if (!own.spirv && strlen(written->data) != written->length)
        text_add(what, "writes no text for");
    return what->length ? TRANSLATOR_FAILS : TRANSLATED;
}

static TranslatedShader translate_anew(Stage stage, const Text *shader)
{
    SCOPED_TEXT written = {}, printed = {}, what = {};
    const ProcessEnd end = run_command(stage, shader, &written, &printed);
    TranslatedShader made = {.status = weigh_end(end, &written, &what)};
    text_add(&made.before, "%s", shader->data);
    if (made.status != TRANSLATED)
        text_add(&made.after, "the translator %s the %s shader\n%s%s", what.data,
                 stages[stage].name, printed.length ? TRANSLATOR_PRINTED : "",
                 text_string(&printed));
    else if (own.spirv)
        add_words(&made.after, &written);
    else
        text_add(&made.after, "%s", written.data);
    return made;
}

ShaderKey shader_key(Stage stage, const Text *shader)
{
    return (ShaderKey){stage, hash_bytes(shader->length, shader->data, shader->length)};
}

static Text entry_path(ShaderKey key)
{
    Text path = text_of("%s/%016" PRIx64 ".%s", folder.data, key.hash, stage_endings[key.stage]);
    return path;
}

/* An entry is the status as a digit, and both texts, each ended by a zero. One that a killed worker
 * has left half written gives no texts. */
TranslatedShader recall_translation(ShaderKey key)
{
    SCOPED_TEXT path = entry_path(key), entry = {}, ignored = {};
    TranslatedShader kept = {.status = TRANSLATOR_FAILS};
    const size_t first = read_file(path.data, &entry, &ignored) ? strlen(text_string(&entry)) : 0;
    if (first && first + 1 < entry.length && !entry.data[entry.length - 1]) {
        kept.status = (TranslationStatus)(*entry.data - '0');
        text_add(&kept.before, "%s", entry.data + 1);
        text_add(&kept.after, "%s", entry.data + first + 1);
    }
    return kept;
}

/* The worker that locks the entry first fills it, and the others wait for that. */
TranslatedShader translate(Stage stage, const Text *shader)
{
    const ShaderKey key = shader_key(stage, shader);
    SCOPED_TEXT path = entry_path(key);
    const int entry = open(path.data, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    flock(entry, LOCK_EX);
    TranslatedShader made = recall_translation(key);
    if (!made.before.length) {
        made = translate_anew(stage, shader);
        if (ftruncate(entry, 0) == 0)
            dprintf(entry, "%d%s%c%s%c", (int)made.status, made.before.data, 0, made.after.data, 0);
    }
    close(entry);
    return made;
}

void translation_free(TranslatedShader *translation)
{
    text_free(&translation->before);
    text_free(&translation->after);
}

/* A command may hand a path on to a shell of its own, so none may need quotes. */
static const char *temporary_folder(void)
{
    const char *chosen = getenv("TMPDIR");
    SCOPED_TEXT quoted = {};
    text_add_shell_word(&quoted, chosen ? chosen : "");
    const bool is_plain = chosen && *text_string(&quoted) == '/';
    return is_plain ? chosen : "/tmp";
}

bool start_translator(const Translator *chosen, Text *error)
{
    own = *chosen;
    make_title();
    if (!split_command(own.command, &own.words, error) ||
        !make_passing_folder(temporary_folder(), &folder, error))
        return false;
    SCOPED_TEXT shader = {}, written = {}, printed = {};
    text_add(&shader, "#version 430\nvoid main()\n{\n    gl_Position = vec4(0.0);\n}\n");
    const ProcessEnd end = run_command(STAGE_VERTEX, &shader, &written, &printed);
    const bool starts = end.how == PROCESS_EXITED
                            ? end.number != STATUS_NOT_EXECUTABLE && end.number != STATUS_NOT_FOUND
                            : end.how != PROCESS_NOT_STARTED;
    if (!starts)
        text_add(error, "--translate cannot start '%s': %s", own.words.items[0],
                 printed.length              ? printed.data
                 : end.how == PROCESS_EXITED ? "its status says that a program is missing"
                                             : strerror(end.number));
    return starts;
}
