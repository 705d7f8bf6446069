// Made from base.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub const RV_ABI_MAJOR: u32 = 1;

pub const RV_ABI_MINOR: u32 = 0;

pub type rv_status = i32;

pub const RV_OK: i32 = 0;
pub const RV_FAIL: i32 = -1;

pub type rv_command = i32;

pub const RV_STAY: i32 = 0;
pub const RV_GO: i32 = 1;
pub const RV_PUSH: i32 = 2;
pub const RV_POP: i32 = 3;
pub const RV_EXIT: i32 = 4;
pub const RV_PAUSE: i32 = 5;
pub const RV_HOME: i32 = 6;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_interface {
    pub name: *const u8,
    pub table: *const std::ffi::c_void,
    pub version: u32,
    pub reserved: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_host {
    pub size: u32,
    pub interface_count: u32,
    pub interfaces: *const rv_interface,
}
