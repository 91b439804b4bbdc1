#include "suite/scene/tables/builtins.h"

#include <string.h>

// clang-format off
#define NO NO_NEEDS
#define M NEEDS(MODERN)
#define X NEEDS(SHADOW_LOD)
#define AO NEEDS(ARRAY_OFFSET)
#define G NEEDS(GATHER)
#define G5 NEEDS(GATHER, GPU_SHADER5)
#define QL NEEDS(QUERY_LOD)
#define QE NEEDS(QUERY_LOD_EXTENSION)
#define QN NEEDS(QUERY_LEVELS)
#define E2 NEEDS(ES2)
#define C NEEDS(COMPAT)
#define TL NEEDS(SHADER_TEXTURE_LOD)
#define G4 NEEDS(GPU_SHADER4)

#define W TAKES_W
#define LOD TAKES_LOD
#define GRAD TAKES_GRADIENTS
#define BIAS TAKES_BIAS
#define OFFSET TAKES_OFFSET

/* GLSL 4.60 8.9, GLSL ES 3.20 8.9, GLSL 1.20 8.7 and the extensions named by the features.
 * Columns:                                                       2D  1D  Rect 1DA 2DA Cube CubeA */
const Builtin builtins[BUILTIN_COUNT] = {
    {"texture",                RESULT_FLOAT, 0,                   {M,  M,  M,  M,  M,  M,  M}},
    {"texture_bias",           RESULT_FLOAT, BIAS,                {M,  M,  NO, M,  X,  M,  X}},
    {"textureProj",            RESULT_FLOAT, W,                   {M,  M,  M,  NO, NO, NO, NO}},
    {"textureProj_bias",       RESULT_FLOAT, W | BIAS,            {M,  M,  NO, NO, NO, NO, NO}},
    {"textureOffset",          RESULT_FLOAT, OFFSET,              {M,  M,  M,  M,  AO, NO, NO}},
    {"textureOffset_bias",     RESULT_FLOAT, OFFSET | BIAS,       {M,  M,  NO, M,  X,  NO, NO}},
    {"textureProjOffset",      RESULT_FLOAT, W | OFFSET,          {M,  M,  M,  NO, NO, NO, NO}},
    {"textureProjOffset_bias", RESULT_FLOAT, W | OFFSET | BIAS,   {M,  M,  NO, NO, NO, NO, NO}},
    {"textureLod",             RESULT_FLOAT, LOD,                 {M,  M,  NO, M,  X,  X,  X}},
    {"textureLodOffset",       RESULT_FLOAT, LOD | OFFSET,        {M,  M,  NO, M,  X,  NO, NO}},
    {"textureProjLod",         RESULT_FLOAT, W | LOD,             {M,  M,  NO, NO, NO, NO, NO}},
    {"textureProjLodOffset",   RESULT_FLOAT, W | LOD | OFFSET,    {M,  M,  NO, NO, NO, NO, NO}},
    {"textureGrad",            RESULT_FLOAT, GRAD,                {M,  M,  M,  M,  M,  M,  NO}},
    {"textureGradOffset",      RESULT_FLOAT, GRAD | OFFSET,       {M,  M,  M,  M,  M,  NO, NO}},
    {"textureProjGrad",        RESULT_FLOAT, W | GRAD,            {M,  M,  M,  NO, NO, NO, NO}},
    {"textureProjGradOffset",  RESULT_FLOAT, W | GRAD | OFFSET,   {M,  M,  M,  NO, NO, NO, NO}},
    {"textureGather",          RESULT_GATHER, 0,                  {G,  NO, G,  NO, G,  G,  G}},
    {"textureGatherOffset",    RESULT_GATHER, OFFSET,             {G,  NO, G,  NO, G,  NO, NO}},
    {"textureGatherOffset_variable", RESULT_GATHER, TAKES_VARIABLE_OFFSET,
                                                                  {G5, NO, G5, NO, G5, NO, NO}},
    {"textureGatherOffsets",   RESULT_GATHER, TAKES_FOUR_OFFSETS, {G5, NO, G5, NO, G5, NO, NO}},
    {"textureSize",            RESULT_SIZE, LOD,                  {M,  M,  M,  M,  M,  M,  M}},
    {"textureQueryLod",        RESULT_LOD, 0,                     {QL, QL, NO, QL, QL, QL, QL}},
    {"textureQueryLOD_ext",    RESULT_LOD, 0,                     {QE, QE, NO, QE, QE, QE, QE}},
    {"textureQueryLevels",     RESULT_LEVELS, 0,                  {QN, QN, NO, QN, QN, QN, QN}},

    {"shadow2DEXT",             RESULT_FLOAT,  0,        {[TARGET_2D] = E2}},
    {"shadow2DProjEXT",         RESULT_FLOAT,  W,        {[TARGET_2D] = E2}},
    {"shadow2D",                RESULT_LEGACY, 0,        {[TARGET_2D] = C}},
    {"shadow2D_bias",           RESULT_LEGACY, BIAS,     {[TARGET_2D] = C}},
    {"shadow2DProj",            RESULT_LEGACY, W,        {[TARGET_2D] = C}},
    {"shadow2DProj_bias",       RESULT_LEGACY, W | BIAS, {[TARGET_2D] = C}},
    {"shadow2DLod",             RESULT_LEGACY, LOD,      {[TARGET_2D] = C}},
    {"shadow2DProjLod",         RESULT_LEGACY, W | LOD,  {[TARGET_2D] = C}},
    {"shadow2DGradARB",         RESULT_LEGACY, GRAD,     {[TARGET_2D] = TL}},
    {"shadow2DProjGradARB",     RESULT_LEGACY, W | GRAD, {[TARGET_2D] = TL}},
    {"shadow1D",                RESULT_LEGACY, 0,        {[TARGET_1D] = C}},
    {"shadow1D_bias",           RESULT_LEGACY, BIAS,     {[TARGET_1D] = C}},
    {"shadow1DProj",            RESULT_LEGACY, W,        {[TARGET_1D] = C}},
    {"shadow1DProj_bias",       RESULT_LEGACY, W | BIAS, {[TARGET_1D] = C}},
    {"shadow1DLod",             RESULT_LEGACY, LOD,      {[TARGET_1D] = C}},
    {"shadow1DProjLod",         RESULT_LEGACY, W | LOD,  {[TARGET_1D] = C}},
    {"shadow1DGradARB",         RESULT_LEGACY, GRAD,     {[TARGET_1D] = TL}},
    {"shadow1DProjGradARB",     RESULT_LEGACY, W | GRAD, {[TARGET_1D] = TL}},
    {"shadow2DRect",            RESULT_LEGACY, 0,        {[TARGET_RECT] = C}},
    {"shadow2DRectProj",        RESULT_LEGACY, W,        {[TARGET_RECT] = C}},
    {"shadow2DRectGradARB",     RESULT_LEGACY, GRAD,     {[TARGET_RECT] = TL}},
    {"shadow2DRectProjGradARB", RESULT_LEGACY, W | GRAD, {[TARGET_RECT] = TL}},

    {"shadow2DOffset",               RESULT_LEGACY, OFFSET,            {[TARGET_2D] = G4}},
    {"shadow2DOffset_bias",          RESULT_LEGACY, OFFSET | BIAS,     {[TARGET_2D] = G4}},
    {"shadow2DProjOffset",           RESULT_LEGACY, W | OFFSET,        {[TARGET_2D] = G4}},
    {"shadow2DProjOffset_bias",      RESULT_LEGACY, W | OFFSET | BIAS, {[TARGET_2D] = G4}},
    {"shadow2DLodOffset",            RESULT_LEGACY, LOD | OFFSET,      {[TARGET_2D] = G4}},
    {"shadow2DProjLodOffset",        RESULT_LEGACY, W | LOD | OFFSET,  {[TARGET_2D] = G4}},
    {"shadow2DGrad",                 RESULT_LEGACY, GRAD,              {[TARGET_2D] = G4}},
    {"shadow2DGradOffset",           RESULT_LEGACY, GRAD | OFFSET,     {[TARGET_2D] = G4}},
    {"shadow2DProjGrad",             RESULT_LEGACY, W | GRAD,          {[TARGET_2D] = G4}},
    {"shadow2DProjGradOffset",       RESULT_LEGACY, W | GRAD | OFFSET, {[TARGET_2D] = G4}},
    {"shadow1DOffset",               RESULT_LEGACY, OFFSET,            {[TARGET_1D] = G4}},
    {"shadow1DOffset_bias",          RESULT_LEGACY, OFFSET | BIAS,     {[TARGET_1D] = G4}},
    {"shadow1DProjOffset",           RESULT_LEGACY, W | OFFSET,        {[TARGET_1D] = G4}},
    {"shadow1DProjOffset_bias",      RESULT_LEGACY, W | OFFSET | BIAS, {[TARGET_1D] = G4}},
    {"shadow1DLodOffset",            RESULT_LEGACY, LOD | OFFSET,      {[TARGET_1D] = G4}},
    {"shadow1DProjLodOffset",        RESULT_LEGACY, W | LOD | OFFSET,  {[TARGET_1D] = G4}},
    {"shadow1DGrad",                 RESULT_LEGACY, GRAD,              {[TARGET_1D] = G4}},
    {"shadow1DGradOffset",           RESULT_LEGACY, GRAD | OFFSET,     {[TARGET_1D] = G4}},
    {"shadow1DProjGrad",             RESULT_LEGACY, W | GRAD,          {[TARGET_1D] = G4}},
    {"shadow1DProjGradOffset",       RESULT_LEGACY, W | GRAD | OFFSET, {[TARGET_1D] = G4}},
    {"shadow2DRectOffset",           RESULT_LEGACY, OFFSET,            {[TARGET_RECT] = G4}},
    {"shadow2DRectProjOffset",       RESULT_LEGACY, W | OFFSET,        {[TARGET_RECT] = G4}},
    {"shadow2DRectGrad",             RESULT_LEGACY, GRAD,              {[TARGET_RECT] = G4}},
    {"shadow2DRectGradOffset",       RESULT_LEGACY, GRAD | OFFSET,     {[TARGET_RECT] = G4}},
    {"shadow2DRectProjGrad",         RESULT_LEGACY, W | GRAD,          {[TARGET_RECT] = G4}},
    {"shadow2DRectProjGradOffset",   RESULT_LEGACY, W | GRAD | OFFSET, {[TARGET_RECT] = G4}},
    {"shadow1DArray",                RESULT_LEGACY, 0,                 {[TARGET_1D_ARRAY] = G4}},
    {"shadow1DArray_bias",           RESULT_LEGACY, BIAS,              {[TARGET_1D_ARRAY] = G4}},
    {"shadow1DArrayLod",             RESULT_LEGACY, LOD,               {[TARGET_1D_ARRAY] = G4}},
    {"shadow1DArrayOffset",          RESULT_LEGACY, OFFSET,            {[TARGET_1D_ARRAY] = G4}},
    {"shadow1DArrayOffset_bias",     RESULT_LEGACY, OFFSET | BIAS,     {[TARGET_1D_ARRAY] = G4}},
    {"shadow1DArrayLodOffset",       RESULT_LEGACY, LOD | OFFSET,      {[TARGET_1D_ARRAY] = G4}},
    {"shadow1DArrayGrad",            RESULT_LEGACY, GRAD,              {[TARGET_1D_ARRAY] = G4}},
    {"shadow1DArrayGradOffset",      RESULT_LEGACY, GRAD | OFFSET,     {[TARGET_1D_ARRAY] = G4}},
    {"shadow2DArray",                RESULT_LEGACY, 0,                 {[TARGET_2D_ARRAY] = G4}},
    {"shadow2DArrayOffset",          RESULT_LEGACY, OFFSET,            {[TARGET_2D_ARRAY] = G4}},
    {"shadow2DArrayGrad",            RESULT_LEGACY, GRAD,              {[TARGET_2D_ARRAY] = G4}},
    {"shadow2DArrayGradOffset",      RESULT_LEGACY, GRAD | OFFSET,     {[TARGET_2D_ARRAY] = G4}},
    {"shadowCube",                   RESULT_LEGACY, 0,                 {[TARGET_CUBE] = G4}},
    {"shadowCubeGrad",               RESULT_LEGACY, GRAD,              {[TARGET_CUBE] = G4}},
};
// clang-format on

