/* The part of MessagePack that the ABI needs. What is read is the grader's, and is trusted. */

#ifndef PATHGRADE_MESSAGE_PACK_H
#define PATHGRADE_MESSAGE_PACK_H

#include "pathgrade.h"

typedef struct Bytes {
    const uint8_t *start;
    size_t length;
} Bytes;

typedef struct Reader {
    const uint8_t *at;
} Reader;

typedef struct Writer {
    uint8_t *start;
    size_t length, room;
} Writer;

/* Each takes the next value. */
bool pathgrade_skip_nil(Reader *from);
bool pathgrade_read_bool(Reader *from);
int pathgrade_read_int(Reader *from);
float pathgrade_read_float(Reader *from);
/* Of an array or a map, whose items follow. */
int pathgrade_read_count(Reader *from);
/* Text or binary. */
Bytes pathgrade_read_bytes(Reader *from);
Vec2 pathgrade_read_vec2(Reader *from);
IVec2 pathgrade_read_ivec2(Reader *from);

bool pathgrade_is_text(Bytes bytes, const char *text);

void pathgrade_write_bool(Writer *to, bool value);
void pathgrade_write_int(Writer *to, int value);
void pathgrade_write_float(Writer *to, float value);
void pathgrade_write_array(Writer *to, int count);
void pathgrade_write_map(Writer *to, int count);
void pathgrade_write_text(Writer *to, const char *text);
void pathgrade_write_binary(Writer *to, const void *start, size_t length);
void pathgrade_write_vec2(Writer *to, Vec2 point);

/* `realloc`, which ends the process if there is no memory. */
void *pathgrade_resize(void *memory, size_t size);

#endif
