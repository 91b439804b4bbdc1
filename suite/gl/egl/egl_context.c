/* Configs, contexts and the pbuffer. */
#include "suite/gl/egl/display.h"
#include "suite/gl/script/script.h"
#include "suite/util/memory.h"

enum { MAX_CONFIGS = 1024 };

static Offer report_failure(const Egl *egl, const char *function, Text *problem)
{
    egl_describe_error(problem, function, egl->GetError());
    return BROKEN;
}

/* Plain EGL 1.4 knows no ES 3 bit and no minor version, and for desktop GL no version at all. */
static bool knows_versions(const Egl *egl)
{
    return egl->version >= 15 || egl_has_extension(egl, egl->display, "EGL_KHR_create_context");
}

/* Sizes are minima and deeper colour sorts first (EGL 1.5, 3.4.1.2), so check each config. */
static bool is_plain_rgba8(const Egl *egl, EGLConfig config)
{
    static const EGLint wanted[][2] = {{EGL_SAMPLES, 0},
                                       {EGL_RED_SIZE, 8},
                                       {EGL_GREEN_SIZE, 8},
                                       {EGL_BLUE_SIZE, 8},
                                       {EGL_ALPHA_SIZE, 8}};
    for (int i = 0; i < COUNT(wanted); i++) {
        EGLint value = 0;
        if (!egl->GetConfigAttrib(egl->display, config, wanted[i][0], &value) ||
            value != wanted[i][1])
            return false;
    }
    return true;
}

/* Without a pbuffer any config will do, since nothing is drawn in its format. */
static Offer find_config(Egl *egl, EGLint renderable, bool pbuffer, Text *problem)
{
    const EGLint wanted[] = {EGL_SURFACE_TYPE, pbuffer ? EGL_PBUFFER_BIT : 0, EGL_RENDERABLE_TYPE,
                             renderable, EGL_NONE};
    EGLConfig configs[MAX_CONFIGS];
    EGLint count = 0;
    if (!egl->ChooseConfig(egl->display, wanted, configs, MAX_CONFIGS, &count)) {
        const EGLint error = egl->GetError();
        /* Early versions of EGL_KHR_create_context lack the bit (its issue 8). EGL 1.5 has it. */
        if (renderable == EGL_OPENGL_ES3_BIT && error == EGL_BAD_ATTRIBUTE && egl->version < 15) {
            egl->lacks_es3_bit = true;
            return NOT_OFFERED;
        }
        egl_describe_error(problem, "eglChooseConfig", error);
        return BROKEN;
    }
    /* Some cases of the compatibility profile copy their depth from the pbuffer. */
    for (EGLint least = pbuffer && egl->api == API_COMPAT ? 16 : 0; least >= 0; least -= 16) {
        for (int i = 0; i < count; i++) {
            EGLint depth_size = 0;
            egl->config = configs[i];
            if (least)
                egl->GetConfigAttrib(egl->display, egl->config, EGL_DEPTH_SIZE, &depth_size);
            if (depth_size >= least && (!pbuffer || is_plain_rgba8(egl, egl->config)))
                return OFFERED;
        }
    }
    return NOT_OFFERED;
}

static bool has_es3_bit(const Egl *egl)
{
    return knows_versions(egl) && !egl->lacks_es3_bit;
}

static Offer choose_config(Egl *egl, Api api, bool *pbuffer, Text *problem)
{
    Offer offer = NOT_OFFERED;
    EGLint renderable = EGL_OPENGL_ES3_BIT;
    if (api == API_ES3 && has_es3_bit(egl))
        offer = find_config(egl, renderable, true, problem);
    if (api != API_ES3 || !has_es3_bit(egl)) {
        renderable = apis[api].es ? EGL_OPENGL_ES2_BIT : EGL_OPENGL_BIT;
        offer = find_config(egl, renderable, true, problem);
    }
    *pbuffer = offer == OFFERED;
    if (offer == NOT_OFFERED &&
        (egl->version >= 15 || egl_has_extension(egl, egl->display, "EGL_KHR_surfaceless_context")))
        return find_config(egl, renderable, false, problem);
    return offer;
}

