//! Reads a Rust signature as a function of an interface.

use heck::ToSnakeCase;
use pathgrade_harness::InputError;
use pathgrade_harness::interface::{
    Answer, Callback, Function, Home, Object, Parameter, Passing, Role, Shape,
};
use syn::{
    FnArg, Ident, Item, ItemTrait, Pat, PathArguments, PathSegment, ReturnType, TraitItem, Type,
    TypeParamBound,
};

use super::shapes::{argument_of, last_segment};
use super::source::{Source, name_of, text_of};

/// A function or a method of the starter.
pub(super) struct Declared<'a> {
    pub signature: &'a syn::Signature,
    /// With its doc comment and its body.
    pub span: proc_macro2::Span,
    pub is_method: bool,
}

impl Source<'_> {
    /// `state` is the name of the assignment's state, if it has one.
    pub(super) fn function(
        &self,
        &Declared { signature, span, is_method }: &Declared<'_>,
        state: Option<&Ident>,
    ) -> Result<Function, InputError> {
        let answer = match &signature.output {
            ReturnType::Default => Answer::Nothing,
            ReturnType::Type(_, returned) if is_named(returned, state) => Answer::State,
            ReturnType::Type(_, returned) => Answer::Data(self.shape(returned, 0)?),
        };
        let parameters = signature.inputs.iter().map(|input| self.parameter(input, state));
        let mut function = Function {
            name: signature.ident.to_string(),
            parameters: parameters.collect::<Result<_, _>>()?,
            answer,
            is_method,
            declaration: text_of(signature),
            types: Vec::new(),
            comments: self.comments(span),
        };
        if is_method {
            // All that is known of what stands above it is the other methods' comments.
            function.comments.heading.clear();
        }
        let parts = function.shapes().into_iter().flat_map(|shape| shape.parts());
        let used: Vec<&str> = parts.filter_map(|part| Some(part.declared()?.0)).collect();
        let is_used = |item: &&Item| name_of(item).is_some_and(|it| used.iter().any(|n| it == n));
        function.types = self.items.iter().filter(is_used).map(text_of).collect();
        Ok(function)
    }

    /// The struct of the starter that `signature` takes as `&mut`.
    pub(super) fn state_of(&self, signature: &syn::Signature) -> Option<&Item> {
        types_of(signature).find_map(|of| {
            let Type::Reference(borrowed) = of else { return None };
            let name =
                &last_segment(&borrowed.elem).filter(|_| borrowed.mutability.is_some())?.ident;
            match self.find(name)? {
                (item @ Item::Struct(_), Home::Starter) => Some(item),
                _ => None,
            }
        })
    }

    fn parameter(&self, input: &FnArg, state: Option<&Ident>) -> Result<Parameter, InputError> {
        let unnamed = || self.error(input, "needs a plain name, which is its key in a case");
        let typed = match (input, state) {
            (FnArg::Typed(typed), _) => typed,
            (FnArg::Receiver(receiver), Some(state)) if receiver.reference.is_some() => {
                return Ok(Parameter {
                    name: state.to_string().to_snake_case(),
                    role: Role::State,
                });
            }
            _ => return Err(self.error(input, "must be `&self` or `&mut self`")),
        };
        let Pat::Ident(name) = &*typed.pat else { return Err(unnamed()) };
        // A starter may hush the warning about an unused parameter.
        let name = name.ident.to_string().trim_start_matches('_').to_owned();
        let role = match (&*typed.ty, self.callable(&name, &typed.ty)?) {
            (_, Some(role)) => role,
            (Type::Reference(to), _) if is_named(&to.elem, state) => Role::State,
            (Type::Reference(to), _) if to.mutability.is_none() => {
                Role::Data(self.borrowed_shape(&to.elem)?, Passing::Borrowed)
            }
            (other, _) => match argument_of("Option", other) {
                Some(Type::Reference(to)) if to.mutability.is_none() => {
                    let inner = self.shape(&to.elem, 1)?.into();
                    let shape = Shape::Optional(inner);
                    Role::Data(shape, Passing::BorrowedIfPresent)
                }
                _ => Role::Data(self.shape(other, 0)?, Passing::Owned),
            },
        };
        Ok(Parameter { name, role })
    }

    /// A `&dyn Fn`, a `&dyn Trait`, or the SDK's alias for one. `None` for any other type.
    fn callable(&self, name: &str, of: &Type) -> Result<Option<Role>, InputError> {
        let (of, alias) = match last_segment(of).and_then(|last| self.find(&last.ident)) {
            Some((Item::Type(alias), Home::Sdk)) => (&*alias.ty, Some(alias.ident.to_string())),
            _ => (of, None),
        };
        let Some(bound) = dyn_trait(of) else { return Ok(None) };
        Ok(match (&bound.arguments, self.find(&bound.ident)) {
            (PathArguments::Parenthesized(closure), _) => {
                let callback = self.callback(name, closure.inputs.iter(), &closure.output, of)?;
                Some(Role::Callback(Callback { alias, ..callback }))
            }
            (_, Some((Item::Trait(item), home))) => Some(Role::Object(self.object(item, home)?)),
            _ => None,
        })
    }

    fn object(&self, item: &ItemTrait, home: Home) -> Result<Object, InputError> {
        let signatures = item.items.iter().filter_map(|member| match member {
            TraitItem::Fn(method) => Some(&method.sig),
            _ => None,
        });
        let is_plain = signatures.clone().flat_map(types_of).all(|of| dyn_trait(of).is_none());
        let method = |it: &syn::Signature| {
            let callback = self.callback(&it.ident.to_string(), types_of(it), &it.output, it)?;
            let parameter_names = typed(it).map(|it| text_of(&it.pat)).collect();
            Ok(Callback { parameter_names, ..callback })
        };
        let methods = is_plain.then(|| signatures.map(method).collect::<Result<_, _>>());
        Ok(Object { name: item.ident.to_string(), home, methods: methods.transpose()? })
    }

    fn callback<'a>(
        &self,
        name: &str,
        parameters: impl Iterator<Item = &'a Type>,
        output: &ReturnType,
        whole: &impl syn::spanned::Spanned,
    ) -> Result<Callback, InputError> {
        let ReturnType::Type(_, returned) = output else {
            return Err(self.error(whole, "returns nothing, and a callback must give an answer"));
        };
        Ok(Callback {
            name: name.to_owned(),
            parameters: parameters.map(|of| self.shape(of, 0)).collect::<Result<_, _>>()?,
            parameter_names: Vec::new(),
            answer: self.shape(returned, 0)?,
            alias: None,
        })
    }
}

