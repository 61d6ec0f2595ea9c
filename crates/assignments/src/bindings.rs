//! Spells an assignment's functions in C, C++ and C#.

use pathgrade_harness::{Binding, Language, Spelling};

/// See [`Binding::words`].
pub(crate) type Words = &'static [(&'static str, &'static str)];

/// One function, in the three languages.
pub(crate) struct Foreign {
    /// In the ABI, C and C++.
    pub name: &'static str,
    /// With `{}` for the name.
    pub c_signature: &'static str,
    /// A macro of `pathgrade_glue.h`.
    pub c_adapter: &'static str,
    pub csharp_name: &'static str,
    pub csharp_signature: &'static str,
    pub csharp_adapter: &'static str,
}

pub(crate) fn bindings(
    id: &str,
    csharp_class: &str,
    functions: &[Foreign],
    c_words: Words,
    csharp_words: Words,
) -> Vec<Binding> {
    let in_c = |&Foreign { name, c_signature, c_adapter, .. }: &Foreign| Spelling {
        name,
        local: name,
        signature: c_signature.replace("{}", name),
        adapter: format!("{c_adapter}({name})"),
    };
    let in_csharp = |function: &Foreign| Spelling {
        name: function.name,
        local: function.csharp_name,
        signature: function.csharp_signature.replace("{}", function.csharp_name),
        adapter: function.csharp_adapter.to_owned(),
    };
    let native = |language, extension| Binding {
        language,
        file: format!("{id}.{extension}"),
        functions: functions.iter().map(in_c).collect(),
        words: c_words,
    };
    let csharp = Binding {
        language: Language::CSharp,
        file: format!("{csharp_class}.cs"),
        functions: functions.iter().map(in_csharp).collect(),
        words: csharp_words,
    };
    vec![native(Language::C, "c"), native(Language::Cpp, "cpp"), csharp]
}
