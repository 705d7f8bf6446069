use crate::{sys, Font, Image, Result, State};
use std::ffi::CStr;

/// The sets of named values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    /// To read: what the scene was entered with.
    Arguments = sys::RV_ARGUMENTS as isize,
    /// To read: what the scene that it pushed ended with.
    Result = sys::RV_RESULT as isize,
    /// To read and write: the values of the whole game.
    Shared = sys::RV_SHARED as isize,
    /// To write: the arguments or the result that go with this call's command.
    Outgoing = sys::RV_OUTGOING as isize,
}

/// How an image looks when it is scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Smooth = sys::RV_FILTER_SMOOTH as isize,
    Pixels = sys::RV_FILTER_PIXELS as isize,
}

/// The platform, as a scene calls it. It is lent for each call, and can't be kept or sent to another thread.
pub struct Host(*const sys::rv_host);

const LONGEST_TEXT: usize = 1 << 20;

/// Calls a function of a table that every host has, and turns its status into a result.
macro_rules! call {
    ($host:ident, $name:literal, $table:ident.$function:ident($($argument:expr),*)) => {
        match unsafe { $host.table::<sys::$table>($name, 1) } {
            Some(table) => $host.check(unsafe { (table.$function)($host.raw() $(, $argument)*) }),
            None => Err(concat!("this host has no ", $name).into()),
        }
    };
}

impl Host {
    pub(crate) unsafe fn new(host: *const sys::rv_host) -> Self {
        Self(host)
    }

    /// What each function of a table takes first.
    pub fn raw(&self) -> *const sys::rv_host {
        self.0
    }

    /// Any of the host's tables, also one that this crate does not wrap.
    ///
    /// # Safety
    /// `T` must have the layout that the C headers give the table of that name and version, or of its beginning.
    pub unsafe fn table<T>(&self, name: &str, version: u32) -> Option<&T> {
        unsafe {
            std::slice::from_raw_parts((*self.0).interfaces, (*self.0).interface_count as usize)
                .iter()
                .find(|each| each.version == version && CStr::from_ptr(each.name).to_bytes() == name.as_bytes())
                .filter(|each| *each.table.cast::<u64>() >= std::mem::size_of::<T>() as u64)
                .map(|each| &*each.table.cast())
        }
    }

    /// Turns the status of a table's function into a result, with the host's message.
    pub fn check(&self, status: i32) -> Result {
        if status == sys::RV_OK {
            return Ok(());
        }
        let mut message = vec![0; 1024];
        if let Some(core) = unsafe { self.table::<sys::rv_core_v1>("rv.core", 1) } {
            unsafe { (core.last_error)(self.0, message.as_mut_ptr(), message.len() as u64) };
        }
        Err(until_zero(&message).into())
    }

    pub(crate) fn fail(&self, why: &str) -> i32 {
        let length = why.len().min(LONGEST_TEXT) as u64;
        let _ = call!(self, "rv.core", rv_core_v1.fail(why.as_ptr(), length));
        sys::RV_FAIL
    }

    pub(crate) fn set_target(&self, id: &str) -> Result {
        call!(self, "rv.core", rv_core_v1.set_target(id.as_ptr(), id.len() as u64))
    }

    pub(crate) fn save(&self, state: &State) -> Result {
        call!(self, "rv.core", rv_core_v1.save(state.version, state.bytes.as_ptr().cast(), state.bytes.len() as u64))
    }

    /// Writes a line to the platform's log.
    pub fn log(&self, text: &str) {
        let _ = call!(self, "rv.core", rv_core_v1.log(text.as_ptr(), text.len().min(LONGEST_TEXT) as u64));
    }

    /// A seed for the scene's randomness. Headless runs repeat it.
    pub fn seed(&self) -> u64 {
        let mut seed = 0;
        let _ = call!(self, "rv.core", rv_core_v1.seed(&mut seed));
        seed
    }

    /// Gives the view a fixed size, which is scaled to fit the window. Without one, it is the window, in points.
    pub fn set_resolution(&self, width: i32, height: i32) -> Result {
        call!(self, "rv.core", rv_core_v1.set_resolution(width, height))
    }

