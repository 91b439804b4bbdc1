#include "suite/triage/agenda.h"

#include "suite/scene/text/text.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* Those of one API stay together, as a worker keeps just one context. */
static void add_experiment(Agenda *agenda, Experiment experiment)
{
    APPEND(agenda->items, agenda->count, experiment);
    for (Experiment *at = agenda->items + agenda->count - 1;
         at > agenda->items + agenda->done && at[-1].scene->api > at->scene->api; at--)
        EXCHANGE(Experiment, at[-1], *at);
}

bool consult_agenda(Agenda *agenda, const Scene *scene, Failure *failure)
{
    if (!agenda->count && !agenda->is_open)
        return false;
    Text text = {};
    print_scene(&text, scene);
    int i = 0;
    while (i < agenda->count && strcmp(agenda->items[i].text, text.data) != 0)
        i++;
    const bool is_done = i < agenda->done;
    if (is_done)
        *failure = agenda->items[i].failure;
    if (i == agenda->count && agenda->is_open)
        add_experiment(agenda, (Experiment){scene_copy(scene), .text = text.data});
    else
        text_free(&text);
    return is_done;
}

bool run_agenda(Agenda *agenda, const Testers *testers)
{
    const int count = agenda->count - agenda->done;
    if (!count)
        return false;
    if (!testers->run_all(testers->quick.state, agenda->items + agenda->done, count))
        return false;
    agenda->done = agenda->count;
    return true;
}

void clear_agenda(Agenda *agenda)
{
    for (int i = 0; i < agenda->count; i++) {
        scene_free(agenda->items[i].scene);
        free(agenda->items[i].text);
    }
    free(agenda->items);
    *agenda = (Agenda){};
}
