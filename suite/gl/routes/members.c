#include "suite/gl/routes/members.h"

#include <string.h>

static void encode(Scalar scalar, float number, void *place)
{
    const double value = stored_value(scalar, number) * scalars[scalar].unit;
    if (scalar == SCALAR_FLOAT)
        memcpy(place, &number, sizeof number);
    else if (scalar == SCALAR_DOUBLE)
        memcpy(place, &value, sizeof value);
    else
        memcpy(place, &(int32_t){(int32_t)value}, sizeof(int32_t));
}

Arg leaf_words(Planner *planner, const Leaf *leaf, const float *data, int offset, int count)
{
    const int words = scalars[leaf->scalar].size / 4;
    const Arg arg = data_arg(planner, leaf->scalar == SCALAR_FLOAT ? ARG_FLOATS : ARG_WORDS,
                             count * words, leaf->row_major ? leaf->columns : leaf->rows);
    for (int i = 0; i < arg.count; i += words)
        encode(leaf->scalar, data[offset / 4 + i], (uint32_t *)arg.data + i);
    return arg;
}

Arg leaf_data(Planner *planner, const Leaf *leaf, const float *data, int offset, int count)
{
    Arg arg = leaf_words(planner, leaf, data, offset, count);
    arg.kind = leaf->scalar == SCALAR_DOUBLE ? ARG_DOUBLES : arg.kind;
    arg.count = count;
    return arg;
}

Arg block_data(Planner *planner, const float *data)
{
    Layout layout;
    lay_out(&planner->scene->block, &layout);
    Arg arg = floats_arg(planner, data, layout.end / 4, 4);
    for (const Leaf *leaf = layout.leaves; leaf < layout.leaves + layout.leaf_count; leaf++) {
        for (int i = 0; i < leaf->columns * leaf->rows && leaf->scalar != SCALAR_FLOAT; i++) {
            const int slot = element_slot(leaf, i / leaf->rows, i % leaf->rows);
            encode(leaf->scalar, data[slot], (uint32_t *)arg.data + slot);
            arg.kind = ARG_WORDS;
        }
    }
    return arg;
}

Arg scalar_arg(const Leaf *leaf, Arg data, int index)
{
    if (leaf->scalar == SCALAR_FLOAT)
        return FLOAT(((const float *)data.data)[index]);
    if (leaf->scalar == SCALAR_DOUBLE)
        return NUMBER(ARG_DOUBLE, ((const double *)data.data)[index]);
    return INT(((const int32_t *)data.data)[index]);
}
