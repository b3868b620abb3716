use egui::Context;

use super::errand::{Done, Errand};

#[test]
fn work_that_panics_is_reported_as_a_failure() {
    let context = Context::default();
    let mut errand = Errand::start(&context, "Saving…", "Not saved", async |_| panic!("the cause"));
    let done = std::iter::repeat_with(|| errand.update(&context)).flatten().next();
    assert!(
        matches!(done, Some(Done::Failed { title: "Not saved", cause }) if cause.to_string().contains("the cause"))
    );
}
