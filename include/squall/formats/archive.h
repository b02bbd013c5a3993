// A .squall file, which is a zip of a pack's folder.
#pragma once

#include "squall/base/files.h"

enum {
    ARCHIVE_FILE_LIMIT = 4096,           // entries, folders among them
    ARCHIVE_SIZE_LIMIT = 256 * MEBIBYTE, // of the zip, and of all that it unpacks to
    ARCHIVE_DEPTH_LIMIT = 16,            // folders
};

typedef struct {
    const char *name; // from the pack's top
    FileData data;
} ArchiveFile;

// A zip of the files in their order, with no dates, owners or permissions, so that the same files
// give the same bytes. Release `zip->bytes` with free().
bool archive_make(const ArchiveFile *files, int count, FileData *zip, Error *error);

// Unpacks a zip that may be a stranger's into an empty folder, with its pack.json at the top.
// Dotfiles, and what desktops leave in folders, are passed over. Every name is judged before
// anything is written, but a failure may leave files in the folder. The error names the zip.
bool archive_unpack(const char *path, const char *folder, Error *error);
