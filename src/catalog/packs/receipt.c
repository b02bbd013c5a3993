#include "receipt.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/text.h"

enum {
    RECEIPT_FORMAT = 1
};

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text) + 1);
}

static void hash_contents(const char *folder, char text[HASH_TEXT_SIZE])
{
    uint64_t hash = HASH_START;
    Listing files = listing_read_tree(folder);
    for (int i = 0; i < files.count; i++) {
        char path[FILE_PATH_SIZE];
        FileData data = {0};
        Error ignored;
        path_join(path, folder, files.names[i]);
        hash = hash_text(hash, files.names[i]);
        if (file_read(path, &data, &ignored)) {
            hash = hash_bytes(hash, data.bytes, data.size);
        }
        free(data.bytes);
    }
    listing_free(&files);
    hash_format(hash, text);
}

// Two people may well choose one id. Where there is no author, the title must tell them apart.
Receipt receipt_make(const Pack *pack)
{
    Receipt receipt;
    char id[PACK_PATH_SIZE];
    pack_fold_case(pack->id, id);
    uint64_t identity = hash_text(hash_text(HASH_START, id), pack->author);
    hash_format(pack->author[0] ? identity : hash_text(identity, pack->title), receipt.identity);
    hash_contents(pack->folder, receipt.contents);
    return receipt;
}

bool receipt_write(const Receipt *receipt, const char *folder, Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, RECEIPT_FILE);
    cJSON *tree = cJSON_CreateObject();
    cJSON_AddNumberToObject(tree, "format", RECEIPT_FORMAT);
    cJSON_AddStringToObject(tree, "identity", receipt->identity);
    cJSON_AddStringToObject(tree, "contents", receipt->contents);
    bool ok = json_write_file(path, FILE_PROFILE, tree, error);
    cJSON_Delete(tree);
    return ok;
}

Receipt receipt_read(const char *folder)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, RECEIPT_FILE);
    Error ignored;
    cJSON *tree = json_read_file(path, &ignored);
    Receipt receipt = {"", ""};
    if (json_number(tree, "format") == RECEIPT_FORMAT) {
        text_copy(receipt.identity, sizeof receipt.identity, json_text(tree, "identity"));
        text_copy(receipt.contents, sizeof receipt.contents, json_text(tree, "contents"));
    }
    cJSON_Delete(tree);
    return receipt;
}

bool receipt_holds(const char *folder)
{
    char contents[HASH_TEXT_SIZE];
    hash_contents(folder, contents);
    return strcmp(receipt_read(folder).contents, contents) == 0;
}
