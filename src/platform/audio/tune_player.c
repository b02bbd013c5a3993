#include "squall/platform/tune_player.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/rng.h"

enum {
    // An entry ends on its beat, so that a drum stroke there keeps its edge.
    ENTRY_FRAMES = SOUND_RATE / 100,
    FREE_FADE_FRAMES = SOUND_RATE, // with no tempo
    DUCK_FRAMES = SOUND_RATE / 20,
    RECOVERY_FRAMES = SOUND_RATE / 2,

    // In per cent.
    CALL_GAP_VARIATION = 80,
    FAINTEST_CALL = 40,
    WIDEST_CALL_PAN = 80,
};

typedef struct {
    SoundStream *stream;
    Stereo gain;
} OpenTrack;

typedef struct {
    OpenTrack source;
    TuneLayer rule; // of which only the moods are read
    int64_t start;  // frames into its file
    bool is_wanted, is_in;
    int64_t change_at; // the frame at which it does as it is wanted to
    float level;       // 0 to 1
} Layer;

// A sting or a call.
typedef struct {
    OpenTrack source;
    int64_t start, end; // frames
} Shot;

struct TunePlayer {
    int64_t clock; // frames mixed
    Rng rng;

    // In frames. With no tempo all are 0, and each layer comes round in its own time.
    double beat, first_beat;
    int64_t length; // of the longest layer, with which all the others start again
    int bar_beats;

    Layer layers[TUNE_MOST_LAYERS];
    int layer_count;
    float duck; // the share of their volume that a sting has left them

    Shot stings[STING_COUNT];
    TuneSting sting_rules[STING_COUNT];
    Shot calls[TUNE_MOST_CALLS];
    TuneCall call_rules[TUNE_MOST_CALLS];
    int call_count;
};

static Stereo panned(double volume, double pan)
{
    return (Stereo){(float)(volume * fmin(1 - pan, 1)), (float)(volume * fmin(1 + pan, 1))};
}

SoundStream *tune_open_track(const Tune *tune, const TuneTrack *track, bool is_loop, Error *error)
{
    SoundStream *stream = sound_stream_open(track->path, is_loop, error);
    if (!stream && strcmp(track->path, tune->path) != 0) {
        error_locate(error, "%s", tune->path);
    }
    return stream;
}

static OpenTrack open_track(const Tune *tune, const TuneTrack *track, bool is_loop,
                            Warnings *warnings)
{
    Error error;
    OpenTrack source = {.gain = panned(track->volume, track->pan)};
    source.stream = track->path ? tune_open_track(tune, track, is_loop, &error) : NULL;
    if (track->path && !source.stream) {
        warnings_add(warnings, "%s", error.text);
    }
    return source;
}

static void open_layers(TunePlayer *player, const Tune *tune, Mood mood, bool starts_anywhere,
                        Warnings *warnings)
{
    for (int i = 0; i < tune->layer_count; i++) {
        Layer layer = {.source = open_track(tune, &tune->layers[i].track, true, warnings),
                       .rule = tune->layers[i],
                       .start = llround(tune->layers[i].start * SOUND_RATE)};
        if (!layer.source.stream) {
            continue;
        }
        layer.is_wanted = layer.is_in = tune_layer_suits(&layer.rule, mood);
        layer.level = layer.is_in ? 1 : 0;
        int64_t length = sound_stream_length(layer.source.stream);
        if (tune->tempo > 0 && length > player->length) {
            player->length = length;
        }
        player->layers[player->layer_count++] = layer;
    }
    if (tune->tempo <= 0 && starts_anywhere) {
        player->clock = rng_next(&player->rng);
    }
}

static void start_shot(Shot *shot, int64_t start)
{
    shot->start = start;
    shot->end = start + sound_stream_length(shot->source.stream);
}

static void plan_call(TunePlayer *player, int index)
{
    const TuneCall *rule = &player->call_rules[index];
    int gap = 100 + rng_range(&player->rng, -CALL_GAP_VARIATION, CALL_GAP_VARIATION);
    int strength = rng_range(&player->rng, FAINTEST_CALL, 100);
    int side = rng_range(&player->rng, -WIDEST_CALL_PAN, WIDEST_CALL_PAN);
    double pan = rule->track.pan + (1 - fabs(rule->track.pan)) * side / 100;
    player->calls[index].source.gain = panned(rule->track.volume * strength / 100, pan);
    start_shot(&player->calls[index],
               player->clock + llround(rule->mean_gap * SOUND_RATE * gap / 100));
}

TunePlayer *tune_player_create(const Tune *tune, Mood mood, uint64_t seed, Warnings *warnings)
{
    TunePlayer *player = memory_allocate(1, sizeof *player);
    player->rng.state = seed;
    player->duck = 1;
    open_layers(player, tune, mood, seed != 0, warnings);
    if (player->length > 0) {
        player->beat = 60 * SOUND_RATE / tune->tempo;
        player->bar_beats = tune->bar_beats;
        player->first_beat = fmod(tune->first_beat * SOUND_RATE, player->beat * tune->bar_beats);
    }

    for (int i = 0; i < STING_COUNT; i++) {
        player->stings[i].source = open_track(tune, &tune->stings[i].track, false, warnings);
        player->sting_rules[i] = tune->stings[i];
    }
    for (int i = 0; i < tune->call_count; i++) {
        OpenTrack source = open_track(tune, &tune->calls[i].track, false, warnings);
        if (source.stream) {
            player->calls[player->call_count].source = source;
            player->call_rules[player->call_count] = tune->calls[i];
            plan_call(player, player->call_count++);
        }
    }
    return player;
}

