/* SPDX-License-Identifier: MIT */
#include "play/origin.h"

#include "platform.h"
#include "streams.h"

#include <stdlib.h>

static const uint64_t empty_hash = UINT64_C(0xCBF29CE484222325);

/* FNV-1a. */
static int add_to_hash(void *context, const void *bytes, size_t size)
{
    uint64_t *hash = context;
    for (size_t i = 0; i < size; i++)
        *hash = (*hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
    return 1;
}

/* Returns false unless it is a plain file that can be read. */
static bool hash_file(const char *path, uint64_t *hash)
{
    FILE *file = kind_of_path(path) == PATH_PLAIN_FILE ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    *hash = empty_hash;
    while (!feof(file) && !ferror(file)) {
        char block[BUFSIZ];
        add_to_hash(hash, block, fread(block, 1, sizeof block, file));
    }
    bool whole = !ferror(file);
    fclose(file);
    return whole;
}

void remember_file(game_origin *origin, const char *path)
{
    uint64_t hash;
    if (!hash_file(path, &hash))
        return;
    uint64_t *files = realloc(origin->files, (origin->file_count + 1) * sizeof *files);
    if (!files)
        fail("out of memory");
    origin->files = files;
    files[origin->file_count++] = hash;
}

bool is_known_file(const game_origin *origin, const char *path)
{
    uint64_t hash;
    if (!hash_file(path, &hash))
        return false;
    for (size_t i = 0; i < origin->file_count; i++)
        if (origin->files[i] == hash)
            return true;
    return hash == empty_hash; /* an empty file has nothing to lose */
}

static uint64_t hash_game(const game_tree *tree)
{
    uint64_t hash = empty_hash;
    amz_record *record = record_to_save(tree);
    amz_record_write(record, AMZ_FORMAT_PGN, add_to_hash, &hash, NULL);
    amz_record_free(record);
    return hash;
}

void mark_as_saved(game_origin *origin, const game_tree *tree)
{
    origin->saved_game = hash_game(tree);
}

bool has_unsaved_moves(const game_origin *origin, const game_tree *tree)
{
    return hash_game(tree) != origin->saved_game;
}

void forget_origin(game_origin *origin)
{
    free(origin->path);
    free(origin->files);
    *origin = (game_origin){0};
}
