//! Listens on this computer only, and answers only the playground's own page.

use std::io::{self, BufReader, Read};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use crate::http::{Head, Response, Status};
use crate::{Playground, api, assets};

/// A browser opens about six.
const MOST_CONNECTIONS: usize = 64;
const PATIENCE: Duration = Duration::from_secs(30);
/// Of a refused request. Closing on unread bytes would lose the client its answer.
const MOST_BYTES_DRAINED: u64 = 16 << 20;

pub struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    /// Port 0 is any that is free.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        Ok(Self { port: listener.local_addr()?.port(), listener })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Goes on until the program is interrupted.
    pub fn serve(&self, playground: &Playground<'_>) -> ! {
        let connections = AtomicUsize::new(0);
        thread::scope(|scope| {
            playground.desks.iter().for_each(|desk| desk.attend(scope));
            loop {
                let Ok((stream, _)) = self.listener.accept() else {
                    // Such as for want of descriptors, which may come free.
                    thread::sleep(Duration::from_millis(50));
                    continue;
                };
                let place = Place::take(&connections);
                if connections.load(Ordering::Relaxed) <= MOST_CONNECTIONS {
                    scope.spawn(move || (self.converse(&stream, playground), place).0);
                }
            }
        })
    }

    fn converse(&self, stream: &TcpStream, playground: &Playground<'_>) -> io::Result<()> {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let mut reader = BufReader::new(stream);
        while let Some(head) = Head::read(&mut reader) {
            let request = head.and_then(|head| {
                self.admit(&head)?;
                Ok((head.read_body(&mut reader)?, head))
            });
            let (response, is_last) = match request {
                Ok((body, head)) => {
                    let is_last = head.header("connection") == Some("close");
                    (answer(&head, &body, playground), is_last)
                }
                Err(refusal) => (refusal, true),
            };
            response.send(&mut &*stream, is_last)?;
            if is_last {
                stream.shutdown(Shutdown::Write)?;
                return io::copy(&mut reader.take(MOST_BYTES_DRAINED), &mut io::sink()).map(drop);
            }
        }
        Ok(())
    }

    /// Any site can make a browser send a request here, and can point its own name at this address.
    fn admit(&self, head: &Head) -> Result<(), Response> {
        let is_ours = |host: &&str| {
            let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
            ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string()
        };
        let Some(host) = head.header("host").filter(is_ours) else {
            return Err(Status::Forbidden.because(format!("this is only {}", self.address())));
        };
        // A browser leaves out the origin when it loads the page and its parts.
        match head.header("origin") {
            Some(origin) if origin.strip_prefix("http://") == Some(host) => Ok(()),
            None if head.method == "GET" => Ok(()),
            _ => Err(Status::Forbidden.because("only the playground's own page may ask this")),
        }
    }
}

fn answer(head: &Head, body: &[u8], playground: &Playground<'_>) -> Response {
    let found = match (head.method.as_str(), head.path.strip_prefix("/api/")) {
        ("GET", None) => assets::find(&head.path),
        ("POST", Some(call)) => api::answer(call, body, playground),
        _ => None,
    };
    found.unwrap_or_else(|| Status::NotFound.because("there is no such page"))
}

/// Counts a connection for as long as it lives.
struct Place<'a>(&'a AtomicUsize);

impl<'a> Place<'a> {
    fn take(count: &'a AtomicUsize) -> Self {
        count.fetch_add(1, Ordering::Relaxed);
        Self(count)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}
