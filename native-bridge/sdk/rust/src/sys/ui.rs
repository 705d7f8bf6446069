// Made from ui.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_ui_view {
    pub width: f32,
    pub height: f32,
    pub background: u32,
    pub panel: u32,
    pub accent: u32,
    pub text: u32,
    pub muted_text: u32,
}
zeroed_by_default!(rv_ui_view);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_ui_v1 {
    pub size: u64,
    pub view: unsafe extern "C" fn(host: *const rv_host, view: *mut rv_ui_view) -> rv_status,
    pub panel: unsafe extern "C" fn(host: *const rv_host, title: *const u8, length: u64, width: f32) -> rv_status,
    pub area: unsafe extern "C" fn(host: *const rv_host, x: f32, y: f32, width: f32, height: f32) -> rv_status,
    pub row: unsafe extern "C" fn(host: *const rv_host, columns: i32) -> rv_status,
    pub heading: unsafe extern "C" fn(host: *const rv_host, text: *const u8, length: u64) -> rv_status,
    pub label: unsafe extern "C" fn(host: *const rv_host, text: *const u8, length: u64) -> rv_status,
    pub button: unsafe extern "C" fn(host: *const rv_host, label: *const u8, length: u64, value: *const u8, value_length: u64, chosen: *mut i32) -> rv_status,
    pub toggle: unsafe extern "C" fn(host: *const rv_host, label: *const u8, length: u64, on: i32, result: *mut i32) -> rv_status,
    pub slider: unsafe extern "C" fn(host: *const rv_host, label: *const u8, length: u64, value: f32, min: f32, max: f32, step: f32, result: *mut f32) -> rv_status,
    pub choice: unsafe extern "C" fn(host: *const rv_host, label: *const u8, length: u64, options: *const u8, options_length: u64, index: i32, result: *mut i32) -> rv_status,
    pub tabs: unsafe extern "C" fn(host: *const rv_host, names: *const u8, length: u64, index: i32, result: *mut i32) -> rv_status,
    pub list: unsafe extern "C" fn(host: *const rv_host, items: *const u8, length: u64, index: i32, result: *mut i32) -> rv_status,
    pub text_field: unsafe extern "C" fn(host: *const rv_host, label: *const u8, length: u64, text: *const u8, text_length: u64, result: *mut u8, capacity: u64) -> rv_status,
    pub progress: unsafe extern "C" fn(host: *const rv_host, label: *const u8, length: u64, share: f32) -> rv_status,
    pub card: unsafe extern "C" fn(host: *const rv_host, title: *const u8, length: u64, detail: *const u8, detail_length: u64, badge: *const u8, badge_length: u64, picture: *const rv_image, chosen: *mut i32) -> rv_status,
    pub dialog: unsafe extern "C" fn(host: *const rv_host, title: *const u8, length: u64, message: *const u8, message_length: u64, buttons: *const u8, buttons_length: u64, chosen: *mut i32) -> rv_status,
    pub notice: unsafe extern "C" fn(host: *const rv_host, text: *const u8, length: u64) -> rv_status,
    pub cancelled: unsafe extern "C" fn(host: *const rv_host, cancelled: *mut i32) -> rv_status,
    /// of the last widget
    pub focused: unsafe extern "C" fn(host: *const rv_host, focused: *mut i32) -> rv_status,
    pub focus: unsafe extern "C" fn(host: *const rv_host) -> rv_status,
}

unsafe impl HostTable for rv_ui_v1 {
    const NAME: &'static str = "rv.ui";
    const VERSION: u32 = 1;
}
