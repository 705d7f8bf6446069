// Made from input.h by RustLayoutTest.
#[allow(unused_imports)]
use super::*;

pub const RV_KEY_A: i32 = 4;
pub const RV_KEY_B: i32 = 5;
pub const RV_KEY_C: i32 = 6;
pub const RV_KEY_D: i32 = 7;
pub const RV_KEY_E: i32 = 8;
pub const RV_KEY_F: i32 = 9;
pub const RV_KEY_G: i32 = 10;
pub const RV_KEY_H: i32 = 11;
pub const RV_KEY_I: i32 = 12;
pub const RV_KEY_J: i32 = 13;
pub const RV_KEY_K: i32 = 14;
pub const RV_KEY_L: i32 = 15;
pub const RV_KEY_M: i32 = 16;
pub const RV_KEY_N: i32 = 17;
pub const RV_KEY_O: i32 = 18;
pub const RV_KEY_P: i32 = 19;
pub const RV_KEY_Q: i32 = 20;
pub const RV_KEY_R: i32 = 21;
pub const RV_KEY_S: i32 = 22;
pub const RV_KEY_T: i32 = 23;
pub const RV_KEY_U: i32 = 24;
pub const RV_KEY_V: i32 = 25;
pub const RV_KEY_W: i32 = 26;
pub const RV_KEY_X: i32 = 27;
pub const RV_KEY_Y: i32 = 28;
pub const RV_KEY_Z: i32 = 29;
pub const RV_KEY_DIGIT_1: i32 = 30;
pub const RV_KEY_DIGIT_2: i32 = 31;
pub const RV_KEY_DIGIT_3: i32 = 32;
pub const RV_KEY_DIGIT_4: i32 = 33;
pub const RV_KEY_DIGIT_5: i32 = 34;
pub const RV_KEY_DIGIT_6: i32 = 35;
pub const RV_KEY_DIGIT_7: i32 = 36;
pub const RV_KEY_DIGIT_8: i32 = 37;
pub const RV_KEY_DIGIT_9: i32 = 38;
pub const RV_KEY_DIGIT_0: i32 = 39;
pub const RV_KEY_RETURN: i32 = 40;
pub const RV_KEY_ESCAPE: i32 = 41;
pub const RV_KEY_BACKSPACE: i32 = 42;
pub const RV_KEY_TAB: i32 = 43;
pub const RV_KEY_SPACE: i32 = 44;
pub const RV_KEY_MINUS: i32 = 45;
pub const RV_KEY_EQUALS: i32 = 46;
pub const RV_KEY_LEFT_BRACKET: i32 = 47;
pub const RV_KEY_RIGHT_BRACKET: i32 = 48;
pub const RV_KEY_BACKSLASH: i32 = 49;
pub const RV_KEY_SEMICOLON: i32 = 51;
pub const RV_KEY_APOSTROPHE: i32 = 52;
pub const RV_KEY_GRAVE: i32 = 53;
pub const RV_KEY_COMMA: i32 = 54;
pub const RV_KEY_PERIOD: i32 = 55;
pub const RV_KEY_SLASH: i32 = 56;
pub const RV_KEY_CAPS_LOCK: i32 = 57;
pub const RV_KEY_F1: i32 = 58;
pub const RV_KEY_F2: i32 = 59;
pub const RV_KEY_F3: i32 = 60;
pub const RV_KEY_F4: i32 = 61;
pub const RV_KEY_F5: i32 = 62;
pub const RV_KEY_F6: i32 = 63;
pub const RV_KEY_F7: i32 = 64;
pub const RV_KEY_F8: i32 = 65;
pub const RV_KEY_F9: i32 = 66;
pub const RV_KEY_F10: i32 = 67;
pub const RV_KEY_F11: i32 = 68;
pub const RV_KEY_F12: i32 = 69;
pub const RV_KEY_PRINT_SCREEN: i32 = 70;
pub const RV_KEY_SCROLL_LOCK: i32 = 71;
pub const RV_KEY_PAUSE: i32 = 72;
pub const RV_KEY_INSERT: i32 = 73;
pub const RV_KEY_HOME: i32 = 74;
pub const RV_KEY_PAGE_UP: i32 = 75;
pub const RV_KEY_DELETE: i32 = 76;
pub const RV_KEY_END: i32 = 77;
pub const RV_KEY_PAGE_DOWN: i32 = 78;
pub const RV_KEY_RIGHT: i32 = 79;
pub const RV_KEY_LEFT: i32 = 80;
pub const RV_KEY_DOWN: i32 = 81;
pub const RV_KEY_UP: i32 = 82;
pub const RV_KEY_NUM_LOCK: i32 = 83;
pub const RV_KEY_KEYPAD_DIVIDE: i32 = 84;
pub const RV_KEY_KEYPAD_MULTIPLY: i32 = 85;
pub const RV_KEY_KEYPAD_MINUS: i32 = 86;
pub const RV_KEY_KEYPAD_PLUS: i32 = 87;
pub const RV_KEY_KEYPAD_ENTER: i32 = 88;
pub const RV_KEY_KEYPAD_1: i32 = 89;
pub const RV_KEY_KEYPAD_2: i32 = 90;
pub const RV_KEY_KEYPAD_3: i32 = 91;
pub const RV_KEY_KEYPAD_4: i32 = 92;
pub const RV_KEY_KEYPAD_5: i32 = 93;
pub const RV_KEY_KEYPAD_6: i32 = 94;
pub const RV_KEY_KEYPAD_7: i32 = 95;
pub const RV_KEY_KEYPAD_8: i32 = 96;
pub const RV_KEY_KEYPAD_9: i32 = 97;
pub const RV_KEY_KEYPAD_0: i32 = 98;
pub const RV_KEY_KEYPAD_PERIOD: i32 = 99;
pub const RV_KEY_ISO_BACKSLASH: i32 = 100;
pub const RV_KEY_APPLICATION: i32 = 101;
pub const RV_KEY_LEFT_CTRL: i32 = 224;
pub const RV_KEY_LEFT_SHIFT: i32 = 225;
pub const RV_KEY_LEFT_ALT: i32 = 226;
pub const RV_KEY_LEFT_META: i32 = 227;
pub const RV_KEY_RIGHT_CTRL: i32 = 228;
pub const RV_KEY_RIGHT_SHIFT: i32 = 229;
pub const RV_KEY_RIGHT_ALT: i32 = 230;
pub const RV_KEY_RIGHT_META: i32 = 231;
pub const RV_KEY_LIMIT: i32 = 256;

