//! The player's bindings, rumble, the relative mouse and the clipboard.

use crate::{call, sys, Host, Result};

/// The controls that an action of a scene has now, like "Space, PadSouth". Its texts are [`crate::FixedText`].
pub type Binding = sys::rv_binding;

impl Host {
    /// While this scene plays, hides the pointer, keeps it in the window, and reports how far the mouse moves.
    pub fn set_relative_mouse(&self, on: bool) -> Result {
        call!(self, rv_controls_v1.set_relative_mouse(on.into()))
    }

    pub fn set_dead_zone(&self, share: f32) -> Result {
        call!(self, rv_controls_v1.set_dead_zone(share))
    }

    pub fn pad_name(&self, pad: u8) -> Result<String> {
        Self::read_text(|text, room| call!(self, rv_controls_v1.pad_name(pad.into(), text, room)))
    }

    /// Runs a gamepad's slow and fast motors, each from 0 to 1. Without a pad or motors, nothing happens.
    pub fn rumble(&self, pad: u8, slow: f32, fast: f32, seconds: f32) -> Result {
        call!(self, rv_controls_v1.rumble(pad.into(), slow, fast, seconds))
    }

    pub fn clipboard(&self) -> Result<String> {
        Self::read_text(|text, room| call!(self, rv_controls_v1.clipboard(text, room)))
    }

    pub fn set_clipboard(&self, text: &str) -> Result {
        call!(self, rv_controls_v1.set_clipboard([text]))
    }

    pub fn bindings(&self) -> Result<Vec<Binding>> {
        let count = call!(self, rv_controls_v1.binding_count() -> _)?;
        (0..count).map(|index| call!(self, rv_controls_v1.binding_at(index) -> _)).collect()
    }

    /// Gives an action other controls, like "Space, PadSouth", from the next step on and in later runs.
    pub fn rebind(&self, scene: &str, action: &str, controls: &str) -> Result {
        call!(self, rv_controls_v1.rebind([scene], [action], [controls]))
    }

    pub fn reset_bindings(&self, scene: &str) -> Result {
        call!(self, rv_controls_v1.reset_bindings([scene]))
    }
}
