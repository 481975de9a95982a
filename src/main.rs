//! The `damas` binary.

fn main() -> std::process::ExitCode {
    damas::cli::main()
}
