/* The part of MessagePack that the ABI needs, beyond what `pathgrade_glue.h` declares. What is read
 * is the grader's, and is trusted. */

#ifndef PATHGRADE_MESSAGE_PACK_H
#define PATHGRADE_MESSAGE_PACK_H

#include "pathgrade_glue.h"

typedef struct Bytes {
    const uint8_t *start;
    size_t length;
} Bytes;

void pathgrade_read_from(const uint8_t *start);
/* Text or binary. */
Bytes pathgrade_take_bytes(void);
bool pathgrade_is_text(Bytes bytes, const char *text);

void pathgrade_write_afresh(void);
Bytes pathgrade_written(void);
void pathgrade_give_binary(const void *start, size_t length);

/* `realloc`, which ends the process if there is no memory. */
void *pathgrade_resize(void *memory, size_t size);

#endif
