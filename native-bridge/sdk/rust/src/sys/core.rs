// Made from core.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub const RV_KIND_MENU: i32 = 0;
pub const RV_KIND_LEVEL: i32 = 1;
pub const RV_KIND_CONFIG: i32 = 2;
pub const RV_KIND_PAUSE: i32 = 3;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_scene_entry {
    pub id: [u8; 256],
    pub title: [u8; 256],
    pub description: [u8; 512],
    /// a path for rv_load_image, or ""
    pub thumbnail: [u8; 512],
    pub kind: i32,
    pub hidden: i32,
}
zeroed_by_default!(rv_scene_entry);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_core_v1 {
    pub size: u64,
    pub log: unsafe extern "C" fn(host: *const rv_host, text: *const u8, length: u64) -> rv_status,
    pub fail: unsafe extern "C" fn(host: *const rv_host, text: *const u8, length: u64) -> rv_status,
    pub last_error: unsafe extern "C" fn(host: *const rv_host, text: *mut u8, capacity: u64) -> rv_status,
    pub seed: unsafe extern "C" fn(host: *const rv_host, seed: *mut u64) -> rv_status,
    pub set_resolution: unsafe extern "C" fn(host: *const rv_host, width: i32, height: i32) -> rv_status,
    pub set_text_input: unsafe extern "C" fn(host: *const rv_host, on: i32) -> rv_status,
    pub set_target: unsafe extern "C" fn(host: *const rv_host, id: *const u8, length: u64) -> rv_status,
    pub set_fade: unsafe extern "C" fn(host: *const rv_host, seconds: f32) -> rv_status,
    pub save: unsafe extern "C" fn(host: *const rv_host, version: i32, bytes: *const std::ffi::c_void, size: u64) -> rv_status,
    pub scene_count: unsafe extern "C" fn(host: *const rv_host, count: *mut i32) -> rv_status,
    pub scene_at: unsafe extern "C" fn(host: *const rv_host, index: i32, scene: *mut rv_scene_entry) -> rv_status,
    pub game_name: unsafe extern "C" fn(host: *const rv_host, text: *mut u8, capacity: u64) -> rv_status,
}

unsafe impl HostTable for rv_core_v1 {
    const NAME: &'static str = "rv.core";
    const VERSION: u32 = 1;
}
