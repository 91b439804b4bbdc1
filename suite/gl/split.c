#include "suite/gl/execution.h"

DrawStatus driver_draw(Driver *driver, const Scene *scene, Observed *observed, Work *work,
                       Text *message)
{
    return draw_whole(driver, scene, observed, work, message);
}
