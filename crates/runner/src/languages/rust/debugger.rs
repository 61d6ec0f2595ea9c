//! What gdb and lldb are told of a student's Rust.

use std::path::Path;

use crate::debugging::Debuggee;
use crate::debugging::native::Setup;

pub(super) fn setup(debuggee: &Debuggee<'_>, sysroot: &Path) -> Setup {
    let Debuggee { source, binding, .. } = debuggee;
    let module = (source.main != source.root).then(|| binding.stem());
    let full_name = |name: &&str| {
        let function = binding.interface.function(name)?;
        let state = binding.interface.state.as_ref().filter(|_| function.is_method);
        let inside = [Some("submission"), module, state.map(|state| &*state.name)];
        let parts = inside.into_iter().flatten().chain([name.trim_start_matches("r#")]);
        Some(Vec::from_iter(parts).join("::"))
    };
    // These scripts show a `Vec` as its items.
    let script = |name| Some(sysroot.join("lib/rustlib/etc").join(name)).filter(|it| it.is_file());
    let for_gdb = script("gdb_load_rust_pretty_printers.py");
    let for_gdb = for_gdb.map(|path| format!("source {}", path.display()));
    let for_lldb = [("script import", "lldb_lookup.py"), ("source -s true", "lldb_commands")]
        .map(|(verb, name)| Some(format!("command {verb} \"{}\"", script(name)?.display())));
    let skip_the_standard_library = "skip -rfunction ^(core|alloc|std)::".to_owned();
    Setup {
        first_stops: debuggee.functions.iter().filter_map(full_name).collect(),
        failure: Some("core::panicking::panic_fmt"),
        gdb_commands: for_gdb.into_iter().chain([skip_the_standard_library]).collect(),
        lldb_commands: for_lldb.into_iter().flatten().collect(),
    }
}
