use noughts::app::room::Event;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

const EVENTS: [&str; 3] = ["open", "message", "close"];

/// It is closed, and heard no more, when this is dropped.
pub struct Socket {
    socket: WebSocket,
    listener: Closure<dyn Fn(web_sys::Event)>,
}

impl Socket {
    /// `None` if the browser refuses the address.
    pub fn open(address: &str, on_event: impl Fn(Event<'_>) + 'static) -> Option<Self> {
        let socket = WebSocket::new(address).ok()?;
        let listener = Closure::new(move |event: web_sys::Event| match event.type_().as_str() {
            "open" => on_event(Event::Opened),
            "close" => on_event(Event::Closed),
            _ => {
                let text = event.unchecked_into::<MessageEvent>().data().as_string();
                on_event(Event::Received(&text.unwrap_or_default()));
            }
        });
        for name in EVENTS {
            socket
                .add_event_listener_with_callback(name, listener.as_ref().unchecked_ref())
                .ok()?;
        }
        Some(Self { socket, listener })
    }

    /// A message that is lost gets no answer, and so is sent again.
    pub fn send(&self, text: &str) {
        let _ = self.socket.send_with_str(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        for name in EVENTS {
            let listener = self.listener.as_ref().unchecked_ref();
            let _ = self.socket.remove_event_listener_with_callback(name, listener);
        }
        let _ = self.socket.close();
    }
}
