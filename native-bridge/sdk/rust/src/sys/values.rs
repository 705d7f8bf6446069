// Made from values.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub const RV_ARGUMENTS: i32 = 0;
pub const RV_RESULT: i32 = 1;
pub const RV_SHARED: i32 = 2;
pub const RV_OUTGOING: i32 = 3;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_values_v1 {
    pub size: u64,
    pub get_text: unsafe extern "C" fn(host: *const rv_host, set: i32, name: *const u8, length: u64, text: *mut u8, capacity: u64) -> rv_status,
    pub put_text: unsafe extern "C" fn(host: *const rv_host, set: i32, name: *const u8, length: u64, text: *const u8, text_length: u64) -> rv_status,
    pub get_number: unsafe extern "C" fn(host: *const rv_host, set: i32, name: *const u8, length: u64, number: *mut f64) -> rv_status,
    pub put_number: unsafe extern "C" fn(host: *const rv_host, set: i32, name: *const u8, length: u64, number: f64) -> rv_status,
}

unsafe impl HostTable for rv_values_v1 {
    const NAME: &'static str = "rv.values";
    const VERSION: u32 = 1;
}
