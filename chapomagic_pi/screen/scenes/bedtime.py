"""These scenes are shown when the box is about to switch off."""

from ...host.view import Sleepy
from ...words.captions import Caption
from ..art import host
from ..parts.stage import Stage

TIMES = 8  # The glove shows a press this many times.


def sleepy(stage: Stage, scene: Sleepy) -> None:
    """Draw the sleeping rabbit, who asks for a press to keep the box from switching off.

    Once somebody has pressed, he is drawn awake and waving.
    """
    box = stage.canvas.safe.fit(0.9, 1.6).scaled(0.94)
    if scene.awake:
        stage.canvas.art(box.band(0, 0.74), host.rabbit, host.Pose.WAVING)
        return
    who, how = box.band(0, 0.74).squares(2)
    stage.canvas.art(who, host.rabbit, host.Pose.ASLEEP)
    stage.gesture(how, scene.since, hold=False, times=TIMES)
    stage.canvas.label(box.band(0.76, 1), stage.say(Caption.STILL_PLAYING))


def goodbye(stage: Stage) -> None:
    """Draw the sleeping rabbit and a goodbye, for when the box is switching off."""
    box = stage.canvas.safe.fit(0.9, 1.6).scaled(0.94)
    stage.canvas.art(box.band(0, 0.74), host.rabbit, host.Pose.ASLEEP)
    stage.canvas.label(box.band(0.76, 1), stage.say(Caption.GOODBYE))