bool egl_can_draw(Egl *egl, Text *problem)
{
    bool pbuffer = false;
    Offer offer = choose_config(egl, API_ES2, &pbuffer, problem);
    if (offer == NOT_OFFERED)
        offer = choose_config(egl, API_COMPAT, &pbuffer, problem);
    if (offer == NOT_OFFERED)
        text_add(problem, "no RGBA8 pbuffer config, and none for EGL_KHR_surfaceless_context");
    return offer == OFFERED;
}

/* A driver may give any later compatible version, but need not (EGL 1.5, 3.7.1.1): so the newest
 * comes first. `compat` leaves out 3.1, for which a driver may give a core profile, and which has
 * no rule here that 3.0 has not. */
const ContextRequest context_requests[] = {
    {API_ES2, 20, true},     {API_ES3, 32, false},    {API_ES3, 31, false},
    {API_ES3, 30, true},     {API_CORE, 46, false},   {API_CORE, 45, false},
    {API_CORE, 44, false},   {API_CORE, 43, false},   {API_CORE, 42, false},
    {API_CORE, 41, false},   {API_CORE, 40, false},   {API_CORE, 33, false},
    {API_CORE, 32, false},   {API_CORE, 31, false},   {API_CORE, 30, false},
    {API_COMPAT, 46, false}, {API_COMPAT, 45, false}, {API_COMPAT, 44, false},
    {API_COMPAT, 43, false}, {API_COMPAT, 42, false}, {API_COMPAT, 41, false},
    {API_COMPAT, 40, false}, {API_COMPAT, 33, false}, {API_COMPAT, 32, false},
    {API_COMPAT, 30, false}, {API_COMPAT, 21, false}, {API_COMPAT, 0, true},
    {API_COUNT, 0, false}};

int write_request(const ContextRequest *request, EGLint attributes[MAX_CONTEXT_ATTRIBUTES])
{
    EGLint *next = attributes;
    if (request->version) {
        *next++ = EGL_CONTEXT_MAJOR_VERSION;
        *next++ = request->version / 10;
    }
    if (request->version % 10) {
        *next++ = EGL_CONTEXT_MINOR_VERSION;
        *next++ = request->version % 10;
    }
    if (request->api == API_COMPAT && request->version >= 32) { /* core is the default */
        *next++ = EGL_CONTEXT_OPENGL_PROFILE_MASK;
        *next++ = EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
    }
    *next = EGL_NONE;
    return (int)(next - attributes);
}

static void ask_for_version(Egl *egl, const ContextRequest *request)
{
    EGLint *next = egl->attributes + write_request(request, egl->attributes);
    if (egl->no_error) {
        *next++ = EGL_CONTEXT_OPENGL_NO_ERROR_KHR;
        *next++ = EGL_TRUE;
    } else if (egl->choice.verbose &&
               egl_has_extension(egl, egl->display, "EGL_KHR_create_context")) {
        *next++ = EGL_CONTEXT_FLAGS_KHR;
        *next++ = EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR;
    }
    *next = EGL_NONE;
    egl->version_promised = request->version && (egl->api != API_ES3 || has_es3_bit(egl));
}

