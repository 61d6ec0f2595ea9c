/* What the glue is written with. The grader appends to a student's file an adapter for each
 * function, and a table of them. Only that code uses this file, so it may change. Every name here
 * has a prefix, since the student's own are in the same scope. */

#ifndef PATHGRADE_GLUE_H
#define PATHGRADE_GLUE_H

#include "pathgrade.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct PathgradeFunction {
    const char *name;
    void (*adapter)(void);
} PathgradeFunction;

/* Ends with an entry that has no name. */
extern const PathgradeFunction pathgrade_table[];

/* A value of the student's own type, which is kept between calls. */
extern void *pathgrade_state;

/* Zeroed memory that lasts until the next call. */
void *pathgrade_borrow(size_t size);

/* Each takes the next value: of the call's arguments, or of the last callback's answer. */
bool pathgrade_take_nil(void); /* If it is one. */
bool pathgrade_take_bool(void);
int64_t pathgrade_take_whole(void);
double pathgrade_take_real(void);
int pathgrade_take_count(void); /* Of an array or a map, whose items follow. */
/* If it is this text, or a map that begins with it. */
bool pathgrade_take_key(const char *key);
/* A copy, which lasts until the next call. */
const char *pathgrade_take_text(void);
const char *pathgrade_take_chars(size_t *length);
Vec2 pathgrade_take_Vec2(void);
IVec2 pathgrade_take_IVec2(void);
Polygon pathgrade_take_Polygon(void);
Grid pathgrade_take_Grid(void);
SearchRequest pathgrade_take_SearchRequest(void);
SearchGraph *pathgrade_take_SearchGraph(void);

/* Begins the answer, which is one value. Call it once the student's function has returned. */
void pathgrade_answer(void);

/* Begins the `count` arguments of a callback, which `pathgrade_ask` then makes. */
void pathgrade_question(int count);

/* Fails the call if the grader refuses the question. `file` is NULL where it is not known. */
void pathgrade_ask(const char *name, const char *file, int line);

/* Fails the call. */
__attribute__((noreturn)) void pathgrade_refuse(const char *why);

/* Each adds a value to what was last begun. */
void pathgrade_give_nil(void);
void pathgrade_give_bool(bool value);
void pathgrade_give_whole(int64_t value);
void pathgrade_give_real(double value);
void pathgrade_give_text(const char *text);
void pathgrade_give_chars(const char *start, size_t length);
/* Their items follow. */
void pathgrade_give_array(int count);
void pathgrade_give_map(int count);
/* These two fail the call if what the student's code gave cannot be read. */
void pathgrade_give_list(int count, const void *items);
void pathgrade_give_students_text(const char *text);
void pathgrade_give_Vec2(Vec2 point);
void pathgrade_give_IVec2(IVec2 point);
void pathgrade_give_Grid(Grid grid);
void pathgrade_give_SearchResult(SearchResult result);

#ifdef __cplusplus
}
#define PATHGRADE_RENEW(State)                                                                     \
    delete (State *)pathgrade_state;                                                               \
    pathgrade_state = 0;                                                                           \
    pathgrade_state = new State()
#else
#define PATHGRADE_RENEW(State)                                                                     \
    __builtin_free(pathgrade_state);                                                               \
    pathgrade_state = __builtin_calloc(1, sizeof(State))
#endif

#endif
