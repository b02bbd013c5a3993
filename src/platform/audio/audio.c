#include "squall/platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "deck.h"
#include "squall/base/fixed.h"
#include "squall/base/memory.h"
#include "squall/base/terminal.h"
#include "squall/base/text.h"
#include "squall/platform/host.h"

enum {
    BUFFER_FRAMES = 512,       // 12 ms
    PAGE_BUFFER_FRAMES = 1024, // a page mixes between frames, so it needs more than one's worth
    CHANNELS = 16,
    MUSIC_FADE_FRAMES = SOUND_RATE * 4 / 10,
    AMBIENCE_FADE_FRAMES = SOUND_RATE * 9 / 10,
    LIMITER_RECOVERY_FRAMES = SOUND_RATE / 2, // from silence to full
    NAME_SIZE = 48,
    FULL_SCALE = 32767,

    // SDL2_mixer clips its sum before the limiter has seen it, so it is given effects this many
    // times too quiet.
    HEADROOM = 4,
};

static const float music_gain = 0.55F;
static const float effects_gain = 0.7F;
static const float ceiling = 0.94F; // of full scale

typedef struct {
    int16_t left, right;
} Frame;

// A decoded file, in mono. One that could not be read has no samples, and is not tried again.
typedef struct {
    char name[NAME_SIZE];
    int16_t *samples;
    int length;
} Recording;

struct Audio {
    bool has_device;
    char assets[FILE_PATH_SIZE];
    Volumes volumes;

    Recording *effects;
    int effect_count, effect_capacity;

    // The mixer cannot change pitch, so each channel plays its own copy of a recording.
    Mix_Chunk chunks[CHANNELS];

    Mood mood;

    // The device's thread, if it has one, shares these.
    SDL_mutex *lock;
    bool paused;
    Deck decks[AUDIO_PART_COUNT];
    float limit; // the share of the mix that the limiter lets through
};

typedef void AlsaReporter(const char *file, int line, const char *function, int code,
                          const char *format, ...);

