#include "suite/export/page.h"

#include <stdint.h>

static const char style[] = {
#embed "suite/export/embedded/page.css" suffix(, 0)
};

void start_page(Text *out, const char *title)
{
    text_add(out,
             "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
             "<meta name=viewport content=\"width=device-width\">\n<title>%s</title>\n"
             "<style>\n%s</style>\n<body>\n",
             title, style);
}

void add_base64(Text *out, const Text *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes->length; at += 3) {
        const size_t left = bytes->length - at;
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (i < left ? (uint8_t)bytes->data[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            text_add_bytes(out, i <= left ? &digits[bits >> (18 - 6 * i) & 63] : "=", 1);
    }
}
