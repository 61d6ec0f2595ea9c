use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::super::diagnostics::Diagnostics;
use super::Blame;
use crate::languages::csharp::stand_ins::StandIns;

static STAND_INS: LazyLock<StandIns> = LazyLock::new(|| StandIns::with(&BTreeMap::new()));

/// Each is code with `^` where the compiler points, its error, and what is lacking.
const MAYBE_RIGHT: &str = "
Mathf.^PerlinNoise(1, 2); | CS0117: 'Mathf' 'PerlinNoise' | Mathf.PerlinNoise
^Physics2D.Raycast(); | CS0103: 'Physics2D' | Physics2D
^Matrix4x4 m; | CS0246: 'Matrix4x4' | Matrix4x4
CG.^Convert(a, b, c); | CS1501: 'Convert' | CG.Convert(...)
CG.^Between(a, b); | CS7036: 'c' | CG.Between(...)
CG.Left(a, F(b), ^c); | CS1503: 'UnityEngine.Vector2' 'UnityEngine.Vector2Int' | CG.Left(UnityEngine.Vector2)
Log($\"é {CG.Ccw(^list)}\"); | CS1503: 'List<V>' 'V[]' | CG.Ccw(List<V>)
shapes[0].SetPoints(^list); | CS1503: 'List<V>' 'V[]' | Polygon.SetPoints(List<V>)
CG.InPoly1(^points: a, q: b); | CS1739: 'InPoly1' 'points' | CG.InPoly1(...)
CG.Intersect(a, b, c, out ^d); | CS1615: 'out' | CG.Intersect(...)
list.ForEach(^Debug.LogFormat); | CS1503: 'method group' 'Action<string>' | Debug.LogFormat(...)
new SimplePriorityQueue<int, float>(^x); | CS1503: 'Order' 'IComparer<float>' | new SimplePriorityQueue(Order)
IComparable c = ^shape; | CS0266: 'Polygon' 'System.IComparable' | Polygon as System.IComparable
^shape.MinBounds = a; | CS0272: 'Polygon.MinBounds' | access to Polygon.MinBounds
x = ^shape[0]; | CS0021: 'Polygon' | Polygon[...]
";
const MISTAKES: &str = "
list.^Lenght; | CS1061: 'List<Vector2>' 'Lenght'
points.^Count(); | CS1061: 'Vector2[]' 'Count'
Utils.^Gone(); | CS0117: 'Utils' 'Gone'
^cell.x; | CS0103: 'cell'
^Helper(); | CS0103: 'Helper'
^Mathf.Abs(1); | CS0103: 'Mathf'
^List<int> a; | CS0246: 'List<>'
^Convert(a, b); | CS1501: 'Convert'
Convert(^a); | CS1503: 'UnityEngine.Vector2Int' 'float'
Math.^Abs(a, b); | CS1501: 'Abs'
Mathf.Sqrt(^2.0); | CS1503: 'double' 'float'
Mathf.Abs(^a); | CS1503: 'UnityEngine.Vector2' 'float'
CG.Convert(^2.0); | CS1503: 'double' 'float'
new Vector2Int(^1f, 2); | CS1503: 'float' 'int'
List<Vector2Int> l; l.Contains(^a); | CS1503: 'UnityEngine.Vector2' 'UnityEngine.Vector2Int'
CG.Left(a, b, Own(^c)); | CS1503: 'UnityEngine.Vector2' 'UnityEngine.Vector2Int'
Vector2Int a = ^b; | CS0029: 'UnityEngine.Vector2' 'UnityEngine.Vector2Int'
int n = ^Mathf.Floor(a); | CS0266: 'float' 'int'
^true + 1; | CS0019: '+' 'bool' 'int'
a^ | CS1002: ; expected
";

fn lack(code: &str, error: &str) -> Option<String> {
    let column = code.chars().position(|symbol| symbol == '^').unwrap() + 1;
    let source = format!(
        "class Utils {{ static int Convert(float v) => 1; void Main() {{\n{}\n}} }}",
        code.replace('^', "")
    );
    let errors = Diagnostics::parse(format!("A (1).cs(2,{column}): error {error}"));
    Blame::new(STAND_INS.texts(), &source).lacks(&errors.errors)?.pop_first()
}

#[test]
fn only_what_unity_or_the_course_might_accept_is_put_down_to_the_stand_ins() {
    for row in MAYBE_RIGHT.lines().chain(MISTAKES.lines()).filter(|row| !row.is_empty()) {
        let cells: Vec<&str> = row.split(" | ").collect();
        assert_eq!(lack(cells[0], cells[1]).as_deref(), cells.get(2).copied(), "{row}");
    }
}

#[test]
fn a_misspelling_is_told_the_name() {
    let blame = Blame::new(STAND_INS.texts(), "");
    let lacks = ["Vector2Int.Magnitude", "Vector2int", "Vector2Int.Length", "Rect.Magnitude"];
    let meant = [Some("magnitude"), Some("Vector2Int"), None, None];
    assert_eq!(lacks.map(|lack| blame.likely_meant(lack)), meant);
}
