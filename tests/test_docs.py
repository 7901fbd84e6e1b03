"""Compiles and runs the code in the README and the manual.

A page's blocks of one language, in order, are one program. Where they need more around them, tests/docs/PAGE.EXTENSION
is the program, and they replace its line that says "The page's block."
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SCAFFOLDS = ROOT / "tests/docs"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXTENSIONS = {"c": "c", "cpp": "cpp", "python": "py", "rust": "rs"}
NOT_RUN = {"sh", "text", "cmake", "toml", "opencl"}
WARNINGS = ["-Wall", "-Wextra", "-Werror"]


def blocks_of(page):
    """Each fenced block's language and text."""
    return [block[1:] for block in re.findall(r"(?ms)^( *)```(.*?)\n(.*?)^\1```$", page.read_text())]


def program_of(page, language):
    code = "\n".join(text for tag, text in blocks_of(page) if tag == language)
    scaffold = SCAFFOLDS / f"{page.stem}.{EXTENSIONS[language]}"
    if not scaffold.exists():
        return code
    before, after = re.split(r"(?m)^.*The page's block\.\n", scaffold.read_text())
    return before + code + after


def run(*command):
    done = subprocess.run(command, cwd=SCAFFOLDS, capture_output=True, text=True, timeout=600, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def compiler_for(language, source):
    if language == "rust":
        run("cargo", "build", "--quiet", "--locked", "--lib")
        built = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug"
        return [
            "rustc",
            "--edition=2024",
            "-Dwarnings",
            f"--extern=clvision={built}/libclvision.rlib",
            f"-L{built}/deps",
            source,
        ]
    library = next((ROOT / "build/prefix").rglob("libclvision.so"), None) or pytest.skip("scripts/demo builds it")
    flags = [source, *WARNINGS, f"-I{ROOT}/include", library, f"-Wl,-rpath,{library.parent}"]
    if "<opencv2/" in source.read_text():
        flags += ["-isystem/usr/include/opencv4", "-lopencv_imgproc", "-lopencv_core"]
    return ["cc", "-std=c99", *flags] if language == "c" else ["c++", "-std=c++17", *flags]


@pytest.mark.parametrize(
    ("page", "language"),
    [(page, language) for page in PAGES for language in EXTENSIONS if language in dict(blocks_of(page))],
    ids=lambda value: getattr(value, "stem", value),
)
def test_a_pages_code_runs(page, language, tmp_path):
    source = tmp_path / f"page.{EXTENSIONS[language]}"
    source.write_text(program_of(page, language))
    if language == "python":
        run(sys.executable, source)
    else:
        run(*compiler_for(language, source), "-o", tmp_path / "page")
        run(tmp_path / "page")


def test_every_block_names_a_known_language():
    unknown = [(page.name, tag) for page in PAGES for tag, _ in blocks_of(page) if tag not in {*EXTENSIONS, *NOT_RUN}]
    assert not unknown


def test_the_notice_names_every_crate_that_is_linked_in():
    command = ["cargo", "tree", "--locked", "--all-features", "--edges=normal,no-proc-macro", "--prefix=none"]
    crates = {line.split()[0] for line in subprocess.check_output(command, cwd=ROOT, text=True).splitlines()}
    assert "opencl3" in crates
    assert not crates - set(re.findall(r"[\w-]+", (ROOT / "NOTICE").read_text()))
