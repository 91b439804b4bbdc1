#include "suite/gl/routes/pixels.h"

#include "suite/gl/routes/objects.h"

#include <math.h>
#include <string.h>

/* Where the data starts in an unpack buffer: a multiple of the size of every type. */
enum { BUFFER_OFFSET = 16 };

/* State that an upload must not heed. */
static void switch_idle_store(Planner *planner, int dimensions, bool on)
{
    CALL(glPixelStorei, ENUM(GL_PACK_ALIGNMENT), INT(on ? 8 : 4));
    CALL(glPixelStorei, ENUM(GL_PACK_ROW_LENGTH), INT(on));
    CALL(glPixelStorei, ENUM(GL_PACK_SKIP_PIXELS), INT(on));
    CALL(glPixelStorei, ENUM(GL_PACK_SKIP_ROWS), INT(on));
    if (dimensions == 3)
        return;
    CALL(glPixelStorei, ENUM(GL_UNPACK_IMAGE_HEIGHT), INT(on));
    CALL(glPixelStorei, ENUM(GL_UNPACK_SKIP_IMAGES), INT(on));
}

static void set_pixel_store(Planner *planner, const int wanted[STORE_COUNT]);

/* The unpack buffer belongs to this group too (OpenGL 4.6 compatibility, table 23.43). */
static void push_and_pop_store(Planner *planner, int, bool on)
{
    if (!on)
        return;
    const ContextState pushed = *planner->now;
    CALL(glPushClientAttrib, ENUM(GL_CLIENT_PIXEL_STORE_BIT));
    CALL(glPushAttrib, ENUM(GL_PIXEL_MODE_BIT));
    CALL(glPixelTransferf, ENUM(GL_DEPTH_SCALE), FLOAT(0.5));
    CALL(glPixelTransferf, ENUM(GL_DEPTH_BIAS), FLOAT(0.125));
    CALL(glPopAttrib, {0});
    set_pixel_store(planner,
                    (const int[STORE_COUNT]){[STORE_ALIGNMENT] = 8, [STORE_SWAP_BYTES] = 1});
    CALL(glBindBuffer, ENUM(GL_PIXEL_UNPACK_BUFFER), INT(0));
    CALL(glPopClientAttrib, {0});
    *planner->now = pushed;
}

static const struct {
    int alignment; /* 0: whichever leaves the rows tight */
    bool long_rows, skips, swaps, by_floats;
    bool buffered, at_start;
    struct {
        float scale, bias;
    } transfer; /* none if the scale is 0 */
    void (*around)(Planner *planner, int dimensions, bool on);
} emitters[ROUTE_COUNT] = {UNPACK_ROUTES(CODE_ROW)};

float before_transfer(const Planner *planner, float depth)
{
    auto const transfer = emitters[ROUTE(UNPACK)].transfer;
    return transfer.scale != 0 ? (depth - transfer.bias) / transfer.scale : depth;
}

static uint16_t half_float(float value)
{
    const double magnitude = fmin(fabsf(value), 65504);
    int exponent = 0;
    frexp(fmax(magnitude, 0x1p-14), &exponent);
    /* The hidden bit adds one to the exponent, as does a carry from rounding. */
    const long code = ((exponent + 13L) << 10) + lrint(ldexp(magnitude, 11 - exponent));
    return (uint16_t)(code | (value < 0 ? 0x8000 : 0));
}

static void encode(uint8_t *to, const TypeInfo *type, float depth, int index)
{
    const uint32_t stencil = (uint32_t)(0xa5 + 0x4d * (index % 256)) & 0xff; /* must not matter */
    const double clamped = fmax(type->is_signed ? -1 : 0, fmin(1, depth));
    uint32_t words[2] = {(uint32_t)llround(clamped * (ldexp(1, type->bits) - 1)), stencil};
    if (type->token == TOKEN_UNSIGNED_INT_24_8)
        words[0] = words[0] << 8 | stencil;
    else if (type->token == TOKEN_HALF_FLOAT)
        words[0] = half_float(depth);
    else if (!type->bits)
        memcpy(words, &depth, sizeof depth);
    if (type->bytes == 1)
        *to = (uint8_t)words[0];
    else if (type->bytes == 2)
        memcpy(to, &(uint16_t){(uint16_t)words[0]}, 2);
    else
        memcpy(to, words, (size_t)type->bytes);
}