    /// Turns [`crate::Event::Text`] on or off.
    pub fn set_text_input(&self, on: bool) -> Result {
        call!(self, "rv.core", rv_core_v1.set_text_input(on.into()))
    }

    /// Sets how long the fade of this call's command takes, up to 10 seconds; 0 cuts.
    pub fn set_fade(&self, seconds: f32) -> Result {
        call!(self, "rv.core", rv_core_v1.set_fade(seconds))
    }

    /// Loads a PNG or JPEG file from the bundle.
    pub fn load_image(&self, path: &str, filter: Filter) -> Result<Image> {
        let mut image = sys::rv_image::default();
        call!(self, "rv.assets", rv_assets_v1.load_image(path.as_ptr(), path.len() as u64, filter as i32, &mut image))?;
        Ok(Image(image))
    }

    /// Makes an image from `width * height` colours, row by row from the top.
    pub fn create_image(&self, width: u16, height: u16, colors: &[u32], filter: Filter) -> Result<Image> {
        let (colors, mut image) = (pixels(colors, width, height)?, sys::rv_image::default());
        let (width, height) = (width.into(), height.into());
        call!(self, "rv.assets", rv_assets_v1.create_image(width, height, colors, filter as i32, &mut image))?;
        Ok(Image(image))
    }

    /// Replaces the pixels of a created image, or of a region of one.
    pub fn update_image(&self, image: Image, colors: &[u32]) -> Result {
        let colors = pixels(colors, image.width(), image.height())?;
        call!(self, "rv.assets", rv_assets_v1.update_image(&image.0, colors))
    }

    /// Frees a created image before the scene ends.
    pub fn free_image(&self, image: Image) -> Result {
        call!(self, "rv.assets", rv_assets_v1.free_image(&image.0))
    }

    /// Loads a TrueType or OpenType file from the bundle.
    pub fn load_font(&self, path: &str) -> Result<Font> {
        let mut font = 0;
        call!(self, "rv.assets", rv_assets_v1.load_font(path.as_ptr(), path.len() as u64, &mut font))?;
        Ok(Font(font))
    }

    /// The width of the text's longest line.
    pub fn text_width(&self, font: Font, text: &str, size: f32) -> Result<f32> {
        let mut width = 0.0;
        call!(self, "rv.assets", rv_assets_v1.measure_text(font.0, text.as_ptr(), text.len() as u64, size, &mut width))?;
        Ok(width)
    }

    pub fn text(&self, set: Set, name: &str) -> Option<String> {
        let (name, length) = (name.as_ptr(), name.len() as u64);
        [256, LONGEST_TEXT + 1].into_iter().find_map(|room| {
            let mut text = vec![0; room];
            call!(self, "rv.values", rv_values_v1.get_text(set as i32, name, length, text.as_mut_ptr(), room as u64)).ok()?;
            Some(until_zero(&text))
        })
    }

    /// None if the value is missing or is no number.
    pub fn number(&self, set: Set, name: &str) -> Option<f64> {
        let mut number = 0.0;
        call!(self, "rv.values", rv_values_v1.get_number(set as i32, name.as_ptr(), name.len() as u64, &mut number)).ok()?;
        Some(number)
    }

    /// Sets a value, which is kept as text.
    pub fn put(&self, set: Set, name: &str, value: impl ToString) -> Result {
        let (text, length) = (value.to_string(), name.len() as u64);
        call!(self, "rv.values", rv_values_v1.put_text(set as i32, name.as_ptr(), length, text.as_ptr(), text.len() as u64))
    }
}

fn pixels(colors: &[u32], width: u16, height: u16) -> Result<*const u32> {
    if colors.len() != usize::from(width) * usize::from(height) {
        return Err(format!("{} colours do not fill an image of {width}x{height}", colors.len()).into());
    }
    Ok(colors.as_ptr())
}

pub(crate) fn until_zero(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or(bytes)).into_owned()
}
