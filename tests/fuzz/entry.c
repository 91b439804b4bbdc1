#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Text contents = {}, messages = {};
    text_add_bytes(&contents, bytes, length);
    fuzz_file(&contents, &messages);
    text_free(&contents);
    text_free(&messages);
    return 0;
}
