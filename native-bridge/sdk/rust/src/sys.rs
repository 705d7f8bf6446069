//! The C headers' structs and constants, under their C names. A test holds them to the C compiler's. Text is a pointer
//! to UTF-8 bytes.
#![allow(non_camel_case_types)]

use std::ffi::c_void;
use std::os::raw::c_char;

pub const RV_ABI_MAJOR: u32 = 1;
pub const RV_ABI_MINOR: u32 = 0;
pub const RV_OK: i32 = 0;
pub const RV_FAIL: i32 = -1;
pub const RV_STAY: i32 = 0;
pub const RV_GO: i32 = 1;
pub const RV_PUSH: i32 = 2;
pub const RV_POP: i32 = 3;
pub const RV_EXIT: i32 = 4;
pub const RV_DOWN: u8 = 1;
pub const RV_PRESSED: u8 = 2;
pub const RV_RELEASED: u8 = 4;
pub const RV_EVENT_KEY_DOWN: u32 = 0;
pub const RV_EVENT_KEY_UP: u32 = 1;
pub const RV_EVENT_TEXT: u32 = 2;
pub const RV_EVENT_MOUSE_DOWN: u32 = 3;
pub const RV_EVENT_MOUSE_UP: u32 = 4;
pub const RV_EVENT_MOUSE_MOVE: u32 = 5;
pub const RV_EVENT_WHEEL: u32 = 6;
pub const RV_FILTER_SMOOTH: i32 = 0;
pub const RV_FILTER_PIXELS: i32 = 1;
pub const RV_FONT_REGULAR: u32 = 0;
pub const RV_FONT_BOLD: u32 = 1;
pub const RV_ARGUMENTS: i32 = 0;
pub const RV_RESULT: i32 = 1;
pub const RV_SHARED: i32 = 2;
pub const RV_OUTGOING: i32 = 3;
pub const RV_DRAW_CLEAR: u32 = 1;
pub const RV_DRAW_BLEND: u32 = 2;
pub const RV_DRAW_CLIP: u32 = 3;
pub const RV_DRAW_CAMERA: u32 = 4;
pub const RV_DRAW_TEXT: u32 = 5;
pub const RV_BLEND_ALPHA: u32 = 0;
pub const RV_BLEND_ADD: u32 = 1;
pub const RV_BLEND_MULTIPLY: u32 = 2;
pub const RV_BLEND_REPLACE: u32 = 3;
pub const RV_ALIGN_LEFT: u32 = 0;
pub const RV_ALIGN_CENTER: u32 = 1;
pub const RV_ALIGN_RIGHT: u32 = 2;
pub const RV_BOT_VERSION: u32 = 1;
pub const RV_MAX_PODS: usize = 6;
pub const RV_MOVE: i32 = 0;
pub const RV_SHOOT: i32 = 1;

type Host = *const rv_host;
type Text = *const u8;
type Instance = *mut c_void;

#[repr(C)]
pub struct rv_event {
    pub size: u32,
    pub r#type: u32,
    pub code: u32,
    pub repeat: u32,
    pub x: f32,
    pub y: f32,
    pub text_length: u64,
    pub text: Text,
}

