//! The structs and constants of the C headers, under their C names. The headers are their reference.
#![allow(non_camel_case_types, clippy::type_complexity)]

/// One of the host's tables of functions, which [`crate::Host::table`] finds.
///
/// # Safety
/// The type must have the layout that the C headers give the table of that name and version, or of its beginning.
pub unsafe trait HostTable {
    const NAME: &'static str;
    const VERSION: u32;
}

include!("headers.rs");
