"""The waiting page comes before play. It shows each step of the deal, and then how to begin."""

from ...host.labels import HelpSlide, Item, Prompt
from ...host.view import Waiting
from ..parts.pictures import picture_of
from ..parts.stage import Stage
from .help_slides import REELS, SHUFFLING, play
from .lobby import face_players, youngest

FILMS = {
    Prompt.SHUFFLE: SHUFFLING,
    Prompt.DEAL: REELS[HelpSlide.DEAL],
    Prompt.MEMORISE: REELS[HelpSlide.MEMORISE],
}


def waiting(stage: Stage, scene: Waiting) -> None:
    """Draw what the host is asking for before play.

    A prompt to shuffle, deal or memorise the cards has a film of that step. Any other prompt has a
    picture beside a glove that holds a button.
    """
    face_players(stage)
    canvas, prompt = stage.canvas, scene.prompt
    if prompt in FILMS:
        play(stage, stage.picture, FILMS[prompt], scene.since)
    else:
        canvas.target(stage.floor.scaled(0.9), Item.START)
        who, how = stage.halves()
        if prompt is Prompt.BEGIN:
            youngest(stage, who)
        else:
            canvas.show(who.scaled(0.8), picture_of(prompt, stage.view))
        stage.gesture(how, scene.since, hold=True, times=8)
    stage.remark(prompt)
