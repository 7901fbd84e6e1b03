"""The declarations of include/clvision.h."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TEXT = (ROOT / "include/clvision.h").read_text()


def declarations(text=TEXT):
    """Each constant, type and function as one line of C, by its name."""
    text = re.sub(r"(?s)#ifdef __cplusplus.*?#endif", "", text)
    text = " ".join(re.sub(r"(?m)//.*|^#.*", "", text).split())
    found = {name: f"{name} = {value}" for name, value in re.findall(r"(CLV_\w+) = ([^,} ]+)", text)}
    for statement in re.findall(r"\s*((?:[^{;]|\{.*?\})+);", text):
        if not statement.startswith("enum"):
            name = re.search(r"(\w+)(\(|$)", statement)[1]
            found[name] = re.sub(r"(?<!typedef )struct ", "", statement).replace("( ", "(")
    return found


def parameters_of(declaration):
    """Each parameter's type, by its name."""
    pairs = (re.fullmatch(r"(.*?) ?(\w+)", part).groups() for part in declaration[:-1].split("(")[1].split(", "))
    return {name: c_type for c_type, name in pairs if c_type}


DECLARATIONS = declarations()
FUNCTIONS = {name: parameters_of(line) for name, line in DECLARATIONS.items() if line.endswith(")")}
HANDLES = {name for name, line in DECLARATIONS.items() if line == f"typedef struct {name} {name}"}
