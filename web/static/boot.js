// Runs first, from within the page. It is in old syntax, so that an old browser can be told why it cannot play.
(function () {
  /** Puts a message in place of the page. @param {string} problem @param {boolean} [canRetry] @returns {void} */
  function explain(problem, canRetry) {
    var main = document.querySelector("main");
    if (!main || document.readyState === "loading") {
      return document.addEventListener("DOMContentLoaded", explain.bind(null, problem, canRetry));
    }
    var retry = canRetry ? '<div class="row"><button type="button" class="button primary">Try again</button></div>' : "";
    main.innerHTML = '<div class="sheet"><h1>Noughts</h1><p role="alert">' + problem + "</p>" + retry + "</div>";
    var button = main.querySelector("button");
    if (button) button.onclick = location.reload.bind(location);
  }

  function isRecentEnough() {
    try {
      // Safari has had look-behind since 16.4, the first that runs the modules reliably.
      new RegExp("(?<=a)");
      return CSS.supports("selector(:has(a))") && CSS.supports("height", "1svh");
    } catch (error) {
      return false;
    }
  }

  function lastTable() {
    try {
      return sessionStorage.getItem("noughts-table") || localStorage.getItem("noughts-table");
    } catch (error) {
      return null;
    }
  }

  /** With nothing stored, the match is a new one and the player is X, who starts. */
  function isFirstVisit() {
    try {
      return Object.keys(localStorage).every(function (key) {
        return key.indexOf("noughts/") !== 0;
      });
    } catch (error) {
      return true;
    }
  }

  if (!isRecentEnough()) {
    return explain("This browser is too old for Noughts. It needs Chrome or Edge 108, Firefox 121, Safari 16.4, or any later version.");
  }
  if (typeof WebAssembly !== "object") {
    return explain("Noughts needs WebAssembly, which is switched off in this browser. Switch it on for this page, then reload it.");
  }
  var isForPlay = /^#?\/?(play)?\/?(\?|$)/.test(location.hash) && !/four|link/.test(location.hash + lastTable());
  document.documentElement.setAttribute("data-showing", isForPlay ? "board" : "waiting");

  /** @type {Record<string, string>} */
  var addresses = JSON.parse(/** @type {Element} */ (document.getElementById("addresses")).textContent);
  var isSingleFile = addresses["loader.js"].indexOf("data:") === 0;
  // Some hosts serve a folder's page without a slash, which would send every request to the folder above.
  if (!isSingleFile && !/\/(index)?$|\.html?$/i.test(location.pathname)) {
    history.replaceState(null, "", location.pathname + "/" + location.search + location.hash);
  }

  // Asked now, as the code stores a match before it takes over the board.
  var isNewMatch = isFirstVisit();
  /** @type {(() => void)[]} */
  var earlyPresses = [];

  /** Draws the first press as its mark, where it is certain to be played. @param {Element | null} square */
  function drawIfFirst(square) {
    var mark = /** @type {HTMLTemplateElement | null} */ (document.getElementById("first-mark"));
    if (!square || !mark || earlyPresses.length > 0 || !isNewMatch) return;
    square.classList.add("last");
    square.appendChild(mark.content.cloneNode(true));
  }

  /** @param {MouseEvent} click */
  function keepClick(click) {
    var square = click.target instanceof Element && click.target.closest(".square");
    if (!square) return;
    var id = square.id;
    square.classList.add("last");
    drawIfFirst(square);
    earlyPresses.push(function () {
      var same = document.getElementById(id);
      if (same) same.click();
    });
  }

  /** @param {KeyboardEvent} key */
  function keepKey(key) {
    var digit = /^([1-9])$/.exec(key.key) || /^(?:Digit|Numpad)([1-9])$/.exec(key.code);
    if (!isForPlay || !digit || key.ctrlKey || key.altKey || key.metaKey || key.repeat) return;
    drawIfFirst(document.getElementById("square-" + digit[1]));
    earlyPresses.push(function () {
      dispatchEvent(new KeyboardEvent("keydown", key));
    });
  }

  addEventListener("click", keepClick);
  addEventListener("keydown", keepKey);
  window.noughts = {
    addresses: addresses,
    isSingleFile: isSingleFile,
    firstModule: fetch(addresses["play.wasm"]),
    earlyPresses: earlyPresses,
    stopListening: function () {
      removeEventListener("click", keepClick);
      removeEventListener("keydown", keepKey);
    },
    fail: function () {
      explain("Noughts could not start. Check your connection and try again.", true);
    }
  };
  window.noughts.firstModule.catch(window.noughts.fail);

  var loader = document.createElement("script");
  loader.src = addresses["loader.js"];
  loader.onerror = window.noughts.fail;
  document.head.appendChild(loader);
})();