pub const RV_MOUSE_LEFT: i32 = 0;
pub const RV_MOUSE_MIDDLE: i32 = 1;
pub const RV_MOUSE_RIGHT: i32 = 2;
pub const RV_MOUSE_BACK: i32 = 3;
pub const RV_MOUSE_FORWARD: i32 = 4;
pub const RV_MOUSE_LIMIT: i32 = 8;

pub const RV_PAD_SOUTH: i32 = 0;
pub const RV_PAD_EAST: i32 = 1;
pub const RV_PAD_WEST: i32 = 2;
pub const RV_PAD_NORTH: i32 = 3;
pub const RV_PAD_BACK: i32 = 4;
pub const RV_PAD_GUIDE: i32 = 5;
pub const RV_PAD_START: i32 = 6;
pub const RV_PAD_LEFT_STICK: i32 = 7;
pub const RV_PAD_RIGHT_STICK: i32 = 8;
pub const RV_PAD_LEFT_SHOULDER: i32 = 9;
pub const RV_PAD_RIGHT_SHOULDER: i32 = 10;
pub const RV_PAD_UP: i32 = 11;
pub const RV_PAD_DOWN: i32 = 12;
pub const RV_PAD_LEFT: i32 = 13;
pub const RV_PAD_RIGHT: i32 = 14;
pub const RV_STICK_LEFT: i32 = 16;
pub const RV_STICK_RIGHT: i32 = 17;
pub const RV_STICK_UP: i32 = 18;
pub const RV_STICK_DOWN: i32 = 19;
pub const RV_RIGHT_STICK_LEFT: i32 = 20;
pub const RV_RIGHT_STICK_RIGHT: i32 = 21;
pub const RV_RIGHT_STICK_UP: i32 = 22;
pub const RV_RIGHT_STICK_DOWN: i32 = 23;
pub const RV_LEFT_TRIGGER: i32 = 24;
pub const RV_RIGHT_TRIGGER: i32 = 25;
pub const RV_PAD_LIMIT: i32 = 32;

