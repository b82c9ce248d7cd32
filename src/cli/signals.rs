//! Holding back an interrupt for as long as there are temporary files to remove, or backups to make.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::signal;
use signal_hook::flag;

use crate::base::job::Job;

/// Runs `work`, which ends early when the job is stopped; the process then ends too.
pub(super) fn holding_interrupts<T>(job: &Job, work: impl FnOnce() -> T) -> T {
    let is_over = Arc::new(AtomicBool::new(false));
    let mut signals = vec![signal::SIGINT, signal::SIGTERM];
    #[cfg(unix)]
    signals.extend([signal::SIGHUP, signal::SIGQUIT]);
    #[cfg(windows)]
    signals.push(signal::SIGBREAK);
    // If a handler cannot be set, the signal keeps its usual effect and a hidden file may be left.
    for signal in signals {
        let _ = flag::register_conditional_default(signal, Arc::clone(&is_over));
        let _ = flag::register(signal, Arc::clone(&job.stop));
    }
    // Past a file size limit, fail the write in place of killing the process.
    #[cfg(unix)]
    let _ = flag::register(signal::SIGXFSZ, Arc::default());
    let result = work();
    is_over.store(true, Ordering::SeqCst);
    if job.unless_stopped().is_err() {
        std::process::exit(130);
    }
    result
}
