"""The files that a family's phones and laptops make, and what is said of those that are no use."""

import os
import random
import shutil
import socket
import subprocess
import sys
import wave
from array import array
from contextlib import closing
from pathlib import Path

import av
import pytest

from chapomagic_pi.audio import preparing, recordings
from chapomagic_pi.audio.bell import RATE
from chapomagic_pi.audio.clips import Clips
from chapomagic_pi.audio.decoding import decoded
from chapomagic_pi.audio.lengths import VOICES
from chapomagic_pi.audio.recordings import Recordings
from chapomagic_pi.audio.trimming import find_words
from chapomagic_pi.commands.doctor.sound import check_recordings
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.settings.settings import SoundSettings
from chapomagic_pi.troubles import Found, Trouble
from tests.audio.test_recordings import clips_with, record, room, said, sounding, word
from tests.mock_pi import eventually
from tests.players import STAR
from tests.sweeps import amount

FILES = Path(__file__).with_name("files")  # a buzz of 0.6 s and long silences, by ffmpeg and sox
LAST = Utterance(Lines.LAST, STAR)


@pytest.fixture(scope="module")
def preparer():
    with closing(preparing.Preparer()) as preparer:
        yield preparer


@pytest.fixture
def heard(preparer, tmp_path):
    """The seconds that a file with this content plays for, or its trouble."""

    def heard(content):
        (tmp_path / "fox.wav").write_bytes(content)
        result = preparer.prepared(tmp_path / "fox.wav")
        return len(result) / 2 / RATE if isinstance(result, bytes) else result

    return heard


def file(name):
    return (FILES / name).read_bytes()


def encoded(path, codec, rate=44_100):
    """The buzz, as another recorder would save it."""
    with av.open(str(FILES / "buzz.flac")) as source, av.open(str(path), "w") as target:
        stream = target.add_stream(codec, rate, layout="stereo", bit_rate=64_000)
        for frame in [*source.decode(audio=0), None]:
            target.mux(stream.encode(frame))
    return path.read_bytes()


def tap(level):
    """On a table, which rings for a moment."""
    return [round(s * 0.6 ** (n / 441)) for n, s in enumerate(word(0.3, level))]


@pytest.mark.parametrize("name", sorted(path.name for path in FILES.glob("buzz*")))
def test_what_a_phone_records_plays_whole_whatever_its_extension(heard, name):
    assert 0.7 < heard(file(name)) < 1  # with its breath


@pytest.mark.parametrize(
    ("kind", "codec"),
    [("wma", "wmav2"), ("aiff", "pcm_s24be"), ("wav", "pcm_f32le"), ("m4a", "alac")],
)
def test_what_a_laptop_records_plays_whole(heard, tmp_path, kind, codec):
    assert 0.7 < heard(encoded(tmp_path / f"buzz.{kind}", codec)) < 1


@pytest.mark.parametrize(
    ("name", "seconds"),
    [
        ("vbr-no-header.mp3", 6.2),
        ("padded.mp3", 1.6),
        ("sowt.aiff", 1.6),
        ("length-zero.wav", 0.85),
        ("length-unknown.wav", 0.85),
        ("opposite-phase.wav", 0.85),
        ("name-then-tap.wav", 0.9),
    ],
)
def test_an_odd_file_plays_for_as_long_as_its_words(heard, name, seconds):
    assert heard(file(name)) == pytest.approx(seconds, abs=0.15)


def test_joined_files_play_one_after_the_other_even_at_different_rates(tmp_path):
    other = encoded(tmp_path / "other.mp3", "mp3", 32_000)
    assert 1.8 < len(decoded(file("buzz.mp3") * 2 + other, 20 * RATE)) / RATE < 2.2


def test_tags_that_are_not_unicode_or_are_huge_do_not_matter(heard):
    wav, title = file("length-unknown.wav"), b"LIST\x10\0\0\0INFOINAM\4\0\0\0Zo\xe9\0"
    assert heard(wav[:12] + title + wav[12:]) == heard(wav)
    assert 0.7 < heard(b"ID3\3\0\0\1\0\0\0" + bytes(2**21) + file("buzz-bare.mp3")) < 1


def test_words_on_either_channel_alone_are_both_kept(heard, tmp_path):
    left, right = word(0.3) + [0] * RATE, [0] * RATE + word(0.3, 5_000)
    with wave.open(str(tmp_path / "two.wav"), "wb") as wav:
        wav.setparams((2, 2, RATE, 0, "NONE", ""))
        wav.writeframes(array("h", [s for both in zip(left, right, strict=True) for s in both]))
    assert heard((tmp_path / "two.wav").read_bytes()) == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize("name", ["long.ogg", "long.opus", "long.mp3", "long.flac"])
def test_a_long_file_is_refused_without_being_decoded_to_its_end(heard, name):
    assert heard(file(name)) is Trouble.LONG_RECORDING
    assert len(decoded(file(name), RATE)) < 5 * RATE


