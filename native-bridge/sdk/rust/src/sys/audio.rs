// Made from audio.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub type rv_sound = u32;

pub type rv_voice = u32;

pub const RV_BUS_MASTER: i32 = 0;
pub const RV_BUS_MUSIC: i32 = 1;
pub const RV_BUS_EFFECTS: i32 = 2;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_audio_v1 {
    pub size: u64,
    pub load_sound: unsafe extern "C" fn(host: *const rv_host, path: *const u8, length: u64, sound: *mut rv_sound) -> rv_status,
    pub sound_seconds: unsafe extern "C" fn(host: *const rv_host, sound: rv_sound, seconds: *mut f32) -> rv_status,
    pub play: unsafe extern "C" fn(host: *const rv_host, sound: rv_sound, volume: f32, pitch: f32, pan: f32, r#loop: i32, voice: *mut rv_voice) -> rv_status,
    pub adjust: unsafe extern "C" fn(host: *const rv_host, voice: rv_voice, volume: f32, pitch: f32, pan: f32) -> rv_status,
    pub playing: unsafe extern "C" fn(host: *const rv_host, voice: rv_voice, playing: *mut i32) -> rv_status,
    pub stop: unsafe extern "C" fn(host: *const rv_host, voice: rv_voice) -> rv_status,
    pub music: unsafe extern "C" fn(host: *const rv_host, path: *const u8, length: u64) -> rv_status,
    pub stop_music: unsafe extern "C" fn(host: *const rv_host) -> rv_status,
    pub open_stream: unsafe extern "C" fn(host: *const rv_host, rate: i32, channels: i32, stream: *mut rv_voice) -> rv_status,
    pub write_stream: unsafe extern "C" fn(host: *const rv_host, stream: rv_voice, samples: *const i16, count: u64) -> rv_status,
    pub queued_seconds: unsafe extern "C" fn(host: *const rv_host, stream: rv_voice, seconds: *mut f32) -> rv_status,
    pub volume: unsafe extern "C" fn(host: *const rv_host, bus: i32, volume: *mut f32) -> rv_status,
    /// now and for later runs
    pub set_volume: unsafe extern "C" fn(host: *const rv_host, bus: i32, volume: f32) -> rv_status,
}

unsafe impl HostTable for rv_audio_v1 {
    const NAME: &'static str = "rv.audio";
    const VERSION: u32 = 1;
}
