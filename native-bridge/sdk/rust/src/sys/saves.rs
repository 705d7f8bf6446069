// Made from saves.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_save_info {
    pub byte_count: u64,
    pub version: i32,
    pub found: i32,
}
zeroed_by_default!(rv_save_info);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_saves_v1 {
    pub size: u64,
    pub write: unsafe extern "C" fn(host: *const rv_host, slot: *const u8, length: u64, version: i32, bytes: *const std::ffi::c_void, byte_count: u64) -> rv_status,
    pub find: unsafe extern "C" fn(host: *const rv_host, slot: *const u8, length: u64, newest_version: i32, info: *mut rv_save_info) -> rv_status,
    pub read: unsafe extern "C" fn(host: *const rv_host, slot: *const u8, length: u64, newest_version: i32, bytes: *mut std::ffi::c_void, capacity: u64, byte_count: *mut u64) -> rv_status,
    pub erase: unsafe extern "C" fn(host: *const rv_host, slot: *const u8, length: u64) -> rv_status,
    pub slot_count: unsafe extern "C" fn(host: *const rv_host, count: *mut i32) -> rv_status,
    pub slot_at: unsafe extern "C" fn(host: *const rv_host, index: i32, name: *mut u8, capacity: u64) -> rv_status,
}

unsafe impl HostTable for rv_saves_v1 {
    const NAME: &'static str = "rv.saves";
    const VERSION: u32 = 1;
}
