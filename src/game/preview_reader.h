// The worker that reads previews.
#pragma once

#include "squall/game/previews.h"
#include "squall/platform/worker.h"

Worker *preview_reader_create(const Paths *paths);

void preview_reader_ask(Worker *reader, const char *path, PreviewDetail detail);

// False until the preview is read. The caller then destroys its textures.
bool preview_reader_collect(Worker *reader, FilePreview *preview);
