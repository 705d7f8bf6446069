// Made from revolve_bot.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub const RV_BOT_VERSION: u32 = 1;

pub const RV_MAX_PODS: u32 = 6;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_bot_info {
    /// RV_BOT_VERSION; the host checks it before it reads anything else
    pub abi_version: u32,
    /// sizeof(rv_bot_info)
    pub size: u32,
    pub name: *const u8,
    pub version: *const u8,
    pub author: *const u8,
    /// the sizes of team that it can play
    pub least_pods: i32,
    pub most_pods: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_game_info {
    pub size: u32,
    /// in each team
    pub pod_count: i32,
    /// for the team's randomness; a match repeats only if the bot uses no other
    pub seed: u64,
    pub ticks_per_second: i32,
    /// from one Play to the next
    pub step_ticks: i32,
    pub match_ticks: i32,
    /// how long a pod that has shot or lost the ball can't take it
    pub cooldown_ticks: i32,
    pub width: f32,
    pub height: f32,
    /// of the opening in the middle of the walls at -width / 2 and width / 2
    pub goal_width: f32,
    pub pod_radius: f32,
    pub pod_mass: f32,
    pub pod_friction: f32,
    pub ball_radius: f32,
    pub ball_mass: f32,
    pub ball_friction: f32,
    /// on a pod that moves with a vector of length 1
    pub move_force: f32,
    /// what is left of that force with the ball
    pub carry_factor: f32,
    /// what a shot with a vector of length 1 adds to the shooter's velocity
    pub shoot_speed: f32,
}
zeroed_by_default!(rv_game_info);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_bot_setup {
    pub size: u32,
    /// the host's RV_BOT_VERSION
    pub version: u32,
    /// what each callback takes first
    pub handle: *mut std::ffi::c_void,
    pub game: *const rv_game_info,
    /// the user's text for the bot, or ""
    pub config: *const u8,
    /// not 0 if somebody may look at the drawing
    pub debug: i32,
    pub reserved: u32,
    pub circle: unsafe extern "C" fn(handle: *mut std::ffi::c_void, x: f32, y: f32, radius: f32, color: u32),
    pub line: unsafe extern "C" fn(handle: *mut std::ffi::c_void, x1: f32, y1: f32, x2: f32, y2: f32, color: u32),
    pub cross: unsafe extern "C" fn(handle: *mut std::ffi::c_void, x: f32, y: f32, size: f32, color: u32),
    pub fail: unsafe extern "C" fn(handle: *mut std::ffi::c_void, why: *const u8),
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_vector {
    pub x: f32,
    pub y: f32,
}
zeroed_by_default!(rv_vector);

pub const RV_MOVE: i32 = 0;
pub const RV_SHOOT: i32 = 1;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_pod {
    pub position: rv_vector,
    pub velocity: rv_vector,
    pub has_ball: i32,
    /// ticks until it can take the ball again
    pub cooldown: i32,
    /// written by the bot: RV_MOVE, as it starts, or RV_SHOOT
    pub action: i32,
    /// written by the bot; it starts as zero. Over length 1 it is shortened; not finite, it is zero
    pub vector: rv_vector,
}
zeroed_by_default!(rv_pod);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_team {
    pub score: i32,
    pub pod_count: i32,
    pub pods: [rv_pod; RV_MAX_PODS as usize],
}
zeroed_by_default!(rv_team);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_world {
    pub size: u32,
    pub tick: i32,
    pub ball_position: rv_vector,
    pub ball_velocity: rv_vector,
    /// the bot's own first
    pub teams: [rv_team; 2],
}
zeroed_by_default!(rv_world);