Requirements builtin_needs(const Builtin *builtin, Target target, Stage stage)
{
    /* GLSL 1.20 keeps its Lod forms to vertex shaders. */
    const bool late_lod = needs_only(builtin->on[target], REQUIRES_COMPAT) &&
                          (builtin->takes & TAKES_LOD) && stage == STAGE_FRAGMENT;
    Requirements needs = builtin->on[target];
    join_requirements(&needs, targets[target].needs);
    join_requirements(&needs, stages[stage].needs);
    needs.has[REQUIRES_SHADER_TEXTURE_LOD] |= late_lod;
    return needs;
}

bool builtin_exists(const Builtin *builtin, Api api, Target target, Stage stage)
{
    const bool fragment_only = (builtin->takes & TAKES_BIAS) || builtin->result == RESULT_LOD;
    return has_requirements(builtin->on[target]) && (stage == STAGE_FRAGMENT || !fragment_only) &&
           requirements_possible(api, builtin_needs(builtin, target, stage));
}

const Builtin *find_builtin(Api api, Target target, ResultKind result, unsigned takes)
{
    if (result == RESULT_FLOAT && api == API_COMPAT)
        result = RESULT_LEGACY;
    for (const Builtin *row = builtins; row < builtins + BUILTIN_COUNT; row++)
        if (row->result == result && row->takes == takes &&
            builtin_exists(row, api, target, STAGE_FRAGMENT))
            return row;
    return nullptr;
}

