//! Starting a shell command so that every process which it starts can be ended with it.

#[cfg(unix)]
pub use unix::{end, prepare, spawn};
#[cfg(not(unix))]
pub use windows::{end, prepare, spawn};

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{self, Child, Command};
    use std::sync::{Mutex, MutexGuard, PoisonError};
    use std::{fs, thread};

    use rustix::process::{
        Pid, Signal, WaitOptions, getpgid, kill_process, kill_process_group, waitpid,
    };
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    /// The leader of each process group that is being run.
    static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

    fn running() -> MutexGuard<'static, Vec<Pid>> {
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Call this once, in a process that has no other children.
    pub fn prepare() -> io::Result<()> {
        // A process that leaves its group, as `setsid` does, then becomes our child when its parent ends.
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        // Ctrl-C reaches only our own group.
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
        thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                let running = running();
                running.iter().for_each(|&leader| _ = kill_process_group(leader, Signal::KILL));
                end_orphans(&[]);
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
        Ok(())
    }

    pub fn spawn(script: &str, set_up: impl FnOnce(&mut Command)) -> io::Result<Child> {
        let mut command = Command::new("sh");
        set_up(command.args(["-c", script]).process_group(0));
        let mut running = running();
        command.spawn().inspect(|child| running.push(Pid::from_child(child)))
    }

    /// Ends `child`, if it still runs, and whatever it has started.
    pub fn end(child: &mut Child) {
        let leader = Pid::from_child(child);
        // Each fails only if there is nothing left to end.
        let _ = kill_process_group(leader, Signal::KILL);
        let _ = child.kill().and_then(|()| child.wait());
        let mut running = running();
        running.retain(|&other| other != leader);
        end_orphans(&running);
    }

    /// Ends our children that are in none of the `spared` groups, and then theirs.
    fn end_orphans(spared: &[Pid]) {
        let is_spared = |child: &Pid| {
            spared.contains(child)
                || getpgid(Some(*child)).is_ok_and(|group| spared.contains(&group))
        };
        loop {
            let mut orphans = children();
            orphans.retain(|child| !is_spared(child) && kill_process(*child, Signal::KILL).is_ok());
            if orphans.is_empty() {
                return;
            }
            orphans.into_iter().for_each(|orphan| _ = waitpid(Some(orphan), WaitOptions::empty()));
        }
    }

    /// Only Linux lists them, and only there do we inherit any.
    fn children() -> Vec<Pid> {
        let us = process::id().to_string();
        let child = |entry: fs::DirEntry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // The file starts `ID (NAME) STATE PARENT`, and the name may hold anything.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let after_name = stat.rsplit(|&byte| byte == b')').next()?;
            (after_name.split(|&byte| byte == b' ').nth(2)? == us.as_bytes()).then_some(id)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}

#[cfg(not(unix))]
mod windows {
    use std::io;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    pub fn prepare() -> io::Result<()> {
        Ok(())
    }

    pub fn spawn(script: &str, set_up: impl FnOnce(&mut Command)) -> io::Result<Child> {
        let mut command = Command::new("cmd");
        set_up(command.arg("/C").raw_arg(script));
        command.spawn()
    }

    pub fn end(child: &mut Child) {
        if matches!(child.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &child.id().to_string()])
                .output();
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}