#[repr(C)]
pub struct rv_tick {
    pub size: u32,
    pub seconds: f32,
    /// Steps before this one; it carries on through a redeploy.
    pub count: u64,
    pub mouse_x: f32,
    pub mouse_y: f32,
    pub wheel: f32,
    pub reserved: u32,
    pub buttons: [u8; 8],
    pub keys: [u8; 256],
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct rv_image {
    pub region: u64,
    pub texture: u32,
    pub width: u16,
    pub height: u16,
}

#[repr(C)]
pub struct rv_interface {
    pub name: *const c_char,
    pub table: *const c_void,
    pub version: u32,
    pub reserved: u32,
}

#[repr(C)]
pub struct rv_host {
    pub size: u32,
    pub interface_count: u32,
    pub interfaces: *const rv_interface,
}

#[repr(C)]
pub struct rv_core_v1 {
    pub size: u64,
    pub log: unsafe extern "C" fn(Host, Text, u64) -> i32,
    pub fail: unsafe extern "C" fn(Host, Text, u64) -> i32,
    pub last_error: unsafe extern "C" fn(Host, *mut u8, u64) -> i32,
    pub seed: unsafe extern "C" fn(Host, *mut u64) -> i32,
    pub set_resolution: unsafe extern "C" fn(Host, i32, i32) -> i32,
    pub set_text_input: unsafe extern "C" fn(Host, i32) -> i32,
    pub set_target: unsafe extern "C" fn(Host, Text, u64) -> i32,
    pub set_fade: unsafe extern "C" fn(Host, f32) -> i32,
    pub save: unsafe extern "C" fn(Host, i32, *const c_void, u64) -> i32,
}

#[repr(C)]
pub struct rv_assets_v1 {
    pub size: u64,
    pub load_image: unsafe extern "C" fn(Host, Text, u64, i32, *mut rv_image) -> i32,
    pub create_image: unsafe extern "C" fn(Host, i32, i32, *const u32, i32, *mut rv_image) -> i32,
    pub update_image: unsafe extern "C" fn(Host, *const rv_image, *const u32) -> i32,
    pub free_image: unsafe extern "C" fn(Host, *const rv_image) -> i32,
    pub load_font: unsafe extern "C" fn(Host, Text, u64, *mut u32) -> i32,
    pub measure_text: unsafe extern "C" fn(Host, u32, Text, u64, f32, *mut f32) -> i32,
}

#[repr(C)]
pub struct rv_values_v1 {
    pub size: u64,
    pub get_text: unsafe extern "C" fn(Host, i32, Text, u64, *mut u8, u64) -> i32,
    pub put_text: unsafe extern "C" fn(Host, i32, Text, u64, Text, u64) -> i32,
    pub get_number: unsafe extern "C" fn(Host, i32, Text, u64, *mut f64) -> i32,
    pub put_number: unsafe extern "C" fn(Host, i32, Text, u64, f64) -> i32,
}

#[repr(C)]
pub struct rv_quad {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub region: u64,
    pub color: u32,
    pub turn: u16,
    pub texture: u16,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct rv_draw_command {
    pub op: u32,
    pub quad_count: u32,
    pub signature: u32,
    pub text_bytes: u32,
    pub color: u32,
    pub mode: u32,
    pub font: u32,
    pub values: [f32; 4],
}

#[repr(C)]
pub struct rv_canvas {
    pub size: u32,
    pub width: f32,
    pub height: f32,
    pub quad_mask: u32,
    pub quad_count: u32,
    pub signature: u32,
    pub command_capacity: u64,
    pub command_bytes: u64,
    pub quads: *mut rv_quad,
    pub commands: *mut u8,
}

#[repr(C)]
pub struct rv_frame {
    pub size: u32,
    /// Seconds since the last frame.
    pub elapsed: f32,
    /// Seconds that the scene has played.
    pub time: f64,
    /// How much of the next step has passed, from 0 to 1.
    pub alpha: f32,
    pub reserved: u32,
}

#[repr(C)]
pub struct rv_state {
    pub size: u32,
    pub version: i32,
    pub byte_count: u64,
    pub bytes: *const c_void,
}

#[repr(C)]
pub struct rv_scene {
    pub size: u32,
    pub instance_size: u32,
    pub id: *const c_char,
    pub load: unsafe extern "C" fn(Instance, Host) -> i32,
    pub cleanup: unsafe extern "C" fn(Instance),
    pub update: unsafe extern "C" fn(Instance, *const rv_tick) -> i32,
    pub render: unsafe extern "C" fn(Instance, *mut rv_canvas, *const rv_frame),
    pub input: unsafe extern "C" fn(Instance, *const rv_event) -> i32,
    pub save: unsafe extern "C" fn(Instance) -> i32,
    pub restore: unsafe extern "C" fn(Instance, *const rv_state) -> i32,
    pub resume: unsafe extern "C" fn(Instance),
}

#[repr(C)]
pub struct rv_module {
    pub abi_major: u32,
    pub abi_minor: u32,
    pub size: u32,
    pub scene_count: u32,
    pub scenes: *const *const rv_scene,
}

#[repr(C)]
pub struct rv_bot_info {
    pub abi_version: u32,
    pub size: u32,
    pub name: *const c_char,
    pub version: *const c_char,
    pub author: *const c_char,
    pub least_pods: i32,
    pub most_pods: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct rv_game_info {
    pub size: u32,
    pub pod_count: i32,
    pub seed: u64,
    pub ticks_per_second: i32,
    pub step_ticks: i32,
    pub match_ticks: i32,
    pub cooldown_ticks: i32,
    pub width: f32,
    pub height: f32,
    pub goal_width: f32,
    pub pod_radius: f32,
    pub pod_mass: f32,
    pub pod_friction: f32,
    pub ball_radius: f32,
    pub ball_mass: f32,
    pub ball_friction: f32,
    pub move_force: f32,
    pub carry_factor: f32,
    pub shoot_speed: f32,
}

#[repr(C)]
pub struct rv_bot_setup {
    pub size: u32,
    pub version: u32,
    pub handle: *mut c_void,
    pub game: *const rv_game_info,
    pub config: *const c_char,
    pub debug: i32,
    pub reserved: u32,
    pub circle: unsafe extern "C" fn(*mut c_void, f32, f32, f32, u32),
    pub line: unsafe extern "C" fn(*mut c_void, f32, f32, f32, f32, u32),
    pub cross: unsafe extern "C" fn(*mut c_void, f32, f32, f32, u32),
    pub fail: unsafe extern "C" fn(*mut c_void, *const c_char),
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct rv_vector {
    pub x: f32,
    pub y: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct rv_pod {
    pub position: rv_vector,
    pub velocity: rv_vector,
    pub has_ball: i32,
    pub cooldown: i32,
    pub action: i32,
    pub vector: rv_vector,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct rv_team {
    pub score: i32,
    pub pod_count: i32,
    pub pods: [rv_pod; RV_MAX_PODS],
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct rv_world {
    pub size: u32,
    pub tick: i32,
    pub ball_position: rv_vector,
    pub ball_velocity: rv_vector,
    pub teams: [rv_team; 2],
}
