//! Reads the functions' signatures from the starter.

use std::path::PathBuf;

use pathgrade_harness::{COMMON_KEYS, Folder, InputError, did_you_mean};
use syn::spanned::Spanned;
use syn::{
    Expr, Fields, FnArg, GenericArgument, Item, ItemEnum, ItemStruct, Lit, Pat, PathArguments,
    ReturnType, Type,
};

use super::kind::EXPECTED;
use super::shape::{Order, Shape};

/// It also stops a type that holds itself.
const DEEPEST_TYPE: usize = 12;
/// The parser recurses, and has no limit of its own.
const MOST_OPEN_BRACKETS: usize = 200;
const PLAIN_TYPES: &str = "use numbers, `bool`, `String`, `Vec2`, `IVec2`, `Vec3`, `Polygon`, `Vec`, \
    `Option`, arrays, tuples, and the starter's own structs with named fields and enums with none";

pub(super) struct Starter {
    path: PathBuf,
    items: Vec<Item>,
}

pub(super) struct Signature {
    pub name: &'static str,
    /// As the starter has it, and then the structs and enums that it depends on.
    pub text: String,
    pub parameters: Vec<Parameter>,
    pub answer: Shape,
}

pub(super) struct Parameter {
    pub key: String,
    pub shape: Shape,
    pub is_borrowed: bool,
}

impl Starter {
    pub(super) fn read(folder: &Folder, name: &str) -> Result<Self, InputError> {
        let path = folder.path().join(name);
        let text = folder.read_text(name)?;
        if nesting(&text) > MOST_OPEN_BRACKETS {
            return Err(InputError::new(
                path,
                format!("over {MOST_OPEN_BRACKETS} brackets are open"),
            ));
        }
        match syn::parse_file(&text) {
            Ok(file) => Ok(Self { path, items: file.items }),
            Err(error) => Err(InputError::new(path, format!("it is not valid Rust: {error}"))
                .on_line(error.span().start().line)),
        }
    }

    /// The outer error is that there is no such function; the inner one is in the starter.
    pub(super) fn signature(&self, name: &str) -> Result<Result<Signature, InputError>, String> {
        let functions = self.items.iter().filter_map(|item| match item {
            Item::Fn(function) => Some((function.sig.ident.to_string(), &function.sig)),
            _ => None,
        });
        let functions: Vec<_> = functions.collect();
        let Some((_, found)) = functions.iter().find(|(known, _)| known == name) else {
            let advice = match &functions[..] {
                [] => "it has none at all".to_owned(),
                _ => did_you_mean(name, functions.iter().map(|(known, _)| &**known)),
            };
            return Err(format!("{} has no function `{name}`; {advice}", self.path.display()));
        };
        Ok(self.convert(found))
    }

    fn convert(&self, function: &syn::Signature) -> Result<Signature, InputError> {
        let ReturnType::Type(_, returned) = &function.output else {
            return Err(self.error(function, "returns nothing, so there is no answer to judge"));
        };
        let answer = self.shape(returned, 0)?;
        if answer.holds(|part| *part == Shape::Polygon) {
            return Err(self.error(returned, "is an answer: use `Vec<Vec2>` for a `Polygon`"));
        }
        let parameters = function.inputs.iter().map(|input| self.parameter(input));
        let parameters = parameters.collect::<Result<Vec<_>, _>>()?;
        let shapes: Vec<&Shape> = parameters.iter().map(|it| &it.shape).chain([&answer]).collect();
        let types = self.items.iter().filter(|item| is_part_of(item, &shapes)).map(source);
        let types: String = types.map(|text| format!("\n\n{text}")).collect();
        Ok(Signature {
            name: function.ident.to_string().leak(),
            text: format!("pub {}{types}", source(function)),
            parameters,
            answer,
        })
    }

    fn parameter(&self, input: &FnArg) -> Result<Parameter, InputError> {
        let unnamed = || self.error(input, "needs a plain name, which is its key in a case");
        let FnArg::Typed(typed) = input else { return Err(unnamed()) };
        let Pat::Ident(name) = &*typed.pat else { return Err(unnamed()) };
        // A starter may hush the warning about an unused parameter.
        let key = name.ident.to_string().trim_start_matches('_').to_owned();
        if key == EXPECTED || COMMON_KEYS.contains(&&*key) {
            return Err(
                self.error(name, "is a key that every case has; name the parameter otherwise")
            );
        }
        let (shape, is_borrowed) = match &*typed.ty {
            Type::Reference(borrowed) if borrowed.mutability.is_none() => match &*borrowed.elem {
                Type::Slice(slice) => (self.list(&slice.elem, None, 0)?, true),
                Type::Path(text) if text.path.is_ident("str") => (Shape::Text, true),
                other => (self.shape(other, 0)?, true),
            },
            owned => (self.shape(owned, 0)?, false),
        };
        Ok(Parameter { key, shape, is_borrowed })
    }

