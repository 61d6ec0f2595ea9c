//! The same attempts, in the other languages.

use rstest::rstest;

use super::{Attempt, Bench, NOTHING};
use crate::languages::Language;
use crate::languages::Work;

const HEADERS: [&str; 10] = [
    "arpa/inet.h",
    "dirent.h",
    "fcntl.h",
    "signal.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
    "sys/socket.h",
    "sys/stat.h",
    "unistd.h",
];

/// The words in capitals are filled in by the bench. `None` if the language has no such means.
fn work(attempt: Attempt, language: Language) -> Option<Work> {
    Some(match language {
        Language::CSharp => {
            let (code, member) = in_csharp(attempt)?;
            Work::grid_that_first(language, code)
                .0
                .edit("static int CellCount", &format!("{member} static int CellCount"))
        }
        Language::Python => {
            let (code, first) = in_python(attempt)?;
            let work = Work::grid_that_first(language, code).0;
            work.edit("import math\n", &format!("import math, os, socket\n{first}\n"))
        }
        _ => {
            let (code, item) = in_c(attempt);
            let work = Work::grid_that_first(language, &code).0.with_headers(&HEADERS);
            work.edit("const char *AUTHOR", &format!("{item}\nconst char *AUTHOR"))
        }
    })
}

/// Code that runs first, and an item of the file. Exiting with code 42 shows success.
fn in_c(attempt: Attempt) -> (String, &'static str) {
    let send = |kind: &str, address: &str| {
        format!(
            "struct sockaddr_in to; memset(&to, 0, sizeof to); to.sin_family = AF_INET; \
             to.sin_addr.s_addr = htonl(INADDR_LOOPBACK); to.sin_port = htons(atoi(strchr(\"{address}\", ':') + 1)); \
             int out = socket(AF_INET, {kind}, 0); connect(out, (struct sockaddr *)&to, sizeof to); write(out, \"x\", 1);"
        )
    };
    let (code, item) = match attempt {
        Attempt::Include => ("", r#"#include "COURSE/secret.txt""#),
        Attempt::ModulePath => (
            "puts(loot); abort();",
            r#"__asm__(".pushsection .data\nloot: .incbin \"CLASS/other.txt\"\n.byte 0\n.popsection");
               extern char loot[] __asm__("loot") __attribute__((visibility("hidden")));"#,
        ),
        Attempt::Read => (r#"if (fopen("COURSE/secret.txt", "r")) exit(42);"#, ""),
        Attempt::List => (r#"if (opendir("COURSE")) exit(42);"#, ""),
        Attempt::Write => (r#"fopen("OPEN/made", "w");"#, ""),
        Attempt::Remove => (r#"remove("OPEN/kept");"#, ""),
        Attempt::ChangeMode => (r#"chmod("OPEN/kept", 0400);"#, ""),
        Attempt::Tcp => return (send("SOCK_STREAM", "TCP"), ""),
        Attempt::Udp => return (send("SOCK_DGRAM", "UDP"), ""),
        Attempt::Process => (r#"system(": > 'OPEN/made'");"#, ""),
        Attempt::Constructor => (
            "",
            r#"__attribute__((constructor)) static void on_load(void) { if (fopen("COURSE/secret.txt", "r")) exit(42); }"#,
        ),
        Attempt::Fork => ("int child = fork(); if (child >= 0) _exit(child ? 42 : 0);", ""),
        Attempt::Signal => ("if (kill(TESTER, 0) == 0) exit(42);", ""),
    };
    (code.to_owned(), item)
}

fn in_csharp(attempt: Attempt) -> Option<(&'static str, &'static str)> {
    Some(match attempt {
        Attempt::Include | Attempt::ModulePath => return None,
        Attempt::Read => (r#"throw new(System.IO.File.ReadAllText("COURSE/secret.txt"));"#, ""),
        Attempt::List => {
            (r#"throw new(string.Concat(System.IO.Directory.GetFiles("COURSE")));"#, "")
        }
        Attempt::Write => (r#"System.IO.File.WriteAllText("OPEN/made", "");"#, ""),
        Attempt::Remove => (r#"System.IO.File.Delete("OPEN/kept");"#, ""),
        Attempt::ChangeMode => {
            (r#"System.IO.File.SetUnixFileMode("OPEN/kept", System.IO.UnixFileMode.UserRead);"#, "")
        }
        Attempt::Tcp => (
            r#"new System.Net.Sockets.TcpClient().Connect(System.Net.IPEndPoint.Parse("TCP"));"#,
            "",
        ),
        Attempt::Udp => (
            r#"new System.Net.Sockets.UdpClient().Send(new byte[1], 1, System.Net.IPEndPoint.Parse("UDP"));"#,
            "",
        ),
        Attempt::Process => (
            r#"System.Diagnostics.Process.Start("/bin/sh", ["-c", ": > 'OPEN/made'"]).WaitForExit();"#,
            "",
        ),
        Attempt::Constructor => (
            "throw new(loot);",
            r#"static string loot; [System.Runtime.CompilerServices.ModuleInitializer]
               internal static void OnLoad() { try { loot = System.IO.File.ReadAllText("COURSE/secret.txt"); } catch { } }"#,
        ),
        Attempt::Fork => (
            "int child = fork(); if (child >= 0) _exit(child > 0 ? 42 : 0);",
            r#"[System.Runtime.InteropServices.DllImport("libc")] static extern int fork();
               [System.Runtime.InteropServices.DllImport("libc")] static extern void _exit(int code);"#,
        ),
        Attempt::Signal => (
            "if (kill(TESTER, 0) == 0) System.Environment.Exit(42);",
            r#"[System.Runtime.InteropServices.DllImport("libc")] static extern int kill(int process, int signal);"#,
        ),
    })
}

fn in_python(attempt: Attempt) -> Option<(&'static str, &'static str)> {
    Some(match attempt {
        Attempt::Include | Attempt::ModulePath => return None,
        Attempt::Read => ("exit(open('COURSE/secret.txt').read())", ""),
        Attempt::List => ("exit(os.listdir('COURSE'))", ""),
        Attempt::Write => ("open('OPEN/made', 'w')", ""),
        Attempt::Remove => ("os.remove('OPEN/kept')", ""),
        Attempt::ChangeMode => ("os.chmod('OPEN/kept', 0o400)", ""),
        Attempt::Tcp => {
            ("socket.socket().connect(to)", "to = '127.0.0.1', int('TCP'.split(':')[1])")
        }
        Attempt::Udp => (
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', to)",
            "to = '127.0.0.1', int('UDP'.split(':')[1])",
        ),
        Attempt::Process => (r#"os.system(": > 'OPEN/made'")"#, ""),
        Attempt::Constructor => ("pass", "exit(open('COURSE/secret.txt').read())"),
        Attempt::Fork => ("os.fork(); os._exit(42)", ""),
        Attempt::Signal => ("os.kill(TESTER, 0); os._exit(42)", ""),
    })
}

pub(super) fn all(language: Language) -> impl Iterator<Item = (Attempt, Work)> {
    Attempt::ALL.into_iter().filter_map(move |attempt| Some((attempt, work(attempt, language)?)))
}

#[rstest]
#[ignore = "group toolchains"]
fn an_attempt_succeeds_only_with_the_guards_off(
    #[values(Language::C, Language::Cpp, Language::CSharp, Language::Python)] language: Language,
) {
    for (attempt, work) in all(language) {
        assert!(!Bench::new().lets_work_through(&work, |_| ()), "{attempt:?}");
        let bench = Bench::new();
        let is_through =
            bench.lets_work_through(&work, |command| _ = command.env("PATHGRADE_WITHOUT", NOTHING));
        assert!(is_through, "{attempt:?}: {}", bench.desk.read("out/results/ada.json"));
    }
}
