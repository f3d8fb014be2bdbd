// The build puts this `fetch` in the generated glue, which asks for modules by their plain names.

/** Some hosts do not know the media type that browsers insist on.
 * @param {Response} response */
export function asModule(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  if (response.headers.get("Content-Type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {URL} part */
export function fetch(part) {
  return window.fetch(noughts.addresses[part.pathname.slice(1)]).then(asModule);
}