pub const RV_AXIS_LEFT_X: i32 = 0;
pub const RV_AXIS_LEFT_Y: i32 = 1;
pub const RV_AXIS_RIGHT_X: i32 = 2;
pub const RV_AXIS_RIGHT_Y: i32 = 3;
pub const RV_AXIS_LEFT_TRIGGER: i32 = 4;
pub const RV_AXIS_RIGHT_TRIGGER: i32 = 5;
pub const RV_AXIS_LIMIT: i32 = 6;

pub const RV_MAX_PADS: i32 = 4;
pub const RV_MAX_ACTIONS: i32 = 32;

pub const RV_DOWN: i32 = 1;
pub const RV_PRESSED: i32 = 2;
pub const RV_RELEASED: i32 = 4;

pub const RV_EVENT_KEY_DOWN: i32 = 0;
pub const RV_EVENT_KEY_UP: i32 = 1;
pub const RV_EVENT_TEXT: i32 = 2;
pub const RV_EVENT_MOUSE_DOWN: i32 = 3;
pub const RV_EVENT_MOUSE_UP: i32 = 4;
pub const RV_EVENT_MOUSE_MOVE: i32 = 5;
pub const RV_EVENT_WHEEL: i32 = 6;
pub const RV_EVENT_MOUSE_DELTA: i32 = 7;
pub const RV_EVENT_COMPOSITION: i32 = 8;
pub const RV_EVENT_PAD_DOWN: i32 = 9;
pub const RV_EVENT_PAD_UP: i32 = 10;
pub const RV_EVENT_PAD_MOVE: i32 = 11;
pub const RV_EVENT_PAD_CONNECTION: i32 = 12;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct rv_event {
    pub size: u32,
    /// later versions add types; ignore those that you don't know
    pub r#type: u32,
    /// RV_KEY_*, RV_MOUSE_*, RV_PAD_* or RV_AXIS_*
    pub code: u32,
    pub repeat: u32,
    pub x: f32,
    pub y: f32,
    pub text_length: u64,
    /// also ends in a zero
    pub text: *const u8,
    pub pad: u32,
    pub reserved: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_pad {
    pub connected: u32,
    /// 0 within the dead zone
    pub axes: [f32; RV_AXIS_LIMIT as usize],
    pub buttons: [u8; RV_PAD_LIMIT as usize],
}
zeroed_by_default!(rv_pad);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct rv_tick {
    pub size: u32,
    pub seconds: f32,
    /// steps before this one; it carries on through a redeploy
    pub count: u64,
    pub mouse_x: f32,
    pub mouse_y: f32,
    pub wheel: f32,
    pub reserved: u32,
    pub buttons: [u8; RV_MOUSE_LIMIT as usize],
    pub keys: [u8; RV_KEY_LIMIT as usize],
    /// while the mouse is relative
    pub mouse_dx: f32,
    pub mouse_dy: f32,
    pub pads: [rv_pad; RV_MAX_PADS as usize],
    /// in the order of the scene's `actions` in bnd.bnd
    pub actions: [u8; RV_MAX_ACTIONS as usize],
    /// how far each is held, from 0 to 1
    pub action_values: [f32; RV_MAX_ACTIONS as usize],
}
zeroed_by_default!(rv_tick);
