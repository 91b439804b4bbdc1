#include "suite/catalog/family.h"

void choose_row(Params *params, const CaseAxis *axis, int row)
{
    params->choices[params->choice_count].table = axis->table;
    params->choices[params->choice_count++].row = row;
    if (axis->table == targets)
        params->target = (Target)row;
    else if (axis->table == stages)
        params->stage = (Stage)row;
    else if (axis->table == builtins)
        params->builtin = row;
    else if (axis->table == formats)
        params->format = (Format)row;
}

int chosen_row(const Params *params, const void *table)
{
    for (int i = 0; i < params->choice_count; i++)
        if (params->choices[i].table == table)
            return params->choices[i].row;
    return 0;
}
