// Made from display.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub const RV_WINDOWED: i32 = 0;
pub const RV_BORDERLESS: i32 = 1;
pub const RV_EXCLUSIVE: i32 = 2;
pub const RV_HEADLESS: i32 = 3;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_video_mode {
    pub width: i32,
    pub height: i32,
    pub refresh_rate: i32,
}
zeroed_by_default!(rv_video_mode);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_display_settings {
    pub api: [u8; 32],
    pub device: [u8; 288],
    pub monitor: [u8; 256],
    /// RV_WINDOWED and so on
    pub mode: i32,
    /// the window's size, or in exclusive full screen the video mode
    pub video: rv_video_mode,
    pub color_depth: i32,
    /// for MSAA; 1 is none
    pub samples: i32,
    pub vsync: i32,
}
zeroed_by_default!(rv_display_settings);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_device {
    pub api: [u8; 32],
    pub name: [u8; 288],
    /// bit n is set if it has the number n
    pub color_depths: u64,
    pub samples: u64,
}
zeroed_by_default!(rv_device);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_monitor {
    pub name: [u8; 256],
    pub desktop: rv_video_mode,
    pub mode_count: i32,
}
zeroed_by_default!(rv_monitor);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_display_v1 {
    pub size: u64,
    pub settings: unsafe extern "C" fn(host: *const rv_host, settings: *mut rv_display_settings) -> rv_status,
    /// all of it, or nothing
    pub apply: unsafe extern "C" fn(host: *const rv_host, settings: *const rv_display_settings) -> rv_status,
    /// keeps it for the next start
    pub save: unsafe extern "C" fn(host: *const rv_host) -> rv_status,
    pub device_count: unsafe extern "C" fn(host: *const rv_host, count: *mut i32) -> rv_status,
    pub device_at: unsafe extern "C" fn(host: *const rv_host, index: i32, device: *mut rv_device) -> rv_status,
    pub monitor_count: unsafe extern "C" fn(host: *const rv_host, count: *mut i32) -> rv_status,
    pub monitor_at: unsafe extern "C" fn(host: *const rv_host, index: i32, monitor: *mut rv_monitor) -> rv_status,
    pub mode_at: unsafe extern "C" fn(host: *const rv_host, monitor: i32, index: i32, mode: *mut rv_video_mode) -> rv_status,
}

unsafe impl HostTable for rv_display_v1 {
    const NAME: &'static str = "rv.display";
    const VERSION: u32 = 1;
}
