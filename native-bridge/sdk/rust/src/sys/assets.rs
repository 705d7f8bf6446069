// Made from assets.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_image {
    /// left, top, right and bottom, 16 bits each
    pub region: u64,
    pub texture: u32,
    pub width: u16,
    pub height: u16,
}
zeroed_by_default!(rv_image);

pub const RV_FILTER_SMOOTH: i32 = 0;
pub const RV_FILTER_PIXELS: i32 = 1;

pub type rv_font = u32;

pub const RV_FONT_REGULAR: i32 = 0;
pub const RV_FONT_BOLD: i32 = 1;

pub type rv_shader = u32;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_assets_v1 {
    pub size: u64,
    pub load_image: unsafe extern "C" fn(host: *const rv_host, path: *const u8, length: u64, filter: i32, image: *mut rv_image) -> rv_status,
    pub create_image: unsafe extern "C" fn(host: *const rv_host, width: i32, height: i32, colors: *const u32, count: u64, filter: i32, image: *mut rv_image) -> rv_status,
    pub update_image: unsafe extern "C" fn(host: *const rv_host, image: *const rv_image, colors: *const u32, count: u64) -> rv_status,
    pub free_image: unsafe extern "C" fn(host: *const rv_host, image: *const rv_image) -> rv_status,
    pub create_target: unsafe extern "C" fn(host: *const rv_host, width: i32, height: i32, filter: i32, target: *mut rv_image) -> rv_status,
    pub draw_target: unsafe extern "C" fn(host: *const rv_host, target: *const rv_image, signature: u32, commands: *const std::ffi::c_void, command_bytes: u64, quads: *const std::ffi::c_void, quad_bytes: u64, instances: *const std::ffi::c_void, instance_bytes: u64) -> rv_status,
    pub load_font: unsafe extern "C" fn(host: *const rv_host, path: *const u8, length: u64, font: *mut rv_font) -> rv_status,
    pub combine_fonts: unsafe extern "C" fn(host: *const rv_host, fonts: *const rv_font, count: u64, font: *mut rv_font) -> rv_status,
    pub measure_text: unsafe extern "C" fn(host: *const rv_host, font: rv_font, text: *const u8, length: u64, size: f32, width: *mut f32) -> rv_status,
    pub measure_paragraph: unsafe extern "C" fn(host: *const rv_host, font: rv_font, text: *const u8, length: u64, size: f32, width: f32, height: *mut f32) -> rv_status,
    pub load_shader: unsafe extern "C" fn(host: *const rv_host, path: *const u8, length: u64, shader: *mut rv_shader) -> rv_status,
    pub compile_shader: unsafe extern "C" fn(host: *const rv_host, name: *const u8, length: u64, source: *const u8, source_length: u64, shader: *mut rv_shader) -> rv_status,
    pub preload: unsafe extern "C" fn(host: *const rv_host, paths: *const u8, length: u64) -> rv_status,
    pub preload_progress: unsafe extern "C" fn(host: *const rv_host, share: *mut f32) -> rv_status,
    pub await_preload: unsafe extern "C" fn(host: *const rv_host) -> rv_status,
    pub translate: unsafe extern "C" fn(host: *const rv_host, base_name: *const u8, length: u64, language: *const u8, language_length: u64, key: *const u8, key_length: u64, text: *mut u8, capacity: u64) -> rv_status,
}

unsafe impl HostTable for rv_assets_v1 {
    const NAME: &'static str = "rv.assets";
    const VERSION: u32 = 1;
}
