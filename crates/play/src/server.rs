//! Serves the playground to this computer only, with a bound on all that is read.

use std::net::Ipv4Addr;
use std::time::Duration;
use std::{io, thread};

use http_body_util::BodyExt;
use hyper::body::{Body, Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::time::timeout;

use crate::admission::Admission;
use crate::reply::Reply;
use crate::{Playground, api, assets};

/// A browser opens about six.
const MOST_CONNECTIONS: usize = 64;
const MOST_HEADERS: usize = 64;
const MOST_HEAD_BYTES: usize = 32 << 10;
/// Room for the largest scene that a case may have.
const MOST_BODY_BYTES: u64 = 2 << 20;
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Server {
    listener: TcpListener,
    admission: Admission,
    runtime: Runtime,
}

impl Server {
    /// Port 0 is any that is free.
    pub fn bind(port: u16) -> io::Result<Self> {
        let runtime =
            runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))?;
        Ok(Self { admission: Admission::new(listener.local_addr()?.port())?, listener, runtime })
    }

    /// Whoever knows it can use the playground.
    pub fn address(&self) -> String {
        self.admission.address()
    }

    /// Goes on until the program is interrupted.
    pub fn serve(&self, playground: &Playground<'_>) -> ! {
        thread::scope(|scope| {
            playground.assignments.iter().for_each(|open| open.serve(scope));
            let mut connections = Vec::new();
            loop {
                let Ok((stream, _)) = self.runtime.block_on(self.listener.accept()) else {
                    // Such as for want of descriptors, which may come free.
                    thread::sleep(Duration::from_millis(50));
                    continue;
                };
                connections.retain(|it: &thread::ScopedJoinHandle<'_, _>| !it.is_finished());
                if connections.len() < MOST_CONNECTIONS {
                    // A thread each, since an answer blocks while the student's code runs.
                    let conversation = || self.runtime.block_on(self.converse(stream, playground));
                    connections.push(scope.spawn(conversation));
                }
            }
        })
    }

    async fn converse(&self, mut stream: TcpStream, playground: &Playground<'_>) -> io::Result<()> {
        stream.set_nodelay(true)?;
        let service = service_fn(|request| async {
            self.answer(request, playground).await.unwrap_or_else(|refusal| refusal).into_response()
        });
        // hyper has answered a garbled request by the time that it returns the error.
        let _ = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_headers(MOST_HEADERS)
            .max_header_size(MOST_HEAD_BYTES)
            .half_close(true)
            .title_case_headers(true)
            .serve_connection(TokioIo::new(&mut stream), service)
            .await;
        // Closing on the unread rest of a refused request would lose the client its answer.
        stream.shutdown().await?;
        timeout(PATIENCE, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await?.map(drop)
    }

    async fn answer(
        &self,
        request: Request<Incoming>,
        playground: &Playground<'_>,
    ) -> Result<Reply, Reply> {
        let (head, body) = request.into_parts();
        let path = self.admission.admit(&head)?;
        let found = match (&head.method, path.strip_prefix("api/")) {
            (&Method::GET, None) => assets::find(path),
            (&Method::POST, Some(call)) => api::answer(call, &read_body(body).await?, playground),
            _ => None,
        };
        found.ok_or_else(|| Reply::refusal(StatusCode::NOT_FOUND, "there is no such page"))
    }
}

async fn read_body(body: Incoming) -> Result<Bytes, Reply> {
    let bad = |why| Reply::refusal(StatusCode::BAD_REQUEST, why);
    if body.size_hint().exact().ok_or_else(|| bad("a body needs its length"))? > MOST_BODY_BYTES {
        let why = format!("a request has a limit of {} MiB", MOST_BODY_BYTES >> 20);
        return Err(Reply::refusal(StatusCode::PAYLOAD_TOO_LARGE, why));
    }
    match timeout(PATIENCE, body.collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        _ => Err(bad("the body ends early")),
    }
}
