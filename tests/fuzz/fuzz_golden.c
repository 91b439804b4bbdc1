#include "suite/model/golden.h"
#include "tests/fuzz/fuzz.h"

void fuzz_file(const Text *contents, Text *messages)
{
    static GoldenImage image;
    decode_golden("golden.png", contents, &image, messages);
}