static void swap_bytes(uint8_t *bytes, int count)
{
    for (int i = 0; i < count / 2; i++) {
        const uint8_t byte = bytes[i];
        bytes[i] = bytes[count - 1 - i];
        bytes[count - 1 - i] = byte;
    }
}

static Arg typed_data(Planner *planner, const TypeInfo *type, bool swapped, int size, int row_size)
{
    const int item = type->bytes < 4 ? type->bytes : 4;
    const ArgKind kind = item == 1                                ? ARG_BYTES
                         : item == 2                              ? ARG_SHORTS
                         : type->token == TOKEN_FLOAT && !swapped ? ARG_FLOATS
                                                                  : ARG_WORDS;
    return data_arg(planner, kind, size / item, row_size / item);
}

Arg texel_arg(Planner *planner, const TypeInfo *type, float depth)
{
    const Arg arg = typed_data(planner, type, false, type->bytes, type->bytes);
    encode(arg.data, type, depth, 0);
    return arg;
}

static void set_pixel_store(Planner *planner, const int wanted[STORE_COUNT])
{
    const Arg names[STORE_TRANSFERS] = {ENUM(GL_UNPACK_ALIGNMENT),    ENUM(GL_UNPACK_ROW_LENGTH),
                                        ENUM(GL_UNPACK_IMAGE_HEIGHT), ENUM(GL_UNPACK_SKIP_PIXELS),
                                        ENUM(GL_UNPACK_SKIP_ROWS),    ENUM(GL_UNPACK_SKIP_IMAGES),
                                        ENUM(GL_UNPACK_SWAP_BYTES)};
    for (PixelStore i = 0; i < STORE_COUNT; i++) {
        if (planner->now->pixel_store[i] == wanted[i])
            continue;
        planner->now->pixel_store[i] = wanted[i];
        if (i != STORE_TRANSFERS) {
            const bool by_floats = emitters[ROUTE(UNPACK)].by_floats;
            CALL_OF(by_floats ? FN_glPixelStoref : FN_glPixelStorei, names[i],
                    NUMBER(by_floats ? ARG_FLOAT : ARG_INT, wanted[i]));
            continue;
        }
        auto const transfer = emitters[ROUTE(UNPACK)].transfer;
        const float bias = wanted[i] ? transfer.bias : 0;
        CALL(glPixelTransferf, ENUM(GL_DEPTH_SCALE), FLOAT(wanted[i] ? transfer.scale : 1));
        if (bias == truncf(bias))
            CALL(glPixelTransferi, ENUM(GL_DEPTH_BIAS), INT(bias));
        else
            CALL(glPixelTransferf, ENUM(GL_DEPTH_BIAS), FLOAT(bias));
    }
}

void reset_pixel_store(Planner *planner)
{
    set_pixel_store(planner, (const int[STORE_COUNT]){[STORE_ALIGNMENT] = 4});
}

static void choose_pixel_store(const Planner *planner, const TypeInfo *type, const int extent[3],
                               int dimensions, int store[STORE_COUNT])
{
    const int alignment = planner->now->pixel_store[STORE_ALIGNMENT];
    const bool one_row = extent[1] * extent[2] == 1;
    store[STORE_ALIGNMENT] = emitters[ROUTE(UNPACK)].alignment ? emitters[ROUTE(UNPACK)].alignment
                             : one_row || extent[0] * type->bytes % alignment == 0 ? alignment
                                                                                   : 1;
    if (emitters[ROUTE(UNPACK)].long_rows) {
        store[STORE_ROW_LENGTH] = extent[0] + 3;
        store[STORE_IMAGE_HEIGHT] = dimensions == 3 ? extent[1] + 2 : 0;
    }
    if (emitters[ROUTE(UNPACK)].skips) {
        store[STORE_SKIP_PIXELS] = store[STORE_ROW_LENGTH] ? 2 : 0;
        store[STORE_SKIP_ROWS] = dimensions > 1;
        store[STORE_SKIP_IMAGES] = dimensions == 3;
    }
    /* Table 8.6 of OpenGL 4.6 does not say how an element of 64 bits is swapped. */
    store[STORE_SWAP_BYTES] = emitters[ROUTE(UNPACK)].swaps && type->bytes <= 4;
    store[STORE_TRANSFERS] = emitters[ROUTE(UNPACK)].transfer.scale != 0;
}

