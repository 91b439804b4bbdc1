/* Block layouts, worked out on paper from OpenGL 4.6, 7.6.2.2. */
#include "suite/scene/layout.h"
#include "suite/util/memory.h"
#include "tests/suites.h"

static void assert_offsets(const Block *block, const int *offsets, int count)
{
    Layout layout;
    lay_out(block, &layout);
    ck_assert_int_eq(layout.leaf_count, count);
    for (int i = 0; i < count; i++)
        ck_assert_msg(layout.leaves[i].offset == offsets[i], "%s is at %d", layout.leaves[i].path,
                      layout.leaves[i].offset);
}

START_TEST(std140_with_mixed_orders)
{
    const Block block = {9, .members = {{"a", 0, 1, 1, 0, .order = ORDER_INHERITED},
                                        {"m", 0, 2, 3, 0, .order = ORDER_ROW_MAJOR},
                                        {"v", 0, 1, 3, 0, .order = ORDER_INHERITED},
                                        {"f", 0, 1, 1, 0, .order = ORDER_INHERITED},
                                        {"n", 0, 3, 2, 2, .order = ORDER_COLUMN_MAJOR},
                                        {"s", 0, 0, 0, 0, .order = ORDER_INHERITED},
                                        {"x", 1, 1, 1, 0, .order = ORDER_INHERITED},
                                        {"k", 1, 2, 2, 0, .order = ORDER_INHERITED},
                                        {"z", 0, 1, 1, 0, .order = ORDER_INHERITED}}};
    assert_offsets(&block, (const int[]){0, 16, 64, 76, 80, 128, 176, 192, 224}, 9);
}
END_TEST

START_TEST(the_order_reaches_into_struct_arrays)
{
    Block block = {4,
                   {{"s", 0, 0, 0, 1, .scalar = SCALAR_FLOAT},
                    {"p", 1, 2, 3, 0, .scalar = SCALAR_FLOAT},
                    {"q", 1, 2, 4, 0, .scalar = SCALAR_FLOAT},
                    {"f", 0, 1, 1, 0, .scalar = SCALAR_FLOAT}},
                   .global_order = ORDER_ROW_MAJOR};
    assert_offsets(&block, (const int[]){0, 48, 112}, 3);
    block.packing = PACKING_STD430;
    assert_offsets(&block, (const int[]){0, 24, 56}, 3);
    block.order = ORDER_COLUMN_MAJOR;
    assert_offsets(&block, (const int[]){0, 32, 64}, 3);
}
END_TEST

START_TEST(doubles_take_twice_the_room)
{
    Block block = {6, .members = {{"f", 0, 1, 1, 0, 0, .scalar = SCALAR_FLOAT},
                                  {"d", 0, 1, 1, 0, 0, .scalar = SCALAR_DOUBLE},
                                  {"v", 0, 1, 3, 0, 0, .scalar = SCALAR_DOUBLE},
                                  {"i", 0, 1, 1, 0, 0, .scalar = SCALAR_INT},
                                  {"m", 0, 3, 2, 0, 0, .scalar = SCALAR_DOUBLE},
                                  {"z", 0, 1, 1, 0, 0, .scalar = SCALAR_FLOAT}}};
    assert_offsets(&block, (const int[]){0, 8, 32, 56, 64, 112}, 6);
    block.order = ORDER_ROW_MAJOR;
    assert_offsets(&block, (const int[]){0, 8, 32, 56, 64, 128}, 6);
}
END_TEST

START_TEST(elements_follow_the_order)
{
    Block block = {1, {{"a", 0, 4, 4, 2, .scalar = SCALAR_FLOAT}}, .order = ORDER_ROW_MAJOR};
    Layout layout;
    lay_out(&block, &layout);
    ck_assert_str_eq(layout.leaves[1].path, "a[1]");
    ck_assert_int_eq(element_slot(&layout.leaves[1], 3, 0), 19);
    block.members[0].order = ORDER_COLUMN_MAJOR;
    lay_out(&block, &layout);
    ck_assert_int_eq(element_slot(&layout.leaves[0], 3, 0), 12);
}
END_TEST

void add_layout_tests(TCase *tests)
{
    tcase_add_test(tests, std140_with_mixed_orders);
    tcase_add_test(tests, the_order_reaches_into_struct_arrays);
    tcase_add_test(tests, doubles_take_twice_the_room);
    tcase_add_test(tests, elements_follow_the_order);
}