def test_a_file_is_refused_for_its_size_or_for_what_was_joined_to_it(heard):
    assert heard(file("buzz.mp3") * 100) is Trouble.LONG_RECORDING
    assert heard(file("buzz.mp3") + bytes(preparing.LARGEST)) is Trouble.LONG_RECORDING


def test_a_recording_of_only_the_room_has_nothing_to_be_heard(heard):
    assert heard(file("room-only.wav")) is Trouble.SILENT_RECORDING


@pytest.mark.parametrize(
    "samples",
    [
        lambda: room(1, 150),
        lambda: [0] * RATE + room(3, 3_000),
        lambda: word(3, 400),
        lambda: room(1, 100) + tap(9_000) + room(1, 100),
    ],
    ids=["short hiss", "loud hiss", "hum", "only a tap"],
)
def test_a_room_has_no_words_in_it(samples):
    assert find_words(array("h", samples()).tobytes()) is None


@pytest.mark.parametrize("level", [2_000, 30_000])
def test_taps_before_and_after_the_words_are_left_out(level):
    quiet = room(0.71, 20)
    pcm = array("h", tap(level) + quiet + word(0.5) + quiet + tap(level) * 2 + quiet).tobytes()
    assert len(pcm[find_words(pcm)]) / 2 / RATE == pytest.approx(0.73, abs=0.05)


