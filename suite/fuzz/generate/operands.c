/* Blocks and matrices. */
#include "suite/fuzz/generate/mutator.h"
#include "suite/scene/layout.h"

#include <stdio.h>

/* Near the usual matrix, so that points land on the texture; but every element is its own. */
MatrixData make_matrix(Mutator *mutator, MatrixName name, bool by_rows)
{
    Matrix matrix = name == MATRIX_BIAS ? bias_matrix : identity_matrix;
    for (int i = 0; i < 16; i++)
        matrix.at[i / 4][i % 4] +=
            between(mutator->random, -4, 4) / (name == MATRIX_BIAS ? 64.0 : 32.0);
    return matrix_data(&matrix, by_rows != mutator->scene->vector_first[name] ? ORDER_ROW_MAJOR
                                                                              : ORDER_COLUMN_MAJOR);
}

static Order some_order(Random *random, int rarity)
{
    return one_in(random, rarity)
               ? ANY_OF(random, Order, ORDER_ROW_MAJOR, ORDER_ROW_MAJOR, ORDER_COLUMN_MAJOR)
               : ORDER_INHERITED;
}

static Scalar some_scalar(const Mutator *mutator, bool of_matrix)
{
    const bool *offered = mutator->caps->present.has;
    if (offered[REQUIRES_DOUBLES] && one_in(mutator->random, 6))
        return SCALAR_DOUBLE;
    return !of_matrix && offered[REQUIRES_MODERN] && one_in(mutator->random, 3)
               ? ANY_OF(mutator->random, Scalar, SCALAR_INT, SCALAR_UINT)
               : SCALAR_FLOAT;
}

static void add_member(Mutator *mutator, Block *block, int depth)
{
    enum { ENOUGH = 7 };
    Random *random = mutator->random;
    Member *member = &block->members[block->member_count++];
    *member = (Member){.depth = depth};
    snprintf(member->name, sizeof member->name, "m%d", block->member_count % 100);
    member->array = one_in(random, 4) ? between(random, 1, depth ? 2 : 3) : 0;
    const bool *offered = mutator->caps->present.has;
    if (member->array && offered[REQUIRES_ARRAYS_OF_ARRAYS] && one_in(random, 4))
        member->inner_array = between(random, 1, 3);
    if (!depth && offered[REQUIRES_ENHANCED_LAYOUTS] && block->packing != PACKING_NONE &&
        !driver_lays_out(block) && one_in(random, 8)) {
        member->align = one_in(random, 2) ? 4 << below(random, 6) : 0;
        member->offset = member->align ? 0 : 160 * block->member_count;
    }
    if (depth < MAX_MEMBER_DEPTH && block->member_count < ENOUGH && one_in(random, 4)) {
        for (int count = between(random, 1, 3); count > 0; count--)
            add_member(mutator, block, depth + 1);
    } else {
        member->columns = between(random, 1, 4);
        member->rows = between(random, member->columns > 1 ? 2 : 1, 4);
        member->scalar = some_scalar(mutator, member->columns > 1);
    }
    if (!depth && block->packing != PACKING_NONE)
        member->order = some_order(random, member->columns > 1 ? 3 : 8);
}

static void choose_qualifiers(Mutator *mutator, Block *block)
{
    Random *random = mutator->random;
    block->packing = one_in(random, 3) ? PACKING_STD140
                                       : (Packing)choose(mutator, FEATURE_PACKING, PACKING_COUNT);
    block->order = some_order(random, 2);
    if (block->packing == PACKING_NONE)
        return;
    block->storage = block->packing == PACKING_STD430 || one_in(random, 4);
    block->global_order = some_order(random, 4);
    block->overruled_order = block->order ? some_order(random, 5) : ORDER_INHERITED;
    if (one_in(random, 4))
        block->packing_place = block->packing == PACKING_SHARED && one_in(random, 2)
                                   ? PACKING_UNSTATED
                                   : PACKING_AS_DEFAULT;
}

static void store_matrices(Mutator *mutator, Block *block)
{
    Layout layout;
    lay_out(block, &layout);
    for (int n = 0; n < BLOCK_DATA_SETS * MATRIX_COUNT; n++) {
        const MatrixName name = (MatrixName)(n % MATRIX_COUNT);
        const Leaf *leaf = find_leaf(&layout, matrix_names[name]);
        const MatrixData data = make_matrix(mutator, name, false);
        for (int i = 0; i < 16 && leaf && element_slot(leaf, 3, 3) < BLOCK_FLOATS; i++)
            block->data[n / MATRIX_COUNT][element_slot(leaf, i / 4, i % 4)] = (float)data.number[i];
    }
}

void make_block(Mutator *mutator)
{
    enum { MOST_LEAVES = 12 };
    Random *random = mutator->random;
    Block *block = &mutator->scene->block;
    const bool holds_matrices = mutator->scene->kind != SCENE_BLOCK;
    choose_qualifiers(mutator, block);
    do {
        block->member_count = 0;
        for (int count = between(random, !holds_matrices, holds_matrices ? 1 : 4); count > 0;
             count--)
            add_member(mutator, block, 0);
    } while (count_leaves(block) > MOST_LEAVES);
    const int held = holds_matrices ? between(random, 1, (1 << MATRIX_COUNT) - 1) : 0;
    for (MatrixName name = 0; name < MATRIX_COUNT; name++) {
        if (!(held >> name & 1))
            continue;
        Member *member = &block->members[block->member_count++];
        *member = (Member){.columns = 4, .rows = 4, .scalar = some_scalar(mutator, true)};
        member->order = block->packing == PACKING_NONE ? ORDER_INHERITED : some_order(random, 3);
        snprintf(member->name, sizeof member->name, "%s", matrix_names[name]);
    }
    fill_block(block);
    store_matrices(mutator, block);
}
