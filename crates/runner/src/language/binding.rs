//! An assignment in one language: the student's names for what it declares.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use pathgrade_harness::interface::{Choice, Function, Interface, Shape};
use pathgrade_harness::{Assignment, Dialect, DialectFunction, data};

use super::about::Language;
use crate::memo::Memo;

/// The ABI's name for the constant in which students give their own.
pub(crate) const AUTHOR: &str = "AUTHOR";

#[derive(Clone, Debug)]
pub struct Binding {
    pub language: Language,
    /// The student's file.
    pub file: String,
    /// In the order of the interface.
    pub functions: Vec<LocalFunction>,
    pub author: LocalFunction,
    /// The file in the assignment's `starter` folder that replaces sections of its handout.
    pub handout_part: Option<&'static str>,
    pub(crate) interface: Arc<Interface>,
    pub(crate) is_built_in: bool,
    pub(crate) dialect: Option<Dialect>,
    /// Each declared name that is written otherwise here.
    pub(super) words: BTreeMap<String, String>,
    /// By the declared names of the enum and the variant.
    pub(super) variants: BTreeMap<(String, String), String>,
}

/// One of an assignment's functions, in one language.
#[derive(Clone, Debug)]
pub struct LocalFunction {
    /// In the interface and the ABI.
    pub name: String,
    /// The student's name for it.
    pub local: String,
    pub signature: String,
}

/// How a language names what an interface declares, where no dialect says otherwise.
pub(crate) trait Names {
    /// The student's file, without its extension.
    fn file_stem(&self, assignment: &str) -> String {
        assignment.to_owned()
    }

    fn function_name(&self, function: &Function, _: &Assignment) -> String {
        function.name.clone()
    }

    fn variant_name(&self, _of: &Choice, name: &str, _: &Assignment) -> String {
        name.to_owned()
    }

    /// Or else why the language cannot carry the function.
    fn signature(&self, function: &Function, assignment: &Assignment) -> Result<String, String>;

    /// The error says why the language cannot declare the types that the functions need.
    fn check_types(&self, _: &Assignment) -> Result<(), String> {
        Ok(())
    }

    /// The SDK's helpers that messages and handouts name, each with its form here.
    fn helper_names(&self, _: &Assignment) -> &[(&str, &str)] {
        &[]
    }

    /// The same for what depends on the interface, such as the fields of the SDK's types. These
    /// replace a variant's or a function's name in a sentence.
    fn member_names(&self, _: &Assignment) -> Vec<(String, String)> {
        Vec::new()
    }
}

impl Binding {
    /// The error says which function the language cannot carry.
    pub(crate) fn new(
        language: Language,
        names: &dyn Names,
        assignment: &Assignment,
    ) -> Result<Self, String> {
        // Finding and grading one submission asks for dozens. Each holds on to its interface, so
        // that no other can get the same address.
        type Made = (Arc<Interface>, Result<Binding, String>);
        static MADE: LazyLock<Memo<Made>> = LazyLock::new(Memo::default);
        let Assignment { id, interface, dialects, starter_files, reference, .. } = assignment;
        let parts = (language, id, dialects.get(language.key()), starter_files);
        let address = Arc::as_ptr(interface);
        let key = format!("{address:p} {reference:?} {}", data::fingerprint(&parts));
        let make = || Ok((interface.clone(), Self::make(language, names, assignment)));
        MADE.get_or_make(&key, make).map_err(|fault| fault.0)?.1.clone()
    }

