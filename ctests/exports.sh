#!/usr/bin/env bash
# The shared library has its SONAME, needs no OpenCL to load, and exports exactly the header's functions.
set -euo pipefail
library=$1 header=$2 soname=$3
dynamic_section=$(readelf -d "$library")
[[ $dynamic_section == *"[$soname]"* && $dynamic_section == *NODELETE* && $dynamic_section != *libOpenCL* ]]
diff <(nm -D --defined-only "$library" | awk '{print $3}' | sort) \
    <(grep -v '^ *//' "$header" | grep -oE '\bclv_[a-z0-9_]+\(' | tr -d '(' | sort)
