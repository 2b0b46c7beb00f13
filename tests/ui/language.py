"""A made-up language, in which every text is the English one with a sign after it."""
import pathlib
import re
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]
SIGN = "·"


def made_up_language(folder, sign=SIGN):
    """Gives the environment that speaks it."""
    template, messages = folder / "jumpwire.pot", folder / "xx/LC_MESSAGES"
    messages.mkdir(parents=True)
    subprocess.run([sys.executable, ROOT / "po/make_pot.py", template], check=True)
    english = subprocess.check_output(["msgen", "--no-wrap", template], text=True)
    header, entries = english.split("\n\n", 1)
    signed = re.sub(r'^(msgstr\S* (?:".*"\n)*?".*?)((?:\\n)?"\n)(?!")', rf"\1{sign}\2", entries,
                    flags=re.MULTILINE)
    # The tests find the editor's window by this name.
    signed = signed.replace(f'"Assets{sign}"', '"Assets"')
    header = header.replace("nplurals=INTEGER; plural=EXPRESSION", "nplurals=2; plural=n!=1")
    subprocess.run(["msgfmt", "-o", messages / "jumpwire.mo", "-"], text=True, check=True,
                   input=header + "\n\n" + signed)
    return {"JUMPWIRE_TRANSLATIONS": str(folder), "LANGUAGE": "xx", "LC_ALL": "C.UTF-8"}
