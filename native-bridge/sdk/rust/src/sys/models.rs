// Made from models.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub type rv_model = u32;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}
zeroed_by_default!(rv_vec3);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_bounds {
    pub min: rv_vec3,
    pub max: rv_vec3,
}
zeroed_by_default!(rv_bounds);

pub const RV_ALPHA_OPAQUE: i32 = 0;
pub const RV_ALPHA_MASK: i32 = 1;
pub const RV_ALPHA_BLEND: i32 = 2;

pub const RV_WRAP_REPEAT: i32 = 0;
pub const RV_WRAP_CLAMP: i32 = 1;
pub const RV_WRAP_MIRROR: i32 = 2;

pub const RV_BOTH_SIDES: i32 = 1;
pub const RV_UNLIT: i32 = 2;

pub const RV_SHAPE_BOX: i32 = 0;
pub const RV_SHAPE_PLANE: i32 = 1;
pub const RV_SHAPE_SPHERE: i32 = 2;
pub const RV_SHAPE_CYLINDER: i32 = 3;
pub const RV_SHAPE_CONE: i32 = 4;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_material {
    /// it gets mipmaps
    pub texture: rv_image,
    pub color: u32,
    /// added whatever the light
    pub glow: u32,
    /// RV_ALPHA_*
    pub alpha_mode: i32,
    /// for RV_ALPHA_MASK; 0 is 0.5
    pub cutoff: f32,
    /// from 0 to 1
    pub shine: f32,
    /// RV_BOTH_SIDES, RV_UNLIT
    pub flags: u32,
    pub wrap_u: i32,
    pub wrap_v: i32,
}
zeroed_by_default!(rv_material);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_models_v1 {
    pub size: u64,
    pub load_model: unsafe extern "C" fn(host: *const rv_host, path: *const u8, length: u64, model: *mut rv_model) -> rv_status,
    pub create_model: unsafe extern "C" fn(host: *const rv_host, positions: *const f32, position_floats: u64, normals: *const f32, normal_floats: u64, uvs: *const f32, uv_floats: u64, colors: *const u32, color_count: u64, indices: *const u32, index_count: u64, material: *const rv_material, model: *mut rv_model) -> rv_status,
    pub create_shape: unsafe extern "C" fn(host: *const rv_host, shape: i32, size: *const rv_vec3, material: *const rv_material, model: *mut rv_model) -> rv_status,
    pub restyle_model: unsafe extern "C" fn(host: *const rv_host, shape: rv_model, material: *const rv_material, model: *mut rv_model) -> rv_status,
    pub create_terrain: unsafe extern "C" fn(host: *const rv_host, columns: u32, heights: *const f32, count: u64, colors: *const u32, color_count: u64, spacing: f32, texture_size: f32, material: *const rv_material, terrain: *mut rv_model) -> rv_status,
    pub load_terrain: unsafe extern "C" fn(host: *const rv_host, path: *const u8, length: u64, spacing: f32, highest: f32, texture_size: f32, material: *const rv_material, terrain: *mut rv_model) -> rv_status,
    pub terrain_height: unsafe extern "C" fn(host: *const rv_host, terrain: rv_model, x: f32, z: f32, height: *mut f32) -> rv_status,
    pub model_bounds: unsafe extern "C" fn(host: *const rv_host, model: rv_model, bounds: *mut rv_bounds) -> rv_status,
    pub free_model: unsafe extern "C" fn(host: *const rv_host, model: rv_model) -> rv_status,
}

unsafe impl HostTable for rv_models_v1 {
    const NAME: &'static str = "rv.models";
    const VERSION: u32 = 1;
}
