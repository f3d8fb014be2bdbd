//! Parts of the page whose code is fetched when it is first wanted.

use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::SplitLoaderError;

use super::controls::Button;

/// What a `#[wasm_split]` function returns. Ours each give a function of their part, to call at will.
pub type Fetched<T> = Result<T, SplitLoaderError>;

/// Shows a view once its code has come, or else says so and offers another try.
#[component]
pub fn Lazy<T, Fetching, Render>(fetch: fn() -> Fetching, render: Render) -> impl IntoView
where
    T: Copy + Send + Sync + 'static,
    Fetching: Future<Output = Fetched<T>> + 'static,
    Render: Fn(T) -> AnyView + Send + 'static,
{
    let fetched = RwSignal::new(None::<Result<T, ()>>);
    let start = move || {
        fetched.set(None);
        spawn_local(async move { _ = fetched.try_set(Some(fetch().await.map_err(drop))) });
    };
    start();
    move || match fetched.get() {
        None => view! { <p class="waiting" role="status">"Loading…"</p> }.into_any(),
        // What a part reads while it is being built is no reason to build it again.
        Some(Ok(part)) => untrack(|| render(part)),
        Some(Err(())) => view! { <Unfetched on_retry=start /> }.into_any(),
    }
}

#[component]
fn Unfetched(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    view! {
        <div class="card unfetched">
            <p role="alert">
                "This part of Noughts could not be fetched. Check your connection and try again. "
                "If Noughts has just been updated, reload: your match is kept."
            </p>
            <div class="row">
                <Button primary=true on_press=on_retry>"Try again"</Button>
                <Button on_press=|| _ = location().reload()>"Reload"</Button>
            </div>
        </div>
    }
}
