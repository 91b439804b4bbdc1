/* The model's verdict on a probe, as bytes of the frame that a program with no model can check. */
#pragma once

#include "suite/model/judge.h"

typedef struct {
    int low, high;
} ByteRange;

/* The legal bytes of one component, as rising ranges with gaps between them. */
typedef struct {
    int count;
    ByteRange ranges[UINT8_MAX / 2 + 1];
} LegalBytes;

LegalBytes find_legal_bytes(const Scene *scene, const Expected *expected, int probe, int component);
