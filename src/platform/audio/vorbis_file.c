#include "vorbis_file.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/fixed.h"
#include "squall/base/language.h"

enum {
    SCAN_BYTES = 16 * 1024,
    LOWEST_RATE = 1000, // frames a second
    HIGHEST_RATE = 384000,
    SHORTEST_MS = 20,  // a shorter loop would be all seeking
    MOST_PIECES = 64,  // of a file that was made by joining others
    LOUDEST_SAMPLE = 4 // a well-formed file can still decode to any number at all
};

// Which ear each channel is for, by how many there are, in Vorbis's order. '-' is the subwoofer.
static const char *const ears[] = {"",      "C",      "LR",      "LCR",     "LRLR",
                                   "LCRLR", "LCRLR-", "LCRLRC-", "LCRLRLR-"};

static size_t read_bytes(void *bytes, size_t size, size_t count, void *file)
{
    return fread(bytes, size, count, file);
}

static int seek_bytes(void *file, ogg_int64_t offset, int from)
{
    return fseek(file, (long)offset, from);
}

static int close_bytes(void *file)
{
    return fclose(file);
}

static long tell_bytes(void *file)
{
    return ftell(file);
}

typedef struct {
    long position; // bytes
    int pieces;
    bool is_in_piece; // tags may come before or after a piece, but not inside it
} Scan;

static bool take_pages(Scan *scan, ogg_sync_state *sync, Error *error)
{
    static const char opus_mark[] = "OpusHead";
    ogg_page page;
    for (long taken; (taken = ogg_sync_pageseek(sync, &page)) != 0;) {
        if (taken < 0 && scan->is_in_piece) {
            return error_set(error, "is damaged near byte %ld", scan->position);
        }
        scan->position += taken < 0 ? -taken : taken;
        if (taken < 0) {
            continue;
        }
        if (ogg_page_bos(&page) && page.body_len >= (long)strlen(opus_mark) &&
            memcmp(page.body, opus_mark, strlen(opus_mark)) == 0) {
            return error_set(error, "is Ogg Opus; save it as Ogg Vorbis");
        }
        scan->pieces += ogg_page_bos(&page) != 0;
        scan->is_in_piece = !ogg_page_eos(&page);
    }
    return true;
}

// Each page has a checksum, so this finds damage far sooner than decoding would.
static bool check_pages(FILE *bytes, int64_t size, Error *error)
{
    if (size > FILE_SIZE_LIMIT) {
        return error_set(error, "is larger than the limit of %d MiB", FILE_SIZE_LIMIT / MEBIBYTE);
    }
    Scan scan = {0};
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    bool is_sound = true;
    for (size_t count = 1; is_sound && count > 0;) {
        count = fread(ogg_sync_buffer(&sync, SCAN_BYTES), 1, SCAN_BYTES, bytes);
        ogg_sync_wrote(&sync, (long)count);
        is_sound = take_pages(&scan, &sync, error);
    }
    ogg_sync_clear(&sync);

    if (!is_sound) {
        return false;
    }
    if (scan.pieces == 0) {
        return error_set(error, size ? TR_NOOP("is not an Ogg Vorbis file") : TR_NOOP("is empty"));
    }
    if (scan.is_in_piece && scan.position < size) {
        return error_set(error, "is cut short after byte %ld", scan.position);
    }
    if (scan.pieces > MOST_PIECES) {
        return error_set(error, "is joined from %d pieces, and the limit is %d", scan.pieces,
                         MOST_PIECES);
    }
    return fseek(bytes, 0, SEEK_SET) == 0 || error_set(error, "cannot be read");
}

static bool measure(VorbisFile *file, Error *error)
{
    long rate = ov_info(&file->decoder, 0)->rate;
    if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
        return error_set(error, "has %ld samples a second, and must have from %d to %d", rate,
                         LOWEST_RATE, HIGHEST_RATE);
    }
    for (int piece = 1; piece < ov_streams(&file->decoder); piece++) {
        if (ov_info(&file->decoder, piece)->rate != rate) {
            return error_set(error, "is joined from pieces with different sample rates");
        }
    }
    file->rate = (int)rate;
    file->length = ov_pcm_total(&file->decoder, -1);
    if (file->length > INT32_MAX) {
        return error_set(error, "claims a length that it cannot hold");
    }
    return file->length >= rate * SHORTEST_MS / 1000 ||
           error_set(error, "holds less than %d ms of sound", SHORTEST_MS);
}

bool vorbis_file_open(VorbisFile *file, const char *path, Error *error)
{
    const ov_callbacks callbacks = {read_bytes, seek_bytes, close_bytes, tell_bytes};
    int64_t size = 0;
    FILE *bytes = file_open(path, &size, error);
    if (!bytes) {
        return false;
    }
    *file = (VorbisFile){0};
    if (!check_pages(bytes, size, error) ||
        (ov_open_callbacks(bytes, &file->decoder, NULL, 0, callbacks) != 0 &&
         !error_set(error, "is an Ogg file, but holds no Vorbis sound that can be read"))) {
        fclose(bytes);
        return false;
    }
    if (!measure(file, error)) {
        vorbis_file_close(file);
        return false;
    }
    return true;
}

void vorbis_file_close(VorbisFile *file)
{
    ov_clear(&file->decoder);
}

static char ear_of(int channel, int channels)
{
    return channels < COUNT_OF(ears) ? ears[channels][channel] : "LR"[channel % 2];
}

static bool reaches_ear(char ear, char side)
{
    return ear == side || ear == 'C';
}

// Adds to silent frames. Each ear has the mean of its channels, so that nothing gets louder.
static void mix_down(float *const *samples, int channels, Stereo *frames, int count)
{
    int sharers = 0;
    for (int channel = 0; channel < channels; channel++) {
        sharers += reaches_ear(ear_of(channel, channels), 'L');
    }
    float share = 1.0F / (float)int_max(sharers, 1);
    for (int channel = 0; channel < channels; channel++) {
        float left = reaches_ear(ear_of(channel, channels), 'L') ? share : 0;
        float right = reaches_ear(ear_of(channel, channels), 'R') ? share : 0;
        for (int i = 0; i < count; i++) {
            float sample = fabsf(samples[channel][i]) <= LOUDEST_SAMPLE ? samples[channel][i] : 0;
            frames[i].left += left * sample;
            frames[i].right += right * sample;
        }
    }
}

void vorbis_file_read(VorbisFile *file, int64_t first, Stereo *frames, int count)
{
    OggVorbis_File *decoder = &file->decoder;
    memset(frames, 0, (size_t)count * sizeof *frames);
    if (!file->has_failed && ov_pcm_tell(decoder) != first) {
        file->has_failed = ov_pcm_seek(decoder, first) != 0;
    }
    for (int done = 0; done < count && !file->has_failed;) {
        float **samples = NULL;
        int piece = 0;
        long decoded = ov_read_float(decoder, &samples, count - done, &piece);
        if (decoded == 0) {
            return; // it ends a little before it said that it would
        }
        file->has_failed = decoded < 0;
        if (decoded > 0) {
            mix_down(samples, ov_info(decoder, piece)->channels, frames + done, (int)decoded);
            done += (int)decoded;
        }
    }
}
