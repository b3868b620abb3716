//! A worker that answers one question at a time.

use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::host;
use crate::solver::Progress;

/// How soon a wait notices that it has been cancelled.
const PATIENCE_IN_MILLISECONDS: f64 = 50.0;

/// Dropping it while it works ends it. An idle one is kept for the next use, since starting takes seconds.
pub struct Helper(host::Helper);

pub enum Silence {
    Cancelled,
    TooLong,
    Failed(String),
}

impl Helper {
    pub fn take(script: &str) -> Self {
        Self(host::take_helper(script))
    }

    /// What the last answer took in the worker, without the time for which the page was busy drawing.
    pub fn seconds_worked(&self) -> f64 {
        self.0.seconds()
    }

    pub async fn ask(
        &self,
        question: &JsValue,
        seconds: f64,
        progress: &Progress,
    ) -> Result<JsValue, Silence> {
        const WHOLE: usize = 1_000;
        let deadline = Date::now() + 1e3 * seconds;
        self.0.ask(question);
        loop {
            let answer = JsFuture::from(self.0.wait(PATIENCE_IN_MILLISECONDS)).await;
            if self.0.fraction() > 0.0 {
                let _ = progress.report((self.0.fraction() * WHOLE as f32) as usize, WHOLE);
            }
            match answer {
                _ if progress.is_cancelled() => return Err(Silence::Cancelled),
                Err(exception) => return Err(Silence::Failed(host::words_of(&exception))),
                Ok(answer) if !answer.is_undefined() => return Ok(answer),
                Ok(_) if Date::now() > deadline => return Err(Silence::TooLong),
                Ok(_) => {}
            }
        }
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.0.release();
    }
}
