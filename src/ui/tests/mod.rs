//! The real app, driven by label.
