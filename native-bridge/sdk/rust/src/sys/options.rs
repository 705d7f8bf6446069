// Made from options.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub const RV_OPTION_FLAG: i32 = 0;
pub const RV_OPTION_WHOLE_NUMBER: i32 = 1;
pub const RV_OPTION_NUMBER: i32 = 2;
pub const RV_OPTION_TEXT: i32 = 3;
pub const RV_OPTION_CHOICE: i32 = 4;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_options_page {
    pub pid: [u8; 256],
    pub title: [u8; 256],
    pub description: [u8; 512],
    pub option_count: i32,
}
zeroed_by_default!(rv_options_page);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_option {
    pub name: [u8; 256],
    pub label: [u8; 256],
    pub description: [u8; 512],
    /// one to a line
    pub choices: [u8; 2048],
    pub choice_labels: [u8; 2048],
    pub kind: i32,
    pub min: f32,
    pub max: f32,
}
zeroed_by_default!(rv_option);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_options_v1 {
    pub size: u64,
    pub get: unsafe extern "C" fn(host: *const rv_host, pid: *const u8, pid_length: u64, name: *const u8, name_length: u64, value: *mut u8, capacity: u64) -> rv_status,
    pub set: unsafe extern "C" fn(host: *const rv_host, pid: *const u8, pid_length: u64, name: *const u8, name_length: u64, value: *const u8, value_length: u64) -> rv_status,
    pub page_count: unsafe extern "C" fn(host: *const rv_host, count: *mut i32) -> rv_status,
    pub page_at: unsafe extern "C" fn(host: *const rv_host, index: i32, page: *mut rv_options_page) -> rv_status,
    pub option_at: unsafe extern "C" fn(host: *const rv_host, page: i32, index: i32, option: *mut rv_option) -> rv_status,
}

unsafe impl HostTable for rv_options_v1 {
    const NAME: &'static str = "rv.options";
    const VERSION: u32 = 1;
}
