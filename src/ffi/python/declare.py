"""usage: declare.py HEADER OUTPUT. Parses the C header for cffi, which is too slow a job for each import."""

import re
import sys
from pathlib import Path

import cffi

header, output = sys.argv[1:]
ffi = cffi.FFI()
ffi.cdef(re.sub(r"(?ms)^#ifdef __cplusplus.*?^#endif.*?$|^#.*?$", "", Path(header).read_text(encoding="utf-8")))
ffi.set_source("declarations", None)
ffi.emit_python_code(output)
