//! Reads an assignment's interface from its Rust starter.
//!
//! Each function of the starter is one of the interface. A struct that one takes as `&mut`, or whose
//! methods are wanted, is the state, a `&dyn Fn` or `&dyn Trait` is served by the grader, and all else is plain data.

mod abi;
mod functions;
mod shapes;
mod source;

use pathgrade_harness::interface::{Interface, Shape, State};
use pathgrade_harness::{Folder, InputError, did_you_mean};
use syn::spanned::Spanned;
use syn::{ImplItem, Item, Type, Visibility};

use self::functions::{Declared, is_about};
pub(crate) use self::shapes::{always_known, argument_of};
pub(crate) use self::source::Source;
use self::source::name_of;

pub struct Declaration<'a>(Source<'a>);

/// The SDK's structs, enums and traits that a starter may use, besides its vectors and `Polygon`.
#[derive(Default)]
pub struct SdkTypes(Vec<Item>);

impl SdkTypes {
    pub(crate) fn of(assignment: &str) -> Self {
        let file = format!("{assignment}.rs");
        let texts = pathgrade_sdk::SOURCES.iter().filter(|(name, _)| *name == file);
        let parse = |(_, text): &(_, &str)| syn::parse_file(text).expect("the SDK compiles").items;
        Self(texts.flat_map(parse).collect())
    }
}

impl<'a> Declaration<'a> {
    /// That of the assignment `id`, whose folder is `folder`.
    pub fn read(folder: &Folder, id: &str, sdk: &'a SdkTypes) -> Result<Self, InputError> {
        Source::read(folder, &format!("starter/{id}.rs"), &sdk.0).map(Self)
    }

    /// Those of all its functions, without any methods.
    pub fn names(&self) -> Vec<String> {
        self.functions().map(|it| it.signature.ident.to_string()).collect()
    }

    /// A function's, or that of a struct with operations.
    pub(crate) fn check_name(&self, name: &str) -> Result<(), String> {
        let types = self.0.items.iter().filter_map(name_of).map(ToString::to_string);
        let types = types.filter(|name| !self.operations(name).is_empty());
        let advice = match &Vec::from_iter(self.names().into_iter().chain(types))[..] {
            [] => "it has none at all".to_owned(),
            names if names.iter().any(|known| known == name) => return Ok(()),
            names => did_you_mean(name, names.iter().map(String::as_str)),
        };
        Err(format!("{} has no function `{name}`; {advice}", self.0.path.display()))
    }

    /// Of the functions with these names, in this order. A struct's name stands for its operations.
    pub fn interface(&self, names: &[String]) -> Result<Interface, InputError> {
        let chosen: Vec<_> = names.iter().flat_map(|name| self.named(name)).collect();
        let item = names.iter().find_map(|name| self.a_struct(name));
        let item = item.or_else(|| chosen.iter().find_map(|it| self.0.state_of(it.signature)));
        let name = item.and_then(name_of);
        let functions = chosen.iter().map(|it| self.0.function(it, name));
        let state = |(name, item): (&syn::Ident, &Item)| State {
            name: name.to_string(),
            comments: self.0.comments(item.span()),
        };
        Ok(Interface {
            functions: functions.collect::<Result<_, _>>()?,
            state: name.zip(item).map(state),
        })
    }

    /// The functions that `name` stands for in [`Self::interface`].
    pub(crate) fn names_under(&self, name: &str) -> Vec<String> {
        self.named(name).iter().map(|it| it.signature.ident.to_string()).collect()
    }

    /// A type that another file writes, owned or borrowed. The error has the starter's path.
    pub(crate) fn shape(&self, of: &Type) -> Result<Shape, InputError> {
        match of {
            Type::Reference(to) => self.0.borrowed_shape(&to.elem),
            _ => self.0.shape(of, 0),
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.0.text
    }

    /// An error on the line of a function, or of a struct's first operation.
    pub(crate) fn error_in(&self, name: &str, cause: String) -> InputError {
        let line = self.named(name).first().map_or(1, |it| it.signature.ident.span().start().line);
        InputError::new(&self.0.path, cause).on_line(line)
    }

    fn named(&self, name: &str) -> Vec<Declared<'_>> {
        let function = self.functions().find(|it| it.signature.ident == name);
        function.map_or_else(|| self.operations(name), |function| vec![function])
    }

    fn a_struct(&self, name: &str) -> Option<&Item> {
        self.0.items.iter().find(|item| matches!(item, Item::Struct(it) if it.ident == name))
    }

    /// A struct's public methods, and the functions that take or make it.
    fn operations(&self, name: &str) -> Vec<Declared<'_>> {
        let Some(state) = self.a_struct(name).and_then(name_of) else { return Vec::new() };
        let blocks = self.0.items.iter().filter_map(|item| match item {
            Item::Impl(block) if block.trait_.is_none() => Some(block),
            _ => None,
        });
        let own =
            blocks.filter(|it| matches!(&*it.self_ty, Type::Path(of) if of.path.is_ident(state)));
        let methods = own.flat_map(|block| &block.items).filter_map(|member| match member {
            ImplItem::Fn(it) if matches!(it.vis, Visibility::Public(_)) => {
                Some(Declared { signature: &it.sig, span: it.span(), is_method: true })
            }
            _ => None,
        });
        methods.chain(self.functions()).filter(|it| is_about(it.signature, state)).collect()
    }

    fn functions(&self) -> impl Iterator<Item = Declared<'_>> {
        self.0.items.iter().filter_map(|item| match item {
            Item::Fn(it) => {
                Some(Declared { signature: &it.sig, span: item.span(), is_method: false })
            }
            _ => None,
        })
    }
}
