/* SPDX-License-Identifier: MIT */
/* JavaScript cannot make a function pointer. So one function of its own is imported with the type
 * of each of the library's callbacks, and these give the addresses. */
#include <amazons/amazons.h>

#ifdef __wasm__
#define IMPORTED __attribute__((import_module("host"), import_name("callback")))
#else
#define IMPORTED
#endif

IMPORTED int on_progress(void *context, const amz_engine *engine);
IMPORTED int on_review(void *context, size_t done, size_t total);
IMPORTED int on_write(void *context, const void *bytes, size_t size);

AMZ_API amz_progress_callback progress_callback(void);
AMZ_API amz_review_callback review_callback(void);
AMZ_API amz_write_callback write_callback(void);

amz_progress_callback progress_callback(void)
{
    return on_progress;
}

amz_review_callback review_callback(void)
{
    return on_review;
}

amz_write_callback write_callback(void)
{
    return on_write;
}
