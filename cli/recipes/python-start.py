"""Runs a hand-in's module or file as the main one, with its chance seeded.

Python gets this text after -c, and then how to start, the target, and the folders to import from.
A hand-in's own random.py is out of reach until then, and no traceback shows these lines.
"""


def start() -> None:
    import sys

    del globals()["start"]
    globals()["__doc__"] = None
    if sys.path[0] == "":
        del sys.path[0]
    import os
    import random
    from types import TracebackType

    how, main, *folders = sys.argv[1:]

    def enter_job() -> None:
        """Windows has no groups of processes. A job ends all of Python's children with it."""
        import ctypes

        kernel = ctypes.windll.kernel32  # type: ignore[attr-defined]
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with KILL_ON_JOB_CLOSE.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
        limits[4] = 0x2000
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))

    def empty(folder: str, device: int) -> bool:
        """Answers whether all has gone. Python or its packages may be mounted in there."""
        is_empty = True
        for entry in list(os.scandir(folder)):
            if entry.stat(follow_symlinks=False).st_dev != device:
                is_empty = False
            elif not entry.is_dir(follow_symlinks=False):
                os.unlink(entry.path)
            elif empty(entry.path, device):
                os.rmdir(entry.path)
            else:
                is_empty = False
        return is_empty

    def fork_for_each_game(original: str) -> str:
        """Returns in a new child for each game, with its seed. Starting Python costs far more.

        At SIGUSR1 it ends all other processes of the sandbox, and makes the folder anew.
        """
        import _signal as signal  # The module around it is slow to import.
        import gc

        known = set(sys.modules)
        place = os.getcwd()
        seed = os.environ.pop("SPIELTISCH_SEED")
        awaited = {signal.SIGUSR1, signal.SIGCHLD}
        signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
        # A child's collector would touch, and thereby copy, all of this process's memory.
        gc.freeze()
        while child := os.fork():
            while signal.sigwait(awaited) == signal.SIGCHLD:
                ended, status = os.waitpid(child, os.WNOHANG)
                if ended:
                    is_killed = os.WIFSIGNALED(status)
                    os._exit(128 + os.WTERMSIG(status) if is_killed else os.WEXITSTATUS(status))
            os.kill(-1, signal.SIGKILL)
            os.waitpid(child, 0)
            # Only now, since many sandboxes serve just one game. Most bots need json.
            import shutil

            __import__("json")
            empty("/tmp", os.stat("/tmp").st_dev)
            shutil.copytree(original, place, symlinks=True)
            os.chdir(place)
            os.write(1, b"\nspieltisch: renewed\n")
            # What the last game has left unread comes first. A buffer would take more than the seed.
            told = b""
            while not told.endswith(b"\0"):
                told += os.read(0, 1) or os._exit(0)
            seed = told[:-1].split()[-1].decode()
            gc.freeze()
        # The hand-in's own modules of these names must still be found.
        own = {name.partition(".")[0] for folder in folders for name in os.listdir(folder)}
        for name in sys.modules.keys() - known:
            if name.partition(".")[0] in own:
                del sys.modules[name]
        signal.pthread_sigmask(signal.SIG_UNBLOCK, awaited)
        return seed

    def report(kind: type, error: BaseException, trace: "TracebackType | None") -> None:
        while trace and trace.tb_frame.f_code.co_filename[0] == "<":
            trace = trace.tb_next
        sys.__excepthook__(kind, error.with_traceback(trace), trace)

    if sys.platform == "win32":
        enter_job()
    # Only in a sandbox of its own may it end all processes.
    if "SPIELTISCH_ORIGINAL" in os.environ and os.getppid() == 1:
        random.seed(int(fork_for_each_game(os.environ["SPIELTISCH_ORIGINAL"])))
    elif "SPIELTISCH_SEED" in os.environ:
        random.seed(int(os.environ.pop("SPIELTISCH_SEED")))
    sys.excepthook = report
    if how == "module":
        import runpy
    sys.path[:0] = map(os.path.abspath, folders)
    sys.argv[:] = [main]
    if how == "module":
        runpy.run_module(main, run_name="__main__", alter_sys=True)
        return
    globals()["__file__"] = main = os.path.abspath(main)
    with open(main, "rb") as file:
        code = compile(file.read(), main, "exec")
    exec(code, globals())  # noqa: S102


start()
