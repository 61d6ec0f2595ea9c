/* The library's side of the ABI.
 *
 * This file is built without unwind tables. A C++ exception that no one catches therefore ends
 * the process where it was thrown, and the grader can name that line. */

#include "call.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

enum { ABI_VERSION = 1, LONGEST_TEXT = 512 };

typedef struct Host {
    void *context;
    Bytes (*callback)(void *context, Bytes name, Bytes arguments);
} Host;

typedef union Loan {
    union Loan *earlier;
    max_align_t alignment;
} Loan;

static struct {
    const Host *host;
    Loan *last_loan;
    jmp_buf way_out;
} call;

void *pathgrade_state;

static void reply_with(const char *key) {
    pathgrade_write_afresh();
    pathgrade_give_map(1);
    pathgrade_give_text(key);
}

void pathgrade_answer(void) {
    reply_with("ok");
}

void *pathgrade_borrow(size_t size) {
    Loan *loan = pathgrade_resize(NULL, sizeof(Loan) + size);
    loan->earlier = call.last_loan;
    call.last_loan = loan;
    return memset(loan + 1, 0, size);
}

__attribute__((noreturn)) static void leave(const char *key, Place place, const char *message) {
    reply_with(key);
    pathgrade_give_map(place.file ? 2 : 1);
    pathgrade_give_text("message");
    pathgrade_give_text(message);
    if (place.file) {
        char text[LONGEST_TEXT];
        (void)snprintf(text, sizeof text, "%s:%d", place.file, place.line);
        pathgrade_give_text("place");
        pathgrade_give_text(text);
    }
    longjmp(call.way_out, 1);
}

void pathgrade_todo(const char *file, int line) {
    leave("todo", (Place){file, line}, "not yet implemented");
}

void pathgrade_fail(Place place, const char *format, ...) {
    char message[LONGEST_TEXT];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    leave("panic", place, message);
}

void pathgrade_refuse(const char *why) {
    pathgrade_fail((Place){0}, "%s", why);
}

const char *pathgrade_take_text(void) {
    Bytes text = pathgrade_take_bytes();
    return memcpy(pathgrade_borrow(text.length + 1), text.start, text.length);
}

void pathgrade_give_students_text(const char *text) {
    if (text == NULL) {
        pathgrade_refuse("it gave NULL in place of text");
    }
    pathgrade_give_text(text);
}

void pathgrade_give_list(int count, const void *items) {
    if (count < 0 || (count > 0 && items == NULL)) {
        pathgrade_fail((Place){0}, "it gave a list whose count is %d%s", count,
                       count < 0 ? "" : ", and whose items are NULL");
    }
    pathgrade_give_array(count);
}

void pathgrade_question(int count) {
    pathgrade_write_afresh();
    pathgrade_give_array(count);
}

void pathgrade_ask(const char *name, const char *file, int line) {
    Bytes callback = {(const uint8_t *)name, strlen(name)};
    pathgrade_read_from(
        call.host->callback(call.host->context, callback, pathgrade_written()).start);
    pathgrade_take_count();
    if (!pathgrade_is_text(pathgrade_take_bytes(), "ok")) {
        Bytes why = pathgrade_take_bytes();
        pathgrade_fail((Place){file, line}, "%.*s", (int)why.length, why.start);
    }
}

EXPORT uint32_t pathgrade_abi_version(void) {
    /* A crash would otherwise lose all that was printed before it. */
    (void)setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    return ABI_VERSION;
}

EXPORT Bytes pathgrade_functions(void) {
    int count = 0;
    while (pathgrade_table[count].name) {
        count++;
    }
    pathgrade_write_afresh();
    pathgrade_give_array(count);
    for (int index = 0; index < count; index++) {
        pathgrade_give_text(pathgrade_table[index].name);
    }
    return pathgrade_written();
}

static void dispatch(Bytes name) {
    for (const PathgradeFunction *function = pathgrade_table; function->name; function++) {
        if (pathgrade_is_text(name, function->name)) {
            function->adapter();
            return;
        }
    }
    pathgrade_fail((Place){0}, "the grader calls only functions that are listed");
}

EXPORT Bytes pathgrade_call(Bytes name, Bytes arguments, const Host *host) {
    while (call.last_loan) {
        Loan *earlier = call.last_loan->earlier;
        free(call.last_loan);
        call.last_loan = earlier;
    }
    call.host = host;
    pathgrade_read_from(arguments.start);
    pathgrade_take_count();
    if (setjmp(call.way_out) == 0) {
        dispatch(name);
    }
    (void)fflush(stdout);
    return pathgrade_written();
}
