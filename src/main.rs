//! The `algocade` program.

fn main() -> std::process::ExitCode {
    algocade::run()
}
