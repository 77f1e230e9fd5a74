"""The Python among the tests, which also uses the package in cuda/torch."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TORCH_FOLDER = ROOT / "cuda" / "torch"
sys.path.append(str(TORCH_FOLDER))
