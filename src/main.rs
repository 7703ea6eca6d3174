//! The `sharkfuzz` command.

fn main() -> std::process::ExitCode {
    if let Ok(p) = std::env::var("SF_REPLAY") { sharkfuzz::locate::temp_replay(&p); return std::process::ExitCode::SUCCESS; } //TEMP
    sharkfuzz::main()
}
