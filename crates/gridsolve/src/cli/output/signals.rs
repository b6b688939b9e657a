//! Ending on a signal without leaving a temporary file.

use std::io;

/// Makes SIGINT and SIGTERM remove the unfinished files before they end the process.
#[cfg(unix)]
pub fn clean_up_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    use crate::cli::report::{self, Exit};

    // Once SIGXFSZ is caught, a write beyond `ulimit -f` fails like one to a full disk.
    let caught = [SIGINT, SIGTERM, SIGXFSZ].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    std::thread::Builder::new().spawn(move || {
        let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) else { return };
        let _no_more_files = super::atomic::remove_temporary_files();
        report::show_fatal("interrupted; the files not yet finished are not written");
        if signal == SIGINT {
            // A shell stops its loop only if the program dies of the signal.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
        std::process::exit(Exit::Failed as i32);
    })?;
    Ok(())
}

#[cfg(not(unix))]
pub fn clean_up_on_signals() -> io::Result<()> {
    Ok(())
}

/// Whether the parent left `signal` ignored, as a script does with SIGINT for `gridsolve … &`.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe wrapper reads a signal's action without changing it")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: All zeros is a valid `sigaction`, and given no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
