use super::events::{after_render, announce};
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlElement, HtmlImageElement, Url,
};

const IMAGE_SIZE: u32 = 900;
const PRINTING: &str = "data-printing";

pub fn save_text(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    download(name, &Url::create_object_url_with_blob(&blob)?)
}

/// Saves a drawing as a PNG, which more programs open than an SVG.
pub async fn save_image(name: &str, svg: &str) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!(
        "data:image/svg+xml,{}",
        String::from(js_sys::encode_uri_component(svg))
    ));
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(IMAGE_SIZE);
    canvas.set_height(IMAGE_SIZE);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    let size = IMAGE_SIZE.into();
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, size, size)?;
    download(name, &canvas.to_data_url()?)
}

/// Reads no more than one byte past the limit, which is enough to show that a file is too large.
pub async fn read(file: &File, limit: usize) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64 + 1.0)?;
    Ok(Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}

fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", address)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}

/// Prints the part of the page that the styles know by this name. It lets the page get ready first,
/// which it could not between a click and the `print` that it calls.
pub fn print(part: &str) {
    announce("beforeprint");
    document().body().map(|body| body.set_attribute(PRINTING, part));
    after_render(|| _ = window().print());
}

/// So that the browser's own Print has the whole page again.
pub fn end_printing() {
    document().body().map(|body| body.remove_attribute(PRINTING));
}
