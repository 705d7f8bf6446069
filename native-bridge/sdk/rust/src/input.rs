use crate::sys;

/// A key by its place on the keyboard, named as on a US layout. The number is its USB HID usage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub u8);

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Button(pub u8);

macro_rules! names {
    ($type:ident: $($name:ident = $code:literal,)+) => {
        impl $type {
            $(pub const $name: $type = $type($code);)+
        }
    };
}

names! { Button: LEFT = 0, MIDDLE = 1, RIGHT = 2, BACK = 3, FORWARD = 4, }

names! {
    Key:
    A = 4, B = 5, C = 6, D = 7, E = 8, F = 9, G = 10, H = 11, I = 12, J = 13, K = 14, L = 15, M = 16, N = 17, O = 18, P = 19,
    Q = 20, R = 21, S = 22, T = 23, U = 24, V = 25, W = 26, X = 27, Y = 28, Z = 29, DIGIT_1 = 30, DIGIT_2 = 31,
    DIGIT_3 = 32, DIGIT_4 = 33, DIGIT_5 = 34, DIGIT_6 = 35, DIGIT_7 = 36, DIGIT_8 = 37, DIGIT_9 = 38,
    DIGIT_0 = 39, RETURN = 40, ESCAPE = 41, BACKSPACE = 42, TAB = 43, SPACE = 44, MINUS = 45, EQUALS = 46,
    LEFT_BRACKET = 47, RIGHT_BRACKET = 48, BACKSLASH = 49, SEMICOLON = 51, APOSTROPHE = 52, GRAVE = 53,
    COMMA = 54, PERIOD = 55, SLASH = 56, CAPS_LOCK = 57, F1 = 58, F2 = 59, F3 = 60, F4 = 61, F5 = 62, F6 = 63,
    F7 = 64, F8 = 65, F9 = 66, F10 = 67, F11 = 68, F12 = 69, PRINT_SCREEN = 70, SCROLL_LOCK = 71, PAUSE = 72,
    INSERT = 73, HOME = 74, PAGE_UP = 75, DELETE = 76, END = 77, PAGE_DOWN = 78, RIGHT = 79, LEFT = 80, DOWN = 81,
    UP = 82, NUM_LOCK = 83, KEYPAD_DIVIDE = 84, KEYPAD_MULTIPLY = 85, KEYPAD_MINUS = 86, KEYPAD_PLUS = 87,
    KEYPAD_ENTER = 88, KEYPAD_1 = 89, KEYPAD_2 = 90, KEYPAD_3 = 91, KEYPAD_4 = 92, KEYPAD_5 = 93,
    KEYPAD_6 = 94, KEYPAD_7 = 95, KEYPAD_8 = 96, KEYPAD_9 = 97, KEYPAD_0 = 98, KEYPAD_PERIOD = 99,
    ISO_BACKSLASH = 100, APPLICATION = 101, LEFT_CTRL = 224, LEFT_SHIFT = 225, LEFT_ALT = 226,
    LEFT_META = 227, RIGHT_CTRL = 228, RIGHT_SHIFT = 229, RIGHT_ALT = 230, RIGHT_META = 231,
}

/// One fixed step of game time. A tap shorter than a step is down, pressed and released in it.
pub type Tick = sys::rv_tick;

impl Tick {
    pub fn down(&self, key: Key) -> bool {
        self.keys[usize::from(key.0)] & sys::RV_DOWN as u8 != 0
    }

    pub fn pressed(&self, key: Key) -> bool {
        self.keys[usize::from(key.0)] & sys::RV_PRESSED as u8 != 0
    }

    pub fn released(&self, key: Key) -> bool {
        self.keys[usize::from(key.0)] & sys::RV_RELEASED as u8 != 0
    }

    pub fn button_down(&self, button: Button) -> bool {
        self.buttons[usize::from(button.0)] & sys::RV_DOWN as u8 != 0
    }

    pub fn button_pressed(&self, button: Button) -> bool {
        self.buttons[usize::from(button.0)] & sys::RV_PRESSED as u8 != 0
    }

    /// -1 while the first key is held, 1 while the second is, and 0 for both or neither.
    pub fn axis(&self, negative: Key, positive: Key) -> f32 {
        f32::from(i8::from(self.down(positive)) - i8::from(self.down(negative)))
    }
}

/// One thing that the player did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    KeyDown { key: Key, repeat: bool },
    KeyUp { key: Key },
    /// Only after [`crate::Host::set_text_input`].
    Text(String),
    MouseDown { button: Button, x: f32, y: f32 },
    MouseUp { button: Button, x: f32, y: f32 },
    MouseMove { x: f32, y: f32 },
    /// In notches, to the right and away from the user.
    Wheel { x: f32, y: f32 },
}

impl Event {
    /// None for a kind that a later host has added.
    pub(crate) unsafe fn read(event: &sys::rv_event) -> Option<Event> {
        let (key, button, x, y) = (Key(event.code as u8), Button(event.code as u8), event.x, event.y);
        Some(match event.r#type as i32 {
            sys::RV_EVENT_KEY_DOWN => Event::KeyDown { key, repeat: event.repeat != 0 },
            sys::RV_EVENT_KEY_UP => Event::KeyUp { key },
            sys::RV_EVENT_TEXT => {
                let bytes = unsafe { std::slice::from_raw_parts(event.text, event.text_length as usize) };
                Event::Text(String::from_utf8_lossy(bytes).into_owned())
            }
            sys::RV_EVENT_MOUSE_DOWN => Event::MouseDown { button, x, y },
            sys::RV_EVENT_MOUSE_UP => Event::MouseUp { button, x, y },
            sys::RV_EVENT_MOUSE_MOVE => Event::MouseMove { x, y },
            sys::RV_EVENT_WHEEL => Event::Wheel { x, y },
            _ => return None,
        })
    }
}
