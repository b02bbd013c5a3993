#include "support/tones.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <vorbis/vorbisenc.h>

#include "squall/base/files.h"

typedef struct {
    FILE *file;
    ogg_stream_state pages;
    vorbis_dsp_state dsp;
    vorbis_block block;
} Encoder;

static void write_pages(Encoder *encoder, int (*take)(ogg_stream_state *, ogg_page *))
{
    for (ogg_page page; take(&encoder->pages, &page);) {
        fwrite(page.header, 1, (size_t)page.header_len, encoder->file);
        fwrite(page.body, 1, (size_t)page.body_len, encoder->file);
    }
}

// A count of 0 ends the file.
static void encode(Encoder *encoder, int count)
{
    vorbis_analysis_wrote(&encoder->dsp, count);
    while (vorbis_analysis_blockout(&encoder->dsp, &encoder->block) == 1) {
        vorbis_analysis(&encoder->block, NULL);
        vorbis_bitrate_addblock(&encoder->block);
        for (ogg_packet packet; vorbis_bitrate_flushpacket(&encoder->dsp, &packet);) {
            ogg_stream_packetin(&encoder->pages, &packet);
        }
        write_pages(encoder, ogg_stream_pageout);
    }
}

static void write_headers(Encoder *encoder)
{
    vorbis_comment comment;
    ogg_packet headers[3];
    vorbis_comment_init(&comment);
    vorbis_analysis_headerout(&encoder->dsp, &comment, &headers[0], &headers[1], &headers[2]);
    for (int i = 0; i < 3; i++) {
        ogg_stream_packetin(&encoder->pages, &headers[i]);
    }
    write_pages(encoder, ogg_stream_flush);
    vorbis_comment_clear(&comment);
}

const char *tone_write(Scratch *scratch, const char *name, Tone tone)
{
    const char *path = scratch_write(scratch, name, "");
    int rate = tone.rate ? tone.rate : SOUND_RATE;
    int channels = tone.channels ? tone.channels : 1;
    int length = (int)lround(tone.seconds * rate);

    vorbis_info info;
    vorbis_info_init(&info);
    assert_int_equal(vorbis_encode_init_vbr(&info, channels, rate, 0.8F), 0);
    Encoder encoder = {.file = fopen(path, "wb")};
    assert_non_null(encoder.file);
    vorbis_analysis_init(&encoder.dsp, &info);
    vorbis_block_init(&encoder.dsp, &encoder.block);
    ogg_stream_init(&encoder.pages, rate + channels);
    write_headers(&encoder);

    float **samples = vorbis_analysis_buffer(&encoder.dsp, length);
    for (int channel = 0; channel < channels; channel++) {
        double step = 2 * M_PI * tone.hertz * (channel + 1) / rate;
        for (int i = 0; i < length; i++) {
            samples[channel][i] = (float)(TONE_LEVEL * cos(step * i));
        }
    }
    encode(&encoder, length);
    encode(&encoder, 0);

    ogg_stream_clear(&encoder.pages);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.dsp);
    vorbis_info_clear(&info);
    fclose(encoder.file);
    return path;
}

Stereo tone_level(const Stereo *frames, int count, double hertz)
{
    double sums[4] = {0};
    for (int i = 0; i < count; i++) {
        double angle = 2 * M_PI * hertz * i / SOUND_RATE;
        sums[0] += frames[i].left * cos(angle);
        sums[1] += frames[i].left * sin(angle);
        sums[2] += frames[i].right * cos(angle);
        sums[3] += frames[i].right * sin(angle);
    }
    return (Stereo){(float)(2 * hypot(sums[0], sums[1]) / count),
                    (float)(2 * hypot(sums[2], sums[3]) / count)};
}

Stereo *recording_read(Scratch *scratch, const char *name, int *count)
{
    FileData data;
    Error error;
    assert_true(file_read(scratch_path(scratch, name), &data, &error));
    const int16_t *samples = (const int16_t *)data.bytes;
    *count = (int)(data.size / (2 * sizeof *samples));
    Stereo *frames = arena_allocate(&scratch->arena, (size_t)*count + 1, sizeof *frames);
    for (int i = 0; i < *count; i++, samples += 2) {
        frames[i] = (Stereo){(float)samples[0] / INT16_MAX, (float)samples[1] / INT16_MAX};
    }
    free(data.bytes);
    return frames;
}
