"""./dev screenshots makes each picture that the docs show, once, and no other."""
import ast
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
IMAGES = ROOT / "docs/images"


def made():
    scenes = ast.parse((ROOT / "tests/ui/screenshots.py").read_text()).body
    return sorted(IMAGES / f"{ast.literal_eval(call.args[1])}.png" for scene in scenes
                  if getattr(scene, "name", "").startswith("test_") for call in ast.walk(scene)
                  if isinstance(call, ast.Call)
                  and getattr(call.func, "id", None) in ("keep", "shoot", "render"))


def test_the_scenes_make_just_the_pictures_that_are_shown_and_kept():
    shown = {(page.parent / target).resolve()
             for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
             for target in re.findall(r"!\[[^]]*\]\(([^)]+)\)", page.read_text())}
    assert made() == sorted(shown)
    assert made() == sorted(IMAGES.iterdir())
