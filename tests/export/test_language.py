"""An export speaks the language that Jumpwire did, wherever it is played."""

import os
from pathlib import Path

import pytest
from desktop import wait_for
from exports import EXAMPLE, export, program_of, start
from harness import game, jumpwire, write
from language import made_up_language

# The built-in font lacks this letter.
SIGN = "語"


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    return {**os.environ, **made_up_language(tmp_path_factory.mktemp("language"), SIGN)}


def key_game(text="{key:jump}"):
    return write(game(
        '<logic><node id="1" type="initialise"/><node id="2" type="switch-screen" screen="S"/>',
        '<node id="3" type="math" op="divide" a="1" b="0"/><node id="4" type="log"/>',
        '<wire from="1.next" to="4.run"/><wire from="4.next" to="2.run"/>',
        '<wire from="3.result" to="4.text"/></logic><room name="Room" columns="4" rows="3"/>',
        f'<screen name="S"><instrument name="key" text="{text}"/></screen>',
        settings='title="Keys" width="64" height="48"'))


@pytest.mark.parametrize("kind", ["linux", "windows"])
def test_a_program_tells_of_faults_even_with_its_data_gone(kind, language, request):
    if kind == "windows":
        request.getfixturevalue("wine")
    program = program_of(export(key_game(), kind, env=language))
    done = start(program, "--frames", 1)
    assert done.stdout == "frame\n1\n"
    assert f"Math{SIGN} (node 3){SIGN}" in done.stderr and f"divides by.{SIGN}" in done.stderr

    data = program.with_suffix(".pack") if kind == "windows" else program
    data.write_bytes(data.read_bytes()[:-1])
    assert f"fresh copy of the game.{SIGN}" in start(program, "--frames", 1, status=1).stderr


def test_all_that_the_page_says_is_translated(browser, language):
    page = export(EXAMPLE, "page", env=language)
    browser.play(page)
    browser.click("#show-about")
    said = browser.js("""
        const texts = [...document.querySelectorAll("p, button, dt, summary, #buttons div")];
        return [...texts.map((it) => it.title || it.textContent), document.documentElement.lang]
        """)
    assert f"Jump{SIGN}" in said and [text for text in said if text and SIGN not in text] == []
    assert f"Space{SIGN}" in browser.js('return document.querySelector("#bindings").textContent')

    page.write_text(page.read_text()[:-200])
    browser.open(page)
    wait_for(lambda: browser.js('return document.querySelector("#fault").textContent')
             .endswith(f"fresh copy of the game.{SIGN}"), "the message")


def test_a_screen_draws_a_keys_name_in_that_language(browser, language):
    pictures = []
    for text, env in (("{key:jump}", language), (f"Space{SIGN}", None), ("Space", None)):
        browser.play(export(key_game(text), "page", f"{len(pictures)}.html", env=env))
        browser.wait_frames(2)
        pictures.append(browser.canvas().tobytes())
    assert pictures[0] == pictures[1] != pictures[2]


def test_the_verbs_tell_of_a_script_in_that_language(language):
    Path("faulty.input").write_text("9-3 left")
    for script, cause in (("none.input", "Check its name."), ("faulty.input", "frame first.")):
        done = jumpwire("test", key_game(), "--add", "A", "--input", script, status=1, env=language)
        assert cause + SIGN in done.stderr
