//! The Python form of a declared function, and of the starter's own types.

use pathgrade_harness::interface::{
    Answer, Choice, Function, Home, Interface, Object, Record, Role, Shape,
};

use super::names;

pub(super) struct Signature {
    name: String,
    parameters: Vec<String>,
    answer: String,
}

pub(super) fn of(shape: &Shape) -> String {
    match (shape, shape.declared()) {
        (_, Some((name, _))) => name.to_owned(),
        (Shape::Bool, _) => "bool".to_owned(),
        (Shape::Whole(_), _) => "int".to_owned(),
        (Shape::Real(_), _) => "float".to_owned(),
        (Shape::List { item, .. }, _) => format!("list[{}]", of(item)),
        (Shape::Optional(inner), _) => format!("{} | None", of(inner)),
        (Shape::Tuple { items, .. }, _) => format!("tuple[{}]", list(items)),
        _ => "str".to_owned(),
    }
}

fn list(shapes: &[Shape]) -> String {
    Vec::from_iter(shapes.iter().map(of)).join(", ")
}

/// The error says why Python cannot carry the function.
pub(super) fn signature(function: &Function, interface: &Interface) -> Result<Signature, String> {
    let state = names::state(interface);
    let is_initialiser = function.is_method && function.is_constructor();
    let mut parameters = Vec::from_iter(is_initialiser.then(|| "self".to_owned()));
    for (at, parameter) in function.parameters.iter().enumerate() {
        let of = match &parameter.role {
            Role::State if function.is_method && at == 0 => {
                parameters.push("self".to_owned());
                continue;
            }
            Role::State => state.to_owned(),
            Role::Data(shape, _) => of(shape),
            Role::Callback(it) => it.alias.clone().unwrap_or_else(|| {
                format!("Callable[[{}], {}]", list(&it.parameters), of(&it.answer))
            }),
            Role::Object(Object { name, home: Home::Sdk, .. }) => name.clone(),
            Role::Object(Object { name, .. }) => return Err(format!("it has no `{name}`")),
        };
        parameters.push(format!("{}: {of}", names::plain(&parameter.name)));
    }
    let answer = match &function.answer {
        Answer::Data(shape) => of(shape),
        Answer::State if !is_initialiser => state.to_owned(),
        Answer::State | Answer::Nothing => "None".to_owned(),
    };
    let name = if is_initialiser { "__init__".to_owned() } else { names::plain(&function.name) };
    Ok(Signature { name, parameters, answer })
}

impl Signature {
    pub(super) fn on_one_line(&self) -> String {
        format!("def {}({}) -> {}:", self.name, self.parameters.join(", "), self.answer)
    }

    /// With a line for each parameter, if one line would be wider than `width`.
    pub(super) fn within(&self, width: usize) -> String {
        let each = String::from_iter(self.parameters.iter().map(|it| format!("    {it},\n")));
        Some(self.on_one_line())
            .filter(|line| line.len() <= width)
            .unwrap_or(format!("def {}(\n{each}) -> {}:", self.name, self.answer))
    }
}

/// Of the starter's structs and enums, each after those that it is made of.
pub(super) fn declarations(interface: &Interface) -> Vec<String> {
    let mut all = Vec::new();
    let shapes = interface.functions.iter().flat_map(Function::shapes);
    for part in shapes.flat_map(|shape| shape.parts().into_iter().rev()) {
        let declared = match part {
            Shape::Record(it) if it.home == Home::Starter && !it.name.contains("::") => {
                data_class(&it.name, Some(it))
            }
            Shape::Choice(it) if it.home == Home::Starter => choice(it, interface),
            _ => continue,
        };
        if !all.contains(&declared) {
            all.push(declared);
        }
    }
    all
}

fn choice(choice: &Choice, interface: &Interface) -> String {
    if !choice.has_fields() {
        let members =
            choice.variants.iter().map(|it| format!("    {} = auto()\n", names::member(&it.name)));
        return format!("class {}(Enum):\n{}", choice.name, String::from_iter(members));
    }
    let classes = Vec::from_iter(
        choice.variants.iter().map(|it| names::variant(choice, &it.name, interface)),
    );
    let declared =
        choice.variants.iter().zip(&classes).map(|(variant, class)| match &variant.payload {
            Some(Shape::Record(record)) => data_class(class, Some(record)) + "\n\n",
            _ => data_class(class, None) + "\n\n",
        });
    format!("{}{} = {}\n", String::from_iter(declared), choice.name, classes.join(" | "))
}

fn data_class(name: &str, record: Option<&Record>) -> String {
    let fields = record.into_iter().flat_map(|record| {
        let all = record.fields.iter().enumerate();
        all.map(|(at, (_, shape))| format!("    {}: {}\n", names::field(record, at), of(shape)))
    });
    let body = Some(String::from_iter(fields)).filter(|it| !it.is_empty());
    format!("@dataclass(frozen=True)\nclass {name}:\n{}", body.as_deref().unwrap_or("    pass\n"))
}
