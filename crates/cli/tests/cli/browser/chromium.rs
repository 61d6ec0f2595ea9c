//! Drives headless Chromium through its debugging pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, thread};

use base64::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::waiting::wait_for;

const FLAGS: [&str; 8] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub(super) struct Chromium {
    child: Child,
    replies: Receiver<Vec<u8>>,
    folder: TempDir,
    /// The attachment to the one tab.
    tab: Option<Value>,
    calls: u64,
    events: Vec<Value>,
}

impl Chromium {
    /// Runs `PATHGRADE_CHROMIUM`, or else `chromium`.
    pub(super) fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        // The pipe is descriptors 3 and 4, which a shell can set up and `Command` cannot.
        let mut child = Command::new("sh")
            .args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#])
            .arg(env::var_os("PATHGRADE_CHROMIUM").unwrap_or("chromium".into()))
            .args(FLAGS)
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, replies) = mpsc::channel();
        let messages = BufReader::new(child.stdout.take().unwrap()).split(0);
        thread::spawn(move || messages.map_while(Result::ok).try_for_each(|it| sender.send(it)));
        let mut browser = Self { child, replies, folder, tab: None, calls: 0, events: Vec::new() };
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attach = json!({ "targetId": target["targetId"], "flatten": true });
        browser.tab = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        for domain in ["Page", "Runtime", "Network", "Log"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser
    }

    pub(super) fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(tab) = &self.tab {
            request["sessionId"] = tab.clone();
        }
        // If it has gone, `receive` says so.
        let _ = self.child.stdin.as_ref().unwrap().write_all(format!("{request}\0").as_bytes());
        loop {
            let mut message = self.receive(&format!("Chromium to answer {method}"));
            if message["id"] == self.calls {
                assert_eq!(message["error"], Value::Null, "{method}");
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    fn receive(&mut self, awaited: &str) -> Value {
        let bytes = wait_for(awaited, || match self.replies.recv_timeout(Duration::from_secs(1)) {
            Err(RecvTimeoutError::Disconnected) => {
                panic!("Chromium is not running; put it on PATH, or set PATHGRADE_CHROMIUM")
            }
            received => received,
        });
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        assert_ne!(message["method"], "Page.javascriptDialogOpening", "text ran as a script");
        message
    }

    pub(super) fn open(&mut self, html: &str) {
        let path = self.folder.path().join(format!("{}.html", self.calls));
        fs::write(&path, html).unwrap();
        self.visit(&format!("file://{}", path.display()));
    }

    pub(super) fn visit(&mut self, address: &str) {
        self.load("Page.navigate", json!({ "url": address }));
    }

    pub(super) fn reload(&mut self) {
        self.load("Page.reload", json!({}));
    }

    fn load(&mut self, method: &str, params: Value) {
        self.events.clear();
        self.call(method, params);
        while self.seen("Page.loadEventFired").is_empty() {
            let event = self.receive("the page to load");
            self.events.push(event);
        }
    }

    /// Since the page was opened.
    pub(super) fn seen(&self, method: &str) -> Vec<&Value> {
        self.events.iter().filter(|event| event["method"] == method).collect()
    }

    pub(super) fn evaluate(&mut self, expression: &str) -> Value {
        let params = json!({ "expression": expression, "returnByValue": true });
        let mut reply = self.call("Runtime.evaluate", params);
        assert_eq!(reply["exceptionDetails"], Value::Null, "{expression}");
        reply["result"]["value"].take()
    }

    /// The text of each element that matches and is displayed.
    pub(super) fn texts(&mut self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({selector:?})]");
        let texts = format!("{all}.filter(it => it.checkVisibility()).map(it => it.textContent)");
        serde_json::from_value(self.evaluate(&texts)).unwrap()
    }

    pub(super) fn click(&mut self, selector: &str) {
        self.evaluate(&format!("document.querySelector({selector:?}).click()"));
    }

    /// A part of the page as a PNG, in base 64.
    pub(super) fn picture(&mut self, clip: Value) -> String {
        let params = json!({ "clip": clip, "captureBeyondViewport": true });
        self.call("Page.captureScreenshot", params)["data"].as_str().unwrap().to_owned()
    }

    /// Keeps a picture of the page in the folder `PATHGRADE_SCREENSHOTS`, if that is set.
    pub(super) fn keep_screenshot(&mut self, name: &str) {
        let Some(folder) = env::var_os("PATHGRADE_SCREENSHOTS") else { return };
        let height = "Math.min(document.body.scrollHeight, 4000)";
        let clip = self.evaluate(&format!(
            "({{ x: 0, y: 0, width: innerWidth, height: {height}, scale: 1 }})"
        ));
        let png = BASE64_STANDARD.decode(self.picture(clip)).unwrap();
        fs::create_dir_all(&folder).unwrap();
        fs::write(Path::new(&folder).join(format!("{name}.png")), png).unwrap();
    }
}

impl Drop for Chromium {
    /// `wait` closes the pipe, on which Chromium ends with all its helpers.
    fn drop(&mut self) {
        // It may be stuck, if that is why the test failed.
        if thread::panicking() {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}
