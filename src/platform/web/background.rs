//! Short work runs after the frame. An export goes to a worker, which has a module of its own.

use std::io;
use std::path::PathBuf;

use ecolor::Color32;
use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::helper::{Helper, Silence};
use crate::export::{ExportError, ExportTask, Made};
use crate::figures::Picture;
use crate::marking::Halt;
use crate::solver::Progress;

/// A panic cannot be caught here. It ends the page, which then says so.
pub fn in_background(
    work: impl AsyncFnOnce() + 'static,
    then: impl FnOnce(Result<(), String>) + 'static,
) -> io::Result<()> {
    wasm_bindgen_futures::spawn_local(async {
        work().await;
        then(Ok(()));
    });
    Ok(())
}

pub async fn each_of<Item, Output>(
    items: &[Item],
    work: impl AsyncFn(&Item) -> Result<Output, Halt>,
    mut deliver: impl FnMut(usize, Output),
) -> Result<(), Halt> {
    for (index, item) in items.iter().enumerate() {
        // A program must not inherit what the one before has done to Python.
        if index > 0 {
            super::host::end_idle_helpers();
        }
        deliver(index, work(item).await?);
    }
    Ok(())
}

/// The worker's answer is this as JSON, followed by the bytes of each file or of the picture.
#[derive(Serialize, Deserialize)]
enum Label {
    Files { names: Vec<PathBuf>, notes: Vec<String> },
    Picture { width: usize, height: usize },
    Refusal(String),
}

pub async fn make(task: ExportTask, progress: &Progress) -> Result<Made, ExportError> {
    let relayed = |cause: serde_json::Error| ExportError::Relayed(cause.to_string());
    let question = serde_json::to_string(&task).map_err(relayed)?.into();
    let answer = match Helper::take("export/worker.js").ask(&question, f64::INFINITY, progress).await {
        Ok(answer) => Array::from(&answer),
        Err(Silence::Failed(cause)) => return Err(ExportError::Drawing(cause)),
        Err(Silence::Cancelled | Silence::TooLong) => return Err(ExportError::Cancelled),
    };
    let mut blobs = answer.iter().skip(1).map(|blob| Uint8Array::from(blob).to_vec());
    match serde_json::from_str(&answer.get(0).as_string().unwrap_or_default()).map_err(relayed)? {
        Label::Files { names, notes } => {
            Ok(Made::Files { files: names.into_iter().zip(blobs).collect(), notes })
        }
        Label::Picture { width, height } => {
            let bytes = blobs.next_back().unwrap_or_default();
            let pixels =
                bytes.as_chunks().0.iter().map(|&[red, green, blue, alpha]| {
                    Color32::from_rgba_premultiplied(red, green, blue, alpha)
                });
            Ok(Made::Picture(Picture { width, height, pixels: pixels.collect() }))
        }
        Label::Refusal(words) => Err(ExportError::Relayed(words)),
    }
}

#[wasm_bindgen]
extern "C" {
    /// Both are in `web/site/export/worker.js`.
    #[wasm_bindgen(js_name = answerWith)]
    fn answer_with(answer: &JsValue);
    #[wasm_bindgen(js_name = tellProgress)]
    fn tell_progress(fraction: f32);
}

/// The worker's side of [`make`].
pub fn serve_tasks() {
    super::fonts::receive_fonts();
    let answer = |question: String| {
        let task = serde_json::from_str::<ExportTask>(&question)
            .map_err(|cause| ExportError::Relayed(cause.to_string()));
        let (label, blobs) = match task
            .and_then(|task| task.carry_out(|_| None, &Progress::telling(tell_progress)))
        {
            Ok(Made::Files { files, notes }) => {
                let (names, blobs) = files.into_iter().unzip();
                (Label::Files { names, notes }, blobs)
            }
            Ok(Made::Picture(Picture { width, height, pixels })) => {
                (Label::Picture { width, height }, vec![pixels.iter().flat_map(Color32::to_array).collect()])
            }
            Err(refusal) => (Label::Refusal(refusal.to_string()), Vec::new()),
        };
        let label = JsValue::from(serde_json::to_string(&label).unwrap_or_default());
        [label]
            .into_iter()
            .chain(blobs.iter().map(|blob: &Vec<u8>| Uint8Array::from(&blob[..]).into()))
            .collect::<Array>()
    };
    answer_with(&Closure::<dyn Fn(String) -> Array>::new(answer).into_js_value());
}
