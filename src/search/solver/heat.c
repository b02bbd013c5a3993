#include "heat.h"

enum {
    SLICE_NODES = 128
};

static int pick(Rng *rng, int a, int b, int c, int d)
{
    const int choices[] = {a, b, c, d};
    return choices[rng_range(rng, 0, COUNT_OF(choices) - 1)];
}

// No one style suits every stretch of a level.
static BeamStyle choose_style(Rng *rng, int width)
{
    BeamStyle style = {.width = width};
    style.beat = pick(rng, 3, 4, 5, 6);
    style.foresight = pick(rng, 12, 24, 48, 128);
    style.momentum_ticks = pick(rng, 4, 8, 16, 32);
    style.crowding = PIXELS(pick(rng, 4, 8, 16, 32));
    style.water_worth = PIXELS(pick(rng, 0, 48, 512, 512));
    return style;
}

void heat_begin(Heat *heat, HeatLeg leg, int beams, int width, Rng *rng)
{
    *heat = (Heat){.leg = leg, .count = beams};
    for (int i = 0; i < beams; i++) {
        BeamStyle style = choose_style(rng, width);
        heat->entrants[i].beam =
            beam_create(leg.setup, leg.guideline, style, leg.start, leg.bearing);
        heat->entrants[i].lead = leg.lead;
    }
}

void heat_end(Heat *heat)
{
    for (int i = 0; i < heat->count; i++) {
        beam_destroy(heat->entrants[i].beam);
    }
    *heat = (Heat){0};
}

static void look_for_finisher(const HeatLeg *leg, Entrant *entrant, bool has_won)
{
    const Beam *beam = entrant->beam;
    int end = leg->guideline.inputs->ticks;
    for (int number = 0; number < beam_runner_count(beam); number++) {
        Bearing bearing = beam_runner_bearing(beam, number);
        bool has_finished =
            has_won || (leg->finish < end && bearing.echo >= leg->finish && bearing.is_grounded &&
                        (bearing.has_water || !leg->needs_water));
        int lead = (has_won ? end : leg->finish) - beam_tick(beam);
        if (has_finished && lead > entrant->lead) {
            entrant->lead = lead;
            entrant->runner = number;
            entrant->is_over = true;
        }
    }
    entrant->is_over |= has_won || leg->finish - beam_tick(beam) <= leg->lead;
}

static void run_entrant(void *context, int item, int worker)
{
    (void)worker;
    Heat *heat = context;
    Entrant *entrant = &heat->entrants[item];
    for (entrant->nodes = 0; entrant->nodes < SLICE_NODES && !entrant->is_over; entrant->nodes++) {
        BeamStatus status = beam_step(entrant->beam);
        entrant->is_over = status == BEAM_LOST;
        if (status == BEAM_AT_BEAT || status == BEAM_WON) {
            look_for_finisher(&heat->leg, entrant, status == BEAM_WON);
        }
    }
}

int heat_run(Heat *heat)
{
    thread_pool_run(heat->leg.setup->pool, heat->count, run_entrant, heat);
    int nodes = 0;
    for (int i = 0; i < heat->count; i++) {
        nodes += heat->entrants[i].nodes;
    }
    return nodes;
}

const Entrant *heat_winner(const Heat *heat)
{
    const Entrant *winner = NULL;
    for (int i = 0; i < heat->count; i++) {
        const Entrant *entrant = &heat->entrants[i];
        winner = entrant->lead > (winner ? winner->lead : heat->leg.lead) ? entrant : winner;
    }
    return winner;
}
