// Made from controls.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_binding {
    pub scene: [u8; 256],
    pub title: [u8; 256],
    pub action: [u8; 128],
    pub controls: [u8; 256],
}
zeroed_by_default!(rv_binding);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_controls_v1 {
    pub size: u64,
    pub set_relative_mouse: unsafe extern "C" fn(host: *const rv_host, on: i32) -> rv_status,
    pub set_dead_zone: unsafe extern "C" fn(host: *const rv_host, share: f32) -> rv_status,
    pub pad_name: unsafe extern "C" fn(host: *const rv_host, pad: i32, text: *mut u8, capacity: u64) -> rv_status,
    pub rumble: unsafe extern "C" fn(host: *const rv_host, pad: i32, slow: f32, fast: f32, seconds: f32) -> rv_status,
    pub clipboard: unsafe extern "C" fn(host: *const rv_host, text: *mut u8, capacity: u64) -> rv_status,
    pub set_clipboard: unsafe extern "C" fn(host: *const rv_host, text: *const u8, length: u64) -> rv_status,
    pub binding_count: unsafe extern "C" fn(host: *const rv_host, count: *mut i32) -> rv_status,
    pub binding_at: unsafe extern "C" fn(host: *const rv_host, index: i32, binding: *mut rv_binding) -> rv_status,
    pub rebind: unsafe extern "C" fn(host: *const rv_host, scene: *const u8, scene_length: u64, action: *const u8, action_length: u64, controls: *const u8, controls_length: u64) -> rv_status,
    pub reset_bindings: unsafe extern "C" fn(host: *const rv_host, scene: *const u8, length: u64) -> rv_status,
}

unsafe impl HostTable for rv_controls_v1 {
    const NAME: &'static str = "rv.controls";
    const VERSION: u32 = 1;
}
