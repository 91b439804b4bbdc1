#include "suite/catalog/family.h"

void choose_row(Params *params, const Axis *axis, int row)
{
    params->choices[params->choice_count].table = axis->table;
    params->choices[params->choice_count++].row = row;
    params->target = (Target)chosen_row(params, targets);
    params->stage = (Stage)chosen_row(params, stages);
    params->builtin = chosen_row(params, builtins);
    if (axis->table == formats)
        params->format = (Format)row;
}

int chosen_row(const Params *params, const void *table)
{
    for (int i = 0; i < params->choice_count; i++)
        if (params->choices[i].table == table)
            return params->choices[i].row;
    return 0;
}
