"""The box's usual times, in the milliseconds that the table's verbs take."""

from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.units import MS

PACE = Timing()  # in nanoseconds
NANOSECOND, A_MOMENT, A_SECOND, A_MINUTE, AN_HOUR = 1 / MS, 100, 1_000, 60_000, 3_600_000

# A switch
CONFIRM, NOISE, CHATTER = PACE.confirm / MS, PACE.noise / MS, PACE.chatter / MS
REBOUND, REBOUND_GAP = PACE.rebound / MS, PACE.rebound_gap / MS

# A button that is held
CHIME, MENU_HINT = PACE.short / MS, PACE.menu_hint / MS
MENU, LEAN = PACE.menu_hold / MS, PACE.lean / MS
PAST_THE_MENU = MENU + 5 * A_MOMENT  # long enough for the menu, and too short for leaning

# A round of knocks
ECHO, COMPANY = PACE.echo / MS, PACE.company / MS
TAKE_BACK, COUNTDOWN = PACE.take_back / MS, PACE.countdown / MS
