/* Digests of 24 bits that are the same on every machine. Users' files hold them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { EMPTY_DIGEST = 1 };

uint32_t digest_integer(uint32_t digest, int64_t number);
/* Counts in steps of 1 / `grain`, so that the last bits of arithmetic do not show. */
uint32_t digest_real(uint32_t digest, double number, double grain);

/* A wider one, that holds for one machine only. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