int builtin_index(const Builtin *builtin)
{
    int index = 0;
    while (builtins[index].name != builtin->name)
        index++;
    return index;
}

bool builtin_filters(const Builtin *builtin)
{
    return builtin->result == RESULT_FLOAT || builtin->result == RESULT_LEGACY;
}

bool builtin_compares(const Builtin *builtin)
{
    return builtin_filters(builtin) || builtin->result == RESULT_GATHER;
}

bool uses_implicit_derivatives(const Builtin *builtin, Stage stage)
{
    return stage == STAGE_FRAGMENT && !(builtin->takes & (TAKES_LOD | TAKES_GRADIENTS)) &&
           (builtin_filters(builtin) || builtin->result == RESULT_LOD);
}

bool reference_is_separate(const Builtin *builtin, Target target)
{
    return builtin->result == RESULT_GATHER ||
           (builtin_compares(builtin) && target == TARGET_CUBE_ARRAY);
}

int offset_count(const Builtin *builtin)
{
    return builtin->takes & TAKES_FOUR_OFFSETS ? 4 : (builtin->takes & TAKES_OFFSET) != 0;
}

int coordinate_width(const Builtin *builtin, Target target)
{
    const TargetInfo *info = &targets[target];
    if (!builtin_compares(builtin))
        return builtin->result == RESULT_LOD ? info->coordinates : 0;
    if (builtin->takes & TAKES_W)
        return 4;
    if (target == TARGET_1D)
        return 3; /* the reference stays in z, and y is unused */
    return info->coordinates + info->arrayed + !reference_is_separate(builtin, target);
}

