// Starts the page. The build puts the generated glue, which defines `wasm_bindgen`, ahead of this.
/// <reference path="../glue.d.ts" />
{
  /** @param {string} problem */
  const explain = (problem) => {
    document.body.innerHTML = '<main class="sheet"><h1>Noughts</h1><p role="alert"></p></main>';
    document.querySelector("p")?.append(problem);
  };

  const keepOffline = () => {
    // A single file has no manifest, and a page outside a secure context has no workers.
    if (!document.querySelector("link[rel=manifest]") || !navigator.serviceWorker) return;
    let isControlled = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (isControlled) dispatchEvent(new Event("noughts-updated"));
      isControlled = true;
    });
    navigator.serviceWorker.register("sw.js").catch(() => {
      // Browsers that block storage refuse workers too. The game plays on, online.
    });
  };

  if (typeof WebAssembly === "object") {
    wasm_bindgen({ module_or_path: document.currentScript?.dataset.wasm }).then(keepOffline, () =>
      explain("Noughts could not start. Check your connection and reload. It needs a current browser with WebAssembly switched on."),
    );
  } else {
    explain("Noughts needs WebAssembly, which this browser lacks or has switched off. Try a current Firefox, Chrome or Safari.");
  }
}
