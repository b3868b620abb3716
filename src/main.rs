fn main() -> std::process::ExitCode {
    stone_game::run()
}
