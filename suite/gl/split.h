/* Draws a scene: in several parts where the driver cannot take it in one, because it lacks the
 * units or uniforms, or because one lookup keeps the whole program from building. */
#pragma once

#include "suite/gl/driver.h"

/* Needs a current context. */
DrawStatus driver_draw(Driver *driver, const Scene *scene, Observed *observed, Work *work,
                       Text *message);
