//! The page is the only client.

use std::io::Read;
use std::net::TcpStream;

use serde_json::json;

use super::{board, play};
use crate::support::Desk;

#[test]
fn another_origin_or_host_name_is_refused_and_changes_nothing() {
    let desk = Desk::new();
    let (playing, ours) = play(&desk, "play");
    let (host, port) = (&ours.host, ours.host.split_once(':').unwrap().1);
    let token = &ours.token;
    assert!(host.starts_with("127.0.0.1:"));
    let body = json!({ "name": "new", "part": "grid", "board": board() }).to_string();
    let save = |headers: &str| {
        let head =
            format!("POST /{token}/api/save HTTP/1.1\r\n{headers}Content-Length: {}", body.len());
        playing.connect().send(&format!("{head}\r\n\r\n{body}")).0
    };
    let from = |host: &str, origin: &str| format!("Host: {host}\r\nOrigin: {origin}\r\n");
    let rebound = format!("other.invalid:{port}");
    for headers in [
        from(host, "http://other.invalid"),
        from(host, "null"),
        from(host, "http://127.0.0.1:1"),
        from(&rebound, &format!("http://{rebound}")),
        format!("Host: {host}\r\n"),
        format!("Origin: http://{host}\r\n"),
    ] {
        assert_eq!(save(&headers), 403, "{headers}");
    }
    let get = |host: &str, path: &str| {
        playing.connect().send(&format!("GET /{token}{path} HTTP/1.1\r\nHost: {host}\r\n\r\n")).0
    };
    assert_eq!([get(&rebound, "/"), get(host, "/"), get(host, "/api/outline")], [403, 200, 404]);
    assert!(desk.files("").is_empty());

    assert_eq!(save(&from(&format!("localhost:{port}"), &format!("http://localhost:{port}"))), 200);
    assert_eq!(get(host, "/my-cases.yaml"), 404);
    assert!(desk.read("my-cases.yaml").contains("name: new"));
}

#[test]
fn nothing_is_served_without_the_token_of_this_playground() {
    let desk = Desk::new();
    let ((playing, mut page), (_other, mut others_page)) =
        (play(&desk, "play"), play(&desk, "play"));
    let (host, token) = (&page.host, &page.token);
    let body = json!({ "name": "new", "part": "grid", "board": board() }).to_string();
    for prefix in [String::new(), format!("/{}", &token[1..]), format!("/{}", others_page.token)] {
        for (method, path) in
            [("GET", ""), ("GET", "main.js"), ("GET", "play.css"), ("POST", "api/save")]
        {
            let (status, why) = playing.connect().send(&format!(
                "{method} {prefix}/{path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
                 Content-Length: {}\r\n\r\n{body}",
                body.len()
            ));
            assert_eq!(
                (status, &*why),
                (403, "open the whole address that `pathgrade play` printed")
            );
        }
    }
    assert!(desk.files("").is_empty());
    page.call("outline", &json!({}));
    others_page.call("outline", &json!({}));
}

#[test]
fn the_65th_connection_is_closed() {
    let desk = Desk::new();
    let (playing, mut first) = play(&desk, "play");
    let _others: Vec<_> = (1..64).map(|_| playing.connect()).collect();
    assert_eq!(TcpStream::connect(&first.host).unwrap().read(&mut [0]).unwrap(), 0);
    first.call("saves", &json!({}));
}

#[test]
fn a_request_that_is_too_large_or_garbled_is_refused_and_the_server_goes_on() {
    let desk = Desk::new();
    let (playing, mut page) = play(&desk, "play");
    let (host, token) = (&page.host, &page.token);
    let post =
        format!("POST /{token}/api/board HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n");
    for (request, status, why) in [
        (format!("{post}Content-Length: 999999999999\r\n\r\n"), 413, "limit of 2 MiB"),
        (format!("{post}Content-Length: 3000000\r\n\r\n{}", " ".repeat(3_000_000)), 413, "2 MiB"),
        (format!("{post}Cookie: {}\r\n\r\n", "x".repeat(40_000)), 431, ""),
        (format!("{post}{}\r\n", "Cookie: x\r\n".repeat(63)), 431, ""),
        (format!("{post}Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n"), 400, "needs its length"),
        (format!("{post}Content-Length: 1\r\n\r\n{{"), 400, "EOF"),
        ("hello\r\n\r\n".to_owned(), 400, ""),
    ] {
        let answer = playing.connect().send(&request);
        assert!(answer.0 == status && answer.1.contains(why), "{answer:?}");
    }
    let mut crossed = board();
    crossed["scene"]["obstacles"][0] = json!([[0, 0], [1, 1], [1, 0], [0, 1]]);
    let (status, why) = page.post("board", &crossed);
    assert!(status == 422 && why.starts_with("obstacle 1: the polygon crosses itself"), "{why}");
    page.call("board", &board());
}

#[test]
fn a_mistake_on_the_command_line_is_told_before_anything_is_served() {
    let desk = Desk::new();
    desk.run("play nowhere").exits(2).says("nowhere: no such file");
    desk.run("play --assignment gird").exits(2).says("did you mean `grid`?");
    desk.run("play --assignment grid --case size/wid").exits(2).says("did you mean `size/wide`?");
    let (_playing, page) = play(&desk, "play");
    let port = page.host.split_once(':').unwrap().1;
    desk.run(&format!("play --port {port}")).exits(2).says("try another --port");
}
