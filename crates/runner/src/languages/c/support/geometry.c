/* Exact geometry on integers, as in the Rust SDK. */

#include <math.h>

#include "pathgrade.h"

int32_t convert(float value) {
    float scaled = nearbyintf(value * 1000.0F);
    if (isnan(scaled)) {
        return 0;
    }
    if (fabsf(scaled) >= 0x1p31F) {
        return scaled > 0 ? INT32_MAX : INT32_MIN;
    }
    return (int32_t)scaled;
}

/* 1 if `point` is left of the line from `from` to `to`, -1 if right, and 0 if on it. */
static int side(IVec2 from, IVec2 to, IVec2 point) {
    /* A difference needs 33 bits, so a product can pass 64. */
    __int128 left = (__int128)((int64_t)to.x - from.x) * ((int64_t)point.y - from.y);
    __int128 right = (__int128)((int64_t)to.y - from.y) * ((int64_t)point.x - from.x);
    return (left > right) - (left < right);
}

static bool within(int32_t a, int32_t b, int32_t value) {
    return a < b ? a <= value && value <= b : b <= value && value <= a;
}

/* Whether `point`, known to be on the line through `a` and `b`, is on the segment. */
static bool between(IVec2 a, IVec2 b, IVec2 point) {
    return within(a.x, b.x, point.x) && within(a.y, b.y, point.y);
}

bool point_in_polygon(const IVec2 *polygon, int count, IVec2 point) {
    /* A ray from the point towards +x crosses the outline an odd number of times from inside. */
    bool inside = false;
    for (int from = count - 1, to = 0; to < count; from = to++) {
        bool rises = polygon[from].y <= polygon[to].y;
        IVec2 low = polygon[rises ? from : to];
        IVec2 high = polygon[rises ? to : from];
        if (point.y < low.y || point.y > high.y) {
            continue;
        }
        int turn = side(low, high, point);
        if (turn == 0 && between(low, high, point)) {
            return true;
        }
        /* An edge owns its lower end only, so a ray through a vertex counts once. */
        inside ^= turn > 0 && point.y < high.y;
    }
    return inside;
}

bool segments_intersect(IVec2 a, IVec2 b, IVec2 c, IVec2 d) {
    int side_a = side(c, d, a);
    int side_b = side(c, d, b);
    int side_c = side(a, b, c);
    int side_d = side(a, b, d);
    return (side_a != side_b && side_c != side_d) || (side_a == 0 && between(c, d, a)) ||
           (side_b == 0 && between(c, d, b)) || (side_c == 0 && between(a, b, c)) ||
           (side_d == 0 && between(a, b, d));
}
