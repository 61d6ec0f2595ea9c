#include "message_pack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum Tag {
    FIXMAP = 0x80,
    FIXSTR = 0xa0,
    NIL = 0xc0,
    NO = 0xc2,
    YES = 0xc3,
    BIN8 = 0xc4,
    BIN32 = 0xc6,
    FLOAT32 = 0xca,
    FLOAT64 = 0xcb,
    UINT8 = 0xcc,
    INT8 = 0xd0,
    INT32 = 0xd2,
    STR8 = 0xd9,
    STR32 = 0xdb,
    ARRAY16 = 0xdc,
    ARRAY32 = 0xdd,
    MAP32 = 0xdf,
    NEGATIVE_FIXINT = 0xe0,
};

static uint64_t read_big_endian(Reader *from, int bytes) {
    uint64_t value = 0;
    while (bytes-- > 0) {
        value = value << 8 | *from->at++;
    }
    return value;
}

bool pathgrade_skip_nil(Reader *from) {
    bool is_nil = *from->at == NIL;
    from->at += is_nil;
    return is_nil;
}

bool pathgrade_read_bool(Reader *from) {
    return *from->at++ == YES;
}

int pathgrade_read_int(Reader *from) {
    uint8_t tag = *from->at++;
    if (tag < FIXMAP || tag >= NEGATIVE_FIXINT) {
        return (int8_t)tag;
    }
    int bytes = 1 << (tag & 3);
    uint64_t value = read_big_endian(from, bytes);
    int spare_bits = 64 - 8 * bytes;
    return tag < INT8 ? (int)value : (int)((int64_t)(value << spare_bits) >> spare_bits);
}

float pathgrade_read_float(Reader *from) {
    if (*from->at != FLOAT32 && *from->at != FLOAT64) {
        return (float)pathgrade_read_int(from);
    }
    union {
        uint32_t bits32;
        uint64_t bits64;
        float single;
        double wide;
    } number;
    if (*from->at++ == FLOAT32) {
        number.bits32 = (uint32_t)read_big_endian(from, 4);
        return number.single;
    }
    number.bits64 = read_big_endian(from, 8);
    return (float)number.wide;
}

int pathgrade_read_count(Reader *from) {
    uint8_t tag = *from->at++;
    return tag < FIXSTR ? tag & 15 : (int)read_big_endian(from, 2 << (tag & 1));
}

Bytes pathgrade_read_bytes(Reader *from) {
    uint8_t tag = *from->at++;
    int shortest_form = tag < STR8 ? BIN8 : STR8;
    size_t length =
        tag < NIL ? (size_t)(tag - FIXSTR) : read_big_endian(from, 1 << (tag - shortest_form));
    from->at += length;
    return (Bytes){from->at - length, length};
}

Vec2 pathgrade_read_vec2(Reader *from) {
    pathgrade_read_count(from);
    float x = pathgrade_read_float(from);
    return (Vec2){x, pathgrade_read_float(from)};
}

IVec2 pathgrade_read_ivec2(Reader *from) {
    pathgrade_read_count(from);
    int x = pathgrade_read_int(from);
    return (IVec2){x, pathgrade_read_int(from)};
}

bool pathgrade_is_text(Bytes bytes, const char *text) {
    return bytes.length == strlen(text) && memcmp(bytes.start, text, bytes.length) == 0;
}

void *pathgrade_resize(void *memory, size_t size) {
    void *resized = realloc(memory, size);
    if (resized == NULL) {
        /* The grader knows these words. */
        (void)fprintf(stderr, "memory allocation of %zu bytes failed\n", size);
        abort();
    }
    return resized;
}

static void append(Writer *to, const void *start, size_t length) {
    if (to->length + length > to->room) {
        to->room = 2 * to->length + length;
        to->start = pathgrade_resize(to->start, to->room);
    }
    if (length > 0) {
        memcpy(to->start + to->length, start, length);
    }
    to->length += length;
}

static void write_tagged(Writer *to, enum Tag tag, uint32_t value) {
    uint8_t bytes[] = {tag, value >> 24, value >> 16, value >> 8, value};
    append(to, bytes, sizeof bytes);
}

void pathgrade_write_bool(Writer *to, bool value) {
    append(to, &(uint8_t){value ? YES : NO}, 1);
}

void pathgrade_write_int(Writer *to, int value) {
    write_tagged(to, INT32, value);
}

void pathgrade_write_float(Writer *to, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    write_tagged(to, FLOAT32, bits);
}

void pathgrade_write_array(Writer *to, int count) {
    write_tagged(to, ARRAY32, count);
}

void pathgrade_write_map(Writer *to, int count) {
    write_tagged(to, MAP32, count);
}

void pathgrade_write_text(Writer *to, const char *text) {
    write_tagged(to, STR32, strlen(text));
    append(to, text, strlen(text));
}

void pathgrade_write_binary(Writer *to, const void *start, size_t length) {
    write_tagged(to, BIN32, length);
    append(to, start, length);
}

void pathgrade_write_vec2(Writer *to, Vec2 point) {
    pathgrade_write_array(to, 2);
    pathgrade_write_float(to, point.x);
    pathgrade_write_float(to, point.y);
}
