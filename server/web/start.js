// Loads the client with a progress bar, or says why it cannot. The syntax is old, so that old browsers can say so.
"use strict";

/** @param {string} id @returns {HTMLElement} */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

var hasFailed = false;

/** Shows the first thing that goes wrong. @param {string} id @param {unknown} cause */
function fail(id, cause) {
  if (hasFailed) return;
  hasFailed = true;
  element("cover").hidden = element(id).hidden = element("reload").hidden = false;
  element("loading").hidden = element("stage").hidden = true;
  element("cause").textContent = String(cause);
}

/** @param {(bytes: ArrayBuffer) => void} then */
function download(then) {
  var request = new XMLHttpRequest();
  request.open("GET", "/stonehall_bg.wasm");
  request.responseType = "arraybuffer";
  request.onprogress = function (event) {
    var total = event.total || Number(request.getResponseHeader("X-Unpacked-Length"));
    if (total) /** @type {HTMLProgressElement} */ (element("loading")).value = event.loaded / total;
  };
  request.onloadend = function () {
    if (request.status === 200) then(request.response);
    else fail("no-hall", request.statusText);
  };
  request.send();
}

/** @param {HTMLCanvasElement} canvas */
function run(canvas) {
  wasm_bindgen.start(canvas, fail.bind(null, "crashed")).then(function () {
    element("cover").hidden = !hasFailed;
    performance.mark("first screen");
  }, fail.bind(null, "no-graphics"));
  // A phone takes the graphics from a page that is out of sight. A reload returns to the same seat.
  canvas.addEventListener("webglcontextlost", function reloadWhenSeen() {
    if (document.hidden) document.addEventListener("visibilitychange", reloadWhenSeen);
    else location.reload();
  });
}

// While a phone's keyboard is up, the app keeps its size and slides until the caret is in sight above it.
function makeRoomForKeyboard() {
  var MARGIN = 36;
  var stage = element("stage");
  var width = 0;
  function fit() {
    var caret = stage.querySelector("input:focus");
    var seen = window.visualViewport || { height: innerHeight, offsetTop: 0 };
    var keepsHeight = caret && innerWidth === width && matchMedia("(pointer: coarse)").matches;
    width = innerWidth;
    if (!keepsHeight || innerHeight > stage.offsetHeight) stage.style.height = innerHeight + "px";
    var below = caret instanceof HTMLElement ? caret.offsetTop + MARGIN - seen.height : 0;
    var slide = Math.max(0, Math.min(below, stage.offsetHeight - seen.height));
    stage.style.top = (caret ? seen.offsetTop - slide : 0) + "px";
  }
  // The field loses the focus for an instant when it is touched again.
  function soon() {
    requestAnimationFrame(fit);
  }
  addEventListener("resize", soon);
  addEventListener("focusin", soon, true);
  addEventListener("focusout", soon, true);
  if (window.visualViewport) window.visualViewport.onresize = window.visualViewport.onscroll = soon;
  new MutationObserver(function (changes) {
    if (changes.some(function (change) { return change.target instanceof HTMLInputElement; })) soon();
  }).observe(stage, { subtree: true, attributeFilter: ["style"] });
  fit();
}

// Chromium's emulation of a phone reports the canvas in the desktop's pixels, which would magnify the app.
function distrustEmulatedPixels() {
  var probe = new ResizeObserver(function (entries) {
    var exact = entries[0].devicePixelContentBoxSize;
    if (exact && Math.abs(exact[0].inlineSize - entries[0].contentRect.width * devicePixelRatio) > 2) {
      Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
    }
  });
  probe.observe(element("canvas"));
}

element("reload").onclick = function () {
  location.reload();
};
// A browser can bring back a page whole, for the next person at this computer too.
addEventListener("pageshow", function (event) {
  if (event.persisted && /"is_private":true/.test(sessionStorage.getItem("stonehall.visit") || "")) {
    element("stage").hidden = true;
    sessionStorage.removeItem("stonehall.visit");
    location.reload();
  }
});
if (typeof WebAssembly !== "object" || !window.ResizeObserver) {
  fail("too-old", navigator.userAgent);
} else if (typeof wasm_bindgen !== "function") {
  // The script either never came, or is in a syntax that this browser can't read.
  fetch("/stonehall.js").then(fail.bind(null, "too-old", navigator.userAgent), fail.bind(null, "no-hall"));
} else {
  makeRoomForKeyboard();
  distrustEmulatedPixels();
  download(function (bytes) {
    var canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
    wasm_bindgen({ module_or_path: bytes }).then(run.bind(null, canvas), fail.bind(null, "too-old"));
  });
}