static Offer create_context(Egl *egl, Text *problem)
{
    if (egl->api == API_CORE && !knows_versions(egl))
        return decline(NOT_OFFERED, problem, "a core profile needs EGL_KHR_create_context");
    EGLint error = EGL_SUCCESS;
    bool turned_down = true;
    for (const ContextRequest *request = context_requests; request->api != API_COUNT && turned_down;
         request++) {
        if (request->api != egl->api || !(request->in_plain_egl || knows_versions(egl)))
            continue;
        ask_for_version(egl, request);
        egl->contexts[0] =
            egl->CreateContext(egl->display, egl->config, EGL_NO_CONTEXT, egl->attributes);
        if (egl->contexts[0] != EGL_NO_CONTEXT)
            return OFFERED;
        /* The ways to say "no such version" (EGL 1.5, 3.7.1.1 and 3.7.1.7). After any other error,
         * an older version would only hide what went wrong. */
        error = egl->GetError();
        turned_down =
            error == EGL_BAD_MATCH || error == EGL_BAD_ATTRIBUTE || error == EGL_BAD_CONFIG;
    }
    const ApiInfo *api = &apis[egl->api];
    if (turned_down)
        text_add(problem, "the driver has no %s %d.%d or later; ", api->title, api->accepted / 10,
                 api->accepted % 10);
    egl_describe_error(problem, "eglCreateContext", error);
    return turned_down ? NOT_OFFERED : BROKEN;
}

static Offer enter_context(Egl *egl, int index, Text *problem)
{
    if (egl->MakeCurrent(egl->display, egl->surface, egl->surface, egl->contexts[index])) {
        egl->current = index;
        return OFFERED;
    }
    const EGLint error = egl->GetError();
    egl_describe_error(problem, "eglMakeCurrent", error);
    /* Not every context can do without a surface (EGL 1.5, 3.7.3). */
    if (error == EGL_BAD_MATCH && egl->surface == EGL_NO_SURFACE)
        return decline(NOT_OFFERED, problem, ": the context needs a surface, and has no pbuffer");
    return BROKEN;
}

Offer egl_start_context(Egl *egl, Api api, Text *problem)
{
    static const EGLint size[] = {EGL_WIDTH, FRAME_SIZE, EGL_HEIGHT, FRAME_SIZE, EGL_NONE};
    bool pbuffer = false;
    egl->api = api;
    Offer offer = choose_config(egl, api, &pbuffer, problem);
    if (offer == BROKEN)
        return offer;
    if (offer == NOT_OFFERED || !egl->BindAPI(apis[api].es ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return decline(NOT_OFFERED, problem, "EGL does not offer this API");

    offer = create_context(egl, problem);
    if (offer == OFFERED && !egl_load_functions(egl, problem))
        offer = BROKEN;
    if (offer == OFFERED && pbuffer) {
        egl->surface = egl->CreatePbufferSurface(egl->display, egl->config, size);
        if (egl->surface == EGL_NO_SURFACE)
            offer = report_failure(egl, "eglCreatePbufferSurface", problem);
    }
    if (offer == OFFERED)
        offer = enter_context(egl, 0, problem);
    if (offer != OFFERED)
        egl_end_context(egl);
    return offer;
}

bool egl_switch_context(Egl *egl, bool second, Text *problem)
{
    if (egl->current == second)
        return true;
    if (egl->contexts[1] == EGL_NO_CONTEXT)
        egl->contexts[1] =
            egl->CreateContext(egl->display, egl->config, egl->contexts[0], egl->attributes);
    const Offer offer = egl->contexts[1] == EGL_NO_CONTEXT
                            ? report_failure(egl, "eglCreateContext", problem)
                            : enter_context(egl, second, problem);
    return offer == OFFERED;
}

void egl_end_context(Egl *egl)
{
    if (egl->contexts[0] == EGL_NO_CONTEXT)
        return;
    egl->MakeCurrent(egl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    for (int i = COUNT(egl->contexts) - 1; i >= 0; i--) {
        if (egl->contexts[i] != EGL_NO_CONTEXT)
            egl->DestroyContext(egl->display, egl->contexts[i]);
        egl->contexts[i] = EGL_NO_CONTEXT;
    }
    if (egl->surface != EGL_NO_SURFACE)
        egl->DestroySurface(egl->display, egl->surface);
    egl->surface = EGL_NO_SURFACE;
    egl->current = 0;
}
