//! Reads a Rust type as plain data.

use pathgrade_harness::InputError;
use pathgrade_harness::interface::{
    Choice, Home, Integer, Order, Precision, Record, Shape, Variant,
};
use syn::{
    Expr, Fields, GenericArgument, Ident, Item, Lit, PathArguments, PathSegment, Type, Visibility,
};

use super::abi;
use super::source::Source;

/// It also stops a type that holds itself.
const DEEPEST_TYPE: usize = 12;
const NOT_PLAIN: &str = "is not plain data; use numbers, `bool`, `String`, `Vec2`, `IVec2`, `Vec3`, \
    `Polygon`, `Vec`, `Option`, arrays, tuples, and the starter's own structs and enums, \
    or `&dyn Fn` for a callback";

macro_rules! integers {
    ($($type:ident)+) => {
        [$(Integer { name: stringify!($type), least: $type::MIN as i64, most: $type::MAX as u64 }),+]
    };
}

const INTEGERS: [Integer; 10] = integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl Source<'_> {
    pub(super) fn shape(&self, of: &Type, depth: usize) -> Result<Shape, InputError> {
        if depth > DEEPEST_TYPE {
            let why = format!("is nested over {DEEPEST_TYPE} deep, or holds itself");
            return Err(self.error(of, &why));
        }
        let inner = |item| self.shape(item, depth + 1);
        let shape = match (of, argument_of("Vec", of), argument_of("Option", of)) {
            (_, Some(item), _) => Some(Shape::list(inner(item)?)),
            (_, _, Some(item)) => match inner(item)? {
                Shape::Optional(_) => return Err(self.error(item, "is an `Option` in an `Option`")),
                item => Some(Shape::Optional(item.into())),
            },
            (Type::Tuple(tuple), ..) if !tuple.elems.is_empty() => {
                Some(Shape::tuple(tuple.elems.iter().map(inner).collect::<Result<_, _>>()?))
            }
            (Type::Array(array), ..) => match &array.len {
                Expr::Lit(syn::ExprLit { lit: Lit::Int(length), .. }) => {
                    let (item, length) = (inner(&array.elem)?.into(), length.base10_parse().ok());
                    Some(Shape::List { item, length, order: Order::Matters })
                }
                _ => return Err(self.error(of, "needs its length as a plain number")),
            },
            _ => match last_segment(of).filter(|last| last.arguments.is_none()) {
                Some(last) => self.named(&last.ident, depth)?,
                None => None,
            },
        };
        shape.ok_or_else(|| self.error(of, NOT_PLAIN))
    }

    /// What a `&` may stand before.
    pub(super) fn borrowed_shape(&self, of: &Type) -> Result<Shape, InputError> {
        match of {
            Type::Slice(slice) => Ok(Shape::list(self.shape(&slice.elem, 1)?)),
            Type::Path(text) if text.path.is_ident("str") => Ok(Shape::Text),
            _ => self.shape(of, 0),
        }
    }

    fn named(&self, ident: &Ident, depth: usize) -> Result<Option<Shape>, InputError> {
        let name = ident.to_string();
        let is_private = |field: &syn::Field| !matches!(field.vis, Visibility::Public(_));
        Ok(Some(match self.find(ident) {
            Some((Item::Type(alias), _)) => self.shape(&alias.ty, depth + 1)?,
            Some((Item::Struct(item), Home::Sdk)) if item.fields.iter().any(is_private) => {
                Shape::Opaque(name)
            }
            Some((Item::Struct(item), home)) => self.record(name, home, &item.fields, depth)?,
            Some((Item::Enum(item), home)) => {
                let variants = item.variants.iter().map(|it| self.variant(&name, home, it, depth));
                let variants = variants.collect::<Result<_, _>>()?;
                Shape::Choice(Choice { tag: abi::tag(home, &name), name, variants, home })
            }
            _ => return Ok(always_known(&name)),
        }))
    }

    fn variant(
        &self,
        of: &str,
        home: Home,
        variant: &syn::Variant,
        depth: usize,
    ) -> Result<Variant, InputError> {
        let name = variant.ident.to_string();
        let fields = Some(&variant.fields).filter(|fields| !fields.is_empty());
        let payload =
            fields.map(|fields| self.record(format!("{of}::{name}"), home, fields, depth));
        Ok(Variant { key: abi::variant_key(home, &name), name, payload: payload.transpose()? })
    }

    fn record(
        &self,
        name: String,
        home: Home,
        declared: &Fields,
        depth: usize,
    ) -> Result<Shape, InputError> {
        let mut fields = Vec::new();
        for (index, field) in declared.iter().enumerate() {
            let name = field.ident.as_ref().map_or(index.to_string(), Ident::to_string);
            fields.push((name, self.shape(&field.ty, depth + 1)?));
        }
        let names: Vec<&str> = fields.iter().map(|(name, _)| &**name).collect();
        let (layout, longest_list) =
            (abi::layout(home, &name, &names), abi::longest_list(home, &name));
        Ok(Shape::Record(Record { name, fields, home, layout, longest_list }))
    }
}

/// Rust's own types, and those of the SDK that any assignment may use.
pub(crate) fn always_known(name: &str) -> Option<Shape> {
    let vector = |name, axis, axes| {
        let items = vec![always_known(axis)?; axes];
        Some(Shape::Tuple { items, vector: Some(name), order: Order::Matters })
    };
    match name {
        "bool" => Some(Shape::Bool),
        "String" => Some(Shape::Text),
        "f32" => Some(Shape::Real(Precision::Single)),
        "f64" => Some(Shape::Real(Precision::Double)),
        "Polygon" => Some(Shape::Opaque(name.to_owned())),
        "Vec2" => vector("Vec2", "f32", 2),
        "Vec3" => vector("Vec3", "f32", 3),
        "IVec2" => vector("IVec2", "i32", 2),
        _ => INTEGERS.into_iter().find(|integer| integer.name == name).map(Shape::Whole),
    }
}

pub(super) fn last_segment(of: &Type) -> Option<&PathSegment> {
    let Type::Path(named) = of else { return None };
    named.path.segments.last()
}

/// The `T` of `generic<T>`.
pub(crate) fn argument_of<'a>(generic: &str, of: &'a Type) -> Option<&'a Type> {
    let last = last_segment(of).filter(|last| last.ident == generic)?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    let GenericArgument::Type(argument) = arguments.args.first()? else { return None };
    Some(argument)
}
