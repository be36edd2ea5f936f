"""These are the screen's colours, as red, green and blue from 0 to 255.

The card symbols' colours are from Okabe and Ito's set for colour-blind readers. No seat has the
colour of a symbol.
"""

Colour = tuple[int, int, int]

NIGHT = (27, 20, 50)
PANEL = (52, 38, 108)
MUTED = (104, 91, 152)
SOFT = (199, 190, 230)
CREAM = (255, 248, 232)
GOLD = (255, 212, 110)
FELT = (126, 92, 214)
FELT_DARK = (88, 60, 166)
RED = (255, 122, 107)
SKIN = (255, 255, 255)  # Hands are white, like a magician's gloves.

# These are the backdrop's colours from its corners to its middle, and then its faint stars.
DUSK = (33, 21, 78)
TWILIGHT = (43, 28, 100)
GLOW = (54, 36, 122)
SPOTLIGHT = (67, 45, 144)
FAINT_STAR = (86, 62, 160)

YELLOW = (240, 228, 66)
GREEN = (0, 158, 115)
BLUE = (0, 114, 178)

SEAT = {1: (255, 160, 40), 2: (240, 240, 240), 3: (255, 92, 122), 4: (176, 148, 255)}
