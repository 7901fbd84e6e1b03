from typing import Any

DECLARATIONS: str
direct: Any

class MatOwner: ...
