// Made from canvas.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_quad {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    /// for a shape, its radius and outline as two floats
    pub region: u64,
    pub color: u32,
    /// in 65,536ths of a turn
    pub turn: u16,
    /// 0 is a shape
    pub texture: u16,
}
zeroed_by_default!(rv_quad);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_instance {
    /// three rows
    pub matrix: [f32; 12],
    pub model: u32,
    pub tint: u32,
    pub look: u32,
    pub reserved: u32,
}
zeroed_by_default!(rv_instance);

pub const RV_DRAW_CLEAR: i32 = 1;
pub const RV_DRAW_BLEND: i32 = 2;
pub const RV_DRAW_CLIP: i32 = 3;
pub const RV_DRAW_CAMERA: i32 = 4;
pub const RV_DRAW_TEXT: i32 = 5;
pub const RV_DRAW_SHADER: i32 = 6;
pub const RV_DRAW_SPACE: i32 = 7;
pub const RV_DRAW_AMBIENT: i32 = 8;
pub const RV_DRAW_LIGHT: i32 = 9;
pub const RV_DRAW_FOG: i32 = 10;
pub const RV_DRAW_SHADING: i32 = 11;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_draw_command {
    pub op: u32,
    /// the quads before it
    pub quad_count: u32,
    /// of the quads since the last command
    pub signature: u32,
    /// they follow, padded to a multiple of 4
    pub payload_bytes: u32,
    pub color: u32,
    pub mode: u32,
    pub handle: u32,
    pub values: [f32; 4],
}
zeroed_by_default!(rv_draw_command);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_canvas {
    pub size: u32,
    /// of the view; the other fields are for the functions below
    pub width: f32,
    pub height: f32,
    pub quad_mask: u32,
    pub quad_count: u32,
    pub signature: u32,
    pub command_capacity: u64,
    pub command_bytes: u64,
    pub quads: *mut rv_quad,
    pub commands: *mut u8,
    pub instances: *mut rv_instance,
    pub instance_mask: u32,
    pub instance_count: u32,
    pub shadings: u32,
    pub reserved: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_frame {
    pub size: u32,
    /// seconds since the last frame
    pub elapsed: f32,
    /// seconds that the scene has played
    pub time: f64,
    /// how much of the next step has passed, from 0 to 1
    pub alpha: f32,
    pub reserved: u32,
}
zeroed_by_default!(rv_frame);

pub const RV_BLEND_ALPHA: i32 = 0;
pub const RV_BLEND_ADD: i32 = 1;
pub const RV_BLEND_MULTIPLY: i32 = 2;
pub const RV_BLEND_REPLACE: i32 = 3;

pub const RV_ALIGN_LEFT: i32 = 0;
pub const RV_ALIGN_CENTER: i32 = 1;
pub const RV_ALIGN_RIGHT: i32 = 2;

pub const RV_WHITE: u32 = 0xFFFFFFFF;

pub const RV_BLACK: u32 = 0xFF000000;
