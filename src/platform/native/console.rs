//! Windows gives a program that is double-clicked a console of its own.

/// Leaves a console that nobody else uses, since closing it would end the app without a question.
#[cfg(windows)]
pub fn leave_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the list is as long as is said, and leaving a console invalidates nothing that is borrowed.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

#[cfg(not(windows))]
pub fn leave_own_console() {}

/// Shows why the window did not open, where there is no terminal to read it in.
pub fn alert(message: &str) {
    let is_unseen = !std::io::IsTerminal::is_terminal(&std::io::stderr());
    if is_unseen && cfg!(any(windows, target_os = "macos")) {
        rfd::MessageDialog::new()
            .set_title("Stone Game")
            .set_level(rfd::MessageLevel::Error)
            .set_description(message)
            .show();
    }
}