    fn make(
        language: Language,
        names: &dyn Names,
        assignment: &Assignment,
    ) -> Result<Self, String> {
        let (interface, dialect) = (&assignment.interface, assignment.dialects.get(language.key()));
        let localise = |function: &Function| {
            let name = function.name.clone();
            let (local, signature) = match dialect.and_then(|it| it.functions.get(&name)) {
                Some(own) => (own.name.clone(), own.signature.clone()),
                None => {
                    let signature = names.signature(function, assignment);
                    let signature = signature.map_err(|why| format!("in `{name}`, {why}"))?;
                    (names.function_name(function, assignment), signature)
                }
            };
            Ok(LocalFunction { name, local, signature })
        };
        let functions = interface.functions.iter().map(localise);
        let functions: Vec<LocalFunction> = functions.collect::<Result<_, String>>()?;
        names.check_types(assignment)?;
        let is_plain =
            |it: &&LocalFunction| dialect.is_none_or(|own| !own.functions.contains_key(&it.name));
        for LocalFunction { name, local, .. } in functions.iter().filter(is_plain) {
            if functions.iter().any(|other| other.local == *local && other.name != *name) {
                return Err(format!("two functions would be named `{local}`; rename one"));
            }
        }

        let variants = variant_names(names, assignment);
        let helpers = names.helper_names(assignment).iter();
        let mut words = BTreeMap::from_iter(helpers.map(|&(from, to)| (from.into(), to.into())));
        words.extend(variants.iter().map(|((_, name), local)| (name.clone(), local.clone())));
        words.extend(functions.iter().map(|it| (it.name.clone(), it.local.clone())));
        words.extend(names.member_names(assignment));
        words.extend(dialect.iter().flat_map(|it| it.words.clone()));
        words.retain(|declared, local| declared != local);

        let plain_file =
            format!("{}.{}", names.file_stem(&assignment.id), language.0.extensions[0]);
        let [name, local, signature] =
            [AUTHOR, language.0.author.0, language.0.author.1].map(str::to_owned);
        Ok(Self {
            language,
            file: dialect.map_or(plain_file, |it| it.file.clone()),
            functions,
            author: LocalFunction { name, local, signature },
            interface: interface.clone(),
            is_built_in: assignment.is_built_in(),
            dialect: dialect.cloned(),
            handout_part: language.handout_part(assignment),
            words,
            variants,
        })
    }

    pub(crate) fn in_dialect(&self, function: &LocalFunction) -> Option<&DialectFunction> {
        self.dialect.as_ref()?.functions.get(&function.name)
    }

    /// The file's name without its extension.
    pub fn stem(&self) -> &str {
        self.file.rsplit_once('.').map_or(&self.file, |(stem, _)| stem)
    }

    /// Rules, hints and handouts put declared names between backticks. This gives the local ones.
    pub fn with_local_names(&self, text: &str) -> String {
        let mut pieces = text.split('`');
        let mut renamed = pieces.next().unwrap_or_default().to_owned();
        let mut pieces = pieces.peekable();
        while let Some(piece) = pieces.next() {
            // A name ends at a bracket, a comma or the next backtick. The longest is meant.
            let whole = pieces.peek().map(|_| piece.len());
            let mut ends = whole.into_iter().chain(piece.rmatch_indices(['(', ',']).map(|it| it.0));
            let found = ends.find_map(|end| Some((self.words.get(&piece[..end])?.as_str(), end)));
            let (local, end) = found.unwrap_or_default();
            renamed.extend(["`", local, &piece[end..]]);
        }
        renamed
    }

    /// `why` is the compiler's reason, if it gave one.
    pub(crate) fn misfit(&self, function: &LocalFunction, why: Option<&str>) -> String {
        let LocalFunction { local, signature, .. } = function;
        let why = why.map(|why| format!(" ({why})")).unwrap_or_default();
        let advice = self.dialect.as_ref().and_then(|it| it.misfit_advice.as_ref());
        let advice = advice.map(|text| format!("\n{text}")).unwrap_or_default();
        format!("`{local}` does not fit its signature{why}. It must be:\n{signature}{advice}")
    }
}

fn variant_names(names: &dyn Names, assignment: &Assignment) -> BTreeMap<(String, String), String> {
    let (mut variants, functions) = (BTreeMap::new(), &assignment.interface.functions);
    for part in functions.iter().flat_map(Function::shapes).flat_map(Shape::parts) {
        let Shape::Choice(choice) = part else { continue };
        for name in choice.variants.iter().map(|variant| &variant.name) {
            let local = names.variant_name(choice, name, assignment);
            variants.insert((choice.name.clone(), name.clone()), local);
        }
    }
    variants
}
