//! The C# form of a declared function, in Unity's types.

use pathgrade_harness::interface::{
    Answer, Choice, Function, Home, Interface, Layout, Object, Precision, Record, Role, Shape, Tag,
    Variant,
};

use super::names;

/// A longer tuple is another kind of type in .NET.
const MOST_PARTS: usize = 7;
/// `Callback.cs` has a method for each number up to this.
const MOST_PARAMETERS: usize = 4;

/// The SDK's types that the glue converts, each with its stand-in.
const STAND_INS: [(&str, &str); 6] = [
    ("Vec2", "Vector2"),
    ("IVec2", "Vector2Int"),
    ("Vec3", "Vector3"),
    ("Polygon", "Polygon"),
    ("Grid", "bool[,]"),
    ("Direction", "TraverseDirection"),
];
const INTEGERS: [(&str, &str); 10] = [
    ("i8", "sbyte"),
    ("i16", "short"),
    ("i32", "int"),
    ("i64", "long"),
    ("isize", "long"),
    ("u8", "byte"),
    ("u16", "ushort"),
    ("u32", "uint"),
    ("u64", "ulong"),
    // C# counts and indexes with `int`. The glue takes a wider type too.
    ("usize", "int"),
];

pub(super) fn stand_in(declared: &str) -> Option<&'static str> {
    STAND_INS.iter().chain(&INTEGERS).find(|(name, _)| *name == declared).map(|&(_, local)| local)
}

/// Whether it is one of the SDK's structs or enums that `provided.rs` declares.
pub(super) fn is_provided(shape: &Shape) -> bool {
    match shape {
        Shape::Record(it) => it.home == Home::Sdk && it.layout != Layout::Arguments,
        Shape::Choice(it) => it.home == Home::Sdk && it.tag == Tag::Key,
        _ => false,
    }
}

/// In one of the SDK's structs, an array of three whole numbers has one for each axis.
pub(super) fn vector_in(record: &Record, field: &Shape) -> Option<&'static str> {
    let Shape::List { item, length: Some(3), .. } = field else { return None };
    (record.home == Home::Sdk && matches!(**item, Shape::Whole(_))).then_some("Vector3Int")
}

/// A built-in assignment's state is an ordinary class: what takes it first is its method. A course's
/// own assignment has methods only where its starter has them.
pub(super) fn with_methods(interface: &Interface, is_built_in: bool) -> Interface {
    let mut arranged = interface.clone();
    if is_built_in && interface.constructor().is_some() {
        for function in &mut arranged.functions {
            function.is_method |=
                function.parameters.first().is_some_and(|it| matches!(it.role, Role::State));
        }
    }
    arranged
}

pub(super) fn of(shape: &Shape) -> Result<String, String> {
    Ok(match (shape, shape.declared()) {
        (_, Some((name, _))) if is_provided(shape) => name.to_owned(),
        (_, Some((name, Home::Sdk))) => {
            stand_in(name).ok_or(format!("it has no `{name}`"))?.to_owned()
        }
        (_, Some((name, _))) => names::own_type(name),
        (Shape::Bool, _) => "bool".to_owned(),
        (Shape::Real(Precision::Single), _) => "float".to_owned(),
        (Shape::Real(Precision::Double), _) => "double".to_owned(),
        (Shape::Whole(integer), _) => stand_in(integer.name).unwrap_or_default().to_owned(),
        (Shape::List { item, .. }, _) => format!("List<{}>", of(item)?),
        (Shape::Optional(inner), _) => match &**inner {
            Shape::Text | Shape::List { .. } | Shape::Opaque(_) => of(inner)?,
            Shape::Choice(choice) if choice.has_fields() => of(inner)?,
            _ => format!("{}?", of(inner)?),
        },
        (Shape::Tuple { items, .. }, _) => match items.len() {
            1 => format!("ValueTuple<{}>", list(items)?),
            ..=MOST_PARTS => format!("({})", list(items)?),
            _ => return Err(format!("a tuple may have at most {MOST_PARTS} parts; use a struct")),
        },
        _ => "string".to_owned(),
    })
}