/* The box's depths where the unpack state finds them (OpenGL 4.6, 8.4.4.1), among decoys. */
static Arg lay_out_pixels(Planner *planner, const Texture *contents, Box box, int dimensions,
                          int start)
{
    const TypeInfo *type = upload_type(contents);
    const bool rows_are_layers = contents->target == TARGET_1D_ARRAY;
    const int extent[3] = {box.width, rows_are_layers ? box.layers : box.height,
                           rows_are_layers ? 1 : box.layers};
    int store[STORE_COUNT] = {};
    choose_pixel_store(planner, type, extent, dimensions, store);
    set_pixel_store(planner, store);

    const int alignment = store[STORE_ALIGNMENT];
    const int row_length = store[STORE_ROW_LENGTH] ? store[STORE_ROW_LENGTH] : extent[0];
    const int row = (row_length * type->bytes + alignment - 1) / alignment * alignment;
    const int rows = store[STORE_IMAGE_HEIGHT] ? store[STORE_IMAGE_HEIGHT] : extent[1];
    const int size =
        start + ((extent[2] + store[STORE_SKIP_IMAGES]) * rows + store[STORE_SKIP_ROWS]) * row;
    const Arg arg = typed_data(planner, type, store[STORE_SWAP_BYTES], size, row);
    uint8_t *bytes = arg.data;
    const int texels = extent[0] * extent[1] * extent[2];
    for (int at = 0; at < size && size > texels * type->bytes; at += type->bytes)
        encode(bytes + at, type, at / type->bytes % 2 ? 0 : 1, 0);

    start += (store[STORE_SKIP_IMAGES] * rows + store[STORE_SKIP_ROWS]) * row +
             store[STORE_SKIP_PIXELS] * type->bytes;
    for (int line = 0; line < extent[1] * extent[2]; line++) {
        const int y = line % extent[1], z = line / extent[1];
        Texel texel = box.from;
        texel.y += rows_are_layers ? 0 : y;
        texel.layer += rows_are_layers ? y : z;
        const int first = texel_index(contents, texel);
        uint8_t *to = bytes + start + (ptrdiff_t)(z * rows + y) * row;
        for (int x = 0; x < extent[0]; x++, to += type->bytes) {
            encode(to, type, before_transfer(planner, contents->depths[first + x]), first + x);
            if (store[STORE_SWAP_BYTES])
                swap_bytes(to, type->bytes);
        }
    }
    return arg;
}

void emit_with_pixels(Planner *planner, Call call, const Texture *contents, Box box, int dimensions)
{
    const TypeInfo *type = upload_type(contents);
    const bool colour = contents->flaw == FLAW_COLOUR, empty = colour || contents->blank;
    const bool buffered = !empty && emitters[ROUTE(UNPACK)].buffered;
    const int start = buffered && !emitters[ROUTE(UNPACK)].at_start ? BUFFER_OFFSET : 0;
    const Arg data = empty ? NO_DATA : lay_out_pixels(planner, contents, box, dimensions, start);
    auto const around = empty ? nullptr : emitters[ROUTE(UNPACK)].around;
    const Arg target = ENUM(GL_PIXEL_UNPACK_BUFFER);
    if (buffered) {
        CALL(glBindBuffer, target,
             create_object(planner, FN_glGenBuffers, context_object(planner, "unpack_buffer")));
        CALL(glBufferData, target, SIZE(data.count * (type->bytes < 4 ? type->bytes : 4)), data,
             ENUM(GL_STREAM_DRAW));
    }
    add_arg(&call, colour ? ENUM(GL_RGBA) : token_arg(type->layout));
    add_arg(&call, colour ? ENUM(GL_UNSIGNED_BYTE) : token_arg(type->token));
    add_arg(&call, buffered ? NUMBER(ARG_OFFSET, start) : data);
    if (around)
        around(planner, dimensions, true);
    emit(planner, call);
    if (around)
        around(planner, dimensions, false);
    if (buffered)
        CALL(glBindBuffer, target, INT(0));
}