void tune_player_destroy(TunePlayer *player)
{
    if (!player) {
        return;
    }
    for (int i = 0; i < player->layer_count; i++) {
        sound_stream_close(player->layers[i].source.stream);
    }
    for (int i = 0; i < STING_COUNT; i++) {
        sound_stream_close(player->stings[i].source.stream);
    }
    for (int i = 0; i < player->call_count; i++) {
        sound_stream_close(player->calls[i].source.stream);
    }
    free(player);
}

// The first frame, from `from` on, that is a whole number of `beats` after the first beat. Beats
// are counted afresh each time round, so they cannot drift from a file that is not quite in time.
static int64_t next_line(const TunePlayer *player, int64_t from, int beats)
{
    if (player->length == 0) {
        return from;
    }
    double step = player->beat * beats;
    int64_t place = from % player->length;
    double count = ceil(((double)place - player->first_beat) / step);
    int64_t line = llround(player->first_beat + count * step);
    if (line >= player->length) {
        line = player->length + llround(fmod(player->first_beat, step));
    }
    return from - place + line;
}

static int64_t next_beat(const TunePlayer *player)
{
    return next_line(player, player->clock + ENTRY_FRAMES, 1);
}

void tune_player_set_mood(TunePlayer *player, Mood mood)
{
    for (int i = 0; i < player->layer_count; i++) {
        Layer *layer = &player->layers[i];
        if (tune_layer_suits(&layer->rule, mood) != layer->is_wanted) {
            layer->is_wanted = !layer->is_wanted;
            layer->change_at = layer->is_wanted
                                   ? next_beat(player) - ENTRY_FRAMES
                                   : next_line(player, player->clock, player->bar_beats);
        }
    }
}

bool tune_player_sting(TunePlayer *player, Sting sting)
{
    Shot *shot = &player->stings[sting];
    if (shot->source.stream && player->clock >= shot->end) {
        start_shot(shot, player->sting_rules[sting].is_on_beat ? next_beat(player) : player->clock);
    }
    return shot->source.stream != NULL;
}

static float approach(float value, float goal, float rise, float fall)
{
    float moved = value < goal ? value + rise : value - fall;
    return (moved < goal) == (value < goal) ? moved : goal;
}

static void read_layer(const TunePlayer *player, const Layer *layer, Stereo *frames, int count)
{
    for (int done = 0; done < count;) {
        int64_t place = player->clock + done;
        int run = count - done;
        if (player->length > 0) {
            place %= player->length;
            run = player->length - place < run ? (int)(player->length - place) : run;
        }
        sound_stream_read(layer->source.stream, layer->start + place, frames + done, run);
        done += run;
    }
}

// One that goes out plays the bar's first beat, and dies away over it.
static void mix_layer(const TunePlayer *player, Layer *layer, Stereo *frames, int count)
{
    bool changes = layer->is_in != layer->is_wanted && layer->change_at < player->clock + count;
    if (layer->level <= 0 && !layer->is_in && !changes) {
        return;
    }
    float rise = player->length > 0 ? 1.0F / ENTRY_FRAMES : 1.0F / FREE_FADE_FRAMES;
    float fall = player->length > 0 ? (float)(1 / player->beat) : rise;

    Stereo heard[SOUND_BLOCK_FRAMES];
    read_layer(player, layer, heard, count);
    for (int i = 0; i < count; i++) {
        if (changes && player->clock + i >= layer->change_at) {
            layer->is_in = layer->is_wanted;
        }
        layer->level = approach(layer->level, layer->is_in ? 1 : 0, rise, fall);
        frames[i].left += heard[i].left * layer->level * layer->source.gain.left;
        frames[i].right += heard[i].right * layer->level * layer->source.gain.right;
    }
}

static void duck_under_stings(TunePlayer *player, Stereo *frames, int count)
{
    float goal = 1;
    for (int i = 0; i < STING_COUNT; i++) {
        const Shot *shot = &player->stings[i];
        if (player->clock >= shot->start && player->clock < shot->end - RECOVERY_FRAMES) {
            goal = fminf(goal, (float)player->sting_rules[i].under);
        }
    }
    for (int i = 0; i < count; i++) {
        player->duck = approach(player->duck, goal, 1.0F / RECOVERY_FRAMES, 1.0F / DUCK_FRAMES);
        frames[i].left *= player->duck;
        frames[i].right *= player->duck;
    }
}

static void mix_shot(const Shot *shot, int64_t clock, Stereo *frames, int count)
{
    if (clock >= shot->end || clock + count <= shot->start) {
        return;
    }
    int wait = shot->start > clock ? (int)(shot->start - clock) : 0;
    Stereo heard[SOUND_BLOCK_FRAMES];
    sound_stream_read(shot->source.stream, clock + wait - shot->start, heard, count - wait);
    for (int i = wait; i < count; i++) {
        frames[i].left += heard[i - wait].left * shot->source.gain.left;
        frames[i].right += heard[i - wait].right * shot->source.gain.right;
    }
}

void tune_player_mix(TunePlayer *player, Stereo *frames, int count)
{
    memset(frames, 0, (size_t)count * sizeof *frames);
    for (int i = 0; i < player->layer_count; i++) {
        mix_layer(player, &player->layers[i], frames, count);
    }
    duck_under_stings(player, frames, count);
    for (int i = 0; i < STING_COUNT; i++) {
        mix_shot(&player->stings[i], player->clock, frames, count);
    }
    for (int i = 0; i < player->call_count; i++) {
        if (player->clock >= player->calls[i].end) {
            plan_call(player, i);
        }
        mix_shot(&player->calls[i], player->clock, frames, count);
    }
    player->clock += count;
}