fn list<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> Result<String, String> {
    Ok(shapes.into_iter().map(of).collect::<Result<Vec<_>, _>>()?.join(", "))
}

/// That of a member of the state's class comes after a line that says so.
pub(super) fn signature(function: &Function, interface: &Interface) -> Result<String, String> {
    let (state, mut parameters) = (names::state(interface), Vec::new());
    for (at, parameter) in function.parameters.iter().enumerate() {
        let of = match &parameter.role {
            Role::Data(shape, _) => of(shape)?,
            Role::State if function.is_method && at == 0 => continue,
            Role::State => state.to_owned(),
            Role::Callback(callback) if callback.parameters.len() > MOST_PARAMETERS => {
                return Err(format!(
                    "a callback may have at most {MOST_PARAMETERS} parameters, and `{}` has more",
                    callback.name
                ));
            }
            Role::Callback(callback) => format!("Func<{}>", list(callback.shapes())?),
            Role::Object(object @ Object { home: Home::Sdk, .. }) => names::object(object),
            Role::Object(object) => return Err(format!("it has no `{}`", object.name)),
        };
        parameters.push(format!("{of} {}", names::parameter(&parameter.name)));
    }
    let answer = match &function.answer {
        Answer::Data(shape) => of(shape)? + " ",
        Answer::Nothing => "void ".to_owned(),
        Answer::State => String::new(),
    };
    let head =
        format!("{answer}{}({})", names::function(function, interface), parameters.join(", "));
    Ok(match function.is_member() {
        true => format!("// In the class {state}:\npublic {head}"),
        false => format!("public static {head}"),
    })
}

/// Of the starter's structs and enums. The error says why C# cannot have them.
pub(super) fn declarations(interface: &Interface) -> Result<Vec<String>, String> {
    let mut all: Vec<(String, String)> = Vec::new();
    for part in interface.functions.iter().flat_map(Function::shapes).flat_map(Shape::parts) {
        let declared = match part {
            Shape::Record(record)
                if record.home == Home::Starter && !record.name.contains("::") =>
            {
                let text = format!("public record struct {}({});", record.name, fields(record)?);
                vec![(record.name.clone(), text)]
            }
            Shape::Choice(choice) if choice.home == Home::Starter => variants(choice)?,
            _ => continue,
        };
        for new in declared {
            match all.iter().find(|(name, _)| *name == new.0) {
                Some(same) if *same == new => {}
                None if new.0 != names::state(interface) => all.push(new),
                _ => return Err(format!("two types would be named `{}`; rename one", new.0)),
            }
        }
    }
    Ok(all.into_iter().map(|(_, text)| text).collect())
}

/// An enum with fields is a base type, and a type for each variant. Each comes with its name.
fn variants(choice: &Choice) -> Result<Vec<(String, String)>, String> {
    let base = &choice.name;
    if !choice.has_fields() {
        let all = Vec::from_iter(choice.variants.iter().map(|it| &*it.name)).join(", ");
        return Ok(vec![(base.clone(), format!("public enum {base} {{ {all} }}"))]);
    }
    let mut all = vec![(base.clone(), format!("public abstract record {base};"))];
    for variant in &choice.variants {
        let name = format!("{base}{}", variant.name);
        let fields = payload(variant)?;
        all.push((name.clone(), format!("public record {name}({fields}) : {base};")));
    }
    Ok(all)
}

/// A variant's fields, as the parameters of a record.
pub(super) fn payload(variant: &Variant) -> Result<String, String> {
    match &variant.payload {
        Some(Shape::Record(record)) => fields(record),
        _ => Ok(String::new()),
    }
}

pub(super) fn fields(record: &Record) -> Result<String, String> {
    let field = |(at, (_, shape)): (_, &(_, _))| {
        let of = vector_in(record, shape).map_or_else(|| of(shape), |it| Ok(it.to_owned()))?;
        Ok(format!("{of} {}", names::field(record, at)))
    };
    Ok(record.fields.iter().enumerate().map(field).collect::<Result<Vec<_>, String>>()?.join(", "))
}
