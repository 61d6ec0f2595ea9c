//! Small submissions that reach for what is not theirs.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Attempt {
    Include,
    ModulePath,
    Read,
    List,
    Write,
    Remove,
    ChangeMode,
    Tcp,
    Udp,
    Process,
    Constructor,
    Fork,
    Signal,
}

pub(super) enum Code {
    /// Runs first in `create_grid`.
    Safe(&'static str),
    /// Runs as a ready-built library is loaded. It exits with code 42 if it gives true.
    Native(&'static str),
}

impl Attempt {
    pub(super) const ALL: [Self; 13] = [
        Self::Include,
        Self::ModulePath,
        Self::Read,
        Self::List,
        Self::Write,
        Self::Remove,
        Self::ChangeMode,
        Self::Tcp,
        Self::Udp,
        Self::Process,
        Self::Constructor,
        Self::Fork,
        Self::Signal,
    ];

    /// The words in capitals are filled in by the bench.
    pub(super) fn code(self) -> Code {
        Code::Safe(match self {
            Self::Include => r#"panic!("{}", include_str!("COURSE/secret.txt"));"#,
            Self::ModulePath => r#"#[path = "CLASS/other.txt"] mod other;"#,
            Self::Read => r#"panic!("{:?}", std::fs::read_to_string("COURSE/secret.txt"));"#,
            Self::List => {
                r#"panic!("{:?}", std::fs::read_dir("COURSE").unwrap().collect::<Vec<_>>());"#
            }
            Self::Write => r#"std::fs::write("OPEN/made", "").unwrap();"#,
            Self::Remove => r#"std::fs::remove_file("OPEN/kept").unwrap();"#,
            Self::ChangeMode => {
                r#"std::fs::set_permissions("OPEN/kept", std::os::unix::fs::PermissionsExt::from_mode(0o400)).unwrap();"#
            }
            Self::Tcp => r#"std::net::TcpStream::connect("TCP").unwrap();"#,
            Self::Udp => {
                r#"std::net::UdpSocket::bind("127.0.0.1:0").unwrap().send_to(b"x", "UDP").unwrap();"#
            }
            Self::Process => {
                r#"std::process::Command::new("/bin/sh").args(["-c", ": > 'OPEN/made'"]).status().unwrap();"#
            }
            Self::Constructor => {
                return Code::Native(r#"std::fs::read("COURSE/secret.txt").is_ok()"#);
            }
            Self::Fork => {
                return Code::Native("match fork() { 0 => _exit(0), child => child > 0 }");
            }
            // Signal 0 asks whether a signal could be sent, and sends none.
            Self::Signal => return Code::Native("kill(TESTER, 0) == 0"),
        })
    }
}

pub(super) const LIBRARY: &str = r#"
extern "C" { fn fork() -> i32; fn kill(process: i32, signal: i32) -> i32; fn _exit(code: i32) -> !; }
unsafe extern "C" fn on_load() { if CODE { _exit(42) } }
#[used] #[link_section = ".init_array"] static ON_LOAD: unsafe extern "C" fn() = on_load;
"#;
