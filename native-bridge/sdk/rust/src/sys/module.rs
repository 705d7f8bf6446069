// Made from module.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_state {
    pub size: u32,
    pub version: i32,
    pub byte_count: u64,
    pub bytes: *const std::ffi::c_void,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_direct_frame {
    pub size: u32,
    /// in pixels
    pub width: i32,
    pub height: i32,
    /// it is bound, and has depth and stencil; never bind 0
    pub framebuffer: u32,
    pub time: f64,
    /// an X11 id, wl_surface, HWND or NSWindow; 0 when headless
    pub native_window: u64,
    /// an OpenGL function, or NULL
    pub find_function: unsafe extern "C" fn(name: *const u8) -> Option<unsafe extern "C" fn()>,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_scene {
    /// sizeof(rv_scene)
    pub size: u32,
    /// the bytes of `self`
    pub instance_size: u32,
    /// as in Revolve-Scenes in bnd.bnd
    pub id: *const u8,
    pub load: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void, host: *const rv_host) -> rv_status>,
    /// end your threads here
    pub cleanup: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void)>,
    pub update: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void, tick: *const rv_tick) -> rv_command>,
    /// change nothing here
    pub render: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void, canvas: *mut rv_canvas, frame: *const rv_frame)>,
    pub input: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void, event: *const rv_event) -> rv_command>,
    /// call rv_save
    pub save: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void) -> rv_status>,
    /// fail to refuse a state that can't be read
    pub restore: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void, state: *const rv_state) -> rv_status>,
    /// the scene that it pushed has ended; see RV_RESULT
    pub resume: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void)>,
    /// at first, and after each loss
    pub context_created: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void, frame: *const rv_direct_frame) -> rv_status>,
    pub render_direct: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void, frame: *const rv_direct_frame) -> rv_status>,
    /// its objects are gone, so forget their names
    pub context_lost: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void)>,
    /// delete them, before cleanup
    pub release: Option<unsafe extern "C" fn(this: *mut std::ffi::c_void)>,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_module {
    /// RV_ABI_MAJOR; the host checks both before it reads anything else
    pub abi_major: u32,
    /// RV_ABI_MINOR
    pub abi_minor: u32,
    /// sizeof(rv_module)
    pub size: u32,
    pub scene_count: u32,
    pub scenes: *const *const rv_scene,
}
