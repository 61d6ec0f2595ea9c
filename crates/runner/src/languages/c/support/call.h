/* How a helper ends a call that cannot go on. */

#ifndef PATHGRADE_CALL_H
#define PATHGRADE_CALL_H

#include "message_pack.h"

/* In the student's file. `file` is NULL where it is not known. */
typedef struct Place {
    const char *file;
    int line;
} Place;

/* Goes straight back to the grader. */
__attribute__((noreturn, format(printf, 2, 3))) void pathgrade_fail(Place place, const char *format,
                                                                    ...);

#endif
