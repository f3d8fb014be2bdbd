// The build puts this `fetch` in the generated glue, which asks for modules by their plain names.

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Some hosts do not know the media type that browsers insist on.
 * @param {Response} response */
export function asModule(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  if (response.headers.get("Content-Type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
}

/** @type {Promise<void> | undefined} */
let styled;

/** A failure is forgotten, so that the next part tries again. */
async function addLaterStyles() {
  try {
    const response = await window.fetch(noughts.addresses["later.css"]);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    document.adoptedStyleSheets = [await new CSSStyleSheet().replace(await response.text())];
  } catch (error) {
    styled = undefined;
    throw error;
  }
}

/** No part arrives before the styles that the parts need.
 * @param {URL} part */
export async function fetch(part) {
  // A part is many files. Asking for them now would lengthen the task that builds the page.
  await pause(0);
  styled ??= addLaterStyles();
  const [response] = await Promise.all([window.fetch(noughts.addresses[part.pathname.slice(1)]), styled]);
  return asModule(response);
}
