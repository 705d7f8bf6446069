//! The bundle's save slots, which outlive its versions. A slot's name is any text of up to 60 bytes.

use crate::{call, sys, Host, Result, State};

impl Host {
    /// Replaces a slot, whole or not at all, and returns when that is on the disk.
    pub fn write_slot(&self, slot: &str, version: i32, bytes: &[u8]) -> Result {
        call!(self, rv_saves_v1.write([slot], version, [bytes]))
    }

    /// The latest save whose version is no higher than the caller understands.
    pub fn read_slot(&self, slot: &str, newest_version: i32) -> Result<Option<State>> {
        let info: sys::rv_save_info = call!(self, rv_saves_v1.find([slot], newest_version) -> _)?;
        if info.found == 0 {
            return Ok(None);
        }
        let mut bytes = vec![0u8; info.byte_count as usize];
        let count: u64 = call!(self, rv_saves_v1.read([slot], newest_version, bytes.as_mut_ptr().cast(), info.byte_count) -> _)?;
        bytes.truncate(count as usize);
        Ok(Some(State { version: info.version, bytes }))
    }

    pub fn erase_slot(&self, slot: &str) -> Result {
        call!(self, rv_saves_v1.erase([slot]))
    }

    pub fn slots(&self) -> Result<Vec<String>> {
        let name_at = |index| Self::read_text(|text, room| call!(self, rv_saves_v1.slot_at(index, text, room)));
        (0..call!(self, rv_saves_v1.slot_count() -> _)?).map(name_at).collect()
    }
}
