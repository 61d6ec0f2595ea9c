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

#include "pathgrade_glue.h"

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
    Reader arguments;
    Writer reply, question;
    Loan *last_loan;
    jmp_buf way_out;
} call;

Reader *pathgrade_arguments(void) {
    return &call.arguments;
}

static Writer *reply_with(const char *key) {
    call.reply.length = 0;
    pathgrade_write_map(&call.reply, 1);
    pathgrade_write_text(&call.reply, key);
    return &call.reply;
}

Writer *pathgrade_answer(void) {
    return reply_with("ok");
}

void *pathgrade_borrow(size_t size) {
    Loan *loan = pathgrade_resize(NULL, sizeof(Loan) + size);
    loan->earlier = call.last_loan;
    call.last_loan = loan;
    return memset(loan + 1, 0, size);
}

__attribute__((noreturn)) static void leave(const char *key, Place place, const char *message) {
    Writer *reply = reply_with(key);
    pathgrade_write_map(reply, place.file ? 2 : 1);
    pathgrade_write_text(reply, "message");
    pathgrade_write_text(reply, message);
    if (place.file) {
        char text[LONGEST_TEXT];
        (void)snprintf(text, sizeof text, "%s:%d", place.file, place.line);
        pathgrade_write_text(reply, "place");
        pathgrade_write_text(reply, text);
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

Writer *pathgrade_question(int count) {
    call.question.length = 0;
    pathgrade_write_array(&call.question, count);
    return &call.question;
}

Reader pathgrade_ask(const char *name, Place place) {
    Bytes question = {call.question.start, call.question.length};
    Bytes callback = {(const uint8_t *)name, strlen(name)};
    Reader reply = {call.host->callback(call.host->context, callback, question).start};
    pathgrade_read_count(&reply);
    if (!pathgrade_is_text(pathgrade_read_bytes(&reply), "ok")) {
        Bytes why = pathgrade_read_bytes(&reply);
        pathgrade_fail(place, "%.*s", (int)why.length, why.start);
    }
    return reply;
}

void pathgrade_adapt_text(const char *text) {
    pathgrade_write_text(pathgrade_answer(), text);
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
    call.reply.length = 0;
    pathgrade_write_array(&call.reply, count);
    for (int index = 0; index < count; index++) {
        pathgrade_write_text(&call.reply, pathgrade_table[index].name);
    }
    return (Bytes){call.reply.start, call.reply.length};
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
    call.arguments.at = arguments.start;
    pathgrade_read_count(&call.arguments);
    if (setjmp(call.way_out) == 0) {
        dispatch(name);
    }
    (void)fflush(stdout);
    return (Bytes){call.reply.start, call.reply.length};
}
