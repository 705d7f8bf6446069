//! 3D drawing. The host culls, instances and sorts, so models can be drawn in any order.

use crate::sys::{self, Encode};
use crate::{vec3, Blend, Canvas, Model, Shader, Vec3, WHITE};

/// Where a space is seen from.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    pub eye: Vec3,
    pub target: Vec3,
    pub up: Vec3,
    /// Vertical, in radians; 0 is an orthographic view.
    pub field_of_view: f32,
    /// Of an orthographic view.
    pub height: f32,
    pub nearest: f32,
    pub farthest: f32,
}

impl Viewpoint {
    /// A view of 60 degrees, from 0.1 to 1,000 units away.
    pub fn perspective(eye: Vec3, target: Vec3) -> Self {
        let field_of_view = std::f32::consts::FRAC_PI_3;
        Self { eye, target, up: vec3(0.0, 1.0, 0.0), field_of_view, height: 0.0, nearest: 0.1, farthest: 1000.0 }
    }

    /// A view in which distance makes nothing smaller.
    pub fn orthographic(eye: Vec3, target: Vec3, height: f32) -> Self {
        Self { field_of_view: 0.0, height, ..Self::perspective(eye, target) }
    }
}

/// How models hide and are hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Normal = sys::RV_DEPTH_NORMAL as isize,
    TestOnly = sys::RV_DEPTH_TEST_ONLY as isize,
    Off = sys::RV_DEPTH_OFF as isize,
}

/// The state that models are drawn in.
pub struct Space<'a> {
    canvas: Canvas<'a>,
    rows: [[f32; 4]; 3],
    tint: u32,
    look: u32,
}

impl Canvas<'_> {
    /// Begins a 3D picture that fills the clip, under all later sprites, shapes and text.
    pub fn space(&mut self, view: Viewpoint) -> Space<'_> {
        let Viewpoint { eye, target, up, field_of_view, height, nearest, farthest } = view;
        self.encode_space(
            self.0.instance_count, field_of_view, height, nearest, farthest, eye.x, eye.y, eye.z, target.x, target.y,
            target.z, up.x, up.y, up.z,
        );
        let rows = [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0]];
        Space { canvas: Canvas(self.0), rows, tint: WHITE, look: 0 }
    }
}

impl Space<'_> {
    /// A copy of this state, whose changes end with it.
    pub fn push(&mut self) -> Space<'_> {
        Space { canvas: Canvas(self.canvas.0), rows: self.rows, tint: self.tint, look: self.look }
    }

    /// Sets the light that reaches every surface alike. Without any light, a space gets some from the camera's side.
    pub fn ambient(&mut self, color: u32) {
        self.canvas.encode_ambient(color);
    }

    /// Adds a light from far away, which travels in that direction. A space takes 64 suns and lamps.
    pub fn sun(&mut self, direction: Vec3, color: u32, intensity: f32) {
        self.light(direction, 0.0, color, intensity);
    }

    /// Adds a light at a point of the world, which fades with distance until it ends at its range.
    pub fn lamp(&mut self, at: Vec3, range: f32, color: u32, intensity: f32) {
        if range > 0.0 {
            self.light(at, range, color, intensity);
        }
    }

    fn light(&mut self, Vec3 { x, y, z }: Vec3, range: f32, color: u32, intensity: f32) {
        self.canvas.encode_light(color, x, y, z, range, intensity);
    }

    /// Fades things into a colour between two distances from the camera.
    pub fn fog(&mut self, color: u32, start: f32, end: f32) {
        self.canvas.encode_fog(color, start, end);
    }

    /// Multiplies later models by a colour. With an alpha below 255, they are transparent.
    pub fn tint(&mut self, color: u32) -> &mut Self {
        self.tint = color;
        self
    }

    pub fn blend(&mut self, blend: Blend) -> &mut Self {
        self.look = self.look & !0xF | blend as u32;
        self
    }

    pub fn depth(&mut self, depth: Depth) -> &mut Self {
        self.look = self.look & !0xF0 | (depth as u32) << 4;
        self
    }

    /// Draws later models through a shader, with up to 16 values.
    pub fn shader(&mut self, shader: Shader, values: &[f32]) -> &mut Self {
        self.look &= 0xFF;
        if shader != Shader::PLAIN {
            self.canvas.encode_shading(shader.0, values);
            self.canvas.0.shadings += 1;
            self.look |= self.canvas.0.shadings << 8;
        }
        self
    }

    #[inline]
    pub fn translate(&mut self, x: f32, y: f32, z: f32) -> &mut Self {
        for row in &mut self.rows {
            row[3] += row[0] * x + row[1] * y + row[2] * z;
        }
        self
    }

    /// Turns what is drawn later about an axis: anticlockwise when that points at the viewer.
    pub fn rotate(&mut self, angle: f32, axis: Vec3) -> &mut Self {
        let length = (axis.x * axis.x + axis.y * axis.y + axis.z * axis.z).sqrt();
        let ([x, y, z], (sine, cosine)) = ([axis.x, axis.y, axis.z].map(|part| part / length), angle.sin_cos());
        for row in self.rows.iter_mut().filter(|_| length > 0.0) {
            let [a, b, c, _] = *row;
            let along = (a * x + b * y + c * z) * (1.0 - cosine);
            row[0] = a * cosine + (b * z - c * y) * sine + x * along;
            row[1] = b * cosine + (c * x - a * z) * sine + y * along;
            row[2] = c * cosine + (a * y - b * x) * sine + z * along;
        }
        self
    }

    pub fn scale(&mut self, x: f32, y: f32, z: f32) -> &mut Self {
        self.rows = self.rows.map(|[a, b, c, shift]| [a * x, b * y, c * z, shift]);
        self
    }

    /// Applies an affine matrix, given column by column, to what is drawn later.
    pub fn transform(&mut self, columns: &[[f32; 4]; 4]) -> &mut Self {
        self.rows = self.rows.map(|[a, b, c, shift]| {
            let [x, y, z, moved] = columns.map(|column| a * column[0] + b * column[1] + c * column[2]);
            [x, y, z, shift + moved]
        });
        self
    }

    /// Draws a model at a point.
    #[inline]
    pub fn draw(&mut self, model: Model, x: f32, y: f32, z: f32) {
        let rows = self.push().translate(x, y, z).rows;
        let matrix = std::array::from_fn(|index| rows[index / 4][index % 4]);
        let instance = sys::rv_instance { matrix, model: model.0, tint: self.tint, look: self.look, reserved: 0 };
        let canvas = &mut *self.canvas.0;
        // The mask keeps the index within the host's buffer.
        unsafe { canvas.instances.add((canvas.instance_count & canvas.instance_mask) as usize).write(instance) };
        canvas.instance_count = canvas.instance_count.wrapping_add(1);
    }
}
