/* Joins a student's functions to the ABI. The grader appends to their file one of these macros for
 * each function, and a table of the results. Only that code uses this file, so it may change.
 *
 * Each macro calls the student's function and does not take its address, so any signature that
 * the call converts to will do. */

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

/* `is_first` at the start of a case. */
typedef SearchResult PathgradeSearchFn(bool is_first, const SearchGraph *graph, CostFn g, CostFn h,
                                       SearchRequest request);

/* Each reads the arguments of the call that is under way, and writes its answer. */
void pathgrade_adapt_text(const char *text);
void pathgrade_adapt_create_grid(CreateGridFn *student);
void pathgrade_adapt_is_traversable(IsTraversableFn *student);
void pathgrade_adapt_point_in_box(PointInBoxFn *student);
void pathgrade_adapt_ranges_overlap(RangesOverlapFn *student);
void pathgrade_adapt_boxes_overlap(BoxesOverlapFn *student);
void pathgrade_adapt_search(PathgradeSearchFn *student);
void pathgrade_adapt_measure(MeasureFn *student);

#ifdef __cplusplus
}
#define PATHGRADE_RENEW(state)                                                                     \
    delete (state);                                                                                \
    (state) = new Search()
#else
#define PATHGRADE_RENEW(state)                                                                     \
    __builtin_free(state);                                                                         \
    (state) = __builtin_calloc(1, sizeof(Search))
#endif

#define PATHGRADE_WRAP(name, adapter, type, parameters, call)                                      \
    static type pathgrade_wrap_##name parameters {                                                 \
        return call;                                                                               \
    }                                                                                              \
    static void pathgrade_##name(void) {                                                           \
        pathgrade_adapt_##adapter(pathgrade_wrap_##name);                                          \
    }

#define PATHGRADE_AUTHOR                                                                           \
    static void pathgrade_AUTHOR(void) {                                                           \
        pathgrade_adapt_text(&(AUTHOR)[0]);                                                        \
    }

#define PATHGRADE_CREATE_GRID(name)                                                                \
    PATHGRADE_WRAP(name, create_grid, Grid,                                                        \
                   (Vec2 _1, float _2, float _3, float _4, const Polygon *_5, int _6),             \
                   name(_1, _2, _3, _4, (Polygon *)_5, _6))

#define PATHGRADE_IS_TRAVERSABLE(name)                                                             \
    PATHGRADE_WRAP(name, is_traversable, bool, (const Grid *_1, int _2, int _3, Direction _4),     \
                   name((Grid *)_1, _2, _3, _4))

#define PATHGRADE_POINT_IN_BOX(name)                                                               \
    PATHGRADE_WRAP(name, point_in_box, bool, (IVec2 _1, IVec2 _2, IVec2 _3), name(_1, _2, _3))

#define PATHGRADE_RANGES_OVERLAP(name)                                                             \
    PATHGRADE_WRAP(name, ranges_overlap, bool, (int _1, int _2, int _3, int _4),                   \
                   name(_1, _2, _3, _4))

#define PATHGRADE_BOXES_OVERLAP(name)                                                              \
    PATHGRADE_WRAP(name, boxes_overlap, bool, (IVec2 _1, IVec2 _2, IVec2 _3, IVec2 _4),            \
                   name(_1, _2, _3, _4))

#define PATHGRADE_MEASURE(name)                                                                    \
    PATHGRADE_WRAP(name, measure, float, (Vec2 _1, Vec2 _2), name(_1, _2))

#define PATHGRADE_SEARCH(name)                                                                     \
    static Search *pathgrade_state(bool is_first) {                                                \
        static Search *pathgrade_kept;                                                             \
        if (is_first) {                                                                            \
            PATHGRADE_RENEW(pathgrade_kept);                                                       \
        }                                                                                          \
        return pathgrade_kept;                                                                     \
    }                                                                                              \
    PATHGRADE_WRAP(name, search, SearchResult,                                                     \
                   (bool _1, const SearchGraph *_2, CostFn _3, CostFn _4, SearchRequest _5),       \
                   name(pathgrade_state(_1), (SearchGraph *)_2, _3, _4, _5))

#endif
