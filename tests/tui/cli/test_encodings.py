"""Files are read however they were saved, a pipe is UTF-8, and so is all that goes out."""

import os
import subprocess
import sys

import pytest

from engine.core.errors import InputError
from engine.core.reading.files import read_text
from tests.support.helpers import COMMAND

LINES = "Anne is an English captain in a sloop\nJosé is a Spanish captain in a flute\n"


def command(*words, **options):
    return subprocess.run([*COMMAND, *words], capture_output=True, **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "é", "musket,£12\n", "€5", "# coding: cp1252\nJosé", "Œil de Bœuf", LINES * 999])
def test_a_file_gives_the_text_that_was_saved(tmp_path, text, encoding):
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", b"\x81\x8d", LINES.encode("utf-16-le")])
def test_what_is_not_text_is_refused(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(InputError, match="not a text file"):
        read_text(tmp_path / "file")


def test_the_rulebook_is_read_without_the_decoder():
    script = (
        "import sys, tui.app, engine.core.rulebook.wording as r; r.wording('merchants.favors.cap'); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert ("engine.core.rulebook.wording" in loaded, "charset_normalizer" in loaded) == (True, False)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_redirected_into_play_is_read_like_any_file(sealawyer, tmp_path, encoding):
    (tmp_path / "lines.txt").write_bytes(LINES.replace("\n", "\r\n").encode(encoding))
    with (tmp_path / "lines.txt").open("rb") as lines:
        assert command("play", tmp_path / "a.sea", stdin=lines).returncode == 0
    assert "José is a Spanish captain" in sealawyer("export", "a.sea").stdout


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1), ("utf-16-le", 1)])
def test_a_pipe_stops_at_the_first_line_that_is_not_utf_8(sealawyer, tmp_path, encoding, line):
    ran = command("play", tmp_path / "a.sea", input=LINES.encode(encoding))
    assert (ran.returncode, ran.stderr.startswith(b"line %d: It is not UTF-8" % line)) == (2, True)
    kept = sealawyer("export", "a.sea").stdout
    assert ("Anne" in kept, "Jos" in kept) == (line == 2, False)


def test_utf_8_goes_in_and_out_whatever_the_streams_encoding(tmp_path):
    game, legacy = tmp_path / "a.sea", os.environ | {"PYTHONIOENCODING": "cp1252"}
    lines = "\ufeffa game of Evil Stevie's Pirate Game\rŁukasz joins the campaign\r\n".encode()
    assert "Łukasz".encode() in command("play", game, input=lines, env=legacy).stdout
    assert "Łukasz joins".encode() in command("export", game, env=legacy).stdout
    assert "1,Łukasz,".encode() in command("standings", game, env=legacy).stdout
