//! Opens the window, or says what is missing.

use std::panic::{self, AssertUnwindSafe};

use eframe::{NativeOptions, Renderer};
use egui::ViewportBuilder;

use super::{App, settings::Settings};
use crate::{cli::Opening, solver::Seeded};

const ADVICE: &str = if cfg!(target_os = "linux") {
    "It needs a desktop session (over SSH, use ssh -X) and graphics libraries. On Debian or Ubuntu, run:\n  \
     sudo apt install libx11-6 libxcursor1 libx11-xcb1 libxi6 libxkbcommon-x11-0 libgl1 libegl1"
} else {
    "It needs a desktop session and a working graphics driver. Update the driver and try again."
};

pub fn open_window(mut opening: Opening) -> Result<(), String> {
    let data_folder = directories::ProjectDirs::from("", "", "stone-game")
        .map(|folders| folders.data_local_dir().to_owned());
    let settings = Settings::load(data_folder.as_deref());
    // The position is not remembered: the system then always picks a screen that is there.
    let viewport = ViewportBuilder::default()
        .with_title("Stone Game")
        .with_app_id("stone-game")
        .with_inner_size(settings.window_size)
        .with_clamp_size_to_monitor_size(true)
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default(),
        );

    let mut causes = Vec::new();
    // On school machines and remote desktops, often only one of the two renderers works.
    for renderer in [Renderer::Wgpu, Renderer::Glow] {
        let options = NativeOptions {
            viewport: viewport.clone(),
            renderer,
            centered: true,
            ..NativeOptions::default()
        };
        // The window library panics when it lacks a library. Until the app starts, that is no bug.
        let mut usual_hook = Some(panic::take_hook());
        panic::set_hook(Box::new(|_| {}));
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            let start: eframe::AppCreator<'_> = Box::new(|creation| {
                if let Some(hook) = usual_hook.take() {
                    panic::set_hook(hook);
                }
                Ok(Box::new(App::new(
                    &creation.egui_ctx,
                    data_folder.clone(),
                    opening.take(),
                    Seeded::fresh_seed(),
                )))
            });
            eframe::run_native("Stone Game", options, start)
        }));
        let has_started = usual_hook.map(panic::set_hook).is_none();
        match outcome {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(cause)) if has_started => return Err(format!("The window failed: {cause}")),
            Err(panic) if has_started => panic::resume_unwind(panic),
            Ok(Err(cause)) => causes.push(cause.to_string()),
            Err(panic) => causes.push(
                panic.downcast::<String>().map_or_else(|_| "a library is missing".into(), |cause| *cause),
            ),
        }
    }
    Err(format!(
        "Stone Game cannot open its window. {ADVICE}\nWithout a window, try: stone-game solve 5 40 6 4\nThe cause: {}",
        causes[0]
    ))
}
