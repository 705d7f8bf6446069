//! Stops errors and panics at the boundary, as a line for the host.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once};

/// Only a panic hook is told the place. A thread-local would keep the library from being unloaded.
static LAST_PLACE: Mutex<String> = Mutex::new(String::new());

pub(crate) fn guard<T>(work: impl FnOnce() -> crate::Result<T>) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        panic::set_hook(Box::new(|info| {
            eprintln!("{info}");
            if let (Some(place), Ok(mut last)) = (info.location(), LAST_PLACE.lock()) {
                *last = format!(" at {}:{}", place.file(), place.line());
            }
        }))
    });
    panic::catch_unwind(AssertUnwindSafe(|| work().map_err(|error| error.to_string()))).unwrap_or_else(|payload| {
        let place = LAST_PLACE.lock().map(|mut last| std::mem::take(&mut *last)).unwrap_or_default();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(format!("it panicked{place}: {message}"))
    })
}
