//! What is refused from its header alone, and how much is decoded at once.

use std::sync::{Condvar, Mutex, PoisonError};

use std::thread;

use super::{Fault, guarded};
use crate::mark::scan::ScanProblem;

const MIB: u64 = 1 << 20;
const MAX_BYTES: u64 = 512 * MIB;
const MAX_PAGES: usize = 2000;
const MAX_PIXELS: u64 = 100_000_000;
const MAX_SIDE: u64 = 65_535;
/// What all threads' decoders may hold together. A picture that needs more is decoded alone.
const SHARED_MEMORY: u64 = 160 * MIB;
pub(super) const MAX_MEMORY: u64 = 400 * MIB;

pub(super) fn check_bytes(bytes: u64) -> Result<(), ScanProblem> {
    if bytes > MAX_BYTES {
        Err(ScanProblem::ScanTooLarge { size: bytes.div_ceil(MIB) })
    } else {
        Ok(())
    }
}

pub(super) fn check_pages(count: usize) -> Result<(), ScanProblem> {
    if count > MAX_PAGES { Err(ScanProblem::TooManyPages { count }) } else { Ok(()) }
}

/// Gives the number of pixels.
pub(super) fn check_pixels(width: usize, height: usize) -> Result<u64, ScanProblem> {
    match (width as u64).saturating_mul(height as u64) {
        pixels if pixels > MAX_PIXELS => Err(ScanProblem::TooManyPixels { width, height }),
        _ if width.max(height) as u64 > MAX_SIDE => {
            Err(ScanProblem::PictureTooLong { width, height })
        }
        pixels => Ok(pixels),
    }
}

static IN_USE: Mutex<u64> = Mutex::new(0);
static FREED: Condvar = Condvar::new();

/// A claim on memory, until it is dropped. Work that made a second could wait for itself.
struct Memory(u64);

impl Memory {
    fn wait_for(bytes: u64) -> Result<Self, ScanProblem> {
        if bytes > MAX_MEMORY {
            return Err(ScanProblem::PictureNeedsMemory { size: bytes.div_ceil(MIB) });
        }
        let in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let is_full = |in_use: &mut u64| *in_use > 0 && *in_use + bytes > SHARED_MEMORY;
        *FREED.wait_while(in_use, is_full).unwrap_or_else(PoisonError::into_inner) += bytes;
        Ok(Self(bytes))
    }
}

/// Waits for memory, and does the work on a thread that then ends. An allocator keeps what a
/// thread frees for that thread, so otherwise every core would come to hold a page's worth.
pub(super) fn with_memory<T: Send>(
    bytes: u64,
    work: impl FnOnce() -> Result<T, Fault> + Send,
) -> Result<T, Fault> {
    if bytes < 4 * MIB {
        return work();
    }
    let _memory = Memory::wait_for(bytes)?;
    let done = thread::scope(|scope| scope.spawn(|| guarded(work)).join());
    done.ok().flatten().unwrap_or(Err(Fault::Damaged))
}

impl Drop for Memory {
    fn drop(&mut self) {
        *IN_USE.lock().unwrap_or_else(PoisonError::into_inner) -= self.0;
        FREED.notify_all();
    }
}
