//! The pages in a real browser: `.ci/test-group browser`.

mod chromium;
mod class_page;
mod edited_cases;
mod playground;
mod playground_page;
mod student_page;

use chromium::Chromium;
use serde_json::{Value, json};

const DESKTOP: u32 = 1100;
const PHONE: u32 = 360;

fn look(browser: &mut Chromium, width: u32, scheme: &str, eyesight: &str) {
    let screen =
        json!({ "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": width == PHONE });
    browser.call("Emulation.setDeviceMetricsOverride", screen);
    let media = json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] });
    browser.call("Emulation.setEmulatedMedia", media);
    browser.call("Emulation.setEmulatedVisionDeficiency", json!({ "type": eyesight }));
}

/// Opens `html`, and checks what every page promises: it is offline, follows the colour scheme,
/// and fits a phone even with everything unfolded. It is left open, as on a desktop.
fn open_and_check(name: &str, html: &str) -> Chromium {
    let mut browser = Chromium::start();
    let views = [
        ("phone", PHONE, "light", "achromatopsia"),
        ("dark", DESKTOP, "dark", "none"),
        ("light", DESKTOP, "light", "none"),
    ];
    for (view, width, scheme, eyesight) in views {
        look(&mut browser, width, scheme, eyesight);
        browser.open(html);
        browser.keep_screenshot(&format!("{name}-{view}"));
        let [ink, paper] = ["color", "backgroundColor"].map(|property| {
            let red = format!("parseInt(getComputedStyle(document.body).{property}.slice(4))");
            browser.evaluate(&red).as_i64().unwrap()
        });
        let contrast = if scheme == "dark" { ink - paper } else { paper - ink };
        assert!(contrast > 180, "{name}, {view}: {ink} on {paper}");
        if width == PHONE {
            browser.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)");
        }
        let used = browser.evaluate("document.documentElement.scrollWidth").as_u64().unwrap();
        assert!(used <= width.into(), "{name}, {view}: {used} pixels wide");
        let requests = browser.seen("Network.requestWillBeSent").into_iter();
        let urls = requests.filter_map(|event| event["params"]["request"]["url"].as_str());
        // Chromium's own filter for colour blindness comes as a `data:` address.
        let fetched: Vec<&str> = urls.filter(|url| !url.starts_with("data:")).collect();
        assert_eq!(fetched.len(), 1, "only the page is fetched: {fetched:?}");
        assert_eq!(browser.seen("Runtime.exceptionThrown"), [] as [&Value; 0]);
    }
    browser
}
