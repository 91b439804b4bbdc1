/* Small scenes, built by hand. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/model/judge.h"
#include "suite/scene/build/aim.h"
#include "tests/suites.h"

/* One exact lookup that compares by LEQUAL, on a texture with these depths, repeated to fill it. */
Scene *small_scene(Api api, Texture shape, ResultKind result, unsigned takes, const double *depths,
                   int count);
/* On the newest version of its API. */
Expected evaluate_ideally(const Scene *scene);
/* What the model allows for one probe. The scene can be used again. */
Legal ask_model(const Scene *scene, Probe probe);
/* The same as a number: 0.5 where either result is legal, and -1 where it is undefined. */
double model_says(const Scene *scene, Probe probe);
/* What a driver that follows `expected` exactly would draw. */
Observed draw_like(const Scene *scene, const Expected *expected);
/* Of all that the driver is given before the frame has been read. */
uint64_t script_hash(const Scene *scene, const Caps *caps);

/* The statements of a scene file after its first line. They must be valid. */
Scene *scene_from_text(const char *statements);

#define DEPTHS(...) (const double[]){__VA_ARGS__}, COUNT(((const double[]){__VA_ARGS__}))
#define EXPECT(scene, probe, value) ck_assert_double_eq(model_says(scene, probe), value)
static constexpr double EITHER = 0.5;
static constexpr double UNDEFINED = -1;
#define AT(...) ((Probe){.at = {__VA_ARGS__}})
