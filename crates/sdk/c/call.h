/* What an adapter can reach during one call. */

#ifndef PATHGRADE_CALL_H
#define PATHGRADE_CALL_H

#include "message_pack.h"

/* In the student's file. `file` is NULL where it is not known. */
typedef struct Place {
    const char *file;
    int line;
} Place;

/* At the first argument. */
Reader *pathgrade_arguments(void);

/* For the one value that is the answer. Take it once the student's function has returned. */
Writer *pathgrade_answer(void);

/* Zeroed memory that lasts until the next call. */
void *pathgrade_borrow(size_t size);

/* For the `count` arguments of a callback, which `pathgrade_ask` then makes. */
Writer *pathgrade_question(int count);

/* Fails the call if the grader refuses the question. */
Reader pathgrade_ask(const char *name, Place place);

/* Ends the call, and goes straight back to the grader. */
__attribute__((noreturn, format(printf, 2, 3))) void pathgrade_fail(Place place, const char *format,
                                                                    ...);

#endif
