//! An engine's process together with any that it starts, so that all of them end with the engine or the program.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

use system::Group;

/// The running engines by their process ids, or `None` once the program is exiting and may start no more.
fn running() -> MutexGuard<'static, Option<Vec<(u32, Group)>>> {
    static RUNNING: Mutex<Option<Vec<(u32, Group)>>> = Mutex::new(Some(Vec::new()));
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut running = running();
    let running = running.as_mut().ok_or(io::ErrorKind::Interrupted)?;
    let (child, group) = Group::spawn(command)?;
    running.push((child.id(), group));
    Ok(child)
}

/// Kills whatever is left of an engine, and says how it ended.
pub fn end(child: &mut Child) -> io::Result<ExitStatus> {
    // The group is killed first, because its id may be reused once it is empty and the child has been
    // reaped. The lock is held to the end, so that the program cannot quit between the kill and the wait.
    let mut running = running();
    if let Some(running) = running.as_mut() {
        for (_, group) in running.extract_if(.., |(id, _)| *id == child.id()) {
            group.kill();
        }
    }
    _ = child.kill();
    child.wait()
}

/// Kills every engine. It is called at exit, when other threads may still own engines.
pub fn kill_all() {
    let running = running().take();
    for (_, group) in running.into_iter().flatten() {
        group.kill_and_reap();
    }
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpid};

    use super::*;

    pub struct Group(Pid);

    impl Group {
        /// Its own process group also keeps the terminal's Ctrl+C from it, which would look like a crash.
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let child = command.process_group(0).spawn()?;
            let group = Self(Pid::from_child(&child));
            Ok((child, group))
        }

        pub fn kill(self) {
            _ = kill_process_group(self.0, Signal::KILL);
        }

        /// A child that is not reaped stays in the process list as a zombie, until the system does so.
        pub fn kill_and_reap(self) {
            let leader = self.0;
            self.kill();
            _ = waitpid(Some(leader), WaitOptions::empty());
        }
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;

    use win32job::{ExtendedLimitInfo, Job};

    use super::*;

    /// With it the engine opens no console, and does not get our console's Ctrl+C.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    /// Windows ends a job's processes when its handle closes, even if this program is killed.
    pub struct Group(Job);

    impl Group {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
            // This fails if the engine has ended already, which the first read reports.
            _ = job.assign_process(child.as_raw_handle() as isize);
            Ok((child, Self(job)))
        }

        pub fn kill(self) {
            drop(self.0);
        }

        pub fn kill_and_reap(self) {
            self.kill();
        }
    }
}