fn types_of(signature: &syn::Signature) -> impl Iterator<Item = &Type> {
    typed(signature).map(|it| &*it.ty)
}

/// Its parameters, but for `self`.
fn typed(signature: &syn::Signature) -> impl Iterator<Item = &syn::PatType> {
    signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(typed) => Some(typed),
        FnArg::Receiver(_) => None,
    })
}

/// Whether it borrows the state, or makes it.
pub(super) fn is_about(signature: &syn::Signature, state: &Ident) -> bool {
    let is_borrowed =
        |of: &Type| matches!(of, Type::Reference(to) if is_named(&to.elem, Some(state)));
    signature.receiver().is_some()
        || types_of(signature).any(is_borrowed)
        || matches!(&signature.output, ReturnType::Type(_, made) if is_named(made, Some(state)))
}

fn is_named(of: &Type, state: Option<&Ident>) -> bool {
    last_segment(of)
        .zip(state)
        .is_some_and(|(last, state)| last.ident == *state || last.ident == "Self")
}

/// The `T` of `&dyn T`.
fn dyn_trait(of: &Type) -> Option<&PathSegment> {
    let Type::Reference(borrowed) = of else { return None };
    let Type::TraitObject(object) = &*borrowed.elem else { return None };
    let TypeParamBound::Trait(bound) = object.bounds.first()? else { return None };
    bound.path.segments.last()
}