static void ignore_alsa_report(const char *file, int line, const char *function, int code,
                               const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

// With no sound card, ALSA would print a screenful of its own internals. Returns the library, which
// must stay loaded for this to last; NULL if there is none.
static void *hush_alsa(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *address = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (address) {
        int (*set_reporter)(AlsaReporter *) = NULL;
        memcpy(&set_reporter, &address, sizeof address);
        set_reporter(ignore_alsa_report);
    }
    return alsa;
}

static bool open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    // With no changes allowed, SDL converts for a device that wants another format.
    int frames = host_is_page() ? PAGE_BUFFER_FRAMES : BUFFER_FRAMES;
    if (Mix_OpenAudioDevice(SOUND_RATE, AUDIO_S16SYS, 2, frames, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

// It turns the whole mix down at once, just as far as a peak needs, and then slowly up again.
static Frame limited(Audio *audio, Stereo sound)
{
    float peak = SDL_max(fabsf(sound.left), fabsf(sound.right));
    audio->limit = SDL_min(audio->limit + 1.0F / LIMITER_RECOVERY_FRAMES, 1);
    if (peak * audio->limit > ceiling) {
        audio->limit = ceiling / peak;
    }
    float scale = audio->limit * FULL_SCALE;
    return (Frame){(int16_t)(sound.left * scale), (int16_t)(sound.right * scale)};
}

static void finish_block(Audio *audio, Frame *frames, int count)
{
    const float scale = (float)HEADROOM / FULL_SCALE;
    Stereo sum[SOUND_BLOCK_FRAMES];
    for (int i = 0; i < count; i++) {
        sum[i] = (Stereo){(float)frames[i].left * scale, (float)frames[i].right * scale};
    }
    for (int part = 0; part < AUDIO_PART_COUNT && !audio->paused; part++) {
        deck_mix(&audio->decks[part], sum, count);
    }
    for (int i = 0; i < count; i++) {
        frames[i] = limited(audio, sum[i]);
    }
}

// SDL2_mixer calls this with the effects, each time that the device wants more.
static void finish_mix(void *context, Uint8 *bytes, int size)
{
    Audio *audio = context;
    int count = size / (int)sizeof(Frame);
    SDL_LockMutex(audio->lock);
    for (int done = 0; done < count; done += SOUND_BLOCK_FRAMES) {
        finish_block(audio, (Frame *)bytes + done, int_min(count - done, SOUND_BLOCK_FRAMES));
    }
    SDL_UnlockMutex(audio->lock);
}

Audio *audio_open(const char *assets)
{
    Audio *audio = memory_allocate(1, sizeof *audio);
    text_copy(audio->assets, sizeof audio->assets, assets);

    void *alsa = hush_alsa();
    audio->has_device = open_device();
    SDL_UnloadObject(alsa);
    if (!audio->has_device) {
        return audio;
    }

    Mix_AllocateChannels(CHANNELS);
    Mix_GroupChannels(0, CHANNELS - 1, 0);
    audio->lock = SDL_CreateMutex();
    audio->limit = 1;
    audio->decks[AUDIO_MUSIC] = (Deck){.fade_frames = MUSIC_FADE_FRAMES};
    audio->decks[AUDIO_AMBIENCE] = (Deck){.fade_frames = AMBIENCE_FADE_FRAMES, .overlaps = true};
    audio_set_volumes(audio, (Volumes){VOLUME_FULL, VOLUME_FULL, VOLUME_FULL});
    Mix_SetPostMix(finish_mix, audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio) {
        return;
    }

    if (audio->has_device) {
        Mix_HaltChannel(-1);
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_DestroyMutex(audio->lock);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    for (int part = 0; part < AUDIO_PART_COUNT; part++) {
        deck_free(&audio->decks[part]);
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        free(audio->chunks[channel].abuf);
    }
    for (int i = 0; i < audio->effect_count; i++) {
        free(audio->effects[i].samples);
    }
    free(audio->effects);
    free(audio);
}

bool audio_has_device(const Audio *audio)
{
    return audio->has_device;
}

// Ears hear in ratios, so a slider feels even when the gain rises faster than it does.
static float slider_gain(int master, int part)
{
    float share = (float)(int_clamp(master, 0, VOLUME_FULL) * int_clamp(part, 0, VOLUME_FULL)) /
                  (VOLUME_FULL * VOLUME_FULL);
    return share * sqrtf(share);
}

static float effects_volume(const Audio *audio)
{
    return effects_gain * slider_gain(audio->volumes.master, audio->volumes.effects);
}

void audio_set_volumes(Audio *audio, Volumes volumes)
{
    audio->volumes = volumes;
    if (!audio->has_device) {
        return;
    }

    Mix_Volume(-1, (int)ceilf(effects_volume(audio) * MIX_MAX_VOLUME));
    SDL_LockMutex(audio->lock);
    audio->decks[AUDIO_MUSIC].gain = music_gain * slider_gain(volumes.master, volumes.music);
    audio->decks[AUDIO_AMBIENCE].gain = effects_volume(audio);
    SDL_UnlockMutex(audio->lock);
}

static Recording read_recording(const char *path, const char *name)
{
    Recording recording = {0};
    text_copy(recording.name, sizeof recording.name, name);

    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    Mix_Chunk *chunk = file ? Mix_LoadWAV_RW(file, 1) : NULL;
    if (!chunk) {
        terminal_print(stderr, "warning: %s: cannot be played: %s", path, Mix_GetError());
        return recording;
    }

    const Frame *frames = (const Frame *)chunk->abuf;
    recording.length = (int)(chunk->alen / sizeof(Frame));
    recording.samples = memory_allocate((size_t)recording.length + 1, sizeof(int16_t));
    for (int i = 0; i < recording.length; i++) {
        recording.samples[i] = (int16_t)((frames[i].left + frames[i].right) / 2);
    }

    Mix_FreeChunk(chunk);
    return recording;
}

// NULL while its file is still on its way.
static const Recording *find_effect(Audio *audio, const char *name)
{
    for (int i = 0; i < audio->effect_count; i++) {
        if (strcmp(audio->effects[i].name, name) == 0) {
            return &audio->effects[i];
        }
    }

    char path[FILE_PATH_SIZE + 2 * NAME_SIZE];
    snprintf(path, sizeof path, "%s/sounds/%s.ogg", audio->assets, name);
    if (!host_has_file(path)) {
        return NULL;
    }
    audio->effects = memory_grow(audio->effects, &audio->effect_capacity, audio->effect_count + 1,
                                 sizeof(Recording));
    audio->effects[audio->effect_count] = read_recording(path, name);
    return &audio->effects[audio->effect_count++];
}

// Stops a channel, and gives it a silent chunk of `length` frames to be filled in.
static Frame *renew_chunk(Audio *audio, int channel, int length)
{
    Mix_HaltChannel(channel);
    free(audio->chunks[channel].abuf);

    Frame *frames = memory_allocate((size_t)length, sizeof(Frame));
    audio->chunks[channel] = (Mix_Chunk){.abuf = (Uint8 *)frames,
                                         .alen = (Uint32)((size_t)length * sizeof(Frame)),
                                         .volume = MIX_MAX_VOLUME};
    return frames;
}

void audio_play(Audio *audio, const char *name, Voice voice)
{
    if (!audio->has_device || audio->paused || effects_volume(audio) <= 0) {
        return;
    }

    const Recording *recording = find_effect(audio, name);
    double pitch = SDL_clamp(voice.pitch, 0.5, 2.0);
    int length = recording ? (int)((recording->length - 1) / pitch) : 0;
    if (length <= 0) {
        return;
    }

    int channel = Mix_GroupAvailable(0);
    if (channel < 0) {
        channel = int_max(Mix_GroupOldest(0), 0);
    }

    float gain = SDL_clamp(voice.gain, 0.0F, 1.0F) / HEADROOM;
    float left = gain * SDL_clamp(1 - voice.pan, 0.0F, 1.0F);
    float right = gain * SDL_clamp(1 + voice.pan, 0.0F, 1.0F);
    Frame *frames = renew_chunk(audio, channel, length);

    for (int i = 0; i < length; i++) {
        double place = i * pitch;
        const int16_t *pair = &recording->samples[(int)place];
        float sample = (float)(pair[0] + (pair[1] - pair[0]) * (place - (int)place));
        frames[i] = (Frame){(int16_t)(sample * left), (int16_t)(sample * right)};
    }
    Mix_PlayChannel(channel, &audio->chunks[channel], 0);
}

// Files are opened and closed outside the lock, so that the device never waits for them.
void audio_set_tune(Audio *audio, AudioPart part, const Tune *tune, Warnings *warnings)
{
    if (!audio->has_device) {
        return;
    }

    Deck *deck = &audio->decks[part];
    uint64_t identity = tune_identity(tune);
    SDL_LockMutex(audio->lock);
    bool goes_on = deck_resume(deck, identity);
    if (goes_on && deck->playing.player) {
        tune_player_set_mood(deck->playing.player, audio->mood);
    }
    SDL_UnlockMutex(audio->lock);
    if (goes_on) {
        return;
    }

    uint64_t seed = part == AUDIO_AMBIENCE ? SDL_GetPerformanceCounter() : 0;
    TunePlayer *player = identity ? tune_player_create(tune, audio->mood, seed, warnings) : NULL;
    SDL_LockMutex(audio->lock);
    TunePlayer *dropped = deck_change(deck, player, identity);
    SDL_UnlockMutex(audio->lock);
    tune_player_destroy(dropped);
}

void audio_set_mood(Audio *audio, Mood mood)
{
    if (!audio->has_device || mood == audio->mood) {
        return;
    }

    audio->mood = mood;
    SDL_LockMutex(audio->lock);
    for (int part = 0; part < AUDIO_PART_COUNT; part++) {
        if (audio->decks[part].playing.player) {
            tune_player_set_mood(audio->decks[part].playing.player, mood);
        }
    }
    SDL_UnlockMutex(audio->lock);
}

bool audio_play_sting(Audio *audio, Sting sting)
{
    const Deck *deck = &audio->decks[AUDIO_MUSIC];
    if (!deck->playing.player || deck->gain <= 0) {
        return false;
    }

    SDL_LockMutex(audio->lock);
    bool has_sting = tune_player_sting(deck->playing.player, sting);
    SDL_UnlockMutex(audio->lock);
    return has_sting;
}

void audio_set_paused(Audio *audio, bool paused)
{
    if (!audio->has_device || paused == audio->paused) {
        return;
    }

    SDL_LockMutex(audio->lock);
    audio->paused = paused;
    SDL_UnlockMutex(audio->lock);
    if (paused) {
        Mix_Pause(-1);
    } else {
        Mix_Resume(-1);
    }
}

void audio_update(Audio *audio)
{
    for (int part = 0; part < AUDIO_PART_COUNT; part++) {
        // Only this thread changes the players, so a frame with none to close need not wait.
        if (audio->decks[part].leaving.player) {
            SDL_LockMutex(audio->lock);
            TunePlayer *finished = deck_take_finished(&audio->decks[part]);
            SDL_UnlockMutex(audio->lock);
            tune_player_destroy(finished);
        }
    }
}
