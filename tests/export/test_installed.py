"""The installed package's editor, watched to show that it needs nothing of the source or build."""

import re
import shutil
from pathlib import Path

from driver import Editor
from export_dialog import ExportDialog
from exports import BUILD, EXAMPLE, export
from harness import ROOT, write
from preview import Preview

TARGETS = {"Web Page": "page", "Windows": "windows", "Linux": "linux"}


def test_it_opens_previews_and_exports_with_nothing_but_itself(desktop, usr, tmp_path, monkeypatch):
    # With -D the editor keeps the process, and strace notes every file that it so much as asks for.
    watched = write(f'#!/bin/sh\nexec strace -D -f -qq --seccomp-bpf -e trace=%file '
                    f'-o "{tmp_path}/files.log" "{usr}/bin/jumpwire" "$@"\n', tmp_path / "watched")
    watched.chmod(0o755)
    monkeypatch.setenv("JUMPWIRE", str(watched))
    game = shutil.copy(usr / "share/jumpwire/examples" / EXAMPLE.name, tmp_path)
    editor = Editor(tmp_path, game, PWD=str(tmp_path))
    try:
        editor.wait_for_window("Simple Platformer – Jumpwire")
        preview = Preview(editor)
        preview.restart()
        first_x = preview.position()[0]
        preview.step(5, holding=["Right"])
        assert preview.position()[0] > first_x

        dialog = ExportDialog(editor)
        for target, kind in TARGETS.items():
            assert dialog.export(target).read_bytes() == export(EXAMPLE, kind).read_bytes()
    finally:
        editor.close()

    log = (tmp_path / "files.log").read_text()
    assert "lib/jumpwire/linux-player" in log
    assert len(re.findall(r" execve\(", log)) == 1, "it ran another program"
    assert "jumpwire/sdl-" not in log
    for path in map(Path, re.findall(r'"(/[^"]*)"', log)):
        assert not path.is_relative_to(ROOT) and not path.is_relative_to(BUILD), path
