//! The options that bundles describe with Metatype. The settings screen has a page for each description.

use crate::{call, sys, Host, Result};

/// Its texts are [`crate::FixedText`], as are those of an [`OptionEntry`].
pub type OptionsPage = sys::rv_options_page;
pub type OptionEntry = sys::rv_option;

impl Host {
    /// An option's value, or its default.
    pub fn option(&self, pid: &str, name: &str) -> Result<String> {
        Self::read_text(|text, room| call!(self, rv_options_v1.get([pid], [name], text, room)))
    }

    /// Sets an option, now and for later runs.
    pub fn set_option(&self, pid: &str, name: &str, value: impl ToString) -> Result {
        let text = value.to_string();
        call!(self, rv_options_v1.set([pid], [name], [text]))
    }

    /// Each with its options.
    pub fn option_pages(&self) -> Result<Vec<(OptionsPage, Vec<OptionEntry>)>> {
        let with_options = |index| {
            let page: OptionsPage = call!(self, rv_options_v1.page_at(index) -> _)?;
            let options = (0..page.option_count).map(|option| call!(self, rv_options_v1.option_at(index, option) -> _));
            Ok((page, options.collect::<Result<_>>()?))
        };
        (0..call!(self, rv_options_v1.page_count() -> _)?).map(with_options).collect()
    }
}
