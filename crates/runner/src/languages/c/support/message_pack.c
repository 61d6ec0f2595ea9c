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
    INT64 = 0xd3,
    STR8 = 0xd9,
    STR32 = 0xdb,
    ARRAY16 = 0xdc,
    ARRAY32 = 0xdd,
    MAP32 = 0xdf,
    NEGATIVE_FIXINT = 0xe0,
};

enum { LONGEST_NUMBER = 32 };

static const uint8_t *at;

static struct {
    uint8_t *start;
    size_t length, room;
} written;

void pathgrade_read_from(const uint8_t *start) {
    at = start;
}

static uint64_t read_big_endian(int bytes) {
    uint64_t value = 0;
    while (bytes-- > 0) {
        value = value << 8 | *at++;
    }
    return value;
}

bool pathgrade_take_nil(void) {
    bool is_nil = *at == NIL;
    at += is_nil;
    return is_nil;
}

bool pathgrade_take_bool(void) {
    return *at++ == YES;
}

/* Infinity, NaN and a whole number past INT64_MAX come as text. */
static bool take_digits(char digits[LONGEST_NUMBER]) {
    if (*at < FIXSTR || *at >= NIL) {
        return false;
    }
    Bytes text = pathgrade_take_bytes();
    (void)snprintf(digits, LONGEST_NUMBER, "%.*s", (int)text.length, text.start);
    return true;
}

int64_t pathgrade_take_whole(void) {
    char digits[LONGEST_NUMBER];
    if (take_digits(digits)) {
        return (int64_t)strtoull(digits, NULL, 10);
    }
    uint8_t tag = *at++;
    if (tag < FIXMAP || tag >= NEGATIVE_FIXINT) {
        return (int8_t)tag;
    }
    int bytes = 1 << (tag & 3);
    uint64_t value = read_big_endian(bytes);
    int spare_bits = 64 - 8 * bytes;
    return tag < INT8 ? (int64_t)value : (int64_t)(value << spare_bits) >> spare_bits;
}

double pathgrade_take_real(void) {
    char digits[LONGEST_NUMBER];
    if (*at != FLOAT32 && *at != FLOAT64) {
        return take_digits(digits) ? strtod(digits, NULL) : (double)pathgrade_take_whole();
    }
    union {
        uint32_t bits32;
        uint64_t bits64;
        float single;
        double wide;
    } number;
    if (*at++ == FLOAT32) {
        number.bits32 = (uint32_t)read_big_endian(4);
        return number.single;
    }
    number.bits64 = read_big_endian(8);
    return number.wide;
}

int pathgrade_take_count(void) {
    uint8_t tag = *at++;
    return tag < FIXSTR ? tag & 15 : (int)read_big_endian(2 << (tag & 1));
}

Bytes pathgrade_take_bytes(void) {
    uint8_t tag = *at++;
    int shortest_form = tag < STR8 ? BIN8 : STR8;
    size_t length =
        tag < NIL ? (size_t)(tag - FIXSTR) : read_big_endian(1 << (tag - shortest_form));
    at += length;
    return (Bytes){at - length, length};
}

const char *pathgrade_take_chars(size_t *length) {
    Bytes text = pathgrade_take_bytes();
    *length = text.length;
    return (const char *)text.start;
}

bool pathgrade_take_key(const char *key) {
    const uint8_t *before = at;
    if (*at < FIXSTR || *at > STR32) {
        pathgrade_take_count();
    }
    bool is_it = pathgrade_is_text(pathgrade_take_bytes(), key);
    at = is_it ? at : before;
    return is_it;
}

Vec2 pathgrade_take_Vec2(void) {
    pathgrade_take_count();
    float x = (float)pathgrade_take_real();
    return (Vec2){x, (float)pathgrade_take_real()};
}

IVec2 pathgrade_take_IVec2(void) {
    pathgrade_take_count();
    int x = (int)pathgrade_take_whole();
    return (IVec2){x, (int)pathgrade_take_whole()};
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

void pathgrade_write_afresh(void) {
    written.length = 0;
}

Bytes pathgrade_written(void) {
    return (Bytes){written.start, written.length};
}

static void append(const void *start, size_t length) {
    if (written.length + length > written.room) {
        written.room = 2 * written.length + length;
        written.start = pathgrade_resize(written.start, written.room);
    }
    if (length > 0) {
        memcpy(written.start + written.length, start, length);
    }
    written.length += length;
}

static void write_tagged(enum Tag tag, uint32_t value) {
    uint8_t bytes[] = {tag, value >> 24, value >> 16, value >> 8, value};
    append(bytes, sizeof bytes);
}

static void write_wide(enum Tag tag, uint64_t value) {
    write_tagged(tag, value >> 32);
    append((uint8_t[]){value >> 24, value >> 16, value >> 8, value}, 4);
}

void pathgrade_give_nil(void) {
    append(&(uint8_t){NIL}, 1);
}

void pathgrade_give_bool(bool value) {
    append(&(uint8_t){value ? YES : NO}, 1);
}

void pathgrade_give_whole(int64_t value) {
    write_wide(INT64, value);
}

void pathgrade_give_real(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    write_wide(FLOAT64, bits);
}

void pathgrade_give_array(int count) {
    write_tagged(ARRAY32, count);
}

void pathgrade_give_map(int count) {
    write_tagged(MAP32, count);
}

void pathgrade_give_chars(const char *start, size_t length) {
    write_tagged(STR32, length);
    append(start, length);
}

void pathgrade_give_text(const char *text) {
    pathgrade_give_chars(text, strlen(text));
}

void pathgrade_give_binary(const void *start, size_t length) {
    write_tagged(BIN32, length);
    append(start, length);
}

void pathgrade_give_Vec2(Vec2 point) {
    pathgrade_give_array(2);
    pathgrade_give_real(point.x);
    pathgrade_give_real(point.y);
}

void pathgrade_give_IVec2(IVec2 point) {
    pathgrade_give_array(2);
    pathgrade_give_whole(point.x);
    pathgrade_give_whole(point.y);
}
