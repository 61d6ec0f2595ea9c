//! Runs `pathgrade play`, and calls it as its page does. The benchmark uses this too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// It is ended when this is dropped.
pub(crate) struct Playing {
    pub child: Child,
    /// As it was printed.
    pub address: String,
}

pub(crate) struct Connection {
    stream: BufReader<TcpStream>,
    pub host: String,
    pub token: String,
}

impl Playing {
    pub(crate) fn start(command: &mut Command) -> Self {
        command.arg("--no-open").stdout(Stdio::piped()).stderr(Stdio::null());
        let mut playing = Self { child: command.spawn().unwrap(), address: String::new() };
        let mut lines = BufReader::new(playing.child.stdout.take().unwrap()).lines();
        playing.address = lines.next().expect("it prints its address").unwrap();
        playing
    }

    pub(crate) fn connect(&self) -> Connection {
        let [host, token] =
            [2, 3].map(|part| self.address.split('/').nth(part).unwrap().to_owned());
        let stream = TcpStream::connect(&host).unwrap();
        stream.set_nodelay(true).unwrap();
        Connection { stream: BufReader::new(stream), host, token }
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Connection {
    /// Sends `request` as it is. Gives the status and the body.
    pub(crate) fn send(&mut self, request: &str) -> (u16, String) {
        self.stream.get_mut().write_all(request.as_bytes()).unwrap();
        let lines = self.stream.by_ref().lines().map(Result::unwrap);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: "));
        let mut body = vec![0; length.expect("it answers").parse().unwrap()];
        self.stream.read_exact(&mut body).unwrap();
        (head[0].split(' ').nth(1).unwrap().parse().unwrap(), String::from_utf8(body).unwrap())
    }

    pub(crate) fn post(&mut self, call: &str, body: &Value) -> (u16, String) {
        let (host, token, body) = (&self.host, &self.token, body.to_string());
        self.send(&format!(
            "POST /{token}/api/{call} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    #[track_caller]
    pub(crate) fn call(&mut self, call: &str, body: &Value) -> Value {
        let (status, answer) = self.post(call, body);
        assert_eq!(status, 200, "{answer}");
        serde_json::from_str(&answer).unwrap()
    }
}
