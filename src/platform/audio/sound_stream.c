// A frame that is heard is a weighted sum of the file's frames round that moment: a windowed sinc,
// whose weights are tabled for each of many places between two frames.
#include "squall/platform/sound_stream.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/memory.h"
#include "vorbis_file.h"

enum {
    SINC_REACH = 8,    // frames to either side, at the lower of the two rates
    MOST_PHASES = 441, // enough for every usual rate to be exact
    SEAM_FRAMES = 128, // of the file
    // The decoder's tables are out of the cache each time that it starts, so it does much at once.
    READ_AHEAD = 4096, // frames
};

struct SoundStream {
    VorbisFile file;
    bool is_loop;
    Stereo seam_step; // by which its start misses its end

    int taps, phases;
    Stereo *weights; // `taps` for each phase, the same in both ears

    // The file's frames from `window_first`, counted on through the repeats of a loop.
    Stereo *window;
    int64_t window_first;
    int window_count;
};

static int greatest_common_divisor(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

// How many of the file's frames come before the one that a phase is measured from.
static int taps_before(const SoundStream *stream)
{
    return (stream->taps - 1) / 2;
}

static void make_weights(SoundStream *stream)
{
    int rate = stream->file.rate;
    double stretch = fmax(1, (double)rate / SOUND_RATE);
    stream->taps = rate == SOUND_RATE ? 1 : 2 * (int)ceil(SINC_REACH * stretch);
    stream->phases = int_min(SOUND_RATE / greatest_common_divisor(rate, SOUND_RATE), MOST_PHASES);
    stream->weights =
        memory_allocate((size_t)stream->taps * (size_t)stream->phases, sizeof(Stereo));

    Stereo *weight = stream->weights;
    for (int phase = 0; phase < stream->phases; phase++) {
        for (int tap = 0; tap < stream->taps; tap++) {
            double frames = tap - taps_before(stream) - (double)phase / stream->phases;
            double angle = PI * frames / stretch;
            double hann = fabs(angle) < PI * SINC_REACH ? (1 + cos(angle / SINC_REACH)) / 2 : 0;
            float share = (float)((angle == 0 ? 1 : sin(angle) / angle) * hann / stretch);
            *weight++ = (Stereo){share, share};
        }
    }
}

static float beyond(float step, float usual)
{
    return step - fmaxf(-usual, fminf(step, usual));
}

// The codec errs differently at a file's two ends, so even a perfect loop may tick. Only as much of
// the step is blamed on that as is larger than any near it.
static void measure_seam(SoundStream *stream)
{
    Stereo frames[2 * SEAM_FRAMES];
    vorbis_file_read(&stream->file, stream->file.length - SEAM_FRAMES, frames, SEAM_FRAMES);
    vorbis_file_read(&stream->file, 0, frames + SEAM_FRAMES, SEAM_FRAMES);
    Stereo usual = {0, 0}, seam = {0, 0};
    for (int i = 1; i < COUNT_OF(frames); i++) {
        Stereo step = {frames[i].left - frames[i - 1].left, frames[i].right - frames[i - 1].right};
        if (i == SEAM_FRAMES) {
            seam = step;
        } else {
            usual = (Stereo){fmaxf(usual.left, fabsf(step.left)),
                             fmaxf(usual.right, fabsf(step.right))};
        }
    }
    stream->seam_step = (Stereo){beyond(seam.left, usual.left), beyond(seam.right, usual.right)};
}

// Leans the file's last frames towards its first. `place` is that of frames[0].
static void mend_seam(const SoundStream *stream, int64_t place, Stereo *frames, int count)
{
    int64_t into_seam = place - (stream->file.length - SEAM_FRAMES);
    for (int64_t i = into_seam < 0 ? -into_seam : 0; i < count; i++) {
        float share = (float)(into_seam + i + 1) / SEAM_FRAMES;
        frames[i].left += share * stream->seam_step.left;
        frames[i].right += share * stream->seam_step.right;
    }
}

SoundStream *sound_stream_open(const char *path, bool is_loop, Error *error)
{
    SoundStream *stream = memory_allocate(1, sizeof *stream);
    if (!vorbis_file_open(&stream->file, path, error)) {
        error_locate(error, "%s", path);
        free(stream);
        return NULL;
    }
    stream->is_loop = is_loop;
    if (is_loop && stream->file.length >= SEAM_FRAMES) {
        measure_seam(stream);
    }
    make_weights(stream);
    int span = SOUND_BLOCK_FRAMES * stream->file.rate / SOUND_RATE + 1 + stream->taps;
    stream->window = memory_allocate((size_t)span + READ_AHEAD, sizeof(Stereo));
    return stream;
}

void sound_stream_close(SoundStream *stream)
{
    if (stream) {
        vorbis_file_close(&stream->file);
        free(stream->weights);
        free(stream->window);
        free(stream);
    }
}

int64_t sound_stream_length(const SoundStream *stream)
{
    return (stream->file.length * SOUND_RATE + stream->file.rate / 2) / stream->file.rate;
}

// `first` may lie before the file's start or after its end.
static void fetch(SoundStream *stream, int64_t first, Stereo *frames, int count)
{
    int64_t length = stream->file.length;
    while (count > 0) {
        int64_t place = (first % length + length) % length;
        int run = length - place < count ? (int)(length - place) : count;
        if (stream->is_loop || place == first) {
            vorbis_file_read(&stream->file, place, frames, run);
            mend_seam(stream, place, frames, run);
        } else {
            memset(frames, 0, (size_t)run * sizeof *frames);
        }
        first += run;
        frames += run;
        count -= run;
    }
}

// Returns the file's frames from `first` on. It keeps whatever the window already holds of them, so
// that the decoder goes straight on.
static const Stereo *look_through_window(SoundStream *stream, int64_t first, int count)
{
    int64_t shift = first - stream->window_first;
    int kept = shift >= 0 && shift < stream->window_count ? stream->window_count - (int)shift : 0;
    if (kept >= count) {
        return stream->window + shift;
    }
    if (kept > 0) {
        memmove(stream->window, stream->window + shift, (size_t)kept * sizeof(Stereo));
    }
    stream->window_first = first;
    stream->window_count = count + READ_AHEAD;
    fetch(stream, first + kept, stream->window + kept, stream->window_count - kept);
    return stream->window;
}

// Two frames at a time, since each sum must wait for the one before.
static inline Stereo weighted_sum(const Stereo *frames, const Stereo *weights, int count)
{
    typedef float TwoFrames __attribute__((vector_size(2 * sizeof(Stereo))));
    TwoFrames sums = {0};
    int i = 0;
    for (; i + 2 <= count; i += 2) {
        TwoFrames pair;
        TwoFrames shares;
        memcpy(&pair, frames + i, sizeof pair);
        memcpy(&shares, weights + i, sizeof shares);
        sums += pair * shares;
    }
    Stereo sum = {sums[0] + sums[2], sums[1] + sums[3]};
    if (i < count) {
        sum.left += frames[i].left * weights[i].left;
        sum.right += frames[i].right * weights[i].right;
    }
    return sum;
}

void sound_stream_read(SoundStream *stream, int64_t first, Stereo *frames, int count)
{
    assert(first >= 0 && count > 0 && count <= SOUND_BLOCK_FRAMES);
    int rate = stream->file.rate;
    int taps = stream->taps;

    // Places in the window, in 1/SOUND_RATE of the file's frames.
    int place = (int)(first * rate % SOUND_RATE);
    int last_place = place + (count - 1) * rate;
    const Stereo *window = look_through_window(
        stream, first * rate / SOUND_RATE - taps_before(stream), last_place / SOUND_RATE + taps);

    for (int i = 0; i < count; i++, place += rate) {
        ptrdiff_t phase = place % SOUND_RATE * stream->phases / SOUND_RATE;
        frames[i] = weighted_sum(window + place / SOUND_RATE, stream->weights + phase * taps, taps);
    }
}
