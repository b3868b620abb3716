pub fn open_window(_: crate::cli::Opening) -> Result<(), String> {
    Ok(())
}