    fn shape(&self, of: &Type, depth: usize) -> Result<Shape, InputError> {
        if depth > DEEPEST_TYPE {
            return Err(
                self.error(of, &format!("is nested over {DEEPEST_TYPE} deep, or holds itself"))
            );
        }
        let shape = match of {
            Type::Tuple(tuple) if !tuple.elems.is_empty() => {
                let items = tuple.elems.iter().map(|item| self.shape(item, depth + 1));
                let items = items.collect::<Result<_, _>>()?;
                Some(Shape::Tuple { items, vector: None, order: Order::Matters })
            }
            Type::Array(array) => match &array.len {
                Expr::Lit(syn::ExprLit { lit: Lit::Int(length), .. }) => {
                    Some(self.list(&array.elem, length.base10_parse().ok(), depth)?)
                }
                _ => return Err(self.error(of, "needs its length as a plain number")),
            },
            Type::Path(named) => match named.path.segments.last() {
                Some(last) => self.named(&last.ident.to_string(), &last.arguments, depth)?,
                None => None,
            },
            _ => None,
        };
        shape.ok_or_else(|| self.error(of, &format!("is not plain data; {PLAIN_TYPES}")))
    }

    fn list(&self, item: &Type, length: Option<usize>, depth: usize) -> Result<Shape, InputError> {
        Ok(Shape::List { item: self.shape(item, depth + 1)?.into(), length, order: Order::Matters })
    }

    fn named(
        &self,
        name: &str,
        arguments: &PathArguments,
        depth: usize,
    ) -> Result<Option<Shape>, InputError> {
        let PathArguments::AngleBracketed(arguments) = arguments else {
            return Ok(self.declared(name, depth)?.or_else(|| Shape::named(name)));
        };
        Ok(match (name, arguments.args.first()) {
            ("Vec", Some(GenericArgument::Type(item))) => Some(self.list(item, None, depth)?),
            ("Option", Some(GenericArgument::Type(item))) => match self.shape(item, depth + 1)? {
                Shape::Optional(_) => return Err(self.error(item, "is an `Option` in an `Option`")),
                item => Some(Shape::Optional(item.into())),
            },
            _ => None,
        })
    }

    /// A struct, an enum or an alias of the starter's.
    fn declared(&self, name: &str, depth: usize) -> Result<Option<Shape>, InputError> {
        for item in &self.items {
            return Ok(Some(match item {
                Item::Type(alias) if alias.ident == name => self.shape(&alias.ty, depth + 1)?,
                Item::Struct(record) if record.ident == name => {
                    let Fields::Named(named) = &record.fields else { return Ok(None) };
                    let fields = named.named.iter().filter_map(|field| {
                        let key = field.ident.as_ref()?.to_string();
                        Some(self.shape(&field.ty, depth + 1).map(|shape| (key, shape)))
                    });
                    Shape::Record {
                        name: name.to_owned(),
                        fields: fields.collect::<Result<_, _>>()?,
                    }
                }
                Item::Enum(choice) if choice.ident == name => {
                    if choice.variants.iter().any(|variant| !matches!(variant.fields, Fields::Unit))
                    {
                        return Ok(None);
                    }
                    let words = choice.variants.iter().map(|variant| variant.ident.to_string());
                    Shape::Choice { name: name.to_owned(), words: words.collect() }
                }
                _ => continue,
            }));
        }
        Ok(None)
    }

    fn error(&self, at: &impl Spanned, why: &str) -> InputError {
        InputError::new(&self.path, format!("`{}` {why}", source(at)))
            .on_line(at.span().start().line)
    }
}

fn nesting(text: &str) -> usize {
    let depths = text.bytes().scan(0_usize, |open, byte| {
        let change = isize::from(b"([{<".contains(&byte)) - isize::from(b")]}>".contains(&byte));
        *open = open.saturating_add_signed(change);
        Some(*open)
    });
    depths.max().unwrap_or(0)
}

fn is_part_of(item: &Item, shapes: &[&Shape]) -> bool {
    let (Item::Struct(ItemStruct { ident, .. }) | Item::Enum(ItemEnum { ident, .. })) = item else {
        return false;
    };
    let is_it = |part: &Shape| matches!(part, Shape::Record { name, .. } | Shape::Choice { name, .. } if ident == name);
    shapes.iter().any(|shape| shape.holds(is_it))
}

fn source(of: &impl Spanned) -> String {
    of.span().source_text().unwrap_or_default()
}
