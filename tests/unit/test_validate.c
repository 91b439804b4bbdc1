/* What the one gate lets through, and what it says of the rest. */
#include "suite/model/validate.h"
#include "suite/scene/text_form.h"
#include "tests/unit/scenes.h"

#include <string.h>

START_TEST(every_case_is_valid)
{
    Text reasons = {0};
    for (const Case *test = catalog()->cases; test < catalog()->cases + catalog()->count; test++) {
        Scene *scene = arrange_case(test, NULL);
        if (!validate(scene, &reasons))
            text_add(&reasons, " [%s]\n", test->name);
        scene_free(scene);
    }
    ck_assert_msg(!reasons.length, "%.3000s", reasons.data);
}
END_TEST

void add_validate_tests(TCase *tests)
{
    tcase_add_test(tests, every_case_is_valid);
}