@amount("stride", quick=40, sweep=1)
def test_faint_speech_is_taken_neither_for_the_room_nor_for_a_tap(stride):
    for path in sorted(VOICES.rglob("*.ogg"))[::stride]:
        samples = array("h", (s // 20 for s in decoded(path.read_bytes(), 20 * RATE)))
        words = find_words(samples.tobytes())
        left_out = samples[: words.start // 2] + samples[words.stop // 2 :]
        assert sum(s * s for s in left_out) < sum(s * s for s in samples) / 10, path


@amount("count", quick=3, sweep=100)
def test_a_damaged_file_plays_or_is_refused(heard, count):
    chance = random.Random(1)
    for path in sorted(FILES.glob("buzz*")) * count:
        content = bytearray(path.read_bytes())
        for _ in range(3):
            content[chance.randrange(min(len(content), 400))] = chance.randrange(256)
        result = heard(content[: chance.randrange(2 * len(content))])
        assert isinstance(result, Trouble) or 0 < result < 21


@pytest.mark.parametrize(
    "playlist",
    [
        "ffconcat version 1.0\nfile buzz.mp3\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{other}\n#EXT-X-ENDLIST\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{address}/buzz.mp3\n#EXT-X-ENDLIST\n",
    ],
    ids=["beside it", "elsewhere", "an address"],
)
def test_a_playlist_opens_no_other_file_and_no_address(tmp_path, monkeypatch, playlist):
    monkeypatch.chdir(tmp_path)
    other = shutil.copy(FILES / "buzz.mp3", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        assert not decoded(playlist.format(other=other, address=address).encode(), RATE)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_copys_name_stands_for_its_line_in_every_language(mixer, tmp_path):
    names = [
        *("Last Star.WAV", "last_star-2.wav.wav", "last-star (2).wav", "last-star(1).wav"),
        *("last-star 2.wav", "last-star2.wav", "last-star copy.wav", "last-star copy 3.wav"),
        *("last-star - Copy (2).wav", "last-star-2 - Kopie.wav", "Copie de last-star.wav"),
    ]
    for number, name in enumerate(names):
        record(tmp_path / name, word(1)[: 4_000 + 2 * number])
    clips = clips_with(tmp_path)
    for language in ("en", "de"):
        assert {sounding(said(clips, LAST, language)) for _ in names} == {*range(4_000, 4_022, 2)}


@pytest.mark.parametrize(
    ("name", "make", "trouble"),
    [
        ("last-star.wav", lambda path: path.write_bytes(b"RIFF but no more"), "FOREIGN_RECORDING"),
        ("last-star.ogg", Path.touch, "FOREIGN_RECORDING"),
        ("last-star.wav", Path.mkdir, "FOLDER_OF_RECORDINGS"),
        ("From Grandma", Path.mkdir, "FOLDER_OF_RECORDINGS"),
        ("last-star.wav", os.mkfifo, "UNREADABLE_RECORDING"),
        ("last-star.wav", lambda path: path.symlink_to("nowhere"), "UNREADABLE_RECORDING"),
        ("last-star.wav", lambda path: record(path, [0] * 21 * RATE), "LONG_RECORDING"),
        ("last-star.wav", lambda path: record(path, [0] * RATE), "SILENT_RECORDING"),
        ("last-star.wav", lambda path: record(path, [500] * RATE), "SILENT_RECORDING"),
        ("last-star.wav", lambda path: record(path, room(1, 10) + word(0.02)), "SILENT_RECORDING"),
        ("lats-star.wav", lambda path: record(path, word(1)), "MISNAMED_RECORDING"),
    ],
)
def test_a_bad_recording_is_named_once_and_the_built_in_line_is_used(
    mixer, tmp_path, caplog, name, make, trouble
):
    make(tmp_path / name)
    clips = clips_with(tmp_path)
    assert said(clips, LAST) == said(clips, LAST) == said(Clips(None), LAST)
    assert clips.own.wait().unusable == (Found(Trouble[trouble], name),)
    assert caplog.text.count(name) == 1


def test_a_file_may_change_break_or_vanish_while_the_box_is_on(mixer, tmp_path):
    changing = tmp_path / "last-star-1.wav"
    record(changing, word(0.2))
    record(tmp_path / "last-star-2.wav", word(0.4))
    clips = clips_with(tmp_path)

    def two_turns():
        lengths = {sounding(said(clips, LAST)) / RATE for _ in range(2)}
        clips.own.wait()
        return lengths

    assert two_turns() == {0.2, 0.4}
    changing.write_bytes(b"half copied")
    assert two_turns() == {0.4}
    assert clips.own.unusable == (Found(Trouble.FOREIGN_RECORDING, changing.name),)
    changing.unlink()
    assert (two_turns(), clips.own.unusable) == ({0.4}, ())
    record(changing, word(0.6))
    two_turns()
    assert two_turns() == {0.6, 0.4}


def test_only_so_many_files_are_looked_at_and_those_with_a_lines_name_come_first(tmp_path):
    for number in range(2_000):
        (tmp_path / f"DSC{number}.jpg").touch()
    record(tmp_path / "owl.wav", word(0.2))
    own = Recordings(tmp_path).wait()
    assert own.take("owl")
    assert len(own.unusable) == recordings.MOST_FILES
    assert own.unusable[0] == Found(Trouble.MANY_RECORDINGS, tmp_path.name)


def test_a_recording_that_there_is_no_room_for_is_named(tmp_path, monkeypatch):
    for name in ("fox", "owl"):
        record(tmp_path / f"{name}.wav", word(0.5))
    monkeypatch.setattr(recordings, "MOST_KEPT", 2 * RATE)
    own = Recordings(tmp_path).wait()
    assert own.take("fox")
    assert not own.take("owl")
    assert own.unusable == (Found(Trouble.MANY_RECORDINGS, "owl.wav"),)


@pytest.fixture
def bad_decoder(tmp_path_factory, monkeypatch):
    """In the child, PyAV hangs on a file that holds "hang", and dies of one that holds "die"."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "sitecustomize.py").write_text(
        """
import av, os, time
def bad(file, *args, real=av.open, **more):
    if file.getvalue() == b"hang":
        while not os.path.exists(__file__ + ".over"):
            time.sleep(0.05)
    return os._exit(1) if file.getvalue() == b"die" else real(file, *args, **more)
av.open = bad
"""
    )
    monkeypatch.syspath_prepend(folder)
    yield
    (folder / "sitecustomize.py.over").touch()


@pytest.mark.parametrize("content", ["hang", "die"])
def test_a_file_that_stops_the_decoder_costs_only_itself(
    bad_decoder, tmp_path, monkeypatch, content
):
    monkeypatch.setattr(preparing, "PATIENCE_SECONDS", 2)
    (tmp_path / "fox.wav").write_text(content)
    record(tmp_path / "owl.wav", word(0.2))
    own = Recordings(tmp_path).wait()
    assert own.take("owl")
    assert own.unusable == (Found(Trouble.FOREIGN_RECORDING, "fox.wav"),)


def test_no_line_waits_for_the_decoder(bad_decoder, tmp_path):
    (tmp_path / "last-star.wav").write_text("hang")
    with closing(Speaker(SoundSettings(), alsa=False, recordings=tmp_path)) as speaker:
        speaker.start(lambda: None)
        speaker.play(Speak(LAST, "en", 0, 0), 2)
        eventually(lambda: speaker._mouth.busy)
        assert speaker.unusable == ()


def test_the_box_never_imports_pyav_and_a_streamed_file_plays_in_little_memory(tmp_path):
    shutil.copy(FILES / "length-unknown.wav", tmp_path / "fox.wav")
    code = f"""
import pathlib, resource, sys
import chapomagic_pi.commands.launch
from chapomagic_pi.audio.recordings import Recordings
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
assert Recordings(pathlib.Path({str(tmp_path)!r})).wait().take("fox") and "av" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_box_with_no_recordings_starts_no_child(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(preparing, "Popen", lambda *command, **_: started.append(command))
    for litter in ("._last-star.mp3", "Thumbs.db", "desktop.ini"):
        (tmp_path / litter).touch()
    for folder in (tmp_path, tmp_path / "absent", None):
        assert Recordings(folder).wait().unusable == ()
    assert not started


def test_doctor_counts_the_usable_recordings_with_no_sound_card(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    for name in ("fox.m4a", "owl.m4a", "grandma.m4a"):
        shutil.copy(FILES / "buzz.m4a", tmp_path / name)
    assert [finding.text for finding in check_recordings(tmp_path)] == [
        f"2 can be used in {tmp_path}",
        "No line has this recording's name: grandma.m4a",
    ]
