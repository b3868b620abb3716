//! The site's second module, which makes exports in a worker. The first is the program itself.

fn main() {
    #[cfg(target_arch = "wasm32")]
    stone_game::serve_tasks();
}
