//! A player of the arena. The origin is the centre of the pitch, y points down, and a bot always plays towards +x.

use crate::guard::guard;
use crate::{sys, Result};
use std::ffi::{CStr, CString};
use std::ops::{Add, Mul, Sub};

/// What stays the same during a match.
pub type GameInfo = sys::rv_game_info;
pub type Vector = sys::rv_vector;
pub type Pod = sys::rv_pod;
pub type Team = sys::rv_team;

/// The match as one team sees it, with its own team first. Only that team's actions are read back.
pub type World = sys::rv_world;

/// One team's memory of one match. It is dropped when the match ends. An error or a panic forfeits.
pub trait Bot: Sized + Send + 'static {
    fn init(setup: &Setup) -> Result<Self>;

    /// Gives each own pod its action, which holds until the next call.
    fn play(&mut self, setup: &Setup, world: &mut World) -> Result;
}

/// What a bot is given for one side of one match. Its drawing works during `play`, and shows until the next.
pub struct Setup(sys::rv_bot_setup);

impl Setup {
    pub fn game(&self) -> &GameInfo {
        unsafe { &*self.0.game }
    }

    /// The user's text for the bot, or "".
    pub fn config(&self) -> &str {
        unsafe { CStr::from_ptr(self.0.config.cast()) }.to_str().unwrap_or_default()
    }

    /// Whether somebody may look at the drawing.
    pub fn debug(&self) -> bool {
        self.0.debug != 0
    }

    pub fn circle(&self, centre: Vector, radius: f32, color: u32) {
        unsafe { (self.0.circle)(self.0.handle, centre.x, centre.y, radius, color) }
    }

    pub fn line(&self, from: Vector, to: Vector, color: u32) {
        unsafe { (self.0.line)(self.0.handle, from.x, from.y, to.x, to.y, color) }
    }

    pub fn cross(&self, centre: Vector, size: f32, color: u32) {
        unsafe { (self.0.cross)(self.0.handle, centre.x, centre.y, size, color) }
    }

    fn attempt<T>(&self, work: impl FnOnce() -> Result<T>) -> Option<T> {
        let fail = |why: String| {
            let text = CString::new(why.replace('\0', " ")).unwrap_or_default();
            unsafe { (self.0.fail)(self.0.handle, text.as_ptr().cast()) }
        };
        guard(work).map_err(fail).ok()
    }
}

impl Vector {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Pod {
    pub fn carries(&self) -> bool {
        self.has_ball != 0
    }

    /// Pushes the pod along a vector, which is shortened to a length of 1.
    pub fn push(&mut self, along: Vector) {
        (self.action, self.vector) = (sys::RV_MOVE, along);
    }

    /// Shoots the ball along a vector, if the pod has it.
    pub fn shoot(&mut self, along: Vector) {
        (self.action, self.vector) = (sys::RV_SHOOT, along);
    }
}

impl Team {
    /// Those that play.
    pub fn pods(&self) -> &[Pod] {
        &self.pods[..self.pod_count as usize]
    }

    pub fn pods_mut(&mut self) -> &mut [Pod] {
        &mut self.pods[..self.pod_count as usize]
    }
}

/// Defines the library's four functions:
/// `revolve::bot! { Rusher, name: "Rusher", version: "1.0", author: "", pods: 1..=6 }`.
#[macro_export]
macro_rules! bot {
    ($bot:ty, name: $name:expr, version: $version:expr, author: $author:expr, pods: $least:literal..=$most:literal $(,)?) => {
        #[no_mangle]
        pub extern "C" fn GetInfo() -> *const $crate::sys::rv_bot_info {
            const INFO: &$crate::sys::rv_bot_info = &$crate::sys::rv_bot_info {
                abi_version: $crate::sys::RV_BOT_VERSION,
                size: ::std::mem::size_of::<$crate::sys::rv_bot_info>() as u32,
                name: concat!($name, "\0").as_ptr().cast(),
                version: concat!($version, "\0").as_ptr().cast(),
                author: concat!($author, "\0").as_ptr().cast(),
                least_pods: $least,
                most_pods: $most,
            };
            INFO
        }

        #[no_mangle]
        extern "C" fn InitEx(setup: $crate::bot::Given) -> Box<$crate::bot::Memory<$bot>> {
            $crate::bot::Memory::new(setup)
        }

        #[no_mangle]
        extern "C" fn Play(memory: &mut $crate::bot::Memory<$bot>, world: &mut $crate::bot::World) {
            memory.play(world)
        }

        #[no_mangle]
        extern "C" fn Dispose(_memory: Box<$crate::bot::Memory<$bot>>) {}
    };
}

/// The host's setup, which safe code can't make up.
#[doc(hidden)]
#[repr(transparent)]
pub struct Given(*const sys::rv_bot_setup);

#[doc(hidden)]
pub struct Memory<B> {
    setup: Setup,
    bot: Option<B>,
}

impl<B: Bot> Memory<B> {
    pub fn new(given: Given) -> Box<Self> {
        let setup = Setup(unsafe { given.0.read() });
        let bot = setup.attempt(|| B::init(&setup));
        Box::new(Self { setup, bot })
    }

    pub fn play(&mut self, world: &mut World) {
        if let Some(bot) = &mut self.bot {
            self.setup.attempt(|| bot.play(&self.setup, world));
        }
    }
}

impl<B> Drop for Memory<B> {
    fn drop(&mut self) {
        let bot = self.bot.take();
        self.setup.attempt(|| {
            drop(bot);
            Ok(())
        });
    }
}
