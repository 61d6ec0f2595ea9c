//! `grid` in C, C++ and C#. The C# names are those of the Unity course.

use pathgrade_harness::Binding;

use crate::bindings::{self, Foreign, Words};

pub(super) fn bindings() -> Vec<Binding> {
    bindings::bindings("grid", "CreateGrid", &FUNCTIONS, C_WORDS, CSHARP_WORDS)
}

const C_WORDS: Words = &[("Up", "DIRECTION_UP"), ("Right", "DIRECTION_RIGHT")];

const CSHARP_WORDS: Words = &[
    ("convert", "CG.Convert"),
    ("origin", "canvasOrigin"),
    ("height", "canvasHeight"),
    ("direction", "dir"),
];

const FUNCTIONS: [Foreign; 5] = [
    Foreign {
        name: "create_grid",
        c_signature: "Grid {}(Vec2 origin, float width, float height, float cell_width, \
            const Polygon *obstacles, int obstacle_count)",
        c_adapter: "PATHGRADE_CREATE_GRID",
        csharp_name: "Create",
        csharp_signature: "public static void {}(Vector2 canvasOrigin, float canvasWidth, \
            float canvasHeight, float cellWidth, List<Polygon> obstacles, out bool[,] grid)",
        csharp_adapter: "Create",
    },
    Foreign {
        name: "is_traversable",
        c_signature: "bool {}(const Grid *grid, int x, int y, Direction direction)",
        c_adapter: "PATHGRADE_IS_TRAVERSABLE",
        csharp_name: "IsTraversable",
        csharp_signature: "public static bool {}(bool[,] grid, int x, int y, TraverseDirection dir)",
        csharp_adapter: "IsTraversable",
    },
    Foreign {
        name: "point_in_box",
        c_signature: "bool {}(IVec2 min, IVec2 max, IVec2 point)",
        c_adapter: "PATHGRADE_POINT_IN_BOX",
        csharp_name: "IsPointInsideAxisAlignedBoundingBox",
        csharp_signature: "static bool {}(Vector2Int min, Vector2Int max, Vector2Int point)",
        csharp_adapter: "PointInBox",
    },
    Foreign {
        name: "ranges_overlap",
        c_signature: "bool {}(int min1, int max1, int min2, int max2)",
        c_adapter: "PATHGRADE_RANGES_OVERLAP",
        csharp_name: "IsRangeOverlapping",
        csharp_signature: "static bool {}(int min1, int max1, int min2, int max2)",
        csharp_adapter: "RangesOverlap",
    },
    Foreign {
        name: "boxes_overlap",
        c_signature: "bool {}(IVec2 min1, IVec2 max1, IVec2 min2, IVec2 max2)",
        c_adapter: "PATHGRADE_BOXES_OVERLAP",
        csharp_name: "IsAxisAlignedBoundingBoxOverlapping",
        csharp_signature: "static bool {}(Vector2Int min1, Vector2Int max1, Vector2Int min2, \
            Vector2Int max2)",
        csharp_adapter: "BoxesOverlap",
    },
];
