//! Figures, tables and worksheets, as bytes. Nothing here needs a display or a system font.

mod error;
mod figure;
mod format;
pub mod marks;
mod page;
mod render;
mod subject;
mod svg;
mod tables;
#[cfg(test)]
mod tests;
pub mod worksheets;

use crate::solver::Progress;

pub use error::ExportError;
pub use format::Format;
pub use page::Page;
pub use render::rasterise;
pub use subject::{Exported, Style, Subject, View};

impl Subject {
    pub fn export(&self, format: Format, progress: &Progress) -> Result<Exported, ExportError> {
        self.style.reading.check(self.solution.rules())?;
        let render = match format {
            Format::Csv => return tables::csv(self),
            Format::Latex => return tables::latex(self),
            Format::Png => render::png,
            Format::Svg => |page: &Page| Ok(svg::write(page).into_bytes()),
            Format::Pdf => |page: &Page| render::pdf([page], &Progress::default(), 0..1),
        };
        let page = self.page(progress)?;
        Ok(Exported { bytes: render(&page)?, notes: page.notes })
    }
}
