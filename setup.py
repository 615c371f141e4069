"""Compiles the engine. With no C compiler the install still succeeds and it runs interpreted."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext

ENGINE = Path("src/tilework/engine")
# These .pxd files hold only inline code; the .py beside each repeats it for the interpreter.
HEADERS = {"bits", "layout"}
CORES = os.cpu_count() or 1
# One wheel serves Python 3.11 and all later, bar the free-threaded builds, which have no such ABI.
STABLE_ABI = not sysconfig.get_config_var("Py_GIL_DISABLED")

# C types come from the .pxd files and from inference. Annotations are for mypy alone.
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "binding": False,
    "auto_pickle": False,
}


class BuildAfresh(build):
    def run(self):
        # Modules that an earlier build left here would be shipped, though their source has gone.
        shutil.rmtree(Path(self.build_lib, "tilework"), ignore_errors=True)
        super().run()


class BuildEngine(build_ext):
    def run(self):
        if self.inplace:
            # Python prefers a compiled module to its source, so an outdated one must not stay.
            for path in [*ENGINE.rglob("*.so"), *ENGINE.rglob("*.pyd")]:
                path.unlink()
        super().run()

    def build_extensions(self):
        self.parallel = CORES
        kind = self.compiler.compiler_type
        for extension in self.extensions:
            if kind in ("unix", "mingw32"):
                # Fused multiply-adds would make a seeded search differ between processors.
                extension.extra_compile_args = ["-O3", "-g0", "-ffp-contract=off"]
                # Python's own flags let an index wrap round, which stops loops being vectorised.
                extension.extra_compile_args += ["-fno-wrapv"]
            if kind == "mingw32":
                # Python's headers see that Windows is 64-bit only under Microsoft's compiler.
                extension.define_macros += [("MS_WIN64", None)] if sys.maxsize > 2**32 else []
                # Python does not look on PATH for a module's DLLs, so it would not find MinGW's.
                extension.extra_link_args = ["-static-libgcc"]
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(path.exists() for path in built):
            # Compiled modules call each other in C, so it is all of them or none.
            for path in built:
                path.unlink(missing_ok=True)


def extensions():
    return [
        Extension(
            ".".join(declarations.relative_to("src").with_suffix("").parts),
            [declarations.with_suffix(".py").as_posix()],
            define_macros=[("Py_LIMITED_API", "0x030B0000")] if STABLE_ABI else [],
            py_limited_api=STABLE_ABI,
        )
        for declarations in sorted(ENGINE.rglob("*.pxd"))
        if declarations.stem not in HEADERS
    ]


if __name__ == "__main__":
    modules = cythonize(
        extensions(), build_dir="build", include_path=["src"], compiler_directives=DIRECTIVES
    )
    for module in modules:
        module.optional = True  # cythonize does not carry this over
    setup(
        ext_modules=modules,
        cmdclass={"build": BuildAfresh, "build_ext": BuildEngine},
        options={"bdist_wheel": {"py_limited_api": "cp311"}} if STABLE_ABI else {},
    )