int result_width(const Builtin *builtin, Target target)
{
    static const int widths[] = {[RESULT_FLOAT] = 1,
                                 [RESULT_LEGACY] = 4,
                                 [RESULT_GATHER] = 4,
                                 [RESULT_LOD] = 2,
                                 [RESULT_LEVELS] = 1};
    if (builtin->result == RESULT_SIZE)
        return (targets[target].coordinates == 1 ? 1 : 2) + targets[target].arrayed;
    return widths[builtin->result];
}

const char *leading_components(int count)
{
    static const char *const swizzles[] = {"", ".x", ".xy", ".xyz", ""};
    return swizzles[count];
}

static void write_offset(Text *out, Target target, const int offset[2])
{
    if (targets[target].coordinates == 1)
        text_add(out, "%d", offset[0]);
    else if (targets[target].cube) /* only in shaders that must not build */
        text_add(out, "ivec3(%d, %d, 1)", offset[0], offset[1]);
    else
        text_add(out, "ivec2(%d, %d)", offset[0], offset[1]);
}

void write_call(Text *out, const Builtin *builtin, Target target, const CallText *call)
{
    const int width = coordinate_width(builtin, target);
    const char *gradient = leading_components(targets[target].coordinates);

    text_add(out, "%.*s(%s", (int)strcspn(builtin->name, "_"), builtin->name, call->sampler);
    if (width)
        text_add(out, ", %s%s", call->position, leading_components(width));
    if (reference_is_separate(builtin, target))
        text_add(out, ", %s", call->reference);
    if (builtin->result == RESULT_SIZE && target != TARGET_RECT)
        text_add(out, ", int(%s + 0.5)", call->lod);
    if (builtin->result != RESULT_SIZE && (builtin->takes & TAKES_LOD))
        text_add(out, ", %s", call->lod);
    if (builtin->takes & TAKES_GRADIENTS)
        text_add(out, ", %s%s, %s%s", call->dx, gradient, call->dy, gradient);
    if (call->offset && (offset_count(builtin) || (builtin->takes & TAKES_VARIABLE_OFFSET)))
        text_add(out, ", %s", call->offset);
    if (!call->offset && (builtin->takes & TAKES_OFFSET)) {
        text_add(out, ", ");
        write_offset(out, target, call->offsets[0]);
    }
    for (int i = 0; i < 4 && !call->offset && (builtin->takes & TAKES_FOUR_OFFSETS); i++) {
        text_add(out, i ? ", " : ", ivec2[4](");
        write_offset(out, target, call->offsets[i]);
        text_add(out, "%s", i == 3 ? ")" : "");
    }
    if (builtin->takes & TAKES_BIAS)
        text_add(out, ", %s", call->bias);
    text_add(out, ")");
}
