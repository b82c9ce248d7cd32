//! The `xqsheet` command.

fn main() -> std::process::ExitCode {
    xqsheet::run_command_line()
}
