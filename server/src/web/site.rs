//! What each path serves: the browser client, the engines' weights, and the host's program.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use futures_util::TryStreamExt as _;
use http_body_util::{BodyExt as _, StreamBody};
use hyper::StatusCode;
use hyper::body::{Bytes, Frame};
use hyper::header::{self, HeaderName};
use parking_lot::Mutex;
use serde_json::json;
use sha2::{Digest as _, Sha256};
use stonehall_engine::Weights;
use tokio_util::io::ReaderStream;

use super::{Request, Response, content, refusal, text, with, with_status};
use crate::server::Shared;
use crate::threads::off_thread;

const HTML: &str = "text/html; charset=utf-8";
const BYTES: &str = "application/octet-stream";
/// Kept gzipped under `built/`, and sent so.
const PACKED: [&str; 2] = ["stonehall.js", "stonehall_bg.wasm"];
const UNPACKED_LENGTH: HeaderName = HeaderName::from_static("x-unpacked-length");
const DOWNLOAD_CHUNK: usize = 32 * 1024;

/// Finds a file of the browser client by its path under `server/web`.
pub type WebFiles = fn(&str) -> Option<Cow<'static, [u8]>>;

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Folder;

pub fn built_in(path: &str) -> Option<Cow<'static, [u8]>> {
    Folder::get(path).map(|file| file.data)
}

/// Whether the browser client was built into this program.
pub fn has_web_client() -> bool {
    has_client(built_in)
}

fn has_client(files: WebFiles) -> bool {
    PACKED.iter().all(|name| files(&packed(name)).is_some())
}

fn packed(name: &str) -> String {
    format!("built/{name}.gz")
}

pub struct Site {
    files: WebFiles,
    program: Option<PathBuf>,
    /// Entity tags by path, each worked out when its file is first asked for.
    tags: Mutex<HashMap<String, String>>,
}

pub async fn answer(request: &Request, shared: &Shared) -> Response {
    let site = &shared.site;
    let found = match request.uri().path().strip_prefix('/').unwrap_or_default() {
        "" | "index.html" if !has_client(site.files) => Some(content(HTML, include_str!("unbuilt.html"))),
        "" => site.file(request, "index.html").await,
        "hall.json" => Some(site.describe(&shared.sign().0)),
        "download" => site.download().await,
        path => match path.strip_prefix("weights/") {
            Some(game) => site.weights(request, game).await,
            None => site.file(request, path).await,
        },
    };
    with(found.unwrap_or_else(|| refusal(StatusCode::NOT_FOUND)), header::CACHE_CONTROL, "no-cache")
}

impl Site {
    pub fn new(files: WebFiles, program: Option<PathBuf>) -> Self {
        Self { files, program, tags: Mutex::default() }
    }

    fn describe(&self, name: &str) -> Response {
        let download = self.program_name().map(|file| json!({"file": file, "system": std::env::consts::OS}));
        content("application/json", json!({"name": name, "download": download}).to_string())
    }

    fn program_name(&self) -> Option<String> {
        let name = self.program.as_deref().and_then(Path::file_name)?.to_string_lossy();
        Some(name.replace(|letter| !is_plain(letter), "_"))
    }

    async fn download(&self) -> Option<Response> {
        let file = tokio::fs::File::open(self.program.as_ref()?).await.ok()?;
        let length = file.metadata().await.ok()?.len();
        let body = StreamBody::new(ReaderStream::with_capacity(file, DOWNLOAD_CHUNK).map_ok(Frame::data));
        let response = with(Response::new(body.boxed()), header::CONTENT_TYPE, BYTES);
        let response = with(response, header::CONTENT_LENGTH, &length.to_string());
        let attachment = format!("attachment; filename=\"{}\"", self.program_name()?);
        Some(with(response, header::CONTENT_DISPOSITION, &attachment))
    }

    async fn weights(&self, request: &Request, game: &str) -> Option<Response> {
        Some(self.tagged(request, BYTES, game.parse::<Weights>().ok()?.bytes().into()).await)
    }

    async fn file(&self, request: &Request, name: &str) -> Option<Response> {
        let kind = media_type(name).filter(|_| name.chars().all(is_plain))?;
        if !PACKED.contains(&name) {
            return Some(self.tagged(request, kind, (self.files)(name)?).await);
        }
        let gzip = (self.files)(&packed(name))?;
        // A gzip file ends with the length of its content (RFC 1952, section 2.3.1).
        let unpacked = u32::from_le_bytes(*gzip.last_chunk()?);
        let response = with(self.tagged(request, kind, gzip).await, header::CONTENT_ENCODING, "gzip");
        Some(with(response, UNPACKED_LENGTH, &unpacked.to_string()))
    }

    /// The file, or word that the browser's copy is still good.
    async fn tagged(&self, request: &Request, kind: &str, file: Cow<'static, [u8]>) -> Response {
        // A debug build reads its files from the disk, where they may change.
        let (path, is_fixed) = (request.uri().path(), matches!(file, Cow::Borrowed(_)));
        let file = Bytes::from_owner(file);
        let known = self.tags.lock().get(path).cloned();
        let tag = match (known, file.clone()) {
            (Some(tag), _) => tag,
            (None, file) => {
                off_thread(move || format!("\"{}\"", hex::encode(&Sha256::digest(file)[..16]))).await
            }
        };
        if is_fixed {
            self.tags.lock().insert(path.to_owned(), tag.clone());
        }
        let response = match text(request, &header::IF_NONE_MATCH) {
            Some(tags) if tags.contains(&tag) => with_status(Response::default(), StatusCode::NOT_MODIFIED),
            _ => content(kind, file),
        };
        with(response, header::ETAG, &tag)
    }
}

fn is_plain(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "._-".contains(letter)
}

fn media_type(name: &str) -> Option<&'static str> {
    Some(match name.rsplit_once('.')?.1 {
        "html" => HTML,
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => return None,
    })
}
