// Made from space.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub const RV_DEPTH_NORMAL: i32 = 0;
pub const RV_DEPTH_TEST_ONLY: i32 = 1;
pub const RV_DEPTH_OFF: i32 = 2;
