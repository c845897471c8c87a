/* SPDX-License-Identifier: MIT */
#include "solve/solver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    PROOF_BYTES = 16,
    FIRST_TABLE_SIZE = 1 << 10,
    LEAST_TABLE_SIZE = 16,
    BUCKET_SIZE = 4
};

static_assert(sizeof(amzi_stored_proof) == PROOF_BYTES,
              "the size of the table, and so each answer, must be the same on every platform");

static size_t largest_size_within(size_t proofs)
{
    size_t size = LEAST_TABLE_SIZE;
    while (size <= proofs / 2)
        size *= 2;
    return size;
}

bool amzi_proof_table_open(amzi_proof_table *table, size_t bytes)
{
    /* While the table grows, the old one takes half as much again. */
    table->max_size = largest_size_within(bytes / (PROOF_BYTES * 3 / 2));
    table->size = table->max_size < FIRST_TABLE_SIZE ? table->max_size : (size_t)FIRST_TABLE_SIZE;
    table->used = 0;
    table->proofs = (amzi_stored_proof *)calloc(table->size, sizeof(amzi_stored_proof));
    return table->proofs != NULL;
}

void amzi_proof_table_close(amzi_proof_table *table)
{
    free(table->proofs);
}

void amzi_proof_table_open_in(amzi_proof_table *table, void *memory, size_t bytes)
{
    table->size = table->max_size = largest_size_within(bytes / PROOF_BYTES);
    table->used = 0;
    table->proofs = (amzi_stored_proof *)memory;
    memset(memory, 0, table->size * sizeof(amzi_stored_proof));
}

amzi_key80 amzi_key_of(amzi_question question, const amzi_area areas[3])
{
    const unsigned words = 6;
    uint64_t main = question, check = 0;
    AMZI_UNROLL
    for (unsigned i = 0; i < words; i++) {
        uint64_t word = areas[i / 2].half[i % 2];
        main += amzi_mix(word + amzi_key(1 + i));
        check += word * (amzi_key(1 + words + i) | 1);
    }
    amzi_key80 key = {main, (uint16_t)(check >> 48)};
    return key;
}

static amzi_stored_proof *bucket_of(const amzi_proof_table *table, uint64_t key)
{
    return &table->proofs[key * BUCKET_SIZE & (table->size - 1)];
}

AMZI_INLINE amzi_proof load_proof(const amzi_stored_proof *place)
{
    uint32_t bounds = (uint32_t)AMZI_LOAD_RELAXED(&place->bounds);
    uint32_t rest = (uint32_t)AMZI_LOAD_RELAXED(&place->move_and_priority);
    uint64_t lower = (uint32_t)AMZI_LOAD_RELAXED(&place->key_halves[0]) ^ rest;
    uint64_t upper = (uint32_t)AMZI_LOAD_RELAXED(&place->key_halves[1]) ^ bounds;
    amzi_proof proof = {upper << 32 | lower,    (uint16_t)bounds, (int8_t)(bounds >> 16),
                        (int8_t)(bounds >> 24), (uint8_t)rest,    rest >> 8};
    return proof;
}

static void write_proof(amzi_stored_proof *place, amzi_proof proof)
{
    uint32_t bounds =
        proof.check | (uint32_t)(uint8_t)proof.low << 16 | (uint32_t)(uint8_t)proof.high << 24;
    uint32_t rest = proof.priority | proof.move << 8;
    AMZI_STORE_RELAXED(&place->bounds, (int)bounds);
    AMZI_STORE_RELAXED(&place->move_and_priority, (int)rest);
    AMZI_STORE_RELAXED(&place->key_halves[0], (int)((uint32_t)proof.key ^ rest));
    AMZI_STORE_RELAXED(&place->key_halves[1], (int)((uint32_t)(proof.key >> 32) ^ bounds));
}

amzi_proof amzi_find_proof(const amzi_proof_table *table, amzi_key80 key, int low, int high)
{
    const amzi_stored_proof *bucket = bucket_of(table, key.main);
    for (size_t i = 0; i < BUCKET_SIZE; i++) {
        amzi_proof proof = load_proof(&bucket[i]);
        if (proof.key == key.main && proof.check == key.check && proof.priority)
            return proof;
    }
    amzi_proof fresh = {key.main, key.check, (int8_t)low, (int8_t)high, 1, 0};
    return fresh;
}

/* Replaces the proof with the same key, or else the one of lowest priority in the bucket. */
static void place_proof(amzi_proof_table *table, amzi_proof proof)
{
    amzi_stored_proof *bucket = bucket_of(table, proof.key);
    size_t place = 0;
    amzi_proof replaced = load_proof(bucket);
    for (size_t i = 1; i < BUCKET_SIZE && replaced.key != proof.key; i++) {
        amzi_proof other = load_proof(&bucket[i]);
        if (other.key == proof.key || other.priority < replaced.priority) {
            place = i;
            replaced = other;
        }
    }
    if (!replaced.priority)
        table->used++;
    write_proof(&bucket[place], proof);
}

/* Without memory the table just stays as it is. */
static void grow_table(amzi_proof_table *table, size_t size)
{
    amzi_stored_proof *old = table->proofs;
    size_t old_size = table->size;
    amzi_stored_proof *proofs = (amzi_stored_proof *)calloc(size, sizeof *proofs);
    if (!proofs) {
        table->max_size = old_size;
        return;
    }
    table->proofs = proofs;
    table->size = size;
    table->used = 0;
    for (size_t i = 0; i < old_size; i++) {
        amzi_proof proof = load_proof(&old[i]);
        if (proof.priority)
            place_proof(table, proof);
    }
    free(old);
}

void amzi_reserve_proofs(amzi_proof_table *table, uint64_t proofs)
{
    size_t size = table->size;
    while (size / 2 < proofs && size < table->max_size)
        size *= 2;
    if (size > table->size)
        grow_table(table, size);
}

void amzi_store_proof(amzi_proof_table *table, amzi_proof proof)
{
    if (table->used > table->size / 2 && table->size < table->max_size)
        grow_table(table, 2 * table->size);
    place_proof(table, proof);
}
