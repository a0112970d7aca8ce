//! Opening files through the browser's dialog, and saving them as downloads.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use stonehall_record::{Format, MAX_BYTES};
use wasm_bindgen::{JsCast as _, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement, Url};

use super::{document, spawn};
use crate::app::Intent;
use crate::platform::Errand;
use crate::services::records;

pub fn run(errand: Errand, report: impl Fn(Option<Intent>) + 'static) {
    match errand {
        Errand::Open => drop(choose(report)),
        Errand::Dropped(dropped) => {
            open(dropped.iter().filter_map(|it| it.web_file()).cloned().collect(), report);
        }
        Errand::Pasted(text) => report(Intent::review(records::read_text(&text))),
        Errand::Save { games, origin } => {
            let name = records::file_name(&games, origin.as_deref());
            report(Some(Intent::saved(
                records::write(&games, Format::Sgf).and_then(|text| download(&name, text.as_bytes())),
            )));
        }
        Errand::Export { stem, extension, bytes } => {
            report(Some(Intent::Tell(download(&format!("{stem}.{extension}"), &bytes))));
        }
    }
}

/// Dropping the listeners ends the task, when the dialog is cancelled or another is opened.
fn choose(report: impl Fn(Option<Intent>) + 'static) -> Result<(), JsValue> {
    thread_local!(static WAITING: std::cell::Cell<Option<[EventListener; 2]>> = const { std::cell::Cell::new(None) });
    let field: HtmlInputElement = document().get_element_by_id("file").ok_or(JsValue::NULL)?.unchecked_into();
    field.set_value("");
    let chosen = field.clone();
    let changed = EventListener::once(&field, "change", move |_| {
        let files =
            chosen.files().into_iter().flat_map(|files| (0..).map_while(move |index| files.get(index)));
        open(files.collect(), report);
    });
    let cancelled = EventListener::once(&field, "cancel", |_| spawn(async { WAITING.set(None) }));
    WAITING.set(Some([changed, cancelled]));
    field.click();
    Ok(())
}

fn open(files: Vec<File>, report: impl Fn(Option<Intent>) + 'static) {
    if let Err(why) = records::check_sizes(files.iter().map(|file| file.size() as u64)) {
        return report(Some(Intent::Tell(Err(why))));
    }
    spawn(async move {
        let mut read = Vec::new();
        for file in files {
            let bytes = bytes_of(&file)
                .await
                .map_err(|_| tr!("file-error", path = file.name(), cause = tr!("file-not-allowed")));
            read.push((file.name().into(), bytes.and_then(|bytes| records::read(&bytes))));
        }
        report(Intent::review_all(read));
    });
}

async fn bytes_of(file: &File) -> Result<Vec<u8>, JsValue> {
    let buffer =
        JsFuture::from(file.slice_with_f64_and_f64(0.0, (MAX_BYTES + 1) as f64)?.array_buffer()).await?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Returns what to tell the user.
fn download(name: &str, bytes: &[u8]) -> Result<String, String> {
    let start = || -> Result<(), JsValue> {
        // With any other type, a phone adds an extension of its own to the name.
        let kind = BlobPropertyBag::new();
        kind.set_type("application/octet-stream");
        let blob =
            Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &kind)?;
        let link: HtmlAnchorElement =
            document().get_element_by_id("download").ok_or(JsValue::NULL)?.unchecked_into();
        Url::revoke_object_url(&link.href())?;
        link.set_href(&Url::create_object_url_with_blob(&blob)?);
        link.set_download(name);
        link.click();
        Ok(())
    };
    start().map_err(|_| tr!("file-error", path = name, cause = tr!("file-not-allowed")))?;
    Ok(tr!("downloaded", name = name))
}
