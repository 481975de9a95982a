//! Making glibc's allocator give large buffers back to the system.
//!
//! Once it has freed one, it keeps every later one of that size in each thread's heap. After some exports and
//! endgame tables, that is a third of the bot's memory.

/// Starts this process again with the allocator's settings, except those that the host has chosen. glibc
/// reads them only at the start, and setting them later would take `unsafe`. If that fails, the process goes on as it is.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn restart_tuned() {
    use std::{env, os::unix::process::CommandExt, process::Command};

    const SETTINGS: [(&str, &str); 3] = [
        // With a heap for each thread, what one has freed cannot serve another.
        ("MALLOC_ARENA_MAX", "2"),
        // A board's buffers are smaller than this, so they are still used again.
        ("MALLOC_MMAP_THRESHOLD_", "1000000"),
        ("MALLOC_TRIM_THRESHOLD_", "2000000"),
    ];
    // glibc removes those from a program that has capabilities, which would then restart without end.
    const RESTARTED: &str = "DAMAS_RESTARTED";
    let is_set = |name| env::var_os(name).is_some();
    let unset = SETTINGS.into_iter().filter(|&(name, _)| !is_set(name));
    if !is_set(RESTARTED)
        && let Ok(program) = env::current_exe()
    {
        let _ = Command::new(program)
            .args(env::args_os().skip(1))
            .envs(unset)
            .env(RESTARTED, "1")
            .exec();
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn restart_tuned() {}
